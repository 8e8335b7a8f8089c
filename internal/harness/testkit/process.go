package testkit

import (
	"bufio"
	"io"
	"os/exec"
	"regexp"
	"strings"
	"sync"
	"time"
)

// watchdog runs its arguments until standard input closes, which also happens if this process is killed.
const watchdog = `"$@" </dev/null 2>&1 & child=$!; exec >/dev/null 2>&1; trap '' INT; read -r _; kill -9 $child; wait $child`

const startTimeout = 2 * time.Minute

// StartServer runs a program until t ends or stop is called, and waits for a line of its output to match ready.
// It returns that line's submatches. The program never outlives this process.
func StartServer(t T, ready *regexp.Regexp, program string, args ...string) (match []string, stop func()) {
	t.Helper()
	cmd := exec.Command("sh", append([]string{"-c", watchdog, "sh", program}, args...)...)
	stdin, err := cmd.StdinPipe()
	Check(t, err)
	stdout, err := cmd.StdoutPipe()
	Check(t, err)
	Check(t, cmd.Start())
	stop = sync.OnceFunc(func() {
		stdin.Close()
		_ = cmd.Wait() // It was killed.
	})
	t.Cleanup(stop)
	defer time.AfterFunc(startTimeout, stop).Stop()

	var output strings.Builder
	for lines := bufio.NewScanner(stdout); lines.Scan(); {
		if match = ready.FindStringSubmatch(lines.Text()); match != nil {
			go func() { _, _ = io.Copy(io.Discard, stdout) }()
			return match, stop
		}
		output.WriteString(lines.Text() + "\n")
	}
	t.Fatalf("%s did not start (is `npm ci` done?):\n%s", program, output.String())
	return nil, stop
}
