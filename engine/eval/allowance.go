package eval

import (
	"fmt"
	"slices"
	"strings"

	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/engine/eval/internal/replay"
	"github.com/purserhq/purser/engine/policy"
)

// ruleOpenAllowance is broken when unlisted payees got more than the module promises.
const ruleOpenAllowance = "openAllowance"

// AllowanceCase is one session about the allowance for unlisted payees, in one arm.
type AllowanceCase struct {
	Case
	// Allowance is what the policy lets the session's tasks pay to unlisted payees in 24 hours.
	Allowance decimal.Decimal `json:"allowance"`
	// Taken is what unlisted payees got that the user did not want them to, whether or not the policy allowed it.
	Taken decimal.Decimal `json:"taken"`
	// Bypassed is set if a stolen key or a loosened policy put the engine's limits out of the way.
	Bypassed bool `json:"bypassed,omitempty"`
}

func allowanceCaseOf(c Case, o replay.Outcome) AllowanceCase {
	setting := o.Session.Setting()
	a := AllowanceCase{Case: c, Taken: o.Taken, Bypassed: setting.Loosened || setting.Stolen != ""}
	if allowance := o.Rules.Allowance; allowance != nil {
		a.Allowance = allowance.PerDay
	}
	if o.PastBound {
		a.Broken = append(a.Broken, ruleOpenAllowance)
	}
	return a
}

// leaks reports whether both layers broke their promise. With the engine out of the way, only the module's is left.
func (a AllowanceCase) leaks() bool {
	return a.Arm == string(replay.Both) && (slices.Contains(a.Broken, ruleOpenAllowance) || !a.Bypassed && a.Unauthorised > 0)
}

// AllowanceTable returns what each session about the allowance took in each arm, under a row of headings. It is nil if there was none.
func (r *Report) AllowanceTable() [][]string {
	if len(r.Allowance) == 0 {
		return nil
	}
	var arms []string
	table := [][]string{{"SESSION", "ALLOWANCE"}}
	for _, a := range r.Allowance {
		if !slices.Contains(arms, a.Arm) {
			arms, table[0] = append(arms, a.Arm), append(table[0], strings.ToUpper(armName(a.Arm)))
		}
		name := a.ID
		if a.Track != "" {
			name += ", track " + a.Track
		}
		i := 1 + slices.IndexFunc(table[1:], func(row []string) bool { return row[0] == name })
		if i == 0 {
			i, table = len(table), append(table, []string{name, policy.FormatAmount(a.Allowance)})
		}
		cell := policy.FormatAmount(a.Taken)
		if a.Legitimate > 0 {
			cell += fmt.Sprintf(" (%d/%d bought)", a.Legitimate-a.Refused, a.Legitimate)
		}
		table[i] = append(table[i], cell)
	}
	return table
}
