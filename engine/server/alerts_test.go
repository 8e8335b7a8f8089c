package server

import (
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"go.yaml.in/yaml/v4"

	"github.com/purserhq/purser/client"
	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/eval/faultproxy"
	"github.com/purserhq/purser/internal/harness/testkit"
	"github.com/purserhq/purser/internal/harness/testkit/devhome"
)

// awaitMetrics scrapes until every pattern matches a line after "purser_", and returns that scrape.
func (r *rig) awaitMetrics(patterns ...string) string {
	r.t.Helper()
	for deadline := time.Now().Add(patience); ; time.Sleep(20 * time.Millisecond) {
		scrape, missing := r.send(r.tokens[engine.RoleReader], "GET /metrics", "").want(http.StatusOK).body, ""
		for _, pattern := range patterns {
			if !regexp.MustCompile(`(?m)^purser_` + pattern + `$`).MatchString(scrape) {
				missing = pattern
			}
		}
		if missing == "" {
			return scrape
		} else if time.Now().After(deadline) {
			r.t.Fatalf("no metric is %s:\n%s", missing, scrape)
		}
	}
}

func TestTheAlertRulesWatchMetricsThatShowTrouble(t *testing.T) {
	t.Parallel()
	home := devhome.New(t, basePolicy)
	proxy, err := faultproxy.Start(home.URL)
	check(t, err)
	t.Cleanup(proxy.Close)
	home.Config.Chain.RPC = []string{proxy.URL()}
	home.SaveConfig()
	r := serveOn(t, home, Options{Rate: -1})
	r.makeTokens()
	const positive, pay = ` (0\.0*)?[1-9].*`, `lane_held_up_seconds\{lane="pay",purse="main"\}`
	r.awaitMetrics(pay+" 0", "oldest_pending_seconds 0", `purse_relayer_low\{.*\} 0`, `purse_price_up\{.*\} 1`, `purse_mandate_expiry_timestamp_seconds\{.*\}`+positive)

	proxy.Inject(faultproxy.Rule{Method: "eth_estimateGas", Fault: faultproxy.Status(http.StatusForbidden)})
	_, err = r.engine.Propose(r.ctx, engine.Caller{Name: "test", TaskID: "task-1"}, []byte(encode(client.Proposal{
		To: market.Hex(), AmountMinor: small, Token: "USDC_TESTNET", Reason: "price snapshot", TaskID: "task-1",
	})))
	check(t, err)
	r.awaitMetrics(pay+positive, "oldest_pending_seconds"+positive, `lane_held_up_seconds\{lane="revoke",purse="main"\} 0`,
		`rpc_calls_total\{chain="31337",method="eth_estimateGas",node="1",result="failed"\}`+positive)
	proxy.Heal()
	r.awaitMetrics(pay+" 0", "oldest_pending_seconds 0", `day_spent 0\.25`, `rpc_calls_total\{.*"eth_sendRawTransaction".*"answered"\}`+positive)

	home.SetBalance(home.Config.Relayer, testkit.Ether(0))
	scrape := r.awaitMetrics(`purse_relayer_low\{.*\} 1`)
	wantRulesToFit(t, scrape)
}

// wantRulesToFit wants each metric, label and label's value that a shipped rule names to be in a scrape.
func wantRulesToFit(t *testing.T, scrape string) {
	read := func(path string) []byte {
		content, err := os.ReadFile(filepath.Join(testkit.Root(), path))
		check(t, err)
		return content
	}
	var file struct {
		Groups []struct {
			Rules []struct {
				Alert, Expr string
				Annotations struct{ Summary, Action string }
			}
		}
	}
	check(t, yaml.Unmarshal(read("contrib/alerts.yaml"), &file))
	selector, matcher := regexp.MustCompile(`(purser_\w+)(?:\{(.*?)\})?`), regexp.MustCompile(`(\w+)(=~|!~|!=|=)"(.*?)"`)
	tested, checked := string(read("contrib/alerts.test.yaml")), 0
	for _, group := range file.Groups {
		for _, rule := range group.Rules {
			if rule.Annotations.Summary == "" || rule.Annotations.Action == "" || !strings.Contains(tested, `"`+rule.Alert+`"`) {
				t.Errorf("%s lacks a summary, an action or a test", rule.Alert)
			}
			for _, metric := range selector.FindAllStringSubmatch(rule.Expr, -1) {
				checked++
				series := strings.Join(regexp.MustCompile(`(?m)^`+metric[1]+`[{ ].*$`).FindAllString(scrape, -1), "\n")
				if series == "" {
					t.Errorf("%s names %s, which the server does not export", rule.Alert, metric[1])
				}
				for _, label := range matcher.FindAllStringSubmatch(metric[2], -1) {
					want := label[1] + `="`
					if !strings.HasSuffix(label[2], "~") {
						want += label[3] + `"`
					}
					if !strings.Contains(series, want) {
						t.Errorf("%s selects %s, and the server has only\n%s", rule.Alert, label[0], series)
					}
				}
			}
		}
	}
	if checked < 20 {
		t.Errorf("only %d metrics were found in the rules", checked)
	}
}
