package testkit

import (
	"context"
	"crypto/ecdsa"
	"fmt"
	"math/big"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/ethereum/go-ethereum/ethclient"

	"github.com/purserhq/purser/internal/cheat"
	"github.com/purserhq/purser/internal/module"
	"github.com/purserhq/purser/internal/wallet"
)

const callTimeout = time.Minute

// Chain is a dev chain.
type Chain struct {
	URL    string
	ID     uint64
	Client *ethclient.Client
	// Stop ends an anvil before the test does.
	Stop func()

	t     T
	cheat cheat.Client

	// admin deploys and controls everything that the kit puts on the chain.
	admin   func() wallet.Wallet
	adminMu sync.Mutex
}

// Option is some arguments for anvil.
type Option []string

// ChainID sets the chain's id, which is otherwise 31337.
func ChainID(id uint64) Option { return Option{"--chain-id", strconv.FormatUint(id, 10)} }

// Args passes any other arguments.
func Args(args ...string) Option { return args }

// LargeContracts lifts the limit on code size, which the Kernel build needs.
func LargeContracts() Option { return Option{"--disable-code-size-limit"} }

var anvilReady = regexp.MustCompile(`Listening on (127\.0\.0\.1:\d+)`)

// StartAnvil starts the pinned anvil on a free loopback port, under Prague rules unless an option names others.
func StartAnvil(t T, options ...Option) *Chain {
	t.Helper()
	args := slices.Concat(append(options, Option{"--host", "127.0.0.1", "--port", "0"})...)
	if !slices.Contains(args, "--hardfork") {
		args = append(args, "--hardfork", "prague")
	}
	anvil := filepath.Join(Root(), "node_modules/@foundry-rs", fmt.Sprintf("anvil-%s-%s", runtime.GOOS, runtime.GOARCH), "bin/anvil")
	match, stop := StartServer(t, anvilReady, anvil, args...)
	c := Connect(t, "http://"+match[1])
	c.Stop = stop
	c.RPC("anvil_setLoggingEnabled", false)
	return c
}

// Connect uses a dev chain that is already running.
func Connect(t T, url string) *Chain {
	t.Helper()
	client, err := ethclient.Dial(url)
	Check(t, err)
	t.Cleanup(client.Close)
	c := &Chain{URL: url, Client: client, t: t, cheat: cheat.Client{RPC: client.Client()}}
	c.admin = sync.OnceValue(c.NewWallet)
	id, err := client.ChainID(c.Context())
	Check(t, err)
	c.ID = id.Uint64()
	return c
}

// T is the test that the chain fails.
func (c *Chain) T() T { return c.t }

// Context bounds one step, so that a chain that never mines fails the test in place of hanging it.
func (c *Chain) Context() context.Context {
	ctx, cancel := context.WithTimeout(context.Background(), callTimeout)
	c.t.Cleanup(cancel)
	return ctx
}

// RPC calls a method and discards its answer.
func (c *Chain) RPC(method string, args ...any) {
	c.t.Helper()
	if err := c.cheat.RPC.CallContext(c.Context(), nil, method, args...); err != nil {
		c.t.Fatalf("%s: %v", method, err)
	}
}

// Head is the newest block's header.
func (c *Chain) Head() *types.Header {
	c.t.Helper()
	head, err := c.Client.HeaderByNumber(c.Context(), nil)
	Check(c.t, err)
	return head
}

// Now is the newest block's time.
func (c *Chain) Now() time.Time { return time.Unix(int64(c.Head().Time), 0).UTC() }

// Mine mines so many blocks.
func (c *Chain) Mine(blocks int) {
	c.t.Helper()
	for range blocks {
		Check(c.t, c.cheat.Mine(c.Context()))
	}
}

// Automine says whether each transaction is mined at once. The kit's own transactions need it on.
func (c *Chain) Automine(on bool) { c.RPC("evm_setAutomine", on) }

// Warp moves the chain's clock forward and mines a block.
func (c *Chain) Warp(d time.Duration) { Check(c.t, c.cheat.Warp(c.Context(), d)) }

// Snapshot marks the present state, for one Revert.
func (c *Chain) Snapshot() string {
	c.t.Helper()
	c.admin() // Funded before the mark, so that it stays funded after a revert.
	id, err := c.cheat.Snapshot(c.Context())
	Check(c.t, err)
	return id
}

// Revert goes back to a snapshot.
func (c *Chain) Revert(id string) { Check(c.t, c.cheat.Revert(c.Context(), id)) }

