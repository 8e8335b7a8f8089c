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
	return digest("grant").address(module).hash(epoch).address(key).numbers(g.cap, g.validAfter, g.validUntil).text(g.task).sum()
}

func revocationSignature(module common.Address, keys []common.Address) []byte {
	d := digest("revocation").address(module)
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
}

type order struct {
	key      common.Address
	sequence uint64
	grant    grant
	payments []payment
}

type payment struct {
	id     string
	payee  common.Address
	amount int64
}

type operation struct {
	module                 common.Address
	nonce                  uint64
	validAfter, validUntil int64
	order
}

type signedVoucher struct {
	module              common.Address
	book                book
	slot                uint16
	amount, validBefore int64
	// paymentID is not signed. It tells the checker what the voucher was for.
	paymentID string
}

func (d digest) order(o order) digest {
	d = d.address(o.key).numbers(int64(o.sequence), int64(len(o.payments))).hash(o.grant.signature)
	for _, p := range o.payments {
		d = d.text(p.id).address(p.payee).numbers(p.amount)
	}
	return d
}

// trialSequence is above every sequence number in use.
const trialSequence = 1<<40 - 1

func grantOf(key *money.Key) grant {
	return grant{key.CapMinor.Int64(), key.Grant.ValidAfter, key.ExpiresAt.Unix(), key.TaskID, common.BytesToHash(key.Grant.Signature)}
}

func orderOf(key *money.Key, sequence uint64, payments ...*money.Payment) order {
	o := order{key: key.Address, sequence: sequence}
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

func (s modelSigner) SignRevocation(_ context.Context, _ *money.Mandate, keys []common.Address) ([]byte, error) {
	return revocationSignature(s.setup.Module, keys), nil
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
	}
	if err != nil {
		return chain.Message{}, err
	}
	d := append(make(digest, 0, 512), c.purpose...).address(c.module).address(relayer).numbers(c.deadline, int64(c.firstSlot)).hash(c.book.id())
	for _, o := range c.orders {
		d = d.order(o)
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

func (s modelSigner) SignVoucher(_ context.Context, key *money.Key, b *money.Book, p *money.Payment) ([]byte, error) {
	if err := s.open(key); err != nil {
		return nil, err
	}
	v := &signedVoucher{s.setup.Module, bookOf(b), p.Voucher.Slot, p.AmountMinor.Int64(), p.Deadline + 1, p.ID}
	id := digest("voucher").hash(slotNonce(v.module, v.book.id(), v.slot)).numbers(v.amount, v.validBefore).text(p.ID).sum()
	s.vouchers[id] = v
	return id[:], nil
}
