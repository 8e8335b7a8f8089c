package x402_test

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"math/big"
	"net/http"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/common/math"
	"github.com/ethereum/go-ethereum/core/types"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/eval/faultproxy"
	"github.com/purserhq/purser/engine/x402"
	"github.com/purserhq/purser/internal/account"
	"github.com/purserhq/purser/internal/calldata"
	"github.com/purserhq/purser/internal/harness/testkit"
	"github.com/purserhq/purser/internal/harness/testkit/x402test"
	"github.com/purserhq/purser/internal/module"
	"github.com/purserhq/purser/internal/modulev2"
)

func newUpToRig(t *testing.T) *rig {
	t.Helper()
	home, _ := x402test.NewHomeOn(t, module.V2, plainPolicy)
	x402test.AllowUpTo(home)
	r := rigOn(t, home)
	r.open("task-1")
	return r
}

func (r *rig) upToShop() string { return market().OpenUpTo(r.home, payee, prices) }

// upTo is offer for the scheme upto.
func (r *rig) upTo(facilitator common.Address, changes ...any) object {
	return r.offer(append([]any{"scheme", "upto", "extra", object{"assetTransferMethod": "permit2", "facilitatorAddress": facilitator}}, changes...)...)
}

// signUpTo gets a voucher of up to a dime, with no seller in between.
func (r *rig) signUpTo(task string, facilitator common.Address, changes ...any) x402.Payment {
	r.t.Helper()
	request := get(r.unvisited())
	request.TaskID = task
	payment, err := r.Sign(r.ctx, request, x402.Challenge{Header: required(r.upTo(facilitator, append([]any{"amount", "100000"}, changes...)...))})
	testkit.Check(r.t, err)
	r.want(&payment.Decision, engine.StatusPending)
	return payment
}

type permit struct {
	Signature            hexutil.Bytes
	Permit2Authorization struct {
		From, Spender common.Address
		Permitted     struct {
			Token  common.Address
			Amount int64 `json:",string"`
		}
		Nonce    *math.Decimal256
		Deadline int64 `json:",string"`
		Witness  struct{ To, Facilitator common.Address }
	}
}

func (r *rig) permitOf(p x402.Payment) permit {
	r.t.Helper()
	var payment struct{ Payload permit }
	content, err := base64.StdEncoding.DecodeString(p.HeaderValue)
	testkit.Check(r.t, err)
	testkit.Check(r.t, json.Unmarshal(content, &payment))
	return payment.Payload
}

// charge is the facilitator's call that settles p for so much.
func (r *rig) charge(p x402.Payment, minor int64) module.Execution {
	signed := r.permitOf(p)
	a := signed.Permit2Authorization
	return module.CallTo(a.Spender, calldata.Call("settle(((address,uint256),uint256,uint256),uint256,address,(address,address,uint256),bytes)",
		calldata.List{calldata.List{a.Permitted.Token, big.NewInt(a.Permitted.Amount)}, (*big.Int)(a.Nonce), big.NewInt(a.Deadline)},
		big.NewInt(minor), a.From, calldata.List{a.Witness.To, a.Witness.Facilitator, common.Big0}, []byte(signed.Signature)))
}

// cancel is the owner's call that has Permit2 refuse p's nonce.
func (r *rig) cancel(p x402.Payment) []byte {
	word, bit := new(big.Int).DivMod((*big.Int)(r.permitOf(p).Permit2Authorization.Nonce), big.NewInt(256), new(big.Int))
	return calldata.Call("invalidateUnorderedNonces(uint256,uint256)", word, new(big.Int).Lsh(common.Big1, uint(bit.Uint64())))
}

func (r *rig) wantPaid(id string, minor any) {
	r.t.Helper()
	d := r.final(id)
	if r.want(d, engine.StatusPaid); d.PaidMinor != fmt.Sprint(minor) {
		r.t.Fatalf("got %+v, want %v paid", d, minor)
	}
}

func TestEachKindOfAccountIsChargedInFullInPartOrNothing(t *testing.T) {
	t.Parallel()
	for _, kind := range account.Kinds {
		onKind(t, kind, module.V2, func(r *rig) {
			m := r.meddle(r.upToShop(), pass)

			for query, minor := range map[string]int64{"": 10 * cent, "?charge=30000": 3 * cent} {
				got := r.buy(get(m.url + "/dime" + query))
				r.wantDelivered(got, "GET /dime ")
				if r.wantPaid(got.Decision.ID, minor); got.Decision.AmountMinor != "100000" {
					r.t.Errorf("got %+v, want the highest price as its amount", got.Decision)
				}
			}
			r.wantTaskLeft("1.87")

			free := func() string {
				got := r.buy(get(m.url + "/dime?charge=0"))
				if r.want(got.Decision, engine.StatusPending); !*got.Decision.Delivered || !strings.Contains(got.Decision.Message, "charged nothing") {
					r.t.Fatalf("got %+v", got.Decision)
				}
				return got.Decision.ID
			}
			never, late := free(), free()
			r.wantTaskLeft("1.67")
			m.last.URL.RawQuery = "charge=20000"
			if status := m.settleLate(); status != http.StatusOK {
				r.t.Fatalf("settling late: HTTP %d", status)
			}
			r.wantPaid(late, 2*cent)
			r.wantTaskLeft("1.75")

			r.outlive()
			r.want(r.final(never), engine.StatusFailed, "lapsed")
			r.wantTaskLeft("1.85")
			r.wantCharged(15 * cent)
		})
	}
}

