package node_test

import (
	"errors"
	"fmt"
	"testing"

	"github.com/purserhq/purser/internal/node"
)

type refusal struct {
	code    int
	message string
	data    any
}

func (r refusal) Error() string  { return r.message }
func (r refusal) ErrorCode() int { return r.code }
func (r refusal) ErrorData() any { return r.data }

func TestClassifySend(t *testing.T) {
	for want, messages := range map[node.SendResult][]string{
		node.SendAccepted:    {"already known", "transaction already imported", "AlreadyKnown", "Known transaction"},
		node.SendNonceUsed:   {"nonce too low: next nonce 5, tx nonce 4", "OldNonce, Current nonce: 5"},
		node.SendUnderpriced: {"replacement transaction underpriced", "transaction underpriced", "ReplacementNotAllowed", "FeeTooLowToCompete"},
		node.SendNoFunds:     {"insufficient funds for gas * price + value: balance 0", "InsufficientFunds, Balance is zero"},
		node.SendUnknown:     {"txpool is full", "unknown transaction type", "nonce too high"},
	} {
		for _, message := range messages {
			if got := node.ClassifySend(fmt.Errorf("send: %w", refusal{code: -32000, message: message})); got != want {
				t.Errorf("%q is %d, want %d", message, got, want)
			}
		}
	}
	if got := node.ClassifySend(fmt.Errorf("%w: already known", node.ErrUnavailable)); got != node.SendUnknown {
		t.Errorf("an outage is %d", got)
	}
}

func TestIsUnsupported(t *testing.T) {
	for err, want := range map[error]bool{
		refusal{code: -32601}: true,
		refusal{code: -32600, message: "Unsupported method: eth_simulateV1"}:           true,
		refusal{code: -32000, message: "rpc method is not whitelisted"}:                true,
		refusal{code: -32000, message: `method "eth_simulateV1" not allowed`}:          true,
		refusal{code: -32600, message: "eth_simulateV1 is not available on this tier"}: true,
		refusal{code: -32000, message: "header not found"}:                             false,
		refusal{code: -32000, message: "transaction type not supported"}:               false,
		refusal{code: 3, message: "execution reverted: method not supported"}:          false,
		errors.New("HTTP 405 Method Not Allowed"):                                      false,
		nil: false,
	} {
		if got := node.IsUnsupported(err); got != want {
			t.Errorf("IsUnsupported(%#v) = %t", err, got)
		}
	}
}

func TestRevertData(t *testing.T) {
	for _, tt := range []struct {
		err      error
		data     string
		reverted bool
	}{
		{refusal{3, "execution reverted", "0xdeadbeef"}, "deadbeef", true},
		{refusal{-32000, "execution reverted", nil}, "", true},
		{refusal{3, "execution reverted", "0xabc"}, "", true},
		{refusal{-32015, "VM execution error.", "Reverted 0x01"}, "01", true},
		{refusal{-32603, "execution reverted", map[string]any{"originalError": map[string]any{"data": "0x02"}}}, "02", true},
		{refusal{-32000, "out of gas", nil}, "", true},
		{refusal{-32000, "invalid opcode: INVALID", nil}, "", true},
		{refusal{-32000, "gas required exceeds allowance (30000000)", nil}, "", true},
		{refusal{-32000, "execution aborted (timeout = 5s)", nil}, "", false},
		{refusal{-32000, "missing trie node", "0x01"}, "", false},
		{refusal{-32000, "insufficient funds for gas * price + value", nil}, "", false},
		{errors.New("HTTP 502: reverting to a backup"), "", false},
		{nil, "", false},
	} {
		if data, reverted := node.RevertData(tt.err); fmt.Sprintf("%x", data) != tt.data || reverted != tt.reverted {
			t.Errorf("RevertData(%v) = %x, %t", tt.err, data, reverted)
		}
	}
}
