package x402

import (
	"cmp"
	"context"
	"net/url"
	"slices"
	"strings"
	"sync"
	"time"
	"unicode/utf8"

	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/policy"
	"github.com/purserhq/purser/internal/inside"
	"github.com/purserhq/purser/internal/publicnet"
	"github.com/purserhq/purser/internal/redact"
)

const (
	// A reading of a Bazaar is reused for catalogueLife, and a failure for failureLife.
	catalogueLife = time.Minute
	failureLife   = 5 * time.Second

	defaultSellers = 10
	maxQueryBytes  = 300
)

// MaxSellers is the most that one search returns.
const MaxSellers = 50

// commonWords would match nearly every seller.
var commonWords = strings.Fields("a an and api by for from in of on or the to with")

// Bazaar searches a list of sellers that a facilitator keeps. It is safe for concurrent use.
type Bazaar struct {
	buyer *Buyer
	url   *url.URL

	mu     sync.Mutex
	latest *reading
}

// reading is a catalogue that is being read, until done is closed.
type reading struct {
	done chan struct{}
	catalogue
	err     error
	staleAt time.Time
}

// Bazaar returns the one at a facilitator's URL, or at the whole URL of its /discovery/resources. It makes no request yet.
func (b *Buyer) Bazaar(address string) (*Bazaar, error) {
	u, err := redact.ParseHTTP(address)
	if err != nil {
		return nil, invalid("the Bazaar's URL: %v", err)
	}
	u.Path, u.RawPath = strings.TrimSuffix(strings.TrimRight(u.Path, "/"), discoveryPath)+discoveryPath, ""
	return &Bazaar{buyer: b, url: u}, nil
}

// Query is a task's search for sellers. None of it is sent to the Bazaar.
type Query struct {
	TaskID string
	// Words are sought in each seller's URL, name, description and tags. Only the sellers that have the most of them are found.
	Words string
	// MaxPrice is in the policy's currency, or nil for any that the task could pay.
	MaxPrice *decimal.Decimal
	// Limit defaults to 10.
	Limit int
}

// Sellers is what a search found.
type Sellers struct {
	Currency string `json:"currency"`
	// Sellers has the cheapest first.
	Sellers []Seller `json:"sellers"`
	// More means that the limit left some out, and Incomplete that part of the Bazaar or a purse could not be read.
	More       bool `json:"more,omitempty"`
	Incomplete bool `json:"incomplete,omitempty"`
}

// Seller is a resource and its cheapest offer that the task could pay, as the Bazaar lists it. The seller may ask otherwise.
type Seller struct {
	URL    string `json:"url"`
	Method string `json:"method"`
	// Price is in the policy's currency, and Amount in tokens. With the scheme upto, they are the most that is charged.
	Price       string `json:"price"`
	Amount      string `json:"amount"`
	AmountMinor string `json:"amountMinor"`
	// Token is a symbol.
	Token         string     `json:"token"`
	Purse         string     `json:"purse"`
	Network       string     `json:"network"`
	Scheme        string     `json:"scheme"`
	PayTo         string     `json:"payTo"`
	NeedsApproval bool       `json:"needsApproval,omitempty"`
	Untrusted     SellerText `json:"untrusted"`
}

// SellerText is what a seller says of itself. Anyone can list a seller.
type SellerText struct {
	Name        string `json:"name,omitempty"`
	Description string `json:"description,omitempty"`
	// Input describes a request's parameters and body, in JSON that may be cut short.
	Input string `json:"input,omitempty"`
}

