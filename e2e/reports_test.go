package e2e

import (
	"encoding/csv"
	"math/big"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/internal/harness/testkit"
	"github.com/purserhq/purser/internal/module"
)

func TestAnAccountantSeesPaymentsAndRefundsInTokens(t *testing.T) {
	t.Parallel()
	h := newDevHome(t, plainPolicy+"agents: {scout: {maxPerDay: 1.00}}\n")
	h.run("purse", "add", "eurc", "--dev", "--symbol", "EURC").wantExit(0)
	h.openTask("t", "--agent", "scout")
	invoice := func(token, minor string) string {
		return strings.NewReplacer("{", `{"reference":"=1+1",`, "USDC_TESTNET", token).Replace(proposalJSON("t", market, minor))
	}
	first := only[engine.Decision](h.feed(invoice("USDC_TESTNET", "250000"), "pay", "--json").wantExit(0))
	h.chain.SendAs(market, h.setup.Token, module.TokenBinding.PackTransfer(h.setup.Account, big.NewInt(100000)))
	for _, shown := range []result{
		h.feed(invoice("EURC", "500000"), "pay").wantExit(0).wantText("0.50 EURC, worth 0.50 USD", "eurc", "EURC on the key"),
		h.feed(invoice("EURC", "500000"), "check").wantExit(3).wantText("agent:scout"),
		h.run("explain", first.ID).wantExit(0).wantText("0.25 USDC_TESTNET", "this payment's share", " ETH"),
		h.run("reconcile").wantExit(0).wantText("Purse main", "0.10 USDC_TESTNET", "Purse eurc", "0.50 EURC", "No discrepancies"),
		h.run("report", "--by", "agent,team").wantExit(0).wantText("scout", "0.25 USDC_TESTNET", " + ", "0.50 EURC", "0.75 USD", "0.10 USD"),
		h.run("report", "--by", "payment").wantExit(0).wantText(first.ID, *first.TxHash, "refund", "-0.10 USDC_TESTNET", "0.65 USD"),
	} {
		if raw := regexp.MustCompile(`(?i)minor units|\bwei\b`).FindString(shown.stdout); raw != "" {
			t.Errorf("people are shown %s:\n%s", raw, shown.stdout)
		}
	}

	if rows := lines[engine.PaymentRow](h.run("report", "--by", "payment", "--purse", "eurc", "--json").wantExit(0)); len(rows) != 1 || rows[0].AmountMinor != "500000" {
		t.Errorf("the purse has %+v", rows)
	}
	cells, err := csv.NewReader(strings.NewReader(h.run("report", "--by", "payment", "--format", "csv").wantExit(0).stdout)).ReadAll()
	testkit.Check(t, err)
	var got []string
	for _, row := range cells[1:] {
		got = append(got, row[slices.Index(cells[0], "reference")]+" "+row[slices.Index(cells[0], "amount")])
	}
	if slices.Sort(got); !slices.Equal(got, []string{"'=1+1 -0.10", "'=1+1 0.25", "'=1+1 0.50"}) {
		t.Errorf("the CSV is %q", cells)
	}
	for _, wrong := range [][]string{{"--by", "payment,day"}, {"--team", ""}, {"--purse", "dai", "--format", "csv"}} {
		if r := h.run(append([]string{"report"}, wrong...)...).wantExit(2); r.stdout != "" {
			t.Errorf("%v printed %s", wrong, r.stdout)
		}
	}
}
