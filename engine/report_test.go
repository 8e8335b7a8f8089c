package engine_test

import (
	"fmt"
	"math/big"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/store"
	"github.com/purserhq/purser/engine/internal/store/sql"
	"github.com/purserhq/purser/internal/harness/testkit/devhome"
	"github.com/purserhq/purser/internal/harness/testkit/pgtest"
)

var reportStart = time.Date(2030, 3, 1, 0, 0, 0, 0, time.UTC)

// bookForReports books amounts that a float or an int64 would get wrong.
func bookForReports(tx *store.Tx) error {
	tx.Tasks.Put(&money.Task{ID: "a", Agent: "scout", User: "ops", TokenHash: common.Hash{1}})
	tx.Tasks.Put(&money.Task{ID: "B", Agent: "scout", TokenHash: common.Hash{2}})
	for i, c := range []struct {
		state                 money.State
		task, value, resource string
		payee                 common.Address
		after                 time.Duration
	}{
		{money.Paid, "a", "0.1", "", market, 0},
		{money.Paid, "B", "10.000000000000000001", "GET /x", search, 24*time.Hour - time.Microsecond},
		{money.Paid, "a", "0.2", "", market, 24 * time.Hour},
		{money.Foreign, "a", "7", "", search, 25 * time.Hour},
	} {
		task, value, at, hash := tx.Tasks.Get(c.task), decimal.RequireFromString(c.value), reportStart.Add(c.after), common.Hash{byte(i + 1)}
		p := &money.Payment{
			ID: hash.Hex()[2:34], State: c.state, TaskID: task.ID, Agent: task.Agent, User: task.User, Payee: c.payee, Resource: c.resource,
			Value: value, AmountMinor: value.Shift(18).BigInt(),
		}
		p.SetPaid(&money.Receipt{TxHash: hash, Block: 1}, &money.Spend{OutflowMinor: p.AmountMinor}, at)
		tx.Payments.Put(p)
		if c.state == money.Foreign {
			// The revocation that followed.
			c.payee = common.Address{}
		}
		tx.Evidence.PutFee(&store.Fee{TxHash: hash, BookedAt: at, TaskID: task.ID, Payee: c.payee, GasWei: big.NewInt(100 << i), L1FeeWei: big.NewInt(1 << i)})
	}
	tx.Payments.Put(&money.Payment{ID: "reserved", State: money.Queued, TaskID: "a", AmountMinor: common.Big1, Value: decimal.New(5, 0)})
	return nil
}

func TestReportsAddUpExactly(t *testing.T) {
	t.Parallel()
	for name, locate := range map[string]func(*testing.T) string{
		"sqlite":   func(t *testing.T) string { return filepath.Join(t.TempDir(), config.SQLiteFileName) },
		"postgres": func(t *testing.T) string { return pgtest.Start(t).NewDatabase(t) },
	} {
		t.Run(name, func(t *testing.T) {
			home := devhome.New(t, plainPolicy)
			home.Config.Database = locate(t)
			home.SaveConfig()
			l, err := sql.Open(t.Context(), home.Config.Database, home.ID, home.Account)
			check(t, err)
			check(t, l.Update(t.Context(), bookForReports))
			check(t, l.Close())
			wantReports(t, rigOn(t, home, engine.Options{}).Books())
		})
	}
}

func wantReports(t *testing.T, books *engine.Books) {
	by := func(groups ...engine.Grouping) []engine.Grouping { return groups }
	second := reportStart.Add(24 * time.Hour)
	const ten, all = "10.000000000000000001", "3 10.300000000000000001 7.00 1500 15"
	for _, c := range []struct {
		query engine.ReportQuery
		want  []string
	}{
		{engine.ReportQuery{By: by(engine.ByTask)}, []string{"B 1 " + ten + " 0.00 200 2", "a 2 0.30 7.00 1300 13"}},
		{engine.ReportQuery{By: by(engine.ByAgent)}, []string{"scout " + all}},
		{engine.ReportQuery{By: by(engine.ByUser)}, []string{" 1 " + ten + " 0.00 200 2", "ops 2 0.30 7.00 1300 13"}},
		{engine.ReportQuery{By: by(engine.ByResource)}, []string{" 2 0.30 7.00 1500 15", "GET /x 1 " + ten + " 0.00 0 0"}},
		{engine.ReportQuery{By: by(engine.ByPayee)}, []string{
			" 0 0.00 0.00 800 8", search.Hex() + " 1 " + ten + " 7.00 200 2", market.Hex() + " 2 0.30 0.00 500 5"}},
		{engine.ReportQuery{By: by(engine.ByDay, engine.ByTask)}, []string{
			"2030-03-01 B 1 " + ten + " 0.00 200 2", "2030-03-01 a 1 0.10 0.00 100 1", "2030-03-02 a 1 0.20 7.00 1200 12"}},
		{engine.ReportQuery{By: by(engine.ByDay), Zone: time.FixedZone("", -3600)}, []string{
			"2030-02-28 1 0.10 0.00 100 1", "2030-03-01 2 10.200000000000000001 0.00 600 6", "2030-03-02 0 0.00 7.00 800 8"}},
		{engine.ReportQuery{By: by(engine.ByAgent), From: second}, []string{"scout 1 0.20 7.00 1200 12"}},
		{engine.ReportQuery{By: by(engine.ByAgent), From: reportStart.Add(time.Microsecond), Until: second}, []string{"scout 1 " + ten + " 0.00 200 2"}},
		{engine.ReportQuery{By: by(engine.ByAgent), Until: reportStart}, nil},
	} {
		sums := func(r engine.ReportRow) string {
			return strings.TrimSpace(fmt.Sprintln(r.Payments, r.Value, r.ForeignValue, r.GasWei, r.L1FeeWei))
		}
		var got []string
		total, err := books.Report(t.Context(), c.query, func(r engine.ReportRow) error {
			var names string
			for _, group := range c.query.By {
				names += r.Group[group] + " "
			}
			got = append(got, names+sums(r))
			return nil
		})
		if err != nil || !slices.Equal(got, c.want) {
			t.Errorf("%+v gives\n%q, want\n%q (%v)", c.query, got, c.want, err)
		}
		if whole := c.query.From.IsZero() && c.query.Until.IsZero(); whole &&
			(sums(total) != all || total.AmountMinor != "10300000000000000001" || total.ForeignMinor != "7000000000000000000") {
			t.Errorf("%v totals %+v", c.query.By, total)
		}
	}
	for words, q := range map[string]engine.ReportQuery{
		"no grouping": {By: by("week")}, "twice": {By: by(engine.ByDay, engine.ByDay)}, "empty": {From: second, Until: second},
	} {
		_, err := books.Report(t.Context(), q, nil)
		wantKind(t, err, engine.ErrInvalid, words)
	}
}
