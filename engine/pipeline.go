package engine

import (
	"cmp"
	"context"
	"time"

	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/proposal"
)

// The way of a proposal:
//
//	validate   the bytes, with no network or database        proposal.Validate
//	gather     the passport, a price, the chain, a dry run    gather.go
//	judge      by each layer in turn   ┐ one write, so nothing    layers.go
//	reserve    and audit               ┘ can come between them    record.go
//	sign       and record, in one write                       settle/orders.go, operations.go, vouchers.go
//	broadcast  what was recorded                              settle/broadcast.go
//	book       on a confirmed Transfer, or release on proof   settle/book.go, release.go

// layers judge a proposal in this order, and the first that objects decides.
// Approval is last, so that nobody is asked about a payment that could not be made.
var layers = []struct {
	name  Layer
	judge func(*judging) objections
}{
	{LayerValidator, (*judging).byValidator},
	{LayerTask, (*judging).byTask},
	{LayerPassport, (*judging).byPassport},
	{LayerPrice, (*judging).byPrice},
	{LayerPolicy, (*judging).byPolicy},
	{LayerSimulation, (*judging).bySimulation},
	{LayerKey, (*judging).byKey},
	{LayerChain, (*judging).byMandate},
	{LayerApproval, (*judging).byApproval},
}

// Caller is who hands in a proposal. It comes from the program or a token, never from the proposal.
type Caller struct {
	// Name goes in the audit log.
	Name string
	// TaskID, if set, is the only task that the caller may use, and the default for its proposals.
	TaskID string
}

// Pay screens the proposal in raw and, if it passes, pays it. It waits up to
// timeout for the payment to be final, and otherwise returns it as pending.
func (e *Engine) Pay(ctx context.Context, caller Caller, raw []byte, timeout time.Duration) (Decision, error) {
	d, err := e.Propose(ctx, caller, raw)
	if err != nil || d.Status != StatusPending {
		return d, err
	}
	return e.Wait(ctx, d.ID, timeout)
}

// Propose screens the proposal in raw and, if it passes, reserves it and returns it as pending.
// Wait, Run or Reconcile, in any engine on the database, then pays it.
func (e *Engine) Propose(ctx context.Context, caller Caller, raw []byte) (Decision, error) {
	return e.screen(ctx, &screening{caller: caller, raw: raw})
}

// Check screens the proposal in raw as Propose would, and reserves, holds and signs nothing.
func (e *Engine) Check(ctx context.Context, caller Caller, raw []byte) (Decision, error) {
	return e.screen(ctx, &screening{caller: caller, raw: raw, dryRun: true})
}

// screen starts again if policy.yaml is edited meanwhile, since what is gathered depends on the policy.
func (e *Engine) screen(ctx context.Context, s *screening) (d Decision, err error) {
	for decided := false; !decided; {
		s.facts = facts{}
		if d, decided, err = e.screenOnce(ctx, s); err != nil {
			return Decision{}, err
		}
	}
	if d.Status == StatusPending {
		e.hasPaid.Do(e.markHasPaid)
		e.wakeRun()
	}
	return d, nil
}

func (e *Engine) screenOnce(ctx context.Context, s *screening) (d Decision, decided bool, err error) {
	if s.dryRun {
		s.policy, _ = e.policy.current()
	} else if s.policy, err = e.policyInForce(ctx); err != nil {
		return d, false, err
	}

	s.parsed = proposal.Validate(s.raw, proposal.Context{
		TokenSymbol: e.config.Token.Symbol, TokenAddress: e.config.Token.Address,
		Payees: s.policy.Allowlist, DefaultTaskID: s.caller.TaskID,
	})
	s.parsed.Payment.ConfirmationCode = cmp.Or(s.heldCode, s.parsed.Payment.ConfirmationCode)
	if err := e.gather(ctx, s); err != nil {
		return d, false, err
	}
	_, _ = e.policy.current() // Gathering can be slow, and this notices an edit made meanwhile.
	err = e.ledger.Update(ctx, func(tx *ledger.Tx) (err error) {
		if decided = !e.policy.replaced(tx, s.policy); decided {
			d, err = e.newJudging(tx, s).decide()
		}
		return err
	})
	return d, decided, err
}

// decide runs inside the write that reserves and audits. If any of it fails, none of it happened.
func (j *judging) decide() (Decision, error) {
	if d, answered, err := j.answerFromEarlier(); answered || err != nil {
		return d, err
	}
	for _, layer := range layers {
		found := layer.judge(j)
		if found.layer == "" {
			found.layer = layer.name
		}
		j.verdicts = append(j.verdicts, found.verdict())
		if len(found.list) > 0 {
			return j.stop(found), nil
		}
	}
	return j.pass(), nil
}

// Wait drives a pending payment until it is paid or has failed, or timeout passes, and returns its
// decision. If it is still pending, the message says what stands in the way.
func (e *Engine) Wait(ctx context.Context, id string, timeout time.Duration) (Decision, error) {
	var p *ledger.Proposal
	obstacle, err := e.settler.Await(ctx, timeout, func(tx *ledger.Tx) bool {
		p = tx.Proposal(id)
		return p == nil || statusOf[p.State] != StatusPending
	})
	if err != nil {
		return Decision{}, err
	}
	if p == nil {
		return Decision{}, errNoProposal(id)
	}
	return withObstacle(decisionOf(p), obstacle), nil
}

// Decision returns the current decision on a proposal.
func (e *Engine) Decision(ctx context.Context, id string) (Decision, error) {
	p, err := e.proposal(ctx, id)
	if err != nil {
		return Decision{}, err
	}
	return decisionOf(p), nil
}

func withObstacle(d Decision, obstacle error) Decision {
	if obstacle != nil && d.Status == StatusPending {
		d.Message += "; held up because: " + forAgent(obstacle).Error()
	}
	return d
}
