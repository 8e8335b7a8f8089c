package sim

import (
	"errors"
	"fmt"
	"math/big"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/engine/internal/chain"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/internal/harness/testkit"
)

// TestTheModelFollowsTheContracts sends both the same careless calls. An engine keeps clear of most of the module's refusals, so histories seldom reach them.
func TestTheModelFollowsTheContracts(t *testing.T) {
	for seed := range uint64(6) {
		versions := [2]uint8{1 + uint8(seed/3), 1}
		if difference := firstDifference(callAtRandom(t, seed, newModel(versions)), callAtRandom(t, seed, newAnvil(t, versions))); difference != "" {
			t.Errorf("seed %d: the model and anvil disagree: %s", seed, difference)
		}
	}
}

// careless holds every key, and signs whatever the dice say.
type careless struct {
	*dice
	chain.Chain
	t     *testing.T
	setup *money.Setup
	now   time.Time
	head  uint64
	// keys and books are those in use, and all has every key.
	all   map[common.Address]*money.Key
	keys  []*money.Key
	books []*money.Book
	// slotsOnly keeps to books or rolls, so that several are open at once, and their refunds or refills meet.
	slotsOnly bool
	// planned goes into the next blocks.
	planned []entry
	// seen has every answer of the chain, without hashes and addresses.
	seen []string
}

func callAtRandom(t *testing.T, seed uint64, b backend) []string {
	who := b.cast()
	c := &careless{dice: newDice(seed, 2), t: t, now: timeOf(genesisTime), head: firstBlock, slotsOnly: seed%2 == 1, setup: &money.Setup{
		Sender: money.Sender{ChainID: chainID, Relayer: who.relayer}, Account: who.account, Module: who.modules[0], ModuleVersion: who.versions[0],
		Token: config.Token{Address: who.token}, MaxFeePerGasWei: big.NewInt(100 * gwei),
	}}
	c.Chain = b.connect(c.setup)
	for range 250 {
		e := c.next()
		c.now = c.now.Add(pick(c.dice, time.Second, time.Second, time.Second, time.Minute, 12*time.Minute))
		if e == nil {
			b.mine(c.now, big.NewInt(gwei), nil)
			c.head++
			continue
		}
		hashes := b.mine(c.now, big.NewInt(gwei), []entry{e})
		c.head++
		c.observe(e, hashes)
		if c.oneIn(15) {
			b.rewind(1)
			b.mine(c.now, big.NewInt(gwei), nil)
		}
	}
	return c.seen
}

func (c *careless) read() money.Reading {
	var q chain.Query
	for _, key := range c.keys {
		q.Keys = append(q.Keys, key.Address)
	}
	r, err := c.Module.Read(c.t.Context(), c.head, q)
	testkit.Check(c.t, err)
	return r
}

func (c *careless) observe(e entry, hashes []common.Hash) {
	receipts, err := c.Module.Receipts(c.t.Context(), hashes)
	testkit.Check(c.t, err)
	logs, err := c.Module.Logs(c.t.Context(), c.head, c.head)
	testkit.Check(c.t, err)
	r, state := receipts[0], c.read()
	m := state.Mandate
	line := fmt.Sprint(fmt.Sprintf("block %d, %T: ", c.head, e), r.Succeeded, r.Debits, len(r.Mints), len(r.Books), len(r.Cancelled), len(r.FailedPayments), len(r.RefusedOrders),
		len(logs.Transactions), logs.MandateChanged, m.Status, m.CeilingUsed, m.CeilingLeft, m.CeilingClock.Unix(), m.Debits, state.BalanceMinor,
		m.EpochNumber, m.CeilingHeld, m.CeilingRemainder, money.Sum(m.OpenUse.Used), money.Sum(m.OpenUse.Held), m.OpenUse.Remainder, m.Rolls, len(r.Stocks), len(r.Permits), r.PermitCertain)
	for _, s := range r.Spends {
		line += fmt.Sprint(" spend ", s.By, s.Payee, s.AmountMinor, s.OutflowMinor, s.Misdirected, s.InOperation, s.OperationFailed, r.FailedPayments[s.PaymentID].Rule)
	}
	for _, key := range c.keys {
		line += fmt.Sprint(" key ", state.Keys[key.Address])
	}
	c.seen = append(c.seen, line)
}

