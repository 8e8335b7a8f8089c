// Package textfile reads text as editors and shells save it, and hands it on
// as UTF-8 with LF line endings and no byte-order mark.
package textfile

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"os"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxBytes is the size limit of a policy, config or passport.
const MaxBytes = 1 << 20

// BOM is the UTF-8 byte-order mark.
const BOM = "\xef\xbb\xbf"

// ErrTooLarge refuses a file over MaxBytes.
var ErrTooLarge = fmt.Errorf("the file is larger than the limit of %d MiB", MaxBytes>>20)

// Read returns a file's bytes, but no more than Decode needs in order to refuse it as too large.
func Read(path string) ([]byte, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	return io.ReadAll(io.LimitReader(f, MaxBytes+1))
}

// Decode converts a whole file. Bytes that are neither UTF-8 nor UTF-16 are
// read as Windows-1252, which is what Notepad and PowerShell call ANSI.
func Decode(data []byte) ([]byte, error) {
	if len(data) > MaxBytes {
		return nil, ErrTooLarge
	}
	text, err := io.ReadAll(NewReader(bytes.NewReader(data)))
	if err != nil || utf8.Valid(text) {
		return text, err
	}
	return charmap.Windows1252.NewDecoder().Bytes(text)
}

// NewReader converts a stream of UTF-8 or UTF-16, and passes other bytes on unchanged.
// It blocks until the first two bytes have arrived, and after that never holds back a line.
func NewReader(r io.Reader) io.Reader {
	in := bufio.NewReader(r)
	head, err := in.Peek(2)
	var text io.Reader = in
	switch {
	case err != nil:
		text = io.MultiReader(bytes.NewReader(head), failedReader{err})
	// Without a mark, UTF-16 shows in the zero half of its first character, which in our formats is ASCII.
	case string(head) == "\xff\xfe", head[0] != 0 && head[1] == 0:
		text = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewDecoder().Reader(in)
	case string(head) == "\xfe\xff", head[0] == 0 && head[1] != 0:
		text = unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewDecoder().Reader(in)
	case string(head) == BOM[:2]:
		if mark, _ := in.Peek(len(BOM)); string(mark) == BOM {
			_, _ = in.Discard(len(BOM)) // cannot fail: the bytes are buffered
		}
	}
	return transform.NewReader(text, &lineEndings{})
}

type failedReader struct{ err error }

func (r failedReader) Read([]byte) (int, error) { return 0, r.err }

// lineEndings turns CRLF and CR into LF, without waiting to see what follows a CR.
type lineEndings struct{ afterCR bool }

func (t *lineEndings) Reset() { t.afterCR = false }

func (t *lineEndings) Transform(dst, src []byte, _ bool) (written, read int, err error) {
	for i, c := range src {
		if written == len(dst) {
			return written, i, transform.ErrShortDst
		}
		secondHalf := c == '\n' && t.afterCR
		t.afterCR = c == '\r'
		if secondHalf {
			continue
		}
		if c == '\r' {
			c = '\n'
		}
		dst[written] = c
		written++
	}
	return written, len(src), nil
}
