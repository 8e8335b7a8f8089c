package chain

import (
	"math/big"

	"github.com/shopspring/decimal"
)

// Ether writes a cost as people read it, such as "0.002 ETH".
func Ether(wei *big.Int) string { return decimal.NewFromBigInt(wei, -18).String() + " ETH" }

// Gwei writes a price of gas in the unit of config.yaml's fee cap, such as "1.5 gwei".
func Gwei(wei *big.Int) string { return decimal.NewFromBigInt(wei, -9).String() + " gwei" }
