package money

import (
	"math/big"
	"time"

	"github.com/ethereum/go-ethereum/common"
)

const (
	// MaxClockSkew is how far this machine's clock and a real chain's newest block may be apart.
	MaxClockSkew = 10 * time.Minute
	// SignatureLife is how long anything that a session key signs can be used to pay.
	SignatureLife = 5 * time.Minute
	// maxLead is how far past the newest block a signature may be dated, however fast this machine's clock is.
	maxLead = time.Minute
	// Quarantine is how long a restore waits, on the chain's clock, for every signature from before it to lapse.
	Quarantine = maxLead + SignatureLife
)

// Block is a block's header. Its time is in whole seconds.
type Block struct {
	Number       uint64
	Hash, Parent common.Hash
	Time         time.Time
	// BaseFeeWei is nil on a chain without EIP-1559, and GasLimit zero if the node leaves it out.
	BaseFeeWei *big.Int
	GasLimit   uint64
}

// Moment is the newest block, and this machine's time when it was read. Either time may be wrong, so each method uses
// the one that pays less. On a dev chain only the machine's time counts, since the chain's stands still or leaps.
type Moment struct {
	Head Block
	Host time.Time
	Dev  bool
}

// Contradicts returns a refusal if the machine's time, host, is too far from the block's.
func (m Moment) Contradicts(host time.Time) *Refusal {
	if skew := m.Head.Time.Sub(host).Abs(); !m.Dev && skew > MaxClockSkew {
		return Refuse(RuleClockSkew, "this machine's clock and the newest block are %s apart: the clock is wrong, or the node has stalled", skew.Round(time.Second))
	}
	return nil
}

// Now is the later of the two times. Expiries are checked against it.
func (m Moment) Now() time.Time { return Later(m.Host, m.Head.Time) }

// Stamp is the time to write in the books when this machine's clock says host.
func (m Moment) Stamp(host time.Time) time.Time {
	switch {
	case m.Dev:
		return host
	case m.Contradicts(host) != nil:
		return m.Now()
	}
	return Later(host, m.Head.Time)
}

// Vouched caps now at the newest block's time. Budgets and the ceiling refill only up to that, so a fast clock frees nothing.
func (m Moment) Vouched(now time.Time) time.Time {
	if m.Dev {
		return now
	}
	return Earlier(now, m.Head.Time.Add(time.Second))
}

// Deadline is the end of a signature that is made now, and is to work for life.
func (m Moment) Deadline(life time.Duration) time.Time {
	from := m.Now()
	if !m.Dev {
		from = Earlier(from, m.Head.Time.Add(maxLead))
	}
	return from.Add(min(life, SignatureLife)).Truncate(time.Second)
}

// Earlier returns the earlier time.
func Earlier(a, b time.Time) time.Time {
	if a.Before(b) {
		return a
	}
	return b
}

// Later returns the later time.
func Later(a, b time.Time) time.Time {
	if a.After(b) {
		return a
	}
	return b
}
