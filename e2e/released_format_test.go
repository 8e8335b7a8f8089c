package e2e

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strconv"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/internal/harness/testkit"
	"github.com/purserhq/purser/internal/harness/testkit/kmstest"
)

// recordedRPC stands in a recorded config.yaml for the URL of the test's own anvil.
const recordedRPC = "http://anvil.invalid"

// recordedAt is in the past, so that code which reads the machine's clock finds everything expired.
var recordedAt = time.Date(2026, 1, 1, 12, 0, 0, 0, time.UTC)

// recordedState is what a release said of the home that it left.
type recordedState struct {
	Task engine.Task
	// Paid is a plain payment, and Bought a purchase. Out is the purchase whose Voucher the seller has yet to collect.
	Paid, Bought, Denied, Held, Out, InFlight engine.Decision
	Voucher                                   *engine.Voucher
	Checkpoint                                engine.Checkpoint
	// TaskToken opens nothing but this throwaway home.
	TaskToken string
	Full      *recordedFull `json:",omitempty"`
}

// recordedFull is what a home with teams, purses and rotated keys adds.
type recordedFull struct {
	// Invoiced was paid from the second purse.
	Invoiced                    engine.Decision
	TeamToken                   string
	FormerIssuer, FormerRelayer common.Address
	// KMS has the issuer, the relayer, and the key that encrypts the sealing key.
	KMS []kmstest.Saved
}

// recordedChain is enough to mine the same blocks again. Its only bytecode is this project's.
type recordedChain struct {
	Genesis time.Time
	// Funded have 100 ETH before the first block. Only the first release lists them, and has no Cheats.
	Funded []common.Address `json:",omitempty"`
	Blocks []recordedBlock
	// Unmined is the transaction of the payment in flight.
	Unmined hexutil.Bytes
}

type recordedBlock struct {
	Hash common.Hash
	// Cheats came before its transactions.
	Cheats       []recordedCheat `json:",omitempty"`
	Transactions []hexutil.Bytes
}

// recordedCheat is a call by which a dev home sets a balance or a slot.
type recordedCheat struct {
	Method string
	Params []any
}

// startTimelessAnvil starts a chain whose time moves a second with each block, and not with the machine's clock.
func startTimelessAnvil(t *testing.T, genesis time.Time) *testkit.Chain {
	chain := testkit.StartAnvil(t, testkit.Args("--timestamp", strconv.FormatInt(genesis.Unix(), 10)))
	chain.RPC("anvil_setBlockTimestampInterval", 1)
	return chain
}

// replay starts anvil, and mines the recorded blocks on it.
func (c recordedChain) replay(t *testing.T) *testkit.Chain {
	chain := startTimelessAnvil(t, c.Genesis)
	for _, account := range c.Funded {
		chain.SetBalance(account, testkit.Ether(100))
	}
	chain.Automine(false)
	for i, block := range c.Blocks {
		for _, cheat := range block.Cheats {
			chain.RPC(cheat.Method, cheat.Params...)
		}
		for _, raw := range block.Transactions {
			chain.RPC("eth_sendRawTransaction", raw)
		}
		if chain.Mine(1); chain.Head().Hash() != block.Hash {
			t.Fatalf("block %d is not the recorded one: this anvil builds blocks differently", i+1)
		}
	}
	chain.Automine(true)
	return chain
}

func record[T any](t *testing.T, path string, value T) {
	encoded, err := json.MarshalIndent(value, "", "  ")
	testkit.Check(t, err)
	testkit.Check(t, os.WriteFile(path, append(encoded, '\n'), 0o644))
}

func recorded[T any](t *testing.T, release, name string) (value T) {
	content, err := os.ReadFile(filepath.Join(release, name))
	testkit.Check(t, err)
	testkit.Check(t, json.Unmarshal(content, &value))
	return value
}
