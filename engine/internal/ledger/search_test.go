package ledger

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
)

func TestPagesOfASearchMissAndRepeatNothing(t *testing.T) {
	onBoth(t, func(t *testing.T, location string) {
		f, random, states := opened(t, location), rand.New(rand.NewPCG(5, 5)), []State{Denied, Clarify, Held}
		var all []*Proposal
		f.write(func(tx *Tx) {
			for range 120 {
				p := payment([]string{"a", "b"}[random.IntN(2)], 1+random.Int64N(60))
				p.State = states[min(random.IntN(6), 2)]
				tx.PutProposal(p)
				all = append(all, p)
			}
		})
		slices.Reverse(all)

		for range 60 {
			asked, rarity := 0, 1+random.Int64N(20)
			wanted := func(p *Proposal) bool { return p.AmountMinor.Int64()%rarity == 0 }
			s := Search{
				States: states[random.IntN(3):], TaskID: []string{"", "task-a"}[random.IntN(2)],
				Match:  func(p *Proposal) bool { asked++; return wanted(p) },
				Effort: 1 + random.IntN(40), Limit: 1 + random.IntN(12), Before: math.MaxInt64,
			}
			var got, want []int64
			for _, p := range all {
				if slices.Contains(s.States, p.State) && (s.TaskID == "" || s.TaskID == p.TaskID) && wanted(p) {
					want = append(want, p.Seq)
				}
			}
			for s.Before != 0 {
				var page []*Proposal
				asked = 0
				f.read(func(tx *Tx) { page, s.Before = tx.Search(s) })
				if len(page) > s.Limit || asked > s.Effort*len(s.States) {
					t.Fatalf("%+v: a page of %d after %d looks", s, len(page), asked)
				}
				for _, p := range page {
					got = append(got, p.Seq)
				}
			}
			if !slices.Equal(got, want) {
				t.Fatalf("%+v: got %v, want %v", s, got, want)
			}
		}
	})
}

func TestTokensAndSubscribersAreStoredWhole(t *testing.T) {
	onBoth(t, func(t *testing.T, location string) {
		f := opened(t, location)
		token := Token{Name: "phone", Role: "operator", Hash: common.Hash{7}, CreatedAt: epoch, ExpiresAt: epoch.Add(day), RevokedAt: epoch.Add(time.Hour)}
		subscriber := Subscriber{Name: "hook", Seq: 3, Attempts: 2, DueAt: epoch}
		f.write(func(tx *Tx) {
			tx.PutToken(&token)
			tx.PutSubscriber(&subscriber)
		})
		f.read(func(tx *Tx) {
			if *tx.Token("phone") != token || *tx.TokenByHash(token.Hash) != token || *tx.Tokens()[0] != token || *tx.Subscriber("hook") != subscriber {
				t.Errorf("read back %+v and %+v", tx.Token("phone"), tx.Subscriber("hook"))
			}
		})
	})
}
