package engine

import (
	"context"

	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/policy"
)

// SpenderOf says whom a task spends for, without reading a chain. A task that does not exist spends for nobody in particular.
func (e *Engine) SpenderOf(ctx context.Context, taskID string) (policy.Spender, error) {
	return ledger.Read(ctx, e.ledger, func(tx *ledger.Tx) policy.Spender {
		if task := tx.Tasks.Get(taskID); task != nil {
			return task.Spender()
		}
		return policy.Spender{}
	})
}
