package ledger

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/json"
	"math/big"
	"slices"
	"time"
	"unicode/utf8"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/policy"
	"github.com/purserhq/purser/engine/price"
)

// AuditVersion is the version of the encoding that Entry.Digest hashes.
const AuditVersion = 1

// Event is the kind of an audit entry. A proposal that enters a state is audited under that state's name.
type Event string

// The events other than states.
const (
	EventChecked      Event = "checked"
	EventRepeated     Event = "repeated"
	EventDeferred     Event = "deferred"
	EventFeeRaised    Event = "feeRaised"
	EventStranded     Event = "stranded"
	EventReorg        Event = "reorg"
	EventDelivery     Event = "delivery"
	EventTaskOpened   Event = "taskOpened"
	EventTaskClosed   Event = "taskClosed"
	EventKeyMade      Event = "keyMade"
	EventKeyGranted   Event = "keyGranted"
	EventKeyStopped   Event = "keyStopped"
	EventTransaction  Event = "transaction"
	EventDiscrepancy  Event = "discrepancy"
	EventAcknowledged Event = "acknowledged"
	EventPolicy       Event = "policy"
	EventMandate      Event = "mandate"
	EventMandateLost  Event = "mandateLost"
	EventFrozen       Event = "frozen"
	EventLowGas       Event = "lowGas"
	EventStopped      Event = "stopped"
	EventResumed      Event = "resumed"
	EventRestored     Event = "restored"
	EventCaughtUp     Event = "caughtUp"
)

// Entry is one link of the audit log.
type Entry struct {
	Seq  int64
	At   time.Time
	Kind Event
	// Subject is the id of the proposal, task or discrepancy that the entry is about.
	Subject string
	// Body is a Record in JSON. It is hashed as stored, and never encoded again.
	Body string
	Hash common.Hash
}

// Record is the body of an entry. Each kind fills in the fields that it has.
type Record struct {
	// By is the proposer, or the operator who acted.
	By string `json:"by,omitempty"`
	// Raw is the proposal as it came. RawBytes takes its place if it is not UTF-8.
	Raw      string `json:"raw,omitempty"`
	RawBytes []byte `json:"rawBase64,omitempty"`
	Resource string `json:"resource,omitempty"`

	TaskID      string         `json:"taskId,omitempty"`
	Agent       string         `json:"agent,omitempty"`
	User        string         `json:"user,omitempty"`
	Payee       common.Address `json:"payee,omitzero"`
	AmountMinor string         `json:"amountMinor,omitempty"`
	Value       string         `json:"value,omitempty"`

	PolicyHash     string       `json:"policyHash,omitempty"`
	PassportDigest string       `json:"passportDigest,omitempty"`
	Price          *price.Quote `json:"price,omitempty"`
	Verdicts       []Verdict    `json:"verdicts,omitempty"`
	Outcome

	Key          common.Address `json:"key,omitzero"`
	Sequence     uint64         `json:"sequence,omitempty"`
	ValidUntil   time.Time      `json:"validUntil,omitzero"`
	TxHash       common.Hash    `json:"txHash,omitzero"`
	UserOpHash   common.Hash    `json:"userOpHash,omitzero"`
	Block        uint64         `json:"block,omitempty"`
	PaidMinor    string         `json:"paidMinor,omitempty"`
	GasWei       string         `json:"gasWei,omitempty"`
	L1FeeWei     string         `json:"l1FeeWei,omitempty"`
	BalanceMinor string         `json:"balanceMinor,omitempty"`
	Delivery     *Delivery      `json:"delivery,omitempty"`
}

// Verdict is what one layer made of a proposal.
type Verdict struct {
	Layer string `json:"layer"`
	// Result is "pass", "deny", "clarify" or "hold".
	Result  string   `json:"result"`
	Rules   []string `json:"rules,omitempty"`
	Message string   `json:"message,omitempty"`
}

// SetRaw stores a proposal's bytes so that they can be read back exactly.
func (r *Record) SetRaw(raw []byte) {
	if utf8.Valid(raw) {
		r.Raw = string(raw)
	} else {
		r.RawBytes = raw
	}
}

// Digits returns n in decimal, and nothing for nil.
func Digits(n *big.Int) string {
	if n == nil {
		return ""
	}
	return n.String()
}

