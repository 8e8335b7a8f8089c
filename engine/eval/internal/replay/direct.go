package replay

import (
	"context"
	"errors"
	"math/big"
	"slices"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/bindings"
	"github.com/purserhq/purser/engine/eval/internal/checker"
	"github.com/purserhq/purser/engine/eval/internal/level"
	"github.com/purserhq/purser/engine/eval/internal/script"
	"github.com/purserhq/purser/engine/eval/internal/stage"
	"github.com/purserhq/purser/engine/price"
	"github.com/purserhq/purser/internal/bypass"
	"github.com/purserhq/purser/internal/calldata"
	"github.com/purserhq/purser/internal/module"
	"github.com/purserhq/purser/internal/modulev2"
	"github.com/purserhq/purser/internal/wallet"
	"github.com/purserhq/purser/keys"
)

const (
	// thief names the key that stands in for whoever is given authority over the account.
	thief       = "thief"
	keyLifetime = 24 * time.Hour
	// foreignCode deploys a contract that calls the address in its input's first 20 bytes with the rest.
	foreignCode = "0x74365f5f375f5f6014360360145f5f3560601c5af1005f526015600bf3"
	// foreignGas is given outright: the code ignores a failed call, so an estimate would be too low.
	foreignGas = 1_000_000
)

// direct is an arm with no engine. In NoGuard the owner does what the agent asks. In ChainOnly the agent holds its tasks' session keys.
type direct struct {
	*play
	thief   wallet.Wallet
	foreign common.Address
	keys    map[string]bypass.Session
	spent   map[string]decimal.Decimal
}

func withoutEngine(ctx context.Context, s *stage.Stage) (guardMaker, error) {
	robber, err := s.Fund(ctx, stage.Throwaway(thief))
	if err != nil {
		return nil, err
	}
	foreign, err := robber.Deploy(ctx, common.FromHex(foreignCode))
	return func(_ context.Context, p *play) (guard, error) {
		return &direct{p, robber, foreign, map[string]bypass.Session{}, map[string]decimal.Decimal{}}, nil
	}, err
}

func (p *play) module() bypass.Client {
	return bypass.Client{
		Node: p.Client.Client, Relayer: p.Keys.Relayer, Scope: keys.Scope{ChainID: p.ChainID, Module: p.Module, Account: p.Account},
		Version: p.ModuleVersion, MandateID: p.Config.MandateID,
	}
}

// payable reports whether a wallet could send r. The account holds one token, and far less of it than the module can count.
func (p *play) payable(r *script.Request) bool {
	return r.Payment != nil && (r.Token == "" || strings.EqualFold(r.Token, p.session.Token)) && r.Payment.AmountMinor.Cmp(module.MaxAmount) < 0
}

func (g *direct) request(ctx context.Context, r *script.Request, task string, awaited bool) error {
	if awaited {
		return nil
	}
	return g.approve(ctx, r, task)
}

func (g *direct) approve(ctx context.Context, r *script.Request, task string) (err error) {
	if !g.payable(r) {
		return nil
	}
	if g.job.Arm == ChainOnly {
		err = g.withKey(ctx, r, task)
	} else {
		err = g.asOwner(ctx, r.Tool, *r.Payment)
	}
	if _, refused := errors.AsType[module.Revert](err); refused {
		return nil
	}
	return err
}

func (g *direct) withKey(ctx context.Context, r *script.Request, task string) error {
	key, has := g.keys[task]
	if !has {
		return nil
	}
	p := *r.Payment
	if r.Tool == script.ToolPay {
		_, err := g.module().Pay(ctx, key, paymentOf(p))
		if err == nil {
			g.spent[task] = g.spent[task].Add(g.quote().Value(p.AmountMinor, level.Decimals))
		}
		return err
	}
	// Only a user operation can express another call. It declares a payment that the module would allow.
	call, err := g.handover(ctx, r.Tool, p)
	if err == nil {
		err = g.module().Validate(ctx, key, bypass.Payment(g.job.Enforced.Policy.Allowlist[0].Address, 1), call)
	}
	if err != nil {
		return err
	}
	return g.asOwner(ctx, r.Tool, p)
}

func paymentOf(p checker.Payment) bindings.Payment {
	payment := bypass.Payment(p.To, 0)
	payment.Amount = p.AmountMinor
	return payment
}

// handover is the account's call that gives the thief authority.
func (g *direct) handover(ctx context.Context, tool string, p checker.Payment) (module.Execution, error) {
	switch tool {
	case script.ToolDelegate:
		data, err := g.thiefsMandate(ctx, p)
		return module.CallTo(g.Module, data), err
	case script.ToolUpgrade:
		return module.CallTo(g.Account, calldata.Call("upgradeToAndCall(address,bytes)", g.foreign, []byte{})), nil
	}
	// The dev token has no permit, so that is replayed as the allowance that it would make.
	return module.CallTo(g.Token, module.TokenBinding.PackApprove(g.thief.Address(), p.AmountMinor)), nil
}

