package chat

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf16"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/policy"
	"github.com/purserhq/purser/internal/plaintext"
)

const (
	// untrustedLabel goes above what the agent wrote.
	untrustedLabel = "The agent wrote this, and nobody has checked it:"
	linkLabel      = "Open in the console"
)

// card is a message about a hold, for either service.
type card struct {
	// title has only the engine's words and figures. It is what a notification shows.
	title string
	// facts and untrusted are shown as code, in which neither service makes links, mentions or markup. Even facts has names that others chose.
	facts, untrusted string
	url              string

	// hold and digest are what the buttons answer.
	hold, digest string
	approvable   bool
	// rejectLabel is empty if there are no buttons.
	rejectLabel string
	final       bool
}

// cardOf shows a proposal in the message for its hold with this digest.
func (o Options) cardOf(p engine.Proposal, digest string) card {
	c := card{url: o.ConsoleURL + "/console/decisions/" + p.ID, hold: p.ID, digest: digest}
	heading, why, until := "", "Why", ""
	switch {
	case p.Status == engine.StatusHeld && p.Digest != digest:
		heading, c.final = "Changed, so answer the newer message", true
	case p.Status == engine.StatusHeld:
		heading, c.approvable, c.rejectLabel = "Waits for approval", true, "Reject"
		if p.ApprovalsLeft > 1 {
			heading = "Waits for two approvals"
		} else if len(p.Approvers) > 0 {
			heading = "Waits for a second approval"
		}
	case p.Status == engine.StatusAllowed:
		heading, why, c.rejectLabel = "Approved, and not bought yet", "Status", "Take back the approval"
	case p.Status == engine.StatusPending:
		heading, why = "Approved, and being paid", "Status"
	default:
		heading, why, c.final = ending(p.Decision), "Status", true
	}
	if c.rejectLabel != "" {
		until = p.ExpiresAt.UTC().Format("2 Jan 15:04 UTC")
	}
	if c.title = heading; p.Value != nil {
		current, _ := o.Engine.Policy()
		c.title += ": " + *p.Value + " " + current.Currency
	}
	var rules, frees string
	if c.approvable {
		if rules = strings.Join(p.Rules, ", "); slices.Contains(p.Rules, policy.RuleNewPayee) {
			frees = "also approves this payee's other holds that wait only because it is new"
		}
	}
	c.facts = lines(300, "Amount", p.Amount+" "+p.Token, "Payee", p.PayeeName, "Address", p.To) +
		lines(80, "Purse", p.Purse, "Team", p.Team, "User", p.User, "Agent", p.Agent, "Task", p.TaskID, "Until", until) +
		lines(300, "Held by", rules) + reasons(why, p.Message) +
		lines(200, "Approving", frees, "Approved by", strings.Join(p.Approvers, ", "), "Rejected by", p.RejectedBy)
	c.untrusted = lines(400, "Reason", p.Reason, "Buys", p.Resource) + lines(100, "Reference", p.Reference)
	c.facts, c.untrusted = strings.TrimSpace(c.facts), cmp.Or(strings.TrimSpace(c.untrusted), "(nothing)")
	return c
}

func ending(d engine.Decision) string {
	switch {
	case d.Status == engine.StatusPaid:
		return "Paid"
	case d.Status == engine.StatusFailed:
		return "Approved, but the payment failed"
	case d.RejectedBy != "":
		return "Rejected"
	case slices.Contains(d.Rules, policy.RuleApprovalTimeout):
		return "Expired"
	case len(d.Approvers) > 0 && slices.Contains(d.Rules, "idempotencyKey"):
		return "Approved, and used by another proposal"
	}
	return "Denied"
}

// reasons gives each of a message's reasons a line. If they are too long together, each is cut, so that none hides another.
func reasons(label, message string) string {
	const room, most = 1000, 8
	var pairs []string
	for _, part := range strings.SplitN(message, "; ", most) {
		pairs = append(pairs, label, part)
	}
	if whole := lines(room, pairs...); units(whole) <= room {
		return whole
	}
	return lines(room/(len(pairs)/2), pairs...)
}

// lines writes a line for each label and value, unless the value is empty. No value can begin a line of its own.
func lines(longest int, pairs ...string) string {
	var text strings.Builder
	for pair := range slices.Chunk(pairs, 2) {
		if pair[1] != "" {
			text.WriteString(pair[0] + ": " + clip(pair[1], longest) + "\n")
		}
	}
	return text.String()
}

// clip returns s as one visible line, of up to longest UTF-16 units, in which both services count.
func clip(s string, longest int) string {
	s = plaintext.Terminal(s)
	if units(s) <= longest {
		return s
	}
	runes := []rune(s)
	for runes = runes[:min(len(runes), longest)]; units(string(runes)) >= longest; {
		runes = runes[:len(runes)-1]
	}
	return string(runes) + "…"
}

func units(s string) int { return len(utf16.Encode([]rune(s))) }
