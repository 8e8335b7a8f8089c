package faultproxy

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/rpc"
)

// quirks are the lasting ways in which the node differs from the upstream. Each
// request keeps the copy that it arrived under.
type quirks struct {
	lag, logRange uint64
	logCount      int
	missing       []string
	rewrites      []rewrite
}

type rewrite struct {
	method string
	change func(json.RawMessage) json.RawMessage
}

func (q quirks) none() bool {
	return q.lag == 0 && q.logRange == 0 && q.logCount == 0 && len(q.missing) == 0 && len(q.rewrites) == 0
}

func (p *Proxy) change(edit func(*quirks)) {
	p.mu.Lock()
	defer p.mu.Unlock()
	edit(&p.quirks)
}

// Lag makes the node trail the upstream by that many blocks: in its newest block, its
// state, its receipts and, without a word, its logs. Broadcasts still go through.
func (p *Proxy) Lag(blocks uint64) { p.change(func(q *quirks) { q.lag = blocks }) }

// LimitLogRange refuses eth_getLogs over more than that many blocks. Zero lifts the limit.
func (p *Proxy) LimitLogRange(blocks uint64) { p.change(func(q *quirks) { q.logRange = blocks }) }

// LimitLogCount refuses an eth_getLogs that finds more than that many logs. Zero lifts the limit.
func (p *Proxy) LimitLogCount(logs int) { p.change(func(q *quirks) { q.logCount = logs }) }

// RemoveMethod makes the node lack a method.
func (p *Proxy) RemoveMethod(method string) {
	p.change(func(q *quirks) { q.missing = append(q.missing, method) })
}

// Rewrite passes each of a method's results, null ones too, through change.
func (p *Proxy) Rewrite(method string, change func(result json.RawMessage) json.RawMessage) {
	p.change(func(q *quirks) { q.rewrites = append(q.rewrites, rewrite{method, change}) })
}

// SetField is a change for Rewrite that sets one field of an object to a string, and leaves other results alone.
func SetField(name, value string) func(json.RawMessage) json.RawMessage {
	return func(result json.RawMessage) json.RawMessage {
		var fields map[string]json.RawMessage
		if json.Unmarshal(result, &fields) != nil || fields == nil {
			return result
		}
		fields[name] = encode(value)
		return encode(fields)
	}
}

func (x *exchange) answerWithQuirks(ctx context.Context, c call) (a answer, err error) {
	switch {
	case slices.Contains(x.quirks.missing, c.Method):
		return refuse(-32601, "the method "+c.Method+" does not exist/is not available"), nil
	case x.quirks.lag > 0 || c.Method == "eth_getLogs":
		a, err = x.answerFromBehind(ctx, c)
	default:
		a, err = x.ask(ctx, c.Method, c.Params...)
	}
	for _, r := range x.quirks.rewrites {
		if r.method == c.Method && a.Result != nil {
			a.Result = r.change(a.Result)
		}
	}
	return a, err
}

func (x *exchange) ask(ctx context.Context, method string, params ...json.RawMessage) (a answer, err error) {
	resp, err := x.send(ctx, x.proxy.upstream, encode(call{Version: "2.0", ID: encode(1), Method: method, Params: params}))
	if err != nil {
		return answer{}, err
	}
	err = json.Unmarshal(resp.body, &a)
	return a, err
}

// blockParam is the position of the block among a method's parameters.
var blockParam = map[string]int{
	"eth_call":                1,
	"eth_estimateGas":         1,
	"eth_feeHistory":          1,
	"eth_getBalance":          1,
	"eth_getBlockByNumber":    0,
	"eth_getBlockReceipts":    0,
	"eth_getCode":             1,
	"eth_getStorageAt":        2,
	"eth_getTransactionCount": 1,
	"eth_simulateV1":          1,
}

var (
	latest = encode("latest")
	null   = json.RawMessage("null")
)

