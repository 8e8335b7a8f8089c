package e2e

import (
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func TestWrongUsageExitsWithTwo(t *testing.T) {
	t.Parallel()
	h := newDevHome(t, plainPolicy)
	for says, args := range map[string][]string{
		"needs a command":   {},
		"`purser status`":   {"statsu"},
		"`purser task open": {"task", "opne", "t"},
		"-colour":           {"status", "--colour"},
		"task open":         {"task", "open"},
		"approve":           {"approve", "a", "b"},
		"--timeout":         {"pay", "--timeout", "soon"},
		"--budget":          {"task", "open", "t", "--budget", "1,500"},
		"--ttl":             {"task", "open", "t", "--ttl", "0"},
		"needs an argument": {"task", "open", "t", "--agent"},
		"--rpc":             {"init", "--dev"},
		"help topic":        {"help", "nothing"},
	} {
		if r := h.run(args...).wantExit(2).wantText(says); r.stdout != "" {
			t.Errorf("purser %v printed %q on standard output", args, r.stdout)
		}
	}
	h.run("explain", "nothing").wantExit(1).wantText("no proposal")
	h.run("pay", "missing.json").wantExit(1).wantText("missing.json")
	h.run("--home", h.dir, "status").wantExit(1).wantText("purser init")
	h.run("status", "--home", h.dir).wantExit(1).wantText("purser init")
	h.run("task", "open", "help").wantExit(0).wantText("Opened task help")
}

func TestEveryCommandsHelpHasAnExample(t *testing.T) {
	t.Parallel()
	s := newShell(t)
	listed := regexp.MustCompile(`(?m)^ {3,5}([a-z]+) {2,}\S`)
	var visit func(path ...string) int
	visit = func(path ...string) (seen int) {
		help := s.run(append(path, "--help")...).wantExit(0).stdout
		if _, example, _ := strings.Cut(help, "Example:"); len(path) > 0 && !strings.Contains(example, "purser "+strings.Join(path, " ")) {
			t.Errorf("purser %v has no example of itself:\n%s", path, help)
		}
		_, commands, _ := strings.Cut(help, "COMMANDS:")
		for _, match := range listed.FindAllStringSubmatch(commands, -1) {
			seen += visit(append(path[:len(path):len(path)], match[1])...)
		}
		return seen + 1
	}
	if seen := visit(); seen < 20 {
		t.Errorf("only %d commands were found", seen)
	}
	help := s.run("task", "open", "--help").stdout
	if !regexp.MustCompile(`(?m)^ +--budget X +let the task spend X in all.*\(default: maxPerTask\)$`).MatchString(help) {
		t.Errorf("a flag does not have one plain line:\n%s", help)
	}
	s.run("--version").wantExit(0).wantText("purser version")
}

func TestBashCompletesCommandsAndFlags(t *testing.T) {
	t.Parallel()
	for words, want := range map[string]string{"purser rec": "reconcile", "purser task ro": "rotate", "purser task open --bu": "--budget"} {
		script := `source <(purser completion bash); COMP_WORDS=(` + words + `); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _purser; echo "${COMPREPLY[@]}"`
		output, err := exec.Command("bash", "-c", "PATH="+filepath.Dir(binary)+":$PATH; "+script).CombinedOutput()
		if got := strings.TrimSpace(string(output)); err != nil || got != want {
			t.Errorf("%s completes to %q (%v), want %q", words, got, err, want)
		}
	}
}

func TestPolicyCheckNamesLinesAndComparesWithTheMandate(t *testing.T) {
	t.Parallel()
	homeless := newShell(t)
	homeless.run("policy", "check", homeless.write("p.yaml", plainPolicy)).wantExit(0).wantText("valid", "warning", "relayer's gas")
	homeless.run("policy", "check", homeless.write("p.yaml", plainPolicy+"maxPerDya: 5\n")).wantExit(1).wantText("line 9", "maxPerDay")
	idle := strings.Replace(plainPolicy, "maxPerTx: 1.50", "maxPerTx: 3.00", 1) + "sessionExpiresAt: 2020-01-01T00:00:00Z\n"
	homeless.run("policy", "check", homeless.write("p.yaml", idle)).wantExit(0).wantText("line 2", "maxPerTask", "line 9", "sessionExpiresAt")

	h := newDevHome(t, plainPolicy)
	h.write(filepath.Join(h.home, "policy.yaml"), strings.Replace(plainPolicy, "maxPerDay: 50.00", "maxPerDay: 80.00\nmaxCallsPerHour: 60", 1))
	for _, args := range [][]string{{"policy", "check"}, {"status"}} {
		h.run(args...).wantExit(0).wantText("warning", "purser mandate sync")
	}
	h.run("mandate", "sync").wantExit(0).wantText("Done")
	for _, args := range [][]string{{"policy", "check"}, {"status"}} {
		if r := h.run(args...).wantExit(0); strings.Contains(r.stdout+r.stderr, "warning") {
			t.Errorf("after the sync, purser %v printed %s%s", args, r.stdout, r.stderr)
		}
	}
}
