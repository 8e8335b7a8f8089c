package e2e

import (
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/purserhq/purser/internal/harness/testkit"
)

const root = "github.com/purserhq/purser/"

func TestOnlyTheEnginesChainPackagesKnowTheModulesABI(t *testing.T) {
	t.Parallel()
	list := exec.Command("go", "list", "-f", `{{.ImportPath}}:{{range .Imports}} {{.}}{{end}}`, "./engine", "./engine/internal/...", "./engine/server/...", "./engine/x402")
	list.Dir = testkit.Root()
	output, err := list.Output()
	if err != nil {
		t.Fatal(err)
	}
	var knowing []string
	for line := range strings.Lines(string(output)) {
		if name, imports, _ := strings.Cut(line, ":"); strings.Contains(imports, root+"bindings") || strings.Contains(imports, root+"internal/module") {
			knowing = append(knowing, strings.TrimPrefix(name, root))
		}
	}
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
		{"engine/policy", "engine/config"}, {"keys"}, {"bindings"},
	}
	const embeddedChain = "github.com/ethereum/go-ethereum/eth"
	for row, packages := range order {
		for _, name := range packages {
			list := exec.Command("go", "list", "-deps", root+name)
			list.Dir = testkit.Root()
			output, err := list.Output()
			if err != nil {
				t.Fatalf("list %s: %v", name, err)
			}
			deps := strings.Fields(string(output))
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
}
