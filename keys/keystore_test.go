package keys_test

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/accounts/keystore"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/purserhq/purser/internal/harness/testkit"
	"github.com/purserhq/purser/keys"
)

func passphrase(text string) func() (string, error) {
	return func() (string, error) { return text, nil }
}

func savedDevKeystore(t *testing.T, withIssuer bool) (*keys.Keystore, string) {
	ks, dir := must(keys.NewKeystore(withIssuer)), filepath.Join(t.TempDir(), "keystore")
	testkit.Check(t, ks.Save(dir, ""))
	return ks, dir
}

func TestKeystoreWithAPassphrase(t *testing.T) {
	ks, dir := must(keys.NewKeystore(true)), t.TempDir()
	testkit.Check(t, os.Chmod(dir, 0o755))
	testkit.Check(t, ks.Save(dir, "correct horse"))
	for name, want := range map[string]fs.FileMode{".": 0o700, "issuer.json": 0o600, "relayer.json": 0o600, "master.json": 0o600} {
		if got := must(os.Stat(filepath.Join(dir, name))).Mode().Perm(); got != want {
			t.Errorf("%s has mode %o", name, got)
		}
	}

	asked := 0
	opened := must(keys.Open(dir, func() (string, error) { asked++; return "correct horse", nil }))
	if asked != 1 || opened.Issuer.Address() != ks.Issuer.Address() || opened.Relayer.Address() != ks.Relayer.Address() || opened.Secret("x") != ks.Secret("x") {
		t.Errorf("asked %d times and opened %v, want %v", asked, opened, ks)
	}
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	if kept := memory.HeapSys - memory.HeapReleased; kept > 64<<20 {
		t.Errorf("%d MiB are still held after scrypt", kept>>20)
	}

	if _, err := keys.Open(dir, passphrase("")); !errors.Is(err, keys.ErrWrongPassphrase) {
		t.Errorf("with a wrong passphrase: %v", err)
	}
	_, err := keys.Open(dir, func() (string, error) { return "", errors.New("no terminal") })
	wantError(t, err, "no terminal")

	relayer := must(os.ReadFile(filepath.Join(dir, "relayer.json")))
	if !bytes.Contains(relayer, []byte(`"n": 131072`)) || must(keystore.DecryptKey(relayer, "correct horse")).Address != ks.Relayer.Address() {
		t.Errorf("geth does not recover the relayer from %s", relayer)
	}
}

func TestDevKeystoreWithARemoteIssuer(t *testing.T) {
	ks, dir := savedDevKeystore(t, false)
	if opened := must(keys.Open(dir, nil)); opened.Issuer != nil || opened.Relayer.Address() != ks.Relayer.Address() {
		t.Errorf("opened %v, want %v", opened, ks)
	}
}

func TestNothingIsOverwritten(t *testing.T) {
	ks, dir := savedDevKeystore(t, false)
	other := must(keys.NewKeystore(true))
	for _, err := range []error{other.Save(dir, ""), keys.SaveKey(filepath.Join(dir, "relayer.json"), other.Relayer, "")} {
		if !errors.Is(err, fs.ErrExist) {
			t.Errorf("got %v", err)
		}
	}
	if opened := must(keys.Open(dir, nil)); opened.Issuer != nil || opened.Relayer.Address() != ks.Relayer.Address() {
		t.Errorf("the keystore changed to %v", opened)
	}
	testkit.Check(t, os.Remove(filepath.Join(dir, "master.json")))
	if _, err := keys.Open(dir, nil); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("without its master secret: %v", err)
	}
}

func TestDamagedFiles(t *testing.T) {
	_, dir := savedDevKeystore(t, false)
	path := filepath.Join(dir, "master.json")
	good := string(must(os.ReadFile(path)))
	set := func(field, value string) string {
		return regexp.MustCompile(`"`+field+`": [^,\n]+`).ReplaceAllString(good, `"`+field+`": `+value)
	}
	for content, want := range map[string]string{
		"":                          "not an encrypted key file",
		strings.Repeat("1", 64):     "not an encrypted key file",
		strings.Repeat(" ", 65<<10): "over 64 KiB",
		set("version", "4"):         "not an encrypted key file",
		set("iv", `"00"`):           "damaged",
		set("salt", `"zz"`):         "damaged",
		set("dklen", "0"):           "damaged",
		set("n", "1099511627776"):   "too costly",
		set("n", "3"):               "power of 2",
		set("r", "0"):               "unsupported",
		set("kdf", `"argon2"`):      "unsupported",
		set("ciphertext", `"00"`):   "wrong passphrase",
		set("iv", `"`+strings.Repeat("0", 32)+`"`): "does not hold the key of its address",
	} {
		testkit.Check(t, os.WriteFile(path, []byte(content), 0o600))
		_, err := keys.Open(dir, passphrase(""))
		wantError(t, err, want)
		wantError(t, err, path)
	}
}

