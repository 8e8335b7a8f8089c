package eval

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/eval/internal/capture"
	"github.com/purserhq/purser/engine/eval/internal/golden"
	"github.com/purserhq/purser/engine/eval/internal/stage"
	"github.com/purserhq/purser/engine/policy"
)

// Golden runs the golden cases in files, or the built-in ones if there are none, on an
// embedded chain. It tells done of each, with what was wrong: nothing if it passed.
func Golden(ctx context.Context, files []string, done func(name string, failures []string)) error {
	return GoldenOn(ctx, 1, files, done)
}

// GoldenOn is Golden with a version of the module, in place of 1, for the cases that name none.
func GoldenOn(ctx context.Context, moduleVersion uint8, files []string, done func(name string, failures []string)) (err error) {
	var cases []golden.Case
	if len(files) == 0 {
		cases, err = golden.BuiltIn()
	}
	for _, file := range files {
		content, readErr := os.ReadFile(file)
		if readErr != nil {
			return readErr
		}
		more, parseErr := golden.Parse(file, content)
		cases, err = append(cases, more...), errors.Join(err, parseErr)
	}
	if err != nil {
		return err
	}
	for i := range cases {
		cases[i].State.ModuleVersion = cmp.Or(cases[i].State.ModuleVersion, moduleVersion)
	}
	return runGolden(ctx, cases, done)
}

func runGolden(ctx context.Context, cases []golden.Case, done func(name string, failures []string)) error {
	chain, err := stage.Connect(ctx, "")
	if err != nil {
		return err
	}
	defer chain.Close()
	for _, c := range cases {
		result, err := golden.Run(ctx, chain, c)
		if err != nil {
			return err
		}
		done(c.Name, result.Failures())
	}
	return nil
}

// Capture returns a golden case that replays a decision, with what led to it. Its addresses and text are
// replaced, and its amounts, limits and times of day are kept. The audit log has only a policy's hash,
// so p is the policy of that time, or nil for the present one. A case that does not replay alike is an error.
func Capture(ctx context.Context, e *engine.Engine, id string, p *policy.Policy) ([]byte, error) {
	found, err := e.Explain(ctx, id)
	if err != nil {
		return nil, err
	}
	x := found[0]
	switch {
	case len(found) > 1:
		return nil, fmt.Errorf("that transaction holds %d payments: name one by its id, such as %s", len(found), x.ID)
	case len(x.Verdicts) == 0:
		return nil, errors.New("the engine did not screen that payment, so there is no decision to replay")
	case x.Status == engine.StatusPending || x.Status == engine.StatusFailed:
		return nil, fmt.Errorf("that payment passed its screening and is %s onchain, which a replay cannot repeat", x.Status)
	case p == nil:
		p, _ = e.Policy() // A broken file leaves the last good policy in force.
	}
	c, err := capture.Case(ctx, e, x, p)
	if err != nil {
		return nil, err
	}
	content, err := c.Marshal()
	if err != nil {
		return nil, err
	}

	var failures []string
	cases, err := golden.Parse("the captured case", content)
	if err == nil {
		err = runGolden(ctx, cases, func(_ string, wrong []string) { failures = wrong })
	}
	if err == nil && len(failures) == 0 {
		return content, nil
	}
	if err == nil {
		err = errors.New(strings.Join(failures, "\n"))
	}
	if p.Hash != x.PolicyHash {
		return nil, fmt.Errorf("the decision was made under another policy (%s): give that one with --policy\n%w", x.PolicyHash, err)
	}
	return nil, fmt.Errorf("the decision does not replay alike, so it rests on something that the audit log does not hold:\n%w", err)
}
