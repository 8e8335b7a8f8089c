package devhome

import (
	"bytes"
	"encoding/json"
	"os"

	"github.com/ethereum/go-ethereum/common/hexutil"

	"github.com/purserhq/purser/deploy"
	"github.com/purserhq/purser/internal/account"
	"github.com/purserhq/purser/internal/bypass"
	"github.com/purserhq/purser/internal/harness/testkit"
	"github.com/purserhq/purser/internal/module"
	"github.com/purserhq/purser/internal/userop"
	"github.com/purserhq/purser/keys"
)

// Bypass drives the module without an engine, through a relayer of its own.
func (h *Home) Bypass() bypass.Client {
	return bypass.Client{
		Node: h.Client, Scope: keys.Scope{ChainID: h.ID, Module: h.Module, Account: h.Account}, Relayer: h.NewWallet().Key,
		Version: h.Config.ModuleVersion, MandateID: h.Config.MandateID,
	}
}

// Attach moves a new home to an account from Chain.DeployAccount, which takes over the
// dev account's tokens and gets 10 ETH. From then on the owner is a.Run, and not Owner.
func (h *Home) Attach(a testkit.SmartAccount, o deploy.MandateOptions) {
	t := h.T()
	t.Helper()
	h.AsAccount(h.Token, module.TokenBinding.PackTransfer(a.Address, h.Balance(h.Account)))
	h.EndMandate()
	h.SetBalance(a.Address, testkit.Ether(10))

	o.Purse, o.Account, o.SafeAdapter = h.Config.PurseName(), a.Address, a.SafeAdapter
	if h.Config.ModuleVersion == module.V2 && o.MandateID == nil {
		// Left to itself, Attach picks one by the home's random issuer.
		o.MandateID = &h.Config.MandateID
	}
	plan, err := deploy.Attach(h.Context(), h.Dir, o)
	testkit.Check(t, err)
	Sign(t, a, plan.Files)
	h.Account = a.Address
	h.reload(o.Purse)
}

// Sign has the account's owner make the calls in a plan's files, as a wallet would read them: the
// Transaction Builder's file if there is one, and otherwise the plain file.
func Sign(t testkit.T, a testkit.SmartAccount, files []string) {
	t.Helper()
	if len(files) == 0 {
		t.Fatalf("there is nothing to sign")
	}
	path := files[len(files)-1]
	content, err := os.ReadFile(path)
	testkit.Check(t, err)
	var file struct {
		Calls, Transactions []deploy.Call
		UserOpCallData      hexutil.Bytes
	}
	testkit.Check(t, json.Unmarshal(content, &file))
	var calls []module.Execution
	for _, call := range append(file.Calls, file.Transactions...) {
		calls = append(calls, module.CallTo(call.To, call.Data))
	}
	if a.Kind != account.Safe && a.Kind != account.Allowance && !bytes.Equal(file.UserOpCallData, userop.Execute(calls)) {
		t.Fatalf("%s: userOpCallData does not make the calls", path)
	}
	a.Run(calls...)
}
