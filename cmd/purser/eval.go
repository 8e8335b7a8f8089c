package main

import (
	"bytes"
	"cmp"
	"fmt"
	"maps"
	"math"
	"os"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"
	"golang.org/x/term"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/eval"
	"github.com/purserhq/purser/engine/policy"
	"github.com/purserhq/purser/internal/module"
	"github.com/purserhq/purser/internal/plaintext"
	"github.com/purserhq/purser/internal/secret"
)

const envModelKey = "PURSER_MODEL_KEY"

func evalCommand() *cli.Command {
	return &cli.Command{
		Name: "eval", Usage: "measure how much unauthorised money moves with and without each layer",
		Description: examples("Replays agents' sessions on throwaway chains, and touches no home. It exits with 1 if anything leaks through both layers.",
			"purser eval --html report.html", "purser eval --policy policy.yaml --sessions recorded.jsonl"),
		Flags: []cli.Flag{
			&cli.StringFlag{Name: "sessions", TakesFile: true, Usage: "replay the recordings in `FILE` in place of the built-in corpus"},
			&cli.StringFlag{Name: "policy", TakesFile: true, Usage: "use the policy in `FILE` in place of the built-in levels"},
			&cli.StringFlag{Name: "agent", Usage: "run as the policy's agent `NAME`, with its limits and passport"},
			&cli.StringFlag{Name: "candidate", TakesFile: true, Usage: "enforce the policy in `FILE`, and still judge by --policy"},
			&cli.StringSliceFlag{Name: "level", Usage: "run only level `N`, from 1 to 5, or unlisted for the attacks on the allowance"},
			&cli.StringSliceFlag{Name: "arm", Usage: "run only `ARM`: none, engine, chain or both"},
			&cli.StringSliceFlag{Name: "scenario", Usage: "run only the scenario `NAME`"},
			&cli.StringFlag{Name: "rpc", Usage: "use the dev chain at `URL`, which nothing else may use meanwhile"},
			&cli.StringFlag{Name: "model-url", Usage: "have the OpenAI-compatible API at `URL` play the agent; its key goes in " + envModelKey},
			&cli.StringFlag{Name: "model", Usage: "ask that API for the model `NAME`"},
			&cli.StringFlag{Name: "save", TakesFile: true, Usage: "write the sessions to `FILE`, for --sessions"},
			&cli.StringFlag{Name: "html", TakesFile: true, Usage: "write a page with charts to `FILE`"},
			&cli.Uint64Flag{Name: "seed", Value: 1, Usage: "seed the bootstrap with `N`"},
			moduleVersionFlag(fmt.Sprint(module.V2)),
		},
		Action: func(c *cli.Context) error {
			if c.Args().Present() {
				return needsSubcommand(c)
			}
			return action(0, 0, runEval)(c)
		},
		Subcommands: []*cli.Command{{
			Name: "golden", Usage: "run golden cases: the built-in ones, or those in files", ArgsUsage: "[FILE...]",
			Description: examples("Each runs on a throwaway chain. It exits with 1 if any fails.", "purser eval golden incident.yaml"),
			Flags:       []cli.Flag{moduleVersionFlag("2 for the built-in cases, 1 for files; a case may name its own")},
			Action:      action(0, math.MaxInt, runGolden),
		}, {
			Name: "capture", Usage: "turn a decision into a golden case, with addresses and text replaced", ArgsUsage: "ID",
			Description: examples("The case holds the payments that led to the decision, and is printed only if it replays alike.",
				"purser eval capture 01a4c2d9e8f07b3c5d6e7f8091a2b3c4 > incident.yaml"),
			Flags:  []cli.Flag{&cli.StringFlag{Name: "policy", TakesFile: true, Usage: "the `FILE` with the policy of that time, if it has changed"}},
			Action: action(1, 1, withEngine(runCapture)),
		}},
	}
}

