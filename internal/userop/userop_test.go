package userop_test

import (
	"bytes"
	"encoding/json"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/bindings"
	"github.com/purserhq/purser/internal/harness/testkit"
	"github.com/purserhq/purser/internal/userop"
)

func randomOp(source *rand.ChaCha8) userop.Op {
	r := rand.New(source)
	blob := func(n int) []byte {
		b := make([]byte, n)
		_, _ = source.Read(b)
		return b
	}
	op := userop.Op{
		Sender: common.Address(blob(20)), Nonce: new(big.Int).SetBytes(blob(32)), CallData: blob(r.IntN(300)),
		CallGasLimit: r.Uint64(), VerificationGasLimit: r.Uint64(), PreVerificationGas: r.Uint64(),
		MaxFeePerGas: new(big.Int).SetBytes(blob(16)), MaxPriorityFeePerGas: new(big.Int).SetBytes(blob(16)),
		Signature: blob(r.IntN(100)),
	}
	if r.IntN(2) == 0 {
		op.Paymaster, op.PaymasterData = common.Address(blob(20)), blob(r.IntN(70))
		op.PaymasterVerificationGasLimit, op.PaymasterPostOpGasLimit = r.Uint64(), r.Uint64()
		// The signature comes in its own field, or inside the data, where it may be empty.
		magic := common.FromHex("0x22e325a297439656")
		switch r.IntN(4) {
		case 0:
			op.PaymasterSignature = blob(1 + r.IntN(300))
		case 1:
			op.PaymasterData = slices.Concat(op.PaymasterData, blob(65), []byte{0, 65}, magic)
		case 2:
			op.PaymasterData = slices.Concat(op.PaymasterData, []byte{0, 0}, magic)
		}
	}
	return op
}

func TestAgreesWithTheRealEntryPoints(t *testing.T) {
	chain := testkit.StartAnvil(t)
	source := rand.NewChaCha8([32]byte{1})
	for _, version := range []string{userop.V07, userop.V08, userop.V09} {
		entryPoint := chain.DeployEntryPoint(version)
		if entryPoint.Contract.ABI.Events["UserOperationEvent"].ID != userop.EventTopic {
			t.Errorf("%s: wrong event topic", version)
		}
		for range 40 {
			op := randomOp(source)
			want := common.Hash(testkit.View[[32]byte](entryPoint.Contract, "getUserOpHash", op.Pack()))
			if got := entryPoint.Hash(op); got != want {
				t.Fatalf("%s: hash %s, want %s", version, got, want)
			}
			call, err := userop.HandleOps(op.Sender, op, op)
			testkit.Check(t, err)
			if !bytes.Equal(call, entryPoint.Contract.Pack("handleOps", []bindings.PackedUserOperation{op.Pack(), op.Pack()}, op.Sender)) {
				t.Fatalf("%s: handleOps is encoded wrongly", version)
			}
		}
		nonce, err := entryPoint.Nonce(t.Context(), chain.Client, testkit.RandomAddress(), big.NewInt(5), nil)
		if err != nil || nonce.Cmp(new(big.Int).Lsh(big.NewInt(5), 64)) != 0 {
			t.Fatalf("%s: nonce %v, %v", version, nonce, err)
		}
	}
}

func TestJSONKeepsTheOperation(t *testing.T) {
	source := rand.NewChaCha8([32]byte{2})
	entryPoint := userop.EntryPoint{ChainID: 1, Address: userop.AddressV07, Version: userop.V07}
	for range 50 {
		op := randomOp(source)
		data, err := json.Marshal(op)
		testkit.Check(t, err)
		var read userop.Op
		testkit.Check(t, json.Unmarshal(data, &read))
		if entryPoint.Hash(read) != entryPoint.Hash(op) || !bytes.Equal(read.Signature, op.Signature) {
			t.Fatalf("changed by JSON: %s", data)
		}
		if sponsored := op.Paymaster != (common.Address{}); strings.Contains(string(data), "paymaster") != sponsored {
			t.Fatalf("paymaster fields: %s", data)
		}
	}
	if json.Unmarshal([]byte(`{"maxFeePerGas":"0x1`+strings.Repeat("0", 32)+`"}`), new(userop.Op)) == nil {
		t.Fatal("accepted a fee that cannot be packed")
	}
}
