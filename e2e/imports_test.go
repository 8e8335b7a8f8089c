package e2e

import (
	"maps"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/purserhq/purser/internal/harness/testkit"
)

const root = "github.com/purserhq/purser/"

// listPackages returns the "Imports" or the "Deps" of this module's packages, by their folders.
func listPackages(t *testing.T, field string, patterns ...string) map[string][]string {
	list := exec.Command("go", append([]string{"list", "-f", `{{.ImportPath}} {{join .` + field + ` " "}}`}, patterns...)...)
	list.Dir = testkit.Root()
	output, err := list.Output()
	testkit.Check(t, err)
	packages := map[string][]string{}
	for line := range strings.Lines(string(output)) {
		names := strings.Fields(line)
		packages[strings.TrimPrefix(names[0], root)] = names[1:]
	}
	return packages
}

func under(prefixes ...string) func(path string) bool {
	return func(path string) bool {
		return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(path, prefix) })
	}
}

// linking lists the packages that have a path under one of the prefixes.
func linking(packages map[string][]string, prefixes ...string) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(packages)), func(name string) bool { return !slices.ContainsFunc(packages[name], under(prefixes...)) })
}

// A library user who keeps no key in a cloud should not have to build that cloud's SDK.
func TestOnlyTheCommandLinksACloudsSDK(t *testing.T) {
	t.Parallel()
	all := listPackages(t, "Deps", "./...")
	for driver, sdk := range map[string][]string{"keys/awskms": {"github.com/aws/"}, "keys/gcpkms": {"cloud.google.com/", "google.golang.org/api/"}} {
		if got := linking(all, sdk...); !slices.Equal(got, []string{"cmd/purser", driver}) {
			t.Errorf("these link %v: %v", sdk, got)
		}
	}
}

func TestOnlyTheEnginesChainPackagesKnowTheModulesABI(t *testing.T) {
	t.Parallel()
	knowing := linking(listPackages(t, "Imports", "./engine", "./engine/internal/...", "./engine/server/...", "./engine/x402"), root+"bindings", root+"internal/module")
	if !slices.Equal(knowing, []string{"engine/internal/chain/evm", "engine/internal/chain/v1", "engine/internal/chain/v2"}) {
		t.Errorf("these import the bindings: %v", knowing)
	}
}

func TestImportsRunOneWay(t *testing.T) {
	t.Parallel()
	// A package may depend only on those in later rows.
	order := [][]string{
		{"cmd/purser"}, {"engine/eval", "cmd/purser/internal/demo"}, {"engine/server"}, {"engine/x402", "deploy"}, {"engine"},
		{"engine/internal/lanes"}, {"engine/internal/core"},
		{"engine/internal/screen", "engine/internal/settle", "engine/internal/grants", "engine/internal/rail/voucher", "engine/internal/rail/roll", "engine/internal/rail/order"},
		{"engine/internal/tasks", "engine/internal/wanted", "engine/internal/rail/operation"}, {"engine/internal/rail"}, {"engine/internal/relay"},
		{"engine/internal/ledger", "engine/internal/chain/v1", "engine/internal/chain/v2", "engine/internal/store/sql", "engine/internal/store/mem"},
		{"engine/internal/chain/evm"},
		{"engine/internal/chain", "engine/internal/store"}, {"engine/internal/money"}, {"engine/passport"}, {"engine/proposal", "engine/price"},
		{"internal/homekeys", "internal/inside"}, {"engine/policy", "engine/config"}, {"keys", "keys/awskms", "keys/gcpkms"},
		{"internal/remotesigner"}, {"internal/keyring"}, {"internal/kms", "internal/secret"}, {"bindings", "client"},
	}
	const embeddedChain = "github.com/ethereum/go-ethereum/eth"
	all := listPackages(t, "Deps", "./...")
	for row, packages := range order {
		for _, name := range packages {
			deps, exists := all[name]
			if !exists {
				t.Errorf("there is no package %s", name)
			}
			for _, other := range slices.Concat(order[:row+1]...) {
				if other != name && slices.Contains(deps, root+other) {
					t.Errorf("%s depends on %s", name, other)
				}
			}
			// A node adds tens of megabytes and minutes of building to a library user's program.
			if row > 1 && slices.Contains(deps, embeddedChain) {
				t.Errorf("%s links the embedded chain", name)
			}
			if slices.Contains(deps, root+"internal/harness/testkit") {
				t.Errorf("%s links the test kit", name)
			}
		}
	}
	if slices.ContainsFunc(all["client"], under(root)) {
		t.Error("client depends on another package of this module")
	}
}
