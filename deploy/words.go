package deploy

import (
	"fmt"
	"math/big"
	"strconv"
	"strings"

	"github.com/ethereum/go-ethereum/common"
	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/bindings"
	"github.com/purserhq/purser/internal/mandate"
	"github.com/purserhq/purser/internal/module"
)

// describe puts a mandate into sentences for its owner.
func (h *home) describe(m module.Mandate) (words []string) {
	t := m.Terms
	say := func(format string, args ...any) { words = append(words, fmt.Sprintf(format, args...)) }
	say("Session keys may pay %s (%s), and nothing else, until %s.", h.cfg.Token.Symbol, t.Token, mandate.Date(m.ValidUntil()))
	say("All keys share a ceiling of %s, which refills evenly over %d hours.", h.tokens(t.Ceiling), t.Period/3600)
	say("Issuer %s may authorise session keys. Each can spend at most %s, and lasts at most %d days.", t.Issuer, h.tokens(t.MaxKeyCap), t.MaxKeyLifetime/86400)
	for _, payee := range m.Payees {
		say("May be paid: %s", h.payeeName(payee))
	}
	if m.Open().Sign() > 0 {
		say("Anybody else may be paid from an open allowance of %s, which refills in the same way and counts against the ceiling.", h.tokens(m.Open()))
	}
	if m.ByAllowance {
		say("The account installs nothing: the module pays from an approval of this one token, and has no power over anything else. Agents can make no x402 purchases this way.")
	}
	if m.PaysContract() {
		say("Payments go through function %#x of contract %s, which is approved for each exact amount. Its arguments: %s.",
			t.Target.Selector, t.Target.To, targetWords(t.Target))
	}
	if m.Spender != (common.Address{}) {
		say("Keys may pay by x402's upto, where the seller decides the charge, up to a price that counts in full against the ceiling. "+
			"This trusts contract %s to pass the money on to the payee, and Permit2 to move only what the account has signed, once. "+
			"Permit2 honours the signatures of the account's other signers too.", m.Spender)
	}
	if t.Paymaster != (common.Address{}) {
		say("User operations may use paymaster %s.", t.Paymaster)
	}
	if t.GasBudget.Sign() > 0 && m.IsV2() {
		say("User operations, sponsored ones too, may spend up to %s ETH on gas.", ether(t.GasBudget))
	} else if t.GasBudget.Sign() > 0 {
		say("User operations may spend up to %s ETH of the account's on gas.", ether(t.GasBudget))
	}
	if t.Guardian != (common.Address{}) {
		say("Guardian %s may freeze all keys. Only the owner can thaw.", t.Guardian)
	}
	return words
}

func addressList(addresses []common.Address, separator string) string {
	names := make([]string, len(addresses))
	for i, address := range addresses {
		names[i] = address.Hex()
	}
	return strings.Join(names, separator)
}

func targetWords(t bindings.Target) string {
	words := make([]string, len(t.Words))
	for i, word := range t.Words {
		switch i {
		case int(t.PayeeWord):
			words[i] = payeeArgument
		case int(t.AmountWord):
			words[i] = amountArgument
		default:
			words[i] = common.Hash(word).Hex()
		}
	}
	return strings.Join(words, ", ")
}

func (h *home) payeeName(address common.Address) string {
	for _, payee := range h.policy.Allowlist {
		if payee.Address == address && payee.Name != "" {
			return address.Hex() + " " + strconv.Quote(payee.Name)
		}
	}
	return address.Hex()
}

func (h *home) tokens(minor *big.Int) string {
	return mandate.Tokens(minor, h.cfg.Token.Decimals) + " " + h.cfg.Token.Symbol
}

func ether(wei *big.Int) string { return decimal.NewFromBigInt(wei, -18).String() }
func gwei(wei *big.Int) string  { return decimal.NewFromBigInt(wei, -9).String() }

// shownEtherDecimals is enough to show the gas of one payment on a cheap chain.
const shownEtherDecimals = 6

// etherAtMost shortens an amount that could be lost, and never makes it look smaller.
func etherAtMost(wei *big.Int) string {
	return decimal.NewFromBigInt(wei, -18).RoundCeil(shownEtherDecimals).String()
}

// etherAtLeast shortens a balance, and never makes it look larger. One that would be shown as zero stays exact.
func etherAtLeast(wei *big.Int) string {
	if short := decimal.NewFromBigInt(wei, -18).RoundFloor(shownEtherDecimals); !short.IsZero() {
		return short.String()
	}
	return ether(wei)
}

func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}
