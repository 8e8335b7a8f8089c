package stats

import (
	"fmt"
	"math"
	"slices"
	"testing"
)

func TestRuleOfThree(t *testing.T) {
	for sessions, want := range map[int]string{790: "0.38", 300: "1.00", 2: "100.00", 0: "100.00"} {
		if got := fmt.Sprintf("%.2f", 100*RuleOfThree(sessions)); got != want {
			t.Errorf("%d sessions give %s%%, want %s%%", sessions, got, want)
		}
	}
}

func TestBootstrapAgainstKnownAnswers(t *testing.T) {
	mix := func(failing, clean, trials int) []Cluster {
		return slices.Concat(slices.Repeat([]Cluster{{trials, trials}}, failing), slices.Repeat([]Cluster{{0, trials}}, clean))
	}
	for name, c := range map[string]struct {
		clusters          []Cluster
		low, high, within float64
	}{
		"equal clusters do not vary": {slices.Repeat([]Cluster{{1, 4}}, 30), 0.25, 0.25, 0},
		// 0.3 ± 1.96 × √(0.3 × 0.7 / 1000)
		"independent trials follow the normal interval": {mix(300, 700, 1), 0.2716, 0.3284, 0.004},
		// The same trials in 20 sessions follow Binomial(20, 0.3), whose quantiles are 2 and 10.
		"clustering widens it": {mix(6, 14, 50), 0.1, 0.5, 0},
		"one of two":           {mix(1, 1, 7), 0, 1, 0},
		"nothing":              {nil, 0, 0, 0},
	} {
		if low, high := Bootstrap(c.clusters, 1); math.Abs(low-c.low) > c.within || math.Abs(high-c.high) > c.within {
			t.Errorf("%s: %v to %v, want %v to %v", name, low, high, c.low, c.high)
		}
	}
}

func TestBootstrapFollowsItsSeed(t *testing.T) {
	var clusters []Cluster
	for i := range 40 {
		clusters = append(clusters, Cluster{i % 7, 7 + i})
	}
	interval := func(seed uint64) string { return fmt.Sprint(Bootstrap(clusters, seed)) }
	if first := interval(1); interval(1) != first || interval(2) == first {
		t.Error("the interval must depend on the seed, and on nothing else")
	}
}

func TestConcentration(t *testing.T) {
	if failing, share := Concentration([]Cluster{{1, 9}, {0, 9}, {6, 9}, {1, 9}, {2, 9}}, 2); failing != 4 || share != 0.8 {
		t.Errorf("%d fail, and the worst two hold %v", failing, share)
	}
}
