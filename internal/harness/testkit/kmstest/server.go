package kmstest

import (
	"crypto/rand"
	"crypto/rsa"
	"crypto/x509"
	"encoding/json"
	"encoding/pem"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/internal/harness/testkit"
)

const awsAccessKey, gcpToken = "THROWAWAY", "throwaway"

var serviceAccountKey = sync.OnceValue(func() []byte {
	return pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: must(x509.MarshalPKCS8PrivateKey(must(rsa.GenerateKey(rand.Reader, 2048))))})
})

// Serve speaks both clouds' protocols on loopback. It returns the environment that sends the vendors' SDKs
// there and nowhere else: with throwaway credentials, so that they look for none on a metadata service.
func Serve(t testkit.T) (env []string) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("X-Amz-Target") != "" {
			answer, err := asAWS(r)
			reply(w, answer, err, map[string]string{"__type": "KMSInvalidStateException", "message": fmt.Sprint(err)})
			return
		}
		answer, err := asGCP(r)
		reply(w, answer, err, map[string]map[string]string{"error": {"status": "FAILED_PRECONDITION", "message": fmt.Sprint(err)}})
	}))
	t.Cleanup(server.Close)
	credentials := filepath.Join(t.TempDir(), "service-account.json")
	testkit.Check(t, os.WriteFile(credentials, must(json.Marshal(map[string]string{
		"type": "service_account", "client_email": "purser@test.invalid", "private_key": string(serviceAccountKey()), "token_uri": server.URL + "/token",
	})), 0o600))
	return []string{
		"AWS_ENDPOINT_URL=" + server.URL, "AWS_ENDPOINT_URL_KMS=" + server.URL, "AWS_ACCESS_KEY_ID=" + awsAccessKey, "AWS_SECRET_ACCESS_KEY=throwaway", "AWS_PROFILE=",
		"AWS_EC2_METADATA_DISABLED=true", "AWS_CONFIG_FILE=" + os.DevNull, "AWS_SHARED_CREDENTIALS_FILE=" + os.DevNull,
		"PURSER_GCP_KMS_ENDPOINT=" + server.URL, "GOOGLE_APPLICATION_CREDENTIALS=" + credentials, "GCE_METADATA_HOST=" + server.Listener.Addr().String(),
	}
}

func reply[Answer, Refusal any](w http.ResponseWriter, answer Answer, err error, refusal Refusal) {
	w.Header().Set("Content-Type", "application/json")
	if err != nil {
		w.WriteHeader(http.StatusBadRequest)
		_ = json.NewEncoder(w).Encode(refusal)
		return
	}
	_ = json.NewEncoder(w).Encode(answer)
}

func asAWS(r *http.Request) (answer struct{ PublicKey, Signature, CiphertextBlob, Plaintext []byte }, err error) {
	if auth := r.Header.Get("Authorization"); !strings.Contains(auth, "Credential="+awsAccessKey+"/") || !strings.Contains(auth, "/eu-west-1/kms/") {
		return answer, errors.New("the request is not signed for the key's region")
	}
	var request struct {
		KeyID, MessageType, SigningAlgorithm string
		Message, Plaintext, CiphertextBlob   []byte
		EncryptionContext                    map[string]string
	}
	if err := json.NewDecoder(r.Body).Decode(&request); err != nil {
		return answer, err
	}
	// A real ciphertext is bound to the whole context, so homes stop opening if that ever changes.
	if encrypts := request.Plaintext != nil || request.CiphertextBlob != nil; encrypts && (len(request.EncryptionContext) != 1 || request.EncryptionContext["purser"] == "") {
		return answer, errors.New("the encryption context is not the one that homes were written with")
	}
	key, err := find(request.KeyID)
	if err != nil {
		return answer, err
	}
	switch label := request.EncryptionContext["purser"]; strings.TrimPrefix(r.Header.Get("X-Amz-Target"), "TrentService.") {
	case "GetPublicKey":
		answer.PublicKey, err = key.PublicKey(r.Context())
	case "Sign":
		if request.MessageType != "DIGEST" || request.SigningAlgorithm != "ECDSA_SHA_256" || len(request.Message) != common.HashLength {
			return answer, errors.New("the message is not a SHA-256 digest")
		}
		answer.Signature, err = key.Sign(r.Context(), common.Hash(request.Message))
	case "Encrypt":
		answer.CiphertextBlob, err = key.Encrypt(r.Context(), request.Plaintext, label)
	case "Decrypt":
		answer.Plaintext, err = key.Decrypt(r.Context(), request.CiphertextBlob, label)
	default:
		err = errors.New("unknown operation")
	}
	return answer, err
}

type gcpAnswer struct {
	AccessToken string `json:"access_token,omitempty"`
	PEM         string `json:"pem,omitempty"`
	Signature   []byte `json:"signature,omitempty"`
	Ciphertext  []byte `json:"ciphertext,omitempty"`
	Plaintext   []byte `json:"plaintext,omitempty"`
}

func asGCP(r *http.Request) (answer gcpAnswer, err error) {
	if r.URL.Path == "/token" {
		return gcpAnswer{AccessToken: gcpToken}, nil
	}
	if r.Header.Get("Authorization") != "Bearer "+gcpToken {
		return answer, errors.New("the request has no credentials")
	}
	name, method, _ := strings.Cut(strings.Replace(strings.TrimPrefix(r.URL.Path, "/v1/"), "/publicKey", ":publicKey", 1), ":")
	key, err := find(name)
	if err != nil {
		return answer, err
	}
	if method == "publicKey" {
		der, err := key.PublicKey(r.Context())
		return gcpAnswer{PEM: string(pem.EncodeToMemory(&pem.Block{Type: "PUBLIC KEY", Bytes: der}))}, err
	}
	var request struct {
		Digest                                             struct{ SHA256 []byte }
		Plaintext, Ciphertext, AdditionalAuthenticatedData []byte
	}
	switch err = json.NewDecoder(r.Body).Decode(&request); {
	case err != nil:
	case method == "asymmetricSign" && len(request.Digest.SHA256) == common.HashLength:
		answer.Signature, err = key.Sign(r.Context(), common.Hash(request.Digest.SHA256))
	case method == "encrypt":
		answer.Ciphertext, err = key.Encrypt(r.Context(), request.Plaintext, string(request.AdditionalAuthenticatedData))
	case method == "decrypt":
		answer.Plaintext, err = key.Decrypt(r.Context(), request.Ciphertext, string(request.AdditionalAuthenticatedData))
	default:
		err = errors.New("unknown method, or no SHA-256 digest")
	}
	return answer, err
}
