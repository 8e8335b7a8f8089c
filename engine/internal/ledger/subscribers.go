package ledger

import "time"

// Subscriber is a reader's place in the audit log.
type Subscriber struct {
	Name string
	// Seq is the last entry that it is done with, and Attempts counts those at the next.
	Seq, Attempts int64
	// DueAt is when the next attempt may begin. While one runs, it keeps other processes away.
	DueAt time.Time
}

var subscribers = newTable("subscribers", 1, func(s *Subscriber) []column {
	return []column{{"name", &s.Name}, {"seq", &s.Seq}, {"attempts", &s.Attempts}, {"due_at", instant{&s.DueAt}}}
})

// Subscriber returns the subscriber with this name, or nil.
func (tx *Tx) Subscriber(name string) *Subscriber {
	return subscribers.one(tx, "WHERE name = $1", name)
}

// PutSubscriber stores s.
func (tx *Tx) PutSubscriber(s *Subscriber) { subscribers.put(tx, s) }

// NextEntry returns the first entry after seq that is of one of the kinds, or nil.
func (tx *Tx) NextEntry(seq int64, kinds []string) *Entry {
	var first *Entry
	// One seek for each kind, however long the log is.
	for _, kind := range kinds {
		e := entries.one(tx, "WHERE (kind, seq) > ($1, $2) AND kind <= $1 ORDER BY kind, seq LIMIT 1", kind, seq)
		if e != nil && (first == nil || e.Seq < first.Seq) {
			first = e
		}
	}
	return first
}
