package x402_test

import (
	"fmt"
	"net/http"
	"sync"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/proposal"
	"github.com/purserhq/purser/engine/x402"
	"github.com/purserhq/purser/internal/harness/testkit"
	"github.com/purserhq/purser/internal/module"
)

// sign gets a voucher with no seller in between, and spend does what a seller would.
func (r *rig) sign(task string, minor int64) x402.Payment {
	r.t.Helper()
	request := get(r.unvisited())
	request.TaskID = task
	payment, err := r.Sign(r.ctx, request, x402.Challenge{Header: required(r.offer("amount", fmt.Sprint(minor)))})
	testkit.Check(r.t, err)
	return payment
}

func (r *rig) spend(task string, minor int64, times int) {
	r.t.Helper()
	for range times {
		payment := r.sign(task, minor)
		r.want(&payment.Decision, engine.StatusPending)
		r.home.Send(r.home.Token, decodeVoucher(r.t, payment.HeaderValue).call())
	}
}

func (r *rig) propose(task string, minor int64) string {
	r.t.Helper()
	d, err := r.engine.Propose(r.ctx, operator, []byte(inJSON(proposal.Proposal{
		To: other.Hex(), AmountMinor: fmt.Sprint(minor), Token: r.home.Token.Hex(), Reason: "invoice", TaskID: task,
	})))
	testkit.Check(r.t, err)
	return d.ID
}

func (r *rig) transactions() uint64 {
	nonce, err := r.home.Client.NonceAt(r.ctx, r.home.Config.Relayer, nil)
	testkit.Check(r.t, err)
	return nonce
}

func TestAPurchaseWhoseSlotCannotBePaidForReservesNothing(t *testing.T) {
	eachModule(t, func(t *testing.T, moduleVersion uint8) {
		t.Parallel()
		r := newRig(t, moduleVersion, plainPolicy)
		r.home.SetBalance(r.home.Config.Relayer, common.Big0)
		broke := r.sign("task-1", cent)
		r.want(&broke.Decision, map[uint8]engine.Status{module.V1: engine.StatusFailed, module.V2: engine.StatusDenied}[moduleVersion], "relayerFunds")

		r.home.SetBalance(r.home.Config.Relayer, testkit.Ether(1))
		r.home.Automine(false)
		r.Buyer = x402.New(r.engine, x402.Options{Timeout: 500 * time.Millisecond})
		slow := r.sign("task-1", cent)
		r.want(&slow.Decision, engine.StatusFailed, "vouchers")
		r.wantTaskLeft("2.00")
		r.home.Automine(true)
		r.home.Mine(1)
		r.wantCharged(0)
	})
}

func TestRotatingAndFreezingKillAVoucherThatIsOut(t *testing.T) {
	eachKind(t, func(r *rig, version int) {
		m := r.meddle(r.shop(version), fail)
		wantDead := func(id string, kill func()) {
			r.t.Helper()
			attempt := ethereum.CallMsg{To: &r.home.Token, Data: decodeVoucher(r.t, voucherOf(m.last)).call()}
			_, before := r.home.Client.CallContract(r.ctx, attempt, nil)
			kill()
			if _, after := r.home.Client.CallContract(r.ctx, attempt, nil); before != nil || after == nil || m.settleLate() != http.StatusPaymentRequired {
				r.t.Fatalf("spending the voucher of %s gave %v before, and %v after", id, before, after)
			}
		}

		out := r.fetch(get(m.url + "/cent")).Decision.ID
		wantDead(out, func() {
			_, err := r.engine.RotateTask(r.ctx, engine.Rotation{ID: "task-1"})
			testkit.Check(r.t, err)
			testkit.Check(r.t, r.engine.AwaitKeys(r.ctx, "task-1", patience))
		})
		// Revocation is proof enough, with no wait for the deadline.
		r.want(r.final(out), engine.StatusFailed, "lapsed")

		out = r.fetch(get(m.url + "/cent")).Decision.ID
		wantDead(out, r.home.Freeze)
		r.want(r.fetch(get(m.url+"/cent")).Decision, engine.StatusDenied, "frozen")
		r.outlive()
		r.wantCharged(0)
		r.wantTaskLeft("2.00")
	})
}

func TestApprovalAllowsOneFreshRequestAtNoHigherPrice(t *testing.T) {
	eachModule(t, func(t *testing.T, moduleVersion uint8) {
		t.Parallel()
		r := newRig(t, moduleVersion, plainPolicy+"requireApprovalAbove: 0.001")
		m := r.meddle(r.shop(2), pass)
		var path string
		repricing := r.serve(func(w http.ResponseWriter, req *http.Request) {
			req.URL.Path = path
			m.seller.ServeHTTP(w, req)
		})
		ask := func(at, body string) x402.Result {
			path = at
			request := get(repricing + "/report")
			request.Method, request.Body = "POST", []byte(body)
			return r.buy(request)
		}
		wantNewHold := func(d *engine.Decision, old string) {
			t.Helper()
			if r.want(d, engine.StatusHeld, "requireApprovalAbove"); d.ID == old {
				t.Fatalf("%+v is not a new hold", d)
			}
		}

		held := ask("/cent", "a").Decision
		wantNewHold(held, "")
		if twin := ask("/cent", "a").Decision; twin.ID != held.ID {
			t.Errorf("asking again made a second hold")
		}
		approved, err := r.engine.Approve(r.ctx, engine.Answer{ID: held.ID, By: "approver"})
		testkit.Check(t, err)
		r.want(&approved, engine.StatusAllowed)
		r.wantTaskLeft("2.00")

		wantNewHold(ask("/dear", "a").Decision, held.ID)
		wantNewHold(ask("/cent", "b").Decision, held.ID)
		bought := ask("/cheap", "a")
		if r.wantDelivered(bought, "POST /cheap a"); bought.Decision.ID != held.ID {
			t.Errorf("the purchase is %s, and the approval %s", bought.Decision.ID, held.ID)
		}
		wantNewHold(ask("/cheap", "a").Decision, held.ID)
		r.wantCharged(cent / 2)
	})
}

func TestPurchasesAndPaymentsAtOnceFillEveryLimit(t *testing.T) {
	eachModule(t, func(t *testing.T, moduleVersion uint8) {
		t.Parallel()
		// Version 2's spare slots are never refunded, and may keep a fifth of the ceiling from the payments.
		day := map[uint8]string{module.V1: "3.00", module.V2: "3.75"}[moduleVersion]
		r := newRig(t, moduleVersion, "maxPerTx: 1.00\nmaxPerTask: 1.00\nmaxPerDay: "+day+allowlist)
		r.open("task-2")
		r.open("task-3")
		engines := []*rig{r, rigWith(t, r.home, engine.Options{ChainCache: time.Second})}
		var wg sync.WaitGroup
		for worker := range 12 {
			wg.Go(func() {
				on, task := engines[worker%2], fmt.Sprint("task-", 1+worker%3)
				for turn := range 5 {
					if worker >= 9 && turn >= 2 {
						on.want(on.final(on.propose(task, 5*cent)), engine.StatusPaid)
					} else {
						on.spend(task, 5*cent, 1)
					}
				}
			})
		}
		wg.Wait()
		r.wantCharged(300 * cent)
	})
}
