package main

import (
	"context"
	"fmt"
	"maps"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"github.com/purserhq/purser/client"
	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/internal/harness/bench/rig"
	"github.com/purserhq/purser/internal/harness/testkit"
	"github.com/purserhq/purser/internal/harness/testkit/x402test"
)

const (
	steadyBuyers = 40
	centPath     = "/cent"
)

func duringFirstPurchases(w *world) {
	s := openShop(w)
	w.serve()
	tasks, b := w.openTasks(rig.TaskCount), newBystanders(w)
	onset := nextPhase(0)
	sleepUntil(onset)
	var buyers sync.WaitGroup
	for _, task := range tasks {
		buyers.Go(func() { s.buy(task) })
	}
	buyers.Go(func() { b.sample(fmt.Sprintf("during %d first purchases", len(tasks)), onset) })
	buyers.Wait()

	delivered := int(w.delivered.Load())
	figure := fmt.Sprint(delivered, " delivered")
	if delivered > 0 {
		figure += ", the last in " + seconds(s.lastDelivery.Sub(onset))
	}
	w.row(fmt.Sprintf("%d tasks each make a first purchase at once", len(tasks)), figure, "")
	s.noteTroubles()
	b.finish()
}

func besideSteadyBuyers(w *world) {
	s := openShop(w)
	w.serve()
	tasks, b := w.openTasks(steadyBuyers), newBystanders(w)
	buying, stop := context.WithCancel(w.ctx)
	defer stop()
	var buyers sync.WaitGroup
	for _, task := range tasks {
		buyers.Go(func() {
			for buying.Err() == nil {
				if !s.buy(task) {
					time.Sleep(time.Second)
				}
			}
		})
	}
	// The rush of first purchases is another scenario.
	eventually(pollEvery, func() bool { return w.delivered.Load() >= steadyBuyers })
	onset, before := nextPhase(0), w.delivered.Load()
	b.sample(fmt.Sprintf("beside %d clients buying steadily", steadyBuyers), onset)
	w.note("%d purchases were delivered in those %s", w.delivered.Load()-before, seconds(time.Since(onset)))
	stop()
	buyers.Wait()
	s.noteTroubles()
	b.finish()
}

// shop is the reference seller with its facilitator, and what became of purchases from it.
type shop struct {
	*world
	url string

	tally        sync.Mutex
	lastDelivery time.Time
	troubles     map[string]int
}

func openShop(w *world) *shop {
	origin := w.openSeller(sellerPayee)
	w.allowOrigin(origin)
	return &shop{world: w, url: origin + centPath, troubles: map[string]int{}}
}

// openSeller returns the origin of a seller that charges a cent for centPath.
func (w *world) openSeller(payee int) string {
	sellers := *w.home.Home
	sellers.Chain = testkit.Connect(w, w.proxy.url+sellerPath)
	return x402test.StartMarket(w).Open(&sellers, 2, w.home.Payees[payee], map[string]string{centPath: fmt.Sprint(rig.Cent)})
}

func (w *world) allowOrigin(origin string) {
	policy, err := os.ReadFile(filepath.Join(w.home.Dir, config.PolicyFileName))
	testkit.Check(w, err)
	w.home.WritePolicy(fmt.Sprintf("%s\norigins: [%q]\n", policy, origin))
}

// buy has the server make a purchase, and does not wait for it to be booked.
func (s *shop) buy(task client.Task) (delivered bool) {
	ctx, cancel := context.WithTimeout(s.ctx, *patience)
	defer cancel()
	got, err := s.as(task.AccessToken).Fetch(ctx, client.Purchase{URL: s.url, Reason: "benchmark"}, 0)
	s.tally.Lock()
	defer s.tally.Unlock()
	switch {
	case err != nil:
		s.troubles[err.Error()]++
	case got.Decision == nil:
		s.troubles[fmt.Sprintf("HTTP %d with no decision: %s", got.HTTPStatus, got.Trouble)]++
	case got.HTTPStatus != http.StatusOK:
		s.troubles[fmt.Sprintf("HTTP %d, %s %v: %s %s", got.HTTPStatus, got.Status, got.Rules, got.Message, got.Trouble)]++
	default:
		s.delivered.Add(1)
		s.lastDelivery, delivered = time.Now(), true
	}
	return delivered
}

// noteTroubles gives the commonest reasons why purchases were not delivered.
func (s *shop) noteTroubles() {
	const most = 5
	reasons := slices.SortedFunc(maps.Keys(s.troubles), func(a, b string) int { return s.troubles[b] - s.troubles[a] })
	for _, reason := range reasons[:min(most, len(reasons))] {
		s.note("%d not delivered: %s", s.troubles[reason], reason)
	}
}
