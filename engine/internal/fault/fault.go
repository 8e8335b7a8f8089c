// Package fault holds the kinds of error that a caller can act on. Package engine exports and explains them.
package fault

import (
	"errors"
	"fmt"

	"github.com/purserhq/purser/engine/internal/store"
	"github.com/purserhq/purser/internal/kms"
)

// The kinds.
var (
	ErrInvalid      = errors.New("invalid request")
	ErrNotFound     = errors.New("not found")
	ErrConflict     = errors.New("conflict")
	ErrUnauthorized = errors.New("unauthorized")
	ErrForbidden    = errors.New("not allowed")
	ErrUnavailable  = errors.New("unavailable")
)

var errKMS = errors.New("a key in the KMS could not be used: `purser doctor` says why")

// kindError is of a kind without saying so in its message.
type kindError struct{ kind, cause error }

func (e kindError) Error() string   { return e.cause.Error() }
func (e kindError) Unwrap() []error { return []error{e.kind, e.cause} }

// Errorf returns an error that is of a kind, for errors.Is.
func Errorf(kind error, format string, args ...any) error {
	return kindError{kind, fmt.Errorf(format, args...)}
}

// ForAgent keeps the words of the database and of a KMS, which can name hosts, accounts and files, out of a decision.
func ForAgent(err error) error {
	if errors.Is(err, store.ErrStorage) {
		return store.ErrStorage
	}
	if errors.As(err, new(kms.Error)) {
		return errKMS
	}
	return err
}
