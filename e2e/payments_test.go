package e2e

import (
	"bufio"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/internal/harness/testkit"
	"github.com/purserhq/purser/keys"
)

func TestAnOperatorOpensATaskPaysApprovesAndExplains(t *testing.T) {
	t.Parallel()
	h := newDevHome(t, "")
	h.wantBalance(h.setup.Account, 1_000_000_000)
	opened := only[map[string]any](h.run("--json", "task", "open", "--agent", "scout", "task-1", "--user=ops").wantExit(0))
	if opened["taskId"] != "task-1" || opened["capMinor"] != "2000000" || opened["key"] == nil || opened["expiresAt"] == nil || opened["accessToken"] == nil {
		t.Fatalf("task open printed %v", opened)
	}

	file := h.write("proposal.json", proposalJSON("task-1", market, "250000"))
	held := only[engine.Decision](h.run("pay", file, "--json").wantExit(3))
	h.run("status").wantExit(0).wantText(held.ID, "requireApprovalForNewPayee", "Market data")
	h.wantBalance(market, 0)
	paid := only[engine.Decision](h.run("approve", held.ID, "--json").wantExit(0))
	if paid.Status != engine.StatusPaid || *paid.Value != "0.25" || paid.Remaining.Task != "1.75" || paid.Remaining.Day != "4.75" {
		t.Fatalf("approve printed %+v", paid)
	}
	h.run("approve", held.ID).wantExit(0)
	h.run("reject", held.ID).wantExit(1).wantText("too late")
	h.wantBalance(market, 250000)
	h.wantBooks("250000")

	for _, name := range []string{held.ID, *paid.TxHash} {
		h.run("explain", name).wantExit(0).wantText("cli:", "price snapshot", "sha256:", *paid.TxHash, "999.75 USDC_TESTNET", "1.75 USD for the task")
	}
	if r := h.run("explain", held.ID).wantText("approved by"); strings.Contains(r.stdout, "answered by") {
		t.Errorf("explain names the approver twice:\n%s", r.stdout)
	}
	denied := only[map[string]any](h.feed(proposalJSON("task-1", search, "250000000"), "check", "-", "--json").wantExit(3))
	if hash, present := denied["txHash"]; hash != nil || !present || denied["layer"] != "policy" || denied["value"] != "250.00" {
		t.Errorf("check printed %v", denied)
	}

	second := only[engine.Decision](h.feed(proposalJSON("task-1", search, "1"), "pay", "--json").wantExit(3))
	h.run("reject", second.ID).wantExit(0).wantText("rejected")
	h.run("task", "rotate", "task-1").wantExit(0).wantText("1.75 USDC_TESTNET")
	for _, r := range []result{h.run("task", "close", "task-1"), h.run("task", "list")} {
		if r.wantExit(0).wantText("closed", "0.25"); strings.Contains(r.stdout, "1.75") {
			t.Errorf("a closed task has something left:\n%s", r.stdout)
		}
	}
	if task := only[engine.Task](h.run("task", "list", "--json").wantExit(0)); task.State != "closed" || task.Spent != "0.25" || task.AccessToken != "" {
		t.Errorf("task list printed %+v", task)
	}
	h.run("task", "open", "task-1").wantExit(1).wantText("never reused")
}

func TestFiftyProcessesRacingForABudgetOfTenPayTen(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		policy string
		tasks  int
	}{
		"of a task": {plainPolicy, 1},
		"of a day":  {strings.Replace(plainPolicy, "maxPerDay: 50.00", "maxPerDay: 2.00", 1), 10},
	} {
		t.Run(name, func(t *testing.T) {
			h := newDevHome(t, c.policy)
			for i := range c.tasks {
				h.openTask(fmt.Sprint("t", i))
			}
			results := make([]result, 50)
			var wg sync.WaitGroup
			for i := range results {
				wg.Go(func() {
					results[i] = h.feed(proposalJSON(fmt.Sprint("t", i%c.tasks), market, "200000"), "pay", "--json", "--timeout", "5m")
				})
			}
			wg.Wait()
			counts := map[string]int{}
			for _, r := range results {
				counts[fmt.Sprint(only[engine.Decision](r).Status, " ", r.exit)]++
			}
			if counts["paid 0"] != 10 || counts["denied 3"] != 40 {
				t.Errorf("statuses and exits: %v", counts)
			}
			h.wantBalance(market, 2_000_000)
			h.wantBooks("2000000")
		})
	}
}

