package settle

import (
	"cmp"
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
	// opening is what books on their way to the chain debit. The view may or may not show it yet.
	opening *big.Int
	// crowdedKeys, or every key if crowdedCeiling is set, must close their books.
	crowdedKeys    map[common.Address]bool
	crowdedCeiling bool
}

func newRoom(v *View, q *queue) *room {
	r := &room{
		ceilingLeft: v.Mandate.CeilingLeftAt(v.Now), keyLeft: q.keyLeft, opening: new(big.Int),
		idle: map[common.Address]*big.Int{}, crowdedKeys: map[common.Address]bool{},
	}
	allIdle := new(big.Int)
	for _, b := range q.books {
		if b.State == ledger.BookOpening {
			r.opening.Add(r.opening, b.TotalMinor())
		}
		if b.State == ledger.BookOpen {
			allIdle.Add(allIdle, b.IdleMinor())
		}
		if b.State != ledger.BookWanted {
			r.addIdle(b.Key, b.IdleMinor())
		}
	}
	// Books are sized within the share, but the slots of vouchers that lapse are idle too.
	r.crowdedCeiling = allIdle.Sign() > 0 && allIdle.Cmp(mostIdle(v)) > 0
	return r
}

func (r *room) addIdle(key common.Address, minor *big.Int) {
	if minor.Sign() > 0 {
		r.idle[key] = r.idleWith(key, minor)
	}
}

func (r *room) idleWith(key common.Address, more *big.Int) *big.Int {
	return new(big.Int).Add(cmp.Or(r.idle[key], common.Big0), more)
}

// fits reports whether there is room now for a debit of amount, of which unreserved is not in the ledger's sums.
func (r *room) fits(key common.Address, amount, unreserved *big.Int) bool {
	return r.fitsKey(key, unreserved) && new(big.Int).Add(amount, r.opening).Cmp(r.ceilingLeft) <= 0
}

func (r *room) fitsKey(key common.Address, unreserved *big.Int) bool {
	idle := r.idleWith(key, unreserved)
	return idle.Sign() == 0 || idle.Cmp(r.keyLeft[key]) <= 0
}

// take makes room for such a debit. If it does not fit and there is no refusal, it is worth trying again in a later step.
func (r *room) take(key common.Address, amount, unreserved *big.Int) (fits bool, refusal *Refusal) {
	switch {
	case r.fits(key, amount, unreserved):
		r.ceilingLeft.Sub(r.ceilingLeft, amount)
		r.addIdle(key, unreserved)
		return true, nil
	case !r.fitsKey(key, unreserved):
		r.crowdedKeys[key] = true
	case r.opening.Sign() > 0:
	case len(r.idle) > 0:
		r.crowdedCeiling = true
	default:
		return false, CeilingRefusal(amount, r.ceilingLeft)
	}
	return false, nil
}

func (r *room) crowded(key common.Address) bool { return r.crowdedCeiling || r.crowdedKeys[key] }

// CeilingRefusal says that amount is more than the mandate's ceiling has left.
func CeilingRefusal(amount, left *big.Int) *Refusal {
	return &Refusal{RuleCeiling, fmt.Sprintf(
		"the mandate's ceiling has %s minor units left of the %s needed; if the policy was raised, run `purser mandate sync`", left, amount)}
}
