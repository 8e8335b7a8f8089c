// Package bypass drives either version of the module with raw keys and no screening, as a thief would.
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
	gasPerStep      = 600_000
)

// Client submits to one account's module. It is not safe for concurrent use.
type Client struct {
	Node  *ethclient.Client
	Scope keys.Scope
	// Relayer is any key with ETH.
	Relayer wallet.Signer
	// Version is the module's. Zero means 1.
	Version uint8
	// MandateID picks one of the account's mandates in version 2.
	MandateID uint8
}

// Session is a session key. Grant is needed only while the key is not minted.
type Session struct {
	Key   *keys.Key
	Grant bindings.Grant
	// Open is whether the grant, in version 2, permits unlisted payees.
	Open bool
}

// Order is a signed order for either version.
type Order struct {
	bindings.Order
	open bool
}

// Payment is a payment with a random id.
func Payment(payee common.Address, amountMinor int64) bindings.Payment {
	p := bindings.Payment{Payee: payee, Amount: big.NewInt(amountMinor)}
	rand.Read(p.Id[:])
	return p
}

// Reader reads the account's state in the module.
func (c Client) Reader() module.Reader {
	return module.Reader{Chain: c.Node, Module: c.Scope.Module, Account: c.Scope.Account, Version: c.Version, ID: c.MandateID}
}

// NewSession makes a key and has issuer sign its grant, valid at once. Nothing is sent.
func (c Client) NewSession(ctx context.Context, issuer keys.Issuer, capMinor int64, lifetime time.Duration) (Session, error) {
	return c.newSession(ctx, issuer, capMinor, lifetime, false)
}

// NewOpenSession is NewSession for a key that may also pay from version 2's open allowance.
func (c Client) NewOpenSession(ctx context.Context, issuer keys.Issuer, capMinor int64, lifetime time.Duration) (Session, error) {
	return c.newSession(ctx, issuer, capMinor, lifetime, true)
}

func (c Client) newSession(ctx context.Context, issuer keys.Issuer, capMinor int64, lifetime time.Duration, open bool) (Session, error) {
	key, err := keys.Generate()
	if err != nil {
		return Session{}, err
	}
	now, err := c.now(ctx)
	if err != nil {
		return Session{}, err
	}
	from := now - 1 // As a user operation's window does.
	s := Session{Key: key, Open: open, Grant: bindings.Grant{
		Cap: big.NewInt(capMinor), ValidAfter: big.NewInt(from), ValidUntil: big.NewInt(from + int64(lifetime/time.Second)),
		TaskHash: keys.TaskHash(key.String()),
	}}
	return c.SignGrant(ctx, issuer, s)
}

// SignGrant returns s with issuer's signature on its grant.
func (c Client) SignGrant(ctx context.Context, issuer keys.Issuer, s Session) (Session, error) {
	d, err := c.dialect(ctx)
	if err != nil {
		return Session{}, err
	}
	s.Grant.Signature, err = issuer.SignTypedData(ctx, d.grant(s))
	return s, err
}

// Mint mints a key ahead of its first payment.
func (c Client) Mint(ctx context.Context, s Session) (*types.Receipt, error) {
	d, err := c.dialect(ctx)
	if err != nil {
		return nil, err
	}
	return c.send(ctx, d.packMint(s))
}

// Revoke revokes keys with the issuer's signature.
func (c Client) Revoke(ctx context.Context, issuer keys.Issuer, revoked ...common.Address) (*types.Receipt, error) {
	d, err := c.dialect(ctx)
	if err != nil {
		return nil, err
	}
	signature, err := issuer.SignTypedData(ctx, d.revocation(revoked))
	if err != nil {
		return nil, err
	}
	return c.send(ctx, d.packRevoke(revoked, signature))
}

// Order signs payments under the key's next sequence number.
func (c Client) Order(ctx context.Context, s Session, payments ...bindings.Payment) (Order, error) {
	t, err := c.next(ctx, s)
	if err != nil {
		return Order{}, err
	}
	return c.signOrder(ctx, t, s, payments)
}

func (c Client) signOrder(ctx context.Context, t turn, s Session, payments []bindings.Payment) (order Order, err error) {
	order = Order{bindings.Order{Key: s.Key.Address(), Sequence: t.sequence, Deadline: t.deadline, Payments: payments, Grant: t.grant}, s.Open}
	order.Signature, err = s.Key.SignTypedData(ctx, t.dialect.order(c.Relayer.Address(), order))
	return order, err
}

// Pay makes all the payments through the direct entrance, or none. It mints the key if it is new.
func (c Client) Pay(ctx context.Context, s Session, payments ...bindings.Payment) (*types.Receipt, error) {
	t, err := c.next(ctx, s)
	if err != nil {
		return nil, err
	}
	order, err := c.signOrder(ctx, t, s, payments)
	if err != nil {
		return nil, err
	}
	return c.send(ctx, t.dialect.packPay(order))
}

// PayBatch submits orders, of which any part may fail alone.
func (c Client) PayBatch(ctx context.Context, orders ...Order) (*types.Receipt, error) {
	d, err := c.dialect(ctx)
	if err != nil {
		return nil, err
	}
	return c.send(ctx, d.packPayBatch(orders))
}

// turn is what a key's next signed message needs from the chain.
type turn struct {
	dialect                 dialect
	sequence, now, deadline *big.Int
	grant                   bindings.Grant
}

func (c Client) next(ctx context.Context, s Session) (turn, error) {
	d, err := c.dialect(ctx)
	if err != nil {
		return turn{}, err
	}
	key, err := c.Reader().Key(ctx, s.Key.Address(), nil)
	if err != nil {
		return turn{}, err
	}
	now, err := c.now(ctx)
	t := turn{d, new(big.Int).Add(key.Sequence, common.Big1), big.NewInt(now), big.NewInt(now + deadlineSeconds), module.NoGrant()}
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
