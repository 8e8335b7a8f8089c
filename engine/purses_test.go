package engine_test

import (
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/deploy"
	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/eval/faultproxy"
	"github.com/purserhq/purser/engine/proposal"
	"github.com/purserhq/purser/internal/harness/testkit"
	"github.com/purserhq/purser/internal/harness/testkit/devhome"
	"github.com/purserhq/purser/internal/module"
)

func paying(token, purse, task, amountMinor string) proposal.Proposal {
	p := proposalTo(task, market, amountMinor)
	p.Token, p.Purse = token, purse
	return p
}

func (r *rig) keysOf(task string) map[string]engine.TaskKey {
	r.t.Helper()
	keys, err := r.TaskKeys(r.ctx, task)
	check(r.t, err)
	byPurse := map[string]engine.TaskKey{}
	for _, key := range keys {
		byPurse[key.Purse] = key
	}
	return byPurse
}

// wantPurses reconciles, and wants each purse's books and chain to agree on its amount, with nothing left over.
func (r *rig) wantPurses(minor map[string]string) {
	r.t.Helper()
	got, err := r.Reconcile(r.ctx, patience)
	check(r.t, err)
	if got.Pending != 0 || len(got.Discrepancies) != 0 || len(got.Purses) != len(minor) || slices.ContainsFunc(got.Purses, func(p engine.PurseReconciliation) bool {
		return p.BookedMinor != minor[p.Name] || p.OnchainMinor != minor[p.Name] || p.OwnerMinor != "0"
	}) {
		r.t.Fatalf("reconciled to %+v, want %v", got, minor)
	}
}

func TestATaskPaysInTwoTokensUnderOneBudget(t *testing.T) {
	t.Parallel()
	home := devhome.On(testkit.StartAnvil(t), plainPolicy, deploy.DevOptions{ModuleVersion: 2})
	euros := home.AddPurse("eurc", nil, deploy.DevPurseOptions{Symbol: "EURC", Decimals: new(uint8(18)), Price: decimal.RequireFromString("1.25")})
	r, inEuros := rigOn(t, home, engine.Options{}), &rig{t: t, ctx: t.Context(), home: euros}
	const euro = "000000000000000000"
	r.open("t")

	// Neither a dry run nor a refusal makes a key.
	checked, err := r.Check(r.ctx, operator, encode(paying("EURC", "", "t", "1"+euro)))
	check(t, err)
	r.want(checked, engine.StatusAllowed, engine.LayerChain)
	r.want(r.pay(paying("EURC", "", "t", "2"+euro)), engine.StatusDenied, engine.LayerPolicy, "maxPerTx", "maxPerTask")
	if keys := r.keysOf("t"); len(keys) != 1 {
		t.Fatalf("the keys are %+v", keys)
	}

	invoice := paying("eurc", "", "t", "1"+euro)
	invoice.Reference, invoice.IdempotencyKey = "INV-7", "once"
	d := r.pay(invoice)
	if r.wantPaid(d); d.Purse != "eurc" || d.Token != "EURC" || d.Amount != "1.00" || *d.Value != "1.25" || d.Reference != "INV-7" || d.Remaining.Task != "0.75" {
		t.Fatalf("the decision is %+v", d)
	}
	again := paying("USDC_TESTNET", "", "t", "1"+euro)
	again.IdempotencyKey = "once"
	r.want(r.pay(again), engine.StatusDenied, engine.LayerValidator, "idempotencyKey")
	r.want(r.pay(proposalTo("t", market, "750001")), engine.StatusDenied, engine.LayerPolicy, "maxPerTask")
	r.wantPaid(r.pay(proposalTo("t", market, "500000")))

	// Each key has one token, and no other mandate knows it.
	keys := r.keysOf("t")
	if keys["main"].Address == keys["eurc"].Address || keys["eurc"].Cap != "1.60" || keys["eurc"].Left != "0.60" || keys["eurc"].ExpiresAt.After(keys["main"].ExpiresAt) {
		t.Fatalf("the keys are %+v", keys)
	}
	if r.keyStatus(keys["eurc"].Address) != module.KeyUnminted || inEuros.keyStatus(keys["eurc"].Address) != module.KeyLive {
		t.Fatal("the euro key is not in the euro mandate alone")
	}

	// A new epoch in one purse replaces only that purse's key.
	home.WritePolicy(plainPolicy + "purses: {eurc: {maxPerDay: 20.00}}\n")
	euros.Sync()
	r.wantPaid(r.pay(paying("EURC", "", "t", "100000000000000000")))
	renewed := r.keysOf("t")
	if renewed["main"].Address != keys["main"].Address || renewed["eurc"].Address == keys["eurc"].Address || renewed["eurc"].Left != "0.50" {
		t.Fatalf("the keys were %+v, and are %+v", keys, renewed)
	}

	_, err = r.RotateTask(r.ctx, engine.Rotation{ID: "t"})
	check(t, errors.Join(err, r.AwaitKeys(r.ctx, "t", patience)))
	if r.keyStatus(renewed["main"].Address) != module.KeyRevoked || inEuros.keyStatus(renewed["eurc"].Address) != module.KeyRevoked {
		t.Fatal("rotating left a key live")
	}
	r.wantPaid(r.pay(paying("EURC", "", "t", "100000000000000000")))
	last := r.keysOf("t")["eurc"]
	_, err = r.CloseTask(r.ctx, "t", "test")
	check(t, errors.Join(err, r.AwaitKeys(r.ctx, "t", patience)))
	if last.Cap != "0.10" || inEuros.keyStatus(last.Address) != module.KeyRevoked {
		t.Fatalf("after closing, %+v is not revoked", last)
	}

	r.wantPurses(map[string]string{"main": "500000", "eurc": "1200000000000000000"})
	r.wantBalance(market, 500_000)
	inEuros.wantBalance(market, 1_200_000_000_000_000_000)
}

