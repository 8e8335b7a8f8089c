package screen

import (
	"cmp"
	"math/big"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/tasks"
)

// unsaved is the address of a key that will not be stored, as in a dry run.
var unsaved = common.BytesToAddress([]byte("unsaved"))

// findKey sets the task's key in the purse. If it has none, that is the one that it will get if the proposal passes.
func (j *judging) findKey() {
	own := j.tx.Keys.Get(j.task.Key)
	if j.expiresAt, j.taskKey = j.tx.TaskEnd(j.task), own; !j.chosen || own.Purse == j.Setup.Purse {
		return
	}
	if j.taskKey = j.tx.KeyIn(j.task, j.Setup.Name); j.taskKey != nil {
		return
	}
	if j.keyIsNew = true; j.view != nil && j.quote != nil {
		j.taskKey = j.keyMaker().Another(j.tx, j.task)
	} else {
		j.taskKey = &money.Key{Address: unsaved, Purse: j.Setup.Purse, CapMinor: new(big.Int), ExpiresAt: j.expiresAt}
	}
}

func (j *judging) keyMaker() *tasks.KeyMaker {
	return &tasks.KeyMaker{Policy: j.policy.Policy, View: j.view, Quote: j.quote, Address: cmp.Or(j.spare.Address, unsaved), Sealed: j.spare.Sealed}
}

// keyRotatedMeanwhile reports whether a rotation has removed the key that gathering found. Gathering then made no new one, and must start again.
func (j *judging) keyRotatedMeanwhile() bool { return j.keyIsNew && j.key != nil && !j.DryRun }

// keepKey stores the task's key, if it was made or enlarged for this payment.
func (j *judging) keepKey() {
	if j.keyIsNew {
		j.keyMaker().Add(j.tx, j.task, j.taskKey, j.By)
	} else if j.keyStretched {
		j.tx.Keys.Put(j.taskKey)
	}
}
