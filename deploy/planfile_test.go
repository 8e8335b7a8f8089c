package deploy

import (
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/crypto"
)

// The batch and its digest are the Transaction Builder's published test vector.
func TestChecksumIsTheTransactionBuilders(t *testing.T) {
	const owner = "0x49d4450977E2c95362C13D3a31a09311E0Ea26A6"
	call := func(method, kind, parameter string, values object) object {
		inputs := []object{{"internalType": kind, "name": parameter, "type": kind}}
		return object{"to": owner, "value": "0", "contractInputsValues": values,
			"contractMethod": object{"inputs": inputs, "name": method, "payable": false}}
	}
	batch := object{
		"version": "1.0", "chainId": "4", "createdAt": 1646321521061,
		"meta": object{"name": nil, "txBuilderVersion": "1.4.0",
			"createdFromSafeAddress": "0xDF8a1Ce35c9a6ACE153B4e0767942f1E2291a1Aa", "createdFromOwnerAddress": owner},
		"transactions": []object{
			call("testAddress", "address", "paramAddress", object{"paramAddress": owner}),
			call("testBool", "bool", "paramBool", object{"paramAddress": "", "paramBool": "false"}),
			{"to": owner, "value": "2000000000000000000", "data": "0x42f4579000000000000000000000000049d4450977e2c95362c13d3a31a09311e0ea26a6"},
		},
	}
	if got := crypto.Keccak256Hash([]byte(checksumText(batch))).Hex(); got != "0x86c81826dbf7e8a37612153294cc85fdf5c81998dd0a44b86d945502a7eace7c" {
		t.Errorf("checksum %s", got)
	}
}

func TestChecksumLeavesOutItselfAndTheName(t *testing.T) {
	batch := (&Plan{Action: "attach", Summary: []string{"R&D"}, Calls: []Call{{Data: []byte{1}}}}).safeBatch(time.Unix(1, 0))
	meta := batch["meta"].(object)
	claimed := meta["checksum"]
	delete(meta, "checksum")
	meta["name"] = nil
	if got := crypto.Keccak256Hash([]byte(checksumText(batch))).Hex(); got != claimed || checksumText("R&D") != `"R&D"` {
		t.Errorf("checksum %s, want %s", claimed, got)
	}
}
