package node_test

import (
	"errors"
	"fmt"
	"math/big"
	"slices"
	"testing"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/ethereum/go-ethereum/rpc"

	fp "github.com/purserhq/purser/engine/eval/faultproxy"
	"github.com/purserhq/purser/internal/harness/testkit"
	"github.com/purserhq/purser/internal/node"
	"github.com/purserhq/purser/internal/wallet"
)

const (
	emitsALog = "0x5f5fa0" // LOG0(0, 0)
	gwei      = 1_000_000_000
)

type anvil struct {
	*testkit.Chain
	proxy *fp.Proxy
	node  *node.Client
}

func startAnvil(t *testing.T) anvil {
	chain := testkit.StartAnvil(t)
	p := proxyFor(t, chain.URL)
	c, _ := dial(t, node.Options{ChainID: chain.ID}, p)
	return anvil{chain, p, c}
}

func (a anvil) withCode(code string) common.Address {
	address := testkit.RandomAddress()
	a.RPC("anvil_setCode", address, code)
	return address
}

func (a anvil) tx(from wallet.Wallet, to common.Address, nonce uint64, feeCap, value int64) *types.Transaction {
	return must(from.Key.SignTx(types.NewTx(&types.DynamicFeeTx{
		ChainID: new(big.Int).SetUint64(a.ID),
		To:      &to, Nonce: nonce, Gas: 50_000, GasFeeCap: big.NewInt(feeCap), GasTipCap: big.NewInt(feeCap / 10), Value: big.NewInt(value),
	}), new(big.Int).SetUint64(a.ID)))
}

func TestSendResultsOnAnvil(t *testing.T) {
	a := startAnvil(t)
	sender, to := a.NewWallet(), testkit.RandomAddress()
	send := func(tx *types.Transaction, want node.SendResult) {
		t.Helper()
		if err := a.node.SendTransaction(t.Context(), tx); node.ClassifySend(err) != want {
			t.Errorf("%v is %d, want %d", err, node.ClassifySend(err), want)
		}
	}
	a.Automine(false)
	first := a.tx(sender, to, 0, 10*gwei, 1)
	a.proxy.Inject(fp.Rule{Method: "eth_sendRawTransaction", Times: 1, Fault: fp.LoseReply()})
	send(first, node.SendAccepted)
	wantCalls(t, a.proxy, "eth_sendRawTransaction", 2)
	send(a.tx(sender, to, 0, 9*gwei, 2), node.SendUnderpriced)
	send(a.tx(sender, to, 1, 1, 4), node.SendUnderpriced)
	penniless := a.NewWallet()
	a.SetBalance(penniless.Address(), new(big.Int))
	send(a.tx(penniless, to, 0, 10*gwei, 8), node.SendNoFunds)
	a.Mine(1)
	send(first, node.SendNonceUsed)
	if got := a.EtherBalance(to); got.Int64() != 1 {
		t.Errorf("the payee has %s wei", got)
	}
}

func TestCallFailuresOnAnvil(t *testing.T) {
	a := startAnvil(t)
	for code, want := range map[string]string{
		"0x60ab5f5360015ffd": "ab", // REVERT with one byte
		"0x5f5ffd":           "",   // REVERT with none
		"0xfe":               "",   // INVALID
		"0x5b5f56":           "",   // an endless loop
		"0x01":               "",   // stack underflow
	} {
		msg := ethereum.CallMsg{To: new(a.withCode(code)), Gas: 50_000}
		_, callErr := a.node.CallContract(t.Context(), msg, nil)
		_, estimateErr := a.node.EstimateGas(t.Context(), msg)
		for _, err := range []error{callErr, estimateErr} {
			if data, reverted := node.RevertData(err); !reverted || fmt.Sprintf("%x", data) != want {
				t.Errorf("code %s: %v gave %x, %t", code, err, data, reverted)
			}
		}
	}
	_, err := a.node.CallContract(t.Context(), ethereum.CallMsg{To: &common.Address{}}, big.NewInt(999))
	if _, reverted := node.RevertData(err); err == nil || reverted || node.IsUnsupported(err) {
		t.Errorf("a block from the future: %v", err)
	}
	a.proxy.RemoveMethod("eth_simulateV1")
	for _, method := range []string{"eth_simulateV1", "eth_nothing"} {
		if err := a.node.Client.Client().CallContext(t.Context(), nil, method); !node.IsUnsupported(err) {
			t.Errorf("%s: %v", method, err)
		}
	}
}

func TestBlock(t *testing.T) {
	a := startAnvil(t)
	a.Mine(2)
	head := a.Head()
	if got := must(a.node.Block(t.Context(), rpc.LatestBlockNumber)); got.Number != 2 || got.Hash != head.Hash() || got.Time != head.Time || got.BaseFee.Cmp(head.BaseFee) != 0 {
		t.Errorf("got %+v", got)
	}
	if _, err := a.node.Block(t.Context(), 3); !errors.Is(err, ethereum.NotFound) {
		t.Errorf("a block from the future: %v", err)
	}
	a.proxy.Rewrite("eth_getBlockByNumber", fp.SetField("hash", common.Hash{7}.Hex()))
	if got := must(a.node.Block(t.Context(), 1)); got.Hash != (common.Hash{7}) {
		t.Errorf("the hash %s is not the node's", got.Hash)
	}
	a.proxy.Rewrite("eth_getBlockByNumber", fp.SetField("number", "0x2"))
	_, err := a.node.Block(t.Context(), 1)
	wantText(t, err, "the node sent block 2")
}

