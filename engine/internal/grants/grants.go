// Package grants has the issuer sign for session keys, and mints and revokes them.
// Each job is a lane of its own, so a slow issuer delays only what needs it.
package grants

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/internal/chain"
	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/relay"
)

const (
	keysPerPass       = 1000
	grantsPerPass     = 200
	keysPerRevocation = 100
)

// Lanes serves one purse's keys.
type Lanes struct{ *relay.Relay }

func (l Lanes) awaiting(ctx context.Context, changes ...money.KeyChange) ([]*money.Key, error) {
	return ledger.Read(ctx, l.Ledger, func(tx *ledger.Tx) (keys []*money.Key) {
		for _, change := range changes {
			keys = append(keys, tx.Keys.Awaiting(l.Setup.Purse, change, keysPerPass)...)
		}
		return keys
	})
}

// Grant is the lane that gets keys their grants. A grant is recorded before it is used, so that stopping the key revokes it.
func (l Lanes) Grant(ctx context.Context) error {
	keys, err := l.awaiting(ctx, money.GrantWanted, money.MintWanted)
	if keys = slices.DeleteFunc(keys, (*money.Key).Granted); err != nil || len(keys) == 0 {
		return err
	}
	v, err := l.View(ctx, chain.Query{})
	if err != nil {
		return err
	}
	var wanting, needless []*money.Key
	err = l.Ledger.View(ctx, func(tx *ledger.Tx) error {
		for _, key := range keys {
			if key.Change == money.GrantWanted && !awaited(tx, key) {
				needless = append(needless, key)
			} else if tx.TaskStopRefusal(v.Purse, key.TaskID) == nil && v.MandateRefusal() == nil && v.KeyRefusal(key) == nil {
				// A key gets the open allowance only if its task may use it, since that is what a thief could keep.
				key.Grant.Open = money.Sum(v.Mandate.OpenAllowance).Sign() > 0 && l.Ledger.Policy().MayPayUnlisted(tx.Tasks.Get(key.TaskID).Spender())
				wanting = append(wanting, key)
			}
		}
		return tx.CheckNode(v.Purse, v.Moment.Head)
	})
	if err != nil || len(wanting)+len(needless) == 0 {
		return err
	}
	m, head, wanting := &v.Mandate, v.Moment.Head, wanting[:min(len(wanting), grantsPerPass)]
	for _, key := range wanting {
		v.Narrow(key)
		validAfter := money.Later(head.Time.Add(-v.Backdating()), key.ExpiresAt.Add(-m.MaxKeyLifetime))
		key.Grant = money.Grant{Issuer: m.Issuer, Epoch: m.Epoch, EpochNumber: m.EpochNumber, ValidAfter: validAfter.Unix(), Block: head.Number, Open: key.Grant.Open}
	}
	signatures, issuerErr := l.Signer.SignGrants(ctx, wanting)
	if issuerErr != nil && !errors.As(issuerErr, new(money.Wait)) {
		issuerErr = fmt.Errorf("the issuer did not sign the grant: %w", issuerErr)
	}
	if len(needless) == 0 && !slices.ContainsFunc(signatures, func(s []byte) bool { return len(s) > 0 }) {
		return issuerErr
	}
	return cmp.Or(l.Ledger.UpdateAt(ctx, v.Moment, func(tx *ledger.Tx) error {
		for _, key := range needless {
			if !awaited(tx, key) {
				tx.ChangeKey(tx.Keys.Get(key.Address), money.GrantWanted, money.NoChange)
			}
		}
		for i, signature := range signatures {
			recordGrant(tx, wanting[i], signature)
		}
		return nil
	}), issuerErr)
}

// awaited reports whether a payment waits for key's grant. A purchase from a roll does not, since a key of its own signs it.
func awaited(tx *ledger.Tx, key *money.Key) bool {
	return slices.ContainsFunc(tx.Payments.OfTask(key.TaskID, money.Queued), func(p *money.Payment) bool {
		return p.Key == key.Address && p.Rail != money.ByRoll
	})
}

