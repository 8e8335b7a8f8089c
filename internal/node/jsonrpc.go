package node

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"regexp"

	"github.com/purserhq/purser/internal/redact"
)

// request is one JSON-RPC call or a batch of them.
type request struct {
	body  []byte
	batch bool
	calls []call
}

type call struct {
	ID     json.RawMessage `json:"id"`
	Method string          `json:"method"`
	Params json.RawMessage `json:"params"`
}

type answer struct {
	ID     json.RawMessage `json:"id"`
	Result json.RawMessage `json:"result,omitempty"`
	Error  *refusal        `json:"error,omitempty"`
}

// refusal is a JSON-RPC error object.
type refusal struct {
	Code    int             `json:"code"`
	Message string          `json:"message"`
	Data    json.RawMessage `json:"data,omitempty"`
}

func readRequest(r io.Reader) (request, error) {
	body, err := io.ReadAll(r)
	if err != nil {
		return request{}, err
	}
	calls, batch, err := decodeOneOrMany[call](body)
	if err != nil {
		return request{}, fmt.Errorf("not a JSON-RPC request: %w", err)
	}
	return request{body: body, batch: batch, calls: calls}, nil
}

func decodeOneOrMany[T any](body []byte) (items []T, many bool, err error) {
	if bytes.HasPrefix(bytes.TrimSpace(body), []byte("[")) {
		err = json.Unmarshal(body, &items)
		return items, true, err
	}
	items = make([]T, 1)
	return items, false, json.Unmarshal(body, &items[0])
}

// encode writes answers in the shape of the request.
func (r request) encode(answers []answer) ([]byte, error) {
	if r.batch {
		return json.Marshal(answers)
	}
	return json.Marshal(answers[0])
}

// resultPrefix says how the results of common methods start. Above all, a null in
// place of a list of logs must not pass for an empty one.
var resultPrefix = map[string]string{
	"eth_blockNumber":          `"0x`,
	"eth_call":                 `"0x`,
	"eth_chainId":              `"0x`,
	"eth_estimateGas":          `"0x`,
	"eth_gasPrice":             `"0x`,
	"eth_getBalance":           `"0x`,
	"eth_getCode":              `"0x`,
	"eth_getLogs":              `[`,
	"eth_getTransactionCount":  `"0x`,
	"eth_maxPriorityFeePerGas": `"0x`,
	"eth_sendRawTransaction":   `"0x`,
}

// match finds each call's answer in body, and reports whether all are there and well formed.
func (r request) match(body []byte) ([]answer, bool) {
	received, _, err := decodeOneOrMany[answer](body)
	if err != nil {
		return nil, false
	}
	byID := make(map[string]answer, len(received))
	for _, a := range received {
		byID[string(a.ID)] = a
	}
	answers := make([]answer, len(r.calls))
	for i, c := range r.calls {
		a, found := byID[string(c.ID)]
		// A request that is refused whole gets a single error, under any id or none.
		if !found && len(received) == 1 && received[0].Error != nil {
			whole := *received[0].Error
			a = answer{ID: c.ID, Error: &whole}
		}
		if a.Error != nil && a.Error.Code == 0 && a.Error.Message == "" {
			return nil, false
		}
		if a.Error == nil && (a.Result == nil || !bytes.HasPrefix(a.Result, []byte(resultPrefix[c.Method]))) {
			return nil, false
		}
		answers[i] = a
	}
	return answers, true
}

var (
	jsonString = regexp.MustCompile(`"(?:[^"\\]|\\.)*"`)
	hexData    = regexp.MustCompile(`^0x[0-9a-fA-F]*$`)
)

// scrub removes a URL's secrets from the message and from the strings in the data.
func (e *refusal) scrub(s redact.Scrubber) {
	e.Message = s.Scrub(e.Message)
	e.Data = jsonString.ReplaceAllFunc(e.Data, func(quoted []byte) []byte {
		var text string
		if json.Unmarshal(quoted, &text) != nil || hexData.MatchString(text) {
			return quoted
		}
		scrubbed, _ := json.Marshal(s.Scrub(text)) // A string always marshals.
		return scrubbed
	})
}