func TestReceipt(t *testing.T) {
	const method = "eth_getTransactionReceipt"
	a := startAnvil(t)
	sender := a.NewWallet()
	good, bad := a.tx(sender, a.withCode(emitsALog), 0, 10*gwei, 0), a.tx(sender, a.withCode("0x5f5ffd"), 1, 10*gwei, 0)
	a.Automine(false)
	testkit.Check(t, errors.Join(a.node.SendTransaction(t.Context(), good), a.node.SendTransaction(t.Context(), bad)))
	wantNone := func(why string) {
		t.Helper()
		if r, err := a.node.Receipt(t.Context(), good.Hash()); r != nil || err != nil {
			t.Errorf("%s: %+v, %v", why, r, err)
		}
		a.proxy.Heal()
	}
	wantNone("in the pool")
	a.Mine(1)

	r, failed := must(a.node.Receipt(t.Context(), good.Hash())), must(a.node.Receipt(t.Context(), bad.Hash()))
	if !r.Succeeded || failed.Succeeded || r.From != sender.Address() || r.BlockHash != a.Head().Hash() || r.BlockNumber != 1 || len(r.Logs) != 1 || r.L1FeeWei.Sign() != 0 {
		t.Errorf("got %+v and %+v", r, failed)
	}
	spent := new(big.Int).Sub(testkit.Ether(1000), a.EtherBalance(sender.Address()))
	if fees := new(big.Int).Add(r.FeeWei, failed.FeeWei); fees.Cmp(spent) != 0 {
		t.Errorf("the fees are %s, and the sender lost %s", fees, spent)
	}

	a.proxy.Rewrite(method, fp.SetField("l1Fee", "0x2a"))
	if r := must(a.node.Receipt(t.Context(), good.Hash())); r.L1FeeWei.Int64() != 42 {
		t.Errorf("the L1 fee is %s", r.L1FeeWei)
	}
	a.proxy.Rewrite(method, fp.SetField("blockHash", common.Hash{}.Hex()))
	wantNone("preconfirmed")
	a.proxy.Inject(fp.Rule{Fault: fp.RPCError(-32000, "transaction indexing is in progress")})
	wantNone("indexing")
	a.proxy.Rewrite(method, fp.SetField("transactionHash", bad.Hash().Hex()))
	_, err := a.node.Receipt(t.Context(), good.Hash())
	wantText(t, err, "the node sent that of")

	partial, _ := dial(t, node.Options{}, proxyFor(t, cannedNode(t, map[string]string{
		method: fmt.Sprintf(`{"transactionHash":"%s","blockHash":"%[1]s"}`, good.Hash()),
	})))
	_, err = partial.Receipt(t.Context(), good.Hash())
	wantText(t, err, "left out")
}

func TestOPStackFee(t *testing.T) {
	a := startAnvil(t)
	_, err := a.node.OPStackFee(t.Context(), []byte{1}, 1)
	wantText(t, err, "no gas price oracle")

	const (
		oracle = "0x420000000000000000000000000000000000000F"
		// Answers with the hash of its calldata.
		hashing = "365f5f37365f205f5260205ff3"
		// Reverts for calldata of one word, as an oracle without getOperatorFee does.
		beforeIsthmus = "36602414600a57600e565b5f5ffd5b"
	)
	hashOf := func(format string, args ...any) *big.Int {
		return crypto.Keccak256Hash(common.FromHex(fmt.Sprintf(format, args...))).Big()
	}
	l1 := hashOf("49948e0e%064x%064x%s%060x", 32, 2, "abcd", 0)
	operator := hashOf("%x%064x", crypto.Keccak256([]byte("getOperatorFee(uint256)"))[:4], 21_000)
	for code, want := range map[string]*big.Int{hashing: new(big.Int).Add(l1, operator), beforeIsthmus + hashing: l1} {
		a.RPC("anvil_setCode", oracle, "0x"+code)
		if got := must(a.node.OPStackFee(t.Context(), []byte{0xab, 0xcd}, 21_000)); got.Cmp(want) != 0 {
			t.Errorf("with the oracle %s the fee is %s, want %s", code, got, want)
		}
	}
}

