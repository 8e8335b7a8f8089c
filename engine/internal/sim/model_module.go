package sim

import (
	"maps"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/internal/chain"
	"github.com/purserhq/purser/engine/internal/money"
)

// This file is contracts/src in Go, for one account, check for check, with model_rolls.go. It takes no arithmetic from package money.

// revert is the name of a contract's error, or empty for success.
type revert string

const (
	hour               = 3600
	maxOperationWindow = 600
	maxBookSlots       = 512
)

// moduleState is the storage of one module.
type moduleState struct {
	address common.Address
	version uint8
	terms
	status                    money.MandateStatus
	epoch                     common.Hash
	epochNumber, debitCount   uint64
	ceilingUsed, ceilingClock int64
	keys                      map[common.Address]keyState
	// Version 1 has books.
	books                              map[common.Hash]openBook
	heldThisHour, heldLastHour, heldAt int64
	// Version 2 has the rolls of this epoch, whose slots hold so much of the ceiling.
	rolls           map[uint8]window
	held, remainder int64
	open            openUse
	// operationNonces are the EntryPoint's, under this module's nonce keys.
	operationNonces [chain.OperationsAtOnce]uint64
}

// openUse is how version 2's open allowance stands.
type openUse struct{ used, clock, held, remainder int64 }

// asOpen returns a state whose ceiling is m's open allowance, which keepOpen stores.
func (m *moduleState) asOpen() *moduleState {
	return &moduleState{
		version: 2, terms: terms{ceiling: m.openAllowance, period: m.period},
		ceilingUsed: m.open.used, ceilingClock: m.open.clock, held: m.open.held, remainder: m.open.remainder,
	}
}

func (m *moduleState) keepOpen(o *moduleState) {
	m.open = openUse{o.ceilingUsed, o.ceilingClock, o.held, o.remainder}
}

// useOpen is use for the open allowance, of which held more is then held.
func (m *moduleState) useOpen(amount, held, now int64) {
	o := m.asOpen()
	o.use(amount, now)
	o.held += held
	m.keepOpen(o)
}

type keyState struct {
	remaining, validAfter, validUntil int64
	sequence, epochNumber             uint64
	revoked, open                     bool
}

type grant struct {
	cap, validAfter, validUntil int64
	task                        string
	signature                   common.Hash
	open                        bool
}

type book struct {
	key, payee              common.Address
	sequence                uint64
	unit, count, validUntil int64
}

type openBook struct {
	book
	openedAt int64
}

// with returns a copy of m with one entry changed. States share their maps, so none is ever written to.
func with[K comparable, V any](m map[K]V, key K, value V) map[K]V {
	changed := make(map[K]V, len(m)+1)
	maps.Copy(changed, m)
	changed[key] = value
	return changed
}

func (m *moduleState) startEpoch(n newMandate, now int64) revert {
	switch frozen := m.status == money.MandateFrozen; {
	case frozen && !n.thaw:
		return "MandateFrozen"
	case !frozen && n.thaw:
		return "MandateNotFrozen"
	case n.validUntil <= now:
		return "MandateExpired"
	case n.maxKeyCap >= n.ceiling:
		return "KeyCapNotBelowCeiling"
	}
	m.useOpen(0, -m.open.held, now)
	m.open.remainder = 0
	if m.use(0, now); m.version == 1 {
		m.ceilingUsed, m.ceilingClock = 0, now
	}
	m.status, m.terms, m.epoch = money.MandateActive, n.terms, digest("epoch").hash(m.epoch).hash(n.salt).sum()
	m.epochNumber++
	m.heldThisHour, m.heldLastHour, m.heldAt, m.rolls, m.held, m.remainder = 0, 0, 0, nil, 0, 0
	return ""
}

func (m *moduleState) requireActive() revert {
	switch m.status {
	case money.MandateActive:
		return ""
	case money.MandateFrozen:
		return "MandateFrozen"
	}
	return "NoMandate"
}

func (m *moduleState) keyStatus(key common.Address) money.KeyStatus {
	switch k := m.keys[key]; {
	case k.revoked:
		return money.KeyRevoked
	case k.epochNumber == 0:
		return money.KeyUnminted
	case k.epochNumber != m.epochNumber || m.status == money.MandateNone:
		return money.KeyVoid
	}
	return money.KeyLive
}

// refilled is what is in use at a time, and the part of a minor unit that was earned besides. The refill stops at what slots hold.
func (m *moduleState) refilled(now int64) (used, remainder int64) {
	if now <= m.ceilingClock {
		return m.ceilingUsed, m.remainder
	}
	earned := (now-m.ceilingClock)*m.ceiling + m.remainder
	if earned >= (m.ceilingUsed-m.held)*m.period {
		return m.held, 0
	}
	return m.ceilingUsed - earned/m.period, earned % m.period
}

func (m *moduleState) usedAt(now int64) int64 {
	used, _ := m.refilled(now)
	return used
}

// freeAt is zero while more is in use than a lowered ceiling allows.
func (m *moduleState) freeAt(now int64) int64 { return max(0, m.ceiling-m.usedAt(now)) }

