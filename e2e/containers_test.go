package e2e

import (
	"crypto/rand"
	"fmt"
	"io/fs"
	"maps"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"

	"go.yaml.in/yaml/v4"

	"github.com/purserhq/purser/client"
	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/internal/harness/testkit"
	"github.com/purserhq/purser/internal/harness/testkit/pgtest"
)

// These tests need no Docker engine. They run the services of contrib/compose.yaml as plain processes.

type composeService struct {
	Command, Secrets, Volumes []string
	Environment               map[string]string
	Healthcheck               struct{ Test []string }
}

// composed is contrib/compose.yaml on this machine.
type composed struct {
	*devHome
	Services map[string]composeService
	Secrets  map[string]struct{ File string }

	root, database string
	user           *syscall.SysProcAttr
}

func readSource(t *testing.T, name string) string {
	t.Helper()
	content, err := os.ReadFile(filepath.Join(testkit.Root(), name))
	testkit.Check(t, err)
	return string(content)
}

func newComposed(t *testing.T) *composed {
	database, err := url.Parse(pgtest.Start(t).NewDatabase(t))
	testkit.Check(t, err)
	// A test's own folders are closed to other users.
	root, err := os.MkdirTemp("", "purser-compose")
	testkit.Check(t, err)
	c := &composed{devHome: newDevHome(t, plainPolicy), root: root, database: database.Host + database.Path}
	t.Cleanup(func() {
		c.setModes(0o700, 0o600)
		testkit.Check(t, os.RemoveAll(root))
	})
	testkit.Check(t, os.CopyFS(filepath.Join(root, "home"), os.DirFS(c.home)))
	testkit.Check(t, os.Link(binary, filepath.Join(root, "purser")))
	testkit.Check(t, os.Chmod(root, 0o755))
	c.home = filepath.Join(root, "home")

	variables := map[string]string{"PURSER_HOME": c.home, "PURSER_SECRETS": root, "PURSER_USER": "1:1", "PURSER_PUBLIC_URL": "https://purser.example.com"}
	text := os.Expand(readSource(t, "contrib/compose.yaml"), func(reference string) string {
		name, _, _ := strings.Cut(reference, ":?")
		if variables[name] == "" {
			t.Fatalf("compose.yaml needs %s", name)
		}
		return variables[name]
	})
	var file struct {
		Services map[string]composeService
		Secrets  map[string]struct{ File string }
	}
	testkit.Check(t, yaml.Unmarshal([]byte(text), &file))
	c.Services, c.Secrets = file.Services, file.Secrets

	cfg, err := config.Read(c.home)
	testkit.Check(t, err)
	cfg.Chain.RPC = nil
	c.write(filepath.Join(c.home, config.FileName), string(cfg.Marshal()))
	password, _ := database.User.Password()
	for name, value := range map[string]string{"database_password": password, "passphrase": "unused", "rpc": c.chain.URL, "admin_token": "short"} {
		c.setSecret(name, value)
	}
	// File modes do not bind root, so it runs them as the image does.
	if os.Getuid() == 0 {
		c.user = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: 65532, Gid: 65532}}
	}
	c.setModes(0o500, 0o400)
	return c
}

func (c *composed) setSecret(name, value string) {
	testkit.Check(c.t, os.Chmod(c.write(c.Secrets[name].File, value+"\n"), 0o644))
}

func (c *composed) walkHome(visit func(path string, info fs.FileInfo)) {
	testkit.Check(c.t, filepath.Walk(c.home, func(path string, info fs.FileInfo, err error) error {
		if err == nil {
			visit(path, info)
		}
		return err
	}))
}

func (c *composed) setModes(folders, files fs.FileMode) {
	c.walkHome(func(path string, info fs.FileInfo) {
		testkit.Check(c.t, os.Chmod(path, map[bool]fs.FileMode{true: folders, false: files}[info.IsDir()]))
		if c.user != nil {
			testkit.Check(c.t, os.Chown(path, int(c.user.Credential.Uid), int(c.user.Credential.Gid)))
		}
	})
}

func (c *composed) listHome() (listing string) {
	c.walkHome(func(path string, info fs.FileInfo) { listing += fmt.Sprintln(path, info.Size(), info.ModTime()) })
	return listing
}

// start is `docker compose run`, with the environment of the image and the service and no other. What Docker
// would map is replaced: the mounts, the database's host, and the port.
func (c *composed) start(name string, args ...string) *exec.Cmd {
	service, postgres := c.Services[name], c.Services["postgres"].Environment
	mount := strings.Split(service.Volumes[0], ":")
	pairs := []string{mount[1], mount[0], postgres["POSTGRES_USER"] + "@postgres:5432/" + postgres["POSTGRES_DB"], "purser@" + c.database, ":8402", "127.0.0.1:0"}
	for _, secret := range service.Secrets {
		pairs = append(pairs, "/run/secrets/"+secret, c.Secrets[secret].File)
	}
	mapped := func(words []string) (out []string) {
		for _, word := range words {
			out = append(out, strings.NewReplacer(pairs...).Replace(word))
		}
		return out
	}
	env := strings.Fields(regexp.MustCompile(`(?m)^ENV (.*)$`).FindStringSubmatch(readSource(c.t, "Dockerfile"))[1])
	for variable, value := range service.Environment {
		env = append(env, variable+"="+value)
	}
	cmd := exec.CommandContext(c.t.Context(), filepath.Join(c.root, "purser"), mapped(slices.Concat(service.Command, args))...)
	cmd.Dir, cmd.Env, cmd.SysProcAttr = "/", mapped(env), c.user
	return cmd
}

