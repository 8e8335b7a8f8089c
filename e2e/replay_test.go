package e2e

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/purserhq/purser/engine"
)

func TestPolicyReplayNeedsNeitherChainNorPassphrase(t *testing.T) {
	t.Parallel()
	h := newDevHome(t, plainPolicy)
	h.openTask("task")
	proposals := proposalJSON("task", market, "300000") + "\n" + proposalJSON("task", market, "400000")
	paid := lines[engine.Decision](h.run("pay", h.write("proposals.jsonl", proposals), "--json").wantExit(0))
	h.wantBalance(market, 700000)

	h.env = []string{"PURSER_RPC=http://127.0.0.1:1", "PURSER_PASSPHRASE_FILE=" + filepath.Join(h.dir, "missing")}
	type line struct {
		ID, Was, Now      string
		Replayed, Changed int
	}
	tighter := h.write("tighter.yaml", strings.Replace(plainPolicy, "maxPerTask: 2.00", "maxPerTask: 0.50", 1))
	got := lines[line](h.run("policy", "replay", tighter, "--json").wantExit(0))
	if len(got) != 2 || got[0] != (line{ID: paid[1].ID, Was: "paid", Now: "denied"}) || got[1] != (line{Replayed: 2, Changed: 1}) {
		t.Errorf("got %+v", got)
	}
	h.run("policy", "replay", tighter).wantExit(0).wantText("was paid, now denied: 0.40 USD is too much: ", "has 0.20 left", "Replayed 2 proposals")
	h.run("policy", "replay", tighter, "--from", "2020-01", "--to", "2020-01").wantExit(0).wantText("Replayed 0 proposals")
	h.run("policy", "replay", tighter, "--from", "2020-02", "--to", "2020-01").wantExit(2).wantText("the span is empty")
	h.run("policy", "replay", h.write("broken.yaml", plainPolicy+"maxPerMonht: 5\n")).wantExit(1).wantText("did you mean maxPerMonth?")
}
