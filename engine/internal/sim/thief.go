package sim

import (
	"context"
	"fmt"
	"math/big"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/internal/chain"
	"github.com/purserhq/purser/engine/internal/money"
)

// thief has a copy of one session key or of the issuer's, and a relayer of its own.
type thief struct {
	*world
	chain.Chain
	key *money.Key
}

// The thief's amounts are odd, and the agents' even. Nobody could tell a theft that pays just what was proposed, under its id.
const stolenAmount = 70_001

func (w *world) steal() {
	if w.onRolls() && !w.oneIn(3) {
		w.stealSlots()
		return
	}
	way := pick(w.dice, theftByKey, theftByKey, theftByIssuer, theftByVoucher, theftByBook)
	if w.onRolls() {
		way = pick(w.dice, theftByKey, theftByIssuer)
	}
	b, key := w.anyOpenBook()
	if way != theftByVoucher {
		key = w.anyGrantedKey()
	}
	if key == nil {
		return
	}
	w.note(way)
	w.record.thefts++
	t := thief{w, w.backend.connect(w.setup(w.module, w.cast.thief, key.Purse)), key}
	switch way {
	case theftByIssuer:
		t.grantOwnKey()
		t.pay()
	case theftByKey:
		t.pay()
	case theftByVoucher:
		t.redeem(b, uint16(w.IntN(b.Slots)), b.UnitMinor.Int64()-1)
	default:
		b = &money.Book{
			Key: key.Address, Sequence: t.nextSequence(), Payee: pick(w.dice, payees...), UnitMinor: big.NewInt(stolenAmount), Slots: 2,
			ValidUntil: w.network.headTime().Add(20 * time.Minute),
		}
		b.ID = t.Books.BookID(b)
		t.call(chain.OpenBook{Key: key, Book: b, Deadline: t.deadline()})
		w.sleep(w.between(0, 4*w.pace))
		t.redeem(b, 0, stolenAmount)
	}
}

func (t *thief) grantOwnKey() {
	now, m := t.network.headTime(), t.mandate(t.module)
	t.key = &money.Key{
		Purse: t.key.Purse, CapMinor: big.NewInt(unit), ExpiresAt: now.Add(6 * day),
		Grant: money.Grant{Issuer: m.Issuer, Epoch: m.Epoch, EpochNumber: m.EpochNumber, ValidAfter: now.Unix() - 1, Open: t.onRolls()},
	}
	var err error
	t.key.Address, t.key.Sealed, err = t.Signer.NewKey()
	must(err)
	signatures, err := t.Signer.SignGrants(context.Background(), []*money.Key{t.key})
	must(err)
	t.key.Grant.Signature = signatures[0]
}

// pay may put the id of one of the engine's payments on its own.
func (t *thief) pay() {
	p := &money.Payment{ID: fmt.Sprintf("%032x", t.Uint64()), Payee: t.anyPayee(), AmountMinor: big.NewInt(stolenAmount)}
	if reserved := t.record.reserved; t.oneIn(2) && len(reserved) > 0 {
		p.ID, p.Payee = reserved[len(reserved)-1].id, reserved[len(reserved)-1].payee
	}
	t.call(chain.Pay{Deadline: t.deadline(), Orders: []chain.Order{{Key: t.key, Sequence: t.nextSequence(), Payments: []*money.Payment{p}}}})
}

func (t *thief) redeem(b *money.Book, slot uint16, amount int64) {
	p := &money.Payment{Payee: b.Payee, AmountMinor: big.NewInt(amount)}
	p.VoucherNonce = t.Books.VoucherNonce(b.ID, slot)
	p.Voucher.Slot, p.Deadline = slot, money.Earlier(t.deadline(), b.ValidUntil).Unix()-1
	signature, err := t.Books.SignVoucher(context.Background(), t.key, b, p)
	must(err)
	t.send(inFull(p, signature))
}

