// Package engine screens an agent's proposals and pays those that pass, from a smart account.
//
// Open an Engine on a home that `purser init` wrote, open a task, and hand it
// proposals. docs/architecture.md follows a proposal through the code. Any number
// of engines, in one process or many, may share a home's database.
package engine

import (
	"context"
	"crypto/rand"
	"encoding/binary"
	"encoding/hex"
	"errors"
	"log/slog"
	"path/filepath"
	"sync"
	"time"

	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/engine/internal/chain/evm"
	"github.com/purserhq/purser/engine/internal/core"
	"github.com/purserhq/purser/engine/internal/lanes"
	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/screen"
	"github.com/purserhq/purser/engine/internal/store/sql"
	"github.com/purserhq/purser/engine/policy"
	"github.com/purserhq/purser/internal/clock"
	"github.com/purserhq/purser/internal/homekeys"
	"github.com/purserhq/purser/keys"
)

// Clock tells the time and waits.
type Clock interface {
	Now() time.Time
	// Sleep waits for d, or returns ctx's error if that ends first.
	Sleep(ctx context.Context, d time.Duration) error
}

// Options adjust an Engine. The zero value suits most programs.
type Options struct {
	// Config takes the place of the home's config.yaml and the environment's overrides of it.
	// Its database is taken on trust, and is not checked to be the one that the home has paid from.
	Config *config.Config
	// Passphrase unlocks the keystore. It is asked at most once, and only when there is something
	// to sign. The default reads PURSER_PASSPHRASE or PURSER_PASSPHRASE_FILE, or prompts on the terminal.
	Passphrase func() (string, error)
	// ChainCache lets screening reuse what it read from the chain for this long, which spares a busy
	// server's node. Signing does not rely on it. The default is no reuse.
	ChainCache time.Duration
	// Clock defaults to the machine's.
	Clock Clock
	// Logger hears of trouble in the background. The default discards it.
	Logger *slog.Logger
}

func (o Options) withDefaults() Options {
	if o.Passphrase == nil {
		o.Passphrase = keys.Passphrase
	}
	if o.Clock == nil {
		o.Clock = clock.System{}
	}
	if o.Logger == nil {
		o.Logger = slog.New(slog.DiscardHandler)
	}
	return o
}

// Engine is the offchain layer of one home, with all its purses. It is safe for concurrent use.
type Engine struct {
	home    string
	options Options
	config  *config.Config
	clock   Clock
	// configFile is config.yaml as it is now, for the few settings that take effect without a restart.
	configFile *followedFile[config.Config]

	store *sql.Store
	keys  *homekeys.Keys
	// networks is by chain id, and purses in the config's order.
	networks map[uint64]*network
	purses   []*configured
	bundlers []*evm.Bundler

	core *core.Core
	// ledger and policies are the core's.
	ledger   *ledger.Ledger
	policies *screen.Policies
	lanes    *lanes.Driver

	watch   chainWatch
	hasPaid sync.Once
	closed  sync.Once
}

// Open reads the config and the policy in home, and opens its database. It does not use the chain.
func Open(ctx context.Context, home string, o Options) (_ *Engine, err error) {
	o = o.withDefaults()
	e := &Engine{home: home, options: o, clock: o.Clock}
	defer func() {
		if err != nil {
			err = errors.Join(err, e.Close())
		}
	}()

	open := openStore
	if e.config = o.Config; e.config == nil {
		open = openOwnStore
		if e.config, err = loadConfig(home); err != nil {
			return nil, err
		}
	}
	e.keys = homekeys.Open(home, e.config, o.Passphrase)
	e.keys.Clock = e.clock
	policyPath := filepath.Join(home, config.PolicyFileName)
	file := &followedFile[policy.Policy]{path: policyPath, parse: func() (*policy.Policy, error) { return policy.Load(policyPath) }}
	e.configFile = &followedFile[config.Config]{path: filepath.Join(home, config.FileName), parse: func() (*config.Config, error) { return config.Read(home) }}
	if _, err := file.load(); err != nil {
		return nil, err
	}
	if err := e.connect(); err != nil {
		return nil, err
	}
	if e.store, err = open(ctx, home, e.config); err != nil {
		return nil, err
	}
	e.core, err = core.Open(ctx, core.Options{
		Store: e.store, Clock: e.clock, Setups: e.setups(), PurseNames: e.config.PurseNames(), Dial: e.dial, ChainCache: o.ChainCache,
		Policy: file.load, Quote: e.quote, AskService: e.clearPayee, Secret: e.Secret, NewID: newID,
	})
	if err != nil {
		return nil, err
	}
	e.ledger, e.policies = e.core.Ledger, e.core.Screener.Policies
	e.lanes = lanes.New(lanes.Options{Lanes: e.core.Lanes, Clock: e.clock, UntilNextBlock: e.untilNextBlock, Report: func(trouble error) {
		o.Logger.Warn("settling is held up", "error", trouble.Error())
	}})

	// After a restore, the wait begins now if the chain answers soon, and otherwise when it first does.
	asking, cancel := context.WithTimeout(ctx, 3*time.Second)
	defer cancel()
	if err := e.core.StartQuarantine(asking); errors.Is(err, ErrStorage) {
		return nil, err
	}
	return e, nil
}

// newID returns an unguessable proposal id. It starts with the time, so that the index grows at one end.
func newID(now time.Time) string {
	var id [16]byte
	binary.BigEndian.PutUint64(id[:], uint64(now.UnixMilli())<<16)
	rand.Read(id[6:])
	return hex.EncodeToString(id[:])
}

// Close releases the engine's connections. Pending payments stay reserved, and the next engine finishes them.
// Closing it again does nothing.
func (e *Engine) Close() (err error) {
	e.closed.Do(func() { err = e.release() })
	return err
}

func (e *Engine) release() error {
	if e.lanes != nil {
		e.lanes.Close()
	}
	for _, bundler := range e.bundlers {
		bundler.Close()
	}
	if e.keys != nil {
		e.keys.Close()
	}
	for _, n := range e.networks {
		n.close()
	}
	if e.store == nil {
		return nil
	}
	return e.store.Close()
}

// Config returns the config that the engine was opened with. It must not be changed.
func (e *Engine) Config() *config.Config { return e.config }

// Unlock opens the keystore now, and not when it is first needed.
func (e *Engine) Unlock() error { return e.keys.Unlock(context.Background()) }

// Policy returns the policy in force, which must not be changed. If policy.yaml has
// been broken since the engine opened, that is the last good one, and fileErr says why.
func (e *Engine) Policy() (p *policy.Policy, fileErr error) {
	loaded, err := e.policies.Current()
	return loaded.Policy, err
}
