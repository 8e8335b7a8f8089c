package storetest

import "github.com/purserhq/purser/engine/internal/store"

func payeeRequestsAreCountedAndDeleted(f Fixture) {
	row := func(id string, payee int, team, origin, task string, at int) store.PayeeRequest {
		return store.PayeeRequest{PayeeRequestKey: store.PayeeRequestKey{Payee: address(payee), Team: team, Origin: origin}, TaskID: task, LastAt: second(at), LastID: id}
	}
	deleted := row("deleted", 1, "a", "y", "t", 5)
	f.given(func(tx *store.Tx) {
		put(tx.PayeeRequests.Put,
			row("replaced", 2, "", "", "t", 5), row("fourth", 2, "", "", "u", 5), row("third", 1, "a", "x", "t", 2), deleted,
			row("second", 1, "a", "", "t", 5), row("first", 1, "B", "y", "v", 5), row("idle", 3, "a", "", "t", 1))
		tx.PayeeRequests.Delete(deleted.PayeeRequestKey)
		tx.PayeeRequests.DeleteIdle(second(2))
	}, func(tx *store.Tx) {
		t := tx.PayeeRequests
		f.Want("all", list(t.All(), func(r *store.PayeeRequest) string { return r.LastID }), "first second third fourth")
		f.Want("counts", []int64{t.CountOfTask("t"), t.CountOfTask("none"), t.CountOfTeam("a"), t.CountOfTeam("")}, []int{2, 0, 2, 1})
		f.Want("found", []any{t.Has(address(1)), t.Has(address(3)), t.Get(deleted.PayeeRequestKey)}, []any{true, false, nil})
	})
}
