package deploy

import (
	"context"
	"crypto/rand"
	"fmt"
	"math/big"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/rpc"

	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/internal/calldata"
	"github.com/purserhq/purser/internal/mandate"
	"github.com/purserhq/purser/internal/module"
	"github.com/purserhq/purser/internal/node"
)

const (
	// These are generous for the dearest kind of payment: a key's first, to a payee with no balance. Each of the two takes a new slot.
	paymentGas, paymentSlots, paymentBytes = 200_000, 2, 600
	lowRunway                              = 100
	// freezeGas is ten times what a freeze takes under Amsterdam's rules, the dearest, as fees may be high when it is needed.
	freezeGas = 700_000
)

func (d *doctor) checkBalance(ctx context.Context) {
	token := d.cfg.Token
	balance, err := module.Token{Chain: d, Address: token.Address}.Balance(ctx, d.account.Address, nil)
	if d.failed("balance", err, checkNode) {
		return
	}
	d.report.BalanceMinor = balance.String()
	remedy := fmt.Sprintf("send %s to %s", token.Symbol, d.account.Address)
	switch {
	case balance.Sign() == 0:
		d.note("balance", StatusProblem, remedy, "the account holds no %s", token.Symbol)
	case balance.Cmp(d.price.Minor(d.policy.PurseMaxPerDay(d.cfg.PurseName()), token.Decimals)) < 0:
		d.note("balance", StatusWarning, remedy, "the account holds %s, less than %s", d.tokens(balance), mandate.DailyKey(d.policy, d.cfg.PurseName()))
	default:
		d.ok("balance", "the account holds %s", d.tokens(balance))
	}
}

// checkApproval looks at the ERC-20 allowance that the mandate pays through, if it has one.
func (d *doctor) checkApproval(ctx context.Context, m module.Mandate) {
	const name, remedy = "approval", "run `purser mandate sync`, which tops it up"
	a, needed := approvalOf(m)
	if !needed {
		return
	}
	left, err := d.allowance(ctx, d.account.Address, a)
	switch {
	case d.failed(name, err, checkNode):
	case left.Sign() == 0 && m.ByAllowance:
		d.note(name, StatusProblem, remedy, "the account's approval of the module is zero, so nothing can be paid")
	case d.runsLow(m, d.all, left, d.time):
		d.note(name, StatusWarning, remedy, "the account's approval of %s has %s left, which could be spent within a week", a.name(), d.tokens(left))
	case left.BitLen() > 2*amountBits:
		d.ok(name, "the account's approval of %s has no limit", a.name())
	default:
		d.ok(name, "the account's approval of %s has %s left", a.name(), d.tokens(left))
	}
}

// feePerGas is what a transaction would pay now.
func (d *doctor) feePerGas(ctx context.Context) (*big.Int, error) {
	head, err := d.Block(ctx, rpc.LatestBlockNumber)
	if err != nil {
		return nil, err
	}
	fee, err := d.SuggestGasTipCap(ctx)
	if err == nil && head.BaseFee != nil {
		fee.Add(fee, head.BaseFee)
	}
	return fee, err
}

func (d *doctor) checkRunway(ctx context.Context) {
	balance, err := d.BalanceAt(ctx, d.cfg.Relayer, nil)
	if d.failed("relayer", err, checkNode) {
		return
	}
	fee, err := d.feePerGas(ctx)
	if d.failed("relayer", err, checkNode) {
		return
	}
	if limit := d.cfg.Chain.MaxFeePerGasWei; fee.Cmp(limit) > 0 {
		d.note("fees", StatusProblem, "wait, or raise chain.maxFeePerGasGwei in "+config.FileName, "gas costs %s gwei, above the limit of %s", gwei(fee), gwei(limit))
	}
	surcharge, err := d.SlotSurcharge(ctx)
	if d.failed("relayer", err, checkNode) {
		return
	}
	gas := paymentGas + paymentSlots*surcharge
	cost := new(big.Int).Mul(fee, new(big.Int).SetUint64(gas))
	if d.cfg.Chain.OPStack {
		// The fee goes by compressed size, and signatures do not compress.
		sample := make([]byte, paymentBytes)
		rand.Read(sample)
		extra, err := d.OPStackFee(ctx, sample, gas)
		if d.failed("relayer", err, "check chain.opStack in "+config.FileName) {
			return
		}
		cost.Add(cost, extra)
	}
	if cost.Sign() == 0 {
		d.ok("relayer", "gas is free on this chain")
		return
	}

	runway := cost.Quo(balance, cost)
	d.report.RunwayPayments = runway.String()
	status, remedy := StatusWarning, "send ETH to "+d.cfg.Relayer.Hex()
	// With a bundler, the relayer only mints, revokes and prepares vouchers.
	if runway.Sign() == 0 && d.cfg.Bundler == nil {
		status = StatusProblem
	} else if runway.Cmp(big.NewInt(lowRunway)) >= 0 {
		status, remedy = StatusOK, ""
	}
	d.note("relayer", status, remedy, "%s has %s ETH, enough for about %s payments at %s gwei", d.cfg.Relayer, etherAtLeast(balance), runway, gwei(fee))
}

