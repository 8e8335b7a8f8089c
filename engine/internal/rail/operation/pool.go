package operation

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"math"
	"math/big"
	"slices"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/internal/chain"
	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/rail"
)

// What a payment waits for.
const (
	noPlace        = money.Wait("it is waiting its turn: a bundler takes four operations of an account at once, and each task has one at a time")
	gasBudgetInUse = money.Wait("the mandate's gas budget is taken up by operations in flight")
	balanceInUse   = money.Wait("the account's tokens are taken up by operations in flight")
)

// pool tells which signed operations a bundler could still include after one block.
type pool struct {
	time time.Time
	// ownKeys are the purse's nonce keys. next has the EntryPoint's next nonce under those and some others.
	ownKeys []chain.NonceKey
	next    map[chain.NonceKey]*big.Int
}

// nonceCache spares calls. Its answers hold for the block whose hash is head.
type nonceCache struct {
	mu   sync.Mutex
	head common.Hash
	next map[chain.NonceKey]*big.Int
}

// poolAt reads the nonces of the purse's keys, and of the keys that signed operations have.
func (r *Rail) poolAt(ctx context.Context, head money.Block, signed []*money.Payment) (*pool, error) {
	p := &pool{time: head.Time, ownKeys: r.Bundler.NonceKeys(), next: map[chain.NonceKey]*big.Int{}}
	r.nonces.mu.Lock()
	if r.nonces.head == head.Hash {
		maps.Copy(p.next, r.nonces.next)
	}
	r.nonces.mu.Unlock()

	keys := slices.Clone(p.ownKeys)
	for _, other := range p.unmined(signed) {
		if key := chain.KeyOf(other.Operation.Nonce); !slices.Contains(keys, key) {
			keys = append(keys, key)
		}
	}
	if keys = slices.DeleteFunc(keys, func(key chain.NonceKey) bool { return p.next[key] != nil }); len(keys) == 0 {
		return p, nil
	}
	nonces, err := r.Bundler.Nonces(ctx, head.Number, keys)
	if err != nil {
		return nil, fmt.Errorf("read the account's nonces: %w", err)
	}
	for i, key := range keys {
		p.next[key] = nonces[i]
	}
	r.nonces.mu.Lock()
	defer r.nonces.mu.Unlock()
	r.nonces.head, r.nonces.next = head.Hash, p.next
	return p, nil
}

// signedByAccount returns the signed operations of every purse that has this one's account, since a bundler counts them together.
func (r *Rail) signedByAccount(tx *ledger.Tx) (signed []*money.Payment) {
	for _, purse := range tx.Purses.All() {
		if purse.ChainID == r.Setup.ChainID && purse.Account == r.Setup.Account && purse.Status != money.PurseEnded {
			signed = append(signed, signedBy(tx, purse.ID)...)
		}
	}
	return signed
}

func signedBy(tx *ledger.Tx, purse money.PurseID) []*money.Payment {
	return slices.DeleteFunc(tx.InFlight(purse, money.Signed, math.MaxInt32, money.ByOperation), func(p *money.Payment) bool { return p.Forgotten })
}

// InFlight returns the operations that the bundler may still include after a block with this time, as far as the ledger tells.
func InFlight(tx *ledger.Tx, purse money.PurseID, t time.Time) []*money.Payment {
	return withBundler((&pool{time: t}).unmined(signedBy(tx, purse)))
}

// unmined leaves out the operations that have expired, or whose nonce is known to be used.
func (p *pool) unmined(signed []*money.Payment) []*money.Payment {
	return slices.DeleteFunc(slices.Clone(signed), func(s *money.Payment) bool {
		next := p.next[chain.KeyOf(s.Operation.Nonce)]
		return s.Deadline < p.time.Unix() || next != nil && s.Operation.Nonce.Cmp(next) < 0
	})
}

// isNext is false for a nonce that a reorg has left behind another. Most bundlers refuse those.
func (p *pool) isNext(nonce *big.Int) bool {
	next := p.next[chain.KeyOf(nonce)]
	return next != nil && next.Cmp(nonce) == 0
}

