package literal

import (
	"fmt"
	"math/big"
	"regexp"
	"slices"
	"strings"

	"github.com/shopspring/decimal"
)

const (
	maxNumberBytes = 64
	maxDecimals    = 18
)

var (
	plainNumber = regexp.MustCompile(`^(\d+\.?\d*|\.\d+)$`)
	// A single comma with no point could be a decimal comma, so it is left out here.
	groupedNumber = regexp.MustCompile(`^[1-9]\d{0,2}((,\d{3})+\.\d+|(,\d{3}){2,}|(_\d{3})+(\.\d+)?)$`)
	oneComma      = regexp.MustCompile(`^\d+,\d+$`)
	markedAmount  = regexp.MustCompile(`^(US\$|\p{Sc}|[A-Za-z]{3})? *([-+.]?\d[\d.,_]*) *(\p{Sc}|[A-Za-z]{3})?$`)

	ungroup = strings.NewReplacer(",", "", "_", "")

	currenciesBySign = map[string][]string{
		"$":   {"USD", "AUD", "CAD", "HKD", "MXN", "NZD", "SGD"},
		"US$": {"USD"},
		"€":   {"EUR"},
		"£":   {"GBP"},
		"¥":   {"JPY", "CNY"},
		"₹":   {"INR"},
		"₩":   {"KRW"},
	}
)

// Decimal parses an exact number that is not negative.
func Decimal(s string) (decimal.Decimal, error) {
	var cause string
	switch digits := strings.TrimPrefix(s, "+"); {
	case len(s) > maxNumberBytes:
		cause = "is too long for a number"
	case plainNumber.MatchString(digits), groupedNumber.MatchString(digits):
		d, err := decimal.NewFromString(ungroup.Replace(digits))
		if err != nil || d.Equal(d.Truncate(maxDecimals)) {
			return d, err
		}
		cause = fmt.Sprintf("has more than %d decimal places", maxDecimals)
	case oneComma.MatchString(digits):
		cause = fmt.Sprintf("is ambiguous, as a comma can mark thousands or decimals: write %s or %s",
			ungroup.Replace(digits), strings.Replace(digits, ",", ".", 1))
	case strings.HasPrefix(s, "-"):
		cause = "is negative"
	default:
		cause = "is not a plain number: write digits with at most one point, such as 1500.25"
	}
	return decimal.Zero, fmt.Errorf("%s %s", Quote(s), cause)
}

// Money returns a parser for amounts in a currency, which may carry its sign or code: $5.00, 5 USD.
func Money(currency string) func(string) (decimal.Decimal, error) {
	return func(s string) (decimal.Decimal, error) {
		parts := markedAmount.FindStringSubmatch(s)
		if parts == nil {
			return Decimal(s)
		}
		for _, mark := range []string{parts[1], parts[3]} {
			if mark != "" && !strings.EqualFold(mark, currency) && !slices.Contains(currenciesBySign[mark], currency) {
				return decimal.Zero, fmt.Errorf("%s is not in the valuation currency, %s", Quote(s), currency)
			}
		}
		return Decimal(parts[2])
	}
}

// Minor parses an amount of minor units, which may be zero.
func Minor(s string) (*big.Int, error) {
	if len(s) <= maxNumberBytes && strings.Trim(s, "0123456789") == "" {
		if n, ok := new(big.Int).SetString(s, 10); ok {
			return n, nil
		}
	}
	return nil, fmt.Errorf("%s is not a whole number of the token's minor units", Quote(s))
}

// Whole returns a parser for whole numbers from least to most.
func Whole[T uint8 | int64 | uint64](least, most T) func(string) (T, error) {
	return func(s string) (T, error) {
		d, err := Decimal(s)
		if err != nil {
			return 0, err
		}
		// Where points mark thousands, 1.000 is a thousand.
		if d.IsInteger() && d.Exponent() == -3 {
			return 0, fmt.Errorf("%s is ambiguous: write the number without a point", Quote(s))
		}
		n := d.BigInt()
		if !d.IsInteger() || !n.IsUint64() || n.Uint64() < uint64(least) || n.Uint64() > uint64(most) {
			return 0, fmt.Errorf("%s is not a whole number from %d to %d", Quote(s), least, most)
		}
		return T(n.Uint64()), nil
	}
}

// MinorDigits is the number of decimals that ISO 4217 gives a currency.
func MinorDigits(currency string) int32 {
	// The tables of x/text/currency follow everyday use, which gives IDR, RSD and twenty
	// others no decimals. Read that way, their limits would be a hundred times too wide.
	switch currency {
	case "BIF", "CLP", "DJF", "GNF", "ISK", "JPY", "KMF", "KRW", "PYG", "RWF", "UGX", "UYI", "VND", "VUV", "XAF", "XOF", "XPF":
		return 0
	case "BHD", "IQD", "JOD", "KWD", "LYD", "OMR", "TND":
		return 3
	case "CLF", "UYW":
		return 4
	}
	return 2
}
