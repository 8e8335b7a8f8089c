package keys

import (
	"context"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/signer/core/apitypes"

	"github.com/purserhq/purser/internal/node"
	"github.com/purserhq/purser/internal/remotesigner"
)

// RemoteIssuer is an Issuer whose key lives in a signer that speaks eth_signTypedData_v4, or Web3Signer's eth_signTypedData.
type RemoteIssuer struct{ signer *remotesigner.Signer }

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
	var o node.Options
	for _, option := range options {
		option.apply(&o)
	}
	signer, err := remotesigner.New(url, address, o)
	if err != nil {
		return nil, err
	}
	return &RemoteIssuer{signer}, nil
}

// Address returns the issuer's address.
func (r *RemoteIssuer) Address() common.Address { return r.signer.Address() }

// Close releases the connections to the signer.
func (r *RemoteIssuer) Close() { r.signer.Close() }

// SignTypedData asks the signer, and returns its signature only if it is the issuer's over exactly data.
func (r *RemoteIssuer) SignTypedData(ctx context.Context, data apitypes.TypedData) ([]byte, error) {
	return r.signer.SignTypedData(ctx, data)
}
