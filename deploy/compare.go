package deploy

import (
	"context"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/policy"
	"github.com/purserhq/purser/internal/mandate"
	"github.com/purserhq/purser/internal/module"
)

// Compare lists, each with its remedy, where p and the mandate of a home's account
// disagree, and whether that mandate is out of force or soon will be.
func Compare(ctx context.Context, homeDir string, p *policy.Policy) ([]string, error) {
	h, err := openChain(ctx, homeDir)
	if err != nil {
		return nil, err
	}
	defer h.Close()
	if h.cfg.Account.Address == (common.Address{}) {
		return nil, errNoAccount
	}
	h.policy = p
	m, err := h.mandateOf(ctx, h.cfg.Account.Address)
	if err != nil {
		return nil, err
	}
	if m.Status == module.MandateActive && h.isAnothers(m) {
		return []string{h.takenOver(m, "mandate renew").Error()}, nil
	}
	now, err := h.now(ctx)
	if err != nil {
		return nil, err
	}
	quote, err := h.quote(ctx)
	warnings := mandate.Warnings(p, m, quote, h.cfg.Token.Decimals, now)
	if err != nil {
		warnings = append(warnings, "amounts were not compared with the mandate: "+err.Error())
	}
	return warnings, nil
}
