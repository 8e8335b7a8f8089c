package money

import (
	"math/big"
	"strconv"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/engine/policy"
)

// Scope names a running total. The ledger keeps every scope whether or not the policy
// limits it, so a limit that is added later counts what was already spent.
type Scope string

// AccountScope adds up the value of every payment, and CallsScope counts reservations.
const (
	AccountScope Scope = "account"
	CallsScope   Scope = "calls"
)

// PurseScope adds up the value paid from the purses of one name.
func PurseScope(name string) Scope { return Scope("purse:" + name) }

// TeamScope adds up the value of one team's payments.
func TeamScope(team string) Scope { return Scope("team:" + team) }

// UserScope adds up the value of the payments made for one user, or for none.
func UserScope(user string) Scope { return Scope("user:" + user) }

// AgentScope adds up the value of one agent's payments.
func AgentScope(agent string) Scope { return Scope("agent:" + agent) }

// TaskScope adds up the value of one task's payments.
func TaskScope(id string) Scope { return Scope("task:" + id) }

// PayeeScope adds up the value that the engine paid to one payee.
func PayeeScope(payee common.Address) Scope { return Scope("payee:" + common.Bytes2Hex(payee[:])) }

// CallsOf counts the reservations of a team, a user or an agent.
func CallsOf(spender Scope) Scope { return CallsScope + ":" + spender }

// UnlistedOf adds up what the account, a team, a user or an agent paid to one unlisted payee. With a zero payee, it covers all of them.
func UnlistedOf(spender Scope, payee common.Address) Scope {
	if payee == (common.Address{}) {
		return "unlisted:" + spender
	}
	return "unlisted:" + PayeeScope(payee) + ":" + spender
}

// ScopeOf returns the running total that one of the policy's limits is checked against.
func ScopeOf(s policy.Scope, w policy.Window) Scope {
	var scope Scope
	switch s.Kind {
	case policy.ScopeAccount:
		if w == policy.WindowHour {
			return CallsScope
		}
		scope = AccountScope
	case policy.ScopePurse:
		scope = PurseScope(s.Name)
	case policy.ScopeTeam:
		scope = TeamScope(s.Name)
	case policy.ScopeUser:
		scope = UserScope(s.Name)
	case policy.ScopeAgent:
		scope = AgentScope(s.Name)
	case policy.ScopePayee:
		scope = PayeeScope(common.HexToAddress(s.Name))
	default:
		panic("no total is kept for the scope " + s.String())
	}
	if s.Unlisted {
		return UnlistedOf(scope, s.Payee)
	}
	if w == policy.WindowHour {
		return CallsOf(scope)
	}
	return scope
}

// KeyScope adds up, in minor units, what was taken from one key's cap.
func KeyScope(key common.Address) Scope { return Scope("key:" + common.Bytes2Hex(key[:])) }

// WasteScope adds up, in minor units, what one key's purchases took from the ceiling in slots without paying it to anyone.
func WasteScope(key common.Address) Scope { return Scope("waste:" + common.Bytes2Hex(key[:])) }

// OpenWasteScope adds up what unlisted sellers were offered by one key's purchases and did not collect. Vouchers that are still out count as reserved.
func OpenWasteScope(key common.Address) Scope { return "open" + WasteScope(key) }

// QueueScope adds up, in minor units, a purse's direct payments that are reserved and not signed yet.
func QueueScope(purse PurseID) Scope { return Scope("queue:" + strconv.FormatInt(int64(purse), 10)) }

// OpenQueueScope is the part of QueueScope that the open allowance will pay.
func OpenQueueScope(purse PurseID) Scope { return "open" + QueueScope(purse) }

// Spender is who the task spends for.
func (t *Task) Spender() policy.Spender {
	return policy.Spender{Team: t.Team, User: t.User, Agent: t.Agent}
}

// Spender is who the payment was proposed for.
func (p *Payment) Spender() policy.Spender {
	return policy.Spender{Team: p.Team, User: p.User, Agent: p.Agent}
}

// Charge is what a payment counts for in one scope.
type Charge struct {
	Scope            Scope
	Reserved, Booked decimal.Decimal
	// At is when Booked was spent. It is zero in a scope that has no windows of time.
	At time.Time
}

// Charges lists all that p counts for in its present state. Budgets change only by the difference
// between two such lists, so giving back always undoes exactly what was taken.
func Charges(p *Payment, purseName string) []Charge {
	var charges []Charge
	if !p.ReservedAt.IsZero() {
		charges = make([]Charge, 0, 14)
		call := func(scope Scope) { charges = append(charges, Charge{Scope: scope, Booked: one, At: p.ReservedAt}) }
		call(CallsScope)
		call(CallsOf(UserScope(p.User)))
		call(CallsOf(AgentScope(p.Agent)))
		if p.Team != "" {
			call(CallsOf(TeamScope(p.Team)))
		}
	}
	if p.Slot.UnitMinor != nil && p.State != Proposed && !p.AwaitsPerson() {
		charges = append(charges, wasteCharges(p)...)
	}
	var value, minor Charge
	switch {
	case p.Reserved():
		value.Reserved, minor.Reserved = p.Value, inMinor(p.AmountMinor)
	case p.Booked():
		// The module debits the amount asked for, whatever the outflow was.
		value.Booked, value.At, minor.Booked = p.PaidValue, p.BookedAt, inMinor(p.AmountMinor)
		if p.UpTo() {
			minor.Booked = inMinor(p.PaidMinor)
		}
	case p.CapUsed:
		return append(charges, Charge{Scope: KeyScope(p.Key), Booked: inMinor(p.AmountMinor)})
	default:
		return charges
	}
	add := func(applies bool, c Charge, scope Scope) {
		if c.Scope = scope; applies {
			charges = append(charges, c)
		}
	}
	add(true, value, AccountScope)
	add(true, value, PurseScope(purseName))
	add(p.Team != "", value, TeamScope(p.Team))
	add(true, value, UserScope(p.User))
	add(true, value, AgentScope(p.Agent))
	if p.Unlisted {
		for _, payee := range []common.Address{{}, p.Payee} {
			add(true, value, UnlistedOf(AccountScope, payee))
			add(p.Team != "", value, UnlistedOf(TeamScope(p.Team), payee))
			add(true, value, UnlistedOf(UserScope(p.User), payee))
			add(true, value, UnlistedOf(AgentScope(p.Agent), payee))
		}
	}
	// A payee that only a thief has paid is still new, and its first payment still needs approval.
	add(p.State != Foreign, value, PayeeScope(p.Payee))
	add(true, Charge{Reserved: value.Reserved, Booked: value.Booked}, TaskScope(p.TaskID))
	add(true, minor, KeyScope(p.Key))
	// A purchase is not in the queue, since stocking its slot is what debits the ceiling.
	if p.State == Queued && !p.Rail.BySeller() {
		add(true, minor, QueueScope(p.Purse))
		add(p.Open, minor, OpenQueueScope(p.Purse))
	}
	return charges
}

var one = decimal.NewFromInt(1)

func inMinor(amount *big.Int) decimal.Decimal { return decimal.NewFromBigInt(amount, 0) }

// Equal reports whether two charges are the same.
func (c Charge) Equal(d Charge) bool {
	same := func(a, b decimal.Decimal) bool { return a.IsZero() && b.IsZero() || a.Sign() == b.Sign() && a.Equal(b) }
	return c.Scope == d.Scope && c.At.Equal(d.At) && same(c.Reserved, d.Reserved) && same(c.Booked, d.Booked)
}