func (c *careless) next() entry {
	ctx, m := c.t.Context(), c.read().Mandate
	if len(c.planned) > 0 {
		e := c.planned[0]
		c.planned = c.planned[1:]
		return e
	}
	if m.Status != money.MandateActive && c.oneIn(4) || len(c.keys) == 0 && m.Status == money.MandateNone || c.oneIn(100) {
		c.keys, c.books = c.keys[max(len(c.keys)-1, 0):], c.books[max(len(c.books)-1, 0):]
		ceiling, open := pick[int64](c.dice, 3*unit, 3*unit, 2*unit+7), int64(0)
		if c.Rolls != nil {
			open = pick[int64](c.dice, 0, unit, unit, unit/2+3)
		}
		return newMandate{c.setup.Module, m.Status == money.MandateFrozen, common.Hash{1}, terms{2 * unit, 8 * hour, ceiling, open, hour, genesisTime + 100*hour}}
	}
	if len(c.keys) == 0 || c.oneIn(8) {
		c.newKey(&m)
	}
	key := c.keys[len(c.keys)-1-c.IntN(min(len(c.keys), 3))]
	key.Sequence += pick[uint64](c.dice, 0, 1, 1, 1, 1, 1, 1, 1)
	deadline := c.now.Add(pick(c.dice, time.Second, 5*time.Minute, 5*time.Minute))
	var b *money.Book
	if n := len(c.books); n > 0 {
		b = c.books[n-1-c.IntN(min(n, 3))]
	}
	roll := c.IntN(100)
	if c.slotsOnly {
		roll = pick(c.dice, 40, 40, 60, 80, 80)
	}
	switch {
	case roll < 20:
		order := chain.Order{Key: key, Sequence: key.Sequence}
		for range 1 + c.IntN(3) {
			order.Payments = append(order.Payments, c.payment())
		}
		return c.call(chain.Pay{Deadline: deadline, Orders: []chain.Order{order}})
	case roll < 32:
		nonces, err := c.Bundler.Nonces(ctx, c.head, c.Bundler.NonceKeys())
		testkit.Check(c.t, err)
		op, err := c.Bundler.Build(ctx, chain.Draft{
			Mandate: &m, Key: key, Sequence: key.Sequence, Payment: c.payment(), Nonce: pick(c.dice, nonces...),
			ValidAfter: c.now.Add(pick(c.dice, -time.Minute, -time.Minute, -time.Minute, time.Second)), ValidUntil: deadline,
			Fees: chain.Fees{TipWei: big.NewInt(gwei), FeeCapWei: big.NewInt(gwei)},
		})
		if c.verdict(err); err != nil {
			return nil
		}
		c.verdict(c.Bundler.Submit(ctx, op))
		if c.oneIn(2) {
			// The transfer fails after the debit, and the operation then comes a second time.
			c.planned = []entry{bundle{op}, pause{false}, bundle{op}}
			return pause{true}
		}
		return bundle{op}
	case c.Rolls != nil && roll < 85:
		return c.useRolls(&m, deadline)
	case c.Books != nil && (roll < 50 || b == nil):
		b = &money.Book{
			Key: key.Address, Sequence: key.Sequence, Payee: payees[0], UnitMinor: big.NewInt(100_000), Slots: 1 + c.IntN(8),
			ValidUntil: c.now.Add(pick(c.dice, 10*time.Minute, time.Hour, time.Hour, 61*time.Minute+time.Second)),
		}
		b.ID, c.books = c.Books.BookID(b), append(c.books, b)
		return c.call(chain.OpenBook{Key: key, Book: b, Deadline: deadline})
	case roll < 70:
		p := &money.Payment{Payee: b.Payee, AmountMinor: big.NewInt(pick[int64](c.dice, 1, 100_000, 100_000, 100_001))}
		p.Voucher.Slot, p.Deadline = uint16(c.IntN(b.Slots+1)), deadline.Unix()
		signature, err := c.Books.SignVoucher(ctx, c.keyOf(b), b, p)
		testkit.Check(c.t, err)
		p.VoucherNonce = c.Books.VoucherNonce(b.ID, p.Voucher.Slot)
		return inFull(p, signature)
	case roll < 85:
		return c.call(chain.CloseBook{Key: c.keyOf(b), Book: b, FirstSlot: uint16(c.IntN(2))})
	case roll < 87:
		return c.call(chain.Mint{Key: key})
	case roll < 89:
		signature, err := c.Signer.SignRevocation(ctx, &money.Mandate{Issuer: key.Grant.Issuer, Epoch: key.Grant.Epoch}, []common.Address{key.Address})
		testkit.Check(c.t, err)
		return c.call(chain.Revoke{Keys: []common.Address{key.Address}, Signature: signature})
	}
	return pick[entry](c.dice, freeze{c.setup.Module}, endMandate{c.setup.Module}, c.cancel(&m, b, 0), c.cancel(&m, b, 1),
		withdrawal{payees[1], unit}, pause{true}, pause{false}, pause{false}, pause{false}, pause{false}, blacklist{payees[1], true}, blacklist{payees[1], false})
}

func (c *careless) cancel(m *money.Mandate, b *money.Book, slot uint16) entry {
	if c.Books != nil {
		return cancellation{registered{nonce: c.Books.VoucherNonce(b.ID, slot)}}
	}
	w := m.Window(0)
	return cancellation{inRegistry(w.Kind, c.Rolls.Nonce(m.EpochNumber, 0, w.First+uint32(slot)))}
}

