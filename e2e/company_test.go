package e2e

import (
	"errors"
	"fmt"
	"math/big"
	"net/http"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/deploy"
	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/eval/faultproxy"
	"github.com/purserhq/purser/internal/harness/testkit"
	"github.com/purserhq/purser/internal/harness/testkit/pgtest"
	"github.com/purserhq/purser/internal/harness/testkit/served"
)

// companyPolicy is counted in payments of a cent. The mandates are made from plainPolicy, so only the engines can hold these limits.
const companyPolicy = `
maxPerTx: 0.01
maxPerTask: 2.00
maxPerDay: 2.50
timezone: %s
requireApprovalForNewPayee: false
allowlist:
  - {address: "0x70997970C51812dc3A010C7d01b50e0d17dc79C8", name: Market data}
  - {address: "0x3C44CdDdB6a900fa2b585dd299e03d12FA4293BC", name: Market search, maxPerMonth: 0.15}
teams:
  research: {maxPerDay: 0.90}
  support: {maxPerMonth: 0.60}
  sales: {}
users:
  staff: {maxPerDay: 2.50}
  "*": {maxPerMonth: 0.25}
purses:
  eurc: {maxPerDay: 0.30}
`

// companyPurse is a purse, and what is worth a cent in it.
type companyPurse struct {
	deploy.Purse
	token, cent string
	chain       *testkit.Chain
}

type company struct {
	t        *testing.T
	replicas []*served.Process
	deadline time.Time
	asked    atomic.Int64
	// accepted has the token of each accepted payment's task, by the payment's id.
	accepted sync.Map
}

// call asks one replica after another until one answers.
func (c *company) call(path, token, body string, reply any) {
	var err error
	for n := c.asked.Add(1); time.Now().Before(c.deadline); n++ {
		err = c.replicas[n%2].Call(path, token, body, reply)
		if refused, ok := errors.AsType[*served.StatusError](err); err == nil || ok && refused.Code != http.StatusServiceUnavailable {
			break
		}
		time.Sleep(20 * time.Millisecond)
	}
	if err != nil {
		c.t.Errorf("%s: %v", path, err)
	}
}

// propose asks again, under a new key, while the purse's chain has yet to come back.
func (c *company) propose(token string, p *companyPurse, payee common.Address) (d engine.Decision) {
	for !c.t.Failed() {
		d = engine.Decision{}
		c.call("/v1/proposals", token, fmt.Sprintf(`{"to": %q, "amountMinor": %q, "token": %q, "reason": "data", "reference": "INV-%[4]d", "idempotencyKey": "k%[4]d"}`,
			payee, p.cent, p.token, c.asked.Add(1)), &d)
		switch {
		case d.Status == engine.StatusPending || d.Status == engine.StatusPaid:
			c.accepted.Store(d.ID, token)
		case p.Name == "far" && (slices.Contains(d.Rules, "unavailable") || slices.Contains(d.Rules, "noPrice")):
			time.Sleep(50 * time.Millisecond)
			continue
		case d.Status != engine.StatusDenied || d.Layer != engine.LayerPolicy || len(d.Scopes) == 0:
			c.t.Errorf("a proposal is %s: %s", d.Status, d.Message)
		}
		break
	}
	return d
}

// race has every task propose so many payments from each purse, all at once.
func (c *company) race(tasks []string, purses []*companyPurse, each int) {
	var agents sync.WaitGroup
	for _, token := range tasks {
		for _, p := range purses {
			agents.Go(func() {
				for i := range each {
					c.propose(token, p, []common.Address{market, market, search}[i%3])
				}
			})
		}
	}
	agents.Wait()
}

// awaitPaid waits for every accepted payment of the purses.
func (c *company) awaitPaid(purses ...string) {
	c.t.Helper()
	c.accepted.Range(func(id, token any) bool {
		for !c.t.Failed() {
			var d engine.Decision
			if c.call(fmt.Sprint("/v1/proposals/", id), token.(string), "", &d); d.Status == engine.StatusPaid || !slices.Contains(purses, d.Purse) {
				return true
			} else if d.Status != engine.StatusPending || time.Now().After(c.deadline) {
				c.t.Errorf("payment %s from %s is %s: %s", id, d.Purse, d.Status, d.Message)
			}
			time.Sleep(20 * time.Millisecond)
		}
		return false
	})
	if c.t.Failed() {
		c.t.FailNow()
	}
}

// transfers lists what the chain shows leaving a purse.
func (p *companyPurse) transfers(t *testing.T) (all []string) {
	logs, err := p.chain.Client.FilterLogs(t.Context(), ethereum.FilterQuery{
		FromBlock: new(big.Int), Addresses: []common.Address{p.Token},
		Topics: [][]common.Hash{{crypto.Keccak256Hash([]byte("Transfer(address,address,uint256)"))}, {common.BytesToHash(p.Account[:])}},
	})
	testkit.Check(t, err)
	for _, log := range logs {
		all = append(all, fmt.Sprint(p.Name, " ", log.TxHash, " ", common.BytesToAddress(log.Topics[2][:]), " ", new(big.Int).SetBytes(log.Data)))
	}
	return all
}

