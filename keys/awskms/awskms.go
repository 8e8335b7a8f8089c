// Package awskms lets a program use a home whose keys are in AWS KMS. Import it for that effect alone:
//
//	import _ "github.com/purserhq/purser/keys/awskms"
//
// The AWS SDK finds its credentials as it always does, and AWS_ENDPOINT_URL_KMS replaces the service's address.
package awskms

import (
	"context"

	"github.com/aws/aws-sdk-go-v2/aws/arn"
	"github.com/aws/aws-sdk-go-v2/config"
	sdk "github.com/aws/aws-sdk-go-v2/service/kms"
	"github.com/aws/aws-sdk-go-v2/service/kms/types"
	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/internal/kms"
)

func init() { kms.AWS.Connect = connect }

type client struct {
	api *sdk.Client
	key *string
}

func connect(name string) (kms.Client, error) {
	parts, err := arn.Parse(name)
	if err != nil {
		return nil, err
	}
	cfg, err := config.LoadDefaultConfig(context.Background(), config.WithRegion(parts.Region))
	if err != nil {
		return nil, err
	}
	return client{api: sdk.NewFromConfig(cfg), key: &name}, nil
}

func (c client) PublicKey(ctx context.Context) ([]byte, error) {
	reply, err := c.api.GetPublicKey(ctx, &sdk.GetPublicKeyInput{KeyId: c.key})
	if err != nil {
		return nil, err
	}
	return reply.PublicKey, nil
}

// Sign passes a Keccak digest off as SHA-256's, which has the same length.
func (c client) Sign(ctx context.Context, digest common.Hash) ([]byte, error) {
	reply, err := c.api.Sign(ctx, &sdk.SignInput{
		KeyId: c.key, Message: digest[:], MessageType: types.MessageTypeDigest, SigningAlgorithm: types.SigningAlgorithmSpecEcdsaSha256,
	})
	if err != nil {
		return nil, err
	}
	return reply.Signature, nil
}

func encryptionContext(label string) map[string]string { return map[string]string{"purser": label} }

func (c client) Encrypt(ctx context.Context, plaintext []byte, label string) ([]byte, error) {
	reply, err := c.api.Encrypt(ctx, &sdk.EncryptInput{KeyId: c.key, Plaintext: plaintext, EncryptionContext: encryptionContext(label)})
	if err != nil {
		return nil, err
	}
	return reply.CiphertextBlob, nil
}

func (c client) Decrypt(ctx context.Context, ciphertext []byte, label string) ([]byte, error) {
	reply, err := c.api.Decrypt(ctx, &sdk.DecryptInput{KeyId: c.key, CiphertextBlob: ciphertext, EncryptionContext: encryptionContext(label)})
	if err != nil {
		return nil, err
	}
	return reply.Plaintext, nil
}
