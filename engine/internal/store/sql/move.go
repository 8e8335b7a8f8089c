package sql

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/internal/store"
)

// ErrMoved means that another database has taken over from this one.
var ErrMoved = errors.New("this database was moved")

// moving goes before the target in head.movedTo until the target is known to have committed.
const moving = "moving to "

func (h *head) moved() error {
	if target, unfinished := strings.CutPrefix(h.movedTo, moving); unfinished {
		return fmt.Errorf("%w, or is being moved, to %s: if that is still empty, run `purser database move` again", ErrMoved, target)
	} else if target != "" {
		return fmt.Errorf("%w to %s: put its URL in PURSER_DATABASE or in config.yaml", ErrMoved, target)
	}
	return nil
}

// Move hands the ledger at source over to an empty database, whose audit log it verifies, and returns the head.
//
// The source stops taking writes before it is read, and takes them again only while the
// target is locked and certain to stay empty. So at no moment, and after no crash, can both pay.
func Move(ctx context.Context, source, target string, chainID uint64, account common.Address, progress Progress) (moved store.Head, err error) {
	name := Describe(target)
	unlessResuming := func(h *head) error {
		if h.movedTo == moving+name {
			return nil
		}
		return h.moved()
	}
	s, err := open(ctx, source, store.Head{ChainID: chainID, Account: account}, unlessResuming)
	if err != nil {
		return moved, err
	}
	defer func() { err = errors.Join(err, s.Close()) }()
	seal := func(movedTo string) error {
		return s.writer.transact(context.WithoutCancel(ctx), func(tx *txn) error {
			if err := unlessResuming(tx.lockHead()); err != nil {
				return err
			}
			tx.theHead().movedTo = movedTo
			tx.flush()
			return nil
		})
	}

	err = fill(ctx, target, func(to *txn) error {
		if err := seal(moving + name); err != nil {
			return err
		}
		err := s.copyInto(to, progress)
		if err == nil {
			_, err = store.VerifyAudit(ctx, uncommitted{tx: to}, nil, progress)
		}
		if err != nil {
			// If the connection is lost, so is the lock, and another move may be under way.
			if to.session.exec(context.WithoutCancel(ctx), "SELECT 1") == nil {
				err = errors.Join(err, seal(""))
			}
			return err
		}
		to.theHead().movedTo = ""
		moved = *to.Head()
		return nil
	})
	if err != nil {
		return moved, err
	}
	return moved, seal(name)
}

// uncommitted is a store that reads within one transaction, and can do nothing else.
type uncommitted struct {
	store.Store
	tx *txn
}

func (u uncommitted) View(_ context.Context, read func(*store.Tx) error) error { return read(&u.tx.Tx) }
