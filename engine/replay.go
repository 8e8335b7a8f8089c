package engine

import (
	"context"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/replay"
	"github.com/purserhq/purser/engine/policy"
)

// ReplayQuery selects the past proposals that another policy is to judge.
type ReplayQuery struct {
	Policy *policy.Policy
	// From is inclusive, and Until exclusive. Until defaults to now, and From to a month before Until.
	From, Until time.Time
	// Progress hears how many proposals have been replayed.
	Progress Progress
}

// ReplayChange is a proposal that the other policy would have decided otherwise.
type ReplayChange struct {
	ID string `json:"id"`
	// Was is what became of it, or StatusHeld if it is the hold that differs. Became then says how that hold stands today.
	Was    Status `json:"was"`
	Became Status `json:"became,omitempty"`
	// Now is StatusAllowed, StatusHeld, StatusDenied or StatusClarify. Rules, Scopes and Message say why it is not allowed.
	Now     Status   `json:"now"`
	Rules   []string `json:"rules"`
	Scopes  []string `json:"scopes,omitempty"`
	Message string   `json:"message,omitempty"`

	CreatedAt time.Time `json:"createdAt"`
	TaskID    string    `json:"taskId"`
	To        string    `json:"to"`
	// Value is at the price of the time.
	Value string `json:"value"`
}

// ReplaySummary counts the proposals of the span. Dry runs and repeats are not among them.
type ReplaySummary struct {
	Replayed int64 `json:"replayed"`
	Changed  int64 `json:"changed"`
	// Unpriced counts the purchases from origins that were refused then and are allowed now. They never got a price, so they cannot be judged.
	Unpriced int64     `json:"unpriced,omitempty"`
	From     time.Time `json:"from"`
	Until    time.Time `json:"until"`
}

// Replay judges past proposals under another policy, at the prices of the time and with budgets run
// forward under it. It calls each for every proposal that differs, oldest first, and writes nothing.
func (b *Books) Replay(ctx context.Context, q ReplayQuery, each func(ReplayChange) error) (ReplaySummary, error) {
	summary := ReplaySummary{From: q.From.UTC(), Until: q.Until.UTC()}
	if q.Until.IsZero() {
		summary.Until = b.clock.Now().UTC().Truncate(time.Microsecond)
	}
	if q.From.IsZero() {
		summary.From = summary.Until.AddDate(0, -1, 0)
	}
	if q.Policy == nil {
		return summary, errorf(ErrInvalid, "there is no policy to replay under")
	} else if !summary.From.Before(summary.Until) {
		return summary, errorf(ErrInvalid, "the span is empty: it begins at %s and ends at %s", summary.From.Format(time.RFC3339), summary.Until.Format(time.RFC3339))
	}
	// The home's policy only tells which tasks had the default budget, so a broken one stops nothing.
	current, _ := policy.Load(filepath.Join(b.home, config.PolicyFileName))
	request := replay.Request{Policy: q.Policy, Current: current, From: summary.From, Until: q.Until, Progress: q.Progress.tell}
	counts, err := replay.Run(ctx, b.ledger, request, func(c replay.Change) error { return each(changeOf(c)) })
	summary.Replayed, summary.Changed, summary.Unpriced = counts.Replayed, counts.Changed, counts.Unpriced
	return summary, err
}

func changeOf(c replay.Change) ReplayChange {
	change := ReplayChange{
		ID: c.ID, Was: statusOf[c.State], Now: statusOf[c.Now], Rules: []string{},
		CreatedAt: c.CreatedAt, TaskID: c.TaskID, To: addressText(c.Payee), Value: policy.FormatAmount(c.Value),
	}
	if c.WasHeld {
		change.Was, change.Became = statusOf[money.Held], change.Was
	}
	var messages []string
	for _, objection := range c.Objections {
		change.Rules, messages = append(change.Rules, objection.Rule), append(messages, objection.Message+aside(objection.Withheld))
		for _, scope := range objection.Scopes() {
			if !slices.Contains(change.Scopes, scope) {
				change.Scopes = append(change.Scopes, scope)
			}
		}
	}
	change.Message = strings.Join(messages, "; ")
	return change
}
