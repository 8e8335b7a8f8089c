package keys_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/purserhq/purser/internal/harness/testkit"
	"github.com/purserhq/purser/keys"
)

func useTerminal(t *testing.T, f *os.File) {
	t.Setenv("PURSER_PASSPHRASE_FILE", "")
	stdin, stderr := os.Stdin, os.Stderr
	os.Stdin, os.Stderr = f, f
	t.Cleanup(func() { os.Stdin, os.Stderr = stdin, stderr; f.Close() })
}

func TestPassphraseFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "passphrase")
	t.Setenv("PURSER_PASSPHRASE_FILE", path)
	_, err := keys.Passphrase()
	wantError(t, err, "read PURSER_PASSPHRASE_FILE")

	for content, want := range map[string]string{
		"é b":                       "é b",
		" a b \n":                   " a b ",
		"\ufeffab\r\n":              "ab",
		"\xff\xfea\x00\r\x00\n\x00": "a",
		"raw \xc3\x28\n":            "raw \xc3\x28",
	} {
		testkit.Check(t, os.WriteFile(path, []byte(content), 0o600))
		if got, fresh := must(keys.Passphrase()), must(keys.NewPassphrase()); got != want || fresh != want {
			t.Errorf("%q was read as %q and %q", content, got, fresh)
		}
	}
	testkit.Check(t, os.WriteFile(path, []byte("\n"), 0o600))
	_, err = keys.NewPassphrase()
	wantError(t, err, "empty")
}

func TestPassphraseWithoutFileOrTerminal(t *testing.T) {
	useTerminal(t, must(os.Open(os.DevNull)))
	_, err := keys.Passphrase()
	wantError(t, err, "no terminal to ask on: set PURSER_PASSPHRASE_FILE")
}
