package x402

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"
	"unicode"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/purserhq/purser/engine/policy"
	"github.com/purserhq/purser/internal/loose"
	"github.com/purserhq/purser/internal/plaintext"
	"github.com/purserhq/purser/internal/redact"
)

// These bound one reading of a Bazaar. x402 allows no larger page.
const (
	pageItems    = 100
	maxPages     = 300
	pagesAtOnce  = 6
	maxPageBytes = 4 << 20
	readingTime  = 20 * time.Second
)

// These bound what is kept of one listing.
const (
	maxListedURLBytes   = 500
	maxListedOffers     = 4
	maxNameRunes        = 80
	maxDescriptionRunes = 400
	maxInputRunes       = 600
)

const discoveryPath = "/discovery/resources"

var listedMethods = []string{http.MethodGet, http.MethodHead, http.MethodPost, http.MethodPut, http.MethodPatch, http.MethodDelete}

// listing is a seller in a Bazaar.
type listing struct {
	url    *url.URL
	method string
	text   SellerText
	// words are what a search looks in: in lower case, each after a space.
	words string
	// offers are those that fit some purse, and have nothing wrong whatever the policy is.
	offers []offer
}

// catalogue is one reading of a Bazaar.
type catalogue struct {
	listings []listing
	complete bool
}

type page struct {
	listings []listing
	// items counts what the page held, and total is the Bazaar's word on all pages, or zero.
	items, total int
	// first tells a Bazaar that ignores the offset.
	first string
	err   error
}

// read fails only if there is no first page. What it cannot read later leaves the catalogue incomplete.
func (b *Bazaar) read(ctx context.Context) (c catalogue, err error) {
	ctx, cancel := context.WithTimeout(ctx, readingTime)
	defer cancel()
	first := b.readPage(ctx, 0)
	if first.err != nil {
		return c, fmt.Errorf("%w from the Bazaar at %s: %s", ErrNoReply, redact.URL(b.url.String()), cause(first.err))
	}
	// A Bazaar may give fewer than were asked for.
	size, pages := first.items, math.MaxInt
	if c.listings = first.listings; size == 0 {
		pages = 1
	} else if first.total > 0 {
		pages = (first.total-1)/size + 1
	}
	for next := 1; next < pages; next += pagesAtOnce {
		if next >= maxPages {
			return c, nil
		}
		batch := make([]page, min(pagesAtOnce, pages-next))
		var wg sync.WaitGroup
		for i := range batch {
			wg.Go(func() { batch[i] = b.readPage(ctx, (next+i)*size) })
		}
		wg.Wait()
		for _, p := range batch {
			if p.err != nil || p.first == first.first {
				c.complete = p.err == nil && first.total == 0
				return c, nil
			}
			if c.listings = append(c.listings, p.listings...); len(c.listings) > maxPages*pageItems {
				return c, nil
			} else if p.items == 0 {
				pages = 0
			}
		}
	}
	c.complete = true
	return c, nil
}

func (b *Bazaar) readPage(ctx context.Context, offset int) (p page) {
	content, err := b.get(ctx, offset)
	if err != nil {
		return page{err: err}
	}
	var reply struct {
		Items      []jsontext.Value `json:"items"`
		Pagination jsontext.Value   `json:"pagination"`
	}
	if json.Unmarshal(content, &reply, tolerant) != nil || reply.Items == nil {
		return page{err: errors.New("its reply is not a list of resources")}
	}
	pagination, _ := fieldsOf(reply.Pagination)
	total, _ := loose.Whole(pagination["total"])
	p.total, _ = strconv.Atoi(total) // Without one, pages are read until one is empty.
	if p.items = len(reply.Items); p.items > 0 {
		p.first = string(reply.Items[0])
	}
	against := buying{purses: b.buyer.purses(""), policy: &policy.Policy{}}
	for _, item := range reply.Items[:min(p.items, maxPages*pageItems)] {
		if l, ok := listingOf(item, against); ok {
			p.listings = append(p.listings, l)
		}
	}
	return p
}

