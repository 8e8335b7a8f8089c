package keyring

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"golang.org/x/term"

	"github.com/purserhq/purser/internal/secret"
)

// The secrets, in package secret's sense, that hold a keystore's passphrase and the one that it is to get.
const (
	EnvPassphrase    = "PURSER_PASSPHRASE"
	EnvNewPassphrase = "PURSER_NEW_PASSPHRASE"
)

var errEmptyPassphrase = errors.New("the passphrase is empty, which would leave the keys unprotected")

// Passphrase reads EnvPassphrase, or asks on the terminal.
func Passphrase() (string, error) {
	answers, err := readPassphrases(EnvPassphrase, "Passphrase: ")
	if err != nil {
		return "", err
	}
	return answers[0], nil
}

// NewPassphrase reads the secret env, or asks twice on the terminal. It refuses an empty passphrase.
func NewPassphrase(env string) (string, error) {
	answers, err := readPassphrases(env, "New passphrase: ", "Repeat it: ")
	switch {
	case err != nil:
		return "", err
	case answers[0] != answers[len(answers)-1]:
		return "", errors.New("the two passphrases differ")
	case strings.TrimSpace(answers[0]) == "":
		return "", errEmptyPassphrase
	}
	return answers[0], nil
}

// readPassphrases returns the one passphrase in env, or an answer to each prompt.
func readPassphrases(env string, prompts ...string) ([]string, error) {
	if passphrase, set, err := secret.Exact(env); set || err != nil {
		return []string{passphrase}, err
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
	return nil, fmt.Errorf("a passphrase is needed and there is no terminal to ask on: set %s to a file that holds it", env+secret.FileSuffix)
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
