package main

import (
	"math"
	"strings"

	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/engine/policy"
)

// This file writes amounts as people read them. Each function returns nothing for an amount that is missing.

// homeConfig says what a decision leaves out. If it cannot be read again it is empty: a payment's result must still be shown.
func (s *session) homeConfig() *config.Config {
	if s.shownConfig == nil {
		var err error
		if s.shownConfig, err = config.Load(s.home); err != nil {
			s.shownConfig = new(config.Config)
		}
	}
	return s.shownConfig
}

func (s *session) currency() string { return s.homeConfig().Prices.Currency }

// tokensText writes minor units as tokens, such as "2.50 USDC".
func tokensText(minor string, decimals uint8, symbol string) string {
	amount, err := decimal.NewFromString(minor)
	if err != nil {
		return ""
	}
	return policy.FormatAmount(amount.Shift(-int32(decimals))) + " " + symbol
}

// inTokenOf writes minor units in d's token. The config may no longer name that, so its decimals are read from d's own amount.
func inTokenOf(d engine.Decision, minor string) string {
	for decimals := range uint8(math.MaxUint8) {
		if tokensText(d.AmountMinor, decimals, d.Token) == d.Amount+" "+d.Token {
			return tokensText(minor, decimals, d.Token)
		}
	}
	return ""
}

// weiText writes wei as ETH.
func weiText(wei string) string {
	const decimals = 18
	amount, err := decimal.NewFromString(wei)
	if err != nil {
		return ""
	}
	return amount.Shift(-decimals).String() + " ETH"
}

func withUnit(amount, unit string) string {
	if amount == "" {
		return ""
	}
	return amount + " " + unit
}

// worthText is an amount with its value, if it has one.
func worthText(amount, value, currency string) string {
	if amount == "" || value == "" {
		return amount
	}
	return amount + ", worth " + value + " " + currency
}

// gasValueText rounds a value of gas, which is exact to more places than anyone reads.
func gasValueText(value string) string {
	const places = 6
	exact, err := decimal.NewFromString(value)
	if err != nil {
		return ""
	}
	return policy.FormatAmount(exact.RoundCeil(places))
}

// sumText joins amounts that cannot be added up.
func sumText(amounts []string) string {
	if len(amounts) == 0 {
		return "0"
	}
	return strings.Join(amounts, " + ")
}
