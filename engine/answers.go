package engine

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/screen"
	"github.com/purserhq/purser/engine/policy"
)

const (
	longestNote = 500
	mostAnswers = 200
)

// Reply is an approval or a rejection. Access gives it in its own name, whatever By says.
type Reply struct {
	Answer
	Approve bool
}

// Answered is what came of one reply among several: a decision, or else an error.
type Answered struct {
	Decision Decision
	Err      error
}

// Answer is Engine.Approve or Engine.Reject. It frees only holds that a could have approved.
func (a Access) Answer(ctx context.Context, r Reply) (Decision, error) {
	result := a.answerEach(ctx, []Reply{r})[0]
	return result.Decision, result.Err
}

// AnswerAll answers up to 200 holds in order, and returns a result for each. Every reply needs its hold's digest.
// One that fails does not stop the rest. If there is an error, nothing was answered.
func (a Access) AnswerAll(ctx context.Context, replies []Reply) ([]Answered, error) {
	if len(replies) == 0 || len(replies) > mostAnswers {
		return nil, errorf(ErrInvalid, "there must be from 1 to %d answers, not %d", mostAnswers, len(replies))
	}
	for i, r := range replies {
		if r.Digest == "" {
			return nil, errorf(ErrInvalid, "the answer to proposal %.80q lacks the digest of the hold that was shown", r.ID)
		}
		if answers(replies[:i], r.ID) {
			return nil, errorf(ErrInvalid, "proposal %.80q is answered twice", r.ID)
		}
	}
	return a.answerEach(ctx, replies), nil
}

func answers(replies []Reply, id string) bool {
	return slices.ContainsFunc(replies, func(r Reply) bool { return r.ID == id })
}

func (a Access) answerEach(ctx context.Context, replies []Reply) []Answered {
	results := make([]Answered, len(replies))
	var vouched []int
	for i, r := range replies {
		var newPayee bool
		if results[i].Decision, newPayee, results[i].Err = a.answer(ctx, r); newPayee {
			vouched = append(vouched, i)
		}
	}
	// Freeing comes last, so that it takes no budget from a payment that a person chose.
	for _, i := range vouched {
		d := &results[i].Decision
		d.Freed, d.FreedLater = a.free(ctx, *d, replies)
	}
	return results
}

// answer also reports whether it let a payment through to a new payee.
func (a Access) answer(ctx context.Context, r Reply) (_ Decision, newPayee bool, err error) {
	r.By, r.Note = a.who.Name, strings.TrimSpace(r.Note)
	if err := validNote(r.Note); err != nil {
		return Decision{}, false, err
	}
	before, err := a.ownPayment(ctx, r.ID)
	if err != nil {
		return Decision{}, false, err
	}
	give, what := a.e.core.Screener.Reject, "rejection"
	if r.Approve {
		give, what = a.e.core.Screener.Approve, "approval"
	}
	result, err := give(ctx, screen.Answer(r.Answer))
	d, err := a.e.decided(result, err)
	if err != nil {
		return Decision{}, false, err
	}
	if result.NoEffect {
		d.NoEffect = fmt.Sprintf("%s. Your %s did nothing.", standing(d), what)
	}
	return a.Shown(d), letThrough(d) && slices.Contains(before.Hold.Rules, policy.RuleNewPayee), nil
}

func letThrough(d Decision) bool {
	return d.NoEffect == "" && (d.Status == StatusPending || d.Status == StatusAllowed)
}

func validNote(note string) error {
	switch {
	case utf8.RuneCountInString(note) > longestNote:
		return errorf(ErrInvalid, "the note is longer than %d characters", longestNote)
	case !utf8.ValidString(note) || strings.ContainsFunc(note, func(r rune) bool { return unicode.IsControl(r) && !unicode.IsSpace(r) }):
		return errorf(ErrInvalid, "the note must be text, with no control characters")
	}
	return nil
}

// standing says why there was nothing left to answer.
func standing(d Decision) string {
	approved := "Already approved by " + strings.Join(d.Approvers, " and ")
	switch {
	case d.RejectedBy != "":
		return "Already rejected by " + d.RejectedBy
	case d.Status == StatusHeld:
		return approved + ", and another person must be the second"
	case len(d.Approvers) > 0 && (d.Status != StatusDenied || slices.Contains(d.Rules, screen.RuleIdempotencyKey)):
		// The rule is that of a purchase whose approval another proposal has used.
		return approved
	case d.Status == StatusDenied && d.Layer == LayerApproval:
		return "Already denied: " + d.Message
	}
	return "It is not held: its status is " + string(d.Status)
}

// free approves the holds that wait only because first's payee is new, apart from those that have a reply of their
// own. Each is screened as any approval is. Those that must wait, or that meet an error, are left to the upkeep.
func (a Access) free(ctx context.Context, first Decision, replies []Reply) (freed, later []string) {
	// If this fails they stay held, and the approval that was asked for stands.
	holds, _ := a.e.core.Screener.ExtendApproval(ctx, a.who.Name, first.ID, func(tx *ledger.Tx, p *money.Payment) bool {
		return a.follows(tx, p) && !answers(replies, p.ID)
	})
	for _, p := range holds {
		result, err := a.e.core.Screener.Free(ctx, p)
		switch d, err := a.e.decided(result, err); {
		case err != nil, result.State == money.Held && result.Hold.Freeing.First != "":
			later = append(later, p.ID)
		case letThrough(d), d.Status == StatusPaid:
			freed = append(freed, p.ID)
		}
	}
	return freed, later
}
