package sim

import (
	"context"
	"fmt"
	"math/big"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"

	"github.com/purserhq/purser/bindings"
	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/engine/internal/chain"
	"github.com/purserhq/purser/engine/internal/chain/evm"
	v1 "github.com/purserhq/purser/engine/internal/chain/v1"
	v2 "github.com/purserhq/purser/engine/internal/chain/v2"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/internal/account"
	"github.com/purserhq/purser/internal/calldata"
	"github.com/purserhq/purser/internal/clock"
	"github.com/purserhq/purser/internal/harness/testkit"
	"github.com/purserhq/purser/internal/homekeys"
	"github.com/purserhq/purser/internal/module"
	"github.com/purserhq/purser/internal/modulev2"
	"github.com/purserhq/purser/internal/modulev2/validatorv2"
	"github.com/purserhq/purser/internal/node"
	"github.com/purserhq/purser/internal/userop"
	"github.com/purserhq/purser/keys"
)

// ownersValidator is the code of a validator that accepts every ERC-1271 signature. The reference
// account has none for its owner, who needs one to cancel a nonce.
const ownersValidator = "0x60003560e01c63ecd0596114601f57631626ba7e60e01b60005260206000f35b600160005260206000f3"

// anvil is a backend of real contracts, reached through chain/v1 and chain/v2: the module, the reference account, Circle's USDC, Permit2 and EntryPoint 0.7.
type anvil struct {
	*testkit.Chain
	t         *testing.T
	client    *node.Client
	addresses cast
	usdc      testkit.USDC
	proxy     testkit.Contract
	// outsider sends for sellers and the bundler.
	outsider, tokenAdmin, validator common.Address
	bundlerURL                      string
	// keystores has the relayer's, and the thief's copy of it.
	keystores map[common.Address]*homekeys.Keys
	unused    []sessionKey
	// sent counts the outsiders' transactions. It is added to their gas, so that one sent again after a reorg has a new hash, as in the model.
	sent uint64
}

type sessionKey struct {
	address common.Address
	sealed  []byte
}

func newAnvil(t *testing.T, versions [2]uint8) *anvil {
	c := testkit.StartAnvil(t, testkit.Args("--timestamp", fmt.Sprint(genesisTime-hour), "--gas-limit", fmt.Sprint(blockGas), "--order", "fifo", "--auto-impersonate"))
	a := &anvil{Chain: c, t: t, usdc: c.DeployUSDC(), outsider: testkit.RandomAddress(), validator: testkit.RandomAddress()}
	c.DeployEntryPoint(userop.V07)
	smart := c.DeployAccount(account.OpenZeppelin)
	a.addresses.account, a.addresses.token, a.tokenAdmin = smart.Address, a.usdc.Address, testkit.View[common.Address](a.usdc.Contract, "owner")
	install := func(kind int64, address common.Address) module.Execution {
		return module.CallTo(smart.Address, module.AccountBinding.PackInstallModule(big.NewInt(kind), address, nil))
	}
	const asValidator, asExecutor = 1, 2
	a.addresses.versions = versions
	for i, version := range versions {
		code := map[uint8]string{1: bindings.SessionKeyValidatorMetaData.Bin, 2: validatorv2.SessionKeyValidatorV2MetaData.Bin}[version]
		a.addresses.modules[i] = c.DeployCode(common.FromHex(code))
		smart.Run(install(asValidator, a.addresses.modules[i]), install(asExecutor, a.addresses.modules[i]))
	}
	if slices.Contains(versions[:], 2) {
		a.proxy = c.DeployUpto()
		smart.Run(module.CallTo(a.usdc.Address, a.usdc.Pack("approve", modulev2.Permit2, big.NewInt(accountFunds))))
	}
	c.RPC("anvil_setCode", a.validator, ownersValidator)
	smart.Run(install(asValidator, a.validator))
	a.usdc.Mint(smart.Address, accountFunds)
	a.makeKeys()
	for _, sender := range []common.Address{smart.Address, a.outsider, facilitator, a.tokenAdmin, a.addresses.relayer, a.addresses.thief} {
		c.SetBalance(sender, plentyWei)
	}

	c.Automine(false)
	for number := c.Head().Number.Int64() + 1; number <= firstBlock; number++ {
		a.mine(timeOf(genesisTime-firstBlock+number), big.NewInt(gwei), nil)
	}
	var err error
	a.client, err = node.Dial([]string{c.URL}, node.Options{ChainID: chainID})
	testkit.Check(t, err)
	t.Cleanup(a.client.Close)
	a.bundlerURL = startBundler(a)
	return a
}

