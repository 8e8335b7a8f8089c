package settle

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

	"github.com/purserhq/purser/internal/module"
	"github.com/purserhq/purser/internal/node"
	"github.com/purserhq/purser/internal/retry"
)

// Simulation is what a payment would do. With neither field set, it does what was proposed.
type Simulation struct {
	// Refusal is set if the payment cannot work, or must not be made whoever approves.
	Refusal *Refusal
	// Mismatch says how the payment would differ from the proposal.
	Mismatch string
}

type simulatedLog struct {
	Address common.Address `json:"address"`
	Topics  []common.Hash  `json:"topics"`
}

// Simulate runs a payment without signing anything. It asks the account, as the module
// would, to make the payment between two readings of the balances, so plain eth_call
// shows where the money goes. Where eth_simulateV1 works, the logs are checked too.
func (s *Settler) Simulate(ctx context.Context, v *View, payee common.Address, amount *big.Int) (Simulation, error) {
	token := s.token.Address
	balances := []module.Execution{
		module.CallTo(token, module.TokenBinding.PackBalanceOf(s.scope.Account)),
		module.CallTo(token, module.TokenBinding.PackBalanceOf(payee)),
	}
	calls := slices.Concat(balances, module.PaymentCalls(v.Mandate.Terms, payee, amount), balances)
	output, logs, err := s.dryRun(ctx, module.AccountBinding.PackExecuteFromExecutor(module.EncodeExecutions(calls)))
	if data, reverted := node.RevertData(err); reverted {
		return Simulation{Refusal: s.explainRevert(ctx, data, payee, amount)}, nil
	} else if err != nil {
		return Simulation{}, err
	}
	answers, err := module.AccountBinding.UnpackExecuteFromExecutor(output)
	if err != nil || len(answers) != len(calls) {
		return Simulation{}, errors.New("the account's answer is not that of an ERC-7579 account")
	}

	word := func(i int) *big.Int { return new(big.Int).SetBytes(answers[i]) }
	if len(answers[2]) != 0 && word(2).Cmp(common.Big1) != 0 {
		return Simulation{Refusal: &Refusal{RuleReverted, "the token answers false to the payment"}}, nil
	}
	last := len(answers) - 1
	outflow, received := new(big.Int).Sub(word(0), word(last-1)), new(big.Int).Sub(word(last), word(1))
	if outflow.Cmp(amount) > 0 {
		return Simulation{Refusal: &Refusal{RuleOverdraw, fmt.Sprintf("the account would lose %s minor units, and not the %s proposed", outflow, amount)}}, nil
	}

	var differences []string
	if outflow.Cmp(amount) != 0 {
		differences = append(differences, fmt.Sprintf("the account would pay %s minor units in place of %s", outflow, amount))
	}
	if received.Cmp(amount) != 0 {
		differences = append(differences, fmt.Sprintf("the payee would receive %s minor units in place of %s", received, amount))
	}
	differences = append(differences, s.sideEffects(logs, payee, v.Mandate.Terms.Target.To)...)
	return Simulation{Mismatch: strings.Join(differences, "; ")}, nil
}

// sideEffects lists transfers and approvals of the account's assets that the payment does not call for.
func (s *Settler) sideEffects(logs []simulatedLog, payee, target common.Address) []string {
	var effects []string
	for _, log := range logs {
		if len(log.Topics) < 3 || addressIn(log.Topics[1]) != s.scope.Account {
			continue
		}
		other, ourToken := addressIn(log.Topics[2]), log.Address == s.token.Address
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

func (s *Settler) dryRun(ctx context.Context, data []byte) (output []byte, logs []simulatedLog, err error) {
	if !s.noSimulateV1.Load() {
		output, logs, err = s.simulateV1(ctx, data)
		// A gateway may turn the method down with a bare HTTP status. Only an outage ends the simulation.
		if _, outage := errors.AsType[*retry.ExhaustedError](err); err == nil || outage {
			return output, logs, err
		}
		s.noSimulateV1.Store(node.IsUnsupported(err))
	}
	output, err = s.Node.CallContract(ctx, ethereum.CallMsg{From: s.scope.Module, To: &s.scope.Account, Data: data}, nil)
	return output, nil, err
}

// simulateV1 fails for a revert too: nodes agree better on how eth_call reports one.
func (s *Settler) simulateV1(ctx context.Context, data []byte) ([]byte, []simulatedLog, error) {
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
	}{[]block{{[]call{{s.scope.Module, s.scope.Account, data}}}}, true}
	var blocks []struct {
		Calls []struct {
			Status     hexutil.Uint64 `json:"status"`
			ReturnData hexutil.Bytes  `json:"returnData"`
			Logs       []simulatedLog `json:"logs"`
		} `json:"calls"`
	}
	if err := s.Node.Client.Client().CallContext(ctx, &blocks, "eth_simulateV1", request, "latest"); err != nil {
		return nil, nil, err
	}
	if len(blocks) != 1 || len(blocks[0].Calls) != 1 || blocks[0].Calls[0].Status != 1 {
		return nil, nil, errors.New("eth_simulateV1 shows no successful call")
	}
	return blocks[0].Calls[0].ReturnData, blocks[0].Calls[0].Logs, nil
}

// explainRevert asks the token directly, as some accounts swallow the reason that it gave them.
func (s *Settler) explainRevert(ctx context.Context, data []byte, payee common.Address, amount *big.Int) *Refusal {
	if balance, err := s.Balance(ctx); err == nil && balance.Cmp(amount) < 0 {
		return &Refusal{RuleAccountFunds, fmt.Sprintf("the account's balance is insufficient: %s holds %s minor units of the %s needed", s.scope.Account, balance, amount)}
	}
	transfer := ethereum.CallMsg{From: s.scope.Account, To: &s.token.Address, Data: module.TokenBinding.PackTransfer(payee, amount)}
	_, err := s.Node.CallContract(ctx, transfer, nil)
	if fromToken, reverted := node.RevertData(err); reverted {
		data = fromToken
	}
	refusal := revertRefusal(data)
	return &refusal
}
