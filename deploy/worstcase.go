package deploy

import (
	"fmt"
	"math/big"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/bindings"
	"github.com/purserhq/purser/internal/mandate"
)

const day = 24 * time.Hour

// loss is what a thief with every engine key can take under a mandate.
type loss struct {
	dayMinor, expiryMinor, wei *big.Int
	// unbounded says that a paymaster's charges come on top of the figures.
	unbounded bool
	sentences []string
}

// worstCase is the one source of what Doctor and the owner's terms say of a theft.
func (h *home) worstCase(t bindings.Terms, now time.Time, relayerWei *big.Int) loss {
	left := time.Unix(t.ValidUntil.Int64(), 0).Sub(now)
	l := loss{
		dayMinor: mandate.WorstCase(t, min(day, left)), expiryMinor: mandate.WorstCase(t, left),
		wei: new(big.Int).Add(t.GasBudget, relayerWei), unbounded: t.Paymaster != (common.Address{}),
	}
	opening := "If the engine's host is stolen and nobody freezes,"
	if l.unbounded {
		l.sentences = []string{fmt.Sprintf("With a paymaster the worst case is unbounded: any stolen key can run up gas with %s, and no cap, "+
			"ceiling or gas budget limits what that charges the account, in any token that it may take, or bills you.", t.Paymaster)}
		opening = "Besides that, if the engine's host is stolen and nobody freezes,"
	}
	l.sentences = append(l.sentences,
		fmt.Sprintf("%s the payees get at most %s in a day, and %s by the expiry.", opening, h.tokens(l.dayMinor), h.tokens(l.expiryMinor)),
		fmt.Sprintf("The thief can also take the gas budget, %s ETH of the account's, and all that the relayer holds, now %s ETH.", ether(t.GasBudget), ether(relayerWei)),
		"Each new mandate starts with a full ceiling, whatever the one before it has just spent.",
	)
	return l
}
