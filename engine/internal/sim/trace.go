package sim

import (
	"fmt"
	"time"

	"github.com/ethereum/go-ethereum/common"
)

// tracef tells the trace of something that the running thread did.
func (w *world) tracef(format string, args ...any) {
	if w.trace != nil {
		who := w.current.process.name + " " + w.current.name
		fmt.Fprintf(w.trace, "%14s #%-3d %-22s %s\n", w.now.Sub(timeOf(genesisTime)).Round(time.Millisecond), w.network.height(), who, fmt.Sprintf(format, args...))
	}
}

var eventNames = [...]string{
	keyMinted: "mint", bookOpened: "book", stocked: "stock", debited: "debit", voucherUsed: "voucher", ownerTransfer: "owner's transfer",
	nonceCancelled: "cancellation", mandateChanged: "mandate", orderRefused: "order refused", paymentFailed: "payment failed",
}

// traceBlocks tells what the model's newest blocks hold.
func (w *world) traceBlocks(newest int) {
	if w.trace == nil || w.model == nil {
		return
	}
	var txs []*minedTx
	for _, b := range w.model.blocks[len(w.model.blocks)-newest:] {
		txs = append(txs, b.txs...)
	}
	for _, tx := range txs {
		what := fmt.Sprintf("%T", tx.entry)
		if sent, is := tx.entry.(relayed); is {
			what = fmt.Sprintf("nonce %d of %.4s", sent.tx.Nonce, sent.tx.From.Hex())
			if c := w.model.calls[common.BytesToHash(sent.tx.Data)]; c != nil {
				what += fmt.Sprintf(", %s %x", c.purpose, c.revoked)
			}
		}
		w.tracef("block %d has %.10s, %s %s", tx.block.Number, tx.hash.Hex(), what, tx.failure)
		for _, e := range tx.events {
			if e.kind == stocked {
				w.tracef("  stock in epoch %d: %+v", e.epochNumber, w.model.calls[common.BytesToHash(tx.entry.(relayed).tx.Data)].windows)
				continue
			}
			w.tracef("  %s: key %.12s, %d x %d, payment %s of %d %s", eventNames[e.kind], e.key.Hex(), e.book.count, e.book.unit, e.id, e.amount, e.failure)
		}
	}
}
