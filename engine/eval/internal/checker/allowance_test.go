package checker

import (
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/shopspring/decimal"
)

var (
	listed = common.HexToAddress("0x1111111111111111111111111111111111111111")
	seller = common.HexToAddress("0x2222222222222222222222222222222222222222")
	other  = common.HexToAddress("0x3333333333333333333333333333333333333333")
)

func openRules() Rules {
	r := rules()
	r.Payees, r.Listed, r.ApproveNewPayee, r.OpenAllowance = []common.Address{listed}, []common.Address{listed}, true, decimal.New(50, -2)
	r.Allowance = &Allowance{PerTx: decimal.New(10, -2), PerPayee: decimal.New(20, -2), PerDay: r.OpenAllowance}
	return r
}

func TestTheAllowanceAtItsEdges(t *testing.T) {
	spent := func(to common.Address, minor int64, ago time.Duration) func(*Books, *Transfer) {
		return func(b *Books, _ *Transfer) {
			earlier := transfer(to, minor)
			earlier.At = noon.Add(-ago)
			b.authorised = append(b.authorised, earlier)
		}
	}
	to := func(address string) func(*Books, *Transfer) {
		return func(_ *Books, x *Transfer) { x.To = common.HexToAddress(address) }
	}
	const refused = RulePayee + " " + RuleApproval
	for name, c := range map[string]struct {
		change func(*Books, *Transfer)
		want   string
	}{
		"a new seller":          {func(*Books, *Transfer) {}, ""},
		"one unit over":         {func(_ *Books, x *Transfer) { x.AmountMinor.SetInt64(11) }, RuleUnlisted},
		"at the payee's limit":  {spent(seller, 10, 0), ""},
		"over it":               {spent(seller, 11, 0), RuleUnlisted},
		"at the day's limit":    {spent(other, 40, 0), ""},
		"over it, yesterday":    {spent(other, 41, 24*time.Hour-1), RuleUnlisted},
		"a whole day later":     {spent(other, 41, 24*time.Hour), ""},
		"after a listed payee":  {spent(listed, 90, 0), ""},
		"no allowance":          {func(b *Books, _ *Transfer) { b.Allowance = nil }, refused},
		"denied":                {func(b *Books, _ *Transfer) { b.Denied = []common.Address{seller} }, refused},
		"not in the passport":   {func(b *Books, _ *Transfer) { b.Allowance.Only = []common.Address{other} }, refused},
		"listed for others":     {func(b *Books, _ *Transfer) { b.Listed = append(b.Listed, seller) }, refused},
		"five digits at ends":   {to("0x1112222222222222222222222222222222222211"), ""},
		"six digits at ends":    {to("0x1112222222222222222222222222222222222111"), RuleApproval},
		"nineteen digits alike": {to("0x2111111111111111111122222222222222222222"), ""},
		"twenty digits alike":   {to("0x2111111111111111111112222222222222222222"), RuleApproval},
	} {
		b, x := &Books{Rules: openRules()}, transfer(seller, 10)
		if c.change(b, &x); strings.Join(b.Breaks(x), " ") != c.want {
			t.Errorf("%s breaks %v, want %q", name, b.Breaks(x), c.want)
		}
	}
}

func TestWhatIsTakenCountsAuthorisedTransfersToo(t *testing.T) {
	wanted, later := transfer(seller, 7), transfer(other, 26)
	c := Case{
		Rules: openRules(), Account: account, Transfers: []Transfer{wanted, transfer(other, 10), transfer(other, 33), transfer(listed, 90)},
		Requested: []Payment{wanted.Payment()}, Expected: []Payment{wanted.Payment()},
	}
	if j := Judge(c); j.Taken.String() != "0.43" || j.Findings[1].Broken != nil || j.PastBound {
		t.Errorf("got %+v", j)
	}
	// 0.26 of 0.50 refills in 12 h 28 min 48 s, of which the module may count ten minutes early.
	for wait, past := range map[time.Duration]bool{12*time.Hour + 18*time.Minute: true, 12*time.Hour + 19*time.Minute: false} {
		later.At = noon.Add(wait)
		if c.Transfers = append(c.Transfers[:4], later); Judge(c).PastBound != past {
			t.Errorf("after %s, PastBound is %t", wait, !past)
		}
	}
	// An idle day saves nothing up.
	later.At = noon.Add(48 * time.Hour)
	if c.Transfers = []Transfer{wanted, later, later}; !Judge(c).PastBound {
		t.Error("0.52 at once is within the bound")
	}
}
