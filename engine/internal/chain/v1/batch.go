package v1

import (
	"context"
	"errors"
	"math/big"
	"slices"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/internal/chain/v1/batchreader"
	"github.com/purserhq/purser/internal/node"
	"github.com/purserhq/purser/internal/retry"
)

// questionsPerCall keeps a call within EIP-3860's limit on a constructor and its arguments.
const questionsPerCall = 200

type (
	question = batchreader.BatchReaderQuestion
	answer   = batchreader.BatchReaderAnswer
)

var (
	batchReader     = batchreader.NewBatchReader()
	batchReaderCode = common.FromHex(batchreader.BatchReaderMetaData.Bin)
	errNoBatch      = errors.New("the node did not return the batch's answers")
)

// ask answers questions about one block. A node that cannot run the batch reader is asked one question at a time.
func (m *Module) ask(ctx context.Context, block *big.Int, questions []question) ([]answer, error) {
	tried := m.batches.worthTrying()
	if tried {
		chunks, err := askAll(slices.Collect(slices.Chunk(questions, questionsPerCall)), func(chunk []question) ([]answer, error) {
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

func (m *Module) askTogether(ctx context.Context, block *big.Int, questions []question) ([]answer, error) {
	_, err := m.node.CallContract(ctx, ethereum.CallMsg{Data: slices.Concat(batchReaderCode, batchReader.PackConstructor(questions))}, block)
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
		a.Data, err = m.node.CallContract(ctx, ethereum.CallMsg{To: &q.To, Data: q.Data}, block)
		if _, reverted := node.RevertData(err); reverted {
			return answer{HasCode: true}, nil
		}
		a.Succeeded, a.HasCode = true, len(a.Data) > 0
	case q.To == m.setup.Account:
		var code []byte
		code, err = m.node.CodeAt(ctx, q.To, block)
		a.HasCode = len(code) > 0
	default:
		a.Balance, err = m.node.BalanceAt(ctx, q.To, block)
	}
	return a, err
}
