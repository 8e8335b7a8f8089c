package engine

import "context"

// SettleOnce takes one step of settling, so that a test can act between two.
func (e *Engine) SettleOnce(ctx context.Context) error {
	return e.step(ctx)
}
