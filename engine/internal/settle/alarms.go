package settle

import (
	"fmt"
	"math/big"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/store"
)

// The kinds of discrepancy.
const (
	foreignSpend    = "foreignSpend"
	foreignKey      = "foreignKey"
	foreignBook     = "foreignBook"
	foreignUse      = "foreignUse"
	foreignStock    = "foreignStock"
	unexplainedSlot = "unexplainedSlot"
	wrongEffect     = "wrongEffect"
)

// stopStolenKey reports d, stops and revokes its key, which acted without the engine, and returns the key's task.
// During a restore it reports nothing, since the backup may only have forgotten the act.
func (r *round) stopStolenKey(tx *ledger.Tx, d *store.Discrepancy) string {
	key := tx.Keys.Get(d.Key)
	if key == nil {
		key = &money.Key{Address: d.Key, Purse: r.Setup.Purse, CapMinor: new(big.Int)}
	}
	if !tx.Head().Restored {
		tx.Report(d)
	}
	if key.Stopped == "" {
		record := ledger.Says(d.Message)
		record.By, record.TaskID, record.Key = "reconcile", key.TaskID, d.Key
		tx.Audit(ledger.EventKeyStopped, key.TaskID, record)
	}
	tx.StopKey(key, "it was used outside the engine; see `purser reconcile`", true)
	return key.TaskID
}

func (r *round) discrepancy(e *evidence, logIndex uint, kind string, key common.Address, amount *big.Int, format string, args ...any) *store.Discrepancy {
	return &store.Discrepancy{
		ID: fmt.Sprintf("%s:%d", e.TxHash, logIndex), Purse: r.Setup.Purse, Kind: kind, Message: fmt.Sprintf(format, args...),
		Key: key, TxHash: e.TxHash, AmountMinor: amount,
	}
}

// stopPurse reports d, which only the issuer's key could have caused, and stops the purse's payments.
// During a restore, an act that the logs show is taken for one that the backup forgot, and only the rolls are given up.
func (r *round) stopPurse(tx *ledger.Tx, d *store.Discrepancy) {
	if tx.Evidence.Discrepancy(d.ID) != nil {
		return
	}
	if tx.GiveUpRolls(r.Setup.Purse); tx.Head().Restored && d.Kind != unexplainedSlot {
		return
	}
	d.Message += ", so the issuer may be stolen: run `purser freeze`"
	tx.Report(d)
	if purse := tx.Purses.Get(r.Setup.Purse); purse.StoppedFor == "" {
		purse.StoppedFor = d.Message
		tx.Purses.Put(purse)
		record := ledger.Says(d.Message)
		record.By, record.Purse = "reconcile", r.Setup.Name
		tx.Audit(ledger.EventStopped, "", record)
	}
}