// answerFromBehind answers as a node that has seen nothing after its own head.
func (x *exchange) answerFromBehind(ctx context.Context, c call) (answer, error) {
	head, err := x.lookUp(ctx, "eth_getBlockByNumber", latest)
	if err != nil {
		return answer{}, err
	}
	head -= min(head, x.quirks.lag)

	if c.Method == "eth_blockNumber" {
		return answer{Result: encode(hexutil.Uint64(head))}, nil
	}
	if c.Method == "eth_getLogs" && len(c.Params) == 1 {
		return x.logsUpTo(ctx, c.Params[0], head)
	}
	if i, ok := blockParam[c.Method]; ok && len(c.Params) >= i {
		if len(c.Params) == i {
			c.Params = append(c.Params, latest)
		}
		number, err := x.resolve(ctx, c.Params[i], head)
		switch {
		case err != nil:
			return answer{}, err
		case number > head && i == 0:
			return answer{Result: null}, nil
		case number > head:
			return refuse(-32000, "header not found"), nil
		}
		c.Params[i] = encode(hexutil.Uint64(number))
	}

	a, err := x.ask(ctx, c.Method, c.Params...)
	var place struct{ Number, BlockNumber hexutil.Uint64 }
	if json.Unmarshal(a.Result, &place) == nil && uint64(max(place.Number, place.BlockNumber)) > head {
		a.Result = null // A block, transaction or receipt that was asked for by its hash.
	}
	return a, err
}

func (x *exchange) logsUpTo(ctx context.Context, rawFilter json.RawMessage, head uint64) (answer, error) {
	var filter map[string]json.RawMessage
	if err := json.Unmarshal(rawFilter, &filter); err != nil || filter == nil {
		return x.ask(ctx, "eth_getLogs", rawFilter)
	}
	if hash, ok := filter["blockHash"]; ok {
		filter["fromBlock"], filter["toBlock"] = hash, hash
		delete(filter, "blockHash")
	}
	from, err := x.resolve(ctx, filter["fromBlock"], head)
	if err != nil {
		return answer{}, err
	}
	to, err := x.resolve(ctx, filter["toBlock"], head)
	switch limit := x.quirks.logRange; {
	case err != nil:
		return answer{}, err
	case limit > 0 && to >= from && to-from >= limit:
		return refuse(-32600, fmt.Sprintf("eth_getLogs is limited to a %d block range", limit)), nil
	case from > head:
		return answer{Result: json.RawMessage("[]")}, nil
	}
	filter["fromBlock"], filter["toBlock"] = encode(hexutil.Uint64(from)), encode(hexutil.Uint64(min(to, head)))
	a, err := x.ask(ctx, "eth_getLogs", encode(filter))
	var logs []json.RawMessage
	if limit := x.quirks.logCount; limit > 0 && json.Unmarshal(a.Result, &logs) == nil && len(logs) > limit {
		return refuse(-32005, fmt.Sprintf("query returned more than %d results", limit)), nil
	}
	return a, err
}

// resolve turns a tag, number or hash into a number. Only a tag is held back to head.
func (x *exchange) resolve(ctx context.Context, raw json.RawMessage, head uint64) (uint64, error) {
	if raw == nil || string(raw) == "null" {
		return head, nil
	}
	var block rpc.BlockNumberOrHash
	if err := json.Unmarshal(raw, &block); err != nil {
		return 0, err
	}
	if hash, ok := block.Hash(); ok {
		return x.lookUp(ctx, "eth_getBlockByHash", encode(hash))
	}
	switch number, _ := block.Number(); number {
	case rpc.LatestBlockNumber, rpc.PendingBlockNumber:
		return head, nil
	case rpc.SafeBlockNumber, rpc.FinalizedBlockNumber, rpc.EarliestBlockNumber:
		tagged, err := x.lookUp(ctx, "eth_getBlockByNumber", encode(number))
		return min(tagged, head), err
	default:
		return uint64(number), nil
	}
}

// lookUp returns the number of one of the upstream's blocks.
func (x *exchange) lookUp(ctx context.Context, method string, block json.RawMessage) (uint64, error) {
	a, err := x.ask(ctx, method, block, encode(false))
	if err != nil {
		return 0, err
	}
	var found *struct{ Number hexutil.Uint64 }
	if json.Unmarshal(a.Result, &found) != nil || found == nil {
		return 0, fmt.Errorf("the upstream has no block %s", block)
	}
	return uint64(found.Number), nil
}
