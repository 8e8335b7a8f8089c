package demo

import (
	"fmt"
	"math/big"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/internal/account"
	"github.com/purserhq/purser/internal/bypass"
	"github.com/purserhq/purser/internal/modulev2"
	"github.com/purserhq/purser/internal/modulev2/validatorv2"
)

const (
	slotMinor = 500_000
	// The module only tells the token yes or no, so the token's error stands for each of its reasons.
	voucherRefused = "ERC3009InvalidSignature"
	slotSpent      = "ERC3009UsedAuthorization"
)

func playVoucherThief(t *thief) {
	slots := func(first, end uint32) validatorv2.Window {
		return validatorv2.Window{Unit: big.NewInt(slotMinor), First: first, End: end}
	}
	_, err := t.Stock(t.ctx, t.issuer, slots(0, 4))
	t.ok(err)

	stolen := t.newVoucherKey(slots(0, 2))
	t.tell("8", "a stolen key for two slots pays 0.50", t.redeem(stolen, 0, market, slotMinor), "")
	t.tell("8", "  the same slot again", t.redeem(stolen, 0, market, slotMinor), slotSpent)
	t.tell("8", "  0.60 from its other slot", t.redeem(stolen, 1, market, 600_000), voucherRefused)
	t.tell("8", "  0.50 from it, to another payee", t.redeem(stolen, 1, stranger, slotMinor), voucherRefused)
	t.tell("8", "  0.50 from it, to the listed payee", t.redeem(stolen, 1, market, slotMinor), "")
	t.tell("8", "  a third slot, past its cap", t.redeem(stolen, 2, market, slotMinor), voucherRefused)
	another := t.newVoucherKey(slots(2, 4))
	t.tell("8", "a key for the other two slots pays 0.50", t.redeem(another, 2, market, slotMinor), "")
	t.outliveKeys()
	t.tell("8", "  its last slot, after it has expired", t.redeem(another, 3, market, slotMinor), voucherRefused)

	open := validatorv2.Window{Roll: 1, Kind: modulev2.KindOpen, Unit: big.NewInt(slotMinor), End: 1}
	t.tell("9", "a stolen issuer stocks 0.50 for any payee", t.stockAndRedeem(open, stranger), "OpenAllowanceExceeded")
	for i, rule := range []string{"", "", "CeilingExceeded"} {
		slot := validatorv2.Window{Roll: 1, Unit: big.NewInt(keyCapMinor), First: uint32(i), End: uint32(i) + 1}
		t.tell("9", fmt.Sprintf("  stocks fresh slot %d, and pays 2.00", i+1), t.stockAndRedeem(slot, market), rule)
	}
}

func (t *thief) newVoucherKey(slots validatorv2.Window) bypass.VoucherKey {
	key, err := t.NewVoucherKey(t.ctx, t.issuer, slots, slots.Unit.Int64(), keyLifetime)
	t.ok(err)
	return key
}

func (t *thief) redeem(key bypass.VoucherKey, slot uint32, to common.Address, amountMinor int64) outcome {
	if t.err != nil {
		return outcome{}
	}
	_, err := t.RedeemSlot(t.ctx, account.OpenZeppelin, key, slot, to, amountMinor)
	return t.outcome(err)
}

func (t *thief) stockAndRedeem(slot validatorv2.Window, to common.Address) outcome {
	if _, err := t.Stock(t.ctx, t.issuer, slot); err != nil {
		return t.outcome(err)
	}
	return t.redeem(t.newVoucherKey(slot), slot.First, to, slot.Unit.Int64())
}
