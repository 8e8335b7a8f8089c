package mandate_test

import (
	"math/big"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/shopspring/decimal"
	"pgregory.net/rapid"

	"github.com/purserhq/purser/bindings"
	"github.com/purserhq/purser/engine/policy"
	"github.com/purserhq/purser/engine/price"
	"github.com/purserhq/purser/internal/mandate"
	"github.com/purserhq/purser/internal/module"
)

const day = 24 * time.Hour

var start = time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC)

type state struct {
	p   *policy.Policy
	m   module.Mandate
	q   price.Quote
	now time.Time
}

func inLine(t *testing.T) *state {
	s := &state{now: start, q: price.Quote{Price: decimal.NewFromInt(1)}, p: &policy.Policy{
		Currency: "USD", MaxPerTx: decimal.NewFromInt(20), MaxPerTask: decimal.NewFromInt(45), MaxPerDay: decimal.NewFromInt(50),
		Allowlist: []policy.Payee{{Address: common.Address{1}}},
	}}
	s.m.Status, s.m.Payees, s.m.Terms = module.MandateActive, []common.Address{{1}}, s.derive(t)
	return s
}

func (s *state) derive(t *testing.T) bindings.Terms {
	terms, err := mandate.Derive(bindings.Terms{}, s.p, "main", s.q, 6, s.now)
	if err != nil {
		t.Fatal(err)
	}
	return terms
}

func (s *state) open(policyAllows, mandateMinor int64) {
	s.p.UnlistedPayees = &policy.Unlisted{MaxPerDay: decimal.NewFromInt(policyAllows)}
	s.m.Version, s.m.OpenAllowance = module.V2, big.NewInt(mandateMinor)
}

func share(purse string, maxPerDay int64) map[string]policy.Share {
	return map[string]policy.Share{purse: {MaxPerDay: new(decimal.NewFromInt(maxPerDay))}}
}

func TestRemediesNameTheirPurse(t *testing.T) {
	s := inLine(t)
	s.m.Status = module.MandateNone
	got := mandate.PurseWarnings(s.p, "eurc", s.m, s.q, 6, s.now)
	if len(got) != 1 || !strings.HasSuffix(got[0], "`purser attach --purse eurc`") || mandate.Aim(got[0], "other") != got[0] {
		t.Errorf("warnings %q", got)
	}
}

func TestWarningsAndChanges(t *testing.T) {
	const policyWider, mandateWider = "the policy is wider", "the mandate is wider"
	for name, c := range map[string]struct {
		edit     func(*state)
		warnings []string
		changes  string
	}{
		"in line":                   {edit: func(*state) {}},
		"months later":              {edit: func(s *state) { s.now = start.Add(300 * day) }},
		"price wobble":              {edit: func(s *state) { s.q.Price = decimal.RequireFromString("1.009") }},
		"price move":                {func(s *state) { s.q.Price = decimal.RequireFromString("1.02") }, []string{mandateWider}, "ceiling, largest key cap"},
		"higher limit":              {func(s *state) { s.p.MaxPerDay = decimal.RequireFromString("50.5") }, []string{policyWider}, "ceiling, largest key cap"},
		"new payee":                 {func(s *state) { s.m.Payees = nil }, []string{policyWider}, ""},
		"old payees":                {func(s *state) { s.m.Payees = []common.Address{{1}, {2}, {3}, {4}, {5}} }, []string{"and 1 more"}, ""},
		"small keys":                {func(s *state) { s.m.Terms.MaxKeyCap = big.NewInt(10e6) }, []string{"one payment may be 20.00"}, "largest key cap"},
		"huge payment":              {func(s *state) { s.p.MaxPerTx = decimal.NewFromInt(40) }, []string{"one payment may be 40.00"}, "largest key cap"},
		"half a day":                {edit: func(s *state) { s.p.MaxPerTx = decimal.NewFromInt(25) }},
		"small tasks":               {edit: func(s *state) { s.p.MaxPerTx, s.p.MaxPerTask = decimal.NewFromInt(40), decimal.NewFromInt(25) }},
		"a share":                   {func(s *state) { s.p.Purses = share("main", 45) }, []string{"purses.main.maxPerDay comes to 45.00"}, "ceiling, largest key cap"},
		"other's share":             {edit: func(s *state) { s.p.Purses = share("eurc", 45) }},
		"payee expired":             {func(s *state) { s.p.Payees = map[common.Address]policy.PayeeTerms{{1}: {ExpiresAt: start}} }, []string{"could still pay"}, ""},
		"short period":              {func(s *state) { s.m.Terms.Period = 3600 }, []string{"1200.00 a day"}, "ceiling"},
		"later end":                 {func(s *state) { s.p.SessionExpiresAt = start.Add(400 * day) }, []string{policyWider}, "expiry"},
		"earlier end":               {func(s *state) { s.p.SessionExpiresAt = start.Add(day) }, []string{mandateWider}, "expiry"},
		"renewable":                 {func(s *state) { s.now = start.Add(340 * day) }, nil, "expiry"},
		"expiring":                  {func(s *state) { s.now = start.Add(360 * day) }, []string{"about to expire"}, "expiry"},
		"expired":                   {func(s *state) { s.now = start.Add(366 * day) }, []string{"expired at"}, "expiry"},
		"planned end":               {func(s *state) { s.p.SessionExpiresAt, s.now = start.Add(365*day), start.Add(360*day) }, []string{"move sessionExpiresAt"}, ""},
		"frozen":                    {func(s *state) { s.m.Status = module.MandateFrozen }, []string{"purser mandate thaw"}, ""},
		"payee denied":              {func(s *state) { s.p.DeniedPayees = map[common.Address]bool{{1}: true} }, []string{"could still pay"}, ""},
		"open":                      {edit: func(s *state) { s.open(2, 2e6) }},
		"open, at most the ceiling": {edit: func(s *state) { s.open(60, 50e6) }},
		"too little open":           {func(s *state) { s.open(2, 0) }, []string{"unlistedPayees comes to 2.00"}, "open allowance"},
		"too much open":             {func(s *state) { s.open(2, 3e6) }, []string{"pay 3.00 tokens to any address"}, "open allowance"},
		"absent":                    {func(s *state) { s.m.Status = module.MandateNone }, []string{"purser attach"}, ""},
	} {
		s := inLine(t)
		c.edit(s)
		got := mandate.PurseWarnings(s.p, "main", s.m, s.q, 6, s.now)
		if len(got) != len(c.warnings) {
			t.Fatalf("%s: warnings %q", name, got)
		}
		for i, warning := range got {
			if !strings.Contains(warning, c.warnings[i]) || s.m.Status == module.MandateActive && !strings.Contains(warning, "`purser mandate sync`") {
				t.Errorf("%s: warning %q", name, warning)
			}
		}
		if got := strings.Join(mandate.Changes(s.p, s.m, s.derive(t), mandate.OpenAllowance(s.p, "main", s.m.Version, s.q, 6), s.now), ", "); got != c.changes {
			t.Errorf("%s: changes %q, want %q", name, got, c.changes)
		}
	}
}

