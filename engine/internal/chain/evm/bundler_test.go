package evm

import (
	"errors"
	"fmt"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"

	"github.com/purserhq/purser/engine/internal/chain"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/internal/calldata"
	"github.com/purserhq/purser/internal/node"
	"github.com/purserhq/purser/internal/userop"
)

type serviceError struct {
	code    int
	message string
	data    any
}

func (e serviceError) Error() string  { return e.message }
func (e serviceError) ErrorCode() int { return e.code }
func (e serviceError) ErrorData() any { return e.data }

// The messages are those in the source of alto and of Rundler, and in ERC-7769.
func TestOnlyAVerdictOnTheOperationIsARefusal(t *testing.T) {
	const taken, trouble, underpriced, full, otherBlock = "taken", "trouble", "underpriced", "full", "other block"
	frozen, used := hexutil.Encode(calldata.Call("MandateFrozen()")), hexutil.Encode(calldata.Call("SequenceUsed(uint40,uint40)", common.Big1, common.Big1))
	paused := hexutil.Encode(calldata.Call("Error(string)", "Pausable: paused"))
	const inData = "validation reverted: [reason]: AA23 reverted"
	for _, c := range []struct {
		err  error
		want string
	}{
		{serviceError{-32500, "AA21 didn't pay prefund", nil}, money.RuleBundler},
		{serviceError{-32500, "AA23 reverted " + frozen, nil}, money.RuleFrozen},
		{serviceError{-32500, "AA23 reverted 0xdeadbeef", nil}, money.RuleBundler},
		{serviceError{-32500, inData, map[string]any{"reason": "AA23 reverted", "revertData": frozen}}, money.RuleFrozen},
		{serviceError{-32500, inData, map[string]any{"revertData": nil}}, money.RuleBundler},
		{serviceError{-32500, inData, []any{"nonsense"}}, money.RuleBundler},
		{serviceError{-32521, "execution reverted", map[string]any{"revertData": paused}}, money.RuleTokenPaused},
		{serviceError{-32521, "execution reverted", paused}, money.RuleTokenPaused},
		{serviceError{-32521, "UserOperation reverted during simulation with reason: " + paused, nil}, money.RuleTokenPaused},
		{serviceError{-32505, "paymaster stake too low", nil}, money.RuleBundler},
		{serviceError{-32000, "precheck failed: sender balance and deposit together is 1 but must be at least 2 to pay for this operation", nil}, money.RuleBundler},

		{serviceError{-32500, "AA25 invalid account nonce", nil}, otherBlock},
		{serviceError{-32500, "AA23 reverted - " + used, nil}, otherBlock},
		{serviceError{-32500, inData, map[string]any{"revertData": used}}, otherBlock},

		{serviceError{-32602, "Already known", nil}, taken},
		{serviceError{-32602, "AA25 invalid account nonce: Another UserOperation with same sender and nonce is already being processed", nil}, taken},

		{serviceError{-32602, "replacement underpriced", nil}, underpriced},
		{serviceError{-32602, "AA25 invalid account nonce: User operation already present in mempool, bump the gas price by minimum 10%", nil}, underpriced},
		{serviceError{-32602, "maxFeePerGas must be at least 2 (current maxFeePerGas: 1) - use pimlico_getUserOperationGasPrice to get the current gas price", nil}, underpriced},
		{serviceError{-32000, "precheck failed: maxPriorityFeePerGas is 1 but must be at least 2", nil}, underpriced},
		{serviceError{-32000, "precheck failed: preVerificationGas is 1 but must be at least 2", nil}, underpriced},

		{serviceError{-32505, `Max operations (4) reached for account:"0x01" due to being unstaked`, nil}, full},
		{serviceError{-32505, "Account 0x01 is unstaked and must stake minimum 1 to use pimlico", nil}, full},

		{serviceError{-32603, "the database is down", nil}, trouble},
		{fmt.Errorf("%w: %w", node.ErrUnavailable, serviceError{-32000, "already known", nil}), trouble},
	} {
		err, got := notTaken(c.err), trouble
		switch refusal, isRefusal := errors.AsType[money.Refusal](err); {
		case err == nil:
			got = taken
		case isRefusal:
			got = refusal.Rule
		case errors.Is(err, chain.ErrUnderpriced):
			got = underpriced
		case errors.Is(err, chain.ErrBundlerFull):
			got = full
		case errors.Is(err, chain.ErrOtherBlock):
			got = otherBlock
		}
		if got != c.want {
			t.Errorf("%v: %s, want %s", c.err, got, c.want)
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
