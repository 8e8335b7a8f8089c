package settle

import (
	"context"
	"fmt"
	"math/big"
	"slices"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/rpc"

	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/internal/userop"
)

// watchedPayments is how many signed payments one step looks at, oldest first.
const watchedPayments = 512

// watchOwn matches the books with the chain, and books the relayer's transactions up to the confirmed block.
func (r *round) watchOwn(ctx context.Context) error {
	if err := r.startScan(ctx); err != nil {
		return err
	}
	if err := r.checkAnchor(ctx); err != nil {
		return err
	}
	if err := r.AnchorQuarantine(ctx, r.view); err != nil {
		return err
	}
	return r.watchTransactions(ctx)
}

// watchLogs books what others submitted up to the confirmed block, and frees what can no longer land.
func (r *round) watchLogs(ctx context.Context, readLogs bool) error {
	signed, err := ledger.Read(ctx, r.Ledger, func(tx *ledger.Tx) []*ledger.Proposal {
		return tx.ProposalsIn(ledger.Signed, watchedPayments)
	})
	if err != nil {
		return err
	}
	if err := r.watchOthersTransactions(ctx, signed); err != nil {
		return err
	}
	if readLogs {
		if err := r.scan(ctx); err != nil {
			return err
		}
	}
	return r.releaseDead(ctx, signed)
}

// conclude stores conclusions drawn from the chain up to the confirmed block, if that block still stands.
func (r *round) conclude(ctx context.Context, change func(*ledger.Tx) error) error {
	now, err := r.Node.Block(ctx, rpc.BlockNumber(r.confirmed.Number))
	if err != nil {
		return fmt.Errorf("read block %d again: %w", r.confirmed.Number, err)
	}
	if now.Hash != r.confirmed.Hash {
		return errRaced
	}
	next := ledger.Anchor{Number: r.confirmed.Number, Hash: r.confirmed.Hash}
	err = r.update(ctx, func(tx *ledger.Tx) error {
		if top := tx.TopAnchor(); top != r.anchor && top != next {
			return errRaced
		}
		tx.PutAnchor(next)
		return change(tx)
	})
	if err == nil {
		r.anchor = next
	}
	return err
}

// watchTransactions ends the relayer's transactions whose nonces a confirmed block has used.
func (r *round) watchTransactions(ctx context.Context) error {
	open, err := ledger.Read(ctx, r.Ledger, (*ledger.Tx).OpenTransactions)
	if err != nil {
		return err
	}
	nonces := map[common.Address]uint64{}
	ended := map[*ledger.Transaction]*evidence{}
	for _, t := range open {
		if _, known := nonces[t.Relayer]; !known {
			if nonces[t.Relayer], err = r.Node.NonceAt(ctx, t.Relayer, bigOf(r.confirmed.Number)); err != nil {
				return fmt.Errorf("read the relayer's nonce: %w", err)
			}
		}
		if t.Nonce >= nonces[t.Relayer] {
			continue
		}
		e, err := r.minedAttempt(ctx, t)
		// With no receipt, someone else may have used the nonce, or the node's index may only be
		// late. So it ends only after its deadline, and once the node has shown every other receipt.
		overdue := timeOf(r.confirmed).After(t.Deadline)
		if err == nil && e == nil && overdue {
			if err = r.scan(ctx); err == nil {
				e, err = r.minedAttempt(ctx, t)
			}
		}
		if err != nil {
			return err
		}
		if e != nil || overdue {
			ended[t] = e
		}
		if e != nil && t.Purpose == ledger.ForPayments {
			if e.causes, err = r.causesOfFailure(ctx, t, e); err != nil {
				return err
			}
		}
	}
	if len(ended) == 0 {
		return nil
	}
	return r.conclude(ctx, func(tx *ledger.Tx) error {
		for _, t := range open {
			if e, ok := ended[t]; ok {
				r.endTransaction(tx, tx.Transaction(t.Relayer, t.Nonce), e)
			}
		}
		return nil
	})
}

func (r *round) minedAttempt(ctx context.Context, t *ledger.Transaction) (*evidence, error) {
	for _, attempt := range slices.Backward(t.Attempts) {
		if e, err := r.evidenceOf(ctx, attempt.Hash); e != nil || err != nil {
			return e, err
		}
	}
	return nil, nil
}

