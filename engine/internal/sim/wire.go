package sim

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/internal/chain"
	"github.com/purserhq/purser/engine/internal/money"
)

// weather is the faults that one host's calls meet at present. A rate of n means once in n calls, and zero never.
type weather struct {
	// lagBlocks is how far behind the node is, in the calls that lagRate picks.
	lagBlocks                                uint64
	lagRate                                  int
	errorRate, lostReplyRate, refusalRate    int
	dropLogRate, hideReceiptRate, orphanRate int
	signerErrorRate, slowSignerRate          int
	storeErrorRate                           int
	stallRate, noPriceRate                   int
}

var (
	errNode   = errors.New("the node is unreachable")
	errSigner = errors.New("the signer is unreachable")
)

// wire is one purse's way to the chain from one host. Every call lets other threads run first, and meets the host's weather.
type wire struct {
	*host
	honest chain.Chain
	setup  *money.Setup
}

func (h *host) connect(setup *money.Setup) chain.Chain {
	w := &wire{h, h.backend.connect(setup), setup}
	c := chain.Chain{Node: nodeWire{w}, Module: moduleWire{w}, Signer: signerWire{w}}
	if setup.ModuleVersion == 1 {
		c.Books = booksWire{w}
	} else {
		c.Rolls = rollsWire{w}
	}
	if setup.Direct == money.ByOperation {
		c.Bundler = bundlerWire{w}
	}
	return c
}

// ask makes one call of a node or a bundler. answer is given the newest block that the node has.
func ask[T any](w *wire, name string, answer func(height uint64) (T, error)) (value T, err error) {
	w.current.asked = true
	w.travel(name)
	if w.strikes(w.weather.errorRate, nodeError) {
		return value, errNode
	}
	height := w.network.height()
	if w.strikes(w.weather.lagRate, laggingAnswer) {
		height = max(height-w.weather.lagBlocks, w.settledHeight)
	}
	reply, err := answer(height)
	if w.oneIn(4) {
		w.travel("reply")
	}
	if w.strikes(w.weather.lostReplyRate, lostReply) {
		return value, errNode
	}
	return reply, err
}

// askAt is ask about one block, which a lagging node may lack.
func askAt[T any](w *wire, name string, block uint64, answer func() (T, error)) (T, error) {
	return ask(w, name, func(height uint64) (none T, _ error) {
		if block > height {
			return none, fmt.Errorf("the node has no block %d", block)
		}
		return answer()
	})
}

type nodeWire struct{ *wire }

// Head ignores its caller's timeout, which runs in real time.
func (w nodeWire) Head(context.Context) (money.Block, error) {
	ctx := context.Background()
	return ask(w.wire, "Head", func(height uint64) (money.Block, error) {
		if height == w.network.height() {
			return w.honest.Node.Head(ctx)
		}
		blocks, err := w.honest.Node.Blocks(ctx, height)
		return blocks[0], err
	})
}

func (w nodeWire) Tagged(ctx context.Context, tag string) (money.Block, error) {
	return ask(w.wire, "Tagged", func(uint64) (money.Block, error) { return w.honest.Node.Tagged(ctx, tag) })
}

func (w nodeWire) Blocks(ctx context.Context, numbers ...uint64) ([]money.Block, error) {
	if len(numbers) == 0 {
		return nil, nil
	}
	return askAt(w.wire, "Blocks", slices.Max(numbers), func() ([]money.Block, error) { return w.honest.Node.Blocks(ctx, numbers...) })
}

func (w nodeWire) Nonce(ctx context.Context, relayer common.Address, block uint64) (uint64, error) {
	return askAt(w.wire, "Nonce", block, func() (uint64, error) { return w.honest.Node.Nonce(ctx, relayer, block) })
}

func (w nodeWire) Tip(context.Context) (*big.Int, error) {
	return ask(w.wire, "Tip", func(uint64) (*big.Int, error) { return big.NewInt(gwei), nil })
}

func (w nodeWire) Estimate(ctx context.Context, messages []chain.Message) []chain.Estimate {
	if len(messages) == 0 {
		return nil
	}
	estimates, err := ask(w.wire, "Estimate", func(uint64) ([]chain.Estimate, error) { return w.honest.Node.Estimate(ctx, messages), nil })
	if err != nil {
		return slices.Repeat([]chain.Estimate{{Err: err}}, len(messages))
	}
	return estimates
}

func (w nodeWire) ExtraFee(ctx context.Context, tx chain.Tx) (*big.Int, error) {
	w.outsideStore("ExtraFee")
	return w.honest.Node.ExtraFee(ctx, tx)
}

