package deploy_test

import (
	"math/big"
	"testing"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/params"
	"github.com/ethereum/go-ethereum/signer/core/apitypes"

	"github.com/purserhq/purser/deploy"
	"github.com/purserhq/purser/internal/account"
	"github.com/purserhq/purser/internal/bypass"
	"github.com/purserhq/purser/internal/harness/testkit"
	"github.com/purserhq/purser/internal/harness/testkit/devhome"
	"github.com/purserhq/purser/internal/module"
	"github.com/purserhq/purser/internal/modulev2"
	"github.com/purserhq/purser/internal/modulev2/validatorv2"
	"github.com/purserhq/purser/internal/userop"
	"github.com/purserhq/purser/internal/wallet"
)

// signOperation returns the signature field for an operation with a window of the test's choosing.
func (r *rig) signOperation(s bypass.Session, hash common.Hash, o module.Operation) []byte {
	sign := func(message apitypes.TypedData) []byte {
		signature, err := s.Key.SignTypedData(r.t.Context(), message)
		testkit.Check(r.t, err)
		return signature
	}
	m := r.Mandate()
	if !m.IsV2() {
		o.Signature = sign(r.raw.Scope.Operation(hash, o.Payment.Id, o.Sequence, o.ValidAfter, o.ValidUntil))
		return o.Encode()
	}
	testkit.Check(r.t, errOf(r.raw.Mint(r.t.Context(), s)))
	o2 := modulev2.Operation{Mandate: m.ID, Key: o.Key, Sequence: o.Sequence, ValidAfter: o.ValidAfter, ValidUntil: o.ValidUntil, Payment: validatorv2.Payment(o.Payment)}
	o2.Signature = modulev2.Compact(sign(modulev2.Scope{ChainID: r.ID, Module: r.Module, Account: r.Account, ID: m.ID}.Operation(m.EpochNumber, hash, o2)))
	return o2.Encode()
}

// The module may not read the clock while it validates, so the ceiling holds only if each account passes the window on to the EntryPoint.
func TestRealAccountsEnforceAnOperationsWindow(t *testing.T) {
	onEveryAccount(t, func(t *testing.T, kind account.Kind, version uint8) {
		newRig(t, kind, version, withGasBudget).wantWindowEnforced(kind)
	})
}

// EntryPoint 0.9 reads a window as block numbers if its top bits are set. The module's times are too short for that.
func TestEntryPoint09EnforcesAnOperationsWindow(t *testing.T) {
	t.Parallel()
	chain := testkit.StartAnvil(t)
	entryPoint := chain.DeployEntryPoint(userop.V09)
	for _, version := range []uint8{module.V1, module.V2} {
		home := devhome.On(chain, policyOf("50", alice), deploy.DevOptions{ModuleVersion: version, EntryPoint: entryPoint.Address, GasBudgetWei: testkit.Ether(1)})
		r := &rig{t: t, Home: home, entryPoint: entryPoint, raw: home.Bypass()}
		r.wantWindowEnforced(account.OpenZeppelin)
	}
}

func (r *rig) wantWindowEnforced(kind account.Kind) {
	t, ctx := r.t, r.t.Context()
	s, payment := r.session(r.Keystore.Issuer, 100), bypass.Payment(alice, 10)
	nonce, err := r.entryPoint.Nonce(ctx, r.Client, r.Account, kind.NonceKey(r.Module), nil)
	testkit.Check(t, err)
	op := userop.Op{
		Sender: r.Account, Nonce: nonce, CallData: userop.Execute(module.PaymentCalls(r.Mandate().Terms, payment.Payee, payment.Amount)),
		CallGasLimit: 300_000, VerificationGasLimit: 400_000, PreVerificationGas: 60_000,
		MaxFeePerGas: big.NewInt(2 * params.GWei), MaxPriorityFeePerGas: big.NewInt(params.GWei),
	}
	// The window lies well within the key's lifetime, so that nothing else can refuse the operation.
	from := r.Now().Unix() + 1200
	until := from + 300
	signed := module.Operation{
		Key: s.Key.Address(), Sequence: common.Big1, ValidAfter: big.NewInt(from), ValidUntil: big.NewInt(until), Payment: payment, Grant: s.Grant,
	}
	op.Signature = r.signOperation(s, r.entryPoint.Hash(op), signed)
	call, err := userop.HandleOps(alice, op)
	testkit.Check(t, err)

	const gas = 2_000_000
	first := from
	if r.entryPoint.Version != userop.V07 {
		first++ // Later versions leave out validAfter itself.
	}
	for at, wantPaid := range map[int64]int64{first - 1: 0, first: 10, until: 10, until + 1: 0} {
		// After a revert, anvil may never mine a nonce that it has mined before.
		bundler, before := r.NewWallet(), r.Snapshot()
		r.RPC("evm_setNextBlockTimestamp", at)
		receipt, err := bundler.Send(r.Context(), wallet.Tx{To: &r.entryPoint.Address, Data: call, Gas: gas})
		if paid := r.Balance(alice).Int64(); receipt == nil || r.Now().Unix() != at || paid != wantPaid {
			t.Fatalf("%d seconds into a window of 300, %d was paid, want %d: %v", r.Now().Unix()-from, paid, wantPaid, err)
		}
		if wantPaid == 0 {
			_, err := r.Client.CallContract(ctx, ethereum.CallMsg{From: bundler.Address(), To: &r.entryPoint.Address, Data: call, Gas: gas}, receipt.BlockNumber)
			wantError(t, userop.Explain(err), "AA22 expired or not due")
		}
		r.Revert(before)
	}
}
