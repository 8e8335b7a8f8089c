package config

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/internal/literal"
)

// MainPurse is the name of the purse that the top level of config.yaml describes.
const MainPurse = "main"

// ErrNoPurse is wrapped by the error for a name that none of the home's purses has.
var ErrNoPurse = errors.New("no such purse")

// Purse is an entry of Config.Purses. Its fields mean what Config's do.
type Purse struct {
	// Chain is nil for a purse on the main purse's chain.
	Chain *Chain
	// Account, when it is zero on the main purse's chain, is the main purse's.
	Account       Account
	Module        common.Address
	ModuleVersion uint8
	MandateID     uint8
	Upgrade       *Upgrade
	Token         Token
	Prices        Prices
	// Guardian, when it is zero, is the main purse's.
	Guardian common.Address
	// Bundler is never the main purse's, since only a mandate with gas terms of its own can use one.
	Bundler *Bundler
}

// PurseNames lists the home's purses: MainPurse, and then the others in order.
func (c *Config) PurseNames() []string {
	return append([]string{MainPurse}, slices.Sorted(maps.Keys(c.Purses))...)
}

// PurseName is the name of the purse that c's own fields describe.
func (c *Config) PurseName() string { return cmp.Or(c.name, MainPurse) }

// Purse returns the config of a home that had only the named purse. An empty name means MainPurse.
// The result shares slices and pointers with c, so replace those to change it, and store it with SetPurse.
func (c *Config) Purse(name string) (*Config, error) {
	flat := *c
	flat.Purses = nil
	if name == "" || name == MainPurse {
		return &flat, nil
	}
	p, ok := c.Purses[name]
	if !ok {
		return nil, fmt.Errorf("%w as %s: %s has %s", ErrNoPurse, literal.Quote(name), FileName, strings.Join(c.PurseNames(), ", "))
	}
	if p.Chain != nil && p.Chain.ID != c.Chain.ID {
		flat.Chain = *p.Chain
	} else if p.Account == (Account{}) {
		p.Account = c.Account
	}
	p.Guardian = cmp.Or(p.Guardian, c.Guardian)
	flat.put(p)
	flat.name = name
	return &flat, nil
}

// SetPurse adds a purse or replaces one, from a config such as Purse returns. It ignores what belongs to the home,
// such as the issuer. If Parse would refuse the result, it returns an error and changes nothing.
func (c *Config) SetPurse(name string, flat *Config) error {
	next, all := *c, map[string]Purse{}
	maps.Copy(all, c.Purses)
	next.Purses = nil
	if name == MainPurse {
		next.Chain = flat.Chain
		next.put(flat.main())
		// The others stay where they are when the main purse moves.
		for other, p := range all {
			was, _ := c.Purse(other)
			if next.Account != c.Account || next.Chain.ID != c.Chain.ID {
				p.Account = was.Account
			}
			if next.Chain.ID != c.Chain.ID {
				p.Chain = &was.Chain
			}
			all[other] = p
		}
	} else {
		delete(all, name)
	}
	for _, other := range slices.Sorted(maps.Keys(all)) {
		if err := next.add(other, all[other]); err != nil {
			return fmt.Errorf("purse %s: %w", other, err)
		}
	}
	if name != MainPurse {
		p, chain := flat.main(), flat.Chain
		p.Chain = &chain
		if p.Guardian == c.Guardian && c.Purses[name].Guardian != p.Guardian {
			p.Guardian = common.Address{}
		}
		if err := next.add(name, p); err != nil {
			return fmt.Errorf("purse %s: %w", literal.Quote(name), err)
		}
	}
	*c = next
	return nil
}

func (c *Config) main() Purse {
	return Purse{
		Account: c.Account, Module: c.Module, ModuleVersion: c.ModuleVersion, MandateID: c.MandateID, Upgrade: c.Upgrade,
		Token: c.Token, Prices: c.Prices, Guardian: c.Guardian, Bundler: c.Bundler,
	}
}