func TestAReceiptsFeeIncludesTheOperators(t *testing.T) {
	const parameters = `,"operatorFeeScalar":"0x7a120","operatorFeeConstant":"0x7"` // 500,000 and 7
	hash := common.Hash{1}
	for fields, want := range map[string]int64{
		"": 200, parameters: 200 + 50 + 7, parameters + `,"daFootprintGasScalar":"0x190"`: 200 + 5_000_000_000 + 7,
	} {
		c, _ := dial(t, node.Options{}, proxyFor(t, cannedNode(t, map[string]string{"eth_getTransactionReceipt": fmt.Sprintf(
			`{"transactionHash":"%s","blockHash":"%[1]s","blockNumber":"0x1","status":"0x1","gasUsed":"0x64","effectiveGasPrice":"0x2","logs":[]%s}`, hash, fields),
		})))
		if got := must(c.Receipt(t.Context(), hash)).FeeWei; got.Int64() != want {
			t.Errorf("with %q the fee is %s, want %d", fields, got, want)
		}
	}
}

// scan returns the blocks of the logs it saw and the end of each range.
func scan(t *testing.T, c *node.Client, from, to uint64) (logBlocks, ends []uint64, err error) {
	err = c.EachLogRange(t.Context(), ethereum.FilterQuery{}, from, to, func(logs []types.Log, through uint64) error {
		for _, log := range logs {
			logBlocks = append(logBlocks, log.BlockNumber)
		}
		ends = append(ends, through)
		return nil
	})
	return logBlocks, ends, err
}

func TestEachLogRangeOnAnvil(t *testing.T) {
	a := startAnvil(t)
	emitter := a.withCode(emitsALog)
	var want []uint64
	for range 4 {
		a.Mine(4)
		want = append(want, a.Send(emitter, nil).BlockNumber.Uint64())
	}
	a.proxy.LimitLogRange(6)
	got, ends, err := scan(t, a.node, 1, 20)
	if err != nil || !slices.Equal(got, want) || !slices.Equal(ends, []uint64{5, 10, 15, 20}) {
		t.Errorf("logs in %v, ranges ending %v, %v", got, ends, err)
	}
	wantCalls(t, a.proxy, "eth_getLogs", 2+4)

	// The span is remembered, and progress stops where the node's view ends.
	a.proxy.Lag(3)
	_, ends, err = scan(t, a.node, 1, 20)
	wantText(t, err, "blocks 16 to 20", "it is at block 17")
	wantCalls(t, a.proxy, "eth_getLogs", 6+3)
	if !slices.Equal(ends, []uint64{5, 10, 15}) {
		t.Errorf("a lagging node got through %v", ends)
	}

	withBackup, _ := dial(t, node.Options{}, a.proxy, proxyFor(t, a.URL))
	if got, _, err := scan(t, withBackup, 1, 20); err != nil || !slices.Equal(got, want) {
		t.Errorf("with a backup node: %v, %v", got, err)
	}
}

func TestEachLogRangeRefusals(t *testing.T) {
	for name, tt := range map[string]struct {
		rule fp.Rule
		ends []uint64
		err  string
	}{
		"bare 400":       {fp.Rule{Times: 1, Fault: fp.Status(400)}, []uint64{4, 8}, ""},
		"always refused": {fp.Rule{Fault: fp.RPCError(-32000, "pruned")}, nil, "blocks 1 to 1: pruned"},
		"outage":         {fp.Rule{Fault: fp.Status(503)}, nil, "blocks 1 to 8: RPC unavailable"},
		"no such method": {fp.Rule{Fault: fp.RPCError(-32601, "no")}, nil, "blocks 1 to 8: no"},
	} {
		t.Run(name, func(t *testing.T) {
			p := nodeAt(t, 1, 8)
			tt.rule.Method = "eth_getLogs"
			p.Inject(tt.rule)
			c, _ := dial(t, node.Options{}, p)
			_, ends, err := scan(t, c, 1, 8)
			if tt.err != "" {
				wantText(t, err, tt.err)
			}
			if !slices.Equal(ends, tt.ends) {
				t.Errorf("ranges ended at %v: %v", ends, err)
			}
		})
	}
}

func TestLogSpanAdapts(t *testing.T) {
	p := nodeAt(t, 1, 10_000)
	c, _ := dial(t, node.Options{}, p)
	wantEnds := func(to uint64, last ...uint64) {
		t.Helper()
		if _, ends, err := scan(t, c, 1, to); err != nil || !slices.Equal(ends[len(ends)-len(last):], last) {
			t.Errorf("ranges ended at %v, %v; want them to end with %v", ends, err, last)
		}
	}
	p.Inject(fp.Rule{Method: "eth_getLogs", Times: 4, Fault: fp.Status(504)})
	_, _, err := scan(t, c, 1, 10_000)
	wantText(t, err, "HTTP 504")
	wantEnds(10_000, 5_000, 10_000)

	p.Inject(fp.Rule{Method: "eth_getLogs", Times: 1, Fault: fp.RPCError(-32005, "too many logs")})
	wantEnds(2, 1, 2)
	wantEnds(34, 29, 30, 32, 34)

	stop := errors.New("stop")
	before := p.Count("eth_getLogs")
	if err := c.EachLogRange(t.Context(), ethereum.FilterQuery{}, 1, 100, func([]types.Log, uint64) error { return stop }); !errors.Is(err, stop) {
		t.Errorf("the visitor's error became %v", err)
	}
	wantCalls(t, p, "eth_getLogs", before+1)
}
