package v1

import (
	"fmt"
	"math/big"
	"slices"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/engine/internal/chain/evm"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/internal/account"
	"github.com/purserhq/purser/internal/calldata"
	"github.com/purserhq/purser/internal/module"
	"github.com/purserhq/purser/internal/userop"
)

var ourModule, ourToken, ourAccount, payee, checkout, outsider = common.Address{1}, common.Address{2}, common.Address{3}, common.Address{4}, common.Address{5}, common.Address{6}

func topicOf(a common.Address) common.Hash { return common.BytesToHash(a[:]) }

func spent(id byte, amount int64) types.Log {
	return types.Log{
		Address: ourModule, Topics: []common.Hash{events.Spent, topicOf(ourAccount)},
		Data: calldata.Encode("address,bytes16,address,uint96,uint40", outsider, [16]byte{id}, payee, big.NewInt(amount), common.Big1),
	}
}

func tokenLog(topic common.Hash, from, to common.Address, amount int64) types.Log {
	return types.Log{Address: ourToken, Topics: []common.Hash{topic, topicOf(from), topicOf(to)}, Data: common.BigToHash(big.NewInt(amount)).Bytes()}
}

func sent(amount int64) types.Log { return tokenLog(evm.TopicTransfer, ourAccount, payee, amount) }

func bundleStart(entryPoint common.Address) types.Log {
	return types.Log{Address: entryPoint, Topics: []common.Hash{crypto.Keccak256Hash([]byte("BeforeExecution()"))}}
}

func ended(entryPoint, sender, validator common.Address, success bool) types.Log {
	nonce := new(big.Int).Lsh(account.OpenZeppelin.NonceKey(validator), 64)
	return types.Log{
		Address: entryPoint, Topics: []common.Hash{userop.EventTopic, {}, topicOf(sender), {}},
		Data: calldata.Encode("uint256,bool,uint256,uint256", nonce, success, common.Big1, common.Big1),
	}
}

func TestEachTransferGoesToItsOwnSpend(t *testing.T) {
	start := bundleStart(userop.AddressV07)
	ours, oursFailed := ended(userop.AddressV07, ourAccount, ourModule, true), ended(userop.AddressV07, ourAccount, ourModule, false)
	voucher := tokenLog(module.TokenBinding.GetABI().Events["AuthorizationUsed"].ID, ourAccount, outsider, 0)
	otherToken := sent(9)
	otherToken.Address = outsider

	for name, c := range map[string]struct {
		logs []types.Log
		want []string
	}{
		"a batch":                     {[]types.Log{spent(1, 10), sent(10), spent(2, 20), sent(20)}, []string{"debit 1: 10", "debit 2: 20"}},
		"a debit that moves nothing":  {[]types.Log{spent(1, 10), otherToken, spent(2, 20), sent(20)}, []string{"debit 1: 0", "debit 2: 20"}},
		"a voucher, then the owner's": {[]types.Log{voucher, sent(10), sent(20)}, []string{"voucher: 10", "owner: 20"}},
		"change from a payment contract": {[]types.Log{
			spent(1, 10), tokenLog(module.TokenBinding.GetABI().Events["Approval"].ID, ourAccount, checkout, 10), tokenLog(evm.TopicTransfer, ourAccount, checkout, 10),
			tokenLog(evm.TopicTransfer, checkout, payee, 9), tokenLog(evm.TopicTransfer, checkout, ourAccount, 1),
		}, []string{"debit 1: 9"}},
		"a bundle whose first operation fails": {
			[]types.Log{spent(1, 10), spent(2, 20), start, oursFailed, sent(20), ours}, []string{"debit 1: 0", "debit 2: 20"}},
		"a bundle with the owner's operation first": {
			[]types.Log{spent(1, 10), start, sent(10), ended(userop.AddressV07, ourAccount, outsider, true), oursFailed}, []string{"owner: 10", "debit 1: 0"}},
		"a bundle in which someone else pays the account": {[]types.Log{
			spent(1, 10), start, tokenLog(evm.TopicTransfer, outsider, ourAccount, 10), ended(userop.AddressV07, outsider, ourModule, true), sent(10), ours,
		}, []string{"debit 1: 10"}},
		"two bundles": {[]types.Log{spent(1, 10), start, sent(10), ours, spent(2, 20), start, sent(20), ours}, []string{"debit 1: 10", "debit 2: 20"}},
		"another contract emits the EntryPoint's events": {[]types.Log{
			spent(1, 10), bundleStart(outsider), ended(outsider, ourAccount, ourModule, false), start, sent(10), ours,
		}, []string{"debit 1: 10"}},
		"another EntryPoint runs during validation": {
			[]types.Log{spent(1, 10), bundleStart(userop.AddressV08), start, sent(10), ours}, []string{"debit 1: 10"}},
		"a voucher is spent during validation": {
			[]types.Log{spent(1, 10), voucher, sent(5), start, sent(10), ours}, []string{"voucher: 5", "debit 1: 10"}},
	} {
		m := evm.NewModule(nil, &money.Setup{Module: ourModule, Account: ourAccount, Token: config.Token{Address: ourToken}}, account.OpenZeppelin)
		Connect(evm.NewSigner(m, nil))
		var got []string
		for _, spend := range m.ReadLogs(c.logs).Spends {
			by := "owner"
			switch spend.By {
			case money.ByDebit:
				by = "debit " + spend.PaymentID[1:2]
			case money.ByAuthorization:
				by = "voucher"
			}
			got = append(got, fmt.Sprintf("%s: %s", by, spend.OutflowMinor))
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}
