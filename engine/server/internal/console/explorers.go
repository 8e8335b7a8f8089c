package console

import (
	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/config"
)

var knownExplorers = map[uint64]string{
	1: "etherscan.io", 11155111: "sepolia.etherscan.io", 8453: "basescan.org", 84532: "sepolia.basescan.org",
	10: "optimistic.etherscan.io", 11155420: "sepolia-optimism.etherscan.io", 42161: "arbiscan.io", 421614: "sepolia.arbiscan.io", 137: "polygonscan.com",
}

// explorersFor leaves out a dev chain, whatever id it has.
func explorersFor(cfg *config.Config) map[uint64]string {
	explorers := map[uint64]string{}
	chains := []*config.Chain{&cfg.Chain}
	for _, purse := range cfg.Purses {
		chains = append(chains, purse.Chain)
	}
	for _, chain := range chains {
		if chain != nil && !chain.Dev {
			explorers[chain.ID] = knownExplorers[chain.ID]
		}
	}
	return explorers
}

func (c *console) explorerOf(v view, x engine.Explanation) string {
	for _, purse := range v.Purses {
		if host := c.explorers[purse.ChainID]; purse.Name == x.Purse && host != "" && x.TxHash != nil {
			return "https://" + host + "/tx/" + *x.TxHash
		}
	}
	return ""
}
