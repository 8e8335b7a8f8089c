package main

import (
	"context"
	"encoding/json"
	"path/filepath"
	"strings"
	"testing"

	"github.com/urfave/cli/v2"

	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/internal/harness/testkit"
	"github.com/purserhq/purser/internal/harness/testkit/devhome"
)

// withoutHome leaves a test with no home, at PURSER_HOME or at the default place.
func withoutHome(t *testing.T) {
	t.Setenv("HOME", t.TempDir())
	t.Setenv("PURSER_HOME", filepath.Join(t.TempDir(), "none"))
}

func TestErrorsAreJSONWhenAskedFor(t *testing.T) {
	withoutHome(t)
	want := func(status int, code, line string) {
		t.Helper()
		out, diagnostics := runInProcess(t, status, "%s", line)
		var got struct{ Error, Message string }
		if err := json.Unmarshal([]byte(out), &got); err != nil || got.Error != code || got.Message == "" || !strings.Contains(diagnostics, got.Message) {
			t.Errorf("purser %s printed %q", line, out)
		}
	}
	var visit func(path string, commands []*cli.Command)
	visit = func(path string, commands []*cli.Command) {
		want(exitUsage, "usage", path+" --no-such-flag --json")
		for _, c := range commands {
			visit(path+" "+c.Name, c.Subcommands)
		}
	}
	visit("", commands())
	for _, line := range []string{"--json", "--json statsu", "task -json", "task open --json=true", "--json task open t --agent", "init --dev --json", "help nothing --json"} {
		want(exitUsage, "usage", line)
	}
	for _, line := range []string{"status --json", "--json doctor", "audit export --json", "mandate sync --json", "report --format json", "report --format=json"} {
		want(exitFailed, "failed", line)
	}
	for _, line := range []string{"status", "status --json=false", "task open t --agent --json", "explain -- --json", "report --format csv"} {
		if out, _ := runInProcess(t, exitFailed, "%s", line); out != "" {
			t.Errorf("purser %s printed %q", line, out)
		}
	}
}

func TestAResultThatSaysWhyGetsNoSecondObject(t *testing.T) {
	h := devhome.New(t, "")
	h.Freeze()
	if out, _ := runInProcess(t, exitFailed, "doctor --json --home %s", h.Dir); strings.Count(out, "\n") != 1 || !strings.Contains(out, `"healthy":false`) {
		t.Errorf("doctor printed %s", out)
	}
}

func TestASignalIsNotBlamedOnTheDatabase(t *testing.T) {
	h := devhome.New(t, "")
	runInProcess(t, 0, "task open t --home %s", h.Dir)
	ctx, signal := context.WithCancel(t.Context())
	signal()
	for _, command := range []string{"report", "audit verify"} {
		if _, said := runUntil(ctx, t, exitFailed, "%s --home %s", command, h.Dir); !strings.Contains(said, "stopped by a signal") {
			t.Errorf("%s said %q", command, said)
		}
	}
}

func TestAValueThatWouldBeDroppedIsRefused(t *testing.T) {
	withoutHome(t)
	for line, flag := range map[string]string{
		"status --home=":                                 "--home",
		"approve 01 --digest=":                           "--digest",
		"audit verify --checkpoint c --public-key=":      "--public-key",
		"fetch unused --task t --idempotency-key=":       "--idempotency-key",
		"init --rpc unused --heartbeat 0 --token unused": "--heartbeat",
	} {
		t.Run(flag, func(t *testing.T) {
			if _, diagnostics := runInProcess(t, exitUsage, "%s", line); !strings.Contains(diagnostics, flag) {
				t.Errorf("%s: %s", line, diagnostics)
			}
		})
	}
	// An empty variable is one that is not set.
	t.Setenv("PURSER_HOME", "")
	runInProcess(t, exitFailed, "status")
}

func TestReplaceTakesOverAMandate(t *testing.T) {
	h := devhome.New(t, "")
	h.Config.Issuer = config.Issuer{Address: testkit.RandomAddress(), RemoteSigner: h.URL}
	h.SaveConfig()
	runInProcess(t, exitFailed, "attach --home %s", h.Dir)
	runInProcess(t, 0, "attach --replace --home %s", h.Dir)
	if got := h.Mandate().Terms.Issuer; got != h.Config.Issuer.Address {
		t.Errorf("the issuer is %s", got)
	}
}
