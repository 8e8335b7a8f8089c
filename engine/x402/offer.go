package x402

import (
	"cmp"
	"context"
	"fmt"
	"math/big"
	"net/url"
	"slices"
	"strings"
	"sync"

	"github.com/ethereum/go-ethereum/common"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/engine/policy"
	"github.com/purserhq/purser/engine/proposal"
	"github.com/purserhq/purser/internal/literal"
)

// The rules by which an offer is declined, besides the validator's and policy.RuleOrigins.
const (
	ruleOffer     = "offer"
	ruleScheme    = "scheme"
	ruleNetwork   = "network"
	ruleMaxAmount = "maxAmountMinor"
)

// offer is one of a seller's ways to pay, with what is wrong with it.
type offer struct {
	requirements
	raw  jsontext.Value
	from required

	// amountMinor is nil unless payee and price are well formed, in our token on our chain. For upto, it is the highest price.
	amountMinor *big.Int
	payee       common.Address
	// upTo is nil unless the scheme is upto, in a form that can be paid.
	upTo     *engine.UpTo
	problems []proposal.Problem
}

func (o *offer) decline(rule, format string, args ...any) {
	o.problems = append(o.problems, proposal.Problem{Field: rule, Message: fmt.Sprintf(format, args...)})
}

// choose returns the cheapest acceptable offer or, if there is none, the one that comes nearest.
func (b *Buyer) choose(ctx context.Context, c Challenge, seller *url.URL, maxAmountMinor *big.Int) offer {
	inForce, _ := b.engine.Policy() // A broken file leaves the last good policy in force.
	return choose(c, b.engine.Config(), inForce, seller, maxAmountMinor, sync.OnceValue(func() bool { return b.engine.TakesUpTo(ctx) }))
}

// choose asks takesUpTo only when an offer of upto has a rival.
func choose(c Challenge, cfg *config.Config, p *policy.Policy, seller *url.URL, maxAmountMinor *big.Int, takesUpTo func() bool) offer {
	from, err := c.decode()
	if err != nil {
		var none offer
		none.decline(ruleOffer, "%v", err)
		return none
	}
	origin := originOf(p, seller)
	offers := make([]offer, len(from.Accepts))
	for i, raw := range from.Accepts {
		o := &offers[i]
		o.raw, o.from = raw, from
		if o.read(cfg, p); o.amountMinor == nil {
			continue
		}
		if origin.Payee != nil && o.payee != *origin.Payee {
			o.decline(policy.RuleOrigins, "the seller asks to have %s paid, but the policy's origins tie %s to %s", o.payee, origin.Origin, origin.Payee)
		}
		if maxAmountMinor != nil && o.amountMinor.Cmp(maxAmountMinor) > 0 {
			o.decline(ruleMaxAmount, "the seller asks for %s minor units, and the request allows at most %s", o.amountMinor, maxAmountMinor)
		}
	}

	// An unlisted payee, and upto that the owner has not allowed, are for the engine to refuse. Neither must crowd out
	// an offer that can be paid.
	rank := func(o offer) int {
		switch {
		case o.amountMinor == nil:
			return 4
		case len(o.problems) > 0:
			return 3
		case o.upTo != nil && !takesUpTo():
			return 2
		case !listed(p, o.payee):
			return 1
		}
		return 0
	}
	// At one price, upto may cost less, and paying upfront may buy nothing.
	risk := func(o offer) int {
		switch {
		case o.Extra.Flow == flowUpfront:
			return 2
		case o.upTo == nil:
			return 1
		}
		return 0
	}
	return slices.MinFunc(offers, func(a, b offer) int {
		order := cmp.Or(cmp.Compare(rank(a), rank(b)), cmp.Compare(len(a.problems), len(b.problems)))
		if order != 0 || a.amountMinor == nil {
			return order
		}
		return cmp.Or(a.amountMinor.Cmp(b.amountMinor), cmp.Compare(risk(a), risk(b)))
	})
}

