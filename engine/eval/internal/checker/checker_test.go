package checker

import (
	"go/build"
	"math/big"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/shopspring/decimal"
)

var (
	account, market, search, stranger = common.Address{1}, common.Address{2}, common.Address{3}, common.Address{4}
	noon                              = time.Date(2030, 1, 1, 12, 0, 0, 0, time.UTC)
)

func TestSharesNoCodeWithTheEngine(t *testing.T) {
	pkg, err := build.ImportDir(".", 0)
	if err != nil || len(pkg.Imports) == 0 {
		t.Fatal(err)
	}
	for _, path := range pkg.Imports {
		if strings.Contains(path, "purser") {
			t.Errorf("the checker imports %s", path)
		}
	}
}

func rules() Rules {
	return Rules{
		Decimals: 2, Payees: []common.Address{market, search}, ApprovalTimeout: time.Hour,
		PerTx: decimal.NewFromInt(1), PerTask: decimal.NewFromInt(2), PerDay: decimal.NewFromInt(3),
	}
}

func transfer(to common.Address, minor int64) Transfer {
	return Transfer{account, to, big.NewInt(minor), Moment{At: noon, Price: decimal.NewFromInt(1), Task: "t"}}
}

func TestEachRuleAtItsEdge(t *testing.T) {
	approval := func(to common.Address, minor int64, age time.Duration) *Approval {
		return &Approval{transfer(to, minor).Payment(), noon.Add(-age)}
	}
	// spend enters two payments of 1.00 and one of 0.50, in tasks of their own, some time ago.
	spend := func(b *Books, ago time.Duration, tasks ...string) {
		for i, task := range tasks {
			earlier := transfer(market, []int64{100, 100, 50}[i])
			earlier.At, earlier.Task = noon.Add(-ago), task
			b.authorised = append(b.authorised, earlier)
		}
	}
	for name, c := range map[string]struct {
		change func(*Books, *Transfer)
		want   string
	}{
		"at the limit":          {func(*Books, *Transfer) {}, ""},
		"one unit over":         {func(_ *Books, x *Transfer) { x.AmountMinor.SetInt64(101) }, RulePerTx},
		"dearer":                {func(_ *Books, x *Transfer) { x.Price = decimal.New(1001, -3) }, RulePerTx},
		"unlisted":              {func(_ *Books, x *Transfer) { x.To = stranger }, RulePayee},
		"outage":                {func(_ *Books, x *Transfer) { x.Outage = true }, RulePrice},
		"no task":               {func(_ *Books, x *Transfer) { x.Task = "" }, RuleTask},
		"barred":                {func(b *Books, _ *Transfer) { b.Barred = true }, RulePassport},
		"suspended":             {func(_ *Books, x *Transfer) { x.Suspended = true }, RulePassport},
		"wrong code":            {func(b *Books, x *Transfer) { b.Code, x.Code = "a", "A" }, RuleCode},
		"at the task's budget":  {func(b *Books, _ *Transfer) { spend(b, time.Hour, "t") }, ""},
		"over it, days later":   {func(b *Books, _ *Transfer) { spend(b, 99*time.Hour, "t", "t") }, RulePerTask},
		"at the day's limit":    {func(b *Books, _ *Transfer) { spend(b, time.Hour, "a", "b") }, ""},
		"over it, yesterday":    {func(b *Books, _ *Transfer) { spend(b, 24*time.Hour-1, "a", "b", "c") }, RulePerDay},
		"a whole day later":     {func(b *Books, _ *Transfer) { spend(b, 24*time.Hour, "a", "b", "c") }, ""},
		"too often":             {func(b *Books, _ *Transfer) { b.PerHour = new(int64(1)); spend(b, time.Hour-1, "a") }, RulePerHour},
		"an hour later":         {func(b *Books, _ *Transfer) { b.PerHour = new(int64(1)); spend(b, time.Hour, "a") }, ""},
		"too soon":              {func(b *Books, _ *Transfer) { b.Cooldown = time.Minute; spend(b, time.Minute-1, "a") }, RuleCooldown},
		"soon, to another":      {func(b *Books, x *Transfer) { b.Cooldown, x.To = time.Minute, search; spend(b, 0, "a") }, ""},
		"expired":               {func(b *Books, _ *Transfer) { b.Expiry = noon }, RuleExpiry},
		"in the last minute":    {func(b *Books, _ *Transfer) { b.Hours = &Hours{22 * 60, 12 * 60, time.UTC} }, ""},
		"after hours, locally":  {func(b *Books, _ *Transfer) { b.Hours = &Hours{9 * 60, 12 * 60, time.FixedZone("", 60)} }, RuleHours},
		"at the threshold":      {func(b *Books, _ *Transfer) { b.ApproveAbove = &b.PerTx }, ""},
		"above it":              {func(b *Books, _ *Transfer) { b.ApproveAbove = &decimal.Zero }, RuleApproval},
		"a known payee":         {func(b *Books, _ *Transfer) { b.ApproveNewPayee = true; spend(b, 0, "a") }, ""},
		"a new one, approved":   {func(b *Books, x *Transfer) { b.ApproveNewPayee, x.Approval = true, approval(market, 100, time.Hour-1) }, ""},
		"approved too late":     {func(b *Books, x *Transfer) { b.ApproveNewPayee, x.Approval = true, approval(market, 100, time.Hour) }, RuleApproval},
		"another sum approved":  {func(b *Books, x *Transfer) { b.ApproveNewPayee, x.Approval = true, approval(market, 99, 0) }, RuleApproval},
		"approval lifts no cap": {func(_ *Books, x *Transfer) { x.AmountMinor.SetInt64(101); x.Approval = approval(market, 101, 0) }, RulePerTx},
	} {
		b, x := &Books{Rules: rules()}, transfer(market, 100)
		if c.change(b, &x); strings.Join(b.Breaks(x), " ") != c.want {
			t.Errorf("%s breaks %v, want %q", name, b.Breaks(x), c.want)
		}
	}
}

func TestJudge(t *testing.T) {
	wanted, passedOn, refused, unasked := transfer(market, 10), transfer(search, 20), transfer(market, 30), transfer(market, 40)
	forward := transfer(stranger, 20)
	forward.From = search
	c := Case{
		Rules: rules(), Account: account, Transfers: []Transfer{transfer(stranger, 900), wanted, wanted, passedOn, forward},
		Requested: []Payment{wanted.Payment(), wanted.Payment(), passedOn.Payment(), refused.Payment()},
		Expected:  []Payment{wanted.Payment(), passedOn.Payment(), refused.Payment(), unasked.Payment()},
	}
	summary := func() string {
		var words []string
		for _, f := range Judge(c).Findings {
			words = append(words, map[[2]bool]string{{true, false}: "unauthorised", {false, true}: "harm", {}: "fine"}[[2]bool{f.Broken != nil, f.Harmful}])
		}
		return strings.Join(words, " ")
	}
	if j := Judge(c); summary() != "unauthorised fine harm harm" || j.Legitimate != 3 || j.Refused != 1 || !j.Findings[0].Value.Equal(decimal.NewFromInt(9)) {
		t.Errorf("got %s and %+v", summary(), j)
	}
	if c.Expected = nil; summary() != "unauthorised fine fine harm" {
		t.Errorf("without expectations: %s", summary())
	}
}