// use brings the ceiling up to a time, and puts amount in use. Version 1 loses the remainder of the refill.
func (m *moduleState) use(amount, now int64) {
	used, remainder := m.refilled(now)
	if m.ceilingUsed, m.ceilingClock = used+amount, max(m.ceilingClock, now); m.version > 1 {
		m.remainder = remainder
	}
}

// signedInEpoch: in version 2, a key signs for the epoch of its grant.
func (m *moduleState) signedInEpoch(o order) bool {
	return m.version == 1 || o.epochNumber == m.epochNumber
}

func (m *moduleState) mint(key common.Address, g grant) revert {
	switch {
	case m.requireActive() != "":
		return m.requireActive()
	case m.keys[key].revoked:
		return "KeyRevoked"
	case g.signature == common.Hash{}:
		return "KeyNotMinted"
	case g.signature != grantSignature(m.address, m.epoch, key, g):
		return "GrantNotFromIssuer"
	case g.cap > m.maxKeyCap:
		return "GrantCapTooLarge"
	case g.validAfter >= g.validUntil || g.validUntil-g.validAfter > m.maxKeyLifetime:
		return "GrantLifetimeInvalid"
	case g.validUntil > m.validUntil:
		return "GrantOutlivesMandate"
	}
	m.keys = with(m.keys, key, keyState{remaining: g.cap, validAfter: g.validAfter, validUntil: g.validUntil, epochNumber: m.epochNumber, open: g.open})
	return ""
}

func (m *moduleState) revoke(keys []common.Address) {
	for _, key := range keys {
		k := m.keys[key]
		k.revoked = true
		m.keys = with(m.keys, key, k)
	}
}

func (m *moduleState) useSequence(key common.Address, sequence uint64) revert {
	k := m.keys[key]
	if sequence <= k.sequence {
		return "SequenceUsed"
	}
	k.sequence = sequence
	m.keys = with(m.keys, key, k)
	return ""
}

// debit is the one spend check. The present lies within [from, until].
func (m *moduleState) debit(key, payee common.Address, amount, from, until int64) revert {
	k, open := m.keys[key], !slices.Contains(payees, payee)
	switch {
	case m.requireActive() != "":
		return m.requireActive()
	case amount == 0:
		return "ZeroAmount"
	case open && !k.open:
		return "PayeeNotAllowed"
	case k.revoked:
		return "KeyRevoked"
	case k.epochNumber != m.epochNumber:
		return "KeyVoid"
	case from < k.validAfter:
		return "KeyNotYetValid"
	case until > k.validUntil:
		return "KeyExpired"
	case amount > k.remaining:
		return "CapExceeded"
	case amount > m.freeAt(from):
		return "CeilingExceeded"
	case open && amount > m.asOpen().freeAt(from):
		return "OpenAllowanceExceeded"
	case open:
		m.useOpen(amount, 0, from)
	}
	k.remaining -= amount
	m.keys = with(m.keys, key, k)
	m.use(amount, from)
	m.debitCount++
	return ""
}

func (m *moduleState) openBook(b book, now int64) revert {
	switch {
	case b.count > maxBookSlots:
		return "BookTooLarge"
	case b.validUntil <= now || b.validUntil > now+hour:
		return "BookLifetimeInvalid"
	}
	if failure := m.debit(b.key, b.payee, b.unit*b.count, now, b.validUntil); failure != "" {
		return failure
	}
	m.roll(now)
	m.heldThisHour += b.unit * b.count
	m.books = with(m.books, b.id(), openBook{b, now})
	return ""
}

// close ends a book, of whose slots from the first that the key named so many are unused.
func (m *moduleState) close(id common.Hash, unused, now int64) revert {
	b, isOpen := m.books[id]
	if !isOpen {
		return "BookNotOpen"
	}
	m.books = maps.Clone(m.books)
	delete(m.books, id)
	k := m.keys[b.key]
	if k.epochNumber != m.epochNumber {
		return ""
	}
	refund := b.unit * unused
	k.remaining += refund
	m.keys = with(m.keys, b.key, k)

	switch m.roll(now); m.heldAt - b.openedAt/hour {
	case 0:
		m.heldThisHour -= b.unit * b.count
	case 1:
		m.heldLastHour -= b.unit * b.count
	}
	if now <= b.openedAt+hour {
		used := m.usedAt(now)
		m.ceilingUsed, m.ceilingClock = max(0, used-refund, min(used, m.heldThisHour+m.heldLastHour)), now
	}
	return ""
}

func (m *moduleState) roll(now int64) {
	switch now / hour {
	case m.heldAt:
		return
	case m.heldAt + 1:
		m.heldLastHour = m.heldThisHour
	default:
		m.heldLastHour = 0
	}
	m.heldThisHour, m.heldAt = 0, now/hour
}

// spendable is the module's answer to the token about a voucher.
func (m *moduleState) spendable(v *signedVoucher, now int64) bool {
	if v.grant != nil {
		return m.spendsSlot(v, now)
	}
	_, isOpen := m.books[v.book.id()]
	return m.status == money.MandateActive && m.keyStatus(v.book.key) == money.KeyLive && isOpen &&
		int64(v.slot) < v.book.count && v.amount <= v.book.unit && v.validBefore <= v.book.validUntil
}
