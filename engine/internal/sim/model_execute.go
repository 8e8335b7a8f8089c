package sim

import (
	"bytes"
	"cmp"
	"math/big"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/internal/money"
)

// state is the model chain after a block. A copy of the struct is a snapshot.
type state struct {
	modules [2]moduleState
	// The token, and Permit2.
	balances    map[common.Address]int64
	usedNonces  map[registered]bool
	blacklisted map[common.Address]bool
	paused      bool
	// nonces counts each sender's transactions.
	nonces map[common.Address]uint64
}

func (s *state) module(address common.Address) *moduleState {
	if s.modules[0].address == address {
		return &s.modules[0]
	}
	return &s.modules[1]
}

// unusedSlots counts a book's slots from first on that the token would still take.
func (s *state) unusedSlots(module common.Address, b book, first uint16) (unused int64) {
	for id, slot := b.id(), first; int64(slot) < b.count; slot++ {
		if !s.usedNonces[registered{nonce: slotNonce(module, id, slot)}] {
			unused++
		}
	}
	return unused
}

type eventKind uint8

// The events that a transaction can log.
const (
	keyMinted eventKind = iota
	bookOpened
	stocked
	// debited is a Spent, with its Transfer if moved is set.
	debited
	voucherUsed
	ownerTransfer
	nonceCancelled
	mandateChanged
	orderRefused
	paymentFailed
)

// event is a log, with what the checker wants to know of it.
type event struct {
	kind eventKind
	// module is zero for what only the token logs.
	module common.Address
	// key has acted, in keyModule.
	key, keyModule common.Address
	payment
	moved, inOperation bool
	book               book
	failure            revert
	// cancelled is a nonce that the owner withdrew, and voucher one that was used.
	cancelled registered
	voucher   *signedVoucher
	// A stock has made these changes, in this epoch.
	changes     []change
	epochNumber uint64
}

// execution is one transaction being run.
type execution struct {
	*model
	state
	now    int64
	events []event
}

// atomically undoes step if it reverts.
func (x *execution) atomically(step func() revert) revert {
	before, logged := x.state, len(x.events)
	failure := step()
	if failure != "" {
		x.state, x.events = before, x.events[:logged]
	}
	return failure
}

func (x *execution) log(e event) revert {
	e.keyModule = cmp.Or(e.keyModule, e.module)
	x.events = append(x.events, e)
	return ""
}

func (x *execution) run(e entry) revert {
	switch e := e.(type) {
	case relayed:
		return x.call(e.tx.From, e.tx.Data)
	case bundle:
		return x.operate(x.operations[string(e.JSON)], true)
	case redemption:
		return x.redeem(e)
	case newMandate:
		x.log(event{kind: mandateChanged, module: e.module})
		return x.module(e.module).startEpoch(e, x.now)
	case freeze:
		if x.module(e.module).status == money.MandateNone {
			return "NoMandate"
		}
		x.module(e.module).status = money.MandateFrozen
		x.log(event{kind: mandateChanged, module: e.module})
	case endMandate:
		if m := x.module(e.module); m.status != money.MandateNone {
			m.status = money.MandateNone
			x.log(event{kind: mandateChanged, module: e.module})
		}
	case cancellation:
		// Permit2 does not mind a nonce that is used already.
		if e.kind == money.ByEIP3009 && (x.paused || x.usedNonces[e.registered]) {
			return "AuthorizationRefused"
		}
		x.usedNonces = with(x.usedNonces, e.registered, true)
		x.log(event{kind: nonceCancelled, cancelled: e.registered})
	case withdrawal:
		x.log(event{kind: ownerTransfer, payment: payment{payee: e.to, amount: e.amount}, moved: true})
		return x.transfer(e.to, e.amount)
	case pause:
		x.paused = e.on
	case blacklist:
		x.blacklisted = with(x.blacklisted, e.payee, e.on)
	}
	return ""
}

func (x *execution) mayTransfer(payee common.Address, amount int64) revert {
	switch {
	case x.paused:
		return "Paused"
	case x.blacklisted[payee]:
		return "Blacklisted"
	case amount > x.balances[x.addresses.account]:
		return "InsufficientBalance"
	}
	return ""
}

func (x *execution) transfer(payee common.Address, amount int64) revert {
	if failure := x.mayTransfer(payee, amount); failure != "" {
		return failure
	}
	x.balances = with(x.balances, payee, x.balances[payee]+amount)
	x.balances[x.addresses.account] -= amount
	return ""
}

