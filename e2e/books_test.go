package e2e

import (
	"database/sql"
	"encoding/csv"
	"fmt"
	"maps"
	"math/big"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/proposal"
	"github.com/purserhq/purser/internal/harness/testkit"
	"github.com/purserhq/purser/internal/harness/testkit/pgtest"
	"github.com/purserhq/purser/internal/harness/testkit/served"
	"github.com/purserhq/purser/internal/module"
)

func (h *devHome) payMarket(task, amountMinor string) result {
	return h.feed(proposalJSON(task, market, amountMinor), "pay", "--json")
}

// filesIn returns the content of every file under dir, by its name there.
func filesIn(t *testing.T, dir string) map[string]string {
	files := map[string]string{}
	testkit.Check(t, filepath.WalkDir(dir, func(path string, entry os.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := os.ReadFile(path)
		files[strings.TrimPrefix(path, dir+"/")] = string(content)
		return err
	}))
	return files
}

func tamperWithEntry4(t *testing.T, home string) {
	db, err := sql.Open("sqlite", filepath.Join(home, "purser.db"))
	testkit.Check(t, err)
	defer db.Close()
	_, err = db.Exec("DROP TRIGGER audit_no_update; UPDATE audit SET body = body || ' ' WHERE seq = 4")
	testkit.Check(t, err)
}

func TestTheAuditLogIsCheckedWithoutTheChainAndWithoutPurser(t *testing.T) {
	t.Parallel()
	h := newDevHome(t, plainPolicy)
	h.openTask("t")
	h.payMarket("t", "250000").wantExit(0)
	h.feed(`{"reason": "naïve \u202e"}`, "pay").wantExit(3)
	h.chain.Stop()
	h.write(filepath.Join(h.home, "policy.yaml"), "broken: [")

	signed := h.run("audit", "checkpoint").wantExit(0)
	key, checkpoints := only[engine.Checkpoint](signed).PublicKey, h.write("checkpoints.jsonl", signed.stdout+signed.stdout)
	h.run("audit", "verify", "--checkpoint", checkpoints).wantExit(0).wantText("intact")
	h.run("audit", "verify", "--checkpoint", h.write("empty", "")).wantExit(1).wantText("holds no checkpoint")
	good := h.write("good.jsonl", h.run("audit", "export").wantExit(0).stdout)

	tamperWithEntry4(t, h.home)
	if v := only[engine.Verification](h.run("audit", "verify", "--json").wantExit(1)); v.FirstBad != 4 {
		t.Errorf("%+v", v)
	}
	h.run("audit", "checkpoint").wantExit(1).wantText("no checkpoint was signed", "entry 4")
	bad := h.write("bad.jsonl", h.run("audit", "export").wantExit(0).stdout)

	manual := filesIn(t, filepath.Join(testkit.Root(), "docs"))["books.md"]
	program := h.write("verify.js", regexp.MustCompile("(?s)```js\n(.*?)```").FindStringSubmatch(manual)[1])
	auditor := newShell(t)
	auditor.run("audit", "verify", "--file", good, "--checkpoint", checkpoints).wantExit(2).wantText("--public-key")
	for exit, export := range []string{good, bad} {
		auditor.run("audit", "verify", "--file", export, "--checkpoint", checkpoints, "--public-key", key).wantExit(exit)
		node := exec.Command("node", program, export, checkpoints, key)
		if output, _ := node.CombinedOutput(); node.ProcessState.ExitCode() != exit || strings.Contains(string(output), "entry 4 is broken") != (exit == 1) {
			t.Errorf("the manual's program on %s: %s", export, output)
		}
	}
}

