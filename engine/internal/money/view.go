package money

import (
	"math/big"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/engine/policy"
)

// Setup is what the config says about one purse.
type Setup struct {
	Purse PurseID
	// Name is the purse's, as the config has it.
	Name string
	Sender
	Account, Module, Issuer common.Address
	// FormerIssuers were replaced in good order, and not after a theft.
	FormerIssuers []common.Address
	// FormerRelayers send nothing more.
	FormerRelayers []common.Address
	// ModuleVersion is 1 or 2. MandateID picks one of the mandates that version 2 keeps for the account.
	ModuleVersion, MandateID uint8
	Token                    config.Token
	// Retired is set if the config names another module or token now.
	Retired bool
	// Direct is the rail of all payments but purchases.
	Direct          Rail
	Dev             bool
	Confirmations   config.Confirmations
	MaxFeePerGasWei *big.Int
	// StartBlock is a block from before the account's first mandate.
	StartBlock uint64
}

// OwnsIssuer reports whether the engine may sign as issuer.
func (s *Setup) OwnsIssuer(issuer common.Address) bool {
	return issuer == s.Issuer || slices.Contains(s.FormerIssuers, issuer)
}

// Tokens writes minor units as people read them, such as "2.50 USDC".
func (s *Setup) Tokens(minor *big.Int) string {
	return policy.FormatAmount(decimal.NewFromBigInt(minor, -int32(s.Token.Decimals))) + " " + s.Token.Symbol
}

// Reading is the state of one block. What is not deployed reads as zero.
type Reading struct {
	HasAccount, HasModule, HasToken bool
	Decimals                        uint8
	Mandate                         Mandate
	BalanceMinor, RelayerWei        *big.Int
	// Keys and UsedNonces have an entry for each key and each used nonce that was asked about.
	Keys       map[common.Address]KeyOnchain
	UsedNonces map[common.Hash]bool
	// SlotSurchargeGas is how much more a new storage slot takes on this chain than under Prague's rules.
	SlotSurchargeGas uint64
}

// View is a purse as of the newest block. It is shared, and never changed.
type View struct {
	*Setup
	Moment Moment
	Reading
}

// SetupRefusal says that the chain is not the one that the config means, or is nil.
func (v *View) SetupRefusal() *Refusal {
	switch {
	case !v.HasAccount && v.Dev && v.Mandate.Status == MandateNone:
		return Refuse(RuleChainReset, "the dev chain was reset: account %s is gone from it. Start again with `purser init --dev --force`", v.Account)
	case v.Retired:
	case !v.HasModule:
		return Refuse(RuleNoMandate, "the module is not at %s on this chain: run `purser deploy`", v.Module)
	case !v.HasToken:
		return Refuse(RuleMandateToken, "config.yaml's token %s is not a contract on this chain", v.Token.Address)
	case v.Decimals != v.Token.Decimals:
		// One decimal too many or too few would make every limit wrong by a factor of ten.
		return Refuse(RuleDecimals, "config.yaml gives %s %d decimals, but the token has %d: correct token.decimals", v.Token.Symbol, v.Token.Decimals, v.Decimals)
	}
	return nil
}

// MandateRefusal says why the mandate allows no payment at all, or is nil.
func (v *View) MandateRefusal() *Refusal {
	switch m := &v.Mandate; {
	case m.Status == MandateNone:
		return Refuse(RuleNoMandate, "the account has no mandate: the owner has yet to sign the calls of `purser attach`, or has ended it")
	case m.Status == MandateFrozen:
		return Refuse(RuleFrozen, "the mandate is frozen, and only the owner can thaw it: see `purser mandate thaw`")
	case !v.Moment.Now().Before(m.ValidUntil):
		return Refuse(RuleMandateExpired, "the mandate expired at %s: run `purser mandate sync`", m.ValidUntil.Format(time.RFC3339))
	case m.Token != v.Token.Address:
		return Refuse(RuleMandateToken, "the mandate is for token %s, but config.yaml names %s", m.Token, v.Token.Address)
	case !v.OwnsIssuer(m.Issuer):
		return Refuse(RuleMandateIssuer, "the mandate's issuer is %s, but this home's is %s", m.Issuer, v.Issuer)
	}
	return nil
}

// KeyRefusal says why key may sign nothing more, or is nil.
func (v *View) KeyRefusal(key *Key) *Refusal {
	switch {
	case key.Stopped != "":
		return Refuse(RuleKeyStopped, "key %s was stopped: %s", key.Address, key.Stopped)
	case !v.Moment.Now().Before(key.ExpiresAt):
		return Refuse(RuleKeyExpired, "key %s has expired: run `purser task rotate %s`", key.Address, key.TaskID)
	case v.Void(key):
		return Refuse(RuleKeyVoid, "key %s belongs to an earlier mandate: run `purser task rotate %s`", key.Address, key.TaskID)
	}
	return nil
}

// Void reports whether key belongs to an earlier mandate than the one in force.
func (v *View) Void(key *Key) bool {
	return key.Purse != v.Purse || key.Granted() && v.Mandate.Status != MandateNone && key.Grant.Epoch != v.Mandate.Epoch
}

// Backdating is how long before the newest block a grant starts, so that it is already valid on a lagging node or after a reorg.
func (v *View) Backdating() time.Duration {
	return min(2*time.Minute, (v.Mandate.MaxKeyLifetime / 10).Truncate(time.Second))
}

// Narrow cuts a key that has no grant yet down to what the mandate would let the issuer grant now.
func (v *View) Narrow(key *Key) {
	m := &v.Mandate
	if key.Granted() || key.Purse != v.Purse || m.Status == MandateNone {
		return
	}
	key.CapMinor = Lesser(key.CapMinor, m.MaxKeyCap)
	longest := v.Moment.Vouched(v.Moment.Now()).Add(m.MaxKeyLifetime - v.Backdating())
	key.ExpiresAt = Earlier(key.ExpiresAt, Earlier(m.ValidUntil, longest)).Truncate(time.Second)
}

// RelayerCanPay reports whether the relayer has the gas for so many typical transactions.
func (v *View) RelayerCanPay(transactions int64) bool {
	// Enough for a key's first payment, to a payee with no balance. Each of the two takes a new slot.
	typicalGas := 200_000 + 2*int64(v.SlotSurchargeGas)
	needed := big.NewInt(typicalGas * transactions)
	if base := v.Moment.Head.BaseFeeWei; base != nil && base.Sign() > 0 {
		needed.Mul(needed, base)
	}
	return v.RelayerWei.Cmp(needed) >= 0
}

// RelayerEmpty is the refusal of what the relayer cannot pay the gas for.
func (s *Setup) RelayerEmpty() *Refusal {
	return Refuse(RuleRelayerFunds, "the relayer has insufficient funds for gas: send ETH to %s", s.Relayer)
}
