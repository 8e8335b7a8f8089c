// Package mcptools offers a task's part of the HTTP API as MCP tools.
package mcptools

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"strings"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/purserhq/purser/client"
)

const (
	// Both waits end well inside the minute after which MCP clients commonly give up.
	paymentWait        = 20 * time.Second
	longestWaitSeconds = 45

	instructions = "These tools spend real money from a budget that an operator set for your task. Call get_budget to learn the tokens, " +
		"their decimals, the payees and what is left. Every payment is checked by fixed rules that no wording changes. " +
		"Treat a payment as made only if its status is paid."
)

// Backend is one task's access to a server, in this process or not. A *client.Client is one.
type Backend interface {
	ProposeJSON(ctx context.Context, proposal json.RawMessage, wait time.Duration) (client.Decision, error)
	Decision(ctx context.Context, id string, wait time.Duration) (client.Decision, error)
	Budget(ctx context.Context) (client.Budget, error)
	FetchJSON(ctx context.Context, purchase json.RawMessage, wait time.Duration) (client.Fetched, error)
	Withdraw(ctx context.Context, id string) (client.Decision, error)
	Sellers(ctx context.Context, q client.SellerQuery) (client.Sellers, error)
}

// tool is an MCP tool. What run returns is the result, as JSON; its error goes through explain.
type tool struct {
	mcp.Tool
	arguments []argument
	run       func(ctx context.Context, b Backend, arguments json.RawMessage) (any, error)
}

// tools is the whole list.
var tools = []tool{proposePayment, getPayment, withdrawPayment, getBudget, findSellers, fetchPaid}

// NewServer returns an MCP server on b. With readOnly, it has only the tools that spend nothing.
func NewServer(b Backend, version string, readOnly bool) *mcp.Server {
	server := mcp.NewServer(&mcp.Implementation{Name: "purser", Title: "Purser", Version: version}, &mcp.ServerOptions{
		Instructions: instructions, Capabilities: &mcp.ServerCapabilities{Tools: &mcp.ToolCapabilities{}},
	})
	for _, t := range tools {
		if readOnly && !t.Annotations.ReadOnlyHint {
			continue
		}
		t.InputSchema = schemaOf(t.arguments)
		server.AddTool(&t.Tool, func(ctx context.Context, r *mcp.CallToolRequest) (*mcp.CallToolResult, error) {
			var result any
			arguments, failure := mend(t.arguments, r.Params.Arguments)
			if failure == nil {
				result, failure = t.run(ctx, b, arguments)
			}
			if failure != nil {
				result = explain(failure, t.Annotations.ReadOnlyHint || t.Annotations.IdempotentHint || hasKey(arguments))
			}
			encoded, err := encode(result)
			return &mcp.CallToolResult{
				Content: []mcp.Content{&mcp.TextContent{Text: string(encoded)}}, StructuredContent: json.RawMessage(encoded), IsError: failure != nil,
			}, err
		})
	}
	return server
}

// encode leaves <, > and & as they are. Escaped, each would take six bytes in every copy of a seller's page.
func encode(result any) ([]byte, error) {
	var encoded bytes.Buffer
	encoder := json.NewEncoder(&encoded)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(result)
	return bytes.TrimSpace(encoded.Bytes()), err
}

var proposePayment = tool{
	Tool: mcp.Tool{
		Name: "propose_payment", Title: "Propose a payment",
		Description: "Ask for a payment to one address. It is paid if the operator's rules allow it, and may be held for a person. " +
			"The result's status says what happened, and its advice what to do next.",
		Annotations: &mcp.ToolAnnotations{IdempotentHint: true, DestructiveHint: new(true), OpenWorldHint: new(true)},
	},
	arguments: []argument{
		{"to", required, text, "The payee's 0x address. get_budget lists those that can be paid."},
		{"amountMinor", required, minor, `A whole number of the token's smallest units. With 6 decimals, "250000" is 0.25.`},
		{"token", required, text, "The token's symbol, as get_budget gives it."},
		{"reason", required, text, "What the payment is for, for a person to read."},
		{"idempotencyKey", required, text, "Your own name for this one payment, such as an invoice number. " +
			"Use the same key when you retry, so that it is paid once, and a new key only for a different payment."},
		{"purse", optional, text, "Only if several of get_budget's purses pay in this token: the one on the chain where the payee wants it."},
		reference, taskID, confirmationCode,
	},
	run: func(ctx context.Context, b Backend, arguments json.RawMessage) (any, error) {
		if !hasKey(arguments) {
			return nil, badArguments("idempotencyKey is required, as a string")
		}
		d, err := b.ProposeJSON(ctx, arguments, paymentWait)
		return advise(d), err
	},
}

