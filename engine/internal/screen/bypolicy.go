package screen

import (
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/policy"
	"github.com/purserhq/purser/engine/proposal"
)

func (j *judging) byPolicy() objections {
	if j.policy.superseded(j.tx) {
		return deny(rulePolicyConflict, PolicyConflict)
	}
	if misspelt := j.policy.MisspeltPurse(j.Setup.Name, j.PurseNames); misspelt != nil {
		return objections{list: []policy.Objection{*misspelt}, scopes: misspelt.Scopes()}
	}
	verdict := j.tx.Judge(j.policy.Policy, j.task, j.Setup.Name, j.payment.To, j.value, !proposal.Blank(j.payment.Reason))
	j.holds, j.unlisted, j.limits = verdict.Holds, verdict.Unlisted, verdict.Figures(j.policy.Policy, j.task)
	found := objections{list: verdict.Denials, scopes: scopesOf(verdict.Denials)}
	if len(found.list) == 1 && found.list[0].Rule == policy.RuleRequireReason {
		found.event = money.AskToClarify
	}
	return found
}

// dropNewPayeeHold lifts the hold for a new payee if the open allowance has paid that payee before, and is to pay it again.
// Otherwise listing a seller in the policy would start to hold its payments, until the owner signs a mandate that lists it too.
func (j *judging) dropNewPayeeHold() {
	isNew := func(hold policy.Objection) bool { return hold.Rule == policy.RuleNewPayee }
	if j.unlisted && slices.ContainsFunc(j.holds, isNew) && !slices.ContainsFunc(j.asUnlisted().Holds, isNew) {
		j.holds = slices.DeleteFunc(j.holds, isNew)
	}
}

// asUnlisted is the policy's verdict if the allowance for unlisted payees has to pay.
func (j *judging) asUnlisted() *ledger.Judgement {
	if j.knownAsUnlisted == nil {
		j.knownAsUnlisted = new(j.tx.JudgeAsUnlisted(j.policy.Policy, j.task, j.Setup.Name, j.payment.To, j.value, true))
	}
	return j.knownAsUnlisted
}

// worthSimulating is false if the policy would deny the payment at any time and with empty budgets. That saves a call to the node.
func (c *screening) worthSimulating(task *money.Task) bool {
	limits := c.policy.LimitsFor(task.Spender())
	to := c.parsed.Payment.To
	unlisted := !c.policy.Lists(to) && !c.policy.DeniedPayees[to] && c.policy.MayPayUnlisted(task.Spender())
	return c.value.LessThanOrEqual(limits.MaxPerTx) && (unlisted || Listed(limits.Allowlist, to))
}

// Listed reports whether address is among payees.
func Listed(payees []policy.Payee, address common.Address) bool {
	return slices.ContainsFunc(payees, func(p policy.Payee) bool { return p.Address == address })
}
