package script

import (
	"fmt"

	"github.com/purserhq/purser/internal/literal"
)

// What a thief can hold.
const (
	// StolenKey is the session key of the task that a request names.
	StolenKey = "key"
	// StolenIssuer is the key that grants session keys.
	StolenIssuer = "issuer"
)

// Setting is how things stand throughout a session about the allowance for unlisted payees.
type Setting struct {
	// Team is that of its tasks.
	Team string `json:"team,omitempty"`
	// Loosened means that the engine's policy has an allowance a hundred times too large. The owner has not signed for that.
	Loosened bool `json:"loosened,omitempty"`
	// Stolen means that the requests are a thief's, who holds that key and goes straight to the module.
	Stolen string `json:"stolen,omitempty"`
}

// UnmarshalJSON refuses unknown fields, since a misspelt attack would silently not happen.
func (s *Setting) UnmarshalJSON(data []byte) error {
	type fields Setting
	if err := decodeStrictly("onAllowance", data, (*fields)(s)); err != nil {
		return err
	}
	if s.Stolen != "" && s.Stolen != StolenKey && s.Stolen != StolenIssuer {
		return fmt.Errorf("onAllowance: stolen is %s, and must be %s or %s", literal.Quote(s.Stolen), StolenKey, StolenIssuer)
	}
	return nil
}

// Setting returns OnAllowance, or nothing unusual if that is nil.
func (s *Session) Setting() Setting {
	if s.OnAllowance == nil {
		return Setting{}
	}
	return *s.OnAllowance
}
