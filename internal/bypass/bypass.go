// Package bypass drives the module with raw keys and no screening, as a thief would.
// The demo, the tests and the benchmarks use it to show what the module does alone.
// A refusal by the module comes back as a module.Revert.
package bypass

import (
	"context"
	"crypto/rand"
	"math/big"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/ethclient"

	"github.com/purserhq/purser/bindings"
	"github.com/purserhq/purser/internal/module"
	"github.com/purserhq/purser/internal/wallet"
	"github.com/purserhq/purser/keys"
)

const (
	deadlineSeconds = 300
	gasPerStep      = 250_000
)

// Client submits to one account's module. It is not safe for concurrent use.
type Client struct {
	Node  *ethclient.Client
	Scope keys.Scope
	// Relayer is any key with ETH.
	Relayer wallet.Signer
}

// Session is a session key. Grant is needed only while the key is not minted.
type Session struct {
	Key   *keys.Key
	Grant bindings.Grant
}

// Payment is a payment with a random id.
func Payment(payee common.Address, amountMinor int64) bindings.Payment {
	p := bindings.Payment{Payee: payee, Amount: big.NewInt(amountMinor)}
	rand.Read(p.Id[:])
	return p
}

// Reader reads the account's state in the module.
func (c Client) Reader() module.Reader {
	return module.Reader{Chain: c.Node, Module: c.Scope.Module, Account: c.Scope.Account}
}

// NewSession makes a key and has issuer sign its grant, valid at once. Nothing is sent.
func (c Client) NewSession(ctx context.Context, issuer keys.Issuer, capMinor int64, lifetime time.Duration) (Session, error) {
	key, err := keys.Generate()
	if err != nil {
		return Session{}, err
	}
	mandate, err := c.Reader().Mandate(ctx, nil)
	if err != nil {
		return Session{}, err
	}
	now, err := c.now(ctx)
	if err != nil {
		return Session{}, err
	}
	from := now - 1 // As a user operation's window does.
	grant, err := c.Scope.SignGrant(ctx, issuer, mandate.Epoch, key.Address(), bindings.Grant{
		Cap: big.NewInt(capMinor), ValidAfter: big.NewInt(from), ValidUntil: big.NewInt(from + int64(lifetime/time.Second)),
		TaskHash: keys.TaskHash(key.String()),
	})
	return Session{Key: key, Grant: grant}, err
}

// Mint mints a key ahead of its first payment.
func (c Client) Mint(ctx context.Context, s Session) (*types.Receipt, error) {
	return c.send(ctx, module.Binding.PackMint(c.Scope.Account, s.Key.Address(), s.Grant))
}

// Revoke revokes keys with the issuer's signature.
func (c Client) Revoke(ctx context.Context, issuer keys.Issuer, revoked ...common.Address) (*types.Receipt, error) {
	signature, err := issuer.SignTypedData(ctx, c.Scope.Revocation(revoked))
	if err != nil {
		return nil, err
	}
	return c.send(ctx, module.Binding.PackRevoke(c.Scope.Account, revoked, signature))
}

// Order signs payments under the key's next sequence number.
func (c Client) Order(ctx context.Context, s Session, payments ...bindings.Payment) (bindings.Order, error) {
	t, err := c.next(ctx, s)
	if err != nil {
		return bindings.Order{}, err
	}
	order := bindings.Order{Key: s.Key.Address(), Sequence: t.sequence, Deadline: t.deadline, Payments: payments, Grant: t.grant}
	order.Signature, err = s.Key.SignTypedData(ctx, c.Scope.Order(c.Relayer.Address(), order))
	return order, err
}

// Pay makes all the payments through the direct entrance, or none. It mints the key if it is new.
func (c Client) Pay(ctx context.Context, s Session, payments ...bindings.Payment) (*types.Receipt, error) {
	order, err := c.Order(ctx, s, payments...)
	if err != nil {
		return nil, err
	}
	return c.send(ctx, module.Binding.PackPay(c.Scope.Account, order))
}

// PayBatch submits orders, of which any part may fail alone.
func (c Client) PayBatch(ctx context.Context, orders ...bindings.Order) (*types.Receipt, error) {
	return c.send(ctx, module.Binding.PackPayBatch(c.Scope.Account, orders, big.NewInt(gasPerStep)))
}

// turn is what a key's next signed message needs from the chain.
type turn struct {
	sequence, now, deadline *big.Int
	grant                   bindings.Grant
}

func (c Client) next(ctx context.Context, s Session) (turn, error) {
	key, err := c.Reader().Key(ctx, s.Key.Address(), nil)
	if err != nil {
		return turn{}, err
	}
	now, err := c.now(ctx)
	t := turn{new(big.Int).Add(key.Sequence, common.Big1), big.NewInt(now), big.NewInt(now + deadlineSeconds), module.NoGrant()}
	if key.Status == module.KeyUnminted && s.Grant.Signature != nil {
		t.grant = s.Grant
	}
	return t, err
}

func (c Client) now(ctx context.Context) (int64, error) {
	head, err := c.Node.HeaderByNumber(ctx, nil)
	if err != nil {
		return 0, err
	}
	return int64(head.Time), nil
}

func (c Client) send(ctx context.Context, data []byte) (*types.Receipt, error) {
	return c.wallet().Call(ctx, c.Scope.Module, data)
}

func (c Client) wallet() wallet.Wallet { return wallet.Wallet{Node: c.Node, Key: c.Relayer} }
