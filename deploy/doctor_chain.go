package deploy

import (
	"context"
	"fmt"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/rpc"

	"github.com/purserhq/purser/bindings/devfeed"
	"github.com/purserhq/purser/engine/config"
)

const checkNode = "check the node at chain.rpc"

func (d *doctor) checkClock(ctx context.Context) {
	head, err := d.Block(ctx, rpc.LatestBlockNumber)
	if d.failed("clock", err, checkNode) {
		return
	}
	const remedy = "set this machine's clock (NTP); if it is right, the node is not in sync: use another"
	switch age := time.Since(time.Unix(int64(head.Time), 0)).Round(time.Second); {
	case d.cfg.Chain.Dev:
		d.ok("clock", "dev chain %d keeps its own time, and is at block %d", d.id, head.Number)
	case age < -maxChainAhead:
		d.note("clock", StatusProblem, remedy, "the newest block is dated %s ahead of this machine's clock", -age)
	case age > maxChainBehind:
		d.note("clock", StatusProblem, remedy, "the newest block is %s old by this machine's clock", age)
	default:
		d.ok("clock", "chain %d is at block %d, within %s of this machine's clock", d.id, head.Number, age.Abs())
	}
}

func (d *doctor) checkPrice(ctx context.Context) {
	const remedy = "check `prices` in " + config.FileName + " against the source's own documentation"
	for _, source := range d.cfg.Prices.Sources {
		if source.Chainlink == nil {
			continue
		}
		if d.isDevFeed(ctx, source.Chainlink.Feed) {
			d.ok("feed", "%s is a test feed, which anyone can set", source.Chainlink.Feed)
			continue
		}
		description, err := d.checkFeed(ctx, source.Chainlink.Feed, d.cfg.Token.Symbol, d.cfg.Prices.Currency)
		if !d.failed("feed", err, remedy) {
			d.ok("feed", "%s is %q", source.Chainlink.Feed, description)
		}
	}
	var err error
	if d.price, err = d.quote(ctx); !d.failed("price", err, remedy) {
		d.ok("price", "%s %s from %s, set %s ago", d.price.Market, d.price.Currency, d.price.Source, max(0, d.time.Sub(d.price.UpdatedAt)).Round(time.Second))
	}
}

// isDevFeed is true of the feed of an added dev purse, which calls itself USDC's whatever the token is.
func (d *doctor) isDevFeed(ctx context.Context, feed common.Address) bool {
	if !d.cfg.Chain.Dev || d.cfg.PurseName() == config.MainPurse {
		return false
	}
	code, err := d.CodeAt(ctx, feed, nil)
	return err == nil && build{code: common.FromHex(devfeed.DevPriceFeedMetaData.Bin)}.holds(code)
}

func (d *doctor) checkToken(ctx context.Context) bool {
	const remedy = "correct `token` in " + config.FileName
	want := d.cfg.Token
	actual, err := d.readToken(ctx, want.Address)
	switch {
	case d.failed("token", err, remedy):
		return false
	case actual.Decimals != want.Decimals:
		d.note("token", StatusProblem, remedy, "%s has %d decimals, not %d", want.Address, actual.Decimals, want.Decimals)
		return false
	case actual.Symbol != want.Symbol:
		d.note("token", StatusWarning, remedy, "%s calls itself %.40q, not %q", want.Address, actual.Symbol, want.Symbol)
	default:
		d.ok("token", "%s is %s, with %d decimals", want.Address, want.Symbol, want.Decimals)
	}
	return true
}

func (d *doctor) checkModule(ctx context.Context) bool {
	code, err := d.CodeAt(ctx, d.cfg.Module, nil)
	if d.failed("module", err, checkNode) {
		return false
	}
	if len(code) == 0 {
		d.note("module", StatusProblem, "run `purser deploy`", "there is no contract at %s", d.cfg.Module)
		return false
	}
	b := buildOf(d.cfg.ModuleVersion)
	same, err := d.isBuild(ctx, b, d.cfg.Module, code)
	if d.failed("module", err, checkNode) {
		return false
	}
	if !same {
		d.note("module", StatusProblem, fmt.Sprintf("check `moduleVersion` in %s, or use the release that deployed it; or run `purser mandate uninstall`, "+
			"set `module` to %s, and run `purser deploy` and `purser attach`", config.FileName, b.address()),
			"the code at %s is not this build's module, version %d", d.cfg.Module, b.version)
		return false
	}
	d.ok("module", "%s holds this build's code, version %d", d.cfg.Module, b.version)
	return true
}
