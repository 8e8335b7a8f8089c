package engine

import (
	"cmp"
	"context"
	"time"

	"github.com/purserhq/purser/engine/internal/core"
	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/rail/voucher"
)

// Run settles payments, watches the account's logs and ends holds that run out, until ctx ends. A server
// needs it; a program that waits for each of its payments does not. Trouble goes to the Logger.
func (e *Engine) Run(ctx context.Context) {
	e.core.Serving.Store(true)
	defer e.core.Serving.Store(false)
	e.lanes.Run(ctx)
}

// await drives the lanes until done says so, or timeout passes. obstacle then says what held up the lanes that matter, if anything did.
func (e *Engine) await(ctx context.Context, timeout time.Duration, done func(*ledger.Tx) bool, matters func(core.Lane) bool) (obstacle, err error) {
	// What there is to say is still said after the caller's time has run out.
	return e.lanes.Await(ctx, timeout, func() (bool, error) { return ledger.Read(context.WithoutCancel(ctx), e.ledger, done) }, matters)
}

// Backlog is the work that waits for the chain, or for its turn.
type Backlog struct {
	// Unsigned payments are reserved, and Unconfirmed ones signed.
	Unsigned    int64 `json:"unsigned"`
	Unconfirmed int64 `json:"unconfirmed"`
	// Transactions are the relayer's that are not confirmed yet.
	Transactions int64 `json:"transactions"`
	// Revocations and Mints count keys, and BooksToOpen and BooksToClose books of vouchers, that wait for a transaction to be sent or confirmed.
	Revocations  int64 `json:"revocations"`
	Mints        int64 `json:"mints"`
	BooksToOpen  int64 `json:"booksToOpen"`
	BooksToClose int64 `json:"booksToClose"`
	// UnreadBlocks are those after the last that reconciling has read. It is zero if the chain could not be read.
	UnreadBlocks int64 `json:"unreadBlocks"`
}

func backlogOf(tx *ledger.Tx) Backlog {
	b := Backlog{
		Unsigned: tx.Payments.Count(money.Queued), Unconfirmed: tx.Payments.Count(money.Signed), Transactions: tx.Transactions.CountOpen(),
		Revocations: tx.Keys.CountAwaiting(money.RevocationWanted) + tx.Keys.CountAwaiting(money.RevocationSent),
		Mints:       tx.Keys.CountAwaiting(money.MintWanted) + tx.Keys.CountAwaiting(money.MintSent),
	}
	for _, purse := range tx.Purses.All() {
		for _, book := range tx.Books.Live(purse.ID) {
			if book.State == money.BookWanted || book.State == money.BookOpening {
				b.BooksToOpen++
			} else if book.State == money.BookClosing || voucher.Done(tx, book) {
				b.BooksToClose++
			}
		}
	}
	return b
}

func oldestPending(tx *ledger.Tx) (age time.Duration) {
	for _, state := range []money.State{money.Queued, money.Signed} {
		for _, p := range tx.Payments.In(state, 1) {
			age = max(age, tx.Now().Sub(cmp.Or(p.ReservedAt, p.CreatedAt)))
		}
	}
	return age
}
