package e2e

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"sync"
	"testing"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/internal/harness/testkit"
	"github.com/purserhq/purser/internal/harness/testkit/x402test"
	"github.com/purserhq/purser/internal/module"
)

const sdkPolicy = plainPolicy + `
requireApprovalAbove: 0.50
anyPublicOrigin: true
unlistedPayees: {maxPerTx: 0.05, maxPerDay: 2.00, maxPerPayee: 0.25}
teams:
  research: {maxPerTx: 0.05}
`

// What one pass of an SDK's tests pays to the listed payee, and to the seller that it finds in the Bazaar.
const (
	sdkPaysMarket   = 2_170_000
	sdkPaysStranger = 20_000
)

// TestSDKs runs each SDK's own tests, on the package that users would install. They share one chain, server and seller.
func TestSDKs(t *testing.T) {
	t.Parallel()
	stranger := common.HexToAddress("0x15d34AAf54267DB7D7c367839AAf71A00a2C6A65")
	h, env := startForSDKs(t, stranger)

	var running sync.WaitGroup
	var typescript, python int64
	running.Go(func() {
		t.Run("typescript", func(t *testing.T) {
			testTypeScript(workshop{t, t.TempDir(), env})
			typescript = 1
		})
	})
	running.Go(func() {
		t.Run("python", func(t *testing.T) {
			testPython(workshop{t, t.TempDir(), env})
			python = 2 // The blocking client, and the async one.
		})
	})
	if running.Wait(); t.Failed() {
		return
	}
	passes := typescript + python
	h.wantBalance(market, passes*sdkPaysMarket)
	h.wantBalance(stranger, passes*sdkPaysStranger)
}

// startForSDKs returns the variables that tell the SDKs' tests where everything is.
func startForSDKs(t *testing.T, stranger common.Address) (*devHome, []string) {
	sellers, bazaar := x402test.StartMarket(t), x402test.StartBazaar(t)
	home, _ := x402test.NewHomeOn(t, module.V2, sdkPolicy)
	prices := map[string]string{"/cent": "10000", "/dear": "600000"}
	shop, oldShop := sellers.Open(home, 2, market, prices), sellers.Open(home, 1, market, prices)
	// The policy names neither this seller's payee nor its origin.
	found := sellers.Open(home, 2, stranger, map[string]string{"/forecast": "20000", "/history": "40000", "/radar": "60000"})
	for path, description := range map[string]string{"/forecast": "Weather for tomorrow", "/history": "Weather of the last century", "/radar": "Weather now"} {
		bazaar.ListAs("https://weather.test"+path, found+path, description)
	}
	home.Config.Bazaar.URL = bazaar.URL
	home.SaveConfig()

	h := &devHome{shell: newShell(t), chain: home.Chain}
	h.home, h.setup.Token = home.Dir, home.Token
	token := func(role string) string {
		return only[engine.Token](h.run("token", "create", role, "--role", role, "--json").wantExit(0)).AccessToken
	}
	server := h.startServing("--rate", "0").URL
	return h, append(h.environment(),
		"TEST_SERVER="+server, "TEST_LOSSY_SERVER="+listen(t, losingFirstReplies(proxyTo(t, server))),
		"TEST_ORCHESTRATOR="+token("orchestrator"), "TEST_OPERATOR="+token("operator"), "TEST_PAYEE="+market.Hex(),
		"TEST_SHOP="+shop, "TEST_OLD_SHOP="+oldShop, "TEST_FOUND_SHOP="+found, "TEST_ODD_SHOP="+listen(t, oddShop(t, proxyTo(t, shop))),
	)
}

func listen(t *testing.T, handler http.Handler) string {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return server.URL
}

func proxyTo(t *testing.T, target string) http.Handler {
	u, err := url.Parse(target)
	testkit.Check(t, err)
	return httputil.NewSingleHostReverseProxy(u)
}

// losingFirstReplies lets every request take effect, and answers only one that it has seen before.
func losingFirstReplies(next http.Handler) http.HandlerFunc {
	var seen sync.Map
	return func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		r.Body = io.NopCloser(bytes.NewReader(body))
		request := fmt.Sprintf("%s %s %s %s", r.URL, r.Header.Get("Authorization"), r.Header.Get("Payment-Signature"), body)
		if _, repeated := seen.LoadOrStore(request, true); !repeated {
			next.ServeHTTP(httptest.NewRecorder(), r)
			panic(http.ErrAbortHandler)
		}
		next.ServeHTTP(w, r)
	}
}