func (b *Bazaar) get(ctx context.Context, offset int) ([]byte, error) {
	u, query := *b.url, b.url.Query()
	query.Set("type", "http")
	query.Set("limit", strconv.Itoa(pageItems))
	query.Set("offset", strconv.Itoa(offset))
	u.RawQuery = query.Encode()
	req, err := http.NewRequestWithContext(ctx, http.MethodGet, u.String(), nil)
	if err != nil {
		return nil, err
	}
	client := http.Client{Transport: b.buyer.options.Base, CheckRedirect: func(next *http.Request, via []*http.Request) error {
		if len(via) > maxRedirects || !sameOrigin(next.URL, b.url) {
			return http.ErrUseLastResponse
		}
		return nil
	}}
	resp, err := client.Do(req)
	if err != nil {
		return nil, err
	}
	defer resp.Body.Close()
	if resp.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("it answered HTTP %d", resp.StatusCode)
	}
	content, err := io.ReadAll(io.LimitReader(resp.Body, maxPageBytes+1))
	if len(content) > maxPageBytes {
		return nil, fmt.Errorf("its reply is larger than %d bytes", maxPageBytes)
	}
	return content, err
}

// at goes down into nested objects, and returns nothing where there is none.
func (f fields) at(names ...string) fields {
	for _, name := range names {
		f, _ = fieldsOf(f[name])
	}
	return f
}

// listingOf reads an item of either version of x402. Version 1 describes the resource in each offer.
func listingOf(item jsontext.Value, against buying) (l listing, ok bool) {
	f, err := fieldsOf(item)
	var from required
	if err != nil || from.read(item) != nil || cmp.Or(f.text("type"), "http") != "http" {
		return l, false
	}
	address := cmp.Or(f.text("resource"), f.at("resource").text("url"))
	if l.url, err = redact.ParseHTTP(address); err != nil || l.url.User != nil || len(address) > maxListedURLBytes ||
		strings.ContainsFunc(address, func(r rune) bool { return r <= ' ' || r > '~' }) {
		return l, false
	}
	for _, o := range against.offersOf(from) {
		if len(o.problems) == 0 && len(l.offers) < maxListedOffers*len(against.purses) && len(o.Extra.Name)+len(o.Extra.Version) <= maxNameRunes {
			// The rest of what the seller wrote could be large.
			o.raw, o.from, o.amount, o.Extra.Facilitator = nil, required{}, nil, ""
			l.offers = append(l.offers, o)
		}
	}

	firstOffer, _ := fieldsOf(from.Accepts[0])
	input := f.at("extensions", "bazaar", "info")["input"]
	if input == nil {
		input = firstOffer.at("outputSchema")["input"]
	}
	described, _ := fieldsOf(input)
	l.method = strings.ToUpper(cmp.Or(described.text("method"), http.MethodGet))
	l.text = SellerText{
		Name:        shortened(cmp.Or(f.text("serviceName"), f.at("metadata").text("name")), maxNameRunes),
		Description: shortened(cmp.Or(f.text("description"), firstOffer.text("description"), f.at("metadata").text("description")), maxDescriptionRunes),
		Input:       shortened(exampleOf(input), maxInputRunes),
	}
	var tags []string
	_ = json.Unmarshal(f["tags"], &tags, tolerant) // They are optional.
	l.words = " " + strings.Join(wordsOf(strings.Join([]string{
		l.url.Host, l.url.Path, l.text.Name, l.text.Description, shortened(strings.Join(tags, " "), maxDescriptionRunes),
	}, " ")), " ")
	return l, len(l.offers) > 0 && slices.Contains(listedMethods, l.method)
}

// exampleOf is what a seller says of a request's parameters and body, as JSON.
func exampleOf(input jsontext.Value) string {
	members, _ := loose.Members(input)
	members = slices.DeleteFunc(members, func(m loose.Member) bool {
		return slices.Contains([]string{"type", "method", "discoverable"}, m.Name) || string(m.Value) == "{}"
	})
	example := loose.Object(members)
	if len(members) == 0 || example.Compact() != nil {
		return ""
	}
	return string(example)
}

// shortened returns one line of at most so many characters, all of them visible.
func shortened(text string, most int) string {
	line := []rune(plaintext.Terminal(strings.Join(strings.Fields(text), " ")))
	if len(line) > most {
		line = append(line[:most-1], '…')
	}
	return string(line)
}

func wordsOf(text string) []string {
	return strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}
