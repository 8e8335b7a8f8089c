package evm

import (
	"cmp"
	"context"
	"errors"
	"math/big"
	"slices"
	"sync/atomic"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"

	"github.com/purserhq/purser/engine/internal/chain"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/internal/account"
	"github.com/purserhq/purser/internal/module"
	"github.com/purserhq/purser/internal/node"
	"github.com/purserhq/purser/internal/userop"
)

// Module implements chain.Module. It is safe for concurrent use.
type Module struct {
	Node  *node.Client
	Setup *money.Setup
	Kind  account.Kind
	Token module.Token
	// Version is set by the Connect of that version's package.
	Version Version

	entryPoints          []common.Address
	batches, simulations optional
}

// optional is a way of asking that a node may lack. It is tried again now and then, since a URL may lead to many nodes.
type optional struct{ skips atomic.Int64 }

func (o *optional) worthTrying() bool { return o.skips.Add(-1) < 0 }

func (o *optional) lacking() {
	const skips = 200
	o.skips.Store(skips)
}

// NewModule returns the Module of a purse. It trusts the canonical EntryPoints and those that are given.
func NewModule(client *node.Client, setup *money.Setup, kind account.Kind, entryPoints ...common.Address) *Module {
	return &Module{
		Node: client, Setup: setup, Kind: kind, Token: module.Token{Chain: client, Address: setup.Token.Address},
		entryPoints: append(entryPoints, userop.AddressV07, userop.AddressV08, userop.AddressV09),
	}
}

// Read implements chain.Module.
func (m *Module) Read(ctx context.Context, block uint64, q chain.Query) (money.Reading, error) {
	s, token := m.Setup, m.Setup.Token.Address
	r := money.Reading{Keys: map[common.Address]money.KeyOnchain{}, UsedNonces: map[common.Hash]bool{}}
	var b Batch
	b.add(question{To: s.Account}, func(a answer) bool { r.HasAccount = a.HasCode; return true })
	b.add(question{To: s.Relayer}, func(a answer) bool { r.RelayerWei = a.Balance; return true })
	m.Version.Ask(&b, q, &r)
	Ask(&b, token, module.TokenBinding.PackDecimals(), module.TokenBinding.UnpackDecimals, func(d uint8, deployed bool) { r.Decimals, r.HasToken = d, deployed })
	Ask(&b, token, module.TokenBinding.PackBalanceOf(s.Account), module.TokenBinding.UnpackBalanceOf, func(n *big.Int, _ bool) { r.BalanceMinor = money.Sum(n) })
	for _, nonce := range q.Nonces {
		Ask(&b, token, module.TokenBinding.PackAuthorizationState(s.Account, nonce), module.TokenBinding.UnpackAuthorizationState,
			func(used, _ bool) { r.UsedNonces[nonce] = used })
	}
	err := m.Run(ctx, BigOf(block), &b)
	if err == nil {
		r.SlotSurchargeGas, err = m.Node.SlotSurcharge(ctx)
	}
	if err != nil {
		return money.Reading{}, err
	}
	if m.Kind == account.Allowance {
		// A plain key has no code, so only the module's absence shows that a dev chain was reset.
		r.HasAccount = r.HasModule
	}
	return r, nil
}

// Logs implements chain.Module.
func (m *Module) Logs(ctx context.Context, from, to uint64) (found chain.Logs, err error) {
	logs, through, err := oneRange(ctx, m.Node, m.aboutAccount(TopicTransfer), from, to)
	if errors.Is(err, node.ErrTooManyLogs) {
		logs, err = m.withoutTransfers(ctx, from)
		through = from
	}
	found.Through = through
	for _, log := range logs {
		mined := chain.Mined{TxHash: log.TxHash, BlockHash: log.BlockHash, Block: log.BlockNumber}
		switch last := len(found.Transactions) - 1; {
		case len(log.Topics) == 0, log.Address == m.Setup.Module && !m.Version.Concerns(&log):
		case slices.Contains(m.Version.Events().Mandate, log.Topics[0]):
			found.MandateChanged = true
		case log.Topics[0] == TopicTransfer && new(big.Int).SetBytes(log.Data).Sign() == 0:
		case last < 0 || found.Transactions[last] != mined:
			found.Transactions = append(found.Transactions, mined)
		}
	}
	return found, err
}

// withoutTransfers reads a block that someone has filled with transfers of nothing, as anyone can. Only the owner's own are missed.
func (m *Module) withoutTransfers(ctx context.Context, block uint64) ([]types.Log, error) {
	logs, _, err := oneRange(ctx, m.Node, m.aboutAccount(), block, block)
	if query := m.Version.Events().Settlements; err == nil && len(query.Addresses) > 0 {
		var settlements []types.Log
		settlements, _, err = oneRange(ctx, m.Node, query, block, block)
		logs = append(logs, settlements...)
		slices.SortFunc(logs, func(a, b types.Log) int { return cmp.Compare(a.Index, b.Index) })
	}
	return logs, err
}

func (m *Module) aboutAccount(moreTopics ...common.Hash) ethereum.FilterQuery {
	events := m.Version.Events()
	topics := slices.Concat([]common.Hash{events.Spent, topicAuthorizationUsed, topicAuthorizationEnded}, events.Evidence, events.Mandate, moreTopics)
	return ethereum.FilterQuery{
		Addresses: append([]common.Address{m.Setup.Module, m.Setup.Token.Address}, events.Registries...),
		Topics:    [][]common.Hash{topics, {common.BytesToHash(m.Setup.Account[:])}},
	}
}

// oneRange reads from the block from on, as far towards to as the node serves at once.
func oneRange(ctx context.Context, client *node.Client, query ethereum.FilterQuery, from, to uint64) (logs []types.Log, through uint64, err error) {
	enough := errors.New("one range is enough")
	err = client.EachLogRange(ctx, query, from, to, func(found []types.Log, last uint64) error {
		logs, through = found, last
		return enough
	})
	if errors.Is(err, enough) {
		err = nil
	}
	return logs, through, err
}

// WhyReverted implements chain.Module.
func (m *Module) WhyReverted(ctx context.Context, tx chain.Tx, block uint64) *money.Refusal {
	_, err := m.Node.CallContract(ctx, callOf(tx.Message), BigOf(block))
	if data, reverted := node.RevertData(err); reverted {
		return new(RevertRefusal(data))
	}
	return nil
}

// TokenDomain returns the EIP-712 domain separator of a token that has EIP-3009.
func (m *Module) TokenDomain(ctx context.Context) (common.Hash, error) {
	if _, err := m.Token.AuthorizationUsed(ctx, m.Setup.Account, common.Hash{}, nil); err != nil {
		return common.Hash{}, err
	}
	return m.Token.DomainSeparator(ctx)
}

// Lacks reports whether err says that a contract has no such function, and not that the node is in trouble.
func Lacks(err error) bool {
	_, reverted := node.RevertData(err)
	return reverted || errors.Is(err, module.ErrNoCode)
}
