package ledger

import (
	"math/big"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/shopspring/decimal"
)

// Task is one job of one agent, with its own budget and key.
type Task struct {
	ID, Agent, User string
	Budget          decimal.Decimal
	// TTL is the lifetime of each of its keys.
	TTL       time.Duration
	TokenHash common.Hash
	// Key is the newest of its keys.
	Key                common.Address
	OpenedAt, ClosedAt time.Time
}

// Closed reports whether the task was closed.
func (t *Task) Closed() bool { return !t.ClosedAt.IsZero() }

var tasks = newTable("tasks", 1, func(t *Task) []column {
	return []column{
		{"id", &t.ID}, {"agent", &t.Agent}, {"user_name", &t.User}, {"budget", &t.Budget}, {"ttl", (*int64)(&t.TTL)},
		{"token_hash", hash(&t.TokenHash)}, {"key_address", address(&t.Key)},
		{"opened_at", instant{&t.OpenedAt}}, {"closed_at", instant{&t.ClosedAt}},
	}
})

// Task returns the task with this id, or nil.
func (tx *Tx) Task(id string) *Task {
	if t, known := tx.tasks[id]; known {
		return &t
	}
	t := tasks.one(tx, "WHERE id = $1", Storable(id))
	if t != nil {
		remember(&tx.tasks, id, *t)
	}
	return t
}

// TaskByToken returns the task whose access token has this hash, or nil.
func (tx *Tx) TaskByToken(tokenHash common.Hash) *Task {
	return tasks.one(tx, "WHERE token_hash = $1", hash(&tokenHash))
}

// Tasks returns up to limit tasks whose ids follow afterID, in order of id.
func (tx *Tx) Tasks(includeClosed bool, afterID string, limit int) []*Task {
	open := "closed_at = 0 AND "
	if includeClosed {
		open = ""
	}
	return tasks.all(tx, "WHERE "+open+"id > $1 ORDER BY id LIMIT $2", afterID, limit)
}

// PutTask stores t.
func (tx *Tx) PutTask(t *Task) {
	tasks.put(tx, t)
	delete(tx.tasks, t.ID)
}

// Errand is a transaction that a key is waiting for.
type Errand string

// The errands. One that was sent stays set until its transaction is confirmed.
const (
	NoErrand     Errand = ""
	MintWanted   Errand = "mint"
	MintSent     Errand = "minting"
	RevokeWanted Errand = "revoke"
	RevokeSent   Errand = "revoking"
)

// Key is a session key. One that was found onchain, and not made here, has no task and nothing sealed.
type Key struct {
	Address common.Address
	TaskID  string
	// Sealed is the private key, encrypted under the keystore.
	Sealed    []byte
	CapMinor  *big.Int
	ExpiresAt time.Time
	// Sequence is the last number given to anything that the key signs.
	Sequence uint64
	// Grant is nil until the issuer has signed one.
	Grant *Grant
	// MintedBlock is the confirmed block that minted the key, or zero.
	MintedBlock uint64
	// Stopped says why the key signs no more payments, and is empty while it does.
	Stopped string
	Errand  Errand
}

// Grant is the issuer's signature over a key's cap and expiry.
type Grant struct {
	Issuer     common.Address `json:"issuer"`
	Epoch      common.Hash    `json:"epoch"`
	ValidAfter int64          `json:"validAfter"`
	Signature  hexutil.Bytes  `json:"signature"`
}

var sessionKeys = newTable("session_keys", 1, func(k *Key) []column {
	return []column{
		{"address", address(&k.Address)}, {"task_id", &k.TaskID}, {"sealed", bytesInHex(&k.Sealed)},
		{"cap_minor", integer(&k.CapMinor)}, {"expires_at", instant{&k.ExpiresAt}}, {"sequence", &k.Sequence},
		{"signed_grant", inJSON(&k.Grant)}, {"minted_block", &k.MintedBlock}, {"stopped", &k.Stopped},
		{"errand", (*string)(&k.Errand)},
	}
})

// Key returns the key with this address, or nil.
func (tx *Tx) Key(a common.Address) *Key {
	k, known := tx.keys[a]
	if !known {
		stored := sessionKeys.one(tx, "WHERE address = $1", address(&a))
		if stored == nil {
			return nil
		}
		k = *stored
		remember(&tx.keys, a, k)
	}
	// The caller may change what it gets, without storing it.
	k.CapMinor = new(big.Int).Set(k.CapMinor)
	if k.Grant != nil {
		k.Grant = new(*k.Grant)
	}
	return &k
}

// KeysWith returns up to limit keys that wait for errand.
func (tx *Tx) KeysWith(errand Errand, limit int) []*Key {
	return sessionKeys.all(tx, "WHERE errand <> '' AND errand BETWEEN $1 AND $1 ORDER BY errand, address LIMIT $2", errand, limit)
}

// TaskHasErrand reports whether any key of a task waits for a transaction.
func (tx *Tx) TaskHasErrand(taskID string) bool {
	return tx.count("SELECT count(*) FROM session_keys WHERE errand <> '' AND task_id = $1", taskID) > 0
}

// PutKey stores k.
func (tx *Tx) PutKey(k *Key) {
	sessionKeys.put(tx, k)
	delete(tx.keys, k.Address)
}

// KeyLeft is the part of k's cap that no payment has reserved or used.
func (tx *Tx) KeyLeft(k *Key) *big.Int {
	left := new(big.Int).Sub(k.CapMinor, tx.Total(KeyScope(k.Address)).Committed().BigInt())
	if left.Sign() < 0 {
		left.SetInt64(0)
	}
	return left
}

// StopKey makes k sign no more payments, and asks for its revocation if it may have a grant.
func (tx *Tx) StopKey(k *Key, why string, mayHaveGrant bool) {
	if k.Stopped == "" {
		k.Stopped = why
	}
	switch {
	case k.Errand == RevokeSent:
	case mayHaveGrant:
		k.Errand = RevokeWanted
	default:
		k.Errand = NoErrand
	}
	tx.PutKey(k)
}
