// Command history prints what a decision costs, and how much memory the commands
// need, with a million payments by 10,000 users in the ledger and with a thousand by ten. It needs Linux.
package main

import (
	"bytes"
	"flag"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/internal/harness/bench/rig"
	"github.com/purserhq/purser/internal/harness/testkit"
)

const (
	few, fewUsers = 1000, 10
	decisions     = 101
	// clients and loadCount are the load under which the server's memory is read.
	clients, loadCount = 64, 1000

	// budgets gives every decision a day, a month and a rate for its team, its user and its agent.
	budgets = `
maxPerMonth: 10000000
warnAt: 80%
purses: {main: {maxPerDay: 1000000, maxPerMonth: 10000000}}
users: {"*": &limits {maxPerDay: 100000, maxPerMonth: 1000000, maxCallsPerHour: 10000000}}
agents: {"*": *limits}
teams: {team-0: *limits, team-1: *limits, team-2: *limits}
`
)

var (
	many      = flag.Int("payments", 1_000_000, "payments in the large ledger")
	manyUsers = flag.Int("users", 10_000, "users in the large ledger")
	peakRSS   = regexp.MustCompile(`VmHWM:\s*(\d+) kB`)
	// progressLine is like "500 proposals replayed". A warning or a summary is no progress.
	progressLine = regexp.MustCompile(`(?m)^\d+ [a-z ]+$`)
)

// side is one of the two ledgers, with its server.
type side struct {
	*rig.Server
	// rich and poor have a task for each decision, and one more for the checks.
	rich, poor []string
	paid       int64
}

func main() {
	flag.Parse()
	testkit.Main(run)
}

func run(t testkit.T) {
	purser := rig.Build(t)
	row := rig.Table(t, fmt.Sprintf("Measure\t%d payments, %d users\t%d payments, %d users\tRatio", few, fewUsers, *many, *manyUsers))
	var sides [2]*side
	for i, count := range []int{few, *many} {
		fmt.Fprintf(os.Stderr, "booking %d payments\n", count)
		h, users := rig.NewHome(t), []int{fewUsers, *manyUsers}[i]
		fill(h, purser, count, users)
		plain, err := os.ReadFile(filepath.Join(h.Dir, config.PolicyFileName))
		testkit.Check(t, err)
		h.WritePolicy(string(plain) + budgets)
		// About half of the payments do not fit this one, so replaying under it has much to print.
		tighter := strings.Replace(string(plain), "maxPerTask: 10000", "maxPerTask: 0.05", 1) + budgets
		testkit.Check(t, os.WriteFile(filepath.Join(h.Dir, "tighter.yaml"), []byte(tighter), 0o600))
		s := &side{Server: h.Serve(purser, ""), paid: h.Paid()}
		s.rich, s.poor, sides[i] = s.openTasks("rich", "10000", 0, users), s.openTasks("poor", "0.005", 1, users), s
		s.load(int64(len(s.rich)))
	}

	for _, kind := range []string{"denied", "allowed"} {
		// The sides take turns, so that a change in the machine's load meets both.
		var millis [2][]float64
		for n := range decisions {
			for i, s := range sides {
				millis[i] = append(millis[i], s.decide(kind, n).Seconds()*1000)
			}
		}
		small, large := rig.Median(millis[0]), rig.Median(millis[1])
		row("One decision, %s\t%.2f ms\t%.2f ms\t%.2f", kind, small, large, large/small)
	}

	var serving [2]int64
	for i, s := range sides {
		s.load(loadCount)
		if serving[i] = peakMB(s.PID); serving[i] == 0 {
			t.Fatalf("the server's memory cannot be read from /proc")
		}
		s.Kill()
	}
	row("serve\t%d MB\t%d MB\t", serving[0], serving[1])
	for _, args := range [][]string{{"audit", "verify"}, {"audit", "export"}, {"report", "--by=task"}, {"policy", "replay", "tighter.yaml"}} {
		small, large := sides[0].command(purser, args), sides[1].command(purser, args)
		row("%s %s\t%s\t%s\t", args[0], args[1], small, large)
	}
}

