package deploy_test

import (
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/deploy"
	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/internal/account"
	"github.com/purserhq/purser/internal/harness/testkit"
	"github.com/purserhq/purser/internal/harness/testkit/devhome"
)

// twoHomes returns a home with a live mandate on a Safe, and another with no account and a token of its own.
func twoHomes(t *testing.T) (first, second *devhome.Home, safe testkit.SmartAccount) {
	first = devhome.New(t, policyOf("50", alice))
	safe = first.DeployAccount(account.Safe)
	first.Attach(safe, deploy.MandateOptions{Paymaster: &bob})
	second = devhome.On(first.Chain, policyOf("20", bob), deploy.DevOptions{})
	second.Config.Account, second.Config.Chain.Dev = config.Account{}, false
	second.SaveConfig()
	return first, second, safe
}

func TestAHomeReplacesAnothersMandateOnlyWhenTold(t *testing.T) {
	for differs, share := range map[string]func(first, second *config.Config){
		"both":   func(_, _ *config.Config) {},
		"issuer": func(first, second *config.Config) { second.Token = first.Token },
		"token":  func(first, second *config.Config) { second.Issuer = first.Issuer },
	} {
		t.Run(differs, func(t *testing.T) {
			ctx := t.Context()
			first, second, safe := twoHomes(t)
			share(first.Config, second.Config)
			second.SaveConfig()

			o := deploy.MandateOptions{Account: safe.Address}
			wantError(t, errOf(deploy.Attach(ctx, second.Dir, o)), first.Config.Issuer.Address.Hex(), first.Token.Hex(), "--replace")
			if cfg, _ := config.Load(second.Dir); cfg.Account.Address == safe.Address || exists(filepath.Join(second.Dir, "owner-calls")) {
				t.Fatal("a refused attach changed the home")
			}

			o.Replace = true
			plan, err := deploy.Attach(ctx, second.Dir, o)
			testkit.Check(t, err)
			if !strings.Contains(plan.Summary[0], "This ends") || !strings.Contains(plan.Summary[0], first.Config.Issuer.Address.Hex()) {
				t.Errorf("the owner is not told: %q", plan.Summary)
			}
			devhome.Sign(t, safe, plan.Files)
			terms := first.Mandate().Terms
			if terms.Issuer != second.Config.Issuer.Address || terms.Token != second.Config.Token.Address || (terms.Paymaster == bob) != (differs == "issuer") {
				t.Fatalf("terms %+v", terms)
			}

			report, err := deploy.Doctor(ctx, first.Dir)
			testkit.Check(t, err)
			for _, check := range report.Checks {
				if report.Healthy || strings.Contains(check.Remedy, "mandate sync") {
					t.Errorf("healthy is %t, with %+v", report.Healthy, check)
				}
			}
			wantError(t, errOf(deploy.Sync(ctx, first.Dir)), "another home", "--replace")
			wantError(t, errOf(deploy.Renew(ctx, first.Dir, deploy.MandateOptions{})), "another home")
			if terms.Guardian == second.Guardian.Address() {
				first.Guardian = second.Guardian
			}
			first.Freeze()
			wantError(t, errOf(deploy.Thaw(ctx, first.Dir, deploy.ThawOptions{})), "another home")
			named := deploy.ThawOptions{MandateOptions: deploy.MandateOptions{Account: safe.Address}, KeepIssuer: differs == "issuer"}
			wantError(t, errOf(deploy.Thaw(ctx, first.Dir, named)), "another home")

			plan, err = deploy.Thaw(ctx, first.Dir, deploy.ThawOptions{MandateOptions: deploy.MandateOptions{Replace: true}})
			testkit.Check(t, err)
			devhome.Sign(t, safe, plan.Files)
			if got := first.Mandate().Terms.Token; got != first.Token {
				t.Fatalf("the mandate is for token %s", got)
			}
		})
	}
}

func TestAttachNeedsNoFlagOverAnExpiredMandate(t *testing.T) {
	first, second, safe := twoHomes(t)
	first.Warp(366 * 24 * time.Hour)
	second.Config.Chain.Dev, second.Config.Account = true, first.Config.Account
	second.SaveConfig()
	wantError(t, errOf(deploy.Sync(t.Context(), second.Dir)), "another home")
	plan, err := deploy.Attach(t.Context(), second.Dir, deploy.MandateOptions{})
	testkit.Check(t, err)
	devhome.Sign(t, safe, plan.Files)
	if got := first.Mandate().Terms.Token; got != second.Token {
		t.Fatalf("the mandate is for token %s", got)
	}
}

func TestARemoteIssuerIsReplacedAfterATheft(t *testing.T) {
	h := devhome.New(t, "")
	h.Freeze()
	h.Config.Issuer = config.Issuer{Address: common.Address{7}, RemoteSigner: h.URL}
	h.SaveConfig()
	testkit.Check(t, errOf(deploy.Thaw(t.Context(), h.Dir, deploy.ThawOptions{})))
	if got := h.Mandate().Terms.Issuer; got != h.Config.Issuer.Address {
		t.Fatalf("the issuer is %s", got)
	}
}

func TestAForcedInitNamesTheMandateThatItLeavesBehind(t *testing.T) {
	t.Parallel()
	h := devhome.New(t, policyOf("50", alice))
	o := realOptions(t, h.Chain)
	o.Home, o.Force = h.Dir, true
	setup, err := deploy.Init(t.Context(), o)
	testkit.Check(t, err)
	if !strings.Contains(strings.Join(setup.Warnings, ""), h.Account.Hex()) {
		t.Errorf("warnings %q", setup.Warnings)
	}
	wantError(t, errOf(deploy.Attach(t.Context(), h.Dir, deploy.MandateOptions{Account: h.Account})), "--replace")
}
