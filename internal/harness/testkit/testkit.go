// Package testkit starts anvil and puts real third-party contracts on it, for tests and benchmarks.
// Its helpers fail the test in place of returning errors.
package testkit

import (
	"crypto/rand"
	"fmt"
	"math/big"
	"os"
	"path/filepath"
	"slices"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/params"
)

// T is the part of testing.TB that the helpers use.
type T interface {
	Helper()
	Fatalf(format string, args ...any)
	Cleanup(func())
	TempDir() string
}

// Root is the project's folder, found from where the process started.
func Root() string { return root }

var root = func() string {
	start, _ := os.Getwd()
	for dir := start; dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, "foundry.toml")); err == nil {
			return dir
		}
	}
	return start
}()

// Check fails t if err is not nil.
func Check(t T, err error) {
	t.Helper()
	if err != nil {
		t.Fatalf("%v", err)
	}
}

// Ether is n ETH in wei.
func Ether(n int64) *big.Int { return new(big.Int).Mul(big.NewInt(n), big.NewInt(params.Ether)) }

// RandomAddress is an address that nobody has used.
func RandomAddress() (a common.Address) {
	rand.Read(a[:])
	return a
}

// Main runs a program's body with a T, cleans up, and exits with 1 if the body failed.
func Main(body func(T)) {
	p := &program{}
	body(p)
	p.cleanUp()
}

type program struct{ cleanups []func() }

func (*program) Helper()            {}
func (p *program) Cleanup(f func()) { p.cleanups = append(p.cleanups, f) }

func (p *program) Fatalf(format string, args ...any) {
	fmt.Fprintf(os.Stderr, format+"\n", args...)
	p.cleanUp()
	os.Exit(1)
}

func (p *program) TempDir() string {
	dir, err := os.MkdirTemp("", "purser")
	Check(p, err)
	p.Cleanup(func() { os.RemoveAll(dir) })
	return dir
}

func (p *program) cleanUp() {
	cleanups := p.cleanups
	p.cleanups = nil
	for _, f := range slices.Backward(cleanups) {
		f()
	}
}
