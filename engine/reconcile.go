package engine

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"math/big"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/internal/core"
	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/store"
)

// Reconciliation holds the books against the chains' logs. Its block and its amounts are the main purse's.
type Reconciliation struct {
	Block uint64 `json:"block"`
	// BookedMinor is what the engine paid, and OnchainMinor what the chain shows session keys paying.
	BookedMinor  string `json:"bookedMinor"`
	OnchainMinor string `json:"onchainMinor"`
	// ForeignMinor is the part of OnchainMinor that keys spent without the engine.
	ForeignMinor string `json:"foreignMinor"`
	// OwnerMinor left the account on the owner's authority. It is no discrepancy, and counts against no budget.
	OwnerMinor string                `json:"ownerMinor"`
	Purses     []PurseReconciliation `json:"purses"`
	// Pending counts the payments that may still land.
	Pending       int64         `json:"pending"`
	Discrepancies []Discrepancy `json:"discrepancies"`
	// Notes say what is not finished, and why.
	Notes []string `json:"notes,omitempty"`
}

// PurseReconciliation has a Reconciliation's figures for one purse, up to a confirmed block of its chain.
type PurseReconciliation struct {
	Purse
	Block        uint64 `json:"block"`
	BookedMinor  string `json:"bookedMinor"`
	OnchainMinor string `json:"onchainMinor"`
	ForeignMinor string `json:"foreignMinor"`
	OwnerMinor   string `json:"ownerMinor"`
	// RefundedMinor is what payees have sent back. It is not taken off the other figures.
	RefundedMinor string `json:"refundedMinor"`
	// Error says why its newest logs could not be read. The figures are then those of an earlier block.
	Error string `json:"error,omitempty"`
}

// Discrepancy is a difference between the books and the chain.
type Discrepancy struct {
	ID          string    `json:"id"`
	Purse       string    `json:"purse,omitempty"`
	Kind        string    `json:"kind"`
	Message     string    `json:"message"`
	Key         string    `json:"key,omitempty"`
	TxHash      string    `json:"txHash,omitempty"`
	AmountMinor string    `json:"amountMinor,omitempty"`
	FoundAt     time.Time `json:"foundAt,omitzero"`
}

// Reconcile finishes pending payments, waiting up to timeout for them, reads the accounts' logs, stops any key that spent without
// the engine, and compares the books with the chains. If only some purses can be read, it returns their figures beside ErrUnavailable.
func (e *Engine) Reconcile(ctx context.Context, timeout time.Duration) (Reconciliation, error) {
	troubles, err := e.catchUp(ctx)
	if err != nil {
		return Reconciliation{}, err
	}
	// This closes idle books too, which nothing waits for. Even with no time to wait, what is ready should be sent.
	const leastFlush = 3 * time.Second
	began := e.clock.Now()
	e.lanes.Flush(ctx, max(timeout, leastFlush))
	obstacle, err := e.await(ctx, timeout-e.clock.Now().Sub(began), func(tx *ledger.Tx) bool {
		return !slices.ContainsFunc(tx.Purses.All(), func(p *money.Purse) bool {
			return troubles[p.Name] == nil && e.core.Beside(p) != nil && needsDriving(tx, p.ID)
		})
	}, func(core.Lane) bool { return true })
	if err == nil {
		troubles, err = e.catchUp(ctx)
	}
	if err != nil {
		return Reconciliation{}, err
	}

	// Strangers can make refunds slow to find, so they come last, and fail nothing.
	const leastForRefunds = 20 * time.Second
	looking, cancel := context.WithTimeout(ctx, max(timeout, leastForRefunds))
	defer cancel()
	unread := e.core.ReadRefunds(looking, func(purse string) bool { return troubles[purse] != nil })

	r, err := ledger.Read(ctx, e.ledger, func(tx *ledger.Tx) Reconciliation { return e.compare(tx, troubles, obstacle) })
	if unread != nil {
		r.Notes = append(r.Notes, "refunds may be missing until the next reconcile: "+unread.Error())
	}
	return r, cmp.Or(err, unavailable(troubles))
}

func (e *Engine) compare(tx *ledger.Tx, troubles map[string]error, obstacle error) Reconciliation {
	r, found := Reconciliation{Pending: pendingCount(tx), Notes: e.retiredWarnings(tx)}, tx.Evidence.OpenDiscrepancies()
	var quarantine time.Time
	for _, p := range e.core.Purses {
		current := tx.Purses.Get(p.Setup.Purse)
		// Minor units of different tokens cannot be added up.
		c := tx.Reports.Compare(slices.DeleteFunc(tx.Purses.All(), func(other *money.Purse) bool {
			return other.Name != current.Name || other.ChainID != current.ChainID || other.Token != current.Token
		}))
		figures := PurseReconciliation{
			Purse: purseOf(p.Setup), Block: current.Proven.Block, BookedMinor: c.BookedMinor.String(), OnchainMinor: c.OnchainMinor.String(),
			ForeignMinor: c.ForeignMinor.String(), OwnerMinor: c.OwnerMinor.String(), RefundedMinor: refundedMinor(tx, current).String(),
		}
		if trouble := troubles[current.Name]; trouble != nil {
			figures.Error = trouble.Error()
		}
		r.Purses, found, quarantine = append(r.Purses, figures), append(found, mismatches(c)...), money.Later(quarantine, current.QuarantineUntil)
	}
	main := r.Purses[0]
	r.Block, r.BookedMinor, r.OnchainMinor, r.ForeignMinor, r.OwnerMinor = main.Block, main.BookedMinor, main.OnchainMinor, main.ForeignMinor, main.OwnerMinor
	if r.Discrepancies = discrepanciesOf(tx, found); obstacle != nil {
		r.Notes = append(r.Notes, obstacle.Error())
	}
	if tx.Head().Restored {
		r.Notes = append(r.Notes, "restored from a backup: nothing is paid until reconcile sees a confirmed block from after "+quarantine.Format(time.RFC3339))
	}
	return r
}

