package core

import (
	"context"
	"fmt"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/engine/internal/chain"
	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
)

// mainPurse is the name of the purse that config.yaml describes.
const mainPurse = "main"

// choosePurse gives current the id of the purse with its module and token, which becomes the current one. It returns the
// retired purses, each with its own module and token, so that no signature is ever judged by another's evidence.
func (c *Core) choosePurse(ctx context.Context, current *money.Setup, signer chain.Signer) (retired []*money.Setup, err error) {
	var purses []*money.Purse
	settled := func(tx *ledger.Tx) bool {
		purses = tx.Purses.All()
		for _, p := range purses {
			if p.Status == money.PurseCurrent {
				return sameMandate(p, current) && tokenOf(p) == current.Token && p.ModuleVersion == current.ModuleVersion
			}
		}
		return false
	}
	// Most openings change nothing, and must work on a full disk too.
	if unchanged, err := ledger.Read(ctx, c.Ledger, settled); err != nil {
		return nil, err
	} else if !unchanged {
		err := c.Ledger.Update(ctx, func(tx *ledger.Tx) error {
			if !settled(tx) {
				purses = switchPurse(tx, purses, current, signer)
			}
			return nil
		})
		if err != nil {
			return nil, err
		}
	}
	for _, p := range purses {
		switch p.Status {
		case money.PurseCurrent:
			current.Purse = p.ID
		case money.PurseRetired:
			setup := *current
			setup.Purse, setup.Module, setup.Token, setup.Retired = p.ID, p.Module, tokenOf(p), true
			setup.ModuleVersion, setup.MandateID = p.ModuleVersion, p.MandateID
			retired = append(retired, &setup)
		}
	}
	return retired, nil
}

func switchPurse(tx *ledger.Tx, purses []*money.Purse, current *money.Setup, signer chain.Signer) []*money.Purse {
	var chosen *money.Purse
	for _, p := range purses {
		if p.Module == (common.Address{}) && p.Token == (common.Address{}) {
			// The first release kept neither. Its transactions show the module, and the token must be taken on trust.
			p.Module, p.Token, p.Symbol, p.Decimals = lastModuleCalled(tx, current, signer), current.Token.Address, current.Token.Symbol, current.Token.Decimals
		}
		if sameMandate(p, current) && p.Token == current.Token.Address {
			chosen = p
		} else if p.Status == money.PurseCurrent {
			p.Status = money.PurseRetired
			tx.Audit(ledger.EventPurse, p.Name, ledger.Says(fmt.Sprintf("config.yaml now names module %s with token %s, in place of module %s with token %s",
				current.Module, current.Token.Address, p.Module, p.Token)))
		}
	}
	if chosen == nil {
		chosen = &money.Purse{
			ID: money.PurseID(len(purses) + 1), Name: mainPurse, ChainID: current.ChainID, Account: current.Account, Module: current.Module, Token: current.Token.Address,
			MandateID: current.MandateID,
		}
		purses = append(purses, chosen)
	}
	if chosen.Status == "" || chosen.Status == money.PurseEnded {
		chosen.Recovering, chosen.QuarantineUntil = tx.Head().Restored, time.Time{}
	}
	// A slip in the version makes no new purse: the module at an address is what it is, and answers no other version's calls.
	chosen.ModuleVersion = current.ModuleVersion
	chosen.Status, chosen.Symbol, chosen.Decimals = money.PurseCurrent, current.Token.Symbol, current.Token.Decimals
	for _, p := range purses {
		tx.Purses.Put(p)
	}
	return purses
}

// lastModuleCalled is where the relayer's newest call went, or the config's module if it has made none.
func lastModuleCalled(tx *ledger.Tx, current *money.Setup, signer chain.Signer) common.Address {
	if next := tx.Transactions.NextNonce(current.Sender); next > 0 {
		if sent, err := signer.Decode(tx.Transactions.Get(current.Sender, next-1).Attempts[0]); err == nil {
			return sent.To
		}
	}
	return current.Module
}

func sameMandate(p *money.Purse, s *money.Setup) bool {
	return p.Module == s.Module && p.MandateID == s.MandateID
}

func tokenOf(p *money.Purse) config.Token {
	return config.Token{Symbol: p.Symbol, Address: p.Token, Decimals: p.Decimals}
}
