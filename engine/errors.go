package engine

import (
	"github.com/purserhq/purser/engine/internal/fault"
	"github.com/purserhq/purser/engine/internal/store"
)

// The kinds of error that a caller can act on, for errors.Is. A proposal that is refused is a Decision, not an error.
var (
	// ErrInvalid means that the request is wrong in itself.
	ErrInvalid = fault.ErrInvalid
	// ErrNotFound means that there is no such task or proposal.
	ErrNotFound = fault.ErrNotFound
	// ErrConflict means that the request does not fit the state of things.
	ErrConflict = fault.ErrConflict
	// ErrUnauthorized means that a token is unknown, or no longer works.
	ErrUnauthorized = fault.ErrUnauthorized
	// ErrForbidden means that the request reaches beyond what its Access may touch.
	ErrForbidden = fault.ErrForbidden
	// ErrUnavailable means that the chain or a price could not be had.
	ErrUnavailable = fault.ErrUnavailable
	// ErrStorage means that the database failed. If it failed while committing, the
	// change may have been made: repeat a proposal only with its idempotency key.
	ErrStorage = store.ErrStorage
)

func errorf(kind error, format string, args ...any) error { return fault.Errorf(kind, format, args...) }
