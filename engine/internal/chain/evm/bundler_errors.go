package evm

import (
	"encoding/json"
	"errors"
	"fmt"
	"regexp"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/rpc"

	"github.com/purserhq/purser/engine/internal/chain"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/internal/module"
	"github.com/purserhq/purser/internal/node"
)

// The codes of JSON-RPC and ERC-7769 that change what an error means.
const (
	internalError = -32603
	stakeTooLow   = -32505
)

// ERC-7769 has no codes for these, so they are known by the words of Pimlico's alto and of Rundler.
var (
	underpricedWords = regexp.MustCompile(`(?i)underpriced|bump the gas price|replacement.* higher|` +
		`(FeePerGas|preVerificationGas)\b.*(must be at least|too low|not enough)`)
	alreadyHasWords = regexp.MustCompile(`(?i)already (known|present|in |being)`)
	// A paymaster without a stake gets the same code as an account with too many operations.
	accountFullWords = regexp.MustCompile(`(?i)max operations|^(account|sender)\b`)
	revertInMessage  = regexp.MustCompile(`(?:AA23 reverted|reverted during simulation with reason)\W*(0x(?:[0-9a-fA-F]{2})+)`)
	wrongNonce       = regexp.MustCompile(`\bAA25\b`)
)

// notTaken reads the bundler's error in answer to an operation that was sent. It is nil if the bundler has that, or another version.
func notTaken(err error) error {
	answered, ok := answerIn(err)
	switch {
	case !ok:
	case underpricedWords.MatchString(answered.Error()):
		return fmt.Errorf("%w: %+.300q", chain.ErrUnderpriced, answered.Error())
	case alreadyHasWords.MatchString(answered.Error()):
		return nil
	case answered.ErrorCode() == stakeTooLow && accountFullWords.MatchString(answered.Error()):
		return fmt.Errorf("%w: %+.300q", chain.ErrBundlerFull, answered.Error())
	}
	return refusedBy("bundler", err)
}

// refusedBy makes a Refusal of a service's verdict on an operation. Its own trouble is none, and nor is a wrong nonce.
// Nor is a used sequence number: a bundler that has not seen the last operation mined tries that one again ahead of this.
func refusedBy(service string, err error) error {
	answered, ok := answerIn(err)
	if !ok {
		return fmt.Errorf("reach the %s: %w", service, err)
	}
	revert := revertIn(answered)
	switch refusal := RevertRefusal(revert); {
	case wrongNonce.MatchString(answered.Error()) || module.DecodeRevert(revert).Name == "SequenceUsed":
		return chain.ErrOtherBlock
	case answered.ErrorCode() == internalError:
		return fmt.Errorf("the %s cannot take the operation now: %+.300q", service, answered.Error())
	case refusal.Rule != money.RuleReverted:
		return refusal
	}
	return *money.Refuse(money.RuleBundler, "the %s refuses the operation: %+.300q", service, answered.Error())
}

func answerIn(err error) (rpc.Error, bool) {
	answered, ok := errors.AsType[rpc.Error](err)
	return answered, ok && !errors.Is(err, node.ErrUnavailable)
}

// revertIn finds what the module or the token reverted with. Rundler has that in the error's data, and alto in its message.
func revertIn(answered rpc.Error) []byte {
	if withData, ok := answered.(rpc.DataError); ok { //nolint:errorlint // It is unwrapped already.
		var data struct {
			RevertData hexutil.Bytes `json:"revertData"`
		}
		encoded, err := json.Marshal(withData.ErrorData())
		if err == nil && (json.Unmarshal(encoded, &data) == nil || json.Unmarshal(encoded, &data.RevertData) == nil) && len(data.RevertData) > 0 {
			return data.RevertData
		}
	}
	if match := revertInMessage.FindStringSubmatch(answered.Error()); match != nil {
		return common.FromHex(match[1])
	}
	return nil
}