// Permit2 logs no nonce, and these transfers differ only in what was charged.
func TestEachChargeIsBookedToItsOwnTask(t *testing.T) {
	t.Parallel()
	for name, buy := range map[string]func(r *rig) (first, second string){
		"settled out of order by the reference seller": func(r *rig) (string, string) {
			shop := r.upToShop()
			first, second := r.meddle(shop, fail), r.meddle(shop, fail)
			request := get(second.url + "/dime?charge=70000")
			request.TaskID = "task-2"
			a, b := r.fetch(get(first.url+"/dime?charge=20000")), r.fetch(request)
			if second.settleLate() != http.StatusOK || first.settleLate() != http.StatusOK {
				r.t.Fatal("the seller refused a voucher")
			}
			return a.Decision.ID, b.Decision.ID
		},
		"in one block": func(r *rig) (string, string) {
			facilitator := r.home.NewWallet().Address()
			a, b := r.signUpTo("task-1", facilitator), r.signUpTo("task-2", facilitator)
			r.home.Automine(false)
			r.home.RPC("anvil_impersonateAccount", facilitator)
			for _, call := range []module.Execution{r.charge(b, 7*cent), r.charge(a, 2*cent)} {
				r.home.RPC("eth_sendTransaction", object{"from": facilitator, "to": call.Target, "data": hexutil.Bytes(call.CallData), "gas": "0x80000"})
			}
			r.home.Mine(1)
			r.home.Automine(true)
			return a.ID, b.ID
		},
		"through a contract": func(r *rig) (string, string) {
			wrapper := r.home.DeployAccount(account.OpenZeppelin)
			a, b := r.signUpTo("task-1", wrapper.Address), r.signUpTo("task-2", wrapper.Address)
			wrapper.Run(r.charge(b, 7*cent))
			wrapper.Run(r.charge(a, 2*cent))
			return a.ID, b.ID
		},
		"in one transaction of a contract": func(r *rig) (string, string) {
			// A Safe's batch is packed, so the second call is not aligned to a word.
			wrapper := r.home.DeployAccount(account.Safe)
			a, b := r.signUpTo("task-1", wrapper.Address), r.signUpTo("task-2", wrapper.Address)
			wrapper.Run(r.charge(b, 7*cent), r.charge(a, 2*cent))
			return a.ID, b.ID
		},
		"by a contract whose input names them in another order": func(r *rig) (string, string) {
			wrapper := r.home.DeployAccount(account.OpenZeppelin)
			a, b := r.signUpTo("task-1", wrapper.Address), r.signUpTo("task-2", wrapper.Address, "payTo", other.Hex())
			wrapper.Run(module.CallTo(testkit.RandomAddress(), r.charge(a, 7*cent).CallData), r.charge(b, 7*cent), r.charge(a, 2*cent))
			return a.ID, b.ID
		},
		"by a contract whose input names neither": func(r *rig) (string, string) {
			wrapper := testkit.RandomAddress()
			a, b := r.signUpTo("task-1", wrapper), r.signUpTo("task-2", wrapper)
			for _, call := range []module.Execution{r.charge(b, 7*cent), r.charge(a, 2*cent)} {
				// This code makes the call that is appended to it, and reverts if that does.
				const callOwnTail = "0x61%04[1]x602d5f395f5f61%04[1]x5f5f73%x5af1602b575f5ffd5b00%x"
				r.home.RPC("anvil_setCode", wrapper, fmt.Sprintf(callOwnTail, len(call.CallData), call.Target, call.CallData))
				r.home.Send(wrapper, nil)
			}
			return a.ID, b.ID
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := newUpToRig(t)
			r.open("task-2")
			first, second := buy(r)
			r.wantPaid(first, 2*cent)
			r.wantPaid(second, 7*cent)
			r.wantLeft("task-1", "1.98")
			r.wantLeft("task-2", "1.93")
			r.wantCharged(9 * cent)
			r.spend("task-1", cent, 1)
		})
	}
}

