package sql

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"maps"
	"math/big"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/store"
)

// The migration to version 2 names its own columns, so that it goes on working when later versions change the tables.

//go:embed schema2.sql
var schemaV2 string

// migrationPage is how many payments the migration holds in memory.
const migrationPage = 2000

func migrateToV2(tx *txn) {
	tx.exec(tx.dialect.types.Replace(schemaV2))
	moveScanStart(tx)
	setDebits(tx)

	// The payees' sums start again from zero, so that their tallies grow with them.
	tx.exec("UPDATE totals SET reserved = '0', booked = '0' WHERE scope LIKE 'payee:%'")
	tx.exec("CREATE INDEX proposals_to_migrate ON proposals (booked_at, id)")
	beginCalls(tx)
	for page := nextPage(tx, new(paymentV1)); len(page) > 0; page = nextPage(tx, page[len(page)-1]) {
		setRails(tx, page)
		addUpNewScopes(tx, page)
		noteCalls(tx, page)
		for _, p := range page {
			if p.State == money.Signed {
				mendSigned(tx, p)
			}
		}
	}
	addUpCalls(tx)
	tx.exec("DROP INDEX proposals_to_migrate")
}

func moveScanStart(tx *txn) {
	var stored string
	for rows := range tx.rows("SELECT value FROM marks WHERE name = 'scanStart'") {
		must(rows.Scan(&stored))
	}
	if stored != "" {
		var start money.Cursor
		if _, err := fmt.Sscan(stored, &start.Block, &start.Serial); err != nil {
			must(fmt.Errorf("read where the scan began: %w", err))
		}
		tx.exec("UPDATE purses SET start_block = $1, start_serial = $2", start.Block, start.Serial)
		tx.exec("UPDATE books SET made_after = $1", start.Block)
	}
	tx.exec("DELETE FROM marks WHERE name IN ('scanStart', 'quarantine')")
}

// setDebits gives each open transaction what it takes from the ceiling if it succeeds.
func setDebits(tx *txn) {
	var open []*money.Transaction
	for rows := range tx.rows("SELECT chain_id, relayer, nonce, purpose, subjects FROM transactions WHERE block = 0") {
		t := new(money.Transaction)
		must(rows.Scan(&t.ChainID, address(&t.Relayer), &t.Nonce, (*string)(&t.Purpose), inJSON(&t.Subjects)))
		open = append(open, t)
	}
	debits := map[money.Purpose]string{
		money.ForPayments: "SELECT amount_minor, 1 FROM proposals WHERE id = $1 AND state = 'signed'",
		money.ForOpenBook: "SELECT unit_minor, slots FROM books WHERE id = $1",
	}
	for _, t := range open {
		query := debits[t.Purpose]
		if query == "" {
			continue
		}
		debit := new(big.Int)
		for _, subject := range t.Subjects {
			for rows := range tx.rows(query, subject.ID) {
				unit, count := new(big.Int), int64(0)
				must(rows.Scan(integer(&unit), &count))
				debit.Add(debit, unit.Mul(unit, big.NewInt(count)))
			}
		}
		tx.exec("UPDATE transactions SET debit_minor = $1 WHERE chain_id = $2 AND relayer = $3 AND nonce = $4",
			integer(&debit), t.ChainID, address(&t.Relayer), t.Nonce)
	}
}

// paymentV1 is as much of a stored payment as the migration needs.
type paymentV1 struct {
	money.Payment
	json   string
	detail struct {
		Message            string
		Deadline           int64
		ReservedAt         time.Time
		Adopted, SlotTaken bool
		Operation, Voucher *struct{}
	}
}

// nextPage returns the payments of purse 1 that follow last, in the order in which they were booked.
func nextPage(tx *txn, last *paymentV1) (page []*paymentV1) {
	const (
		columns = `SELECT id, booked_at, state, agent, user_name, payee, amount_minor, value, paid_value, voucher_nonce, detail FROM proposals`
		clause  = ` WHERE (booked_at, id) > ($1, $2) AND (key_address <> '' OR state = 'foreign') ORDER BY booked_at, id LIMIT $3`
	)
	for rows := range tx.rows(columns+clause, last.BookedAt, last.ID, migrationPage) {
		p := new(paymentV1)
		must(rows.Scan(&p.ID, instant{&p.BookedAt}, (*string)(&p.State), &p.Agent, &p.User, address(&p.Payee),
			integer(&p.AmountMinor), &p.Value, &p.PaidValue, hash(&p.VoucherNonce), &p.json))
		if err := json.Unmarshal([]byte(p.json), &p.detail); err != nil {
			must(fmt.Errorf("read payment %s: %w", p.ID, err))
		}
		page = append(page, p)
	}
	return page
}

