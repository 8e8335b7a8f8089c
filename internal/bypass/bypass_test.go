package bypass_test

import (
	"errors"
	"math/big"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"

	"github.com/purserhq/purser/internal/account"
	"github.com/purserhq/purser/internal/bypass"
	"github.com/purserhq/purser/internal/calldata"
	"github.com/purserhq/purser/internal/harness/testkit"
	"github.com/purserhq/purser/internal/module"
	"github.com/purserhq/purser/internal/modulev2"
	"github.com/purserhq/purser/internal/modulev2/validatorv2"
	"github.com/purserhq/purser/internal/userop"
	"github.com/purserhq/purser/keys"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// The mandate's id, the epoch's number, the roll and the slot all differ, so that an encoding cannot swap them unseen.
func TestEveryMessageOfVersion2AgreesWithTheContract(t *testing.T) {
	const id = 3
	ctx, chain := t.Context(), testkit.StartAnvil(t)
	usdc, entryPoint, owner := chain.DeployUSDC(), chain.DeployEntryPoint(userop.V07), chain.DeployAccount(account.OpenZeppelin)
	chain.DeployUpto()
	usdc.Mint(owner.Address, 1_000_000)
	chain.SetBalance(owner.Address, testkit.Ether(1))
	validator := chain.DeployCode(common.FromHex(validatorv2.SessionKeyValidatorV2MetaData.Bin))
	issuer, listed, unlisted := must(keys.Generate()), testkit.RandomAddress(), testkit.RandomAddress()
	terms := validatorv2.Terms{
		Issuer: issuer.Address(), Token: usdc.Address, MaxKeyCap: big.NewInt(10_000), MaxKeyLifetime: 7200,
		Ceiling: big.NewInt(100_000), OpenAllowance: big.NewInt(5_000), Period: 86400, ValidUntil: big.NewInt(chain.Now().Unix() + 86400),
		GasBudgetGwei: big.NewInt(1e9), Spender: modulev2.UptoProxy, Target: validatorv2.Target(module.TransferTarget(usdc.Address)),
	}
	install := func(moduleType int64) module.Execution {
		return module.CallTo(owner.Address, calldata.Call("installModule(uint256,address,bytes)", big.NewInt(moduleType), validator, []byte{}))
	}
	set := func(salt byte) module.Execution {
		return module.CallTo(validator, modulev2.Binding.PackSetMandate(id, terms, []common.Address{listed}, [32]byte{salt}))
	}
	owner.Run(install(1), install(2), set(1), set(2), module.CallTo(usdc.Address, module.TokenBinding.PackApprove(modulev2.Permit2, common.MaxHash.Big())))

	raw := bypass.Client{
		Node: chain.Client, Relayer: chain.NewWallet().Key, Version: module.V2, MandateID: id,
		Scope: keys.Scope{ChainID: chain.ID, Module: validator, Account: owner.Address},
	}
	paid := map[common.Address]int64{}
	pays := func(what string, payee common.Address, minor int64) func(*types.Receipt, error) {
		return func(_ *types.Receipt, err error) {
			t.Helper()
			paid[payee] += minor
			if got := usdc.Balance(payee).Int64(); err != nil || got != paid[payee] {
				t.Fatalf("%s: the payee has %d, want %d: %v", what, got, paid[payee], err)
			}
		}
	}

	for payee, newSession := range map[common.Address]func() bypass.Session{
		listed:   func() bypass.Session { return must(raw.NewSession(ctx, issuer, 1000, time.Hour)) },
		unlisted: func() bypass.Session { return must(raw.NewOpenSession(ctx, issuer, 1000, time.Hour)) },
	} {
		minted, direct, operating := newSession(), newSession(), newSession()
		must(raw.Mint(ctx, minted))
		// The first of each pair carries the grant.
		for range 2 {
			pays("an order", payee, 3)(raw.Pay(ctx, direct, bypass.Payment(payee, 1), bypass.Payment(payee, 2)))
			pays("an operation", payee, 5)(raw.PayByOperation(ctx, entryPoint.EntryPoint, owner.Kind, operating, bypass.Payment(payee, 5)))
		}
		pays("a batch", payee, 18)(raw.PayBatch(ctx,
			must(raw.Order(ctx, minted, bypass.Payment(payee, 7))), must(raw.Order(ctx, newSession(), bypass.Payment(payee, 11)))))

		must(raw.Revoke(ctx, issuer, minted.Key.Address(), direct.Key.Address()))
		var refusal module.Revert
		if _, err := raw.Pay(ctx, direct, bypass.Payment(payee, 1)); !errors.As(err, &refusal) || refusal.Name != "KeyRevoked" {
			t.Fatalf("a revoked key: %v", err)
		}
	}

	var windows []validatorv2.Window
	for kind := range uint8(4) {
		windows = append(windows, validatorv2.Window{Roll: 10 + kind, Kind: kind, Unit: big.NewInt(100), First: 70_000, End: 70_004})
	}
	must(raw.Stock(ctx, issuer, windows...))
	for _, w := range windows {
		payee, charge := listed, int64(80)
		if w.Kind&modulev2.KindOpen != 0 {
			payee = unlisted
		}
		if w.Kind&modulev2.KindPermit2 != 0 {
			charge = 30
		}
		key := must(raw.NewVoucherKey(ctx, issuer, w, 90, time.Hour))
		voucher := must(raw.SignVoucher(ctx, owner.Kind, key, w.First+1, payee, 80))
		pays("a voucher", payee, charge)(raw.Settle(ctx, voucher, charge))
		if _, err := raw.Settle(ctx, voucher, charge); err == nil {
			t.Fatalf("a voucher of kind %d was spent twice", w.Kind)
		}
		pays("the next slot", payee, 90)(raw.RedeemSlot(ctx, owner.Kind, key, w.First+2, payee, 90))
	}
}
