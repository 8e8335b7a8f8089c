package chain

import (
	"context"
	"errors"
	"slices"
	"time"
)

// grace is how long, in real time, one purse's answer waits for the others'.
const grace = 2 * time.Second

// ErrLagging is the answer of a purse that Ask did not wait for.
var ErrLagging = errors.New("its chain or its price did not answer in time")

// Answer is one purse's answer to Ask.
type Answer[A any] struct {
	Value A
	Err   error
}

// Observed is a purse, or something that belongs to one.
type Observed interface{ observer() *Observer }

func (o *Observer) observer() *Observer { return o }

// Ask puts a question to several purses at once, and returns their answers in the same order. So that a chain that hangs
// holds up no other, it waits only a little once one has answered well, and not at all for one that it gave up on before.
func Ask[P Observed, A any](ctx context.Context, purses []P, ask func(context.Context, P) (A, error)) []Answer[A] {
	answers := make([]Answer[A], len(purses))
	if len(purses) < 2 || purses[0].observer().InTurn {
		for i, p := range purses {
			answers[i].Value, answers[i].Err = ask(ctx, p)
		}
		return answers
	}
	type numbered struct {
		Answer[A]
		i int
	}
	arrived, missing, began := make(chan numbered, len(purses)), map[int]*Observer{}, time.Now()
	for i, p := range purses {
		answers[i].Err, missing[i] = ErrLagging, p.observer()
		go func() {
			// One that is not waited for goes on, to show whether it has recovered. The node's client bounds each call.
			value, err := ask(context.WithoutCancel(ctx), p)
			if err == nil && time.Since(began) < grace {
				p.observer().lagging.Store(false)
			}
			arrived <- numbered{Answer[A]{value, err}, i}
		}()
	}
	var graceOver <-chan time.Time
	for len(missing) > 0 && (graceOver == nil || anyPrompt(missing)) {
		select {
		case a := <-arrived:
			if answers[a.i] = a.Answer; a.Err == nil && graceOver == nil {
				graceOver = time.After(grace)
			}
			delete(missing, a.i)
		case <-graceOver:
			for _, o := range missing {
				o.lagging.Store(true)
			}
			return answers
		case <-ctx.Done():
			for i := range missing {
				answers[i].Err = ctx.Err()
			}
			return answers
		}
	}
	return answers
}

func anyPrompt(observers map[int]*Observer) bool {
	for _, o := range observers {
		if !o.lagging.Load() {
			return true
		}
	}
	return false
}

// First returns the first good answer, or else the first purse's error.
func First[A any](answers []Answer[A]) (A, error) {
	a := answers[max(slices.IndexFunc(answers, func(a Answer[A]) bool { return a.Err == nil }), 0)]
	return a.Value, a.Err
}
