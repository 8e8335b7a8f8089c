package ledger

import "encoding/json"

// GetMark returns what SetMark stored under a name, or the zero value.
func GetMark[T any](tx *Tx, name string) (value T) {
	if stored := tx.Marks.Get(name); stored != "" {
		must(json.Unmarshal([]byte(stored), &value))
	}
	return value
}

// SetMark stores a small value as JSON.
func SetMark[T any](tx *Tx, name string, value T) {
	encoded, err := json.Marshal(value)
	must(err)
	tx.Marks.Set(name, string(encoded))
}
