package testkit

import (
	"regexp"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"

	"github.com/purserhq/purser/internal/modulev2"
)

// cachedChainID finds the start of DOMAIN_SEPARATOR: CHAINID, and then PUSH32 of an immutable, which is 31337.
var cachedChainID = regexp.MustCompile(`467f0{60}7a69`)

// DeployUpto puts what x402's scheme upto needs at its canonical addresses: the real Permit2, and a stand-in for the
// proxy, which it returns.
func (c *Chain) DeployUpto() Contract {
	c.t.Helper()
	permit2 := Embedded(c.t, "@uniswap/v4-periphery/lib/permit2/test/utils/DeployPermit2.sol", `hex"(\w+)"`)
	// This is runtime code, with a domain separator cached for another address on chain 31337. Without that chain's id
	// it works the separator out each time, as on any chain but its own.
	permit2 = cachedChainID.ReplaceAllString(permit2, "467f"+common.Bytes2Hex(make([]byte, common.HashLength)))
	c.RPC("anvil_setCode", modulev2.Permit2, "0x"+permit2)

	proxy := c.Deploy(Fixture(c.t, "UptoProxy"))
	code, err := c.Client.CodeAt(c.Context(), proxy.Address, nil)
	Check(c.t, err)
	proxy.Address = modulev2.UptoProxy
	c.RPC("anvil_setCode", proxy.Address, hexutil.Bytes(code))
	c.Mine(1)
	return proxy
}
