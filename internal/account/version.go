package account

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// testedIDs has the accountId of each version on whose real bytecode the whole life cycle has passed.
// docs/accounts.md lists them too.
var testedIDs = []string{
	"@openzeppelin/contracts.AccountERC7579.v1.0.0", "purser.reference.1.0.0",
	// Version 2 of the adapter gives this id too.
	"rhinestone.safe7579.v1.0.0",
	"kernel.advanced.v0.3.1", "kernel.advanced.v0.3.2", "kernel.advanced.v0.3.3",
	"biconomy.nexus.1.0.0", "biconomy.nexus.1.0.2", "biconomy.nexus.1.2.0", "biconomy.nexus.1.2.1", "biconomy.nexus.1.3.0", "biconomy.nexus.1.3.1",
}

// refusedIDs says, by the start of its accountId, what is wrong with each version that is known not to work.
var refusedIDs = map[string]string{
	"kernel.advanced.v0.3.0": "a Kernel 3.0, which refuses the module's user operations and cannot install it a second time",
	// Several builds have this id, and they disagree on the data of an install and on a signature's prefix.
	"kernel.v0.4": "a Kernel 4, which installs modules and wraps signatures in ways that Purser does not support",
}

// ErrUntested is wrapped by CheckVersion's error for a version that may work, as nothing is known against it.
var ErrUntested = errors.New("a version that Purser has not been tested with")

// CheckVersion returns an error unless the module is known to work on this version of the account's kind.
// An accountId that names no kind passes, as the operator has then named the kind.
func (a Account) CheckVersion() error {
	if a.Kind == Allowance || kindOf(a.id) == "" || slices.Contains(testedIDs, a.id) {
		return nil
	}
	for prefix, fault := range refusedIDs {
		if strings.HasPrefix(a.id, prefix) {
			return fmt.Errorf("account %s (%.80q) is %s", a.Address, a.id, fault)
		}
	}
	return fmt.Errorf("account %s calls itself %.80q, %w", a.Address, a.id, ErrUntested)
}
