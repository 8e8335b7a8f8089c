package main

import (
	"fmt"
	"os"
	"runtime"
	"slices"
	"sync"
	"time"

	"github.com/purserhq/purser/internal/harness/testkit"
)

// run is a scenario's results, and its testkit.T. A failure ends only the goroutine
// that met it, so that the other scenarios are still measured. It is safe for concurrent use.
type run struct {
	scenario

	mu                    sync.Mutex
	rows, notes, failures []string
	cleanups              []func()
}

func (r *run) perform() {
	began := time.Now()
	isolate(func() { r.measure(newWorld(r)) })
	r.mu.Lock()
	cleanups := r.cleanups
	r.mu.Unlock()
	for _, cleanup := range slices.Backward(cleanups) {
		isolate(cleanup)
	}
	progress("%s took %s", r.name, time.Since(began).Round(time.Second))
}

// isolate runs f, and returns even if f calls Fatalf.
func isolate(f func()) {
	var done sync.WaitGroup
	done.Go(f)
	done.Wait()
}

func (r *run) add(list *[]string, line string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	*list = append(*list, line)
}

func (r *run) row(work, figure, baseline string) {
	r.add(&r.rows, fmt.Sprintf("%s\t%s\t%s", work, figure, baseline))
}

func (r *run) note(format string, args ...any) { r.add(&r.notes, fmt.Sprintf(format, args...)) }

// fail fails the scenario, and lets it go on.
func (r *run) fail(format string, args ...any) {
	failure := fmt.Sprintf(format, args...)
	r.add(&r.failures, failure)
	progress("%s FAILED: %s", r.name, failure)
}

func (r *run) failed() bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return len(r.failures) > 0
}

func (*run) Helper() {}

func (r *run) Fatalf(format string, args ...any) {
	r.fail(format, args...)
	runtime.Goexit()
}

func (r *run) Cleanup(f func()) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.cleanups = append(r.cleanups, f)
}

func (r *run) TempDir() string {
	dir, err := os.MkdirTemp("", "purser")
	testkit.Check(r, err)
	r.Cleanup(func() { os.RemoveAll(dir) })
	return dir
}
