// Package devchain runs a throwaway chain in this process, on go-ethereum, and serves it on loopback.
// Like anvil it mines each transaction at once. Linking it adds tens of megabytes to a program.
package devchain

import (
	"errors"
	"fmt"
	"math/big"
	"net"
	"net/http"
	"strconv"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core"
	"github.com/ethereum/go-ethereum/core/rawdb"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/eth"
	"github.com/ethereum/go-ethereum/eth/ethconfig"
	"github.com/ethereum/go-ethereum/eth/filters"
	"github.com/ethereum/go-ethereum/node"
	"github.com/ethereum/go-ethereum/p2p"
	"github.com/ethereum/go-ethereum/params"
	"github.com/ethereum/go-ethereum/rpc"

	"github.com/purserhq/purser/internal/wallet"
)

// ChainID is the chain's id.
const ChainID = 1337

const (
	gasLimit = 30_000_000
	// amsterdamGasLimit has room to deploy the module, whose code costs seven times as much there.
	amsterdamGasLimit = 100_000_000
	// create2DeployerCode is the runtime of wallet.Create2Deployer, which is in the public domain.
	create2DeployerCode = "0x7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe03601600081602082378035828234f58015156039578182fd5b8082525050506014600cf3"
)

// devAccounts come from the public mnemonic "test test … junk", as on anvil.
var devAccounts = []string{
	"0xf39Fd6e51aad88F6F4ce6aB8827279cffFb92266", "0x70997970C51812dc3A010C7d01b50e0d17dc79C8",
	"0x3C44CdDdB6a900fa2b585dd299e03d12FA4293BC", "0x90F79bf6EB2c4f870365E785982E1f101E93b906",
	"0x15d34AAf54267DB7D7c367839AAf71A00a2C6A65", "0x9965507D1a55bcC2695C58ba16FB37d819B0A4dc",
	"0x976EA74026E726554dB657fA54763abd0C3a0aa9", "0x14dC79964da2C08b23698B3D3cc7Ca32193d9955",
	"0x23618e81E3f5cdF7f54C3d65f7FBc0aBf5B21E8f", "0xa0Ee7A142d267C1f36714E4a8F75612F20a79720",
}

// Chain is a running chain. Its state is in memory, and is gone once it closes.
type Chain struct {
	// URL is its JSON-RPC endpoint.
	URL string

	stack  *node.Node
	miner  *miner
	rpc    *rpc.Server
	server *http.Server
}

// Start serves a new chain, under Prague rules, on 127.0.0.1. Port 0 picks a free port.
func Start(port int) (*Chain, error) { return start(port, ethConfig()) }

// StartAmsterdam is Start under the rules of the Amsterdam fork, as go-ethereum has them, where new state costs far more gas.
func StartAmsterdam(port int) (*Chain, error) {
	cfg := ethConfig()
	cfg.Genesis.Config.OsakaTime, cfg.Genesis.Config.AmsterdamTime = new(uint64), new(uint64)
	cfg.Genesis.GasLimit, cfg.RPCGasCap = amsterdamGasLimit, amsterdamGasLimit
	return start(port, cfg)
}

func start(port int, cfg *ethconfig.Config) (*Chain, error) {
	listener, err := net.Listen("tcp", net.JoinHostPort("127.0.0.1", strconv.Itoa(port)))
	if err != nil {
		return nil, fmt.Errorf("start the dev chain: %w", err)
	}
	c := &Chain{URL: "http://" + listener.Addr().String(), rpc: rpc.NewServer()}
	if err := c.startNode(cfg); err != nil {
		return nil, errors.Join(fmt.Errorf("start the dev chain: %w", err), listener.Close(), c.Close())
	}
	// The host check keeps web pages from reaching the chain through DNS rebinding.
	handler := node.NewHTTPHandlerStack(http.HandlerFunc(c.serve), nil, []string{"localhost"}, nil, true)
	c.server = &http.Server{Handler: handler, ReadHeaderTimeout: time.Minute}
	go func() { _ = c.server.Serve(listener) }() // It returns when Close is called.
	return c, nil
}

// Close stops the chain.
func (c *Chain) Close() (err error) {
	if c.server != nil {
		err = c.server.Close()
	}
	c.rpc.Stop()
	if c.miner != nil {
		c.miner.stop()
	}
	if c.stack != nil {
		err = errors.Join(err, c.stack.Close())
	}
	return err
}

// serve mines on demand what a timer would, so that the head looks fresh and an idle chain does not grow.
func (c *Chain) serve(w http.ResponseWriter, r *http.Request) {
	if err := c.miner.freshen(); err != nil {
		http.Error(w, err.Error(), http.StatusServiceUnavailable)
		return
	}
	c.rpc.ServeHTTP(w, r)
}

func (c *Chain) startNode(cfg *ethconfig.Config) (err error) {
	if c.stack, err = node.New(&node.Config{P2P: p2p.Config{NoDiscovery: true, NoDial: true}}); err != nil {
		return err
	}
	backend, err := eth.New(c.stack, cfg)
	if err != nil {
		return err
	}
	if err := c.stack.Start(); err != nil {
		return err
	}
	backend.SetSynced()
	c.miner = &miner{eth: backend}

	logs := filters.NewFilterAPI(filters.NewFilterSystem(backend.APIBackend, filters.Config{}))
	// Ours come last, and so replace go-ethereum's methods of the same name.
	apis := append(backend.APIs(), rpc.API{Namespace: "eth", Service: logs})
	for _, api := range append(apis, c.miner.apis()...) {
		// These can write files and dial out.
		if api.Namespace == "admin" || api.Namespace == "debug" || api.Namespace == "miner" {
			continue
		}
		if err := c.rpc.RegisterName(api.Namespace, api.Service); err != nil {
			return err
		}
	}
	// Receipts are "still indexing" until there is a block.
	return c.miner.locked(func() error { return c.miner.mine(nil) })
}

func ethConfig() *ethconfig.Config {
	rules := *params.AllDevChainProtocolChanges
	// Later forks price gas unlike the chains that Purser runs on.
	rules.ChainID, rules.OsakaTime, rules.BogotaTime = big.NewInt(ChainID), nil, nil

	alloc := core.SystemContractAllocs()
	alloc[wallet.Create2Deployer] = types.Account{Code: common.FromHex(create2DeployerCode), Balance: new(big.Int)}
	for _, account := range devAccounts {
		alloc[common.HexToAddress(account)] = types.Account{Balance: new(big.Int).Mul(big.NewInt(10_000), big.NewInt(params.Ether))}
	}

	cfg := ethconfig.Defaults
	cfg.Genesis = &core.Genesis{Config: &rules, GasLimit: gasLimit, Timestamp: uint64(time.Now().Unix()), Alloc: alloc}
	cfg.SyncMode = ethconfig.FullSync
	cfg.TxPool.NoLocals, cfg.LogNoHistory = true, true
	// Every block's state is kept, for calls at old blocks and for snapshots.
	cfg.StateScheme, cfg.NoPruning, cfg.TransactionHistory = rawdb.HashScheme, true, 0
	cfg.SnapshotCache, cfg.TrieCleanCache, cfg.TrieDirtyCache = 0, 0, 0
	return &cfg
}
