package engine

import (
	"cmp"
	"context"
	"encoding/json"
	"math/big"
	"slices"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/store"
	"github.com/purserhq/purser/engine/policy"
	"github.com/purserhq/purser/engine/price"
	"github.com/purserhq/purser/engine/proposal"
)

// entriesShown bounds each end of one proposal's history, which repeats can make long.
const entriesShown = 200

// Proposal is a decision with what only operators see.
type Proposal struct {
	Decision
	Proposer string `json:"proposer"`
	Agent    string `json:"agent,omitempty"`
	User     string `json:"user,omitempty"`
	Team     string `json:"team,omitempty"`
	// PayeeName is what the current policy calls the payee, or else what it did at the time.
	PayeeName string `json:"payeeName,omitempty"`
	// Reason is the agent's own text. It is untrusted, and decided nothing.
	Reason string `json:"reason"`
	Key    string `json:"key,omitempty"`
}

// Explanation says who proposed a payment, why it passed or not, what ran, and what was left.
type Explanation struct {
	Proposal
	// Raw is the proposal as it came. Like Reason, it is untrusted.
	Raw string `json:"raw"`
	// PolicyHash, Price and Verdicts are those of its latest screening.
	PolicyHash string       `json:"policyHash,omitempty"`
	Price      *price.Quote `json:"price,omitempty"`
	Verdicts   []Verdict    `json:"verdicts"`
	// AnsweredBy names who approved or rejected it, if it was held.
	AnsweredBy string `json:"answeredBy,omitempty"`
	Block      uint64 `json:"block,omitempty"`
	// GasWei and L1FeeWei are the cost of the whole transaction or user operation, if it was ours.
	GasWei   string `json:"gasWei,omitempty"`
	L1FeeWei string `json:"l1FeeWei,omitempty"`
	// Share is this payment's part of that.
	Share GasShare `json:"share,omitzero"`
	// BalanceMinor is the account's balance afterwards. A team sees it only for a purse of its own.
	BalanceMinor string       `json:"balanceMinor,omitempty"`
	History      []AuditEntry `json:"history"`
}

// Verdict is what one layer made of a proposal.
type Verdict struct {
	Layer string `json:"layer"`
	// Result is "pass", "deny", "clarify" or "hold".
	Result  string   `json:"result"`
	Rules   []string `json:"rules,omitempty"`
	Message string   `json:"message,omitempty"`
}

// AuditEntry is one entry of the audit log.
type AuditEntry struct {
	Seq     int64           `json:"seq"`
	At      time.Time       `json:"at"`
	Kind    string          `json:"kind"`
	Subject string          `json:"subject"`
	Body    json.RawMessage `json:"body"`
	Hash    string          `json:"hash"`
}

// Explain tells the story of the proposal with this id, or of every payment in the transaction with this hash.
func (e *Engine) Explain(ctx context.Context, idOrHash string) ([]Explanation, error) {
	return Access{e: e}.Explain(ctx, idOrHash)
}

// Explain is Engine.Explain. Of a transaction's payments, it has only a's own.
func (a Access) Explain(ctx context.Context, idOrHash string) ([]Explanation, error) {
	e := a.e
	if err := e.core.Screener.SweepHolds(ctx); err != nil {
		return nil, err
	}
	idOrHash = strings.ToLower(strings.TrimSpace(idOrHash))
	var explanations []Explanation
	err := e.ledger.View(ctx, func(tx *ledger.Tx) error {
		var found []*money.Payment
		if hash := (common.Hash{}); hash.UnmarshalText([]byte(idOrHash)) == nil {
			found = tx.Payments.ByTransaction(hash)
		} else if p := tx.Payments.Get(idOrHash); p != nil {
			found = append(found, p)
		} else if p, err := checked(tx, idOrHash); err != nil {
			return err
		} else if p != nil {
			found = append(found, p)
		}
		for _, p := range slices.DeleteFunc(found, func(p *money.Payment) bool { return !a.follows(tx, p) }) {
			x, err := a.explain(tx, p, e.policies.Last())
			if err != nil {
				return err
			}
			explanations = append(explanations, x)
		}
		return nil
	})
	if err == nil && len(explanations) == 0 {
		err = errorf(ErrNotFound, "there is no proposal or payment transaction %.80q", idOrHash)
	}
	return explanations, err
}

