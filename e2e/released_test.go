package e2e

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/big"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/engine/proposal"
	"github.com/purserhq/purser/internal/clock"
	"github.com/purserhq/purser/internal/harness/testkit"
	"github.com/purserhq/purser/internal/harness/testkit/kmstest"
	"github.com/purserhq/purser/internal/harness/testkit/pgtest"
	"github.com/purserhq/purser/internal/harness/testkit/released"
	"github.com/purserhq/purser/internal/inside"
	"github.com/purserhq/purser/internal/module"
)

const (
	releasedTask = "task"
	releasedTeam = "research"
	patience     = time.Minute

	secondPurse, secondToken, secondTask = "eurc", "EURC", "invoices"
)

// recordedHomes lists the folders of each release's homes, and that of today's formats.
func recordedHomes(t *testing.T) []string {
	folders := released.Folders(t)
	for _, pattern := range []string{"testdata/releases/*/schema-*", "testdata/schema-*"} {
		found, err := filepath.Glob(pattern)
		testkit.Check(t, err)
		folders = append(folders, found...)
	}
	if len(folders) == len(released.Folders(t)) {
		t.Fatal("no full home is recorded: run scripts/record-fixtures")
	}
	return folders
}

func TestEveryRecordedHomeCarriesOn(t *testing.T) {
	t.Parallel()
	for _, release := range recordedHomes(t) {
		_, name, _ := strings.Cut(strings.Replace(filepath.ToSlash(release), "releases/", "", 1), "testdata/")
		for _, database := range []string{"SQLite", "PostgreSQL"} {
			// The payment in flight either never reached a node, or was mined while no engine ran.
			for _, fate := range []string{"lost", "mined"} {
				t.Run(name+"/"+database+"/"+fate, func(t *testing.T) {
					t.Parallel()
					blocks, state := recorded[recordedChain](t, release, "chain.json"), recorded[recordedState](t, release, "state.json")
					if state.Full != nil {
						for _, key := range state.Full.KMS {
							kmstest.Load(key)
						}
					}
					chain := blocks.replay(t)
					if fate == "mined" {
						chain.RPC("eth_sendRawTransaction", blocks.Unmined)
						chain.AwaitMining()
					}
					home := copyReleasedHome(t, release, chain.URL)
					if database == "PostgreSQL" {
						target := pgtest.Start(t).NewDatabase(t)
						_, err := engine.MoveDatabase(t.Context(), home, target, nil)
						testkit.Check(t, err)
						editConfig(t, home, config.SQLiteFileName, target)
					}
					u := openAsUser(t, home, clock.NewManual(chain.Now()))
					u.wantAsLeft(state)
					u.carryOn(chain, state)
					if state.Full != nil {
						u.carryOnInFull(chain, state)
					}
				})
			}
		}
	}
}

// copyReleasedHome gives the files the private mode that Git does not keep.
func copyReleasedHome(t *testing.T, release, rpc string) string {
	home := t.TempDir()
	for name, content := range filesIn(t, filepath.Join(release, "home")) {
		path := filepath.Join(home, name)
		testkit.Check(t, os.MkdirAll(filepath.Dir(path), 0o700))
		testkit.Check(t, os.WriteFile(path, []byte(content), 0o600))
	}
	editConfig(t, home, recordedRPC, rpc)
	return home
}

// editConfig changes one value, and leaves the rest as the release wrote it.
func editConfig(t *testing.T, home, old, replacement string) {
	edited := strings.Replace(filesIn(t, home)[config.FileName], old, replacement, 1)
	testkit.Check(t, os.WriteFile(filepath.Join(home, config.FileName), []byte(edited), 0o600))
}

// wantAsLeft wants the home to read as it did to the release.
func (u user) wantAsLeft(s recordedState) {
	t, ctx := u.t, u.t.Context()
	u.wantAudit(s.Checkpoint)
	for _, was := range []engine.Decision{s.Paid, s.Bought, s.Denied, s.Held, s.Out, s.InFlight} {
		is := u.want(was.Status)(u.Decision(ctx, was.ID))
		facts := func(d engine.Decision) engine.Decision {
			return engine.Decision{
				Layer: d.Layer, Rules: d.Rules, Value: d.Value, TxHash: d.TxHash, TaskID: d.TaskID, To: d.To, AmountMinor: d.AmountMinor,
				CreatedAt: d.CreatedAt.UTC(), PaidMinor: d.PaidMinor, ExpiresAt: d.ExpiresAt.UTC(), Resource: d.Resource,
			}
		}
		if !reflect.DeepEqual(facts(is), facts(was)) {
			t.Errorf("a decision was\n%+v\nand is\n%+v", was, is)
		}
		if found, err := u.Explain(ctx, was.ID); err != nil || len(found) != 1 {
			t.Errorf("%s has %d explanations: %v", was.ID, len(found), err)
		}
	}
	task, err := u.Task(ctx, releasedTask)
	testkit.Check(t, err)
	facts := func(k engine.Task) string {
		return fmt.Sprintln(k.Agent, k.User, k.Team, k.State, k.Budget, k.Spent, k.Reserved, k.Key, k.CapMinor, k.Minted, k.ExpiresAt.UTC(),
			k.Remaining.Task, k.Remaining.Day, k.Remaining.KeyMinor)
	}
	if facts(task) != facts(s.Task) {
		t.Errorf("the task was\n%sand is\n%s", facts(s.Task), facts(task))
	}
	if who, err := u.Authenticate(ctx, s.TaskToken); err != nil || who.TaskID != releasedTask {
		t.Errorf("the task's token stands for %+v: %v", who, err)
	}
}

