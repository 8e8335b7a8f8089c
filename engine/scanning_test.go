package engine_test

import (
	"context"
	"encoding/json"
	"math/big"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/purserhq/purser/bindings"
	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/store"
	"github.com/purserhq/purser/engine/internal/store/sql"
	"github.com/purserhq/purser/internal/account"
	"github.com/purserhq/purser/internal/module"
)

func (s *stage) editPurse(edit func(*money.Purse)) {
	db, err := sql.Open(s.ctx, filepath.Join(s.home.Dir, config.SQLiteFileName), s.home.ID, s.home.Account)
	check(s.t, err)
	defer db.Close()
	check(s.t, db.Update(s.ctx, func(tx *store.Tx) error {
		purse := tx.Purses.Get(1)
		edit(purse)
		tx.Purses.Put(purse)
		return nil
	}))
}

func (s *stage) scannedTo() (block uint64) {
	s.readRows(func(tx *store.Tx) { block = tx.Purses.Get(1).Scan.Block })
	return block
}

func TestASlowScanThatIsCutShortKeepsItsPlace(t *testing.T) {
	t.Parallel()
	s := newStage(t)
	s.wantBooks("0")
	before := s.scannedTo()
	s.home.Mine(30)
	s.proxy.LimitLogRange(1)
	ctx, cancel := context.WithCancel(s.ctx)
	defer cancel()
	var served atomic.Int32
	s.proxy.Rewrite("eth_getLogs", func(result json.RawMessage) json.RawMessage {
		if s.clock.Advance(7 * time.Second); served.Add(1) == 10 {
			cancel()
		}
		return result
	})
	if _, err := s.Reconcile(ctx, 0); err == nil || s.scannedTo() < before+5 {
		t.Errorf("it went from block %d to %d: %v", before, s.scannedTo(), err)
	}
}

func TestReconcilingGoesOnFromWhereAnotherProcessHasRead(t *testing.T) {
	t.Parallel()
	s := newStage(t)
	s.wantBooks("0")
	s.home.Mine(30)
	var races atomic.Int32
	s.proxy.Rewrite("eth_getLogs", func(result json.RawMessage) json.RawMessage {
		if races.Add(1) <= 15 {
			s.editPurse(func(p *money.Purse) { p.Scan.Block++ })
		}
		return result
	})
	if s.wantBooks("0"); races.Load() < 15 {
		t.Errorf("there were only %d races", races.Load())
	}
}

func TestAVoucherSpentForNothingIsReleasedAndItsKeyStopped(t *testing.T) {
	t.Parallel()
	s := newStage(t)
	id, _ := s.voucher("10000")
	var b *money.Book
	s.readRows(func(tx *store.Tx) { b = tx.Books.Get(tx.Payments.Get(id).Voucher.BookID) })
	book := bindings.Book{
		Key: b.Key, Sequence: new(big.Int).SetUint64(b.Sequence), Payee: b.Payee, Unit: b.UnitMinor, Count: uint16(b.Slots), ValidUntil: bigUnix(b.ValidUntil),
	}
	_, err := s.home.Bypass().Redeem(s.ctx, s.home.Token, account.OpenZeppelin, s.leakedKey(), book, 0, 0)
	check(t, err)
	if got := s.reconciled(); len(got.Discrepancies) != 1 || got.Discrepancies[0].Kind != "foreignSpend" {
		t.Errorf("reconciled to %+v", got)
	}
	if d := s.await(id); d.Status != engine.StatusFailed || !strings.Contains(d.Message, "another payment") {
		t.Errorf("the purchase is %s: %s", d.Status, d.Message)
	}
	s.wantRevoked(b.Key)
}

func TestAReorgBeforeTheStartBlockIsUndoneOnce(t *testing.T) {
	t.Parallel()
	s := newStage(t)
	fork := s.home.Snapshot()
	s.home.Mine(2)
	s.wantBooks("0")
	s.home.Revert(fork)
	s.home.AsAccount(s.home.Token, module.TokenBinding.PackTransfer(search, big.NewInt(1)))
	s.home.Mine(5)
	head, err := s.home.Client.BlockNumber(s.ctx)
	check(t, err)
	s.home.Config.Account.StartBlock = head
	s.home.SaveConfig()
	s.restart()
	s.wantPaid(s.payTo(market, "1000"))
	s.wantBooks("1000")
}
