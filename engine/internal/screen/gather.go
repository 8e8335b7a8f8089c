package screen

import (
	"context"
	"crypto/sha256"
	"encoding/hex"

	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/engine/internal/chain"
	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/passport"
	"github.com/purserhq/purser/engine/price"
	"github.com/purserhq/purser/engine/proposal"
)

// screening is one proposal, with all that is known about it from outside the ledger.
type screening struct {
	Request
	// answer is set if this screening approves a hold, which is heldFor. heldCode is the hold's confirmation code, which Raw lacks.
	answer   *Answer
	heldFor  *money.Payment
	heldCode string
	// freeing is set if the answer comes from heldFor's Freeing, and not from a person just now.
	freeing bool
	// noEffect is set if the answer turns out to change nothing.
	noEffect bool

	policy *Version
	parsed proposal.Result
	facts
}

// facts are read before the write begins, so that no lock waits for the network.
// A layer that lacks a fact that it needs refuses.
type facts struct {
	// Purse is the proposal's if chosen is set. Otherwise it is the first, and the validator or the task's layer refuses.
	*Purse
	chosen bool

	passport    *passport.Passport
	passportErr error
	sealedCode  []byte

	quote    *price.Quote
	quoteErr error
	value    decimal.Decimal

	view     *money.View
	baseline baseline
	chainErr error

	simulation     *chain.Simulation
	simulationErr  error
	voucherRefusal *money.Refusal
	clearance      Clearance
	clearanceErr   error
	// key was the task's key in this purse when gathering began. keyOnchain is the module's record of it, if it has a grant there.
	key        *money.Key
	keyOnchain *money.KeyOnchain
	// sameToken is set unless key's cap is counted in another token.
	sameToken bool
	// spare is a fresh key, made if key is nil.
	spare money.Key
}

// gather reads what the layers will need. It stops early for a proposal that is bound to be refused.
func (s *Screener) gather(ctx context.Context, c *screening) error {
	payment := c.parsed.Payment
	if c.Purse = s.Purses[0]; !c.mayUse(payment.TaskID) {
		return nil
	}
	var task *money.Task
	var repeated bool
	err := s.Ledger.View(ctx, func(tx *ledger.Tx) error {
		task = tx.Tasks.Get(payment.TaskID)
		earlier := tx.Payments.ByIdempotencyKey(c.boundKey())
		if s.choosePurse(tx, c, task, earlier); task == nil || !c.chosen {
			return nil
		}
		if c.key = tx.KeyIn(task, c.Setup.Name); c.key != nil {
			was := tx.Purses.Get(c.key.Purse)
			c.sameToken = was.ID == c.Setup.Purse || was.ChainID == c.Setup.ChainID && was.Token == c.Setup.Token.Address
		}
		// A repeat needs no facts. The exception is a hold that has run out, since ending it needs the chain to confirm the time.
		repeated = c.answer == nil && c.Purchase == nil && earlier != nil && !overdue(tx, earlier)
		return nil
	})
	if err != nil || len(c.problems()) > 0 || task == nil || task.Closed() || repeated {
		return err
	}
	if !c.DryRun {
		// A payment that cannot be signed must not be reserved.
		if err := c.Signer.Unlock(); err != nil {
			return err
		}
		if c.sealedCode, err = s.sealCode(payment.ConfirmationCode); err != nil {
			return err
		}
		if c.key == nil {
			if c.spare.Address, c.spare.Sealed, err = c.Signer.NewKey(); err != nil {
				return err
			}
		}
	}

	c.readOutside(ctx, task)
	s.askService(ctx, c)
	if !c.DryRun && c.keyReplaceable() {
		return s.Tasks.ReplaceVoidKey(ctx, c.view, c.key)
	}
	return nil
}

// readOutside reads the passport, the price and the chain. It keeps each error, so that the layer that needs the fact can refuse with it.
func (c *screening) readOutside(ctx context.Context, task *money.Task) {
	payment := c.parsed.Payment
	if path := c.policy.Agents[task.Agent].Passport; path != "" {
		c.passport, c.passportErr = passport.Load(path)
	}
	var q chain.Query
	hasGrantHere := c.key != nil && c.key.Granted() && c.key.Purse == c.Setup.Purse
	if hasGrantHere {
		q.AddKey(c.key.Address)
	}
	if c.quote, c.quoteErr = c.Quote(ctx, c.policy.Policy); c.quoteErr == nil {
		c.value = c.quote.Value(payment.AmountMinor, c.Setup.Token.Decimals)
	}
	reading, simulates := c.read(ctx, q), c.quoteErr == nil && c.worthSimulating(task)
	if simulates {
		reading.anticipate(payment.To, payment.AmountMinor)
	}
	c.view, c.chainErr = reading.view()
	if c.baseline = reading.baseline; !simulates || c.chainErr != nil || c.view.MandateRefusal() != nil {
		return
	}

	if simulation, err := reading.simulate(c.view, payment.To, payment.AmountMinor); err == nil {
		c.simulation = &simulation
	} else {
		c.simulationErr = err
	}
	if c.Purchase != nil {
		c.voucherRefusal, c.chainErr = c.Vouchers.Refusal(ctx, c.view, c.Purchase.Offer, payment.AmountMinor)
	}
	if hasGrantHere && c.chainErr == nil {
		onchain, err := reading.key(c.view, c.key.Address)
		if c.chainErr = err; err == nil {
			c.keyOnchain = &onchain
		}
	}
}

// keyReplaceable reports whether the key ended only because the mandate was replaced, in this module or by another.
// After a thaw under a new issuer, with a new token, or if someone revoked it, it takes an operator to rotate.
func (c *screening) keyReplaceable() bool {
	if c.simulation == nil || c.chainErr != nil || c.key == nil || c.key.Stopped != "" || !c.view.Void(c.key) || !c.sameToken {
		return false
	}
	revoked := c.keyOnchain != nil && c.keyOnchain.Status == money.KeyRevoked
	return !revoked && (!c.key.Granted() || c.view.OwnsIssuer(c.key.Grant.Issuer))
}

func (c *screening) problems() []proposal.Problem {
	if c.Purchase != nil && len(c.Purchase.Declined) > 0 {
		return c.Purchase.Declined
	}
	return c.parsed.Problems
}

func (c *screening) mayUse(taskID string) bool { return c.OnlyTask == "" || c.OnlyTask == taskID }

// boundKey is the stored form of the idempotency key, which is unique within its task.
func (c *screening) boundKey() string {
	payment := c.parsed.Payment
	if payment.IdempotencyKey == "" {
		return ""
	}
	sum := sha256.Sum256([]byte(payment.TaskID + "\x00" + payment.IdempotencyKey))
	return hex.EncodeToString(sum[:])
}

func (c *screening) mandate() *money.Mandate {
	if c.view == nil {
		return nil
	}
	return &c.view.Mandate
}
