package console

import (
	"slices"
	"strings"
	"time"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/policy"
)

// checkedPrefix begins the message of a dry run.
const checkedPrefix = "only checked: "

// item pairs a proposal with its page, for the templates that several pages share.
type item struct {
	engine.Proposal
	View view
	// Proposed stands in for the amount of a proposal that fitted no purse, where its own words are at hand.
	Proposed *proposed
	// Tickable offers it for an answer together with others.
	Tickable bool
}

type proposed struct{ Amount, Unit string }

// InQueue returns i as one of several holds.
func (i item) InQueue() item {
	i.Tickable = i.View.HoldCount > 1
	return i
}

func (i item) DryRun() bool { return strings.HasPrefix(i.Message, checkedPrefix) }

// Foreign reports whether a session key paid it without the engine.
func (i item) Foreign() bool {
	return i.Status == engine.StatusPaid && slices.Contains(i.Rules, "foreignSpend")
}

// Approved reports whether it is a purchase whose approval is not used yet.
func (i item) Approved() bool { return i.Status == engine.StatusAllowed && !i.DryRun() }

func (i item) Waiting() bool { return i.Status == engine.StatusHeld && !i.DryRun() }

// Expired is also true of a hold that has run out and is not ended yet.
func (i item) Expired() bool {
	return slices.Contains(i.Rules, "approvalTimeout") || (i.Waiting() || i.Approved()) && !i.View.At.Before(i.ExpiresAt)
}

// Badge is the word for what became of it, and its colour.
func (i item) Badge() option {
	switch {
	case i.DryRun():
		return option{"", "dry run"}
	case i.Foreign():
		return option{"alarm", "foreign"}
	case i.Expired():
		return option{"expired", "expired"}
	case i.Approved():
		return option{"allowed", "approved"}
	}
	return option{string(i.Status), string(i.Status)}
}

// Result is its message, in words that fit the page.
func (i item) Result() string {
	message := plainly(i.Rules, strings.TrimPrefix(i.Message, checkedPrefix))
	switch {
	case i.DryRun() && i.Status == engine.StatusHeld:
		message = "it would be held: " + message
	case i.DryRun() && i.Status != engine.StatusAllowed:
		message = "it would be refused: " + message
	}
	return message
}

// plainly leaves a node's own words to the audit log.
func plainly(rules []string, message string) string {
	if slices.Contains(rules, "unavailable") {
		return "the chain could not be read, and nothing is paid that was not tried there first"
	}
	return message
}

func (i item) Wait() time.Duration { return time.Duration(i.RetryAfterSeconds) * time.Second }
func (i item) RetryAt() time.Time  { return i.CreatedAt.Add(i.Wait()) }

// Obstacle says why an approval would not pay it now, or is empty.
func (i item) Obstacle() string { return i.View.Outlooks[i.ID].Message }

// ApprovedByMe reports whether the visitor gave the first of two approvals.
func (i item) ApprovedByMe() bool { return slices.Contains(i.Approvers, i.View.Who.Name) }

// NewPayee reports whether approving it frees the payee's other holds.
func (i item) NewPayee() bool { return slices.Contains(i.Rules, policy.RuleNewPayee) }

// MyLimit is the most that the visitor may approve, if the hold is worth more.
func (i item) MyLimit() string { return i.View.Outlooks[i.ID].MaxValue }

func (i item) CanApprove() bool { return i.Obstacle() == "" && i.MyLimit() == "" && !i.ApprovedByMe() }
