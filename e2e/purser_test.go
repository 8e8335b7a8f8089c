// Package e2e tests the purser binary as operators run it.
package e2e

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/internal/harness/testkit"
	"github.com/purserhq/purser/internal/harness/testkit/kmstest"
)

var (
	market = common.HexToAddress("0x70997970C51812dc3A010C7d01b50e0d17dc79C8")
	search = common.HexToAddress("0x3C44CdDdB6a900fa2b585dd299e03d12FA4293BC")
)

// plainPolicy has limits, and no rule that holds or delays a payment.
const plainPolicy = `
maxPerTx: 1.50
maxPerTask: 2.00
maxPerDay: 50.00
requireApprovalForNewPayee: false
allowlist:
  - {address: "0x70997970C51812dc3A010C7d01b50e0d17dc79C8", name: Market data}
  - {address: "0x3C44CdDdB6a900fa2b585dd299e03d12FA4293BC", name: Market search}
`

// binary is the path of purser, built once for all tests.
var binary string

func TestMain(m *testing.M) {
	kmstest.InProcess()
	testkit.Main(func(t testkit.T) {
		binary = filepath.Join(t.TempDir(), "purser")
		build := exec.Command("go", "build", "-ldflags=-s -w", "-o", binary, "./cmd/purser")
		build.Dir = testkit.Root()
		if output, err := build.CombinedOutput(); err != nil {
			t.Fatalf("build purser: %v\n%s", err, output)
		}
		if m.Run() != 0 {
			t.Fatalf("tests failed")
		}
	})
}

// shell runs purser on one home, in an empty folder.
type shell struct {
	t         *testing.T
	dir, home string
	// env is added to an environment that has no other PURSER_ variable.
	env []string
}

func newShell(t *testing.T) *shell {
	dir := t.TempDir()
	return &shell{t: t, dir: dir, home: filepath.Join(dir, "home")}
}

func (s *shell) environment() []string {
	env := slices.DeleteFunc(os.Environ(), func(v string) bool { return strings.HasPrefix(v, "PURSER_") })
	return slices.Concat(env, []string{"PURSER_HOME=" + s.home}, s.env)
}

// command is a run of purser that is not started yet.
func (s *shell) command(args ...string) *exec.Cmd {
	cmd := exec.CommandContext(s.t.Context(), binary, args...)
	cmd.Dir, cmd.Env = s.dir, s.environment()
	return cmd
}

type result struct {
	t              *testing.T
	args           []string
	stdout, stderr string
	exit           int
}

func (s *shell) run(args ...string) result { return s.feed("", args...) }

// feed runs purser with stdin. It may be called from any goroutine.
func (s *shell) feed(stdin string, args ...string) result { return s.finish(s.command(args...), stdin) }

func (s *shell) finish(cmd *exec.Cmd, stdin string) result {
	var stdout, stderr bytes.Buffer
	args := cmd.Args[1:]
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(stdin), &stdout, &stderr
	if err := cmd.Run(); err != nil && !errors.As(err, new(*exec.ExitError)) {
		s.t.Errorf("purser %v: %v", args, err)
	}
	return result{s.t, args, stdout.String(), stderr.String(), cmd.ProcessState.ExitCode()}
}

func (s *shell) write(name, content string) string {
	s.t.Helper()
	if !filepath.IsAbs(name) {
		name = filepath.Join(s.dir, name)
	}
	testkit.Check(s.t, os.WriteFile(name, []byte(content), 0o600))
	return name
}

func (r result) wantExit(exit int) result {
	r.t.Helper()
	if r.exit != exit {
		r.t.Fatalf("purser %v exited with %d, want %d\n%s%s", r.args, r.exit, exit, r.stdout, r.stderr)
	}
	return r
}

// wantText wants each of texts on standard output or standard error.
func (r result) wantText(texts ...string) result {
	r.t.Helper()
	for _, text := range texts {
		if !strings.Contains(r.stdout+r.stderr, text) {
			r.t.Fatalf("purser %v did not print %q\n%s%s", r.args, text, r.stdout, r.stderr)
		}
	}
	return r
}

// lines decodes standard output as one JSON object a line.
func lines[T any](r result) []T {
	r.t.Helper()
	var values []T
	for line := range strings.Lines(r.stdout) {
		var value T
		if err := json.Unmarshal([]byte(line), &value); err != nil {
			r.t.Fatalf("purser %v printed %q: %v", r.args, line, err)
		}
		values = append(values, value)
	}
	return values
}

// only decodes standard output as exactly one line of JSON.
func only[T any](r result) T {
	r.t.Helper()
	values := lines[T](r)
	if len(values) != 1 {
		r.t.Fatalf("purser %v printed %d lines, want one\n%s%s", r.args, len(values), r.stdout, r.stderr)
	}
	return values[0]
}

// devHome is a shell whose home `purser init --dev` made on anvil.
type devHome struct {
	*shell
	chain *testkit.Chain
	setup struct {
		ChainID                           uint64
		Account, Module, Token, PriceFeed common.Address
	}
}

// newDevHome starts anvil. An empty policy means the example.
func newDevHome(t *testing.T, policyYAML string, flags ...string) *devHome {
	t.Helper()
	h := &devHome{shell: newShell(t), chain: testkit.StartAnvil(t)}
	args := append([]string{"init", "--dev", "--rpc", h.chain.URL, "--json"}, flags...)
	if policyYAML != "" {
		args = append(args, "--policy", h.write("policy.yaml", policyYAML))
	}
	testkit.Check(t, json.Unmarshal([]byte(h.run(args...).wantExit(0).stdout), &h.setup))
	return h
}

func (h *devHome) openTask(id string, flags ...string) engine.Task {
	h.t.Helper()
	return only[engine.Task](h.run(append([]string{"task", "open", id, "--json"}, flags...)...).wantExit(0))
}

func (h *devHome) wantBalance(holder common.Address, minor int64) {
	h.t.Helper()
	if got := h.chain.TokenBalance(h.setup.Token, holder); got.Int64() != minor {
		h.t.Fatalf("%s holds %s, want %d", holder, got, minor)
	}
}

// wantBooks wants `purser reconcile` to find minor on both sides, with nothing pending.
func (h *devHome) wantBooks(minor string) {
	h.t.Helper()
	r := only[engine.Reconciliation](h.run("reconcile", "--json").wantExit(0))
	if r.BookedMinor != minor || r.OnchainMinor != minor || r.Pending != 0 {
		h.t.Fatalf("reconciled to %+v, want %s on both sides", r, minor)
	}
}

func proposalJSON(task string, to common.Address, amountMinor string) string {
	return fmt.Sprintf(`{"to": %q, "amountMinor": %q, "token": "USDC_TESTNET", "reason": "price snapshot", "taskId": %q}`, to.Hex(), amountMinor, task)
}