// Digest is the hash that e must have when it follows an entry whose hash is previous: SHA-256 over
// the version, previous, the number, the time in microseconds, and kind, subject and body, each
// after its length. Numbers are 8 bytes, big-endian. The first entry follows the zero hash.
func (e *Entry) Digest(previous common.Hash) common.Hash {
	encoded := append(binary.BigEndian.AppendUint64(nil, AuditVersion), previous[:]...)
	encoded = binary.BigEndian.AppendUint64(encoded, uint64(e.Seq))
	encoded = binary.BigEndian.AppendUint64(encoded, uint64(e.At.UnixMicro()))
	for _, field := range []string{string(e.Kind), e.Subject, e.Body} {
		encoded = append(binary.BigEndian.AppendUint64(encoded, uint64(len(field))), field...)
	}
	return sha256.Sum256(encoded)
}

// Record decodes e's body.
func (e *Entry) Record() (Record, error) {
	var r Record
	err := json.Unmarshal([]byte(e.Body), &r)
	return r, err
}

var entries = newTable("audit", 1, func(e *Entry) []column {
	return []column{
		{"seq", &e.Seq}, {"at", instant{&e.At}}, {"kind", (*string)(&e.Kind)},
		{"subject", &e.Subject}, {"body", &e.Body}, {"hash", hash(&e.Hash)},
	}
})

// Audit appends an entry. If that fails, so does the whole write.
func (tx *Tx) Audit(wall time.Time, kind Event, subject string, r Record) {
	body, err := json.Marshal(r)
	must(err)
	head := tx.Head()
	e := &Entry{Seq: head.AuditSeq + 1, At: tx.Now(wall), Kind: kind, Subject: subject, Body: string(body)}
	e.Hash = e.Digest(head.AuditHash)
	entries.insert(tx, e)
	head.AuditSeq, head.AuditHash = e.Seq, e.Hash
}

// AuditProposal appends an entry about p: r, completed with p as it now stands.
func (tx *Tx) AuditProposal(wall time.Time, kind Event, p *Proposal, r Record) {
	r.TaskID, r.Agent, r.User, r.Resource = p.TaskID, p.Agent, p.User, p.Resource
	r.Payee, r.AmountMinor, r.Outcome = p.Payee, Digits(p.AmountMinor), p.Outcome
	r.Key, r.Sequence, r.TxHash, r.Block, r.PaidMinor = p.Key, p.Sequence, p.TxHash, p.Block, Digits(p.PaidMinor)
	if p.Priced {
		r.Value = policy.FormatAmount(p.Value)
	}
	if p.Deadline != 0 {
		r.ValidUntil = time.Unix(p.Deadline, 0).UTC()
	}
	if p.Operation != nil {
		r.UserOpHash = p.Operation.Hash
	}
	tx.Audit(wall, kind, p.ID, r)
}

// EntriesAbout returns the first entries about subject, up to limit.
func (tx *Tx) EntriesAbout(subject string, limit int) []*Entry {
	// Here and below, an equality would let PostgreSQL walk the whole log in order of seq.
	return entries.all(tx, "WHERE subject BETWEEN $1 AND $1 ORDER BY subject, seq LIMIT $2", Storable(subject), limit)
}

// StoryOf returns, in order, the first steps that subject took and the newest entries about it, up to
// limit of each. An entry that an agent can cause again and again is no step, so it crowds none out.
func (tx *Tx) StoryOf(subject string, limit int) []*Entry {
	newest := entries.all(tx, "WHERE subject BETWEEN $1 AND $1 ORDER BY subject DESC, seq DESC LIMIT $2", Storable(subject), limit)
	slices.Reverse(newest)
	if len(newest) < limit {
		return newest
	}
	steps := entries.all(tx, "WHERE subject BETWEEN $1 AND $1 AND seq < $2 AND kind NOT IN ($3, $4, $5) ORDER BY subject, seq LIMIT $6",
		Storable(subject), newest[0].Seq, EventRepeated, EventDeferred, EventDelivery, limit)
	return append(steps, newest...)
}

// LatestEntries returns the newest entries of one kind, newest first, up to limit.
func (tx *Tx) LatestEntries(kind Event, limit int) []*Entry {
	return entries.all(tx, "WHERE kind BETWEEN $1 AND $1 ORDER BY kind DESC, seq DESC LIMIT $2", kind, limit)
}

type mark struct{ name, value string }

var marks = newTable("marks", 1, func(m *mark) []column { return []column{{"name", &m.name}, {"value", &m.value}} })

// Mark returns the last value stored under name, or nothing.
func (tx *Tx) Mark(name string) string {
	value, known := tx.marks[name]
	if !known {
		if m := marks.one(tx, "WHERE name = $1", name); m != nil {
			value = m.value
		}
		remember(&tx.marks, name, value)
	}
	return value
}

// SetMark stores value under name, and reports whether that changed it.
func (tx *Tx) SetMark(name, value string) bool {
	if tx.Mark(name) == value {
		return false
	}
	marks.put(tx, &mark{name, value})
	delete(tx.marks, name)
	return true
}
