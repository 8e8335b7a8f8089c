// Package mcpagent lets a test call MCP tools through the official TypeScript client.
package mcpagent

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"

	"github.com/purserhq/purser/internal/harness/testkit"
)

// Agent is a connected client.
type Agent struct {
	// ReadOnly has every tool of the server, and whether it is marked read-only.
	ReadOnly map[string]bool

	t       testkit.T
	calls   *json.Encoder
	results *json.Decoder
}

// Result is what a tool answered.
type Result struct {
	IsError bool
	// Text is what a model reads.
	Text string
	// Thrown is the client's error, if the call failed in the protocol.
	Thrown string
	// The rest are from the structured content.
	ID, Status, Advice, Retry string
}

// Start connects to the server at a URL, or starts one with a command and its arguments.
func Start(t testkit.T, token string, target ...string) *Agent {
	t.Helper()
	script := filepath.Join(testkit.Root(), "internal/harness/testkit/mcpagent/testdata/agent.mjs")
	cmd := exec.Command("node", append([]string{script}, target...)...)
	cmd.Env, cmd.Stderr = append(os.Environ(), "PURSER_TOKEN="+token), os.Stderr
	in, err := cmd.StdinPipe()
	testkit.Check(t, err)
	out, err := cmd.StdoutPipe()
	testkit.Check(t, err)
	testkit.Check(t, cmd.Start())
	t.Cleanup(func() {
		in.Close()
		testkit.Check(t, cmd.Wait())
	})

	a := &Agent{ReadOnly: map[string]bool{}, t: t, calls: json.NewEncoder(in), results: json.NewDecoder(out)}
	var list struct {
		Tools []struct {
			Name        string
			Annotations struct{ ReadOnlyHint bool }
		}
	}
	testkit.Check(t, a.results.Decode(&list))
	for _, tool := range list.Tools {
		a.ReadOnly[tool.Name] = tool.Annotations.ReadOnlyHint
	}
	return a
}

// Call calls a tool with arguments that encode to a JSON object.
func (a *Agent) Call(tool string, arguments any) Result {
	a.t.Helper()
	testkit.Check(a.t, a.calls.Encode(map[string]any{"name": tool, "arguments": arguments}))
	var got struct {
		IsError           bool
		Thrown            string
		Content           []struct{ Text string }
		StructuredContent Result
	}
	testkit.Check(a.t, a.results.Decode(&got))
	result := got.StructuredContent
	result.IsError, result.Thrown = got.IsError, got.Thrown
	for _, content := range got.Content {
		result.Text += content.Text
	}
	return result
}