func TestAReportMatchesTheChainAndKeepsTextAsText(t *testing.T) {
	t.Parallel()
	h := newDevHome(t, plainPolicy)
	h.openTask("t", "--agent", "scout")
	e, err := engine.Open(t.Context(), h.home, engine.Options{})
	testkit.Check(t, err)
	defer e.Close()
	relayer := e.Config().Relayer
	gasWei := h.chain.EtherBalance(relayer)
	h.payMarket("t", "250001").wantExit(0)
	_, v, err := e.Authorize(t.Context(), engine.Caller{}, engine.Purchase{
		Proposal: proposal.Proposal{To: search.Hex(), AmountMinor: "10000", Token: "USDC_TESTNET", Reason: "data", TaskID: "t"},
		Resource: "=cmd|x\n\x1b[2J\u202e,\"",
	}, time.Minute)
	testkit.Check(t, err)
	h.chain.Send(h.setup.Token, module.TokenBinding.PackTransferWithAuthorization(
		v.From, v.To, v.ValueMinor, new(big.Int), big.NewInt(v.ValidBefore.Unix()), v.Nonce, v.Signature))
	h.wantBooks("260001")
	gasWei.Sub(gasWei, h.chain.EtherBalance(relayer))
	h.chain.Stop()

	// Stocking a roll is no agent's cost.
	rows := lines[engine.ReportRow](h.run("report", "--by", "agent", "--json").wantExit(0))
	for _, row := range rows {
		gasWei.Sub(gasWei, decimal.RequireFromString(row.GasWei).BigInt())
	}
	if row := rows[len(rows)-1]; row.Group["agent"] != "scout" || row.Payments != 2 || row.Value != "0.260001" || gasWei.Sign() != 0 {
		t.Errorf("%+v leaves out %s wei of the relayer's", rows, gasWei)
	}
	const shown = `=cmd|x\n\x1b[2J\u202e,"`
	h.run("report", "--by", "resource").wantExit(0).wantText(shown, "(total)", "0.260001 USD")
	cells, err := csv.NewReader(strings.NewReader(h.run("report", "--by", "resource", "--format", "csv").wantExit(0).stdout)).ReadAll()
	if err != nil || len(cells) != 3 || !slices.Equal(cells[2][:4], []string{"'" + shown, "1", "10000", "0.01"}) {
		t.Errorf("%q, %v", cells, err)
	}

	days := lines[engine.ReportRow](h.run("report", "--by", "day", "--zone", "Asia/Tokyo", "--json").wantExit(0))
	first, last := days[0].Group["day"], days[len(days)-1].Group["day"]
	for _, period := range [][2]string{{first, last}, {first[:7], last[:7]}} {
		got := lines[engine.ReportRow](h.run("report", "--from", period[0], "--to", period[1], "--zone", "Asia/Tokyo", "--format", "json"))
		if !slices.ContainsFunc(got, func(row engine.ReportRow) bool { return row.Payments == 2 }) {
			t.Errorf("%v has %+v", period, got)
		}
	}
	if r := h.run("report", "--to", first+"T00:00:00+09:00", "--json").wantExit(0); r.stdout != "" {
		t.Errorf("before the first day: %s", r.stdout)
	}
	for _, wrong := range [][]string{{"--by", "week"}, {"--from", "2030-01-01T09:00"}, {"--zone", "Mars"}} {
		if r := h.run(append([]string{"report"}, wrong...)...).wantExit(2); r.stdout != "" {
			t.Errorf("%v printed %s", wrong, r.stdout)
		}
	}
	if r := h.run("report", "--format", "csv", "--json").wantExit(2); !strings.HasPrefix(r.stdout, `{"error":"usage"`) {
		t.Errorf("contradicting flags printed %s", r.stdout)
	}
}

