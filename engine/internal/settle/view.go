package settle

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/rpc"

	"github.com/purserhq/purser/bindings"
	"github.com/purserhq/purser/internal/cheat"
	"github.com/purserhq/purser/internal/module"
	"github.com/purserhq/purser/internal/node"
)

// MaxClockSkew is how far our clock and a real chain's newest block may be apart.
const MaxClockSkew = 10 * time.Minute

// View is the chain's newest state.
type View struct {
	Head    node.Block
	Mandate module.Mandate
	// Now is the best guess at the next block's time. An idle dev chain is behind our clock, and a warped one ahead.
	Now time.Time
}

// Observe reads the newest state, and checks that it is the chain, the token and the time that the config means.
// If they are not, the error is a Refusal.
func (s *Settler) Observe(ctx context.Context) (*View, error) {
	head, err := s.Node.Block(ctx, rpc.LatestBlockNumber)
	if errors.Is(err, node.ErrWrongChain) {
		return nil, Refusal{RuleWrongChain, err.Error()}
	} else if err != nil {
		return nil, fmt.Errorf("read the newest block: %w", err)
	}
	v := &View{Head: head, Now: s.Clock.Now().UTC()}
	skew := timeOf(head).Sub(v.Now)
	if !s.Config.Chain.Dev && skew.Abs() > MaxClockSkew {
		return nil, Refusal{RuleClockSkew, fmt.Sprintf(
			"this machine's clock and the newest block are %s apart: the clock is wrong, or the node has stalled", skew.Abs().Round(time.Second))}
	}
	v.Now = v.Now.Add(max(skew, 0))

	v.Mandate, err = s.module.Mandate(ctx, nil)
	if errors.Is(err, module.ErrNoCode) || err == nil && v.Mandate.Status == module.MandateNone {
		err = s.explainAbsence(ctx, err)
	}
	if err != nil {
		return nil, err
	}
	return v, s.checkDecimals(ctx)
}

func (s *Settler) explainAbsence(ctx context.Context, mandateErr error) error {
	code, err := s.Node.CodeAt(ctx, s.scope.Account, nil)
	switch {
	case err != nil:
		return fmt.Errorf("read the account: %w", err)
	case len(code) == 0 && s.Config.Chain.Dev:
		return Refusal{RuleChainReset, fmt.Sprintf(
			"the dev chain was reset: account %s is gone from it. Start again with `purser init --dev --force`", s.scope.Account)}
	case mandateErr != nil:
		return Refusal{RuleNoMandate, fmt.Sprintf("the module is not at %s on this chain: run `purser deploy`", s.scope.Module)}
	}
	return nil
}

// checkDecimals guards every valuation: one digit off is a tenfold error in every limit.
func (s *Settler) checkDecimals(ctx context.Context) error {
	if s.decimalsChecked.Load() {
		return nil
	}
	token := s.Config.Token
	decimals, err := s.token.Decimals(ctx)
	switch {
	case errors.Is(err, module.ErrNoCode):
		return Refusal{RuleMandateToken, fmt.Sprintf("config.yaml's token %s is not a contract on this chain", token.Address)}
	case err != nil:
		return fmt.Errorf("read the token's decimals: %w", err)
	case decimals != token.Decimals:
		return Refusal{RuleDecimals, fmt.Sprintf(
			"config.yaml gives %s %d decimals, but the token has %d: correct token.decimals", token.Symbol, token.Decimals, decimals)}
	}
	s.decimalsChecked.Store(true)
	return nil
}

// KeyOnchain reads a key's newest state in the module.
func (s *Settler) KeyOnchain(ctx context.Context, key common.Address) (bindings.KeyView, error) {
	return s.module.Key(ctx, key, nil)
}

// Balance reads the account's newest token balance.
func (s *Settler) Balance(ctx context.Context) (*big.Int, error) {
	return s.token.Balance(ctx, s.scope.Account, nil)
}

// observe reads the confirmed block first, so that the view is never older than it.
func (r *round) observe(ctx context.Context) (err error) {
	confirmations := r.Config.Chain.Confirmations
	if confirmations.Tag != "" {
		tag := rpc.SafeBlockNumber
		if confirmations.Tag == "finalized" {
			tag = rpc.FinalizedBlockNumber
		}
		if r.confirmed, err = r.Node.Block(ctx, tag); err != nil {
			return fmt.Errorf("read the %s block: %w", confirmations.Tag, err)
		}
	}
	if r.view, err = r.Observe(ctx); err != nil {
		return err
	}
	r.blocks[r.view.Head.Number] = r.view.Head
	if confirmations.Tag == "" {
		behind := min(max(confirmations.Depth, 1)-1, r.view.Head.Number)
		r.confirmed, err = r.block(ctx, r.view.Head.Number-behind)
	}
	return err
}

// nudge has an idle dev chain mine a block. Its time stands still otherwise, and no deadline would ever pass.
func (r *round) nudge(ctx context.Context) error {
	const idleAfter = time.Minute
	now := r.Clock.Now()
	if now.Sub(timeOf(r.view.Head)) < idleAfter || now.Sub(r.nudgedAt).Abs() < idleAfter {
		return nil
	}
	r.nudgedAt = now
	_ = cheat.Client{RPC: r.Node.Client.Client()}.Mine(ctx) // If it will not, we wait as on any chain.
	return r.observe(ctx)
}

// block returns the canonical block with this number.
func (r *round) block(ctx context.Context, number uint64) (node.Block, error) {
	if b, ok := r.blocks[number]; ok {
		return b, nil
	}
	b, err := r.Node.Block(ctx, rpc.BlockNumber(number))
	if err != nil {
		return b, fmt.Errorf("read block %d: %w", number, err)
	}
	r.blocks[number] = b
	return b, nil
}

func timeOf(b node.Block) time.Time { return time.Unix(int64(b.Time), 0).UTC() }

func bigOf(n uint64) *big.Int { return new(big.Int).SetUint64(n) }
