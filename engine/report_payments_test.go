package engine_test

import (
	"encoding/json"
	"fmt"
	"math/big"
	"net/http"
	"net/http/httptest"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/deploy"
	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/store"
	"github.com/purserhq/purser/engine/internal/store/sql"
	"github.com/purserhq/purser/internal/clock"
	"github.com/purserhq/purser/internal/harness/testkit"
)

// byPayment returns the report's rows, and wants their total to be that of the grouped reports.
func byPayment(t *testing.T, books *engine.Books, q engine.ReportQuery) (rows []engine.PaymentRow, total engine.ReportRow) {
	t.Helper()
	total, err := books.ReportPayments(t.Context(), q, func(row engine.PaymentRow) error {
		rows = append(rows, row)
		return nil
	})
	check(t, err)
	if _, grouped := groupedBy(t, books, q); fmt.Sprint(grouped) != fmt.Sprint(total) {
		t.Errorf("by payment the total is\n%+v, and by groups\n%+v", total, grouped)
	}
	return rows, total
}

func groupedBy(t *testing.T, books *engine.Books, q engine.ReportQuery, by ...engine.Grouping) (rows []engine.ReportRow, total engine.ReportRow) {
	t.Helper()
	q.By = by
	total, err := books.Report(t.Context(), q, func(row engine.ReportRow) error {
		rows = append(rows, row)
		return nil
	})
	check(t, err)
	return rows, total
}

