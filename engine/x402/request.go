package x402

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/internal/literal"
	"github.com/purserhq/purser/internal/redact"
)

const (
	maxURLBytes      = 8 << 10
	maxResourceBytes = 1 << 10
	maxHeaderBytes   = 16 << 10
)

// Request is an HTTP request, and the terms on which to pay for it.
type Request struct {
	Terms
	// Method defaults to GET, or to POST if there is a Body.
	Method string
	URL    string
	// Header may hold no payment header, and none that would change the connection. Fetch chooses Accept-Encoding
	// itself, and gives a Body that has no Content-Type the one that fits it.
	Header http.Header
	Body   []byte
}

var (
	httpToken    = regexp.MustCompile("^[A-Za-z0-9!#$%&'*+.^_`|~-]{1,128}$")
	controlCodes = regexp.MustCompile(`[\x00-\x08\x0a-\x1f\x7f]`)
	// Some servers read an underscore in a header's name as a hyphen.
	paymentHeaders    = regexp.MustCompile(`(?i)^(x[-_])?payment([-_](signature|required|response))?$`)
	connectionHeaders = regexp.MustCompile(`(?i)^(connection|keep[-_]alive|proxy[-_].*|te|trailer|transfer[-_]encoding|upgrade|http2[-_]settings|host|content[-_]length|expect)$`)
	formFields        = regexp.MustCompile(`^[\w.%+\[\]-]+=[^\r\n]*$`)
	secretParameters  = regexp.MustCompile(`(?i)key|token|secret|pass|pwd|sig|auth|credential|session|jwt|bearer|appid|^code$`)
)

// invalidError is an engine.ErrInvalid that does not say so in its message.
type invalidError string

func (e invalidError) Error() string { return string(e) }
func (invalidError) Unwrap() error   { return engine.ErrInvalid }

func invalid(format string, args ...any) error { return invalidError(fmt.Sprintf(format, args...)) }

func (r Request) build(ctx context.Context) (*http.Request, error) {
	method := strings.ToUpper(strings.TrimSpace(r.Method))
	if method == "" && len(r.Body) > 0 {
		method = http.MethodPost
	}
	method, r.URL = cmp.Or(method, http.MethodGet), strings.TrimSpace(r.URL)
	switch _, err := redact.ParseHTTP(r.URL); {
	case err != nil:
		return nil, invalid("url: %.200s", err)
	case len(r.URL) > maxURLBytes:
		return nil, invalid("the URL is longer than %d bytes", maxURLBytes)
	case !httpToken.MatchString(method) || method == http.MethodConnect:
		return nil, invalid("%s is not a method that can be used", literal.Quote(r.Method))
	}
	req, err := http.NewRequestWithContext(ctx, method, r.URL, bytes.NewReader(r.Body))
	if err != nil {
		return nil, err
	}
	req.URL.RawQuery = escapeQuery(req.URL.RawQuery)
	size := 0
	for name, values := range r.Header {
		for _, value := range values {
			name, value := strings.TrimSpace(name), strings.TrimSpace(value)
			switch size += len(name) + len(value); {
			case size > maxHeaderBytes:
				return nil, invalid("the headers are larger than %d bytes", maxHeaderBytes)
			case !httpToken.MatchString(name) || controlCodes.MatchString(value):
				return nil, invalid("header %s has a character that HTTP does not allow", literal.Quote(name))
			case changesNothing(req, name, value):
				continue
			case connectionHeaders.MatchString(name):
				return nil, invalid("header %s belongs to the connection, and cannot be set: leave it out", literal.Quote(name))
			}
			req.Header.Add(name, value)
		}
	}
	return req, refusePaymentHeaders(req.Header)
}

// escapeQuery escapes what a browser would. Go sends a query as it was written, and a space would end the request's line.
func escapeQuery(query string) string {
	var escaped []byte
	for _, c := range []byte(query) {
		if c <= ' ' || c >= utf8.RuneSelf || strings.IndexByte(`"<>`, c) >= 0 {
			escaped = fmt.Appendf(escaped, "%%%02X", c)
		} else {
			escaped = append(escaped, c)
		}
	}
	return string(escaped)
}

// changesNothing reports whether a header says nothing, or only what the connection would anyway, as those copied from a browser do.
func changesNothing(req *http.Request, name, value string) bool {
	switch strings.ToLower(name) {
	case "connection":
		return strings.EqualFold(value, "keep-alive") || strings.EqualFold(value, "close")
	case "accept", "content-type":
		return value == ""
	case "te":
		return strings.EqualFold(value, "trailers")
	case "host":
		return strings.EqualFold(value, req.URL.Host)
	case "content-length":
		return value == strconv.FormatInt(req.ContentLength, 10)
	}
	return false
}

// describeBody gives a body a Content-Type if it has none, since most sellers would charge for it and not read it.
func describeBody(h http.Header, body []byte) error {
	if len(body) == 0 || h.Get("Content-Type") != "" {
		return nil
	}
	kind := "text/plain; charset=utf-8"
	switch text := bytes.TrimSpace(body); {
	case !utf8.Valid(body) || bytes.IndexByte(body, 0) >= 0:
		kind = "application/octet-stream"
	case (bytes.HasPrefix(text, []byte("{")) || bytes.HasPrefix(text, []byte("["))) && jsontext.Value(text).IsValid(tolerant):
		kind = "application/json"
	case bytes.HasPrefix(text, []byte("{")):
		return invalid("body starts like JSON, and is not valid JSON: fix it, or say what it is in a Content-Type header")
	case formFields.Match(text):
		kind = "application/x-www-form-urlencoded"
	}
	h.Set("Content-Type", kind)
	return nil
}

func refusePaymentHeaders(h http.Header) error {
	for name := range h {
		if paymentHeaders.MatchString(name) {
			return invalid("header %s cannot be set: only the engine pays", literal.Quote(name))
		}
	}
	return nil
}

// resourceOf is a request as it is stored and shown: without its user, its
// fragment, and the values of query parameters that are named like secrets.
func resourceOf(method string, u *url.URL) string {
	resource := cmp.Or(method, http.MethodGet) + " " + u.Scheme + "://" + u.Host + u.EscapedPath()
	if u.RawQuery != "" {
		pairs := strings.Split(u.RawQuery, "&")
		for i, pair := range pairs {
			name, _, hasValue := strings.Cut(pair, "=")
			if plain, err := url.QueryUnescape(name); hasValue && (err != nil || secretParameters.MatchString(plain)) {
				pairs[i] = name + "=[redacted]"
			}
		}
		resource += "?" + strings.Join(pairs, "&")
	}
	if len(resource) > maxResourceBytes {
		resource = strings.ToValidUTF8(resource[:maxResourceBytes], "") + "…"
	}
	return resource
}

// requestDigest covers the method, the whole URL and the body. It leaves out credentials in headers, which may be renewed.
func requestDigest(req *http.Request) (string, error) {
	sum := sha256.New()
	fmt.Fprintf(sum, "purser.request.v1 %q %q %q %q\n", cmp.Or(req.Method, http.MethodGet), req.URL.Scheme, req.URL.Host, req.URL.RequestURI())
	if req.GetBody != nil {
		body, err := req.GetBody()
		if err != nil {
			return "", err
		}
		defer body.Close()
		if _, err := io.Copy(sum, body); err != nil {
			return "", err
		}
	}
	return hex.EncodeToString(sum.Sum(nil)), nil
}

func sameOrigin(a, b *url.URL) bool { return a.Scheme == b.Scheme && a.Host == b.Host }
