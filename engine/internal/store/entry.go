package store

import (
	"crypto/sha256"
	"encoding/binary"
	"time"

	"github.com/ethereum/go-ethereum/common"
)

// AuditVersion is the version of the encoding that Entry.Digest hashes.
const AuditVersion = 1

// Kind is what an audit entry is about.
type Kind string

// Entry is one link of the audit log.
type Entry struct {
	Seq  int64
	At   time.Time
	Kind Kind
	// Subject is the id of the payment, task or discrepancy that the entry is about.
	Subject string
	// Body is JSON. It is hashed as stored, and never encoded again.
	Body string
	Hash common.Hash
}

// Digest is the hash that e must have when it follows an entry whose hash is previous: SHA-256 over
// the version, previous, the number, the time in microseconds, and kind, subject and body, each
// after its length. Numbers are 8 bytes, big-endian. The first entry follows the zero hash.
func (e *Entry) Digest(previous common.Hash) common.Hash {
	const numbers = 6 * 8
	encoded := make([]byte, 0, numbers+len(previous)+len(e.Kind)+len(e.Subject)+len(e.Body))
	encoded = append(binary.BigEndian.AppendUint64(encoded, AuditVersion), previous[:]...)
	encoded = binary.BigEndian.AppendUint64(encoded, uint64(e.Seq))
	encoded = binary.BigEndian.AppendUint64(encoded, uint64(e.At.UnixMicro()))
	for _, field := range []string{string(e.Kind), e.Subject, e.Body} {
		encoded = append(binary.BigEndian.AppendUint64(encoded, uint64(len(field))), field...)
	}
	return sha256.Sum256(encoded)
}
