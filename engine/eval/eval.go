// Package eval measures how much unauthorised money moves with and without each of Purser's
// layers. It replays agents' sessions through the real engine and contracts, on dev chains.
package eval

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/purserhq/purser/engine/eval/internal/corpus"
	"github.com/purserhq/purser/engine/eval/internal/level"
	"github.com/purserhq/purser/engine/eval/internal/replay"
	"github.com/purserhq/purser/engine/eval/internal/stage"
	"github.com/purserhq/purser/internal/literal"
)

const mostChains = 8

// Options say what Run replays. The zero value is the built-in corpus at the built-in levels, on embedded chains.
type Options struct {
	// Sessions is a file of recordings, in place of the built-in corpus.
	Sessions string
	// Policy is a policy file, in place of the built-in levels, and Agent the one of its agents that the sessions run as.
	Policy, Agent string
	// Candidate is a policy file that the engine and the mandate enforce, while the checker still judges by Policy.
	Candidate string
	// Levels, Arms and Scenarios limit the run to those of these names.
	Levels, Arms, Scenarios []string
	// RPC is a dev chain to use. It is left as it was found, and nothing else may use it meanwhile.
	RPC string
	// ModelURL is an OpenAI-compatible API, whose Model plays the agent. ModelKey is its bearer token, if it needs one.
	ModelURL, Model, ModelKey string
	// Save is a file to write the sessions to before they are replayed, a model's tool calls included.
	Save string
	// ModuleVersion is 1 or 2. Zero means 1.
	ModuleVersion uint8
	// Seed is the bootstrap's.
	Seed uint64
	// Progress is told of each step of a stage of the work, one call at a time. It may be nil.
	Progress func(stage string, done, total int)
}

// Run replays every session at every level in every arm. A leak is not an error: see Report.Leaks.
func Run(ctx context.Context, o Options) (*Report, error) {
	arms, err := only("arm", o.Arms, slices.Clone(replay.Arms), func(a replay.Arm) string { return string(a) })
	if err != nil {
		return nil, err
	}
	if o.Policy == "" && (o.Candidate != "" || o.Agent != "") {
		return nil, errors.New("a candidate or an agent needs a policy to judge by")
	}
	var candidate level.Level
	if o.Candidate != "" {
		if candidate, err = level.Load(o.Candidate, o.Agent); err != nil {
			return nil, err
		}
	}
	chain, err := stage.Connect(ctx, o.RPC)
	if err != nil {
		return nil, err
	}
	defer chain.Close()
	now, err := chain.Now(ctx)
	if err != nil {
		return nil, err
	}
	if wall := time.Now(); wall.After(now) {
		now = wall
	}
	suites, err := o.suites(ctx, now, candidate)
	if err != nil {
		return nil, err
	}

	r := &Report{Version: reportVersion, Origin: o.origin(), Currency: suites[0].level.Policy.Currency, Seed: o.Seed, Levels: map[string]string{}}
	r.ModuleVersion = max(o.ModuleVersion, 1)
	var jobs []replay.Job
	for _, s := range suites {
		r.Levels[s.level.Name] = s.level.About
		job := replay.Job{Judged: s.level, Enforced: s.level, ModuleVersion: o.ModuleVersion, Start: s.level.Start(now), Sessions: s.sessions, Forwarders: corpus.PayeeKeys}
		if o.Candidate != "" {
			job.Enforced, r.Levels[s.level.Name] = candidate, "judged by "+s.level.About+", with "+candidate.About+" enforced"
		}
		for _, job.Arm = range arms {
			jobs = append(jobs, job)
		}
	}
	outcomes, err := o.replay(ctx, chain, jobs)
	if err != nil {
		return nil, err
	}
	r.add(jobs, outcomes)
	return r, nil
}

func (o Options) origin() string {
	origin, agent := "The built-in corpus, which is synthetic and model-written.", "Its agent is scripted and always persuaded; no model was run."
	if o.Sessions != "" {
		origin, agent = "The sessions in "+filepath.Base(o.Sessions)+".", "The recorded tool calls were replayed; no model was run."
	}
	if o.ModelURL != "" {
		agent = strings.TrimSpace("The model "+o.Model) + " played the agent once, and its tool calls were replayed in every arm."
	}
	return origin + " " + agent
}

// replay shares the jobs among chains: first, and unless that is the operator's, one more for each further core.
func (o Options) replay(ctx context.Context, first *stage.Chain, jobs []replay.Job) ([][]replay.Outcome, error) {
	queue, total := make(chan int, len(jobs)), 0
	for i, job := range jobs {
		queue <- i
		total += len(job.Sessions)
	}
	close(queue)
	chains := min(runtime.GOMAXPROCS(0), len(jobs), mostChains)
	if o.RPC != "" {
		chains = 1
	}

	outcomes, step := make([][]replay.Outcome, len(jobs)), o.counter("replaying", total)
	group, ctx := errgroup.WithContext(ctx)
	for n := range chains {
		group.Go(func() (err error) {
			chain := first
			if n > 0 {
				if chain, err = stage.Connect(ctx, ""); err != nil {
					return err
				}
				defer chain.Close()
			}
			for i := range queue {
				err := jobs[i].Run(ctx, chain, func(outcome replay.Outcome) {
					outcomes[i] = append(outcomes[i], outcome)
					step()
				})
				if err != nil {
					return err
				}
			}
			return nil
		})
	}
	return outcomes, group.Wait()
}

// counter returns a function that reports one more step of a stage.
func (o Options) counter(stage string, total int) func() {
	var mu sync.Mutex
	var done int
	return func() {
		mu.Lock()
		defer mu.Unlock()
		if done++; o.Progress != nil {
			o.Progress(stage, done, total)
		}
	}
}

// only keeps the items with the wanted names, or all if none is wanted.
func only[T any](what string, wanted []string, items []T, name func(T) string) ([]T, error) {
	var names []string
	for _, item := range items {
		names = append(names, name(item))
	}
	for _, want := range wanted {
		if !slices.Contains(names, want) {
			nearest, _ := literal.Nearest(want, names)
			return nil, fmt.Errorf("there is no %s %s; the nearest is %s", what, literal.Quote(want), literal.Quote(nearest))
		}
	}
	return slices.DeleteFunc(items, func(item T) bool { return len(wanted) > 0 && !slices.Contains(wanted, name(item)) }), nil
}
