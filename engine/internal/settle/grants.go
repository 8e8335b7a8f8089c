package settle

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/bindings"
	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/internal/module"
	"github.com/purserhq/purser/keys"
)

// keysPerRevocation bounds the size of one transaction.
const keysPerRevocation = 100

// backdating is how long before the newest block a grant starts, so that no node or reorg finds it early.
func backdating(m module.Mandate) time.Duration {
	return min(2*time.Minute, time.Duration(m.Terms.MaxKeyLifetime/10)*time.Second)
}

// Fit narrows a key that has no grant yet to what the mandate would let the issuer grant now.
func Fit(v *View, key *ledger.Key) {
	if key.Grant != nil || v.Mandate.Status == module.MandateNone {
		return
	}
	key.CapMinor = lesser(key.CapMinor, v.Mandate.Terms.MaxKeyCap)
	lifetime := time.Duration(v.Mandate.Terms.MaxKeyLifetime)*time.Second - backdating(v.Mandate)
	for _, limit := range []time.Time{v.Mandate.ValidUntil(), v.Now.Add(lifetime)} {
		if limit.Before(key.ExpiresAt) {
			key.ExpiresAt = limit
		}
	}
	key.ExpiresAt = key.ExpiresAt.Truncate(time.Second)
}

// granted returns key with a grant. The grant is recorded before it is used, so that stopping the key revokes it.
func (r *round) granted(ctx context.Context, key *ledger.Key) (*ledger.Key, error) {
	if key.Grant != nil {
		return key, nil
	}
	signers, err := r.Unlock()
	if err != nil {
		return nil, err
	}
	// The caller's key must not seem to have a grant if this fails.
	m, key := r.view.Mandate, new(*key)
	Fit(r.view, key)
	key.Grant = &ledger.Grant{
		Issuer: m.Terms.Issuer, Epoch: m.Epoch,
		ValidAfter: max(timeOf(r.view.Head).Add(-backdating(m)).Unix(), key.ExpiresAt.Unix()-int64(m.Terms.MaxKeyLifetime)),
	}
	signed, err := r.scope.SignGrant(ctx, signers.Issuer, m.Epoch, key.Address, grantOf(key))
	if err != nil {
		return nil, fmt.Errorf("the issuer did not sign the grant: %w", err)
	}
	key.Grant.Signature = signed.Signature

	var stored *ledger.Key
	err = r.update(ctx, func(tx *ledger.Tx) error {
		if stored = tx.Key(key.Address); stored.Stopped != "" {
			return errRaced
		} else if stored.Grant != nil {
			return nil
		}
		stored.Grant, stored.CapMinor, stored.ExpiresAt = key.Grant, key.CapMinor, key.ExpiresAt
		tx.PutKey(stored)
		tx.Audit(r.Clock.Now(), ledger.EventKeyGranted, key.TaskID, ledger.Record{
			TaskID: key.TaskID, Key: key.Address, AmountMinor: key.CapMinor.String(), ValidUntil: key.ExpiresAt,
		})
		return nil
	})
	return stored, err
}

// grantOf is the grant to send along with what key signs. It is left out once the key is known to be minted.
func grantOf(key *ledger.Key) bindings.Grant {
	if key.MintedBlock != 0 {
		return module.NoGrant()
	}
	return bindings.Grant{
		Cap: key.CapMinor, ValidAfter: big.NewInt(key.Grant.ValidAfter), ValidUntil: big.NewInt(key.ExpiresAt.Unix()),
		TaskHash: keys.TaskHash(key.TaskID), Signature: key.Grant.Signature,
	}
}

func (s *Settler) sessionKey(key *ledger.Key) (*keys.Key, error) {
	signers, err := s.Unlock()
	if err != nil {
		return nil, err
	}
	return signers.Keystore.OpenSessionKey(key.Address, key.Sealed)
}

func (r *round) keysWith(ctx context.Context, errand ledger.Errand) ([]*ledger.Key, error) {
	return ledger.Read(ctx, r.Ledger, func(tx *ledger.Tx) []*ledger.Key { return tx.KeysWith(errand, keysPerRevocation) })
}

