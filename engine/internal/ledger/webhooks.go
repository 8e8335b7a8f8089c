package ledger

import (
	"crypto/sha256"
	"fmt"
	"strings"
)

const webhookPrefix = "webhook:"

// WebhookName names the webhook at url, and begins the name of each of its subscriptions. The URL may hold a secret, so only its hash is stored.
func WebhookName(url string) string {
	return fmt.Sprintf("%s%x", webhookPrefix, sha256.Sum256([]byte(url)))
}

// WebhookDisabled reports whether the subscription with this name belongs to a webhook that is disabled.
func (tx *Tx) WebhookDisabled(subscription string) bool {
	rest, isWebhook := strings.CutPrefix(subscription, webhookPrefix)
	hash, _, _ := strings.Cut(rest, ":")
	return isWebhook && tx.Marks.Get(disabledMark(webhookPrefix+hash)) != ""
}

// SetWebhookDisabled reports whether it changed the webhook at url.
func (tx *Tx) SetWebhookDisabled(url string, disabled bool) bool {
	if disabled {
		return tx.Marks.Set(disabledMark(WebhookName(url)), "true")
	}
	return tx.Marks.Set(disabledMark(WebhookName(url)), "")
}

func disabledMark(webhook string) string { return "disabled:" + webhook }