// oddShop sells /cent, and then does what the query's "then" says.
func oddShop(t *testing.T, shop http.Handler) http.HandlerFunc {
	// The other origin asks to be paid too.
	elsewhere := listen(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if leaked := r.Header.Get("Payment-Signature") + r.Header.Get("Authorization"); leaked != "" {
			t.Errorf("another origin was sent %.40s", leaked)
		}
		shop.ServeHTTP(w, r)
	}))
	lossy := losingFirstReplies(shop)
	var streams sync.Map
	return func(w http.ResponseWriter, r *http.Request) {
		gate, _ := streams.LoadOrStore(r.FormValue("stream"), make(chan struct{}))
		switch then := r.FormValue("then"); {
		case r.URL.Path == "/finish":
			close(gate.(chan struct{}))
		case r.Header.Get("Payment-Signature") == "":
			shop.ServeHTTP(w, r)
		case then == "lose":
			lossy(w, r)
		case then == "redirect":
			shop.ServeHTTP(httptest.NewRecorder(), r)
			http.Redirect(w, r, elsewhere+"/cent", http.StatusTemporaryRedirect)
		case then == "stream":
			// The reply does not end until its reader has seen the start, and asks for /finish.
			shop.ServeHTTP(httptest.NewRecorder(), r)
			fmt.Fprintln(w, "first")
			_ = http.NewResponseController(w).Flush()
			select {
			case <-gate.(chan struct{}):
				fmt.Fprintln(w, "second")
			case <-r.Context().Done():
			}
		}
	}
}

// workshop is a folder outside the project, in which a package is installed and used.
type workshop struct {
	t   *testing.T
	dir string
	env []string
}

func (w workshop) command(program string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(w.t.Context(), program, args...)
	cmd.Dir, cmd.Env = w.dir, w.env
	return cmd
}

func (w workshop) run(program string, args ...string) {
	w.t.Helper()
	output, err := w.command(program, args...).CombinedOutput()
	if err != nil {
		w.t.Fatalf("%s %v: %v\n%s", program, args, err, output)
	}
	w.t.Logf("%s", output)
}

// build returns the package's file.
func (w workshop) build(language string) string {
	out := w.t.TempDir()
	w.run(inProject("scripts/package-sdk"), language, out)
	files, err := os.ReadDir(out)
	if err != nil || len(files) != 1 {
		w.t.Fatalf("built %v: %v", files, err)
	}
	return filepath.Join(out, files[0].Name())
}

func inProject(path string) string { return filepath.Join(testkit.Root(), path) }

func testTypeScript(w workshop) {
	testkit.Check(w.t, cmp.Or(
		os.CopyFS(w.dir, os.DirFS(inProject("sdk/typescript/test"))),
		os.WriteFile(filepath.Join(w.dir, "package.json"), []byte(`{"type": "module"}`), 0o600),
	))
	w.run("npm", "install", "--offline", "--no-audit", "--no-fund", w.build("typescript"))
	// Compiling the tests also checks the types that the package ships.
	sources, _ := filepath.Glob(filepath.Join(w.dir, "*.test.ts"))
	w.run("node", slices.Concat([]string{
		inProject("node_modules/typescript/bin/tsc"), "--strict", "--skipLibCheck", "--module", "nodenext", "--target", "es2023",
		"--lib", "es2023", "--typeRoots", inProject("node_modules/@types"), "--types", "node",
	}, sources)...)
	compiled, _ := filepath.Glob(filepath.Join(w.dir, "*.test.js"))
	w.run("node", slices.Concat([]string{"--test", "--test-reporter=spec", "--test-timeout=240000"}, compiled)...)
}

func testPython(w workshop) {
	const needs = "import sys, hatchling, httpx, pip, pytest; assert sys.version_info >= (3, 11)"
	if output, err := w.command("python3", "-c", needs).CombinedOutput(); err != nil && os.Getenv("CI") == "" {
		w.t.Skipf("this needs python3, from 3.11, with hatchling, httpx, pip and pytest: %v\n%s", err, output)
	}
	site := w.t.TempDir()
	w.run("python3", "-m", "pip", "install", "--quiet", "--no-index", "--no-deps", "--disable-pip-version-check", "--target", site, w.build("python"))
	testkit.Check(w.t, os.CopyFS(w.dir, os.DirFS(inProject("sdk/python/tests"))))
	w.env = slices.Concat(w.env, []string{"PYTHONPATH=" + site})
	w.run("python3", "-m", "pytest", "--quiet", "--tb=short", "-W", "error::RuntimeWarning")
}
