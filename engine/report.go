package engine

import (
	"cmp"
	"context"
	"math"
	"math/big"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/store"
	"github.com/purserhq/purser/engine/policy"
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
)

var dimensions = map[Grouping]store.Dimension{
	ByTask: store.ByTask, ByAgent: store.ByAgent, ByUser: store.ByUser, ByPayee: store.ByPayee, ByResource: store.ByResource,
}

// ReportQuery selects what a report adds up.
type ReportQuery struct {
	// By gives one row to each combination that occurs. Rows are sorted in this order, with the day last.
	By []Grouping
	// From is inclusive and Until exclusive, by when a payment or a fee was booked. Zero is no bound.
	From, Until time.Time
	// Zone is where days begin and end. The default is UTC.
	Zone     *time.Location
	Progress Progress
}

// ReportRow is what one group cost. Its sums are exact.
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
}

// Report hands each row to emit, from one snapshot and in constant memory, and returns the total.
func (b *Books) Report(ctx context.Context, q ReportQuery, emit func(ReportRow) error) (ReportRow, error) {
	sorted, err := q.dimensions()
	if err != nil {
		return ReportRow{}, err
	}
	until, zone, daily := cmp.Or(q.Until, time.UnixMicro(math.MaxInt64)), cmp.Or(q.Zone, time.UTC), slices.Contains(q.By, ByDay)

	var total meter
	err = b.ledger.View(ctx, func(tx *ledger.Tx) error {
		var group meter
		var keys []string
		flush := func() error {
			if group.charges == 0 {
				return nil
			}
			return emit(group.row(q.group(keys), b.config.Prices.Currency))
		}
		for c := range tx.Reports.Costs(sorted, q.From, until) {
			if daily {
				c.Keys = append(c.Keys, c.BookedAt.In(zone).Format(time.DateOnly))
			}
			if !slices.Equal(c.Keys, keys) {
				if err := flush(); err != nil {
					return err
				}
				group, keys = meter{}, c.Keys
			}
			group.add(c)
			total.add(c)
			q.Progress.tell(total.charges)
		}
		return flush()
	})
	if err != nil {
		return ReportRow{}, err
	}
	return total.row(map[Grouping]string{}, b.config.Prices.Currency), nil
}

func (q ReportQuery) dimensions() (sorted []store.Dimension, err error) {
	if !q.Until.IsZero() && !q.From.Before(q.Until) {
		return nil, errorf(ErrInvalid, "the period is empty: it must begin before it ends")
	}
	for i, by := range q.By {
		switch d, known := dimensions[by]; {
		case slices.Contains(q.By[:i], by):
			return nil, errorf(ErrInvalid, "the grouping %s is given twice", by)
		case known:
			sorted = append(sorted, d)
		case by != ByDay:
			return nil, errorf(ErrInvalid, "there is no grouping %.40q: choose from task, agent, user, payee, resource and day", by)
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

type meter struct {
	charges       int64
	paid, foreign spending
	gas, l1Fee    big.Int
}

type spending struct {
	count int64
	minor big.Int
	value decimal.Decimal
}

func (m *meter) add(c *store.Cost) {
	m.charges++
	into := &m.paid
	switch c.State {
	case "":
		m.gas.Add(&m.gas, c.GasWei)
		m.l1Fee.Add(&m.l1Fee, c.L1FeeWei)
		return
	case money.Foreign:
		into = &m.foreign
	}
	into.count++
	into.minor.Add(&into.minor, c.PaidMinor)
	into.value = into.value.Add(c.PaidValue)
}

func (m *meter) row(group map[Grouping]string, currency string) ReportRow {
	return ReportRow{
		Group: group, Currency: currency, GasWei: m.gas.String(), L1FeeWei: m.l1Fee.String(),
		Payments: m.paid.count, AmountMinor: m.paid.minor.String(), Value: policy.FormatAmount(m.paid.value),
		ForeignPayments: m.foreign.count, ForeignMinor: m.foreign.minor.String(), ForeignValue: policy.FormatAmount(m.foreign.value),
	}
}