func (c *composed) cli(args ...string) result { return c.finish(c.start("cli", args...), "") }

func TestTheComposeFilesReplicasPayFromAReadOnlyHome(t *testing.T) {
	t.Parallel()
	c := newComposed(t)
	before := c.listHome()
	c.finish(c.start("replica-1"), "").wantExit(1).wantText("PURSER_ADMIN_TOKEN", "at least 32")
	tokenless := c.start("replica-1")
	tokenless.Env = append(tokenless.Env, "PURSER_ADMIN_TOKEN_FILE=")
	if log := c.serve(tokenless).stop(); !strings.Contains(log, "no operator's token was made") || c.cli("token", "list", "--json").wantExit(0).stdout != "" {
		t.Errorf("with nowhere to leave a token, a replica made one, or logged only %s", log)
	}

	admin := rand.Text() + rand.Text()
	c.setSecret("admin_token", admin)
	replicas := []serving{c.serve(c.start("replica-1")), c.serve(c.start("replica-2"))}
	task, err := replicas[0].openTask(t, admin, "t")
	testkit.Check(t, err)
	for n, replica := range replicas {
		check := c.Services[fmt.Sprint("replica-", n+1)]
		reply, err := http.Get(replica.URL + "/" + path.Base(check.Healthcheck.Test[len(check.Healthcheck.Test)-1]))
		testkit.Check(t, err)
		if reply.Body.Close(); reply.StatusCode != http.StatusOK || !strings.HasSuffix(check.Volumes[0], ":ro") {
			t.Errorf("the health check got %s, and the home is mounted as %s", reply.Status, check.Volumes[0])
		}
		agent, err := client.New(replica.URL, task.AccessToken, nil)
		testkit.Check(t, err)
		d, err := agent.Propose(t.Context(), client.Proposal{To: market.Hex(), AmountMinor: "250000", Token: "USDC_TESTNET", Reason: "price snapshot"}, 0)
		testkit.Check(t, err)
		d, err = agent.Wait(t.Context(), d.ID)
		if err != nil || d.Status != client.Paid {
			t.Fatalf("replica %d: %+v, %v", n+1, d, err)
		}
	}
	c.wantBalance(market, 500_000)
	c.cli("reconcile").wantExit(0).wantText("0.50 USDC_TESTNET")

	// A new value replaces the token on every replica, and the old one does not come back with a replica that still has it.
	if log := replicas[1].stop(); !strings.Contains(log, config.HasPaidFileName) || strings.Contains(log, admin) {
		t.Errorf("the log has the token, or does not ask for the marker: %s", log)
	}
	next := rand.Text() + rand.Text()
	c.setSecret("admin_token", next)
	c.serve(c.start("replica-2")).stop()
	c.setSecret("admin_token", admin)
	if log := c.serve(c.start("replica-2")).stop(); !strings.Contains(log, "the token is revoked") {
		t.Errorf("a replica with the old token logged %s", log)
	}
	if _, err := replicas[0].openTask(t, admin, "old"); err == nil || !strings.Contains(err.Error(), "revoked") {
		t.Errorf("the old token got %v", err)
	}
	_, err = replicas[0].openTask(t, next, "new")
	testkit.Check(t, err)
	if tokens := lines[engine.Token](c.cli("token", "list", "--json").wantExit(0)); len(tokens) != 2 {
		t.Errorf("the tokens are %+v", tokens)
	}
	replicas[0].stop()
	if after := c.listHome(); after != before {
		t.Errorf("the home was\n%s\nand is\n%s", before, after)
	}
}

func TestTheImagesBuilderGetsAllTheSource(t *testing.T) {
	t.Parallel()
	list := exec.Command("go", "list", "-deps", "-f", `{{if and .Module .Module.Main}}{{$p := .ImportPath}}`+
		`{{range .GoFiles}}{{$p}}/{{.}} {{end}}{{range .EmbedFiles}}{{$p}}/{{.}} {{end}}{{end}}`, "./cmd/purser")
	list.Dir = testkit.Root()
	output, err := list.Output()
	testkit.Check(t, err)
	rules, missing := strings.Split(readSource(t, ".dockerignore"), "\n"), map[string]bool{}
	for file := range strings.FieldsSeq(strings.ReplaceAll(string(output), root, "")) {
		parts := strings.Split(file, "/")
		ignored := slices.ContainsFunc(rules, func(rule string) bool {
			pattern, anywhere := strings.CutPrefix(rule, "**/")
			return anywhere && slices.ContainsFunc(parts, func(part string) bool { is, _ := path.Match(pattern, part); return is })
		})
		if ignored || !slices.Contains(rules, "!"+parts[0]) {
			missing[path.Dir(file)] = true
		}
	}
	if len(missing) > 0 || !strings.Contains(string(output), "openapi.yaml") {
		t.Errorf(".dockerignore leaves out files in %v", slices.Sorted(maps.Keys(missing)))
	}
}
