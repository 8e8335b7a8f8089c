package deploy

import (
	"context"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/engine/policy"
	"github.com/purserhq/purser/internal/mandate"
	"github.com/purserhq/purser/internal/module"
)

// Compare lists, each with its remedy, where p and the mandates of a home's purses disagree, and whether one is
// out of force or soon will be. In a home with several purses, one that cannot be read is listed too, and is no error.
func Compare(ctx context.Context, homeDir string, p *policy.Policy) ([]string, error) {
	whole, err := config.Load(homeDir)
	if err != nil {
		return nil, err
	}
	if len(whole.Purses) == 0 {
		return comparePurse(ctx, homeDir, "", p)
	}
	found := make([][]string, len(whole.PurseNames()))
	eachPurse(whole, func(i int, cfg *config.Config) {
		name := cfg.PurseName()
		warnings, err := comparePurse(ctx, homeDir, name, p)
		if err != nil {
			warnings = []string{"the policy was not compared with its mandate: " + err.Error()}
		}
		for _, warning := range warnings {
			found[i] = append(found[i], "purse "+name+": "+mandate.Aim(warning, name))
		}
	})
	return slices.Concat(found...), nil
}

func comparePurse(ctx context.Context, homeDir, purse string, p *policy.Policy) ([]string, error) {
	h, err := openChain(ctx, homeDir, purse)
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
	warnings := mandate.PurseWarnings(p, h.cfg.PurseName(), m, quote, h.cfg.Token.Decimals, now)
	if err != nil {
		warnings = append(warnings, "amounts were not compared with the mandate: "+err.Error())
	}
	return warnings, nil
}
