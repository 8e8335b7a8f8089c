package e2e

import (
	"errors"
	"fmt"
	"math/big"
	"net/http"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/internal/harness/testkit"
	"github.com/purserhq/purser/internal/harness/testkit/pgtest"
	"github.com/purserhq/purser/internal/harness/testkit/served"
)

// fleetPolicy fits 1,000 payments of a cent in a day. Its mandate is first made ten times as wide,
// so that only the engines, and not the chain, can stop the one after.
const fleetPolicy = `
maxPerTx: 0.01
maxPerTask: 4.00
maxPerDay: %s
requireApprovalForNewPayee: false
allowlist: ["0x70997970C51812dc3A010C7d01b50e0d17dc79C8"]
`

const (
	fleetProposals, fleetBudget = 5000, 1000
	fleetTasks, fleetClients    = 10, 30
	cent                        = 10_000
	// fleetHeldBack keeps some of the budget for the last fault, however long the others take.
	fleetHeldBack = 600
	// requestTimeout is when a client gives up on one replica and tries the next.
	requestTimeout = 5 * time.Second
	fleetPatience  = 8 * time.Minute
)

type fleet struct {
	t        *testing.T
	replicas []*served.Process
	tokens   []string
	deadline time.Time
	// answers has the id that each accepted proposal was given.
	answers           sync.Map
	accepted, retries atomic.Int64
	// rest lets the clients past fleetHeldBack.
	rest chan struct{}
}

// propose asks one replica after another, with one idempotency key, until one of them decides.
func (f *fleet) propose(n, firstReplica int) (d engine.Decision, err error) {
	body := fmt.Sprintf(`{"to": %q, "amountMinor": "%d", "token": "USDC_TESTNET", "reason": "data", "idempotencyKey": "k%d"}`, market, cent, n)
	for attempt := firstReplica; time.Now().Before(f.deadline); attempt++ {
		err = f.replicas[attempt%len(f.replicas)].Call("/v1/proposals", f.tokens[n%fleetTasks], body, &d)
		if refused, ok := errors.AsType[*served.StatusError](err); err == nil || ok && refused.Code != http.StatusServiceUnavailable {
			return d, err
		}
		f.retries.Add(1)
		time.Sleep(20 * time.Millisecond)
	}
	return d, fmt.Errorf("proposal %d was never decided: %w", n, errors.Join(err, errors.New("time ran out")))
}

func (f *fleet) client(next *atomic.Int64) {
	for n := int(next.Add(1)); n <= fleetProposals && !f.t.Failed(); n = int(next.Add(1)) {
		if n > fleetHeldBack {
			<-f.rest
		}
		switch d, err := f.propose(n, n); {
		case err != nil:
			f.t.Error(err)
		case d.Status == engine.StatusPending || d.Status == engine.StatusPaid:
			f.answers.Store(n, d.ID)
			f.accepted.Add(1)
		case d.Status != engine.StatusDenied || len(d.Rules) != 1 || d.Rules[0] != "maxPerDay":
			f.t.Errorf("proposal %d is %s: %s", n, d.Status, d.Message)
		}
	}
}

func (f *fleet) await(what string, done func() bool) {
	f.t.Helper()
	for !done() {
		if f.t.Failed() || time.Now().After(f.deadline) {
			f.t.Fatalf("gave up waiting for %s, with %d accepted", what, f.accepted.Load())
		}
		time.Sleep(5 * time.Millisecond)
	}
}

func (f *fleet) awaitAccepted(count int64) {
	f.t.Helper()
	f.await("more to be accepted", func() bool { return f.accepted.Load() >= count })
}

func TestThreeReplicasFillOneBudgetExactlyThroughEveryFault(t *testing.T) {
	database := pgtest.Start(t)
	url := database.NewDatabase(t)
	h := newDevHome(t, fmt.Sprintf(fleetPolicy, "100.00"))
	h.write(h.home+"/policy.yaml", fmt.Sprintf(fleetPolicy, "10.00"))
	h.env = append(h.env, "PURSER_DATABASE="+url)
	f := &fleet{t: t, deadline: time.Now().Add(fleetPatience), rest: make(chan struct{})}
	for i := range fleetTasks {
		f.tokens = append(f.tokens, h.openTask(fmt.Sprint("task-", i)).AccessToken)
	}
	for range 3 {
		f.replicas = append(f.replicas, served.Start(t, requestTimeout, served.Purser(binary, h.home, url)...))
	}
	killed, paused := f.replicas[0], f.replicas[1]
	paid := func() int64 { return h.chain.TokenBalance(h.setup.Token, market).Int64() / cent }

	var clients sync.WaitGroup
	defer clients.Wait()
	sendTheRest := sync.OnceFunc(func() { close(f.rest) })
	defer sendTheRest()
	var next atomic.Int64
	for range fleetClients {
		clients.Go(func() { f.client(&next) })
	}

	// Every fault falls while the budget still has room, and payments are on their way.
	f.awaitAccepted(200)
	killed.Kill()
	f.awaitAccepted(300)
	paused.Signal(syscall.SIGSTOP)
	due := f.accepted.Load()
	f.await("the last replica to take over the sending", func() bool { return paid() >= due })
	f.awaitAccepted(350)
	paused.Signal(syscall.SIGCONT)
	sendTheRest()
	f.awaitAccepted(fleetHeldBack + 50)
	testkit.Check(t, database.Crash())
	if f.accepted.Load() >= fleetBudget {
		t.Errorf("the budget was full before the last fault")
	}
	refusal, _ := errors.AsType[*served.StatusError](f.replicas[2].Call("/v1/proposals", f.tokens[0], proposalJSON("task-0", market, "1"), nil))
	if refusal == nil || refusal.Code != http.StatusServiceUnavailable {
		t.Errorf("with the database down, a proposal got %v", refusal)
	}
	testkit.Check(t, database.Start())
	clients.Wait()
	f.await("the replicas to pay", func() bool { return paid() >= fleetBudget })

	// Asking again finds each payment, and makes no other.
	f.answers.Range(func(n, id any) bool {
		d, err := f.propose(n.(int), 2)
		if err != nil || d.ID != id {
			t.Errorf("proposal %d was %s, and is now %+v: %v", n, id, d, err)
		}
		return !t.Failed()
	})
	h.wantBooks(fmt.Sprint(fleetBudget * cent))
	h.wantBalance(market, fleetBudget*cent)
	transfers, err := h.chain.Client.FilterLogs(t.Context(), ethereum.FilterQuery{
		FromBlock: new(big.Int), Addresses: []common.Address{h.setup.Token},
		Topics: [][]common.Hash{{crypto.Keccak256Hash([]byte("Transfer(address,address,uint256)"))}, {common.BytesToHash(h.setup.Account[:])}},
	})
	testkit.Check(t, err)
	if len(transfers) != fleetBudget || f.accepted.Load() != fleetBudget || f.retries.Load() == 0 {
		t.Errorf("%d transfers of %d accepted, after %d retries", len(transfers), f.accepted.Load(), f.retries.Load())
	}
	if v := only[engine.Verification](h.run("audit", "verify", "--json").wantExit(0)); v.Entries < fleetProposals+2*fleetBudget {
		t.Errorf("the audit log has only %d entries", v.Entries)
	}
}
