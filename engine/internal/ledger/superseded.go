package ledger

import (
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/internal/money"
)

// RetireSuperseded stops and revokes the keys of a task that larger ones have replaced, and takes them off the task.
// A key with a pending payment is spared, as revoking it would lose that payment. Move calls this again when it ends.
func (tx *Tx) RetireSuperseded(taskID, by string) {
	task := tx.Tasks.Get(taskID)
	if task == nil || len(task.MoreKeys) == 0 {
		return
	}
	kept := slices.DeleteFunc(slices.Clone(task.MoreKeys), func(address common.Address) bool {
		key := tx.Keys.Get(address)
		if tx.KeyIn(task, tx.PurseName(key.Purse)).Address == address || !tx.Totals.Get(money.KeyScope(address)).Reserved.IsZero() {
			return false
		}
		tx.RetireKey(key, by, "its task's budget was raised")
		return true
	})
	if len(kept) < len(task.MoreKeys) {
		task.MoreKeys = kept
		tx.Tasks.Put(task)
	}
}

// RetireKey stops a task's key and audits that. It reports false, and does nothing, if the key was stopped already.
func (tx *Tx) RetireKey(key *money.Key, by, why string) bool {
	if key.Stopped != "" {
		return false
	}
	// A restored database may have forgotten a grant.
	tx.StopKey(key, why, key.Granted() || tx.Head().Restored)
	record := Says(why)
	record.By, record.TaskID, record.Key = by, key.TaskID, key.Address
	tx.Audit(EventKeyStopped, key.TaskID, record)
	return true
}
