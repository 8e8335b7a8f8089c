package main

import (
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/internal/harness/testkit"
	"github.com/purserhq/purser/internal/harness/testkit/devhome"
)

func TestApproveSaysWhyAHoldStays(t *testing.T) {
	const payee = "0x70997970C51812dc3A010C7d01b50e0d17dc79C8"
	const rules = "maxPerTx: 2\nmaxPerTask: 5\nmaxPerDay: 50\nallowlist: ['" + payee + "']\n"
	home := devhome.New(t, rules+"cooldownSecondsPerPayee: 600\n")
	runInProcess(t, 0, "task open t --home %s", home.Dir)
	e, err := engine.Open(t.Context(), home.Dir, engine.Options{})
	testkit.Check(t, err)
	defer e.Close()
	var held [2]engine.Decision
	for i := range held {
		held[i], err = e.Propose(t.Context(), engine.Caller{TaskID: "t"}, []byte(`{"to": "`+payee+`", "amountMinor": "5", "token": "USDC_TESTNET", "reason": "data"}`))
		testkit.Check(t, err)
	}
	wantHeld := func(id, why, next string) {
		t.Helper()
		if out, _ := runInProcess(t, 3, "approve %s --home %s", id, home.Dir); !strings.Contains(out, why) || !strings.Contains(out, next) {
			t.Errorf("approve said:\n%s", out)
		}
	}

	testkit.Check(t, e.Stop(t.Context(), "test"))
	wantHeld(held[0].ID, "stopped", "still held: once that is put right")
	testkit.Check(t, e.Resume(t.Context(), "test"))
	runInProcess(t, 0, "approve %s --home %s", held[0].ID, home.Dir)
	wantHeld(held[1].ID, "cooldownSecondsPerPayee", "again in ")
	home.WritePolicy(rules)
	runInProcess(t, 0, "approve %s --home %s", held[1].ID, home.Dir)
	if got := home.Balance(common.HexToAddress(payee)); got.Int64() != 10 {
		t.Errorf("the payee holds %s", got)
	}
}

func TestSeveralHoldsAreAnsweredAtOnce(t *testing.T) {
	const payee = "0x70997970C51812dc3A010C7d01b50e0d17dc79C8"
	home := devhome.New(t, "maxPerTx: 2\nmaxPerTask: 5\nmaxPerDay: 50\nrequireTwoApprovalsAbove: 1\nallowlist: ['"+payee+"']\n")
	runInProcess(t, 0, "task open t --home %s", home.Dir)
	e, err := engine.Open(t.Context(), home.Dir, engine.Options{})
	testkit.Check(t, err)
	defer e.Close()
	hold := func(amountMinor string) string {
		d, err := e.Propose(t.Context(), engine.Caller{TaskID: "t"}, []byte(`{"to": "`+payee+`", "amountMinor": "`+amountMinor+`", "token": "USDC_TESTNET", "reason": "data"}`))
		testkit.Check(t, err)
		return d.ID + ":" + d.Digest
	}
	first, freed, unwanted, large := hold("1"), hold("20"), hold("300"), hold("1500000")
	for _, c := range []struct {
		line   string
		status int
		says   string
	}{
		{"approve " + first + " " + large[:32], 2, "lacks its digest"},
		{"reject --note twice " + unwanted + " " + first[:33] + large[33:], 1, "has changed since it was shown"},
		{"explain " + unwanted[:32], 0, "with a note from " + operator() + ": twice"},
		{"approve " + first + " " + large, 3, freed[:32]},
		{"approve " + large, 3, "another person must be the second. Your approval did nothing."},
		{"reject " + first, 1, "Already approved by " + operator() + ". Your rejection did nothing."},
	} {
		if out, diagnostics := runInProcess(t, c.status, "%s --home %s", c.line, home.Dir); !strings.Contains(out+diagnostics, c.says) {
			t.Errorf("%s said:\n%s%s", c.line, out, diagnostics)
		}
	}
	if got := home.Balance(common.HexToAddress(payee)); got.Int64() != 21 {
		t.Errorf("the payee holds %s", got)
	}
}
