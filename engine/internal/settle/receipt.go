package settle

import (
	"bytes"
	"encoding/hex"
	"math/big"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/purserhq/purser/bindings"
	"github.com/purserhq/purser/internal/calldata"
	"github.com/purserhq/purser/internal/module"
	"github.com/purserhq/purser/internal/userop"
)

var (
	topicSpent              = module.Binding.GetABI().Events["Spent"].ID
	topicKeyMinted          = module.Binding.GetABI().Events["KeyMinted"].ID
	topicBookOpened         = module.Binding.GetABI().Events["BookOpened"].ID
	topicTransfer           = module.TokenBinding.GetABI().Events["Transfer"].ID
	topicApproval           = module.TokenBinding.GetABI().Events["Approval"].ID
	topicAuthorizationUsed  = module.TokenBinding.GetABI().Events["AuthorizationUsed"].ID
	topicAuthorizationEnded = crypto.Keccak256Hash([]byte("AuthorizationCanceled(address,bytes32)"))
	topicBeforeExecution    = crypto.Keccak256Hash([]byte("BeforeExecution()"))
	topicOperationReverted  = crypto.Keccak256Hash([]byte("UserOperationRevertReason(bytes32,address,uint256,bytes)"))
)

// activity is what one receipt shows the account doing.
type activity struct {
	minted []*bindings.SessionKeyValidatorKeyMinted
	books  []*bindings.SessionKeyValidatorBookOpened
	spends []*spend
	// canceled are the EIP-3009 nonces that the owner withdrew.
	canceled []common.Hash
	failures map[string][]byte // revert data, by payment id
	refusals map[common.Address][]byte
	// debits counts what the module gave a serial.
	debits uint64
}

// spend is one debit, one EIP-3009 authorization or one other transfer, with the tokens that it moved.
type spend struct {
	logIndex uint
	// debit is set if the module debited a payment, and nonce if an authorization was used.
	debit *bindings.SessionKeyValidatorSpent
	nonce *common.Hash
	payee common.Address
	// outflow is net of what came back to the account.
	outflow *big.Int
	// direct is false once an approval shows that a payment contract is between account and payee.
	direct, reachedPayee bool
	// operation is set if a user operation made the spend.
	operation *operationEnd
}

type operationEnd struct {
	succeeded bool
	costWei   *big.Int
}

func (s *spend) paymentID() string { return hex.EncodeToString(s.debit.Id[:]) }

// receiptReader tells which debit each transfer belongs to: the latest one before it.
type receiptReader struct {
	module, token, account common.Address
	// entryPoints are the only contracts whose word on a bundle counts. Anyone may put our
	// operation in a bundle, beside their own that emit whatever they like.
	entryPoints []common.Address
	activity
	// current is the spend that transfers now belong to.
	current *spend
}

func (s *Settler) readReceipt(logs []types.Log) activity {
	r := receiptReader{
		module: s.scope.Module, token: s.token.Address, account: s.scope.Account,
		entryPoints: []common.Address{userop.AddressV07, userop.AddressV08},
	}
	if s.bundler != nil {
		r.entryPoints = append(r.entryPoints, s.bundler.entryPoint.Address)
	}
	r.failures, r.refusals = map[string][]byte{}, map[common.Address][]byte{}
	for _, log := range r.withDebitsInPlace(logs) {
		r.read(log)
	}
	return r.activity
}

