package testkit

import (
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"slices"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/accounts/abi"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/core/types"

	"github.com/purserhq/purser/internal/wallet"
)

// Artifact is a compiled contract.
type Artifact struct {
	ABI abi.ABI `json:"abi"`
	// Bytecode is in hex, and may hold placeholders for libraries.
	Bytecode string `json:"bytecode"`
}

// Package loads a Hardhat artifact, by its path under node_modules.
func Package(t T, path string) (a Artifact) {
	t.Helper()
	Check(t, json.Unmarshal(ReadPackageFile(t, path), &a))
	return a
}

// ReadPackageFile reads a file by its path under node_modules.
func ReadPackageFile(t T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(Root(), "node_modules", path))
	if err != nil {
		t.Fatalf("%v: run `npm ci`", err)
	}
	return data
}

// Embedded reads creation code, in hex, from a package's source file: the first group of pattern.
func Embedded(t T, path, pattern string) string {
	t.Helper()
	match := regexp.MustCompile(pattern).FindSubmatch(ReadPackageFile(t, path))
	if match == nil {
		t.Fatalf("%s has no %s", path, pattern)
	}
	return string(match[1])
}

var libraryPlaceholder = regexp.MustCompile(`__\$[0-9a-f]{34}\$__`)

// Link puts a library's address into bytecode that needs one.
func Link(bytecode string, library common.Address) string {
	return libraryPlaceholder.ReplaceAllString(bytecode, common.Bytes2Hex(library[:]))
}

// Fixture loads one of the project's own contracts, such as those in contracts/test/mocks, from forge's output.
func Fixture(t T, name string) Artifact {
	t.Helper()
	paths, err := filepath.Glob(filepath.Join(Root(), "build/forge/out/*.sol", name+".json"))
	if err != nil || len(paths) == 0 {
		t.Fatalf("contract %s is not compiled: run `forge build`, as scripts/test does", name)
	}
	data, err := os.ReadFile(paths[0])
	Check(t, err)
	var forge struct {
		ABI      abi.ABI
		Bytecode struct{ Object string }
	}
	Check(t, json.Unmarshal(data, &forge))
	return Artifact{ABI: forge.ABI, Bytecode: forge.Bytecode.Object}
}

// Contract is a deployed contract.
type Contract struct {
	Address common.Address
	ABI     abi.ABI
	chain   *Chain
}

// Deploy deploys an artifact with its constructor's arguments.
func (c *Chain) Deploy(a Artifact, args ...any) Contract {
	c.t.Helper()
	code, err := hexutil.Decode(a.Bytecode)
	Check(c.t, err)
	packed, err := a.ABI.Pack("", args...)
	Check(c.t, err)
	return Contract{Address: c.DeployCode(code, packed), ABI: a.ABI, chain: c}
}

// DeployCode runs creation code, given in parts.
func (c *Chain) DeployCode(code ...[]byte) common.Address {
	c.t.Helper()
	return c.send(wallet.Tx{Data: slices.Concat(code...)}).ContractAddress
}

// Pack encodes a call.
func (c Contract) Pack(method string, args ...any) []byte {
	c.chain.t.Helper()
	data, err := c.ABI.Pack(method, args...)
	Check(c.chain.t, err)
	return data
}

// Send calls a method from the key that deployed the contract, and needs it to succeed.
func (c Contract) Send(method string, args ...any) *types.Receipt {
	c.chain.t.Helper()
	return c.chain.Send(c.Address, c.Pack(method, args...))
}

// View returns the first result of a view method.
func View[R any](c Contract, method string, args ...any) R {
	t := c.chain.t
	t.Helper()
	answer, err := c.chain.Client.CallContract(c.chain.Context(), ethereum.CallMsg{To: &c.Address, Data: c.Pack(method, args...)}, nil)
	Check(t, wallet.Explain(err))
	results, err := c.ABI.Unpack(method, answer)
	Check(t, err)
	return *abi.ConvertType(results[0], new(R)).(*R)
}
