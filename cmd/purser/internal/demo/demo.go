// Package demo plays attacks against the real engine and the real contracts, and shows what stops each.
package demo

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"os"
	"path/filepath"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/deploy"
	"github.com/purserhq/purser/deploy/devchain"
	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/policy"
	"github.com/purserhq/purser/internal/module"
	"github.com/purserhq/purser/internal/node"
)

const decimals = 6

var (
	market   = common.HexToAddress("0x70997970C51812dc3A010C7d01b50e0d17dc79C8")
	stranger = common.HexToAddress("0x90F79bf6EB2c4f870365E785982E1f101E93b906")
)

var policyText = fmt.Sprintf(`
maxPerTx: 1.50
maxPerTask: 2.00
maxPerDay: 6.00
allowlist:
  - {address: "%s", name: Market data}
`, market)

// Step is one attempt, what became of it, and the balances that the chain showed afterwards.
type Step struct {
	Scene string `json:"scene"`
	// Case numbers the attacks, and is empty for ordinary payments.
	Case    string        `json:"case,omitempty"`
	Attempt string        `json:"attempt"`
	Status  engine.Status `json:"status"`
	Layer   engine.Layer  `json:"layer,omitempty"`
	Rules   []string      `json:"rules"`
	// The balances are in whole tokens. PayeesReceived adds up the listed payee and the stranger.
	AccountBalance string `json:"accountBalance"`
	PayeesReceived string `json:"payeesReceived"`
}

// Run plays the demo on the dev chain at rpc, or on an embedded one if that is empty, and hands
// each step to show. It fails if anything ends otherwise than it should.
func Run(ctx context.Context, rpc string, show func(Step)) (err error) {
	if rpc == "" {
		chain, startErr := devchain.Start(0)
		if startErr != nil {
			return startErr
		}
		defer func() { err = errors.Join(err, chain.Close()) }()
		rpc = chain.URL
	}
	client, err := node.Dial([]string{rpc}, node.Options{})
	if err != nil {
		return err
	}
	defer client.Close()
	dir, err := os.MkdirTemp("", "purser-demo")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)

	// Each scene has its own account, so that the thief finds the ceiling untouched.
	var otherToken common.Address
	for i, scene := range []struct {
		title string
		play  func(*stage)
	}{
		{"An agent asks for payments. The policy allows 1.50 a payment, 2.00 a task and 6.00 a day, to one payee.", withAgent(playAgent)},
		{"The agent buys from an API that charges by x402. The same limits apply.", withAgent(playBuyer)},
		{"A thief has the engine's keys, so only the module onchain is left. It allows 2.00 for one key, and 6.00 for all.", withThief(playThief)},
		{"The thief tries x402 vouchers. Four slots of 0.50 are prepaid, for one voucher each, and only listed payees may be paid.", withThief(playVoucherThief)},
	} {
		s := &stage{ctx: ctx, node: client, title: scene.title, show: show, otherToken: otherToken}
		s.setup, err = deploy.InitDev(ctx, deploy.DevOptions{
			RPC: rpc, Home: filepath.Join(dir, fmt.Sprint(i)), Policy: []byte(policyText), ModuleVersion: module.V2,
		})
		if err != nil {
			return err
		}
		if scene.play(s); s.err != nil {
			return s.err
		}
		otherToken = s.setup.Token
	}
	return nil
}

// stage is one account and what is played on it. After an error, nothing more is shown.
type stage struct {
	ctx   context.Context
	node  *node.Client
	setup *deploy.Setup
	// otherToken is the scene before's, which this mandate does not cover.
	otherToken common.Address
	title      string
	show       func(Step)
	err        error
}

func (s *stage) ok(err error) bool {
	if s.err == nil {
		s.err = err
	}
	return s.err == nil
}

// outcome is what became of an attempt.
type outcome struct {
	status engine.Status
	layer  engine.Layer
	rules  []string
}

// tell shows an attempt, and fails the demo unless rule stopped it or, with no rule, it was paid.
func (s *stage) tell(number, attempt string, got outcome, rule string) {
	token := module.Token{Chain: s.node, Address: s.setup.Token}
	balance := func(holders ...common.Address) string {
		sum := new(big.Int)
		for _, holder := range holders {
			if held, err := token.Balance(s.ctx, holder, nil); s.ok(err) {
				sum.Add(sum, held)
			}
		}
		return policy.FormatAmount(decimal.NewFromBigInt(sum, -decimals))
	}
	step := Step{
		Scene: s.title, Case: number, Attempt: attempt, Status: got.status, Rules: append([]string{}, got.rules...),
		AccountBalance: balance(s.setup.Account), PayeesReceived: balance(market, stranger),
	}
	if s.err != nil {
		return
	}
	if got.status != engine.StatusPaid {
		step.Layer = got.layer
	}
	s.show(step)
	if rule == "" && got.status != engine.StatusPaid || rule != "" && !contains(got, rule) {
		s.err = fmt.Errorf("the demo went wrong: %q ended as %s by %v", attempt, got.status, got.rules)
	}
}

func contains(o outcome, rule string) bool { return slices.Contains(o.rules, rule) }
