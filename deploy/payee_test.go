package deploy_test

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/deploy"
	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/internal/harness/testkit"
)

func TestAddPayee(t *testing.T) {
	t.Parallel()
	home, token, carol := t.TempDir(), common.Address{19: 2}, common.Address{0xc, 19: 0xc}
	cfg := fmt.Sprintf("version: 1\nchain: {id: 1}\ntoken: {symbol: T, address: %s, decimals: 0}\nprices: {sources: [fixed: 1]}\n", token)
	testkit.Check(t, os.WriteFile(filepath.Join(home, config.FileName), []byte(cfg), 0o600))
	path := filepath.Join(t.TempDir(), "shared.yaml")
	testkit.Check(t, os.Symlink(path, filepath.Join(home, config.PolicyFileName)))
	write := func(text string) { testkit.Check(t, os.WriteFile(path, []byte(text), 0o600)) }
	wantFile := func(want string) {
		t.Helper()
		if got, _ := os.ReadFile(path); string(got) != want {
			t.Fatalf("the policy is\n%s\nwant\n%s", got, want)
		}
	}

	starter := "# Ours.\n" + policyOf("50")
	write(starter)
	testkit.Check(t, os.Chmod(path, 0o640))
	listed := starter + fmt.Sprintf("  - address: %q\n    name: \"Alice\"\n\norigins:\n  - origin: \"https://a.example\"\n    payee: %[1]q\n", alice)
	for _, changes := range []bool{true, false} {
		added, err := deploy.AddPayee(home, deploy.PayeeOptions{Address: alice, Name: "Alice", Origin: "https://a.example/"})
		if err != nil || added.Changed != changes || len(added.Warnings) > 0 {
			t.Fatalf("added %+v, %v", added, err)
		}
		wantFile(listed)
	}
	if info, _ := os.Stat(path); info.Mode().Perm() != 0o640 {
		t.Errorf("the file's mode is %v", info.Mode())
	}

	strict := policyOf("50", alice) + fmt.Sprintf("  - {address: %q, expiresAt: 2020-01-01T00:00:00Z}\n", carol) +
		fmt.Sprintf("origins: [{origin: https://a.example, payee: %q}]\ndeniedOrigins: [bad.example]\ndeniedPayees: [%q]\n", alice, common.Address{0xd, 19: 0xd})
	write(strict)
	for want, o := range map[string]deploy.PayeeOptions{
		"the token of the purse": {Address: token},
		"deniedPayees":           {Address: common.Address{0xd, 19: 0xd}},
		"has passed":             {Address: carol},
		"control character":      {Address: bob, Name: "a\nmaxPerDay: 1000"},
		"no path":                {Address: bob, Origin: "https://b.example/v1"},
		"would not be valid":     {Address: bob, Origin: "ftp://b.example"},
		"deniedOrigins":          {Address: bob, Origin: "https://bad.example"},
		"ties https://a.example": {Address: bob, Origin: "https://A.example:443"},
	} {
		wantError(t, errOf(deploy.AddPayee(home, o)), want)
	}
	wantFile(strict)
	forged := alice
	forged[10]++
	if added, err := deploy.AddPayee(home, deploy.PayeeOptions{Address: forged}); err != nil || len(added.Warnings) != 1 {
		t.Errorf("a lookalike gave %+v, %v", added, err)
	}
	write("maxPerDai: 1\n" + strict)
	wantError(t, errOf(deploy.AddPayee(home, deploy.PayeeOptions{Address: bob})), "not a valid policy", "line 1")
}
