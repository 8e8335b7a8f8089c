package chain

import (
	"context"
	"errors"
	"math/big"

	"github.com/ethereum/go-ethereum/common"
)

// ErrFlooded means that one block has more transfers to the account than the node will serve.
var ErrFlooded = errors.New("one block has too many transfers to the account")

// Inflows reads what others have sent to a purse's account. Anyone can flood these logs, so no proof rests on them.
type Inflows interface {
	// Read reads from the block from on, as far towards to as the node serves at once. With no senders, it takes everyone's.
	Read(ctx context.Context, senders []common.Address, from, to uint64) (found []Inflow, through uint64, err error)
}

// Inflow is a transfer of some of the purse's token, from another address to the account.
type Inflow struct {
	Mined
	LogIndex    uint
	From        common.Address
	AmountMinor *big.Int
}
