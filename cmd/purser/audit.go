package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"os"

	"github.com/urfave/cli/v2"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/internal/literal"
	"github.com/purserhq/purser/internal/textfile"
)

func auditCommand() *cli.Command {
	checkFlags := func() []cli.Flag {
		return []cli.Flag{
			&cli.StringFlag{Name: "checkpoint", TakesFile: true, Usage: "check the log against every checkpoint in `FILE`"},
			&cli.StringFlag{Name: "public-key", DefaultText: "the keystore's", Usage: "the `HEX` key that must have signed the checkpoints"},
		}
	}
	return &cli.Command{
		Name: "audit", Usage: "verify, export or checkpoint the audit log",
		Description: examples("None of these needs the chain.", "purser audit verify"),
		Subcommands: []*cli.Command{{
			Name: "verify", Usage: "check that no entry was edited, removed or reordered",
			Description: examples("Names the first bad entry, and exits with 1, if there is one.",
				"purser audit verify --checkpoint checkpoints.jsonl",
				"purser audit verify --file audit.jsonl --checkpoint checkpoints.jsonl --public-key $KEY"),
			Flags: append(checkFlags(),
				&cli.StringFlag{Name: "file", TakesFile: true, Usage: "check the export in `FILE` (- for standard input), without a home"}),
			Action: action(0, 0, runAuditVerify),
		}, {
			Name: "export", Usage: "write the log as JSON Lines",
			Description: examples("Each line has all that is needed to check its hash.", "purser audit export > audit.jsonl"),
			Flags:       []cli.Flag{&cli.StringFlag{Name: "after", Usage: "leave out the entries up to number `N`"}},
			Action:      action(0, 0, withBooks(runAuditExport)),
		}, {
			Name: "checkpoint", Usage: "verify the log, and print a signed checkpoint of its end",
			Description: examples("Keep checkpoints where this machine cannot change them.", "purser audit checkpoint >> checkpoints.jsonl"),
			Flags:       checkFlags(),
			Action:      action(0, 0, withBooks(runAuditCheckpoint)),
		}},
	}
}

func runAuditVerify(s *session) error {
	check, err := s.auditCheck()
	if err != nil {
		return err
	}
	var v engine.Verification
	if s.IsSet("file") {
		v, err = s.verifyExport(check)
	} else {
		err = withBooks(func(s *session, b *engine.Books) (err error) {
			v, err = b.VerifyAudit(s.Context.Context, check)
			return err
		})(s)
	}
	if err != nil {
		return err
	}
	s.result(v, func() {
		if !v.OK {
			s.line("%s %s", s.paint(red, "failed:"), v.Problem)
			return
		}
		s.line("The audit log is intact.")
		s.fields("entries", fmt.Sprint(v.Entries-v.After), "last entry", fmt.Sprint(v.Entries), "its hash", v.Hash, "checkpoints", fmt.Sprint(v.Checkpoints))
	})
	if !v.OK {
		return errReported
	}
	if s.IsSet("file") && v.Checkpoints == 0 {
		s.warn("without --checkpoint, an export that was cut short or rewritten whole looks intact")
	}
	return nil
}

func (s *session) verifyExport(check engine.AuditCheck) (engine.Verification, error) {
	if len(check.Checkpoints) > 0 && check.PublicKey == "" {
		return engine.Verification{}, usagef("--file with --checkpoint needs --public-key")
	}
	file := os.Stdin
	if path := s.String("file"); path != "-" {
		var err error
		if file, err = os.Open(path); err != nil {
			return engine.Verification{}, err
		}
		defer file.Close()
	}
	return engine.VerifyAuditExport(s.Context.Context, file, check)
}

func (s *session) auditCheck() (check engine.AuditCheck, err error) {
	check = engine.AuditCheck{PublicKey: s.String("public-key"), Progress: s.progress("entries checked")}
	if !s.IsSet("checkpoint") {
		if s.IsSet("public-key") {
			return check, usagef("--public-key needs --checkpoint")
		}
		return check, nil
	}
	path := s.String("checkpoint")
	content, err := os.ReadFile(path)
	if err != nil {
		return check, err
	}
	decoder := json.NewDecoder(textfile.NewReader(bytes.NewReader(content)))
	for {
		var c engine.Checkpoint
		if err := decoder.Decode(&c); errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return check, fmt.Errorf("%s: checkpoint %d: %w", path, len(check.Checkpoints)+1, err)
		}
		check.Checkpoints = append(check.Checkpoints, c)
	}
	if len(check.Checkpoints) == 0 {
		return check, fmt.Errorf("%s holds no checkpoint", path)
	}
	return check, nil
}

func runAuditExport(s *session, b *engine.Books) error {
	after, err := parsed(s, "after", 0, literal.Whole[int64](0, math.MaxInt64))
	if err != nil {
		return err
	}
	return b.ExportAudit(s.Context.Context, s.out, after, s.progress("entries written"))
}

func runAuditCheckpoint(s *session, b *engine.Books) error {
	check, err := s.auditCheck()
	if err != nil {
		return err
	}
	c, err := b.Checkpoint(s.Context.Context, check)
	if err != nil {
		return err
	}
	return json.NewEncoder(s.out).Encode(c)
}
