package ledger

import (
	"cmp"
	"encoding/json"

	"github.com/purserhq/purser/engine/internal/money"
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

// Resume lifts every stop, of the whole database and of each purse.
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

// markStops holds who stopped each team and agent that is stopped, by scope.
const markStops = "stops"

// Stops returns who stopped each team and agent that is stopped by itself.
func (tx *Tx) Stops() map[money.Scope]string {
	stops := map[money.Scope]string{}
	if stored := tx.Marks.Get(markStops); stored != "" {
		must(json.Unmarshal([]byte(stored), &stops))
	}
	return stops
}

// SetStops replaces what Stops returns.
func (tx *Tx) SetStops(stops map[money.Scope]string) {
	encoded, err := json.Marshal(stops)
	must(err)
	tx.Marks.Set(markStops, string(encoded))
}

// TaskStopRefusal is StopRefusal for one task, whose team or agent may be stopped by itself.
func (tx *Tx) TaskStopRefusal(purse money.PurseID, taskID string) *money.Refusal {
	if refusal := tx.StopRefusal(purse); refusal != nil {
		return refusal
	}
	stops := tx.Stops()
	if len(stops) == 0 {
		return nil
	}
	task := cmp.Or(tx.Tasks.Get(taskID), &money.Task{})
	const format = "the payments of %[1]s %[2]s were stopped by %[3]s, until an operator runs `purser resume --%[1]s %[2]s`"
	if by, stopped := stops[money.TeamScope(task.Team)]; stopped {
		return money.Refuse(money.RuleStopped, format, "team", task.Team, by)
	}
	if by, stopped := stops[money.AgentScope(task.Agent)]; stopped {
		return money.Refuse(money.RuleStopped, format, "agent", task.Agent, by)
	}
	return nil
}
