// Package remotesigner has a signing service, such as Web3Signer, sign EIP-712 messages over JSON-RPC.
package remotesigner

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/big"
	"reflect"
	"sync/atomic"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/common/math"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/ethereum/go-ethereum/signer/core/apitypes"

	"github.com/purserhq/purser/internal/keyring"
	"github.com/purserhq/purser/internal/node"
	"github.com/purserhq/purser/internal/redact"
	"github.com/purserhq/purser/internal/typeddata"
)

// Most signers call the method methodV4. Web3Signer calls it methodPlain, and passes any other on to its node.
const methodV4, methodPlain = "eth_signTypedData_v4", "eth_signTypedData"

// Signer is one key of a signing service. It is safe for concurrent use.
type Signer struct {
	address common.Address
	origin  string
	client  *node.Client
	// plain is set once the service has signed by methodPlain.
	plain atomic.Bool
}

// New returns the key with that address at url, which may hold a secret. It does not use the network.
func New(url string, address common.Address, o node.Options) (*Signer, error) {
	if address == (common.Address{}) {
		return nil, errors.New("remote signer: the issuer's address is missing")
	}
	o.Attempts, o.MaxReplyBytes = 3, 64<<10
	client, err := node.Dial([]string{url}, o)
	if err != nil {
		return nil, fmt.Errorf("remote signer: %w", err)
	}
	return &Signer{address: address, origin: redact.URL(url), client: client}, nil
}

// Address returns the key's address.
func (r *Signer) Address() common.Address { return r.address }

// Close releases the connections to the service.
func (r *Signer) Close() { r.client.Close() }

// SignTypedData asks the service, and returns its signature only if it is the key's over exactly data.
func (r *Signer) SignTypedData(ctx context.Context, data apitypes.TypedData) ([]byte, error) {
	hash, err := typeddata.Digest(data)
	if err != nil {
		return nil, err
	}
	domain := data.Domain.Map()
	if id := (*big.Int)(data.Domain.ChainId); id != nil {
		domain["chainId"] = id.Uint64() // Signers compare it with their own as a number.
	}
	request, err := json.Marshal(map[string]any{"types": data.Types, "primaryType": data.PrimaryType, "domain": domain, "message": wireValue(data.Message)})
	if err != nil {
		return nil, err
	}
	signature, err := r.ask(ctx, request)
	if err == nil {
		signature, err = r.check(hash, signature)
	}
	if err != nil {
		return nil, fmt.Errorf("remote signer %s: %w", r.origin, err)
	}
	return signature, nil
}

// ask tries methodPlain if methodV4 is unknown, or gets no answer, as when Web3Signer has no node. A refusal is final.
func (r *Signer) ask(ctx context.Context, request json.RawMessage) (signature hexutil.Bytes, err error) {
	client := r.client.Client.Client()
	var v4Err error
	if !r.plain.Load() {
		v4Err = client.CallContext(ctx, &signature, methodV4, r.address, request)
		if !node.IsUnsupported(v4Err) && !errors.Is(v4Err, node.ErrUnavailable) {
			return signature, v4Err
		}
	}
	// Every version of Web3Signer takes the message as text, and only later ones as an object.
	if err = client.CallContext(ctx, &signature, methodPlain, r.address, string(request)); err == nil {
		r.plain.Store(true)
	} else if node.IsUnsupported(err) {
		r.plain.Store(false)
		err = cmp.Or(v4Err, err)
	}
	return signature, err
}

// check rewrites a signature in the one form that the module accepts. Some signers give a v of 0 or 1, or a high s.
func (r *Signer) check(hash common.Hash, signature []byte) ([]byte, error) {
	if len(signature) != crypto.SignatureLength {
		return nil, fmt.Errorf("its signature has %d bytes, not %d", len(signature), crypto.SignatureLength)
	}
	signature, err := keyring.Recoverable(r.address, hash, new(big.Int).SetBytes(signature[:32]), new(big.Int).SetBytes(signature[32:64]))
	if errors.Is(err, keyring.ErrNotTheSigners) {
		err = fmt.Errorf("its signature is not by the issuer %s, or not over the message that was sent", r.address)
	}
	return signature, err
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
