package account

import (
	"math/big"

	"github.com/ethereum/go-ethereum/common"
)

// NumberedNonceKey is NonceKey with a number in a byte that the account ignores. The EntryPoint counts
// nonces apart for each key, so operations with different numbers do not wait for each other. Number 0 is NonceKey itself.
func (k Kind) NumberedNonceKey(module common.Address, number uint8) *big.Int {
	spare := big.NewInt(int64(number))
	if k == Nexus {
		// Nexus has its three spare bytes first, before a byte for the mode and the address.
		spare.Lsh(spare, 8*(1+common.AddressLength))
	}
	return spare.Or(spare, k.NonceKey(module))
}
