package price

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/big"
	"time"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/engine/config"
)

const (
	// An update starts when the heartbeat is due and takes a while to land, so a
	// feed may be late by a tenth of its heartbeat, up to this much.
	maxHeartbeatSlack     = 10 * time.Minute
	defaultSequencerGrace = time.Hour
	maxFeedDecimals       = 36
)

// chainlink is an AggregatorV3 feed, read through its proxy.
type chainlink struct {
	config.Chainlink
	chain ethereum.ContractCaller
	now   func(context.Context) (time.Time, error)
}

func newChainlink(cfg config.Chainlink, o Options) (source, error) {
	switch {
	case cfg.Feed == common.Address{}:
		return nil, errors.New("chainlink needs the address of a feed")
	case cfg.Heartbeat <= 0:
		return nil, errors.New("chainlink needs the feed's heartbeat")
	case cfg.SequencerGrace < 0:
		return nil, errors.New("the sequencer's grace period cannot be negative")
	case o.Chain == nil:
		return nil, errors.New("chainlink needs a connection to the chain")
	}
	cfg.SequencerGrace = cmp.Or(cfg.SequencerGrace, defaultSequencerGrace)
	c := &chainlink{Chainlink: cfg, chain: o.Chain, now: o.ChainNow}
	if c.now == nil {
		c.now = func(context.Context) (time.Time, error) { return o.Clock.Now(), nil }
	}
	return c, nil
}

func (*chainlink) name() string { return "chainlink" }

func (c *chainlink) read(ctx context.Context) (reading, error) {
	latest, err := c.latestRound(ctx, c.Feed)
	if err != nil {
		return reading{}, err
	}
	// Not remembered: the proxy can be pointed at an aggregator with other decimals.
	words, err := c.call(ctx, c.Feed, "decimals()", 1)
	if err != nil {
		return reading{}, err
	}
	decimals := words[0]
	if decimals.Cmp(big.NewInt(maxFeedDecimals)) > 0 {
		return reading{}, fmt.Errorf("feed %s claims %s decimals", c.Feed, decimals)
	}
	if err := c.checkSequencer(ctx); err != nil {
		return reading{}, err
	}
	// Read last, or a block mined meanwhile would date the answer in the future.
	now, err := c.now(ctx)
	if err != nil {
		return reading{}, err
	}
	price := decimal.NewFromBigInt(latest.answer, -int32(decimals.Int64()))
	return judge(price, latest.updatedAt, now, c.Heartbeat+min(c.Heartbeat/10, maxHeartbeatSlack))
}

// checkSequencer distrusts an L2's feeds while its sequencer is down, and until they have had time to catch up.
func (c *chainlink) checkSequencer(ctx context.Context) error {
	if c.SequencerFeed == (common.Address{}) {
		return nil
	}
	status, err := c.latestRound(ctx, c.SequencerFeed)
	if err != nil {
		return fmt.Errorf("sequencer status: %w", err)
	}
	now, err := c.now(ctx)
	if err != nil {
		return err
	}
	switch {
	case status.answer.Sign() != 0:
		return errors.New("the sequencer is down")
	case status.startedAt == 0:
		return errors.New("the sequencer's status is not known yet")
	case status.startedAt >= now.Add(-c.SequencerGrace).Unix():
		return fmt.Errorf("the sequencer came back less than %s ago", c.SequencerGrace)
	}
	return nil
}

type round struct {
	answer *big.Int
	// Unix seconds.
	startedAt, updatedAt int64
}

func (c *chainlink) latestRound(ctx context.Context, feed common.Address) (round, error) {
	// (uint80 roundId, int256 answer, uint256 startedAt, uint256 updatedAt, uint80 answeredInRound)
	words, err := c.call(ctx, feed, "latestRoundData()", 5)
	if err != nil {
		return round{}, err
	}
	answer, startedAt, updatedAt := words[1], words[2], words[3]
	if !startedAt.IsInt64() || !updatedAt.IsInt64() {
		return round{}, fmt.Errorf("feed %s gave a malformed time", feed)
	}
	if answer.Bit(255) == 1 {
		answer.Sub(answer, new(big.Int).Lsh(common.Big1, 256))
	}
	return round{answer, startedAt.Int64(), updatedAt.Int64()}, nil
}

// call runs a view function that takes nothing and returns a fixed number of words.
func (c *chainlink) call(ctx context.Context, feed common.Address, signature string, count int) ([]*big.Int, error) {
	const word = 32
	out, err := c.chain.CallContract(ctx, ethereum.CallMsg{To: &feed, Data: crypto.Keccak256([]byte(signature))[:4]}, nil)
	switch {
	case err != nil:
		return nil, fmt.Errorf("%s of feed %s: %w", signature, feed, err)
	case len(out) == 0:
		return nil, fmt.Errorf("there is no feed at %s on this chain", feed)
	case len(out) != count*word:
		return nil, fmt.Errorf("feed %s gave a malformed answer to %s", feed, signature)
	}
	words := make([]*big.Int, count)
	for i := range words {
		words[i] = new(big.Int).SetBytes(out[i*word : (i+1)*word])
	}
	return words, nil
}