func TestThreeTeamsShareThreePursesOnTwoChainsThroughAnOutage(t *testing.T) {
	t.Parallel()
	h, farURL := newDevHome(t, plainPolicy), testkit.StartAnvil(t).URL
	add := func(name, symbol, cent string, flags ...string) *companyPurse {
		added := only[deploy.Purse](h.run(append([]string{"purse", "add", name, "--dev", "--symbol", symbol, "--json"}, flags...)...).wantExit(0))
		return &companyPurse{added, symbol, cent, h.chain}
	}
	usdc := &companyPurse{lines[deploy.Purse](h.run("purse", "list", "--json").wantExit(0))[0], "USDC_TESTNET", "10000", h.chain}
	eurc, far := add("eurc", "EURC", "8000", "--price", "1.25"), add("far", "FAR", "20000000000000000", "--price", "0.50", "--decimals", "18", "--rpc", farURL)
	far.chain = testkit.Connect(t, farURL)
	if eurc.Account != usdc.Account || far.ChainID == usdc.ChainID {
		t.Fatalf("the purses are %+v, %+v and %+v", usdc, eurc, far)
	}
	zone := "UTC"
	if now := time.Now().UTC(); now.Add(time.Hour).Month() != now.Month() {
		zone = "Pacific/Honolulu" // No month may end during the test.
	}
	h.write(h.home+"/policy.yaml", fmt.Sprintf(companyPolicy, zone))

	database := pgtest.Start(t).NewDatabase(t)
	h.env = append(h.env, "PURSER_DATABASE="+database)
	proxy, err := faultproxy.Start(farURL)
	testkit.Check(t, err)
	t.Cleanup(proxy.Close)
	c := &company{t: t, deadline: time.Now().Add(fleetPatience)}
	orchestrators := map[string]string{}
	for _, team := range []string{"research", "support", "sales"} {
		orchestrators[team] = only[engine.Token](h.run("token", "create", team, "--role", "orchestrator", "--team", team, "--json").wantExit(0)).AccessToken
	}
	for range 2 {
		command := slices.Insert(served.Purser(binary, h.home, database), 1, fmt.Sprintf("PURSER_RPC_%d=%s", far.ChainID, proxy.URL()))
		c.replicas = append(c.replicas, served.Start(t, time.Minute, command...))
	}
	open := func(team, user string) string {
		var task engine.Task
		c.call("/v1/tasks", orchestrators[team], fmt.Sprintf(`{"taskId": "%s-%d", "user": %q}`, team, c.asked.Add(1), user), &task)
		return task.AccessToken
	}
	tasks := []string{open("research", "staff"), open("research", "staff"), open("support", "staff"), open("sales", "one")}
	relayer := common.HexToAddress(only[engine.Overview](h.run("status", "--json").wantExit(0)).Onchain.Relayer)
	gasWei := map[uint64]*big.Int{usdc.ChainID: h.chain.EtherBalance(relayer), far.ChainID: far.chain.EtherBalance(relayer)}

	// The far chain goes down with payments on their way.
	far.chain.Automine(false)
	c.race(tasks, []*companyPurse{usdc, eurc, far}, 2)
	proxy.Inject(faultproxy.Rule{Fault: faultproxy.Hang()})
	tasks = append(tasks, open("support", "staff"), open("sales", "another"))
	c.race(tasks, []*companyPurse{usdc, eurc}, 4)
	c.awaitPaid("main", "eurc")
	if paid := far.transfers(t); len(paid) != 0 || proxy.Injected() == 0 {
		t.Fatalf("%d calls met the outage, and the far chain shows %v", proxy.Injected(), paid)
	}

	proxy.Heal()
	far.chain.Automine(true)
	far.chain.Mine(1)
	c.race(tasks, []*companyPurse{usdc, eurc, far}, 30)
	// What the teams may not spend is left for a task of none.
	last := h.openTask("last", "--user", "staff").AccessToken
	c.race([]string{last, last}, []*companyPurse{usdc, far}, 21)
	if d := c.propose(last, usdc, market); !slices.Equal(d.Scopes, []string{"account"}) {
		t.Errorf("with the day used up, a proposal got %+v", d)
	}
	c.awaitPaid("main", "eurc", "far")
	for _, replica := range c.replicas {
		replica.Kill()
	}
	h.run("reconcile").wantExit(0)

	var reported []string
	spent := map[string]decimal.Decimal{}
	for _, row := range lines[engine.PaymentRow](h.run("report", "--by", "payment", "--json").wantExit(0)) {
		if wei, ok := new(big.Int).SetString(row.GasWei, 10); ok && row.ChainID != 0 {
			gasWei[row.ChainID].Sub(gasWei[row.ChainID], wei)
		}
		if row.Kind == engine.RowPayment {
			reported = append(reported, fmt.Sprint(row.Purse, " ", row.TxHash, " ", row.Payee, " ", row.AmountMinor))
			for _, scope := range []string{"account", row.Team, row.User, row.Purse, row.PayeeName} {
				spent[scope] = spent[scope].Add(decimal.RequireFromString(row.Value))
			}
		}
	}
	for scope, limit := range map[string]string{
		"account": "2.50", "research": "0.90", "support": "0.60", "one": "0.25", "another": "0.25", "eurc": "0.30", "Market search": "0.15",
	} {
		if spent[scope].StringFixed(2) != limit {
			t.Errorf("%s has %s, and its limit is %s", scope, spent[scope], limit)
		}
	}
	onchain := slices.Concat(usdc.transfers(t), eurc.transfers(t), far.transfers(t))
	if slices.Sort(reported); len(far.transfers(t)) < 8 || !slices.Equal(reported, slices.Sorted(slices.Values(onchain))) {
		t.Errorf("the report has %d payments, and the chains %d:\n%v\n%v", len(reported), len(onchain), reported, onchain)
	}
	for _, p := range []*companyPurse{usdc, far} {
		if left := p.chain.EtherBalance(relayer); left.Cmp(gasWei[p.ChainID]) != 0 {
			t.Errorf("on chain %d the relayer has %s wei, and by the report %s", p.ChainID, left, gasWei[p.ChainID])
		}
	}
}