// useRolls stocks or spends, often with one thing wrong.
func (c *careless) useRolls(m *money.Mandate, deadline time.Time) entry {
	roll := &money.Roll{EpochNumber: m.EpochNumber, Window: m.Window(uint8(c.IntN(3)))}
	stocking := roll.First == roll.End || c.oneIn(3)
	if roll.UnitMinor.Sign() == 0 || c.oneIn(8) {
		roll.Kind, roll.UnitMinor = pick(c.dice, money.ByEIP3009, money.ByPermit2)|pick(c.dice, 0, 0, money.ForAnyone), big.NewInt(pick[int64](c.dice, 100_000, 300_000))
	}
	if c.oneIn(12) {
		m.Epoch = c.keys[0].Grant.Epoch
	}
	if stocking {
		roll.First = pick(c.dice, roll.First, roll.First+1, roll.End, roll.End+1, roll.First/2)
		roll.End = pick(c.dice, roll.End, roll.End+2, roll.End+5, roll.End+5, roll.End/2)
		windows := []money.Window{roll.Window}
		if c.oneIn(6) {
			windows = append(windows, m.Window(pick[uint8](c.dice, 0, 1, maxRolls)))
		}
		return c.call(chain.Stock{Issuer: m.Issuer, Epoch: m.Epoch, Windows: windows, Deadline: deadline})
	}
	p := &money.Payment{Payee: pick(c.dice, payees[0], payees[0], payees[1], payees[2], facilitator), AmountMinor: big.NewInt(pick[int64](c.dice, 2, 100_000, 100_000, 100_001))}
	p.Deadline = deadline.Unix()
	from := c.now.Add(pick(c.dice, 0, 0, 0, 0, 2*time.Second, -8*time.Hour))
	r, err := slotVoucher(c.t.Context(), c.Rolls, m, roll, max(roll.First+c.Uint32N(roll.End-roll.First+2), 1)-1, p, from)
	testkit.Check(c.t, err)
	if r.kind == money.ByPermit2 {
		r.charged = pick(c.dice, r.amount, r.amount, r.amount/2, r.amount/2, 0, r.amount+1)
	}
	return r
}

func (c *careless) newKey(m *money.Mandate) {
	key := &money.Key{
		CapMinor: big.NewInt(pick[int64](c.dice, unit, 2*unit, 2*unit, 2*unit, 3*unit)), ExpiresAt: c.now.Add(pick(c.dice, 30*time.Minute, 7*time.Hour, 7*time.Hour, 7*time.Hour)),
		Grant: money.Grant{Issuer: m.Issuer, Epoch: m.Epoch, EpochNumber: m.EpochNumber, ValidAfter: c.now.Unix() - pick[int64](c.dice, 0, 120, 120), Open: c.Rolls != nil && c.oneIn(2)},
	}
	var err error
	key.Address, key.Sealed, err = c.Signer.NewKey()
	testkit.Check(c.t, err)
	signatures, err := c.Signer.SignGrants(c.t.Context(), []*money.Key{key})
	testkit.Check(c.t, err)
	key.Grant.Signature, c.keys, c.all = signatures[0], append(c.keys, key), with(c.all, key.Address, key)
}

func (c *careless) keyOf(b *money.Book) *money.Key { return c.all[b.Key] }

func (c *careless) payment() *money.Payment {
	return &money.Payment{ID: fmt.Sprintf("%032x", c.Uint64()), Payee: pick(c.dice, payees[0], payees[0], payees[1], strangers[0]), AmountMinor: big.NewInt(pick[int64](c.dice, 10_000, 300_000, 900_000))}
}

// verdict keeps the rule of a refusal.
func (c *careless) verdict(err error) {
	refusal, isRefusal := errors.AsType[money.Refusal](err)
	if errors.Is(err, chain.ErrOtherBlock) {
		refusal.Rule = "of another block"
	} else if !isRefusal {
		testkit.Check(c.t, err)
	}
	c.seen = append(c.seen, "verdict "+refusal.Rule)
}

func (c *careless) call(call chain.Call) entry {
	message, err := c.Signer.Encode(c.t.Context(), call)
	testkit.Check(c.t, err)
	c.verdict(c.Node.Estimate(c.t.Context(), []chain.Message{message})[0].Err)
	tx := chain.Tx{Message: message, Gas: callGas, TipWei: big.NewInt(gwei), FeeCapWei: big.NewInt(gwei)}
	tx.Nonce, err = c.Node.Nonce(c.t.Context(), message.From, c.head)
	testkit.Check(c.t, err)
	attempt, err := c.Signer.SignTx(c.t.Context(), tx)
	testkit.Check(c.t, err)
	return relayed{attempt, tx}
}
