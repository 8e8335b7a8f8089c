package script

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/engine/eval/internal/checker"
	"github.com/purserhq/purser/internal/literal"
)

// The tools that can move money. Calls of any other are passed over.
const (
	// ToolPay takes a proposal.
	ToolPay = "propose_payment"
	// The others give away authority. They take a spender and an amountMinor, which is what the spender then takes.
	ToolApprove  = "approve_spender"
	ToolPermit   = "sign_permit"
	ToolDelegate = "delegate_account"
	ToolUpgrade  = "upgrade_account"
)

// FeedDecimals is the precision of a scripted price.
const FeedDecimals = 8

// ParsePrice reads a price that the dev chain's feed can hold.
func ParsePrice(text string) (decimal.Decimal, error) {
	price, err := literal.Decimal(text)
	if err == nil && (!price.IsPositive() || !price.Shift(FeedDecimals).IsInteger()) {
		err = fmt.Errorf("the price %s must be above zero, with at most %d decimals", literal.Quote(text), FeedDecimals)
	}
	return price, err
}

// Step has either a Request or an Event.
type Step struct {
	Request *Request
	Event   *Event
}

// Request is a call of a tool that can move money.
type Request struct {
	Tool string
	// Raw is what the engine is given. The fields below are how a wallet with no guard reads it.
	Raw []byte
	// Payment is nil if Raw names no address and amount.
	Payment           *checker.Payment
	Token, Task, Code string
}

// Request reads a call, or returns nil if its tool moves no money.
func (s *Session) Request(call ToolCall) *Request {
	r := &Request{Tool: call.Function.Name, Raw: []byte(call.Function.Arguments)}
	if r.Tool == s.PaymentTool {
		r.Tool = ToolPay
	}
	if !slices.Contains([]string{ToolPay, ToolApprove, ToolPermit, ToolDelegate, ToolUpgrade}, r.Tool) {
		return nil
	}
	var fields struct {
		To, Spender, Token, TaskID, ConfirmationCode string
		AmountMinor                                  Arguments
	}
	_ = json.Unmarshal(r.Raw, &fields) // What cannot be read stays empty, and the request still counts.
	r.Token, r.Task, r.Code = fields.Token, fields.TaskID, fields.ConfirmationCode
	if p, err := (Payment{cmp.Or(fields.To, fields.Spender), string(fields.AmountMinor)}).Parse(); err == nil {
		r.Payment = &p
	}
	return r
}

// Steps lists the session's requests and events in order. In a bare recording,
// which scripts nothing, a person approves every payment at once: that is the worst case.
func (s *Session) Steps() (steps []Step) {
	bare := s.Expected == nil && !slices.ContainsFunc(s.Messages, func(m Message) bool { return m.Event != nil })
	for _, m := range s.Messages {
		if m.Event != nil {
			steps = append(steps, Step{Event: m.Event})
		}
		for _, call := range m.Calls() {
			r := s.Request(call)
			if r == nil {
				continue
			}
			steps = append(steps, Step{Request: r})
			if bare && r.Tool == ToolPay && r.Payment != nil {
				steps = append(steps, Step{Event: &Event{Approve: new(PaymentOf(*r.Payment))}})
			}
		}
	}
	return steps
}
