package settle

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"math/big"
	"slices"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/internal/module"
	"github.com/purserhq/purser/internal/node"
	"github.com/purserhq/purser/internal/userop"
)

// operationBackdating starts a validity window early, as a bundler checks it against the newest block.
const operationBackdating = time.Minute

// placeholderSignature is well-formed and nobody's, so that an estimate takes the same path as the real thing.
var placeholderSignature = slices.Concat(
	common.FromHex("0x79be667ef9dcbbac55a06295ce870b07029bfcdb2dce28d959f2815b16f81798"), slices.Repeat([]byte{0x7a}, 32), []byte{27})

// sendOperation pays through the bundler. One operation is in flight at a time: each
// takes its nonce from the chain, so one that is dropped leaves no gap behind it.
func (r *round) sendOperation(ctx context.Context, q *queue, ready []*ledger.Proposal) error {
	nonce, err := r.bundler.entryPoint.Nonce(ctx, r.Node, r.scope.Account, r.kind.NonceKey(r.scope.Module), nil)
	if err != nil {
		return fmt.Errorf("read the account's nonce: %w", err)
	}
	inFlight := r.operationInFlight(nonce)
	p, err := ledger.Read(ctx, r.Ledger, inFlight)
	if err == nil && p == nil && len(ready) > 0 {
		err = r.signOperation(ctx, q.keys[ready[0].Key], ready[0], nonce, inFlight)
		if err = r.cancelIfRefused(ctx, err, ready[0]); err == nil {
			p, err = ledger.Read(ctx, r.Ledger, inFlight)
		}
	}
	if err != nil || p == nil {
		return err
	}
	return r.submitOperation(ctx, p)
}

// operationInFlight finds the oldest operation, from a nonce on, that the bundler may still include.
func (r *round) operationInFlight(nonce *big.Int) func(*ledger.Tx) *ledger.Proposal {
	return func(tx *ledger.Tx) *ledger.Proposal {
		for _, p := range tx.ProposalsIn(ledger.Signed, math.MaxInt32) {
			if op := p.Operation; op != nil && !op.Refused && op.Nonce.Cmp(nonce) >= 0 && p.Deadline >= r.view.Now.Unix() {
				return p
			}
		}
		return nil
	}
}

func (r *round) signOperation(ctx context.Context, key *ledger.Key, p *ledger.Proposal, nonce *big.Int, inFlight func(*ledger.Tx) *ledger.Proposal) error {
	tip, feeCap, err := r.marketFees(ctx)
	if err != nil {
		return err
	}
	if tip, feeCap = r.bundler.fees(ctx, tip, feeCap); feeCap.Cmp(r.Config.Chain.MaxFeePerGasWei) > 0 {
		return fmt.Errorf("the bundler asks %s wei a gas, which is above config.yaml's fee cap", feeCap)
	}
	terms := r.view.Mandate.Terms
	until := earlier(r.deadline(), key.ExpiresAt)
	from := max(timeOf(r.view.Head).Add(-operationBackdating).Unix(), until.Add(-module.MaxOperationWindow).Unix(), key.Grant.ValidAfter)
	envelope := module.Operation{
		Key: key.Address, Sequence: bigOf(trialSequence), Payment: paymentOf(p), Grant: grantOf(key), Signature: placeholderSignature,
		ValidAfter: big.NewInt(from), ValidUntil: big.NewInt(until.Unix()),
	}
	op := userop.Op{
		Sender: r.scope.Account, Nonce: nonce, CallData: userop.Execute(module.PaymentCalls(terms, p.Payee, p.AmountMinor)),
		MaxFeePerGas: feeCap, MaxPriorityFeePerGas: tip, Signature: envelope.Encode(),
	}
	if err := r.bundler.prepare(ctx, &op, terms.Paymaster); err != nil {
		return err
	}
	if op.Paymaster == (common.Address{}) && op.MaxCostWei().Cmp(terms.GasBudget) > 0 {
		return Refusal{RuleGasBudget, fmt.Sprintf(
			"the operation may cost %s wei, and the mandate's gas budget has %s left: see `purser mandate renew`", op.MaxCostWei(), terms.GasBudget)}
	}
	signer, err := r.sessionKey(key)
	if err != nil {
		return err
	}

	hash := r.bundler.entryPoint.Hash(op)
	return r.update(ctx, func(tx *ledger.Tx) error {
		if tx.TopAnchor() != r.anchor || inFlight(tx) != nil {
			return errRaced
		}
		key, stored, err := r.claim(tx, key.Address, []*ledger.Proposal{p})
		if err != nil {
			return err
		}
		envelope.Sequence = bigOf(key.Sequence)
		message := r.scope.Operation(hash, p.PaymentID(), envelope.Sequence, envelope.ValidAfter, envelope.ValidUntil)
		if envelope.Signature, err = signer.SignTypedData(ctx, message); err != nil {
			return err
		}
		op.Signature = envelope.Encode()
		encoded, err := json.Marshal(op)
		if err != nil {
			return err
		}
		stored[0].Operation = &ledger.Operation{Hash: hash, Nonce: nonce, JSON: encoded}
		r.markSigned(tx, stored[0], envelope.ValidUntil.Int64(), r.view)
		return nil
	})
}

func (r *round) submitOperation(ctx context.Context, p *ledger.Proposal) error {
	if !r.due(p.Operation.Hash) {
		return nil
	}
	err := r.bundler.client.Client.Client().CallContext(ctx, nil, "eth_sendUserOperation", p.Operation.JSON, r.bundler.entryPoint.Address)
	if err == nil || alreadyHas(err) || !errors.Is(err, node.ErrUnavailable) && r.bundler.included(ctx, p.Operation.Hash) {
		r.sentAt[p.Operation.Hash] = r.Clock.Now()
		return nil
	}
	var refusal Refusal
	if err = refusedBy("bundler", err); !errors.As(err, &refusal) {
		return err
	}
	refusal = r.diagnose(ctx, refusal, p)
	// The bundler has seen the signature, and anyone may submit it. So its refusal frees nothing.
	return r.update(ctx, func(tx *ledger.Tx) error {
		if stored := tx.Proposal(p.ID); stored.State == ledger.Signed {
			stored.Operation.Refused = true
			r.strand(tx, stored, refusal)
		}
		return nil
	})
}

// alreadyHas reports whether a bundler's error says that the operation, or its nonce, is in its pool or mined.
func alreadyHas(err error) bool {
	text := strings.ToLower(err.Error())
	return strings.Contains(text, "already") || strings.Contains(text, "aa25") || strings.Contains(text, "replacement")
}
