// Package settle takes reserved payments to the chain and brings the chain's answers back to the books.
//
// It keeps nothing that matters in memory and elects no leader. Each step starts from the
// ledger, signs and records in one write, and broadcasts only what it reads back. So any
// number of processes may step at once, and any of them may die at any moment.
package settle

import (
	"cmp"
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"golang.org/x/sync/singleflight"

	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/internal/account"
	"github.com/purserhq/purser/internal/clock"
	"github.com/purserhq/purser/internal/module"
	"github.com/purserhq/purser/internal/node"
	"github.com/purserhq/purser/keys"
)

// SignatureLife is the longest that anything a session key signs can be used to pay.
const SignatureLife = 5 * time.Minute

const (
	stepTimeout = 2 * time.Minute
	firstPoll   = 10 * time.Millisecond
	longestPoll = time.Second
)

// errRaced means that another process got there first. The next step starts afresh.
var errRaced = errors.New("another process changed the ledger first")

var errSlow = errors.New("the chain did not answer in time")

// Signers are the unlocked keys.
type Signers struct {
	Keystore *keys.Keystore
	Issuer   keys.Issuer
}

// Options are what a Settler works with.
type Options struct {
	Config *config.Config
	Ledger *ledger.Ledger
	Node   *node.Client
	Clock  clock.Clock
	// Unlock is called only when there is something to sign, and must remember its result.
	Unlock func() (Signers, error)
	// Remaining says what is left of p's limits, for the record of each change to it.
	Remaining func(tx *ledger.Tx, p *ledger.Proposal, v *View) *ledger.Remaining
}

// Settler settles one account's payments. It is safe for concurrent use.
type Settler struct {
	Options
	scope   keys.Scope
	kind    account.Kind
	module  module.Reader
	token   module.Token
	bundler *bundler

	decimalsChecked atomic.Bool
	noSimulateV1    atomic.Bool
	tokenDomain     atomic.Pointer[common.Hash]

	life   context.Context
	end    context.CancelFunc
	flight singleflight.Group
	// stepping is held through a step, and guards the fields below. Losing them costs only repeated calls.
	stepping sync.Mutex
	sentAt   map[common.Hash]time.Time
	searched uint64
	nudgedAt time.Time
}

// New returns a Settler. It does not use the network.
func New(o Options) (*Settler, error) {
	cfg := o.Config
	kind, err := account.Parse(cfg.Account.Kind)
	if err != nil {
		return nil, err
	}
	s := &Settler{
		Options: o,
		scope:   keys.Scope{ChainID: cfg.Chain.ID, Module: cfg.Module, Account: cfg.Account.Address},
		kind:    kind,
		module:  module.Reader{Chain: o.Node, Module: cfg.Module, Account: cfg.Account.Address},
		token:   module.Token{Chain: o.Node, Address: cfg.Token.Address},
		sentAt:  map[common.Hash]time.Time{},
	}
	if cfg.Bundler != nil {
		if s.bundler, err = dialBundler(cfg, o.Clock); err != nil {
			return nil, err
		}
	}
	s.life, s.end = context.WithCancel(context.Background())
	return s, nil
}

// Close ends the step in progress. Whatever it left undone, a later one finishes.
func (s *Settler) Close() {
	s.end()
	s.stepping.Lock()
	defer s.stepping.Unlock()
	if s.bundler != nil {
		s.bundler.close()
	}
}

// Step does all that can be done now, and reports whether anything moved on. Concurrent callers share one step.
func (s *Settler) Step(ctx context.Context) (progress bool, err error) {
	shared := s.flight.DoChan("step", func() (any, error) {
		ctx, cancel := context.WithTimeout(s.life, stepTimeout)
		defer cancel()
		return s.step(ctx, false)
	})
	select {
	case result := <-shared:
		return result.Val.(bool), result.Err
	case <-ctx.Done():
		return false, ctx.Err()
	}
}

// Reconcile books all that the account's logs show up to the confirmed block. It sends nothing.
func (s *Settler) Reconcile(ctx context.Context) error {
	const attempts = 10
	for range attempts {
		if _, err := s.step(ctx, true); !errors.Is(err, errRaced) {
			return err
		}
	}
	return errRaced
}

