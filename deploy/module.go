package deploy

import (
	"context"
	"errors"
	"fmt"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"

	"github.com/purserhq/purser/bindings"
	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/internal/homekeys"
	"github.com/purserhq/purser/internal/module"
	"github.com/purserhq/purser/internal/modulev2/validatorv2"
	"github.com/purserhq/purser/internal/wallet"
	"github.com/purserhq/purser/keys"
)

var errNoDeployer = fmt.Errorf("this chain lacks the deterministic deployer at %s, without which the module cannot get its usual address: "+
	"see https://github.com/Arachnid/deterministic-deployment-proxy", wallet.Create2Deployer)

// build is one version of the module, as this release has it.
type build struct {
	version uint8
	code    []byte
}

func buildOf(version uint8) build {
	if version == module.V2 {
		return build{version, common.FromHex(validatorv2.SessionKeyValidatorV2MetaData.Bin)}
	}
	return build{module.V1, common.FromHex(bindings.SessionKeyValidatorMetaData.Bin)}
}

func (b build) create() (wallet.Tx, common.Address) {
	return wallet.Create2(crypto.Keccak256Hash(fmt.Appendf(nil, "purser.module.v%d", b.version)), b.code)
}

func (b build) address() common.Address {
	_, address := b.create()
	return address
}

// ModuleAddress is where version 1 of the module is, or would be, on every chain.
func ModuleAddress() common.Address { return buildOf(module.V1).address() }

// ModuleAddressV2 is the same for version 2.
func ModuleAddressV2() common.Address { return buildOf(module.V2).address() }

// useVersion points cfg at the usual address of a version. Version 1 goes unsaid, so that older releases can read the file.
func useVersion(cfg *config.Config, version uint8) error {
	if version > module.V2 {
		return fmt.Errorf("there is no module version %d: use 1 or 2", version)
	}
	if cfg.Module, cfg.ModuleVersion = buildOf(version).address(), 0; version == module.V2 {
		cfg.ModuleVersion = version
	}
	return nil
}

// Deployment says where the module is.
type Deployment struct {
	// Purse is set if the home has several.
	Purse   string         `json:"purse,omitempty"`
	ChainID uint64         `json:"chainId"`
	Module  common.Address `json:"module"`
	// TxHash is nil if the module was there already.
	TxHash *common.Hash `json:"txHash"`
}

// Module puts a home's version of the module on its chain, at the relayer's expense. If it is
// there already, nothing is sent and passphrase is not called.
func Module(ctx context.Context, homeDir string, passphrase func() (string, error)) (*Deployment, error) {
	return ModuleForPurse(ctx, homeDir, "", 0, passphrase)
}

// ModuleForPurse is Module for any of a home's purses, and for a version that need not be the purse's, as before an Upgrade.
// An empty name means the main purse, and version zero the purse's own.
func ModuleForPurse(ctx context.Context, homeDir, purse string, version uint8, passphrase func() (string, error)) (*Deployment, error) {
	h, err := openChain(ctx, homeDir, purse)
	if err != nil {
		return nil, err
	}
	defer h.Close()
	if err := h.chooseModule(); err != nil {
		return nil, err
	}
	if version != 0 && version != max(h.cfg.ModuleVersion, module.V1) {
		if err := useVersion(h.cfg, version); err != nil {
			return nil, err
		}
	}
	result := &Deployment{Purse: h.label(), ChainID: h.id, Module: h.cfg.Module}
	if deployed, err := h.hasCode(ctx, h.cfg.Module); err != nil {
		return nil, err
	} else if deployed {
		return result, nil
	}
	b := buildOf(h.cfg.ModuleVersion)
	if h.cfg.Module != b.address() {
		return nil, fmt.Errorf("%s names module %s, and this build deploys to %s: set `module` to that", config.FileName, h.cfg.Module, b.address())
	}
	if err := h.requireGas(ctx, "relayer", h.cfg.Relayer); err != nil {
		return nil, err
	}
	head, err := h.HeaderByNumber(ctx, nil)
	if err != nil {
		return nil, err
	}
	if err := requireAffordable(head, h.cfg.Chain); err != nil {
		return nil, err
	}
	relayer, err := homekeys.Open(h.dir, h.cfg, passphrase).Relayer(ctx)
	if err != nil {
		return nil, err
	}
	if result.TxHash, err = h.ensureModule(ctx, b, (*keys.Key)(relayer)); err != nil {
		return nil, err
	}
	return result, nil
}

// ensureModule returns the hash of the deployment, or nil if somebody else made it.
func (c chain) ensureModule(ctx context.Context, b build, payer *keys.Key) (*common.Hash, error) {
	tx, address := b.create()
	if deployed, err := c.hasCode(ctx, address); err != nil || deployed {
		return nil, err
	}
	if possible, err := c.hasCode(ctx, wallet.Create2Deployer); err != nil {
		return nil, err
	} else if !possible {
		return nil, errNoDeployer
	}
	receipt, sendErr := c.wallet(payer).Send(ctx, tx)
	if sendErr == nil {
		return &receipt.TxHash, nil
	}
	if deployed, err := c.hasCode(ctx, address); !deployed {
		return nil, fmt.Errorf("deploy the module from %s: %w", payer, errors.Join(sendErr, err))
	}
	return nil, nil
}
