package engine_test

import (
	"encoding/json"
	"fmt"
	"math/big"
	"strconv"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/eval/faultproxy"
	"github.com/purserhq/purser/internal/bypass"
	"github.com/purserhq/purser/internal/calldata"
	"github.com/purserhq/purser/internal/module"
)

// abandonPurchase reserves a purchase for "task", and leaves before its voucher is signed.
func (s *stage) abandonPurchase(number int, amountMinor string) error {
	p := s.proposal("task", market, amountMinor)
	p.IdempotencyKey = strconv.Itoa(number)
	d, _, err := s.Authorize(s.ctx, operator, engine.Purchase{Proposal: p, Resource: "GET /"}, 0)
	if err == nil && d.Status != engine.StatusPending {
		return fmt.Errorf("the purchase is %s: %s", d.Status, d.Message)
	}
	return err
}

func TestOneTasksBacklogDoesNotHideAnothersPayment(t *testing.T) {
	t.Parallel()
	s := newStage(t)
	s.open("other")
	s.rig = rigOn(t, s.home, engine.Options{Clock: s.clock, ChainCache: time.Second})
	for i := range 400 {
		check(t, s.abandonPurchase(i, "1"))
	}
	s.wantPaid(s.await(s.reserve("other", search, "1000")))
	s.wantBalance(search, 1000)
}

func TestOneTasksNewBooksDoNotSinkAnothersBatch(t *testing.T) {
	t.Parallel()
	s := newStage(t)
	s.open("other")
	own, others := s.reserve("task", market, "1000"), s.reserve("other", search, "1000")
	// The purchase comes after the step has read the queue, and before it signs.
	s.proxy.Rewrite("eth_estimateGas", func(result json.RawMessage) json.RawMessage {
		if err := s.abandonPurchase(0, "1"); err != nil {
			t.Error(err)
		}
		return result
	})
	s.step()
	s.wantBalance(search, 1000)
	s.wantPending(s.decision(own), "waiting to be signed")

	s.proxy.Heal()
	s.wantPaid(s.await(own))
	s.wantPaid(s.await(others))
	s.wantBalance(market, 1000)
}

func TestBooksLeaveRoomInTheMempoolForPayments(t *testing.T) {
	t.Parallel()
	s := newStage(t)
	s.open("other")
	for i := range 16 {
		check(t, s.abandonPurchase(i, strconv.Itoa(i+1)))
	}
	s.home.Automine(false)
	s.reserve("other", search, "1000")
	s.step()
	s.home.Mine(1)
	s.wantBalance(search, 1000)
}

func TestLogsThatCannotBeReadHoldUpNoOtherPayment(t *testing.T) {
	t.Parallel()
	s := newStage(t)
	id, voucher := s.voucher("10000")
	s.home.Send(s.home.Token, redemption(voucher))
	s.proxy.Inject(faultproxy.Rule{Method: "eth_getLogs", Fault: faultproxy.RPCError(-32000, "the index is damaged")})
	s.pass(pastDeadline)
	s.wantPaid(s.await(s.reserve("task", search, "1000")))
	s.wantPending(s.await(id), "the index is damaged")

	s.proxy.Heal()
	s.wantBooks("11000")
}

func TestABlockFullOfEmptyTransfersHidesNoSpend(t *testing.T) {
	t.Parallel()
	s := newStage(t)
	s.wantPaid(s.payTo(market, "1000"))
	_, voucher := s.voucher("10000")
	thief := s.home.Bypass()
	order, err := thief.Order(s.ctx, s.leakedKey(), bypass.Payment(search, 700))
	check(t, err)

	s.home.Automine(false)
	send := func(from, to common.Address, data []byte) {
		s.home.RPC("anvil_impersonateAccount", from)
		s.home.RPC("eth_sendTransaction", map[string]any{"from": from, "to": to, "data": hexutil.Bytes(data), "gas": "0x80000"})
	}
	// Anyone may transfer nothing from the account.
	for range 6 {
		send(stranger, s.home.Token, calldata.Call("transferFrom(address,address,uint256)", s.home.Account, stranger, new(big.Int)))
	}
	send(stranger, s.home.Token, redemption(voucher))
	send(thief.Relayer.Address(), s.home.Config.Module, module.Binding.PackPay(s.home.Account, order.Order))
	s.home.Mine(1)
	s.home.Automine(true)
	s.home.AsAccount(s.home.Token, module.TokenBinding.PackTransfer(stranger, big.NewInt(9)))

	s.proxy.LimitLogCount(5)
	got := s.reconciled()
	s.wantDiscrepancies(got, "foreignSpend")
	if got.BookedMinor != "11000" || got.OnchainMinor != "11700" || got.OwnerMinor != "9" {
		t.Errorf("reconciled to %+v", got)
	}
}

func TestAVoucherIsBookedFromAHugeReceipt(t *testing.T) {
	t.Parallel()
	s := newStage(t)
	id, voucher := s.voucher("10000")
	s.home.Send(s.home.Token, redemption(voucher))
	s.home.Mine(1)
	// A seller chooses what else its transaction logs.
	s.proxy.Rewrite("eth_getTransactionReceipt", faultproxy.SetField("padding", hexutil.Encode(make([]byte, 9<<20))))
	s.step()
	s.wantPaid(s.decision(id))
}
