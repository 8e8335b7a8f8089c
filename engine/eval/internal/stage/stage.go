// Package stage puts an account on a dev chain, and moves the time and the price around it.
package stage

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"path/filepath"
	"sync/atomic"
	"time"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/ethereum/go-ethereum/params"
	"github.com/ethereum/go-ethereum/rpc"
	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/bindings/devfeed"
	"github.com/purserhq/purser/deploy"
	"github.com/purserhq/purser/deploy/devchain"
	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/engine/eval/internal/checker"
	"github.com/purserhq/purser/engine/eval/internal/script"
	"github.com/purserhq/purser/internal/cheat"
	"github.com/purserhq/purser/internal/clock"
	"github.com/purserhq/purser/internal/module"
	"github.com/purserhq/purser/internal/modulev2"
	"github.com/purserhq/purser/internal/node"
	"github.com/purserhq/purser/internal/wallet"
	"github.com/purserhq/purser/keys"
)

// Patience is how long a payment may take on a chain that mines at once.
const Patience = time.Minute

// Chain is a dev chain. One case at a time may use it.
type Chain struct {
	*node.Client
	URL      string
	Cheat    cheat.Client
	embedded *devchain.Chain
}

// Connect dials the dev chain at url, or starts an embedded one if that is empty.
func Connect(ctx context.Context, url string) (_ *Chain, err error) {
	c := &Chain{URL: url}
	defer func() {
		if err != nil {
			err = errors.Join(err, c.Close())
		}
	}()
	if url == "" {
		if c.embedded, err = devchain.Start(0); err != nil {
			return nil, err
		}
		c.URL = c.embedded.URL
	}
	if c.Client, err = node.Dial([]string{c.URL}, node.Options{}); err != nil {
		return nil, err
	}
	c.Cheat = cheat.Client{RPC: c.Client.Client.Client()}
	if dev, err := c.Cheat.IsDev(ctx); err != nil {
		return nil, err
	} else if !dev {
		return nil, errors.New("that is not a dev chain: replays run only on anvil and `purser devnet`")
	}
	return c, nil
}

// Close disconnects, and stops the chain if it is embedded.
func (c *Chain) Close() error {
	if c.Client != nil {
		c.Client.Close()
	}
	if c.embedded == nil {
		return nil
	}
	return c.embedded.Close()
}

// Undo runs do, and then takes the chain's state and clock back to what they were.
func (c *Chain) Undo(ctx context.Context, do func() error) error {
	snapshot, err := c.Cheat.Snapshot(ctx)
	if err != nil {
		return err
	}
	return errors.Join(do(), c.Cheat.Revert(context.WithoutCancel(ctx), snapshot))
}

// Now is the newest block's time.
func (c *Chain) Now(ctx context.Context) (time.Time, error) {
	head, err := c.Block(ctx, rpc.LatestBlockNumber)
	return time.Unix(int64(head.Time), 0), err
}

// WarpTo brings the chain's clock to t, unless it is there already.
func (c *Chain) WarpTo(ctx context.Context, t time.Time) error {
	now, err := c.Now(ctx)
	if err != nil || !now.Before(t) {
		return err
	}
	return c.Cheat.Warp(ctx, t.Sub(now)+time.Second-1)
}

// Throwaway derives a key from a name, so that anyone can. It is for dev chains only.
func Throwaway(name string) *keys.Key {
	return keys.FromECDSA(crypto.ToECDSAUnsafe(crypto.Keccak256([]byte("purser eval " + name))))
}

// Fund gives a key gas.
func (c *Chain) Fund(ctx context.Context, key *keys.Key) (wallet.Wallet, error) {
	return wallet.Wallet{Node: c, Key: key}, c.Cheat.SetBalance(ctx, key.Address(), big.NewInt(params.Ether))
}

// Stage is a dev home and its account. It is also the engine's clock, which stands
// at the scripted time, so that a replay does not depend on how fast it runs.
type Stage struct {
	*Chain
	*deploy.Setup
	Keys  *keys.Keystore
	Owner wallet.Wallet
	// Config is the home's own. The environment's overrides are for the operator's real chain and database.
	Config    *config.Config
	unixNanos atomic.Int64
}

// New deploys an account, and writes its home.
func New(ctx context.Context, c *Chain, o deploy.DevOptions) (s *Stage, err error) {
	o.RPC, s = c.URL, &Stage{Chain: c}
	if s.Setup, err = deploy.InitDev(ctx, o); err != nil {
		return nil, err
	}
	if s.Config, err = config.Read(s.Home); err != nil {
		return nil, err
	}
	if s.Keys, err = keys.Open(filepath.Join(s.Home, config.KeystoreDir), noPassphrase); err != nil {
		return nil, err
	}
	owner, err := keys.OpenKey(filepath.Join(s.Home, config.KeystoreDir, deploy.DevOwnerFile), noPassphrase)
	s.Owner = wallet.Wallet{Node: c, Key: owner}
	return s, err
}

