// Package fault holds the kinds of error that a caller can act on. Package engine exports and explains them.
package fault

import (
	"errors"
	"fmt"

	"github.com/purserhq/purser/engine/internal/store"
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

// kindError is of a kind without saying so in its message.
type kindError struct{ kind, cause error }

func (e kindError) Error() string   { return e.cause.Error() }
func (e kindError) Unwrap() []error { return []error{e.kind, e.cause} }

// Errorf returns an error that is of a kind, for errors.Is.
func Errorf(kind error, format string, args ...any) error {
	return kindError{kind, fmt.Errorf(format, args...)}
}

// ForAgent keeps the database's own words, which can name its host, user or files, out of a decision.
func ForAgent(err error) error {
	if errors.Is(err, store.ErrStorage) {
		return store.ErrStorage
	}
	return err
}