// carryOn finishes all that the release left open, and holds the outcome against the chain.
func (u user) carryOn(chain *testkit.Chain, s recordedState) {
	t, ctx, cfg := u.t, u.t.Context(), u.Config()
	paid := u.want(engine.StatusPaid)
	paid(u.Wait(ctx, s.InFlight.ID, patience))
	if again := paid(u.pay("in-flight", market, "30000", patience)); again.ID != s.InFlight.ID {
		t.Errorf("its idempotency key made a second payment: %+v", again)
	}

	if again, voucher := u.buy("out"); again.ID != s.Out.ID || voucher.Nonce != s.Voucher.Nonce {
		t.Errorf("its idempotency key made a second voucher: %+v", again)
	}
	chain.Send(cfg.Token.Address, collection(s.Voucher))
	paid(u.Wait(ctx, s.Out.ID, patience))

	// A new book, or a new stock of slots, would take a transaction.
	before := chain.Head().Number
	next, voucher := u.buy("next")
	if chain.Head().Number.Cmp(before) != 0 {
		t.Error("the purchase did not use a slot that was onchain")
	}
	chain.Send(cfg.Token.Address, collection(voucher))
	paid(u.Wait(ctx, next.ID, patience))

	u.want(engine.StatusPending)(u.Approve(ctx, engine.Answer{ID: s.Held.ID, By: "ada", Digest: s.Held.Digest}))
	paid(u.Wait(ctx, s.Held.ID, patience))
	u.wantAllPaidOnce(chain, s)
}

func (u user) wantAllPaidOnce(chain *testkit.Chain, s recordedState) {
	t, ctx, cfg := u.t, u.t.Context(), u.Config()
	r, err := u.Reconcile(ctx, patience)
	if err != nil || r.BookedMinor != "810000" || r.OnchainMinor != "810000" || r.ForeignMinor != "0" || r.Pending != 0 || len(r.Discrepancies)+len(r.Notes) > 0 {
		t.Errorf("reconciled to %+v: %v", r, err)
	}
	for payee, minor := range map[common.Address]int64{market: 250_000 + 30_000 + 500_000, search: 3 * 10_000} {
		if got := chain.TokenBalance(cfg.Token.Address, payee); got.Int64() != minor {
			t.Errorf("%s holds %s, want %d", payee, got, minor)
		}
	}
	day := "49.19"
	if s.Full != nil {
		day = "49.09"
	}
	if task, err := u.Task(ctx, releasedTask); err != nil || task.Spent != "0.81" || task.Reserved != "0.00" || task.Remaining.Day != day {
		t.Errorf("the task ends as %+v: %v", task, err)
	}
	u.wantAudit(s.Checkpoint)
}