// call runs a message to a module. One without data does nothing.
func (x *execution) call(sender common.Address, data []byte) revert {
	if len(data) == 0 {
		return ""
	}
	c := x.calls[common.BytesToHash(data)]
	m := x.module(c.module)
	switch c.purpose {
	case money.ForPayments:
		return x.pay(sender, c)
	case money.ForMint:
		if m.keys[c.orders[0].key].epochNumber != 0 {
			return "KeyAlreadyMinted"
		}
		return x.mintIfNew(m, c.orders[0])
	case money.ForRevocation:
		if m.epochNumber == 0 || !bytes.Equal(c.signature, x.revocationSignature(c.module, m.epoch, c.revoked)) {
			return "NotAllowedToRevoke"
		}
		m.revoke(c.revoked)
		return ""
	case money.ForStock:
		return x.stock(sender, c)
	case money.ForOpenBook:
		if failure := x.admit(sender, c, c.orders[0]); failure != "" {
			return failure
		}
		x.log(event{kind: bookOpened, module: c.module, key: c.book.key, book: c.book})
		return m.openBook(c.book, x.now)
	}
	return m.close(c.book.id(), x.unusedSlots(c.module, c.book, c.firstSlot), x.now)
}

func (x *execution) mintIfNew(m *moduleState, o order) revert {
	if m.keys[o.key].epochNumber != 0 {
		return ""
	}
	x.log(event{kind: keyMinted, module: m.address, key: o.key})
	return m.mint(o.key, o.grant)
}

func (x *execution) useSequence(m *moduleState, o order) revert {
	if failure := x.mintIfNew(m, o); failure != "" {
		return failure
	}
	return m.useSequence(o.key, o.sequence)
}

func (x *execution) admit(sender common.Address, c *call, o order) revert {
	switch {
	case x.now > c.deadline:
		return "DeadlinePassed"
	case sender != c.relayer || !x.module(c.module).signedInEpoch(o):
		return "InvalidKeySignature"
	}
	return x.useSequence(x.module(c.module), o)
}

// pay is the module's pay for a single payment, and its payBatch for more.
func (x *execution) pay(sender common.Address, c *call) revert {
	single := len(c.orders) == 1 && len(c.orders[0].payments) == 1
	for _, o := range c.orders {
		if failure := x.atomically(func() revert { return x.admit(sender, c, o) }); failure != "" {
			if single {
				return failure
			}
			x.log(event{kind: orderRefused, module: c.module, key: o.key, failure: failure})
			continue
		}
		for _, p := range o.payments {
			if failure := x.atomically(func() revert { return x.settle(c.module, o.key, p) }); failure != "" {
				if single {
					return failure
				}
				x.log(event{kind: paymentFailed, module: c.module, key: o.key, payment: p, failure: failure})
			}
		}
	}
	return ""
}

func (x *execution) settle(module, key common.Address, p payment) revert {
	if failure := x.module(module).debit(key, p.payee, p.amount, x.now, x.now); failure != "" {
		return failure
	}
	x.log(event{kind: debited, module: module, key: key, payment: p, moved: true})
	return x.transfer(p.payee, p.amount)
}

// operate is the EntryPoint's handleOps. The debit is made in validation, and stays if the transfer fails.
// An estimate does not hold the operation to its nonce or its window.
func (x *execution) operate(op *operation, strictly bool) revert {
	m, p := x.module(op.module), op.payments[0]
	var ofWindow revert
	if op.validAfter >= op.validUntil || op.validUntil-op.validAfter > maxOperationWindow {
		ofWindow = "WindowInvalid"
	}
	// Version 1 checks the window first, and version 2 the key.
	if ofWindow != "" && m.version == 1 {
		return ofWindow
	} else if failure := cmp.Or(x.useSequence(m, op.order), ofWindow); failure != "" {
		return failure
	}
	switch failure := m.debit(op.key, p.payee, p.amount, op.validAfter, op.validUntil); {
	case failure != "":
		return failure
	case strictly && op.nonce != m.operationNonces[op.nonceKey]:
		return "InvalidNonce"
	case strictly && !m.signedInEpoch(op.order):
		return "InvalidKeySignature"
	case strictly && (x.now < op.validAfter || x.now > op.validUntil):
		return "OutsideWindow"
	}
	m.operationNonces[op.nonceKey]++
	failure := x.transfer(p.payee, p.amount)
	return x.log(event{kind: debited, module: op.module, key: op.key, payment: p, moved: failure == "", inOperation: true, failure: failure})
}

// redeem is the token's transferWithAuthorization, or the settle of upto's proxy.
func (x *execution) redeem(r redemption) revert {
	v := x.vouchers[common.BytesToHash(r.signature)]
	signedAsPresented := v != nil && v.payee == r.payee && v.amount == r.amount && v.validBefore == r.deadline+1 && v.registered == r.registered
	if !signedAsPresented || !x.honours(v) || r.charged == 0 || r.charged > r.amount {
		return "AuthorizationRefused"
	}
	x.usedNonces = with(x.usedNonces, r.registered, true)
	x.log(event{kind: voucherUsed, key: v.book.key, keyModule: v.module, payment: payment{v.id, r.payee, r.charged}, moved: true, voucher: v})
	return x.transfer(r.payee, r.charged)
}

