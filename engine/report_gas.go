package engine

import (
	"context"
	"math/big"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/store"
)

// GasShare is one payment's part of what a transaction or a user operation cost.
type GasShare struct {
	// Gas is GasWei and L1FeeWei together, in ETH. GasValue is that in the policy's currency, or empty if it had no price.
	Gas      string `json:"gas"`
	GasValue string `json:"gasValue"`
	GasWei   string `json:"gasWei"`
	L1FeeWei string `json:"l1FeeWei"`
	// PrepaidGas, in ETH, and its value are what a purchase's slot cost to stock. They are empty for all else.
	// Reports count that gas when the slots were stocked, so it is in no sum again.
	PrepaidGas      string `json:"prepaidGas"`
	PrepaidGasValue string `json:"prepaidGasValue"`
}

// GasOf returns the share of gas of the proposal with this id. It is the zero GasShare until that is paid, or its transaction's gas is booked.
func (b *Books) GasOf(ctx context.Context, id string) (GasShare, error) {
	return ledger.Read(ctx, b.ledger, func(tx *ledger.Tx) GasShare { return b.gasShare(tx, tx.Payments.Get(id)) })
}

func (b *Books) gasShare(tx *ledger.Tx, p *money.Payment) GasShare {
	shares := &gasShares{tx: tx, units: unitsOf(tx, b.config)}
	if p == nil || !p.Booked() && shares.feeOf(p) == nil {
		return GasShare{}
	}
	return shares.of(p)
}

// gasShares finds the fees of payments. Those of one batch or one stock come close together, so it remembers the last few.
type gasShares struct {
	*units
	tx     *ledger.Tx
	fees   map[common.Hash][]*store.Fee
	stocks map[common.Hash]stocked
}

// stocked is the fee that paid for the slots of a book or a roll from one number up to its EndSlot.
type stocked struct {
	*store.Fee
	from uint32
}

const sharesRemembered = 128

func (s *gasShares) feeOf(p *money.Payment) *store.Fee {
	if p.Rail.BySeller() {
		return nil
	}
	if _, known := s.fees[p.TxHash]; !known {
		if len(s.fees)%sharesRemembered == 0 {
			s.fees = map[common.Hash][]*store.Fee{}
		}
		s.fees[p.TxHash] = s.tx.Evidence.Fees(p.TxHash)
	}
	for _, f := range s.fees[p.TxHash] {
		if f.SubjectID == p.ID {
			return f
		}
	}
	return nil
}

func (s *gasShares) share(f *store.Fee) GasShare {
	var g gas
	if f != nil {
		g.add(f.GasWei, f.L1FeeWei, f.Price)
	}
	return GasShare{Gas: g.coins(), GasValue: s.gasValue(&g), GasWei: g.wei.String(), L1FeeWei: g.l1Wei.String()}
}

func (s *gasShares) of(p *money.Payment) GasShare {
	share := s.share(s.feeOf(p))
	if stock := s.stockOf(p); stock.Fee != nil {
		var slot gas
		slots := big.NewInt(int64(stock.EndSlot - stock.from))
		slot.add(new(big.Int).Quo(stock.GasWei, slots), new(big.Int).Quo(stock.L1FeeWei, slots), stock.Price)
		share.PrepaidGas, share.PrepaidGasValue = slot.coins(), s.gasValue(&slot)
	}
	return share
}

// stockOf has no fee if p is no purchase, or the first release stocked its slot.
func (s *gasShares) stockOf(p *money.Payment) stocked {
	id, slot := p.Slot.RollID, p.Slot.Number
	if p.Rail == money.ByVoucher {
		id, slot = p.Voucher.BookID, uint32(p.Voucher.Slot)
	} else if p.Rail != money.ByRoll {
		return stocked{}
	}
	stock := s.stocks[id]
	if stock.Fee != nil && stock.from <= slot && slot < stock.EndSlot {
		return stock
	}
	stock.Fee, stock.from = s.tx.Evidence.SlotFee(id.Hex(), slot)
	if p.Rail == money.ByRoll {
		stock.from = max(stock.from, s.tx.Rolls.Get(id).Start)
	}
	if len(s.stocks) == 0 || len(s.stocks) > sharesRemembered {
		s.stocks = map[common.Hash]stocked{}
	}
	s.stocks[id] = stock
	return stock
}
