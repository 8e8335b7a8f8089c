package node

import (
	"errors"
	"regexp"
	"strconv"
	"strings"

	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/rpc"
)

// SendResult is what a node's answer to a broadcast means.
type SendResult int

const (
	// SendUnknown means that the transaction may or may not be in the pool.
	SendUnknown SendResult = iota
	// SendAccepted means that the node has the transaction, perhaps from before.
	SendAccepted
	// SendNonceUsed means that the nonce is mined, perhaps by this very transaction.
	SendNonceUsed
	// SendUnderpriced means that the fees are too low, for the pool or for a replacement.
	SendUnderpriced
	// SendNoFunds means that the sender cannot pay for the gas.
	SendNoFunds
)

// sendPhrases holds the wording of geth, reth, anvil, Nethermind and Besu, in lower case.
var sendPhrases = map[string]SendResult{
	"already known":                            SendAccepted,
	"alreadyknown":                             SendAccepted,
	"transaction already imported":             SendAccepted,
	"known transaction":                        SendAccepted,
	"unknown transaction":                      SendUnknown,
	"nonce too low":                            SendNonceUsed,
	"oldnonce":                                 SendNonceUsed,
	"transaction underpriced":                  SendUnderpriced,
	"replacementnotallowed":                    SendUnderpriced,
	"feetoolow":                                SendUnderpriced,
	"max fee per gas less than block base fee": SendUnderpriced,
	"gas price below":                          SendUnderpriced,
	"insufficient funds":                       SendNoFunds,
	"insufficientfunds":                        SendNoFunds,
	"upfront cost exceeds account balance":     SendNoFunds,
}

// ClassifySend interprets the error of eth_sendRawTransaction.
func ClassifySend(err error) SendResult {
	switch {
	case err == nil:
		return SendAccepted
	case errors.Is(err, ErrUnavailable):
		return SendUnknown
	}
	return classifySend(err.Error())
}

func classifySend(message string) SendResult {
	message = strings.ToLower(message)
	longest := ""
	for phrase := range sendPhrases {
		better := len(phrase) > len(longest) || len(phrase) == len(longest) && phrase < longest
		if better && strings.Contains(message, phrase) {
			longest = phrase
		}
	}
	return sendPhrases[longest]
}

var unsupportedWords = regexp.MustCompile(`(?i)(unsupported|unknown) (rpc )?method|` +
	`(method( \S+)?|\b(eth|debug|trace|pm)_\w+\S?) (is )?` +
	`(not (found|supported|allowed|available|enabled|implemented|permitted|whitelisted)|does not exist|unsupported|disabled)`)

// IsUnsupported reports whether the node lacks the method, or its provider does not allow it.
func IsUnsupported(err error) bool {
	refused, ok := errors.AsType[rpc.Error](err)
	return ok && isUnsupported(refused.ErrorCode(), refused.Error())
}

func isUnsupported(code int, message string) bool {
	const methodNotSupported = -32004
	return !isRevert(code, message) &&
		(code == methodNotFound || code == methodNotSupported || unsupportedWords.MatchString(message))
}

var (
	revertWords = regexp.MustCompile(`(?i)\brevert|out ?of ?gas|gas required exceeds|invalid (opcode|jump)|bad instruction|` +
		`stack (underflow|overflow|limit reached)|write protection|return data out of bounds|max call depth|\bEVM error|\bVM execution error`)
	// Nethermind puts a word before the bytes.
	revertBytes = regexp.MustCompile(`^(?:[Rr]evert(?:ed)?:? )?(0x(?:[0-9a-fA-F]{2})*)$`)
)

func isRevert(code int, message string) bool {
	const executionError = 3
	return code == executionError || revertWords.MatchString(message)
}

// RevertData reports whether err says that the EVM ran the call and it failed, and
// returns the revert data if there is any. Trouble with the node is never a revert.
func RevertData(err error) (data []byte, reverted bool) {
	refused, ok := errors.AsType[rpc.Error](err)
	if !ok || !isRevert(refused.ErrorCode(), refused.Error()) {
		return nil, false
	}
	if withData, ok := refused.(rpc.DataError); ok {
		data = findRevertBytes(withData.ErrorData())
	}
	return data, true
}

// findRevertBytes looks inside the objects that gateways wrap a node's error in.
func findRevertBytes(data any) []byte {
	switch data := data.(type) {
	case string:
		if match := revertBytes.FindStringSubmatch(data); match != nil {
			return hexutil.MustDecode(match[1])
		}
	case map[string]any:
		if found := findRevertBytes(data["data"]); found != nil {
			return found
		}
		return findRevertBytes(data["originalError"])
	}
	return nil
}

var (
	prunedWords = regexp.MustCompile(`(?i)missing trie node|\bprun(ed|ing)\b|\barchiv(e|al)\b|historical state|no state (is )?(available|found)|` +
		`\b(state|data)( \S+){0,4} (not available|unavailable)|state histor|too (old|far (back|in the past))|distance to target block`)
	// Anvil uses these words both for a block that it has pruned and for one that it has not reached.
	outOfRange = regexp.MustCompile(`block height is (\d+) but requested was (\d+)`)
)

// IsPruned reports whether no URL that answered keeps the state, or the logs, of a block that old.
func IsPruned(err error) bool {
	refused, ok := errors.AsType[rpc.Error](err)
	return ok && isPruned(refused.ErrorCode(), refused.Error())
}

func isPruned(code int, message string) bool {
	if match := outOfRange.FindStringSubmatch(message); match != nil {
		head, _ := strconv.ParseUint(match[1], 10, 64)
		asked, _ := strconv.ParseUint(match[2], 10, 64)
		return asked < head
	}
	return !isRevert(code, message) && prunedWords.MatchString(message)
}
