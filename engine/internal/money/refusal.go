package money

import "fmt"

// LayerChain is the layer of every payment that was reserved.
const LayerChain = "chain"

// The rules by which the chain, or the way to it, stops a payment.
const (
	RuleWrongChain     = "wrongChain"
	RuleChainReset     = "chainReset"
	RuleClockSkew      = "clockSkew"
	RuleDecimals       = "decimals"
	RuleConfigChanged  = "configChanged"
	RuleNoMandate      = "noMandate"
	RuleFrozen         = "frozen"
	RuleMandateExpired = "mandateExpired"
	RuleMandateToken   = "mandateToken"
	RuleMandateIssuer  = "mandateIssuer"
	RuleMandatePayees  = "mandatePayees"
	// RuleOpenAllowance has the name of the policy's key, from which the mandate's open allowance is derived.
	RuleOpenAllowance = "unlistedPayees"
	RuleCeiling       = "ceiling"
	RuleKeyCap        = "keyCap"
	RuleKeyStopped    = "keyStopped"
	RuleKeyRevoked    = "keyRevoked"
	RuleKeyVoid       = "keyVoid"
	RuleKeyExpired    = "keyExpired"
	RuleStopped       = "stopped"
	RuleRelayerFunds  = "relayerFunds"
	RuleAccountFunds  = "accountFunds"
	RuleTokenPaused   = "tokenPaused"
	RuleBlacklisted   = "blacklisted"
	RuleReverted      = "reverted"
	RuleNoTransfer    = "noTransfer"
	RuleLapsed        = "lapsed"
	RuleBundler       = "bundler"
	RuleGasBudget     = "gasBudget"
	RuleVouchers      = "vouchers"
	RuleRestored      = "restored"
	RuleOverdraw      = "overdraw"
)

// Refusal is a named reason not to pay.
type Refusal struct {
	Rule, Message string
}

func (r Refusal) Error() string { return r.Message }

// Outcome is what the decision says of a reserved payment that r has stopped.
func (r Refusal) Outcome() Outcome {
	return Outcome{Layer: LayerChain, Rules: []string{r.Rule}, Message: r.Message}
}

// Refuse returns a Refusal.
func Refuse(rule, format string, args ...any) *Refusal {
	return &Refusal{rule, fmt.Sprintf(format, args...)}
}

// Wait is an error that reports no fault. It says what the work is waiting for, such as an earlier transaction of ours.
type Wait string

func (w Wait) Error() string { return string(w) }