// spender names the team and the user of the nth task.
func spender(n, users int) (team, user string) {
	return fmt.Sprint("team-", n%3), fmt.Sprint("user-", n%users)
}

// openTasks spreads its tasks over all the users, from the first on. The poor have others than the rich, whose totals the server has not read yet.
func (s *side) openTasks(name, budget string, first, users int) []string {
	const stride = 97
	tokens := make([]string, decisions+1)
	for i := range tokens {
		var task struct{ AccessToken string }
		team, user := spender(first+i*stride, users)
		request := fmt.Sprintf(`{"taskId": "%s-%d", "agent": "researcher", "team": %q, "user": %q, "budget": %q}`, name, i, team, user, budget)
		testkit.Check(s.T(), s.Call("/v1/tasks", s.Admin, request, &task))
		tokens[i] = task.AccessToken
	}
	return tokens
}

func (s *side) load(count int64) {
	rig.Rate(s.T(), clients, count, func(int64) error { return s.Propose(s.rich, rig.Cent, "pending") })
	s.paid += count * rig.Cent
	s.Settle(s.paid)
}

// decide times one decision over HTTP. Another task's check goes first, so that the chain has been read and
// its time hides nothing of the ledger's. A payment is left to settle, so that it does not slow the next.
func (s *side) decide(kind string, n int) time.Duration {
	tokens, want := s.poor, "denied"
	if kind == "allowed" {
		tokens, want, s.paid = s.rich, "pending", s.paid+rig.Cent
	}
	var d struct{ Status, Message string }
	proposal := s.Proposal(time.Now().UnixNano(), rig.Cent)
	testkit.Check(s.T(), s.Call("/v1/checks", tokens[decisions], proposal, &d))
	began := time.Now()
	err := s.Call("/v1/proposals", tokens[n], proposal, &d)
	took := time.Since(began)
	if err != nil || d.Status != want {
		s.T().Fatalf("a proposal is %s and not %s: %s %v", d.Status, want, d.Message, err)
	}
	s.Settle(s.paid)
	return took
}

type usage struct {
	peakMB    int64
	took, cpu time.Duration
	progress  bool
}

func (u usage) String() string {
	text := fmt.Sprintf("%d MB, %.1f s, %.1f s of CPU", u.peakMB, u.took.Seconds(), u.cpu.Seconds())
	if u.progress {
		text += ", showing progress"
	}
	return text
}

func (s *side) command(purser string, args []string) (u usage) {
	var notes bytes.Buffer
	cmd := exec.Command(purser, append(args, "--home", s.Dir)...)
	cmd.Dir, cmd.Stdout, cmd.Stderr = s.Dir, io.Discard, &notes
	began, done := time.Now(), make(chan error)
	testkit.Check(s.T(), cmd.Start())
	go func() { done <- cmd.Wait() }()
	// The exit status reports memory too, but counts what this process had when it forked.
	for {
		select {
		case <-time.After(5 * time.Millisecond):
			u.peakMB = max(u.peakMB, peakMB(cmd.Process.Pid))
		case err := <-done:
			if err != nil {
				s.T().Fatalf("purser %v: %v\n%s", args, err, &notes)
			}
			u.took, u.progress = time.Since(began), progressLine.Match(notes.Bytes())
			u.cpu = cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()
			return u
		}
	}
}

// peakMB is the most that a process has had resident, or zero if it has ended.
func peakMB(pid int) int64 {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	match := peakRSS.FindSubmatch(status)
	if match == nil {
		return 0
	}
	kib, _ := strconv.ParseInt(string(match[1]), 10, 64) // The pattern admits only digits.
	return kib * 1024 / 1e6
}
