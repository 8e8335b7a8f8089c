package main

import (
	"math/big"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/purserhq/purser/internal/calldata"
	"github.com/purserhq/purser/internal/harness/testkit"
	"github.com/purserhq/purser/internal/module"
	"github.com/purserhq/purser/internal/userop"
	"github.com/purserhq/purser/keys"
)

const delegationType = "(address,address,bytes32,(address,bytes,bytes)[],uint256,bytes)"

func (b *bench) metaMaskCode(name string) string {
	return testkit.Embedded(b.T(), "@metamask/delegation-abis/dist/bytecode/"+name+".mjs", `"(0x[^"]+)"`)
}

func (b *bench) deployMetaMask(name string, args ...[]byte) common.Address {
	return b.DeployCode(common.FromHex(b.metaMaskCode(name)), slices.Concat(args...))
}

func (b *bench) word(contract common.Address, call []byte) []byte {
	answer, err := module.Call(b.Context(), b.Client, contract, call, nil, func(answer []byte) ([]byte, error) { return answer, nil })
	testkit.Check(b.T(), err)
	return answer
}

// metaMask measures delegations with a cap and an expiry, which the delegate submits itself.
// They check less than the module: there is no shared ceiling and no list of payees.
func (b *bench) metaMask() {
	owner, err := keys.Generate()
	testkit.Check(b.T(), err)
	manager := b.deployMetaMask("DelegationManager", calldata.Encode("address", owner.Address()))
	logic := b.DeployCode(common.FromHex(testkit.Link(b.metaMaskCode("HybridDeleGator"), b.deployMetaMask("SCL_Wrapper"))),
		calldata.Encode("address,address", manager, userop.AddressV07))
	initialize := calldata.Call("initialize(address,string[],uint256[],uint256[])", owner.Address(), []string{}, []*big.Int{}, []*big.Int{})
	account := b.deployMetaMask("ERC1967Proxy", calldata.Encode("address,bytes", logic, initialize))
	b.usdc.Mint(account, funds)

	caveat := func(enforcer string, terms ...[]byte) calldata.List {
		return calldata.List{b.deployMetaMask(enforcer), slices.Concat(terms...), []byte{}}
	}
	const payeeOffset = 4
	caveats := calldata.List{
		caveat("ERC20TransferAmountEnforcer", b.usdc.Address[:], calldata.Encode("uint256", big.NewInt(keyCap))),
		caveat("TimestampEnforcer", calldata.Encode("uint256", big.NewInt(b.Now().Add(keyLife).Unix()))),
		caveat("AllowedCalldataEnforcer", calldata.Encode("uint256,address", big.NewInt(payeeOffset), b.payees[0])),
	}
	d := delegator{bench: b, owner: owner, manager: manager, account: account}
	d.measure("MetaMask, one payee", caveats)
	d.measure("MetaMask, any payee", caveats[:2])
}

type delegator struct {
	*bench
	owner            *keys.Key
	manager, account common.Address
}

func (d delegator) measure(name string, caveats calldata.List) {
	manager, delegate, rootAuthority := d.manager, d.NewWallet(), common.MaxHash
	unsigned := calldata.List{delegate.Address(), d.account, rootAuthority, caveats, common.Big1}
	hash := d.word(manager, calldata.Call("getDelegationHash("+delegationType+")", append(unsigned, []byte{})))
	signature, err := d.owner.SignHash(crypto.Keccak256Hash([]byte{0x19, 0x01}, d.word(manager, calldata.Call("getDomainHash()")), hash))
	testkit.Check(d.T(), err)

	permission := calldata.Encode(delegationType+"[]", calldata.List{append(unsigned, signature)})
	mode, execution := module.EncodeExecutions([]module.Execution{module.CallTo(d.usdc.Address, transferCent(d.payees[0]))})
	redeem := func(n int) uint64 {
		return d.paid(int64(n), func() (*types.Receipt, error) {
			return delegate.Call(d.Context(), manager, calldata.Call("redeemDelegations(bytes[],bytes32[],bytes[])",
				slices.Repeat([][]byte{permission}, n), slices.Repeat([][32]byte{mode}, n), slices.Repeat([][]byte{execution}, n)))
		})
	}
	first, later := redeem(1), redeem(1)
	task := first + later
	for range taskSize - 2 {
		task += redeem(1)
	}
	d.row(name+": new key and first payment", first)
	d.row(name+": later payment", later)
	d.row(name+": each of 50 from one key", redeem(batchSize)/batchSize)
	d.row(name+": task of a key and five payments", task)
}
