package sim

import (
	"context"
	"fmt"
	"math/big"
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
	way := pick(w.dice, theftByKey, theftByKey, theftByIssuer, theftByVoucher, theftByBook)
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
	now := t.network.headTime()
	t.key = &money.Key{
		Purse: t.key.Purse, CapMinor: big.NewInt(unit), ExpiresAt: now.Add(6 * day),
		Grant: money.Grant{Epoch: t.mandate(t.module).Epoch, ValidAfter: now.Unix() - 1},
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
	p := &money.Payment{ID: fmt.Sprintf("%032x", t.Uint64()), Payee: pick(t.dice, payees...), AmountMinor: big.NewInt(stolenAmount)}
	if reserved := t.record.reserved; t.oneIn(2) && len(reserved) > 0 {
		p.ID, p.Payee = reserved[len(reserved)-1].id, reserved[len(reserved)-1].payee
	}
	t.call(chain.Pay{Deadline: t.deadline(), Orders: []chain.Order{{Key: t.key, Sequence: t.nextSequence(), Payments: []*money.Payment{p}}}})
}

func (t *thief) redeem(b *money.Book, slot uint16, amount int64) {
	p := &money.Payment{Payee: b.Payee, AmountMinor: big.NewInt(amount)}
	p.Voucher.Slot, p.Deadline = slot, money.Earlier(t.deadline(), b.ValidUntil).Unix()-1
	signature, err := t.Books.SignVoucher(context.Background(), t.key, b, p)
	must(err)
	t.send(redemption{b.Payee, amount, p.Deadline, t.Books.VoucherNonce(b.ID, slot), signature})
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
