package main

import (
	"bytes"
	"errors"
	"io"
	"math"
	"net/http"
	"os"
	"strings"

	"github.com/urfave/cli/v2"
	"golang.org/x/term"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/x402"
	"github.com/purserhq/purser/internal/literal"
	"github.com/purserhq/purser/internal/plaintext"
)

func fetchCommand() *cli.Command {
	return &cli.Command{
		Name: "fetch", Usage: "make an HTTP request, and pay its 402 by x402", ArgsUsage: "URL",
		Description: examples("Prints the reply's body, and the decision on standard error. Exits with 3 if a payment was asked for and is not booked.",
			`purser fetch https://api.example.com/quote --task task-1 --reason "price snapshot" --max-price 0.01`,
			`purser fetch https://api.example.com/search --task task-1 --reason search -d @query.json`),
		Flags: []cli.Flag{
			&cli.StringFlag{Name: "task", Usage: "the `ID` of the task that pays (required)"},
			&cli.StringFlag{Name: "reason", Usage: "`TEXT` for the audit log; the seller never sees it"},
			&cli.StringFlag{Name: "max-price", Usage: "pay at most `AMOUNT`, in the policy's currency"},
			&cli.StringFlag{Name: "max-amount-minor", Usage: "pay at most `N` minor units"},
			&cli.StringFlag{Name: "purse", DefaultText: "whichever fits the offer", Usage: "pay only from the purse `NAME`"},
			&cli.StringFlag{Name: "reference", Usage: "`TEXT` for the reports, such as an order's number"},
			&cli.StringFlag{Name: "idempotency-key", Usage: "a `KEY` with which a repeat of this request pays nothing more"},
			&cli.StringFlag{Name: "confirmation-code", Usage: "the `CODE` that the agent's passport asks for, if it does"},
			&cli.StringFlag{Name: "method", Aliases: []string{"X"}, DefaultText: "GET, or POST with --data", Usage: "the request's `METHOD`"},
			&cli.GenericFlag{Name: "header", Aliases: []string{"H"}, Value: &listFlag{}, Usage: "add the header `'NAME: VALUE'`; may be repeated"},
			&cli.GenericFlag{Name: "data", Aliases: []string{"d"}, Value: &listFlag{}, Usage: "the request's body: `TEXT`, @FILE, or @- for standard input; several are joined by &"},
			&cli.StringFlag{Name: "max-bytes", DefaultText: "32 MiB", Usage: "read at most `N` bytes of the reply"},
			&cli.BoolFlag{Name: "fail", DisableDefaultText: true, Usage: "exit with 1 unless the reply is a whole 2xx, even if it was paid for"},
			timeoutFlag("wait up to `D` for the reply, and as long again for its payment to be booked"),
		},
		Action: action(1, 1, fetch),
	}
}

// listFlag collects the values of a repeated flag. A slice flag would split them at commas.
type listFlag struct{ lines []string }

func (h *listFlag) String() string { return "" }

// Set ignores the empty value with which the library copies a flag to its other name.
func (h *listFlag) Set(line string) error {
	if line != "" {
		h.lines = append(h.lines, line)
	}
	return nil
}

func fetch(s *session) error {
	request, err := s.fetchRequest()
	if err != nil {
		return err
	}
	var options x402.Options
	if options.Timeout, err = s.timeout(); err != nil {
		return err
	}
	if options.MaxReplyBytes, err = parsed(s, "max-bytes", 0, literal.Whole[int64](1, math.MaxInt32)); err != nil {
		return err
	}
	return withEngine(func(s *session, e *engine.Engine) error {
		if s.IsSet("max-price") {
			inForce, _ := e.Policy()
			price, err := literal.Money(inForce.Currency)(s.String("max-price"))
			if err != nil {
				return usagef("--max-price %v", err)
			}
			request.MaxPrice = &price
		}
		buyer := x402.New(e, options)
		result, err := buyer.Fetch(s.Context.Context, request)
		if errors.Is(err, engine.ErrInvalid) {
			return usageError{err}
		} else if err != nil {
			return err
		}
		if !s.json {
			// What was bought must not wait for the chain, nor be lost if we are interrupted.
			s.body(result.Body)
		}
		return s.fetched(buyer.Await(s.Context.Context, result, options.Timeout))
	})(s)
}

func (s *session) fetchRequest() (r x402.Request, err error) {
	r = x402.Request{URL: s.Args().First(), Method: s.String("method"), Header: http.Header{}, Terms: x402.Terms{
		Caller: engine.Caller{Name: operator()}, TaskID: s.String("task"), Reason: s.String("reason"),
		IdempotencyKey: s.String("idempotency-key"), ConfirmationCode: s.String("confirmation-code"), Purse: s.String("purse"), Reference: s.String("reference"),
	}}
	if r.TaskID == "" {
		return r, usagef("--task is required: `purser task list` shows the tasks")
	}
	if r.MaxAmountMinor, err = parsed(s, "max-amount-minor", nil, literal.Minor); err != nil {
		return r, err
	}
	for _, line := range s.Generic("header").(*listFlag).lines {
		name, value, ok := strings.Cut(line, ":")
		if !ok {
			return r, usagef("--header must look like 'Name: value'")
		}
		r.Header.Add(name, strings.TrimSpace(value))
	}
	if s.IsSet("data") && r.Method == "" {
		r.Method = http.MethodPost
	}
	data := s.Generic("data").(*listFlag).lines
	parts := make([][]byte, len(data))
	for i, part := range data {
		if parts[i], err = readData(part); err != nil {
			return r, err
		}
	}
	r.Body = bytes.Join(parts, []byte("&"))
	return r, nil
}

func readData(data string) ([]byte, error) {
	switch {
	case data == "@-":
		return io.ReadAll(os.Stdin)
	case strings.HasPrefix(data, "@"):
		return os.ReadFile(data[1:])
	}
	return []byte(data), nil
}

// body prints a reply exactly, unless it could act on a terminal.
func (s *session) body(content []byte) {
	if term.IsTerminal(int(os.Stdout.Fd())) && len(content) > 0 {
		s.line("%s", plaintext.Document(string(content)))
	} else if _, err := s.out.Write(content); err != nil {
		s.writeErr = err
	}
}

func (s *session) fetched(r x402.Result) error {
	s.result(r, func() {
		if r.Decision != nil {
			aside := *s
			aside.printer = &printer{out: os.Stderr}
			aside.decision(*r.Decision)
		} else if r.HTTPStatus/100 != 2 {
			s.note("the server answered HTTP %d, and asked for no payment", r.HTTPStatus)
		}
	})
	if r.Trouble != "" {
		s.warn(r.Trouble)
	}
	switch {
	case r.Decision != nil && r.Decision.Status != engine.StatusPaid:
		return errNotPaid
	case r.Decision == nil && r.Trouble != "", s.Bool("fail") && (r.Incomplete || r.HTTPStatus/100 != 2):
		return errReported
	}
	return nil
}
