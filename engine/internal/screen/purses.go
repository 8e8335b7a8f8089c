package screen

import (
	"context"
	"fmt"
	"math/big"
	"slices"
	"strings"

	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/policy"
	"github.com/purserhq/purser/engine/price"
	"github.com/purserhq/purser/engine/proposal"
)

// Purse is what screening needs of one purse.
type Purse struct {
	*Readings
	Vouchers Vouchers
	// Quote returns a fresh price in the policy's currency.
	Quote func(context.Context, *policy.Policy) (*price.Quote, error)
}

// Vouchers is what screening needs of a rail.Vouchers.
type Vouchers interface {
	Refusal(ctx context.Context, v *money.View, o money.Offer, amountMinor *big.Int) (*money.Refusal, error)
	Fit(tx *ledger.Tx, v *money.View, available *big.Int, o money.Offer, key *money.Key, amountMinor *big.Int) (*big.Int, *money.Refusal)
	Assign(tx *ledger.Tx, v *money.View, available *big.Int, o money.Offer, key *money.Key, p *money.Payment)
}

func (s *Screener) tokens() []proposal.Purse {
	tokens := make([]proposal.Purse, len(s.Purses))
	for i, p := range s.Purses {
		tokens[i] = proposal.Purse{Name: p.Setup.Name, TokenSymbol: p.Setup.Token.Symbol, TokenAddress: p.Setup.Token.Address}
	}
	return tokens
}

// choosePurse sets the purse of a proposal that fits just one, and otherwise gives the proposal a problem. It never guesses:
// one token on two chains is not the same money to a payee. task and earlier, which has the same idempotency key, may be nil.
func (s *Screener) choosePurse(tx *ledger.Tx, c *screening, task *money.Task, earlier *money.Payment) {
	fits := c.parsed.Purses
	switch {
	case len(fits) == 0:
		return
	case c.heldFor != nil:
		// A person approves the purse that they were shown, whatever fits by now.
		name := tx.PurseName(c.heldFor.Purse)
		if !slices.Contains(fits, name) {
			c.addPurseProblem(false, "purse %q, for which it was held, no longer pays in this token", name)
			return
		}
		fits = []string{name}
	case earlier != nil && slices.Contains(fits, tx.PurseName(earlier.Purse)):
		fits = []string{tx.PurseName(earlier.Purse)}
	case task != nil:
		usable := slices.DeleteFunc(slices.Clone(fits), func(name string) bool { return !c.policy.MayUse(task.Spender(), name) })
		if len(usable) > 1 {
			c.addPurseProblem(true, "purse is missing, and %s all pay in this token: name one", strings.Join(usable, " and "))
			return
		}
		// If the task may use none, the policy's layer says so.
		fits = append(usable, fits...)
	}
	c.Purse, c.chosen = s.Purses[slices.IndexFunc(s.Purses, func(p *Purse) bool { return p.Setup.Name == fits[0] })], true
}

// addPurseProblem adds a problem with the proposal's purse. With question set, the agent is asked to clarify, unless the proposal has other problems.
func (c *screening) addPurseProblem(question bool, format string, args ...any) {
	c.parsed.Clarify = question && (c.parsed.Clarify || len(c.parsed.Problems) == 0)
	c.parsed.Problems = append(c.parsed.Problems, proposal.Problem{Field: proposal.FieldPurse, Message: fmt.Sprintf(format, args...)})
}
