package engine

import "context"

// Answer is a person's reply to a hold.
type Answer struct {
	// ID is the held proposal's.
	ID string
	// By names the person in the audit log.
	By string
	// Digest, if set, is the Digest of the decision that the person was shown.
	// If the hold has changed since, the answer is refused with ErrConflict.
	Digest string
	// Note goes in the audit log, and has at most 500 characters. A rejection's is also the reason that the agent is given.
	Note string
	// Via goes in the audit log too. A program that relays the answer can say there how it came, such as "slack:U012AB3CD".
	Via string
}

// Approve lifts the holds that were shown, and screens the proposal again against the budget, price, policy
// and key of this moment. If it passes it is pending, as from Propose. Answering a proposal that is no
// longer held changes nothing and returns its decision, so two approvals pay once.
//
// An obstacle that time or an operator lifts, such as a cooldown or an outage, leaves the hold as it was. The decision
// is then held, with the obstacle's layer, rules and message, and RetryAfterSeconds if that is known: approve it again.
//
// Above requireTwoApprovalsAbove, the first approval leaves the decision held, and the second must be another person's.
// Names are one person's if they match after any prefix that ends in a colon, in any letter case: "cli:ana" and "Ana" do.
// The name of a token's bearer, such as "approver:ana", stands for that token's Person, and is ErrForbidden above its MaxValue.
//
// Approving a payee's first payment also approves, in By's name, the other holds that waited only because that payee was new.
// Those in FreedLater need Run.
func (e *Engine) Approve(ctx context.Context, a Answer) (Decision, error) {
	return e.As(Principal{Caller: Caller{Name: a.By}}).Answer(ctx, Reply{a, true})
}

// Reject denies a held proposal, or takes back the approval of a purchase that is not made yet.
// For any other proposal it changes nothing and returns its decision.
func (e *Engine) Reject(ctx context.Context, a Answer) (Decision, error) {
	return e.As(Principal{Caller: Caller{Name: a.By}}).Answer(ctx, Reply{a, false})
}

// Withdraw is Reject for the agent that proposed the payment, and no longer wants it. A proposal of another task than
// the caller's is ErrNotFound. If an approval came first, the decision is pending or paid. A task may withdraw 20 an hour.
func (e *Engine) Withdraw(ctx context.Context, caller Caller, id string) (Decision, error) {
	p, err := e.core.Screener.Withdraw(ctx, id, caller.Name, caller.TaskID)
	if err != nil {
		return Decision{}, err
	}
	return e.decisionOf(p), nil
}
