package deploy

import (
	"bytes"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/engine/policy"
	"github.com/purserhq/purser/internal/disk"
	"github.com/purserhq/purser/internal/literal"
	"github.com/purserhq/purser/internal/mandate"
	"github.com/purserhq/purser/internal/textfile"
	"github.com/purserhq/purser/internal/yamledit"
)

// PayeeOptions says whom AddPayee lists.
type PayeeOptions struct {
	Address common.Address
	Name    string
	// Origin, if it is set, is a site that agents may then buy from, as long as it asks to have Address paid.
	Origin string
}

// AddedPayee describes a payee that the policy lists.
type AddedPayee struct {
	Address common.Address `json:"address"`
	Name    string         `json:"name,omitempty"`
	Origin  string         `json:"origin,omitempty"`
	// Changed is false if the policy had it all already.
	Changed  bool     `json:"changed"`
	Warnings []string `json:"warnings,omitempty"`
}

var errEditedMeanwhile = errors.New("it was edited at the same moment: run this again")

// AddPayee lists a payee in a home's policy.yaml, and keeps the rest of the file byte for byte. It can be repeated.
// It leaves the mandates alone: call SyncPurse for each purse afterwards.
func AddPayee(homeDir string, o PayeeOptions) (*AddedPayee, error) {
	whole, err := config.Read(homeDir)
	if err != nil {
		return nil, err
	}
	only := &policy.Policy{Allowlist: []policy.Payee{{Address: o.Address}}}
	for _, purse := range pursesOf(whole) {
		if _, err := mandate.Payees(only, purse.Account.Address, purse.Module, purse.Token.Address, time.Time{}); err != nil {
			return nil, fmt.Errorf("%s cannot be paid: it is the zero address, or the account, the module or the token of the purse %s", o.Address, purse.PurseName())
		}
	}
	// The policy may be a link into a repository.
	path, err := filepath.EvalSymlinks(filepath.Join(homeDir, config.PolicyFileName))
	if err != nil {
		return nil, err
	}
	old, err := textfile.Read(path)
	if err != nil {
		return nil, err
	}
	text, added, err := withPayee(old, o, time.Now())
	if err == nil && added.Changed {
		err = swapFile(path, old, text)
	}
	if err != nil {
		return nil, fmt.Errorf("%s was not changed: %w", path, err)
	}
	return added, nil
}

// withPayee returns a policy's text with the payee in it.
func withPayee(old []byte, o PayeeOptions, now time.Time) (text []byte, added *AddedPayee, err error) {
	text, added = old, &AddedPayee{Address: o.Address}
	isIt := func(payee policy.Payee) bool { return payee.Address == o.Address }
	before, invalid := policy.Parse(old)
	if invalid != nil || !slices.ContainsFunc(before.Allowlist, isIt) {
		entry := []yamledit.Field{{Name: "address", Value: o.Address.Hex()}}
		if name := strings.TrimSpace(o.Name); name != "" {
			if _, err := literal.Text(name); err != nil {
				return nil, nil, fmt.Errorf("the name %w", err)
			}
			entry = append(entry, yamledit.Field{Name: "name", Value: name})
		}
		text, err = yamledit.Append(old, policy.RuleAllowlist, entry...)
	}
	var p *policy.Policy
	if err == nil {
		p, err = policy.Parse(text)
	}
	// A policy that lacks only its first payee is mended by this one.
	if err != nil && invalid != nil {
		return nil, nil, fmt.Errorf("it is not a valid policy: %w", invalid)
	} else if err != nil {
		return nil, nil, err
	}

	if p.DeniedPayees[o.Address] {
		return nil, nil, fmt.Errorf("its deniedPayees has %s: remove that first", o.Address)
	}
	if invalid == nil {
		if twin, alike := before.Lookalike(o.Address); alike {
			added.Warnings = append(added.Warnings, fmt.Sprintf("%s looks like the listed payee %s, as a forged address would: "+
				"compare every digit with the seller's own, and remove it from %s if they differ", o.Address, twin.Address, config.PolicyFileName))
		}
	}
	if terms := p.Payees[o.Address]; terms.Expired(now) {
		return nil, nil, fmt.Errorf("it lists %s with an expiresAt that has passed (%s): move or remove that", o.Address, mandate.Date(terms.ExpiresAt))
	}
	if added.Name = p.Allowlist[slices.IndexFunc(p.Allowlist, isIt)].Name; bytes.Equal(text, old) && o.Name != "" && o.Name != added.Name {
		added.Warnings = append(added.Warnings, "the payee was listed already, and keeps the name that it has: edit "+config.PolicyFileName+" to change it")
	}
	if o.Origin != "" {
		if text, added.Origin, err = withOrigin(text, p, o); err != nil {
			return nil, nil, err
		}
	}
	added.Changed = !bytes.Equal(text, old)
	return text, added, nil
}

// withOrigin ties an origin to the payee, unless p, which text holds, lets it be paid there already.
func withOrigin(text []byte, p *policy.Policy, o PayeeOptions) (_ []byte, origin string, err error) {
	u, err := url.Parse(o.Origin)
	if err != nil || u.Host == "" || u.User != nil || strings.Trim(u.Path, "/") != "" || u.RawQuery != "" || u.Fragment != "" {
		return nil, "", errors.New("an origin is like https://api.example.com, with no path, query or user, and allows its whole site")
	}
	listed, found := p.Origin(u)
	if !found {
		text, err = yamledit.Append(text, policy.RuleOrigins, yamledit.Field{Name: "origin", Value: u.Scheme + "://" + u.Host}, yamledit.Field{Name: "payee", Value: o.Address.Hex()})
		if err != nil {
			return nil, "", err
		}
		if p, err = policy.Parse(text); err != nil {
			return nil, "", fmt.Errorf("with this origin it would not be valid: %w", err)
		}
		listed, found = p.Origin(u)
	}
	switch {
	case !found:
		return nil, "", fmt.Errorf("its deniedOrigins covers %s: remove that first", u.Host)
	case listed.Payee != nil && *listed.Payee != o.Address:
		return nil, "", fmt.Errorf("it ties %s to the payee %s: if the seller has really changed its address, edit that entry", listed.Origin, listed.Payee)
	}
	return text, listed.Origin, nil
}

// swapFile replaces a file whole and keeps its permissions, unless it has stopped holding old.
func swapFile(path string, old, content []byte) error {
	info, err := os.Stat(path)
	if err != nil {
		return err
	}
	return disk.ReplaceIf(path, content, func(next string) error {
		if present, err := textfile.Read(path); err != nil {
			return err
		} else if !bytes.Equal(present, old) {
			return errEditedMeanwhile
		}
		return os.Chmod(next, info.Mode().Perm())
	})
}