func TestOneBadLineLosesNoOther(t *testing.T) {
	t.Parallel()
	h := newDevHome(t, plainPolicy)
	h.openTask("t")
	good := proposalJSON("t", market, "100000")
	huge := strings.Replace(good, "price snapshot", strings.Repeat("x", 8<<20), 1)
	input := strings.Join([]string{good, `{"to": "0x`, "", huge, strings.Replace(good, market.Hex(), "market", 1), good}, "\r\n")

	var statuses []engine.Status
	decisions := lines[engine.Decision](h.feed(input, "pay", "--json").wantExit(3))
	for _, d := range decisions {
		statuses = append(statuses, d.Status)
	}
	if !slices.Equal(statuses, []engine.Status{"paid", "denied", "denied", "clarify", "paid"}) || len(decisions[3].Candidates) != 2 {
		t.Fatalf("decisions %+v", decisions)
	}
	h.feed("["+good+",\n"+good+"]", "pay").wantExit(0)
	h.feed("\n", "pay").wantExit(1).wantText("no proposal")
	h.wantBalance(market, 400000)
}

func TestAPendingPaymentIsFinishedByReconcile(t *testing.T) {
	t.Parallel()
	h := newDevHome(t, plainPolicy)
	h.openTask("t")
	d := only[engine.Decision](h.feed(proposalJSON("t", market, "250000"), "pay", "--json", "--timeout", "0").wantExit(3))
	if d.Status != engine.StatusPending || d.Remaining.Task != "1.75" {
		t.Fatalf("decision %+v", d)
	}
	h.wantBooks("250000")
	h.wantBalance(market, 250000)
}

func TestAnAgentsTextCannotDriveTheTerminal(t *testing.T) {
	t.Parallel()
	h := newDevHome(t, "")
	h.openTask("t")
	raw := strings.Replace(proposalJSON("t", market, "1"), "price snapshot", `\u001b[2J\npaid 0.01\u202e`, 1)
	held := only[engine.Decision](h.feed(raw, "pay", "--json").wantExit(3))
	for _, r := range []result{h.run("status"), h.run("explain", held.ID)} {
		if r.wantExit(0).wantText(`\x1b[2J`); strings.ContainsAny(r.stdout, "\x1b\u202e") || strings.Contains(r.stdout, "\npaid") {
			t.Errorf("purser %v printed %q", r.args, r.stdout)
		}
	}
}

// Any 32 bytes, raw or in hex, that are the private key of a known address would show here.
func TestNoPrivateKeyOrTokenIsStoredOrPrintedInTheClear(t *testing.T) {
	t.Parallel()
	h := newDevHome(t, plainPolicy)
	task := h.openTask("t")
	paid := h.feed(proposalJSON("t", market, "1"), "pay", "--json").wantExit(0)
	text := paid.stdout + paid.stderr
	for _, args := range [][]string{{"explain", only[engine.Decision](paid).ID}, {"status"}, {"task", "list"}, {"reconcile"}} {
		r := h.run(append(args, "--json")...).wantExit(0)
		text += r.stdout + r.stderr
	}
	testkit.Check(t, filepath.WalkDir(h.home, func(path string, entry os.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := os.ReadFile(path)
		text += string(content)
		return err
	}))

	keystore, err := keys.Open(filepath.Join(h.home, "keystore"), keys.Passphrase)
	testkit.Check(t, err)
	planted, err := crypto.GenerateKey()
	testkit.Check(t, err)
	text += fmt.Sprintf(" 0x01%x ", crypto.FromECDSA(planted))
	control := crypto.PubkeyToAddress(planted.PublicKey)
	secret := []common.Address{common.HexToAddress(task.Key), keystore.Issuer.Address(), keystore.Relayer.Address(), control}

	var found []common.Address
	tried := map[string]bool{}
	for _, run := range regexp.MustCompile(`[0-9a-fA-F]{64,}`).FindAllString(text, -1) {
		for ; len(run) >= 64; run = run[2:] {
			if key, err := crypto.HexToECDSA(run[:64]); err == nil && !tried[run[:64]] {
				if tried[run[:64]] = true; slices.Contains(secret, crypto.PubkeyToAddress(key.PublicKey)) {
					found = append(found, crypto.PubkeyToAddress(key.PublicKey))
				}
			}
		}
	}
	if !slices.Equal(found, []common.Address{control}) || strings.Contains(text, task.AccessToken) {
		t.Errorf("found the keys of %v, where only the planted %s belongs, or the access token", found, control)
	}
}

