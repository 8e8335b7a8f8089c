package keys_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"log/slog"
	"math/big"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/purserhq/purser/keys"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func wantError(t *testing.T, err error, text string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), text) {
		t.Errorf("got error %v, want %q", err, text)
	}
}

func TestKeyShowsOnlyItsAddress(t *testing.T) {
	private := must(crypto.GenerateKey())
	key := keys.FromECDSA(private)
	type exported struct{ Key keys.Key }
	type hidden struct {
		pointer *keys.Key
		value   keys.Key
	}
	ks := must(keys.NewKeystore(false))
	ks.Relayer = key

	var out bytes.Buffer
	for _, value := range []any{key, *key, exported{*key}, hidden{key, *key}, []*keys.Key{key}, ks, *ks} {
		for _, verb := range []string{"%v", "%+v", "%#v", "%s", "%d", "%x", "%q"} {
			fmt.Fprintf(&out, verb+"\n", value)
		}
		out.Write(must(json.Marshal(value)))
		slog.New(slog.NewTextHandler(&out, nil)).Info("", "key", value)
		slog.New(slog.NewJSONHandler(&out, nil)).Info("", "key", value)
	}
	scalar := new(big.Int).SetBytes(crypto.FromECDSA(private))
	word := scalar.Bits()[0]
	for _, secret := range []string{scalar.String(), scalar.Text(16), fmt.Sprint(word), fmt.Sprintf("%x", word)} {
		if strings.Contains(out.String(), secret) {
			t.Fatalf("the secret was shown:\n%s", &out)
		}
	}
	address := key.Address().Hex()
	if got := fmt.Sprintf("%#v %s", key, must(json.Marshal(key))); got != address+` "`+address+`"` {
		t.Errorf("shown as %s", got)
	}
}

func TestSignatures(t *testing.T) {
	key, hash := must(keys.Generate()), common.Hash{1}
	signature := must(key.SignHash(hash))
	signature[64] -= 27
	if signer := crypto.PubkeyToAddress(*must(crypto.SigToPub(hash[:], signature))); signer != key.Address() {
		t.Errorf("the hash was signed by %s", signer)
	}
	tx := must(key.SignTx(types.NewTx(&types.DynamicFeeTx{}), big.NewInt(8453)))
	if sender := must(types.Sender(types.NewLondonSigner(big.NewInt(8453)), tx)); sender != key.Address() {
		t.Errorf("the transaction was signed by %s", sender)
	}
	_, err := key.SignTx(types.NewTx(&types.LegacyTx{}), nil)
	wantError(t, err, "needs a chain id")
}