// refundedMinor adds up the refunds of the purses that have had this one's name and token.
func refundedMinor(tx *ledger.Tx, purse *money.Purse) *big.Int {
	sum := new(big.Int)
	for back := range tx.Reports.Refunds(store.Selection{Until: endOfTime, Purse: purse.Name}) {
		if of := tx.Purses.Get(back.Purse); of.ChainID == purse.ChainID && of.Token == purse.Token {
			sum.Add(sum, back.AmountMinor)
		}
	}
	return sum
}

// catchUp reads the logs up to the confirmed blocks. It fails if no purse could, and otherwise returns the trouble of each that could not.
func (e *Engine) catchUp(ctx context.Context) (troubles map[string]error, err error) {
	// A node whose answers disagree while a block arrives is soon right again.
	const attempts, pause = 3, 250 * time.Millisecond
	var all error
	for attempt := 1; ; attempt++ {
		e.forgetHeads()
		troubles, err = e.core.Reconcile(ctx)
		if all = unavailable(troubles); attempt == attempts || !errors.Is(all, ledger.ErrNodeBehind) || e.clock.Sleep(ctx, pause) != nil {
			break
		}
	}
	if errors.Is(all, ErrStorage) || !slices.ContainsFunc(e.core.Purses, func(p *core.Purse) bool { return troubles[p.Setup.Name] == nil }) {
		err = errors.Join(err, all)
	}
	return troubles, err
}

// unavailable makes one error of the purses' troubles, or nil.
func unavailable(troubles map[string]error) (err error) {
	for _, name := range slices.Sorted(maps.Keys(troubles)) {
		err = errors.Join(err, troubles[name])
	}
	if err != nil && !errors.Is(err, ErrStorage) {
		return errorf(ErrUnavailable, "%w", err)
	}
	return err
}

// needsDriving reports whether something of a purse waits for us, and not for a seller or a deadline.
func needsDriving(tx *ledger.Tx, purse money.PurseID) bool {
	const looked = 512
	awaited := func(change money.KeyChange) bool { return len(tx.Keys.Awaiting(purse, change, 1)) > 0 }
	return len(tx.Transactions.Open(purse)) > 0 || tx.QueuedMinor(purse).Sign() > 0 ||
		slices.ContainsFunc([]money.KeyChange{money.RevocationWanted, money.RevocationSent, money.MintWanted, money.MintSent}, awaited) ||
		slices.ContainsFunc(tx.InFlight(purse, money.Signed, looked, money.ByOperation), func(p *money.Payment) bool { return !p.Stranded && !p.Forgotten })
}

func mismatches(c store.Comparison) (found []*store.Discrepancy) {
	for _, p := range c.NotOnchain {
		found = append(found, &store.Discrepancy{
			ID: "booked:" + p.ID, Purse: p.Purse, Kind: "notOnchain", Key: p.Key, TxHash: p.TxHash, AmountMinor: p.PaidMinor,
			Message: fmt.Sprintf("payment %s is booked, but the chain's logs show no such transfer", p.ID),
		})
	}
	for _, o := range c.NotBooked {
		found = append(found, &store.Discrepancy{
			ID: "onchain:" + o.PaymentID, Purse: o.Purse, Kind: "notBooked", TxHash: o.TxHash, AmountMinor: o.AmountMinor,
			Message: fmt.Sprintf("the chain shows payment %s, but the books show no such payment", o.PaymentID),
		})
	}
	return found
}

// retiredWarnings names each earlier module and token that is still followed.
func (e *Engine) retiredWarnings(tx *ledger.Tx) (warnings []string) {
	for _, p := range tx.Purses.All() {
		switch {
		case p.Status != money.PurseRetired:
		case e.core.Beside(p) == nil:
			warnings = append(warnings, fmt.Sprintf("config.yaml no longer names purse %s, or any on chain %d, so what was signed there cannot be settled: put the purse back", p.Name, p.ChainID))
		default:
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

func discrepanciesOf(tx *ledger.Tx, found []*store.Discrepancy) []Discrepancy {
	list := make([]Discrepancy, len(found))
	for i, d := range found {
		list[i] = Discrepancy{
			ID: d.ID, Purse: tx.PurseName(d.Purse), Kind: d.Kind, Message: d.Message, Key: addressText(d.Key), AmountMinor: ledger.Digits(d.AmountMinor), FoundAt: d.FoundAt,
		}
		if d.TxHash != (common.Hash{}) {
			list[i].TxHash = d.TxHash.Hex()
		}
	}
	return list
}
