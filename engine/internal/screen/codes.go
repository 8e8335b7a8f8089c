package screen

import (
	"bytes"
	"crypto/aes"
	"crypto/cipher"
	"fmt"
	"regexp"
	"strings"
	"unicode"
)

// A confirmation code is the one secret that a proposal can hold. The audit log withholds it, and a hold keeps it sealed.

// confirmationCode finds a code under any spelling of its name in JSON, and even if it is misspelt, unquoted or cut off.
var confirmationCode = regexp.MustCompile(`(?is)("` + inJSON("confirmation") + inJSON("-") + `?` + inJSON("_") + `?` + inJSON("code") + `"\s*:\s*)` +
	`(?:"(?:[^"\\]|\\.)*"?|'[^']*'?|\[[^\]]*\]?|\{[^}]*\}?|[^,}\s]+)`)

// inJSON is a pattern for a lower-case word in which any letter may be a \u escape, of either case.
func inJSON(word string) string {
	var pattern strings.Builder
	for _, letter := range word {
		fmt.Fprintf(&pattern, `(?:%c|\\u%04x|\\u%04x)`, letter, letter, unicode.ToUpper(letter))
	}
	return pattern.String()
}

// replaceCode returns the proposal in raw with text in place of its confirmation code.
func replaceCode(raw []byte, text string) []byte {
	if !bytes.Contains(raw, []byte(`\u`)) && !bytes.Contains(bytes.ToLower(raw), []byte("confirmation")) {
		return raw // The pattern is slow.
	}
	return confirmationCode.ReplaceAll(raw, []byte(`${1}"`+text+`"`))
}

func (s *Screener) codeCipher() (cipher.AEAD, error) {
	secret, err := s.Secret("confirmation codes of holds")
	if err != nil {
		return nil, err
	}
	block, err := aes.NewCipher(secret[:])
	if err != nil {
		return nil, err
	}
	return cipher.NewGCMWithRandomNonce(block)
}

// sealCode encrypts a code under the keystore, since an approval checks it against the passport again.
func (s *Screener) sealCode(code string) ([]byte, error) {
	if code == "" {
		return nil, nil
	}
	c, err := s.codeCipher()
	if err != nil {
		return nil, err
	}
	return c.Seal(nil, nil, []byte(code), nil), nil
}

func (s *Screener) unsealCode(sealed []byte) (string, error) {
	if len(sealed) == 0 {
		return "", nil
	}
	c, err := s.codeCipher()
	if err != nil {
		return "", err
	}
	code, err := c.Open(nil, nil, sealed, nil)
	if err != nil {
		return "", fmt.Errorf("the hold's confirmation code was sealed under another keystore: %w", err)
	}
	return string(code), nil
}
