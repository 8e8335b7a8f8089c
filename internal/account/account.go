package account

import (
	"context"
	"errors"
	"fmt"
	"regexp"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/rpc"

	"github.com/purserhq/purser/internal/calldata"
)

// Node is what an Account needs of a chain.
type Node interface {
	ethereum.ContractCaller
	ethereum.ChainStateReader
}

// Step is a call for the account to make, and what it is for.
type Step struct {
	To      common.Address
	Data    []byte
	Purpose string
}

// Signer is how an owner has an account make calls.
type Signer uint8

// The ways to sign.
const (
	// ByExecute is one call to ERC-7579's execute.
	ByExecute Signer = iota
	// BySafeBatch is a batch in the Safe Transaction Builder.
	BySafeBatch
	// OneByOne is a transaction for each call, which any wallet can do.
	OneByOne
)

// Account is a deployed smart account, or any wallet that pays by allowance.
type Account struct {
	Node    Node
	Address common.Address
	Kind    Kind
	Signer  Signer
	// Plain marks a Safe that does not speak ERC-7579 yet.
	Plain bool
	// HasKey marks an address that is no contract. Its key can send transactions, and by EIP-7702 give it a Delegate's code.
	HasKey   bool
	Delegate common.Address

	// id is what the account's accountId returns.
	id string
	// adapter answers for a Plain Safe, which it may remember from an earlier time.
	adapter common.Address
}

// TakesCallsOneByOne reports whether a key can send each call as a transaction from the account's own address.
func (a Account) TakesCallsOneByOne() bool {
	return a.Signer == OneByOne || a.Signer == ByExecute && a.HasKey
}

// call runs a call as the account, and keeps nothing. It reports false if the contract reverts.
func (a Account) call(ctx context.Context, to common.Address, data []byte) ([]byte, bool, error) {
	answer, err := a.Node.CallContract(ctx, ethereum.CallMsg{From: a.Address, To: &to, Data: data}, nil)
	if refusal, ok := errors.AsType[rpc.Error](err); ok && isRevert.MatchString(refusal.Error()) {
		return nil, false, nil
	}
	if err != nil {
		return nil, false, fmt.Errorf("read account %s: %w", a.Address, err)
	}
	return answer, true, nil
}

// isRevert knows how nodes word a refusal. Old contracts refuse with an invalid opcode.
var isRevert = regexp.MustCompile(`(?i)revert|invalid ?(fe)?opcode`)

// ask makes a view call as the account. It reports false if the contract reverts or has no such answer.
func (a Account) ask(ctx context.Context, to common.Address, data []byte, types string, targets ...any) (bool, error) {
	answer, answered, err := a.call(ctx, to, data)
	return answered && calldata.Decode(types, answer, targets...) == nil, err
}

// Accepts reports whether step would succeed by itself, now.
func (a Account) Accepts(ctx context.Context, step Step) (bool, error) {
	_, accepted, err := a.call(ctx, step.To, step.Data)
	return accepted, err
}
