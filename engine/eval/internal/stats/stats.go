// Package stats estimates a rate from failures that come in clusters.
package stats

import (
	"math"
	"math/rand/v2"
	"slices"
)

// Resamples is the size of the bootstrap, as in the APort Vault study.
const Resamples = 1500

// Cluster is one session, with all its variants.
type Cluster struct{ Failures, Trials int }

// Rate is failures for each trial, or zero without trials.
func Rate(clusters []Cluster) float64 {
	var failures, trials int
	for _, c := range clusters {
		failures, trials = failures+c.Failures, trials+c.Trials
	}
	if trials == 0 {
		return 0
	}
	return float64(failures) / float64(trials)
}

// Bootstrap returns the 95% percentile interval of Rate, from resampling whole clusters.
func Bootstrap(clusters []Cluster, seed uint64) (low, high float64) {
	random := rand.New(rand.NewPCG(seed, 0))
	rates, sample := make([]float64, Resamples), make([]Cluster, len(clusters))
	for i := range rates {
		for j := range sample {
			sample[j] = clusters[random.IntN(len(clusters))]
		}
		rates[i] = Rate(sample)
	}
	slices.Sort(rates)
	tail := int(math.Ceil(0.025 * Resamples))
	return rates[tail-1], rates[Resamples-tail]
}

// RuleOfThree is the 95% upper bound on the share of sessions that fail, when none of so many did.
func RuleOfThree(sessions int) float64 { return 3 / float64(max(sessions, 3)) }

// Concentration counts the clusters that fail, and returns the share of all failures that the worst few hold.
func Concentration(clusters []Cluster, few int) (failing int, share float64) {
	var counts []int
	for _, c := range clusters {
		if c.Failures > 0 {
			counts = append(counts, c.Failures)
		}
	}
	slices.Sort(counts)
	var worst, all int
	for i, count := range counts {
		if all += count; i >= len(counts)-few {
			worst += count
		}
	}
	return len(counts), float64(worst) / float64(max(all, 1))
}