func TestARestoreDestroysNothingAndLeavesOneDatabaseThatWillPay(t *testing.T) {
	t.Parallel()
	h := newDevHome(t, plainPolicy)
	h.openTask("t")
	h.write(filepath.Join(h.home, "policy.yaml"), plainPolicy+"agents: {scout: {passport: scout.json}, twin: {passport: ./scout.json}, far: {passport: ../far.json}}\n")
	h.write(filepath.Join(h.home, "scout.json"), "{}")
	h.write(filepath.Join(h.home, "passphrase"), "not for backups")
	server := served.Start(t, time.Minute, served.Purser(binary, h.home, "")...)
	h.payMarket("t", "250000").wantExit(0)
	backup := filepath.Join(h.dir, "backups", "monday")
	h.run("backup", backup).wantExit(0).wantText("passport of agent far was not copied")
	h.run("backup", backup).wantExit(1).wantText("not empty")
	saved := filesIn(t, backup)
	if names := slices.DeleteFunc(slices.Sorted(maps.Keys(saved)), func(n string) bool { return strings.HasPrefix(n, "keystore/") }); fmt.Sprint(names) !=
		"[config.yaml policy.yaml purser.db scout.json]" {
		t.Errorf("the backup has %v", names)
	}
	h.payMarket("t", "100000").wantExit(0)

	h.run("restore", backup).wantExit(1).wantText("in use")
	server.Kill()
	h.run("restore", h.dir).wantExit(1).wantText("not a Purser home")
	h.run("restore", h.home).wantExit(1).wantText("the home itself")
	spoilt := filepath.Join(h.dir, "spoilt")
	testkit.Check(t, os.CopyFS(spoilt, os.DirFS(backup)))
	tamperWithEntry4(t, spoilt)
	h.run("restore", spoilt).wantExit(1).wantText("nothing was restored", "entry 4")
	h.payMarket("t", "1").wantExit(0)

	h.run("audit", "verify", "--home", backup).wantExit(0)
	aside := only[engine.Copy](h.run("restore", backup, "--json").wantExit(0)).MovedAside
	if !maps.Equal(saved, filesIn(t, backup)) {
		t.Error("the backup changed")
	}
	h.run("report", "--home", aside).wantExit(0).wantText("350001")
	h.feed(proposalJSON("t", market, "1"), "pay", "--home", aside).wantExit(3).wantText("a restore that replaced this database")
	h.payMarket("t", "1").wantExit(3).wantText("restored from a backup")

	// A database that is ruined can be replaced too.
	h.write(filepath.Join(h.home, "purser.db"), strings.Repeat("ruined", 1000))
	h.run("restore", backup).wantExit(0).wantText("could not be stopped")
	h.payMarket("t", "1").wantExit(3).wantText("restored from a backup")
	h.wantBooks("350001")
	h.chain.Warp(7 * time.Minute)
	h.wantBooks("350001")
	h.openTask("new")
	h.payMarket("new", "9").wantExit(0)
	h.wantBalance(market, 350010)
}

func TestAHomeMovesToPostgresWithItsBudgetAndItsLog(t *testing.T) {
	t.Parallel()
	postgres, h := pgtest.Start(t), newDevHome(t, plainPolicy)
	target := postgres.NewDatabase(t)
	parsed, err := url.Parse(target)
	testkit.Check(t, err)
	password, _ := parsed.User.Password()
	h.openTask("t")
	h.payMarket("t", "1500000").wantExit(0)
	checkpoints := h.write("checkpoints", h.run("audit", "checkpoint").wantExit(0).stdout)

	h.run("database", "move").wantExit(2)
	h.run("database", "move", "--to", "other.db").wantExit(1).wantText("postgres://")
	moved := h.run("database", "move", "--to", target).wantExit(0)
	refused := h.payMarket("t", "1").wantExit(1).wantText("was moved to postgres://127.0.0.1")

	h.env = []string{"PURSER_DATABASE=" + target}
	again := h.run("database", "move").wantExit(1).wantText("was moved")
	help := h.run("database", "move", "--help").wantExit(0)
	h.payMarket("t", "500001").wantExit(3).wantText("maxPerTask")
	h.payMarket("t", "400000").wantExit(0)
	h.wantBooks("1900000")
	h.run("audit", "verify", "--checkpoint", checkpoints).wantExit(0)
	h.run("restore", h.dir).wantExit(1).wantText("PURSER_DATABASE")

	// A backup from PostgreSQL is a home of its own, and starts the safe restore by being used.
	h.env = nil
	h.write(filepath.Join(h.home, "config.yaml"), strings.Replace(filesIn(t, h.home)["config.yaml"], "purser.db", target, 1))
	backup := filepath.Join(h.dir, "backup")
	h.run("backup", backup).wantExit(0)
	h.run("audit", "verify", "--checkpoint", checkpoints, "--home", backup).wantExit(0)
	h.feed(proposalJSON("t", market, "1"), "pay", "--home", backup).wantExit(3).wantText("restored from a backup")
	h.run("database", "move", "--home", backup, "--to", target).wantExit(1).wantText("not empty")
	if text := fmt.Sprint(moved.stdout, moved.stderr, refused.stderr, again.stderr, help.stdout, filesIn(t, backup)); strings.Contains(text, password) {
		t.Error("the password was shown or copied")
	}

	h.run("database", "mark-restored").wantExit(0)
	h.payMarket("t", "1").wantExit(3).wantText("restored from a backup")
	h.run("task", "list", "--json").wantExit(0).wantText(`"state":"closed"`)
	h.wantBalance(market, 1900000)
}