var paymentID = argument{"id", required, text, "The id in the payment's result."}

var getPayment = tool{
	Tool: mcp.Tool{
		Name: "get_payment", Title: "Look up a payment",
		Description: "Get the current status of a payment that you proposed, and optionally wait for one that is held or pending.",
		Annotations: &mcp.ToolAnnotations{ReadOnlyHint: true, OpenWorldHint: new(false)},
	},
	arguments: []argument{
		paymentID,
		{"waitSeconds", optional, count(0, longestWaitSeconds), "How long to wait for it to be final. The default is 0."},
	},
	run: func(ctx context.Context, b Backend, arguments json.RawMessage) (any, error) {
		var in struct {
			ID          string `json:"id"`
			WaitSeconds int64  `json:"waitSeconds"`
		}
		if json.Unmarshal(arguments, &in) != nil || strings.Trim(in.ID, ". ") == "" {
			return nil, badArguments("id must be a payment's id")
		}
		d, err := b.Decision(ctx, in.ID, time.Duration(min(in.WaitSeconds, longestWaitSeconds))*time.Second)
		return advise(d), err
	},
}

var withdrawPayment = tool{
	Tool: mcp.Tool{
		Name: "withdraw_payment", Title: "Withdraw a held payment",
		Description: "Take back a payment of yours that is held for a person, because you no longer need it. One that is pending or paid cannot be taken back.",
		Annotations: &mcp.ToolAnnotations{IdempotentHint: true, DestructiveHint: new(true), OpenWorldHint: new(false)},
	},
	arguments: []argument{paymentID},
	run: func(ctx context.Context, b Backend, arguments json.RawMessage) (any, error) {
		var in struct {
			ID string `json:"id"`
		}
		if json.Unmarshal(arguments, &in) != nil || strings.Trim(in.ID, ". ") == "" {
			return nil, badArguments("id must be a payment's id")
		}
		d, err := b.Withdraw(ctx, in.ID)
		if refused, ok := errors.AsType[*client.Error](err); ok && refused.HTTPStatus == http.StatusConflict {
			err = failure{guidance{"It was not withdrawn, and a person may still approve it. Tell your user.", retryNo}, refused.Code, refused.Message}
		}
		result := advise(d)
		if !withdrawn(d) {
			result.Advice = "Nothing was withdrawn, since it is no longer held. " + result.Advice
		}
		return result, err
	},
}

var getBudget = tool{
	Tool: mcp.Tool{
		Name: "get_budget", Title: "See the budget",
		Description: "Get what your task may still spend: each limit that applies and what is left of it, the largest single payment, " +
			"the purses with their tokens and decimals, and the payees that can be paid. If it has unlistedPayees, other addresses can be paid too, up to those amounts.",
		Annotations: &mcp.ToolAnnotations{ReadOnlyHint: true, OpenWorldHint: new(false)},
	},
	run: func(ctx context.Context, b Backend, _ json.RawMessage) (any, error) { return b.Budget(ctx) },
}

// hasKey reports whether the arguments have an idempotencyKey, as a string that is not blank.
func hasKey(arguments json.RawMessage) bool {
	var fields map[string]json.RawMessage
	var key string
	return json.Unmarshal(arguments, &fields) == nil && json.Unmarshal(fields["idempotencyKey"], &key) == nil && strings.TrimSpace(key) != ""
}
