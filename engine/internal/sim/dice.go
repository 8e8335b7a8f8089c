package sim

import (
	"math/rand/v2"
	"time"
)

// dice is the only source of chance in a history.
type dice struct{ *rand.Rand }

func newDice(seed, stream uint64) *dice { return &dice{rand.New(rand.NewPCG(seed, stream))} }

// oneIn is true once in n times, and never if n is zero.
func (d *dice) oneIn(n int) bool { return n > 0 && d.IntN(n) == 0 }

func (d *dice) between(least, most time.Duration) time.Duration {
	return least + time.Duration(d.Int64N(int64(most-least)/int64(time.Millisecond)+1))*time.Millisecond
}

func pick[T any](d *dice, choices ...T) T { return choices[d.IntN(len(choices))] }
