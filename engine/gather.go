package engine

import (
	"context"
	"fmt"

	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/bindings"
	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/settle"
	"github.com/purserhq/purser/engine/passport"
	"github.com/purserhq/purser/engine/policy"
	"github.com/purserhq/purser/engine/price"
	"github.com/purserhq/purser/engine/proposal"
	"github.com/purserhq/purser/internal/module"
)

// screening is one proposal, with all that is known about it from outside the ledger.
type screening struct {
	caller Caller
	raw    []byte
	dryRun bool
	// purchase is set if a voucher is to pay, and answer if a person is approving a hold.
	purchase *Purchase
	answer   *Answer
	// heldCode is the confirmation code of that hold, which raw lacks.
	heldCode string

	policy *loadedPolicy
	parsed proposal.Result
	facts
}

// facts are read before the write begins, so that no lock waits for the network.
// A layer that lacks a fact that it needs refuses.
type facts struct {
	passport    *passport.Passport
	passportErr error
	sealedCode  []byte

	quote    *price.Quote
	quoteErr error
	value    decimal.Decimal

	chain    *chainState
	chainErr error

	simulation     *settle.Simulation
	simulationErr  error
	voucherRefusal *settle.Refusal
	// keyOnchain is the module's word on the key that was the task's then, if that has a grant.
	keyOnchain *bindings.KeyView
	key        *ledger.Key
}

// gather reads what the layers will need. It stops early for a proposal that is bound to be refused.
func (e *Engine) gather(ctx context.Context, s *screening) error {
	payment := s.parsed.Payment
	if len(s.problems()) > 0 || !s.mayUse(payment.TaskID) {
		return nil
	}
	var task *ledger.Task
	var repeated bool
	err := e.ledger.View(ctx, func(tx *ledger.Tx) error {
		if task = tx.Task(payment.TaskID); task != nil {
			s.key = tx.Key(task.Key)
			earlier := tx.ProposalByKey(s.boundKey())
			repeated = earlier != nil && s.answer == nil && s.purchase == nil
		}
		return nil
	})
	if err != nil || task == nil || task.Closed() || repeated {
		return err
	}
	if !s.dryRun {
		// A payment that cannot be signed must not be reserved.
		if err := e.Unlock(); err != nil {
			return err
		}
		if s.sealedCode, err = e.sealCode(payment.ConfirmationCode); err != nil {
			return err
		}
	}

	e.readOutside(ctx, s, task)
	if !s.dryRun && s.keyReplaceable() {
		return e.replaceVoidKey(ctx, s.chain.View, s.key)
	}
	return nil
}

// readOutside fills in the facts. What cannot be had is itself a fact, for its layer to refuse by.
func (e *Engine) readOutside(ctx context.Context, s *screening, task *ledger.Task) {
	payment := s.parsed.Payment
	if path := s.policy.Agents[task.Agent].Passport; path != "" {
		s.passport, s.passportErr = passport.Load(path)
	}
	reading := e.readChain(ctx)
	s.chain, s.chainErr = reading.state()
	if s.quote, s.quoteErr = e.quote(ctx, s.policy.Policy); s.quoteErr != nil {
		return
	}
	s.value = s.quote.Value(payment.AmountMinor, e.config.Token.Decimals)
	if s.chainErr != nil || e.settler.MandateRefusal(s.chain.View) != nil || !s.worthSimulating(task) {
		return
	}

	if simulation, err := reading.simulate(s.chain.View, payment.To, payment.AmountMinor); err == nil {
		s.simulation = &simulation
	} else {
		s.simulationErr = err
	}
	if s.purchase != nil {
		s.voucherRefusal, s.chainErr = e.settler.VoucherRefusal(ctx, s.chain.View)
	}
	if s.key.Grant == nil || s.chainErr != nil {
		return
	}
	onchain, err := reading.key(s.key.Address)
	if s.chainErr = err; err == nil {
		s.keyOnchain = &onchain
	}
}

// errOtherCurrency is the one lack of a price that is no outage.
var errOtherCurrency = fmt.Errorf("%w in this currency", price.ErrNoPrice)

func (e *Engine) quote(ctx context.Context, p *policy.Policy) (*price.Quote, error) {
	if quoted := e.config.Prices.Currency; quoted != p.Currency {
		return nil, errorf(errOtherCurrency, "the policy's limits are in %s, but config.yaml's prices are in %s", p.Currency, quoted)
	}
	quote, err := e.prices.Quote(ctx)
	if err != nil {
		return nil, err
	}
	return &quote, nil
}

// worthSimulating spares the node what the policy refuses whatever has been spent and whenever it is asked.
func (s *screening) worthSimulating(task *ledger.Task) bool {
	limits := s.policy.Limits(task.Agent)
	return s.value.LessThanOrEqual(limits.MaxPerTx) && listed(limits.Allowlist, s.parsed.Payment.To)
}

// keyReplaceable reports whether the key ended only because the owner replaced the mandate.
// Under a new issuer, or if someone revoked it, it takes an operator to rotate.
func (s *screening) keyReplaceable() bool {
	return s.keyOnchain != nil && s.keyOnchain.Status != module.KeyRevoked && s.key.Stopped == "" &&
		settle.Void(s.chain.View, s.key) && s.key.Grant.Issuer == s.chain.Mandate.Terms.Issuer
}

func (s *screening) problems() []proposal.Problem {
	if s.purchase != nil && len(s.purchase.Declined) > 0 {
		return s.purchase.Declined
	}
	return s.parsed.Problems
}

func (s *screening) mayUse(taskID string) bool {
	return s.caller.TaskID == "" || s.caller.TaskID == taskID
}

func (s *screening) boundKey() string {
	return ledger.BoundKey(s.parsed.Payment.TaskID, s.parsed.Payment.IdempotencyKey)
}

func (s *screening) view() *settle.View {
	if s.chain == nil {
		return nil
	}
	return s.chain.View
}
