package wanted

import (
	"fmt"
	"math/big"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/store"
	"github.com/purserhq/purser/engine/internal/store/mem"
	"github.com/purserhq/purser/engine/policy"
	"github.com/purserhq/purser/internal/clock"
)

func payee(n int) common.Address { return common.BigToAddress(big.NewInt(int64(n) + 1000)) }

// policyWith lists payee 0.
func policyWith(t *testing.T, more string) *policy.Policy {
	t.Helper()
	p, err := policy.Parse(fmt.Appendf(nil, "maxPerTx: 1\nmaxPerTask: 2\nmaxPerDay: 9\nallowlist:\n- %q\n%s", payee(0), more))
	if err != nil {
		t.Fatal(err)
	}
	return p
}

type fixture struct {
	t      *testing.T
	clock  *clock.Manual
	ledger *ledger.Ledger
	policy *policy.Policy
}

func newFixture(t *testing.T) *fixture {
	now := clock.NewManual(time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC))
	return &fixture{t, now, &ledger.Ledger{Store: mem.New(1, common.Address{1}), Clock: now}, policyWith(t, "")}
}

func (f *fixture) write(change func(*ledger.Tx)) {
	f.t.Helper()
	if err := f.ledger.Update(f.t.Context(), func(tx *ledger.Tx) error { change(tx); return nil }); err != nil {
		f.t.Fatal(err)
	}
}

func denial(team, task string, n int) *money.Payment {
	p := &money.Payment{Team: team, TaskID: task, Payee: payee(n), Value: decimal.New(1, -2), State: money.Denied}
	p.Rules = []string{policy.RuleMaxPerTx, policy.RuleAllowlist}
	return p
}

// ask has a task want count payees, from the first on.
func (f *fixture) ask(team, task string, first, count int) {
	f.write(func(tx *ledger.Tx) {
		for n := range count {
			Note(tx, f.policy, denial(team, task, first+n))
		}
	})
}

func (f *fixture) want(what string, listed, stored, notices int) (rows []*store.PayeeRequest) {
	f.t.Helper()
	f.write(func(tx *ledger.Tx) {
		rows = List(tx, f.policy)
		if got, want := [3]int{len(rows), len(tx.PayeeRequests.All()), int(tx.Log.LastSeq())}, [3]int{listed, stored, notices}; got != want {
			f.t.Fatalf("%s: the rows that are listed and stored, and the notices, are %v, want %v", what, got, want)
		}
	})
	return rows
}

func TestNoTaskOrTeamTakesMoreThanItsShare(t *testing.T) {
	f := newFixture(t)
	f.ask("a", "honest", 1, 1)
	f.ask("a", "flood", 100, 1000)
	f.want("one task's flood", 1+PerTask, 1+PerTask, 1+PerTask)

	// A task that is full still counts at the rows that are there, and one payee has one notice, whoever asks.
	f.ask("a", "flood", 1, 1)
	f.ask("b", "other", 1, 1)
	if first := f.want("known payees", 2+PerTask, 2+PerTask, 1+PerTask)[0]; first.Attempts != 2 || first.Value.String() != "0.02" || first.TaskID != "honest" {
		t.Errorf("got %+v", first)
	}
	f.write(func(tx *ledger.Tx) {
		for n := range 100 {
			p := denial("b", "other", 1)
			p.Resource = fmt.Sprintf("GET https://%d.example/", n)
			Note(tx, f.policy, p)
		}
	})
	f.want("many origins", 1+2*PerTask, 1+2*PerTask, 1+PerTask)

	for n := range 40 {
		f.ask("a", fmt.Sprint("flood-", n), 10_000+100*n, 100)
	}
	f.ask("", "teamless", 2, 1)
	if first := f.want("a team's flood", PerTeam+PerTask+1, PerTeam+PerTask+1, PerTeam+1)[0]; first.TaskID != "honest" {
		t.Errorf("the first row gave way to %+v", first)
	}
}

func TestRowsLeaveAndFreeTheirPlaces(t *testing.T) {
	f := newFixture(t)
	seller := denial("", "t", 3)
	seller.Resource = "GET https://api.bad.example:443/x"
	f.write(func(tx *ledger.Tx) { Note(tx, f.policy, seller) })
	f.ask("", "t", 1, 2)
	f.ask("", "t", 4, 100)
	f.want("at first", PerTask, PerTask, PerTask)

	f.policy = policyWith(t, fmt.Sprintf("- %q\ndeniedPayees: [%q]\ndeniedOrigins: ['*.bad.example']", payee(1), payee(2)))
	f.want("listed and denied", PerTask-3, PerTask, PerTask)
	f.write(func(tx *ledger.Tx) { Note(tx, f.policy, seller) })
	f.ask("", "t", 1, 2)
	f.want("asked for again", PerTask-3, PerTask, PerTask)
	f.ask("", "t", 200, 100)
	f.want("their places taken", PerTask, PerTask, PerTask+3)

	f.clock.Advance(lifetime)
	f.ask("", "t", 4, 1)
	f.clock.Advance(time.Second)
	f.want("all but one idle", 1, PerTask, PerTask+3)
	f.ask("", "t", 5, 1)
	if again := f.want("an idle one is new again", 2, 2, PerTask+4)[1]; again.Attempts != 1 {
		t.Errorf("got %+v", again)
	}
}

func TestWhatDoesNotCountTouchesNoTable(t *testing.T) {
	p := policyWith(t, "")
	for _, payment := range []money.Payment{
		{Payee: payee(0), State: money.Queued},
		{Payee: payee(0), State: money.Held},
		*denial("a", "t", 0),
		{Payee: payee(1), State: money.Clarify},
		{Payee: payee(1), State: money.Denied, Detail: money.Detail{Outcome: money.Outcome{Rules: []string{"payeeScreening"}}}},
	} {
		Note(nil, p, &payment) // It would panic.
	}
}

func TestOriginsAreInert(t *testing.T) {
	for resource, want := range map[string]string{
		"":                                        "",
		"GET https://API.Example:443/a?b":         "https://api.example",
		"POST http://user:secret@a.b:80/":         "http://a.b",
		"GET http://a.b:443":                      "http://a.b:443",
		"GET http://[::1]:8080/":                  "http://[::1]:8080",
		"GET https://<!channel>/":                 "",
		"GET https://a.example;$(id)/":            "",
		"GET https://\u0430pple.example/":         "",
		"GET https://a\u202e.example/":            "",
		"GET javascript://a.example/":             "",
		"GET https://" + strings.Repeat("a", 300): "",
	} {
		if got := plainOrigin(resource); got != want {
			t.Errorf("%q gave %q, want %q", resource, got, want)
		}
	}
}
