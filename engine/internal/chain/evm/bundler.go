package evm

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math/big"
	"regexp"
	"strings"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/rpc"

	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/internal/clock"
	"github.com/purserhq/purser/internal/module"
	"github.com/purserhq/purser/internal/node"
	"github.com/purserhq/purser/internal/userop"
)

// Bundler implements chain.Bundler. It speaks ERC-7769 to a bundler and ERC-7677 to a paymaster service.
type Bundler struct {
	*Signer
	client *node.Client
	// paymaster is nil when the account pays for gas.
	paymaster        *node.Client
	paymasterContext json.RawMessage
	entryPoint       userop.EntryPoint
}

// DialBundler returns a Bundler whose operations signer signs. It does not use the network.
func DialBundler(cfg *config.Bundler, signer *Signer, c clock.Clock) (b *Bundler, err error) {
	b = &Bundler{
		Signer: signer, paymasterContext: cfg.PaymasterContextJSON,
		entryPoint: userop.EntryPoint{ChainID: signer.Setup.ChainID, Address: cfg.EntryPoint, Version: cfg.EntryPointVersion},
	}
	if b.paymasterContext == nil {
		texts := map[string]string{}
		maps.Copy(texts, cfg.PaymasterContext)
		if b.paymasterContext, err = json.Marshal(texts); err != nil {
			return nil, err
		}
	}
	if b.client, err = node.Dial([]string{cfg.URL}, node.Options{ChainID: signer.Setup.ChainID, Clock: c}); err != nil {
		return nil, fmt.Errorf("bundler: %w", err)
	}
	if cfg.PaymasterURL != "" {
		if b.paymaster, err = node.Dial([]string{cfg.PaymasterURL}, node.Options{Clock: c}); err != nil {
			return nil, fmt.Errorf("paymaster: %w", err)
		}
	}
	return b, nil
}

// Close releases the connections.
func (b *Bundler) Close() {
	b.client.Close()
	if b.paymaster != nil {
		b.paymaster.Close()
	}
}

// gasLimits is the part of an estimate or a sponsorship that sets limits. A missing field changes nothing.
type gasLimits struct {
	PreVerification       *hexutil.Uint64 `json:"preVerificationGas"`
	Verification          *hexutil.Uint64 `json:"verificationGasLimit"`
	Call                  *hexutil.Uint64 `json:"callGasLimit"`
	PaymasterVerification *hexutil.Uint64 `json:"paymasterVerificationGasLimit"`
	PaymasterPostOp       *hexutil.Uint64 `json:"paymasterPostOpGasLimit"`
}

func (g gasLimits) apply(op *userop.Op, choose func(present, given uint64) uint64) {
	for field, limit := range map[*uint64]*hexutil.Uint64{
		&op.PreVerificationGas: g.PreVerification, &op.VerificationGasLimit: g.Verification, &op.CallGasLimit: g.Call,
		&op.PaymasterVerificationGasLimit: g.PaymasterVerification, &op.PaymasterPostOpGasLimit: g.PaymasterPostOp,
	} {
		if limit != nil {
			*field = choose(*field, uint64(*limit))
		}
	}
}

// raise lifts op's limits to an estimate with a margin. A paymaster may insist on the postOp limit that it named.
func (g gasLimits) raise(op *userop.Op) {
	// validationSlack is by how much ERC-7562 wants a verification limit to exceed the gas used.
	const validationSlack = 4000
	if op.PaymasterPostOpGasLimit != 0 {
		g.PaymasterPostOp = nil
	}
	g.apply(op, func(present, estimated uint64) uint64 {
		return max(present, estimated+max(estimated/5, validationSlack))
	})
}

// prepare fills in op's gas limits and paymaster. op's signature holds a placeholder for the key's.
func (b *Bundler) prepare(ctx context.Context, op *userop.Op, allowedPaymaster common.Address) error {
	final, err := b.sponsor(ctx, "pm_getPaymasterStubData", op, allowedPaymaster)
	if err != nil {
		return err
	}
	var estimate gasLimits
	if err := b.client.Client.Client().CallContext(ctx, &estimate, "eth_estimateUserOperationGas", op, b.entryPoint.Address); err != nil {
		return refusedBy("bundler", err)
	}
	estimate.raise(op)
	if b.paymaster == nil {
		// Bundlers estimate at a token gas price, which the account's deposit may cover where the real one needs a top-up.
		const topUpGas = 35_000
		op.VerificationGasLimit += topUpGas
	}
	if !final {
		_, err = b.sponsor(ctx, "pm_getPaymasterData", op, allowedPaymaster)
	}
	return err
}