// Reorg replaces the newest depth blocks with empty ones. Their transactions do not return to the pool.
func (c *Chain) Reorg(depth uint64) { c.RPC("anvil_reorg", depth, []string{}) }

// Drop removes a transaction from the pool.
func (c *Chain) Drop(hash common.Hash) { c.RPC("anvil_dropTransaction", hash) }

// SetBalance gives account exactly wei.
func (c *Chain) SetBalance(account common.Address, wei *big.Int) {
	Check(c.t, c.cheat.SetBalance(c.Context(), account, wei))
}

// EtherBalance is account's balance in wei.
func (c *Chain) EtherBalance(account common.Address) *big.Int {
	c.t.Helper()
	wei, err := c.Client.BalanceAt(c.Context(), account, nil)
	Check(c.t, err)
	return wei
}

// TokenBalance is holder's balance in minor units.
func (c *Chain) TokenBalance(token, holder common.Address) *big.Int {
	c.t.Helper()
	balance, err := module.Token{Chain: c.Client, Address: token}.Balance(c.Context(), holder, nil)
	Check(c.t, err)
	return balance
}

// NewWallet is a fresh key with 1,000 ETH.
func (c *Chain) NewWallet() wallet.Wallet {
	c.t.Helper()
	key, err := crypto.GenerateKey()
	Check(c.t, err)
	w := wallet.Wallet{Node: c.Client, Key: signer{key}}
	c.SetBalance(w.Address(), Ether(1000))
	return w
}

// signer stands in for keys.Key, so that package keys and what it imports can test with the kit.
type signer struct{ key *ecdsa.PrivateKey }

func (s signer) Address() common.Address { return crypto.PubkeyToAddress(s.key.PublicKey) }

func (s signer) SignTx(tx *types.Transaction, chainID *big.Int) (*types.Transaction, error) {
	return types.SignTx(tx, types.LatestSignerForChainID(chainID), s.key)
}

// Send sends data to a contract from the kit's own key, and needs it to succeed.
func (c *Chain) Send(to common.Address, data []byte) *types.Receipt {
	c.t.Helper()
	return c.send(wallet.Tx{To: &to, Data: data})
}

func (c *Chain) send(tx wallet.Tx) *types.Receipt {
	c.t.Helper()
	c.adminMu.Lock()
	defer c.adminMu.Unlock()
	receipt, err := c.admin().Send(c.Context(), tx)
	Check(c.t, err)
	return receipt
}

// AwaitMining returns once anvil, if it mines by itself, has mined what it can. It answers a broadcast before that.
func (c *Chain) AwaitMining() {
	c.t.Helper()
	var automine bool
	Check(c.t, c.cheat.RPC.CallContext(c.Context(), &automine, "anvil_getAutomine"))
	for giveUp := time.Now().Add(10 * time.Second); automine && time.Now().Before(giveUp); {
		var pool struct{ Pending hexutil.Uint64 }
		Check(c.t, c.cheat.RPC.CallContext(c.Context(), &pool, "txpool_status"))
		if pool.Pending == 0 {
			return
		}
	}
}

// SendAs impersonates from, which may be a contract, and needs the call to succeed. It gives from ETH if it has little.
func (c *Chain) SendAs(from, to common.Address, data []byte) *types.Receipt {
	c.t.Helper()
	if balance := c.EtherBalance(from); balance.Cmp(Ether(1)) < 0 {
		c.SetBalance(from, balance.Add(balance, Ether(1)))
	}
	c.RPC("anvil_impersonateAccount", from)
	defer c.RPC("anvil_stopImpersonatingAccount", from)
	var hash common.Hash
	call := map[string]string{"from": from.Hex(), "to": to.Hex(), "data": hexutil.Encode(data)}
	// Anvil would mine a call that reverts, and its reason would be lost.
	Check(c.t, wallet.Explain(c.cheat.RPC.CallContext(c.Context(), nil, "eth_call", call, "latest")))
	// Anvil's own estimate has no margin, and a call may cost more a second later.
	var gas hexutil.Uint64
	Check(c.t, wallet.Explain(c.cheat.RPC.CallContext(c.Context(), &gas, "eth_estimateGas", call)))
	call["gas"] = (gas + gas/5).String()
	Check(c.t, wallet.Explain(c.cheat.RPC.CallContext(c.Context(), &hash, "eth_sendTransaction", call)))
	receipt, err := wallet.Wait(c.Context(), c.Client, hash)
	Check(c.t, err)
	return receipt
}
