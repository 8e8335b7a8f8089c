package deploy

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"

	"github.com/purserhq/purser/internal/account"
	"github.com/purserhq/purser/internal/module"
	"github.com/purserhq/purser/internal/node"
	"github.com/purserhq/purser/keys"
)

const planVersion = 1

const (
	actionAttach    = "attach"
	actionSync      = "sync"
	actionRenew     = "renew"
	actionThaw      = "thaw"
	actionUpgrade   = "upgrade"
	actionUninstall = "uninstall"
)

// Plan is a change to the mandate, as unsigned calls for the account's owner.
type Plan struct {
	// Version is the format of this object, which is also written as a file.
	Version int `json:"version"`
	// Action is "attach", "sync", "renew", "thaw", "upgrade" or "uninstall".
	Action string `json:"action"`
	// Purse is set if the home has several.
	Purse   string         `json:"purse,omitempty"`
	ChainID uint64         `json:"chainId"`
	Account common.Address `json:"account"`
	Kind    string         `json:"kind"`
	Module  common.Address `json:"module"`
	// MandateID is the mandate that the calls set or edit, in version 2 of the module.
	MandateID *uint8 `json:"mandateId,omitempty"`
	// Summary says in sentences what the calls do, or why there are none.
	Summary  []string `json:"summary"`
	Warnings []string `json:"warnings,omitempty"`
	// Calls are for the account itself to make, in order and in one transaction.
	Calls []Call `json:"calls"`
	// OneByOne is set for a wallet that may be unable to batch, such as a plain key, or one that EIP-7702 has delegated.
	// It can send each call as a transaction, in order.
	OneByOne bool `json:"oneByOne,omitempty"`
	// UserOpCallData is Calls as the callData of one user operation of the owner's. Only an ERC-7579 account that is no Safe has it.
	UserOpCallData hexutil.Bytes `json:"userOpCallData,omitempty"`

	// Applied is set when the account is a dev chain's, and the calls were made. Otherwise they are in Files.
	Applied bool         `json:"applied"`
	TxHash  *common.Hash `json:"txHash,omitempty"`
	Files   []string     `json:"files,omitempty"`

	steps  []account.Step
	signer account.Signer
}

// Call is one call. It sends no ETH.
type Call struct {
	To      common.Address `json:"to"`
	Data    hexutil.Bytes  `json:"data"`
	Purpose string         `json:"purpose"`
}

func (h *home) newPlan(action string, a account.Account, moduleAddress common.Address) *Plan {
	return &Plan{
		Version: planVersion, Action: action, Purse: h.label(), ChainID: h.id, Account: a.Address, Kind: string(a.Kind), Module: moduleAddress,
		Calls: []Call{}, OneByOne: a.TakesCallsOneByOne(), signer: a.Signer,
	}
}

func (p *Plan) say(format string, args ...any) {
	p.Summary = append(p.Summary, fmt.Sprintf(format, args...))
}

func (p *Plan) warn(format string, args ...any) {
	p.Warnings = append(p.Warnings, fmt.Sprintf(format, args...))
}

func (p *Plan) add(steps ...account.Step) {
	p.steps = append(p.steps, steps...)
	for _, step := range steps {
		p.Calls = append(p.Calls, Call{step.To, step.Data, step.Purpose})
	}
	if p.signer == account.ByExecute && len(p.steps) > 0 {
		p.UserOpCallData = account.Execute(p.steps)
	}
}

// rehearse runs the calls in the node, so that nobody gathers signatures for a batch that would fail.
func (c chain) rehearse(ctx context.Context, p *Plan) error {
	type call struct {
		From  common.Address `json:"from"`
		To    common.Address `json:"to"`
		Input hexutil.Bytes  `json:"input"`
	}
	// A block each, so that a long list of payees is not cut short by one block's gas.
	var blocks []map[string][]call
	for _, step := range p.steps {
		blocks = append(blocks, map[string][]call{"calls": {{p.Account, step.To, step.Data}}})
	}
	if len(blocks) == 0 {
		return nil
	}
	var results []struct {
		Calls []struct {
			Status     hexutil.Uint64
			GasUsed    hexutil.Uint64
			ReturnData hexutil.Bytes
			Error      struct{ Data hexutil.Bytes }
		}
	}
	err := c.Client.Client.Client().CallContext(ctx, &results, "eth_simulateV1", map[string][]map[string][]call{"blockStateCalls": blocks}, "latest")
	if ctx.Err() != nil {
		return fmt.Errorf("rehearse the calls: %w", ctx.Err())
	}
	if err != nil || len(results) != len(blocks) {
		// The rehearsal only saves a wasted signature, so its failure must not hold up a thaw or an uninstall.
		cause := cmp.Or(err, errors.New("its answer leaves calls out"))
		p.warn("this node could not rehearse the calls (eth_simulateV1: %.300v): simulate them in your wallet before signing", cause)
		return nil
	}
	var gas uint64
	for i, block := range results {
		for _, result := range block.Calls {
			if result.Status != 1 {
				reason := result.ReturnData
				if len(reason) == 0 {
					reason = result.Error.Data
				}
				return fmt.Errorf("the account would refuse the call %q: %w", p.steps[i].Purpose, module.DecodeRevert(reason))
			}
			gas += uint64(result.GasUsed)
		}
	}
	if gas > 1<<24 {
		p.warn("the calls take %d gas, which may not fit in one transaction: if so, send them in order in several", gas)
	}
	return nil
}

// deliver makes the calls if the home holds the account's owner, and otherwise writes them in dir.
func (h *home) deliver(ctx context.Context, p *Plan, dir string) error {
	owner, err := h.devOwner(ctx, p.Account)
	if err != nil {
		return err
	}
	if owner == nil || len(p.steps) == 0 {
		return p.write(dir)
	}
	if p.TxHash, err = h.execute(ctx, owner, p.Account, p.steps); err != nil {
		return fmt.Errorf("apply the calls as the dev owner: %w", err)
	}
	p.Applied = true
	return nil
}

// devOwner returns nil unless this is a dev home and its owner key owns address.
func (h *home) devOwner(ctx context.Context, address common.Address) (*keys.Key, error) {
	if !h.cfg.Chain.Dev {
		return nil, nil
	}
	key, err := keys.OpenKey(h.keyPath(DevOwnerFile), nil)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	// Other kinds of account have no such function.
	owner, err := module.Call(ctx, h, address, module.AccountBinding.PackOwner(), nil, module.AccountBinding.UnpackOwner)
	if errors.Is(err, node.ErrUnavailable) {
		return nil, fmt.Errorf("read the account's owner: %w", err)
	}
	if owner != key.Address() {
		return nil, nil
	}
	return key, nil
}

// execute has a reference account make steps, and returns the last transaction. Only long lists of payees need several.
func (c chain) execute(ctx context.Context, owner *keys.Key, address common.Address, steps []account.Step) (hash *common.Hash, err error) {
	for len(steps) > 0 {
		fit, size := 1, len(steps[0].Data)
		for ; fit < len(steps) && size+len(steps[fit].Data) <= 32*payeesPerCall; fit++ {
			size += len(steps[fit].Data)
		}
		receipt, err := c.wallet(owner).Call(ctx, address, account.Execute(steps[:fit]))
		if err != nil {
			return nil, err
		}
		hash, steps = &receipt.TxHash, steps[fit:]
	}
	return hash, nil
}
