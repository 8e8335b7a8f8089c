package module

import (
	"math/big"

	"github.com/ethereum/go-ethereum/params"

	"github.com/purserhq/purser/bindings"
	"github.com/purserhq/purser/internal/modulev2/validatorv2"
)

var bindingV2 = validatorv2.NewSessionKeyValidatorV2()

// unpackMandateV2 reads version 2's view into the fields that the versions share, and those that it adds.
func unpackMandateV2(answer []byte) (Mandate, error) {
	v, err := bindingV2.UnpackMandateOf(answer)
	if err != nil {
		return Mandate{}, err
	}
	t := v.Terms
	return Mandate{
		MandateView: bindings.MandateView{
			Status: v.Status, Epoch: v.Epoch, Payees: v.Payees,
			CeilingUsed: v.Ceiling.Used, CeilingClock: v.Ceiling.Clock, CeilingLeft: v.CeilingLeft, DebitCount: v.Ceiling.DebitCount,
			Terms: bindings.Terms{
				Issuer: t.Issuer, Guardian: t.Guardian, Token: t.Token, MaxKeyCap: t.MaxKeyCap, MaxKeyLifetime: t.MaxKeyLifetime,
				Ceiling: t.Ceiling, Period: t.Period, ValidUntil: t.ValidUntil, Paymaster: t.Paymaster,
				GasBudget: new(big.Int).Mul(t.GasBudgetGwei, big.NewInt(params.GWei)), Target: bindings.Target(t.Target),
			},
		},
		EpochNumber: uint32(v.EpochNumber.Uint64()), OpenAllowance: t.OpenAllowance, Spender: t.Spender, Held: v.Ceiling.Held,
		ByAllowance: v.EpochNumber.Sign() > 0 && t.Target.To == t.Token && t.Target.Selector != TransferTarget(t.Token).Selector,
	}, nil
}

func unpackKeyV2(answer []byte) (bindings.KeyView, error) {
	view, err := bindingV2.UnpackKeyOf(answer)
	return bindings.KeyView(view), err
}
