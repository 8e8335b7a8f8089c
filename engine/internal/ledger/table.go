package ledger

import (
	"database/sql/driver"
	"encoding/json"
	"fmt"
	"iter"
	"math/big"
	"slices"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
)

// column pairs a name with something that database/sql can both store and scan into.
type column struct {
	name  string
	field any
}

// table maps a struct to its rows.
type table[T any] struct {
	columns                         func(*T) []column
	selectSQL, insertSQL, upsertSQL string
}

// newTable describes a table whose first keyCount columns are its primary key.
func newTable[T any](name string, keyCount int, columns func(*T) []column) table[T] {
	var names, updates []string
	for i, c := range columns(new(T)) {
		names = append(names, c.name)
		if i >= keyCount {
			updates = append(updates, c.name+" = excluded."+c.name)
		}
	}
	insert := insertSQL(name, names, 1)
	return table[T]{
		columns:   columns,
		selectSQL: fmt.Sprintf("SELECT %s FROM %s ", strings.Join(names, ", "), name),
		insertSQL: insert,
		upsertSQL: fmt.Sprintf("%s ON CONFLICT (%s) DO UPDATE SET %s",
			insert, strings.Join(names[:keyCount], ", "), strings.Join(updates, ", ")),
	}
}

func insertSQL(table string, columns []string, rows int) string {
	tuples := make([]string, rows)
	for row := range tuples {
		places := make([]string, len(columns))
		for i := range places {
			places[i] = fmt.Sprintf("$%d", row*len(columns)+i+1)
		}
		tuples[row] = "(" + strings.Join(places, ", ") + ")"
	}
	return fmt.Sprintf("INSERT INTO %s (%s) VALUES %s", table, strings.Join(columns, ", "), strings.Join(tuples, ", "))
}

func (t table[T]) fields(row *T) []any {
	columns := t.columns(row)
	fields := make([]any, len(columns))
	for i, c := range columns {
		fields[i] = c.field
	}
	return fields
}

func (t table[T]) insert(tx *Tx, row *T) { tx.exec(t.insertSQL, t.fields(row)...) }
func (t table[T]) put(tx *Tx, row *T)    { tx.exec(t.upsertSQL, t.fields(row)...) }

// each streams the rows that clause selects. No other query may run meanwhile.
func (t table[T]) each(tx *Tx, clause string, args ...any) iter.Seq[*T] {
	return func(yield func(*T) bool) {
		for rows := range tx.rows(t.selectSQL+clause, args...) {
			row := new(T)
			must(rows.Scan(t.fields(row)...))
			if !yield(row) {
				return
			}
		}
	}
}

func (t table[T]) all(tx *Tx, clause string, args ...any) []*T {
	return slices.Collect(t.each(tx, clause, args...))
}

// one returns the first row that clause selects, or nil.
func (t table[T]) one(tx *Tx, clause string, args ...any) *T {
	for row := range t.each(tx, clause, args...) {
		return row
	}
	return nil
}

// text stores a field as a string.
type text struct {
	encode func() (string, error)
	decode func(string) error
}

func (t text) Value() (driver.Value, error) { return t.encode() }

func (t text) Scan(stored any) error {
	s, ok := stored.(string)
	if !ok {
		return fmt.Errorf("stored %T where text belongs", stored)
	}
	return t.decode(s)
}

func address(a *common.Address) text { return fixedBytes(a[:]) }
func hash(h *common.Hash) text       { return fixedBytes(h[:]) }

func fixedBytes(field []byte) text {
	return text{
		encode: func() (string, error) {
			if !slices.ContainsFunc(field, func(b byte) bool { return b != 0 }) {
				return "", nil
			}
			return hexutil.Encode(field), nil
		},
		decode: func(s string) error {
			if s == "" {
				return nil
			}
			return hexutil.UnmarshalFixedText("bytes", []byte(s), field)
		},
	}
}

func bytesInHex(field *[]byte) text {
	return text{
		encode: func() (string, error) { return hexutil.Encode(*field), nil },
		decode: func(s string) (err error) {
			*field, err = hexutil.Decode(s)
			return err
		},
	}
}

// integer stores nil as the empty string.
func integer(field **big.Int) text {
	return text{
		encode: func() (string, error) {
			if *field == nil {
				return "", nil
			}
			return (*field).String(), nil
		},
		decode: func(s string) error {
			if s == "" {
				return nil
			}
			*field = new(big.Int)
			return (*field).UnmarshalText([]byte(s))
		},
	}
}

func inJSON[T any](field *T) text {
	return text{
		encode: func() (string, error) {
			encoded, err := json.Marshal(field)
			return string(encoded), err
		},
		decode: func(s string) error { return json.Unmarshal([]byte(s), field) },
	}
}

// instant stores a time in microseconds, and the zero time as 0.
type instant struct{ *time.Time }

func (t instant) Value() (driver.Value, error) {
	if t.IsZero() {
		return int64(0), nil
	}
	return t.UnixMicro(), nil
}

func (t instant) Scan(stored any) error {
	micros, ok := stored.(int64)
	if !ok {
		return fmt.Errorf("stored %T where a time belongs", stored)
	}
	if micros != 0 {
		*t.Time = time.UnixMicro(micros).UTC()
	}
	return nil
}
