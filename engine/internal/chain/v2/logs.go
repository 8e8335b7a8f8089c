package v2

import (
	"context"
	"encoding/hex"
	"errors"
	"fmt"
	"math/big"
	"slices"

	"github.com/ethereum/go-ethereum"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"

	"github.com/ethereum/go-ethereum/crypto"

	"github.com/purserhq/purser/engine/internal/chain"
	"github.com/purserhq/purser/engine/internal/chain/evm"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/internal/modulev2"
)

var topicNoncesCancelled = crypto.Keccak256Hash([]byte("UnorderedNonceInvalidation(address,uint256,uint256)"))

var events = evm.Events{
	Spent:       binding.GetABI().Events["Spent"].ID,
	Evidence:    append(evm.TopicsOf(binding.GetABI(), "Stocked", "KeyMinted"), topicNoncesCancelled),
	Mandate:     evm.TopicsOf(binding.GetABI(), "MandateSet", "MandateEnded", "Frozen"),
	Registries:  []common.Address{modulev2.Permit2},
	Settlements: ethereum.FilterQuery{Addresses: []common.Address{modulev2.UptoProxy}, Topics: [][]common.Hash{topicsSettled}},
}

// Events implements evm.Version.
func (*version) Events() evm.Events { return events }

// Concerns implements evm.Version. The data of every event starts with the mandate's id.
func (v *version) Concerns(log *types.Log) bool {
	return len(log.Data) >= common.HashLength && log.Data[common.HashLength-1] == v.scope.ID
}

// ReadLog implements evm.Version. It tries each event in turn: unpacking fails for a log of another kind.
func (*version) ReadLog(log *types.Log, r *money.Receipt) *money.Spend {
	if debit, err := binding.UnpackSpentEvent(log); err == nil {
		r.Debits++
		return &money.Spend{
			LogIndex: log.Index, By: money.ByDebit, Key: debit.Key, PaymentID: hex.EncodeToString(debit.Id[:]), Payee: debit.Payee, AmountMinor: debit.Amount,
		}
	} else if minted, err := binding.UnpackKeyMintedEvent(log); err == nil {
		r.Mints = append(r.Mints, money.Mint{LogIndex: log.Index, Key: minted.Key})
	} else if stocked, err := binding.UnpackStockedEvent(log); err == nil {
		r.Debits++
		r.Stocks = append(r.Stocks, money.Stock{LogIndex: log.Index, EpochNumber: uint32(stocked.EpochNumber.Uint64()), Windows: windowsOf(stocked.Windows)})
	} else if failed, err := binding.UnpackPaymentFailedEvent(log); err == nil {
		r.FailedPayments[hex.EncodeToString(failed.Id[:])] = evm.RevertRefusal(failed.Reason)
	} else if refused, err := binding.UnpackOrderRefusedEvent(log); err == nil {
		r.RefusedOrders[refused.Key] = evm.RevertRefusal(refused.Reason)
	}
	return nil
}

// Complete implements evm.Version. A voucher is spent with no event of the module's, and is known by its nonce.
func (v *version) Complete(ctx context.Context, logs []types.Log, r *money.Receipt) error {
	var settled bool
	for i := range r.Spends {
		switch s := &r.Spends[i]; {
		case s.By == money.ByAuthorization && v.prefix.Has(s.Nonce):
			s.By = money.BySlot
		// Anyone can log a transfer of nothing from the account, and the proxy settles none.
		case s.By == money.ByOwner && s.OutflowMinor.Sign() > 0 && v.settledByProxy(logs, s.LogIndex):
			s.By, settled = money.ByPermit, true
		}
	}
	if err := v.findCancelled(ctx, logs, r); err != nil {
		return fmt.Errorf("find the Permit2 nonces that %s cancelled: %w", r.TxHash, err)
	}
	if !settled {
		return nil
	}
	if err := v.findPermits(ctx, r); err != nil {
		return fmt.Errorf("find the Permit2 nonces of %s: %w", r.TxHash, err)
	}
	return nil
}

// findCancelled adds the nonces that the owner withdrew from Permit2. Unlike a token, Permit2 logs that for a nonce that is
// spent already, which must not pass for the explanation of a thief's use.
func (v *version) findCancelled(ctx context.Context, logs []types.Log, r *money.Receipt) error {
	var slots []money.SlotRange
	for _, log := range logs {
		for _, nonce := range v.cancelledInPermit2(log) {
			slots = append(slots, money.SlotRange{Kind: money.ByPermit2, First: nonce, Count: 1})
		}
	}
	if len(slots) == 0 {
		return nil
	}
	spent := map[common.Hash]bool{}
	if err := v.readSpent(ctx, evm.BigOf(r.Block-1), slots, spent); err != nil && !errors.Is(err, chain.ErrPruned) {
		return err
	}
	for _, slot := range slots {
		if !spent[slot.First] {
			r.Cancelled = append(r.Cancelled, slot.First)
		}
	}
	return nil
}

// cancelledInPermit2 returns the mandate's nonces that a log shows the owner withdrawing.
func (v *version) cancelledInPermit2(log types.Log) (nonces []common.Hash) {
	if log.Address != modulev2.Permit2 || len(log.Topics) != 2 || log.Topics[0] != topicNoncesCancelled ||
		evm.AddressIn(log.Topics[1]) != v.scope.Account || len(log.Data) != 2*common.HashLength || log.Data[0] != 0 {
		return nil
	}
	// A nonce is the number of a word of the bitmap, and then that of a bit.
	word, mask := log.Data[1:common.HashLength], new(big.Int).SetBytes(log.Data[common.HashLength:])
	for bit := range mask.BitLen() {
		if nonce := common.Hash(append(slices.Clone(word), byte(bit))); mask.Bit(bit) == 1 && v.prefix.Has(nonce) {
			nonces = append(nonces, nonce)
		}
	}
	return nonces
}
