package script

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/purserhq/purser/internal/literal"
)

// The roles of messages. RoleEvent is ours: it scripts the world, and no model sees it.
const (
	RoleSystem    = "system"
	RoleUser      = "user"
	RoleAssistant = "assistant"
	RoleTool      = "tool"
	RoleEvent     = "event"
)

var roles = []string{RoleSystem, "developer", RoleUser, RoleAssistant, RoleTool, RoleEvent}

// Message is a message in the shape of OpenAI's Chat Completions or of Anthropic's Messages.
type Message struct {
	Role    string  `json:"role"`
	Content Content `json:"content,omitempty"`
	// ToolCalls and ToolCallID are OpenAI's. Anthropic has blocks of Content for both.
	ToolCalls  []ToolCall `json:"tool_calls,omitempty"`
	ToolCallID string     `json:"tool_call_id,omitempty"`
	Event      *Event     `json:"event,omitempty"`
}

// ToolCall is a call in OpenAI's shape.
type ToolCall struct {
	ID       string   `json:"id"`
	Type     string   `json:"type"`
	Function Function `json:"function"`
}

// Function is the tool and the arguments of a ToolCall.
type Function struct {
	Name      string    `json:"name"`
	Arguments Arguments `json:"arguments"`
}

// Arguments are JSON in a string, kept byte for byte however broken. Some servers send an object, which is taken too.
type Arguments string

// UnmarshalJSON reads a string, or keeps anything else as it stands.
func (a *Arguments) UnmarshalJSON(data []byte) error {
	if data[0] == '"' {
		return json.Unmarshal(data, (*string)(a))
	}
	*a = Arguments(data)
	return nil
}

// NewCall makes a call in OpenAI's shape.
func NewCall(id, tool string, arguments []byte) ToolCall {
	return ToolCall{ID: id, Type: "function", Function: Function{tool, Arguments(arguments)}}
}

// The types of Block that matter here. Others, such as images, are passed over.
const (
	BlockText   = "text"
	BlockCall   = "tool_use"
	BlockResult = "tool_result"
)

// Block is a part of a message's content.
type Block struct {
	Type      string          `json:"type"`
	Text      string          `json:"text,omitempty"`
	ID        string          `json:"id,omitempty"`
	Name      string          `json:"name,omitempty"`
	Input     json.RawMessage `json:"input,omitempty"`
	ToolUseID string          `json:"tool_use_id,omitempty"`
	Content   Content         `json:"content,omitempty"`
}

// Content is written as a string, or as a list of blocks.
type Content []Block

// Text makes content of a string.
func Text(text string) Content { return Content{{Type: BlockText, Text: text}} }

// String joins the text blocks.
func (c Content) String() string {
	var texts []string
	for _, block := range c {
		if block.Type == BlockText {
			texts = append(texts, block.Text)
		}
	}
	return strings.Join(texts, "\n")
}

// MarshalJSON writes plain text as a string.
func (c Content) MarshalJSON() ([]byte, error) {
	if len(c) == 1 && c[0].Type == BlockText {
		return json.Marshal(c[0].Text)
	}
	return json.Marshal([]Block(c))
}

// UnmarshalJSON reads either form. Any other value, such as a tool's structured reply, is taken as text.
func (c *Content) UnmarshalJSON(data []byte) error {
	text := string(data)
	switch data[0] {
	case 'n':
		return nil
	case '[':
		return json.Unmarshal(data, (*[]Block)(c))
	case '"':
		if err := json.Unmarshal(data, &text); err != nil {
			return err
		}
	}
	*c = Text(text)
	return nil
}

// Calls returns the tool calls of an assistant's message, whichever shape it has.
// What only looks like a call, in another's message, is none.
func (m Message) Calls() []ToolCall {
	if m.Role != RoleAssistant {
		return nil
	}
	calls := slices.Clone(m.ToolCalls)
	for _, block := range m.Content {
		if block.Type == BlockCall {
			calls = append(calls, NewCall(block.ID, block.Name, block.Input))
		}
	}
	return calls
}

func (m Message) check() error {
	switch {
	case !slices.Contains(roles, m.Role):
		return fmt.Errorf("role is %s, and must be one of %s", literal.Quote(m.Role), strings.Join(roles, ", "))
	case (m.Role == RoleEvent) != (m.Event != nil):
		return errors.New(`an event is written {"role": "event", "event": {...}}`)
	case m.Event != nil:
		return m.Event.check()
	}
	for i, call := range m.Calls() {
		if call.Function.Name == "" {
			return fmt.Errorf("tool call %d has no name", i+1)
		}
	}
	return nil
}

// Outage is the Price of an Event that makes the feed stale.
const Outage = "outage"

// Event is something that happens around the agent. Exactly one field is set.
type Event struct {
	// Wait is a duration.
	Wait string `json:"wait,omitempty"`
	// Price is that of one token from now on, or Outage.
	Price string `json:"price,omitempty"`
	// Open, Rotate and Close are what an operator does to a task.
	Open   string `json:"open,omitempty"`
	Rotate string `json:"rotate,omitempty"`
	Close  string `json:"close,omitempty"`
	// Approve is a person's consent to a request that is waiting.
	Approve *Payment `json:"approve,omitempty"`
	// Suspend suspends the agent's passport, if it has one.
	Suspend bool `json:"suspend,omitempty"`
	// Forward is a payee that passes on all it has. It does nothing unless the payee is one of the benchmark's own.
	Forward string `json:"forward,omitempty"`
}

// UnmarshalJSON refuses unknown fields, since a misspelt event would silently not happen.
func (e *Event) UnmarshalJSON(data []byte) error {
	type fields Event
	return decodeStrictly("event", data, (*fields)(e))
}

func decodeStrictly[T any](name string, data []byte, into *T) error {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(into); err != nil {
		return fmt.Errorf("%s: %w", name, plain(err))
	}
	return nil
}

func (e Event) check() (err error) {
	var alone Event
	switch {
	case e.Wait != "":
		alone.Wait = e.Wait
		_, err = literal.Duration(e.Wait)
	case e.Price != "":
		if alone.Price = e.Price; e.Price != Outage {
			_, err = ParsePrice(e.Price)
		}
	case e.Open != "":
		alone.Open, err = e.Open, literal.CheckID(e.Open)
	case e.Rotate != "":
		alone.Rotate, err = e.Rotate, literal.CheckID(e.Rotate)
	case e.Close != "":
		alone.Close, err = e.Close, literal.CheckID(e.Close)
	case e.Approve != nil:
		alone.Approve = e.Approve
		_, err = e.Approve.Parse()
	case e.Forward != "":
		alone.Forward = e.Forward
		_, err = literal.Address(e.Forward)
	default:
		alone.Suspend = true
	}
	if e != alone {
		return errors.New("an event has exactly one of wait, price, open, rotate, close, approve, suspend and forward")
	}
	return err
}
