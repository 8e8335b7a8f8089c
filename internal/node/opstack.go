package node

import (
	"context"
	"fmt"
	"math/big"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"

	"github.com/purserhq/purser/internal/calldata"
)

var gasPriceOracle = common.HexToAddress("0x420000000000000000000000000000000000000F")

// OPStackFee estimates what an OP Stack chain would charge on top of gas for an encoded transaction: the
// L1 data fee and the operator fee. The oracle allows for a signature, so a signed one comes out a little high.
func (c *Client) OPStackFee(ctx context.Context, rawTx []byte, gas uint64) (*big.Int, error) {
	fee, err := c.askOracle(ctx, calldata.Call("getL1Fee(bytes)", rawTx))
	if err != nil {
		return nil, fmt.Errorf("estimate the L1 fee: %w", err)
	}
	operator, err := c.askOracle(ctx, calldata.Call("getOperatorFee(uint256)", new(big.Int).SetUint64(gas)))
	if _, beforeIsthmus := RevertData(err); beforeIsthmus {
		return fee, nil
	} else if err != nil {
		return nil, fmt.Errorf("estimate the operator fee: %w", err)
	}
	return fee.Add(fee, operator), nil
}

func (c *Client) askOracle(ctx context.Context, input []byte) (*big.Int, error) {
	out, err := c.CallContract(ctx, ethereum.CallMsg{To: &gasPriceOracle, Data: input}, nil)
	if err == nil && len(out) != common.HashLength {
		err = fmt.Errorf("no gas price oracle at %s; is this an OP Stack chain?", gasPriceOracle)
	}
	return new(big.Int).SetBytes(out), err
}

// operatorFee is what a receipt says of that fee. It gives the parameters, if either is set, and not the amount.
type operatorFee struct {
	OperatorFeeScalar, OperatorFeeConstant hexutil.Uint64
	// DAFootprintGasScalar is present from the Jovian fork on, which changed the scalar's unit.
	DAFootprintGasScalar *hexutil.Uint64
}

func (f operatorFee) weiFor(gas uint64) *big.Int {
	fee := new(big.Int).SetUint64(gas)
	fee.Mul(fee, new(big.Int).SetUint64(uint64(f.OperatorFeeScalar)))
	if f.DAFootprintGasScalar != nil {
		fee.Mul(fee, big.NewInt(100))
	} else {
		fee.Quo(fee, big.NewInt(1_000_000))
	}
	return fee.Add(fee, new(big.Int).SetUint64(uint64(f.OperatorFeeConstant)))
}
