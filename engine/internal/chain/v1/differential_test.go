package v1

import (
	"errors"
	"fmt"
	"math/big"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/bindings"
	"github.com/purserhq/purser/deploy"
	"github.com/purserhq/purser/internal/account"
	"github.com/purserhq/purser/internal/bypass"
	"github.com/purserhq/purser/internal/harness/testkit"
	"github.com/purserhq/purser/internal/harness/testkit/devhome"
	"github.com/purserhq/purser/internal/module"
	"github.com/purserhq/purser/internal/userop"
)

func errOf[T any](_ T, err error) error { return err }

func refusal(err error) string {
	if revert, ok := errors.AsType[module.Revert](err); ok {
		return revert.Name
	}
	return fmt.Sprint(err)
}

const accepted = "<nil>"

// world runs random steps against the module, and predicts each outcome in Go. The module shows no
// digest; it agrees on one when it accepts a signature that Go made over it, with random fields.
type world struct {
	*devhome.Home
	t          *testing.T
	random     *rand.Rand
	raw        bypass.Client
	entryPoint userop.EntryPoint
	payees     []common.Address

	sessions []bypass.Session
	left     map[common.Address]int64
	paid     int64
	seen     map[string]int
}

func newWorld(t *testing.T, seed uint64, version string) *world {
	random := rand.New(rand.NewPCG(seed, 0))
	chain := testkit.StartAnvil(t, testkit.ChainID(1+random.Uint64N(1<<40)))
	w := &world{t: t, random: random, entryPoint: chain.DeployEntryPoint(version).EntryPoint, left: map[common.Address]int64{}, seen: map[string]int{}}
	// A ceiling that does not divide into seconds makes the refill round.
	policy := fmt.Sprintf("maxPerTx: 1\nmaxPerTask: 1\nmaxPerDay: 7.%06d\nallowlist:\n", random.IntN(1e6))
	for range 3 {
		w.payees = append(w.payees, testkit.RandomAddress())
		policy += fmt.Sprintf("  - %q\n", w.payees[len(w.payees)-1])
	}
	w.Home = devhome.On(chain, policy, deploy.DevOptions{EntryPoint: w.entryPoint.Address, GasBudgetWei: testkit.Ether(1)})
	w.raw = w.Bypass()
	// Time now moves only when the test moves it.
	w.RPC("anvil_setBlockTimestampInterval", 0)
	return w
}

// wait lets time pass, and compares the refill.
func (w *world) wait() {
	before, then := w.Mandate(), w.Now().Add(time.Duration(1+w.random.IntN(3000))*time.Second)
	w.RPC("evm_mine", then.Unix())
	if got, want := w.Mandate().CeilingLeft, freeCeiling(before, then); got.Cmp(want) != 0 {
		w.t.Fatalf("the module has %s of the ceiling left, and Go %s", got, want)
	}
}

func (w *world) session() bypass.Session {
	if len(w.sessions) == 0 || w.random.IntN(3) == 0 {
		capMinor := 1 + w.random.Int64N(w.Mandate().Terms.MaxKeyCap.Int64())
		s, err := w.raw.NewSession(w.t.Context(), w.Keystore.Issuer, capMinor, time.Duration(300_000+w.random.IntN(300_000))*time.Second)
		testkit.Check(w.t, err)
		if w.random.IntN(2) == 0 {
			testkit.Check(w.t, errOf(w.raw.Mint(w.t.Context(), s)))
		}
		w.sessions, w.left[s.Key.Address()] = append(w.sessions, s), capMinor
	}
	return w.sessions[len(w.sessions)-1]
}

func (w *world) step() {
	ctx, s, payee := w.t.Context(), w.session(), w.payees[w.random.IntN(len(w.payees))]
	key := s.Key.Address()
	entrance, at := []string{"direct", "operation", "voucher"}[w.random.IntN(3)], w.Now()
	if entrance == "operation" {
		at = at.Add(-time.Second) // The start of its window.
	}
	ceiling := freeCeiling(w.Mandate(), at).Int64()
	room := min(ceiling, w.left[key])
	amount := max(1, []int64{room, room + 1, w.random.Int64N(room + 1)}[w.random.IntN(3)])

	want := accepted
	if amount > w.left[key] {
		want = "CapExceeded"
	} else if amount > ceiling {
		want = "CeilingExceeded"
	}
	debit := amount
	var err error
	switch entrance {
	case "direct":
		payments := []bindings.Payment{bypass.Payment(payee, amount)}
		if part := w.random.Int64N(amount); part > 0 && want == accepted {
			payments = []bindings.Payment{bypass.Payment(payee, part), bypass.Payment(w.payees[0], amount-part)}
		}
		err = errOf(w.raw.Pay(ctx, s, payments...))
	case "operation":
		err = errOf(w.raw.PayByOperation(ctx, w.entryPoint, account.OpenZeppelin, s, bypass.Payment(payee, amount)))
	case "voucher":
		count := uint16(1)
		if want == accepted {
			count = uint16(1 + w.random.Int64N(min(amount, 9)))
		}
		debit = amount / int64(count)
		err = w.useBook(s, payee, debit, count)
	}
	if got := refusal(err); got != want {
		w.t.Fatalf("%s of %d with %d in the key and %d in the ceiling: %s, want %s", entrance, amount, w.left[key], ceiling, got, want)
	}
	w.seen[want]++
	if want != accepted {
		return
	}
	w.seen[entrance]++
	w.left[key] -= debit
	w.paid += debit
	view, err := w.Reader().Key(ctx, key, nil)
	if free := freeCeiling(w.Mandate(), at).Int64(); err != nil || view.Remaining.Int64() != w.left[key] || free != ceiling-debit {
		w.t.Fatalf("after %s the module has %v and %d left, and Go %d and %d: %v", entrance, view.Remaining, free, w.left[key], ceiling-debit, err)
	}
}