func recordGrant(tx *ledger.Tx, signed *money.Key, signature []byte) {
	key := tx.Keys.Get(signed.Address)
	if len(signature) == 0 || key.Stopped != "" || key.Granted() {
		return
	}
	key.Grant, key.CapMinor, key.ExpiresAt = signed.Grant, signed.CapMinor, signed.ExpiresAt
	if key.Grant.Signature = signature; !tx.ChangeKey(key, money.GrantWanted, money.NoChange) {
		tx.Keys.Put(key)
	}
	tx.Audit(ledger.EventKeyGranted, key.TaskID, ledger.Record{TaskID: key.TaskID, Key: key.Address, AmountMinor: key.CapMinor.String(), ValidUntil: key.ExpiresAt})
}

// Mint is the lane that mints the keys that were asked for ahead of their first payment.
func (l Lanes) Mint(ctx context.Context) error {
	keys, err := l.awaiting(ctx, money.MintWanted)
	if err != nil || len(keys) == 0 {
		return err
	}
	v, err := l.View(ctx, chain.Query{})
	if err != nil {
		return err
	}
	var dropped, sent []*money.Key
	var jobs []relay.Job
	for _, key := range keys {
		if key.MintedBlock != 0 || v.Retired || v.MandateRefusal() != nil || v.KeyRefusal(key) != nil {
			dropped = append(dropped, key)
		} else if key.Granted() {
			sent, jobs = append(sent, key), append(jobs, keyJob(chain.Mint{Key: key}, money.MintWanted, money.MintSent, key))
		}
	}
	errs, trouble := l.Submit(ctx, v, jobs...)
	for i, err := range errs {
		// If the module refuses, the key is minted already or its first payment will say why not.
		if refusal, refused := errors.AsType[money.Refusal](err); refused && refusal.Rule != money.RuleRelayerFunds {
			dropped, errs[i] = append(dropped, sent[i]), nil
		}
	}
	return cmp.Or(l.drop(ctx, v, money.MintWanted, dropped), trouble, cmp.Or(errs...))
}

// Revoke is the lane that revokes the stopped keys that could still be used onchain.
func (l Lanes) Revoke(ctx context.Context) error {
	keys, err := l.awaiting(ctx, money.RevocationWanted)
	if err != nil || len(keys) == 0 {
		return err
	}
	q := chain.Query{Keys: addressesOf(keys)}
	for _, key := range keys {
		if key.Grant.Slots.Count > 0 {
			q.Slots = append(q.Slots, key.Grant.Slots)
		}
	}
	v, err := l.View(ctx, q)
	if err != nil {
		return err
	}
	restored, err := ledger.Read(ctx, l.Ledger, func(tx *ledger.Tx) bool { return tx.Head().Restored })
	if err != nil {
		return err
	}
	var usable, dead []*money.Key
	var stuck error
	for _, key := range keys {
		// If a reorg takes away a revocation that the backup forgot, nothing would send it again. So it is repeated now.
		repeat := restored && v.Mandate.Status == money.MandateActive && v.Keys[key.Address].Status == money.KeyRevoked
		switch live := usableOnchain(v, key); {
		case (live || repeat) && v.OwnsIssuer(v.Mandate.Issuer):
			usable = append(usable, key)
		case live && key.Granted() && key.Grant.Epoch == v.Mandate.Epoch:
			stuck = fmt.Errorf("key %s is live in module %s, and only its issuer %s can revoke it, which config.yaml no longer names: "+
				"the owner must end that mandate, or the guardian freeze it", key.Address, v.Module, v.Mandate.Issuer)
		case key.Grant.Block <= v.Moment.Head.Number:
			// It is dead, or it is another home's and not ours to revoke.
			dead = append(dead, key)
		}
	}
	if len(usable) > 0 {
		// The issuer may charge for each signature.
		if _, _, err := l.RoomFor(ctx, money.ForRevocation, v.Moment.Head); err != nil {
			return err
		}
	}
	var jobs []relay.Job
	for some := range slices.Chunk(usable, keysPerRevocation) {
		call := chain.Revoke{Keys: addressesOf(some)}
		if call.Signature, err = l.Signer.SignRevocation(ctx, &v.Mandate, call.Keys); err != nil {
			err = fmt.Errorf("the issuer did not sign the revocation: %w", err)
			break
		}
		jobs = append(jobs, keyJob(call, money.RevocationWanted, money.RevocationSent, some...))
	}
	errs, trouble := l.Submit(ctx, v, jobs...)
	if trouble = cmp.Or(trouble, cmp.Or(errs...)); trouble != nil {
		trouble = fmt.Errorf("revoke: %w", trouble)
	}
	return cmp.Or(err, trouble, l.dropRevocations(ctx, v, q, dead), stuck)
}

