package textfile

import (
	"bytes"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf8"
)

func TestDecode(t *testing.T) {
	for in, want := range map[string]string{
		"":                                  "",
		"a":                                 "a",
		BOM:                                 "",
		BOM + "a\r\nb\rc\n\r\n":             "a\nb\nc\n\n",
		"\xff\xfea\x00\r\x00\n\x00\xe9\x00": "a\né",
		"\xfe\xff\x00a\xd8\x3d\xde\x00":     "a😀",
		"a\x00b\x00":                        "ab",
		"Caf\xe9 \x805":                     "Café €5",
	} {
		if got, err := Decode([]byte(in)); err != nil || string(got) != want {
			t.Errorf("Decode(%q) = %q, %v; want %q", in, got, err, want)
		}
	}
}

func TestReadStopsAtTheLimit(t *testing.T) {
	path := filepath.Join(t.TempDir(), "big")
	if err := os.WriteFile(path, make([]byte, 3*MaxBytes), 0o600); err != nil {
		t.Fatal(err)
	}
	data, err := Read(path)
	if err != nil || len(data) != MaxBytes+1 {
		t.Fatalf("read %d bytes, %v", len(data), err)
	}
	if _, err := Decode(data); !errors.Is(err, ErrTooLarge) {
		t.Errorf("one byte over the limit: %v", err)
	}
	if _, err := Decode(data[:MaxBytes]); err != nil {
		t.Errorf("at the limit: %v", err)
	}
}

func TestNewReaderKeepsAnEarlyError(t *testing.T) {
	// This reader fails once, after its first byte, and then carries on.
	flaky := iotest.TimeoutReader(iotest.OneByteReader(strings.NewReader("abc")))
	if _, err := io.ReadAll(NewReader(flaky)); !errors.Is(err, iotest.ErrTimeout) {
		t.Errorf("got %v", err)
	}
}

func TestBlankComments(t *testing.T) {
	for in, want := range map[string]string{
		"1 # a\n2 // b":        "1    \n2     ",
		"1/* a\n**/2/*/*/3":    "1    \n   2     3",
		`"# // \" /*" /`:       `"# // \" /*" /`,
		`"\\" # a`:             `"\\"    `,
		"\"lost quote\n# gone": "\"lost quote\n      ",
	} {
		if got := BlankComments([]byte(in)); string(got) != want {
			t.Errorf("BlankComments(%q) = %q, want %q", in, got, want)
		}
	}
}

func FuzzDecode(f *testing.F) {
	for _, seed := range []string{"a\r\nb", BOM + "a", "\xff\xfea\x00\r", "\x00a\xd8", "\xe9\x81", "\xef\xbb"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		text, err := Decode(data)
		if err != nil || !utf8.Valid(text) || bytes.ContainsRune(text, '\r') {
			t.Fatalf("got %q, %v", text, err)
		}
		whole, _ := io.ReadAll(NewReader(bytes.NewReader(data)))
		dripped, _ := io.ReadAll(NewReader(iotest.OneByteReader(bytes.NewReader(data))))
		if !bytes.Equal(whole, dripped) {
			t.Fatalf("read at once %q, byte by byte %q", whole, dripped)
		}
	})
}
