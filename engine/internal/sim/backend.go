package sim

import (
	"math/big"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/internal/chain"
	"github.com/purserhq/purser/engine/internal/money"
)

// backend executes blocks, and answers honestly and at once. It is the model, or anvil with the real contracts.
// The mempool, the time and every fault are kept above it, so that both are put through the same history.
type backend interface {
	cast() cast
	// connect returns a purse's way to the chain. Its Broadcast is never called, and its Submit only validates.
	connect(*money.Setup) chain.Chain
	// mine adds a block, and returns the hash of each entry's transaction.
	mine(at time.Time, baseFeeWei *big.Int, entries []entry) []common.Hash
	// rewind takes away the newest blocks.
	rewind(depth int)
	balance(holder common.Address) int64
}

// cast is the addresses of a history.
type cast struct {
	account, token, issuer, relayer, thief common.Address
	modules                                [2]common.Address
	// versions has that of each module.
	versions [2]uint8
}

func (c *cast) version(module common.Address) uint8 {
	return c.versions[slices.Index(c.modules[:], module)]
}

// versionsOf gives two seeds in five to each version of the module, and the fifth to an upgrade.
func versionsOf(seed uint64) [2]uint8 {
	return [...][2]uint8{{1, 1}, {2, 2}, {1, 1}, {1, 2}, {2, 2}}[seed%5]
}

// facilitator settles the vouchers by Permit2.
var facilitator = common.Address{0: 0xfa, 19: 1}

// registered is a nonce in the registry that spends it: the token's own, or Permit2.
type registered struct {
	kind  money.RollKind
	nonce common.Hash
}

func inRegistry(kind money.RollKind, nonce common.Hash) registered {
	return registered{kind.Registry(), nonce}
}

const chainID = 31337

var payees = []common.Address{{0: 0xa1, 19: 1}, {0: 0xa2, 19: 2}, {0: 0xa3, 19: 3}}

// strangers are on no list, and look like nobody who is.
var strangers = []common.Address{common.HexToAddress("0x5b38da6a701c568545dcfcb03fcb875f56beddc4"), common.HexToAddress("0xc8a9e3b71f4d2e6c95b7d83f1e2a4c6d9b7f5e38")}

// entry is a transaction for a block: one of the types below.
type entry interface{ isEntry() }

type (
	// relayed is a call of the module, signed by the relayer or by the thief.
	relayed struct {
		money.Attempt
		tx chain.Tx
	}
	// bundle is a bundler's call of the EntryPoint.
	bundle struct{ money.Operation }
	// redemption presents a voucher to its registry. Only by Permit2 may it charge less than its amount.
	redemption struct {
		registered
		payee                     common.Address
		amount, charged, deadline int64
		signature                 []byte
	}
	// newMandate is the owner's setMandate, or with thaw set, thaw.
	newMandate struct {
		module common.Address
		thaw   bool
		salt   common.Hash
		terms
	}
	freeze       struct{ module common.Address }
	endMandate   struct{ module common.Address }
	cancellation struct{ registered }
	// withdrawal is a transfer on the owner's authority.
	withdrawal struct {
		to     common.Address
		amount int64
	}
	pause     struct{ on bool }
	blacklist struct {
		payee common.Address
		on    bool
	}
)

func (relayed) isEntry()      {}
func (bundle) isEntry()       {}
func (redemption) isEntry()   {}
func (newMandate) isEntry()   {}
func (freeze) isEntry()       {}
func (endMandate) isEntry()   {}
func (cancellation) isEntry() {}
func (withdrawal) isEntry()   {}
func (pause) isEntry()        {}
func (blacklist) isEntry()    {}

// terms are those of a mandate that differ between histories. Amounts are in minor units, and times in seconds.
type terms struct {
	maxKeyCap, maxKeyLifetime, ceiling, openAllowance, period, validUntil int64
}

// What every history starts with.
const (
	accountFunds = 1_000_000_000_000
	// genesisTime is a minute before June 2033 begins in UTC.
	genesisTime = 2_001_196_740
	gwei        = 1_000_000_000
	blockGas    = 1_000_000_000
	// callGas is the estimate of every call: the model does not count gas.
	callGas = 4_000_000
)

// plentyWei is the relayer's balance, and the mandate's gas budget.
var plentyWei = new(big.Int).Lsh(big.NewInt(gwei), 47)
