package v2

import (
	"context"
	"encoding/hex"
	"fmt"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"

	"github.com/purserhq/purser/engine/internal/chain/evm"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/internal/modulev2"
)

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
	if err := v.findCancelled(ctx, logs, r); err != nil {
		return fmt.Errorf("find the Permit2 nonces that %s cancelled: %w", r.TxHash, err)
	}
	return v.findVouchers(ctx, logs, r)
}

// findVouchers marks the spends that used slots.
func (v *version) findVouchers(ctx context.Context, logs []types.Log, r *money.Receipt) error {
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
	if !settled {
		return nil
	}
	if err := v.findPermits(ctx, r); err != nil {
		return fmt.Errorf("find the Permit2 nonces of %s: %w", r.TxHash, err)
	}
	return nil
}
