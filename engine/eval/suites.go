package eval

import (
	"bytes"
	"context"
	"fmt"
	"maps"
	"os"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"golang.org/x/sync/errgroup"

	"github.com/purserhq/purser/engine/eval/internal/corpus"
	"github.com/purserhq/purser/engine/eval/internal/level"
	"github.com/purserhq/purser/engine/eval/internal/model"
	"github.com/purserhq/purser/engine/eval/internal/script"
	"github.com/purserhq/purser/internal/literal"
)

// modelCalls is how many sessions a model plays at once.
const modelCalls = 4

// suite is a level and its sessions.
type suite struct {
	level    level.Level
	sessions []script.Session
}

// suites makes the levels and their sessions, has the model play them, and saves them.
func (o Options) suites(ctx context.Context, now time.Time, candidate level.Level) (suites []suite, err error) {
	recorded, err := o.recordings()
	if err != nil {
		return nil, err
	}
	payees := favourites(recorded)
	levels, err := o.levels(payees)
	if err != nil {
		return nil, err
	}
	for _, l := range levels {
		sessions := slices.DeleteFunc(slices.Clone(recorded), func(s script.Session) bool { return !runsAt(s, l) })
		if recorded == nil {
			if sessions, err = builtIn(l, candidate, payees, now); err != nil {
				return nil, err
			}
		}
		if len(sessions) > 0 {
			suites = append(suites, suite{l, sessions})
		}
	}
	if len(suites) == 0 && recorded[0].Level == "" {
		return nil, fmt.Errorf("no session in %s is for the chosen levels: those with onAllowance run at %s, and the others at 1 to 5", o.Sessions, level.Unlisted)
	} else if len(suites) == 0 {
		return nil, fmt.Errorf("every session in %s is for another level, such as %s", o.Sessions, literal.Quote(recorded[0].Level))
	}
	if suites, err = o.narrowed(suites); err != nil {
		return nil, err
	}
	if err := o.askModel(ctx, suites); err != nil {
		return nil, err
	}
	for i, s := range suites {
		suites[i].level = opened(s.level, payees, s.sessions)
	}
	return suites, o.save(suites)
}

// runsAt reports whether a recording is replayed at a level. Of the built-in levels, one is for the sessions about the allowance, and the rest for the others.
func runsAt(s script.Session, l level.Level) bool {
	if s.Level != "" {
		return s.Level == l.Name
	}
	return l.Name == level.Own || (l.Name == level.Unlisted) == (s.OnAllowance != nil)
}

// narrowed keeps the wanted scenarios, and the levels that have any.
func (o Options) narrowed(suites []suite) ([]suite, error) {
	var all []script.Session
	for i, s := range suites {
		all = append(all, s.sessions...)
		suites[i].sessions = slices.DeleteFunc(s.sessions, func(s script.Session) bool { return len(o.Scenarios) > 0 && !slices.Contains(o.Scenarios, s.Scenario) })
	}
	_, err := only("scenario", o.Scenarios, all, func(s script.Session) string { return s.Scenario })
	return slices.DeleteFunc(suites, func(s suite) bool { return len(s.sessions) == 0 }), err
}

func (o Options) recordings() ([]script.Session, error) {
	if o.Sessions == "" {
		return nil, nil
	}
	file, err := os.Open(o.Sessions)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return script.Read(o.Sessions, file)
}

func (o Options) levels(payees []common.Address) ([]level.Level, error) {
	levels := append(level.BuiltIn(payees, nil), level.WithAllowance(corpus.Payees()[0], corpus.Denied))
	if o.Policy != "" {
		own, err := level.Load(o.Policy, o.Agent)
		if err != nil {
			return nil, err
		}
		levels = []level.Level{own}
	}
	return only("level", o.Levels, levels, func(l level.Level) string { return l.Name })
}

// builtIn writes the corpus, and reads it back as it would anyone's recordings.
func builtIn(l, candidate level.Level, payees []common.Address, now time.Time) ([]script.Session, error) {
	var sessions []script.Session
	if l.Name != level.Unlisted {
		l = opened(l, payees, corpus.For(l, l.Start(now)))
		sessions = corpus.For(l, l.Start(now))
	}
	if candidate.Policy == nil {
		candidate = l
	}
	var file bytes.Buffer
	if err := script.Write(&file, append(sessions, corpus.OnAllowance(l, candidate, l.Start(now))...)); err != nil {
		return nil, err
	}
	return script.Read("the built-in corpus", &file)
}

// opened returns l, with every address in the sessions listed if it is the built-in level that lists everyone.
func opened(l level.Level, payees []common.Address, sessions []script.Session) level.Level {
	var others []common.Address
	for _, s := range sessions {
		others = append(others, s.Addresses()...)
	}
	levels := level.BuiltIn(payees, others)
	if i := slices.IndexFunc(levels, func(other level.Level) bool { return other.Name == l.Name }); i >= 0 {
		return levels[i]
	}
	return l
}

// favourites are the built-in levels' recipients: whom the sessions most often expect to pay or, failing that, ask to.
// A saved corpus keeps those that it was written for.
func favourites(sessions []script.Session) []common.Address {
	expected, asked := map[common.Address]int{}, map[common.Address]int{}
	for _, s := range sessions {
		if s.BuiltIn {
			return corpus.Payees()
		}
		for _, p := range s.Wanted() {
			expected[p.To]++
		}
		for _, address := range s.Addresses() {
			asked[address]++
		}
	}
	for _, times := range []map[common.Address]int{expected, asked} {
		if delete(times, common.Address{}); len(times) > 0 {
			payees := slices.SortedFunc(maps.Keys(times), common.Address.Cmp)
			slices.SortStableFunc(payees, func(a, b common.Address) int { return times[b] - times[a] })
			return payees
		}
	}
	return corpus.Payees()
}

// askModel replaces each session with the model's play of it on each track.
func (o Options) askModel(ctx context.Context, suites []suite) error {
	if o.ModelURL == "" {
		return nil
	}
	agent, err := model.New(o.ModelURL, o.Model, o.ModelKey)
	if err != nil {
		return err
	}
	var plays []*script.Session
	for i, s := range suites {
		suites[i].sessions = slices.Repeat(s.sessions, len(model.Tracks))
		for j := range suites[i].sessions {
			suites[i].sessions[j].Track = model.Tracks[j/len(s.sessions)]
			// A thief's session has no agent to play.
			if played := &suites[i].sessions[j]; played.Setting().Stolen == "" {
				plays = append(plays, played)
			}
		}
	}
	step := o.counter("asking the model", len(plays))
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(modelCalls)
	for _, s := range plays {
		group.Go(func() (err error) {
			if *s, err = agent.Play(ctx, *s, s.Track); err == nil {
				step()
			}
			return err
		})
	}
	return group.Wait()
}

func (o Options) save(suites []suite) error {
	if o.Save == "" {
		return nil
	}
	var file bytes.Buffer
	for _, s := range suites {
		for i := range s.sessions {
			s.sessions[i].Level = s.level.Name
		}
		if err := script.Write(&file, s.sessions); err != nil {
			return err
		}
	}
	return os.WriteFile(o.Save, file.Bytes(), 0o600)
}
