package sim

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"math/big"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/internal/chain"
	"github.com/purserhq/purser/engine/internal/money"
)

// In the model, a signature is the hash of what was signed, and the model keeps what each hash stands for.
// Only a signer adds to those, so nothing can be forged, and only who was handed a hash can use it.

// digest collects the fields of something to hash. It starts with the name of its kind.
type digest []byte

func (d digest) hash(h common.Hash) digest       { return append(d, h[:]...) }
func (d digest) address(a common.Address) digest { return append(d, a[:]...) }
func (d digest) text(s string) digest            { return append(append(d, s...), 0) }
func (d digest) sum() common.Hash                { return sha256.Sum256(d) }
func (d digest) numbers(numbers ...int64) digest {
	for _, n := range numbers {
		d = binary.BigEndian.AppendUint64(d, uint64(n))
	}
	return d
}

func (b book) id() common.Hash {
	return digest("book").address(b.key).address(b.payee).numbers(int64(b.sequence), b.unit, b.count, b.validUntil).sum()
}

func slotNonce(module common.Address, bookID common.Hash, slot uint16) common.Hash {
	return digest("slot").address(module).hash(bookID).numbers(int64(slot)).sum()
}

func grantSignature(module common.Address, epoch common.Hash, key common.Address, g grant) common.Hash {
	return digest("grant").address(module).hash(epoch).address(key).numbers(g.cap, g.validAfter, g.validUntil).text(fmt.Sprint(g.task, g.open)).sum()
}

// revocationSignature holds for one epoch in version 2, and for all in version 1.
func (m *model) revocationSignature(module common.Address, epoch common.Hash, keys []common.Address) []byte {
	d := digest("revocation").address(module)
	if m.addresses.version(module) > 1 {
		d = d.hash(epoch)
	}
	for _, key := range keys {
		d = d.address(key)
	}
	return d.sum().Bytes()
}

// call is the data of a transaction to a module.
type call struct {
	purpose         money.Purpose
	module, relayer common.Address
	deadline        int64
	// orders has one, without payments, for the key that mints or that opens a book.
	orders    []order
	book      book
	firstSlot uint16
	revoked   []common.Address
	signature []byte
	// A stock has windows, for an epoch.
	windows []window
	epoch   common.Hash
}

type order struct {
	key                   common.Address
	sequence, epochNumber uint64
	grant                 grant
	payments              []payment
}

type payment struct {
	id     string
	payee  common.Address
	amount int64
}

type operation struct {
	module                 common.Address
	nonceKey               uint8
	nonce                  uint64
	validAfter, validUntil int64
	order
}

type signedVoucher struct {
	module common.Address
	registered
	// The payment's id is not signed. It tells the checker what the voucher was for.
	payment
	validBefore int64
	// It has a book and a slot in version 1, and a grant in version 2.
	book  book
	slot  uint16
	grant *slotGrant
}

func (v *signedVoucher) signature() common.Hash {
	d := digest("voucher").hash(v.nonce).address(v.payee).numbers(v.amount, v.validBefore).text(v.id)
	if g := v.grant; g != nil {
		d = d.address(g.key).hash(g.epoch).window(g.slot).numbers(g.validAfter)
	}
	return d.sum()
}

func (d digest) order(o order) digest {
	d = d.address(o.key).numbers(int64(o.sequence), int64(o.epochNumber), int64(len(o.payments))).hash(o.grant.signature)
	for _, p := range o.payments {
		d = d.text(p.id).address(p.payee).numbers(p.amount)
	}
	return d
}

// trialSequence is above every sequence number in use.
const trialSequence = 1<<40 - 1

func grantOf(key *money.Key) grant {
	return grant{key.CapMinor.Int64(), key.Grant.ValidAfter, key.ExpiresAt.Unix(), key.TaskID, common.BytesToHash(key.Grant.Signature), key.Grant.Open}
}

func orderOf(key *money.Key, sequence uint64, payments ...*money.Payment) order {
	o := order{key: key.Address, sequence: sequence, epochNumber: uint64(key.Grant.EpochNumber)}
	if key.MintedBlock == 0 {
		o.grant = grantOf(key)
	}
	for _, p := range payments {
		o.payments = append(o.payments, payment{p.ID, p.Payee, p.AmountMinor.Int64()})
	}
	return o
}

func bookOf(b *money.Book) book {
	return book{b.Key, b.Payee, b.Sequence, b.UnitMinor.Int64(), int64(b.Slots), b.ValidUntil.Unix()}
}

// modelSigner implements chain.Signer.
type modelSigner struct {
	*model
	setup *money.Setup
}

func (modelSigner) Unlock() error { return nil }

// NewKey makes keys in order of address, so that the stores list them alike on every backend.
func (s modelSigner) NewKey() (key common.Address, sealed []byte, _ error) {
	s.keysMade++
	key[0] = 0x5e
	binary.BigEndian.PutUint32(key[1:], s.keysMade)
	return key, key.Bytes(), nil
}

