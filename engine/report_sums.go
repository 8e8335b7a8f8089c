package engine

import (
	"cmp"
	"maps"
	"math/big"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/store"
	"github.com/purserhq/purser/engine/policy"
)

// units says what the amounts in the books are in.
type units struct {
	currency string
	purses   map[money.PurseID]*money.Purse
	// main stands in for a purse whose token the first release did not record.
	main *money.Purse
	// gasPriced is set if any chain has a source of gas prices.
	gasPriced bool
}

func unitsOf(tx *ledger.Tx, cfg *config.Config) *units {
	u := &units{currency: cfg.Prices.Currency, purses: map[money.PurseID]*money.Purse{}, main: &money.Purse{
		Name: config.MainPurse, ChainID: cfg.Chain.ID, Token: cfg.Token.Address, Symbol: cfg.Token.Symbol, Decimals: cfg.Token.Decimals,
	}}
	for _, p := range tx.Purses.All() {
		if p.Token != (common.Address{}) {
			u.purses[p.ID] = p
		}
	}
	for _, name := range cfg.PurseNames() {
		if purse, err := cfg.Purse(name); err == nil && purse.Chain.GasPrices != nil {
			u.gasPriced = true
		}
	}
	return u
}

func (u *units) purse(id money.PurseID) *money.Purse { return cmp.Or(u.purses[id], u.main) }

// purseNames lists those of the config, and those that only the books still have.
func (u *units) purseNames(cfg *config.Config) []string {
	names := slices.Clone(cfg.PurseNames())
	for _, p := range u.purses {
		names = append(names, p.Name)
	}
	return names
}

// gasValue is empty if some of the gas had no price. With no source of prices, no gas is not shown as a value either.
func (u *units) gasValue(g *gas) string {
	if g.unpriced || g.value.IsZero() && !u.gasPriced {
		return ""
	}
	return policy.FormatAmount(g.value)
}

// gas adds up fees. Its wei mean something only if they are of one chain.
type gas struct {
	wei, l1Wei big.Int
	value      decimal.Decimal
	unpriced   bool
}

func (g *gas) add(wei, l1Wei *big.Int, price decimal.Decimal) {
	g.wei.Add(&g.wei, wei)
	g.l1Wei.Add(&g.l1Wei, l1Wei)
	if !price.IsZero() {
		g.value = g.value.Add(inCoins(wei, l1Wei).Mul(price))
	} else if wei.Sign() > 0 || l1Wei.Sign() > 0 {
		g.unpriced = true
	}
}

func (g *gas) coins() string { return inCoins(&g.wei, &g.l1Wei).String() }

func inCoins(wei, l1Wei *big.Int) decimal.Decimal {
	const decimals = 18
	return decimal.NewFromBigInt(money.Sum(wei, l1Wei), -decimals)
}

// meter adds up a group. It keeps each token's minor units, and each chain's wei, apart.
type meter struct {
	*units
	charges                 int64
	paid, foreign, refunded spending
	gas                     gas
	tokens                  map[tokenID]*tokenMeter
	chains                  map[uint64]*gas
}

type spending struct {
	count int64
	value decimal.Decimal
}

type tokenID struct {
	chainID uint64
	address common.Address
}

type tokenMeter struct {
	purse                   *money.Purse
	paid, foreign, refunded big.Int
}

// entryOf returns a map's entry, and makes it, and the map, if need be.
func entryOf[K comparable, V any](m *map[K]*V, key K) *V {
	if *m == nil {
		*m = map[K]*V{}
	}
	if (*m)[key] == nil {
		(*m)[key] = new(V)
	}
	return (*m)[key]
}

func (m *meter) add(c *store.Cost) {
	m.charges++
	purse := m.purse(c.Purse)
	if c.State == "" {
		m.gas.add(c.GasWei, c.L1FeeWei, c.GasPrice)
		entryOf(&m.chains, purse.ChainID).add(c.GasWei, c.L1FeeWei, decimal.Zero)
		return
	}
	token := entryOf(&m.tokens, tokenID{purse.ChainID, purse.Token})
	token.purse = purse
	into, minor := &m.paid, &token.paid
	switch c.State {
	case money.Foreign:
		into, minor = &m.foreign, &token.foreign
	case store.Refunded:
		into, minor = &m.refunded, &token.refunded
	}
	into.count, into.value = into.count+1, into.value.Add(c.PaidValue)
	minor.Add(minor, c.PaidMinor)
}

func (m *meter) row(group map[Grouping]string) ReportRow {
	r := ReportRow{
		Group: group, Currency: m.currency, GasValue: m.gasValue(&m.gas), Tokens: []TokenSum{}, Chains: []GasSum{},
		Payments: m.paid.count, Value: policy.FormatAmount(m.paid.value),
		ForeignPayments: m.foreign.count, ForeignValue: policy.FormatAmount(m.foreign.value),
		Refunds: m.refunded.count, RefundValue: policy.FormatAmount(m.refunded.value),
	}
	last := new(tokenMeter)
	for _, id := range slices.SortedFunc(maps.Keys(m.tokens), func(a, b tokenID) int { return cmp.Or(cmp.Compare(a.chainID, b.chainID), a.address.Cmp(b.address)) }) {
		last = m.tokens[id]
		r.Tokens = append(r.Tokens, TokenSum{
			ChainID: id.chainID, Address: id.address.Hex(), Symbol: last.purse.Symbol,
			Amount: inTokens(&last.paid, last.purse), Foreign: inTokens(&last.foreign, last.purse), Refund: inTokens(&last.refunded, last.purse),
		})
	}
	if len(m.tokens) <= 1 {
		r.AmountMinor, r.ForeignMinor, r.RefundMinor = last.paid.String(), last.foreign.String(), last.refunded.String()
	}
	for _, id := range slices.Sorted(maps.Keys(m.chains)) {
		g := m.chains[id]
		r.Chains = append(r.Chains, GasSum{ChainID: id, Gas: g.coins(), GasWei: g.wei.String(), L1FeeWei: g.l1Wei.String()})
	}
	if len(m.chains) <= 1 {
		r.GasWei, r.L1FeeWei = m.gas.wei.String(), m.gas.l1Wei.String()
	}
	return r
}
