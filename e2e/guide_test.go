package e2e

import (
	"bytes"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/bindings/devfeed"
	"github.com/purserhq/purser/internal/account"
	"github.com/purserhq/purser/internal/harness/testkit"
	"github.com/purserhq/purser/internal/harness/testkit/devhome"
)

// A block may follow a comment that says what the reader does before it.
var shellBlock = regexp.MustCompile("(?s)(?:<!-- test: ([^\n]*) -->\n)?```sh\n(.*?)```")

// copied finds the values that a reader copies from one command's output into the next.
var copied = map[string]*regexp.Regexp{
	"ID":       regexp.MustCompile(`(?:purser approve |"id": ?")([0-9a-f]{32})`),
	"TOKEN":    regexp.MustCompile(`accessToken +(\S+)`),
	"GUARDIAN": regexp.MustCompile(`(?i)guardian\W+(?:is )?(0x[0-9a-f]{40})`),
	"RELAYER":  regexp.MustCompile(`(?i)relayer\W+(0x[0-9a-f]{40})`),
}

// reader follows a page's commands in one terminal.
type reader struct {
	*shell
	values map[string]string
	// swaps moves the page's commands to this test's ports and contracts.
	swaps []string
}

func newReader(t *testing.T) *reader {
	r := &reader{shell: newShell(t), values: map[string]string{}}
	r.swaps = []string{"8545", freePort(t), "8402", freePort(t)}
	r.swaps = append(r.swaps, "purser devnet", "purser devnet --port "+r.swaps[1], "purser serve", "purser serve --listen 127.0.0.1:"+r.swaps[3])
	r.env = []string{"PATH=" + filepath.Dir(binary) + ":" + os.Getenv("PATH")}
	return r
}

func freePort(t *testing.T) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	testkit.Check(t, err)
	defer listener.Close()
	return fmt.Sprint(listener.Addr().(*net.TCPAddr).Port)
}

func blocksOf(t *testing.T, page string) [][]string {
	text, err := os.ReadFile(filepath.Join(testkit.Root(), page))
	testkit.Check(t, err)
	return shellBlock.FindAllStringSubmatch(string(text), -1)
}

func (r *reader) follow(commands string) string {
	r.t.Helper()
	commands = strings.NewReplacer(r.swaps...).Replace(commands)
	commands = regexp.MustCompile(`(?m)^(.*?) +# exits with (\d)$`).ReplaceAllString(commands, `status=0; $1 || status=$$?; [ $$status = $2 ]`)
	cmd := exec.CommandContext(r.t.Context(), "bash", "-euo", "pipefail", "-c", commands+`echo "home $PURSER_HOME"`)
	cmd.Dir, cmd.Env = r.dir, r.environment()
	for name, value := range r.values {
		cmd.Env = append(cmd.Env, name+"="+value)
	}
	output, err := cmd.CombinedOutput()
	r.t.Logf("$ %s%s", commands, output)
	if err != nil {
		r.t.Fatalf("the commands above failed: %v", err)
	}
	for name, pattern := range copied {
		if match := pattern.FindSubmatch(output); match != nil {
			r.values[name] = string(match[1])
		}
	}
	r.home = string(bytes.TrimSpace(output[bytes.LastIndex(output, []byte("home "))+len("home "):]))
	return string(output)
}

// inAnotherTerminal starts a command that listens on the page's port.
func (r *reader) inAnotherTerminal(command, port string) (stop func()) {
	swap := strings.NewReplacer(r.swaps...)
	args := slices.Concat([]string{"-u", "PURSER_RPC", "-u", "PURSER_DATABASE", "PURSER_HOME=" + r.home}, r.env, []string{binary}, strings.Fields(swap.Replace(command))[1:])
	_, stop = testkit.StartServer(r.t, regexp.MustCompile(`127\.0\.0\.1:`+swap.Replace(port)), "env", args...)
	return stop
}

func TestTheGuidesCommandsWork(t *testing.T) {
	t.Parallel()
	r := newReader(t)
	chain := testkit.StartAnvil(t, testkit.ChainID(777))
	usdc, safe := chain.DeployUSDC(), chain.DeployAccount(account.Safe)
	var transcript string
	var stopServer func()
	for _, block := range blocksOf(t, "docs/guide.md") {
		switch before, commands := block[1], block[2]; before {
		case "listens on 8545", "listens on 8402":
			stopServer = r.inAnotherTerminal(commands, before[len(before)-4:])
			continue
		case "stop the server":
			stopServer()
		case "a real chain":
			usdc.Mint(safe.Address, 100_000_000)
			r.write("policy.yaml", plainPolicy)
			r.values["RPC"], r.values["SAFE"], r.values["PURSER_PASSPHRASE_FILE"] = chain.URL, safe.Address.Hex(), r.write("passphrase", "correct horse")
			// This chain has no presets, and its adapter is at another address.
			r.swaps = []string{
				"purser init", fmt.Sprintf("purser init --token %s --price-feed %s", usdc.Address, chain.DeployCode(common.FromHex(devfeed.DevPriceFeedMetaData.Bin))),
				"purser attach", "purser attach --safe-adapter " + safe.SafeAdapter.Hex(),
			}
		case "fund them":
			chain.SetBalance(common.HexToAddress(r.values["RELAYER"]), testkit.Ether(1))
			chain.SetBalance(common.HexToAddress(r.values["GUARDIAN"]), testkit.Ether(1))
		case "the owners sign":
			devhome.Sign(t, safe, []string{filepath.Join(r.home, "owner-calls", "attach.safe.json")})
		case "":
		default:
			t.Fatalf("the test does not know how to %q", before)
		}
		transcript += r.follow(block[2])
	}

	accounts, err := os.ReadFile(filepath.Join(r.dir, "accounts.csv"))
	testkit.Check(t, err)
	for _, want := range []string{"paid 0.25 to " + market.Hex(), "paid 1.20 to " + search.Hex(), "task:research", "scout," + search.Hex(), "100.34"} {
		if !strings.Contains(transcript+string(accounts), want) {
			t.Errorf("the reader never saw %q", want)
		}
	}
}
