package screen

import (
	"slices"

	"github.com/purserhq/purser/engine/policy"
	"github.com/purserhq/purser/engine/proposal"
)

// candidates are the matching payees that this task may pay.
func (j *judging) candidates() []policy.Payee {
	if j.task == nil {
		return j.parsed.Candidates
	}
	allowed := j.policy.LimitsFor(j.task.Spender()).Allowlist
	return slices.DeleteFunc(slices.Clone(j.parsed.Candidates), func(p policy.Payee) bool {
		return !Listed(allowed, p.Address) || j.policy.Payees[p.Address].Expired(j.now)
	})
}

// unknownName is the validator's problem for a payee name that matches nobody. A task gets the same one if it may pay none of the matches, so it cannot learn who is listed.
func (j *judging) unknownName() proposal.Problem {
	problems := proposal.Validate(j.Raw, proposal.Context{Purses: j.tokens(), DefaultTaskID: j.OnlyTask}).Problems
	return problems[slices.IndexFunc(problems, func(p proposal.Problem) bool { return p.Field == proposal.FieldTo })]
}