// Broadcast sends each attempt in a call of its own, so a kill can come between two.
func (w nodeWire) Broadcast(_ context.Context, attempts []money.Attempt) []error {
	answers := make([]error, len(attempts))
	for i, a := range attempts {
		_, answers[i] = ask(w.wire, "Broadcast", func(uint64) (none struct{}, _ error) {
			tx, err := w.honest.Signer.Decode(a)
			if err != nil {
				return none, err
			}
			tx.From = w.setup.Relayer
			w.reveal(relayed{a, tx})
			return none, w.network.broadcast(relayed{a, tx})
		})
	}
	return answers
}

func (w nodeWire) MineDevBlock(context.Context) { w.travel("MineDevBlock") }

type moduleWire struct{ *wire }

func (w moduleWire) Read(ctx context.Context, block uint64, q chain.Query) (money.Reading, error) {
	return askAt(w.wire, "Read", block, func() (money.Reading, error) { return w.honest.Module.Read(ctx, block, q) })
}

func (w moduleWire) Simulate(ctx context.Context, m *money.Mandate, payee common.Address, amountMinor *big.Int) (chain.Simulation, error) {
	return ask(w.wire, "Simulate", func(uint64) (chain.Simulation, error) { return w.honest.Module.Simulate(ctx, m, payee, amountMinor) })
}

// Logs leaves out, without a word, what a lagging node does not have yet.
func (w moduleWire) Logs(ctx context.Context, from, to uint64) (chain.Logs, error) {
	return askAt(w.wire, "Logs", from, func() (chain.Logs, error) {
		to = min(to, from+w.logRange)
		logs, err := w.honest.Module.Logs(ctx, from, min(to, w.network.height()))
		lagging := w.strikes(w.weather.lagRate, laggingAnswer)
		logs.Through = to
		logs.Transactions = slices.DeleteFunc(logs.Transactions, func(tx chain.Mined) bool {
			dropped := w.concealed(tx) || lagging && tx.Block+w.weather.lagBlocks > w.network.height() || w.strikes(w.weather.dropLogRate, droppedLog)
			w.record.hidden[tx.TxHash] = w.record.hidden[tx.TxHash] || dropped
			return dropped
		})
		return logs, err
	})
}

// concealed reports whether tx is a theft that every node leaves out of its logs, until faults stop.
func (w moduleWire) concealed(tx chain.Mined) bool {
	if len(w.concealedThefts) == 0 || w.trouble.dead || tx.Block <= firstBlock {
		return false
	}
	b := w.network.blocks[tx.Block-firstBlock-1]
	r, is := b.entries[slices.Index(b.hashes, tx.TxHash)].(redemption)
	return is && w.concealedThefts[string(r.signature)]
}

func (w moduleWire) Receipts(ctx context.Context, hashes []common.Hash) ([]*money.Receipt, error) {
	if len(hashes) == 0 {
		return nil, nil
	}
	return ask(w.wire, "Receipts", func(height uint64) ([]*money.Receipt, error) {
		receipts, err := w.honest.Module.Receipts(ctx, hashes)
		for i, r := range receipts {
			if orphan := w.network.orphans[w.setup.Module][hashes[i]]; orphan != nil && w.strikes(w.weather.orphanRate, orphanReceipt) {
				receipts[i] = orphan
			} else if r != nil && (r.Block > height || w.strikes(w.weather.hideReceiptRate, missingReceipt)) {
				receipts[i] = nil
			}
		}
		return receipts, err
	})
}

func (w moduleWire) WhyReverted(ctx context.Context, tx chain.Tx, block uint64) *money.Refusal {
	refusal, _ := askAt(w.wire, "WhyReverted", block, func() (*money.Refusal, error) { return w.honest.Module.WhyReverted(ctx, tx, block), nil })
	return refusal
}

type bundlerWire struct{ *wire }

func (w bundlerWire) NonceKeys() []chain.NonceKey { return w.honest.Bundler.NonceKeys() }

func (w bundlerWire) Nonces(ctx context.Context, block uint64, keys []chain.NonceKey) ([]*big.Int, error) {
	return askAt(w.wire, "OperationNonces", block, func() ([]*big.Int, error) { return w.honest.Bundler.Nonces(ctx, block, keys) })
}

func (w bundlerWire) Fees(ctx context.Context, node chain.Fees) (chain.Fees, error) {
	return w.honest.Bundler.Fees(ctx, node)
}

// Status denies half of what waits, as a bundler may.
func (w bundlerWire) Status(_ context.Context, hash common.Hash) (chain.OperationStatus, error) {
	return ask(w.wire, "OperationStatus", func(uint64) (chain.OperationStatus, error) {
		if w.network.bundler.has(hash) && w.oneIn(2) {
			return chain.OperationWaiting, nil
		}
		return chain.OperationUnknown, nil
	})
}

func (w bundlerWire) Build(ctx context.Context, d chain.Draft) (money.Operation, error) {
	return ask(w.wire, "Build", func(uint64) (money.Operation, error) { return w.honest.Bundler.Build(ctx, d) })
}

