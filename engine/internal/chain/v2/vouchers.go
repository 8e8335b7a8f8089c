package v2

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/internal/chain/evm"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/internal/modulev2"
	"github.com/purserhq/purser/keys"
)

// Refusal implements chain.Rolls.
func (v *version) Refusal(ctx context.Context, m *money.Mandate, kind money.RollKind, amountMinor *big.Int) (*money.Refusal, error) {
	if kind.Registry() != money.ByPermit2 {
		_, err := v.domain(ctx)
		if evm.Lacks(err) {
			return money.Refuse(money.RuleVouchers, "vouchers need a token with EIP-3009, and this one has none"), nil
		} else if errors.Is(err, modulev2.ErrOddDomain) {
			return money.Refuse(money.RuleVouchers, "vouchers cannot pay in this token: %v", err), nil
		}
		return nil, err
	}
	const remedy = "the owner can allow it with `purser mandate renew --allow-upto`"
	if m.Spender != modulev2.UptoProxy {
		return money.Refuse(money.RuleVouchers, "the mandate does not allow x402's scheme upto: "+remedy), nil
	}
	approved, err := v.chain.Allowance(ctx, modulev2.Permit2)
	if err == nil && approved.Cmp(amountMinor) < 0 {
		return money.Refuse(money.RuleVouchers, "x402's scheme upto needs the account to approve Permit2, and it has for only %s: "+remedy, v.chain.Setup.Tokens(approved)), nil
	}
	return nil, err
}

// domain finds the name and the version in the EIP-712 domain of a token that has EIP-3009.
func (v *version) domain(ctx context.Context) (modulev2.TokenDomain, error) {
	if known := v.tokenDomain.Load(); known != nil {
		return *known, nil
	}
	separator, err := v.chain.TokenDomain(ctx)
	if err != nil {
		return modulev2.TokenDomain{}, err
	}
	domain, err := modulev2.FindTokenDomain(ctx, v.chain.Token, v.scope.ChainID, separator)
	if err == nil {
		v.tokenDomain.Store(&domain)
	}
	return domain, err
}

// Nonce implements chain.Rolls.
func (v *version) Nonce(epochNumber uint32, roll uint8, slot uint32) common.Hash {
	return v.prefix.Nonce(epochNumber, roll, slot)
}

// Has implements chain.Rolls.
func (v *version) Has(nonce common.Hash) bool { return v.prefix.Has(nonce) }

// Sign implements chain.Rolls.
func (v *version) Sign(ctx context.Context, m *money.Mandate, r *money.Roll, p *money.Payment, validAfter time.Time) (signed money.VoucherKey, err error) {
	key, err := keys.Generate()
	if err != nil {
		return signed, err
	}
	signed = money.VoucherKey{Address: key.Address(), Grant: money.Grant{Issuer: m.Issuer, Epoch: m.Epoch, ValidAfter: validAfter.Unix()}}
	voucher, err := v.voucherOf(ctx, r, p, signed)
	if err != nil {
		return signed, err
	}
	if signed.Grant.Signature, err = v.chain.AsIssuer(ctx, m.Issuer, v.scope.SlotGrant(m.Epoch, voucher.Grant)); err != nil {
		return signed, fmt.Errorf("the issuer did not sign the grant: %w", err)
	}
	message, err := v.scope.Voucher(m.Epoch, r.EpochNumber, m.Token, m.Spender, voucher)
	if err == nil {
		signed.Signature, err = key.SignTypedData(ctx, message)
	}
	return signed, err
}

// Voucher implements chain.Rolls.
func (v *version) Voucher(ctx context.Context, r *money.Roll, p *money.Payment) ([]byte, error) {
	voucher, err := v.voucherOf(ctx, r, p, p.Slot.Key)
	if err != nil {
		return nil, err
	}
	return v.chain.Kind.WrapSignature(v.scope.Module, voucher.Encode()), nil
}

// voucherOf grants key one slot, for exactly the amount that was screened.
func (v *version) voucherOf(ctx context.Context, r *money.Roll, p *money.Payment, key money.VoucherKey) (voucher modulev2.Voucher, err error) {
	slots, deadline := r.Window, big.NewInt(p.Deadline)
	slots.First, slots.End = p.Slot.Number, p.Slot.Number+1
	voucher = modulev2.Voucher{
		Mandate: v.scope.ID, Slot: p.Slot.Number, Payee: p.Payee, Value: p.AmountMinor, Expiry: deadline, Facilitator: p.Slot.Facilitator,
		Signature: modulev2.Compact(key.Signature),
		Grant: modulev2.SlotGrant{
			Key: key.Address, Slots: windowOf(slots), MaxValue: p.AmountMinor, ValidAfter: big.NewInt(key.Grant.ValidAfter), ValidUntil: deadline,
			TaskHash: keys.TaskHash(p.TaskID), Signature: modulev2.Compact(key.Grant.Signature),
		},
	}
	if r.Kind.Registry() != money.ByPermit2 {
		// EIP-3009's validBefore is exclusive.
		voucher.Expiry = big.NewInt(p.Deadline + 1)
		voucher.TokenDomain, err = v.domain(ctx)
	}
	return voucher, err
}
