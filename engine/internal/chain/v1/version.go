// Package v1 knows the ABI of version 1 of the module.
package v1

import (
	"context"
	"encoding/hex"
	"sync/atomic"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"

	"github.com/purserhq/purser/bindings"
	"github.com/purserhq/purser/engine/internal/chain"
	"github.com/purserhq/purser/engine/internal/chain/evm"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/internal/module"
	"github.com/purserhq/purser/keys"
)

// version implements evm.Version and chain.Books.
type version struct {
	chain       *evm.Signer
	scope       keys.Scope
	tokenDomain atomic.Pointer[common.Hash]
}

// Connect makes s speak to version 1.
func Connect(s *evm.Signer) chain.Chain {
	v := &version{chain: s, scope: keys.Scope{ChainID: s.Setup.ChainID, Module: s.Setup.Module, Account: s.Setup.Account}}
	s.Version = v
	return chain.Chain{Module: s.Module, Signer: s, Books: v}
}

// Ask implements evm.Version.
func (v *version) Ask(b *evm.Batch, q chain.Query, r *money.Reading) {
	s := v.scope
	evm.Ask(b, s.Module, module.Binding.PackMandateOf(s.Account), module.Binding.UnpackMandateOf, func(m bindings.MandateView, deployed bool) {
		r.Mandate, r.HasModule = mandateOf(m), deployed
	})
	for _, key := range q.Keys {
		evm.Ask(b, s.Module, module.Binding.PackKeyOf(s.Account, key), module.Binding.UnpackKeyOf, func(k bindings.KeyView, _ bool) { r.Keys[key] = evm.KeyOf(k) })
	}
}

var events = evm.Events{
	Spent:    module.Binding.GetABI().Events["Spent"].ID,
	Evidence: evm.TopicsOf(module.Binding.GetABI(), "BookOpened", "KeyMinted"),
	Mandate:  evm.TopicsOf(module.Binding.GetABI(), "MandateSet", "MandateEnded", "Frozen"),
}

// Events implements evm.Version.
func (*version) Events() evm.Events { return events }

// Concerns implements evm.Version. An account has only one mandate.
func (*version) Concerns(*types.Log) bool { return true }

// ReadLog implements evm.Version. It tries each event in turn: unpacking fails for a log of another kind.
func (*version) ReadLog(log *types.Log, r *money.Receipt) *money.Spend {
	if debit, err := module.Binding.UnpackSpentEvent(log); err == nil {
		r.Debits++
		return &money.Spend{
			LogIndex: log.Index, By: money.ByDebit, Key: debit.Key, PaymentID: hex.EncodeToString(debit.Id[:]), Payee: debit.Payee, AmountMinor: debit.Amount,
		}
	} else if minted, err := module.Binding.UnpackKeyMintedEvent(log); err == nil {
		r.Mints = append(r.Mints, money.Mint{LogIndex: log.Index, Key: minted.Key})
	} else if opened, err := module.Binding.UnpackBookOpenedEvent(log); err == nil {
		r.Debits++
		b := opened.Book
		r.Books = append(r.Books, money.OpenedBook{LogIndex: log.Index, Book: money.Book{
			ID: opened.BookId, Key: b.Key, Sequence: b.Sequence.Uint64(), Payee: b.Payee, UnitMinor: b.Unit, Slots: int(b.Count), ValidUntil: evm.TimeOf(b.ValidUntil),
		}})
	} else if failed, err := module.Binding.UnpackPaymentFailedEvent(log); err == nil {
		r.FailedPayments[hex.EncodeToString(failed.Id[:])] = evm.RevertRefusal(failed.Reason)
	} else if refused, err := module.Binding.UnpackOrderRefusedEvent(log); err == nil {
		r.RefusedOrders[refused.Key] = evm.RevertRefusal(refused.Reason)
	}
	return nil
}

// Complete implements evm.Version.
func (*version) Complete(context.Context, []types.Log, *money.Receipt) error { return nil }