// withDebitsInPlace moves each operation's debit to where its execution starts. The EntryPoint validates, and
// so debits, a whole bundle first. It then runs the operations in the same order, and ends each with an event.
func (r *receiptReader) withDebitsInPlace(logs []types.Log) []types.Log {
	logs = slices.Clone(logs)
	lastBefore := func(end int, emitter common.Address, topics ...common.Hash) int {
		for i, log := range slices.Backward(logs[:max(end, 0)]) {
			if log.Address == emitter && len(log.Topics) > 0 && slices.Contains(topics, log.Topics[0]) &&
				(emitter != r.module || addressIn(log.Topics[1]) == r.account) {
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
		if debit := lastBefore(lastBefore(end, logs[end].Address, topicBeforeExecution), r.module, topicSpent); debit >= 0 {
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
		len(log.Data) == words*32 && addressIn(log.Topics[2]) == r.account && bytes.Contains(log.Data[:32], r.module[:])
}

func (r *receiptReader) read(log types.Log) {
	switch {
	case len(log.Topics) == 0:
	case slices.Contains(r.entryPoints, log.Address):
		r.readEntryPoint(log)
	case log.Address == r.module && len(log.Topics) > 1 && addressIn(log.Topics[1]) == r.account:
		r.readModule(&log)
	case log.Address == r.token && len(log.Topics) == 3:
		r.readToken(log)
	}
}

func (r *receiptReader) readEntryPoint(log types.Log) {
	debited := r.current != nil && r.current.debit != nil
	switch log.Topics[0] {
	case topicOperationReverted:
		var nonce *big.Int
		var reason []byte
		if debited && calldata.Decode("uint256,bytes", log.Data, &nonce, &reason) == nil {
			r.failures[r.current.paymentID()] = reason
		}
	case userop.EventTopic, topicBeforeExecution:
		if debited && r.endsOurOperation(log) {
			r.current.operation = &operationEnd{succeeded: log.Data[63] == 1, costWei: new(big.Int).SetBytes(log.Data[64:96])}
		}
		r.current = nil
	}
}

// readModule tries each event in turn: unpacking fails for a log of another kind.
func (r *receiptReader) readModule(log *types.Log) {
	if debit, err := module.Binding.UnpackSpentEvent(log); err == nil {
		r.debits++
		r.current = r.begin(&spend{logIndex: log.Index, debit: debit, payee: debit.Payee})
	} else if minted, err := module.Binding.UnpackKeyMintedEvent(log); err == nil {
		r.minted = append(r.minted, minted)
	} else if book, err := module.Binding.UnpackBookOpenedEvent(log); err == nil {
		r.debits++
		r.books = append(r.books, book)
	} else if failed, err := module.Binding.UnpackPaymentFailedEvent(log); err == nil {
		r.failures[hex.EncodeToString(failed.Id[:])] = failed.Reason
	} else if refused, err := module.Binding.UnpackOrderRefusedEvent(log); err == nil {
		r.refusals[refused.Key] = refused.Reason
	}
}

func (r *receiptReader) readToken(log types.Log) {
	from, to, amount := addressIn(log.Topics[1]), addressIn(log.Topics[2]), new(big.Int).SetBytes(log.Data)
	switch {
	case log.Topics[0] == topicAuthorizationUsed && from == r.account:
		r.current = r.begin(&spend{logIndex: log.Index, nonce: &log.Topics[2]})
	case log.Topics[0] == topicAuthorizationEnded && from == r.account:
		r.canceled = append(r.canceled, log.Topics[2])
	case log.Topics[0] == topicApproval && from == r.account && r.current != nil:
		r.current.direct = false
	case log.Topics[0] != topicTransfer || from == to:
	case from == r.account:
		s := r.current
		if s == nil {
			s = r.begin(&spend{logIndex: log.Index})
		}
		// Only a debit can have more than one transfer.
		if s.debit == nil {
			s.payee, r.current = to, nil
		}
		s.outflow.Add(s.outflow, amount)
		s.reachedPayee = s.reachedPayee || to == s.payee
	case to == r.account && r.current != nil && !r.current.direct:
		r.current.outflow.Sub(r.current.outflow, amount)
	}
}

func (r *receiptReader) begin(s *spend) *spend {
	s.outflow, s.direct = new(big.Int), true
	r.spends = append(r.spends, s)
	return s
}

func addressIn(topic common.Hash) common.Address { return common.BytesToAddress(topic[:]) }
