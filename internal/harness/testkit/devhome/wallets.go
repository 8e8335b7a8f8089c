package devhome

import (
	"math/big"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/ethereum/go-ethereum/params"
	"github.com/holiman/uint256"

	"github.com/purserhq/purser/internal/account"
	"github.com/purserhq/purser/internal/calldata"
	"github.com/purserhq/purser/internal/harness/testkit"
	"github.com/purserhq/purser/internal/module"
	"github.com/purserhq/purser/internal/wallet"
	"github.com/purserhq/purser/keys"
)

// PlainWallets makes each sort of wallet that installs nothing, by name.
var PlainWallets = map[string]func(*testkit.Chain) testkit.SmartAccount{
	"safe": func(c *testkit.Chain) testkit.SmartAccount {
		safe := c.DeployAccount(account.Safe)
		safe.SafeAdapter = common.Address{}
		return safe
	},
	"key":      plainKey,
	"delegate": delegate,
}

// plainKey cannot batch, so its Run sends a transaction for each call.
func plainKey(c *testkit.Chain) testkit.SmartAccount {
	w := c.NewWallet()
	return testkit.SmartAccount{Address: w.Address(), Kind: account.Allowance, Run: func(calls ...module.Execution) {
		for _, call := range calls {
			_, err := w.Call(c.Context(), call.Target, call.CallData)
			testkit.Check(c.T(), err)
		}
	}}
}

// delegate is a key that EIP-7702 has delegated to ERC-4337's Simple7702Account, which knows nothing of ERC-7579.
func delegate(c *testkit.Chain) testkit.SmartAccount {
	t, chainID := c.T(), uint256.NewInt(c.ID)
	private, err := crypto.GenerateKey()
	testkit.Check(t, err)
	w := wallet.Wallet{Node: c.Client, Key: keys.FromECDSA(private)}
	c.SetBalance(w.Address(), testkit.Ether(10))

	code := c.Deploy(testkit.Package(t, "entrypoint-v08/artifacts/Simple7702Account.json")).Address
	authorization, err := types.SignSetCode(private, types.SetCodeAuthorization{ChainID: *chainID, Address: code, Nonce: 1})
	testkit.Check(t, err)
	tx, err := w.Key.SignTx(types.NewTx(&types.SetCodeTx{
		ChainID: chainID, To: w.Address(), Gas: 100_000, GasFeeCap: uint256.NewInt(100 * params.GWei), GasTipCap: uint256.NewInt(params.GWei),
		AuthList: []types.SetCodeAuthorization{authorization},
	}), chainID.ToBig())
	testkit.Check(t, err)
	testkit.Check(t, c.Client.SendTransaction(c.Context(), tx))
	_, err = wallet.Wait(c.Context(), c.Client, tx.Hash())
	testkit.Check(t, err)
	if got, _ := c.Client.CodeAt(c.Context(), w.Address(), nil); len(got) == 0 {
		t.Fatalf("%s was not delegated", w.Address())
	}

	return testkit.SmartAccount{Address: w.Address(), Kind: account.Allowance, Run: func(calls ...module.Execution) {
		var batch calldata.List
		for _, call := range calls {
			batch = append(batch, calldata.List{call.Target, new(big.Int), call.CallData})
		}
		_, err := w.Call(c.Context(), w.Address(), calldata.Call("executeBatch((address,uint256,bytes)[])", batch))
		testkit.Check(t, err)
	}}
}
