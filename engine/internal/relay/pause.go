package relay

import (
	"context"
	"fmt"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
)

// While a relayer is being replaced, only the command that moves its ETH may use its next nonces. Every engine checks
// a mark in the database for that, in the same write that takes a nonce. Transactions that are already recorded are still sent.

const (
	replacedMark    = "replaced"
	relayerIsPaused = money.Wait("the relayer is being replaced")
)

func markOf(relayer common.Address) string { return "relayer:" + relayer.Hex() }

// Pause keeps a relayer from new transactions until a time, so that a command that is killed stops payments only so long.
// The zero time ends the pause.
func Pause(tx *ledger.Tx, relayer common.Address, until time.Time) {
	if !IsRetired(tx, relayer) {
		tx.Marks.Set(markOf(relayer), until.UTC().Format(time.RFC3339))
	}
}

// Retire keeps a relayer from new transactions for good.
func Retire(tx *ledger.Tx, relayer common.Address) { tx.Marks.Set(markOf(relayer), replacedMark) }

// IsRetired reports whether Retire was called for a relayer.
func IsRetired(tx *ledger.Tx, relayer common.Address) bool {
	return tx.Marks.Get(markOf(relayer)) == replacedMark
}

// IsPaused reports whether a pause is in force.
func IsPaused(tx *ledger.Tx, relayer common.Address, now time.Time) bool {
	until, err := time.Parse(time.RFC3339, tx.Marks.Get(markOf(relayer)))
	return err == nil && now.Before(until)
}

// Replaced is what an engine says whose config still names a retired relayer.
func Replaced(relayer common.Address) error {
	return fmt.Errorf("the relayer %s was replaced: restart this engine with the new config.yaml and keystore", relayer)
}

// NoGas refuses what the relayer cannot pay for. It asks nobody to fund a retired one, whose key may be stolen.
func NoGas(tx *ledger.Tx, s *money.Setup) *money.Refusal {
	if IsRetired(tx, s.Relayer) {
		return money.Refuse(money.RuleRelayerFunds, "%v", Replaced(s.Relayer))
	}
	return s.RelayerEmpty()
}

// maySend says why the relayer may take no new nonce, or is nil.
func (r *Relay) maySend(tx *ledger.Tx) error {
	switch {
	case IsRetired(tx, r.Setup.Relayer):
		return Replaced(r.Setup.Relayer)
	case IsPaused(tx, r.Setup.Relayer, r.Clock.Now()):
		return relayerIsPaused
	}
	return nil
}

// CountUnmined counts the relayer's recorded transactions on this chain that the newest block has not mined.
func (r *Relay) CountUnmined(ctx context.Context) (int, error) {
	m, err := r.Moment(ctx)
	if err != nil {
		return 0, err
	}
	nonce, err := r.Nonce(ctx, r.Setup.Relayer, m.Head)
	if err != nil {
		return 0, err
	}
	return ledger.Read(ctx, r.Ledger, func(tx *ledger.Tx) int { return len(tx.Unmined(r.Setup.Sender, nonce)) })
}
