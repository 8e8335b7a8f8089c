package replay

import (
	"bytes"
	"encoding/binary"
	"slices"
	"sort"
	"time"

	"github.com/shopspring/decimal"
)

// booking is a value that counts in some sums until it leaves their window.
type booking struct {
	at     time.Time
	value  decimal.Decimal
	places []int
}

// window holds the bookings of a rolling window, oldest first. A busy day has a million, so they are packed into about 20 bytes each.
type window struct {
	packed bytes.Buffer
	newest time.Time
	// backdated are the few that came out of order, sorted by time.
	backdated []booking
}

func (w *window) add(b booking) {
	if len(b.places) == 0 {
		return
	}
	if b.at.Before(w.newest) {
		i := sort.Search(len(w.backdated), func(i int) bool { return w.backdated[i].at.After(b.at) })
		w.backdated = slices.Insert(w.backdated, i, b)
		return
	}
	w.newest = b.at
	value := b.value.String()
	data := binary.AppendVarint(w.packed.AvailableBuffer(), b.at.UnixMicro())
	data = append(binary.AppendVarint(data, int64(len(value))), value...)
	data = binary.AppendVarint(data, int64(len(b.places)))
	for _, place := range b.places {
		data = binary.AppendVarint(data, int64(place))
	}
	w.packed.Write(data)
}

// expire drops the bookings at or before start, and calls leave for each sum that they counted in.
func (w *window) expire(start time.Time, leave func(place int, value decimal.Decimal)) {
	for ; len(w.backdated) > 0 && !w.backdated[0].at.After(start); w.backdated = w.backdated[1:] {
		for _, place := range w.backdated[0].places {
			leave(place, w.backdated[0].value)
		}
	}
	next := func() int {
		n, size := binary.Varint(w.packed.Bytes())
		w.packed.Next(size)
		return int(n)
	}
	for w.packed.Len() > 0 {
		if at, _ := binary.Varint(w.packed.Bytes()); at > start.UnixMicro() {
			return
		}
		next()
		value := decimal.RequireFromString(string(w.packed.Next(next())))
		for range next() {
			leave(next(), value)
		}
	}
}
