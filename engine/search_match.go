package engine

import (
	"slices"
	"strconv"
	"strings"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/screen"
	"github.com/purserhq/purser/engine/policy"
)

const (
	// mostWords bounds the work that a search does for each proposal.
	mostWords = 16
	// leastHex is the shortest word that is looked for in ids, addresses and hashes, where a shorter one would turn up by chance.
	leastHex = 6
)

// wordsOf splits the text of a search, in lower case.
func wordsOf(text string) ([]string, error) {
	words := strings.Fields(strings.ToLower(text))
	if len(words) > mostWords {
		return nil, errorf(ErrInvalid, "a search may have at most %d words", mostWords)
	}
	return words, nil
}

func anyHas(word string, fields ...string) bool {
	return slices.ContainsFunc(fields, func(field string) bool { return strings.Contains(strings.ToLower(field), word) })
}

// matcher returns a test for the proposals that have every word.
func (a Access) matcher(words []string, current *policy.Policy) func(*money.Payment) bool {
	var tests []func(*money.Payment) bool
	for _, word := range words {
		tests = append(tests, a.wordMatcher(word, current))
	}
	return func(p *money.Payment) bool {
		return !slices.ContainsFunc(tests, func(has func(*money.Payment) bool) bool { return !has(p) })
	}
}

func (a Access) wordMatcher(word string, current *policy.Policy) func(*money.Payment) bool {
	named := slices.DeleteFunc(slices.Clone(a.payees(current)), func(payee policy.Payee) bool { return !anyHas(word, payee.Name) })
	amount, isAmount := amountIn(word)
	return func(p *money.Payment) bool {
		purse := a.e.rowOf(p)
		switch {
		case screen.Listed(named, p.Payee), anyHas(word, p.Rules...),
			anyHas(word, p.TaskID, refusedTask(p), p.Team, p.Agent, p.User, p.Reason, p.Reference, p.Resource, a.formerName(p)):
		case purse != nil && (strings.EqualFold(word, purse.Symbol) || strings.EqualFold(word, purse.Name)):
		case p.Priced && strings.EqualFold(word, current.Currency):
		case isAmount && isFor(p, purse, amount):
		default:
			return len(word) >= leastHex && (strings.Contains(p.ID, word) ||
				p.Payee != common.Address{} && strings.Contains(hexutil.Encode(p.Payee[:]), word) || p.TxHash != common.Hash{} && strings.Contains(p.TxHash.Hex(), word))
		}
		return true
	}
}

// amountIn reads a word such as 1.5 or $1,200.00. It takes no exponent, which could make a comparison arbitrarily dear.
func amountIn(word string) (decimal.Decimal, bool) {
	const longest = 80
	digits := strings.ReplaceAll(strings.TrimLeft(word, "$€£"), ",", "")
	if len(digits) > longest || strings.Trim(digits, "0123456789.") != "" {
		return decimal.Zero, false
	}
	amount, err := decimal.NewFromString(digits)
	return amount, err == nil
}

// isFor reports whether amount is p's value, or its amount in tokens or in minor units. purse may be nil.
func isFor(p *money.Payment, purse *money.Purse, amount decimal.Decimal) bool {
	if p.AmountMinor == nil {
		return false
	}
	minor := decimal.NewFromBigInt(p.AmountMinor, 0)
	return minor.Equal(amount) || purse != nil && minor.Shift(-int32(purse.Decimals)).Equal(amount) ||
		p.Priced && p.Value.Equal(amount) || p.Booked() && p.PaidValue.Equal(amount)
}

// refusedTask is the id that a proposal named, if it was denied because that is no task, or not the caller's. Only its message has it.
func refusedTask(p *money.Payment) string {
	if !slices.Contains(p.Rules, screen.RuleUnknownTask) && !slices.Contains(p.Rules, screen.RuleWrongTask) {
		return ""
	}
	quoted, _ := strconv.QuotedPrefix(p.Message[max(0, strings.IndexByte(p.Message, '"')):]) // Without one, there is no id.
	id, _ := strconv.Unquote(quoted)
	return id
}

// formerName is what the policy called p's payee at the time. A team gets it only if the policy let the team pay that payee.
func (a Access) formerName(p *money.Payment) string {
	if a.who.Team != "" && (p.State == money.Denied || p.State == money.Clarify) && !p.WasHeld {
		return ""
	}
	return p.PayeeName
}
