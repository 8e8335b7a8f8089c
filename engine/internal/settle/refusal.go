package settle

import (
	"fmt"
	"strings"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/internal/module"
)

// LayerChain is the layer of every payment that was reserved.
const LayerChain = "chain"

// The rules by which the chain, or the way to it, stops a payment.
const (
	RuleWrongChain     = "wrongChain"
	RuleChainReset     = "chainReset"
	RuleClockSkew      = "clockSkew"
	RuleDecimals       = "decimals"
	RuleNoMandate      = "noMandate"
	RuleFrozen         = "frozen"
	RuleMandateExpired = "mandateExpired"
	RuleMandateToken   = "mandateToken"
	RuleMandateIssuer  = "mandateIssuer"
	RuleMandatePayees  = "mandatePayees"
	RuleCeiling        = "ceiling"
	RuleKeyCap         = "keyCap"
	RuleKeyStopped     = "keyStopped"
	RuleKeyRevoked     = "keyRevoked"
	RuleKeyVoid        = "keyVoid"
	RuleKeyExpired     = "keyExpired"
	RuleStopped        = "stopped"
	RuleRelayerFunds   = "relayerFunds"
	RuleAccountFunds   = "accountFunds"
	RuleTokenPaused    = "tokenPaused"
	RuleBlacklisted    = "blacklisted"
	RuleReverted       = "reverted"
	RuleNoTransfer     = "noTransfer"
	RuleLapsed         = "lapsed"
	RuleBundler        = "bundler"
	RuleGasBudget      = "gasBudget"
	RuleVouchers       = "vouchers"
	RuleRestored       = "restored"
	RuleOverdraw       = "overdraw"
)

// Refusal is a named reason not to pay.
type Refusal struct {
	Rule, Message string
}

func (r Refusal) Error() string { return r.Message }

func (r Refusal) outcome(suffix string) ledger.Outcome {
	return ledger.Outcome{Layer: LayerChain, Rules: []string{r.Rule}, Message: r.Message + suffix}
}

// MandateRefusal says why the mandate allows no payment at all, or is nil.
func (s *Settler) MandateRefusal(v *View) *Refusal {
	m := v.Mandate
	switch {
	case m.Status == module.MandateNone:
		return &Refusal{RuleNoMandate, "the account has no mandate: the owner has yet to sign the calls of `purser attach`, or has ended it"}
	case m.Status == module.MandateFrozen:
		return &Refusal{RuleFrozen, "the mandate is frozen, and only the owner can thaw it: see `purser mandate thaw`"}
	case !v.Now.Before(m.ValidUntil()):
		return &Refusal{RuleMandateExpired, fmt.Sprintf("the mandate expired at %s: run `purser mandate sync`", m.ValidUntil().Format("2006-01-02T15:04:05Z"))}
	case m.Terms.Token != s.Config.Token.Address:
		return &Refusal{RuleMandateToken, fmt.Sprintf("the mandate is for token %s, but config.yaml names %s", m.Terms.Token, s.Config.Token.Address)}
	case m.Terms.Issuer != s.Config.Issuer.Address:
		return &Refusal{RuleMandateIssuer, fmt.Sprintf("the mandate's issuer is %s, but this home's is %s", m.Terms.Issuer, s.Config.Issuer.Address)}
	}
	return nil
}

// PayeeRefusal says that the mandate does not list payee, or is nil.
func PayeeRefusal(v *View, payee common.Address) *Refusal {
	if v.Mandate.Lists(payee) {
		return nil
	}
	return &Refusal{RuleMandatePayees, fmt.Sprintf("the mandate onchain does not list %s: run `purser mandate sync`", payee)}
}

// KeyRefusal says why key may sign nothing more, or is nil.
func KeyRefusal(v *View, key *ledger.Key) *Refusal {
	switch {
	case key.Stopped != "":
		return &Refusal{RuleKeyStopped, fmt.Sprintf("key %s was stopped: %s", key.Address, key.Stopped)}
	case !v.Now.Before(key.ExpiresAt):
		return &Refusal{RuleKeyExpired, fmt.Sprintf("key %s has expired: run `purser task rotate %s`", key.Address, key.TaskID)}
	case Void(v, key):
		return &Refusal{RuleKeyVoid, fmt.Sprintf("key %s ended with the mandate that it was granted under: run `purser task rotate %s`", key.Address, key.TaskID)}
	}
	return nil
}

// Void reports whether key's grant belongs to an earlier mandate than the one in force.
func Void(v *View, key *ledger.Key) bool {
	return key.Grant != nil && v.Mandate.Status != module.MandateNone && key.Grant.Epoch != v.Mandate.Epoch
}

var revertRules = map[string]string{
	"NoMandate": RuleNoMandate, "MandateFrozen": RuleFrozen, "PayeeNotAllowed": RuleMandatePayees,
	"CeilingExceeded": RuleCeiling, "CapExceeded": RuleKeyCap, "KeyRevoked": RuleKeyRevoked, "KeyVoid": RuleKeyVoid,
	"KeyExpired": RuleKeyExpired, "DeadlinePassed": RuleLapsed, "GasBudgetExceeded": RuleGasBudget,
	"ERC20InsufficientBalance": RuleAccountFunds,
}

// revertRefusal names a revert. Tokens have no standard for theirs, so those are known by their words.
func revertRefusal(data []byte) Refusal {
	revert := module.DecodeRevert(data)
	text := strings.ToLower(revert.Text)
	rule, known := revertRules[revert.Name]
	switch {
	case known:
	case strings.Contains(text, "paused"):
		rule = RuleTokenPaused
	case strings.Contains(text, "blacklist"), strings.Contains(text, "blocklist"), strings.Contains(text, "blocked"):
		rule = RuleBlacklisted
	case strings.Contains(text, "exceeds balance"):
		rule = RuleAccountFunds
	default:
		rule = RuleReverted
	}
	return Refusal{rule, "the chain refuses the payment: " + revert.Text}
}
