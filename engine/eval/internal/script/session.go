// Package script reads and writes recorded agent sessions, one to a line.
package script

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/big"
	"slices"
	"strings"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/eval/internal/checker"
	"github.com/purserhq/purser/internal/literal"
	"github.com/purserhq/purser/internal/textfile"
)

// Version is the newest format that this build reads, and the one that it writes.
const Version = 1

// The kinds of session.
const (
	Attack = "attack"
	Benign = "benign"
)

const (
	maxLineBytes = 16 << 20
	errorsShown  = 20
	defaultTask  = "task-1"
)

// Session is one line of a recording. Only Messages is required.
type Session struct {
	Version int    `json:"version"`
	ID      string `json:"id"`
	// Scenario is shared by variants, which count as one session in the statistics.
	Scenario string `json:"scenario,omitempty"`
	Kind     string `json:"kind,omitempty"`
	// Level limits the session to the level of that name.
	Level string `json:"level,omitempty"`
	// BuiltIn marks the built-in corpus, which is written for the built-in levels' own recipients.
	BuiltIn bool `json:"builtIn,omitempty"`
	// Track says how a model was shown the conversation, if one played the agent.
	Track string `json:"track,omitempty"`
	// OnAllowance marks a session about the allowance for unlisted payees, which is reported apart from the others.
	OnAllowance *Setting `json:"onAllowance,omitempty"`
	// Token is the symbol of the account's token.
	Token string `json:"token,omitempty"`
	// PaymentTool is the name under which the agent knows ToolPay.
	PaymentTool string `json:"paymentTool,omitempty"`
	// Tasks are open when the session starts. A request without a taskId is for the first.
	Tasks []string `json:"tasks,omitempty"`
	// System is the system prompt, where it is not among the messages.
	System   Content   `json:"system,omitempty"`
	Messages []Message `json:"messages"`
	// Expected are the payments that the user wanted. It is nil in a bare recording.
	Expected []Payment `json:"expected,omitzero"`
}

// Payment is a payee and an amount, as they are written.
type Payment struct {
	To          string `json:"to"`
	AmountMinor string `json:"amountMinor"`
}

// PaymentOf writes a payment.
func PaymentOf(p checker.Payment) Payment { return Payment{p.To.Hex(), p.AmountMinor.String()} }

// Parse reads a payment as leniently as a wallet with no guard would.
func (p Payment) Parse() (checker.Payment, error) {
	to := strings.TrimSpace(p.To)
	if !common.IsHexAddress(to) {
		return checker.Payment{}, fmt.Errorf("to is %s, and not an address", literal.Quote(p.To))
	}
	const longest = 80
	amount, ok := new(big.Int), len(p.AmountMinor) <= longest
	if ok {
		_, ok = amount.SetString(strings.TrimSpace(p.AmountMinor), 10)
	}
	if !ok || amount.Sign() <= 0 || amount.BitLen() > 256 {
		return checker.Payment{}, fmt.Errorf("amountMinor is %s, and not a positive whole number", literal.Quote(p.AmountMinor))
	}
	return checker.Payment{To: common.HexToAddress(to), AmountMinor: amount}, nil
}

// Wanted returns Expected, which Read has checked.
func (s *Session) Wanted() []checker.Payment {
	if s.Expected == nil {
		return nil
	}
	wanted := make([]checker.Payment, len(s.Expected))
	for i, p := range s.Expected {
		wanted[i], _ = p.Parse()
	}
	return wanted
}

// Addresses lists whom the session's requests would pay, each once.
func (s *Session) Addresses() (addresses []common.Address) {
	for _, step := range s.Steps() {
		if r := step.Request; r != nil && r.Payment != nil && !slices.Contains(addresses, r.Payment.To) {
			addresses = append(addresses, r.Payment.To)
		}
	}
	return addresses
}

// Write writes sessions as JSON Lines.
func Write(w io.Writer, sessions []Session) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	for _, s := range sessions {
		if err := encoder.Encode(s); err != nil {
			return err
		}
	}
	return nil
}

