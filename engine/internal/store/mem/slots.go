package mem

import (
	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/internal/money"
)

type slots struct{ table[common.Hash, money.Slot] }

func newSlots(s *Store) *slots {
	t := &slots{}
	t.init(s)
	return t
}

func (t *slots) Get(nonce common.Hash) *money.Slot { return t.get(nonce) }

func (t *slots) Put(s *money.Slot) { t.put(s.Nonce, new(*s)) }
