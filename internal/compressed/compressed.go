// Package compressed reads HTTP replies in the encodings that browsers do.
package compressed

import (
	"bufio"
	"compress/flate"
	"compress/gzip"
	"compress/zlib"
	"io"
	"net/http"
	"strings"

	"github.com/andybalholm/brotli"
	"github.com/klauspost/compress/zstd"
)

// maxZstdWindow is the limit that RFC 9659 sets for HTTP.
const maxZstdWindow = 8 << 20

var decompressors = map[string]func(*bufio.Reader) (io.Reader, error){
	"gzip":   func(r *bufio.Reader) (io.Reader, error) { return gzip.NewReader(r) },
	"x-gzip": func(r *bufio.Reader) (io.Reader, error) { return gzip.NewReader(r) },
	"br":     func(r *bufio.Reader) (io.Reader, error) { return brotli.NewReader(r), nil },
	"zstd": func(r *bufio.Reader) (io.Reader, error) {
		// With no concurrency it starts no goroutine, and needs no closing.
		return zstd.NewReader(r, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxWindow(maxZstdWindow))
	},
	"deflate": func(r *bufio.Reader) (io.Reader, error) {
		// Some servers leave out zlib's header.
		if start, _ := r.Peek(2); len(start) == 2 && start[0]&0x0f == 8 && (int(start[0])<<8|int(start[1]))%31 == 0 {
			return zlib.NewReader(r)
		}
		return flate.NewReader(r), nil
	},
}

// Undo makes a reply's body plain, if it has a known Content-Encoding. A part of a compressed whole cannot be undone.
func Undo(resp *http.Response) (undone bool) {
	open := decompressors[strings.ToLower(strings.Join(resp.Header.Values("Content-Encoding"), ","))]
	if open == nil || resp.StatusCode == http.StatusPartialContent {
		return false
	}
	resp.Header.Del("Content-Encoding")
	resp.Header.Del("Content-Length")
	resp.ContentLength, resp.Body = -1, &unpacker{Closer: resp.Body, packed: bufio.NewReader(resp.Body), open: open}
	return true
}

// unpacker starts at the first Read, since the body of a reply that is not wanted may never come.
type unpacker struct {
	io.Closer
	packed *bufio.Reader
	open   func(*bufio.Reader) (io.Reader, error)
	plain  io.Reader
	err    error
}

func (u *unpacker) Read(p []byte) (int, error) {
	if u.plain == nil && u.err == nil {
		// A reply to HEAD names an encoding, and has no body.
		if _, u.err = u.packed.Peek(1); u.err == nil {
			u.plain, u.err = u.open(u.packed)
		}
	}
	if u.err != nil {
		return 0, u.err
	}
	return u.plain.Read(p)
}