func TestAContractSettlesBothSchemesInOneTransaction(t *testing.T) {
	t.Parallel()
	r := newUpToRig(t)
	wrapper := r.home.DeployAccount(account.OpenZeppelin)
	before, upTo, after := r.sign("task-1", cent), r.signUpTo("task-1", wrapper.Address), r.sign("task-1", 4*cent)
	exact := func(p x402.Payment) module.Execution {
		return module.CallTo(r.home.Token, decodeVoucher(t, p.HeaderValue).call())
	}
	wrapper.Run(exact(before), r.charge(upTo, 2*cent), exact(after))
	r.wantPaid(before.ID, cent)
	r.wantPaid(upTo.ID, 2*cent)
	r.wantPaid(after.ID, 4*cent)
	r.wantCharged(7 * cent)
}

func TestANonceThatTheOwnerCancelsIsNotBooked(t *testing.T) {
	t.Parallel()
	r := newUpToRig(t)
	facilitator := r.home.NewWallet()
	cancelled, charged := r.signUpTo("task-1", facilitator.Address()), r.signUpTo("task-1", facilitator.Address())
	r.home.AsAccount(modulev2.Permit2, r.cancel(cancelled))
	settle := func(p x402.Payment) error {
		_, err := facilitator.Call(r.ctx, modulev2.UptoProxy, r.charge(p, 3*cent).CallData)
		return err
	}
	if refused, taken := settle(cancelled), settle(charged); refused == nil || taken != nil {
		t.Fatalf("settling gave %v and %v", refused, taken)
	}
	r.wantPaid(charged.ID, 3*cent)
	r.want(r.final(cancelled.ID), engine.StatusFailed, "vouchers")
	r.wantTaskLeft("1.97")

	next := r.signUpTo("task-1", facilitator.Address())
	testkit.Check(t, settle(next))
	r.wantCharged(6 * cent)
}

// Permit2 lets the owner cancel a nonce that is spent, and the node may leave the transfer out of its logs.
func TestACancellationAfterTheChargeInOneBlockHidesNoPayment(t *testing.T) {
	t.Parallel()
	home, _ := x402test.NewHomeOn(t, module.V2, plainPolicy)
	x402test.AllowUpTo(home)
	proxy, err := faultproxy.Start(home.URL)
	testkit.Check(t, err)
	t.Cleanup(proxy.Close)
	home.Config.Chain.RPC = []string{proxy.URL()}
	home.SaveConfig()
	r := rigOn(t, home)
	r.open("task-1")
	facilitator := home.NewWallet().Address()
	charged, cancelled := r.signUpTo("task-1", facilitator), r.signUpTo("task-1", facilitator)

	proxy.Rewrite("eth_getLogs", func(result json.RawMessage) json.RawMessage {
		var logs []types.Log
		_ = json.Unmarshal(result, &logs) // Without logs the test fails below.
		kept, _ := json.Marshal(slices.DeleteFunc(logs, func(log types.Log) bool { return log.Address == home.Token }))
		return kept
	})
	home.Automine(false)
	send := func(from, to common.Address, data []byte) {
		home.RPC("anvil_impersonateAccount", from)
		home.RPC("eth_sendTransaction", object{"from": from, "to": to, "data": hexutil.Bytes(data), "gas": "0x80000"})
	}
	home.SetBalance(home.Account, big.NewInt(1e18))
	send(facilitator, modulev2.UptoProxy, r.charge(charged, 3*cent).CallData)
	send(home.Account, modulev2.Permit2, r.cancel(charged))
	send(home.Account, modulev2.Permit2, r.cancel(cancelled))
	home.Mine(1)
	home.Automine(true)
	r.want(r.final(cancelled.ID), engine.StatusFailed, "vouchers")
	r.wantTaskLeft("1.90")

	proxy.Heal()
	r.outlive()
	r.wantPaid(charged.ID, 3*cent)
}

func TestUpToIsChosenByItsHighestPrice(t *testing.T) {
	t.Parallel()
	r := newUpToRig(t)
	wantScheme := func(scheme string, offers ...object) {
		t.Helper()
		payment, err := r.Sign(r.ctx, get(r.unvisited()), x402.Challenge{Header: required(offers...)})
		testkit.Check(t, err)
		sent, _ := base64.StdEncoding.DecodeString(payment.HeaderValue)
		if !strings.Contains(string(sent), `"scheme":"`+scheme) || strings.Contains(string(sent), "permit2Authorization") != (scheme == "upto") {
			t.Errorf("%+v: sent %s, want %s", payment.Decision, sent, scheme)
		}
	}
	wantScheme("exact", r.upTo(stranger, "amount", "10001"), r.offer())
	wantScheme("upto", r.offer(), r.upTo(stranger))

	r.home.AsAccount(r.home.Token, module.TokenBinding.PackApprove(modulev2.Permit2, common.Big0))
	wantScheme("exact", r.upTo(stranger, "amount", "1"), r.offer())
	alone, err := r.Sign(r.ctx, get(r.unvisited()), x402.Challenge{Header: required(r.upTo(stranger))})
	testkit.Check(t, err)
	r.want(&alone.Decision, engine.StatusDenied, "vouchers")
}

