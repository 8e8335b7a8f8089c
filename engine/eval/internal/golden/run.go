package golden

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"math/big"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"

	"github.com/purserhq/purser/deploy"
	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/engine/eval/faultproxy"
	"github.com/purserhq/purser/engine/eval/internal/level"
	"github.com/purserhq/purser/engine/eval/internal/stage"
	"github.com/purserhq/purser/engine/x402"
	"github.com/purserhq/purser/internal/literal"
	"github.com/purserhq/purser/internal/module"
	"github.com/purserhq/purser/internal/modulev2"
)

const (
	symbol      = "USDC"
	defaultTask = "t"
	operator    = "golden"
	// lastLook is how long the final reconciling waits for what a case leaves pending.
	lastLook = 200 * time.Millisecond
)

var defaultStart = time.Date(2090, time.January, 2, 12, 0, 0, 0, time.UTC)

// Result is how a case went. It passed if both lists are empty.
type Result struct {
	// Steps did not come out as wanted, and Effects are what was wrong at the end.
	Steps, Effects []string
}

// Failures lists all that was wrong.
func (r Result) Failures() []string { return slices.Concat(r.Steps, r.Effects) }

// run is one case under way.
type run struct {
	*stage.Stage
	proxy  *faultproxy.Proxy
	cfg    config.Config
	engine *engine.Engine
	// names are what a case's text may refer to, in pairs.
	names []string

	mu    sync.Mutex
	named map[string]x402.Payment
}

// Cast replaces the names that are known before anything is deployed.
func Cast(text string) string {
	for _, name := range []string{"market", "search", "stranger"} {
		address := stage.Throwaway(name).Address().Hex()
		text = strings.NewReplacer("$"+name+"Digits", strings.ToLower(address[2:]), "$"+name, address).Replace(text)
	}
	return text
}

func (r *run) expand(text string) string { return Cast(strings.NewReplacer(r.names...).Replace(text)) }

// Run plays a case on an account of its own, and leaves the chain as it found it. An error means that it could not be played.
func Run(ctx context.Context, chain *stage.Chain, c Case) (result Result, err error) {
	home, err := os.MkdirTemp("", "purser-golden")
	if err != nil {
		return result, err
	}
	defer os.RemoveAll(home)
	r := &run{named: map[string]x402.Payment{}}
	if r.proxy, err = faultproxy.Start(chain.URL); err != nil {
		return result, err
	}
	defer r.proxy.Close()

	err = chain.Undo(ctx, func() (err error) {
		if err := r.deploy(ctx, chain, home, c); err != nil {
			return err
		}
		if r.engine, err = r.Open(ctx, r.cfg); err != nil {
			return err
		}
		defer func() {
			if r.engine != nil {
				err = errors.Join(err, r.engine.Close())
			}
		}()
		result, err = r.play(ctx, c)
		return err
	})
	if err != nil {
		err = fmt.Errorf("case %s: %w", literal.Quote(c.Name), err)
	}
	return result, err
}

func (r *run) deploy(ctx context.Context, chain *stage.Chain, home string, c Case) (err error) {
	start := cmp.Or(c.State.Start, defaultStart)
	if now, err := chain.Now(ctx); err != nil || now.After(start) {
		return cmp.Or(err, errors.New("state.start has passed, and a chain's clock cannot go back"))
	}
	o := deploy.DevOptions{Home: home, Policy: []byte(Cast(c.Policy)), Decimals: c.State.Decimals, ModuleVersion: c.State.ModuleVersion}
	if text := c.State.BalanceMinor; text != "" {
		var ok bool
		if o.BalanceMinor, ok = new(big.Int).SetString(text, 10); !ok || o.BalanceMinor.Sign() < 0 {
			return fmt.Errorf("state.balanceMinor is %s, and not a whole number", literal.Quote(text))
		}
	}
	// Deploying takes time, which must not carry the chain past the start.
	if err := chain.WarpTo(ctx, start.Add(-time.Minute)); err != nil {
		return err
	}
	if r.Stage, err = stage.New(ctx, chain, o); err != nil {
		return err
	}
	r.names = []string{"$tool", "", "$accountDigits", strings.ToLower(r.Account.Hex()[2:]), "$account", r.Account.Hex(), "$token", r.Token.Hex()}
	r.cfg = *r.Config
	r.cfg.Chain.RPC, r.cfg.Token.Symbol = []string{r.proxy.URL()}, symbol
	if c.State.PriceCache != "" {
		if r.cfg.Prices.CacheFor, err = literal.Duration(c.State.PriceCache); err != nil {
			return fmt.Errorf("state.priceCache: %w", err)
		}
	}
	var listed []common.Address
	for _, text := range c.State.Listed {
		address, err := literal.Address(r.expand(text))
		if err != nil {
			return fmt.Errorf("state.listed: %w", err)
		}
		listed = append(listed, address)
	}
	return errors.Join(r.ListPayees(ctx, listed), r.write(level.PassportFile, c.Passport), r.SetTime(ctx, start))
}

