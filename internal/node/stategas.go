package node

import (
	"context"
	"errors"
	"math/big"
	"time"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/internal/clock"
)

const (
	// pragueSlotGas is what filling an empty storage slot cost from 2021 until the Amsterdam fork.
	pragueSlotGas = 22_100
	// assumedSurcharge is Amsterdam's. Where the node will not say, too high a gas limit is the harmless mistake.
	assumedSurcharge = 87_920
	// surchargeLife is how long a running process may overlook a fork.
	surchargeLife = time.Hour
	// surchargeRetry is how soon a node is asked again that has not answered yet.
	surchargeRetry = 5 * time.Minute
	// probeGas stays below EIP-7825's cap. Above it, Amsterdam pays for state from a reservoir that the GAS opcode does not show.
	probeGas = 2_000_000
	// probeOverhead is the probe's two pushes and second GAS.
	probeOverhead = 8
)

// slotProbe is a constructor that fills a slot, and returns the gas that took:
// GAS, SSTORE(0, 1), GAS, SWAP1, SUB, MSTORE(0), RETURN(0, 32).
var slotProbe = common.FromHex("0x5a60016000555a900360005260206000f3")

// surcharge remembers SlotSurcharge's answer. Whoever has put a value in turn may use the other fields.
type surcharge struct {
	turn  chan struct{}
	clock clock.Clock
	gas   uint64
	at    time.Time
	// measured is false while gas is only assumed.
	measured bool
}

// SlotSurcharge returns how much more gas a new storage slot takes on this chain than under Prague's rules, for which our fixed
// figures were measured. It has the node fill one, at most once an hour, so no list of chains or forks has to be kept.
func (c *Client) SlotSurcharge(ctx context.Context) (uint64, error) {
	s := &c.surcharge
	select {
	case s.turn <- struct{}{}:
		defer func() { <-s.turn }()
	case <-ctx.Done():
		return 0, ctx.Err()
	}
	now := s.clock.Now()
	if !s.at.IsZero() && now.Sub(s.at).Abs() < surchargeLife {
		return s.gas, nil
	}
	answer, err := c.CallContract(ctx, ethereum.CallMsg{Gas: probeGas, Data: slotProbe}, nil)
	switch used := new(big.Int).SetBytes(answer); {
	case err == nil && used.Sign() > 0 && used.Cmp(big.NewInt(probeGas)) < 0:
		s.gas, s.measured = max(used.Uint64(), pragueSlotGas+probeOverhead)-pragueSlotGas-probeOverhead, true
	case s.measured:
		// The last answer serves for another hour.
	case ctx.Err() != nil:
		return 0, ctx.Err()
	case errors.Is(err, ErrUnavailable) && !errors.Is(err, errUnrecognised):
		// This may be an outage, or a gateway that always refuses such a call. Neither must stop payments.
		s.gas, now = assumedSurcharge, now.Add(surchargeRetry-surchargeLife)
	default:
		s.gas = assumedSurcharge
	}
	s.at = now
	return s.gas, nil
}
