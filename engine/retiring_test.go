package engine_test

import (
	"crypto/rand"
	"math/big"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"

	"github.com/purserhq/purser/deploy"
	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/internal/bypass"
	"github.com/purserhq/purser/internal/harness/testkit"
	"github.com/purserhq/purser/internal/module"
)

// switchTo gives the account its mandate again in a module for a token, and restarts with a config that names both.
func (s *stage) switchTo(moduleAddress common.Address, token config.Token) {
	s.t.Helper()
	home, m := s.home, s.home.Mandate()
	if moduleAddress != home.Module {
		code, err := home.Client.CodeAt(s.ctx, home.Module, nil)
		check(s.t, err)
		home.RPC("anvil_setCode", moduleAddress, hexutil.Bytes(code))
		for _, kind := range []int64{1, 2} {
			home.AsAccount(home.Account, module.AccountBinding.PackInstallModule(big.NewInt(kind), moduleAddress, nil))
		}
	}
	var salt [32]byte
	rand.Read(salt[:])
	m.Terms.Token, m.Terms.Target = token.Address, module.TransferTarget(token.Address)
	home.AsAccount(moduleAddress, module.Binding.PackSetMandate(m.Terms, m.Payees, salt))
	home.Module, home.Config.Module, home.Token, home.Config.Token = moduleAddress, moduleAddress, token.Address, token
	home.SaveConfig()
	s.restart()
}

func TestAChangeOfModuleJudgesEachSignatureByItsOwn(t *testing.T) {
	t.Parallel()
	for name, earlier := range map[string]int64{"a first payment": 0, "after an earlier one": 100000} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := newStage(t)
			if earlier > 0 {
				s.wantPaid(s.payTo(market, "100000"))
				s.wantBooks("100000")
			}
			mined := s.send(market, "250000").ID
			queued := s.reserve("task", search, "7")
			oldEngine, oldModule := s.rig, s.home.Module
			s.switchTo(testkit.RandomAddress(), s.home.Config.Token)

			s.pass(pastDeadline)
			s.wantPaid(s.await(mined))
			s.want(s.await(queued), engine.StatusFailed, engine.LayerChain, "keyVoid")
			s.wantBalance(market, earlier+250000)
			// The task carries on in the new module, with what it had left.
			s.wantPaid(s.payTo(market, "1000"))
			s.want(oldEngine.pay(s.proposal("task", market, "1")), engine.StatusDenied, engine.LayerTask, "configChanged")
			s.wantBooks(big.NewInt(earlier + 251000).String())
			if got := s.reconciled(); got.OwnerMinor != "0" || !strings.Contains(strings.Join(got.Notes, " "), oldModule.Hex()) {
				t.Errorf("reconciled to %+v", got)
			}
			old := module.Reader{Chain: s.home.Client, Module: oldModule, Account: s.home.Account}
			if key, err := old.Key(s.ctx, common.HexToAddress(s.task.Key), nil); err != nil || key.Status != module.KeyRevoked {
				t.Errorf("the old module has the old key as %+v, %v", key, err)
			}

			s.home.AsAccount(oldModule, module.Binding.PackEndMandate())
			if got := s.reconciled(); len(got.Notes) != 0 {
				t.Errorf("with the old mandate ended, reconciled to %+v", got)
			}
		})
	}
}

func TestAVoucherOfAnEarlierModuleIsStillBooked(t *testing.T) {
	t.Parallel()
	s := newStage(t)
	id, voucher := s.voucher("10000")
	s.switchTo(testkit.RandomAddress(), s.home.Config.Token)
	s.home.Send(s.home.Token, redemption(voucher))
	s.pass(pastDeadline)
	s.wantPaid(s.await(id))
	if s.wantBooks("10000"); s.reconciled().OwnerMinor != "0" {
		t.Errorf("reconciled to %+v", s.reconciled())
	}
}

func TestAChangeOfTokenJudgesEachSignatureByItsOwn(t *testing.T) {
	t.Parallel()
	s := newStage(t)
	usdc := s.home.DeployUSDC()
	usdc.Mint(s.home.Account, usdcFunding)
	mined := s.send(market, "250000").ID
	s.switchTo(s.home.Module, config.Token{Symbol: "USDC", Address: usdc.Address, Decimals: 6})

	s.pass(pastDeadline)
	s.wantPaid(s.await(mined))
	// A cap in one token says nothing of another.
	s.want(s.payTo(market, "1000"), engine.StatusDenied, engine.LayerKey, "keyVoid")
	_, err := s.RotateTask(s.ctx, engine.Rotation{ID: "task"})
	check(t, err)
	s.wantPaid(s.payTo(market, "1000"))
	s.wantBooks("1000")
	s.wantPaid(s.payTo(market, "2000"))
	s.wantBalance(market, 3000)
	s.wantBudget("0.253", "0.00")
}

func TestASlipInTheConfigLeavesNoLastingTrouble(t *testing.T) {
	t.Parallel()
	s := newStage(t)
	s.wantPaid(s.payTo(market, "1000"))
	for _, module := range []common.Address{s.home.Token, testkit.RandomAddress(), s.home.Module} {
		s.home.Config.Module = module
		s.home.SaveConfig()
		s.restart()
	}
	check(t, s.books().MarkRestored(s.ctx))
	s.restart()
	s.reconciled()
	s.pass(20 * time.Minute)
	if got := s.reconciled(); len(got.Notes) != 0 {
		t.Errorf("reconciled to %+v", got)
	}
	s.wantPaid(s.pay(s.proposal(s.open("later").ID, market, "1000")))
	s.wantBooks("2000")
}

func TestAnEarlierIssuersMandateIsStillWatched(t *testing.T) {
	t.Parallel()
	s := newStage(t)
	s.wantPaid(s.payTo(market, "1000"))
	leaked, thief := s.leakedKey(), s.home.Bypass()
	s.switchTo(testkit.RandomAddress(), s.home.Config.Token)
	s.home.Config.Issuer = config.Issuer{Address: stranger, RemoteSigner: s.home.URL}
	s.home.SaveConfig()
	_, err := deploy.Renew(s.ctx, s.home.Dir, deploy.MandateOptions{Replace: true})
	check(t, err)
	s.restart()
	s.reconciled()
	s.restart()

	_, err = s.CloseTask(s.ctx, "task", "test")
	check(t, err)
	if err := s.AwaitKeys(s.ctx, "task", 5*time.Second); err == nil || !strings.Contains(err.Error(), "only its issuer") {
		t.Errorf("waiting for a revocation that cannot be signed: %v", err)
	}
	_, err = thief.Pay(s.ctx, leaked, bypass.Payment(search, 700000))
	check(t, err)
	if got := s.reconciled(); got.ForeignMinor != "700000" || got.OwnerMinor != "0" {
		t.Errorf("reconciled to %+v", got)
	}
}

// The first release kept one count of debits, whichever module the config named.
func TestACountFromAnotherModuleIsMended(t *testing.T) {
	t.Parallel()
	s := newStage(t)
	s.wantPaid(s.payTo(market, "1000"))
	s.wantBooks("1000")
	s.editPurse(func(p *money.Purse) { p.Scan.Serial, p.Proven.Serial = 7, 7 })
	s.wantPaid(s.payTo(market, "1000"))
	_, _ = s.Reconcile(s.ctx, 0)
	s.wantBooks("2000")
}