// useBook spends one slot of a new book, and takes back the others.
func (w *world) useBook(s bypass.Session, payee common.Address, unit int64, count uint16) error {
	ctx := w.t.Context()
	book, err := w.raw.OpenBook(ctx, s, payee, unit, count, time.Duration(1+w.random.IntN(3600))*time.Second)
	if err != nil {
		return err
	}
	id, slot := module.BookID(book), uint16(w.random.IntN(int(count)))
	open, err := w.Reader().BookOpen(ctx, id, nil)
	testkit.Check(w.t, err)
	nonce, err := module.Call(ctx, w.Client, w.Module, module.Binding.PackVoucherNonce(id, big.NewInt(int64(slot))), nil, module.Binding.UnpackVoucherNonce)
	if err != nil || !open || nonce != module.VoucherNonce(w.Module, id, slot) {
		w.t.Fatalf("book %s: open %t, nonce %x, %v", id, open, nonce, err)
	}
	testkit.Check(w.t, errOf(w.raw.Redeem(ctx, w.Token, account.OpenZeppelin, s, book, slot, unit)))
	// Skipping a slot is free only if it was used.
	return errOf(w.raw.CloseBook(ctx, s, book, 1-min(slot, 1)))
}

func TestGoAndSolidityAgree(t *testing.T) {
	for seed, version := range []string{userop.V07, userop.V08} {
		t.Run("EntryPoint "+version, func(t *testing.T) {
			t.Parallel()
			w := newWorld(t, uint64(seed), version)
			for range 70 {
				w.wait()
				w.step()
			}
			for _, outcome := range []string{"direct", "operation", "voucher", "CapExceeded", "CeilingExceeded"} {
				if w.seen[outcome] == 0 {
					t.Errorf("no step came to %s: %v", outcome, w.seen)
				}
			}
			if left := w.Balance(w.Account).Int64(); left != 1_000_000_000-w.paid {
				t.Errorf("the account has %d after paying %d", left, w.paid)
			}

			var all []common.Address
			for _, s := range w.sessions {
				all = append(all, s.Key.Address())
			}
			testkit.Check(t, errOf(w.raw.Revoke(t.Context(), w.Keystore.Issuer, all...)))
			if got := refusal(errOf(w.raw.Pay(t.Context(), w.sessions[1], bypass.Payment(w.payees[0], 1)))); got != "KeyRevoked" {
				t.Errorf("after revoking: %s", got)
			}
		})
	}
}

// The agreement above would mean nothing if the module took any digest.
func TestAnotherScopeIsRefused(t *testing.T) {
	ctx, h := t.Context(), devhome.New(t, "")
	raw, payment := h.Bypass(), bypass.Payment(h.Mandate().Payees[0], 1)
	s, err := raw.NewSession(ctx, h.Keystore.Issuer, 10, time.Hour)
	testkit.Check(t, err)
	transfer := module.PaymentCalls(h.Mandate().Terms, payment.Payee, payment.Amount)
	testkit.Check(t, raw.Validate(ctx, s, payment, transfer...))
	if got := refusal(raw.Validate(ctx, s, payment, module.CallTo(h.PriceFeed, transfer[0].CallData))); got != "TargetNotAllowed" {
		t.Errorf("another token: %s", got)
	}

	raw.Scope.ChainID++
	foreign, err := raw.NewSession(ctx, h.Keystore.Issuer, 10, time.Hour)
	testkit.Check(t, err)
	for want, errs := range map[string][]error{
		"GrantNotFromIssuer":                             {errOf(raw.Mint(ctx, foreign))},
		"NotAllowedToRevoke":                             {errOf(raw.Revoke(ctx, h.Keystore.Issuer, s.Key.Address()))},
		"InvalidKeySignature":                            {errOf(raw.Pay(ctx, s, payment)), errOf(raw.OpenBook(ctx, s, payment.Payee, 1, 1, time.Minute))},
		"the module does not accept the key's signature": {raw.Validate(ctx, s, payment, transfer...)},
	} {
		for _, err := range errs {
			if got := refusal(err); got != want {
				t.Errorf("%s, want %s", got, want)
			}
		}
	}
}

func freeCeiling(m module.Mandate, at time.Time) *big.Int {
	return new(mandateOf(m.MandateView)).FreeCeiling(at)
}