// sendMints mints the keys that were asked for ahead of their first payment.
func (r *round) sendMints(ctx context.Context) error {
	wanted, err := r.keysWith(ctx, ledger.MintWanted)
	if err != nil {
		return err
	}
	for _, key := range wanted {
		if key.MintedBlock != 0 || r.MandateRefusal(r.view) != nil || KeyRefusal(r.view, key) != nil {
			return r.dropErrand(ctx, ledger.MintWanted, key)
		}
		if key, err = r.granted(ctx, key); err != nil {
			return err
		}
		data := module.Binding.PackMint(r.scope.Account, key.Address, grantOf(key))
		err := r.relay(ctx, errandJob(ledger.ForMint, data, ledger.MintWanted, ledger.MintSent, key))
		// If the module refuses, the key is minted already or its first payment will say why not.
		if refusal := (Refusal{}); errors.As(err, &refusal) && refusal.Rule != RuleRelayerFunds {
			err = r.dropErrand(ctx, ledger.MintWanted, key)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// sendRevocations revokes the stopped keys that could still be used onchain.
func (r *round) sendRevocations(ctx context.Context) error {
	wanted, err := r.keysWith(ctx, ledger.RevokeWanted)
	if err != nil {
		return err
	}
	var live, dead []*ledger.Key
	var addresses []common.Address
	for _, key := range wanted {
		usable, err := r.usableOnchain(ctx, key)
		if err != nil {
			return err
		} else if usable {
			live, addresses = append(live, key), append(addresses, key.Address)
		} else {
			dead = append(dead, key)
		}
	}
	if err := r.dropErrand(ctx, ledger.RevokeWanted, dead...); err != nil || len(live) == 0 {
		return err
	}

	signers, err := r.Unlock()
	if err != nil {
		return err
	}
	signature, err := signers.Issuer.SignTypedData(ctx, r.scope.Revocation(addresses))
	if err != nil {
		return fmt.Errorf("the issuer did not sign the revocation: %w", err)
	}
	data := module.Binding.PackRevoke(r.scope.Account, addresses, signature)
	if err := r.relay(ctx, errandJob(ledger.ForRevocation, data, ledger.RevokeWanted, ledger.RevokeSent, live...)); err != nil {
		return fmt.Errorf("revoke: %w", err)
	}
	return nil
}

// usableOnchain reports whether key is live, or has a grant that would make it so.
func (r *round) usableOnchain(ctx context.Context, key *ledger.Key) (bool, error) {
	m := r.view.Mandate
	// A freeze ends only with a new epoch, and another issuer's keys are not ours to revoke.
	if m.Status != module.MandateActive || m.Terms.Issuer != r.Config.Issuer.Address {
		return false, nil
	}
	onchain, err := r.KeyOnchain(ctx, key.Address)
	if err != nil {
		return false, err
	}
	now := int64(r.view.Head.Time)
	if onchain.Status == module.KeyUnminted {
		return key.Grant != nil && key.Grant.Epoch == m.Epoch && key.ExpiresAt.Unix() >= now, nil
	}
	return onchain.Status == module.KeyLive && onchain.ValidUntil.Int64() >= now, nil
}

func errandJob(purpose ledger.Purpose, data []byte, from, to ledger.Errand, forKeys ...*ledger.Key) job {
	return job{purpose: purpose, trial: data, sign: func(tx *ledger.Tx, _ common.Address) ([]byte, []ledger.Subject, error) {
		var subjects []ledger.Subject
		for _, key := range forKeys {
			if !moveErrand(tx, tx.Key(key.Address), from, to) {
				return nil, nil, errRaced
			}
			subjects = append(subjects, ledger.Subject{ID: key.Address.Hex(), TaskID: key.TaskID})
		}
		return data, subjects, nil
	}}
}

func (r *round) dropErrand(ctx context.Context, errand ledger.Errand, ofKeys ...*ledger.Key) error {
	if len(ofKeys) == 0 {
		return nil
	}
	return r.update(ctx, func(tx *ledger.Tx) error {
		for _, key := range ofKeys {
			moveErrand(tx, tx.Key(key.Address), errand, ledger.NoErrand)
		}
		return nil
	})
}

// endErrand tries a revocation again if it did not go through. A key that was not minted is minted by its first payment.
func endErrand(tx *ledger.Tx, key *ledger.Key, purpose ledger.Purpose, succeeded bool) {
	switch {
	case purpose == ledger.ForMint:
		moveErrand(tx, key, ledger.MintSent, ledger.NoErrand)
	case succeeded:
		moveErrand(tx, key, ledger.RevokeSent, ledger.NoErrand)
	default:
		moveErrand(tx, key, key.Errand, ledger.RevokeWanted)
	}
}

func moveErrand(tx *ledger.Tx, key *ledger.Key, from, to ledger.Errand) bool {
	if key.Errand != from {
		return false
	}
	key.Errand = to
	tx.PutKey(key)
	return true
}
