package v1

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strings"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"

	"github.com/purserhq/purser/engine/internal/chain"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/internal/module"
	"github.com/purserhq/purser/internal/node"
	"github.com/purserhq/purser/internal/retry"
)

type simulatedLog struct {
	Address common.Address `json:"address"`
	Topics  []common.Hash  `json:"topics"`
}

// Simulate runs a payment without signing anything. It asks the account, as the module
// would, to make the payment between two readings of the balances, so plain eth_call
// shows where the money goes. Where eth_simulateV1 works, the logs are checked too.
func (m *Module) Simulate(ctx context.Context, mandate *money.Mandate, payee common.Address, amount *big.Int) (chain.Simulation, error) {
	token := m.setup.Token.Address
	balances := []module.Execution{
		module.CallTo(token, module.TokenBinding.PackBalanceOf(m.setup.Account)),
		module.CallTo(token, module.TokenBinding.PackBalanceOf(payee)),
	}
	calls := slices.Concat(balances, module.PaymentCalls(termsOf(mandate), payee, amount), balances)
	output, logs, err := m.dryRun(ctx, module.AccountBinding.PackExecuteFromExecutor(module.EncodeExecutions(calls)))
	if data, reverted := node.RevertData(err); reverted {
		return chain.Simulation{Refusal: m.explainRevert(ctx, data, payee, amount)}, nil
	} else if err != nil {
		return chain.Simulation{}, err
	}
	answers, err := module.AccountBinding.UnpackExecuteFromExecutor(output)
	if err != nil || len(answers) != len(calls) {
		return chain.Simulation{}, errors.New("the account's answer is not that of an ERC-7579 account")
	}

	word := func(i int) *big.Int { return new(big.Int).SetBytes(answers[i]) }
	if len(answers[2]) != 0 && word(2).Cmp(common.Big1) != 0 {
		return chain.Simulation{Refusal: money.Refuse(money.RuleReverted, "the token answers false to the payment")}, nil
	}
	last := len(answers) - 1
	outflow, received := new(big.Int).Sub(word(0), word(last-1)), new(big.Int).Sub(word(last), word(1))
	if outflow.Cmp(amount) > 0 {
		return chain.Simulation{Refusal: money.Refuse(money.RuleOverdraw, "the account would lose %s, and not the %s proposed", m.setup.Tokens(outflow), m.setup.Tokens(amount))}, nil
	}

	// A stored hold is bound to these words, so they never change.
	var differences []string
	if outflow.Cmp(amount) != 0 {
		differences = append(differences, fmt.Sprintf("the account would pay %s minor units in place of %s", outflow, amount))
	}
	if received.Cmp(amount) != 0 {
		differences = append(differences, fmt.Sprintf("the payee would receive %s minor units in place of %s", received, amount))
	}
	differences = append(differences, m.sideEffects(logs, payee, mandate.Target.To)...)
	return chain.Simulation{Mismatch: strings.Join(differences, "; ")}, nil
}

// sideEffects lists transfers and approvals of the account's assets that the payment does not call for.
func (m *Module) sideEffects(logs []simulatedLog, payee, target common.Address) []string {
	var effects []string
	for _, log := range logs {
		if len(log.Topics) < 3 || addressIn(log.Topics[1]) != m.setup.Account {
			continue
		}
		other, ourToken := addressIn(log.Topics[2]), log.Address == m.setup.Token.Address
		switch {
		case log.Topics[0] == topicTransfer && (!ourToken || other != payee && other != target):
			effects = append(effects, fmt.Sprintf("the account would send asset %s to %s", log.Address, other))
		case log.Topics[0] == topicApproval && (!ourToken || other != target):
			effects = append(effects, fmt.Sprintf("the account would let %s spend asset %s", other, log.Address))
		}
	}
	const shown = 4
	return effects[:min(len(effects), shown)]
}

func (m *Module) dryRun(ctx context.Context, data []byte) (output []byte, logs []simulatedLog, err error) {
	if m.simulations.worthTrying() {
		output, logs, err = m.simulateV1(ctx, data)
		// A gateway may turn the method down with a bare HTTP status. Only an outage ends the simulation.
		if _, outage := errors.AsType[*retry.ExhaustedError](err); err == nil || outage {
			return output, logs, err
		}
		if node.IsUnsupported(err) {
			m.simulations.lacking()
		}
	}
	output, err = m.node.CallContract(ctx, ethereum.CallMsg{From: m.setup.Module, To: &m.setup.Account, Data: data}, nil)
	return output, nil, err
}

// simulateV1 fails for a revert too: nodes agree better on how eth_call reports one.
func (m *Module) simulateV1(ctx context.Context, data []byte) ([]byte, []simulatedLog, error) {
	type call struct {
		From common.Address `json:"from"`
		To   common.Address `json:"to"`
		Data hexutil.Bytes  `json:"data"`
	}
	type block struct {
		Calls []call `json:"calls"`
	}
	request := struct {
		Blocks         []block `json:"blockStateCalls"`
		TraceTransfers bool    `json:"traceTransfers"`
	}{[]block{{[]call{{m.setup.Module, m.setup.Account, data}}}}, true}
	var blocks []struct {
		Calls []struct {
			Status     hexutil.Uint64 `json:"status"`
			ReturnData hexutil.Bytes  `json:"returnData"`
			Logs       []simulatedLog `json:"logs"`
		} `json:"calls"`
	}
	if err := m.node.Client.Client().CallContext(ctx, &blocks, "eth_simulateV1", request, "latest"); err != nil {
		return nil, nil, err
	}
	if len(blocks) != 1 || len(blocks[0].Calls) != 1 || blocks[0].Calls[0].Status != 1 {
		return nil, nil, errors.New("eth_simulateV1 shows no successful call")
	}
	return blocks[0].Calls[0].ReturnData, blocks[0].Calls[0].Logs, nil
}

// explainRevert asks the token directly, as some accounts swallow the reason that it gave them.
func (m *Module) explainRevert(ctx context.Context, data []byte, payee common.Address, amount *big.Int) *money.Refusal {
	if balance, err := m.token.Balance(ctx, m.setup.Account, nil); err == nil && balance.Cmp(amount) < 0 {
		return money.Refuse(money.RuleAccountFunds, "the account's balance is insufficient: %s holds %s, and the payment needs %s",
			m.setup.Account, m.setup.Tokens(balance), m.setup.Tokens(amount))
	}
	transfer := ethereum.CallMsg{From: m.setup.Account, To: &m.setup.Token.Address, Data: module.TokenBinding.PackTransfer(payee, amount)}
	_, err := m.node.CallContract(ctx, transfer, nil)
	if fromToken, reverted := node.RevertData(err); reverted {
		data = fromToken
	}
	refusal := revertRefusal(data)
	return &refusal
}
