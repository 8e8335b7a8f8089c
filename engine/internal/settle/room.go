package settle

import (
	"fmt"
	"math/big"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/internal/ledger"
)

// room hands out what the ceiling and the keys' caps have left onchain. The unused slots of open
// books count as spent there, so whatever they crowd out waits while those books are closed.
type room struct {
	ceilingLeft *big.Int
	keyLeft     map[common.Address]*big.Int
	idle        map[common.Address]*big.Int
	// crowdedKeys, or every key if crowdedCeiling is set, must close their books.
	crowdedKeys    map[common.Address]bool
	crowdedCeiling bool
}

func newRoom(v *View, q *queue) *room {
	r := &room{
		ceilingLeft: v.Mandate.CeilingLeftAt(v.Now), keyLeft: q.keyLeft,
		idle: map[common.Address]*big.Int{}, crowdedKeys: map[common.Address]bool{},
	}
	for _, b := range q.books {
		if idle := b.IdleMinor(); b.State != ledger.BookWanted && idle.Sign() > 0 {
			if others := r.idle[b.Key]; others != nil {
				idle.Add(idle, others)
			}
			r.idle[b.Key] = idle
		}
	}
	return r
}

// take makes room for a debit of amount, of which unreserved is not in the ledger's sums.
// If it does not fit and there is no refusal, it will once books have closed.
func (r *room) take(key common.Address, amount, unreserved *big.Int) (fits bool, refusal *Refusal) {
	if idle := r.idle[key]; idle != nil && new(big.Int).Add(idle, unreserved).Cmp(r.keyLeft[key]) > 0 {
		r.crowdedKeys[key] = true
		return false, nil
	}
	if amount.Cmp(r.ceilingLeft) <= 0 {
		r.ceilingLeft.Sub(r.ceilingLeft, amount)
		return true, nil
	}
	if len(r.idle) > 0 {
		r.crowdedCeiling = true
		return false, nil
	}
	return false, CeilingRefusal(amount, r.ceilingLeft)
}

func (r *room) crowded(key common.Address) bool { return r.crowdedCeiling || r.crowdedKeys[key] }

// CeilingRefusal says that amount is more than the mandate's ceiling has left.
func CeilingRefusal(amount, left *big.Int) *Refusal {
	return &Refusal{RuleCeiling, fmt.Sprintf(
		"the mandate's ceiling has %s minor units left of the %s needed; if the policy was raised, run `purser mandate sync`", left, amount)}
}
