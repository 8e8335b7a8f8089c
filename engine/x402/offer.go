package x402

import (
	"cmp"
	"fmt"
	"math/big"
	"slices"
	"strings"

	"github.com/ethereum/go-ethereum/common"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/engine/policy"
	"github.com/purserhq/purser/engine/proposal"
	"github.com/purserhq/purser/internal/literal"
)

// The rules by which an offer is declined, besides the validator's and policy.RuleOrigins.
const (
	ruleOffer   = "offer"
	ruleScheme  = "scheme"
	ruleNetwork = "network"
)

// offer is one of a seller's ways to pay, from one purse, with what is wrong with it.
type offer struct {
	requirements
	raw  jsontext.Value
	from required

	// purse is nil if none has the offer's chain and token.
	purse *config.Config
	// amountMinor is nil unless there is a purse, and payee and price are well formed. For upto, it is the highest price.
	amountMinor *big.Int
	payee       common.Address
	// upTo is nil unless the scheme is upto, in a form that can be paid.
	upTo     *engine.UpTo
	problems []proposal.Problem
}

func (o *offer) decline(rule, format string, args ...any) {
	o.problems = append(o.problems, proposal.Problem{Field: rule, Message: fmt.Sprintf(format, args...)})
}

// buying is what offers are read against.
type buying struct {
	// purses are those to pay from, each as a config of its own.
	purses []*config.Config
	policy *policy.Policy
	// origin is the seller's, and may tie it to a payee.
	origin policy.Origin
}

// offersOf returns each of a seller's offers once for each purse that it fits, or once if it fits none.
// Those with the least wrong come first, and the engine chooses among them.
func (b buying) offersOf(from required) (offers []offer) {
	for _, raw := range from.Accepts {
		o := offer{raw: raw, from: from}
		var err error
		if o.requirements, err = readRequirements(raw, from.Version); err != nil {
			o.decline(ruleOffer, "the seller's offer %v", err)
			offers = append(offers, o)
		} else {
			offers = append(offers, b.fit(o)...)
		}
	}
	place := func(o offer) int { return slices.Index(b.purses, o.purse) }
	slices.SortStableFunc(offers, func(x, y offer) int {
		order := cmp.Or(cmp.Compare(b.rank(x), b.rank(y)), cmp.Compare(len(x.problems), len(y.problems)))
		if order != 0 || x.amountMinor == nil {
			return order
		}
		return cmp.Or(x.inTokens().Cmp(y.inTokens()), cmp.Compare(x.risk(), y.risk()), cmp.Compare(place(x), place(y)))
	})
	return offers
}

func (b buying) rank(o offer) int {
	switch {
	case o.purse == nil:
		return 4
	case o.amountMinor == nil:
		return 3
	case len(o.problems) > 0:
		return 2
	case !listed(b.policy, o.payee):
		return 1
	}
	return 0
}

// risk orders offers of one price: upto may cost less, and paying upfront may buy nothing.
func (o offer) risk() int {
	switch {
	case o.Extra.Flow == flowUpfront:
		return 2
	case o.upTo == nil:
		return 1
	}
	return 0
}

func (o offer) inTokens() decimal.Decimal {
	return decimal.NewFromBigInt(o.amountMinor, -int32(o.purse.Token.Decimals))
}

// fit returns o for each purse with its chain and token, or else o declined.
func (b buying) fit(o offer) (fitted []offer) {
	var chains, tokens []string
	for _, purse := range b.purses {
		chains = append(chains, fmt.Sprint(purse.Chain.ID))
		if o.Network != fmt.Sprint("eip155:", purse.Chain.ID) && (o.from.Version != 1 || networksV1[o.Network] != purse.Chain.ID) {
			continue
		}
		tokens = append(tokens, fmt.Sprintf("%s (%s)", purse.Token.Symbol, purse.Token.Address))
		if strings.EqualFold(o.Asset, purse.Token.Address.Hex()) {
			one := o
			one.purse = purse
			one.checkScheme()
			one.readTerms(b.policy, b.origin)
			fitted = append(fitted, one)
		}
	}
	if len(fitted) > 0 {
		return fitted
	}
	who := "this account"
	if len(b.purses) == 1 && b.purses[0].PurseName() != config.MainPurse {
		who = "purse " + b.purses[0].PurseName()
	}
	if o.checkScheme(); len(tokens) == 0 {
		o.decline(ruleNetwork, "the seller asks to be paid on network %s, and %s is on chain %s", literal.Quote(o.Network), who, either(chains))
	} else {
		o.decline(proposal.FieldToken, "the seller asks for token %s, and %s pays only in %s", literal.Quote(o.Asset), who, either(tokens))
	}
	return []offer{o}
}

func either(choices []string) string {
	return strings.Join(slices.Compact(slices.Sorted(slices.Values(choices))), " or ")
}

// readTerms checks the payee and the price.
func (o *offer) readTerms(p *policy.Policy, origin policy.Origin) {
	var err error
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
	if o.amountMinor != nil && origin.Payee != nil && o.payee != *origin.Payee {
		o.decline(policy.RuleOrigins, "the seller asks to have %s paid, but the policy's origins tie %s to %s", o.payee, origin.Origin, origin.Payee)
	}
}

// purchase is p with the offer's terms.
func (o offer) purchase(p engine.Purchase) engine.Purchase {
	p.Declined, p.ValidFor, p.UpTo, p.Domain = o.problems, o.validFor, o.upTo, engine.TokenDomain{Name: o.Extra.Name, Version: o.Extra.Version}
	if o.purse != nil {
		p.Proposal.Token, p.Proposal.Purse = o.purse.Token.Symbol, o.purse.PurseName()
	}
	if o.amountMinor != nil {
		p.Proposal.To, p.Proposal.AmountMinor = o.payee.Hex(), o.amountMinor.String()
	}
	return p
}

func listed(p *policy.Policy, payee common.Address) bool {
	return slices.ContainsFunc(p.Allowlist, func(listed policy.Payee) bool { return listed.Address == payee })
}

// transferMethods are the schemes that can be paid, with the one way in which each may move the token.
var transferMethods = map[string]string{schemeExact: "eip3009", schemeUpTo: "permit2"}

func (o *offer) checkScheme() {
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
		o.readUpTo()
	}
}

func (o *offer) readUpTo() {
	switch facilitator, err := literal.Address(o.Extra.Facilitator); {
	case o.purse != nil && o.purse.ModuleVersion < 2:
		o.decline(ruleScheme, "the seller asks for the scheme \"upto\", which needs version 2 of the module: `purser mandate upgrade` moves this account to it")
	case o.from.Version == 1:
		o.decline(ruleScheme, `the seller asks for the scheme "upto", which version 1 of x402 does not define`)
	case err != nil:
		o.decline(ruleOffer, "the seller asks for upto, but its extra.facilitatorAddress %v", err)
	default:
		o.upTo = &engine.UpTo{Facilitator: facilitator}
	}
}
