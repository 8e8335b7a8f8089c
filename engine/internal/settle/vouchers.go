package settle

import (
	"context"
	"errors"
	"math/big"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/internal/module"
	"github.com/purserhq/purser/internal/node"
)

const (
	// bookLifetime leaves the module's hour some slack for clocks and slow blocks.
	bookLifetime = module.MaxBookLifetime - 10*time.Minute
	// A first book has one slot, so that a single purchase leaves nothing to close. An unused slot costs about a
	// fifteenth of what opening a book does, so books quadruple up to steadySlots, and then grow only with a much higher pace.
	steadySlots = 48
	// idleShare keeps all unused slots within a fifth of the ceiling.
	idleShare = 5
	// shortestValidity leaves a facilitator time to verify and settle.
	shortestValidity = 30 * time.Second
)

// VoucherRefusal says why this account cannot pay by voucher, or is nil.
func (s *Settler) VoucherRefusal(ctx context.Context, v *View) (*Refusal, error) {
	if v.Mandate.PaysContract() {
		return &Refusal{RuleVouchers, "vouchers need a mandate whose target is the token's transfer, and this one names a payment contract"}, nil
	}
	_, err := s.TokenDomain(ctx)
	if _, reverted := node.RevertData(err); reverted || errors.Is(err, module.ErrNoCode) {
		return &Refusal{RuleVouchers, "vouchers need a token with EIP-3009, and this one has none"}, nil
	}
	return nil, err
}

// TokenDomain returns the EIP-712 domain separator of a token that has EIP-3009.
func (s *Settler) TokenDomain(ctx context.Context) (common.Hash, error) {
	if known := s.tokenDomain.Load(); known != nil {
		return *known, nil
	}
	if _, err := s.token.AuthorizationUsed(ctx, s.scope.Account, common.Hash{}, nil); err != nil {
		return common.Hash{}, err
	}
	domain, err := s.token.DomainSeparator(ctx)
	if err == nil {
		s.tokenDomain.Store(&domain)
	}
	return domain, err
}

// IdleMinor is what books that are onchain hold in unused slots: all of them, and those of key.
// Closing gives it back, so screening counts it as free. earlier are the books that were live before
// screening read the chain. Those that have closed since count too, as the reading may lack their refund.
func IdleMinor(tx *ledger.Tx, earlier []*ledger.Book, key common.Address) (all, ofKey *big.Int) {
	books := tx.LiveBooks()
	for _, was := range earlier {
		if was.State != ledger.BookWanted && !slices.ContainsFunc(books, func(b *ledger.Book) bool { return b.ID == was.ID }) {
			books = append(books, tx.VoucherBook(was.ID))
		}
	}
	all, ofKey = new(big.Int), new(big.Int)
	for _, b := range books {
		if b.State == ledger.BookWanted {
			continue
		}
		all.Add(all, b.IdleMinor())
		if b.Key == key {
			ofKey.Add(ofKey, b.IdleMinor())
		}
	}
	return all, ofKey
}

// PrepaidMinor is what purchases wait to sign whose books are onchain, and so have debited the ceiling already.
func PrepaidMinor(tx *ledger.Tx) *big.Int {
	prepaid := new(big.Int)
	for _, b := range tx.LiveBooks() {
		if b.State != ledger.BookWanted && b.Pending > 0 {
			prepaid.Add(prepaid, new(big.Int).Mul(b.UnitMinor, big.NewInt(int64(len(waitingFor(tx, b))))))
		}
	}
	return prepaid
}

// GiveSlot assigns a screened purchase, just before it is reserved, a slot of a book, and asks for a new book if it must.
func (s *Settler) GiveSlot(tx *ledger.Tx, v *View, key *ledger.Key, p *ledger.Proposal) {
	now := tx.Now(s.Clock.Now())
	lastsUntil := earlier(v.Now.Add(SignatureLife), key.ExpiresAt)
	live := tx.LiveBooks()
	for _, b := range live {
		if b.Key == key.Address && b.Payee == p.Payee && b.UnitMinor.Cmp(p.AmountMinor) == 0 &&
			b.State != ledger.BookClosing && b.NextSlot < b.Slots && !b.ValidUntil.Before(lastsUntil) {
			tx.GiveSlot(b, p, s.scope.Module, now)
			return
		}
	}

	key.Sequence++
	tx.PutKey(key)
	b := &ledger.Book{
		TaskID: key.TaskID, Key: key.Address, Sequence: key.Sequence, Payee: p.Payee, UnitMinor: p.AmountMinor,
		Slots:      1 + min(slotsForPace(tx, p, now)-1, spareSlots(tx, v, key, live, p.AmountMinor)),
		ValidUntil: earlier(v.Now.Add(bookLifetime), key.ExpiresAt).Truncate(time.Second), State: ledger.BookWanted,
	}
	tx.AddBook(b, s.scope.Module)
	tx.GiveSlot(b, p, s.scope.Module, now)
}

// slotsForPace sizes a book by how many such purchases the task has made in the last hour.
func slotsForPace(tx *ledger.Tx, p *ledger.Proposal, now time.Time) int {
	recent := 0
	for _, b := range tx.BooksUsedSince(p.TaskID, now.Add(-time.Hour)) {
		if b.Payee == p.Payee && b.UnitMinor.Cmp(p.AmountMinor) == 0 {
			recent += b.Used + b.Pending
		}
	}
	return min(3*recent+1, max(steadySlots, recent/3), module.MaxBookSlots)
}

