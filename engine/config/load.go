package config

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"math/big"
	"os"
	"path/filepath"
	"time"

	"github.com/ethereum/go-ethereum/params"
	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/internal/secret"
	"github.com/purserhq/purser/internal/yamlfile"
)

// The environment variables that override the file. With _FILE after its name, each names a file that holds the value.
const (
	// EnvRPC names the nodes of the main purse's chain. With _ and a chain's id after it, it names that chain's.
	EnvRPC      = "PURSER_RPC"
	EnvDatabase = "PURSER_DATABASE"
)

// ErrNoHome is wrapped by Load's error when the home has no config.yaml.
var ErrNoHome = errors.New("not a Purser home")

// Default returns the values of the keys that a file leaves out. It has no price source.
func Default() Config {
	return Config{
		Chain: Chain{
			Confirmations:   Confirmations{Depth: 3},
			MaxFeePerGasWei: big.NewInt(200 * params.GWei),
		},
		Prices:   defaultPrices("USD"),
		Database: SQLiteFileName,
	}
}

func defaultPrices(currency string) Prices {
	return Prices{Currency: currency, CacheFor: 15 * time.Second, MaxDisagreement: decimal.New(2, -2)}
}

// DefaultHome returns ~/.purser, or .purser if the user has no home folder.
func DefaultHome() string {
	userHome, _ := os.UserHomeDir()
	return filepath.Join(userHome, ".purser")
}

// Read reads a home's config.yaml as it stands, whatever the environment says.
func Read(home string) (*Config, error) {
	c, err := yamlfile.Load(filepath.Join(home, FileName), Parse)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%s is %w, as it has no %s: run `purser init`, or name the home with --home or PURSER_HOME", home, ErrNoHome, FileName)
	}
	return c, err
}

// Load reads a home's config.yaml and applies PURSER_RPC, PURSER_DATABASE, and for each chain id
// PURSER_RPC_<id>, PURSER_BUNDLER_<id> and PURSER_PAYMASTER_<id>.
// To edit the file, use Read, so that the environment's secrets are not written into it.
func Load(home string) (*Config, error) {
	c, err := Read(home)
	if err != nil {
		return nil, err
	}
	if err := c.Chain.override(EnvRPC, envRPCOf(c.Chain.ID)); err != nil {
		return nil, err
	}
	if err := c.Bundler.override(c.Chain.ID); err != nil {
		return nil, err
	}
	if database, err := secret.Get(EnvDatabase); err != nil {
		return nil, err
	} else if database != "" {
		if c.Database, err = parseDatabase(database); err != nil {
			return nil, fmt.Errorf("%s: %w", EnvDatabase, err)
		}
	}
	if len(c.Chain.RPC) == 0 {
		return nil, fmt.Errorf("%s: chain.rpc is required unless %s is set", filepath.Join(home, FileName), EnvRPC)
	}
	for _, name := range c.PurseNames()[1:] {
		chain := c.Purses[name].Chain
		if err := c.Purses[name].Bundler.override(cmp.Or(chain, &c.Chain).ID); err != nil {
			return nil, err
		}
		if chain == nil {
			continue
		}
		if err := chain.override(envRPCOf(chain.ID)); err != nil {
			return nil, err
		}
		if len(chain.RPC) == 0 {
			return nil, fmt.Errorf("%s: purses.%s.chain.rpc is required unless %s is set", filepath.Join(home, FileName), name, envRPCOf(chain.ID))
		}
	}
	return c, nil
}

func envRPCOf(chainID uint64) string { return fmt.Sprintf("%s_%d", EnvRPC, chainID) }

// override takes the chain's nodes from the first of the variables that is set.
func (c *Chain) override(variables ...string) error {
	for _, variable := range variables {
		if urls, err := secret.Get(variable); err != nil {
			return err
		} else if urls != "" {
			if c.RPC, err = parseURLs(urls); err != nil {
				return fmt.Errorf("%s: %w", variable, err)
			}
			return nil
		}
	}
	return nil
}

// override replaces the URLs that the file names, since a service's often holds an API key. b may be nil.
func (b *Bundler) override(chainID uint64) error {
	if b == nil {
		return nil
	}
	replace := func(url *string, prefix string) error {
		variable := fmt.Sprintf("%s_%d", prefix, chainID)
		given, err := secret.Get(variable)
		if given == "" || *url == "" {
			return err
		}
		if *url, err = parseURL(given); err != nil {
			return fmt.Errorf("%s: %w", variable, err)
		}
		return nil
	}
	return cmp.Or(replace(&b.URL, "PURSER_BUNDLER"), replace(&b.PaymasterURL, "PURSER_PAYMASTER"))
}
