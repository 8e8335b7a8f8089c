package settle

import (
	"context"
	"slices"

	"github.com/purserhq/purser/engine/internal/money"
)

// abandoned ends the unmined transactions of a replaced relayer, which nobody sends again, so that its successor repeats
// what is still needed. It waits for a confirmed block past the deadline: mined after that, none of them can move money.
// used are the open transactions whose nonces the newest block has used.
func (r *round) abandoned(ctx context.Context, open, used []*money.Transaction) (endings []ending, err error) {
	for _, t := range open {
		if !slices.Contains(r.Setup.FormerRelayers, t.Relayer) || !r.now.Head.Time.After(t.Deadline) || slices.Contains(used, t) {
			continue
		}
		confirmed, err := r.block(ctx, r.confirmed)
		if err != nil {
			return nil, err
		}
		if !confirmed.Time.After(t.Deadline) {
			continue
		}
		e := ending{Transaction: t, unpaid: map[string]money.Refusal{}}
		for _, subject := range t.Subjects {
			e.unpaid[subject.ID] = money.Refusal{Rule: money.RuleLapsed, Message: "the relayer was replaced before its transaction was mined"}
		}
		endings = append(endings, e)
	}
	return endings, nil
}
