package engine

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"time"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/internal/store"
	"github.com/purserhq/purser/internal/textfile"
)

// maxExportLine is far above any entry, whose proposal is bounded.
const maxExportLine = 16 << 20

// AuditCheck says what an audit log is held against, besides itself.
type AuditCheck struct {
	// Checkpoints were made earlier and kept elsewhere. The log must pass through each.
	Checkpoints []Checkpoint
	// PublicKey is the key, in hex, that must have signed them. For a home's own log it defaults to the keystore's.
	PublicKey string
	Progress  Progress
}

// Verification is what checking an audit log found.
type Verification struct {
	OK bool `json:"ok"`
	// Entries is the number of the last entry whose hash fits, and Hash is that hash.
	Entries int64  `json:"entries"`
	Hash    string `json:"hash"`
	// After is the checkpointed entry that an export of part of the log follows.
	After       int64 `json:"after,omitempty"`
	Checkpoints int   `json:"checkpoints"`
	// FirstBad and Problem are set unless OK is.
	FirstBad int64  `json:"firstBad,omitempty"`
	Problem  string `json:"problem,omitempty"`
}

// VerifyAudit checks every entry of the audit log. A broken log is a Verification that is not OK, and not an error.
func (b *Books) VerifyAudit(ctx context.Context, check AuditCheck) (Verification, error) {
	if len(check.Checkpoints) > 0 && check.PublicKey == "" {
		key, err := b.checkpointKey()
		if err != nil {
			return Verification{}, err
		}
		check.PublicKey = publicKeyText(key)
	}
	links, err := check.links()
	if err != nil {
		return Verification{}, err
	}
	for _, c := range check.Checkpoints {
		if c.ChainID != b.config.Chain.ID || c.Account != b.config.Account.Address {
			return Verification{}, errorf(ErrInvalid, "the checkpoint of entry %d is of another account: %s on chain %d", c.Seq, c.Account, c.ChainID)
		}
	}
	return check.result(store.VerifyAudit(ctx, b.store, links, check.Progress.tell))
}

func (check AuditCheck) links() (links []store.Link, err error) {
	for _, c := range check.Checkpoints {
		if err := c.Verify(check.PublicKey); err != nil {
			return nil, err
		}
		links = append(links, store.Link{Seq: c.Seq, Hash: c.Hash})
	}
	return links, nil
}

func (check AuditCheck) result(last store.Link, err error) (Verification, error) {
	v := Verification{OK: err == nil, Entries: last.Seq, Hash: last.Hash.Hex(), Checkpoints: len(check.Checkpoints)}
	if broken, ok := errors.AsType[*store.BrokenError](err); ok {
		v.FirstBad, v.Problem, err = broken.Seq, broken.Error(), nil
	}
	return v, err
}

// exportLine is an entry with all that its hash covers. The body is a string, so that any JSON parser gives back its exact bytes.
type exportLine struct {
	Version int         `json:"version"`
	Seq     int64       `json:"seq"`
	At      string      `json:"at"`
	Kind    string      `json:"kind"`
	Subject string      `json:"subject"`
	Body    string      `json:"body"`
	Hash    common.Hash `json:"hash"`
}

// encodeEntry writes printable ASCII only, which no terminal acts on and no editor changes.
func encodeEntry(e *store.Entry) ([]byte, error) {
	line, err := json.Marshal(exportLine{
		Version: store.AuditVersion, Seq: e.Seq, At: e.At.UTC().Format("2006-01-02T15:04:05.000000Z"),
		Kind: string(e.Kind), Subject: e.Subject, Body: e.Body, Hash: e.Hash,
	})
	const del = 0x7f
	ascii := make([]byte, 0, len(line)+1)
	for len(line) > 0 {
		r, size := utf8.DecodeRune(line)
		if line = line[size:]; r < del {
			ascii = append(ascii, byte(r))
			continue
		}
		for _, unit := range utf16.AppendRune(nil, r) {
			ascii = fmt.Appendf(ascii, `\u%04x`, unit)
		}
	}
	return ascii, err
}

// ExportAudit writes the entries whose numbers are above after as JSON Lines, as they are stored, broken or not.
func (b *Books) ExportAudit(ctx context.Context, to io.Writer, after int64, progress Progress) error {
	w := bufio.NewWriterSize(to, 64<<10)
	err := store.EachEntry(ctx, b.store, after, func(e *store.Entry) error {
		progress.tell(e.Seq - after)
		line, err := encodeEntry(e)
		if err == nil {
			_, err = w.Write(append(line, '\n'))
		}
		return err
	})
	if err != nil {
		return err
	}
	return w.Flush()
}

// VerifyAuditExport checks what ExportAudit wrote, without a home. An export that does not begin with
// the first entry needs a checkpoint of the entry before it. Only a checkpoint shows that the end is missing.
func VerifyAuditExport(ctx context.Context, export io.Reader, check AuditCheck) (Verification, error) {
	links, err := check.links()
	if err != nil {
		return Verification{}, err
	}
	var start store.Link
	verifier := store.NewVerifier(start, links)
	lines := bufio.NewScanner(textfile.NewReader(export))
	lines.Buffer(nil, maxExportLine)
	for number, first := 1, true; err == nil && lines.Scan(); number++ {
		if len(bytes.TrimSpace(lines.Bytes())) == 0 {
			continue
		}
		var e *store.Entry
		if e, err = decodeEntry(lines.Bytes(), number, verifier.Last.Seq+1); err != nil {
			break
		}
		for _, link := range links {
			if first && link.Seq > 0 && link.Seq == e.Seq-1 {
				start, verifier = link, store.NewVerifier(link, links)
			}
		}
		check.Progress.tell(e.Seq - start.Seq)
		err, first = errors.Join(verifier.Add(e), ctx.Err()), false
	}
	if err = errors.Join(err, lines.Err()); err == nil {
		err = verifier.End()
	}
	if err == nil && verifier.Last.Seq == 0 {
		return Verification{}, errorf(ErrInvalid, "the export holds no entries, so there is nothing to verify")
	}
	v, err := check.result(verifier.Last, err)
	v.After = start.Seq
	return v, err
}

func decodeEntry(text []byte, lineNumber int, expected int64) (*store.Entry, error) {
	var line exportLine
	if json.Unmarshal(text, &line) == nil {
		if line.Version > store.AuditVersion {
			return nil, errorf(ErrInvalid, "line %d is of version %d, and this Purser reads version %d", lineNumber, line.Version, store.AuditVersion)
		}
		at, _ := time.Parse(time.RFC3339, line.At) // A bad time fails the comparison below.
		e := &store.Entry{Seq: line.Seq, At: at, Kind: store.Kind(line.Kind), Subject: line.Subject, Body: line.Body, Hash: line.Hash}
		// An added or repeated field could show a reader something that the hash does not cover.
		if again, err := encodeEntry(e); err == nil && bytes.Equal(again, text) {
			return e, nil
		}
	}
	return nil, &store.BrokenError{Seq: expected, Problem: fmt.Sprintf("was edited or cut short: line %d is not as an export writes it", lineNumber)}
}
