package config

import (
	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/internal/literal"
	"github.com/purserhq/purser/internal/yamlfile"
)

// Issuer identifies the key that signs grants.
type Issuer struct {
	Address common.Address
	// RemoteSigner is the URL of a signer that speaks eth_signTypedData_v4 or eth_signTypedData.
	// When it is empty, the keystore holds the key, or names it in a KMS.
	RemoteSigner string
}

// SignerAuth is how Purser and a remote signer know each other.
type SignerAuth struct {
	// TokenEnv names the environment variable that holds a bearer token.
	TokenEnv string
	// ClientCert and ClientKey are the PEM files that identify Purser, and ServerCA is the one that
	// vouches for the signer in place of the system's authorities. Their paths are relative to the home.
	ClientCert, ClientKey, ServerCA string
}

// IssuerKey is an issuer, with all that it takes to reach it.
type IssuerKey struct {
	Issuer
	SignerAuth
}

// Issuers returns the issuer, and then the former ones.
func (c *Config) Issuers() []IssuerKey {
	return append([]IssuerKey{{c.Issuer, c.IssuerAuth}}, c.FormerIssuers...)
}

// FindIssuer returns the one of Issuers with that address.
func (c *Config) FindIssuer(address common.Address) (IssuerKey, bool) {
	for _, key := range c.Issuers() {
		if key.Address == address {
			return key, true
		}
	}
	return IssuerKey{}, false
}

func readIssuerKey(v yamlfile.Value) (k IssuerKey) {
	v.Decode(yamlfile.Fields{
		"address":      yamlfile.Into(&k.Address, literal.Address),
		"remoteSigner": yamlfile.Into(&k.RemoteSigner, parseURL),
		"tokenEnv":     yamlfile.Into(&k.TokenEnv, parseEnvName),
		"clientCert":   yamlfile.Into(&k.ClientCert, literal.Text),
		"clientKey":    yamlfile.Into(&k.ClientKey, literal.Text),
		"serverCa":     yamlfile.Into(&k.ServerCA, literal.Text),
	}, "address")
	if _, remote := v.Peek("remoteSigner"); !remote && k.SignerAuth != (SignerAuth{}) {
		v.Errorf("has credentials, but no remoteSigner to show them to")
	}
	if (k.ClientCert == "") != (k.ClientKey == "") {
		v.Errorf("needs both clientCert and clientKey, or neither")
	}
	return k
}

func (c *Config) readIssuer(v yamlfile.Value) {
	k := readIssuerKey(v)
	c.Issuer, c.IssuerAuth = k.Issuer, k.SignerAuth
}

func (c *Config) readFormerIssuers(list yamlfile.Value) {
	for _, entry := range list.Items() {
		c.FormerIssuers = append(c.FormerIssuers, readIssuerKey(entry))
	}
}

func (c *Config) writeIssuers(w *writer) {
	if c.Issuer != (Issuer{}) {
		w.section("issuer", "The key that signs grants: in the keystore, unless remoteSigner is set.")
		c.Issuers()[0].write(w, "  ", "  ")
	}
	if len(c.FormerIssuers) > 0 {
		w.section("formerIssuers", "Replaced by `purser key rotate issuer`. One signs only while a mandate still names it.")
	}
	for _, former := range c.FormerIssuers {
		former.write(w, "  - ", "    ")
	}
}

func (k IssuerKey) write(w *writer, firstIndent, indent string) {
	w.set(firstIndent+"address", address(k.Address), "")
	w.set(indent+"remoteSigner", text(k.RemoteSigner), "")
	w.set(indent+"tokenEnv", text(k.TokenEnv), "")
	w.set(indent+"clientCert", text(k.ClientCert), "")
	w.set(indent+"clientKey", text(k.ClientKey), "")
	w.set(indent+"serverCa", text(k.ServerCA), "")
}

func (c *Config) readFormerRelayers(list yamlfile.Value) {
	var relayer common.Address
	for _, entry := range list.Items() {
		yamlfile.Into(&relayer, literal.Address)(entry)
		c.FormerRelayers = append(c.FormerRelayers, relayer)
	}
}

func (c *Config) writeFormerRelayers(w *writer) {
	if len(c.FormerRelayers) > 0 {
		w.section("formerRelayers", "Replaced by `purser key rotate relayer`.")
	}
	for _, former := range c.FormerRelayers {
		w.line("  - " + address(former))
	}
}
