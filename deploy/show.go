package deploy

import (
	"context"
	"fmt"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/policy"
	"github.com/purserhq/purser/internal/mandate"
)

// Standing is a purse's mandate as it is onchain.
type Standing struct {
	Purse
	// Status is "active", "expired", "frozen" or "none". With "none", the terms are empty.
	Status string `json:"status"`
	// Summary gives the terms in sentences.
	Summary []string `json:"summary"`

	Issuer             common.Address   `json:"issuer,omitzero"`
	Guardian           common.Address   `json:"guardian,omitzero"`
	CeilingMinor       string           `json:"ceilingMinor,omitempty"`
	OpenAllowanceMinor string           `json:"openAllowanceMinor,omitempty"`
	MaxKeyCapMinor     string           `json:"maxKeyCapMinor,omitempty"`
	ValidUntil         time.Time        `json:"validUntil,omitzero"`
	Payees             []common.Address `json:"payees,omitempty"`
}

// Show reads the mandate of one of a home's purses. An empty name means the main one.
func Show(ctx context.Context, homeDir, purse string) (*Standing, error) {
	h, err := openChain(ctx, homeDir, purse)
	if err != nil {
		return nil, err
	}
	defer h.Close()
	// The policy only names the payees.
	if h.policy, err = loadPolicy(homeDir); err != nil {
		h.policy = &policy.Policy{}
	}
	s := &Standing{Purse: describePurse(h.cfg), Status: "none", Summary: h.aimAll([]string{"There is no mandate: run `purser attach`."})}
	if s.Account == (common.Address{}) || s.Module == (common.Address{}) {
		return s, nil
	}
	m, err := h.mandateOf(ctx, s.Account)
	if err != nil {
		return nil, h.aimError(err)
	}
	if !isSet(m) {
		return s, nil
	}
	if h.isAnothers(m) {
		return nil, h.aimError(h.takenOver(m, "mandate renew"))
	}
	now, err := h.now(ctx)
	if err != nil {
		return nil, err
	}
	switch s.Status, s.Summary = "active", nil; {
	case isFrozen(m):
		s.Status, s.Summary = "frozen", []string{"The mandate is frozen, so nothing can be paid. These were its terms."}
	case !isLive(m, now):
		s.Status, s.Summary = "expired", []string{fmt.Sprintf("The mandate expired at %s. These were its terms.", mandate.Date(m.ValidUntil()))}
	}
	s.Summary = append(s.Summary, h.describe(m)...)
	s.Issuer, s.Guardian, s.Payees, s.ValidUntil = m.Terms.Issuer, m.Terms.Guardian, m.Payees, m.ValidUntil().UTC()
	s.CeilingMinor, s.OpenAllowanceMinor, s.MaxKeyCapMinor = m.Terms.Ceiling.String(), m.Open().String(), m.Terms.MaxKeyCap.String()
	return s, nil
}
