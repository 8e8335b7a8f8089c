package engine

import (
	"context"
	"math/big"
	"slices"
	"time"

	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/engine/internal/chain"
	"github.com/purserhq/purser/engine/internal/core"
	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/tasks"
	"github.com/purserhq/purser/engine/policy"
)

// Purse is one mandate that the engine pays from: a chain, an account, a module and a token.
type Purse struct {
	Name    string `json:"name"`
	ChainID uint64 `json:"chainId"`
	// Account, Module and Token are addresses.
	Account  string `json:"account"`
	Module   string `json:"module"`
	Token    string `json:"token"`
	Symbol   string `json:"symbol"`
	Decimals uint8  `json:"decimals"`
}

func purseOf(s *money.Setup) Purse {
	return Purse{
		Name: s.Name, ChainID: s.ChainID, Account: s.Account.Hex(), Module: s.Module.Hex(), Token: s.Token.Address.Hex(), Symbol: s.Token.Symbol, Decimals: s.Token.Decimals,
	}
}

func pursesOf(purses []*core.Purse) []Purse {
	list := make([]Purse, len(purses))
	for i, p := range purses {
		list[i] = purseOf(p.Setup)
	}
	return list
}

// Purses lists the purses that can pay, "main" first.
func (e *Engine) Purses() []Purse { return pursesOf(e.core.Purses) }

// PursesOf lists those that the policy lets a task pay from.
func (e *Engine) PursesOf(ctx context.Context, taskID string) ([]Purse, error) {
	task, err := e.storedTask(ctx, taskID)
	if err != nil {
		return nil, err
	}
	return pursesOf(e.usable(task.Spender())), nil
}

func (e *Engine) usable(spender policy.Spender) []*core.Purse {
	current, _ := e.Policy()
	return slices.DeleteFunc(slices.Clone(e.core.Purses), func(p *core.Purse) bool { return !current.MayUse(spender, p.Setup.Name) })
}

func (e *Engine) storedTask(ctx context.Context, id string) (*money.Task, error) {
	task, err := ledger.Read(ctx, e.ledger, func(tx *ledger.Tx) *money.Task { return tx.Tasks.Get(id) })
	if err == nil && task == nil {
		err = tasks.ErrNoTask(id)
	}
	return task, err
}

// recent reads purses side by side, and waits little for one that lags behind the others.
func recent(ctx context.Context, purses []*core.Purse) []chain.Answer[*money.View] {
	return chain.Ask(ctx, purses, func(ctx context.Context, p *core.Purse) (*money.View, error) { return p.Recent(ctx) })
}

// rowOf returns the purse of a payment, or nil if it has none. What the first release priced and did not reserve was for the first.
func (e *Engine) rowOf(p *money.Payment) *money.Purse {
	if p.Purse == 0 && p.Priced {
		return e.core.Row(1)
	}
	return e.core.Row(p.Purse)
}

// TaskKey is a task's newest session key in one purse.
type TaskKey struct {
	Purse   string `json:"purse"`
	Address string `json:"address"`
	// Token is the symbol of the token that Cap and Left are in.
	Token     string    `json:"token"`
	Cap       string    `json:"cap"`
	Left      string    `json:"left"`
	CapMinor  string    `json:"capMinor"`
	LeftMinor string    `json:"leftMinor"`
	Minted    bool      `json:"minted"`
	ExpiresAt time.Time `json:"expiresAt"`
	// Stopped says why the key signs no more payments, or is empty.
	Stopped string `json:"stopped,omitempty"`
}

// TaskKeys lists a task's keys. It is opened with one, and gets another with its first payment from each further purse.
func (e *Engine) TaskKeys(ctx context.Context, id string) (keys []TaskKey, err error) {
	err = e.ledger.View(ctx, func(tx *ledger.Tx) error {
		task := tx.Tasks.Get(id)
		if task == nil {
			return tasks.ErrNoTask(id)
		}
		for _, address := range task.Keys() {
			keys = append(keys, taskKeyOf(tx, tx.Keys.Get(address)))
		}
		return nil
	})
	return keys, err
}

func taskKeyOf(tx *ledger.Tx, key *money.Key) TaskKey {
	purse, left := tx.Purses.Get(key.Purse), tx.KeyLeft(key)
	return TaskKey{
		Purse: purse.Name, Address: key.Address.Hex(), Token: purse.Symbol, Cap: inTokens(key.CapMinor, purse), Left: inTokens(left, purse),
		CapMinor: key.CapMinor.String(), LeftMinor: left.String(), Minted: key.MintedBlock != 0, ExpiresAt: key.ExpiresAt, Stopped: key.Stopped,
	}
}

// inTokens writes minor units as an amount of a purse's token, and nothing for nil.
func inTokens(minor *big.Int, purse *money.Purse) string {
	if minor == nil {
		return ""
	}
	return policy.FormatAmount(decimal.NewFromBigInt(minor, -int32(purse.Decimals)))
}
