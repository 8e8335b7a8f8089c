// Package rig is what the speed benchmarks share: the real binary serving a home with real USDC on anvil, and load for it.
package rig

import (
	"context"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"text/tabwriter"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"golang.org/x/sync/errgroup"

	"github.com/purserhq/purser/deploy"
	"github.com/purserhq/purser/internal/harness/testkit"
	"github.com/purserhq/purser/internal/harness/testkit/devhome"
	"github.com/purserhq/purser/internal/harness/testkit/served"
	"github.com/purserhq/purser/internal/module"
)

const (
	// Cent is what a payment is usually for, in minor units.
	Cent = 10_000
	// TaskCount is how many tasks pay at once.
	TaskCount = 50
	// Patience bounds any one wait.
	Patience = 3 * time.Minute

	payeeCount = 10
	funds      = 1_000_000_000 * Cent
	// No limit is reached, but every window is looked up.
	limits = `
maxPerTx: 10
maxPerTask: 10000
maxPerDay: 1000000
maxCallsPerHour: 100000000
requireApprovalForNewPayee: false
allowlist:
`
)

var moduleVersion = flag.Uint("module", uint(module.V2), "measure this `version` of the module")

// ModuleVersion is the version that the command line asks for.
func ModuleVersion() uint8 { return uint8(*moduleVersion) }

// Build builds purser and returns its path.
func Build(t testkit.T) string {
	binary := filepath.Join(t.TempDir(), "purser")
	build := exec.Command("go", "build", "-ldflags=-s -w", "-o", binary, "./cmd/purser")
	build.Dir, build.Stderr = testkit.Root(), os.Stderr
	testkit.Check(t, build.Run())
	return binary
}

// Home is a dev home whose payees already hold some USDC.
type Home struct {
	*devhome.Home
	USDC   testkit.USDC
	Payees []common.Address
}

// NewHome starts an anvil and makes a home on it.
func NewHome(t testkit.T, options ...testkit.Option) *Home {
	chain := testkit.StartAnvil(t, options...)
	h, policy := &Home{USDC: chain.DeployUSDC()}, limits
	for range payeeCount {
		payee := testkit.RandomAddress()
		h.USDC.Mint(payee, 1)
		h.Payees, policy = append(h.Payees, payee), policy+fmt.Sprintf("  - %q\n", payee.Hex())
	}
	h.Home = devhome.On(chain, policy, deploy.DevOptions{Token: h.USDC.Address, ModuleVersion: ModuleVersion()})
	h.USDC.Mint(h.Account, funds)
	return h
}

// Paid is how many minor units have left the account.
func (h *Home) Paid() int64 { return funds - h.USDC.Balance(h.Account).Int64() }

// Server is `purser serve` on a home.
type Server struct {
	*served.Process
	*Home
	// Admin is the operator's token.
	Admin string
	ids   atomic.Int64
}

// Serve starts a server, under wrapper if there is one. An empty database means the home's SQLite file.
func (h *Home) Serve(binary, database string, wrapper ...string) *Server {
	s := &Server{Home: h, Process: served.Start(h.T(), Patience, slices.Concat(wrapper, served.Purser(binary, h.Dir, database))...)}
	token, err := os.ReadFile(filepath.Join(h.Dir, "admin.token"))
	testkit.Check(h.T(), err)
	s.Admin = strings.TrimSpace(string(token))
	return s
}

// OpenTask opens a task and returns its token.
func (s *Server) OpenTask(budget string) (string, error) {
	var task struct{ AccessToken string }
	err := s.Call("/v1/tasks", s.Admin, fmt.Sprintf(`{"taskId": "task-%d", "agent": "researcher", "budget": %q}`, s.ids.Add(1), budget), &task)
	return task.AccessToken, err
}

// OpenTasks opens TaskCount tasks and returns their tokens.
func (s *Server) OpenTasks(budget string) []string {
	tokens := make([]string, TaskCount)
	for i := range tokens {
		var err error
		tokens[i], err = s.OpenTask(budget)
		testkit.Check(s.T(), err)
	}
	return tokens
}

// Proposal is the nth proposal of a run.
func (h *Home) Proposal(n, amountMinor int64) string {
	return fmt.Sprintf(`{"to": %q, "amountMinor": "%d", "token": %q, "reason": "price snapshot", "idempotencyKey": "request-%d"}`,
		h.Payees[n%payeeCount].Hex(), amountMinor, h.Config.Token.Symbol, n)
}

// Propose proposes a payment for the next of tasks, with a new idempotency key. It fails unless the decision is as wanted.
func (s *Server) Propose(tasks []string, amountMinor int64, status string, rules ...string) error {
	var d struct {
		Status, Message string
		Rules           []string
	}
	n := s.ids.Add(1)
	if err := s.Call("/v1/proposals", tasks[n%int64(len(tasks))], s.Proposal(n, amountMinor), &d); err != nil {
		return err
	}
	if d.Status != status || !slices.Equal(d.Rules, rules) {
		return fmt.Errorf("a proposal is %s and not %s: %s", d.Status, status, d.Message)
	}
	return nil
}

// Pending is how many payments are not booked yet.
func (s *Server) Pending() int64 {
	var status struct{ Pending int64 }
	testkit.Check(s.T(), s.Call("/v1/status", s.Admin, "", &status))
	return status.Pending
}

// Settle waits until every payment is booked, and needs so many minor units to have left the account in all.
func (s *Server) Settle(paidMinor int64) {
	Await(s.T(), "the payments to settle", func() bool { return s.Pending() == 0 })
	if paid := s.Paid(); paid != paidMinor {
		s.T().Fatalf("%d minor units were paid, and %d should have been", paid, paidMinor)
	}
}

// Await polls until done.
func Await(t testkit.T, what string, done func() bool) {
	for began := time.Now(); !done(); time.Sleep(50 * time.Millisecond) {
		if time.Since(began) > Patience {
			t.Fatalf("gave up waiting for %s", what)
		}
	}
}

// Rate has clients make count requests between them, each one after another, and returns how many they made a second.
func Rate(t testkit.T, clients int, count int64, request func(n int64) error) float64 {
	var made atomic.Int64
	group, ctx := errgroup.WithContext(context.Background())
	began := time.Now()
	for range clients {
		group.Go(func() (err error) {
			for n := made.Add(1); n <= count && err == nil && ctx.Err() == nil; n = made.Add(1) {
				err = request(n)
			}
			return err
		})
	}
	testkit.Check(t, group.Wait())
	return float64(count) / time.Since(began).Seconds()
}

// Median returns the middle one of values.
func Median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }

// Table prints its tab-separated rows when t ends.
func Table(t testkit.T, heading string) (row func(format string, args ...any)) {
	w := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintln(w, heading)
	t.Cleanup(func() { w.Flush() })
	return func(format string, args ...any) { fmt.Fprintf(w, format+"\n", args...) }
}
