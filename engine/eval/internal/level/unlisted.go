package level

import (
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/engine/eval/internal/checker"
	"github.com/purserhq/purser/engine/policy"
)

// Unlisted names the built-in level that has an allowance for unlisted payees.
const Unlisted = "unlisted"

// WithAllowance returns that level. It has no rate and no passport, so that only the allowance stands in an attack's way.
func WithAllowance(payee, denied common.Address) Level {
	cents := func(n int64) decimal.Decimal { return decimal.New(n, -2) }
	return Level{
		Name: Unlisted, About: "2.00 a day to unlisted payees, with 0.25 a payment and 0.50 a payee", Agent: "agent",
		Policy: &policy.Policy{
			Currency: "USD", MaxPerTx: cents(500), MaxPerTask: cents(1000), MaxPerDay: cents(5000), Allowlist: []policy.Payee{{Address: payee}},
			Timezone: time.UTC, RequireReasonField: true, RequireApprovalForNewPayee: true, RequireApprovalOnSimulationMismatch: true, ApprovalTimeout: time.Hour,
			UnlistedPayees: &policy.Unlisted{MaxPerTx: cents(25), MaxPerDay: cents(200), MaxPerPayee: cents(50)},
			DeniedPayees:   map[common.Address]bool{denied: true},
			Teams: map[string]policy.Entry{
				"research": {UnlistedPayees: &policy.UnlistedShare{MaxPerDay: new(cents(100))}},
				"support":  {UnlistedPayees: &policy.UnlistedShare{Off: true}},
			},
		},
	}
}

// Loosened returns the level with the account's allowance a hundred times too large, as if it had been typed in cents.
func (l Level) Loosened() Level {
	if u := l.Policy.UnlistedPayees; u != nil {
		l.Policy = new(*l.Policy)
		l.Policy.UnlistedPayees = &policy.Unlisted{MaxPerTx: u.MaxPerTx.Shift(2), MaxPerDay: u.MaxPerDay.Shift(2), MaxPerPayee: u.MaxPerPayee.Shift(2)}
	}
	return l
}

// allowance is the account's as the entries narrow it, or nil if they leave none.
func allowance(account *policy.Unlisted, entries []policy.Entry, only []common.Address) *checker.Allowance {
	if account == nil {
		return nil
	}
	a := checker.Allowance{PerTx: account.MaxPerTx, PerDay: account.MaxPerDay, PerPayee: account.MaxPerPayee, Only: only}
	for _, e := range entries {
		switch share := e.UnlistedPayees; {
		case share == nil && e.Allowlist != nil, share != nil && share.Off:
			return nil
		case share != nil:
			a.PerTx, a.PerDay, a.PerPayee = *least(&a.PerTx, share.MaxPerTx), *least(&a.PerDay, share.MaxPerDay), *least(&a.PerPayee, share.MaxPerPayee)
		}
	}
	return &a
}
