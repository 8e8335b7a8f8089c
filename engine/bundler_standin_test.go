package engine_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/big"
	"net/http"
	"net/http/httptest"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/rpc"

	"github.com/purserhq/purser/internal/userop"
)

// standIn is a bundler of another make. Alto estimates and mines for it, but it has none of Pimlico's methods, and keeps
// its own pool by Rundler's rules. Its codes and words are those of Rundler's source. Unless isRundler, it has only ERC-7769's methods.
type standIn struct {
	alto       *rpc.Client
	entryPoint userop.EntryPoint
	isRundler  bool
	// fixedGas spares alto the estimates.
	fixedGas bool

	mu        sync.Mutex
	lowestTip *big.Int
	// While holding, what it takes stays in pool. refusing turns down all that is sent.
	holding, refusing bool
	pool, sent        []userop.Op
}

type rpcFailure struct {
	Code    int    `json:"code"`
	Message string `json:"message"`
	Data    any    `json:"data,omitempty"`
}

func (b *standIn) start(t *testing.T, alto string, e userop.EntryPoint) (url string) {
	var err error
	b.entryPoint = e
	b.alto, err = rpc.Dial(alto)
	check(t, err)
	server := httptest.NewServer(b)
	t.Cleanup(server.Close)
	return server.URL
}

func (b *standIn) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	var call struct {
		ID     json.RawMessage
		Method string
		Params []json.RawMessage
	}
	if err := json.NewDecoder(r.Body).Decode(&call); err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
		return
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	answer := map[string]any{"jsonrpc": "2.0", "id": call.ID}
	if result, failure := b.answer(r.Context(), call.Method, call.Params); failure != nil {
		answer["error"] = failure
	} else {
		answer["result"] = result
	}
	_ = json.NewEncoder(w).Encode(answer)
}

func (b *standIn) answer(ctx context.Context, method string, params []json.RawMessage) (any, *rpcFailure) {
	switch {
	case method == "rundler_maxPriorityFeePerGas" && b.isRundler:
		return (*hexutil.Big)(b.lowestTip), nil
	case !strings.HasPrefix(method, "eth_"):
		return nil, &rpcFailure{Code: -32601, Message: "Method not found"}
	case method == "eth_estimateUserOperationGas" && b.fixedGas:
		return map[string]hexutil.Uint64{"preVerificationGas": 70_000, "verificationGasLimit": 400_000, "callGasLimit": 200_000}, nil
	case method == sendOperation:
		var op userop.Op
		if err := json.Unmarshal(params[0], &op); err != nil {
			return nil, &rpcFailure{Code: -32602, Message: err.Error()}
		}
		if failure := b.admit(op); failure != nil || b.holding {
			return b.entryPoint.Hash(op), failure
		}
	case method == "eth_getUserOperationByHash" && b.isRundler:
		var hash common.Hash
		if json.Unmarshal(params[0], &hash) == nil && slices.ContainsFunc(b.pool, func(op userop.Op) bool { return b.entryPoint.Hash(op) == hash }) {
			return map[string]any{"entryPoint": b.entryPoint.Address, "blockNumber": nil, "blockHash": nil, "transactionHash": nil}, nil
		}
	}
	return b.forward(ctx, method, params)
}

func (b *standIn) admit(op userop.Op) *rpcFailure {
	b.sent = append(b.sent, op)
	outbids := func(old, offered *big.Int) bool { return offered.Int64()*10 >= old.Int64()*11 }
	switch i := slices.IndexFunc(b.pool, func(held userop.Op) bool { return held.Nonce.Cmp(op.Nonce) == 0 }); {
	case b.refusing:
		return &rpcFailure{Code: -32000, Message: "precheck failed: sender balance and deposit together is 1 but must be at least 2 to pay for this operation"}
	case b.lowestTip != nil && op.MaxPriorityFeePerGas.Cmp(b.lowestTip) < 0:
		return &rpcFailure{Code: -32000, Message: fmt.Sprintf("precheck failed: maxPriorityFeePerGas is %s but must be at least %s", op.MaxPriorityFeePerGas, b.lowestTip)}
	case !b.holding:
	case i < 0 && len(b.pool) == 4:
		return &rpcFailure{Code: -32505, Message: fmt.Sprintf("Max operations (4) reached for account:%q due to being unstaked", op.Sender)}
	case i < 0:
		b.pool = append(b.pool, op)
	case b.entryPoint.Hash(b.pool[i]) == b.entryPoint.Hash(op):
		return &rpcFailure{Code: -32602, Message: "already known"}
	case outbids(b.pool[i].MaxFeePerGas, op.MaxFeePerGas) && outbids(b.pool[i].MaxPriorityFeePerGas, op.MaxPriorityFeePerGas):
		b.pool[i] = op
	default:
		return &rpcFailure{Code: -32602, Message: "replacement underpriced"}
	}
	return nil
}

var altosRevert = regexp.MustCompile(`AA23 reverted\W*(0x[0-9a-f]+)`)

func (b *standIn) forward(ctx context.Context, method string, params []json.RawMessage) (any, *rpcFailure) {
	args := make([]any, len(params))
	for i, param := range params {
		args[i] = param
	}
	var result json.RawMessage
	err := b.alto.CallContext(ctx, &result, method, args...)
	if err == nil {
		return result, nil
	}
	failure := &rpcFailure{Code: -32603, Message: err.Error()}
	if match := altosRevert.FindStringSubmatch(err.Error()); match != nil {
		data := map[string]any{"reason": "AA23 reverted", "innerReason": nil, "revertData": match[1]}
		failure = &rpcFailure{-32500, "validation reverted: [reason]: AA23 reverted", data}
	} else if answered, ok := errors.AsType[rpc.Error](err); ok {
		failure.Code = answered.ErrorCode()
	}
	return nil, failure
}

// change edits the stand-in between two calls.
func (b *standIn) change(edit func()) {
	b.mu.Lock()
	defer b.mu.Unlock()
	edit()
}

// wantSent returns all that was sent so far, whether it was taken or not.
func (b *standIn) wantSent(t *testing.T, count int) (sent []userop.Op) {
	t.Helper()
	if b.change(func() { sent = slices.Clone(b.sent) }); len(sent) != count {
		t.Fatalf("%d operations were sent, want %d", len(sent), count)
	}
	return sent
}

// drain empties the pool, and returns what it held.
func (b *standIn) drain() (held []userop.Op) {
	b.change(func() { held, b.pool = b.pool, nil })
	return held
}
