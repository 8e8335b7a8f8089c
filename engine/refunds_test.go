package engine_test

import (
	"context"
	"math/big"
	"slices"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/deploy"
	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/internal/harness/testkit/devhome"
	"github.com/purserhq/purser/internal/module"
)

const refundsPolicy = plainPolicy + "teams: {research: {maxPerDay: 9.00}, support: {maxPerDay: 9.00}}\n"

func transferTo(to common.Address, minor int64) []byte {
	return module.TokenBinding.PackTransfer(to, big.NewInt(minor))
}

func (s *stage) sendBack(from common.Address, minor int64) {
	s.home.SendAs(from, s.home.Token, transferTo(s.home.Account, minor))
}

func (s *stage) payFor(team, purse string, to common.Address, minor string) string {
	s.t.Helper()
	task := team + "-" + minor
	_, err := s.OpenTask(s.ctx, engine.TaskRequest{ID: task, Team: team})
	check(s.t, err)
	p := s.proposal(task, to, minor)
	p.Purse, p.Reference = purse, "INV-"+minor
	d := s.pay(p)
	s.wantPaid(d)
	return d.ID
}

func (s *stage) refunds(team string) []engine.PaymentRow {
	s.t.Helper()
	rows, _ := byPayment(s.t, s.Books(), engine.ReportQuery{Team: team})
	return slices.DeleteFunc(rows, func(r engine.PaymentRow) bool { return r.Kind != engine.RowRefund })
}

func (s *stage) wantRefunds(amounts ...string) {
	s.t.Helper()
	s.reconciled()
	var got []string
	for _, row := range s.refunds("") {
		got = append(got, row.Amount)
	}
	if slices.Sort(got); !slices.Equal(got, amounts) {
		s.t.Fatalf("the refunds are %q, want %q", got, amounts)
	}
}

func TestOnlyAPayeesTransferBackIsARefundAndItFreesNoBudget(t *testing.T) {
	t.Parallel()
	home := devhome.New(t, refundsPolicy)
	home.AddPurse("twin", nil, deploy.DevPurseOptions{Token: home.Token})
	euros := home.AddPurse("eurc", nil, deploy.DevPurseOptions{Symbol: "EURC", Price: decimal.NewFromInt(2)})
	s := stageOn(t, home)
	home.AsAccount(home.Token, transferTo(stranger, 50))
	home.AsAccount(home.Token, transferTo(market, 50))
	home.AsAccount(euros.Token, transferTo(search, 500000))
	s.sendBack(market, 50) // It is no payee yet.
	only := s.payFor("research", "twin", market, "1000000")
	s.sendBack(market, 400000)
	s.payFor("research", "main", search, "300000")
	s.payFor("support", "main", search, "200000")
	s.sendBack(search, 200000)
	home.SendAs(search, euros.Token, transferTo(home.Account, 500000))
	s.sendBack(stranger, 50)
	s.sendBack(market, 0)
	// This comes too late to make the first refund another team's.
	s.payFor("support", "main", market, "1")

	s.wantRefunds("-0.20", "-0.40", "-0.50")
	rows := s.refunds("")
	slices.SortFunc(rows, func(a, b engine.PaymentRow) int { return int(a.Block) - int(b.Block) })
	line := func(r engine.PaymentRow) []any {
		return []any{r.Purse, r.Team, r.TaskID, r.PaymentID, r.Reference, r.PayeeName, r.AmountMinor, r.Value}
	}
	linked := "[twin research research-1000000 " + only + " INV-1000000 Market data -400000 -0.40]"
	wantLines(t, rows, line, linked, "[main     Market search -200000 -0.20]", "[eurc     Market search -500000 -1.00]")
	wantLines(t, s.refunds("research"), line, linked)
	wantLines(t, s.refunds("support"), line)
	wantLines(t, s.reconciled().Purses, func(p engine.PurseReconciliation) []any { return []any{p.Name, p.RefundedMinor} },
		"[main 200000]", "[eurc 500000]", "[twin 400000]")

	overview, err := s.Overview(s.ctx)
	check(t, err)
	if _, total := groupedBy(t, s.Books(), engine.ReportQuery{}); overview.Day.Spent != "1.500001" || total.Value != "1.500001" ||
		total.RefundValue != "1.60" || total.Refunds != 3 || s.auditCount("refund") != 3 {
		t.Errorf("the day has %+v, the report %+v, and the audit log %d refunds", overview.Day, total, s.auditCount("refund"))
	}
}