func (p *paymentV1) rail() money.Rail {
	switch d := p.detail; {
	case d.ReservedAt.IsZero() || d.Adopted:
		return money.NoRail
	case d.Voucher != nil:
		return money.ByVoucher
	case d.Operation != nil:
		return money.ByOperation
	}
	return money.ByOrder
}

func setRails(tx *txn, page []*paymentV1) {
	ids := map[money.Rail][]any{}
	for _, p := range page {
		ids[p.rail()] = append(ids[p.rail()], p.ID)
	}
	for rail, all := range ids {
		for some := range slices.Chunk(all, tx.dialect.rowsPerStatement) {
			tx.exec("UPDATE proposals SET purse = 1, rail = $1 WHERE id IN "+places(2, len(some)), append([]any{rail}, some...)...)
		}
	}
}

// mendSigned moves what version 1 kept in a signed payment's message and flags to where it now belongs.
func mendSigned(tx *txn, p *paymentV1) {
	if p.detail.SlotTaken {
		proven := tx.count("SELECT proven_block FROM purses")
		tx.exec("UPDATE slots SET taken_block = $1 WHERE nonce = $2", max(proven, 1), hash(&p.VoucherNonce))
	}
	message, stranded := strings.CutSuffix(p.detail.Message, "; it stays reserved until its signature can no longer be used")
	forgotten := message == "it may have been signed after the backup was made"
	if !stranded && !forgotten {
		return
	}
	var fields map[string]json.RawMessage
	must(json.Unmarshal([]byte(p.json), &fields))
	encoded, err := json.Marshal(message)
	must(err)
	if fields["message"] = encoded; forgotten && tx.exists("SELECT 1 FROM purses WHERE recovering") {
		fields["forgotten"] = json.RawMessage("true")
	} else if forgotten {
		// Its restore is over. Version 1 took the deadline from this machine's clock, which may have been behind the chain.
		fields["deadline"] = strconv.AppendInt(nil, p.detail.Deadline+int64(money.MaxClockSkew/time.Second), 10)
	}
	tx.exec("UPDATE proposals SET detail = $1 WHERE id = $2", inJSON(&fields), p.ID)
}

var (
	totalsV2 = newTable("totals", 1, func(t *total) []column {
		return []column{
			{"scope", (*string)(&t.scope)}, {"reserved", &t.Reserved}, {"booked", &t.Booked},
			{"last_reserved_at", instant{&t.LastReservedAt}},
		}
	})
	talliesV2 = newTable("tallies", 2, func(t *tally) []column {
		return []column{{"scope", (*string)(&t.scope)}, {"at", instant{&t.At}}, {"booked", &t.Booked}}
	})
)

// addUpNewScopes adds a page to the scopes that version 1 did not keep, or kept without tallies.
func addUpNewScopes(tx *txn, page []*paymentV1) {
	const purse = "main"
	charges := map[money.Scope][]money.Charge{}
	for _, p := range page {
		wanted := []money.Scope{money.PurseScope(purse), money.UserScope(p.User), money.PayeeScope(p.Payee)}
		for _, c := range money.Charges(&p.Payment, purse) {
			if slices.Contains(wanted, c.Scope) {
				charges[c.Scope] = append(charges[c.Scope], c)
			}
		}
	}

	var sums []*total
	var dated []*tally
	for scopes := range slices.Chunk(slices.Sorted(maps.Keys(charges)), tx.dialect.rowsPerStatement) {
		var args []any
		for _, scope := range scopes {
			args = append(args, scope)
		}
		before := map[money.Scope]store.Total{}
		for row := range totalsV2.each(tx, "WHERE scope IN "+places(1, len(args)), args...) {
			before[row.scope] = row.Total
		}
		for _, scope := range scopes {
			sum, its := before[scope], charges[scope]
			for i, c := range its {
				sum.Reserved, sum.Booked = sum.Reserved.Add(c.Reserved), sum.Booked.Add(c.Booked)
				// Bookings at the same moment share one tally.
				if !c.At.IsZero() && (i == len(its)-1 || !its[i+1].At.Equal(c.At)) {
					dated = append(dated, &tally{scope, store.Tally{At: c.At, Booked: sum.Booked}})
				}
			}
			sums = append(sums, &total{scope: scope, Total: sum})
		}
	}
	totalsV2.putAll(tx, sums)
	talliesV2.putAll(tx, dated)
}
