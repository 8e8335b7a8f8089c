package evm

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"slices"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/params"

	"github.com/purserhq/purser/engine/internal/chain"
	"github.com/purserhq/purser/engine/internal/chain/evm/batchreader"
	"github.com/purserhq/purser/internal/node"
	"github.com/purserhq/purser/internal/retry"
)

type (
	question = batchreader.BatchReaderQuestion
	answer   = batchreader.BatchReaderAnswer
)

var (
	batchReader     = batchreader.NewBatchReader()
	batchReaderCode = common.FromHex(batchreader.BatchReaderMetaData.Bin)
	errNoBatch      = errors.New("the node did not return the batch's answers")
)

// Batch is questions about one block, each with a place for its answer.
type Batch struct {
	questions []question
	// takers report whether the answer made sense.
	takers []func(answer) bool
}

func (b *Batch) add(q question, take func(answer) bool) {
	b.questions, b.takers = append(b.questions, q), append(b.takers, take)
}

// Ask adds a call to b. An address with no contract gives take the zero value.
func Ask[T any](b *Batch, to common.Address, data []byte, unpack func([]byte) (T, error), take func(value T, deployed bool)) {
	b.add(question{To: to, Data: data}, func(a answer) bool {
		var value T
		var err error
		if a.HasCode {
			if value, err = unpack(a.Data); err != nil || !a.Succeeded {
				return false
			}
		}
		take(value, a.HasCode)
		return true
	})
}

// Run answers a batch as of a block, which is nil for the newest.
func (m *Module) Run(ctx context.Context, block *big.Int, b *Batch) error {
	answers, err := m.ask(ctx, block, b.questions)
	if node.IsPruned(err) {
		return fmt.Errorf("%w: %w", chain.ErrPruned, err)
	} else if err != nil {
		return err
	}
	for i, q := range b.questions {
		if !b.takers[i](answers[i]) {
			return fmt.Errorf("the contract at %s gives no answer to the call %#x: %w", q.To, q.Data[:4], chain.ErrWrongContract)
		}
	}
	return nil
}

// ask answers questions about one block. A node that cannot run the batch reader is asked one question at a time.
func (m *Module) ask(ctx context.Context, block *big.Int, questions []question) ([]answer, error) {
	tried := m.batches.worthTrying()
	if tried {
		chunks, err := askAll(chunksOf(questions), func(chunk []question) ([]answer, error) {
			return m.askTogether(ctx, block, chunk)
		})
		if _, outage := errors.AsType[*retry.ExhaustedError](err); err == nil || outage || node.IsPruned(err) || ctx.Err() != nil {
			return slices.Concat(chunks...), err
		}
	}
	answers, err := askAll(questions, func(q question) (answer, error) { return m.askAlone(ctx, block, q) })
	if err == nil && tried {
		m.batches.lacking()
	}
	return answers, err
}

// chunksOf splits questions so that each call stays within EIP-3860's limit on a constructor and its arguments.
func chunksOf(questions []question) (chunks [][]question) {
	// The list takes two words, and each question four besides its data, which is padded.
	const word = common.HashLength
	var room int
	for _, q := range questions {
		size := 4*word + (len(q.Data)+word-1)/word*word
		if size > room {
			chunks, room = append(chunks, nil), params.MaxInitCodeSize-len(batchReaderCode)-2*word
		}
		chunks[len(chunks)-1], room = append(chunks[len(chunks)-1], q), room-size
	}
	return chunks
}

func (m *Module) askTogether(ctx context.Context, block *big.Int, questions []question) ([]answer, error) {
	_, err := m.Node.CallContract(ctx, ethereum.CallMsg{Data: slices.Concat(batchReaderCode, batchReader.PackConstructor(questions))}, block)
	data, reverted := node.RevertData(err)
	if err != nil && !reverted {
		return nil, err
	}
	const selector = 4
	if len(data) < selector || [selector]byte(data) != [selector]byte(batchreader.BatchReaderAnswersErrorID().Bytes()) {
		return nil, errNoBatch
	}
	reply, err := batchReader.UnpackAnswersError(data[selector:])
	if err != nil || len(reply.Answers) != len(questions) {
		return nil, errNoBatch
	}
	return reply.Answers, nil
}

// askAlone fills in what Read uses: the data of a call, the code of the account, and the balance of anything else.
func (m *Module) askAlone(ctx context.Context, block *big.Int, q question) (a answer, err error) {
	switch {
	case len(q.Data) > 0:
		a.Data, err = m.Node.CallContract(ctx, ethereum.CallMsg{To: &q.To, Data: q.Data}, block)
		if _, reverted := node.RevertData(err); reverted {
			return answer{HasCode: true}, nil
		}
		a.Succeeded, a.HasCode = true, len(a.Data) > 0
	case q.To == m.Setup.Account:
		var code []byte
		code, err = m.Node.CodeAt(ctx, q.To, block)
		a.HasCode = len(code) > 0
	default:
		a.Balance, err = m.Node.BalanceAt(ctx, q.To, block)
	}
	return a, err
}
