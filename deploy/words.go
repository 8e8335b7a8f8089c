package deploy

import (
	"fmt"
	"math/big"
	"strconv"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/bindings"
	"github.com/purserhq/purser/internal/mandate"
)

// describe puts a mandate into sentences for its owner.
func (h *home) describe(t bindings.Terms, payees []common.Address) []string {
	expiry := time.Unix(t.ValidUntil.Int64(), 0)
	words := []string{
		fmt.Sprintf("Session keys may pay %s (%s), and nothing else, until %s.", h.cfg.Token.Symbol, t.Token, mandate.Date(expiry)),
		fmt.Sprintf("All keys share a ceiling of %s, which refills evenly over %d hours.", h.tokens(t.Ceiling), t.Period/3600),
		fmt.Sprintf("Issuer %s may mint keys, each for at most %s and %d days.", t.Issuer, h.tokens(t.MaxKeyCap), t.MaxKeyLifetime/86400),
	}
	for _, payee := range payees {
		words = append(words, "May be paid: "+h.payeeName(payee))
	}
	if t.Target.To != t.Token {
		words = append(words, fmt.Sprintf("Payments go through function %#x of contract %s, which is approved for each exact amount. Its arguments: %s.",
			t.Target.Selector, t.Target.To, targetWords(t.Target)))
	}
	if t.Paymaster != (common.Address{}) {
		words = append(words, fmt.Sprintf("User operations may use paymaster %s.", t.Paymaster))
	}
	if t.GasBudget.Sign() > 0 {
		words = append(words, fmt.Sprintf("User operations may spend up to %s ETH of the account's on gas.", ether(t.GasBudget)))
	}
	if t.Guardian != (common.Address{}) {
		words = append(words, fmt.Sprintf("Guardian %s may freeze all keys. Only the owner can thaw.", t.Guardian))
	}
	return words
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

func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}
