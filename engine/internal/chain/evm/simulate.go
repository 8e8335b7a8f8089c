package evm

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

// paymentAt is where a simulation's payment starts, after the two balances.
const paymentAt = 2

var errSilentAccount = errors.New("the account ignores the module, as it does once its EIP-7702 delegation is changed or cleared: run `purser doctor`")

type simulatedLog struct {
	Address common.Address `json:"address"`
	Topics  []common.Hash  `json:"topics"`
}

// Simulate runs a payment without signing anything, between two readings of the balances. Where
// eth_simulateV1 works, the logs are checked too.
func (m *Module) Simulate(ctx context.Context, mandate *money.Mandate, payee common.Address, amount *big.Int) (chain.Simulation, error) {
	token := m.Setup.Token.Address
	balances := []module.Execution{
		module.CallTo(token, module.TokenBinding.PackBalanceOf(m.Setup.Account)),
		module.CallTo(token, module.TokenBinding.PackBalanceOf(payee)),
	}
	run, payment := m.throughAccount, module.PaymentCalls(termsOf(mandate), payee, amount)
	if mandate.ByAllowance {
		run, payment = m.asModule, []module.Execution{module.CallTo(token, module.TokenBinding.PackTransferFrom(m.Setup.Account, payee, amount))}
	}
	answers, logs, err := run(ctx, slices.Concat(balances, payment, balances))
	if data, reverted := node.RevertData(err); reverted {
		return chain.Simulation{Refusal: m.explainRevert(ctx, mandate, data, payee, amount)}, nil
	} else if errors.Is(err, errSilentAccount) {
		return chain.Simulation{Refusal: money.Refuse(money.RuleReverted, "%v", err)}, nil
	} else if err != nil {
		return chain.Simulation{}, err
	}

	word := func(i int) *big.Int { return new(big.Int).SetBytes(answers[i]) }
	if len(answers[paymentAt]) != 0 && word(paymentAt).Cmp(common.Big1) != 0 {
		return chain.Simulation{Refusal: money.Refuse(money.RuleReverted, "the token answers false to the payment")}, nil
	}
	if answers[0] == nil {
		return chain.Simulation{}, nil
	}
	last := len(answers) - 1
	outflow, received := new(big.Int).Sub(word(0), word(last-1)), new(big.Int).Sub(word(last), word(1))
	if outflow.Cmp(amount) > 0 {
		return chain.Simulation{Refusal: money.Refuse(money.RuleOverdraw, "the account would lose %s, and not the %s proposed", m.Setup.Tokens(outflow), m.Setup.Tokens(amount))}, nil
	}

	sideEffects := m.sideEffects(logs, payee, mandate.Target.To)
	mismatch := func(instead func(*big.Int) string) string {
		var differences []string
		if outflow.Cmp(amount) != 0 {
			differences = append(differences, "the account would pay "+instead(outflow))
		}
		if received.Cmp(amount) != 0 {
			differences = append(differences, "the payee would receive "+instead(received))
		}
		return strings.Join(append(differences, sideEffects...), "; ")
	}
	return chain.Simulation{
		Mismatch: mismatch(func(n *big.Int) string { return fmt.Sprintf("%s minor units in place of %s", n, amount) }),
		InTokens: mismatch(func(n *big.Int) string { return m.Setup.Tokens(n) + " in place of " + m.Setup.Tokens(amount) }),
	}, nil
}

// sideEffects lists transfers and approvals of the account's assets that the payment does not call for.
func (m *Module) sideEffects(logs []simulatedLog, payee, target common.Address) []string {
	var effects []string
	for _, log := range logs {
		if len(log.Topics) < 3 || AddressIn(log.Topics[1]) != m.Setup.Account {
			continue
		}
		other, ourToken := AddressIn(log.Topics[2]), log.Address == m.Setup.Token.Address
		switch {
		case log.Topics[0] == TopicTransfer && (!ourToken || other != payee && other != target):
			effects = append(effects, fmt.Sprintf("the account would send asset %s to %s", log.Address, other))
		case log.Topics[0] == topicApproval && (!ourToken || other != target && other != m.Setup.Module):
			effects = append(effects, fmt.Sprintf("the account would let %s spend asset %s", other, log.Address))
		}
	}
	const shown = 4
	return effects[:min(len(effects), shown)]
}

