package evm

import (
	"bytes"
	"context"
	"fmt"
	"math/big"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/internal/calldata"
	"github.com/purserhq/purser/internal/module"
	"github.com/purserhq/purser/internal/node"
	"github.com/purserhq/purser/internal/userop"
)

// TopicTransfer is that of a token's Transfer.
var TopicTransfer = module.TokenBinding.GetABI().Events["Transfer"].ID

var (
	topicApproval           = module.TokenBinding.GetABI().Events["Approval"].ID
	topicAuthorizationUsed  = module.TokenBinding.GetABI().Events["AuthorizationUsed"].ID
	topicAuthorizationEnded = crypto.Keccak256Hash([]byte("AuthorizationCanceled(address,bytes32)"))
	topicBeforeExecution    = crypto.Keccak256Hash([]byte("BeforeExecution()"))
	topicOperationReverted  = crypto.Keccak256Hash([]byte("UserOperationRevertReason(bytes32,address,uint256,bytes)"))
)

// Receipts implements chain.Module.
func (m *Module) Receipts(ctx context.Context, hashes []common.Hash) ([]*money.Receipt, error) {
	return askAll(hashes, func(hash common.Hash) (*money.Receipt, error) {
		mined, err := m.Node.Receipt(ctx, hash)
		if mined == nil || err != nil {
			return nil, err
		}
		r := &money.Receipt{}
		if mined.Succeeded {
			r = m.ReadLogs(mined.Logs)
		}
		r.TxHash, r.BlockHash, r.Block, r.Succeeded = hash, mined.BlockHash, mined.BlockNumber, mined.Succeeded
		r.GasWei, r.L1FeeWei = mined.FeeWei, mined.L1FeeWei
		return r, m.Version.Complete(ctx, mined.Logs, r)
	})
}

// ReceiptsBefore returns the receipts of the transactions that come before r's in its block. It fails if the node lacks any.
func (m *Module) ReceiptsBefore(ctx context.Context, r *money.Receipt) ([]*node.Receipt, error) {
	var block struct{ Transactions []common.Hash }
	if err := m.Node.Client.Client().CallContext(ctx, &block, "eth_getBlockByHash", r.BlockHash, false); err != nil {
		return nil, fmt.Errorf("read block %d: %w", r.Block, err)
	}
	position := slices.Index(block.Transactions, r.TxHash)
	if position < 0 {
		return nil, fmt.Errorf("the node has the receipt of %s, and not its block", r.TxHash)
	}
	return askAll(block.Transactions[:position], func(hash common.Hash) (*node.Receipt, error) {
		mined, err := m.Node.Receipt(ctx, hash)
		if err == nil && (mined == nil || mined.BlockHash != r.BlockHash) {
			err = fmt.Errorf("the node has no receipt of %s in block %d", hash, r.Block)
		}
		return mined, err
	})
}

// receiptReader tells which debit each transfer belongs to: the latest one before it.
type receiptReader struct {
	version                Version
	module, token, account common.Address
	// entryPoints are the only contracts whose word on a bundle counts. Anyone may put our
	// operation in a bundle, beside their own that emit whatever they like.
	entryPoints []common.Address
	receipt     *money.Receipt
	spends      []*spend
	// current is the spend that transfers now belong to.
	current *spend
}

// spend is a money.Spend whose transfers are still being read.
type spend struct {
	money.Spend
	// throughContract is set once an approval shows that a payment contract is between account and payee.
	throughContract, reachedPayee bool
}

// ReadLogs returns what one transaction's logs show the account doing.
func (m *Module) ReadLogs(logs []types.Log) *money.Receipt {
	r := receiptReader{
		version: m.Version, module: m.Setup.Module, token: m.Setup.Token.Address, account: m.Setup.Account, entryPoints: m.entryPoints,
		receipt: &money.Receipt{FailedPayments: map[string]money.Refusal{}, RefusedOrders: map[common.Address]money.Refusal{}},
	}
	for _, log := range r.withDebitsInPlace(logs) {
		r.read(log)
	}
	for _, s := range r.spends {
		if s.Misdirected = !s.throughContract && !s.reachedPayee; s.By != money.ByDebit {
			s.AmountMinor = s.OutflowMinor
		}
		r.receipt.Spends = append(r.receipt.Spends, s.Spend)
	}
	return r.receipt
}