func TestARefundBelongsToTheOnlyTeamThatPaidThatMuch(t *testing.T) {
	t.Parallel()
	s := stageOn(t, devhome.New(t, refundsPolicy))
	large := s.payFor("research", "", market, "900000")
	s.payFor("support", "", market, "1000")
	s.sendBack(market, 1000)
	s.sendBack(market, 1001)
	s.wantRefunds("-0.001", "-0.001001")
	wantLines(t, s.refunds("research"), func(r engine.PaymentRow) []any { return []any{r.AmountMinor, r.PaymentID, r.Reference} }, "[-1001 "+large+" INV-900000]")
	if theirs := s.refunds("support"); len(theirs) > 0 {
		t.Errorf("support has %+v", theirs)
	}
}

func TestARefundFollowsReorgsAndRestores(t *testing.T) {
	t.Parallel()
	s := newStage(t)
	s.wantPaid(s.payTo(market, "250000"))
	s.wantRefunds()
	backup := s.backUp()
	s.sendBack(market, 100000)
	s.wantRefunds("-0.10")

	s.home.Reorg(1)
	s.sendBack(market, 70000)
	s.wantRefunds("-0.07")
	s.wantWords(s.auditLog(), "the refund of 0.10 USDC_TESTNET from "+market.Hex()+" left the chain")
	before := s.refunds("")[0]

	s.restore(backup)
	s.pass(pastDeadline)
	s.wantRefunds("-0.07")
	if after := s.refunds("")[0]; after.ID != before.ID || after.PaymentID != before.PaymentID || after.Value != before.Value {
		t.Errorf("%+v became %+v", before, after)
	}
}

func TestAFloodOfTransfersHidesNoRefundAndSlowsNoScan(t *testing.T) {
	t.Parallel()
	s := newStage(t)
	s.wantPaid(s.payTo(market, "250000"))
	s.home.AsAccount(s.home.Token, transferTo(stranger, 50))
	s.wantRefunds()

	s.home.Automine(false)
	for _, from := range append(slices.Repeat([]common.Address{stranger}, 8), market) {
		s.home.RPC("anvil_impersonateAccount", from)
		s.home.RPC("eth_sendTransaction", map[string]any{"from": from, "to": s.home.Token, "gas": "0x20000", "data": hexutil.Bytes(transferTo(s.home.Account, 1))})
	}
	s.home.Mine(4)
	s.home.Automine(true)
	s.proxy.LimitLogCount(5)
	s.wantRefunds("-0.000001")

	s.home.RPC("anvil_mine", 100, 0)
	before := s.proxy.Count("eth_getLogs")
	_, err := s.ReconcileOnce(s.ctx)
	if reads := s.proxy.Count("eth_getLogs") - before; err != nil || reads != 1 {
		t.Errorf("proving 100 blocks took %d readings of logs (%v)", reads, err)
	}
}

func TestAServerFindsRefundsByItself(t *testing.T) {
	t.Parallel()
	r := newRig(t, plainPolicy)
	r.open("task")
	r.wantPaid(r.pay(proposalTo("task", market, "250000")))
	r.home.SendAs(market, r.home.Token, transferTo(r.home.Account, 250000))
	serving, stop := context.WithTimeout(r.ctx, patience)
	stopped := make(chan struct{})
	go func() { r.Run(serving); close(stopped) }()
	defer func() { stop(); <-stopped }()
	for {
		if _, total := groupedBy(t, r.Books(), engine.ReportQuery{}); total.RefundMinor == "250000" {
			return
		}
		select {
		case <-serving.Done():
			t.Fatal("no refund was booked")
		case <-time.After(20 * time.Millisecond):
		}
	}
}