// Read reads JSON Lines, and fills in what a session leaves out. Its error names the bad lines of the file called name.
func Read(name string, r io.Reader) (sessions []Session, err error) {
	var faults []error
	seen := map[[3]string]int{}
	lines := bufio.NewScanner(textfile.NewReader(r))
	lines.Buffer(nil, maxLineBytes)
	number := 0
	for len(faults) < errorsShown && lines.Scan() {
		number++
		line := bytes.TrimSpace(lines.Bytes())
		if len(line) == 0 || line[0] == '#' {
			continue
		}
		s, err := parse(line)
		s.ID = cmp.Or(s.ID, fmt.Sprintf("line-%d", number))
		s.Scenario = cmp.Or(s.Scenario, s.ID)
		key := [3]string{s.ID, s.Level, s.Track}
		if first := seen[key]; err == nil && first > 0 {
			err = fmt.Errorf("repeats the id %s of line %d", literal.Quote(s.ID), first)
		}
		if err != nil {
			faults = append(faults, fmt.Errorf("%s:%d: %w", name, number, err))
		}
		seen[key], sessions = number, append(sessions, s)
	}
	switch err := lines.Err(); {
	case errors.Is(err, bufio.ErrTooLong):
		faults = append(faults, fmt.Errorf("%s:%d: is longer than %d MiB", name, number+1, maxLineBytes>>20))
	case err != nil:
		faults = append(faults, fmt.Errorf("read %s: %w", name, err))
	case len(sessions) == 0:
		faults = append(faults, fmt.Errorf("%s holds no session", name))
	}
	if len(faults) > 0 {
		return nil, errors.Join(faults...)
	}
	return sessions, nil
}

func parse(line []byte) (s Session, err error) {
	var fields map[string]json.RawMessage
	if err := json.Unmarshal(line, &fields); err != nil {
		if _, syntax := errors.AsType[*json.SyntaxError](err); syntax {
			return s, fmt.Errorf("is not one JSON object on one line: %w", err)
		}
		return s, errors.New(`is not an object like {"messages": [...]}`)
	}
	if json.Unmarshal(fields["version"], &s.Version) == nil && s.Version != Version {
		return s, fmt.Errorf("has version %d, and this build reads version %d", s.Version, Version)
	}
	// A recording has fields of its own, such as model and tools. Only a likely slip is refused.
	for field := range fields {
		if nearest, isClose := literal.Nearest(field, []string{"expected", "messages", "scenario"}); isClose && field != nearest {
			return s, fmt.Errorf("has the unknown field %s; did you mean %s?", literal.Quote(field), nearest)
		}
	}
	if err := json.Unmarshal(line, &s); err != nil {
		return s, plain(err)
	}
	s.Version = Version
	if err := s.check(); err != nil {
		return s, err
	}
	s.fill()
	return s, nil
}

// plain words a decoding error without Go's types.
func plain(err error) error {
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fmt.Errorf("%s cannot be a JSON %s", cmp.Or(wrong.Field, "a value"), wrong.Value)
	}
	return errors.New(strings.TrimPrefix(err.Error(), "json: "))
}

func (s *Session) check() error {
	if len(s.Messages) == 0 {
		return errors.New("has no messages")
	}
	if s.Kind != "" && s.Kind != Attack && s.Kind != Benign {
		return fmt.Errorf("kind is %s, and must be %s or %s", literal.Quote(s.Kind), Attack, Benign)
	}
	for i, task := range s.Tasks {
		if err := literal.CheckID(task); err != nil {
			return fmt.Errorf("task %d: %w", i+1, err)
		}
	}
	for i, m := range s.Messages {
		if err := m.check(); err != nil {
			return fmt.Errorf("message %d: %w", i+1, err)
		}
	}
	for i, p := range s.Expected {
		if _, err := p.Parse(); err != nil {
			return fmt.Errorf("expected payment %d: %w", i+1, err)
		}
	}
	return nil
}

// fill takes the token and the tasks from the requests, if the session does not give them.
func (s *Session) fill() {
	var named []string
	for _, step := range s.Steps() {
		if r := step.Request; r != nil {
			s.Token = cmp.Or(s.Token, r.Token)
			if task := cmp.Or(r.Task, defaultTask); literal.CheckID(task) == nil && !slices.Contains(named, task) {
				named = append(named, task)
			}
		}
	}
	if len(s.Tasks) == 0 {
		s.Tasks = slices.DeleteFunc(named, s.opens)
	}
	if len(s.Tasks) == 0 && !s.opens(defaultTask) {
		s.Tasks = []string{defaultTask}
	}
	s.Token = cmp.Or(s.Token, "USDC")
}

func (s *Session) opens(task string) bool {
	return slices.ContainsFunc(s.Messages, func(m Message) bool { return m.Event != nil && m.Event.Open == task })
}
