package engine_test

import (
	"encoding/json"
	"math/big"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/internal/harness/testkit"
	"github.com/purserhq/purser/internal/module"
)

func (s *stage) backUp() string {
	s.t.Helper()
	backup := filepath.Join(s.t.TempDir(), "backup")
	_, err := s.books().Backup(s.ctx, backup, nil)
	check(s.t, err)
	return backup
}

func (s *stage) restore(backup string) {
	s.t.Helper()
	s.home.Dir = s.t.TempDir()
	_, err := engine.Restore(s.ctx, backup, s.home.Dir, nil)
	check(s.t, err)
	s.restart()
}

func TestARestoreFailsNoSignatureThatCanStillLand(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		chainAhead, oldHostAhead time.Duration
		canRevoke                bool
	}{
		"the chain is ahead":                     {chainAhead: 4 * time.Minute, canRevoke: true},
		"the chain is ahead, and the gas is out": {chainAhead: 4 * time.Minute},
		"the old machine's clock was fast":       {oldHostAhead: 9 * time.Minute},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := newStage(t)
			s.home.Warp(c.chainAhead)
			id := s.reserve("task", market, "250000")
			backup := s.backUp()
			s.home.Automine(false)
			s.clock.Advance(c.oldHostAhead)
			s.step()
			s.clock.Advance(-c.oldHostAhead)
			signed := s.transaction(*s.decision(id).TxHash)
			s.home.Drop(signed.Hash())
			if s.home.Automine(true); !c.canRevoke {
				s.home.SetBalance(s.home.Config.Relayer, new(big.Int))
			}
			s.restore(backup)

			for minutes := 0; s.decision(id).Status != engine.StatusFailed; minutes++ {
				if minutes == 20 {
					t.Fatalf("it is still %+v", s.decision(id))
				}
				s.clock.Advance(time.Minute)
				s.home.Warp(time.Minute)
				_ = s.SettleOnce(s.ctx) // The relayer may have no gas.
				s.home.AwaitMining()
			}
			call := ethereum.CallMsg{From: s.home.Config.Relayer, To: signed.To(), Data: signed.Data()}
			if _, err := s.home.Client.CallContract(s.ctx, call, nil); err == nil {
				t.Fatalf("its signature still works, and the engine says: %s", s.decision(id).Message)
			}
			if c.canRevoke {
				s.wantRevoked(common.HexToAddress(s.task.Key))
			}
		})
	}
}

func TestARestoredPurchaseIsNotLookedForFromTheFirstBlock(t *testing.T) {
	t.Parallel()
	const before = 400
	s := newStage(t, func(c *config.Config) { c.Account.StartBlock += before })
	s.home.RPC("anvil_mine", before+10, 0)
	check(t, s.abandonPurchase(0, "10000"))
	s.restore(s.backUp())

	s.proxy.LimitLogRange(10)
	var reads int
	s.proxy.Rewrite("eth_getLogs", func(result json.RawMessage) json.RawMessage {
		reads++
		return result
	})
	if s.step(); reads == 0 || reads > 10 {
		t.Errorf("%d ranges of logs were read", reads)
	}
}

func TestAPaymentOfAnEarlierModuleIsNotRecoveredWithoutAPrice(t *testing.T) {
	t.Parallel()
	s := newStage(t)
	s.wantBooks("0")
	backup := s.backUp()
	s.wantPaid(s.payTo(market, "250000"))
	s.restore(backup)
	s.editPurse(func(p *money.Purse) { p.LastPrice = decimal.Zero })

	down := httptest.NewServer(http.NotFoundHandler())
	defer down.Close()
	working := s.home.Config.Prices.Sources
	s.home.Config.Prices.Sources = []config.PriceSource{{CoinGecko: &config.CoinGecko{CoinID: "usd-coin", BaseURL: down.URL, MaxAge: time.Hour}}}
	s.switchTo(testkit.RandomAddress(), s.home.Config.Token)
	if _, err := s.Reconcile(s.ctx, 0); err == nil || !strings.Contains(err.Error(), "without a price") {
		t.Fatalf("with no price, reconciling gave %v", err)
	}
	s.home.Config.Prices.Sources = working
	s.home.SaveConfig()
	s.restart()
	s.reconciled()
	if o, err := s.Overview(s.ctx); err != nil || o.Day.Spent != "0.25" {
		t.Errorf("the day has %+v, %v", o.Day, err)
	}
}

func TestAKeyIsRevokedAlthoughAReorgTakesAwayAnothersRevocation(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		confirmations uint64
		restored      bool
	}{
		"before it is confirmed":      {confirmations: 3},
		"that a backup has forgotten": {confirmations: 1, restored: true},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := newStage(t, func(cfg *config.Config) { cfg.Chain.Confirmations = config.Confirmations{Depth: c.confirmations} })
			mine := func() {
				for range 3 {
					s.step()
					s.pass(time.Second)
				}
			}
			s.send(market, "1")
			mine()
			key, backup, fork := common.HexToAddress(s.task.Key), s.backUp(), s.home.Snapshot()
			s.home.AsAccount(s.home.Module, module.Binding.PackRevoke(s.home.Account, []common.Address{key}, nil))
			if c.restored {
				s.restore(backup)
			} else {
				_, err := s.CloseTask(s.ctx, "task", "test")
				check(t, err)
			}
			s.step()
			s.home.Revert(fork)
			s.home.Mine(3)
			s.clock.Advance(10 * time.Second)
			mine()
			s.wantRevoked(key)
		})
	}
}