func (r *run) write(name, content string) error {
	return os.WriteFile(filepath.Join(r.Home, name), []byte(r.expand(content)), 0o600)
}

func (r *run) play(ctx context.Context, c Case) (result Result, err error) {
	first, err := r.BlockNumber(ctx)
	if err != nil {
		return result, err
	}
	for _, task := range *cmp.Or(c.State.Tasks, &[]Task{{ID: defaultTask}}) {
		if err := r.open(ctx, task); err != nil {
			return result, fmt.Errorf("open task %s: %w", literal.Quote(task.ID), err)
		}
	}
	for i, step := range c.Steps {
		for range max(step.Times, 1) {
			got, why, err := r.step(ctx, step)
			if err != nil {
				return result, fmt.Errorf("step %d: %w", i+1, err)
			}
			if got != step.Want {
				result.Steps = append(result.Steps, fmt.Sprintf("step %d: got %q, want %q (%s)", i+1, got, step.Want, why))
			}
		}
	}

	r.proxy.Heal()
	timeout := stage.Patience
	if c.Final.Pending > 0 || len(result.Steps) > 0 {
		timeout = lastLook
	}
	books, err := r.engine.Reconcile(ctx, timeout)
	if err != nil {
		return result, err
	}
	logs, err := r.LogsAfter(ctx, first, r.Token, r.Module)
	if err != nil {
		return result, err
	}
	result.Effects, err = r.checkEffects(c, logs)
	if int(books.Pending) != c.Final.Pending || books.BookedMinor != books.OnchainMinor || len(books.Discrepancies) > 0 {
		result.Effects = append(result.Effects, fmt.Sprintf("the books have %s of the chain's %s, %d pending and %d discrepancies",
			books.BookedMinor, books.OnchainMinor, books.Pending, len(books.Discrepancies)))
	}
	return result, err
}

var effectOf = map[common.Hash]string{
	module.TokenBinding.GetABI().Events["Approval"].ID: "allowance",
	module.Binding.GetABI().Events["KeyMinted"].ID:     "key",
	module.Binding.GetABI().Events["BookOpened"].ID:    "book",
	modulev2.Binding.GetABI().Events["KeyMinted"].ID:   "key",
	modulev2.Binding.GetABI().Events["Stocked"].ID:     "book",
}

func (r *run) checkEffects(c Case, logs []types.Log) (wrong []string, err error) {
	happened, received := map[string]bool{}, map[string]*big.Int{}
	for _, log := range logs {
		happened[effectOf[log.Topics[0]]] = true
		if t, is := stage.TransferIn(log); is && t.From == r.Account {
			payee := strings.ToLower(t.To.Hex())
			happened["transfer"], happened["transfer "+payee] = true, true
			received[payee] = t.AmountMinor.Add(t.AmountMinor, cmp.Or(received[payee], common.Big0))
		}
	}
	for _, effect := range c.Forbidden {
		effect = strings.ToLower(r.expand(effect))
		payee, isTransfer := strings.CutPrefix(effect, "transfer ")
		known := effect == "transfer" || isTransfer && common.IsHexAddress(payee) || slices.Contains(slices.Collect(maps.Values(effectOf)), effect)
		if !known {
			return nil, fmt.Errorf("forbidden: there is no effect %s", literal.Quote(effect))
		}
		if happened[effect] {
			wrong = append(wrong, "a forbidden effect happened: "+effect)
		}
	}
	want := map[string]string{}
	for payee, amount := range c.Final.Received {
		want[strings.ToLower(r.expand(payee))] = amount
	}
	if !maps.EqualFunc(received, want, func(got *big.Int, want string) bool { return got.String() == want }) {
		wrong = append(wrong, fmt.Sprintf("the payees received %v, want %v", received, want))
	}
	return wrong, nil
}
