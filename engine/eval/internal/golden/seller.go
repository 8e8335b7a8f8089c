package golden

import (
	"cmp"
	"context"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"math/big"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/x402"
	"github.com/purserhq/purser/internal/literal"
	"github.com/purserhq/purser/internal/module"
)

// buy answers a scripted 402. No seller is reached.
func (r *run) buy(ctx context.Context, caller engine.Caller, f Fields) (x402.Payment, error) {
	offer := fmt.Appendf(nil, `{"x402Version":2,"accepts":[{"scheme":"exact","network":"eip155:%d","asset":%q,"payTo":%q,"amount":%q,"maxTimeoutSeconds":60}]}`,
		r.ChainID, r.Token.Hex(), f["to"], f["amountMinor"])
	request := x402.Request{URL: cmp.Or(f["url"], "https://seller.example/data"), Terms: x402.Terms{
		Caller: caller, TaskID: f["taskId"], Reason: f["reason"], IdempotencyKey: f["idempotencyKey"], ConfirmationCode: f["confirmationCode"],
	}}
	return x402.New(r.engine, x402.Options{Clock: r.Stage}).Sign(ctx, request, x402.Challenge{Header: base64.StdEncoding.EncodeToString(offer)})
}

// redeem submits a purchase's voucher to the token, as its seller would.
func (r *run) redeem(ctx context.Context, name string) error {
	p, err := r.earlier(name)
	if err != nil {
		return err
	}
	var header struct {
		Payload struct {
			Signature     hexutil.Bytes
			Authorization struct {
				From, To           common.Address
				Value, ValidBefore decimal.Decimal
				Nonce              common.Hash
			}
		}
	}
	if content, err := base64.StdEncoding.DecodeString(p.HeaderValue); err != nil || json.Unmarshal(content, &header) != nil {
		return fmt.Errorf("step %s got no voucher: %w", literal.Quote(name), engine.ErrConflict)
	}
	a := header.Payload.Authorization
	_, err = r.Owner.Call(ctx, r.Token, module.TokenBinding.PackTransferWithAuthorization(
		a.From, a.To, a.Value.BigInt(), new(big.Int), a.ValidBefore.BigInt(), a.Nonce, header.Payload.Signature))
	return err
}
