// Package redact keeps the API keys that URLs carry out of errors and logs.
package redact

import (
	"cmp"
	"encoding/base64"
	"errors"
	"net/url"
	"regexp"
	"slices"
	"strings"
)

const mark = "[redacted]"

// URL returns the only part of a URL that may be shown: scheme://host[:port].
func URL(raw string) string {
	u, err := url.Parse(raw)
	if err != nil || u.Scheme == "" || u.Host == "" {
		return "[invalid URL]"
	}
	return u.Scheme + "://" + u.Host
}

// ParseHTTP parses an http or https URL. Unlike url.Parse, its error does not quote the input.
func ParseHTTP(raw string) (*url.URL, error) {
	u, err := url.Parse(raw)
	if err != nil || u.Hostname() == "" {
		return nil, errors.New("not a URL of the form https://host/path")
	}
	if u.Scheme != "http" && u.Scheme != "https" {
		return nil, errors.New(URL(raw) + " is not an http or https URL")
	}
	return u, nil
}

// Scrubber removes one URL's secrets from text that others wrote, such as a
// provider's error body.
type Scrubber struct{ replacer *strings.Replacer }

// plainWord matches parts such as "v2", "base" and "8453". On their own they are
// no secret, and removing them would garble the messages that callers classify.
var plainWord = regexp.MustCompile(`^(.{0,3}|[a-z]{0,7}|[0-9]{0,7})$`)

// NewScrubber returns a Scrubber for u's path, query and user, and for any other secrets.
func NewScrubber(u *url.URL, others ...string) Scrubber {
	secrets := slices.Clone(others)
	parts := slices.Concat(strings.Split(u.Path, "/"), strings.Split(u.EscapedPath(), "/"))
	if len(u.Path) > len("/v1") {
		secrets = append(secrets, u.Path, u.EscapedPath())
	}
	for pair := range strings.SplitSeq(u.RawQuery, "&") {
		_, value, _ := strings.Cut(pair, "=")
		unescaped, _ := url.QueryUnescape(value) // A bad escape leaves only the raw form to look for.
		parts = append(parts, pair, value, unescaped)
	}
	if u.User != nil {
		password, _ := u.User.Password()
		basic := base64.StdEncoding.EncodeToString([]byte(u.User.Username() + ":" + password))
		secrets = append(secrets, u.User.String()+"@", basic)
		parts = append(parts, u.User.Username(), password)
	}
	secrets = append(secrets, slices.DeleteFunc(parts, plainWord.MatchString)...)
	slices.SortFunc(secrets, func(a, b string) int { return cmp.Compare(len(b), len(a)) })

	pairs := []string{u.String(), URL(u.String())}
	for _, secret := range secrets {
		if secret != "" {
			pairs = append(pairs, secret, mark)
		}
	}
	return Scrubber{strings.NewReplacer(pairs...)}
}

// Scrub returns text without the secrets.
func (s Scrubber) Scrub(text string) string { return s.replacer.Replace(text) }
