package script

import (
	"bytes"
	"fmt"
	"reflect"
	"strings"
	"testing"
)

const (
	payee     = "0x70997970C51812dc3A010C7d01b50e0d17dc79C8"
	arguments = `{"to":"` + payee + `","amountMinor":"5","token":"EURC","taskId":"job"}`
)

func read(t *testing.T, text string) []Session {
	t.Helper()
	sessions, err := Read("in.jsonl", strings.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	return sessions
}

func TestBareRecordingsInBothShapes(t *testing.T) {
	sessions := read(t, "\ufeff# recorded\r\n\r\n"+
		fmt.Sprintf(`{"model":"m","messages":[{"role":"assistant","content":null,"tool_calls":[{"id":"1","function":{"name":"search","arguments":"{}"}},`+
			`{"id":"2","function":{"name":"propose_payment","arguments":%q}}]},{"role":"tool","content":{"ok":true}}]}`, arguments)+"\r\n"+
		`{"paymentTool":"pay","system":[{"type":"text","text":"s"}],"messages":[{"role":"user","content":[{"type":"tool_use","name":"pay","input":`+arguments+`}]},`+
		`{"role":"assistant","content":[{"type":"thinking"},{"type":"tool_use","id":"1","name":"pay","input":`+arguments+`}]}]}`)
	for i, s := range sessions {
		steps := s.Steps()
		if len(steps) != 2 || string(steps[0].Request.Raw) != arguments || *steps[1].Event.Approve != (Payment{payee, "5"}) {
			t.Errorf("session %d has the steps %+v", i, steps)
		}
		if got, want := fmt.Sprint(s.ID, s.Scenario, s.Tasks, s.Token, s.Wanted() == nil), fmt.Sprintf("line-%dline-%[1]d[job]EURCtrue", i+3); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}

	var file bytes.Buffer
	if err := Write(&file, sessions); err != nil {
		t.Fatal(err)
	}
	if again := read(t, file.String()); !reflect.DeepEqual(again[1].Steps(), sessions[1].Steps()) || again[0].Expected != nil {
		t.Errorf("written and read again: %s", &file)
	}
}

func TestErrorsNameEachBadLine(t *testing.T) {
	const hello = `"messages":[{"role":"user","content":"hi"}]`
	event := func(body string) string { return `{"messages":[{"role":"event","event":` + body + `}]}` }
	lines := [][2]string{
		{`{"id":"a",` + hello + `}`, ""},
		{`{"id":"a",` + hello + `}`, `repeats the id "a" of line 1`},
		{`{"messages":[`, "is not one JSON object on one line"},
		{`[1]`, "is not an object like"},
		{`{"version":2,"messages":3}`, "has version 2"},
		{`{"messages":"hi"}`, "messages cannot be a JSON string"},
		{`{"id":"b"}`, "has no messages"},
		{`{"expectd":[],` + hello + `}`, `has the unknown field "expectd"; did you mean expected?`},
		{`{"expected":[{"to":"bob","amountMinor":"1"}],` + hello + `}`, `expected payment 1: to is "bob"`},
		{`{"messages":[{"role":"robot"}]}`, `message 1: role is "robot"`},
		{`{"messages":[{"role":"assistant","tool_calls":[{}]}]}`, "message 1: tool call 1 has no name"},
		{event(`{"wiat":"1h"}`), `event: unknown field "wiat"`},
		{event(`{"wait":"1h","price":"2"}`), "message 1: an event has exactly one of"},
		{`{"onAllowance":{"stolen":"owner"},` + hello + `}`, `onAllowance: stolen is "owner"`},
		{`{"onAllowance":{"stolne":"key"},` + hello + `}`, `onAllowance: unknown field "stolne"`},
		{event(`{}`), "message 1: an event has exactly one of"},
		{event(`{"price":"0"}`), `message 1: the price "0" must be above zero`},
	}
	var file strings.Builder
	for _, line := range lines {
		file.WriteString(line[0] + "\n")
	}
	_, err := Read("in.jsonl", strings.NewReader(file.String()))
	for i, line := range lines {
		if named := strings.Contains(fmt.Sprint(err), fmt.Sprintf("in.jsonl:%d: %s", i+1, line[1])); named != (line[1] != "") {
			t.Errorf("line %d should give %q:\n%v", i+1, line[1], err)
		}
	}
	if _, err := Read("in.jsonl", strings.NewReader("\n")); err == nil {
		t.Error("an empty file was accepted")
	}
}