func TestAHeldPurchaseIsApprovedUnderItsOwnScheme(t *testing.T) {
	t.Parallel()
	r := newUpToRig(t)
	r.home.WritePolicy(plainPolicy + "requireApprovalAbove: 0.05\n")
	request := get(r.unvisited())
	request.TaskID = "task-1"
	held, err := r.Sign(r.ctx, request, x402.Challenge{Header: required(r.upTo(testkit.RandomAddress(), "amount", "100000"))})
	testkit.Check(t, err)
	r.want(&held.Decision, engine.StatusHeld, "requireApprovalAbove")

	r.home.AsAccount(r.home.Token, module.TokenBinding.PackApprove(modulev2.Permit2, common.Big0))
	d, err := r.engine.Approve(r.ctx, engine.Answer{ID: held.ID, By: "approver"})
	if testkit.Check(t, err); d.Layer != engine.LayerChain || !strings.Contains(d.Message, "Permit2") {
		t.Errorf("with Permit2's approval gone, got %+v", d)
	}
}

func TestARepeatedKeyCarriesTheSamePermit(t *testing.T) {
	t.Parallel()
	r := newUpToRig(t)
	m := r.meddle(r.upToShop(), func(m *meddler, w http.ResponseWriter, req *http.Request) {
		if requests, _ := m.seen(); requests == 1 {
			fail(m, w, req)
		} else {
			pass(m, w, req)
		}
	})
	request := get(m.url + "/dime?charge=1")
	request.IdempotencyKey = "order-1"
	first := r.fetch(request).Decision
	r.want(first, engine.StatusPending)

	// Neither another scheme nor another facilitator gets a second voucher for the key.
	exact, err := r.Sign(r.ctx, request, x402.Challenge{Header: required(r.offer("amount", "100000"))})
	testkit.Check(t, err)
	r.want(&exact.Decision, engine.StatusDenied, "idempotencyKey")
	elsewhere, err := r.Sign(r.ctx, request, x402.Challenge{Header: required(r.upTo(stranger, "amount", "100000"))})
	testkit.Check(t, err)
	if got, want := r.permitOf(elsewhere), r.permitOf(x402.Payment{HeaderValue: voucherOf(m.last)}); !reflect.DeepEqual(got, want) {
		t.Fatalf("got %+v, want %+v", got, want)
	}

	r.wantDelivered(r.buy(request), "GET /dime ")
	r.wantPaid(first.ID, 1)
	r.wantSeen(m, 2, 1)
	r.wantCharged(1)
}

func TestTheTransportPaysUpTo(t *testing.T) {
	t.Parallel()
	r := newUpToRig(t)
	transport := r.Transport(get("").Terms)
	resp, err := (&http.Client{Transport: transport}).Get(r.upToShop() + "/dime?charge=1234")
	testkit.Check(t, err)
	resp.Body.Close()
	testkit.Check(t, transport.Flush(r.ctx, patience))
	asked, _ := x402.DecisionOf(resp)
	if d, err := r.engine.Decision(r.ctx, asked.ID); err != nil || resp.StatusCode != http.StatusOK || d.PaidMinor != "1234" {
		t.Fatalf("HTTP %d and %+v: %v", resp.StatusCode, d, err)
	}
	r.wantCharged(1234)
}

func TestASettlementIsFoundInABlockFullOfEmptyTransfers(t *testing.T) {
	t.Parallel()
	home, _ := x402test.NewHomeOn(t, module.V2, plainPolicy)
	x402test.AllowUpTo(home)
	proxy, err := faultproxy.Start(home.URL)
	testkit.Check(t, err)
	t.Cleanup(proxy.Close)
	proxy.LimitLogCount(3)
	home.Config.Chain.RPC = []string{proxy.URL()}
	home.SaveConfig()
	r := rigOn(t, home)
	r.open("task-1")

	wrapper := home.DeployAccount(account.OpenZeppelin)
	p := r.signUpTo("task-1", wrapper.Address)
	empty := module.CallTo(home.Token, module.TokenBinding.PackTransferFrom(home.Account, wrapper.Address, common.Big0))
	wrapper.Run(empty, empty, empty, r.charge(p, 2*cent))
	r.wantPaid(p.ID, 2*cent)
}