func TestOneTokenInTwoPursesIsNeverGuessed(t *testing.T) {
	t.Parallel()
	const policy = plainPolicy + "requireApprovalAbove: 0.50\n"
	home := devhome.On(testkit.StartAnvil(t), policy, deploy.DevOptions{ModuleVersion: 2})
	r := rigOn(t, home, engine.Options{})
	r.open("t")
	early := proposalTo("t", market, "1000")
	early.IdempotencyKey = "early"
	paid, held := r.pay(early), r.pay(proposalTo("t", market, "600000"))

	theirs := home.AddPurse("research", nil, deploy.DevPurseOptions{Token: home.Token})
	r = rigOn(t, home, engine.Options{})
	r.want(r.pay(proposalTo("t", market, "1")), engine.StatusClarify, engine.LayerValidator, "purse")
	// What came before the second purse stays with the first.
	if again, approved := r.pay(early), r.approve(held.ID); again.ID != paid.ID || approved.Status != engine.StatusPaid || approved.Purse != "main" {
		t.Fatalf("the repeat is %+v, and the hold %+v", again, approved)
	}
	early.Purse = "research"
	r.want(r.pay(early), engine.StatusDenied, engine.LayerValidator, "idempotencyKey")

	// Tied to a team, the purse is no longer a question for anyone.
	home.WritePolicy(policy + "teams: {research: {purses: [research]}}\n")
	opened, err := r.OpenTask(r.ctx, engine.TaskRequest{ID: "theirs", Team: "research"})
	check(t, err)
	if own, other := r.pay(proposalTo("theirs", market, "20")), r.pay(proposalTo("t", market, "300")); opened.Purse != "research" || own.Purse != "research" || other.Purse != "main" {
		t.Fatalf("the task is %+v, and the payments %+v and %+v", opened, own, other)
	}
	r.want(r.pay(paying("USDC_TESTNET", "main", "theirs", "1")), engine.StatusDenied, engine.LayerPolicy, "purses")
	r.want(r.pay(paying("USDC_TESTNET", "research", "t", "1")), engine.StatusDenied, engine.LayerPolicy, "purses")
	if used := theirs.Mandate().CeilingUsed; used.Int64() != 20 {
		t.Fatalf("the team's ceiling has %s in use", used)
	}
	r.wantPurses(map[string]string{"main": "601300", "research": "20"})
	r.wantBalance(market, 601_320)
}

