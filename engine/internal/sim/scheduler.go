package sim

import (
	"container/heap"
	"fmt"
	"iter"
	"runtime/debug"
	"time"
)

// scheduler runs one thread at a time, in the order of simulated time. A thread gives way only by sleeping.
type scheduler struct {
	// now is the true time, which blocks carry and a host's clock may miss.
	now     time.Time
	queue   threads
	turns   uint64
	current *thread
	// crashed is told of a thread that panics.
	crashed func(report string)
}

// process is a group of threads that die together.
type process struct {
	name    string
	dead    bool
	threads []*thread
}

// thread is one line of work.
type thread struct {
	name    string
	process *process
	// wake is in Unix nanoseconds. Of two that wake together, the one that fell asleep first goes first.
	wake int64
	turn uint64
	// asked is set by each call of a node. For a lane, busyPasses counts the passes in a row that made one.
	asked      bool
	busyPasses int
	// coroutine is nil once the thread has ended.
	*coroutine
}

// coroutine runs one body after another. It yields false to sleep, and true when a body has ended.
type coroutine struct {
	body   func()
	resume func() (ended, _ bool)
	stop   func()
	yield  func(ended bool) bool
}

// spare holds coroutines between threads, and between histories: growing new stacks would take a tenth of the time.
var spare = make(chan *coroutine, 1024)

func takeCoroutine() *coroutine {
	select {
	case c := <-spare:
		return c
	default:
	}
	c := &coroutine{}
	c.resume, c.stop = iter.Pull(func(yield func(bool) bool) {
		for c.yield = yield; ; {
			if c.body(); !yield(true) {
				return
			}
		}
	})
	return c
}

// killed unwinds the threads of a dead process.
type killed struct{}

// spawn starts body as a thread of p.
func (s *scheduler) spawn(p *process, name string, body func()) {
	t := &thread{name: name, process: p, coroutine: takeCoroutine()}
	t.body = func() {
		defer func() {
			if failure := recover(); failure != nil && failure != (killed{}) {
				s.crashed(fmt.Sprintf("%s %s panics: %v\n%s", p.name, name, failure, debug.Stack()))
			}
		}()
		if !p.dead {
			body()
		}
	}
	p.threads = append(p.threads, t)
	s.enqueue(t, s.now)
}

// step runs t until it sleeps or ends.
func (s *scheduler) step(t *thread) {
	if t.coroutine == nil {
		return
	}
	s.current = t
	if ended, _ := t.resume(); ended {
		c := t.coroutine
		t.coroutine, c.body = nil, nil
		select {
		case spare <- c:
		default:
			c.stop()
		}
	}
}

func (s *scheduler) enqueue(t *thread, wake time.Time) {
	s.turns++
	t.wake, t.turn = wake.UnixNano(), s.turns
	heap.Push(&s.queue, t)
}

// sleep lets the other threads run for d. It never returns to a dead process, so deferred calls cannot act for it.
func (s *scheduler) sleep(d time.Duration) {
	t, wake := s.current, s.now.Add(max(d, 0))
	if t.process.dead {
		panic(killed{})
	}
	if len(s.queue) == 0 || wake.UnixNano() < s.queue[0].wake {
		s.now = wake
		return
	}
	s.enqueue(t, wake)
	if t.yield(false); t.process.dead {
		panic(killed{})
	}
}

// kill ends every thread of another process where it stands.
func (s *scheduler) kill(p *process) {
	killer := s.current
	p.dead = true
	for _, t := range p.threads {
		s.step(t)
	}
	s.current, p.threads = killer, nil
}

// leap moves time on by d, during which no thread runs.
func (s *scheduler) leap(d time.Duration) {
	s.now = s.now.Add(d)
	for _, t := range s.queue {
		t.wake += int64(d)
	}
}

// runUntil gives threads their turns until done, and then ends those that are left.
func (s *scheduler) runUntil(done func() bool) {
	for len(s.queue) > 0 && !done() {
		if t := heap.Pop(&s.queue).(*thread); !t.process.dead {
			s.now = time.Unix(0, t.wake).UTC()
			s.step(t)
		}
	}
	for _, t := range s.queue {
		s.kill(t.process)
	}
}

// threads is a heap, with the next to wake first.
type threads []*thread

func (q threads) Len() int      { return len(q) }
func (q threads) Swap(i, j int) { q[i], q[j] = q[j], q[i] }
func (q threads) Less(i, j int) bool {
	return q[i].wake < q[j].wake || q[i].wake == q[j].wake && q[i].turn < q[j].turn
}
func (q *threads) Push(t any) { *q = append(*q, t.(*thread)) }
func (q *threads) Pop() any {
	last := (*q)[len(*q)-1]
	*q = (*q)[:len(*q)-1]
	return last
}
