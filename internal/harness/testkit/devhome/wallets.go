package devhome

import (
	"math/big"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/internal/account"
	"github.com/purserhq/purser/internal/calldata"
	"github.com/purserhq/purser/internal/harness/testkit"
	"github.com/purserhq/purser/internal/module"
)

// PlainWallets makes each sort of wallet that installs nothing, by name.
var PlainWallets = map[string]func(*testkit.Chain) testkit.SmartAccount{
	"safe": func(c *testkit.Chain) testkit.SmartAccount {
		safe := c.DeployAccount(account.Safe)
		safe.SafeAdapter = common.Address{}
		return safe
	},
	"key":      func(c *testkit.Chain) testkit.SmartAccount { return c.NewKeyAccount().As(account.Allowance) },
	"delegate": delegate,
}

// delegate is a key that EIP-7702 has delegated to ERC-4337's Simple7702Account, which knows nothing of ERC-7579.
func delegate(c *testkit.Chain) testkit.SmartAccount {
	key := c.NewKeyAccount()
	key.DelegateTo(c.DeploySimpleDelegate())
	return testkit.SmartAccount{Address: key.Address(), Kind: account.Allowance, Run: func(calls ...module.Execution) {
		var batch calldata.List
		for _, call := range calls {
			batch = append(batch, calldata.List{call.Target, new(big.Int), call.CallData})
		}
		_, err := key.Call(c.Context(), key.Address(), calldata.Call("executeBatch((address,uint256,bytes)[])", batch))
		testkit.Check(c.T(), err)
	}}
}