// spareSlots is how many slots of unit may be debited beyond the one that was screened.
func spareSlots(tx *ledger.Tx, v *View, key *ledger.Key, live []*ledger.Book, unit *big.Int) int {
	keyRoom := new(big.Int).Sub(tx.KeyLeft(key), unit)
	ceilingRoom := v.Mandate.CeilingLeftAt(v.Now)
	ceilingRoom.Sub(ceilingRoom, unit).Sub(ceilingRoom, tx.Total(ledger.QueueScope).Reserved.BigInt())
	idleRoom := mostIdle(v)
	for _, b := range live {
		idleRoom.Sub(idleRoom, b.IdleMinor())
		if b.Key == key.Address {
			keyRoom.Sub(keyRoom, b.IdleMinor())
		}
		// The view may be from before any of these opened.
		ceilingRoom.Sub(ceilingRoom, b.TotalMinor())
	}
	spare := new(big.Int).Quo(lesser(lesser(keyRoom, ceilingRoom), idleRoom), unit)
	return int(greater(common.Big0, lesser(spare, big.NewInt(module.MaxBookSlots))).Int64())
}

func mostIdle(v *View) *big.Int {
	return new(big.Int).Quo(v.Mandate.Terms.Ceiling, big.NewInt(idleShare))
}

// Authorization is a signed EIP-3009 transfer from the account. Its validAfter is zero.
type Authorization struct {
	ValidBefore int64
	Nonce       common.Hash
	Signature   []byte
}

// BookReady reports whether a purchase no longer waits for its book.
func BookReady(tx *ledger.Tx, p *ledger.Proposal) bool {
	return p.State != ledger.Queued || tx.VoucherBook(p.Voucher.BookID).State == ledger.BookOpen
}

// SignVoucher returns the voucher of a reserved purchase, valid for about validFor. Asked again, it returns the
// same one. It returns nil if the purchase has failed, and a Refusal if its voucher may not be handed out again.
func (s *Settler) SignVoucher(ctx context.Context, v *View, id string, validFor time.Duration) (*Authorization, error) {
	domain, err := s.TokenDomain(ctx)
	if err != nil {
		return nil, err
	}
	var p *ledger.Proposal
	var book *ledger.Book
	var key *ledger.Key
	// The write comes first: a voucher must not exist unless the books know that it may.
	err = s.Ledger.Update(ctx, func(tx *ledger.Tx) error {
		p = tx.Proposal(id)
		book, key = tx.VoucherBook(p.Voucher.BookID), tx.Key(p.Key)
		refusal := s.signingRefusal(v, tx.Head(), key, p.Payee)
		switch {
		case p.State == ledger.Signed && refusal != nil:
			return *refusal
		case p.State == ledger.Signed && p.Deadline < v.Now.Unix():
			return Refusal{RuleLapsed, "the voucher has expired, and no confirmed block shows yet whether it was used"}
		case p.State != ledger.Queued || book.State != ledger.BookOpen:
			return nil
		case refusal != nil:
			s.Cancel(tx, p, *refusal, v)
			return nil //nolint:nilerr // The cancellation must commit.
		}
		validBefore := earlier(v.Now.Add(min(max(validFor, shortestValidity), SignatureLife)), book.ValidUntil)
		p.SignedAfter = max(tx.TopAnchor().Number, v.Head.Number-min(v.Head.Number, reorgMargin))
		s.markSigned(tx, p, validBefore.Unix()-1, v)
		return nil
	})
	if err != nil || p.State != ledger.Signed && p.State != ledger.Paid {
		return nil, err
	}

	signer, err := s.sessionKey(key)
	if err != nil {
		return nil, err
	}
	voucher := module.Voucher{Book: book.Terms(), Slot: p.Voucher.Slot, Value: p.AmountMinor, ValidBefore: big.NewInt(p.Deadline + 1)}
	signature, err := signer.SignTypedData(ctx, s.scope.Voucher(voucher.Authorization(s.scope.Module, s.scope.Account, domain)))
	if err != nil {
		return nil, err
	}
	return &Authorization{
		ValidBefore: p.Deadline + 1, Nonce: p.VoucherNonce, Signature: s.kind.WrapSignature(s.scope.Module, voucher.Encode(signature)),
	}, nil
}

// Withdraw fails a purchase for the reason given, unless its voucher is signed.
func (s *Settler) Withdraw(ctx context.Context, id string, why error) error {
	refusal := Refusal{RuleVouchers, "its book of vouchers did not open"}
	if why != nil && !errors.As(why, &refusal) {
		refusal.Message = "the voucher could not be signed: " + why.Error()
	}
	return s.Ledger.Update(ctx, func(tx *ledger.Tx) error {
		if p := tx.Proposal(id); p.State == ledger.Queued {
			s.Cancel(tx, p, refusal, nil)
		}
		return nil
	})
}

// VoucherUsed reports whether the newest block shows a purchase's voucher as used.
func (s *Settler) VoucherUsed(ctx context.Context, id string) (bool, error) {
	p, err := ledger.Read(ctx, s.Ledger, func(tx *ledger.Tx) *ledger.Proposal { return tx.Proposal(id) })
	if err != nil || p == nil || p.Voucher == nil {
		return false, err
	}
	return s.token.AuthorizationUsed(ctx, s.scope.Account, p.VoucherNonce, nil)
}

// reorgMargin is how far behind the newest block the search for a voucher begins.
const reorgMargin = 8

func earlier(a, b time.Time) time.Time {
	if a.Before(b) {
		return a
	}
	return b
}
