package engine_test

import (
	"fmt"
	"sync"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/internal/module"
)

func TestAProposalBecomesAPayment(t *testing.T) {
	t.Parallel()
	r := newRig(t, "")
	if task := r.open("task-1"); task.CapMinor != "2000000" || task.Minted {
		t.Fatalf("task %+v", task)
	}
	held := r.pay(proposalTo("task-1", market, "250000"))
	r.want(held, engine.StatusHeld, engine.LayerApproval, "requireApprovalForNewPayee")
	r.wantBalance(market, 0)

	paid := r.approve(held.ID)
	r.wantPaid(paid)
	r.wantBalance(market, 250000)
	if want := (engine.Remaining{Task: "1.75", Day: "49.75", KeyMinor: "1750000", CeilingMinor: "49750000"}); *paid.Remaining != want {
		t.Errorf("remaining %+v, want %+v", *paid.Remaining, want)
	}
	r.want(r.pay(proposalTo("task-1", search, "250000000")), engine.StatusDenied, engine.LayerPolicy, "maxPerTx", "maxPerTask", "maxPerDay")
	r.want(r.pay(proposalTo("task-1", stranger, "1")), engine.StatusDenied, engine.LayerPolicy, "allowlist")
	r.wantBooks("250000")

	told, err := r.Explain(r.ctx, *paid.TxHash)
	check(t, err)
	x := told[0]
	if x.ID != paid.ID || x.Proposer != "test" || x.AnsweredBy != "approver" || x.BalanceMinor != "999750000" ||
		len(x.Verdicts) != 9 || x.Price == nil || x.PolicyHash == "" || x.GasWei == "" {
		t.Errorf("explanation %+v", x)
	}
}

func TestConcurrentProposalsFillABudgetExactly(t *testing.T) {
	t.Parallel()
	first := newRig(t, plainPolicy)
	engines := []*rig{first, rigOn(t, first.home, engine.Options{}), rigOn(t, first.home, engine.Options{ChainCache: time.Second})}
	for i := range 3 {
		first.open(fmt.Sprint("task-", i))
	}
	var wg sync.WaitGroup
	statuses := make([]engine.Status, 90)
	for i := range statuses {
		wg.Go(func() {
			d, err := engines[i/30].Pay(t.Context(), operator, encode(proposalTo(fmt.Sprint("task-", i%3), market, "200000")), patience)
			if err != nil {
				t.Error(err)
			}
			statuses[i] = d.Status
		})
	}
	wg.Wait()
	counts := map[engine.Status]int{}
	for _, status := range statuses {
		counts[status]++
	}
	if counts[engine.StatusPaid] != 30 || counts[engine.StatusDenied] != 60 {
		t.Errorf("statuses %v", counts)
	}
	first.wantBalance(market, 6_000_000)
	first.wantBooks("6000000")
}

func TestRotatingRevokesTheOldKeyAndKeepsTheBudget(t *testing.T) {
	t.Parallel()
	r := newRig(t, plainPolicy)
	old := r.open("task-1")
	r.wantPaid(r.pay(proposalTo("task-1", market, "1500000")))

	rotated, err := r.RotateTask(r.ctx, engine.Rotation{ID: "task-1"})
	check(t, err)
	check(t, r.AwaitKeys(r.ctx, "task-1", patience))
	onchain, err := r.home.Reader().Key(r.ctx, common.HexToAddress(old.Key), nil)
	check(t, err)
	if onchain.Status != module.KeyRevoked || rotated.CapMinor != "500000" || rotated.Key == old.Key {
		t.Fatalf("old key %+v, new %+v", onchain, rotated)
	}
	r.want(r.pay(proposalTo("task-1", market, "500001")), engine.StatusDenied, engine.LayerPolicy, "maxPerTask")
	r.wantPaid(r.pay(proposalTo("task-1", market, "500000")))
	r.wantBooks("2000000")
}

func TestAVoucherIsBookedFromTheChain(t *testing.T) {
	t.Parallel()
	r := newRig(t, plainPolicy)
	r.open("task-1")
	for range 4 {
		d, v, err := r.Authorize(r.ctx, operator, engine.Purchase{Proposal: proposalTo("task-1", market, "10000"), Resource: "GET /"}, patience)
		check(t, err)
		r.want(d, engine.StatusPending, engine.LayerChain)
		r.home.Send(r.home.Token, module.TokenBinding.PackTransferWithAuthorization(
			v.From, v.To, v.ValueMinor, common.Big0, bigUnix(v.ValidBefore), v.Nonce, v.Signature))
		d, err = r.Wait(r.ctx, d.ID, patience)
		check(t, err)
		r.wantPaid(d)
	}
	// The rest of the cap is within reach only if the idle slots are given back.
	r.wantPaid(r.pay(proposalTo("task-1", search, "1000000")))
	r.wantPaid(r.pay(proposalTo("task-1", search, "960000")))
	r.wantBalance(market, 40000)
	r.wantBooks("2000000")
}
