package core

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/engine/internal/chain"
	"github.com/purserhq/purser/engine/internal/fault"
	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
)

// choosePurses gives each of the config's purses the id of the row with its mandate and token, and retires the other rows.
// So no signature is ever judged by another purse's evidence.
func (c *Core) choosePurses(ctx context.Context) error {
	settled := func(tx *ledger.Tx) bool {
		c.Rows = tx.Purses.All()
		current := slices.DeleteFunc(slices.Clone(c.Rows), func(row *money.Purse) bool { return row.Status != money.PurseCurrent })
		return len(current) == len(c.Purses) && !slices.ContainsFunc(current, func(row *money.Purse) bool {
			p := c.Purse(row.Name)
			return p == nil || !row.Holds(p.Setup) || tokenOf(row) != p.Setup.Token || row.ModuleVersion != p.Setup.ModuleVersion
		})
	}
	// Most openings change nothing, and must work on a full disk too.
	unchanged, err := ledger.Read(ctx, c.Ledger, settled)
	if err == nil && !unchanged {
		err = c.Ledger.Update(ctx, func(tx *ledger.Tx) error {
			if settled(tx) {
				return nil
			}
			return c.switchPurses(tx)
		})
	}
	if err != nil {
		return err
	}
	for _, row := range c.Rows {
		if row.Status == money.PurseCurrent {
			c.Purse(row.Name).Setup.Purse = row.ID
		}
	}
	return nil
}

func (c *Core) switchPurses(tx *ledger.Tx) error {
	for _, row := range c.Rows {
		if main := c.Purses[0]; row.Module == (common.Address{}) && row.Token == (common.Address{}) {
			// The first release kept neither. Its transactions show the module, and the token must be taken on trust.
			token := main.Setup.Token
			row.Module, row.Token, row.Symbol, row.Decimals = lastModuleCalled(tx, main.Setup, main.Signer), token.Address, token.Symbol, token.Decimals
		}
		i := slices.IndexFunc(c.Purses, func(p *Purse) bool { return isRowOf(row, p.Setup) })
		if i >= 0 && c.Purses[i].Setup.Name != row.Name {
			// Its budget and its tasks' keys go by the name.
			return fault.Errorf(fault.ErrConflict, "config.yaml's purse %s has the mandate and the token that the books know as purse %s: a purse cannot be renamed",
				c.Purses[i].Setup.Name, row.Name)
		} else if i < 0 && row.Status == money.PurseCurrent {
			c.retire(tx, row)
		}
	}
	for _, p := range c.Purses {
		c.makeCurrent(tx, p.Setup)
	}
	for _, row := range c.Rows {
		tx.Purses.Put(row)
	}
	return nil
}

func isRowOf(row *money.Purse, s *money.Setup) bool {
	return row.Holds(s) && row.Token == s.Token.Address
}

func (c *Core) retire(tx *ledger.Tx, row *money.Purse) {
	row.Status = money.PurseRetired
	message := fmt.Sprintf("config.yaml no longer names module %s with token %s", row.Module, row.Token)
	if p := c.Purse(row.Name); p != nil {
		message = fmt.Sprintf("config.yaml now names module %s with token %s, in place of module %s with token %s", p.Setup.Module, p.Setup.Token.Address, row.Module, row.Token)
	}
	if c.Beside(row) == nil && !tx.Busy(row.ID) && !row.Recovering {
		row.Status = money.PurseEnded
		message += fmt.Sprintf(". With no node for chain %d it is no longer followed, and its mandate can be spent until it expires or the owner ends it", row.ChainID)
	}
	tx.Audit(ledger.EventPurse, row.Name, ledger.Says(message))
}

func (c *Core) makeCurrent(tx *ledger.Tx, s *money.Setup) {
	i := slices.IndexFunc(c.Rows, func(row *money.Purse) bool { return isRowOf(row, s) })
	if i < 0 {
		i = len(c.Rows)
		c.Rows = append(c.Rows, &money.Purse{
			ID: money.PurseID(i + 1), Name: s.Name, ChainID: s.ChainID, Account: s.Account, Module: s.Module, Token: s.Token.Address, MandateID: s.MandateID,
		})
	}
	row := c.Rows[i]
	if row.Status == "" || row.Status == money.PurseEnded {
		row.Recovering, row.QuarantineUntil = tx.Head().Restored, time.Time{}
	}
	// A slip in the version makes no new purse: the module at an address is what it is, and answers no other version's calls.
	row.ModuleVersion = s.ModuleVersion
	row.Status, row.Symbol, row.Decimals = money.PurseCurrent, s.Token.Symbol, s.Token.Decimals
}

// Beside returns the current purse through whose node a retired one is followed: its successor, or else any on its chain. It may be nil.
func (c *Core) Beside(retired *money.Purse) *Purse {
	for _, p := range append([]*Purse{c.Purse(retired.Name)}, c.Purses...) {
		if p != nil && p.Setup.ChainID == retired.ChainID {
			return p
		}
	}
	return nil
}

// retired returns the retired purses that can be followed.
func (c *Core) retired() (setups []*money.Setup) {
	for _, row := range c.Rows {
		if beside := c.Beside(row); row.Status == money.PurseRetired && beside != nil {
			s := *beside.Setup
			if s.Account != row.Account || s.Name != row.Name {
				s.StartBlock, s.Direct = row.Start.Block, money.ByOrder
			}
			s.Purse, s.Name, s.Account, s.Token, s.Retired = row.ID, row.Name, row.Account, tokenOf(row), true
			s.Module, s.ModuleVersion, s.MandateID = row.Module, row.ModuleVersion, row.MandateID
			setups = append(setups, &s)
		}
	}
	return setups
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

func tokenOf(p *money.Purse) config.Token {
	return config.Token{Symbol: p.Symbol, Address: p.Token, Decimals: p.Decimals}
}
