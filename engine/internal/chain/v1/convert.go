package v1

import (
	"math/big"
	"time"

	"github.com/purserhq/purser/bindings"
	"github.com/purserhq/purser/engine/internal/chain/evm"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/internal/module"
	"github.com/purserhq/purser/keys"
)

func mandateOf(v bindings.MandateView) money.Mandate {
	t, orZero := v.Terms, money.Sum
	return money.Mandate{
		Status: money.MandateStatus(v.Status), Epoch: v.Epoch, Payees: v.Payees, Debits: orZero(v.DebitCount).Uint64(),
		Issuer: t.Issuer, Guardian: t.Guardian, Token: t.Token, Paymaster: t.Paymaster, Target: money.Target(t.Target),
		MaxKeyCap: orZero(t.MaxKeyCap), GasBudgetWei: orZero(t.GasBudget), ValidUntil: evm.TimeOf(orZero(t.ValidUntil)),
		MaxKeyLifetime: time.Duration(t.MaxKeyLifetime) * time.Second, Period: time.Duration(t.Period) * time.Second,
		Ceiling: orZero(t.Ceiling), CeilingUsed: orZero(v.CeilingUsed), CeilingLeft: orZero(v.CeilingLeft), CeilingClock: evm.TimeOf(orZero(v.CeilingClock)),
	}
}

// grantOf is the grant to send along with what key signs. It is left out once the key is known to be minted.
func grantOf(key *money.Key) bindings.Grant {
	if key.MintedBlock != 0 {
		return module.NoGrant()
	}
	return wholeGrantOf(key)
}

func wholeGrantOf(key *money.Key) bindings.Grant {
	return bindings.Grant{
		Cap: key.CapMinor, ValidAfter: big.NewInt(key.Grant.ValidAfter), ValidUntil: evm.UnixOf(key.ExpiresAt),
		TaskHash: keys.TaskHash(key.TaskID), Signature: key.Grant.Signature,
	}
}

func bookOf(b *money.Book) bindings.Book {
	return bindings.Book{Key: b.Key, Sequence: evm.BigOf(b.Sequence), Payee: b.Payee, Unit: b.UnitMinor, Count: uint16(b.Slots), ValidUntil: evm.UnixOf(b.ValidUntil)}
}
