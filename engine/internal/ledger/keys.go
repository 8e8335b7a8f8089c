package ledger

import (
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/internal/money"
)

// KeyIn returns a task's newest key in the purses of one name, or nil if it has none there.
func (tx *Tx) KeyIn(task *money.Task, purse string) *money.Key {
	for _, address := range task.Keys() {
		if key := tx.Keys.Get(address); tx.PurseName(key.Purse) == purse {
			return key
		}
	}
	return nil
}

// TaskEnd is when a task expires.
func (tx *Tx) TaskEnd(task *money.Task) time.Time {
	return money.Later(task.LastsUntil, tx.Keys.Get(task.Key).ExpiresAt)
}

// WantGrant asks for key's grant, unless it has one or waits for something else.
func (tx *Tx) WantGrant(key *money.Key) {
	if !key.Granted() {
		tx.ChangeKey(key, money.NoChange, money.GrantWanted)
	}
}

// ChangeKey sets key's pending change to another, but only if it is still from. It reports whether it did.
func (tx *Tx) ChangeKey(key *money.Key, from, to money.KeyChange) bool {
	if key.Change != from {
		return false
	}
	key.Change = to
	tx.Keys.Put(key)
	return true
}

// StopKey makes key sign no more payments, and asks for its revocation if it may have a grant.
func (tx *Tx) StopKey(key *money.Key, why string, mayHaveGrant bool) {
	if key.Stopped == "" {
		key.Stopped = why
	}
	switch {
	case key.Change == money.RevocationSent:
	case mayHaveGrant && tx.Purses.Get(key.Purse).Status != money.PurseEnded:
		key.Change = money.RevocationWanted
	default:
		key.Change = money.NoChange
	}
	tx.Keys.Put(key)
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