// makeKeys makes the session keys ahead, so that they can be given out in order of address, as the model's are.
func (a *anvil) makeKeys() {
	home, err := keys.NewKeystore(true)
	testkit.Check(a.t, err)
	stolen := *home
	stolen.Relayer, err = keys.Generate()
	testkit.Check(a.t, err)
	a.addresses.issuer, a.addresses.relayer, a.addresses.thief = home.Issuer.Address(), home.Relayer.Address(), stolen.Relayer.Address()
	a.keystores = map[common.Address]*homekeys.Keys{}
	for _, held := range []*keys.Keystore{home, &stolen} {
		dir, cfg := a.t.TempDir(), &config.Config{Issuer: config.Issuer{Address: held.Issuer.Address()}, Relayer: held.Relayer.Address()}
		testkit.Check(a.t, held.Save(filepath.Join(dir, config.KeystoreDir), ""))
		a.keystores[cfg.Relayer] = homekeys.Open(dir, cfg, nil)
	}
	for range 200 {
		address, sealed, err := home.NewSessionKey()
		testkit.Check(a.t, err)
		a.unused = append(a.unused, sessionKey{address, sealed})
	}
	slices.SortFunc(a.unused, func(x, y sessionKey) int { return x.address.Cmp(y.address) })
}

func (a *anvil) cast() cast                          { return a.addresses }
func (a *anvil) balance(holder common.Address) int64 { return a.usdc.Balance(holder).Int64() }

func (a *anvil) connect(setup *money.Setup) chain.Chain {
	signer := evm.NewSigner(evm.NewModule(a.client, setup, account.OpenZeppelin), a.keystores[setup.Relayer])
	bundler, err := evm.DialBundler(&config.Bundler{URL: a.bundlerURL, EntryPoint: userop.AddressV07, EntryPointVersion: userop.V07}, signer, clock.System{})
	testkit.Check(a.t, err)
	a.t.Cleanup(bundler.Close)
	c := map[uint8]func(*evm.Signer) chain.Chain{1: v1.Connect, 2: v2.Connect}[setup.ModuleVersion](signer)
	c.Node, c.Signer, c.Bundler = flatGas{evm.Node{Client: a.client}}, orderedKeys{signer, a}, bundler
	return c
}

// flatGas raises every estimate to the model's, so that signing a call again gives the same transaction here as there.
type flatGas struct{ chain.Node }

func (n flatGas) Estimate(ctx context.Context, messages []chain.Message) []chain.Estimate {
	estimates := n.Node.Estimate(ctx, messages)
	for i, e := range estimates {
		if e.Err == nil {
			estimates[i].Gas = max(e.Gas, callGas)
		}
	}
	return estimates
}

type orderedKeys struct {
	chain.Signer
	anvil *anvil
}

func (s orderedKeys) NewKey() (common.Address, []byte, error) {
	key := s.anvil.unused[0]
	s.anvil.unused = s.anvil.unused[1:]
	return key.address, key.sealed, nil
}

func (a *anvil) mine(at time.Time, baseFeeWei *big.Int, entries []entry) (hashes []common.Hash) {
	a.RPC("anvil_setNextBlockBaseFeePerGas", (*hexutil.Big)(baseFeeWei))
	for _, e := range entries {
		var hash common.Hash
		if sent, is := e.(relayed); is {
			testkit.Check(a.t, a.Client.Client().Call(&hash, "eth_sendRawTransaction", sent.Raw))
		} else {
			m := a.message(e)
			a.sent++
			testkit.Check(a.t, a.Client.Client().Call(&hash, "eth_sendTransaction", map[string]string{
				"from": m.From.Hex(), "to": m.To.Hex(), "data": hexutil.Encode(m.Data), "gas": hexutil.EncodeUint64(callGas + a.sent),
				"maxFeePerGas": hexutil.EncodeBig(baseFeeWei), "maxPriorityFeePerGas": "0x0",
			}))
		}
		hashes = append(hashes, hash)
	}
	a.RPC("evm_mine", at.Unix())
	var block struct {
		Timestamp    hexutil.Uint64
		Transactions []common.Hash
	}
	testkit.Check(a.t, a.Client.Client().Call(&block, "eth_getBlockByNumber", "latest", false))
	if int64(block.Timestamp) != at.Unix() || !slices.Equal(block.Transactions, hashes) {
		a.t.Fatalf("anvil mined %v, and was to mine %v at %d", block, hashes, at.Unix())
	}
	// Anvil estimates on the next block, which would otherwise take its time from this machine.
	a.RPC("evm_setNextBlockTimestamp", at.Unix())
	return hashes
}

func (a *anvil) rewind(depth int) {
	a.RPC("anvil_rollback", depth)
	a.RPC("evm_setTime", a.Now().Unix())
	// The new branch has other hashes, even where it holds the same.
	a.RPC("anvil_setCoinbase", testkit.RandomAddress())
}