func TestWithoutAPriceAmountsAreNotCompared(t *testing.T) {
	s := inLine(t)
	s.m.Payees = nil
	if got := mandate.PurseWarnings(s.p, "main", s.m, price.Quote{}, 6, s.now); len(got) != 1 || !strings.Contains(got[0], "does not list") {
		t.Errorf("warnings %q", got)
	}
}

func TestDerivedCapsRoundDown(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		limit := decimal.New(rapid.Int64Range(1e5, 1e12).Draw(t, "limit"), -4)
		q := price.Quote{Price: decimal.New(rapid.Int64Range(1e6, 3e8).Draw(t, "price"), -8)}
		decimals := rapid.Uint8Range(0, 18).Draw(t, "decimals")
		part := func(name string) decimal.Decimal {
			return limit.Mul(decimal.New(rapid.Int64Range(1, 12).Draw(t, name), -1))
		}
		p := &policy.Policy{MaxPerTx: part("payment"), MaxPerTask: part("task"), MaxPerDay: limit}
		terms, err := mandate.Derive(bindings.Terms{}, p, "main", q, decimals, start)
		if err != nil {
			t.Fatal(err)
		}
		oneMore := new(big.Int).Add(terms.Ceiling, common.Big1)
		if q.Value(terms.Ceiling, decimals).GreaterThan(limit) || !q.Value(oneMore, decimals).GreaterThan(limit) || terms.MaxKeyCap.Cmp(terms.Ceiling) >= 0 {
			t.Fatalf("terms %+v", terms)
		}
		payment := q.Minor(decimal.Min(p.MaxPerTx, p.MaxPerTask), decimals)
		small := p.MaxPerTx.Add(p.MaxPerTx).LessThanOrEqual(limit)
		if small && terms.MaxKeyCap.Cmp(new(big.Int).Rsh(terms.Ceiling, 1)) != 0 || payment.Cmp(terms.Ceiling) < 0 && payment.Cmp(terms.MaxKeyCap) > 0 {
			t.Fatalf("a payment of %s, and terms %+v", payment, terms)
		}
		m := module.Mandate{MandateView: bindings.MandateView{Status: module.MandateActive, Terms: terms}}
		if got := append(mandate.PurseWarnings(p, "main", m, q, decimals, start), mandate.Changes(p, m, terms, new(big.Int), start)...); len(got) > 0 {
			t.Fatalf("a fresh mandate is out of line: %q", got)
		}
	})
}
