// Package textfiletest saves text in the ways that editors and shells do, for the tests of readers.
package textfiletest

import (
	"encoding/binary"
	"strings"
	"unicode/utf16"
)

// Forms returns text in each encoding and layout that must read the same, by name.
func Forms(text string) map[string][]byte {
	crlf := strings.ReplaceAll(text, "\n", "\r\n")
	return map[string][]byte{
		"plain":            []byte(text),
		"byte-order mark":  []byte("\ufeff" + text),
		"CRLF":             []byte(crlf),
		"CR":               []byte(strings.ReplaceAll(text, "\n", "\r")),
		"blank lines":      []byte("\n \n" + strings.ReplaceAll(text, "\n", "\n\n")),
		"comments":         []byte("# a \"note {\n" + strings.ReplaceAll(text, "\n", " # it's [fine\n")),
		"trailing spaces":  []byte(strings.ReplaceAll(text, "\n", "  \n")),
		"no final newline": []byte(strings.TrimRight(text, "\n")),
		"PowerShell":       encodeUTF16(binary.LittleEndian, "\ufeff"+crlf),
		"UTF-16BE":         encodeUTF16(binary.BigEndian, "\ufeff"+text),
		"UTF-16LE no mark": encodeUTF16(binary.LittleEndian, text),
		"UTF-16BE no mark": encodeUTF16(binary.BigEndian, text),
	}
}

func encodeUTF16(order binary.AppendByteOrder, text string) []byte {
	var out []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		out = order.AppendUint16(out, unit)
	}
	return out
}
