package relay

import (
	"cmp"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/params"

	"github.com/purserhq/purser/engine/internal/chain"
	"github.com/purserhq/purser/engine/internal/money"
)

// newSlotGas is ample for filling an empty storage slot under Prague's rules, several calls deep.
const newSlotGas = 30_000

// gasLimit pads an estimate, since the state may change before the call is mined: the balance of any payee
// may fall to zero, and then takes a new slot. A batch whose padding does not fit is refused, and so gets halved.
func gasLimit(v *money.View, call chain.Call, estimate chain.Estimate) (uint64, error) {
	pay, paying := call.(chain.Pay)
	payees := map[common.Address]bool{}
	for _, order := range pay.Orders {
		for _, p := range order.Payments {
			payees[p.Payee] = true
		}
	}
	padded := estimate.Gas + estimate.Gas/5 + uint64(max(len(payees), 1))*(newSlotGas+v.SlotSurchargeGas)
	most := min(params.MaxTxGas, cmp.Or(v.Moment.Head.GasLimit, params.MaxTxGas))
	if estimate.Err == nil && padded > most && paying && !pay.Single() {
		return 0, *money.Refuse(money.RuleReverted, "the batch may need %d gas, and a transaction can have %d", padded, most)
	}
	return max(estimate.Gas, min(padded, most)), estimate.Err
}
