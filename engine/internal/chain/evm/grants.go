package evm

import (
	"cmp"
	"context"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/internal/money"
)

const (
	// grantPatience is how long SignGrants waits for the issuer's next answer. The requests go on without it.
	grantPatience = time.Second
	grantTimeout  = time.Minute
	// grantsAtOnce bounds the requests that the issuer has yet to answer.
	grantsAtOnce = 32

	issuerIsSlow = money.Wait("the issuer has not answered yet")
)

// grantRequests are those whose answers have not been collected. They outlive a call, so one that hangs holds up no other key.
type grantRequests struct {
	mu      sync.Mutex
	open    map[common.Address]money.Key
	answers chan grantAnswer
}

type grantAnswer struct {
	key       common.Address
	signature []byte
	err       error
}

// SignGrants implements chain.Signer.
func (s *Signer) SignGrants(ctx context.Context, wanting []*money.Key) (signatures [][]byte, err error) {
	if len(wanting) == 0 {
		return nil, nil
	}
	// A person may take their time over the passphrase.
	if _, err := s.keys.Issuer(ctx, wanting[0].Grant.Issuer); err != nil {
		return nil, err
	}
	g := &s.grants
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.open == nil {
		g.open, g.answers = map[common.Address]money.Key{}, make(chan grantAnswer, grantsAtOnce)
	}
	signatures = make([][]byte, len(wanting))
	// older holds the keys that an earlier call asked about.
	unanswered, older, unasked := map[common.Address]int{}, map[common.Address]bool{}, []*money.Key(nil)
	for i, key := range wanting {
		if _, asked := g.open[key.Address]; asked {
			older[key.Address] = true
		} else {
			unasked = append(unasked, key)
		}
		unanswered[key.Address] = i
	}

	// Once only older requests are left, what has been signed must not wait for them.
	for len(unanswered) > len(older) || len(unanswered) == len(wanting) || len(g.answers) > 0 {
		for ; len(unasked) > 0 && len(g.open) < grantsAtOnce; unasked = unasked[1:] {
			g.open[unasked[0].Address] = *unasked[0]
			go s.askForGrant(context.WithoutCancel(ctx), *unasked[0])
		}
		select {
		case a := <-g.answers:
			asked := g.open[a.key]
			if i, wanted := unanswered[a.key]; wanted && wanting[i].Grant.Epoch == asked.Grant.Epoch {
				*wanting[i], signatures[i], err = asked, a.signature, cmp.Or(err, a.err)
			}
			delete(g.open, a.key)
			delete(unanswered, a.key)
			delete(older, a.key)
		case <-time.After(grantPatience):
			return signatures, cmp.Or[error](err, issuerIsSlow)
		case <-ctx.Done():
			return signatures, ctx.Err()
		}
	}
	return signatures, err
}

func (s *Signer) askForGrant(ctx context.Context, key money.Key) {
	ctx, cancel := context.WithTimeout(ctx, grantTimeout)
	defer cancel()
	signature, err := s.AsIssuer(ctx, key.Grant.Issuer, s.Version.Grant(&key))
	s.grants.answers <- grantAnswer{key.Address, signature, err}
}
