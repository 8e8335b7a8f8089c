package mem

import (
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/internal/store"
)

type payeeRequests struct {
	table[store.PayeeRequestKey, store.PayeeRequest]
	byPayee        *index[common.Address, store.PayeeRequest]
	byTask, byTeam *index[string, store.PayeeRequest]
}

func newPayeeRequests(s *Store) *payeeRequests {
	t := &payeeRequests{
		byPayee: newIndex(store.PayeeRequestOrder, func(r *store.PayeeRequest) (common.Address, bool) { return r.Payee, true }),
		byTask:  newIndex(store.PayeeRequestOrder, func(r *store.PayeeRequest) (string, bool) { return r.TaskID, true }),
		byTeam:  newIndex(store.PayeeRequestOrder, func(r *store.PayeeRequest) (string, bool) { return r.Team, true }),
	}
	t.init(s, t.byPayee, t.byTask, t.byTeam)
	return t
}

func (t *payeeRequests) Get(key store.PayeeRequestKey) *store.PayeeRequest { return t.get(key) }

func (t *payeeRequests) Has(payee common.Address) bool { return len(t.byPayee.of(payee)) > 0 }

func (t *payeeRequests) All() []*store.PayeeRequest {
	return allCopies(t.sorted(func(*store.PayeeRequest) bool { return true }, store.PayeeRequestOrder))
}

func (t *payeeRequests) CountOfTask(taskID string) int64 { return int64(len(t.byTask.of(taskID))) }

func (t *payeeRequests) CountOfTeam(team string) int64 { return int64(len(t.byTeam.of(team))) }

func (t *payeeRequests) Put(r *store.PayeeRequest) {
	row := *r
	row.FirstAt, row.LastAt = store.KeptTime(row.FirstAt), store.KeptTime(row.LastAt)
	t.put(row.PayeeRequestKey, &row)
}

func (t *payeeRequests) Delete(key store.PayeeRequestKey) { t.put(key, nil) }

func (t *payeeRequests) DeleteIdle(since time.Time) {
	t.owner.mustWrite()
	since = store.KeptTime(since)
	t.deleteIf(func(r *store.PayeeRequest) bool { return r.LastAt.Before(since) })
}
