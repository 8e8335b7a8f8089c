package capture

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"slices"
	"time"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/store"
	"github.com/purserhq/purser/engine/passport"
	"github.com/purserhq/purser/engine/policy"
)

// entry is one of the audit log's.
type entry struct {
	Seq     int64
	At      time.Time
	Kind    store.Kind
	Subject string
	Body    string
	Record  ledger.Record `json:"-"`
}

func (e entry) is(states ...money.State) bool { return slices.Contains(states, money.State(e.Kind)) }

func (e entry) screened() bool { return len(e.Record.Verdicts) > 0 }

// accountWide are the rules that other tasks' payments bear on. For any other decision, leaving those out changes nothing.
var accountWide = []string{policy.RuleMaxPerDay, policy.RuleMaxCallsPerHour, policy.RuleCooldown, passport.CodeLimitExceeded, money.RuleCeiling}

// history is what led to a decision.
type history struct {
	// entries are those to replay, the decision's own included.
	entries []entry
	// payeeKnown is set if the payee was paid by a payment that is not among them.
	payeeKnown bool
}

// readHistory goes through the audit log as far as x's last entry. Payments count for the account for as long as window.
func readHistory(ctx context.Context, e *engine.Engine, x engine.Explanation, window time.Duration) (h history, err error) {
	var last int64
	for _, own := range x.History {
		if own.Subject == x.ID && own.Kind != string(ledger.EventRepeated) {
			last = own.Seq
		}
	}
	othersMatter := slices.ContainsFunc(x.Rules, func(rule string) bool { return slices.Contains(accountWide, rule) })
	tasks, latest := map[string]bool{x.TaskID: true}, map[string]entry{}
	err = eachEntry(ctx, e, last, func(en entry) {
		ownTask, r := en.Record.TaskID == x.TaskID, en.Record
		switch _, kept := latest[en.Subject]; {
		case en.Kind == ledger.EventRepeated:
		case en.Kind == ledger.EventTaskOpened, en.Kind == ledger.EventKeyMade, en.Kind == ledger.EventTaskClosed:
			if ownTask || othersMatter {
				h.entries = append(h.entries, en)
			}
		case en.Subject == x.ID, ownTask && en.is(money.Held) && !kept,
			en.is(money.Queued) && (ownTask || othersMatter && x.CreatedAt.Sub(en.At) <= window):
			h.entries, tasks[r.TaskID], latest[en.Subject] = append(h.entries, en), true, en
		case kept && en.is(money.Denied, money.Failed):
			h.entries, latest[en.Subject] = append(h.entries, en), en
		case !kept && en.is(money.Paid) && r.Payee.Hex() == x.To:
			h.payeeKnown = true
		}
	})
	h.entries = slices.DeleteFunc(h.entries, func(en entry) bool {
		end := latest[en.Subject]
		// A failed payment left nothing behind, and one that was approved is replayed without its hold.
		return !tasks[en.Record.TaskID] || en.Subject != x.ID && (end.is(money.Failed) || end.is(money.Queued) && en.is(money.Held))
	})
	return h, err
}

func eachEntry(ctx context.Context, e *engine.Engine, last int64, visit func(entry)) error {
	export, w := io.Pipe()
	defer export.Close()
	go func() { w.CloseWithError(e.Books().ExportAudit(ctx, w, 0, nil)) }()
	for decoder := json.NewDecoder(export); ; {
		var en entry
		if err := decoder.Decode(&en); errors.Is(err, io.EOF) || en.Seq > last {
			return nil
		} else if err != nil {
			return err
		}
		if err := json.Unmarshal([]byte(en.Body), &en.Record); err != nil {
			return err
		}
		visit(en)
	}
}
