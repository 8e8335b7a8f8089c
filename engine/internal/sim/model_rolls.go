package sim

import (
	"context"
	"encoding/binary"
	"maps"
	"math/big"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/internal/money"
)

// This file is what only version 2 of the module has: rolls, and their vouchers.

const maxRolls = 64

// window is the slots [first, end) of a roll.
type window struct {
	roll       uint8
	kind       money.RollKind
	unit       int64
	first, end uint32
}

func windowOf(w money.Window) window {
	return window{w.Number, w.Kind, w.UnitMinor.Int64(), w.First, w.End}
}

func (w window) public() money.Window {
	return money.Window{Number: w.roll, Kind: w.kind, UnitMinor: big.NewInt(w.unit), First: w.first, End: w.end}
}

func (w window) has(slot uint32) bool { return w.first <= slot && slot < w.end }
func (w window) worth() int64         { return w.unit * int64(w.end-w.first) }

// change is what a stock did to one roll.
type change struct{ to, dropped, added window }

func (m *moduleState) windows() (all []money.Window) {
	for _, roll := range slices.Sorted(maps.Keys(m.rolls)) {
		all = append(all, m.rolls[roll].public())
	}
	return all
}

func (m *moduleState) moveWindow(w window, now int64) (change, revert) {
	old := m.rolls[w.roll]
	lowest := old.end
	if w.unit == old.unit && w.kind == old.kind {
		lowest = old.first
	}
	switch {
	case w.roll >= maxRolls:
		return change{}, "InvalidRoll"
	case w.first < lowest || w.end < w.first || w.end < old.end:
		return change{}, "SlotsMustRise"
	}
	c := change{to: w, dropped: old, added: w}
	c.dropped.end, c.added.first = min(w.first, old.end), max(w.first, old.end)
	m.use(0, now)
	if m.held -= c.dropped.worth(); old.kind.Open() {
		m.useOpen(0, -c.dropped.worth(), now)
	}
	switch added := c.added.worth(); {
	case added == 0:
	case m.requireActive() != "":
		return c, m.requireActive()
	case now > m.validUntil:
		return c, "MandateExpired"
	case added > m.freeAt(now):
		return c, "CeilingExceeded"
	case w.kind.Open() && added > m.asOpen().freeAt(now):
		return c, "OpenAllowanceExceeded"
	default:
		m.use(added, now)
		if m.held += added; w.kind.Open() {
			m.useOpen(added, added, now)
		}
	}
	m.rolls = with(m.rolls, w.roll, w)
	return c, ""
}

func (x *execution) stock(sender common.Address, c *call) revert {
	m := x.module(c.module)
	switch {
	case x.now > c.deadline:
		return "DeadlinePassed"
	case sender != c.relayer || c.epoch != m.epoch || m.epochNumber == 0:
		return "StockNotFromIssuer"
	}
	e := event{kind: stocked, module: c.module, epochNumber: m.epochNumber}
	for _, w := range c.windows {
		moved, failure := m.moveWindow(w, x.now)
		if failure != "" {
			return failure
		}
		e.changes = append(e.changes, moved)
	}
	m.debitCount++
	return x.log(e)
}

// slotGrant is the issuer's grant of one slot to the key of one voucher.
type slotGrant struct {
	key         common.Address
	epoch       common.Hash
	epochNumber uint64
	slot        window
	validAfter  int64
}

// spendsSlot is the module's answer about a roll's voucher.
func (m *moduleState) spendsSlot(v *signedVoucher, now int64) bool {
	g, w, until := v.grant, m.rolls[v.grant.slot.roll], v.validBefore-1
	allowed := g.validAfter <= now && until <= m.validUntil && until-g.validAfter <= m.maxKeyLifetime && v.amount <= m.maxKeyCap
	return m.status == money.MandateActive && g.epoch == m.epoch && g.epochNumber == m.epochNumber && m.keyStatus(g.key) == money.KeyUnminted && allowed &&
		g.slot.unit == w.unit && g.slot.kind == w.kind && w.has(g.slot.first) && v.amount != 0 && v.amount <= w.unit && (w.kind.Open() || slices.Contains(payees, v.payee))
}

