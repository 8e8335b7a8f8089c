package v1

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/big"
	"slices"
	"sync/atomic"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"

	"github.com/purserhq/purser/bindings"
	"github.com/purserhq/purser/engine/internal/chain"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/internal/module"
	"github.com/purserhq/purser/internal/node"
	"github.com/purserhq/purser/internal/userop"
)

// Module implements chain.Module. It is safe for concurrent use.
type Module struct {
	node        *node.Client
	setup       *money.Setup
	token       module.Token
	entryPoints []common.Address

	batches, simulations optional
	tokenDomain          atomic.Pointer[common.Hash]
}

// optional is a way of asking that a node may lack. It is tried again now and then, since a URL may lead to many nodes.
type optional struct{ skips atomic.Int64 }

func (o *optional) worthTrying() bool { return o.skips.Add(-1) < 0 }

func (o *optional) lacking() {
	const skips = 200
	o.skips.Store(skips)
}

// NewModule returns the Module of a purse. It trusts the canonical EntryPoints and those that are given.
func NewModule(client *node.Client, setup *money.Setup, entryPoints ...common.Address) *Module {
	return &Module{
		node: client, setup: setup, token: module.Token{Chain: client, Address: setup.Token.Address},
		entryPoints: append(entryPoints, userop.AddressV07, userop.AddressV08),
	}
}

// Read implements chain.Module.
func (m *Module) Read(ctx context.Context, block uint64, q chain.Query) (money.Reading, error) {
	s, token := m.setup, m.setup.Token.Address
	questions := []question{
		{To: s.Account}, {To: s.Relayer}, {To: s.Module, Data: module.Binding.PackMandateOf(s.Account)},
		{To: token, Data: module.TokenBinding.PackDecimals()}, {To: token, Data: module.TokenBinding.PackBalanceOf(s.Account)},
	}
	for _, key := range q.Keys {
		questions = append(questions, question{To: s.Module, Data: module.Binding.PackKeyOf(s.Account, key)})
	}
	for _, nonce := range q.Nonces {
		questions = append(questions, question{To: token, Data: module.TokenBinding.PackAuthorizationState(s.Account, nonce)})
	}
	answers, err := m.ask(ctx, bigOf(block), questions)
	if node.IsPruned(err) {
		err = fmt.Errorf("%w: %w", chain.ErrPruned, err)
	}
	if err != nil {
		return money.Reading{}, err
	}

	r := money.Reading{
		HasAccount: answers[0].HasCode, RelayerWei: answers[1].Balance, HasModule: answers[2].HasCode, HasToken: answers[3].HasCode,
		Keys: map[common.Address]money.KeyOnchain{}, UsedNonces: map[common.Hash]bool{},
	}
	d := decoder{questions: questions[2:], answers: answers[2:]}
	r.Mandate = mandateOf(next(&d, module.Binding.UnpackMandateOf))
	r.Decimals = next(&d, module.TokenBinding.UnpackDecimals)
	r.BalanceMinor = money.Sum(next(&d, module.TokenBinding.UnpackBalanceOf))
	for _, key := range q.Keys {
		r.Keys[key] = keyOf(next(&d, module.Binding.UnpackKeyOf))
	}
	for _, nonce := range q.Nonces {
		r.UsedNonces[nonce] = next(&d, module.TokenBinding.UnpackAuthorizationState)
	}
	return r, d.err
}

// decoder goes through the answers in turn, and keeps the first error.
type decoder struct {
	questions []question
	answers   []answer
	err       error
}

// next decodes an answer. An address with no contract gives the zero value.
func next[T any](d *decoder, unpack func([]byte) (T, error)) (value T) {
	q, a := d.questions[0], d.answers[0]
	d.questions, d.answers = d.questions[1:], d.answers[1:]
	if !a.HasCode {
		return value
	}
	decoded, err := unpack(a.Data)
	if !a.Succeeded || err != nil {
		d.err = cmp.Or(d.err, fmt.Errorf("the contract at %s gives no answer to the call %#x: %w", q.To, q.Data[:4], chain.ErrWrongContract))
		return value
	}
	return decoded
}

