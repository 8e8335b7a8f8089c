package keys

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"golang.org/x/term"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const passphraseFileEnv = "PURSER_PASSPHRASE_FILE"

// Passphrase reads the file that PURSER_PASSPHRASE_FILE names, without its byte order
// mark and final line break. If the variable is not set, it asks on the terminal.
func Passphrase() (string, error) {
	answers, err := readPassphrases("Passphrase: ")
	if err != nil {
		return "", err
	}
	return answers[0], nil
}

// NewPassphrase is Passphrase for keys about to be saved: it asks twice, and refuses an empty one.
func NewPassphrase() (string, error) {
	answers, err := readPassphrases("New passphrase: ", "Repeat it: ")
	switch {
	case err != nil:
		return "", err
	case answers[0] != answers[len(answers)-1]:
		return "", errors.New("the two passphrases differ")
	case strings.TrimSpace(answers[0]) == "":
		return "", errors.New("the passphrase is empty, which would leave the keys unprotected")
	}
	return answers[0], nil
}

// readPassphrases returns the file's one passphrase, or an answer to each prompt.
func readPassphrases(prompts ...string) ([]string, error) {
	if path := os.Getenv(passphraseFileEnv); path != "" {
		content, err := readSmallFile(path)
		if err == nil {
			// Windows tools add a byte order mark, and some write UTF-16.
			content, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), content)
		}
		if err != nil {
			return nil, fmt.Errorf("read %s: %w", passphraseFileEnv, err)
		}
		return []string{strings.TrimRight(string(content), "\r\n")}, nil
	}
	if term.IsTerminal(int(os.Stdin.Fd())) {
		return ask(os.Stdin, prompts)
	}
	// Standard input may be a pipe of proposals while a person watches standard error.
	if term.IsTerminal(int(os.Stderr.Fd())) {
		if tty, err := os.Open("/dev/tty"); err == nil {
			defer tty.Close()
			return ask(tty, prompts)
		}
	}
	return nil, fmt.Errorf("a passphrase is needed and there is no terminal to ask on: set %s to a file that holds it", passphraseFileEnv)
}

// ask uses raw mode, where Ctrl-C ends the prompt and the terminal gets its echo back.
func ask(tty *os.File, prompts []string) (answers []string, err error) {
	state, err := term.MakeRaw(int(tty.Fd()))
	if err != nil {
		return nil, fmt.Errorf("ask for the passphrase: %w", err)
	}
	defer func() { err = errors.Join(err, term.Restore(int(tty.Fd()), state)) }()
	screen := term.NewTerminal(struct {
		io.Reader
		io.Writer
	}{tty, os.Stderr}, "")
	for _, prompt := range prompts {
		answer, err := screen.ReadPassword(prompt)
		if err != nil {
			return nil, errors.New("no passphrase was entered")
		}
		answers = append(answers, answer)
	}
	return answers, nil
}
