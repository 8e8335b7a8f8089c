package client

import (
	"context"
	"net/http"
	"net/url"
	"strconv"
)

// SellerQuery is a search for sellers. All of it is optional.
type SellerQuery struct {
	// Words are sought in each seller's URL, name, description and tags.
	Words string
	// MaxPrice is in the policy's currency, such as "0.05".
	MaxPrice string
	// Limit is from 1 to 50. The default is 10.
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

// Seller is a resource and its price, as the Bazaar lists it. The seller may ask for more, so give a Purchase a MaxPrice.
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

// Sellers searches the server's Bazaar for sellers that the token's task could pay.
func (c *Client) Sellers(ctx context.Context, q SellerQuery) (Sellers, error) {
	query := url.Values{"q": {q.Words}}
	if q.MaxPrice != "" {
		query.Set("maxPrice", q.MaxPrice)
	}
	if q.Limit != 0 {
		query.Set("limit", strconv.Itoa(q.Limit))
	}
	return call[Sellers](ctx, c, http.MethodGet, "/v1/sellers?"+query.Encode(), nil, 0)
}