func TestAPurseWhoseNameThePolicyMisspellsPaysNothing(t *testing.T) {
	t.Parallel()
	home := devhome.New(t, plainPolicy)
	euros := home.AddPurse("eurc", nil, deploy.DevPurseOptions{Symbol: "EURC"})
	r := rigOn(t, home, engine.Options{})
	r.open("t")
	for _, typo := range []string{"purses: {EURC: {maxPerDay: 0.10}}", "teams: {x: {purses: [erc]}}"} {
		home.WritePolicy(plainPolicy + typo)
		r.want(r.pay(paying("EURC", "", "t", "500000")), engine.StatusDenied, engine.LayerPolicy, "purses")
		r.wantPaid(r.pay(proposalTo("t", market, "1")))
	}
	home.WritePolicy(plainPolicy + "purses: {base: {maxPerDay: 0.10}}")
	r.wantPaid(r.pay(paying("EURC", "", "t", "7")))
	(&rig{t: t, home: euros}).wantBalance(market, 7)
}

func TestAPurseInTroubleStopsNoOther(t *testing.T) {
	t.Parallel()
	home := devhome.On(testkit.StartAnvil(t), plainPolicy, deploy.DevOptions{ModuleVersion: 2})
	far := home.AddPurse("far", testkit.StartAnvil(t), deploy.DevPurseOptions{Symbol: "FAR"})
	proxy, err := faultproxy.Start(home.URL)
	check(t, err)
	t.Cleanup(proxy.Close)
	home.Config.Chain.RPC = []string{proxy.URL()}
	home.SaveConfig()
	r := rigOn(t, home, engine.Options{})
	r.open("before")
	stuck, err := r.Propose(r.ctx, operator, encode(proposalTo("before", market, "7")))
	check(t, err)

	proxy.Inject(faultproxy.Rule{Fault: faultproxy.Status(http.StatusForbidden)})
	if opened := r.open("meanwhile"); opened.Purse != "far" {
		t.Fatalf("the task is %+v", opened)
	}
	r.wantPaid(r.pay(paying("FAR", "", "before", "100")))
	r.wantPaid(r.pay(paying("FAR", "", "meanwhile", "20")))
	check(t, r.Ready(r.ctx))
	overview, err := r.Overview(r.ctx)
	check(t, err)
	if overview.Onchain != nil || overview.Purses[1].Onchain == nil || !strings.HasPrefix(overview.Warnings[0], "purse main: nothing can be paid") {
		t.Fatalf("the overview is %+v", overview)
	}
	got, err := r.Reconcile(r.ctx, 0)
	if !errors.Is(err, engine.ErrUnavailable) || got.Purses[0].Error == "" || got.Purses[1].Error != "" || got.Purses[1].OnchainMinor != "120" {
		t.Fatalf("reconciled to %+v: %v", got, err)
	}

	proxy.Heal()
	r = rigOn(t, home, engine.Options{})
	stuck, err = r.Wait(r.ctx, stuck.ID, patience)
	check(t, err)
	r.wantPaid(stuck)
	r.wantPaid(r.pay(proposalTo("meanwhile", market, "3")))
	far.Freeze()
	r.want(r.pay(paying("FAR", "", "before", "1")), engine.StatusDenied, engine.LayerChain, "frozen")
	r.wantPaid(r.pay(proposalTo("before", market, "40")))
	r.wantPurses(map[string]string{"main": "50", "far": "120"})
	r.wantBalance(market, 50)
	(&rig{t: t, home: far}).wantBalance(market, 120)
}

