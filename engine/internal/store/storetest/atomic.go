package storetest

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"strings"
	"sync"
	"time"

	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/store"
)

func (f Fixture) wantError(err, want error) {
	f.T.Helper()
	if !errors.Is(err, want) {
		f.T.Errorf("got the error %v, want %v", err, want)
	}
}

func aFailedWriteLeavesNoTrace(f Fixture) {
	refused := errors.New("refused")
	f.wantError(f.Update(f.T.Context(), func(tx *store.Tx) error { fullSample(Epoch).put(tx); return refused }), refused)
	f.given(func(*store.Tx) {}, f.wantEmpty)

	f.Write(fullSample(Epoch).put)
	err := f.Update(f.T.Context(), func(tx *store.Tx) error {
		other := fullSample(Epoch.Add(time.Hour))
		other.Entry.Seq++
		other.put(tx)
		tx.Payments.Put(&money.Payment{ID: "undone"})
		tx.Marks.Set("mark", "undone")
		tx.Totals.Redate(Epoch)
		tx.Evidence.Forget(1, 0)
		tx.Payments.Get("none").State = money.Paid
		return nil
	})
	if f.wantError(err, store.ErrStorage); !strings.Contains(fmt.Sprint(err), "atomic.go:") {
		f.T.Errorf("%q does not say where the bug is", err)
	}
	f.given(func(*store.Tx) {}, func(tx *store.Tx) { f.wantStored(tx, fullSample(Epoch)) })
	f.Write(func(tx *store.Tx) {
		p := &money.Payment{ID: "undone"}
		tx.Payments.Put(p)
		f.Want("the next number", p.Seq, 1)
	})
}

func aReadCannotWrite(f Fixture) {
	s := fullSample(Epoch)
	for _, write := range []func(*store.Tx){
		func(tx *store.Tx) { tx.Tasks.Put(&s.Task) },
		func(tx *store.Tx) { tx.Payments.Put(&s.Payment) },
		func(tx *store.Tx) { tx.Totals.Put("scope", s.Total) },
		func(tx *store.Tx) { tx.Log.Append(&s.Entry) },
		func(tx *store.Tx) { tx.Marks.Set("mark", "value") },
		func(tx *store.Tx) { tx.Evidence.Forget(1, 0) },
	} {
		f.wantError(f.View(f.T.Context(), infallible(write)), store.ErrStorage)
	}
	f.Read(func(tx *store.Tx) { tx.Head().StoppedBy = "a reader" })
	f.given(func(*store.Tx) {}, f.wantEmpty)
}

func aCancelledContextRunsNothing(f Fixture) {
	ctx, cancel := context.WithCancel(f.T.Context())
	cancel()
	never := infallible(func(*store.Tx) { f.T.Error("it ran") })
	f.wantError(f.View(ctx, never), context.Canceled)
	f.wantError(f.Update(ctx, never), context.Canceled)
}

func aProbeStoresNothing(f Fixture) {
	f.wantError(f.Probe(f.T.Context()), nil)
	f.given(func(*store.Tx) {}, f.wantEmpty)
	f.Read(func(tx *store.Tx) { f.Want("the probe's mark", tx.Marks.Get("probe"), "") })
}

func writersTakeTurns(f Fixture) {
	full := errors.New("full")
	var wg sync.WaitGroup
	for i := range 100 {
		wg.Go(func() {
			err := f.Update(f.T.Context(), func(tx *store.Tx) error {
				Add(tx, "scope", 1)
				tx.Payments.Put(&money.Payment{ID: fmt.Sprint(i), State: money.Queued})
				if Audit(tx, "queued", "", "{}"); tx.Totals.Get("scope").Reserved.IntPart() > 60 {
					return full
				}
				return nil
			})
			if err != nil {
				f.wantError(err, full)
			}
		})
	}
	wg.Wait()
	f.Read(func(tx *store.Tx) { f.Want("reserved", tx.Payments.Count(money.Queued), 60) })
	f.Want("entries", f.Verified(), 60)
}

func aReadSeesOneSnapshot(f Fixture) {
	var wg sync.WaitGroup
	wg.Go(func() {
		for range 50 {
			f.wantError(f.Update(f.T.Context(), infallible(func(tx *store.Tx) { Audit(tx, "checked", "", "{}") })), nil)
		}
	})
	for seen := int64(0); seen < 50 && !f.T.Failed(); {
		f.Read(func(tx *store.Tx) {
			seen = tx.Head().AuditSeq
			runtime.Gosched()
			f.Want("the last entry", tx.Log.LastSeq(), seen)
		})
	}
	wg.Wait()
}

func whatMustBeUniqueFailsTheWrite(f Fixture) {
	s := fullSample(Epoch)
	f.Write(s.put)
	for _, clash := range []func(*store.Tx){
		func(tx *store.Tx) { tx.Payments.Put(&money.Payment{ID: s.Payment.ID}) },
		func(tx *store.Tx) { tx.Payments.Put(&money.Payment{ID: "b", IdempotencyKey: s.Payment.IdempotencyKey}) },
		func(tx *store.Tx) { tx.Payments.Put(&money.Payment{ID: "b", VoucherNonce: s.Payment.VoucherNonce}) },
		func(tx *store.Tx) { put(tx.Payments.Put, money.Payment{ID: "b"}, money.Payment{ID: "b"}) },
		func(tx *store.Tx) { tx.Tasks.Put(&money.Task{ID: "b", TokenHash: s.Task.TokenHash}) },
		func(tx *store.Tx) { tx.Tokens.Put(&store.Token{Name: "b", Hash: s.Token.Hash}) },
		func(tx *store.Tx) { tx.Log.Append(&store.Entry{Seq: s.Entry.Seq}) },
	} {
		f.wantError(f.Update(f.T.Context(), infallible(clash)), store.ErrStorage)
	}
	f.Read(func(tx *store.Tx) { f.wantStored(tx, s) })
}
