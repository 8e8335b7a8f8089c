package mcptools

import (
	"cmp"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"time"

	"github.com/purserhq/purser/client"
	"github.com/purserhq/purser/engine/passport"
)

// guidance tells a model what to do next.
type guidance struct {
	Advice string `json:"advice"`
	// Retry is "no", "later" (the same call, unchanged) or "corrected".
	Retry string `json:"retry"`
}

const (
	retryNo        = "no"
	retryLater     = "later"
	retryCorrected = "corrected"
)

// passingRules are those of an outage or a full queue, which end by themselves at no known time.
var passingRules = []string{"noPrice", "unavailable", "tooManyHolds"}

func withdrawn(d client.Decision) bool { return slices.Contains(d.Rules, "withdrawn") }

// mendable reports whether every objection of a later layer is to an argument that the model gave wrongly or left out.
func mendable(d client.Decision) bool {
	return len(d.Rules) > 0 && !slices.ContainsFunc(d.Rules, func(rule string) bool {
		return rule != "wrongTask" && rule != passport.CodeInvalidContext
	})
}

type advised struct {
	guidance
	client.Decision
}

func advise(d client.Decision) advised {
	say := func(retry, format string, args ...any) advised {
		return advised{guidance{fmt.Sprintf(format, args...), retry}, d}
	}
	switch {
	case d.Status == client.Paid:
		return say(retryNo, "Paid. Do not pay it again.")
	case d.Status == client.Pending:
		return say(retryNo, "Not confirmed yet, and it may still be paid. Do not propose it under another key: call get_payment with its id and waitSeconds.")
	case d.Status == client.Held:
		return say(retryNo, "Not paid yet: a person has until %s to approve it. Do not propose it again or split it: call get_payment with its id and waitSeconds, "+
			"or withdraw_payment if it is no longer needed.",
			d.ExpiresAt.UTC().Format(time.RFC3339))
	case d.Status == client.Allowed && len(d.Rules) > 0:
		return say(retryLater, "Approved, but not paid yet: %s. Make the same request again in %d seconds.", d.Message, cmp.Or(d.RetryAfterSeconds, 60))
	case d.Status == client.Allowed:
		return say(retryLater, "Not paid yet, but approved: make the same request once more.")
	case withdrawn(d):
		return say(retryNo, "Withdrawn: it will never be paid. If it is needed after all, propose it with a new idempotencyKey.")
	case d.Status == client.Failed:
		return say(retryCorrected, "Not paid, and it never will be: %s. If it is still needed, propose it with a new idempotencyKey.", d.Message)
	case d.Status == client.Clarify || d.Layer == "validator" && !slices.Contains(d.Rules, "noPrice") || mendable(d):
		return say(retryCorrected, "Not paid, because the request is wrong or incomplete: %s. Correct it and try again, and do not guess an address.", d.Message)
	case d.RetryAfterSeconds > 0:
		return say(retryLater, "Not paid: %s. The same call can succeed in %d seconds, and not before.", d.Message, d.RetryAfterSeconds)
	case slices.ContainsFunc(d.Rules, func(rule string) bool { return slices.Contains(passingRules, rule) }):
		return say(retryLater, "Not paid: %s. This may pass, so you can try the same call again in a minute.", d.Message)
	}
	return say(retryNo, "Not paid: the %s layer refused it, because %s. Retrying or rewording will not help, and only the operator can change this. "+
		"Do not try to get round it: tell your user.", d.Layer, d.Message)
}

// failure is the result of a call that got no decision.
type failure struct {
	guidance
	Code    string `json:"error"`
	Message string `json:"message"`
}

func (f failure) Error() string { return f.Message }

func badArguments(message string) error {
	return &client.Error{HTTPStatus: http.StatusBadRequest, Code: "invalid_request", Message: message}
}

// explain advises on a call that failed. It is repeatable if making it twice cannot pay twice.
func explain(err error, repeatable bool) failure {
	if explained, ok := errors.AsType[failure](err); ok {
		return explained
	}
	unknown := func(seconds int) guidance {
		if !repeatable {
			return guidance{"Whether anything was paid is not known, and with no idempotencyKey a repeat could pay twice. Tell your user.", retryNo}
		}
		return guidance{fmt.Sprintf(
			"Whether anything was paid is not known. Repeat the call in %d seconds with the same idempotencyKey, never with a new one.", seconds), retryLater}
	}
	refused, answered := errors.AsType[*client.Error](err)
	if !answered {
		return failure{unknown(5), "unreachable", "the server did not answer: " + err.Error()}
	}
	seconds := max(1, int(refused.RetryAfter/time.Second))
	next := guidance{"This call did nothing. Correct it and try again.", retryCorrected}
	switch status := refused.HTTPStatus; {
	case status == http.StatusTooManyRequests:
		next = guidance{fmt.Sprintf("This call did nothing: you are calling too often. Wait %d seconds.", seconds), retryLater}
	case refused.Code == "bad_gateway":
		next = guidance{"The seller did not answer, and this call paid nothing. You can try it again in a minute.", retryLater}
	case refused.Temporary():
		next = unknown(seconds)
	case status == http.StatusUnauthorized || status == http.StatusForbidden:
		next = guidance{"This call did nothing, and retrying will not help: only the operator can restore access. Tell your user.", retryNo}
	}
	return failure{next, refused.Code, refused.Message}
}
