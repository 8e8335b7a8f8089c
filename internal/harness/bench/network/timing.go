package main

import (
	"fmt"
	"math"
	"time"
)

const (
	blockTime = 2 * time.Second
	// never is the length of a wait that was given up.
	never = time.Duration(math.MaxInt64)
)

// nextPhase is the next time that is so long after a block. Blocks come at the machine's even seconds.
func nextPhase(phase time.Duration) time.Time {
	return time.Now().Add(-phase).Truncate(blockTime).Add(blockTime + phase)
}

func sleepUntil(t time.Time) { time.Sleep(time.Until(t)) }

// evenPhases spreads count phases over a block.
func evenPhases(count int) (phases []time.Duration) {
	step := blockTime / time.Duration(count)
	for phase := step / 2; phase < blockTime; phase += step {
		phases = append(phases, phase)
	}
	return phases
}

// eventually reports whether done says so within the patience.
func eventually(every time.Duration, done func() bool) bool {
	for began := time.Now(); !done(); time.Sleep(every) {
		if time.Since(began) > *patience {
			return false
		}
	}
	return true
}

func mean(times []time.Duration) (sum time.Duration) {
	for _, d := range times {
		if d == never {
			return never
		}
		sum += d
	}
	return sum / time.Duration(len(times))
}

func seconds(d time.Duration) string {
	if d == never {
		return "never"
	}
	return fmt.Sprintf("%.2f s", d.Seconds())
}

func ratio(d, baseline time.Duration) float64 { return float64(d) / float64(baseline) }

// against gives a time, and how many times its baseline that is.
func against(d, baseline time.Duration) string {
	if d == never {
		return seconds(d)
	}
	return fmt.Sprintf("%s, %.2f times", seconds(d), ratio(d, baseline))
}
