package e2e

import (
	"bytes"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/big"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"

	"github.com/purserhq/purser/deploy"
	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/internal/clock"
	"github.com/purserhq/purser/internal/harness/testkit"
	"github.com/purserhq/purser/internal/harness/testkit/devhome"
	"github.com/purserhq/purser/internal/harness/testkit/kmstest"
	"github.com/purserhq/purser/internal/harness/testkit/released"
	"github.com/purserhq/purser/internal/keyring"
	"github.com/purserhq/purser/internal/kms"
	"github.com/purserhq/purser/internal/module"
)

const recordedPolicy = plainPolicy + "requireApprovalAbove: 0.45\n"

func TestRecordReleasedHome(t *testing.T) {
	if released.Recording() == "" {
		t.Skip("only for scripts/record-release")
	}
	r := newRecorder(t, recordedPolicy, module.V1)
	r.begin("")
	r.leave(released.Recording())
}

// TestRecordReleasedFullHome records a home that uses every format of today, in a folder named for the database's schema.
func TestRecordReleasedFullHome(t *testing.T) {
	if released.Recording() == "" {
		t.Skip("only for scripts/record-release and scripts/record-fixtures")
	}
	r := newRecorder(t, recordedPolicy+"teams:\n  "+releasedTeam+": {maxPerMonth: 100.00}\n", module.V2)
	ctx, home := t.Context(), r.home
	home.AddPurse(secondPurse, nil, deploy.DevPurseOptions{Symbol: secondToken})
	u := r.begin(releasedTeam)
	token, err := u.CreateToken(ctx, engine.TokenRequest{Name: "lead", Role: engine.RoleApprover, Team: releasedTeam})
	testkit.Check(t, err)
	_, err = u.OpenTask(ctx, engine.TaskRequest{ID: secondTask, Team: releasedTeam})
	testkit.Check(t, err)
	invoiced := u.want(engine.StatusPaid)(u.payInSecondPurse(secondTask))

	// The first issuer and relayer stay on disk. Only the main purse's mandate follows, so the other still needs the former issuer.
	issuer, relayer, sealing := kmstest.Signing(kms.GCP), kmstest.Signing(kms.AWS), kmstest.Symmetric(kms.AWS)
	r.state.Full = &recordedFull{
		Invoiced: invoiced, TeamToken: token.AccessToken, FormerIssuer: home.Config.Issuer.Address, FormerRelayer: home.Config.Relayer,
		KMS: []kmstest.Saved{issuer.Save(), relayer.Save(), sealing.Save()},
	}
	_, err = deploy.RotateRelayer(ctx, home.Dir, u.Engine, deploy.RelayerOptions{NewKey: deploy.NewKey{KMS: relayer.Name}, By: "ada"})
	testkit.Check(t, err)
	u.close()
	_, err = deploy.RotateIssuer(ctx, home.Dir, deploy.IssuerOptions{NewKey: deploy.NewKey{KMS: issuer.Name}})
	testkit.Check(t, err)
	home.Sync()
	testkit.Check(t, keyring.Open(filepath.Join(home.Dir, config.KeystoreDir), nil).WrapSealing(ctx, sealing.Name, nil))

	db, err := sql.Open("sqlite", filepath.Join(home.Dir, config.SQLiteFileName))
	testkit.Check(t, err)
	var schema int
	testkit.Check(t, errors.Join(db.QueryRow("SELECT version FROM schema_version").Scan(&schema), db.Close()))
	r.leave(filepath.Join(released.Recording(), fmt.Sprint("schema-", schema)))
}

// recorder makes a home, and notes what it takes to replay its chain.
type recorder struct {
	t     *testing.T
	home  *devhome.Home
	state recordedState
	user  user

	mu sync.Mutex
	// cheats are by the number of the block that they followed.
	cheats map[int64][]recordedCheat
}

func newRecorder(t *testing.T, policyYAML string, moduleVersion uint8) *recorder {
	r, anvil := &recorder{t: t, cheats: map[int64][]recordedCheat{}}, startTimelessAnvil(t, recordedAt)
	target, err := url.Parse(anvil.URL)
	testkit.Check(t, err)
	proxy := httputil.NewSingleHostReverseProxy(target)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		body, _ := io.ReadAll(request.Body) // Anvil refuses what was cut short.
		var call recordedCheat
		if json.Unmarshal(body, &call) == nil && (call.Method == "anvil_setBalance" || call.Method == "anvil_setStorageAt") {
			r.mu.Lock()
			head := anvil.Head().Number.Int64()
			r.cheats[head] = append(r.cheats[head], call)
			r.mu.Unlock()
		}
		request.Body = io.NopCloser(bytes.NewReader(body))
		proxy.ServeHTTP(w, request)
	}))
	t.Cleanup(server.Close)
	r.home = devhome.On(testkit.Connect(t, server.URL), policyYAML, deploy.DevOptions{ModuleVersion: moduleVersion})
	return r
}

func (r *recorder) open() user {
	r.user = openAsUser(r.t, r.home.Dir, clock.NewManual(r.home.Now()))
	return r.user
}

// begin opens the task, and makes the decisions that are final.
func (r *recorder) begin(team string) user {
	t, u, s := r.t, r.open(), &r.state
	task, err := u.OpenTask(t.Context(), engine.TaskRequest{ID: releasedTask, Agent: "scout", User: "ada", Team: team})
	testkit.Check(t, err)
	s.TaskToken = task.AccessToken
	s.Paid = u.want(engine.StatusPaid)(u.pay("paid", market, "250000", patience))
	s.Denied = u.want(engine.StatusDenied)(u.pay("denied", r.home.Owner.Address(), "1", patience))
	return u
}

// leave stops with a hold, a voucher out and a payment in flight, and writes the home and its chain to folder.
func (r *recorder) leave(folder string) {
	r.user.close()
	t, u, s, home := r.t, r.open(), &r.state, r.home
	s.Held = u.want(engine.StatusHeld)(u.pay("held", market, "500000", patience))
	bought, voucher := u.buy("bought")
	_, err := home.Owner.Call(t.Context(), home.Token, collection(voucher))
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

	editConfig(t, home.Dir, home.URL, recordedRPC)
	testkit.Check(t, os.CopyFS(filepath.Join(folder, "home"), os.DirFS(home.Dir)))
	record(t, filepath.Join(folder, "state.json"), s)
	record(t, filepath.Join(folder, "chain.json"), r.chain())
}

func (r *recorder) chain() recordedChain {
	r.mu.Lock()
	defer r.mu.Unlock()
	t, home, c := r.t, r.home, recordedChain{Genesis: recordedAt}
	raw := func(hash common.Hash) (encoded hexutil.Bytes) {
		testkit.Check(t, home.Client.Client().Call(&encoded, "eth_getRawTransactionByHash", hash))
		return encoded
	}
	for number := range home.Head().Number.Int64() {
		block, err := home.Client.BlockByNumber(t.Context(), big.NewInt(number+1))
		testkit.Check(t, err)
		recorded := recordedBlock{Hash: block.Hash(), Cheats: r.cheats[number]}
		for _, tx := range block.Transactions() {
			recorded.Transactions = append(recorded.Transactions, raw(tx.Hash()))
		}
		c.Blocks = append(c.Blocks, recorded)
	}
	c.Unmined = raw(common.HexToHash(*r.state.InFlight.TxHash))
	return c
}
