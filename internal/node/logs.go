package node

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/big"
	"slices"
	"sync"

	"github.com/ethereum/go-ethereum"
	"github.com/ethereum/go-ethereum/core/types"

	"github.com/purserhq/purser/internal/retry"
)

const (
	maxLogSpan = 10_000
	// A range wider than this may itself be why a node timed out.
	heavyLogSpan = 1_000
	// A refusal may have come from a burst of logs or from another URL, so the span
	// doubles again after this many ranges in a row.
	growLogSpanAfter = 32
)

// ErrTooManyLogs says that the node will not serve the logs of even one block.
var ErrTooManyLogs = errors.New("one block has too many logs")

// logSpan remembers how many blocks of logs the node will serve at once.
type logSpan struct {
	mu     sync.Mutex
	blocks uint64
	streak int
}

func (s *logSpan) get() uint64 {
	s.mu.Lock()
	defer s.mu.Unlock()
	return cmp.Or(s.blocks, maxLogSpan)
}

func (s *logSpan) set(blocks uint64) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.blocks, s.streak = blocks, 0
}

func (s *logSpan) worked(blocks uint64) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if blocks != s.blocks {
		return
	}
	if s.streak++; s.streak == growLogSpanAfter {
		s.blocks, s.streak = min(2*blocks, maxLogSpan), 0
	}
}

// EachLogRange reads the logs that match q's addresses and topics in blocks from to
// to, inclusive. It calls visit for each range in ascending order, empty ones too,
// with the range's last block. A range that the node refuses is halved. Logs come only
// from a node that has reached the range's end, as a lagging one would leave some out.
func (c *Client) EachLogRange(ctx context.Context, q ethereum.FilterQuery, from, to uint64, visit func(logs []types.Log, through uint64) error) error {
	need := &needsBlock{heads: map[*upstream]uint64{}}
	ctx = context.WithValue(ctx, needsBlockKey{}, need)
	span, halved := c.logSpan.get(), false
	for from <= to {
		need.number = from + min(span-1, to-from)
		blocks := need.number - from + 1
		need.narrowing = halved
		logs, err := c.logsBetween(ctx, q, from, need.number)
		if err != nil && blocks > 1 && ctx.Err() == nil && maybeTooWide(err) {
			span, halved = blocks/2, true
			continue
		}
		if err != nil {
			if errors.Is(err, ErrUnavailable) && blocks > heavyLogSpan {
				c.logSpan.set(blocks / 2)
			}
			if blocks == 1 && (errors.Is(err, retry.ErrTooLarge) || logLimitWords.MatchString(err.Error())) {
				err = fmt.Errorf("%w: %w", ErrTooManyLogs, err)
			}
			return fmt.Errorf("read the logs of blocks %d to %d: %w", from, need.number, err)
		}
		if halved {
			c.logSpan.set(span)
		}
		c.logSpan.worked(blocks)
		if err := visit(logs, need.number); err != nil || need.number == to {
			return err
		}
		from, span, halved = need.number+1, c.logSpan.get(), false
	}
	return nil
}

// maybeTooWide is generous, because every provider words its limit differently.
func maybeTooWide(err error) bool {
	if errors.Is(err, ErrUnavailable) {
		// A flat refusal, such as a bare HTTP 400, or one in unknown words, and not an outage.
		_, outage := errors.AsType[*retry.ExhaustedError](err)
		return !outage || errors.Is(err, errUnrecognised)
	}
	return !IsUnsupported(err) && !errors.Is(err, ErrWrongChain)
}

func (c *Client) logsBetween(ctx context.Context, q ethereum.FilterQuery, from, to uint64) ([]types.Log, error) {
	q.FromBlock, q.ToBlock = new(big.Int).SetUint64(from), new(big.Int).SetUint64(to)
	logs, err := c.FilterLogs(ctx, q)
	if err != nil {
		return nil, err
	}
	for _, log := range logs {
		if log.BlockNumber < from || log.BlockNumber > to {
			return nil, fmt.Errorf("the node sent a log of block %d", log.BlockNumber)
		}
	}
	logs = slices.DeleteFunc(logs, func(log types.Log) bool { return log.Removed })
	slices.SortFunc(logs, func(a, b types.Log) int {
		return cmp.Or(cmp.Compare(a.BlockNumber, b.BlockNumber), cmp.Compare(a.Index, b.Index))
	})
	return logs, nil
}
