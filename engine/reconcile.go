package engine

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/internal/ledger"
)

// Reconciliation holds the books against the chain's logs, up to a confirmed block.
type Reconciliation struct {
	Block uint64 `json:"block"`
	// BookedMinor is what the engine paid, and OnchainMinor what the chain shows session keys paying.
	BookedMinor  string `json:"bookedMinor"`
	OnchainMinor string `json:"onchainMinor"`
	// ForeignMinor is the part of OnchainMinor that keys spent without the engine.
	ForeignMinor string `json:"foreignMinor"`
	// OwnerMinor left the account on the owner's authority. It is no discrepancy, and counts against no budget.
	OwnerMinor string `json:"ownerMinor"`
	// Pending counts the payments that may still land.
	Pending       int64         `json:"pending"`
	Discrepancies []Discrepancy `json:"discrepancies"`
	// Notes say what is not finished, and why.
	Notes []string `json:"notes,omitempty"`
}

// Discrepancy is a difference between the books and the chain.
type Discrepancy struct {
	ID          string    `json:"id"`
	Kind        string    `json:"kind"`
	Message     string    `json:"message"`
	Key         string    `json:"key,omitempty"`
	TxHash      string    `json:"txHash,omitempty"`
	AmountMinor string    `json:"amountMinor,omitempty"`
	FoundAt     time.Time `json:"foundAt,omitzero"`
}

// Reconcile finishes pending payments, waiting up to timeout for them, reads the account's logs,
// stops any key that spent without the engine, and compares the books with the chain.
func (e *Engine) Reconcile(ctx context.Context, timeout time.Duration) (Reconciliation, error) {
	if err := e.catchUp(ctx); err != nil {
		return Reconciliation{}, err
	}
	// Idle books close in a step too, though nothing waits for them.
	_, _ = e.settler.Step(ctx) // Await meets the same trouble, and reports it.
	obstacle, err := e.settler.Await(ctx, timeout, nothingToDrive)
	if err == nil {
		err = e.catchUp(ctx)
	}
	if err != nil {
		return Reconciliation{}, err
	}

	return ledger.Read(ctx, e.ledger, func(tx *ledger.Tx) Reconciliation {
		c, head := tx.Compare(), tx.Head()
		r := Reconciliation{
			Block: head.Proven.Block, BookedMinor: c.BookedMinor.String(), OnchainMinor: c.OnchainMinor.String(),
			ForeignMinor: c.ForeignMinor.String(), OwnerMinor: c.OwnerMinor.String(), Pending: pendingCount(tx),
			Discrepancies: discrepanciesOf(append(tx.OpenDiscrepancies(), c.Mismatches...)),
		}
		if obstacle != nil {
			r.Notes = append(r.Notes, obstacle.Error())
		}
		if head.Restored {
			r.Notes = append(r.Notes, "restored from a backup: nothing is paid until reconcile sees a confirmed block from after "+
				head.QuarantineUntil.Format(time.RFC3339))
		}
		return r
	})
}

// catchUp reads the logs up to the confirmed block, with a fresh price at hand for what it may find.
func (e *Engine) catchUp(ctx context.Context) error {
	// The database may have been marked as restored since the engine opened.
	if err := e.beginRestore(ctx); err != nil {
		return err
	}
	loaded, _ := e.policy.current()
	quote, quoteErr := e.quote(ctx, loaded.Policy)
	err := e.ledger.Update(ctx, func(tx *ledger.Tx) error {
		if quote != nil {
			tx.Head().LastPrice = quote.Price
		} else if tx.Head().Restored {
			return errorf(ErrUnavailable, "payments cannot be recovered without a price: %w", quoteErr)
		}
		e.expireHolds(tx)
		return nil
	})
	if err != nil {
		return err
	}
	if err = e.settler.Reconcile(ctx); err != nil && !errors.Is(err, ErrStorage) {
		return errorf(ErrUnavailable, "%w", err)
	}
	return err
}

// nothingToDrive reports whether all that is still pending waits for a seller or a deadline, and not for us.
func nothingToDrive(tx *ledger.Tx) bool {
	const looked = 512
	ours := func(p *ledger.Proposal) bool {
		return p.Voucher == nil && (p.State == ledger.Queued || p.Operation != nil && !p.Stranded)
	}
	return !tx.Sending() && !slices.ContainsFunc(tx.ProposalsIn(ledger.Queued, looked), ours) &&
		!slices.ContainsFunc(tx.ProposalsIn(ledger.Signed, looked), ours)
}

// Acknowledge marks the discrepancies found so far as seen, so that Reconcile lists only
// new ones. It returns how many there were. They stay in the books and the audit log.
func (e *Engine) Acknowledge(ctx context.Context, by string) (count int, err error) {
	err = e.ledger.Update(ctx, func(tx *ledger.Tx) error {
		open := tx.OpenDiscrepancies()
		for _, d := range open {
			d.AcknowledgedAt = tx.Now(e.clock.Now())
			tx.PutDiscrepancy(d)
			tx.Audit(d.AcknowledgedAt, ledger.EventAcknowledged, d.ID, ledger.Record{By: by})
		}
		count = len(open)
		return nil
	})
	return count, err
}

func pendingCount(tx *ledger.Tx) int64 { return tx.CountIn(ledger.Queued) + tx.CountIn(ledger.Signed) }

func discrepanciesOf(found []*ledger.Discrepancy) []Discrepancy {
	list := make([]Discrepancy, len(found))
	for i, d := range found {
		list[i] = Discrepancy{
			ID: d.ID, Kind: d.Kind, Message: d.Message, Key: addressText(d.Key), AmountMinor: ledger.Digits(d.AmountMinor), FoundAt: d.FoundAt,
		}
		if d.TxHash != (common.Hash{}) {
			list[i].TxHash = d.TxHash.Hex()
		}
	}
	return list
}