func wantLines[T any](t *testing.T, rows []T, line func(T) []any, want ...string) {
	t.Helper()
	var got []string
	for _, row := range rows {
		got = append(got, strings.ReplaceAll(strings.TrimSpace(fmt.Sprintf("%q", line(row))), `"`, ""))
	}
	if !slices.Equal(got, want) {
		t.Errorf("got\n%s\nwant\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
}

func gasAt(source config.PriceSource) func(*config.Config) {
	return func(c *config.Config) {
		prices := c.Prices
		prices.Sources, prices.Peg = []config.PriceSource{source}, decimal.Zero
		c.Chain.GasPrices = &prices
	}
}

func TestEachPaymentHasItsShareOfAllThatTheRelayerSpent(t *testing.T) {
	t.Parallel()
	for _, version := range []uint8{1, 2} {
		t.Run(fmt.Sprint("module ", version), func(t *testing.T) { wantSharesOfGas(t, version) })
	}
}

func wantSharesOfGas(t *testing.T, version uint8) {
	home, _ := usdcHome(t, testkit.StartAnvil(t), &deploy.DevOptions{ModuleVersion: version})
	s := stageOn(t, home, gasAt(config.PriceSource{Fixed: new(decimal.NewFromInt(2000))}))
	spent := home.EtherBalance(home.Config.Relayer)

	invoice := s.proposal("task", market, "250000")
	invoice.Reference = "INV-7"
	first, err := s.Propose(s.ctx, operator, encode(invoice))
	check(t, err)
	second := s.reserve("task", search, "1")
	s.wantPaid(s.await(first.ID))
	s.wantPaid(s.await(second))
	bought, voucher := s.voucher("10000")
	home.Send(home.Token, redemption(voucher))
	s.wantPaid(s.await(bought))
	var slots uint32
	s.readRows(func(tx *store.Tx) {
		if p := tx.Payments.Get(bought); version == 1 {
			slots = uint32(tx.Books.Get(p.Voucher.BookID).Slots)
		} else {
			slots = tx.Rolls.Get(p.Slot.RollID).End - tx.Rolls.Get(p.Slot.RollID).Start
		}
	})
	_, err = s.CloseTask(s.ctx, "task", "test")
	check(t, err)
	s.wantBooks("260001")
	spent.Sub(spent, home.EtherBalance(home.Config.Relayer))

	rows, total := byPayment(t, s.books(), engine.ReportQuery{})
	byID, sum := map[string]engine.PaymentRow{}, decimal.Zero
	for _, row := range rows {
		byID[row.ID+row.Purpose], sum = row, sum.Add(decimal.RequireFromString(row.GasWei))
		if value := decimal.RequireFromString(row.Gas).Mul(decimal.NewFromInt(2000)); !value.Equal(decimal.RequireFromString(row.GasValue)) {
			t.Errorf("%+v is worth %s", row.GasShare, value)
		}
	}
	if sum.String() != spent.String() || total.GasWei != spent.String() {
		t.Errorf("the rows have %s wei and their total %s, but the relayer spent %s", sum, total.GasWei, spent)
	}
	wantLines(t, []engine.PaymentRow{byID[first.ID], byID[second], byID[bought], byID["revocation"]}, func(r engine.PaymentRow) []any {
		return []any{r.Kind, r.Purse, r.TaskID, r.PayeeName, r.Reference, r.Resource, r.Amount, r.AmountMinor, r.Value}
	}, "[payment main task Market data INV-7  0.25 250000 0.25]", "[payment main task Market search   0.000001 1 0.000001]",
		"[payment main task Market data  GET / 0.01 10000 0.01]", "[gas main task    0.00 0 0.00]")

	wei := func(text string) *big.Int { return decimal.RequireFromString(text).BigInt() }
	if a, b := byID[first.ID], byID[second]; a.TxHash != b.TxHash || money.Sum(wei(a.GasWei), wei(b.GasWei)).String() != s.explanation(second).GasWei {
		t.Errorf("%+v and %+v do not share one transaction", a, b)
	}
	slot := decimal.NewFromBigInt(new(big.Int).Quo(wei(byID["stock"].GasWei+byID["openBook"].GasWei), big.NewInt(int64(slots))), -18)
	if got, err := s.Books().GasOf(s.ctx, bought); err != nil || got != byID[bought].GasShare || got.GasWei != "0" || got.PrepaidGas != slot.String() {
		t.Errorf("the purchase has %+v (%v), want one slot of %d: %s", got, err, slots, slot)
	}
}

func TestAGasPriceThatHangsHoldsUpNothingAndLeavesNoValue(t *testing.T) {
	t.Parallel()
	answer, now := make(chan struct{}), make(chan time.Time, 1)
	source := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		<-answer
		at := <-now
		now <- at
		_ = json.NewEncoder(w).Encode(map[string]map[string]int64{"ethereum": {"usd": 3000, "last_updated_at": at.Unix()}})
	}))
	t.Cleanup(source.Close)
	s := newStage(t, gasAt(config.PriceSource{CoinGecko: &config.CoinGecko{CoinID: "ethereum", BaseURL: source.URL, MaxAge: time.Hour}}))
	now <- s.clock.Now()
	unpriced := s.payTo(market, "1")
	close(answer)
	s.wantPaid(unpriced)

	// The answer is taken in the background, so which payment first has it is not known.
	for priced, tries := false, 0; !priced; tries++ {
		s.pass(time.Minute)
		share, err := s.Books().GasOf(s.ctx, s.payTo(market, "1").ID)
		if check(t, err); share.GasValue != "" {
			priced = decimal.RequireFromString(share.Gas).Mul(decimal.NewFromInt(3000)).Equal(decimal.RequireFromString(share.GasValue))
		}
		if !priced && tries == 20 {
			t.Fatalf("gas is still %+v", share)
		}
	}
	if rows, total := byPayment(t, s.books(), engine.ReportQuery{}); rows[0].GasValue != "" || rows[0].GasWei == "0" || total.GasValue != "" {
		t.Errorf("gas without a price is %+v, in a total worth %q", rows[0].GasShare, total.GasValue)
	}
}

// releasedBooks opens a copy of the books that the first release wrote, after change has added to them.
func releasedBooks(t *testing.T, change func(*ledger.Tx)) *engine.Books {
	home := t.TempDir()
	check(t, os.CopyFS(home, os.DirFS("testdata/schema-1")))
	cfg, err := config.Load(home)
	check(t, err)
	db, err := sql.Open(t.Context(), home+"/"+config.SQLiteFileName, cfg.Chain.ID, cfg.Account.Address)
	check(t, err)
	check(t, (&ledger.Ledger{Store: db, Clock: clock.NewManual(reportStart)}).Update(t.Context(), func(tx *ledger.Tx) error { change(tx); return nil }))
	check(t, db.Close())
	books, err := engine.OpenBooks(t.Context(), home, engine.Options{})
	check(t, err)
	t.Cleanup(func() { check(t, books.Close()) })
	return books
}

