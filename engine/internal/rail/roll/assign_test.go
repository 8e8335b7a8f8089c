package roll

import (
	"math"
	"math/big"
	"testing"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/internal/chain"
	"github.com/purserhq/purser/engine/internal/money"
)

func TestASharedUnitIsTheNextStepUp(t *testing.T) {
	for price, want := range map[int64]int64{
		1: 1, 7: 7, 10: 10, 11: 15, 99: 100, 101: 150, 1000: 1000, 2500: 2500, 2501: 3000, 10000: 10000, 49999: 50000, 90001: 100000,
	} {
		if got := sharedUnit(big.NewInt(price)); got.Int64() != want {
			t.Errorf("a price of %d has the unit %s, want %d", price, got, want)
		}
	}
}

func liveRoll(number uint8, unit int64, spare uint32) *money.Roll {
	return &money.Roll{
		ID: common.Hash{1, number}, EpochNumber: 1, State: money.RollLive, Next: 1,
		Window: money.Window{Number: number, UnitMinor: big.NewInt(unit), End: 1 + spare},
	}
}

func TestChoosingARoll(t *testing.T) {
	with := func(r *money.Roll, change func(*money.Roll)) []*money.Roll {
		change(r)
		return []*money.Roll{r}
	}
	var everyNumber, allPending []*money.Roll
	for number := range uint8(chain.MaxRolls) {
		everyNumber = append(everyNumber, liveRoll(number, 1, 1+uint32(number+60)%chain.MaxRolls))
		allPending = append(allPending, with(liveRoll(number, 1, 0), func(r *money.Roll) { r.Pending = 1 })...)
	}
	type choice struct {
		fresh       bool
		number      uint8
		unit, debit int64
	}
	for name, c := range map[string]struct {
		rolls            []*money.Roll
		price, available int64
		want             *choice
	}{
		"the first purchase":             {nil, 1100, 9000, &choice{true, 0, 1500, 1500}},
		"the nearest spare slot":         {[]*money.Roll{liveRoll(0, 1500, 1), liveRoll(1, 1200, 1), liveRoll(2, 1000, 1)}, 1100, 0, &choice{false, 1, 1200, 0}},
		"a spare slot before a new one":  {[]*money.Roll{liveRoll(0, 1000, 0), liveRoll(1, 1500, 1)}, 1000, 9000, &choice{false, 1, 1500, 0}},
		"a near roll is extended":        {[]*money.Roll{liveRoll(0, 1500, 0)}, 1000, 9000, &choice{false, 0, 1500, 1500}},
		"a far roll is left alone":       {[]*money.Roll{liveRoll(0, 2000, 5)}, 1000, 9000, &choice{true, 1, 1000, 1000}},
		"unless the ceiling is short":    {[]*money.Roll{liveRoll(0, 2000, 5)}, 1000, 999, &choice{false, 0, 2000, 0}},
		"no rounding past the ceiling":   {nil, 1100, 1100, &choice{true, 0, 1100, 1100}},
		"a large price wastes nothing":   {[]*money.Roll{liveRoll(0, 60000, 1)}, 51000, 900000, &choice{true, 1, 51000, 51000}},
		"a retired roll keeps its place": {with(liveRoll(0, 1000, 5), func(r *money.Roll) { r.State = money.RollRetired }), 1000, 9000, &choice{true, 1, 1000, 1000}},
		"a dropped roll gives it up":     {with(liveRoll(0, 1000, 5), func(r *money.Roll) { r.State = money.RollDropped }), 1000, 9000, &choice{true, 0, 1000, 1000}},
		"another epoch's roll":           {with(liveRoll(0, 1000, 5), func(r *money.Roll) { r.EpochNumber = 0 }), 1000, 9000, &choice{true, 0, 1000, 1000}},
		"another kind's roll":            {with(liveRoll(0, 1000, 5), func(r *money.Roll) { r.Kind = money.ByPermit2 }), 1000, 9000, &choice{true, 1, 1000, 1000}},
		"no number is free":              {allPending, 1000, 9000, nil},
		"the cheapest roll gives way":    {everyNumber, 1000, 9000, &choice{true, 4, 1000, 1000}},
	} {
		var got *choice
		if r, debit := choose(&money.Mandate{EpochNumber: 1, Ceiling: big.NewInt(1_000_000)}, c.rolls, big.NewInt(c.available), money.ByEIP3009, big.NewInt(c.price)); r != nil {
			got = &choice{r.ID == common.Hash{}, r.Number, r.UnitMinor.Int64(), debit.Int64()}
		}
		if (got == nil) != (c.want == nil) || got != nil && *got != *c.want {
			t.Errorf("%s: got %+v, want %+v", name, got, c.want)
		}
	}
}

func TestANumberWhoseSlotsWouldWrapIsNotUsed(t *testing.T) {
	m := &money.Mandate{Rolls: []money.Window{{Number: 0, First: math.MaxUint32, End: math.MaxUint32}, {Number: 1, First: 7, End: 7}}}
	if number, found := freeNumber(m, nil); number != 1 || !found {
		t.Errorf("got %d, %t", number, found)
	}
}