// throughAccount asks the account to make calls, as the module would. It makes them all in one, so plain eth_call shows where the money goes.
func (m *Module) throughAccount(ctx context.Context, calls []module.Execution) ([][]byte, []simulatedLog, error) {
	whole := module.CallTo(m.Setup.Account, module.AccountBinding.PackExecuteFromExecutor(module.EncodeExecutions(calls)))
	outputs, logs, err := m.dryRun(ctx, []module.Execution{whole}, 0)
	if err != nil {
		return nil, nil, err
	}
	if len(outputs[0]) == 0 {
		return nil, nil, errSilentAccount
	}
	answers, err := module.AccountBinding.UnpackExecuteFromExecutor(outputs[0])
	if err != nil || len(answers) != len(calls) {
		return nil, nil, errors.New("the account's answer is not that of an ERC-7579 account")
	}
	return answers, logs, nil
}

// asModule makes calls in the module's own name. Without eth_simulateV1 only the payment is tried, and the balances are nil.
func (m *Module) asModule(ctx context.Context, calls []module.Execution) ([][]byte, []simulatedLog, error) {
	return m.dryRun(ctx, calls, paymentAt)
}

// dryRun makes calls in turn, from the module. If the node cannot, it makes only the one at essential.
func (m *Module) dryRun(ctx context.Context, calls []module.Execution, essential int) (outputs [][]byte, logs []simulatedLog, err error) {
	if m.simulations.worthTrying() {
		outputs, logs, err = m.simulateV1(ctx, calls)
		// A gateway may turn the method down with a bare HTTP status. Only an outage ends the simulation.
		if _, outage := errors.AsType[*retry.ExhaustedError](err); err == nil || outage {
			return outputs, logs, err
		}
		if node.IsUnsupported(err) {
			m.simulations.lacking()
		}
	}
	outputs = make([][]byte, len(calls))
	outputs[essential], err = m.Node.CallContract(ctx, ethereum.CallMsg{From: m.Setup.Module, To: &calls[essential].Target, Data: calls[essential].CallData}, nil)
	return outputs, nil, err
}

// simulateV1 fails for a revert too: nodes agree better on how eth_call reports one.
func (m *Module) simulateV1(ctx context.Context, calls []module.Execution) (outputs [][]byte, logs []simulatedLog, err error) {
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
	}{[]block{{}}, true}
	for _, c := range calls {
		request.Blocks[0].Calls = append(request.Blocks[0].Calls, call{m.Setup.Module, c.Target, c.CallData})
	}
	var blocks []struct {
		Calls []struct {
			Status     hexutil.Uint64 `json:"status"`
			ReturnData hexutil.Bytes  `json:"returnData"`
			Logs       []simulatedLog `json:"logs"`
		} `json:"calls"`
	}
	if err := m.Node.Client.Client().CallContext(ctx, &blocks, "eth_simulateV1", request, "latest"); err != nil {
		return nil, nil, err
	}
	unsuccessful := errors.New("eth_simulateV1 shows no successful call")
	if len(blocks) != 1 || len(blocks[0].Calls) != len(calls) {
		return nil, nil, unsuccessful
	}
	for _, result := range blocks[0].Calls {
		if result.Status != 1 {
			return nil, nil, unsuccessful
		}
		outputs, logs = append(outputs, append([]byte{}, result.ReturnData...)), append(logs, result.Logs...)
	}
	return outputs, logs, nil
}

// explainRevert asks the token directly, as some accounts swallow the reason that it gave them.
func (m *Module) explainRevert(ctx context.Context, mandate *money.Mandate, data []byte, payee common.Address, amount *big.Int) *money.Refusal {
	if balance, err := m.Token.Balance(ctx, m.Setup.Account, nil); err == nil && balance.Cmp(amount) < 0 {
		return money.Refuse(money.RuleAccountFunds, "the account's balance is insufficient: %s holds %s, and the payment needs %s",
			m.Setup.Account, m.Setup.Tokens(balance), m.Setup.Tokens(amount))
	}
	if mandate.ByAllowance {
		if left, err := m.Allowance(ctx, m.Setup.Module); err == nil && left.Cmp(amount) < 0 {
			return money.Refuse(money.RuleAccountFunds, "the account has approved the module for %s more, and the payment needs %s: run `purser mandate renew`",
				m.Setup.Tokens(left), m.Setup.Tokens(amount))
		}
	}
	transfer := ethereum.CallMsg{From: m.Setup.Account, To: &m.Setup.Token.Address, Data: module.TokenBinding.PackTransfer(payee, amount)}
	_, err := m.Node.CallContract(ctx, transfer, nil)
	if fromToken, reverted := node.RevertData(err); reverted {
		data = fromToken
	}
	refusal := RevertRefusal(data)
	return &refusal
}

// Allowance is how much of its token the account lets spender take.
func (m *Module) Allowance(ctx context.Context, spender common.Address) (*big.Int, error) {
	return module.Call(ctx, m.Node, m.Setup.Token.Address, module.TokenBinding.PackAllowance(m.Setup.Account, spender), nil, module.TokenBinding.UnpackAllowance)
}