func TestTheFirstReleasesPaymentsHaveTheirGasAndApproversButNoName(t *testing.T) {
	t.Parallel()
	books := releasedBooks(t, func(tx *ledger.Tx) {
		tx.Payments.Put(&money.Payment{ID: "approved", State: money.Paid, Purse: 1, Payee: market, BookedAt: reportStart.AddDate(50, 0, 0), PaidMinor: common.Big1})
		for _, step := range [][2]string{{"held", "agent"}, {"repeated", "agent"}, {"deferred", "too early"}, {"approved", "cli:ops"}, {"queued", "agent"}, {"paid", ""}} {
			tx.Audit(store.Kind(step[0]), "approved", ledger.Record{By: step[1]})
		}
	})
	rows, _ := byPayment(t, books, engine.ReportQuery{})
	wantLines(t, slices.DeleteFunc(rows, func(r engine.PaymentRow) bool { return r.Kind == engine.RowGas }), func(r engine.PaymentRow) []any {
		return []any{r.Purse, r.Amount, r.Token, r.PayeeName, r.Approvers, fmt.Sprint(r.GasWei != "0"), r.GasValue}
	}, "[main 0.25 USDC_TESTNET  [] true ]", "[main 0.01 USDC_TESTNET  [] false ]", "[main 0.000001 USDC_TESTNET  [cli:ops] false ]")
}

func TestReportsKeepTokensAndChainsApart(t *testing.T) {
	t.Parallel()
	from := reportStart.AddDate(50, 0, 0)
	books := releasedBooks(t, func(tx *ledger.Tx) {
		for i, c := range []struct {
			purse, symbol, team string
			chainID             uint64
			decimals            uint8
		}{{"usdc", "USDC", "research", 1, 6}, {"shared", "USDC", "support", 1, 6}, {"dai", "DAI", "research", 1, 18}, {"far", "USDC", "sales", 2, 6}} {
			id, at, hash := money.PurseID(i+2), from.Add(time.Duration(i)*time.Second), common.Hash{byte(i + 1)}
			tx.Purses.Put(&money.Purse{ID: id, Name: c.purse, ChainID: c.chainID, Token: common.Address{c.decimals}, Symbol: c.symbol, Decimals: c.decimals})
			tx.Tasks.Put(&money.Task{ID: c.purse, Team: c.team, TokenHash: hash})
			one := decimal.NewFromInt(1)
			tx.Payments.Put(&money.Payment{
				ID: c.purse, State: money.Paid, Purse: id, TaskID: c.purse, Team: c.team, TxHash: hash, BookedAt: at,
				PaidMinor: one.Shift(int32(c.decimals)).BigInt(), PaidValue: one,
			})
			tx.Evidence.PutFee(&store.Fee{
				TxHash: hash, Purse: id, TaskID: c.purse, SubjectID: c.purse, BookedAt: at, GasWei: big.NewInt(9e14), L1FeeWei: big.NewInt(1e14), Price: decimal.NewFromUint64(1000 * c.chainID),
			})
		}
	})
	sums := func(r engine.ReportRow) []any {
		line := []any{r.Group[engine.ByTeam] + r.Group[engine.ByPurse], r.Value, r.AmountMinor, r.GasWei, r.GasValue}
		for _, token := range r.Tokens {
			line = append(line, token.Amount+token.Symbol)
		}
		for _, chain := range r.Chains {
			line = append(line, chain.Gas)
		}
		return line
	}
	rows, total := groupedBy(t, books, engine.ReportQuery{From: from}, engine.ByTeam)
	wantLines(t, append(rows, total), sums, "[research 2.00  1800000000000000 2.00 1.00USDC 1.00DAI 0.002]", "[sales 1.00 1000000 900000000000000 2.00 1.00USDC 0.001]",
		"[support 1.00 1000000 900000000000000 1.00 1.00USDC 0.001]", "[ 4.00   5.00 2.00USDC 1.00DAI 1.00USDC 0.003 0.001]")
	rows, _ = groupedBy(t, books, engine.ReportQuery{Team: "research"}, engine.ByPurse)
	wantLines(t, rows, sums, "[dai 1.00 1000000000000000000 900000000000000 1.00 1.00DAI 0.001]", "[usdc 1.00 1000000 900000000000000 1.00 1.00USDC 0.001]")
	payments, _ := byPayment(t, books, engine.ReportQuery{Team: "research", Purse: "dai"})
	wantLines(t, payments, func(r engine.PaymentRow) []any { return []any{r.ID, r.Amount, r.Token, r.Gas} }, "[dai 1.00 DAI 0.001]")

	_, err := books.ReportPayments(t.Context(), engine.ReportQuery{Purse: "eurc"}, nil)
	wantKind(t, err, engine.ErrInvalid, "no purse")
	_, err = books.ReportPayments(t.Context(), engine.ReportQuery{By: []engine.Grouping{engine.ByPayment, engine.ByDay}}, nil)
	wantKind(t, err, engine.ErrInvalid, "no other grouping")
}
