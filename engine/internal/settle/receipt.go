package settle

import (
	"bytes"
	"encoding/hex"
	"math/big"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/purserhq/purser/bindings"
	"github.com/purserhq/purser/internal/module"
	"github.com/purserhq/purser/internal/userop"
)

var (
	topicSpent             = module.Binding.GetABI().Events["Spent"].ID
	topicKeyMinted         = module.Binding.GetABI().Events["KeyMinted"].ID
	topicBookOpened        = module.Binding.GetABI().Events["BookOpened"].ID
	topicTransfer          = module.TokenBinding.GetABI().Events["Transfer"].ID
	topicApproval          = module.TokenBinding.GetABI().Events["Approval"].ID
	topicAuthorizationUsed = module.TokenBinding.GetABI().Events["AuthorizationUsed"].ID
	topicBeforeExecution   = crypto.Keccak256Hash([]byte("BeforeExecution()"))
)

// activity is what one receipt shows the account doing.
type activity struct {
	minted   []*bindings.SessionKeyValidatorKeyMinted
	books    []*bindings.SessionKeyValidatorBookOpened
	spends   []*spend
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
	hash    common.Hash
	costWei *big.Int
}

func (s *spend) paymentID() string { return hex.EncodeToString(s.debit.Id[:]) }

// receiptReader tells which debit each transfer belongs to.
//
// The direct entrance emits a debit and then makes its transfers. The EntryPoint validates
// every operation of a bundle first, so their debits come early; it then runs the
// operations in the same order, and ends each with an event.
type receiptReader struct {
	module, token, account common.Address
	activity
	// current is the spend that transfers now belong to.
	current *spend
	// awaiting are debits whose operations have yet to end, and running the logs of the one under way.
	awaiting   []*spend
	running    []types.Log
	entryPoint common.Address
}

func (s *Settler) readReceipt(logs []types.Log) activity {
	r := receiptReader{module: s.scope.Module, token: s.token.Address, account: s.scope.Account}
	r.failures, r.refusals = map[string][]byte{}, map[common.Address][]byte{}
	for _, log := range logs {
		r.read(log)
	}
	r.endOperation(nil)
	return r.activity
}

func (r *receiptReader) read(log types.Log) {
	switch {
	case len(log.Topics) == 0:
	case len(r.awaiting) > 0 && log.Address == r.entryPoint && log.Topics[0] == userop.EventTopic:
		r.readOperationEnd(log)
	case len(r.awaiting) > 0:
		r.running = append(r.running, log)
	case log.Topics[0] == topicBeforeExecution && r.current != nil && r.current.outflow.Sign() == 0:
		r.entryPoint, r.current = log.Address, nil
		for _, s := range r.spends {
			if s.debit != nil && s.outflow.Sign() == 0 && s.operation == nil {
				r.awaiting = append(r.awaiting, s)
			}
		}
	default:
		r.readOwn(log)
	}
}

// readOperationEnd knows the module's operations by their nonce, whose key holds the validator's address.
func (r *receiptReader) readOperationEnd(log types.Log) {
	const words = 4 // nonce, success, actualGasCost, actualGasUsed
	var ended *spend
	if len(log.Topics) == 4 && len(log.Data) == words*32 &&
		addressIn(log.Topics[2]) == r.account && bytes.Contains(log.Data[:32], r.module[:]) {
		ended, r.awaiting = r.awaiting[0], r.awaiting[1:]
		ended.operation = &operationEnd{hash: log.Topics[1], costWei: new(big.Int).SetBytes(log.Data[64:96])}
	}
	r.endOperation(ended)
}

func (r *receiptReader) endOperation(ended *spend) {
	r.current = ended
	for _, log := range r.running {
		r.readOwn(log)
	}
	r.current, r.running = nil, nil
}

func (r *receiptReader) readOwn(log types.Log) {
	switch {
	case len(log.Topics) < 2:
	case log.Address == r.module && addressIn(log.Topics[1]) == r.account:
		r.readModule(&log)
	case log.Address == r.token && len(log.Topics) == 3:
		r.readToken(log)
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