func keyOf(k bindings.KeyView) money.KeyOnchain {
	return money.KeyOnchain{
		Status: money.KeyStatus(k.Status), RemainingMinor: money.Sum(k.Remaining),
		ValidUntil: timeOf(money.Sum(k.ValidUntil)), Sequence: money.Sum(k.Sequence).Uint64(),
	}
}

// TakesVouchers implements chain.Module.
func (m *Module) TakesVouchers(ctx context.Context) (bool, error) {
	_, err := m.domain(ctx)
	if _, reverted := node.RevertData(err); reverted || errors.Is(err, module.ErrNoCode) {
		return false, nil
	}
	return err == nil, err
}

// domain returns the EIP-712 domain separator of a token that has EIP-3009.
func (m *Module) domain(ctx context.Context) (common.Hash, error) {
	if known := m.tokenDomain.Load(); known != nil {
		return *known, nil
	}
	if _, err := m.token.AuthorizationUsed(ctx, m.setup.Account, common.Hash{}, nil); err != nil {
		return common.Hash{}, err
	}
	domain, err := m.token.DomainSeparator(ctx)
	if err == nil {
		m.tokenDomain.Store(&domain)
	}
	return domain, err
}

var mandateTopics = []common.Hash{
	module.Binding.GetABI().Events["MandateSet"].ID, module.Binding.GetABI().Events["MandateEnded"].ID, module.Binding.GetABI().Events["Frozen"].ID,
}

// Logs implements chain.Module.
func (m *Module) Logs(ctx context.Context, from, to uint64) (chain.Logs, error) {
	found, err := m.logs(ctx, from, to, topicTransfer)
	if errors.Is(err, node.ErrTooManyLogs) {
		// Anyone can fill a block with transfers of nothing. Without its transfers, only the owner's own are missed.
		return m.logs(ctx, from, from)
	}
	return found, err
}

func (m *Module) logs(ctx context.Context, from, to uint64, moreTopics ...common.Hash) (found chain.Logs, err error) {
	topics := slices.Concat([]common.Hash{topicSpent, topicBookOpened, topicKeyMinted, topicAuthorizationUsed, topicAuthorizationEnded}, mandateTopics, moreTopics)
	query := ethereum.FilterQuery{
		Addresses: []common.Address{m.setup.Module, m.setup.Token.Address}, Topics: [][]common.Hash{topics, {common.BytesToHash(m.setup.Account[:])}},
	}
	oneRange := errors.New("one range is enough")
	err = m.node.EachLogRange(ctx, query, from, to, func(logs []types.Log, through uint64) error {
		found.Through = through
		for _, log := range logs {
			mined := chain.Mined{TxHash: log.TxHash, BlockHash: log.BlockHash, Block: log.BlockNumber}
			switch last := len(found.Transactions) - 1; {
			case len(log.Topics) == 0:
			case slices.Contains(mandateTopics, log.Topics[0]):
				found.MandateChanged = true
			case log.Topics[0] == topicTransfer && new(big.Int).SetBytes(log.Data).Sign() == 0:
			case last < 0 || found.Transactions[last] != mined:
				found.Transactions = append(found.Transactions, mined)
			}
		}
		return oneRange
	})
	if errors.Is(err, oneRange) {
		return found, nil
	}
	return found, err
}

// WhyReverted implements chain.Module.
func (m *Module) WhyReverted(ctx context.Context, tx chain.Tx, block uint64) *money.Refusal {
	_, err := m.node.CallContract(ctx, callOf(tx.Message), bigOf(block))
	if data, reverted := node.RevertData(err); reverted {
		return new(revertRefusal(data))
	}
	return nil
}

// BookID implements chain.Module.
func (m *Module) BookID(b *money.Book) common.Hash { return module.BookID(bookOf(b)) }

// VoucherNonce implements chain.Module.
func (m *Module) VoucherNonce(bookID common.Hash, slot uint16) common.Hash {
	return module.VoucherNonce(m.setup.Module, bookID, slot)
}
