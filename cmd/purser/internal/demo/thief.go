package demo

import (
	"errors"
	"fmt"
	"path/filepath"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/internal/bypass"
	"github.com/purserhq/purser/internal/cheat"
	"github.com/purserhq/purser/internal/module"
	"github.com/purserhq/purser/keys"
)

const (
	keyCapMinor = 2_000_000
	// keyLifetime is short, so that outliving it barely moves the clock of a chain that is not ours.
	keyLifetime = 2 * time.Minute
)

// thief holds raw keys, and goes straight to the module.
type thief struct {
	*stage
	bypass.Client
	issuer *keys.Key
}

// withThief makes a scene of what a thief does.
func withThief(play func(*thief)) func(*stage) {
	return func(s *stage) {
		if keystore, err := keys.Open(filepath.Join(s.setup.Home, config.KeystoreDir), keys.Passphrase); s.ok(err) {
			play(&thief{stage: s, issuer: keystore.Issuer, Client: bypass.Client{
				Node: s.node.Client, Relayer: keystore.Relayer, Version: s.setup.ModuleVersion,
				Scope: keys.Scope{ChainID: s.setup.ChainID, Module: s.setup.Module, Account: s.setup.Account},
			}})
		}
	}
}

func playThief(t *thief) {
	s := t.stage
	stolen := t.newKey()
	s.tell("6", "a stolen session key pays 1.50", t.pay(stolen, market, 1_500_000), "")
	s.tell("6", "  1.50 more, past its cap", t.pay(stolen, market, 1_500_000), "CapExceeded")
	s.tell("6", "  0.10 to another payee", t.pay(stolen, stranger, 100_000), "PayeeNotAllowed")
	declared := bypass.Payment(market, 100_000)
	anotherToken := module.CallTo(s.otherToken, module.TokenBinding.PackTransfer(market, declared.Amount))
	s.tell("6", "  validateUserOp, for another token", t.outcome(t.Validate(s.ctx, stolen, declared, anotherToken)), "TargetNotAllowed")
	anotherFunction := module.CallTo(s.setup.Token, module.TokenBinding.PackApprove(market, declared.Amount))
	s.tell("6", "  validateUserOp, for approve()", t.outcome(t.Validate(s.ctx, stolen, declared, anotherFunction)), "FunctionNotAllowed")
	t.outliveKeys()
	s.tell("6", "  0.10, after it has expired", t.pay(stolen, market, 100_000), "KeyExpired")

	for i, rule := range []string{"", "", "CeilingExceeded", "CeilingExceeded"} {
		attempt := fmt.Sprintf("  fresh key %d pays 2.00", i+1)
		if i == 0 {
			attempt = "a stolen issuer mints a key, and pays 2.00"
		}
		s.tell("7", attempt, t.pay(t.newKey(), market, keyCapMinor), rule)
	}
}

func (t *thief) outliveKeys() {
	t.ok(cheat.Client{RPC: t.node.Client.Client()}.Warp(t.ctx, keyLifetime+time.Second))
}

func (t *thief) newKey() bypass.Session {
	session, err := t.NewSession(t.ctx, t.issuer, keyCapMinor, keyLifetime)
	t.ok(err)
	return session
}

func (t *thief) pay(session bypass.Session, to common.Address, amountMinor int64) outcome {
	if t.err != nil {
		return outcome{}
	}
	_, err := t.Pay(t.ctx, session, bypass.Payment(to, amountMinor))
	return t.outcome(err)
}

func (t *thief) outcome(err error) outcome {
	var refusal module.Revert
	if errors.As(err, &refusal) {
		return outcome{engine.StatusDenied, engine.LayerChain, []string{refusal.Name}}
	}
	t.ok(err)
	return outcome{status: engine.StatusPaid}
}
