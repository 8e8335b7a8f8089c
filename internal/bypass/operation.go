package bypass

import (
	"context"
	"errors"
	"fmt"
	"math/big"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/params"

	"github.com/purserhq/purser/bindings"
	"github.com/purserhq/purser/internal/account"
	"github.com/purserhq/purser/internal/module"
	"github.com/purserhq/purser/internal/userop"
	"github.com/purserhq/purser/internal/wallet"
)

// Validate asks validateUserOp, as the account would, about an operation that declares payment and makes
// calls. It needs no EntryPoint and no gas budget, and changes nothing.
func (c Client) Validate(ctx context.Context, s Session, payment bindings.Payment, calls ...module.Execution) error {
	entryPoint := userop.EntryPoint{ChainID: c.Scope.ChainID, Address: userop.AddressV07, Version: userop.V07}
	op, err := c.SignOperation(ctx, entryPoint, s, payment, userop.Op{Sender: c.Scope.Account, CallData: userop.Execute(calls)})
	if err != nil {
		return err
	}
	call := ethereum.CallMsg{From: c.Scope.Account, To: &c.Scope.Module, Data: module.Binding.PackValidateUserOp(op.Pack(), entryPoint.Hash(op))}
	answer, err := c.Node.CallContract(ctx, call, nil)
	if err != nil {
		return wallet.Explain(err)
	}
	verdict, err := module.Binding.UnpackValidateUserOp(answer)
	if err == nil && verdict.Bit(0) == 1 {
		return errors.New("the module does not accept the key's signature")
	}
	return err
}

// SignOperation returns op with the key's signature for payment.
func (c Client) SignOperation(ctx context.Context, entryPoint userop.EntryPoint, s Session, payment bindings.Payment, op userop.Op) (userop.Op, error) {
	t, err := c.next(ctx, s)
	if err != nil {
		return op, err
	}
	// EntryPoint 0.8 wants a block later than validAfter, and a dev chain's next one may share this second.
	from := big.NewInt(t.now.Int64() - 1)
	// The window must lie within the key's own, if there is any of that left.
	if start, end := s.Grant.ValidAfter, s.Grant.ValidUntil; end != nil && end.Cmp(t.now) > 0 {
		from.SetInt64(max(from.Int64(), start.Int64()))
		t.deadline = big.NewInt(min(t.deadline.Int64(), end.Int64()))
	}
	o := module.Operation{Key: s.Key.Address(), Sequence: t.sequence, ValidAfter: from, ValidUntil: t.deadline, Payment: payment, Grant: t.grant}
	o.Signature, err = s.Key.SignTypedData(ctx, t.dialect.operation(entryPoint.Hash(op), o))
	op.Signature = t.dialect.encodeOperation(o, s.Open)
	return op, err
}

// PayByOperation makes a payment through the EntryPoint, with the relayer as the bundler.
// The mandate's paymaster pays if there is one, and otherwise the account, from its gas budget.
func (c Client) PayByOperation(ctx context.Context, entryPoint userop.EntryPoint, kind account.Kind, s Session, payment bindings.Payment) (*types.Receipt, error) {
	mandate, err := c.Reader().Mandate(ctx, nil)
	if err != nil {
		return nil, err
	}
	nonce, err := entryPoint.Nonce(ctx, c.Node, c.Scope.Account, kind.NonceKey(c.Scope.Module), nil)
	if err != nil {
		return nil, err
	}
	op, err := c.SignOperation(ctx, entryPoint, s, payment, userop.Op{
		Sender: c.Scope.Account, Nonce: nonce, CallData: userop.Execute(module.PaymentCalls(mandate.Terms, payment.Payee, payment.Amount)),
		CallGasLimit: 300_000, VerificationGasLimit: 400_000, PreVerificationGas: 60_000,
		MaxFeePerGas: big.NewInt(2 * params.GWei), MaxPriorityFeePerGas: big.NewInt(params.GWei),
		Paymaster: mandate.Terms.Paymaster, PaymasterVerificationGasLimit: 100_000,
	})
	if err != nil {
		return nil, err
	}
	call, err := userop.HandleOps(c.Relayer.Address(), op)
	if err != nil {
		return nil, err
	}
	// Estimating would find a limit at which the operation's own call runs out of gas.
	const bundleGas = 2_000_000
	if _, err := c.Node.CallContract(ctx, ethereum.CallMsg{From: c.Relayer.Address(), To: &entryPoint.Address, Data: call, Gas: bundleGas}, nil); err != nil {
		return nil, userop.Explain(err)
	}
	receipt, err := c.wallet().Send(ctx, wallet.Tx{To: &entryPoint.Address, Data: call, Gas: bundleGas})
	if err != nil {
		return receipt, err
	}
	if !entryPoint.Succeeded(receipt.Logs, entryPoint.Hash(op)) {
		return receipt, fmt.Errorf("the operation in %s was validated, and failed in execution", receipt.TxHash)
	}
	return receipt, nil
}
