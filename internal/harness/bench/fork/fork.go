// Package fork starts a chain under the gas rules of Prague or of Amsterdam.
package fork

import (
	"flag"

	"github.com/purserhq/purser/deploy/devchain"
	"github.com/purserhq/purser/internal/harness/testkit"
)

// Amsterdam is set if the command line asks for those rules.
var Amsterdam = flag.Bool("amsterdam", false, "use the embedded chain under Amsterdam's rules, in place of anvil under Prague's")

// Start starts the chain that the command line asks for. The options are anvil's.
func Start(t testkit.T, options ...testkit.Option) *testkit.Chain {
	if !*Amsterdam {
		return testkit.StartAnvil(t, options...)
	}
	embedded, err := devchain.StartAmsterdam(0)
	testkit.Check(t, err)
	t.Cleanup(func() { testkit.Check(t, embedded.Close()) })
	return testkit.Connect(t, embedded.URL)
}
