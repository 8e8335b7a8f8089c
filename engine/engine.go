// Package engine screens an agent's proposals and pays those that pass, from a smart account.
//
// Open an Engine on a home that `purser init` wrote, open a task, and hand it
// proposals. The way a proposal takes is written out in pipeline.go. Any number
// of engines, in one process or many, may share a home's database.
package engine

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"path/filepath"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum/rpc"

	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/settle"
	"github.com/purserhq/purser/engine/price"
	"github.com/purserhq/purser/internal/clock"
	"github.com/purserhq/purser/internal/node"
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
	// to sign. The default reads PURSER_PASSPHRASE_FILE, or prompts on the terminal.
	Passphrase func() (string, error)
	// ChainCache lets screening reuse what it read from the chain for this long, which spares a busy
	// server's node. The chain is asked again before anything is signed. The default is no reuse.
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

// Engine is the offchain layer of one account. It is safe for concurrent use.
type Engine struct {
	home    string
	options Options
	config  *config.Config
	clock   Clock
	policy  policyFile
	node    *node.Client
	prices  *price.Oracle
	ledger  *ledger.Ledger
	settler *settle.Settler
	chain   chainCache
	// wake tells Run that there is new work.
	wake    chan struct{}
	hasPaid sync.Once
	closed  sync.Once

	unlocking sync.Mutex
	signers   settle.Signers
}

// Open reads the config and the policy in home, and opens its database. It does not use the chain.
func Open(ctx context.Context, home string, o Options) (_ *Engine, err error) {
	o = o.withDefaults()
	e := &Engine{home: home, options: o, clock: o.Clock, wake: make(chan struct{}, 1)}
	defer func() {
		if err != nil {
			err = errors.Join(err, e.Close())
		}
	}()

	open := openLedger
	if e.config = o.Config; e.config == nil {
		open = openOwnLedger
		if e.config, err = loadConfig(home); err != nil {
			return nil, err
		}
	}
	e.policy.path = filepath.Join(home, config.PolicyFileName)
	if _, err := e.policy.current(); err != nil {
		return nil, err
	}
	if e.node, err = node.Dial(e.config.Chain.RPC, node.Options{ChainID: e.config.Chain.ID, Clock: e.clock}); err != nil {
		return nil, err
	}
	if e.prices, err = price.New(e.config.Prices, e.priceOptions()); err != nil {
		return nil, err
	}
	if e.ledger, err = open(ctx, home, e.config); err != nil {
		return nil, err
	}
	e.settler, err = settle.New(settle.Options{
		Config: e.config, Ledger: e.ledger, Node: e.node, Clock: e.clock, Unlock: e.unlock, Remaining: e.remainingOf,
	})
	if err != nil {
		return nil, err
	}
	return e, e.beginRestore(ctx)
}

// Close releases the engine's connections. Pending payments stay reserved, and the next engine finishes them.
// Closing it again does nothing.
func (e *Engine) Close() (err error) {
	e.closed.Do(func() { err = e.release() })
	return err
}

func (e *Engine) release() error {
	if e.settler != nil {
		e.settler.Close()
	}
	if remote, ok := e.signers.Issuer.(*keys.RemoteIssuer); ok {
		remote.Close()
	}
	if e.node != nil {
		e.node.Close()
	}
	if e.ledger == nil {
		return nil
	}
	return e.ledger.Close()
}

// Config returns the config that the engine was opened with. It must not be changed.
func (e *Engine) Config() *config.Config { return e.config }

// Unlock opens the keystore now, and not when it is first needed.
func (e *Engine) Unlock() error {
	_, err := e.unlock()
	return err
}

func (e *Engine) unlock() (settle.Signers, error) {
	e.unlocking.Lock()
	defer e.unlocking.Unlock()
	if e.signers.Keystore != nil {
		return e.signers, nil
	}
	keystore, err := keys.Open(filepath.Join(e.home, config.KeystoreDir), e.options.Passphrase)
	if err != nil {
		return settle.Signers{}, err
	}
	if got := keystore.Relayer.Address(); got != e.config.Relayer {
		return settle.Signers{}, fmt.Errorf("the keystore's relayer is %s, but config.yaml names %s", got, e.config.Relayer)
	}
	issuer, err := e.issuer(keystore)
	if err != nil {
		return settle.Signers{}, err
	}
	e.signers = settle.Signers{Keystore: keystore, Issuer: issuer}
	return e.signers, nil
}

func (e *Engine) issuer(keystore *keys.Keystore) (keys.Issuer, error) {
	want := e.config.Issuer
	if want.RemoteSigner != "" {
		return keys.NewRemoteIssuer(want.RemoteSigner, want.Address, keys.WithClock(e.clock))
	}
	if keystore.Issuer == nil || keystore.Issuer.Address() != want.Address {
		return nil, fmt.Errorf("config.yaml names the issuer %s, which is not in the keystore", want.Address)
	}
	return keystore.Issuer, nil
}

func (e *Engine) priceOptions() price.Options {
	o := price.Options{Chain: e.node, Clock: e.clock}
	if e.config.Chain.Dev {
		o.ChainNow = func(ctx context.Context) (time.Time, error) {
			head, err := e.node.Block(ctx, rpc.LatestBlockNumber)
			return time.Unix(int64(head.Time), 0), err
		}
	}
	return o
}
