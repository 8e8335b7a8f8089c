package bypass

import (
	"context"
	"math/big"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"

	"github.com/purserhq/purser/internal/account"
	"github.com/purserhq/purser/internal/calldata"
	"github.com/purserhq/purser/internal/module"
	"github.com/purserhq/purser/internal/modulev2"
	"github.com/purserhq/purser/internal/modulev2/validatorv2"
	"github.com/purserhq/purser/keys"
)

// Stock gives rolls of version 2 new windows, with the issuer's signature.
func (c Client) Stock(ctx context.Context, issuer keys.Issuer, windows ...validatorv2.Window) (*types.Receipt, error) {
	d, err := c.v2(ctx)
	if err != nil {
		return nil, err
	}
	now, err := c.now(ctx)
	if err != nil {
		return nil, err
	}
	deadline := big.NewInt(now + deadlineSeconds)
	signature, err := issuer.SignTypedData(ctx, d.scope.Stock(d.mandate.Epoch, c.Relayer.Address(), deadline, windows))
	if err != nil {
		return nil, err
	}
	return c.send(ctx, modulev2.Binding.PackStock(c.Scope.Account, c.MandateID, windows, deadline, modulev2.Compact(signature)))
}

// VoucherKey is a key that signs vouchers for some slots of a roll.
type VoucherKey struct {
	Key   *keys.Key
	Grant modulev2.SlotGrant
}

// NewVoucherKey makes a key and has issuer grant it slots, at up to maxValueMinor each, valid at once. Nothing is sent.
func (c Client) NewVoucherKey(ctx context.Context, issuer keys.Issuer, slots validatorv2.Window, maxValueMinor int64, lifetime time.Duration) (VoucherKey, error) {
	key, err := keys.Generate()
	if err != nil {
		return VoucherKey{}, err
	}
	d, err := c.v2(ctx)
	if err != nil {
		return VoucherKey{}, err
	}
	now, err := c.now(ctx)
	if err != nil {
		return VoucherKey{}, err
	}
	grant := modulev2.SlotGrant{
		Key: key.Address(), Slots: slots, MaxValue: big.NewInt(maxValueMinor), TaskHash: keys.TaskHash(key.String()),
		ValidAfter: big.NewInt(now), ValidUntil: big.NewInt(now + int64(lifetime/time.Second)),
	}
	signature, err := issuer.SignTypedData(ctx, d.scope.SlotGrant(d.mandate.Epoch, grant))
	grant.Signature = modulev2.Compact(signature)
	return VoucherKey{key, grant}, err
}

// Voucher is one slot's transfer, signed.
type Voucher struct {
	modulev2.Voucher
	Token, Spender common.Address
	Nonce          common.Hash
	// AccountSignature is what the token, or Permit2, shows the account.
	AccountSignature []byte
}

// SignVoucher signs one slot for the registry of the key's roll. The voucher itself never expires, so that only the
// module can refuse it for its age. For Permit2, the relayer is the facilitator.
func (c Client) SignVoucher(ctx context.Context, kind account.Kind, k VoucherKey, slot uint32, payee common.Address, valueMinor int64) (Voucher, error) {
	d, err := c.v2(ctx)
	if err != nil {
		return Voucher{}, err
	}
	v := Voucher{
		Voucher: modulev2.Voucher{Mandate: c.MandateID, Grant: k.Grant, Slot: slot, Payee: payee, Value: big.NewInt(valueMinor), Expiry: big.NewInt(1<<40 - 1)},
		Token:   d.mandate.Terms.Token, Spender: d.mandate.Spender, Nonce: d.scope.NoncePrefix().Nonce(d.mandate.EpochNumber, k.Grant.Slots.Roll, slot),
	}
	if v.byPermit2() {
		v.Facilitator = c.Relayer.Address()
	} else if v.TokenDomain, err = c.tokenDomain(ctx, v.Token); err != nil {
		return v, err
	}
	message, err := d.scope.Voucher(d.mandate.Epoch, d.mandate.EpochNumber, v.Token, v.Spender, v.Voucher)
	if err != nil {
		return v, err
	}
	signature, err := k.Key.SignTypedData(ctx, message)
	v.Signature = modulev2.Compact(signature)
	v.AccountSignature = kind.WrapSignature(c.Scope.Module, v.Encode())
	return v, err
}

// Settle presents a voucher as an x402 facilitator would: to the token, or to the spender, which takes chargeMinor of it.
func (c Client) Settle(ctx context.Context, v Voucher, chargeMinor int64) (*types.Receipt, error) {
	charge := big.NewInt(chargeMinor)
	if !v.byPermit2() {
		return c.transferWithAuthorization(ctx, v.Token, v.Payee, charge, v.Expiry, v.Nonce, v.AccountSignature)
	}
	return c.wallet().Call(ctx, v.Spender, calldata.Call("settle(((address,uint256),uint256,uint256),uint256,address,(address,address,uint256),bytes)",
		calldata.List{calldata.List{v.Token, v.Value}, v.Nonce.Big(), v.Expiry}, charge, c.Scope.Account,
		calldata.List{v.Payee, v.Facilitator, common.Big0}, v.AccountSignature))
}

// RedeemSlot signs one slot and settles it in full.
func (c Client) RedeemSlot(ctx context.Context, kind account.Kind, k VoucherKey, slot uint32, payee common.Address, valueMinor int64) (*types.Receipt, error) {
	v, err := c.SignVoucher(ctx, kind, k, slot, payee, valueMinor)
	if err != nil {
		return nil, err
	}
	return c.Settle(ctx, v, valueMinor)
}

func (v Voucher) byPermit2() bool { return v.Grant.Slots.Kind&modulev2.KindPermit2 != 0 }

// tokenDomain asks a token for its EIP-712 name and version, as USDC gives them.
func (c Client) tokenDomain(ctx context.Context, token common.Address) (modulev2.TokenDomain, error) {
	var parts [2]string
	for i, getter := range []string{"name()", "version()"} {
		var err error
		parts[i], err = module.Call(ctx, c.Node, token, calldata.Selector(getter), nil, func(answer []byte) (text string, err error) {
			err = calldata.Decode("string", answer, &text)
			return text, err
		})
		if err != nil {
			return modulev2.TokenDomain{}, err
		}
	}
	return modulev2.NewTokenDomain(parts[0], parts[1]), nil
}
