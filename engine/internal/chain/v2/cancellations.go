package v2

import (
	"context"
	"errors"
	"math/big"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/purserhq/purser/engine/internal/chain"
	"github.com/purserhq/purser/engine/internal/chain/evm"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/internal/modulev2"
)

var topicNoncesCancelled = crypto.Keccak256Hash([]byte("UnorderedNonceInvalidation(address,uint256,uint256)"))

// findCancelled adds the nonces that the owner withdrew from Permit2 while they were unspent.
// Unlike a token, Permit2 also logs the cancellation of a spent nonce, and that must not hide the payment.
func (v *version) findCancelled(ctx context.Context, logs []types.Log, r *money.Receipt) error {
	var slots []money.SlotRange
	for _, log := range logs {
		for _, nonce := range v.cancelledInPermit2(log) {
			slots = append(slots, money.SlotRange{Kind: money.ByPermit2, First: nonce, Count: 1})
		}
	}
	if len(slots) == 0 {
		return nil
	}
	spent := map[common.Hash]bool{}
	if err := v.readSpent(ctx, evm.BigOf(r.Block-1), slots, spent); err != nil && !errors.Is(err, chain.ErrPruned) {
		return err
	}
	if err := v.findSettledBefore(ctx, r, spent); err != nil {
		return err
	}
	for _, slot := range slots {
		if !spent[slot.First] {
			r.Cancelled = append(r.Cancelled, money.SlotNonce{Registry: money.ByPermit2, Nonce: slot.First})
		}
	}
	return nil
}

// findSettledBefore adds to spent the nonces that the earlier transactions of r's block may have settled.
// It reads their receipts, since a node can leave a log out of eth_getLogs without saying so.
func (v *version) findSettledBefore(ctx context.Context, r *money.Receipt, spent map[common.Hash]bool) error {
	earlier, err := v.chain.ReceiptsBefore(ctx, r)
	if err != nil {
		return err
	}
	for _, mined := range earlier {
		other := v.chain.ReadLogs(mined.Logs)
		other.TxHash, other.Block = mined.TxHash, r.Block
		if err := v.findVouchers(ctx, mined.Logs, other); err != nil {
			return err
		}
		if other.PermitCertain {
			other.Permits = other.Permits[:1]
		}
		for _, nonce := range other.Permits {
			spent[nonce] = true
		}
	}
	return nil
}

// cancelledInPermit2 returns the mandate's nonces that a log shows the owner withdrawing.
func (v *version) cancelledInPermit2(log types.Log) (nonces []common.Hash) {
	if log.Address != modulev2.Permit2 || len(log.Topics) != 2 || log.Topics[0] != topicNoncesCancelled ||
		evm.AddressIn(log.Topics[1]) != v.scope.Account || len(log.Data) != 2*common.HashLength || log.Data[0] != 0 {
		return nil
	}
	// A nonce is the number of a word of the bitmap, and then that of a bit.
	word, mask := log.Data[1:common.HashLength], new(big.Int).SetBytes(log.Data[common.HashLength:])
	for bit := range mask.BitLen() {
		if nonce := common.Hash(append(slices.Clone(word), byte(bit))); mask.Bit(bit) == 1 && v.prefix.Has(nonce) {
			nonces = append(nonces, nonce)
		}
	}
	return nonces
}