func (b *Bundler) sponsor(ctx context.Context, method string, op *userop.Op, allowed common.Address) (final bool, err error) {
	if b.paymaster == nil {
		return true, nil
	}
	var answer struct {
		gasLimits
		Paymaster          common.Address `json:"paymaster"`
		PaymasterData      hexutil.Bytes  `json:"paymasterData"`
		PaymasterSignature hexutil.Bytes  `json:"paymasterSignature"`
		IsFinal            bool           `json:"isFinal"`
	}
	err = b.paymaster.Client.Client().CallContext(ctx, &answer, method, op, b.entryPoint.Address, hexutil.Uint64(b.entryPoint.ChainID), b.paymasterContext)
	if err != nil {
		return false, refusedBy("paymaster service", err)
	}
	if answer.Paymaster != allowed || allowed == (common.Address{}) {
		return false, *money.Refuse(money.RuleBundler, "the paymaster service offers %s, which is not the mandate's paymaster", answer.Paymaster)
	}
	op.Paymaster, op.PaymasterData, op.PaymasterSignature = answer.Paymaster, answer.PaymasterData, answer.PaymasterSignature
	// The paymaster may have signed its limits, so they are taken as they are.
	answer.apply(op, func(_, given uint64) uint64 { return given })
	return answer.IsFinal, nil
}

// fees raises the node's fees to the bundler's, where it names its own. ERC-7769 has no method for that.
func (b *Bundler) fees(ctx context.Context, tip, feeCap *big.Int) (*big.Int, *big.Int) {
	var prices struct {
		Standard struct {
			FeeCap *hexutil.Big `json:"maxFeePerGas"`
			Tip    *hexutil.Big `json:"maxPriorityFeePerGas"`
		} `json:"standard"`
	}
	err := b.client.Client.Client().CallContext(ctx, &prices, "pimlico_getUserOperationGasPrice")
	if err != nil || prices.Standard.Tip == nil || prices.Standard.FeeCap == nil {
		return tip, feeCap
	}
	return money.Greater(tip, prices.Standard.Tip.ToInt()), money.Greater(feeCap, prices.Standard.FeeCap.ToInt())
}

// included reports whether the bundler knows the operation to be mined. It would refuse it a second time.
func (b *Bundler) included(ctx context.Context, hash common.Hash) bool {
	var receipt *struct{}
	return b.client.Client.Client().CallContext(ctx, &receipt, "eth_getUserOperationReceipt", hash) == nil && receipt != nil
}

// refusedBy makes a Refusal of a service's verdict on an operation. Its own trouble is none,
// and nor is a wrong nonce (AA25), which says that its node and ours are at different blocks. Nor is a used
// sequence number: a bundler that has not seen the last operation mined tries that one again ahead of this.
func refusedBy(service string, err error) error {
	const internalError = -32603
	answered, ok := errors.AsType[rpc.Error](err)
	if !ok || errors.Is(err, node.ErrUnavailable) {
		return fmt.Errorf("reach the %s: %w", service, err)
	}
	var revert []byte
	if match := validationRevert.FindStringSubmatch(answered.Error()); match != nil {
		revert = common.FromHex(match[1])
	}
	if answered.ErrorCode() == internalError || strings.Contains(answered.Error(), "AA25") || module.DecodeRevert(revert).Name == "SequenceUsed" {
		return fmt.Errorf("the %s cannot take the operation now: %+.300q", service, answered.Error())
	}
	if refusal := RevertRefusal(revert); refusal.Rule != money.RuleReverted {
		return refusal
	}
	return *money.Refuse(money.RuleBundler, "the %s refuses the operation: %+.300q", service, answered.Error())
}

// validationRevert finds the module's error in a bundler's message.
var validationRevert = regexp.MustCompile(`AA23 reverted\W*(0x(?:[0-9a-fA-F]{2})+)`)