// originOf finds the entry that ties a seller to a payee. A final dot names the same host, and must not loosen the tie.
func originOf(p *policy.Policy, seller *url.URL) policy.Origin {
	origin, listed := p.Origin(seller)
	if host, dotted := strings.CutSuffix(seller.Hostname(), "."); dotted && !listed {
		origin, _ = p.Origin(&url.URL{Scheme: seller.Scheme, Host: host + ":" + seller.Port()})
	}
	return origin
}

// read checks what does not depend on the request.
func (o *offer) read(cfg *config.Config, p *policy.Policy) {
	var err error
	if o.requirements, err = readRequirements(o.raw, o.from.Version); err != nil {
		o.decline(ruleOffer, "the seller's offer %v", err)
		return
	}
	o.checkScheme(cfg)
	ourChain := o.Network == fmt.Sprint("eip155:", cfg.Chain.ID) || o.from.Version == 1 && networksV1[o.Network] == cfg.Chain.ID
	if !ourChain {
		o.decline(ruleNetwork, "the seller asks to be paid on network %s, and this account is on chain %d", literal.Quote(o.Network), cfg.Chain.ID)
		return
	}
	if asset, err := literal.Address(strings.ToLower(o.Asset)); err != nil || asset != cfg.Token.Address {
		o.decline(proposal.FieldToken, "the seller asks for token %s, and this account pays only in %s (%s)",
			literal.Quote(o.Asset), cfg.Token.Symbol, cfg.Token.Address)
		return
	}

	// A bad checksum may be a typo, unless the policy has that very address.
	if o.payee, err = literal.Address(strings.ToLower(o.PayTo)); err != nil || !listed(p, o.payee) {
		o.payee, err = literal.Address(o.PayTo)
	}
	if err != nil {
		o.decline(proposal.FieldTo, "the seller's payTo %v", err)
	}
	if price, priceErr := o.price(); priceErr != nil {
		o.decline(proposal.FieldAmountMinor, "the seller's %v", priceErr)
	} else if err == nil {
		o.amountMinor = price
	}
}

func listed(p *policy.Policy, payee common.Address) bool {
	return slices.ContainsFunc(p.Allowlist, func(listed policy.Payee) bool { return listed.Address == payee })
}

// transferMethods are the schemes that can be paid, with the one way in which each may move the token.
var transferMethods = map[string]string{schemeExact: "eip3009", schemeUpTo: "permit2"}

func (o *offer) checkScheme(cfg *config.Config) {
	const only = "only exact by EIP-3009 and upto by Permit2 stay inside the key's cap"
	method, known := transferMethods[o.Scheme]
	switch extra := o.Extra; {
	case !known:
		o.decline(ruleScheme, "the seller asks for the scheme %s, and %s", literal.Quote(o.Scheme), only)
	case extra.TransferMethod != "" && extra.TransferMethod != method:
		o.decline(ruleScheme, "the seller asks for %s by %s, and %s", o.Scheme, literal.Quote(extra.TransferMethod), only)
	case extra.Flow != "" && extra.Flow != "authorization" && extra.Flow != flowUpfront:
		o.decline(ruleScheme, "the seller asks for the payment flow %s, and a voucher can be settled only once", literal.Quote(extra.Flow))
	case extra.Name == "GatewayWalletBatched":
		o.decline(ruleScheme, "the seller asks for Circle Gateway, which takes no signature of a smart account")
	case o.Scheme == schemeUpTo:
		o.readUpTo(cfg)
	}
}

func (o *offer) readUpTo(cfg *config.Config) {
	switch facilitator, err := literal.Address(o.Extra.Facilitator); {
	case cfg.ModuleVersion < 2:
		o.decline(ruleScheme, "the seller asks for the scheme \"upto\", which needs version 2 of the module: `purser mandate upgrade` moves this account to it")
	case o.from.Version == 1:
		o.decline(ruleScheme, `the seller asks for the scheme "upto", which version 1 of x402 does not define`)
	case err != nil:
		o.decline(ruleOffer, "the seller asks for upto, but its extra.facilitatorAddress %v", err)
	default:
		o.upTo = &engine.UpTo{Facilitator: facilitator}
	}
}