// put sets everything that a purse has, apart from its chain.
func (c *Config) put(p Purse) {
	c.Account, c.Module, c.ModuleVersion, c.MandateID, c.Upgrade = p.Account, p.Module, p.ModuleVersion, p.MandateID, p.Upgrade
	c.Token, c.Prices, c.Guardian, c.Bundler = p.Token, p.Prices, p.Guardian, p.Bundler
}

// A purse's name goes into file names, so it is narrower than other ids.
var purseName = regexp.MustCompile(`^[A-Za-z0-9][A-Za-z0-9._-]{0,63}$`)

// add adds a purse, unless it conflicts with one that c has.
func (c *Config) add(name string, p Purse) error {
	if !purseName.MatchString(name) {
		return errors.New("a purse's name is up to 64 letters, digits, dots, dashes and underscores, and starts with a letter or digit")
	}
	if strings.EqualFold(name, MainPurse) {
		return errors.New("the top level of " + FileName + " is the purse " + MainPurse + ": choose another name")
	}
	if p.Prices.Currency != c.Prices.Currency {
		return fmt.Errorf("prices: %w", otherCurrency(p.Prices.Currency, c.Prices.Currency))
	}
	alone := *c
	alone.Purses = map[string]Purse{name: p}
	added, _ := alone.Purse(name)
	if p.Chain != nil {
		added.Chain = *p.Chain
	}
	for _, other := range c.PurseNames() {
		if strings.EqualFold(name, other) {
			return fmt.Errorf("differs from the purse %s only in the case of its letters", other)
		}
		existing, _ := c.Purse(other)
		if err := added.conflict(existing); err != nil {
			return err
		}
	}
	if added.Chain.ID == c.Chain.ID {
		p.Chain = nil
	}
	if c.Purses == nil {
		c.Purses = map[string]Purse{}
	}
	c.Purses[name] = p
	return nil
}

func otherCurrency(got, home string) error {
	return fmt.Errorf("is in %s, but the purse %s is priced in %s: a home counts in one currency", got, MainPurse, home)
}

// conflict says why two purses cannot be in one home.
func (c *Config) conflict(other *Config) error {
	if c.Chain.ID != other.Chain.ID {
		return nil
	}
	if !c.Chain.equal(&other.Chain) {
		return fmt.Errorf("describes chain %d differently from the purse %s, but purses on one chain share its nodes and the relayer's nonces: "+
			"give this one's chain only its id", c.Chain.ID, other.PurseName())
	}
	if c.Token.Address == other.Token.Address && c.Token != other.Token {
		return fmt.Errorf("calls the token %s %s with %d decimals, but the purse %s calls it %s with %d", c.Token.Address,
			literal.Quote(c.Token.Symbol), c.Token.Decimals, other.PurseName(), literal.Quote(other.Token.Symbol), other.Token.Decimals)
	}
	if c.Account.Address == (common.Address{}) || c.Account.Address != other.Account.Address {
		return nil
	}
	for _, ours := range c.places() {
		for _, theirs := range other.places() {
			switch {
			case ours.module != theirs.module:
			case ours.only || theirs.only:
				return fmt.Errorf("is the same mandate as the purse %s, since version 1 of the module has one for each account: use version 2, with a mandateId of its own", other.PurseName())
			case ours.id == theirs.id:
				return fmt.Errorf("is the same mandate as the purse %s, with its chain, account, module and mandateId %d: give it a mandateId of its own", other.PurseName(), ours.id)
			}
		}
	}
	return nil
}

// place is where on an account a mandate is. In version 1 it is the module's only one.
type place struct {
	module common.Address
	id     uint8
	only   bool
}

// places lists where the purse's mandate is, and where an upgrade will put it.
func (c *Config) places() []place {
	var places []place
	if c.Module != (common.Address{}) {
		places = append(places, place{c.Module, c.MandateID, c.ModuleVersion < 2})
	}
	if c.Upgrade != nil {
		places = append(places, place{module: c.Upgrade.Module, id: c.Upgrade.MandateID})
	}
	return places
}

// equal compares by what would be written, so that 1.0 equals 1.00.
func (c *Chain) equal(other *Chain) bool {
	var a, b writer
	c.write(&a, "")
	other.write(&b, "")
	return bytes.Equal(a.Bytes(), b.Bytes())
}
