package engine

import (
	"context"
	"fmt"
	"slices"

	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/internal/redact"
)

// DisableWebhook stops every engine on the database from sending to the config's webhook at url, which has answered 410 Gone.
func (e insider) DisableWebhook(ctx context.Context, url string) error {
	i := slices.IndexFunc(e.config.Webhooks, func(hook config.Webhook) bool { return hook.URL == url })
	if i < 0 {
		return fmt.Errorf("%s has no webhook at %s", config.FileName, redact.URL(url))
	}
	return e.ledger.Update(ctx, func(tx *ledger.Tx) error {
		if tx.SetWebhookDisabled(url, true) {
			tx.Audit(ledger.EventWebhookDisabled, "", ledger.Says(e.webhookWarning(i)))
		}
		return nil
	})
}

// ResumeWebhooks sends again to the config's webhooks that answered 410 Gone, and returns how many those were. Each goes on from the notice that it refused.
func (e *Engine) ResumeWebhooks(ctx context.Context, by string) (resumed int, err error) {
	err = e.ledger.Update(ctx, func(tx *ledger.Tx) error {
		resumed = 0
		for i, hook := range e.config.Webhooks {
			if tx.SetWebhookDisabled(hook.URL, false) {
				r := ledger.Says(e.webhookLabel(i) + " is sent notices again")
				r.By = by
				tx.Audit(ledger.EventWebhookResumed, "", r)
				resumed++
			}
		}
		return nil
	})
	return resumed, err
}

func (e *Engine) webhookWarnings(tx *ledger.Tx) (warnings []string) {
	for i, hook := range e.config.Webhooks {
		if tx.WebhookDisabled(ledger.WebhookName(hook.URL)) {
			warnings = append(warnings, e.webhookWarning(i))
		}
	}
	return warnings
}

func (e *Engine) webhookWarning(i int) string {
	return e.webhookLabel(i) + " answered 410 Gone, and is sent no more notices: repair it and run `purser resume --webhooks`, or remove it from " + config.FileName
}

// webhookLabel tells apart webhooks on one host without showing their paths, which may be secret.
func (e *Engine) webhookLabel(i int) string {
	return fmt.Sprintf("webhook %d (%s)", i+1, redact.URL(e.config.Webhooks[i].URL))
}
