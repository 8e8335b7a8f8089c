package engine_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"modernc.org/sqlite"

	"github.com/purserhq/purser/engine/eval/faultproxy"
	"github.com/purserhq/purser/internal/clock"
)

// killPoint is where a process dies: at its nth commit or RPC call from now, before or after that takes effect.
type killPoint struct {
	commit, after bool
	nth           int
}

func (k killPoint) String() string {
	return fmt.Sprintf("%s %s %d", map[bool]string{false: "before", true: "after"}[k.after], map[bool]string{false: "call", true: "commit"}[k.commit], k.nth)
}

// mortal stands in for the process around an engine. A process acts on the world only by commits and
// RPC calls, so once it is dead SQLite rolls its commits back and the proxy resets its connections.
type mortal struct {
	*clock.Manual
	proxy *faultproxy.Proxy

	killed      atomic.Bool
	point       killPoint
	commitsLeft int
	lastCall    int
}

// mortals maps the folder of a home to the process that has its database open.
var mortals sync.Map

func init() {
	sqlite.RegisterConnectionHook(func(conn sqlite.ExecQuerierContext, dsn string) error {
		for dir, m := range mortals.Range {
			if strings.Contains(dsn, dir.(string)+"/") {
				conn.(sqlite.HookRegisterer).RegisterCommitHook(m.(*mortal).onCommit)
			}
		}
		return nil
	})
}

func (m *mortal) doomed() bool { return m.point.nth > 0 }

func (m *mortal) doom(k killPoint) {
	m.point = k
	if k.commit {
		m.commitsLeft = k.nth
		return
	}
	m.lastCall = m.proxy.Count("") + k.nth
	if k.after {
		m.proxy.Inject(faultproxy.Rule{After: k.nth - 1, Times: 1, Fault: faultproxy.LoseReply()})
	}
	m.proxy.Inject(faultproxy.Rule{After: k.nth - 1, Fault: faultproxy.Reset()})
}

func (m *mortal) dead() bool {
	return m.killed.Load() || m.lastCall > 0 && m.proxy.Count("") >= m.lastCall
}

func (m *mortal) onCommit() int32 {
	const commit, rollBack = 0, 1
	if m.dead() {
		return rollBack
	}
	if m.commitsLeft--; m.commitsLeft != 0 {
		return commit
	}
	m.killed.Store(true)
	m.proxy.Heal()
	m.proxy.Inject(faultproxy.Rule{Fault: faultproxy.Reset()})
	if m.point.after {
		return commit
	}
	return rollBack
}

// Sleep keeps a dead process from retrying.
func (m *mortal) Sleep(ctx context.Context, d time.Duration) error {
	if m.dead() {
		return errors.New("killed")
	}
	return m.Manual.Sleep(ctx, d)
}
