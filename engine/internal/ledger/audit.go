package ledger

import (
	"cmp"
	"encoding/json"
	"math/big"
	"time"
	"unicode/utf8"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/store"
	"github.com/purserhq/purser/engine/policy"
	"github.com/purserhq/purser/engine/price"
)

// The kinds of entry. A payment that enters a state is audited under that state's name.
const (
	EventChecked       store.Kind = "checked"
	EventRepeated      store.Kind = "repeated"
	EventDeferred      store.Kind = "deferred"
	EventFirstApproval store.Kind = "firstApproval"
	EventFeeRaised     store.Kind = "feeRaised"
	EventStranded      store.Kind = "stranded"
	EventReorg         store.Kind = "reorg"
	EventDelivery      store.Kind = "delivery"
	EventTaskOpened    store.Kind = "taskOpened"
	EventTaskClosed    store.Kind = "taskClosed"
	EventKeyMade       store.Kind = "keyMade"
	EventKeyGranted    store.Kind = "keyGranted"
	EventKeyStopped    store.Kind = "keyStopped"
	EventTransaction   store.Kind = "transaction"
	EventDiscrepancy   store.Kind = "discrepancy"
	EventAcknowledged  store.Kind = "acknowledged"
	EventPolicy        store.Kind = "policy"
	EventMandate       store.Kind = "mandate"
	EventMandateLost   store.Kind = "mandateLost"
	EventFrozen        store.Kind = "frozen"
	EventLowGas        store.Kind = "lowGas"
	EventStopped       store.Kind = "stopped"
	EventResumed       store.Kind = "resumed"
	EventRestored      store.Kind = "restored"
	EventCaughtUp      store.Kind = "caughtUp"
	EventClockRepaired store.Kind = "clockRepaired"
	EventPurse         store.Kind = "purse"
	EventRelayer       store.Kind = "relayer"
	EventTokenCreated  store.Kind = "tokenCreated"
	EventTokenRevoked  store.Kind = "tokenRevoked"

	EventWebhookDisabled store.Kind = "webhookDisabled"
	EventWebhookResumed  store.Kind = "webhookResumed"
)

// Record is the body of an entry. Each kind fills in the fields that it has.
type Record struct {
	// By is the proposer, or the operator who acted.
	By string `json:"by,omitempty"`
	// Note came with By's answer to a hold, and Via says how that answer came, if not by By's own token.
	Note string `json:"note,omitempty"`
	Via  string `json:"via,omitempty"`
	// Raw is the proposal as it came. RawBytes takes its place if it is not UTF-8.
	Raw      string `json:"raw,omitempty"`
	RawBytes []byte `json:"rawBase64,omitempty"`
	Resource string `json:"resource,omitempty"`
	// ListedOnly is set for a purchase that came through a door which reaches only the policy's origins.
	ListedOnly bool `json:"listedOnly,omitempty"`

	TaskID      string         `json:"taskId,omitempty"`
	Agent       string         `json:"agent,omitempty"`
	User        string         `json:"user,omitempty"`
	Team        string         `json:"team,omitempty"`
	Purse       string         `json:"purse,omitempty"`
	Payee       common.Address `json:"payee,omitzero"`
	AmountMinor string         `json:"amountMinor,omitempty"`
	Value       string         `json:"value,omitempty"`
	// Unlisted is set if it counts against the allowance for unlisted payees.
	Unlisted bool `json:"unlisted,omitempty"`

	PolicyHash     string       `json:"policyHash,omitempty"`
	PassportDigest string       `json:"passportDigest,omitempty"`
	Price          *price.Quote `json:"price,omitempty"`
	Verdicts       []Verdict    `json:"verdicts,omitempty"`
	// Limits are those that the policy judged the proposal by.
	Limits []Figure `json:"limits,omitempty"`
	money.Outcome

	Key          common.Address  `json:"key,omitzero"`
	Sequence     uint64          `json:"sequence,omitempty"`
	ValidUntil   time.Time       `json:"validUntil,omitzero"`
	TxHash       common.Hash     `json:"txHash,omitzero"`
	UserOpHash   common.Hash     `json:"userOpHash,omitzero"`
	Block        uint64          `json:"block,omitempty"`
	PaidMinor    string          `json:"paidMinor,omitempty"`
	GasWei       string          `json:"gasWei,omitempty"`
	L1FeeWei     string          `json:"l1FeeWei,omitempty"`
	BalanceMinor string          `json:"balanceMinor,omitempty"`
	Delivery     *money.Delivery `json:"delivery,omitempty"`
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

// RecordOf decodes an entry's body.
func RecordOf(e *store.Entry) (r Record, err error) {
	err = json.Unmarshal([]byte(e.Body), &r)
	return r, err
}

// Audit appends an entry. If that fails, so does the whole write.
func (tx *Tx) Audit(kind store.Kind, subject string, r Record) {
	body, err := json.Marshal(r)
	must(err)
	head := tx.Head()
	e := &store.Entry{Seq: head.AuditSeq + 1, At: tx.Now(), Kind: kind, Subject: subject, Body: string(body)}
	e.Hash = e.Digest(head.AuditHash)
	tx.Log.Append(e)
	head.AuditSeq, head.AuditHash = e.Seq, e.Hash
}

// AuditPayment appends an entry about p: r, completed with p as it now stands.
func (tx *Tx) AuditPayment(kind store.Kind, p *money.Payment, r Record) {
	r.TaskID, r.Agent, r.User, r.Resource, r.Unlisted = p.TaskID, p.Agent, p.User, p.Resource, p.Unlisted
	r.Payee, r.AmountMinor, r.Outcome, r.UserOpHash = p.Payee, Digits(p.AmountMinor), p.Outcome, cmp.Or(r.UserOpHash, p.Operation.Hash)
	r.Key, r.Sequence, r.TxHash, r.Block, r.PaidMinor = p.Key, p.Sequence, p.TxHash, p.Block, Digits(p.PaidMinor)
	if r.Team = p.Team; p.Purse != 0 {
		r.Purse = tx.PurseName(p.Purse)
	}
	if p.Priced {
		r.Value = policy.FormatAmount(p.Value)
	}
	if p.Deadline != 0 {
		r.ValidUntil = time.Unix(p.Deadline, 0).UTC()
	}
	tx.Audit(kind, p.ID, r)
}

// Says is the record of an entry that has only a message.
func Says(message string) Record { return Record{Outcome: money.Outcome{Message: message}} }

// Report stores and audits a discrepancy, unless it is already known.
func (tx *Tx) Report(d *store.Discrepancy) {
	if tx.Evidence.Discrepancy(d.ID) != nil {
		return
	}
	d.FoundAt = tx.Now()
	tx.Evidence.PutDiscrepancy(d)
	tx.Audit(EventDiscrepancy, d.ID, Record{
		Outcome: money.Outcome{Rules: []string{d.Kind}, Message: d.Message}, Purse: tx.PurseName(d.Purse),
		Key: d.Key, TxHash: d.TxHash, AmountMinor: Digits(d.AmountMinor),
	})
}
