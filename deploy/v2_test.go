package deploy_test

import (
	"testing"

	"github.com/purserhq/purser/deploy"
	"github.com/purserhq/purser/internal/harness/testkit"
	"github.com/purserhq/purser/internal/harness/testkit/devhome"
	"github.com/purserhq/purser/internal/module"
)

var v2 = deploy.DevOptions{ModuleVersion: 2}

func TestADevHomeOnVersion2(t *testing.T) {
	t.Parallel()
	h := devhome.On(testkit.StartAnvil(t), policyOf("50", alice), v2)
	h.WritePolicy(policyOf("60", alice, bob))
	h.Sync()
	m := h.Mandate()
	if h.Module != deploy.ModuleAddressV2() || m.EpochNumber != 2 || !m.Lists(bob) || m.Terms.Ceiling.Int64() != 60_000_000 {
		t.Fatalf("module %s has %+v", h.Module, m)
	}
	wantFindings(t, h.Dir)
	if h.Freeze(); h.Mandate().Status != module.MandateFrozen {
		t.Fatal("not frozen")
	}
}
