package wallet

import (
	"testing"

	"github.com/ethereum/go-ethereum/params"
)

func TestPaddingNeverMakesATransactionTooLargeToMine(t *testing.T) {
	for _, c := range []struct{ estimate, block, want uint64 }{
		{100_000, 30_000_000, 120_000},
		{15_000_000, 30_000_000, params.MaxTxGas},
		// The module's deployment under Amsterdam.
		{45_000_000, 100_000_000, 54_000_000},
		{45_000_000, 50_000_000, 50_000_000},
		{100_000, 0, 100_000},
	} {
		if got := padded(c.estimate, c.block); got != c.want {
			t.Errorf("%d in a block of %d was padded to %d, want %d", c.estimate, c.block, got, c.want)
		}
	}
}
