// Package served runs servers as real processes on loopback, for tests and benchmarks that signal or measure them.
package served

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"time"

	"github.com/purserhq/purser/internal/harness/testkit"
)

const idleConnections = 256

var announcement = regexp.MustCompile(`"url":"([^"]+)"`)

// Process is a server that ends with its test.
type Process struct {
	URL string
	PID int
	// Kill sends SIGKILL, and waits.
	Kill func()

	t      testkit.T
	log    string
	client *http.Client
}

// Purser is the command that serves home with no limits on tokens. An empty database means the home's own.
func Purser(binary, home, database string) []string {
	return []string{
		"env", "PURSER_RPC=", "PURSER_DATABASE=" + database,
		binary, "serve", "--home", home, "--listen", "127.0.0.1:0", "--rate", "0", "--json",
	}
}

// Start runs a command, and waits for it to print its "url" in JSON. A request to it may take up to timeout.
func Start(t testkit.T, timeout time.Duration, command ...string) *Process {
	t.Helper()
	p := &Process{t: t, log: filepath.Join(t.TempDir(), "log")}
	p.client = &http.Client{Timeout: timeout, Transport: &http.Transport{MaxIdleConnsPerHost: idleConnections}}
	t.Cleanup(p.client.CloseIdleConnections)
	wrapped := slices.Concat([]string{"-c", `echo $$ >"$0.pid"; exec "$@" 2>"$0"`, p.log}, command)
	match, kill := testkit.StartServer(t, announcement, "sh", wrapped...)
	pid, err := os.ReadFile(p.log + ".pid")
	testkit.Check(t, err)
	p.PID, err = strconv.Atoi(strings.TrimSpace(string(pid)))
	testkit.Check(t, err)
	p.URL, p.Kill = match[1], kill
	return p
}

// Signal sends the process a signal.
func (p *Process) Signal(signal syscall.Signal) {
	p.t.Helper()
	testkit.Check(p.t, syscall.Kill(p.PID, signal))
}

// Log is all that the process has written to standard error.
func (p *Process) Log() string {
	p.t.Helper()
	log, err := os.ReadFile(p.log)
	testkit.Check(p.t, err)
	return string(log)
}

// StatusError is an answer other than 200.
type StatusError struct {
	Code int
	Body string
}

func (e *StatusError) Error() string { return fmt.Sprintf("status %d: %s", e.Code, e.Body) }

// Call makes a request that does not wait for the chain, and decodes the answer into reply. An empty body means GET.
func (p *Process) Call(path, token, body string, reply any) error {
	method := http.MethodPost
	if body == "" {
		method = http.MethodGet
	}
	request, err := http.NewRequest(method, p.URL+path, strings.NewReader(body))
	if err != nil {
		return err
	}
	request.Header = http.Header{"Authorization": {"Bearer " + token}, "Content-Type": {"application/json"}, "Prefer": {"wait=0"}}
	response, err := p.client.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	answer, err := io.ReadAll(response.Body)
	if err != nil {
		return err
	}
	if response.StatusCode != http.StatusOK {
		return &StatusError{response.StatusCode, string(answer)}
	}
	if reply == nil {
		return nil
	}
	return json.Unmarshal(answer, reply)
}
