package console

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"net/http"
	"strings"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/server/internal/gate"
)

// The most decisions and tasks that one page watches.
const watchedDecisions, watchedTasks = 120, 10

// marks has a digest of each thing that a page shows and that may change. The script
// asks for the same names again, and so learns whether the page is out of date, and in what.
type marks map[string]string

func (m marks) String() string {
	encoded, _ := json.Marshal(m) // Strings always encode.
	return string(encoded)
}

func digest(parts ...any) string {
	sum := sha256.Sum256(fmt.Appendln(nil, parts...))
	return fmt.Sprintf("%x", sum[:6])
}

func marksOf(o *engine.Overview) marks {
	var holds, mandates []string
	for _, hold := range o.Holds {
		holds = append(holds, hold.Digest)
	}
	for _, p := range o.Purses {
		mandates = append(mandates, fmt.Sprint(p.Stopped, p.Onchain != nil && p.Onchain.InForce))
	}
	return marks{
		"stops": digest(o.Stopped, o.Stops),
		// A warning's words may hold a time that is running out, so only their number counts.
		"warnings": digest(len(view{Overview: o}.Cautions()), len(o.Discrepancies), mandates),
		"holds":    digest(o.HoldCount, holds),
	}
}

func (m marks) addDecision(id string, o engine.Outlook) {
	m["decision:"+id] = digest(o.Status, o.ApprovalsLeft, o.Rules)
}

func (m marks) addTask(t engine.TaskStanding) { m["task:"+t.ID] = digest(t.State, t.Key, t.Revoking) }

// follow has v watch those of the proposals that have not ended, and finds their outlooks.
func (v *view) follow(r *gate.Request, proposals []engine.Proposal) (err error) {
	var ids []string
	var open []engine.Proposal
	for _, p := range proposals {
		if i := (item{Proposal: p}); (i.Waiting() || i.Approved() || p.Status == engine.StatusPending) && len(ids) < watchedDecisions {
			ids, open = append(ids, p.ID), append(open, p)
		}
	}
	v.Outlooks, err = r.Access.Outlooks(r.Context(), ids)
	for _, p := range open {
		// The mark is of what is shown, which may be a moment older than the outlook.
		v.Watch.addDecision(p.ID, engine.Outlook{Status: p.Status, ApprovalsLeft: p.ApprovalsLeft, Rules: v.Outlooks[p.ID].Rules})
	}
	return err
}

// poll answers the script with the marks of this moment.
func poll(r *gate.Request) error {
	var decisions, tasks []string
	for _, name := range r.URL.Query()["watch"] {
		if id, ok := strings.CutPrefix(name, "decision:"); ok && len(decisions) < watchedDecisions {
			decisions = append(decisions, id)
		} else if id, ok := strings.CutPrefix(name, "task:"); ok && id != "" && len(tasks) < watchedTasks {
			tasks = append(tasks, id)
		}
	}
	o, err := r.Access.Glance(r.Context())
	if err != nil {
		return err
	}
	now := marksOf(&o)
	outlooks, err := r.Access.Outlooks(r.Context(), decisions)
	if err != nil {
		return err
	}
	for id, outlook := range outlooks {
		now.addDecision(id, outlook)
	}
	for _, id := range tasks {
		board, err := r.Access.TaskBoard(r.Context(), engine.TaskSearch{ID: id})
		if err != nil {
			return err
		}
		for _, t := range board.Tasks {
			now.addTask(t)
		}
	}
	return r.JSON(http.StatusOK, now)
}
