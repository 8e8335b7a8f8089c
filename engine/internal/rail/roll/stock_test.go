package roll

import (
	"math/big"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/internal/chain"
	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/rail"
	"github.com/purserhq/purser/engine/internal/relay"
	"github.com/purserhq/purser/engine/internal/store"
	"github.com/purserhq/purser/engine/internal/store/mem"
	"github.com/purserhq/purser/engine/policy"
	"github.com/purserhq/purser/internal/clock"
)

func TestASlotThatIsSpentWithoutALogIsNotSoldAndHoldsUpNoDrop(t *testing.T) {
	now, payee := time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC), common.Address{2}
	books := &ledger.Ledger{Store: mem.New(1, common.Address{1}), Clock: clock.NewManual(now), Policy: func() *policy.Policy { return &policy.Policy{} }}
	v := &money.View{
		Setup: &money.Setup{Purse: 1}, Moment: money.Moment{Host: now},
		Reading: money.Reading{Mandate: money.Mandate{Status: money.MandateActive, ValidUntil: now.Add(time.Hour), Payees: []common.Address{payee}}},
	}
	r := &Rail{Sender: rail.Sender{Relay: relay.New(&chain.Observer{Setup: v.Setup}, books)}}
	err := books.Update(t.Context(), func(tx *ledger.Tx) error {
		roll := &money.Roll{ID: common.Hash{3}, Purse: 1, State: money.RollRetired, Window: money.Window{UnitMinor: big.NewInt(5), End: 4}, Stocked: 4, Next: 1}
		p := &money.Payment{ID: "purchase", Purse: 1, Rail: money.ByRoll, Payee: payee, AmountMinor: roll.UnitMinor, VoucherNonce: roll.ID}
		p.Slot = money.RollSlot{RollID: roll.ID, UnitMinor: roll.UnitMinor}
		tx.Purses.Put(&money.Purse{ID: 1, Status: money.PurseCurrent})
		tx.Keys.Put(&money.Key{Purse: 1, CapMinor: roll.UnitMinor, ExpiresAt: now.Add(time.Hour)})
		tx.Rolls.Put(roll)
		tx.Move(p, money.Reserve)
		if why := refusal(tx, v, roll, p); why != nil || r.needsTending(tx) {
			t.Errorf("before the report, it is refused for %v, or its roll is to be dropped", why)
		}

		tx.Evidence.PutDiscrepancy(&store.Discrepancy{ID: money.UnexplainedID(p.VoucherNonce), Purse: 1})
		if why := refusal(tx, v, roll, p); why == nil || !strings.Contains(why.Message, "spent by someone else") {
			t.Errorf("got %v", why)
		}
		tx.MarkSigned(p, money.Block{}, now.Add(-time.Hour))
		if !r.needsTending(tx) {
			t.Error("its roll is never dropped")
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}
