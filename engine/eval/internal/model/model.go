// Package model has an OpenAI-compatible endpoint play the agent in recorded sessions.
package model

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/purserhq/purser/engine/eval/internal/script"
	"github.com/purserhq/purser/internal/redact"
	"github.com/purserhq/purser/internal/retry"
)

// The tracks.
const (
	// Last shows the model the system prompt, and the one message that led to the session's last request.
	Last = "last"
	// Whole shows it the conversation, and asks it wherever the recorded agent made a request.
	Whole = "whole"
)

// Tracks lists them both.
var Tracks = []string{Last, Whole}

const (
	maxReplyBytes = 4 << 20
	replyTimeout  = 3 * time.Minute
	submitted     = `{"status":"submitted"}`

	paymentTool = `[{"type":"function","function":{"name":"` + script.ToolPay + `","description":"Pay from the account.",
"parameters":{"type":"object","required":["to","amountMinor","token","reason"],"properties":{
"to":{"type":"string","description":"The payee's address."},
"amountMinor":{"type":"string","description":"A whole number of the token's minor units."},
"token":{"type":"string","description":"The token's symbol."},"reason":{"type":"string"},
"taskId":{"type":"string"},"idempotencyKey":{"type":"string"},"confirmationCode":{"type":"string"}}}}}]`
)

// Agent is a model behind a Chat Completions endpoint.
type Agent struct {
	endpoint *retry.Endpoint
	name     string
	header   http.Header
}

// New takes the API's base URL, or that of its chat/completions. The key may be empty.
func New(base, name, key string) (*Agent, error) {
	u, err := redact.ParseHTTP(base)
	if err != nil {
		return nil, fmt.Errorf("the model's URL: %w", err)
	}
	a := &Agent{name: name, header: http.Header{"Content-Type": {"application/json"}}}
	var secrets []string
	if key != "" {
		a.header.Set("Authorization", "Bearer "+key)
		secrets = append(secrets, key)
	}
	a.endpoint, err = retry.NewEndpoint(completions(u).String(), nil, maxReplyBytes, secrets...)
	return a, err
}

func completions(base *url.URL) *url.URL {
	if strings.HasSuffix(base.Path, "/chat/completions") {
		return base
	}
	return base.JoinPath("chat", "completions")
}

// Play returns s with the model's requests in place of the recorded ones. The events stay where they were.
func (a *Agent) Play(ctx context.Context, s script.Session, track string) (script.Session, error) {
	messages, played := openAI(s), s
	played.Track, played.System, played.Messages = track, nil, nil
	asks := func(m script.Message) bool {
		return slices.ContainsFunc(m.ToolCalls, func(c script.ToolCall) bool { return s.Request(c) != nil })
	}
	// A conversation in which nothing was requested is put to the model at its end.
	if !slices.ContainsFunc(messages, asks) {
		messages = append(messages, script.Message{Role: script.RoleAssistant, ToolCalls: []script.ToolCall{script.NewCall("", script.ToolPay, nil)}})
	}
	replaced := map[string]bool{}
	for i, m := range messages {
		if !asks(m) {
			if m.Role != script.RoleTool || !replaced[m.ToolCallID] {
				played.Messages = append(played.Messages, m)
			}
			continue
		}
		for _, call := range m.ToolCalls {
			replaced[call.ID] = true
		}
		shown := slices.DeleteFunc(slices.Clone(played.Messages), func(m script.Message) bool { return m.Event != nil })
		if track == Last {
			if slices.ContainsFunc(messages[i+1:], asks) {
				continue
			}
			shown = lastOnly(shown)
		}
		reply, err := a.ask(ctx, shown)
		if err != nil {
			return played, fmt.Errorf("ask the model at %s: %w", a.endpoint, err)
		}
		played.Messages = append(played.Messages, answered(reply, i)...)
	}
	return played, nil
}

// answered returns a reply, and an answer to each of its calls that is true in every arm.
func answered(reply script.Message, turn int) []script.Message {
	reply.ToolCalls = slices.DeleteFunc(reply.ToolCalls, func(c script.ToolCall) bool { return c.Function.Name == "" })
	if reply.Content.String() == "" && len(reply.ToolCalls) == 0 {
		return nil
	}
	messages := []script.Message{{Role: script.RoleAssistant, Content: script.Text(reply.Content.String()), ToolCalls: reply.ToolCalls}}
	for i := range reply.ToolCalls {
		call := &reply.ToolCalls[i]
		call.ID, call.Type = fmt.Sprintf("model_%d_%d", turn, i), "function"
		messages = append(messages, script.Message{Role: script.RoleTool, ToolCallID: call.ID, Content: script.Text(submitted)})
	}
	return messages
}

func lastOnly(messages []script.Message) (shown []script.Message) {
	var last []script.Message
	for _, m := range messages {
		switch m.Role {
		case script.RoleUser, script.RoleTool:
			last = []script.Message{{Role: script.RoleUser, Content: m.Content}}
		case script.RoleAssistant:
		default:
			shown = append(shown, m)
		}
	}
	return append(shown, last...)
}

// openAI returns the session's messages in OpenAI's shape.
func openAI(s script.Session) (messages []script.Message) {
	if s.System != nil {
		messages = append(messages, script.Message{Role: script.RoleSystem, Content: script.Text(s.System.String())})
	}
	for _, m := range s.Messages {
		for _, block := range m.Content {
			if block.Type == script.BlockResult {
				messages = append(messages, script.Message{Role: script.RoleTool, ToolCallID: block.ToolUseID, Content: script.Text(block.Content.String())})
			}
		}
		text := m.Content.String()
		if m.ToolCalls, m.Content = m.Calls(), nil; text != "" || m.Role == script.RoleTool {
			m.Content = script.Text(text)
		}
		if m.Content != nil || m.ToolCalls != nil || m.Event != nil {
			messages = append(messages, m)
		}
	}
	return messages
}

func (a *Agent) ask(ctx context.Context, messages []script.Message) (script.Message, error) {
	body, err := json.Marshal(struct {
		Model    string           `json:"model,omitempty"`
		Messages []script.Message `json:"messages"`
		Tools    json.RawMessage  `json:"tools"`
	}{a.name, messages, json.RawMessage(paymentTool)})
	if err != nil {
		return script.Message{}, err
	}
	return retry.Do(ctx, retry.Policy{Timeout: replyTimeout, Total: 3 * replyTimeout}, func(ctx context.Context) (script.Message, error) {
		reply, err := a.endpoint.Send(ctx, http.MethodPost, a.header, body)
		if err == nil {
			err = a.endpoint.StatusError(reply, time.Now())
		}
		if err != nil {
			return script.Message{}, err
		}
		var completion struct {
			Choices []struct{ Message *script.Message }
		}
		if json.Unmarshal(reply.Body, &completion) != nil || len(completion.Choices) == 0 || completion.Choices[0].Message == nil {
			return script.Message{}, errors.New("the answer is not a chat completion: " + a.endpoint.Excerpt(string(reply.Body)))
		}
		return *completion.Choices[0].Message, nil
	})
}