// endTransaction books t's gas and effects. e is nil if none of its versions was mined.
func (r *round) endTransaction(tx *ledger.Tx, t *ledger.Transaction, e *evidence) {
	if t.Block != 0 {
		return
	}
	t.Block = r.confirmed.Number
	if e != nil {
		t.Block = e.BlockNumber
		r.bookGas(tx, t, e)
		r.book(tx, e)
	}
	tx.PutTransaction(t)

	succeeded := e != nil && e.Succeeded
	for _, subject := range t.Subjects {
		switch t.Purpose {
		case ledger.ForPayments:
			if p := tx.Proposal(subject.ID); p.State == ledger.Signed && !e.debited(p.ID) {
				r.strand(tx, p, whyUnpaid(p, e))
			}
		case ledger.ForMint, ledger.ForRevocation:
			endErrand(tx, tx.Key(common.HexToAddress(subject.ID)), t.Purpose, succeeded)
		case ledger.ForOpenBook, ledger.ForCloseBook:
			endBookTransaction(tx, tx.VoucherBook(common.HexToHash(subject.ID)), t.Purpose, succeeded)
		}
	}
}

// bookGas shares a transaction's cost evenly among its subjects. The first takes the remainder.
func (r *round) bookGas(tx *ledger.Tx, t *ledger.Transaction, e *evidence) {
	share := func(total *big.Int, position int) *big.Int {
		each, rest := new(big.Int).QuoRem(total, big.NewInt(int64(len(t.Subjects))), new(big.Int))
		if position == 0 {
			each.Add(each, rest)
		}
		return each
	}
	for i, subject := range t.Subjects {
		tx.PutFee(&ledger.Fee{
			TxHash: e.TxHash, Position: i, Block: e.BlockNumber, BookedAt: tx.Now(r.Clock.Now()), Purpose: t.Purpose,
			TaskID: subject.TaskID, Payee: subject.Payee, GasWei: share(e.FeeWei, i), L1FeeWei: share(e.L1FeeWei, i),
		})
	}
	result := "succeeded"
	if !e.Succeeded {
		result = "reverted"
	}
	tx.Audit(r.Clock.Now(), ledger.EventTransaction, e.TxHash.Hex(), ledger.Record{
		Outcome: ledger.Outcome{Message: fmt.Sprintf("%s transaction with nonce %d %s", t.Purpose, t.Nonce, result)},
		TxHash:  e.TxHash, Block: e.BlockNumber, GasWei: e.FeeWei.String(), L1FeeWei: e.L1FeeWei.String(),
	})
}

// watchOthersTransactions finds the transactions in which bundlers and sellers submitted our signatures.
// It is a short cut: what it misses, the scan finds before anything is released.
func (r *round) watchOthersTransactions(ctx context.Context, signed []*ledger.Proposal) error {
	account := []common.Hash{common.BytesToHash(r.scope.Account[:])}
	var vouchers, operations bool
	after := r.confirmed.Number
	for _, p := range signed {
		if p.Voucher != nil || p.Operation != nil {
			vouchers, operations = vouchers || p.Voucher != nil, operations || p.Operation != nil
			after = min(after, max(p.SignedAfter, r.searched))
		}
	}
	var queries []ethereum.FilterQuery
	if vouchers {
		queries = append(queries, ethereum.FilterQuery{
			Addresses: []common.Address{r.token.Address}, Topics: [][]common.Hash{{topicAuthorizationUsed, topicAuthorizationEnded}, account},
		})
	}
	if operations && r.bundler != nil {
		queries = append(queries, ethereum.FilterQuery{
			Addresses: []common.Address{r.bundler.entryPoint.Address}, Topics: [][]common.Hash{{userop.EventTopic}, nil, account},
		})
	}
	if len(queries) == 0 || after == r.confirmed.Number {
		return nil
	}
	for _, query := range queries {
		err := r.Node.EachLogRange(ctx, query, after+1, r.confirmed.Number, func(logs []types.Log, _ uint64) error {
			_, err := r.bookLogs(ctx, logs)
			return err
		})
		if err != nil {
			return fmt.Errorf("look for our signatures onchain: %w", err)
		}
	}
	r.searched = r.confirmed.Number
	return nil
}

// bookLogs books the receipt behind each of logs, and returns how many debits they hold.
func (r *round) bookLogs(ctx context.Context, logs []types.Log) (debits uint64, err error) {
	const receiptsPerWrite = 50
	logs = slices.CompactFunc(logs, func(a, b types.Log) bool { return a.TxHash == b.TxHash })
	for chunk := range slices.Chunk(logs, receiptsPerWrite) {
		found := make([]*evidence, len(chunk))
		for i, log := range chunk {
			if found[i], err = r.evidenceOf(ctx, log.TxHash); err != nil {
				return 0, err
			} else if found[i] == nil {
				return 0, fmt.Errorf("%w: it has a log of %s, but no receipt", ErrNodeBehind, log.TxHash)
			}
			debits += found[i].debits
		}
		err := r.conclude(ctx, func(tx *ledger.Tx) error {
			for _, e := range found {
				for _, outflow := range r.book(tx, e) {
					tx.PutOutflow(outflow)
				}
			}
			return nil
		})
		if err != nil {
			return 0, err
		}
	}
	return debits, nil
}