// message is the call that makes e happen. The owner's come from the account itself.
func (a *anvil) message(e entry) chain.Message {
	smart, token := a.addresses.account, a.addresses.token
	switch e := e.(type) {
	case bundle:
		var op userop.Op
		testkit.Check(a.t, op.UnmarshalJSON(e.JSON))
		data, err := userop.HandleOps(a.outsider, op)
		testkit.Check(a.t, err)
		return chain.Message{From: a.outsider, To: userop.AddressV07, Data: data}
	case redemption:
		if e.kind == money.ByPermit2 {
			return chain.Message{From: facilitator, To: modulev2.UptoProxy, Data: a.settle(e)}
		}
		return chain.Message{From: a.outsider, To: token, Data: calldata.Call("transferWithAuthorization(address,address,uint256,uint256,uint256,bytes32,bytes)",
			smart, e.payee, big.NewInt(e.amount), common.Big0, big.NewInt(e.deadline+1), e.nonce, e.signature)}
	case newMandate:
		if a.addresses.version(e.module) > 1 {
			return chain.Message{From: smart, To: e.module, Data: a.mandateV2(e)}
		}
		pack := module.Binding.PackSetMandate
		if e.thaw {
			pack = module.Binding.PackThaw
		}
		return chain.Message{From: smart, To: e.module, Data: pack(bindings.Terms{
			Issuer: a.addresses.issuer, Token: token, MaxKeyCap: big.NewInt(e.maxKeyCap), MaxKeyLifetime: uint32(e.maxKeyLifetime),
			Ceiling: big.NewInt(e.ceiling), Period: uint32(e.period), ValidUntil: big.NewInt(e.validUntil), GasBudget: plentyWei,
			Target: bindings.Target{To: token, Selector: [4]byte(calldata.Selector("transfer(address,uint256)"))},
		}, payees, e.salt)}
	case freeze:
		if a.addresses.version(e.module) > 1 {
			return chain.Message{From: smart, To: e.module, Data: modulev2.Binding.PackFreeze(smart, 0)}
		}
		return chain.Message{From: smart, To: e.module, Data: module.Binding.PackFreeze(smart)}
	case endMandate:
		if a.addresses.version(e.module) > 1 {
			return chain.Message{From: smart, To: e.module, Data: modulev2.Binding.PackEndMandate(0)}
		}
		return chain.Message{From: smart, To: e.module, Data: module.Binding.PackEndMandate()}
	case cancellation:
		if e.kind == money.ByPermit2 {
			word, bit := new(big.Int).SetBytes(e.nonce[:common.HashLength-1]), new(big.Int).Lsh(common.Big1, uint(e.nonce[common.HashLength-1]))
			return chain.Message{From: smart, To: modulev2.Permit2, Data: calldata.Call("invalidateUnorderedNonces(uint256,uint256)", word, bit)}
		}
		return chain.Message{From: a.outsider, To: token, Data: calldata.Call("cancelAuthorization(address,bytes32,bytes)", smart, e.nonce, a.validator[:])}
	case withdrawal:
		return chain.Message{From: smart, To: token, Data: module.TokenBinding.PackTransfer(e.to, big.NewInt(e.amount))}
	case pause:
		return chain.Message{From: a.tokenAdmin, To: token, Data: a.usdc.Pack(map[bool]string{true: "pause", false: "unpause"}[e.on])}
	case blacklist:
		return chain.Message{From: a.tokenAdmin, To: token, Data: a.usdc.Pack(map[bool]string{true: "blacklist", false: "unBlacklist"}[e.on], e.payee)}
	}
	panic(fmt.Sprintf("no message for %T", e))
}

func (a *anvil) mandateV2(e newMandate) []byte {
	pack, token := modulev2.Binding.PackSetMandate, a.addresses.token
	if e.thaw {
		pack = modulev2.Binding.PackThaw
	}
	return pack(0, validatorv2.Terms{
		Issuer: a.addresses.issuer, Token: token, MaxKeyCap: big.NewInt(e.maxKeyCap), MaxKeyLifetime: uint32(e.maxKeyLifetime),
		Ceiling: big.NewInt(e.ceiling), OpenAllowance: big.NewInt(e.openAllowance), Period: uint32(e.period), ValidUntil: big.NewInt(e.validUntil),
		GasBudgetGwei: new(big.Int).Quo(plentyWei, big.NewInt(gwei)), Spender: modulev2.UptoProxy,
		Target: validatorv2.Target{To: token, Selector: [4]byte(calldata.Selector("transfer(address,uint256)"))},
	}, payees, e.salt)
}

// settle is the call of upto's proxy.
func (a *anvil) settle(r redemption) []byte {
	type permitted struct {
		Token  common.Address
		Amount *big.Int
	}
	permit := struct {
		Permitted       permitted
		Nonce, Deadline *big.Int
	}{permitted{a.addresses.token, big.NewInt(r.amount)}, r.nonce.Big(), big.NewInt(r.deadline)}
	witness := struct {
		To, Facilitator common.Address
		ValidAfter      *big.Int
	}{r.payee, facilitator, common.Big0}
	return a.proxy.Pack("settle", permit, big.NewInt(r.charged), a.addresses.account, witness, r.signature)
}