// withDebitsInPlace moves each operation's debit to where its execution starts. The EntryPoint validates, and
// so debits, a whole bundle first. It then runs the operations in the same order, and ends each with an event.
func (r *receiptReader) withDebitsInPlace(logs []types.Log) []types.Log {
	logs = slices.Clone(logs)
	lastBefore := func(end int, emitter common.Address, topics ...common.Hash) int {
		for i, log := range slices.Backward(logs[:max(end, 0)]) {
			if log.Address == emitter && len(log.Topics) > 0 && slices.Contains(topics, log.Topics[0]) &&
				(emitter != r.module || AddressIn(log.Topics[1]) == r.account) {
				return i
			}
		}
		return -1
	}
	for end := len(logs) - 1; end >= 0; end-- {
		if !r.endsOurOperation(logs[end]) {
			continue
		}
		start := lastBefore(end, logs[end].Address, topicBeforeExecution, userop.EventTopic)
		if debit := lastBefore(lastBefore(end, logs[end].Address, topicBeforeExecution), r.module, r.version.Events().Spent); debit >= 0 {
			moved := logs[debit]
			copy(logs[debit:], logs[debit+1:start+1])
			logs[start] = moved
		}
	}
	return logs
}

// endsOurOperation knows the module's operations by their nonce, whose key holds the validator's address.
func (r *receiptReader) endsOurOperation(log types.Log) bool {
	const words = 4 // nonce, success, actualGasCost, actualGasUsed
	return slices.Contains(r.entryPoints, log.Address) && len(log.Topics) == 4 && log.Topics[0] == userop.EventTopic &&
		len(log.Data) == words*32 && AddressIn(log.Topics[2]) == r.account && bytes.Contains(log.Data[:32], r.module[:])
}

func (r *receiptReader) read(log types.Log) {
	switch {
	case len(log.Topics) == 0:
	case slices.Contains(r.entryPoints, log.Address):
		r.readEntryPoint(log)
	case log.Address == r.module && len(log.Topics) > 1 && AddressIn(log.Topics[1]) == r.account:
		r.readModule(&log)
	case log.Address == r.token && len(log.Topics) == 3:
		r.readToken(log)
	}
}

func (r *receiptReader) readEntryPoint(log types.Log) {
	s := r.current
	debited := s != nil && s.By == money.ByDebit
	switch log.Topics[0] {
	case topicOperationReverted:
		var nonce *big.Int
		var reason []byte
		if debited && calldata.Decode("uint256,bytes", log.Data, &nonce, &reason) == nil {
			r.receipt.FailedPayments[s.PaymentID] = RevertRefusal(reason)
		}
	case userop.EventTopic, topicBeforeExecution:
		if debited && r.endsOurOperation(log) {
			s.InOperation, s.OperationFailed, s.OperationGasWei = true, log.Data[63] != 1, new(big.Int).SetBytes(log.Data[64:96])
			s.OperationHash = log.Topics[1]
			if _, named := r.receipt.FailedPayments[s.PaymentID]; s.OperationFailed && !named {
				r.receipt.FailedPayments[s.PaymentID] = RevertRefusal(nil)
			}
		}
		r.current = nil
	}
}

func (r *receiptReader) readModule(log *types.Log) {
	if !r.version.Concerns(log) {
		// What another mandate transfers next is not ours.
		r.current = nil
	} else if debit := r.version.ReadLog(log, r.receipt); debit != nil {
		r.current = r.begin(*debit)
	}
}

func (r *receiptReader) readToken(log types.Log) {
	from, to, amount := AddressIn(log.Topics[1]), AddressIn(log.Topics[2]), new(big.Int).SetBytes(log.Data)
	switch {
	case log.Topics[0] == topicAuthorizationUsed && from == r.account:
		r.current = r.begin(money.Spend{LogIndex: log.Index, By: money.ByAuthorization, Nonce: log.Topics[2]})
	case log.Topics[0] == topicAuthorizationEnded && from == r.account:
		r.receipt.Cancelled = append(r.receipt.Cancelled, money.SlotNonce{Registry: money.ByEIP3009, Nonce: log.Topics[2]})
	case log.Topics[0] == topicApproval && from == r.account && r.current != nil:
		r.current.throughContract = true
	case log.Topics[0] != TopicTransfer || from == to:
	case from == r.account:
		s := r.current
		if s == nil {
			s = r.begin(money.Spend{LogIndex: log.Index, By: money.ByOwner})
		}
		// Only a debit can have more than one transfer.
		if s.By != money.ByDebit {
			s.Payee, r.current = to, nil
		}
		s.OutflowMinor.Add(s.OutflowMinor, amount)
		s.reachedPayee = s.reachedPayee || to == s.Payee
	case to == r.account && r.current != nil && r.current.throughContract:
		r.current.OutflowMinor.Sub(r.current.OutflowMinor, amount)
	}
}

func (r *receiptReader) begin(s money.Spend) *spend {
	s.OutflowMinor = new(big.Int)
	r.spends = append(r.spends, &spend{Spend: s})
	return r.spends[len(r.spends)-1]
}

// AddressIn reads an indexed address.
func AddressIn(topic common.Hash) common.Address { return common.BytesToAddress(topic[:]) }
