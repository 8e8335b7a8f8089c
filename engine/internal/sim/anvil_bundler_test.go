package sim

import (
	"bytes"
	"context"
	"fmt"
	"math/big"
	"net/http/httptest"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/ethclient"
	"github.com/ethereum/go-ethereum/rpc"

	"github.com/purserhq/purser/internal/calldata"
	"github.com/purserhq/purser/internal/harness/testkit"
	"github.com/purserhq/purser/internal/module"
	"github.com/purserhq/purser/internal/userop"
)

// loopbackBundler answers a bundler's methods from the real contracts. It only validates: the network keeps the pool.
type loopbackBundler struct{ anvil *anvil }

func startBundler(a *anvil) (url string) {
	methods := rpc.NewServer()
	testkit.Check(a.t, methods.RegisterName("eth", loopbackBundler{a}))
	server := httptest.NewServer(methods)
	a.t.Cleanup(server.Close)
	return server.URL
}

// rejection is ERC-7769's error for an operation that fails validation.
type rejection string

func (r rejection) Error() string { return string(r) }
func (rejection) ErrorCode() int  { return -32500 }

func (loopbackBundler) ChainId() hexutil.Uint64 { return chainID } //nolint:revive // The method's name on the wire.

func (b loopbackBundler) EstimateUserOperationGas(ctx context.Context, op userop.Op, entryPoint common.Address) (map[string]hexutil.Uint64, error) {
	validator := common.BigToAddress(new(big.Int).Rsh(op.Nonce, 96))
	if data, reverted := b.try(ctx, op.Sender, validator, module.Binding.PackValidateUserOp(op.Pack(), common.Hash{})); reverted {
		return nil, rejection(fmt.Sprintf("AA23 reverted %#x", data))
	}
	if _, reverted := b.try(ctx, entryPoint, op.Sender, op.CallData); reverted {
		return nil, rejection("the execution reverted")
	}
	return map[string]hexutil.Uint64{"preVerificationGas": 60_000, "verificationGasLimit": 500_000, "callGasLimit": 300_000}, nil
}

func (b loopbackBundler) SendUserOperation(ctx context.Context, op userop.Op, entryPoint common.Address) error {
	call, err := userop.HandleOps(b.anvil.outsider, op)
	if err != nil {
		return err
	}
	data, reverted := b.try(ctx, b.anvil.outsider, entryPoint, call)
	if !reverted {
		return nil
	}
	var (
		index  *big.Int
		reason string
		inner  []byte
	)
	if rest, is := bytes.CutPrefix(data, calldata.Selector("FailedOpWithRevert(uint256,string,bytes)")); is {
		err = calldata.Decode("uint256,string,bytes", rest, &index, &reason, &inner)
	} else {
		err = calldata.Decode("uint256,string", data[4:], &index, &reason)
	}
	if err != nil {
		return err
	}
	return rejection(fmt.Sprintf("%s %#x", reason, inner))
}

func (b loopbackBundler) try(ctx context.Context, from, to common.Address, data []byte) (revertData []byte, reverted bool) {
	_, err := b.anvil.Client.CallContract(ctx, ethereum.CallMsg{From: from, To: &to, Data: data, Gas: callGas}, nil)
	revertData, _ = ethclient.RevertErrorData(err)
	return revertData, err != nil
}