// Search returns sellers that a task could reach and pay now. It asks no seller anything.
// The error is ErrNoReply if the Bazaar cannot be read.
func (b *Bazaar) Search(ctx context.Context, q Query) (Sellers, error) {
	e, limit := b.buyer.engine, min(cmp.Or(max(q.Limit, 0), defaultSellers), MaxSellers)
	if len(q.Words) > maxQueryBytes {
		return Sellers{}, invalid("the words to search for are longer than %d bytes", maxQueryBytes)
	}
	spender, err := inside.Of(e).SpenderOf(ctx, q.TaskID)
	if err != nil {
		return Sellers{}, err
	}
	c, err := b.catalogue(ctx)
	if err != nil {
		return Sellers{}, err
	}

	inForce, _ := e.Policy() // A broken file leaves the last good policy in force.
	type candidate struct {
		*listing
		*offer
	}
	var candidates []candidate
	var purchases []engine.Purchase
	for _, l := range bestMatches(c.listings, q.Words) {
		origin, allowed := inForce.OriginFor(spender, l.url)
		if !allowed || origin.PublicOnly && publicnet.RulesOut(l.url.Hostname()) {
			continue
		}
		for i, o := range l.offers {
			if origin.Payee == nil || *origin.Payee == o.payee {
				candidates = append(candidates, candidate{l, &l.offers[i]})
				purchases = append(purchases, o.purchase(engine.Purchase{Resource: l.method + " " + l.url.String()}))
			}
		}
	}
	payable, complete, err := e.Payable(ctx, q.TaskID, purchases, q.MaxPrice, limit+1)
	found := Sellers{Currency: inForce.Currency, Sellers: []Seller{}, More: len(payable) > limit, Incomplete: !complete || !c.complete}
	for _, p := range payable[:min(len(payable), limit)] {
		s := candidates[p.Index]
		found.Sellers = append(found.Sellers, Seller{
			URL: s.url.String(), Method: s.method, Price: policy.FormatAmount(p.Price), Amount: policy.FormatAmount(s.inTokens()), AmountMinor: s.amountMinor.String(),
			Token: s.purse.Token.Symbol, Purse: s.purse.PurseName(), Network: s.Network, Scheme: s.Scheme, PayTo: s.payee.Hex(),
			NeedsApproval: p.NeedsApproval, Untrusted: s.text,
		})
	}
	return found, err
}

// catalogue shares one reading among the searches that want it.
func (b *Bazaar) catalogue(ctx context.Context) (catalogue, error) {
	clock := b.buyer.options.Clock
	b.mu.Lock()
	r := b.latest
	if r == nil || r.stale(clock.Now()) {
		r = &reading{done: make(chan struct{})}
		b.latest = r
		go func() {
			defer close(r.done)
			life := catalogueLife
			if r.catalogue, r.err = b.read(context.WithoutCancel(ctx)); r.err != nil {
				life = failureLife
			}
			r.staleAt = clock.Now().Add(life)
		}()
	}
	b.mu.Unlock()
	select {
	case <-r.done:
		return r.catalogue, r.err
	case <-ctx.Done():
		return catalogue{}, ctx.Err()
	}
}

func (r *reading) stale(now time.Time) bool {
	select {
	case <-r.done:
		return !now.Before(r.staleAt)
	default:
		return false
	}
}

// bestMatches returns the listings that have the most of the query's words, and at least one unless there are none to seek.
func bestMatches(listings []listing, query string) (best []*listing) {
	words := slices.Compact(slices.Sorted(slices.Values(wordsOf(query))))
	if telling := slices.DeleteFunc(slices.Clone(words), func(w string) bool { return slices.Contains(commonWords, w) }); len(telling) > 0 {
		words = telling
	}
	for i, word := range words {
		// A word matches those that start with it, in the singular too. Some scripts put no space between words.
		if len(word) > 3 {
			word = strings.TrimSuffix(word, "s")
		}
		if words[i] = word; word[0] < utf8.RuneSelf {
			words[i] = " " + word
		}
	}
	most := min(len(words), 1)
	for i := range listings {
		count := 0
		for _, word := range words {
			if strings.Contains(listings[i].words, word) {
				count++
			}
		}
		if count > most {
			most, best = count, nil
		}
		if count == most {
			best = append(best, &listings[i])
		}
	}
	return best
}
