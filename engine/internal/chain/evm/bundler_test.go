package evm

import (
	"errors"
	"fmt"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"

	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/internal/calldata"
	"github.com/purserhq/purser/internal/node"
	"github.com/purserhq/purser/internal/userop"
)

type serviceError struct {
	code    int
	message string
}

func (e serviceError) Error() string  { return e.message }
func (e serviceError) ErrorCode() int { return e.code }

func TestOnlyAVerdictOnTheOperationIsARefusal(t *testing.T) {
	const noRefusal = ""
	for err, want := range map[error]string{
		serviceError{-32500, "AA21 didn't pay prefund"}:                                                                                  money.RuleBundler,
		serviceError{-32500, fmt.Sprintf("AA23 reverted %#x", calldata.Call("MandateFrozen()"))}:                                         money.RuleFrozen,
		serviceError{-32500, "AA23 reverted 0xdeadbeef"}:                                                                                 money.RuleBundler,
		serviceError{-32500, "AA25 invalid account nonce"}:                                                                               noRefusal,
		serviceError{-32500, fmt.Sprintf("AA23 reverted - %#x", calldata.Call("SequenceUsed(uint40,uint40)", common.Big1, common.Big1))}: noRefusal,
		serviceError{-32603, "the database is down"}:                                                                                     noRefusal,
		node.ErrUnavailable: noRefusal,
	} {
		if got, _ := errors.AsType[money.Refusal](refusedBy("bundler", err)); got.Rule != want {
			t.Errorf("%v: rule %q, want %q", err, got.Rule, want)
		}
	}
}

func TestAnEstimateGetsSlackAndLeavesThePaymastersPostOpLimit(t *testing.T) {
	estimate := gasLimits{Verification: new(hexutil.Uint64(100_000)), PaymasterVerification: new(hexutil.Uint64(9000)), PaymasterPostOp: new(hexutil.Uint64(50_000))}
	for named, want := range map[uint64]uint64{0: 60_000, 45_000: 45_000} {
		op := userop.Op{PaymasterPostOpGasLimit: named}
		if estimate.raise(&op); op.VerificationGasLimit != 120_000 || op.PaymasterVerificationGasLimit != 13_000 || op.PaymasterPostOpGasLimit != want {
			t.Errorf("the paymaster named %d: got %+v", named, op)
		}
	}
}
