package x402_test

import (
	"context"
	"math/big"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/proposal"
	"github.com/purserhq/purser/internal/harness/testkit"
	"github.com/purserhq/purser/internal/module"
)

// idleMinor is what the module counts as spent by keys of this cap, beyond what has left the account.
func (r *rig) idleMinor(capMinor int64, tasks ...engine.Task) int64 {
	idle := r.home.Balance(r.home.Account).Int64() - 1_000_000_000
	for _, task := range tasks {
		key, err := r.home.Reader().Key(r.ctx, common.HexToAddress(task.Key), nil)
		testkit.Check(r.t, err)
		if key.Status != module.KeyUnminted {
			idle += capMinor - key.Remaining.Int64()
		}
	}
	return idle
}

func TestBooksGrowWithThePaceAndCloseWhenIdle(t *testing.T) {
	t.Parallel()
	r := newRig(t, module.V1, plainPolicy)
	clock := &shiftedClock{}
	r = rigWith(t, r.home, engine.Options{Clock: clock})
	task, before := r.open("task-2"), r.transactions()

	r.spend("task-2", cent, 1)
	if idle := r.idleMinor(200*cent, task); idle != 0 {
		t.Errorf("a single purchase left %d idle", idle)
	}
	r.spend("task-2", cent, 19)
	r.wantCharged(20 * cent)
	if sent, idle := r.transactions()-before, r.idleMinor(200*cent, task); sent != 3 || idle != cent {
		t.Errorf("20 purchases took %d transactions, and left %d idle", sent, idle)
	}
	clock.shift = 5 * time.Minute
	if r.wantCharged(20 * cent); r.idleMinor(200*cent, task) != 0 {
		t.Errorf("an idle book still holds %d", r.idleMinor(200*cent, task))
	}
}

type shiftedClock struct{ shift time.Duration }

func (c *shiftedClock) Now() time.Time { return time.Now().Add(c.shift) }
func (*shiftedClock) Sleep(ctx context.Context, d time.Duration) error {
	time.Sleep(d)
	return ctx.Err()
}

func TestIdleSlotsStayWithinAFifthOfTheCeilingAndGiveWay(t *testing.T) {
	t.Parallel()
	r := newRig(t, module.V1, "maxPerTx: 1.00\nmaxPerTask: 1.00\nmaxPerDay: 3.00"+allowlist)
	tasks := []engine.Task{r.open("a"), r.open("b"), r.open("c")}
	var most int64
	for range 6 {
		for _, task := range tasks {
			r.spend(task.ID, 5*cent, 1)
			most = max(most, r.idleMinor(100*cent, tasks...))
		}
	}
	if idle := r.idleMinor(100*cent, tasks...); most > 60*cent || idle < 20*cent {
		t.Fatalf("books held up to %d idle, and now hold %d", most, idle)
	}

	// The ceiling has room for the rest of the day only if other tasks' books are closed.
	r.open("d")
	r.want(r.final(r.propose("task-1", 100*cent)), engine.StatusPaid)
	r.spend("d", 100*cent, 1)
	r.want(r.final(r.propose("a", 10*cent)), engine.StatusPaid)
	r.wantCharged(300 * cent)
}

func TestAKeysOwnIdleSlotsGiveWay(t *testing.T) {
	t.Parallel()
	r := newRig(t, module.V1, plainPolicy)
	r.spend("task-1", 10*cent, 2)
	// A purchase of another price needs a new book, and what the old one holds.
	r.spend("task-1", 150*cent, 1)
	r.want(r.final(r.propose("task-1", 30*cent)), engine.StatusPaid)
	r.wantCharged(200 * cent)
}

func TestABookGivesUpSpareSlotsThatAPaymentNeeds(t *testing.T) {
	t.Parallel()
	r := newRig(t, module.V1, plainPolicy)
	r.spend("task-1", 25*cent, 1)
	r.wantCharged(25 * cent)
	purchase := engine.Purchase{Resource: "GET /", Proposal: proposal.Proposal{
		To: payee.Hex(), AmountMinor: "250000", Token: r.home.Token.Hex(), Reason: "a", TaskID: "task-1", IdempotencyKey: "order-1",
	}}
	// With no time to wait, the purchase asks for a book of four and leaves. A payment then takes the rest of the cap.
	d, v, err := r.engine.Authorize(r.ctx, operator, purchase, 0)
	if r.want(&d, engine.StatusPending); v != nil || err != nil {
		t.Fatal(v, err)
	}
	r.want(r.final(r.propose("task-1", 150*cent)), engine.StatusPaid)

	_, v, err = r.engine.Authorize(r.ctx, operator, purchase, patience)
	testkit.Check(t, err)
	r.home.Send(r.home.Token, module.TokenBinding.PackTransferWithAuthorization(
		v.From, v.To, v.ValueMinor, common.Big0, big.NewInt(v.ValidBefore.Unix()), v.Nonce, v.Signature))
	r.wantCharged(200 * cent)
}

func TestAReadingFromBeforeABookClosedRefusesNothing(t *testing.T) {
	t.Parallel()
	r := newRig(t, module.V1, plainPolicy)
	r.spend("task-1", 40*cent, 2)
	cached := rigWith(t, r.home, engine.Options{ChainCache: time.Hour})
	// By its first screening, the book holds all that is left of the key's cap.
	r.want(r.final(cached.propose("task-1", cent)), engine.StatusPaid)
	r.want(r.final(cached.propose("task-1", 119*cent)), engine.StatusPaid)
	r.wantCharged(200 * cent)
}
