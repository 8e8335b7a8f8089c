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
	"strings"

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
	// Method defaults to GET.
	Method string
	URL    string
	// Header may hold no payment header, and none that belongs to the connection.
	Header http.Header
	Body   []byte
}

var (
	httpToken    = regexp.MustCompile("^[A-Za-z0-9!#$%&'*+.^_`|~-]{1,128}$")
	controlCodes = regexp.MustCompile(`[\x00-\x08\x0a-\x1f\x7f]`)
	// Some servers read an underscore in a header's name as a hyphen.
	paymentHeaders    = regexp.MustCompile(`(?i)^(x[-_])?payment([-_](signature|required|response))?$`)
	connectionHeaders = regexp.MustCompile(`(?i)^(connection|keep[-_]alive|proxy[-_].*|te|trailer|transfer[-_]encoding|upgrade|http2[-_]settings|host|content[-_]length|expect)$`)
	secretParameters  = regexp.MustCompile(`(?i)key|token|secret|pass|pwd|sig|auth|credential|session|jwt|bearer|appid|^code$`)
)

// invalidError is an engine.ErrInvalid that does not say so in its message.
type invalidError string

func (e invalidError) Error() string { return string(e) }
func (invalidError) Unwrap() error   { return engine.ErrInvalid }

func invalid(format string, args ...any) error { return invalidError(fmt.Sprintf(format, args...)) }

func (r Request) build(ctx context.Context) (*http.Request, error) {
	method := strings.ToUpper(cmp.Or(r.Method, http.MethodGet))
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
	size := 0
	for name, values := range r.Header {
		for _, value := range values {
			switch size += len(name) + len(value); {
			case size > maxHeaderBytes:
				return nil, invalid("the headers are larger than %d bytes", maxHeaderBytes)
			case !httpToken.MatchString(name) || controlCodes.MatchString(value):
				return nil, invalid("header %s has a character that HTTP does not allow", literal.Quote(name))
			case connectionHeaders.MatchString(name):
				return nil, invalid("header %s belongs to the connection, and cannot be set", literal.Quote(name))
			}
			req.Header.Add(name, value)
		}
	}
	return req, refusePaymentHeaders(req.Header)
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
