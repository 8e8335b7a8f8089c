package e2e

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"github.com/purserhq/purser/client"
	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/internal/harness/testkit"
	"github.com/purserhq/purser/internal/harness/testkit/mcpagent"
)

// serving is a run of `purser serve`.
type serving struct {
	// URL is where it listens, whatever its public URL.
	URL, Listen, TokenFile string
	// stop sends SIGTERM, wants a clean exit, and returns the log.
	stop func() string
}

func (h *devHome) startServing(flags ...string) serving {
	h.t.Helper()
	return h.serve(h.command(append([]string{"serve", "--listen", "127.0.0.1:0", "--json"}, flags...)...))
}

func (h *devHome) serve(cmd *exec.Cmd) (s serving) {
	h.t.Helper()
	var log bytes.Buffer
	cmd.Stderr = &log
	stdout, err := cmd.StdoutPipe()
	testkit.Check(h.t, err)
	testkit.Check(h.t, cmd.Start())
	h.t.Cleanup(func() { _ = cmd.Wait() })
	if err := json.NewDecoder(stdout).Decode(&s); err != nil {
		h.t.Fatalf("serve did not start: %v\n%s", cmd.Wait(), log.String())
	}
	s.URL = "http://" + s.Listen
	s.stop = func() string {
		testkit.Check(h.t, cmd.Process.Signal(syscall.SIGTERM))
		testkit.Check(h.t, cmd.Wait())
		return log.String()
	}
	return s
}

func (s serving) openTask(t *testing.T, token, id string) (client.Task, error) {
	c, err := client.New(s.URL, token, nil)
	testkit.Check(t, err)
	return c.OpenTask(t.Context(), client.TaskRequest{TaskID: id})
}

func TestTheFirstServeLeavesATokenThatCanBeReplaced(t *testing.T) {
	t.Parallel()
	h := newDevHome(t, plainPolicy)
	s := h.startServing("--log-level", "debug")
	admin, err := os.ReadFile(s.TokenFile)
	testkit.Check(t, err)
	if info, _ := os.Stat(s.TokenFile); info.Mode().Perm() != 0o600 {
		t.Errorf("the token's file has mode %s", info.Mode())
	}
	_, err = s.openTask(t, string(admin), "first")
	testkit.Check(t, err)

	scheduler := only[engine.Token](h.run("token", "create", "scheduler", "--role", "orchestrator", "--ttl", "30d", "--json").wantExit(0))
	_, err = s.openTask(t, scheduler.AccessToken, "second")
	testkit.Check(t, err)
	h.run("token", "revoke", "admin").wantExit(0)
	if _, err := s.openTask(t, string(admin), "third"); err == nil || !strings.Contains(err.Error(), "revoked") {
		t.Errorf("a revoked token got %v", err)
	}
	log := s.stop()
	for line := range strings.Lines(log) {
		if !json.Valid([]byte(line)) || strings.Contains(line, "purser_") {
			t.Errorf("the log has %s", line)
		}
	}

	if again := h.startServing(); again.TokenFile != "" {
		t.Error("a second start offers the revoked token, or made another")
	}
	listed := h.run("token", "list", "--json").wantExit(0)
	if tokens := lines[engine.Token](listed); len(tokens) != 2 || tokens[0].State != "revoked" || strings.Contains(listed.stdout, "purser_") {
		t.Errorf("token list printed %s", listed.stdout)
	}
	h.run("audit", "export").wantExit(0).wantText("tokenCreated", "tokenRevoked", "orchestrator:scheduler")
	h.run("token", "create", "admin", "--role", "operator").wantExit(1).wantText("never reused")
	h.run("token", "create", "agent", "--role", "task").wantExit(2)
	h.run("token", "create", "nameless").wantExit(2).wantText("--role")
}

func TestServeAndMCPRefuseUnsafeOrWrongFlags(t *testing.T) {
	t.Parallel()
	s := newShell(t)
	s.run("serve", "--listen", ":0").wantExit(2).wantText("--tls-cert", "--behind-proxy")
	s.run("serve", "--tls-cert", "cert.pem").wantExit(2).wantText("--tls-key")
	s.run("serve", "--rate", "-1").wantExit(2)
	s.run("serve", "--listen", "8402").wantExit(2).wantText("127.0.0.1:8402")
	s.run("mcp").wantExit(2).wantText("PURSER_TOKEN")
	s.run("mcp", "--listen", ":0", "--url", "http://127.0.0.1:1").wantExit(2).wantText("loopback")
}

func TestMCPPaysFromAHomeAndAsAThinClient(t *testing.T) {
	t.Parallel()
	h := newDevHome(t, plainPolicy)
	token := h.openTask("t").AccessToken
	pay := func(key string, target ...string) {
		t.Helper()
		p := client.Proposal{To: market.Hex(), AmountMinor: "100000", Token: "USDC_TESTNET", Reason: "price snapshot", IdempotencyKey: key}
		agent := mcpagent.Start(t, token, target...)
		got := agent.Call("propose_payment", p)
		if got = agent.Call("get_payment", map[string]any{"id": got.ID, "waitSeconds": 45}); got.Status != "paid" {
			t.Fatalf("%v: %+v", target, got)
		}
	}
	pay("local", binary, "mcp", "--home", h.home)

	url, noHome := h.startServing().URL, filepath.Join(h.dir, "no-home")
	pay("thin", binary, "mcp", "--home", noHome, "--url", url)
	listening, _ := testkit.StartServer(t, regexp.MustCompile(`MCP is at (\S+)`), binary, "mcp", "--home", noHome, "--url", url, "--listen", "127.0.0.1:0")
	pay("http", listening[1])
	h.wantBalance(market, 300_000)

	if tools := mcpagent.Start(t, token, binary, "mcp", "--url", url, "--read-only").ReadOnly; len(tools) != 3 || !tools["find_sellers"] || !tools["get_budget"] || !tools["get_payment"] {
		t.Errorf("read-only tools: %v", tools)
	}
	h.env = []string{"PURSER_TOKEN=purser_task_wrong"}
	h.run("mcp", "--url", url).wantExit(1).wantText("PURSER_TOKEN was refused")
}

func TestTheExamplesPay(t *testing.T) {
	t.Parallel()
	h := newDevHome(t, plainPolicy)
	h.env = []string{"PURSER_TOKEN=" + h.openTask("t").AccessToken, "PURSER_URL=" + h.startServing().URL, "no_proxy=127.0.0.1"}
	for _, line := range []string{
		"examples/pay.sh", "examples/pay.sh", "python3 examples/pay.py", "go run ./examples/goclient", "go run -ldflags=-s ./examples/library",
	} {
		words := strings.Fields(line)
		cmd := exec.CommandContext(t.Context(), words[0], words[1:]...)
		cmd.Dir, cmd.Env = testkit.Root(), h.environment()
		if output, err := cmd.CombinedOutput(); err != nil || !strings.Contains(string(output), "paid in block") {
			t.Errorf("%s: %v\n%s", line, err, output)
		}
	}
	h.wantBalance(market, 4*250_000)
}
