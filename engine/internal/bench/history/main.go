// Command history prints what a decision costs, and how much memory the commands
// need, with a million payments in the ledger and with a thousand. It needs Linux.
package main

import (
	"bytes"
	"flag"
	"fmt"
	"io"
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"time"

	"github.com/purserhq/purser/internal/harness/bench/rig"
	"github.com/purserhq/purser/internal/harness/testkit"
)

const (
	few       = 1000
	decisions = 101
	// clients and loadCount are the load under which the server's memory is read.
	clients, loadCount = 64, 1000
	mostRatio          = 1.5
	mostMB             = 200
	// longRun is when a command must have shown progress.
	longRun = 5 * time.Second
)

var (
	many    = flag.Int("payments", 1_000_000, "payments in the large ledger")
	peakRSS = regexp.MustCompile(`VmHWM:\s*(\d+) kB`)
)

// side is one of the two ledgers, with its server.
type side struct {
	*rig.Server
	rich, poor []string
	paid       int64
}

func main() {
	flag.Parse()
	testkit.Main(run)
}

func run(t testkit.T) {
	purser := rig.Build(t)
	row := rig.Table(t, fmt.Sprintf("Measure\t%d payments\t%d payments\tTarget", few, *many))
	var sides [2]*side
	for i, count := range []int{few, *many} {
		fmt.Fprintf(os.Stderr, "booking %d payments\n", count)
		h := rig.NewHome(t)
		fill(h, purser, count)
		s := &side{Server: h.Serve(purser, ""), paid: h.Paid()}
		s.rich, s.poor, sides[i] = s.OpenTasks("10000"), s.OpenTasks("0.005"), s
		s.load(rig.TaskCount)
	}

	for _, kind := range []string{"denied", "allowed"} {
		// The sides take turns, so that a change in the machine's load meets both.
		var millis [2][]float64
		for range decisions {
			for i, s := range sides {
				millis[i] = append(millis[i], s.decide(kind).Seconds()*1000)
			}
		}
		small, large := rig.Median(millis[0]), rig.Median(millis[1])
		row("One decision, %s\t%.2f ms\t%.2f ms\t%.2f of %g times: %s", kind, small, large, large/small, mostRatio, rig.Verdict(large/small <= mostRatio))
	}

	var serving [2]int64
	for i, s := range sides {
		s.load(loadCount)
		if serving[i] = peakMB(s.PID); serving[i] == 0 {
			t.Fatalf("the server's memory cannot be read from /proc")
		}
		s.Kill()
	}
	row("serve\t%d MB\t%d MB\t%d MB: %s", serving[0], serving[1], mostMB, rig.Verdict(serving[1] <= mostMB))
	for _, args := range [][]string{{"audit", "verify"}, {"audit", "export"}, {"report", "--by=task"}} {
		small, large := sides[0].command(purser, args), sides[1].command(purser, args)
		row("%s %s\t%s\t%s\t%d MB, and progress: %s", args[0], args[1], small, large, mostMB,
			rig.Verdict(large.peakMB <= mostMB && (large.progress || large.took < longRun)))
	}
}

func (s *side) load(count int64) {
	rig.Rate(s.T(), clients, count, func(int64) error { return s.Propose(s.rich, rig.Cent, "pending") })
	s.paid += count * rig.Cent
	s.Settle(s.paid)
}

// decide times one decision over HTTP. A check goes first, so that the chain has been read and
// its time hides nothing of the ledger's. A payment is left to settle, so that it does not slow the next.
func (s *side) decide(kind string) time.Duration {
	token, want := s.poor[0], "denied"
	if kind == "allowed" {
		token, want, s.paid = s.rich[0], "pending", s.paid+rig.Cent
	}
	var d struct{ Status, Message string }
	proposal := s.Proposal(time.Now().UnixNano(), rig.Cent)
	testkit.Check(s.T(), s.Call("/v1/checks", token, proposal, &d))
	began := time.Now()
	err := s.Call("/v1/proposals", token, proposal, &d)
	took := time.Since(began)
	if err != nil || d.Status != want {
		s.T().Fatalf("a proposal is %s and not %s: %s %v", d.Status, want, d.Message, err)
	}
	s.Settle(s.paid)
	return took
}

type usage struct {
	peakMB   int64
	took     time.Duration
	progress bool
}

func (u usage) String() string { return fmt.Sprintf("%d MB, %.1f s", u.peakMB, u.took.Seconds()) }

func (s *side) command(purser string, args []string) (u usage) {
	var notes bytes.Buffer
	cmd := exec.Command(purser, append(args, "--home", s.Dir)...)
	cmd.Stdout, cmd.Stderr = io.Discard, &notes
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
			u.took, u.progress = time.Since(began), notes.Len() > 0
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
