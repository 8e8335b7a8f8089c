// Package literal parses single values from their source text: addresses,
// names, numbers and times. Each error names the cause and is safe to show.
package literal

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"github.com/ethereum/go-ethereum/common"
)

const (
	maxQuotedBytes = 48
	maxIDBytes     = 128
	maxTextBytes   = 256
)

var (
	idPattern       = regexp.MustCompile(`^[A-Za-z0-9][A-Za-z0-9._:@+-]*$`)
	currencyPattern = regexp.MustCompile(`^[A-Za-z]{3}$`)
)

// Quote makes untrusted text safe for a message: short, ASCII, and without the
// part of a URL that could hold a secret.
func Quote(s string) string {
	keep := min(len(s), maxQuotedBytes)
	if scheme, _, isURL := strings.Cut(s[:keep], "://"); isURL {
		keep = len(scheme) + len("://")
	}
	if keep < len(s) {
		s = strings.ToValidUTF8(s[:keep], "") + "..."
	}
	return strconv.QuoteToASCII(s)
}

// Address parses a non-zero address that has a valid EIP-55 checksum or is all in one letter case.
// Its errors repeat nothing of s, which may be a pasted private key, and never offer the right
// checksum, which would bless a typo.
func Address(s string) (common.Address, error) {
	if !HasHexPrefix(s) {
		return common.Address{}, errors.New("is not an address: it must start with 0x")
	}
	digits := s[2:]
	if strings.Trim(digits, "0123456789abcdefABCDEF") != "" {
		return common.Address{}, errors.New("is not an address: only hex digits may follow 0x")
	}
	if len(digits) != 2*common.AddressLength {
		return common.Address{}, fmt.Errorf("is not an address: it has %d hex digits, not 40", len(digits))
	}
	address := common.HexToAddress(digits)
	if address == (common.Address{}) {
		return address, errors.New("is the zero address")
	}
	oneCase := digits == strings.ToLower(digits) || digits == strings.ToUpper(digits)
	if !oneCase && digits != address.Hex()[2:] {
		return common.Address{}, errors.New("has a bad EIP-55 checksum, so it is probably mistyped: copy it again from its source")
	}
	return address, nil
}

// HasHexPrefix reports whether s starts with 0x or 0X.
func HasHexPrefix(s string) bool {
	return strings.HasPrefix(s, "0x") || strings.HasPrefix(s, "0X")
}

// CheckID accepts a task id or the name of an agent or user: text that is safe in a URL path, a log and a shell.
func CheckID(s string) error {
	if len(s) > maxIDBytes || !idPattern.MatchString(s) {
		return fmt.Errorf("%s must be 1 to %d ASCII letters, digits or . _ - : @ +, starting with a letter or digit", Quote(s), maxIDBytes)
	}
	return nil
}

// Text accepts one short line of text. Its errors repeat nothing of s.
func Text(s string) (string, error) {
	if len(s) > maxTextBytes {
		return "", fmt.Errorf("is longer than %d bytes", maxTextBytes)
	}
	if strings.ContainsFunc(s, func(r rune) bool {
		return unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) || r == unicode.ReplacementChar
	}) {
		return "", errors.New("holds a control character or invalid Unicode")
	}
	return s, nil
}

// Currency parses a three-letter code into capitals.
func Currency(s string) (string, error) {
	if !currencyPattern.MatchString(s) {
		return "", fmt.Errorf("%s is not a three-letter currency code, such as USD", Quote(s))
	}
	return strings.ToUpper(s), nil
}

// Bool parses true, false, yes, no, on or off, in any letter case.
func Bool(s string) (bool, error) {
	switch strings.ToLower(s) {
	case "true", "yes", "on":
		return true, nil
	case "false", "no", "off":
		return false, nil
	}
	return false, fmt.Errorf("%s is neither true nor false", Quote(s))
}

// OneOf returns a parser that accepts the choices in any letter case.
func OneOf(choices ...string) func(string) (string, error) {
	return func(s string) (string, error) {
		for _, choice := range choices {
			if strings.EqualFold(s, choice) {
				return choice, nil
			}
		}
		return "", fmt.Errorf("%s is not one of: %s", Quote(s), strings.Join(choices, ", "))
	}
}

// List splits values that are set apart by commas or white space, as the URLs in PURSER_RPC are.
func List(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return r == ',' || unicode.IsSpace(r) })
}