// Await steps until done says so, or timeout passes. If it gives up, obstacle is the latest trouble, if there was any.
func (s *Settler) Await(ctx context.Context, timeout time.Duration, done func(*ledger.Tx) bool) (obstacle, err error) {
	deadline := s.Clock.Now().Add(timeout)
	waiting, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()

	var pause time.Duration
	var stepped bool
	for {
		// What there is to say is still said after the caller's time has run out.
		finished, err := ledger.Read(context.WithoutCancel(ctx), s.Ledger, done)
		if finished || err != nil {
			return nil, err
		}
		left := deadline.Sub(s.Clock.Now())
		if left <= 0 || waiting.Err() != nil {
			return obstacle, nil
		}
		if pause > 0 && s.Clock.Sleep(waiting, min(pause, left)) != nil {
			continue
		}
		progress, trouble := s.Step(waiting)
		if waiting.Err() == nil {
			obstacle, stepped = trouble, true
		} else if !stepped {
			obstacle = errSlow
		}
		switch {
		case trouble != nil:
			pause = longestPoll
		case progress:
			pause = 0
		default:
			pause = min(max(2*pause, firstPoll), longestPoll)
		}
	}
}

// round is one step's picture of the chain.
type round struct {
	*Settler
	view      *View
	confirmed node.Block
	// anchor is the ledger's newest anchor, checked to be on the same chain as confirmed.
	anchor   ledger.Anchor
	blocks   map[uint64]node.Block
	progress bool
}

func (s *Settler) step(ctx context.Context, readLogs bool) (bool, error) {
	s.stepping.Lock()
	defer s.stepping.Unlock()

	r := &round{Settler: s, blocks: map[uint64]node.Block{}}
	var waitsForTime bool
	busy, err := ledger.Read(ctx, s.Ledger, func(tx *ledger.Tx) bool {
		r.anchor = tx.TopAnchor()
		waitsForTime = s.Config.Chain.Dev && (tx.Unsettled() || tx.Head().Restored) && len(tx.OpenTransactions()) == 0
		return tx.Unsettled() || r.booksNeedTidying(tx)
	})
	if err != nil || !busy && !readLogs {
		return false, err
	}
	if err := r.observe(ctx); err != nil {
		return false, err
	}
	if waitsForTime {
		if err := r.nudge(ctx); err != nil {
			return false, err
		}
	}

	var logsErr error
	if err = r.watchOwn(ctx); err == nil {
		logsErr = r.watchLogs(ctx, readLogs)
	}
	if readLogs {
		return r.progress, cmp.Or(err, logsErr)
	}
	// A node that cannot be matched with the books may make good payments look bad. Logs that
	// cannot be read only keep budget reserved, and strangers have a say in them, so they stop nothing.
	if err == nil && !errors.Is(logsErr, errRaced) {
		err = r.send(ctx)
	}
	err = errors.Join(unlessRaced(logsErr), unlessRaced(err))
	if broadcastErr := r.broadcast(ctx); !errors.Is(err, node.ErrUnavailable) {
		err = errors.Join(err, broadcastErr)
	}
	return r.progress, err
}

// unlessRaced drops a lost race. It is no progress either, or a node that keeps changing its mind would be asked without a pause.
func unlessRaced(err error) error {
	if errors.Is(err, errRaced) {
		return nil
	}
	return err
}

// update is a write that counts as progress.
func (r *round) update(ctx context.Context, change func(*ledger.Tx) error) error {
	err := r.Ledger.Update(ctx, change)
	r.progress = r.progress || err == nil
	return err
}

// record stores p after a change, and audits it.
func (s *Settler) record(tx *ledger.Tx, event ledger.Event, p *ledger.Proposal, v *View, extra ledger.Record) {
	p.Remaining = s.Remaining(tx, p, v)
	tx.PutProposal(p)
	tx.AuditProposal(s.Clock.Now(), event, p, extra)
}