func TestAPurseThatLeavesTheConfigIsStillSettled(t *testing.T) {
	t.Parallel()
	home := devhome.On(testkit.StartAnvil(t), plainPolicy, deploy.DevOptions{ModuleVersion: 2})
	euros := home.AddPurse("eurc", nil, deploy.DevPurseOptions{Symbol: "EURC"})
	far := home.AddPurse("far", testkit.StartAnvil(t), deploy.DevPurseOptions{Symbol: "FAR"})
	old := rigOn(t, home, engine.Options{})
	old.open("t")
	var vouchers []*engine.Voucher
	var ids []string
	for _, token := range []string{"EURC", "FAR"} {
		d, voucher, err := old.Authorize(old.ctx, operator, engine.Purchase{Proposal: paying(token, "", "t", "1000"), Resource: "GET /", ValidFor: 5 * time.Minute}, patience)
		if check(t, err); voucher == nil {
			t.Fatalf("no voucher: %+v", d)
		}
		vouchers, ids = append(vouchers, voucher), append(ids, d.ID)
	}
	check(t, old.Close())

	purses := home.Config.Purses
	home.Config.Purses = nil
	home.SaveConfig()
	r := rigOn(t, home, engine.Options{})
	euros.Send(euros.Token, redemption(vouchers[0]))
	far.Send(far.Token, redemption(vouchers[1]))
	r.want(r.pay(paying("EURC", "", "t", "1")), engine.StatusDenied, engine.LayerValidator, "token")
	got, err := r.Reconcile(r.ctx, patience)
	check(t, err)
	booked, err := r.Decision(r.ctx, ids[0])
	check(t, err)
	if r.wantPaid(booked); booked.Token != "EURC" || got.Pending != 1 || !strings.Contains(fmt.Sprint(got.Notes), "put the purse back") {
		t.Fatalf("the purchase is %+v, and the books %+v", booked, got)
	}

	// Its budget goes by its name, so it comes back only under that.
	home.Config.Purses = purses
	purses["euros"] = purses["eurc"]
	delete(purses, "eurc")
	home.SaveConfig()
	if _, err := engine.Open(r.ctx, home.Dir, engine.Options{}); !errors.Is(err, engine.ErrConflict) || !strings.Contains(err.Error(), "cannot be renamed") {
		t.Fatalf("opening gave %v", err)
	}
	purses["eurc"] = purses["euros"]
	delete(purses, "euros")
	home.SaveConfig()
	rigOn(t, home, engine.Options{}).wantPurses(map[string]string{"main": "0", "eurc": "1000", "far": "1000"})
}

func TestALargePaymentNeedNotBeAKeysFirst(t *testing.T) {
	t.Parallel()
	r := newRig(t, strings.NewReplacer("1.50", "700", "2.00", "1000", "50.00", "1000").Replace(plainPolicy))
	opened := r.open("t")
	r.wantPaid(r.pay(proposalTo("t", market, "1000000")))
	r.wantPaid(r.pay(proposalTo("t", market, "700000000")))
	if r.wantBalance(market, 701_000_000); opened.Cap != "980.00" {
		t.Errorf("the task is %+v", opened)
	}
}

func TestAPaymentMayBeAsLargeAsMaxPerTx(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ maxPerTx, amountMinor, capMinor, rule string }{
		{"1000", "999999999", "999999999", ""},
		{"1000", "1000000000", "980000000", "keyCap"},
	} {
		r := newRig(t, strings.NewReplacer("1.50", c.maxPerTx, "2.00", "5000", "50.00", "1000").Replace(plainPolicy))
		opened := r.open("t")
		if d := r.pay(proposalTo("t", market, c.amountMinor)); c.rule != "" {
			r.want(d, engine.StatusDenied, engine.LayerKey, c.rule)
			r.wantBalance(market, 0)
		} else {
			r.wantPaid(d)
			onchain, err := r.home.Reader().Key(r.ctx, common.HexToAddress(opened.Key), nil)
			check(t, err)
			if paid := r.home.Balance(market).String(); paid != c.amountMinor || onchain.Remaining.Sign() != 0 {
				t.Errorf("%+v: %s was paid, and the key is %+v", c, paid, onchain)
			}
		}
		if key := r.keysOf("t")["main"]; key.CapMinor != c.capMinor {
			t.Errorf("%+v: the key is %+v", c, key)
		}
	}
}
