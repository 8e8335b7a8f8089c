package engine

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/internal/core"
	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/store"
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
	// This closes idle books too, which nothing waits for. Even with no time to wait, what is ready should be sent.
	const leastFlush = 3 * time.Second
	began := e.clock.Now()
	e.lanes.Flush(ctx, max(timeout, leastFlush))
	obstacle, err := e.await(ctx, timeout-e.clock.Now().Sub(began), nothingToDrive, func(core.Lane) bool { return true })
	if err == nil {
		err = e.catchUp(ctx)
	}
	if err != nil {
		return Reconciliation{}, err
	}

	return ledger.Read(ctx, e.ledger, func(tx *ledger.Tx) Reconciliation {
		current := tx.Purses.Get(e.core.Screener.Setup.Purse)
		// Minor units of different tokens cannot be added up.
		c := tx.Reports.Compare(slices.DeleteFunc(tx.Purses.All(), func(p *money.Purse) bool { return p.Token != current.Token }))
		r := Reconciliation{
			Block: current.Proven.Block, BookedMinor: c.BookedMinor.String(), OnchainMinor: c.OnchainMinor.String(),
			ForeignMinor: c.ForeignMinor.String(), OwnerMinor: c.OwnerMinor.String(), Pending: pendingCount(tx),
			Discrepancies: discrepanciesOf(append(tx.Evidence.OpenDiscrepancies(), mismatches(c)...)), Notes: retiredWarnings(tx),
		}
		if obstacle != nil {
			r.Notes = append(r.Notes, obstacle.Error())
		}
		if tx.Head().Restored {
			r.Notes = append(r.Notes, "restored from a backup: nothing is paid until reconcile sees a confirmed block from after "+
				current.QuarantineUntil.Format(time.RFC3339))
		}
		return r
	})
}

// catchUp reads the logs up to the confirmed block.
func (e *Engine) catchUp(ctx context.Context) error {
	e.follower.Forget()
	err := e.core.Reconcile(ctx)
	if err != nil && !errors.Is(err, ErrStorage) {
		return errorf(ErrUnavailable, "%w", err)
	}
	return err
}

// nothingToDrive reports whether all that is still pending waits for a seller or a deadline, and not for us.
func nothingToDrive(tx *ledger.Tx) bool {
	const looked = 512
	b := backlogOf(tx)
	return b.Transactions+b.Revocations+b.Mints == 0 && !slices.ContainsFunc(tx.Purses.All(), func(purse *money.Purse) bool {
		return tx.QueuedMinor(purse.ID).Sign() > 0 ||
			slices.ContainsFunc(tx.InFlight(purse.ID, money.Signed, looked, money.ByOperation), func(p *money.Payment) bool { return !p.Stranded && !p.Forgotten })
	})
}

func mismatches(c store.Comparison) (found []*store.Discrepancy) {
	for _, p := range c.NotOnchain {
		found = append(found, &store.Discrepancy{
			ID: "booked:" + p.ID, Kind: "notOnchain", Key: p.Key, TxHash: p.TxHash, AmountMinor: p.PaidMinor,
			Message: fmt.Sprintf("payment %s is booked, but the chain's logs show no such transfer", p.ID),
		})
	}
	for _, o := range c.NotBooked {
		found = append(found, &store.Discrepancy{
			ID: "onchain:" + o.PaymentID, Kind: "notBooked", TxHash: o.TxHash, AmountMinor: o.AmountMinor,
			Message: fmt.Sprintf("the chain shows payment %s, but the books show no such payment", o.PaymentID),
		})
	}
	return found
}

// retiredWarnings names each earlier module and token that is still followed.
func retiredWarnings(tx *ledger.Tx) (warnings []string) {
	for _, p := range tx.Purses.All() {
		if p.Status == money.PurseRetired {
			warnings = append(warnings, fmt.Sprintf("config.yaml no longer names module %s with token %s. What was signed there is still being settled, "+
				"and its mandate can be spent until it expires or the owner ends it", p.Module, p.Token))
		}
	}
	return warnings
}

// Acknowledge marks the discrepancies found so far as seen, so that Reconcile lists only
// new ones. It returns how many there were. They stay in the books and the audit log.
func (e *Engine) Acknowledge(ctx context.Context, by string) (count int, err error) {
	err = e.ledger.Update(ctx, func(tx *ledger.Tx) error {
		open := tx.Evidence.OpenDiscrepancies()
		for _, d := range open {
			d.AcknowledgedAt = tx.Now()
			tx.Evidence.PutDiscrepancy(d)
			tx.Audit(ledger.EventAcknowledged, d.ID, ledger.Record{By: by})
		}
		count = len(open)
		return nil
	})
	return count, err
}

func pendingCount(tx *ledger.Tx) int64 {
	return tx.Payments.Count(money.Queued) + tx.Payments.Count(money.Signed)
}

func discrepanciesOf(found []*store.Discrepancy) []Discrepancy {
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