// dropRevocations gives up revoking the keys that v shows to be dead, once a confirmed block shows the same. q is what v was asked.
func (l Lanes) dropRevocations(ctx context.Context, v *money.View, q chain.Query, dead []*money.Key) error {
	if len(dead) == 0 {
		return nil
	}
	number, err := l.ConfirmedNumber(ctx, v.Moment.Head)
	if err != nil {
		return err
	}
	if confirmed := *v; number < v.Moment.Head.Number {
		if confirmed.Reading, err = l.Module.Read(ctx, number, q); err != nil {
			return fmt.Errorf("read the keys in the confirmed block: %w", err)
		}
		dead = slices.DeleteFunc(dead, func(key *money.Key) bool {
			return !usableOnchain(v, key) && (key.Grant.Block > number || usableOnchain(&confirmed, key))
		})
	}
	return l.drop(ctx, v, money.RevocationWanted, dead)
}

// usableOnchain reports whether key is live, or may have a grant that would make it so.
// A key that is to be revoked has no recorded grant only if a restore may have lost it.
func usableOnchain(v *money.View, key *money.Key) bool {
	m, onchain, now := &v.Mandate, v.Keys[key.Address], v.Moment.Head.Time
	switch {
	case m.Status != money.MandateActive:
		// A freeze ends only with a new epoch.
		return false
	case v.UsedNonces[key.Grant.Slots.First]:
		// Its one voucher is spent.
		return false
	case onchain.Status == money.KeyUnminted:
		return (!key.Granted() || key.Grant.Epoch == m.Epoch) && !key.ExpiresAt.Before(now)
	}
	return onchain.Status == money.KeyLive && !onchain.ValidUntil.Before(now)
}

func addressesOf(keys []*money.Key) (addresses []common.Address) {
	for _, key := range keys {
		addresses = append(addresses, key.Address)
	}
	return addresses
}

func keyJob(call chain.Call, from, to money.KeyChange, keys ...*money.Key) relay.Job {
	claim := &relay.Claim{Call: call, Record: func(tx *ledger.Tx, _ common.Hash) error {
		for _, key := range keys {
			if !tx.ChangeKey(tx.Keys.Get(key.Address), from, to) {
				return ledger.ErrRaced
			}
		}
		return nil
	}}
	for _, key := range keys {
		claim.Subjects = append(claim.Subjects, money.Subject{ID: key.Address.Hex(), TaskID: key.TaskID})
	}
	return relay.Job{Trial: call, Claim: func(tx *ledger.Tx) *relay.Claim {
		if slices.ContainsFunc(keys, func(key *money.Key) bool { return tx.Keys.Get(key.Address).Change != from }) {
			return nil
		}
		return claim
	}}
}

// drop gives up a change that v shows to be needless.
func (l Lanes) drop(ctx context.Context, v *money.View, change money.KeyChange, keys []*money.Key) error {
	if len(keys) == 0 {
		return nil
	}
	return l.Ledger.Update(ctx, func(tx *ledger.Tx) error {
		for _, key := range keys {
			tx.ChangeKey(tx.Keys.Get(key.Address), change, money.NoChange)
		}
		return tx.CheckNode(v.Purse, v.Moment.Head)
	})
}

// Ended tries a revocation again if it did not go through. A key that was not minted is minted by its first payment.
func Ended(tx *ledger.Tx, purpose money.Purpose, subject money.Subject, succeeded bool) {
	switch key := tx.Keys.Get(common.HexToAddress(subject.ID)); {
	case purpose == money.ForMint:
		tx.ChangeKey(key, money.MintSent, money.NoChange)
	case succeeded:
		tx.ChangeKey(key, money.RevocationSent, money.NoChange)
	default:
		tx.ChangeKey(key, key.Change, money.RevocationWanted)
	}
}
