// Package released holds today's code to what each release offered.
// A release has a folder in e2e/testdata/releases, which is named by its commit and never changes.
package released

import (
	"flag"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/purserhq/purser/internal/harness/testkit"
)

var recordTo = flag.String("record-release", "", "record this build as a release, in this `folder`")

// Recording is the folder in which scripts/record-release wants this build recorded, or empty.
func Recording() string { return *recordTo }

// Folders lists the folder of every release.
func Folders(t *testing.T) []string {
	t.Helper()
	folders, err := filepath.Glob(filepath.Join(testkit.Root(), "e2e/testdata/releases/*"))
	if testkit.Check(t, err); len(folders) == 0 {
		t.Fatal("no release is recorded")
	}
	return folders
}

// Surface is a set of lines, each "subject: fact", about commands, routes or tools.
type Surface map[string]bool

const requires = ": requires "

// Offers notes something that callers may rely on. It must never go.
func (s Surface) Offers(subject, format string, args ...any) {
	s[subject+": "+fmt.Sprintf(format, args...)] = true
}

// Requires notes something that callers must give. It may go, but a released subject must not gain one.
func (s Surface) Requires(subject, what string) { s[subject+requires+what] = true }

// Check fails t wherever s would break a caller of a release, as the release's file of this name describes it.
func (s Surface) Check(t *testing.T, name string) {
	t.Helper()
	today := slices.Sorted(maps.Keys(s))
	if Recording() != "" {
		testkit.Check(t, os.WriteFile(filepath.Join(Recording(), name), []byte(strings.Join(today, "\n")+"\n"), 0o644))
		return
	}
	for _, folder := range Folders(t) {
		content, err := os.ReadFile(filepath.Join(folder, name))
		testkit.Check(t, err)
		lines, subjects := strings.Split(strings.TrimSpace(string(content)), "\n"), map[string]bool{}
		for _, line := range lines {
			subject, _, _ := strings.Cut(line, ": ")
			subjects[subject] = true
			if !s[line] && !strings.Contains(line, requires) {
				t.Errorf("gone since release %.7s: %s", filepath.Base(folder), line)
			}
		}
		for _, line := range today {
			if subject, _, required := strings.Cut(line, requires); required && subjects[subject] && !slices.Contains(lines, line) {
				t.Errorf("new since release %.7s: %s", filepath.Base(folder), line)
			}
		}
	}
}
