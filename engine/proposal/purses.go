package proposal

import (
	"fmt"
	"slices"
	"strings"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/internal/literal"
)

// token finds the purses that pay in a token, given by symbol or by address.
func (v *validation) token(text string) error {
	var address common.Address
	var addressErr error
	if literal.HasHexPrefix(text) {
		address, addressErr = literal.Address(text)
	}
	var known []string
	for _, p := range v.context.Purses {
		// Equal lengths keep out look-alikes that Unicode folds to ASCII, such as the long s.
		bySymbol := len(text) == len(p.TokenSymbol) && strings.EqualFold(text, p.TokenSymbol)
		if bySymbol || addressErr == nil && address != (common.Address{}) && address == p.TokenAddress {
			v.Purses = append(v.Purses, p.Name)
		}
		if token := fmt.Sprintf("%s (%s)", p.TokenSymbol, p.TokenAddress); !slices.Contains(known, token) {
			known = append(known, token)
		}
	}
	switch {
	case len(v.Purses) > 0:
		return nil
	case addressErr != nil:
		return addressErr
	}
	return fmt.Errorf("%s is unknown: this account pays only in %s", literal.Quote(text), strings.Join(known, " and "))
}

// purse narrows the purses to the one that is named.
func (v *validation) purse(text string) error {
	fitted := v.Purses
	v.Purses = nil
	i := slices.IndexFunc(v.context.Purses, func(p Purse) bool { return p.Name == text })
	switch {
	case i < 0 && len(fitted) > 0:
		return fmt.Errorf("%s is unknown: this token is paid from %s", literal.Quote(text), strings.Join(fitted, " or "))
	case i < 0:
		return fmt.Errorf("%s is unknown", literal.Quote(text))
	case slices.Contains(fitted, text):
		v.Purses = []string{text}
	case len(fitted) > 0:
		p := v.context.Purses[i]
		return fmt.Errorf("%s pays only in %s (%s), which is not the proposal's token", literal.Quote(text), p.TokenSymbol, p.TokenAddress)
	}
	return nil
}
