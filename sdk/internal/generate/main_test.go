package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const root = "../../.."

func TestTheSDKsTypesAreThoseOfOpenAPI(t *testing.T) {
	files, err := generate(root)
	if err != nil {
		t.Fatal(err)
	}
	for path, want := range files {
		if got, err := os.ReadFile(path); err != nil || string(got) != want {
			t.Errorf("%s does not match %s: run `go run ./sdk/internal/generate`", filepath.Base(path), specFile)
		}
	}
}

func TestWhatHasNoTypeIsAnErrorAndNotAGuess(t *testing.T) {
	spec, err := os.ReadFile(filepath.Join(root, specFile))
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct{ from, to, want string }{
		{"delivered: {type: boolean", "delivered: {type: number", "Decision.delivered"},
		{"/v1/sellers:", "/v1/shops:", "SellerQuery"},
	} {
		if _, err := recordsOf([]byte(strings.ReplaceAll(string(spec), c.from, c.to))); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("with %q, the error is %v", c.to, err)
		}
	}
}