// stealSlots is what the issuer's key can do to rolls.
func (w *world) stealSlots() {
	way := pick(w.dice, theftOfIdleSlot, theftOfIdleSlot, theftOfGivenSlot, theftOfGivenSlot, theftByStock, theftByDrop)
	if way == theftOfGivenSlot {
		w.oftenAfter(pick(w.dice, money.Queued, money.Signed))
	}
	roll, m := w.anyLiveRoll(), w.mandate(w.module)
	if roll == nil {
		return
	}
	w.note(way)
	w.record.thefts++
	w.record.slotThefts++
	t := thief{world: w, Chain: w.backend.connect(w.setup(w.module, w.cast.thief, roll.Purse))}
	switch way {
	case theftOfIdleSlot:
		t.spend(&m, roll, roll.Next+w.Uint32N(2))
	case theftOfGivenSlot:
		t.spend(&m, roll, roll.Next-1)
	case theftByDrop:
		dropped := m.Window(roll.Number)
		dropped.First = min(dropped.End, dropped.First+pick[uint32](w.dice, 1, 1000))
		t.call(chain.Stock{Issuer: m.Issuer, Epoch: m.Epoch, Windows: []money.Window{dropped}, Deadline: t.deadline()})
	default:
		// It adds to a roll, or makes one of its own under that or the next number.
		own := &money.Roll{EpochNumber: m.EpochNumber, Window: m.Window(roll.Number + uint8(w.IntN(2)))}
		if own.UnitMinor.Sign() == 0 || w.oneIn(2) {
			own.Kind, own.UnitMinor, own.First = pick(w.dice, money.ByEIP3009, money.ByPermit2, money.ForAnyone), big.NewInt(stolenAmount+1), own.End
		}
		own.End += pick[uint32](w.dice, 1, 2, 20)
		t.call(chain.Stock{Issuer: m.Issuer, Epoch: m.Epoch, Windows: []money.Window{own.Window}, Deadline: t.deadline()})
		w.sleep(w.between(0, 8*w.pace))
		t.spend(&m, own, own.End-1)
	}
}

// spend grants a key of its own a slot, and collects nearly all of it, or very little.
func (t *thief) spend(m *money.Mandate, roll *money.Roll, slot uint32) {
	p := &money.Payment{Payee: t.anyPayee(), AmountMinor: big.NewInt(pick(t.dice, 1, roll.UnitMinor.Int64()-1))}
	p.Deadline = t.deadline().Unix()
	r, err := slotVoucher(context.Background(), t.Rolls, m, roll, slot, p, t.network.headTime())
	must(err)
	if t.oneIn(3) {
		t.note(theftConcealed)
		t.concealedThefts = with(t.concealedThefts, string(r.signature), true)
	}
	t.send(r)
}

// slotVoucher has the issuer grant any slot for p, with no engine.
func slotVoucher(ctx context.Context, rolls chain.Rolls, m *money.Mandate, roll *money.Roll, slot uint32, p *money.Payment, from time.Time) (_ redemption, err error) {
	p.Slot, p.VoucherNonce = money.RollSlot{Number: slot, Offer: money.Offer{Kind: roll.Kind}}, rolls.Nonce(roll.EpochNumber, roll.Number, slot)
	if p.UpTo() {
		p.Slot.Facilitator = facilitator
	}
	if p.Slot.Key, err = rolls.Sign(ctx, m, roll, p, from); err != nil {
		return redemption{}, err
	}
	signature, err := rolls.Voucher(ctx, roll, p)
	return inFull(p, signature), err
}

func (t *thief) anyPayee() common.Address {
	return pick(t.dice, append(slices.Clone(payees), strangers[0])...)
}

func (t *thief) deadline() time.Time { return t.network.headTime().Add(money.SignatureLife) }

// nextSequence is the number that the engine would use next, or one that jumps over many of those.
func (t *thief) nextSequence() uint64 {
	onchain := t.read(t.module, chain.Query{Keys: []common.Address{t.key.Address}}).Keys[t.key.Address]
	return onchain.Sequence + pick[uint64](t.dice, 1, 1, 100)
}

func (t *thief) call(c chain.Call) {
	message, err := t.Signer.Encode(context.Background(), c)
	must(err)
	tx := chain.Tx{Message: message, Nonce: t.network.nonces[t.cast.thief], Gas: callGas, TipWei: big.NewInt(gwei), FeeCapWei: big.NewInt(4 * maxFeeWei)}
	attempt, err := t.Signer.SignTx(context.Background(), tx)
	must(err)
	t.send(relayed{attempt, tx})
}

// must ends the history if the simulation's own part of it fails.
func must(err error) {
	if err != nil {
		panic(err)
	}
}
