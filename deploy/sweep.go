package deploy

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"slices"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"

	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/internal/homekeys"
	"github.com/purserhq/purser/internal/keyring"
	"github.com/purserhq/purser/internal/node"
	"github.com/purserhq/purser/internal/wallet"
)

// Transfer is ETH that went from one of a home's relayers to another.
type Transfer struct {
	ChainID   uint64         `json:"chainId"`
	From      common.Address `json:"from"`
	To        common.Address `json:"to"`
	AmountWei string         `json:"amountWei"`
	TxHash    common.Hash    `json:"txHash"`
}

// SweepRelayers moves the ETH of each former relayer in the keystore to the present one, on every chain.
// One that fails does not stop the rest, so there may be both transfers and an error.
func SweepRelayers(ctx context.Context, homeDir string, passphrase func() (string, error)) (transfers []Transfer, err error) {
	held, cfg, unlock, err := homekeys.Lock(homeDir, passphrase)
	if err != nil {
		return nil, err
	}
	defer unlock()
	// With an old config.yaml, the ETH would go to a replaced relayer. With a typo in it, to an address that nobody holds.
	if kept, _ := held.Current(keyring.Relayer); kept.Address != (common.Address{}) && kept.Address != cfg.Relayer && !slices.Contains(cfg.FormerRelayers, kept.Address) {
		return nil, fmt.Errorf("the keystore's relayer is %s, but %s names %s: use the newer copy of each", kept.Address, config.FileName, cfg.Relayer)
	}
	if _, err := held.WorkingRelayer(ctx); err != nil {
		return nil, err
	}
	files, err := held.Files(keyring.Relayer)
	for _, f := range files {
		if f.Address == cfg.Relayer || f.Address == (common.Address{}) {
			continue
		}
		var moved []Transfer
		former, failure := held.Key(ctx, keyring.Relayer, f.Address)
		if failure == nil {
			moved, failure = moveETH(ctx, cfg, former, cfg.Relayer, all)
		}
		transfers, err = append(transfers, moved...), errors.Join(err, failure)
	}
	return transfers, err
}

// share divides a balance.
type share int64

const all, half share = 1, 2

// moveETH sends a share of from's ETH on each of the home's chains, and waits until that is mined. It lists what was sent, even with an error.
func moveETH(ctx context.Context, cfg *config.Config, from *keyring.Key, to common.Address, part share) (transfers []Transfer, err error) {
	done := map[uint64]bool{}
	for _, purse := range pursesOf(cfg) {
		if done[purse.Chain.ID] {
			continue
		}
		done[purse.Chain.ID] = true
		sent, failure := moveETHOn(ctx, purse.Chain, from, to, part)
		if sent != nil {
			transfers = append(transfers, Transfer{ChainID: purse.Chain.ID, From: from.Address(), To: to, AmountWei: sent.Value().String(), TxHash: sent.Hash()})
		}
		if failure != nil {
			err = errors.Join(err, fmt.Errorf("move the ETH of %s on chain %d: %w", from.Address(), purse.Chain.ID, failure))
		}
	}
	return transfers, err
}

// moveETHOn returns no transaction if the balance would not pay for one.
func moveETHOn(ctx context.Context, on config.Chain, from *keyring.Key, to common.Address, part share) (*types.Transaction, error) {
	c, err := dial(ctx, on.RPC, on.ID)
	if err != nil {
		return nil, err
	}
	defer c.Close()
	tx, spareWei, err := c.draftTransfer(ctx, on, from.Address(), to)
	if tx == nil {
		return nil, err
	}
	for {
		// The tip is the whole price, so that the cost is known exactly, and no dust is left behind.
		tx.GasTipCap = tx.GasFeeCap
		tx.Value = new(big.Int).Sub(spareWei, new(big.Int).Mul(tx.GasFeeCap, new(big.Int).SetUint64(tx.Gas)))
		if tx.Value.Quo(tx.Value, big.NewInt(int64(part))).Sign() <= 0 {
			return nil, nil
		}
		signed, err := from.SignTx(ctx, types.NewTx(tx), tx.ChainID)
		if err != nil {
			return nil, err
		}
		err = c.SendTransaction(ctx, signed)
		if err == nil || errors.Is(err, node.ErrUnavailable) {
			_, err = wallet.Wait(ctx, c, signed.Hash())
			return signed, err
		}
		// An abandoned transaction may still hold the nonce in the mempool.
		tx.GasFeeCap = new(big.Int).Lsh(tx.GasFeeCap, 1)
		if node.ClassifySend(err) != node.SendUnderpriced || tx.GasFeeCap.Cmp(on.MaxFeePerGasWei) > 0 {
			return nil, err
		}
	}
}

// draftTransfer returns a transfer whose value and tip the caller must set, and how much of the balance its value
// and its gas can use. With no balance it returns nil.
func (c chain) draftTransfer(ctx context.Context, on config.Chain, from, to common.Address) (*types.DynamicFeeTx, *big.Int, error) {
	head, err := c.HeaderByNumber(ctx, nil)
	if err != nil {
		return nil, nil, err
	}
	balance, err := c.BalanceAt(ctx, from, head.Number)
	if err != nil || balance.Sign() == 0 {
		return nil, nil, err
	}
	if err := requireAffordable(head, on); err != nil {
		return nil, nil, err
	}
	tx := &types.DynamicFeeTx{ChainID: new(big.Int).SetUint64(c.id), To: &to, Value: balance}
	if tx.Nonce, err = c.NonceAt(ctx, from, head.Number); err != nil {
		return nil, nil, err
	}
	// On some chains, the first ETH that an address gets costs more gas.
	if tx.Gas, err = c.EstimateGas(ctx, ethereum.CallMsg{From: from, To: &to, Value: common.Big1}); err != nil {
		return nil, nil, err
	}
	if tx.GasFeeCap, err = c.SuggestGasTipCap(ctx); err != nil {
		return nil, nil, err
	}
	if head.BaseFee != nil {
		tx.GasFeeCap.Add(tx.GasFeeCap, new(big.Int).Lsh(head.BaseFee, 1))
	}
	// Add one wei, since the caller outbids by doubling the price, and zero would stay zero.
	if tx.GasFeeCap.Add(tx.GasFeeCap, common.Big1).Cmp(on.MaxFeePerGasWei) > 0 {
		tx.GasFeeCap.Set(on.MaxFeePerGasWei)
	}
	if !on.OPStack {
		return tx, balance, nil
	}
	raw, err := types.NewTx(tx).MarshalBinary()
	if err != nil {
		return nil, nil, err
	}
	dataFee, err := c.OPStackFee(ctx, raw, tx.Gas)
	if err != nil {
		return nil, nil, err
	}
	// That fee is fixed only when the transfer is mined, so twice as much is left for it.
	return tx, new(big.Int).Sub(balance, dataFee.Lsh(dataFee, 1)), nil
}

func requireAffordable(head *types.Header, on config.Chain) error {
	if head.BaseFee != nil && head.BaseFee.Cmp(on.MaxFeePerGasWei) > 0 {
		return fmt.Errorf("the base fee of %s gwei is above chain.maxFeePerGasGwei (%s): wait, or raise that", gwei(head.BaseFee), gwei(on.MaxFeePerGasWei))
	}
	return nil
}
