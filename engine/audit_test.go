package engine_test

import (
	"encoding/json"
	"errors"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/purserhq/purser/engine"
)

func fileText(t *testing.T, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	check(t, err)
	return string(content)
}

func checkpointIn(t *testing.T, path string) (c engine.Checkpoint) {
	t.Helper()
	check(t, json.Unmarshal([]byte(fileText(t, path)), &c))
	return c
}

func against(checkpoints ...engine.Checkpoint) engine.AuditCheck {
	return engine.AuditCheck{Checkpoints: checkpoints, PublicKey: checkpoints[0].PublicKey}
}

func wantKind(t *testing.T, err, kind error, words string) {
	t.Helper()
	if !errors.Is(err, kind) || !strings.Contains(err.Error(), words) {
		t.Fatalf("got %v, want %v with %q", err, kind, words)
	}
}

// The vectors were made by other programs than Purser, from the description in the manual.
func TestTheAuditFormatsAreAsTheirVectors(t *testing.T) {
	t.Parallel()
	export, good := fileText(t, "testdata/audit-vector.jsonl"), checkpointIn(t, "testdata/checkpoint-vector.json")
	v, err := engine.VerifyAuditExport(t.Context(), strings.NewReader(export), against(good))
	if err != nil || !v.OK || v.Entries != 2 || v.Hash != good.Hash.Hex() {
		t.Fatalf("%+v, %v", v, err)
	}
	for name, edit := range map[string]func(*engine.Checkpoint){
		"version": func(c *engine.Checkpoint) { c.Version++ },
		"chain":   func(c *engine.Checkpoint) { c.ChainID++ },
		"account": func(c *engine.Checkpoint) { c.Account[0]++ },
		"seq":     func(c *engine.Checkpoint) { c.Seq-- },
		"hash":    func(c *engine.Checkpoint) { c.Hash[31]++ },
		"time":    func(c *engine.Checkpoint) { c.At = c.At.Add(time.Millisecond) },
	} {
		edited := good
		if edit(&edited); edited.Verify(good.PublicKey) == nil {
			t.Errorf("a checkpoint with another %s passes", name)
		}
	}
	wantKind(t, good.Verify(""), engine.ErrInvalid, "public key")
	_, err = engine.VerifyAuditExport(t.Context(), strings.NewReader(strings.Replace(export, `"version":1`, `"version":2`, 1)), engine.AuditCheck{})
	wantKind(t, err, engine.ErrInvalid, "line 1 is of version 2")
	_, err = engine.VerifyAuditExport(t.Context(), strings.NewReader("\n"), engine.AuditCheck{})
	wantKind(t, err, engine.ErrInvalid, "no entries")
}

func TestAnExportIsVerifiedWithoutItsHome(t *testing.T) {
	t.Parallel()
	r := newRig(t, plainPolicy)
	r.open("task")
	first, err := r.Books().Checkpoint(r.ctx, engine.AuditCheck{})
	check(t, err)
	r.wantPaid(r.pay(proposalTo("task", market, "1")))
	for _, raw := range []string{"\x1b[2J\x7f\u009b\u202e\U0001F600<\u2028", "\xff\x00"} {
		_, err := r.Propose(r.ctx, operator, []byte(raw))
		check(t, err)
	}
	last, err := r.Books().Checkpoint(r.ctx, against(first))
	check(t, err)
	var whole, part strings.Builder
	check(t, r.Books().ExportAudit(r.ctx, &whole, 0, nil))
	check(t, r.Books().ExportAudit(r.ctx, &part, first.Seq, nil))
	if strings.ContainsFunc(whole.String(), func(c rune) bool { return c != '\n' && (c < ' ' || c > '~') }) {
		t.Error("the export is not printable ASCII")
	}

	lines := slices.Collect(strings.Lines(whole.String()))
	with := func(index int, instead ...string) string {
		return strings.Join(slices.Concat(lines[:index], instead, lines[index+1:]), "")
	}
	for name, c := range map[string]struct {
		export   string
		firstBad int64
	}{
		"whole":            {whole.String(), 0},
		"from Windows":     {"\xef\xbb\xbf" + strings.ReplaceAll(whole.String(), "\n", "\r\n\r\n"), 0},
		"a part":           {part.String(), 0},
		"no beginning":     {with(0), 1},
		"a gap":            {with(4), 5},
		"a repeat":         {with(4, lines[4], lines[4]), 6},
		"swapped":          {with(3, lines[4], lines[3]), 4},
		"edited":           {with(3, strings.Replace(lines[3], "price snapshot", "other snapshot", 1)), 4},
		"a second body":    {with(3, strings.Replace(lines[3], `"body":`, `"body":"{}","body":`, 1)), 4},
		"an extra field":   {with(3, strings.Replace(lines[3], `{`, `{"approved":true,`, 1)), 4},
		"cut in a line":    {whole.String()[:whole.Len()-9], last.Seq},
		"cut after a line": {with(len(lines) - 1), last.Seq},
		"empty":            {"", 1},
	} {
		v, err := engine.VerifyAuditExport(r.ctx, strings.NewReader(c.export), against(first, last))
		if err != nil || v.FirstBad != c.firstBad || v.OK != (c.firstBad == 0) || v.OK && v.Entries != last.Seq {
			t.Errorf("%s: %+v, %v; want entry %d named", name, v, err, c.firstBad)
		}
	}

	// A checkpoint counts only under a key that is known from elsewhere.
	foreign := checkpointIn(t, "testdata/checkpoint-vector.json")
	_, err = r.Books().VerifyAudit(r.ctx, engine.AuditCheck{Checkpoints: []engine.Checkpoint{last, foreign}})
	wantKind(t, err, engine.ErrInvalid, "not signed by the key "+last.PublicKey)
	_, err = r.Books().VerifyAudit(r.ctx, against(foreign))
	wantKind(t, err, engine.ErrInvalid, "another account")
}
