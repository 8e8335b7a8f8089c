// Package gcpkms lets a program use a home whose keys are in Google Cloud KMS. Import it for that effect alone:
//
//	import _ "github.com/purserhq/purser/keys/gcpkms"
//
// Google's SDK uses the Application Default Credentials, and PURSER_GCP_KMS_ENDPOINT replaces the service's address.
package gcpkms

import (
	"context"
	"encoding/pem"
	"errors"
	"os"
	"strings"

	sdk "cloud.google.com/go/kms/apiv1"
	"cloud.google.com/go/kms/apiv1/kmspb"
	"github.com/ethereum/go-ethereum/common"
	"google.golang.org/api/option"

	"github.com/purserhq/purser/internal/kms"
)

const versions = "/cryptoKeyVersions/"

func init() { kms.GCP.Connect = connect }

// client asks for none of the service's checksums, since its caller checks each answer against the key's address.
type client struct {
	api  *sdk.KeyManagementClient
	name string
}

func connect(name string) (kms.Client, error) {
	var options []option.ClientOption
	if endpoint := os.Getenv("PURSER_GCP_KMS_ENDPOINT"); endpoint != "" {
		options = append(options, option.WithEndpoint(endpoint))
	}
	// The SDK keeps this context, to renew its credentials.
	api, err := sdk.NewKeyManagementRESTClient(context.Background(), options...)
	if err != nil {
		return nil, err
	}
	return client{api: api, name: name}, nil
}

func (c client) PublicKey(ctx context.Context) ([]byte, error) {
	if !strings.Contains(c.name, versions) {
		return nil, errors.New("each version of a signing key has its own address, so name one: add " + versions + "1")
	}
	reply, err := c.api.GetPublicKey(ctx, &kmspb.GetPublicKeyRequest{Name: c.name})
	if err != nil {
		return nil, err
	}
	block, _ := pem.Decode([]byte(reply.GetPem()))
	if block == nil {
		return nil, errors.New("its public key is not in PEM form")
	}
	return block.Bytes, nil
}

// Sign passes a Keccak digest off as SHA-256's, which has the same length.
func (c client) Sign(ctx context.Context, digest common.Hash) ([]byte, error) {
	reply, err := c.api.AsymmetricSign(ctx, &kmspb.AsymmetricSignRequest{Name: c.name, Digest: &kmspb.Digest{Digest: &kmspb.Digest_Sha256{Sha256: digest[:]}}})
	return reply.GetSignature(), err
}

func (c client) Encrypt(ctx context.Context, plaintext []byte, label string) ([]byte, error) {
	reply, err := c.api.Encrypt(ctx, &kmspb.EncryptRequest{Name: c.name, Plaintext: plaintext, AdditionalAuthenticatedData: []byte(label)})
	return reply.GetCiphertext(), err
}

// Decrypt names no version: the service reads that from the ciphertext.
func (c client) Decrypt(ctx context.Context, ciphertext []byte, label string) ([]byte, error) {
	key, _, _ := strings.Cut(c.name, versions)
	reply, err := c.api.Decrypt(ctx, &kmspb.DecryptRequest{Name: key, Ciphertext: ciphertext, AdditionalAuthenticatedData: []byte(label)})
	return reply.GetPlaintext(), err
}
