package store

import (
	"context"
	"fmt"
	"math"

	"github.com/ethereum/go-ethereum/common"
)

// auditPage is how many entries are read in one snapshot. The log only grows, so pages
// fit together, and a slow reader holds back neither SQLite's checkpoints nor PostgreSQL's vacuum.
const auditPage = 500

// Link is an entry's number and hash, which vouch for the whole log up to it.
type Link struct {
	Seq  int64
	Hash common.Hash
}

// BrokenError names the first entry that is not as it was written.
type BrokenError struct {
	Seq int64
	// Problem completes a sentence that begins with the entry.
	Problem string
}

func (e *BrokenError) Error() string {
	return fmt.Sprintf("the audit log is broken: entry %d %s", e.Seq, e.Problem)
}

// Verifier checks entries in the order in which they are stored.
type Verifier struct {
	// Last is the last good entry. It starts as the one that the first must follow.
	Last        Link
	checkpoints map[int64][]common.Hash
	furthest    int64
	// vouched is the last entry that agreed with a checkpoint.
	vouched int64
}

// NewVerifier returns a Verifier of the entries that follow start, which must pass through every checkpoint.
func NewVerifier(start Link, checkpoints []Link) *Verifier {
	v := &Verifier{Last: start, checkpoints: map[int64][]common.Hash{}, vouched: start.Seq}
	for _, c := range checkpoints {
		v.checkpoints[c.Seq] = append(v.checkpoints[c.Seq], c.Hash)
		v.furthest = max(v.furthest, c.Seq)
	}
	return v
}

// Add checks the next entry.
func (v *Verifier) Add(e *Entry) error {
	switch next := v.Last.Seq + 1; {
	case e.Seq != next:
		return &BrokenError{next, fmt.Sprintf("is missing or out of order: entry %d stands in its place", e.Seq)}
	case e.Digest(v.Last.Hash) != e.Hash:
		return &BrokenError{next, "was edited or moved: its hash does not fit its content and the entry before it"}
	}
	for _, hash := range v.checkpoints[e.Seq] {
		if hash != e.Hash {
			return &BrokenError{v.vouched + 1, fmt.Sprintf("or one up to %d was rewritten: the hashes fit each other, but not the checkpoint", e.Seq)}
		}
	}
	if len(v.checkpoints[e.Seq]) > 0 {
		v.vouched = e.Seq
	}
	v.Last = Link{e.Seq, e.Hash}
	return nil
}

// End checks that the log reached every checkpoint.
func (v *Verifier) End() error {
	if v.furthest > v.Last.Seq {
		return &BrokenError{v.Last.Seq + 1, fmt.Sprintf("is missing: the log was truncated, as a checkpoint has seen entry %d", v.furthest)}
	}
	return nil
}

// VerifyAudit checks the whole log against itself, the head and checkpoints, and returns its last good entry.
func VerifyAudit(ctx context.Context, s Store, checkpoints []Link, progress func(int64)) (Link, error) {
	v := NewVerifier(Link{}, checkpoints)
	head, err := eachEntry(ctx, s, math.MinInt64, func(e *Entry) error {
		progress(e.Seq)
		return v.Add(e)
	})
	switch {
	case err != nil:
	case v.Last.Seq < head.Seq:
		err = &BrokenError{v.Last.Seq + 1, fmt.Sprintf("is missing: the log was truncated, as the ledger has written %d entries", head.Seq)}
	case v.Last.Seq > head.Seq:
		err = &BrokenError{head.Seq + 1, "was added from outside: the ledger's head ends before it"}
	case v.Last.Hash != head.Hash:
		err = &BrokenError{head.Seq, "or one before it was rewritten: the hashes fit each other, but not the ledger's head"}
	default:
		err = v.End()
	}
	return v.Last, err
}

// EachEntry hands over the entries after one, up to the last there was when it began. No transaction is open meanwhile.
func EachEntry(ctx context.Context, s Store, after int64, visit func(*Entry) error) error {
	_, err := eachEntry(ctx, s, after, visit)
	return err
}

// eachEntry returns where the head says that the entries end.
func eachEntry(ctx context.Context, s Store, after int64, visit func(*Entry) error) (head Link, err error) {
	var last int64
	err = s.View(ctx, func(tx *Tx) error {
		head, last = Link{tx.Head().AuditSeq, tx.Head().AuditHash}, tx.Log.LastSeq()
		return nil
	})
	for err == nil {
		var page []*Entry
		err = s.View(ctx, func(tx *Tx) error {
			page = tx.Log.Between(after, last, auditPage)
			return nil
		})
		if len(page) == 0 {
			break
		}
		for _, e := range page {
			if err := visit(e); err != nil {
				return head, err
			}
			after = e.Seq
		}
	}
	return head, err
}
