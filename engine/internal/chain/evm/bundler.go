package evm

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"sync/atomic"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"

	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/internal/clock"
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
	// madeBy holds a bundlerMake.
	madeBy atomic.Int32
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
	if err := b.call(ctx, &estimate, "eth_estimateUserOperationGas", op, b.entryPoint.Address); err != nil {
		return refusedBy("bundler", err)
	}
	surcharge, err := b.Node.SlotSurcharge(ctx)
	if err != nil {
		return err
	}
	// The payee's balance may fall to zero before the operation is mined, and then takes a new storage slot.
	const newSlotGas = 20_000
	estimate.raise(op)
	op.CallGasLimit += newSlotGas + surcharge
	if b.paymaster == nil {
		// Bundlers estimate at a token gas price, which the account's deposit may cover where the real one needs a top-up.
		const topUpGas = 35_000
		op.VerificationGasLimit += topUpGas + surcharge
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

func (b *Bundler) call(ctx context.Context, answer any, method string, params ...any) error {
	return b.client.Client.Client().CallContext(ctx, answer, method, params...)
}
