package x402_test

import (
	"math/big"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/deploy"
	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/internal/account"
	"github.com/purserhq/purser/internal/harness/testkit/x402test"
	"github.com/purserhq/purser/internal/module"
)

func TestADelegatedKeyPaysOnlyWhileItsDelegationLasts(t *testing.T) {
	t.Parallel()
	home, _ := x402test.NewHomeOn(t, module.V2, plainPolicy)
	home.DeployUpto()
	key, delegate := home.NewKeyAccount(), home.DeployDelegate()
	key.DelegateTo(delegate)
	home.Attach(key.As(account.OpenZeppelin), deploy.MandateOptions{AllowUpto: new(true)})
	r := rigOn(t, home)
	r.open("task-1")
	shop := r.shop(2)
	r.wantDelivered(r.buy(get(shop+"/cent")), "GET /cent ")
	r.wantDelivered(r.buy(get(r.shop(1)+"/cent")), "GET /cent ")
	r.wantDelivered(r.buy(get(r.upToShop()+"/dime?charge=10000")), "GET /dime ")
	r.wantPaid(r.propose("task-1", cent), cent)

	voucher := r.sign("task-1", cent)
	redeem := decodeVoucher(t, voucher.HeaderValue).call()
	for _, code := range []common.Address{home.DeploySimpleDelegate(), {}} {
		key.DelegateTo(code)
		if _, err := home.NewWallet().Call(r.ctx, home.Token, redeem); err == nil {
			t.Fatalf("a voucher was paid under the delegate %s", code)
		}
		for _, d := range []*engine.Decision{r.final(r.propose("task-1", cent)), r.buy(get(shop + "/cent")).Decision} {
			if r.want(d, engine.StatusDenied, "reverted"); !strings.Contains(d.Message, "EIP-7702") {
				t.Fatalf("got %+v, which does not name the cause", d)
			}
		}
	}

	// The voucher stayed reserved, as it is good again once the delegation is back.
	r.wantTaskLeft("1.95")
	key.DelegateTo(delegate)
	home.Send(home.Token, redeem)
	r.wantPaid(voucher.ID, cent)
	r.wantPaid(r.propose("task-1", cent), cent)
	r.wantCharged(6 * cent)

	// What the key itself sends is the owner's business, and uses no budget.
	key.As(account.OpenZeppelin).Run(module.CallTo(home.Token, module.TokenBinding.PackTransfer(stranger, big.NewInt(100*cent))))
	r.wantPaid(r.propose("task-1", cent), cent)
	r.wantTaskLeft("1.93")
}
