package e2e

import (
	"encoding/json"
	"math/big"
	"os"
	"path/filepath"
	"strconv"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"

	"github.com/purserhq/purser/deploy"
	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/internal/clock"
	"github.com/purserhq/purser/internal/harness/testkit"
	"github.com/purserhq/purser/internal/harness/testkit/devhome"
	"github.com/purserhq/purser/internal/harness/testkit/released"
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
}

// recordedChain is enough to mine the same blocks again. Its only bytecode is this project's.
type recordedChain struct {
	Genesis time.Time
	// Funded have 100 ETH before the first block.
	Funded []common.Address
	Blocks []recordedBlock
	// Unmined is the transaction of the payment in flight.
	Unmined hexutil.Bytes
}

type recordedBlock struct {
	Hash         common.Hash
	Transactions []hexutil.Bytes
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

func TestRecordReleasedHome(t *testing.T) {
	if released.Recording() == "" {
		t.Skip("only for scripts/record-release")
	}
	home := devhome.On(startTimelessAnvil(t, recordedAt), plainPolicy+"requireApprovalAbove: 0.45\n", deploy.DevOptions{})
	u := openAsUser(t, home.Dir, clock.NewManual(home.Now()))
	task, err := u.OpenTask(t.Context(), engine.TaskRequest{ID: releasedTask, Agent: "scout", User: "ada"})
	testkit.Check(t, err)

	s := recordedState{TaskToken: task.AccessToken}
	s.Paid = u.want(engine.StatusPaid)(u.pay("paid", market, "250000", patience))
	s.Denied = u.want(engine.StatusDenied)(u.pay("denied", home.Owner.Address(), "1", patience))
	s.Held = u.want(engine.StatusHeld)(u.pay("held", market, "500000", patience))
	bought, voucher := u.buy("bought")
	_, err = home.Owner.Call(t.Context(), home.Token, collection(voucher))
	testkit.Check(t, err)
	s.Bought = u.want(engine.StatusPaid)(u.Wait(t.Context(), bought.ID, patience))
	s.Out, s.Voucher = u.buy("out")
	home.Automine(false)
	s.InFlight = u.want(engine.StatusPending)(u.pay("in-flight", market, "30000", 5*time.Second))
	s.Task, err = u.Task(t.Context(), releasedTask)
	testkit.Check(t, err)
	s.Checkpoint, err = u.Books().Checkpoint(t.Context(), engine.AuditCheck{})
	testkit.Check(t, err)
	u.close()

	c := recordedChain{Genesis: recordedAt, Funded: []common.Address{home.Owner.Address(), home.Guardian.Address(), home.Config.Relayer}}
	raw := func(hash common.Hash) (encoded hexutil.Bytes) {
		testkit.Check(t, home.Client.Client().Call(&encoded, "eth_getRawTransactionByHash", hash))
		return encoded
	}
	for number := range home.Head().Number.Int64() {
		block, err := home.Client.BlockByNumber(t.Context(), big.NewInt(number+1))
		testkit.Check(t, err)
		recorded := recordedBlock{Hash: block.Hash()}
		for _, tx := range block.Transactions() {
			recorded.Transactions = append(recorded.Transactions, raw(tx.Hash()))
		}
		c.Blocks = append(c.Blocks, recorded)
	}
	c.Unmined = raw(common.HexToHash(*s.InFlight.TxHash))

	home.Config.Chain.RPC = []string{recordedRPC}
	home.SaveConfig()
	testkit.Check(t, os.CopyFS(filepath.Join(released.Recording(), "home"), os.DirFS(home.Dir)))
	record(t, "state.json", s)
	record(t, "chain.json", c)
}

func record[T any](t *testing.T, name string, value T) {
	encoded, err := json.MarshalIndent(value, "", "  ")
	testkit.Check(t, err)
	testkit.Check(t, os.WriteFile(filepath.Join(released.Recording(), name), append(encoded, '\n'), 0o644))
}

func recorded[T any](t *testing.T, release, name string) (value T) {
	content, err := os.ReadFile(filepath.Join(release, name))
	testkit.Check(t, err)
	testkit.Check(t, json.Unmarshal(content, &value))
	return value
}
