package deploy

import "github.com/ethereum/go-ethereum/common"

// preset is USDC and its price in dollars on a chain that Init knows.
type preset struct {
	token, feed, sequencerFeed common.Address
	confirmations              uint64
}

// Circle lists the tokens at https://developers.circle.com/stablecoins/usdc-contract-addresses.
// The feeds are as in data/feeds of Chainlink's npm package @chainlink/mcp-server 0.0.1-alpha.17, which gives no
// heartbeats. The sequencer's is also at https://docs.chain.link/data-feeds/l2-sequencer-feeds.
// Doctor checks them against the chain.
var presets = map[uint64]preset{
	1: { // Ethereum
		token:         common.HexToAddress("0xA0b86991c6218b36c1d19D4a2e9Eb0cE3606eB48"),
		feed:          common.HexToAddress("0x8fFfFfd4AfB6115b954Bd326cbe7B4BA576818f6"),
		confirmations: 3,
	},
	11155111: { // Sepolia
		token:         common.HexToAddress("0x1c7D4B196Cb0C7B01d743Fbc6116a902379C7238"),
		feed:          common.HexToAddress("0xA2F78ab2355fe2f984D808B5CeE7FD0A93D5270E"),
		confirmations: 2,
	},
	8453: { // Base
		token:         common.HexToAddress("0x833589fCD6eDb6E08f4c7C32D4f71b54bdA02913"),
		feed:          common.HexToAddress("0x7e860098F58bBFC8648a4311b374B1D669a2bc6B"),
		sequencerFeed: common.HexToAddress("0xBCF85224fc0756B9Fa45aA7892530B47e10b6433"),
		confirmations: 5,
	},
	84532: { // Base Sepolia
		token:         common.HexToAddress("0x036CbD53842c5426634e7929541eC2318f3dCF7e"),
		feed:          common.HexToAddress("0xd30e2101a97dcbAeBCBC04F14C3f624E67A35165"),
		confirmations: 2,
	},
}