func (d *doctor) checkGuardian(ctx context.Context, m module.Mandate) {
	guardian := m.Terms.Guardian
	if guardian == (common.Address{}) {
		d.note("guardian", StatusWarning, "run `purser mandate renew --guardian ADDRESS`", "there is none, so only the owner can freeze")
		return
	}
	balance, err := d.BalanceAt(ctx, guardian, nil)
	if d.failed("guardian", err, checkNode) {
		return
	}
	fee, err := d.feePerGas(ctx)
	if d.failed("guardian", err, checkNode) {
		return
	}
	if balance.Cmp(fee.Mul(fee, big.NewInt(freezeGas))) < 0 {
		d.note("guardian", StatusWarning, "send ETH to "+guardian.Hex(), "%s has %s ETH, which may not pay for a freeze", guardian, etherAtLeast(balance))
		return
	}
	d.ok("guardian", "%s can pay for a freeze", guardian)
}

func (d *doctor) checkBundler(ctx context.Context) {
	const remedy = "check `bundler` in " + config.FileName
	want := d.cfg.Bundler
	client, err := node.Dial([]string{want.URL}, node.Options{ChainID: d.id, Attempts: 1})
	if d.failed("bundler", err, remedy) {
		return
	}
	defer client.Close()
	var served []common.Address
	if d.failed("bundler", client.Client.Client().CallContext(ctx, &served, "eth_supportedEntryPoints"), remedy) {
		return
	}
	if !slices.Contains(served, want.EntryPoint) {
		d.note("bundler", StatusProblem, remedy, "it does not serve EntryPoint %s", want.EntryPoint)
		return
	}
	d.ok("bundler", "it answers, and serves EntryPoint %s", want.EntryPoint)
}

// checkOperationGas looks for somebody to pay the bundler.
func (d *doctor) checkOperationGas(ctx context.Context, m module.Mandate) {
	const name, renew = "operationGas", "run `purser mandate renew --gas-budget ETH`"
	switch sponsored := d.cfg.Bundler.PaymasterURL != ""; {
	case sponsored && m.Terms.Paymaster == common.Address{}:
		d.note(name, StatusProblem, "run `purser mandate renew --paymaster ADDRESS`", "a paymaster service is configured, and the mandate allows none")
	case sponsored && !m.IsV2():
		d.ok(name, "the mandate allows paymaster %s", m.Terms.Paymaster)
	case sponsored && m.Terms.GasBudget.Sign() == 0:
		d.note(name, StatusProblem, renew, "the mandate has no gas budget left, and sponsored operations are charged to it too")
	case m.Terms.GasBudget.Sign() == 0:
		d.note(name, StatusProblem, renew, "the mandate has no gas budget left for user operations")
	case sponsored:
		d.ok(name, "the mandate allows paymaster %s, within the %s ETH left of its gas budget", m.Terms.Paymaster, etherAtLeast(m.Terms.GasBudget))
	default:
		d.checkAccountsEther(ctx, name, m)
	}
}

func (d *doctor) checkAccountsEther(ctx context.Context, name string, m module.Mandate) {
	balance, err := d.BalanceAt(ctx, d.account.Address, nil)
	if d.failed(name, err, checkNode) {
		return
	}
	deposit, err := module.Call(ctx, d, d.cfg.Bundler.EntryPoint, calldata.Call("balanceOf(address)", d.account.Address), nil, module.TokenBinding.UnpackBalanceOf)
	if d.failed(name, err, "check bundler.entryPoint in "+config.FileName) {
		return
	}
	if balance.Add(balance, deposit).Sign() == 0 {
		d.note(name, StatusProblem, "send ETH to "+d.account.Address.Hex(), "the account has no ETH to pay the bundler with")
		return
	}
	d.ok(name, "%s ETH of the gas budget is left, and the account has %s", etherAtLeast(m.Terms.GasBudget), etherAtLeast(balance))
}
