package rig

import (
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"

	"github.com/purserhq/purser/internal/harness/testkit"
	"github.com/purserhq/purser/internal/harness/testkit/devhome"
)

// Gas is what some transactions used, by their receipts.
type Gas struct{ Transactions, Used uint64 }

// GasAfter adds up every transaction after a block, whether or not it succeeded: those of the home's relayer, and all others.
func GasAfter(h *devhome.Home, block uint64) (relayer, others Gas) {
	for number := h.Head().Number.Uint64(); number > block; number-- {
		var receipts []struct {
			From    common.Address
			GasUsed hexutil.Uint64
		}
		testkit.Check(h.T(), h.Client.Client().CallContext(h.Context(), &receipts, "eth_getBlockReceipts", hexutil.Uint64(number)))
		for _, r := range receipts {
			sum := &others
			if r.From == h.Config.Relayer {
				sum = &relayer
			}
			sum.Transactions, sum.Used = sum.Transactions+1, sum.Used+uint64(r.GasUsed)
		}
	}
	return relayer, others
}
