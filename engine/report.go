package engine

import (
	"cmp"
	"context"
	"math"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/store"
)

// Grouping is something that a report has a row for each of.
type Grouping string

// The groupings. ByResource is the method and URL of a purchase, and empty for all else.
const (
	ByTask     Grouping = "task"
	ByAgent    Grouping = "agent"
	ByUser     Grouping = "user"
	ByPayee    Grouping = "payee"
	ByResource Grouping = "resource"
	ByDay      Grouping = "day"
	ByTeam     Grouping = "team"
	ByPurse    Grouping = "purse"
	// ByPayment goes with no other, and is for Books.ReportPayments.
	ByPayment Grouping = "payment"
)

var dimensions = map[Grouping]store.Dimension{
	ByTask: store.ByTask, ByAgent: store.ByAgent, ByUser: store.ByUser, ByPayee: store.ByPayee, ByResource: store.ByResource,
	ByTeam: store.ByTeam, ByPurse: store.ByPurse,
}

var endOfTime = time.UnixMicro(math.MaxInt64)

// ReportQuery selects what a report adds up.
type ReportQuery struct {
	// By gives one row to each combination that occurs. Rows are sorted in this order, with the day last.
	By []Grouping
	// From is inclusive and Until exclusive, by when a payment or a fee was booked. Zero is no bound.
	From, Until time.Time
	// Zone is where days begin and end. The default is UTC.
	Zone     *time.Location
	Progress Progress
	// Team and Purse, if set, leave out all that belongs to another, or to none.
	Team, Purse string

	// anyPurse makes a purse that does not exist an empty report, and no error.
	anyPurse bool
}

// ReportRow is what one group cost. Its sums are exact. Those in minor units are empty if the group has
// several tokens, and those in wei if it has several chains: Tokens and Chains then have each one's.
type ReportRow struct {
	// Group has a value for each grouping. Whatever belongs to no task, payee and so on has the empty one.
	Group map[Grouping]string `json:"group"`
	// Payments, AmountMinor and Value are what the engine paid, with each payment valued as it was when reserved.
	Payments    int64  `json:"payments"`
	AmountMinor string `json:"amountMinor"`
	Value       string `json:"value"`
	Currency    string `json:"currency"`
	// The foreign sums are what session keys spent without the engine.
	ForeignPayments int64  `json:"foreignPayments"`
	ForeignMinor    string `json:"foreignMinor"`
	ForeignValue    string `json:"foreignValue"`
	// GasWei is the group's share of transactions, those that reverted too. L1FeeWei comes on top.
	GasWei   string `json:"gasWei"`
	L1FeeWei string `json:"l1FeeWei"`
	// GasValue is what both were worth when they were booked. It is empty if any of it had no price.
	GasValue string `json:"gasValue"`
	// The refunds are what payees sent back. They are not taken off the other sums.
	Refunds     int64  `json:"refunds"`
	RefundMinor string `json:"refundMinor"`
	RefundValue string `json:"refundValue"`

	Tokens []TokenSum `json:"tokens"`
	Chains []GasSum   `json:"chains"`
}

// TokenSum is a group's amounts of one token, in whole tokens.
type TokenSum struct {
	ChainID uint64 `json:"chainId"`
	Address string `json:"address"`
	Symbol  string `json:"symbol"`
	Amount  string `json:"amount"`
	Foreign string `json:"foreign"`
	Refund  string `json:"refund"`
}

// GasSum is a group's gas on one chain. Gas is the other two together, in ETH.
type GasSum struct {
	ChainID  uint64 `json:"chainId"`
	Gas      string `json:"gas"`
	GasWei   string `json:"gasWei"`
	L1FeeWei string `json:"l1FeeWei"`
}

// Report hands each row to emit, from one snapshot and in constant memory, and returns the total.
func (b *Books) Report(ctx context.Context, q ReportQuery, emit func(ReportRow) error) (ReportRow, error) {
	sorted, err := q.dimensions()
	if err != nil {
		return ReportRow{}, err
	}
	zone, daily := cmp.Or(q.Zone, time.UTC), slices.Contains(q.By, ByDay)
	return b.report(ctx, q, func(tx *ledger.Tx, selected store.Selection, total *meter) error {
		group := meter{units: total.units}
		var keys []string
		flush := func() error {
			if group.charges == 0 {
				return nil
			}
			return emit(group.row(q.group(keys)))
		}
		for c := range tx.Reports.Costs(sorted, selected) {
			if daily {
				c.Keys = append(c.Keys, c.BookedAt.In(zone).Format(time.DateOnly))
			}
			if !slices.Equal(c.Keys, keys) {
				if err := flush(); err != nil {
					return err
				}
				group, keys = meter{units: total.units}, c.Keys
			}
			group.add(c)
			total.add(c)
			q.Progress.tell(total.charges)
		}
		return flush()
	})
}

// report runs read on one snapshot, and returns the total that it has added up.
func (b *Books) report(ctx context.Context, q ReportQuery, read func(*ledger.Tx, store.Selection, *meter) error) (ReportRow, error) {
	if !q.Until.IsZero() && !q.From.Before(q.Until) {
		return ReportRow{}, errorf(ErrInvalid, "the period is empty: it must begin before it ends")
	}
	var total meter
	err := b.ledger.View(ctx, func(tx *ledger.Tx) error {
		total.units = unitsOf(tx, b.config)
		if names := total.purseNames(b.config); q.Purse != "" && !q.anyPurse && !slices.Contains(names, q.Purse) {
			return errorf(ErrInvalid, "there is no purse %.40q", q.Purse)
		}
		return read(tx, store.Selection{From: q.From, Until: cmp.Or(q.Until, endOfTime), Team: q.Team, Purse: q.Purse}, &total)
	})
	if err != nil {
		return ReportRow{}, err
	}
	return total.row(map[Grouping]string{}), nil
}

func (q ReportQuery) dimensions() (sorted []store.Dimension, err error) {
	for i, by := range q.By {
		switch d, known := dimensions[by]; {
		case slices.Contains(q.By[:i], by):
			return nil, errorf(ErrInvalid, "the grouping %s is given twice", by)
		case known:
			sorted = append(sorted, d)
		case by == ByPayment:
			return nil, errorf(ErrInvalid, "the report by payment is one of its own, and goes with no other grouping")
		case by != ByDay:
			return nil, errorf(ErrInvalid, "there is no grouping %.40q: choose from task, agent, user, team, purse, payee, resource and day", by)
		}
	}
	return sorted, nil
}

// group names keys, which are in the order of q.By but for the day, which is last.
func (q ReportQuery) group(keys []string) map[Grouping]string {
	group := map[Grouping]string{}
	for _, by := range q.By {
		if by == ByDay {
			group[by] = keys[len(keys)-1]
		} else {
			group[by], keys = keys[0], keys[1:]
		}
	}
	if payee := group[ByPayee]; payee != "" {
		group[ByPayee] = common.HexToAddress(payee).Hex()
	}
	return group
}
