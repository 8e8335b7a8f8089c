package engine

import (
	"errors"
	"fmt"

	"github.com/purserhq/purser/engine/internal/ledger"
)

// The kinds of error that a caller can act on, for errors.Is. A proposal that is refused is a Decision, not an error.
var (
	// ErrInvalid means that the request is wrong in itself.
	ErrInvalid = errors.New("invalid request")
	// ErrNotFound means that there is no such task or proposal.
	ErrNotFound = errors.New("not found")
	// ErrConflict means that the request does not fit the state of things.
	ErrConflict = errors.New("conflict")
	// ErrUnauthorized means that a token is unknown, or no longer works.
	ErrUnauthorized = errors.New("unauthorized")
	// ErrUnavailable means that the chain or a price could not be had.
	ErrUnavailable = errors.New("unavailable")
	// ErrStorage means that the database failed. If it failed while committing, the
	// change may have been made: repeat a proposal only with its idempotency key.
	ErrStorage = ledger.ErrStorage
)

// kindError is of a kind without saying so in its message.
type kindError struct{ kind, cause error }

func (e kindError) Error() string   { return e.cause.Error() }
func (e kindError) Unwrap() []error { return []error{e.kind, e.cause} }

func errorf(kind error, format string, args ...any) error {
	return kindError{kind, fmt.Errorf(format, args...)}
}

// forAgent keeps the database's own words, which can name its host, user or files, out of a decision.
func forAgent(err error) error {
	if errors.Is(err, ErrStorage) {
		return ErrStorage
	}
	return err
}