func TestOpenKeyReadsOtherToolsFiles(t *testing.T) {
	dir, private := t.TempDir(), must(crypto.GenerateKey())
	address := crypto.PubkeyToAddress(private.PublicKey)

	byGeth := must(keystore.EncryptKey(&keystore.Key{Address: address, PrivateKey: private}, "testpassword", keystore.LightScryptN, keystore.LightScryptP))
	testkit.Check(t, os.WriteFile(filepath.Join(dir, "geth"), byGeth, 0o600))
	cast := filepath.Join(testkit.Root(), "node_modules/@foundry-rs", "cast-"+runtime.GOOS+"-"+runtime.GOARCH, "bin/cast")
	must(exec.Command(cast, "wallet", "import", "cast", "--keystore-dir", dir, "--unsafe-password", "testpassword",
		"--private-key", fmt.Sprintf("%x", crypto.FromECDSA(private))).Output())
	// The PBKDF2 vector of the Web3 Secret Storage definition.
	testkit.Check(t, os.WriteFile(filepath.Join(dir, "spec"), []byte(`{"version":3,"crypto":{"cipher":"aes-128-ctr",
		"cipherparams":{"iv":"6087dab2f9fdbbfaddc31a909735c1e6"},
		"ciphertext":"5318b4d5bcd28de64ee5559e671353e16f075ecae9f99c7a79a38af5f869aa46","kdf":"pbkdf2",
		"kdfparams":{"c":262144,"dklen":32,"prf":"hmac-sha256","salt":"ae3cd4e7013836a3df6bd7241b12db061dbe2c6785853cce422d148a624ce0bd"},
		"mac":"517ead924a9d0dc3124507e3393d175ce3ff7c1e96529c6c555ce9e51205e9b2"}}`), 0o600))

	for name, want := range map[string]common.Address{"geth": address, "cast": address, "spec": common.HexToAddress("008aeeda4d805471df9b2a5b0f38a0c3bcba786b")} {
		if key, err := keys.OpenKey(filepath.Join(dir, name), passphrase("testpassword")); err != nil || key.Address() != want {
			t.Errorf("%s: %v, %v", name, key, err)
		}
	}
}

func TestSessionKeysOpenOnlyWhereTheyWereSealed(t *testing.T) {
	ks, dir := savedDevKeystore(t, true)
	address, sealed, err := ks.NewSessionKey()
	testkit.Check(t, err)
	if key := must(must(keys.Open(dir, nil)).OpenSessionKey(address, sealed)); key.Address() != address {
		t.Errorf("opened %s, want %s", key, address)
	}
	if _, err := must(keys.NewKeystore(true)).OpenSessionKey(address, sealed); !errors.Is(err, keys.ErrForeignSessionKey) {
		t.Errorf("in another keystore: %v", err)
	}
	if _, err := ks.OpenSessionKey(common.Address{1}, sealed); !errors.Is(err, keys.ErrForeignSessionKey) {
		t.Errorf("under another address: %v", err)
	}
	for i := range sealed {
		changed := bytes.Clone(sealed)
		changed[i] ^= 1
		for _, damaged := range [][]byte{changed, sealed[:i]} {
			if _, err := ks.OpenSessionKey(address, damaged); err == nil {
				t.Errorf("opened although damaged at byte %d", i)
			}
		}
	}
}

// The vectors come from Node's HKDF and @noble/ciphers. If they fail, existing homes no longer open.
func TestVersion1Vectors(t *testing.T) {
	dir := t.TempDir()
	master := keys.FromECDSA(must(crypto.ToECDSA(bytes.Repeat([]byte{1}, 32))))
	testkit.Check(t, keys.SaveKey(filepath.Join(dir, "master.json"), master, ""))
	testkit.Check(t, keys.SaveKey(filepath.Join(dir, "relayer.json"), must(keys.Generate()), ""))
	ks := must(keys.Open(dir, nil))

	address := common.HexToAddress("0x7E5F4552091A69125d5DfCb7b8C2659029395Bdf")
	sealed := common.FromHex("01000102030405060708090a0b0c0d0e0f1011121314151617" +
		"17a4514d7bd3a3bd16ee1692ce0baaa1ac670f6e1fa9841480ff81d35003f35298db00b9d47d1998fd3eb53dcdb936c8")
	if key, err := ks.OpenSessionKey(address, sealed); err != nil || key.Address() != address {
		t.Errorf("opened %v, %v", key, err)
	}
	if got := fmt.Sprintf("%x", ks.Secret("audit")); got != "03a166bd27be47455f4b280c63402994793e5b734e29cd5308919a806db0e208" {
		t.Errorf("the secret is %s", got)
	}
	if ks.Secret("audit") == ks.Secret("passport") {
		t.Error("two purposes share a secret")
	}
}

func BenchmarkOpen(b *testing.B) {
	for name, text := range map[string]string{"dev": "", "real": "correct horse"} {
		b.Run(name, func(b *testing.B) {
			dir := b.TempDir()
			testkit.Check(b, must(keys.NewKeystore(true)).Save(dir, text))
			for b.Loop() {
				must(keys.Open(dir, passphrase(text)))
			}
		})
	}
}
