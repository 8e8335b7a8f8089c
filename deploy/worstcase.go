package deploy

import (
	"context"
	"fmt"
	"math/big"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/internal/mandate"
	"github.com/purserhq/purser/internal/module"
)

const day = 24 * time.Hour

// Exposure is the sum of the worst cases of the live mandates in one token, in every version of the module.
type Exposure struct {
	// ChainID and Symbol are set in the sum over several purses.
	ChainID     uint64         `json:"chainId,omitempty"`
	Symbol      string         `json:"symbol,omitempty"`
	Token       common.Address `json:"token"`
	Mandates    int            `json:"mandates"`
	DayMinor    string         `json:"dayMinor"`
	ExpiryMinor string         `json:"expiryMinor"`
}

// loss is what a thief with every engine key can take under a mandate.
type loss struct {
	dayMinor, expiryMinor, wei *big.Int
	// openDayMinor is the part of dayMinor that can go to the thief's own address.
	openDayMinor *big.Int
	// unbounded says that a paymaster's charges come on top of the figures.
	unbounded bool
	// paymasterCanBill says that version 2's paymaster has an allowance of the mandate's token.
	paymasterCanBill bool
	totals           []Exposure
	sentences        []string
}

// bounds returns the most that a ceiling of m's gives up in a day, and by m's expiry.
func bounds(m module.Mandate, ceiling *big.Int, now time.Time) (inADay, byExpiry *big.Int) {
	left := m.ValidUntil().Sub(now)
	return mandate.Bound(m, ceiling, min(day, left)), mandate.Bound(m, ceiling, left)
}

// isUnbounded is true of a paymaster in version 1, whose operations are charged to no budget.
func isUnbounded(m module.Mandate) bool { return !m.IsV2() && m.Terms.Paymaster != (common.Address{}) }

// worstCase is the one source of what Doctor and the owner's terms say of a theft. all is the account's mandates.
func (h *home) worstCase(ctx context.Context, m module.Mandate, all []module.Mandate, now time.Time, relayerWei *big.Int) loss {
	live := slices.Insert(where(except(all, m), func(other module.Mandate) bool { return isLive(other, now) }), 0, m)
	l := loss{wei: new(big.Int).Add(m.Terms.GasBudget, relayerWei), unbounded: slices.ContainsFunc(live, isUnbounded)}
	say := func(format string, args ...any) { l.sentences = append(l.sentences, fmt.Sprintf(format, args...)) }

	opening := "If the engine's machine is stolen and nobody freezes the mandate,"
	for _, open := range where(live, isUnbounded) {
		say("With a paymaster in version 1 the worst case is unbounded: any stolen key can run up gas with %s, and no cap, "+
			"ceiling or gas budget limits what that charges the account, in any token that it may take, or bills you.", open.Terms.Paymaster)
		opening = "Besides that, if the engine's machine is stolen and nobody freezes the mandate,"
	}
	l.dayMinor, l.expiryMinor = bounds(m, m.Terms.Ceiling, now)
	say("%s a thief can pay out at most %s in a day, and %s by the expiry.", opening, h.tokens(l.dayMinor), h.tokens(l.expiryMinor))
	if m.Open().Sign() > 0 {
		var byExpiry *big.Int
		l.openDayMinor, byExpiry = bounds(m, m.Open(), now)
		say("Of that, the open allowance lets %s in a day, and %s by the expiry, go to the thief's own address.", h.tokens(l.openDayMinor), h.tokens(byExpiry))
	} else {
		say("All of that can go only to the listed payees.")
	}
	say("The thief can also take the account's gas budget (%s ETH) and all that the relayer holds (now %s ETH).", etherAtMost(m.Terms.GasBudget), etherAtMost(relayerWei))
	if m.IsV2() && m.Terms.Paymaster != (common.Address{}) {
		say("Gas that paymaster %s sponsors counts against that budget. But if it bills in tokens, no cap, ceiling or gas budget limits what it takes: "+
			"only the allowances that the account has given it do.", m.Terms.Paymaster)
		if left, err := h.allowance(ctx, h.cfg.Account.Address, approval{m.Terms.Token, m.Terms.Paymaster}); err == nil && left.Sign() > 0 {
			l.paymasterCanBill = true
			say("The paymaster may take %s now, on top of these figures.", h.tokens(left))
		}
	}
	if m.IsV2() {
		say("Replacing the mandate does not refill the ceiling.")
	} else {
		say("Each new mandate starts with a full ceiling, whatever the one before it has just spent.")
	}

	var sums []string
	l.totals, sums = h.sumByToken(ctx, live, now)
	if len(live) > 1 {
		say("The owner can lose the sum over the account's %d live mandates.", len(live))
		for _, other := range live[1:] {
			say("Also live: %s.", h.enumerate(other))
		}
		for _, sum := range sums {
			say("Under all of them, a thief can take %s.", sum)
		}
		if gas := gasBudgets(live); gas.Cmp(m.Terms.GasBudget) > 0 {
			say("Their gas budgets come to %s ETH.", etherAtMost(gas))
		}
	}
	return l
}

func (h *home) sumByToken(ctx context.Context, live []module.Mandate, now time.Time) (totals []Exposure, words []string) {
	for len(live) > 0 {
		token := live[0].Terms.Token
		same := where(live, func(m module.Mandate) bool { return m.Terms.Token == token })
		daySum, expirySum, openSum := new(big.Int), new(big.Int), new(big.Int)
		for _, m := range same {
			inADay, byExpiry := bounds(m, m.Terms.Ceiling, now)
			open, _ := bounds(m, m.Open(), now)
			daySum.Add(daySum, inADay)
			expirySum.Add(expirySum, byExpiry)
			openSum.Add(openSum, open)
		}
		amount := h.amountsOf(ctx, token)
		text := fmt.Sprintf("%s in a day and %s in all", amount(daySum), amount(expirySum))
		if openSum.Sign() > 0 {
			text += fmt.Sprintf(", of which %s in a day can go to any address", amount(openSum))
		}
		totals, words = append(totals, Exposure{Token: token, Mandates: len(same), DayMinor: daySum.String(), ExpiryMinor: expirySum.String()}), append(words, text)
		live = except(live, same...)
	}
	return totals, words
}

func gasBudgets(all []module.Mandate) *big.Int {
	sum := new(big.Int)
	for _, m := range all {
		sum.Add(sum, m.Terms.GasBudget)
	}
	return sum
}

// amountsOf writes amounts of any token, in minor units if it will not say its decimals.
// It quotes a symbol that the config does not have, since the token chose that text.
func (h *home) amountsOf(ctx context.Context, address common.Address) func(*big.Int) string {
	if address == h.cfg.Token.Address {
		return h.tokens
	}
	for _, s := range h.siblings {
		if s.Chain.ID == h.cfg.Chain.ID && s.Token.Address == address {
			return func(minor *big.Int) string { return mandate.Tokens(minor, s.Token.Decimals) + " " + s.Token.Symbol }
		}
	}
	token, err := h.readToken(ctx, address)
	return func(minor *big.Int) string {
		if err != nil {
			return fmt.Sprintf("%s minor units of %s", minor, address)
		}
		return fmt.Sprintf("%s %.40q", mandate.Tokens(minor, token.Decimals), token.Symbol)
	}
}
