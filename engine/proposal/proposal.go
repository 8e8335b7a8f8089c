// Package proposal turns an agent's untrusted bytes into a well-formed payment,
// or says what is wrong with them. Validating is pure.
package proposal

import (
	"math/big"
	"strings"
	"unicode"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/policy"
	"github.com/purserhq/purser/internal/literal"
)

// MaxBytes is the size limit of one proposal.
const MaxBytes = 64 << 10

// The values of Problem.Field: a proposal's fields, then three for problems of no known field.
const (
	FieldTo               = "to"
	FieldAmountMinor      = "amountMinor"
	FieldToken            = "token"
	FieldReason           = "reason"
	FieldTaskID           = "taskId"
	FieldIdempotencyKey   = "idempotencyKey"
	FieldConfirmationCode = "confirmationCode"
	FieldReference        = "reference"
	FieldPurse            = "purse"

	// FieldProposal stands for the size or syntax of the whole.
	FieldProposal = "proposal"
	FieldUnknown  = "unknownField"
	FieldRepeated = "repeatedField"
)

// Proposal is the wire form, for programs that write proposals.
type Proposal struct {
	To               string `json:"to"`
	AmountMinor      string `json:"amountMinor"`
	Token            string `json:"token"`
	Reason           string `json:"reason"`
	TaskID           string `json:"taskId"`
	IdempotencyKey   string `json:"idempotencyKey,omitempty"`
	ConfirmationCode string `json:"confirmationCode,omitempty"`
	// Reference is stored and reported, and never judged: an invoice's number, for example.
	Reference string `json:"reference,omitempty"`
	// Purse is needed only where several that the task may use pay in Token.
	Purse string `json:"purse,omitempty"`
}

// Payment is what a proposal asks for.
type Payment struct {
	To common.Address
	// AmountMinor is from 1 to 2^256-1.
	AmountMinor *big.Int
	// Reason is empty if it was missing or blank. Any database can store it,
	// since NULs and invalid Unicode have become U+FFFD; it is otherwise untrusted text.
	Reason           string
	TaskID           string
	IdempotencyKey   string
	ConfirmationCode string
	Reference        string
}

// Context is what the validator knows besides the proposal.
type Context struct {
	// TokenSymbol and TokenAddress are those of the purse "main", if Purses is empty.
	TokenSymbol  string
	TokenAddress common.Address
	Purses       []Purse
	// Payees are searched for candidates when `to` is a name.
	Payees []policy.Payee
	// DefaultTaskID is used when taskId is missing or blank.
	DefaultTaskID string
}

// Purse is something to pay from, and the one token that it pays in.
type Purse struct {
	Name, TokenSymbol string
	TokenAddress      common.Address
}

// Problem is one reason why a proposal cannot be paid as it stands.
type Problem struct {
	// Field is one of the Field constants, never the agent's own text.
	Field string
	// Message names the field and the cause. What it quotes is short and escaped.
	Message string
}

// Result is the validator's answer. The proposal is valid if there are no Problems.
type Result struct {
	// Payment holds whichever fields were valid, even when there are Problems.
	Payment Payment
	// Problems has at most one entry for each Field.
	Problems []Problem
	// Clarify is set when every problem is a missing or blank field, or a name in `to`.
	Clarify bool
	// Candidates are the payees that match a name in `to`.
	Candidates []policy.Payee
	// Purses names those that fit `token` and `purse`, in the order of the Context.
	Purses []string
}

// ValidID checks a task id, or the name of an agent or user: 1 to 128 ASCII
// letters, digits or . _ - : @ +, starting with a letter or digit.
func ValidID(s string) error { return literal.CheckID(s) }

// Blank reports whether a reason has nothing in it that a person could see.
func Blank(reason string) bool {
	return !strings.ContainsFunc(reason, func(r rune) bool {
		invisible := unicode.In(r, unicode.Other_Default_Ignorable_Code_Point, unicode.Variation_Selector)
		return !invisible && !unicode.IsSpace(r) && !unicode.In(r, unicode.Cc, unicode.Cf) && r != '\u2800'
	})
}
