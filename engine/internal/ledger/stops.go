package ledger

import (
	"cmp"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/policy"
)

// StopRefusal says why nothing at all is paid from a purse, or is nil.
func (tx *Tx) StopRefusal(purse money.PurseID) *money.Refusal {
	switch head, p := tx.Head(), tx.Purses.Get(purse); {
	case head.StoppedBy != "":
		return money.Refuse(money.RuleStopped, "payments were stopped by %s, until an operator runs `purser resume`", head.StoppedBy)
	case head.Restored:
		return money.Refuse(money.RuleRestored, "the database was restored from a backup, and nothing is paid until "+
			"outstanding signatures have lapsed and `purser reconcile` has caught up with the chain")
	case p.StoppedFor != "":
		return money.Refuse(money.RuleStopped, "payments are stopped until an operator runs `purser resume`, because %s", p.StoppedFor)
	case p.Status != money.PurseCurrent:
		return money.Refuse(money.RuleConfigChanged, "an engine whose config.yaml names another module or token, or lacks this purse, has since opened this database: "+
			"give every engine the same config.yaml, and restart it")
	}
	return nil
}

// Resume lifts the stop of the whole home and the stop of each purse. The stops of teams and agents stay.
func (tx *Tx) Resume(by string) {
	stopped := tx.Head().StoppedBy != ""
	tx.Head().StoppedBy = ""
	for _, p := range tx.Purses.All() {
		if p.StoppedFor != "" {
			p.StoppedFor, stopped = "", true
			tx.Purses.Put(p)
		}
	}
	if stopped {
		tx.Audit(EventResumed, "", Record{By: by})
	}
}

// markStops holds the Stops.
const markStops = "stops"

// Stop halts the payments of a team, of an agent in every team, or of an agent in one team.
type Stop struct {
	Team  string `json:"team,omitempty"`
	Agent string `json:"agent,omitempty"`
	By    string `json:"by"`
	// ByTeam is set if one of the team's own operators made it, who may then lift it.
	ByTeam bool      `json:"byTeam,omitempty"`
	At     time.Time `json:"at"`
}

// Covers reports whether s halts every task of this team and agent.
func (s Stop) Covers(team, agent string) bool {
	return (s.Team == "" || s.Team == team) && (s.Agent == "" || s.Agent == agent)
}

// Whom names what is stopped, such as "agent scout in team research".
func (s Stop) Whom() string { return s.named("agent ", " in ", "team ") }

func (s Stop) named(agent, between, team string) string {
	var parts []string
	if s.Agent != "" {
		parts = append(parts, agent+s.Agent)
	}
	if s.Team != "" {
		parts = append(parts, team+s.Team)
	}
	return strings.Join(parts, between)
}

// Refusal is what a payment that s covers is told.
func (s Stop) Refusal() *money.Refusal {
	return money.Refuse(money.RuleStopped, "the payments of %s were stopped by %s, until an operator runs `purser resume %s`",
		s.Whom(), s.By, s.named("--agent ", " ", "--team "))
}

// Stops returns the stops of teams and agents, oldest first.
func (tx *Tx) Stops() []Stop {
	return GetMark[[]Stop](tx, markStops)
}

// SetStops replaces what Stops returns.
func (tx *Tx) SetStops(stops []Stop) {
	SetMark(tx, markStops, stops)
}

// TaskStopRefusal is StopRefusal for one task, whose team or agent may be stopped by itself.
func (tx *Tx) TaskStopRefusal(purse money.PurseID, taskID string) *money.Refusal {
	if refusal := tx.StopRefusal(purse); refusal != nil {
		return refusal
	}
	for _, stop := range tx.Stops() {
		if task := cmp.Or(tx.Tasks.Get(taskID), &money.Task{}); stop.Covers(task.Team, task.Agent) {
			return stop.Refusal()
		}
	}
	return nil
}

// DeniedRefusal refuses a payee that the policy denies, and is otherwise nil. The policy may have changed since the payment was reserved.
func (tx *Tx) DeniedRefusal(payee common.Address) *money.Refusal {
	if !tx.ledger.Policy().DeniedPayees[payee] {
		return nil
	}
	return money.Refuse(policy.RuleDeniedPayees, "%s is among the denied payees", payee)
}