func (w bundlerWire) Submit(ctx context.Context, op money.Operation) error {
	_, err := ask(w.wire, "Submit", func(uint64) (none struct{}, _ error) {
		w.reveal(bundle{op})
		if w.strikes(w.weather.refusalRate, falseRefusal) {
			return none, money.Refusal{Rule: money.RuleBundler, Message: "the bundler refuses the operation, and keeps it"}
		}
		err := w.honest.Bundler.Submit(ctx, op)
		if err == nil {
			err = w.submitOperation(op)
		}
		return none, err
	})
	return err
}

type signerWire struct{ *wire }

// sign makes one call of a signer.
func sign[T any](w *wire, name string, answer func() (T, error)) (none T, _ error) {
	if w.travel(name); w.strikes(w.weather.slowSignerRate, slowSigner) {
		w.sleep(w.between(5*time.Second, 6*time.Minute))
	}
	if w.strikes(w.weather.signerErrorRate, deadSigner) {
		return none, errSigner
	}
	return answer()
}

func (w signerWire) Unlock() error {
	w.outsideStore("Unlock")
	return nil
}

func (w signerWire) NewKey() (address common.Address, sealed []byte, err error) {
	address, err = sign(w.wire, "NewKey", func() (address common.Address, err error) {
		address, sealed, err = w.honest.Signer.NewKey()
		return address, err
	})
	return address, sealed, err
}

func (w signerWire) SignGrants(ctx context.Context, keys []*money.Key) ([][]byte, error) {
	signatures, err := sign(w.wire, "SignGrants", func() ([][]byte, error) { return w.honest.Signer.SignGrants(ctx, keys) })
	if signatures == nil {
		signatures = make([][]byte, len(keys))
	}
	return signatures, err
}

func (w signerWire) SignRevocation(ctx context.Context, m *money.Mandate, keys []common.Address) ([]byte, error) {
	return sign(w.wire, "SignRevocation", func() ([]byte, error) { return w.honest.Signer.SignRevocation(ctx, m, keys) })
}

func (w signerWire) Encode(ctx context.Context, c chain.Call) (chain.Message, error) {
	return sign(w.wire, "Encode", func() (chain.Message, error) { return w.honest.Signer.Encode(ctx, c) })
}

func (w signerWire) EncodeTrial(ctx context.Context, c chain.Call) (chain.Message, error) {
	return sign(w.wire, "EncodeTrial", func() (chain.Message, error) { return w.honest.Signer.EncodeTrial(ctx, c) })
}

func (w signerWire) SignTx(ctx context.Context, tx chain.Tx) (money.Attempt, error) {
	return sign(w.wire, "SignTx", func() (money.Attempt, error) { return w.honest.Signer.SignTx(ctx, tx) })
}

func (w signerWire) Decode(a money.Attempt) (chain.Tx, error) { return w.honest.Signer.Decode(a) }

type booksWire struct{ *wire }

func (w booksWire) TakesVouchers(ctx context.Context) (bool, error) {
	return ask(w.wire, "TakesVouchers", func(uint64) (bool, error) { return w.honest.Books.TakesVouchers(ctx) })
}

func (w booksWire) BookID(b *money.Book) common.Hash { return w.honest.Books.BookID(b) }

func (w booksWire) VoucherNonce(bookID common.Hash, slot uint16) common.Hash {
	return w.honest.Books.VoucherNonce(bookID, slot)
}

func (w booksWire) SignVoucher(ctx context.Context, key *money.Key, b *money.Book, p *money.Payment) ([]byte, error) {
	return sign(w.wire, "SignVoucher", func() ([]byte, error) { return w.honest.Books.SignVoucher(ctx, key, b, p) })
}

type rollsWire struct{ *wire }

func (w rollsWire) Refusal(ctx context.Context, m *money.Mandate, kind money.RollKind, amountMinor *big.Int) (*money.Refusal, error) {
	return ask(w.wire, "RollRefusal", func(uint64) (*money.Refusal, error) { return w.honest.Rolls.Refusal(ctx, m, kind, amountMinor) })
}

func (w rollsWire) Nonce(epochNumber uint32, roll uint8, slot uint32) common.Hash {
	return w.honest.Rolls.Nonce(epochNumber, roll, slot)
}

func (w rollsWire) Has(nonce common.Hash) bool { return w.honest.Rolls.Has(nonce) }

func (w rollsWire) Sign(ctx context.Context, m *money.Mandate, r *money.Roll, p *money.Payment, validAfter time.Time) (money.VoucherKey, error) {
	return sign(w.wire, "SignSlot", func() (money.VoucherKey, error) { return w.honest.Rolls.Sign(ctx, m, r, p, validAfter) })
}

// Voucher signs nothing, but may have to ask the token for its domain.
func (w rollsWire) Voucher(ctx context.Context, r *money.Roll, p *money.Payment) ([]byte, error) {
	return ask(w.wire, "Voucher", func(uint64) ([]byte, error) { return w.honest.Rolls.Voucher(ctx, r, p) })
}