// honours reports whether the registry and the module would take v now.
func (x *execution) honours(v *signedVoucher) bool {
	return x.now < v.validBefore && !x.usedNonces[v.registered] && x.module(v.module).spendable(v, x.now)
}

var revertRules = map[revert]string{
	"NoMandate": money.RuleNoMandate, "MandateFrozen": money.RuleFrozen, "PayeeNotAllowed": money.RuleMandatePayees,
	"CeilingExceeded": money.RuleCeiling, "CapExceeded": money.RuleKeyCap, "KeyRevoked": money.RuleKeyRevoked, "KeyVoid": money.RuleKeyVoid,
	"KeyExpired": money.RuleKeyExpired, "DeadlinePassed": money.RuleLapsed,
	"OpenAllowanceExceeded": money.RuleOpenAllowance, "Paused": money.RuleTokenPaused, "Blacklisted": money.RuleBlacklisted, "InsufficientBalance": money.RuleAccountFunds,
}

// refusal names a revert as chain/evm does.
func (r revert) refusal() money.Refusal {
	rule, named := revertRules[r]
	if !named {
		rule = money.RuleReverted
	}
	return money.Refusal{Rule: rule, Message: "the chain refuses the payment: " + string(r)}
}

// shownIn reports whether a scan of a purse's logs finds e.
func (e *event) shownIn(purse *money.Setup) bool {
	return e.moved || e.kind == nonceCancelled && (e.cancelled.kind == money.ByEIP3009 || purse.ModuleVersion > 1) ||
		e.module == purse.Module && slices.Contains([]eventKind{keyMinted, bookOpened, stocked, debited}, e.kind)
}

// addTo puts e in a receipt as the reader of a purse sees it. To it, another module's payment is the owner's transfer.
func (e *event) addTo(r *money.Receipt, purse *money.Setup, logIndex uint) {
	module := purse.Module
	spend := money.Spend{LogIndex: logIndex, Payee: e.payee, AmountMinor: big.NewInt(e.amount), OutflowMinor: big.NewInt(e.amount)}
	switch ours := e.module == module; {
	case e.kind == debited && ours:
		spend.By, spend.Key, spend.PaymentID = money.ByDebit, e.key, e.id
		if spend.InOperation = e.inOperation; e.inOperation {
			spend.OperationGasWei = big.NewInt(gwei)
		}
		if !e.moved {
			spend.OutflowMinor, spend.OperationFailed, spend.Misdirected = new(big.Int), true, true
			r.FailedPayments[e.id] = e.failure.refusal()
		}
		r.Spends, r.Debits = append(r.Spends, spend), r.Debits+1
	case e.kind == voucherUsed && e.voucher.kind == money.ByPermit2 && purse.ModuleVersion > 1:
		spend.By = money.ByPermit
		r.Spends = append(r.Spends, spend)
	case e.kind == voucherUsed && isSlotOf(module, e.voucher.nonce):
		spend.By, spend.Nonce = money.BySlot, e.voucher.nonce
		r.Spends = append(r.Spends, spend)
	case e.kind == voucherUsed && e.voucher.kind == money.ByEIP3009:
		spend.By, spend.Nonce = money.ByAuthorization, e.voucher.nonce
		r.Spends = append(r.Spends, spend)
	case e.moved:
		r.Spends = append(r.Spends, spend)
	case e.kind == nonceCancelled && (e.cancelled.kind == money.ByEIP3009 || isSlotOf(module, e.cancelled.nonce)):
		r.Cancelled = append(r.Cancelled, money.SlotNonce{Registry: e.cancelled.kind, Nonce: e.cancelled.nonce})
	case !ours:
	case e.kind == stocked:
		stock := money.Stock{LogIndex: logIndex, EpochNumber: uint32(e.epochNumber)}
		for _, moved := range e.changes {
			stock.Windows = append(stock.Windows, moved.to.public())
		}
		r.Stocks, r.Debits = append(r.Stocks, stock), r.Debits+1
	case e.kind == keyMinted:
		r.Mints = append(r.Mints, money.Mint{LogIndex: logIndex, Key: e.key})
	case e.kind == bookOpened:
		b := e.book
		r.Debits++
		r.Books = append(r.Books, money.OpenedBook{LogIndex: logIndex, Book: money.Book{
			ID: b.id(), Key: b.key, Sequence: b.sequence, Payee: b.payee, UnitMinor: big.NewInt(b.unit), Slots: int(b.count), ValidUntil: timeOf(b.validUntil),
		}})
	case e.kind == orderRefused:
		r.RefusedOrders[e.key] = e.failure.refusal()
	case e.kind == paymentFailed:
		r.FailedPayments[e.id] = e.failure.refusal()
	}
}