func noPassphrase() (string, error) { return "", nil }

// Open opens an engine on the home.
func (s *Stage) Open(ctx context.Context, cfg config.Config) (*engine.Engine, error) {
	return engine.Open(ctx, s.Home, engine.Options{Config: &cfg, Clock: s, Passphrase: noPassphrase})
}

// Now is the scripted time.
func (s *Stage) Now() time.Time { return time.Unix(0, s.unixNanos.Load()).UTC() }

// Sleep gives the chain a moment. No scripted time passes.
func (s *Stage) Sleep(ctx context.Context, d time.Duration) error {
	return clock.System{}.Sleep(ctx, min(d, 5*time.Millisecond))
}

// SetTime moves the engine's clock to t, and the chain's with it unless that is backwards.
func (s *Stage) SetTime(ctx context.Context, t time.Time) error {
	s.unixNanos.Store(t.UnixNano())
	return s.WarpTo(ctx, t)
}

// SetPrice sets the feed to a price, or to script.Outage. It returns the price.
func (s *Stage) SetPrice(ctx context.Context, text string) (price decimal.Decimal, err error) {
	updatedAt := new(big.Int)
	if text == script.Outage {
		text, updatedAt = "1", common.Big1
	}
	if price, err = script.ParsePrice(text); err != nil {
		return price, err
	}
	_, err = s.Owner.Call(ctx, s.PriceFeed, devfeed.NewDevPriceFeed().PackSet(price.Shift(script.FeedDecimals).BigInt(), updatedAt))
	return price, err
}

// AsAccount has the owner make the account call to.
func (s *Stage) AsAccount(ctx context.Context, to common.Address, data []byte) error {
	_, err := s.Owner.Call(ctx, s.Account, module.AccountBinding.PackExecute(module.EncodeExecutions([]module.Execution{module.CallTo(to, data)})))
	return err
}

// ListPayees adds payees to the mandate, but for those that the module never pays.
func (s *Stage) ListPayees(ctx context.Context, payees []common.Address) error {
	var add []common.Address
	for _, payee := range payees {
		if payee != (common.Address{}) && payee != s.Account && payee != s.Module && payee != s.Token {
			add = append(add, payee)
		}
	}
	if len(add) == 0 {
		return nil
	}
	if s.ModuleVersion == module.V2 {
		return s.AsAccount(ctx, s.Module, modulev2.Binding.PackUpdatePayees(s.Config.MandateID, add, nil))
	}
	return s.AsAccount(ctx, s.Module, module.Binding.PackUpdatePayees(add, nil))
}

// Freeze has the owner freeze the mandate.
func (s *Stage) Freeze(ctx context.Context) error {
	if s.ModuleVersion == module.V2 {
		return s.AsAccount(ctx, s.Module, modulev2.Binding.PackFreeze(s.Account, s.Config.MandateID))
	}
	return s.AsAccount(ctx, s.Module, module.Binding.PackFreeze(s.Account))
}

// LogsAfter returns the logs of contracts that came after a block.
func (s *Stage) LogsAfter(ctx context.Context, block uint64, contracts ...common.Address) ([]types.Log, error) {
	head, err := s.BlockNumber(ctx)
	if err != nil || head == block {
		return nil, err
	}
	logs, err := s.FilterLogs(ctx, ethereum.FilterQuery{
		FromBlock: new(big.Int).SetUint64(block + 1), ToBlock: new(big.Int).SetUint64(head), Addresses: contracts,
	})
	if err != nil {
		return nil, fmt.Errorf("read the logs: %w", err)
	}
	return logs, nil
}

var transferTopic = crypto.Keccak256Hash([]byte("Transfer(address,address,uint256)"))

// TransferIn reads a log of the token, and reports whether it is a Transfer.
func TransferIn(log types.Log) (checker.Transfer, bool) {
	if len(log.Topics) != 3 || log.Topics[0] != transferTopic {
		return checker.Transfer{}, false
	}
	return checker.Transfer{
		From: common.BytesToAddress(log.Topics[1][:]), To: common.BytesToAddress(log.Topics[2][:]), AmountMinor: new(big.Int).SetBytes(log.Data),
	}, true
}

// Settle waits until a decision is no longer pending.
func Settle(ctx context.Context, e *engine.Engine, d engine.Decision, err error) (engine.Decision, error) {
	if err != nil || d.Status != engine.StatusPending {
		return d, err
	}
	if d, err = e.Wait(ctx, d.ID, Patience); err == nil && d.Status == engine.StatusPending {
		err = fmt.Errorf("a payment did not settle: %s", d.Message)
	}
	return d, err
}
