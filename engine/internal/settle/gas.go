package settle

import (
	"fmt"
	"math/big"

	"github.com/ethereum/go-ethereum/common"
	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/store"
)

// refreshGasPrice is called while something is in flight, so that a price is at hand when its gas is booked.
func (s *Settler) refreshGasPrice() {
	if s.GasPrices != nil {
		s.GasPrices.Refresh()
	}
}

func (s *Settler) gasPrice() decimal.Decimal {
	if s.GasPrices == nil {
		return decimal.Zero
	}
	return s.GasPrices.Recent()
}

// enterGas shares a transaction's cost evenly among its subjects. The first takes the remainder.
func (r *round) enterGas(tx *ledger.Tx, t *money.Transaction, e *evidence) {
	share := func(total *big.Int, position int) *big.Int {
		each, rest := new(big.Int).QuoRem(total, big.NewInt(int64(len(t.Subjects))), new(big.Int))
		if position == 0 {
			each.Add(each, rest)
		}
		return each
	}
	price := r.gasPrice()
	for i, subject := range t.Subjects {
		fee := &store.Fee{
			TxHash: e.TxHash, Position: i, Purse: t.Purse, Block: e.Block, BookedAt: tx.Now(), Purpose: t.Purpose, SubjectID: subject.ID,
			TaskID: subject.TaskID, Payee: subject.Payee, GasWei: share(e.GasWei, i), L1FeeWei: share(e.L1FeeWei, i), Price: price,
		}
		if e.Succeeded {
			fee.EndSlot = endSlot(e, subject)
		}
		tx.Evidence.PutFee(fee)
	}
	result := "succeeded"
	if !e.Succeeded {
		result = "reverted"
	}
	record := ledger.Says(fmt.Sprintf("%s transaction with nonce %d %s", t.Purpose, t.Nonce, result))
	record.TxHash, record.Block, record.GasWei, record.L1FeeWei = e.TxHash, e.Block, e.GasWei.String(), e.L1FeeWei.String()
	tx.Audit(ledger.EventTransaction, e.TxHash.Hex(), record)
}

// endSlot is where the slots end that e gave a book or a roll, or zero for any other subject.
func endSlot(e *evidence, subject money.Subject) uint32 {
	for _, b := range e.Books {
		if b.ID == common.HexToHash(subject.ID) {
			return uint32(b.Slots)
		}
	}
	return subject.End
}
