package main

import (
	"fmt"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"

	"github.com/purserhq/purser/bindings"
	"github.com/purserhq/purser/deploy"
	"github.com/purserhq/purser/internal/account"
	"github.com/purserhq/purser/internal/bypass"
	"github.com/purserhq/purser/internal/harness/bench/fork"
	"github.com/purserhq/purser/internal/harness/testkit"
	"github.com/purserhq/purser/internal/harness/testkit/devhome"
	"github.com/purserhq/purser/internal/userop"
)

// purser is one account with the module.
type purser struct {
	*bench
	home *devhome.Home
	raw  bypass.Client
}

func policyOf(payees []common.Address) string {
	text := "maxPerTx: 1\nmaxPerTask: 1\nmaxPerDay: 100\nallowlist:\n"
	for _, payee := range payees {
		text += fmt.Sprintf("  - %q\n", payee)
	}
	return text
}

func (b *bench) newPurser(o deploy.DevOptions) *purser {
	o.Token, o.ModuleVersion = b.usdc.Address, b.version
	home := devhome.On(b.Chain, policyOf(b.payees), o)
	b.usdc.Mint(home.Account, funds)
	return &purser{bench: b, home: home, raw: home.Bypass()}
}

func (p *purser) key() bypass.Session {
	s, err := p.raw.NewSession(p.Context(), p.home.Keystore.Issuer, keyCap, keyLife)
	testkit.Check(p.T(), err)
	return s
}

// payments goes round the payees, starting with the last one listed.
func (p *purser) payments(n int) (list []bindings.Payment) {
	for i := range n {
		list = append(list, bypass.Payment(p.payees[(payeeCount-1+i)%payeeCount], cent))
	}
	return list
}

func (p *purser) pay(s bypass.Session, n int) uint64 {
	return p.paid(int64(n), func() (*types.Receipt, error) { return p.raw.Pay(p.Context(), s, p.payments(n)...) })
}

// payBatch has each key sign so many payments, and submits them all so that each may fail alone.
func (p *purser) payBatch(sessions []bypass.Session, each int) uint64 {
	payments := p.payments(len(sessions) * each)
	return p.paid(int64(len(payments)), func() (*types.Receipt, error) {
		var orders []bypass.Order
		for i, s := range sessions {
			order, err := p.raw.Order(p.Context(), s, payments[i*each:(i+1)*each]...)
			testkit.Check(p.T(), err)
			orders = append(orders, order)
		}
		return p.raw.PayBatch(p.Context(), orders...)
	})
}

func (p *purser) keys(n int) (sessions []bypass.Session) {
	for range n {
		sessions = append(sessions, p.key())
	}
	return sessions
}

func (p *purser) firstAndLater() (first, later uint64) {
	s := p.key()
	return p.pay(s, 1), p.pay(s, 1)
}

func (b *bench) direct() {
	p := b.newPurser(deploy.DevOptions{})
	first, later := p.firstAndLater()
	b.record("New key and first payment", first)
	b.record("Later payment", later)

	s := p.key()
	p.pay(s, 1)
	b.record("Each of 50 from one key, all or none", p.pay(s, batchSize)/batchSize)
	b.record("Each of 50 from one key, each may fail alone", p.payBatch([]bypass.Session{s}, batchSize)/batchSize)
	many := p.keys(batchSize)
	b.record("Each of 50 new keys with one payment", p.payBatch(many, 1)/batchSize)
	b.record("Each of 50 minted keys with one payment", p.payBatch(many, 1)/batchSize)

	var task uint64
	s = p.key()
	for range taskSize {
		task += p.pay(s, 1)
	}
	closing := p.paid(0, func() (*types.Receipt, error) {
		return p.raw.Revoke(p.Context(), p.home.Keystore.Issuer, s.Key.Address())
	})
	b.record("Task of a key and five payments", task)
	b.record("Revoking a key", closing)
}

// operation is a later payment through EntryPoint 0.7, once its nonce and the deposit exist.
func (p *purser) operation(kind account.Kind) (gas uint64) {
	entryPoint, s := p.DeployEntryPoint(userop.V07), p.key()
	p.Deposit(entryPoint.Address, p.home.Account)
	for range 2 {
		gas = p.paid(1, func() (*types.Receipt, error) {
			return p.raw.PayByOperation(p.Context(), entryPoint.EntryPoint, kind, s, p.payments(1)[0])
		})
	}
	return gas
}

func (b *bench) operations() {
	b.record("ERC-4337, gas budget", b.newPurser(deploy.DevOptions{GasBudgetWei: testkit.Ether(1)}).operation(account.OpenZeppelin))
	paymaster := b.Deploy(testkit.Fixture(b.T(), "Paymaster")).Address
	b.Deposit(userop.AddressV07, paymaster)
	b.record("ERC-4337, paymaster", b.newPurser(deploy.DevOptions{Paymaster: paymaster, GasBudgetWei: testkit.Ether(1)}).operation(account.OpenZeppelin))
}

func (b *bench) growth() {
	const crowd = 1000
	p := b.newPurser(deploy.DevOptions{})
	p.firstAndLater()
	compare := func(when string) {
		first, later := p.firstAndLater()
		b.record("New key and first payment, "+when, first)
		b.record("Later payment, "+when, later)
	}
	for range crowd / batchSize {
		p.payBatch(p.keys(batchSize), 1)
	}
	compare("after 1,000 keys")

	payees := slices.Clone(b.payees)
	for len(payees) < crowd {
		payees = append(payees, testkit.RandomAddress())
	}
	p.home.WritePolicy(policyOf(payees))
	p.home.Sync()
	compare("and 1,000 payees")
}

func (b *bench) accounts() {
	kinds := []account.Kind{account.Safe, account.Kernel, account.Nexus}
	if *fork.Amsterdam {
		// The owners of the others are impersonated, which only anvil can do.
		kinds = kinds[:1]
	}
	for _, kind := range kinds {
		p := b.newPurser(deploy.DevOptions{})
		p.home.Attach(b.DeployAccount(kind), deploy.MandateOptions{GasBudgetWei: testkit.Ether(1)})
		p.raw = p.home.Bypass()
		first, later := p.firstAndLater()
		b.record(fmt.Sprintf("On %s: new key and first payment", kind), first)
		b.record(fmt.Sprintf("On %s: later payment", kind), later)
		b.record(fmt.Sprintf("On %s: ERC-4337, gas budget", kind), p.operation(kind))
	}
}

const laterByAllowance = "On safe, by allowance: later payment"

func (b *bench) byAllowance() {
	p, safe := b.newPurser(deploy.DevOptions{}), b.DeployAccount(account.Safe)
	safe.SafeAdapter = common.Address{}
	p.home.Attach(safe, deploy.MandateOptions{ByAllowance: true})
	p.raw = p.home.Bypass()
	first, later := p.firstAndLater()
	b.record("On safe, by allowance: new key and first payment", first)
	b.record(laterByAllowance, later)
}
