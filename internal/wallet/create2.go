package wallet

import (
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
)

// Create2Deployer is the deterministic deployment proxy, which most chains and anvil have.
// See https://github.com/Arachnid/deterministic-deployment-proxy.
var Create2Deployer = common.HexToAddress("0x4e59b44847b379578588920cA78FbF26c0B4956C")

// Create2 returns the transaction that deploys code through Create2Deployer, and the address that it gets.
func Create2(salt common.Hash, code []byte) (Tx, common.Address) {
	deployer := Create2Deployer
	return Tx{To: &deployer, Data: slices.Concat(salt[:], code)}, crypto.CreateAddress2(deployer, salt, crypto.Keccak256(code))
}
