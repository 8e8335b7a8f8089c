//go:build unix

// Package fulldisk makes a test's writes fail as on a full disk, with a limit on the size of files, which needs no privilege.
package fulldisk

import (
	"os"
	"os/exec"
	"syscall"
	"testing"

	"github.com/purserhq/purser/internal/harness/testkit"
)

const aloneEnv = "PURSER_TEST_ALONE"

// Alone reports whether t has a process to itself, as Fill needs. If not, it runs t in one, and the caller returns.
func Alone(t *testing.T) bool {
	if os.Getenv(aloneEnv) != "" {
		return true
	}
	child := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$")
	child.Env = append(os.Environ(), aloneEnv+"=1")
	if output, err := child.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	return false
}

// Fill leaves the log of the SQLite database at path room for a tiny write only, until free is called.
func Fill(t *testing.T, path string) (free func()) {
	const room = 32 << 10
	log, err := os.Stat(path + "-wal")
	testkit.Check(t, err)
	var before syscall.Rlimit
	testkit.Check(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &before))
	testkit.Check(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: uint64(log.Size()) + room, Max: before.Max}))
	free = func() { testkit.Check(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &before)) }
	t.Cleanup(free)
	return free
}
