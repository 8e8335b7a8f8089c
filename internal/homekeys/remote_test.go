package homekeys_test

import (
	"bytes"
	"crypto/ed25519"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"encoding/json"
	"encoding/pem"
	"fmt"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/signer/core/apitypes"

	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/internal/clock"
	"github.com/purserhq/purser/internal/harness/testkit"
	"github.com/purserhq/purser/internal/homekeys"
	"github.com/purserhq/purser/keys"
)

// web3Signer answers as Web3Signer does: it signs typed data that comes as text, and passes other methods to its node.
type web3Signer struct {
	key       *keys.Key
	token     string
	node      http.HandlerFunc
	forwarded atomic.Int32
}

func (s *web3Signer) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if got := r.Header.Get("Authorization"); s.token != "" && got != "Bearer "+s.token {
		http.Error(w, "not accepted: "+got, http.StatusUnauthorized)
		return
	}
	var request struct {
		ID     json.RawMessage
		Method string
		Params []json.RawMessage
	}
	_ = json.NewDecoder(r.Body).Decode(&request)
	if request.Method != "eth_signTypedData" {
		if s.forwarded.Add(1); s.node != nil {
			s.node(w, r)
			return
		}
		fmt.Fprintf(w, `{"jsonrpc":"2.0","id":%s,"error":{"code":-32601,"message":"Method not found"}}`, request.ID)
		return
	}
	var text string
	var message apitypes.TypedData
	if json.Unmarshal(request.Params[1], &text) != nil || json.Unmarshal([]byte(text), &message) != nil {
		http.Error(w, "Invalid params", http.StatusBadRequest)
		return
	}
	fmt.Fprintf(w, `{"jsonrpc":"2.0","id":%s,"result":"%#x"}`, request.ID, must(s.key.SignTypedData(r.Context(), message)))
}

func (s *web3Signer) signAt(t *testing.T, home, url string, auth config.SignerAuth, times int) error {
	held := homekeys.Open(home, &config.Config{Issuer: config.Issuer{Address: s.key.Address(), RemoteSigner: url}, IssuerAuth: auth}, nil)
	held.Clock = clock.NewManual(time.Unix(0, 0))
	defer held.Close()
	message := keys.Scope{ChainID: 8453}.Revocation([]common.Address{{1}})
	for range times {
		remote, err := held.Issuer(t.Context(), s.key.Address())
		if err != nil {
			return err
		}
		signature, err := remote.SignTypedData(t.Context(), message)
		if err != nil {
			return err
		}
		if !bytes.Equal(signature, must(s.key.SignTypedData(t.Context(), message))) {
			t.Errorf("got the signature %x", signature)
		}
	}
	return nil
}

func TestWeb3SignerSignsWithOrWithoutItsNode(t *testing.T) {
	down := func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusBadGateway) }
	for forwarded, node := range map[int32]http.HandlerFunc{1: nil, 3: down} {
		signer := &web3Signer{key: must(keys.Generate()), node: node}
		server := httptest.NewServer(signer)
		defer server.Close()
		testkit.Check(t, signer.signAt(t, "", server.URL, config.SignerAuth{}, 5))
		if got := signer.forwarded.Load(); got != forwarded {
			t.Errorf("five signatures sent %d requests on to the node, want %d", got, forwarded)
		}
	}
}

func TestARemoteSignerGetsItsTokenAndCertificate(t *testing.T) {
	home, signer := t.TempDir(), &web3Signer{key: must(keys.Generate()), token: "s3cret-token"}
	write := func(name, kind string, der []byte) string {
		testkit.Check(t, os.WriteFile(filepath.Join(home, name), pem.EncodeToMemory(&pem.Block{Type: kind, Bytes: der}), 0o600))
		return name
	}
	public, private, err := ed25519.GenerateKey(nil)
	testkit.Check(t, err)
	template := &x509.Certificate{NotAfter: time.Now().Add(time.Hour)}
	certificate := must(x509.CreateCertificate(rand.Reader, template, template, public, private))
	server := httptest.NewUnstartedServer(signer)
	server.TLS = &tls.Config{ClientAuth: tls.RequireAndVerifyClientCert, ClientCAs: x509.NewCertPool()}
	server.TLS.ClientCAs.AddCert(must(x509.ParseCertificate(certificate)))
	server.Config.ErrorLog = log.New(io.Discard, "", 0)
	server.StartTLS()
	defer server.Close()
	good := config.SignerAuth{
		TokenEnv: "SIGNER_TOKEN", ServerCA: write("ca.pem", "CERTIFICATE", server.Certificate().Raw),
		ClientCert: write("cert.pem", "CERTIFICATE", certificate), ClientKey: write("key.pem", "PRIVATE KEY", must(x509.MarshalPKCS8PrivateKey(private))),
	}
	t.Setenv("SIGNER_TOKEN", signer.token)
	t.Setenv("STALE_TOKEN", "stale-s3cret")
	testkit.Check(t, signer.signAt(t, home, server.URL, good, 1))

	for want, spoil := range map[string]func(*config.SignerAuth){
		"401":                    func(a *config.SignerAuth) { a.TokenEnv = "STALE_TOKEN" },
		"$NO_TOKEN is not set":   func(a *config.SignerAuth) { a.TokenEnv = "NO_TOKEN" },
		"unknown authority":      func(a *config.SignerAuth) { a.ServerCA = "" },
		"no certificate in PEM":  func(a *config.SignerAuth) { a.ServerCA = a.ClientKey },
		"remote signer https://": func(a *config.SignerAuth) { a.ClientCert, a.ClientKey = "", "" },
	} {
		auth := good
		spoil(&auth)
		err := signer.signAt(t, home, server.URL, auth, 1)
		if wantError(t, err, want); strings.Contains(fmt.Sprint(err), "s3cret") {
			t.Errorf("the error shows the token: %v", err)
		}
	}
}