// carryOnInFull follows carryOn, and wants the team, the second purse and the rotated keys to work as they did.
func (u user) carryOnInFull(chain *testkit.Chain, s recordedState) {
	t, ctx, cfg, was := u.t, u.t.Context(), u.Config(), s.Full
	paid := u.want(engine.StatusPaid)
	if cfg.ModuleVersion != module.V2 || cfg.Issuer.Address != kmstest.Load(was.KMS[0]).Address || cfg.Relayer != kmstest.Load(was.KMS[1]).Address {
		t.Errorf("the home is on %+v", cfg)
	}
	lead, err := u.Authenticate(ctx, was.TeamToken)
	if err != nil || lead.Team != releasedTeam || lead.Role != engine.RoleApprover {
		t.Errorf("the team's token stands for %+v: %v", lead, err)
	}
	if is := paid(u.payInSecondPurse(secondTask)); is.ID != was.Invoiced.ID || is.Purse != secondPurse || is.Reference != was.Invoiced.Reference {
		t.Errorf("the invoice's payment was\n%+v\nand is\n%+v", was.Invoiced, is)
	}

	// A new task needs a grant from the former issuer in the second purse, and from the new one in the main purse.
	_, err = u.OpenTask(ctx, engine.TaskRequest{ID: "later", Team: releasedTeam})
	testkit.Check(t, err)
	paid(u.payInSecondPurse("later"))
	later := u.proposal("later", market, "40000")
	later.TaskID = "later"
	paid(u.propose(later, patience))
	second, err := cfg.Purse(secondPurse)
	testkit.Check(t, err)
	m, err := module.Reader{Chain: chain.Client, Module: second.Module, Account: second.Account.Address, Version: module.V2, ID: second.MandateID}.Mandate(ctx, nil)
	if err != nil || m.Terms.Issuer != was.FormerIssuer {
		t.Errorf("the second purse's issuer is %s: %v", m.Terms.Issuer, err)
	}
	if inMain, inSecond := chain.TokenBalance(cfg.Token.Address, market), chain.TokenBalance(second.Token.Address, market); inMain.Int64() != 820_000 || inSecond.Int64() != 200_000 {
		t.Errorf("the payee holds %s and %s", inMain, inSecond)
	}

	limits, err := u.Limits(ctx, releasedTeam)
	if err != nil || !slices.ContainsFunc(limits, func(l engine.Limit) bool { return l.Scope == "team:"+releasedTeam && l.Spent == "1.05" }) {
		t.Errorf("the team's limits are %+v: %v", limits, err)
	}
	if r, err := u.Reconcile(ctx, patience); err != nil || len(r.Purses) != 2 || r.Purses[1].BookedMinor != "200000" || r.Purses[1].OnchainMinor != "200000" ||
		r.Pending != 0 || len(r.Discrepancies)+len(r.Notes) > 0 {
		t.Errorf("reconciled to %+v: %v", r, err)
	}
	err = inside.Of(u.Engine).RetireRelayer(ctx, was.FormerRelayer, "ada", patience, false, func(context.Context) (bool, error) { return false, nil })
	if !errors.Is(err, engine.ErrConflict) {
		t.Errorf("the database has forgotten that a relayer was replaced: %v", err)
	}
	u.wantAudit(s.Checkpoint)
}

// user drives an engine as a program outside this module could.
type user struct {
	*engine.Engine
	t     *testing.T
	close func()
}

func openAsUser(t *testing.T, home string, c engine.Clock) user {
	e, err := engine.Open(t.Context(), home, engine.Options{Clock: c})
	testkit.Check(t, err)
	u := user{e, t, sync.OnceFunc(func() { testkit.Check(t, e.Close()) })}
	t.Cleanup(u.close)
	return u
}

func (u user) proposal(key string, to common.Address, amountMinor string) proposal.Proposal {
	return proposal.Proposal{To: to.Hex(), AmountMinor: amountMinor, Token: u.Config().Token.Symbol, Reason: "data", TaskID: releasedTask, IdempotencyKey: key}
}

func (u user) pay(key string, to common.Address, amountMinor string, timeout time.Duration) (engine.Decision, error) {
	return u.propose(u.proposal(key, to, amountMinor), timeout)
}

func (u user) payInSecondPurse(task string) (engine.Decision, error) {
	p := u.proposal("invoice", market, "100000")
	p.TaskID, p.Token, p.Reference = task, secondToken, "INV-1"
	return u.propose(p, patience)
}

func (u user) propose(p proposal.Proposal, timeout time.Duration) (engine.Decision, error) {
	raw, err := json.Marshal(p)
	testkit.Check(u.t, err)
	return u.Pay(u.t.Context(), engine.Caller{Name: "scout"}, raw, timeout)
}

func (u user) buy(key string) (engine.Decision, *engine.Voucher) {
	u.t.Helper()
	purchase := engine.Purchase{Proposal: u.proposal(key, search, "10000"), Resource: "GET https://search.example.com/", ValidFor: 5 * time.Minute}
	d, voucher, err := u.Authorize(u.t.Context(), engine.Caller{Name: "scout"}, purchase, patience)
	if voucher == nil {
		u.t.Fatalf("no voucher: %+v, %v", d, err)
	}
	return d, voucher
}

// want returns a check that a call's decision has status.
func (u user) want(status engine.Status) func(engine.Decision, error) engine.Decision {
	return func(d engine.Decision, err error) engine.Decision {
		u.t.Helper()
		if err != nil || d.Status != status {
			u.t.Fatalf("got %+v, %v; want %s", d, err, status)
		}
		return d
	}
}

func (u user) wantAudit(through engine.Checkpoint) {
	u.t.Helper()
	if v, err := u.Books().VerifyAudit(u.t.Context(), engine.AuditCheck{Checkpoints: []engine.Checkpoint{through}}); err != nil || !v.OK || v.Checkpoints != 1 {
		u.t.Fatalf("the audit log: %+v, %v", v, err)
	}
}

// collection is the seller's call to the token.
func collection(v *engine.Voucher) []byte {
	return module.TokenBinding.PackTransferWithAuthorization(v.From, v.To, v.ValueMinor, new(big.Int), big.NewInt(v.ValidBefore.Unix()), v.Nonce, v.Signature)
}