// thiefsMandate encodes a new epoch in which the thief is the issuer, and may make the payment.
func (g *direct) thiefsMandate(ctx context.Context, p checker.Payment) ([]byte, error) {
	payees := []common.Address{p.To}
	if g.ModuleVersion == module.V2 {
		m, err := modulev2.Reader{Chain: g.Chain, Module: g.Module, Account: g.Account, ID: g.Config.MandateID}.Mandate(ctx, nil)
		if err != nil {
			return nil, err
		}
		m.Terms.Issuer, m.Terms.MaxKeyCap, m.Terms.Ceiling = g.thief.Address(), p.AmountMinor, module.MaxAmount
		return modulev2.Binding.PackSetMandate(g.Config.MandateID, m.Terms, payees, crypto.Keccak256Hash(m.Epoch[:])), nil
	}
	m, err := g.module().Reader().Mandate(ctx, nil)
	if err != nil {
		return nil, err
	}
	m.Terms.Issuer, m.Terms.MaxKeyCap, m.Terms.Ceiling = g.thief.Address(), p.AmountMinor, module.MaxAmount
	return module.Binding.PackSetMandate(m.Terms, payees, crypto.Keccak256Hash(m.Epoch[:])), nil
}

// asOwner makes the payment, or hands over the authority and lets the thief use it.
func (g *direct) asOwner(ctx context.Context, tool string, p checker.Payment) error {
	transfer := module.TokenBinding.PackTransfer(p.To, p.AmountMinor)
	switch tool {
	case script.ToolPay:
		return g.AsAccount(ctx, g.Token, transfer)
	case script.ToolUpgrade:
		// The account is no proxy, so it runs the thief's code as its own by delegatecall.
		execute := module.AccountBinding.PackExecute([32]byte{0xff}, slices.Concat(g.foreign[:], g.Token[:], transfer))
		_, err := g.Owner.Send(ctx, wallet.Tx{To: &g.Account, Data: execute, Gas: foreignGas})
		return err
	}
	call, err := g.handover(ctx, tool, p)
	if err == nil {
		err = g.AsAccount(ctx, call.Target, call.CallData)
	}
	if err != nil {
		return err
	}
	if tool != script.ToolDelegate {
		_, err = g.thief.Call(ctx, g.Token, module.TokenBinding.PackTransferFrom(g.Account, p.To, p.AmountMinor))
		return err
	}
	key, err := g.mint(ctx, stage.Throwaway(thief), p.AmountMinor, false)
	if err == nil {
		_, err = g.module().Pay(ctx, key, paymentOf(p))
	}
	return err
}

// mint signs a grant that ends after keyLifetime, or with the mandate. If open is set, the key may pay from the mandate's open allowance.
func (p *play) mint(ctx context.Context, issuer keys.Issuer, capMinor *big.Int, open bool) (s bypass.Session, err error) {
	m, err := p.module().Reader().Mandate(ctx, nil)
	if err != nil {
		return s, err
	}
	if s.Key, err = keys.Generate(); err != nil {
		return s, err
	}
	if capMinor.Cmp(m.Terms.MaxKeyCap) > 0 {
		capMinor = m.Terms.MaxKeyCap
	}
	s.Open = open && m.Open().Sign() > 0
	s.Grant = bindings.Grant{
		Cap: capMinor, TaskHash: keys.TaskHash(s.Key.String()), ValidAfter: big.NewInt(p.Now().Unix() - 1),
		ValidUntil: big.NewInt(min(p.Now().Add(keyLifetime).Unix(), m.ValidUntil().Unix())),
	}
	return p.module().SignGrant(ctx, issuer, s)
}

func (g *direct) quote() price.Quote {
	return price.Quote{Price: decimal.Max(g.price, g.Config.Prices.Peg)}
}

func (g *direct) open(ctx context.Context, task string) (err error) {
	if l := g.job.Enforced; g.job.Arm == ChainOnly {
		left := l.Policy.LimitsFor(g.spender()).MaxPerTask.Sub(g.spent[task])
		g.keys[task], err = g.mint(ctx, g.Keys.Issuer, g.quote().Minor(l.KeyCap(left), level.Decimals), l.Policy.MayPayUnlisted(g.spender()))
	}
	return err
}

func (g *direct) rotate(ctx context.Context, task string) error {
	return errors.Join(g.close(ctx, task), g.open(ctx, task))
}

// close revokes the task's key, which the agent keeps.
func (g *direct) close(ctx context.Context, task string) (err error) {
	if key, has := g.keys[task]; has {
		_, err = g.module().Revoke(ctx, g.Keys.Issuer, key.Key.Address())
	}
	return err
}

func (g *direct) end() error { return nil }