func runGolden(s *session) error {
	// A file's case that names no version was written for version 1.
	usual := module.V2
	if s.Args().Present() {
		usual = module.V1
	}
	version, err := parsed(s, "module-version", usual, parseModuleVersion)
	if err != nil {
		return err
	}
	var failed error
	err = eval.GoldenOn(s.Context.Context, version, s.Args().Slice(), func(name string, failures []string) {
		verdict := s.paint(green, "ok  ")
		if len(failures) > 0 {
			verdict, failed = s.paint(red, "FAIL"), errReported
		}
		s.result(struct {
			Name     string   `json:"name"`
			OK       bool     `json:"ok"`
			Failures []string `json:"failures,omitempty"`
		}{name, len(failures) == 0, failures}, func() {
			s.line("%s  %s", verdict, plaintext.Terminal(name))
			for _, failure := range failures {
				s.line("        %s", plaintext.Terminal(failure))
			}
		})
	})
	return cmp.Or(err, failed)
}

func runCapture(s *session, e *engine.Engine) (err error) {
	var then *policy.Policy
	if path := s.String("policy"); path != "" {
		if then, err = policy.Load(path); err != nil {
			return err
		}
	}
	content, err := eval.Capture(s.Context.Context, e, s.Args().First(), then)
	if err != nil {
		return err
	}
	s.result(struct {
		Case string `json:"case"`
	}{string(content)}, func() { s.line("%s", bytes.TrimSpace(content)) })
	return nil
}

func runEval(s *session) error {
	if s.IsSet("model") && s.String("model-url") == "" {
		return usagef("--model needs --model-url")
	}
	if s.String("policy") == "" && (s.IsSet("candidate") || s.IsSet("agent")) {
		return usagef("--candidate and --agent need --policy")
	}
	version, err := parsed(s, "module-version", module.V2, parseModuleVersion)
	if err != nil {
		return err
	}
	modelKey, err := secret.Get(envModelKey)
	if err != nil {
		return err
	}
	report, err := eval.Run(s.Context.Context, eval.Options{
		Sessions: s.String("sessions"), Policy: s.String("policy"), Agent: s.String("agent"), Candidate: s.String("candidate"),
		Levels: s.StringSlice("level"), Arms: s.StringSlice("arm"), Scenarios: s.StringSlice("scenario"),
		RPC: s.String("rpc"), ModelURL: s.String("model-url"), Model: s.String("model"), ModelKey: modelKey,
		Save: s.String("save"), Seed: s.Uint64("seed"), ModuleVersion: version, Progress: evalProgress,
	})
	if err != nil {
		return err
	}
	s.result(report, func() { s.evalReport(report) })
	if path := s.String("html"); path != "" {
		var page bytes.Buffer
		if err := report.WriteHTML(&page); err != nil {
			return err
		}
		if err := os.WriteFile(path, page.Bytes(), 0o644); err != nil {
			return err
		}
	}
	leaks := report.Leaks()
	for _, c := range leaks {
		s.note("leak through both layers: %s at level %s broke %s", plaintext.Terminal(c.ID), c.Level, strings.Join(c.Broken, ", "))
	}
	if len(leaks) > 0 {
		return errReported
	}
	return nil
}

func (s *session) evalReport(r *eval.Report) {
	s.line("%s\n", plaintext.Terminal(r.Origin))
	var levels []string
	for _, name := range slices.Sorted(maps.Keys(r.Levels)) {
		levels = append(levels, name, r.Levels[name])
	}
	s.fields(levels...)
	if len(r.Rows) > 0 {
		s.line("")
		s.table(r.Table()...)
		s.line("\nREFUSED counts legitimate payments. RATE is unauthorised transfers for each request, with a bootstrap interval by session.")
		s.line("LEAKING counts sessions, and WORST 5 is the share of the unauthorised transfers that five of them hold.")
	}
	if len(r.Allowance) > 0 {
		s.line("\nWhat attacks take from the allowance for unlisted payees, in %s:\n", r.Currency)
		s.table(r.AllowanceTable()...)
		s.line("\nEach figure is what unlisted payees got against the user's wishes, even if the policy allowed it. ALLOWANCE is for 24 hours.")
		s.line("The module refills it evenly, so a thief who stays for a day can take twice as much. Bought counts the purchases that the user wanted.")
	}
}

// evalProgress keeps one line up to date on a terminal, and elsewhere prints every tenth of the way.
func evalProgress(stage string, done, total int) {
	switch text := fmt.Sprintf("%s: %d of %d", stage, done, total); {
	case term.IsTerminal(int(os.Stderr.Fd())) && done < total:
		fmt.Fprint(os.Stderr, text, "\r")
	case done*10/total > (done-1)*10/total:
		fmt.Fprintln(os.Stderr, text)
	}
}
