package secret_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/purserhq/purser/internal/secret"
)

func TestASecretComesFromItsVariableOrItsFile(t *testing.T) {
	const name, none = "TEST_SECRET", "no file"
	for _, c := range []struct{ variable, file, want, exact, problem string }{
		{variable: "", file: none},
		{variable: " \n", file: none},
		{variable: " hunter2 \n", file: none, want: "hunter2", exact: " hunter2 "},
		{file: " hunter2 \n", want: "hunter2", exact: " hunter2 "},
		{file: "\ufeffhunter2\r\n", want: "hunter2", exact: "hunter2"},
		{file: "\xff\xfeh\x002\x00\r\x00\n\x00", want: "h2", exact: "h2"},
		{file: "raw \xc3\x28\n", want: "raw \xc3\x28", exact: "raw \xc3\x28"},
		{file: "\n", problem: "which is empty"},
		{variable: "hunter2", file: "hunter2", problem: "both TEST_SECRET and TEST_SECRET_FILE are set"},
		{file: strings.Repeat("hunter2", 1<<18), problem: "read TEST_SECRET_FILE: the file is larger"},
	} {
		path := ""
		if c.file != none {
			path = filepath.Join(t.TempDir(), "secret")
			if err := os.WriteFile(path, []byte(c.file), 0o600); err != nil {
				t.Fatal(err)
			}
		}
		t.Setenv(name, c.variable)
		t.Setenv(name+"_FILE", path)
		got, err := secret.Get(name)
		if got != c.want || (err != nil) != (c.problem != "") || err != nil && (!strings.Contains(err.Error(), c.problem) || strings.Contains(err.Error(), "hunter2")) {
			t.Errorf("%q and %.20q: got %q, %v", c.variable, c.file, got, err)
		}
		if exact, _, _ := secret.Exact(name); exact != c.exact {
			t.Errorf("%q and %.20q: exactly %q", c.variable, c.file, exact)
		}
		if _, err := secret.Require(name); (err == nil) != (c.want != "") {
			t.Errorf("%q and %.20q: required: %v", c.variable, c.file, err)
		}
	}
	t.Setenv(name+"_FILE", filepath.Join(t.TempDir(), "missing"))
	if _, err := secret.Get(name); err == nil || !strings.Contains(err.Error(), "read TEST_SECRET_FILE") {
		t.Errorf("a missing file: %v", err)
	}
}