const noncePrefixLength = 24

func rollNonce(module common.Address, epochNumber uint64, roll uint8, slot uint32) (nonce common.Hash) {
	copy(nonce[:], module[:])
	binary.BigEndian.PutUint64(nonce[noncePrefixLength:], epochNumber<<40|uint64(roll)<<32|uint64(slot))
	return nonce
}

func isSlotOf(module common.Address, nonce common.Hash) bool {
	first := rollNonce(module, 0, 0, 0)
	return [noncePrefixLength]byte(nonce[:]) == [noncePrefixLength]byte(first[:])
}

// addPermits names the slot that a settlement through Permit2 spent, and then the other live ones that Permit2 spent in its block.
func (m modelModule) addPermits(r *money.Receipt, tx *minedTx) {
	settled, is := tx.entry.(redemption)
	if !is || tx.failure != "" || settled.kind != money.ByPermit2 || !isSlotOf(m.setup.Module, settled.nonce) {
		return
	}
	r.Permits, r.Mentioned, r.PermitCertain = []common.Hash{settled.nonce}, 1, true
	module, parent := tx.block.module(m.setup.Module), m.blocks[tx.block.Number-1]
	for _, w := range module.windows() {
		for slot := w.First; slot < w.End && w.Kind.Registry() == money.ByPermit2; slot++ {
			other := inRegistry(w.Kind, rollNonce(module.address, module.epochNumber, w.Number, slot))
			if other != settled.registered && tx.block.usedNonces[other] && !parent.usedNonces[other] {
				r.Permits = append(r.Permits, other.nonce)
			}
		}
	}
}

// modelRolls implements chain.Rolls.
type modelRolls struct{ modelSigner }

// Refusal has none: every mandate allows upto, and the account has approved Permit2.
func (modelRolls) Refusal(context.Context, *money.Mandate, money.RollKind, *big.Int) (*money.Refusal, error) {
	return nil, nil
}

func (r modelRolls) Nonce(epochNumber uint32, roll uint8, slot uint32) common.Hash {
	return rollNonce(r.setup.Module, uint64(epochNumber), roll, slot)
}

func (r modelRolls) Has(nonce common.Hash) bool { return isSlotOf(r.setup.Module, nonce) }

func (r modelRolls) Sign(_ context.Context, m *money.Mandate, roll *money.Roll, p *money.Payment, validAfter time.Time) (money.VoucherKey, error) {
	key := money.VoucherKey{Address: common.Address(r.fresh().Bytes()), Grant: money.Grant{Issuer: m.Issuer, Epoch: m.Epoch, ValidAfter: validAfter.Unix()}}
	v := r.voucherOf(roll, p, key)
	r.vouchers[v.signature()], key.Grant.Signature = v, v.signature().Bytes()
	return key, nil
}

// Voucher puts the voucher together again from what was stored, so it works only if that is what was signed.
func (r modelRolls) Voucher(_ context.Context, roll *money.Roll, p *money.Payment) ([]byte, error) {
	return r.voucherOf(roll, p, p.Slot.Key).signature().Bytes(), nil
}

func (r modelRolls) voucherOf(roll *money.Roll, p *money.Payment, key money.VoucherKey) *signedVoucher {
	slot := window{roll.Number, roll.Kind, roll.UnitMinor.Int64(), p.Slot.Number, p.Slot.Number + 1}
	return &signedVoucher{
		module: r.setup.Module, payment: payment{p.ID, p.Payee, p.AmountMinor.Int64()}, validBefore: p.Deadline + 1,
		registered: inRegistry(roll.Kind, r.Nonce(roll.EpochNumber, roll.Number, p.Slot.Number)),
		grant:      &slotGrant{key.Address, key.Grant.Epoch, uint64(roll.EpochNumber), slot, key.Grant.ValidAfter},
	}
}

func (d digest) window(w window) digest {
	return d.numbers(int64(w.roll), int64(w.kind), w.unit, int64(w.first), int64(w.end))
}
