package keys

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"reflect"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/common/math"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/ethereum/go-ethereum/signer/core/apitypes"

	"github.com/purserhq/purser/internal/node"
	"github.com/purserhq/purser/internal/redact"
)

// RemoteIssuer is an Issuer whose key lives in a signer that speaks eth_signTypedData_v4.
type RemoteIssuer struct {
	address common.Address
	origin  string
	client  *node.Client
}

// RemoteOption tunes a RemoteIssuer.
type RemoteOption struct{ apply func(*node.Options) }

// WithClock makes c do the waiting between attempts.
func WithClock(c interface {
	Now() time.Time
	Sleep(ctx context.Context, d time.Duration) error
},
) RemoteOption {
	return RemoteOption{func(o *node.Options) { o.Clock = c }}
}

// NewRemoteIssuer returns the issuer with that address at the signer's URL, which may
// hold a secret. It does not use the network.
func NewRemoteIssuer(url string, address common.Address, options ...RemoteOption) (*RemoteIssuer, error) {
	if address == (common.Address{}) {
		return nil, errors.New("remote signer: the issuer's address is missing")
	}
	o := node.Options{Attempts: 3, MaxReplyBytes: 64 << 10}
	for _, option := range options {
		option.apply(&o)
	}
	client, err := node.Dial([]string{url}, o)
	if err != nil {
		return nil, fmt.Errorf("remote signer: %w", err)
	}
	return &RemoteIssuer{address: address, origin: redact.URL(url), client: client}, nil
}

// Address returns the issuer's address.
func (r *RemoteIssuer) Address() common.Address { return r.address }

// Close releases the connections to the signer.
func (r *RemoteIssuer) Close() { r.client.Close() }

// SignTypedData asks the signer, and returns its signature only if it is the issuer's over exactly data.
func (r *RemoteIssuer) SignTypedData(ctx context.Context, data apitypes.TypedData) ([]byte, error) {
	hash, err := hashTypedData(data)
	if err != nil {
		return nil, err
	}
	domain := data.Domain.Map()
	if id := (*big.Int)(data.Domain.ChainId); id != nil {
		domain["chainId"] = id.Uint64() // Signers compare it with their own as a number.
	}
	request := map[string]any{"types": data.Types, "primaryType": data.PrimaryType, "domain": domain, "message": wireValue(data.Message)}

	var signature hexutil.Bytes
	err = r.client.Client.Client().CallContext(ctx, &signature, "eth_signTypedData_v4", r.address, request)
	if err == nil {
		err = r.normalise(hash, signature)
	}
	if err != nil {
		return nil, fmt.Errorf("remote signer %s: %w", r.origin, err)
	}
	return signature, nil
}

// normalise checks signature, and rewrites it in the one form that the module accepts.
// Some signers give a v of 0 or 1, and those backed by a KMS may give a high s.
func (r *RemoteIssuer) normalise(hash common.Hash, signature []byte) error {
	if len(signature) != crypto.SignatureLength {
		return fmt.Errorf("its signature has %d bytes, not %d", len(signature), crypto.SignatureLength)
	}
	v := &signature[crypto.RecoveryIDOffset]
	if *v >= recoveryOffset {
		*v -= recoveryOffset
	}
	s := new(big.Int).SetBytes(signature[32:64])
	if !crypto.ValidateSignatureValues(*v, new(big.Int).SetBytes(signature[:32]), s, false) {
		return errors.New("its signature is malformed")
	}
	if mirrored := new(big.Int).Sub(crypto.S256().Params().N, s); mirrored.Cmp(s) < 0 {
		mirrored.FillBytes(signature[32:64])
		*v ^= 1
	}
	public, err := crypto.SigToPub(hash[:], signature)
	if err != nil || crypto.PubkeyToAddress(*public) != r.address {
		return fmt.Errorf("its signature is not by the issuer %s, or not over the message that was sent", r.address)
	}
	*v += recoveryOffset
	return nil
}

// wireValue rewrites a message as signers read it. Left to encoding/json, bytes would
// become base64, and large integers numbers that lose their low digits.
func wireValue(value any) any {
	switch v := value.(type) {
	case *big.Int:
		return v.String()
	case *math.HexOrDecimal256:
		return (*big.Int)(v).String()
	case map[string]any:
		fields := make(map[string]any, len(v))
		for name, field := range v {
			fields[name] = wireValue(field)
		}
		return fields
	}
	list := reflect.ValueOf(value)
	if list.Kind() != reflect.Slice && list.Kind() != reflect.Array {
		return value
	}
	if list.Type().Elem().Kind() == reflect.Uint8 {
		raw := make(hexutil.Bytes, list.Len())
		reflect.Copy(reflect.ValueOf(raw), list)
		return raw
	}
	items := make([]any, list.Len())
	for i := range items {
		items[i] = wireValue(list.Index(i).Interface())
	}
	return items
}