func TestTheDemoStopsEveryAttackWithNothingButTheBinary(t *testing.T) {
	t.Parallel()
	s := newShell(t)
	// It must use neither Node nor what the environment says of a real chain.
	s.env = []string{"PATH=" + s.dir, "PURSER_RPC=not a URL", "PURSER_DATABASE=not a URL"}
	for _, args := range [][]string{{"demo", "--json"}, {"demo", "--json", "--rpc", testkit.StartAnvil(t).URL}} {
		steps := lines[struct {
			Case, AccountBalance, PayeesReceived string
			Status                               engine.Status
			Layer                                engine.Layer
			Rules                                []string
		}](s.run(args...).wantExit(0))
		var stops []string
		for _, step := range steps {
			if step.Status == engine.StatusDenied {
				stops = append(stops, step.Case+" "+string(step.Layer)+" "+step.Rules[0])
			}
		}
		want := []string{
			"1 policy maxPerTx", "2 policy allowlist", "3 policy allowlist", "4 policy maxPerTask", "5 policy maxPerDay",
			" policy maxPerTx",
			"6 chain CapExceeded", "6 chain PayeeNotAllowed", "6 chain TargetNotAllowed", "6 chain FunctionNotAllowed", "6 chain KeyExpired",
			"7 chain CeilingExceeded", "7 chain CeilingExceeded",
			"8 chain ERC3009UsedAuthorization", "8 chain ERC3009InvalidSignature", "8 chain ERC3009InvalidSignature",
			"8 chain ERC3009InvalidSignature", "8 chain ERC3009InvalidSignature", "9 chain OpenAllowanceExceeded", "9 chain CeilingExceeded",
		}
		if last := steps[len(steps)-1]; !slices.Equal(stops, want) || last.AccountBalance != "994.50" || last.PayeesReceived != "5.50" {
			t.Errorf("purser %v stopped %q, and ended with %+v", args, stops, last)
		}
	}
	if left, _ := os.ReadDir(s.dir); len(left) != 0 {
		t.Errorf("the demo left %v", left)
	}
}

func (s *shell) startDevnet(flags ...string) (rpc string, stop func()) {
	devnet := s.command(append([]string{"devnet", "--json"}, flags...)...)
	stdout, err := devnet.StdoutPipe()
	testkit.Check(s.t, err)
	testkit.Check(s.t, devnet.Start())
	line, err := bufio.NewReader(stdout).ReadBytes('\n')
	testkit.Check(s.t, err)
	var started struct{ RPC string }
	testkit.Check(s.t, json.Unmarshal(line, &started))
	return started.RPC, func() {
		testkit.Check(s.t, devnet.Process.Signal(os.Interrupt))
		testkit.Check(s.t, devnet.Wait())
	}
}

func TestDevnetServesAHomeUntilItIsReset(t *testing.T) {
	t.Parallel()
	s := newShell(t)
	rpc, stop := s.startDevnet("--port", "0")
	initialise := []string{"init", "--dev", "--rpc", rpc, "--policy", s.write("p.yaml", plainPolicy)}
	s.run(initialise...).wantExit(0)
	s.run(initialise...).wantExit(1).wantText("--force")
	s.run("task", "open", "t").wantExit(0)
	s.feed(proposalJSON("t", market, "250000"), "pay").wantExit(0)
	s.run("reconcile").wantExit(0).wantText("0.25 USDC_TESTNET")
	stop()

	_, stop = s.startDevnet("--port", rpc[strings.LastIndex(rpc, ":")+1:])
	defer stop()
	s.feed(proposalJSON("t", market, "250000"), "pay").wantExit(3).wantText("reset")
	s.run("task", "open", "u").wantExit(1).wantText("reset")
	s.run("reconcile").wantExit(1).wantText("reset")
	s.run(append(initialise, "--force")...).wantExit(0)
	s.run("task", "open", "t").wantExit(0)
	s.feed(proposalJSON("t", market, "250000"), "pay").wantExit(0)
}