func (s modelSigner) open(key *money.Key) error {
	if key.Purse != s.setup.Purse || !bytes.Equal(key.Sealed, key.Address[:]) {
		return fmt.Errorf("key %s belongs to another module or token, or is not ours", key.Address)
	}
	return nil
}

func (s modelSigner) SignGrants(_ context.Context, keys []*money.Key) (signatures [][]byte, _ error) {
	for _, key := range keys {
		signatures = append(signatures, grantSignature(s.setup.Module, key.Grant.Epoch, key.Address, grantOf(key)).Bytes())
	}
	return signatures, nil
}

func (s modelSigner) SignRevocation(_ context.Context, m *money.Mandate, keys []common.Address) ([]byte, error) {
	return s.revocationSignature(s.setup.Module, m.Epoch, keys), nil
}

func (s modelSigner) Encode(_ context.Context, c chain.Call) (chain.Message, error) {
	return s.encode(c, s.setup.Relayer)
}

func (s modelSigner) EncodeTrial(_ context.Context, c chain.Call) (chain.Message, error) {
	return s.encode(c, s.setup.Module)
}

func (s modelSigner) encode(asked chain.Call, relayer common.Address) (_ chain.Message, err error) {
	c := &call{purpose: asked.Purpose(), module: s.setup.Module, relayer: relayer}
	switch asked := asked.(type) {
	case chain.Pay:
		c.deadline = asked.Deadline.Unix()
		for _, o := range asked.Orders {
			if relayer == c.module {
				o.Sequence = trialSequence
			}
			c.orders, err = append(c.orders, orderOf(o.Key, o.Sequence, o.Payments...)), errors.Join(err, s.open(o.Key))
		}
	case chain.Mint:
		c.orders = []order{{key: asked.Key.Address, grant: grantOf(asked.Key)}}
	case chain.Revoke:
		c.revoked, c.signature = append(c.revoked, asked.Keys...), asked.Signature
	case chain.OpenBook:
		c.orders, c.book, c.deadline, err = []order{orderOf(asked.Key, asked.Book.Sequence)}, bookOf(asked.Book), asked.Deadline.Unix(), s.open(asked.Key)
	case chain.CloseBook:
		c.book, c.firstSlot, err = bookOf(asked.Book), asked.FirstSlot, s.open(asked.Key)
	case chain.Stock:
		c.epoch, c.deadline = asked.Epoch, asked.Deadline.Unix()
		for _, w := range asked.Windows {
			c.windows = append(c.windows, windowOf(w))
		}
	}
	if err != nil {
		return chain.Message{}, err
	}
	d := append(make(digest, 0, 512), c.purpose...).address(c.module).address(relayer).numbers(c.deadline, int64(c.firstSlot)).hash(c.book.id())
	for _, o := range c.orders {
		d = d.order(o)
	}
	for _, w := range c.windows {
		d = d.hash(c.epoch).window(w)
	}
	id := append(d, c.signature...).sum()
	s.calls[id] = c
	return chain.Message{From: relayer, To: c.module, Data: id[:]}, nil
}

func (s modelSigner) SignTx(_ context.Context, tx chain.Tx) (money.Attempt, error) {
	if tx.From != s.setup.Relayer {
		return money.Attempt{}, fmt.Errorf("the relayer is %s, and cannot sign for %s", s.setup.Relayer, tx.From)
	}
	hash := append(digest("tx"), tx.Data...).address(tx.From).address(tx.To).numbers(int64(tx.Nonce), int64(tx.Gas), tx.TipWei.Int64(), tx.FeeCapWei.Int64()).sum()
	s.txs[hash] = tx
	return money.Attempt{Hash: hash, Raw: hash[:]}, nil
}

func (s modelSigner) Decode(a money.Attempt) (chain.Tx, error) {
	tx, signed := s.txs[common.BytesToHash(a.Raw)]
	if !signed {
		return tx, fmt.Errorf("the stored transaction %s is damaged", a.Hash)
	}
	tx.From, tx.TipWei, tx.FeeCapWei = common.Address{}, new(big.Int).Set(tx.TipWei), new(big.Int).Set(tx.FeeCapWei)
	return tx, nil
}

// modelBooks implements chain.Books.
type modelBooks struct{ modelSigner }

func (modelBooks) TakesVouchers(context.Context) (bool, error) { return true, nil }
func (modelBooks) BookID(b *money.Book) common.Hash            { return bookOf(b).id() }

func (s modelBooks) VoucherNonce(bookID common.Hash, slot uint16) common.Hash {
	return slotNonce(s.setup.Module, bookID, slot)
}

func (s modelBooks) SignVoucher(_ context.Context, key *money.Key, b *money.Book, p *money.Payment) ([]byte, error) {
	if err := s.open(key); err != nil {
		return nil, err
	}
	v := &signedVoucher{module: s.setup.Module, payment: payment{p.ID, b.Payee, p.AmountMinor.Int64()}, validBefore: p.Deadline + 1, book: bookOf(b), slot: p.Voucher.Slot}
	v.nonce = s.VoucherNonce(v.book.id(), v.slot)
	s.vouchers[v.signature()] = v
	return v.signature().Bytes(), nil
}
