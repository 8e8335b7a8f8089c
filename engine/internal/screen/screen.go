// Package screen decides what becomes of a proposal. It gathers facts while no lock is held, and then
// judges, reserves and audits in one write, so that nothing can come between them. It signs nothing.
package screen

import (
	"cmp"
	"context"
	"time"

	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/tasks"
	"github.com/purserhq/purser/engine/proposal"
)

// The layers.
const (
	LayerValidator  = "validator"
	LayerTask       = "task"
	LayerPassport   = "passport"
	LayerPrice      = "price"
	LayerPolicy     = "policy"
	LayerSimulation = "simulation"
	LayerKey        = "key"
	LayerApproval   = tasks.LayerApproval
)

// layers judge a proposal in this order, and the first that objects decides.
// Approval is last, so that nobody is asked about a payment that could not be made.
var layers = []struct {
	name  string
	judge func(*judging) objections
}{
	{LayerValidator, (*judging).byValidator},
	{LayerTask, (*judging).byTask},
	{LayerPassport, (*judging).byPassport},
	{LayerPrice, (*judging).byPrice},
	{LayerPolicy, (*judging).byPolicyAndService},
	{LayerSimulation, (*judging).bySimulation},
	{LayerKey, (*judging).byKey},
	{money.LayerChain, (*judging).byMandate},
	{LayerApproval, (*judging).byApproval},
}

// Screener screens proposals. It is safe for concurrent use.
type Screener struct {
	Ledger *ledger.Ledger
	// Purses is in the config's order.
	Purses []*Purse
	// PurseNames has every purse in the config, including those that cannot pay yet.
	PurseNames []string
	Policies   *Policies
	Tasks      *tasks.Tasks
	// AskService asks the operator's screening service. It may be nil if there is none.
	AskService func(context.Context, Inquiry) (Clearance, error)
	// Secret derives a secret from the keystore.
	Secret func(purpose string) ([32]byte, error)
	// NewID returns an unguessable id of 16 bytes, in hex.
	NewID func(now time.Time) string
}

// Request is a proposal, and how it is to be taken.
type Request struct {
	// By names the caller. OnlyTask, if set, is the only task that it may use, and the default for its proposals.
	By, OnlyTask string
	Raw          []byte
	// DryRun reserves and holds nothing, and leaves the idempotency key unused.
	DryRun bool
	// Purchase is set if a voucher is to pay.
	Purchase *Purchase
}

// Purchase is what a voucher is to buy.
type Purchase struct {
	Resource, RequestDigest string
	Offer                   money.Offer
	// Declined, if not empty, denies the purchase for these reasons.
	Declined []proposal.Problem
	// ListedOnly is only audited.
	ListedOnly bool
}

// Result is a payment as screening left it.
type Result struct {
	*money.Payment
	// View is the chain as screening saw it, or nil if it was not read.
	View *money.View
	// Keyed is set if the proposal had an idempotency key.
	Keyed bool
	// NoEffect is set for an answer that came too late, or from a person who had already approved.
	NoEffect bool
}

// Screen decides on a proposal. One that is refused is a Result, not an error.
func (s *Screener) Screen(ctx context.Context, r Request) (Result, error) {
	return s.screen(ctx, &screening{Request: r})
}

// screen gathers facts and then decides. It starts again if the policy is edited or the task's keys are rotated in between, since the facts depend on both.
func (s *Screener) screen(ctx context.Context, c *screening) (_ Result, err error) {
	var p *money.Payment
	for p == nil {
		if c.facts = (facts{}); c.DryRun {
			c.policy, _ = s.Policies.Current()
		} else if c.policy, err = s.Policies.InForce(ctx); err != nil {
			return Result{}, err
		}
		s.validate(c)
		if err := s.gather(ctx, c); err != nil {
			return Result{}, err
		}
		_, _ = s.Policies.Current() // Gathering can be slow, and this notices an edit made meanwhile.
		err := s.Ledger.Update(ctx, func(tx *ledger.Tx) (err error) {
			if p = nil; !s.Policies.replaced(tx, c.policy) {
				p, err = s.newJudging(tx, c).decide()
			}
			return err
		})
		if err != nil {
			return Result{}, err
		}
	}
	return Result{Payment: p, View: c.view, Keyed: c.boundKey() != "", NoEffect: c.noEffect}, nil
}

func (s *Screener) validate(c *screening) {
	c.parsed = proposal.Validate(c.Raw, proposal.Context{Purses: s.tokens(), Payees: c.policy.Allowlist, DefaultTaskID: c.OnlyTask})
	c.parsed.Payment.ConfirmationCode = cmp.Or(c.heldCode, c.parsed.Payment.ConfirmationCode)
}
