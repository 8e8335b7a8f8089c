package testkit

import (
	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"

	"github.com/purserhq/purser/internal/calldata"
	"github.com/purserhq/purser/internal/userop"
	"github.com/purserhq/purser/internal/wallet"
)

// EntryPoint is the real EntryPoint.
type EntryPoint struct {
	userop.EntryPoint
	Contract Contract
}

// The salts are those of the releases, so the builds land on their canonical addresses, as bundlers expect.
var entryPoints = map[string]struct {
	pkg, salt string
	address   common.Address
}{
	userop.V07: {"entrypoint-v07", "0x90d8084deab30c2a37c45e8d47f49f2f7965183cb6990a98943ef94940681de3", userop.AddressV07},
	userop.V08: {"entrypoint-v08", "0x0a59dbff790c23c976a548690c27297883cc66b4c67024f9117b0238995e35e9", userop.AddressV08},
}

// DeployEntryPoint puts a version of the EntryPoint at its canonical address, unless it is there.
func (c *Chain) DeployEntryPoint(version string) EntryPoint {
	c.t.Helper()
	if version == userop.V09 {
		return c.placeCandidate()
	}
	release, known := entryPoints[version]
	if !known {
		c.t.Fatalf("no EntryPoint %q", version)
	}
	artifact := Package(c.t, release.pkg+"/artifacts/EntryPoint.json")
	tx, address := wallet.Create2(common.HexToHash(release.salt), common.FromHex(artifact.Bytecode))
	if address != release.address {
		c.t.Fatalf("%s is not the released build: it would land on %s", release.pkg, address)
	}
	code, err := c.Client.CodeAt(c.Context(), address, nil)
	Check(c.t, err)
	if len(code) == 0 {
		c.send(tx)
	}
	return EntryPoint{
		EntryPoint: userop.EntryPoint{ChainID: c.ID, Address: address, Version: version},
		Contract:   Contract{Address: address, ABI: artifact.ABI, chain: c},
	}
}

// placeCandidate puts the release candidate of 0.9, its makers' newest build on npm, where the release is on real chains.
// Its bytecode differs from the release's, so no salt would put it there. It works out its EIP-712 domain from wherever it runs.
func (c *Chain) placeCandidate() EntryPoint {
	c.t.Helper()
	artifact := Package(c.t, "entrypoint-v09/artifacts/EntryPoint.json")
	code, err := c.Client.CallContract(c.Context(), ethereum.CallMsg{Data: common.FromHex(artifact.Bytecode)}, nil)
	Check(c.t, err)
	c.RPC("anvil_setCode", userop.AddressV09, hexutil.Bytes(code))
	return EntryPoint{
		EntryPoint: userop.EntryPoint{ChainID: c.ID, Address: userop.AddressV09, Version: userop.V09},
		Contract:   Contract{Address: userop.AddressV09, ABI: artifact.ABI, chain: c},
	}
}

// Deposit puts 10 ETH in an EntryPoint for an account or a paymaster.
func (c *Chain) Deposit(entryPoint, holder common.Address) {
	c.t.Helper()
	c.send(wallet.Tx{To: &entryPoint, Value: Ether(10), Data: calldata.Call("depositTo(address)", holder)})
}