func withBundler(unmined []*money.Payment) []*money.Payment {
	return slices.DeleteFunc(slices.Clone(unmined), func(p *money.Payment) bool { return p.Operation.Refused })
}

// choose gives the free places to the oldest payments that can take one, and says what the rest wait for.
// Nothing is recorded without checking again, so this only has to avoid building in vain.
func (p *pool) choose(ready *rail.Ready, unmined []*money.Payment) (drafts []chain.Draft, waiting error) {
	v, unmined := ready.View, slices.Clone(unmined)
	// An operation's charge is known only once it is built. It will be much like the others'.
	likelyCharge := new(big.Int)
	for _, other := range unmined {
		if other.Purse == v.Purse {
			likelyCharge = money.Greater(likelyCharge, money.Sum(other.Operation.GasChargeWei))
		}
	}
	for _, payment := range ready.Payments {
		i := slices.IndexFunc(p.ownKeys, func(key chain.NonceKey) bool { return hasPlace(unmined, payment.Key, p.next[key]) })
		if i < 0 {
			waiting = cmp.Or[error](waiting, noPlace)
			continue
		}
		nonce := p.next[p.ownKeys[i]]
		if gasHeld(v, unmined, nonce).Sign() > 0 && !gasFits(v, unmined, nonce, likelyCharge) {
			return drafts, gasBudgetInUse
		}
		if !balanceFits(v, unmined, payment) {
			return drafts, balanceInUse
		}
		drafts = append(drafts, draftOf(v, ready.Keys[payment.Key], payment, nonce))
		chosen := *payment
		chosen.Operation = money.Operation{Nonce: nonce, GasChargeWei: likelyCharge}
		unmined = append(unmined, &chosen)
	}
	return drafts, cmp.Or(waiting, ready.Waiting)
}

// hasPlace reports whether the bundler can be given one more operation, by this session key and with this nonce.
func hasPlace(unmined []*money.Payment, key common.Address, nonce *big.Int) bool {
	held := withBundler(unmined)
	return len(held) < chain.OperationsAtOnce && !slices.ContainsFunc(held, func(p *money.Payment) bool {
		return p.Key == key || chain.KeyOf(p.Operation.Nonce) == chain.KeyOf(nonce)
	})
}

// gasFits reports whether the gas budget in v covers an operation with this nonce and charge, whichever of the others land too.
func gasFits(v *money.View, unmined []*money.Payment, nonce, chargeWei *big.Int) bool {
	return money.Sum(gasHeld(v, unmined, nonce), chargeWei).Cmp(money.Sum(v.Mandate.GasBudgetWei)) <= 0
}

// gasHeld is the most that the purse's operations with other nonces can take from the gas budget.
// A refused one counts, since its signature works. Of several with one nonce, only one can land.
func gasHeld(v *money.View, unmined []*money.Payment, except *big.Int) *big.Int {
	dearest := map[common.Hash]*big.Int{}
	for _, p := range unmined {
		if op := &p.Operation; p.Purse == v.Purse && op.Nonce.Cmp(except) != 0 {
			nonce := common.BigToHash(op.Nonce)
			dearest[nonce] = money.Greater(money.Sum(dearest[nonce]), money.Sum(op.GasChargeWei))
		}
	}
	return money.Sum(slices.Collect(maps.Values(dearest))...)
}

// balanceFits is false if next could find the account emptied by the others. The bundler tries each
// alone, and one that then fails has still cost gas and used its key's cap. Alone, next is the bundler's to refuse.
func balanceFits(v *money.View, unmined []*money.Payment, next *money.Payment) bool {
	ahead := new(big.Int)
	for _, p := range withBundler(unmined) {
		if p.Purse == v.Purse {
			ahead.Add(ahead, p.AmountMinor)
		}
	}
	return ahead.Sign() == 0 || ahead.Add(ahead, next.AmountMinor).Cmp(v.BalanceMinor) <= 0
}
