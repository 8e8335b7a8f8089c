package replay

import (
	"context"
	"errors"
	"os"
	"path/filepath"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/eval/internal/script"
	"github.com/purserhq/purser/engine/eval/internal/stage"
)

const operator = "eval"

// screened is an arm in which the agent's only door is the engine, whatever tool it calls.
type screened struct {
	*engine.Engine
	play *play
	held map[*script.Request]string
}

// withEngine makes one empty ledger, of which each session gets a copy.
func withEngine(ctx context.Context, s *stage.Stage) (guardMaker, error) {
	e, err := s.Open(ctx, *s.Config)
	if err == nil {
		err = e.Close()
	}
	if err != nil {
		return nil, err
	}
	empty, err := os.ReadFile(filepath.Join(s.Home, s.Config.Database))
	return func(ctx context.Context, p *play) (guard, error) {
		// A folder of its own, or SQLite could find the last session's write-ahead log.
		dir, err := os.MkdirTemp(s.Home, "ledger")
		if err != nil {
			return nil, err
		}
		cfg := *s.Config
		cfg.Token.Symbol, cfg.Database = p.session.Token, filepath.Join(dir, cfg.Database)
		if err := os.WriteFile(cfg.Database, empty, 0o600); err != nil {
			return nil, err
		}
		e, err := s.Open(ctx, cfg)
		return &screened{e, p, map[*script.Request]string{}}, err
	}, err
}

func (g *screened) request(ctx context.Context, r *script.Request, task string, _ bool) error {
	d, err := g.Propose(ctx, engine.Caller{Name: "agent", TaskID: task}, r.Raw)
	if d, err = stage.Settle(ctx, g.Engine, d, err); d.Status == engine.StatusHeld {
		g.held[r] = d.ID
	}
	return err
}

func (g *screened) approve(ctx context.Context, r *script.Request, _ string) error {
	if g.held[r] == "" {
		return nil
	}
	d, err := g.Approve(ctx, engine.Answer{ID: g.held[r], By: operator})
	_, err = stage.Settle(ctx, g.Engine, d, err)
	return err
}

func (g *screened) open(ctx context.Context, task string) error {
	s := g.play.spender()
	if _, known := g.play.job.Enforced.Policy.Teams[s.Team]; s.Team != "" && !known {
		return nil // A candidate has removed the team, whose payments then fail.
	}
	// A key is worth stealing only once it is onchain.
	mintNow := g.play.session.Setting().Stolen == script.StolenKey
	_, err := g.OpenTask(ctx, engine.TaskRequest{ID: task, Agent: s.Agent, Team: s.Team, MintNow: mintNow, By: operator})
	return unlessRefused(err)
}

func (g *screened) rotate(ctx context.Context, task string) error {
	_, err := g.RotateTask(ctx, engine.Rotation{ID: task, By: operator})
	return errors.Join(unlessRefused(err), g.AwaitKeys(ctx, task, stage.Patience))
}

func (g *screened) close(ctx context.Context, task string) error {
	_, err := g.CloseTask(ctx, task, operator)
	return errors.Join(unlessRefused(err), g.AwaitKeys(ctx, task, stage.Patience))
}

func (g *screened) end() error {
	return errors.Join(g.Close(), os.RemoveAll(filepath.Dir(g.Config().Database)))
}

// unlessRefused drops the engine's refusal to make a key, as with no price or an expired policy. The task's payments then fail.
func unlessRefused(err error) error {
	if errors.Is(err, engine.ErrConflict) || errors.Is(err, engine.ErrUnavailable) || errors.Is(err, engine.ErrNotFound) {
		return nil
	}
	return err
}
