package userop

import (
	"bytes"
	"context"
	"fmt"
	"math/big"
	"slices"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/accounts/abi"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/ethereum/go-ethereum/ethclient"

	"github.com/purserhq/purser/bindings"
	"github.com/purserhq/purser/internal/calldata"
	"github.com/purserhq/purser/internal/module"
)

// The EntryPoint versions, named as in config.yaml.
const (
	V07 = "0.7"
	V08 = "0.8"
	V09 = "0.9"
)

// The EntryPoints' addresses on every chain.
var (
	AddressV07 = common.HexToAddress("0x0000000071727De22E5E9d8BAf0edAc6f37da032")
	AddressV08 = common.HexToAddress("0x4337084D9E255Ff0702461CF8895CE9E3b5Ff108")
	AddressV09 = common.HexToAddress("0x433709009B8330FDa32311DF1C2AFA402eD8D009")
)

// EventTopic is the first topic of UserOperationEvent. The operation's hash, sender and paymaster follow it.
var EventTopic = crypto.Keccak256Hash([]byte("UserOperationEvent(bytes32,address,address,uint256,bool,uint256,uint256)"))

// EntryPoint is one deployment of the EntryPoint.
type EntryPoint struct {
	ChainID uint64
	Address common.Address
	// Version is V07, V08 or V09.
	Version string
}

// Hash is the EntryPoint's getUserOpHash. It covers everything but the signature, and from version 0.9 the paymaster's.
func (e EntryPoint) Hash(op Op) common.Hash {
	p := op.Pack()
	if e.Version == V09 {
		p.PaymasterAndData = withoutPaymasterSignature(p.PaymasterAndData)
	}
	fields := slices.Concat(addressWord(p.Sender), word(p.Nonce), crypto.Keccak256(p.InitCode), crypto.Keccak256(p.CallData),
		p.AccountGasLimits[:], word(p.PreVerificationGas), p.GasFees[:], crypto.Keccak256(p.PaymasterAndData))
	if e.Version == V07 {
		return crypto.Keccak256Hash(crypto.Keccak256(fields), addressWord(e.Address), word(number(e.ChainID)))
	}
	domain := crypto.Keccak256(hashText("EIP712Domain(string name,string version,uint256 chainId,address verifyingContract)"),
		hashText("ERC4337"), hashText("1"), word(number(e.ChainID)), addressWord(e.Address))
	message := crypto.Keccak256(hashText("PackedUserOperation(address sender,uint256 nonce,bytes initCode,bytes callData,"+
		"bytes32 accountGasLimits,uint256 preVerificationGas,bytes32 gasFees,bytes paymasterAndData)"), fields)
	return crypto.Keccak256Hash([]byte{0x19, 0x01}, domain, message)
}

// Nonce reads the next nonce of sender under key. A nil block means the newest.
func (e EntryPoint) Nonce(ctx context.Context, chain ethereum.ContractCaller, sender common.Address, key, block *big.Int) (*big.Int, error) {
	call := calldata.Call("getNonce(address,uint192)", sender, key)
	nonce, err := module.Call(ctx, chain, e.Address, call, block, func(answer []byte) (*big.Int, error) {
		return new(big.Int).SetBytes(answer), nil
	})
	if err != nil {
		return nil, fmt.Errorf("read the account's nonce from the EntryPoint: %w", err)
	}
	return nonce, nil
}

// Succeeded reports whether logs show that the operation with this hash was included, and that its execution did not revert.
func (e EntryPoint) Succeeded(logs []*types.Log, hash common.Hash) bool {
	for _, log := range logs {
		if log.Address == e.Address && len(log.Topics) == 4 && log.Topics[0] == EventTopic && log.Topics[1] == hash && len(log.Data) == 4*32 {
			return log.Data[63] == 1
		}
	}
	return false
}

// HandleOps is the call by which a bundler submits ops and has its gas repaid to beneficiary.
func HandleOps(beneficiary common.Address, ops ...Op) ([]byte, error) {
	packed := make([]bindings.PackedUserOperation, len(ops))
	for i, op := range ops {
		packed[i] = op.Pack()
	}
	one := module.Binding.GetABI().Methods["validateUserOp"].Inputs[0].Type
	inputs := abi.Arguments{{Type: abi.Type{T: abi.SliceTy, Elem: &one}}, {Type: abi.Type{T: abi.AddressTy, Size: common.AddressLength}}}
	args, err := inputs.Pack(packed, beneficiary)
	return slices.Concat(calldata.Selector("handleOps("+one.String()+"[],address)"), args), err
}

// Explain turns a node's report that the EntryPoint refused an operation into an error with the
// EntryPoint's reason. It wraps a module.Revert if validation reverted. Other errors are left alone.
func Explain(err error) error {
	data, reverted := ethclient.RevertErrorData(err)
	if !reverted {
		return err
	}
	var (
		index  *big.Int
		reason string
		inner  []byte
	)
	failed := func(name, types string, targets ...any) bool {
		rest, is := bytes.CutPrefix(data, calldata.Selector(name+"("+types+")"))
		return is && calldata.Decode(types, rest, targets...) == nil
	}
	switch {
	case failed("FailedOpWithRevert", "uint256,string,bytes", &index, &reason, &inner):
		return fmt.Errorf("%.80q: %w", reason, module.DecodeRevert(inner))
	case failed("FailedOp", "uint256,string", &index, &reason):
		return fmt.Errorf("the EntryPoint refused the operation: %.80q", reason)
	}
	return module.DecodeRevert(data)
}

func hashText(text string) []byte         { return crypto.Keccak256([]byte(text)) }
func word(n *big.Int) []byte              { return common.BigToHash(n).Bytes() }
func addressWord(a common.Address) []byte { return common.LeftPadBytes(a[:], 32) }
