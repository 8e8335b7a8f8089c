package screen

import (
	"math/big"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/internal/money"
)

// capacity is what the ceiling can still take.
func (j *judging) capacity() *money.Capacity {
	if j.knownCapacity == nil && j.Rolls == nil {
		j.knownCapacity = j.capacityWithBooks()
	} else if j.knownCapacity == nil {
		j.knownCapacity = j.capacityWithRolls()
	}
	return j.knownCapacity
}

// capacityWithRolls counts all that was sent. Slots are never refunded and a new epoch refills
// nothing, so the ceiling can run out before the policy's limit does, and an accepted payment must still fit.
func (j *judging) capacityWithRolls() *money.Capacity {
	return money.NewCapacity(j.view, nil, j.tx.UnsentMinor(j.view), j.tx.SentMinor(j.view, j.baseline.nonce))
}

// capacityWithBooks leaves out payments in flight, since the view may have counted them already. If they do use up the ceiling, this
// payment fails before it is signed. Books that have closed since the view was read still count as idle, as the view may lack their refund.
func (j *judging) capacityWithBooks() *money.Capacity {
	books := j.tx.Books.Live(j.view.Purse)
	live := make(map[common.Hash]bool, len(books))
	for _, b := range books {
		live[b.ID] = true
	}
	for _, was := range j.baseline.books {
		if was.State != money.BookWanted && !live[was.ID] {
			books = append(books, j.tx.Books.Get(was.ID))
		}
	}
	return money.NewCapacity(j.view, books, j.tx.QueuedMinor(j.view.Purse), common.Big0)
}

// available is the most that the payment may take from the mandate.
func (j *judging) available() *big.Int {
	if j.open {
		return money.Lesser(j.capacity().Available(), j.openCapacity().Available())
	}
	return j.capacity().Available()
}

func (j *judging) openCapacity() *money.Capacity {
	if j.knownOpen == nil {
		j.knownOpen = j.tx.OpenCapacity(j.view, j.baseline.nonce)
	}
	return j.knownOpen
}
