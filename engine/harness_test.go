package engine_test

import (
	"context"
	"encoding/json"
	"math/big"
	"slices"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/proposal"
	"github.com/purserhq/purser/internal/harness/testkit/devhome"
)

const patience = time.Minute

var (
	market   = common.HexToAddress("0x70997970C51812dc3A010C7d01b50e0d17dc79C8")
	search   = common.HexToAddress("0x3C44CdDdB6a900fa2b585dd299e03d12FA4293BC")
	stranger = common.HexToAddress("0x90F79bf6EB2c4f870365E785982E1f101E93b906")
	operator = engine.Caller{Name: "test"}
)

// plainPolicy has limits, and no rule that holds or delays a payment.
const plainPolicy = `
maxPerTx: 1.50
maxPerTask: 2.00
maxPerDay: 50.00
requireApprovalForNewPayee: false
allowlist:
  - {address: "0x70997970C51812dc3A010C7d01b50e0d17dc79C8", name: Market data}
  - {address: "0x3C44CdDdB6a900fa2b585dd299e03d12FA4293BC", name: Market search}
`

// rig is an engine on a dev home.
type rig struct {
	*engine.Engine
	t    *testing.T
	ctx  context.Context
	home *devhome.Home
}

func newRig(t *testing.T, policyYAML string) *rig {
	t.Helper()
	return rigOn(t, devhome.New(t, policyYAML), engine.Options{})
}

func rigOn(t *testing.T, home *devhome.Home, o engine.Options) *rig {
	t.Helper()
	e, err := engine.Open(t.Context(), home.Dir, o)
	check(t, err)
	t.Cleanup(func() { check(t, e.Close()) })
	return &rig{Engine: e, t: t, ctx: t.Context(), home: home}
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func proposalTo(task string, to common.Address, amountMinor string) proposal.Proposal {
	return proposal.Proposal{To: to.Hex(), AmountMinor: amountMinor, Token: "USDC_TESTNET", Reason: "price snapshot", TaskID: task}
}

func encode(p proposal.Proposal) []byte {
	raw, _ := json.Marshal(p)
	return raw
}

func (r *rig) open(id string) engine.Task {
	r.t.Helper()
	task, err := r.OpenTask(r.ctx, engine.TaskRequest{ID: id})
	check(r.t, err)
	return task
}

func (r *rig) pay(p proposal.Proposal) engine.Decision {
	r.t.Helper()
	d, err := r.Pay(r.ctx, operator, encode(p), patience)
	check(r.t, err)
	return d
}

func (r *rig) approve(id string) engine.Decision {
	r.t.Helper()
	_, err := r.Approve(r.ctx, engine.Answer{ID: id, By: "approver"})
	check(r.t, err)
	d, err := r.Wait(r.ctx, id, patience)
	check(r.t, err)
	return d
}

func (r *rig) want(d engine.Decision, status engine.Status, layer engine.Layer, rules ...string) {
	r.t.Helper()
	if d.Status != status || d.Layer != layer || !slices.Equal(d.Rules, rules) {
		r.t.Fatalf("got %s by %s %v (%s), want %s by %s %v", d.Status, d.Layer, d.Rules, d.Message, status, layer, rules)
	}
}

func (r *rig) wantPaid(d engine.Decision) {
	r.t.Helper()
	r.want(d, engine.StatusPaid, engine.LayerChain)
}

func (r *rig) wantBalance(holder common.Address, minor int64) {
	r.t.Helper()
	if got := r.home.Balance(holder); got.Int64() != minor {
		r.t.Fatalf("%s holds %s, want %d", holder, got, minor)
	}
}

// wantBooks reconciles, and wants books and chain to agree on minor with nothing pending.
func (r *rig) wantBooks(minor string) {
	r.t.Helper()
	got, err := r.Reconcile(r.ctx, patience)
	check(r.t, err)
	if got.BookedMinor != minor || got.OnchainMinor != minor || got.Pending != 0 || len(got.Discrepancies) != 0 {
		r.t.Fatalf("reconciled to %+v, want %s on both sides", got, minor)
	}
}

func bigUnix(t time.Time) *big.Int { return big.NewInt(t.Unix()) }