// checked rebuilds a proposal that was only checked, and so is in the audit log alone.
func checked(tx *ledger.Tx, id string) (*money.Payment, error) {
	entries := tx.Log.About(id, 1)
	if len(entries) == 0 || entries[0].Kind != ledger.EventChecked {
		return nil, nil
	}
	r, err := ledger.RecordOf(entries[0])
	if err != nil || len(r.Verdicts) == 0 {
		return nil, err
	}
	states := map[string]money.State{"pass": money.Approved, "deny": money.Denied, "clarify": money.Clarify, "hold": money.Held}
	p := &money.Payment{
		ID: id, CreatedAt: entries[0].At, Proposer: r.By, TaskID: r.TaskID, Agent: r.Agent, User: r.User, Team: r.Team, Payee: r.Payee,
		State: states[r.Verdicts[len(r.Verdicts)-1].Result], Detail: money.Detail{Outcome: r.Outcome},
	}
	p.Message, p.Resource = "only checked: "+p.Message, r.Resource
	p.AmountMinor, _ = new(big.Int).SetString(r.AmountMinor, 10) // It stays nil if there was none.
	if p.Priced = r.Value != ""; p.Priced {
		p.Value, err = decimal.NewFromString(r.Value)
	}
	for _, purse := range tx.Purses.All() {
		// Of the purses with one name, each has replaced the one before.
		if purse.Name == r.Purse {
			p.Purse = purse.ID
		}
	}
	proposed := proposal.Validate([]byte(r.Raw), proposal.Context{}).Payment
	p.Reason, p.Reference = proposed.Reason, proposed.Reference
	return p, err
}

func (a Access) explain(tx *ledger.Tx, p *money.Payment, current *policy.Policy) (Explanation, error) {
	x := Explanation{Proposal: a.review(p, current), Block: p.Block, Share: a.e.Books().gasShare(tx, p), Verdicts: []Verdict{}}
	entries := tx.Log.Story(p.ID, []store.Kind{ledger.EventRepeated, ledger.EventDeferred, ledger.EventDelivery}, entriesShown)
	if x.TxHash != nil {
		entries = append(entries, tx.Log.About(*x.TxHash, entriesShown)...)
		slices.SortFunc(entries, func(a, b *store.Entry) int { return int(a.Seq - b.Seq) })
	}
	var held bool
	for _, entry := range entries {
		r, err := ledger.RecordOf(entry)
		if err != nil {
			return x, err
		}
		// Whoever opens a task chooses its id, which may be a payment's or a transaction's.
		if r.TaskID == entry.Subject {
			continue
		}
		r.Limits = a.figures(r.Limits)
		shown, err := a.entry(entry, &r, x.Purse)
		if err != nil {
			return x, err
		}
		x.History = append(x.History, shown)
		if entry.Kind == ledger.EventRepeated || entry.Kind == ledger.EventDeferred || entry.Kind == ledger.EventFirstApproval {
			continue
		}
		if held && r.By != "" {
			x.AnsweredBy = r.By
		}
		held = entry.Kind == store.Kind(money.Held)
		if len(r.Verdicts) > 0 {
			x.Raw, x.PolicyHash, x.Price, x.Verdicts = r.Raw+string(r.RawBytes), r.PolicyHash, r.Price, nil
			for _, v := range r.Verdicts {
				x.Verdicts = append(x.Verdicts, Verdict(v))
			}
		}
		if r.GasWei != "" {
			x.GasWei, x.L1FeeWei = r.GasWei, r.L1FeeWei
		}
		if r.BalanceMinor != "" {
			x.BalanceMinor = r.BalanceMinor
		}
	}
	return x, nil
}

// figures leaves a team only the names of the limits that it shares.
func (a Access) figures(all []ledger.Figure) []ledger.Figure {
	for i, f := range all {
		if a.Shares(f.Scope) {
			all[i] = ledger.Figure{Scope: f.Scope, Rule: f.Rule}
		}
	}
	return all
}

// review is p as a may see it.
func (a Access) review(p *money.Payment, current *policy.Policy) Proposal {
	shown := a.proposal(a.e.proposalOf(p, current))
	shown.PayeeName = cmp.Or(shown.PayeeName, a.formerName(p))
	return shown
}

func (e *Engine) proposalOf(p *money.Payment, current *policy.Policy) Proposal {
	shown := Proposal{Decision: e.decisionOf(p), Proposer: p.Proposer, Agent: p.Agent, User: p.User, Team: p.Team, Reason: p.Reason, Key: addressText(p.Key)}
	if i := slices.IndexFunc(current.Allowlist, func(payee policy.Payee) bool { return payee.Address == p.Payee }); i >= 0 {
		shown.PayeeName = current.Allowlist[i].Name
	}
	return shown
}

func auditEntryOf(e *store.Entry) AuditEntry {
	return AuditEntry{Seq: e.Seq, At: e.At, Kind: string(e.Kind), Subject: e.Subject, Body: json.RawMessage(e.Body), Hash: e.Hash.Hex()}
}
