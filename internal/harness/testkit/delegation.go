package testkit

import (
	"crypto/ecdsa"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/params"
	"github.com/holiman/uint256"

	"github.com/purserhq/purser/bindings/refaccount"
	"github.com/purserhq/purser/internal/account"
	"github.com/purserhq/purser/internal/module"
	"github.com/purserhq/purser/internal/userop"
	"github.com/purserhq/purser/internal/wallet"
)

// KeyAccount is a funded key, which can give its address a contract's code by EIP-7702.
type KeyAccount struct {
	wallet.Wallet
	private *ecdsa.PrivateKey
	chain   *Chain
}

// NewKeyAccount makes one that has no delegation yet.
func (c *Chain) NewKeyAccount() KeyAccount {
	w := c.NewWallet()
	return KeyAccount{Wallet: w, private: w.Key.(signer).key, chain: c}
}

// DelegateTo sends the key's own set-code transaction. The zero address clears the delegation.
func (k KeyAccount) DelegateTo(code common.Address) {
	c, self := k.chain, k.Address()
	c.t.Helper()
	chainID := uint256.NewInt(c.ID)
	nonce, err := c.Client.PendingNonceAt(c.Context(), self)
	Check(c.t, err)
	authorization, err := types.SignSetCode(k.private, types.SetCodeAuthorization{ChainID: *chainID, Address: code, Nonce: nonce + 1})
	Check(c.t, err)
	tx, err := k.Key.SignTx(types.NewTx(&types.SetCodeTx{
		ChainID: chainID, Nonce: nonce, Gas: 500_000, GasFeeCap: uint256.NewInt(100 * params.GWei), GasTipCap: uint256.NewInt(params.GWei),
		AuthList: []types.SetCodeAuthorization{authorization},
	}), chainID.ToBig())
	Check(c.t, err)
	Check(c.t, c.Client.SendTransaction(c.Context(), tx))
	_, err = wallet.Wait(c.Context(), c.Client, tx.Hash())
	Check(c.t, err)
	got, err := c.Client.CodeAt(c.Context(), self, nil)
	if delegate, _ := types.ParseDelegation(got); err != nil || delegate != code {
		c.t.Fatalf("%s has the code %x (%v), and not a delegation to %s", self, got, err, code)
	}
}

// As is the key as an account of some kind, whose Run sends a transaction for each call.
func (k KeyAccount) As(kind account.Kind) SmartAccount {
	return SmartAccount{Address: k.Address(), Kind: kind, Run: func(calls ...module.Execution) {
		for _, call := range calls {
			_, err := k.Call(k.chain.Context(), call.Target, call.CallData)
			Check(k.chain.t, err)
		}
	}}
}

// DeployDelegate deploys OpenZeppelin's ERC-7579 account with no owner, so that only a key that delegates to it has power.
func (c *Chain) DeployDelegate() common.Address {
	return c.DeployCode(common.FromHex(refaccount.ReferenceAccountMetaData.Bin), module.AccountBinding.PackConstructor(common.Address{}, userop.AddressV07))
}

// DeploySimpleDelegate deploys ERC-4337's Simple7702Account, which knows nothing of ERC-7579.
func (c *Chain) DeploySimpleDelegate() common.Address {
	return c.Deploy(Package(c.t, "entrypoint-v08/artifacts/Simple7702Account.json")).Address
}
