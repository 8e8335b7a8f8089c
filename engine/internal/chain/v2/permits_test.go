package v2

import (
	"math/big"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"

	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/engine/internal/chain/evm"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/internal/account"
	"github.com/purserhq/purser/internal/calldata"
	"github.com/purserhq/purser/internal/modulev2"
)

var ourToken, ourAccount, outsider = common.Address{2}, common.Address{3}, common.Address{4}

// offline has no node, so it panics if it asks anything.
func offline() *version {
	setup := &money.Setup{Module: common.Address{1}, Account: ourAccount, Token: config.Token{Address: ourToken}}
	return Connect(evm.NewSigner(evm.NewModule(nil, setup, account.OpenZeppelin), nil)).Rolls.(*version)
}

func TestATransferOfNothingIsNoSettlement(t *testing.T) {
	v := offline()
	logs := []types.Log{
		{Address: ourToken, Topics: []common.Hash{evm.TopicTransfer, common.BytesToHash(ourAccount[:]), common.BytesToHash(outsider[:])}, Data: make([]byte, 32)},
		{Address: modulev2.UptoProxy, Topics: topicsSettled[:1], Index: 1},
	}
	r := v.chain.ReadLogs(logs)
	if err := v.Complete(t.Context(), logs, r); err != nil || !v.settledByProxy(logs, 0) || r.Spends[0].By != money.ByOwner {
		t.Errorf("got %+v, %v", r.Spends, err)
	}
}

func TestOnlyOurOwnSettlementNamesItsNonceForCertain(t *testing.T) {
	v := offline()
	nonce := v.Nonce(1, 2, 3)
	settle := func(token, payer common.Address) []byte {
		return calldata.Call("settle(((address,uint256),uint256,uint256),uint256,address,(address,address,uint256),bytes)",
			calldata.List{calldata.List{token, common.Big1}, nonce.Big(), big.NewInt(9)}, common.Big1, payer, calldata.List{outsider, outsider, common.Big0}, []byte{1})
	}
	if got := v.directNonce(modulev2.UptoProxy, settle(ourToken, ourAccount)); common.BytesToHash(got) != nonce {
		t.Errorf("got %x, want %s", got, nonce)
	}
	for name, got := range map[string][]byte{
		"another token":    v.directNonce(modulev2.UptoProxy, settle(outsider, ourAccount)),
		"another payer":    v.directNonce(modulev2.UptoProxy, settle(ourToken, outsider)),
		"another contract": v.directNonce(outsider, settle(ourToken, ourAccount)),
		"a short call":     v.directNonce(modulev2.UptoProxy, settle(ourToken, ourAccount)[:100]),
	} {
		if got != nil {
			t.Errorf("%s: got %x", name, got)
		}
	}
}
