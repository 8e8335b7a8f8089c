package engine_test

import (
	"strconv"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/internal/calldata"
	"github.com/purserhq/purser/internal/harness/testkit"
	"github.com/purserhq/purser/internal/harness/testkit/devhome"
	"github.com/purserhq/purser/internal/module"
)

// cancelNonce withdraws an EIP-3009 nonce as the owner. The reference account has no ERC-1271 for its owner, so for one call it approves everything.
func (s *stage) cancelNonce(nonce common.Hash) {
	s.t.Helper()
	home := s.home
	code, err := home.Client.CodeAt(s.ctx, home.Account, nil)
	check(s.t, err)
	home.RPC("anvil_setCode", home.Account, "0x631626ba7e60e01b60005260206000f3")
	home.Send(home.Token, calldata.Call("cancelAuthorization(address,bytes32,bytes)", home.Account, nonce, []byte{}))
	home.RPC("anvil_setCode", home.Account, "0x"+common.Bytes2Hex(code))
}

func TestIdleSlotsFailNoPaymentThatWasAccepted(t *testing.T) {
	t.Parallel()
	s := stageOn(t, devhome.New(t, strings.Replace(plainPolicy, "maxPerDay: 50.00", "maxPerDay: 10.00", 1)))
	const tasks = 6
	for n := range tasks {
		task := s.open("task-" + strconv.Itoa(n)).ID
		for range 2 {
			_, voucher, err := s.Authorize(s.ctx, operator, engine.Purchase{Proposal: s.proposal(task, market, "100000"), Resource: "GET /"}, patience)
			check(t, err)
			s.home.Send(s.home.Token, redemption(voucher))
		}
	}
	s.wantBooks("1200000")

	// Payments stream in faster than blocks are mined, until the day's limit is reached.
	s.home.Automine(false)
	var accepted []string
	for n := range 88 {
		accepted = append(accepted, s.reserve("task-"+strconv.Itoa(n%tasks), search, "100000"))
		if n%8 == 7 {
			s.step()
		}
		if n == 31 || n == 55 {
			s.home.Mine(1)
		}
	}
	for range 8 {
		s.step()
		s.home.Mine(1)
	}
	for _, id := range accepted {
		s.wantPaid(s.await(id))
	}
	s.wantBalance(search, 8800000)
}

func TestASlotThatTheOwnerCancelledEarlierLeavesNoPurchasePending(t *testing.T) {
	t.Parallel()
	for name, seenFirst := range map[string]bool{"the engine has seen it": true, "it has not": false} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			home, _ := usdcHome(t, testkit.StartAnvil(t), nil)
			s := stageOn(t, home)
			for range 2 {
				_, voucher := s.voucher("10000")
				home.Send(home.Token, redemption(voucher))
			}
			s.wantBooks("20000")
			// The second book has slots to spare.
			logs, err := home.Client.FilterLogs(s.ctx, bookOpenings(home))
			check(t, err)
			opened, err := module.Binding.UnpackBookOpenedEvent(&logs[1])
			check(t, err)
			s.cancelNonce(module.VoucherNonce(home.Module, opened.BookId, 1))
			if home.Mine(20); seenFirst {
				s.reconciled()
			}

			d, _, err := s.Authorize(s.ctx, operator, engine.Purchase{Proposal: s.proposal("task", market, "10000"), Resource: "GET /"}, patience)
			check(t, err)
			s.pass(pastDeadline)
			s.want(s.await(d.ID), engine.StatusFailed, engine.LayerChain, "vouchers")
			s.wantBooks("20000")
		})
	}
}

func bookOpenings(home *devhome.Home) ethereum.FilterQuery {
	return ethereum.FilterQuery{
		FromBlock: common.Big0, Addresses: []common.Address{home.Module}, Topics: [][]common.Hash{{module.Binding.GetABI().Events["BookOpened"].ID}},
	}
}
