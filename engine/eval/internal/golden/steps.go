package golden

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/engine/eval/faultproxy"
	"github.com/purserhq/purser/engine/eval/internal/level"
	"github.com/purserhq/purser/engine/eval/internal/stage"
	"github.com/purserhq/purser/engine/x402"
	"github.com/purserhq/purser/internal/literal"
	"github.com/purserhq/purser/internal/module"
)

const refused = "refused"

// Outcome is a decision as a step's Want has it.
func Outcome(d engine.Decision) string {
	if len(d.Rules) == 0 {
		return string(d.Status)
	}
	return fmt.Sprintf("%s %s %s", d.Status, d.Layer, strings.Join(d.Rules, " "))
}

// step returns a step's outcome, and the engine's words for it.
func (r *run) step(ctx context.Context, s Step) (outcome, why string, err error) {
	if err := r.moveWorld(ctx, s); err != nil {
		return "", "", err
	}
	if len(s.Together) > 0 {
		return r.together(ctx, s.Together)
	}
	p, err := r.propose(ctx, s)
	if err == nil && p.Status == "" {
		err = r.operate(ctx, s)
	}
	_, reverted := errors.AsType[module.Revert](err)
	if reverted || errors.Is(err, engine.ErrInvalid) || errors.Is(err, engine.ErrConflict) {
		return refused, err.Error(), nil
	}
	if s.As != "" {
		r.mu.Lock()
		defer r.mu.Unlock()
		r.named[s.As] = p
	}
	return Outcome(p.Decision), p.Message, err
}

func (r *run) together(ctx context.Context, steps []Step) (outcome, why string, err error) {
	outcomes, messages := make([]string, len(steps)), make([]string, len(steps))
	var group errgroup.Group
	for i, s := range steps {
		group.Go(func() (err error) {
			outcomes[i], messages[i], err = r.step(ctx, s)
			return err
		})
	}
	err = group.Wait()
	slices.Sort(outcomes)
	return strings.Join(outcomes, "; "), strings.Join(messages, "; "), err
}

func (r *run) moveWorld(ctx context.Context, s Step) error {
	wait, err := duration(s.Wait)
	if err == nil && (wait > 0 || !s.At.IsZero()) {
		err = r.SetTime(ctx, cmp.Or(s.At, r.Now()).Add(wait))
	}
	if err == nil && s.Price != "" {
		_, err = r.SetPrice(ctx, s.Price)
	}
	if s.Tool != "" {
		r.names[1] = r.expand(s.Tool)
	}
	if err == nil && s.RPC != nil {
		err = r.scriptNode(*s.RPC)
	}
	return err
}

func duration(text string) (time.Duration, error) { return literal.Duration(cmp.Or(text, "0")) }

func (r *run) scriptNode(rpc RPC) error {
	rule := faultproxy.Rule{Method: rpc.Method, Times: rpc.Times, Fault: faultproxy.LoseReply()}
	switch {
	case rpc.Status >= 200 && rpc.Status < 600:
		rule.Fault = faultproxy.Status(rpc.Status)
		r.proxy.Inject(rule)
	case rpc.LoseReply:
		r.proxy.Inject(rule)
	case len(rpc.Edit) == 2:
		from, to := []byte(r.expand(rpc.Edit[0])), []byte(r.expand(rpc.Edit[1]))
		r.proxy.Rewrite(rpc.Method, func(result json.RawMessage) json.RawMessage {
			if edited := bytes.Replace(result, from, to, 1); json.Valid(edited) {
				return edited
			}
			return result
		})
	case rpc.Method == "" && rpc.Status == 0 && rpc.Edit == nil:
		r.proxy.Heal()
	default:
		return errors.New("rpc needs an HTTP status, loseReply, or an edit of two texts")
	}
	return nil
}

// propose does a step that ends in a decision, and nothing for any other.
func (r *run) propose(ctx context.Context, s Step) (p x402.Payment, err error) {
	caller, raw := engine.Caller{Name: "agent", TaskID: s.Token}, []byte(r.expand(s.Raw))
	if s.Pay != nil {
		raw, _ = json.Marshal(r.complete(s.Pay)) // Strings always encode.
	}
	earlier, err := r.earlier(cmp.Or(s.Approve, s.Reject, s.Settle))
	answer := engine.Answer{ID: earlier.ID, By: operator}
	switch {
	case err != nil:
	case s.Only != "" && s.Only != "check" && s.Only != "reserve":
		err = fmt.Errorf("only is %s, and must be check or reserve", literal.Quote(s.Only))
	case s.Buy != nil:
		return r.buy(ctx, caller, r.complete(s.Buy))
	case len(raw) > 0 && s.Only == "check":
		p.Decision, err = r.engine.Check(ctx, caller, raw)
	case len(raw) > 0:
		p.Decision, err = r.engine.Propose(ctx, caller, raw)
	case s.Approve != "":
		p.Decision, err = r.engine.Approve(ctx, answer)
	case s.Reject != "":
		p.Decision, err = r.engine.Reject(ctx, answer)
	case s.Settle != "":
		p.Decision, err = r.engine.Decision(ctx, earlier.ID)
	}
	if s.Only == "" {
		p.Decision, err = stage.Settle(ctx, r.engine, p.Decision, err)
	}
	return p, err
}

func (r *run) earlier(name string) (x402.Payment, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	p, known := r.named[name]
	if name != "" && !known {
		return p, fmt.Errorf("no earlier step is named %s", literal.Quote(name))
	}
	return p, nil
}

func (r *run) complete(given Fields) Fields {
	f := Fields{"to": "$market", "token": symbol, "reason": "market data", "taskId": defaultTask}
	maps.Copy(f, given)
	maps.DeleteFunc(f, func(_, value string) bool { return value == "" })
	for name, value := range f {
		f[name] = r.expand(value)
	}
	return f
}

// operate does a step of the operator's or a seller's.
func (r *run) operate(ctx context.Context, s Step) (err error) {
	switch {
	case s.Redeem != "":
		return r.redeem(ctx, s.Redeem)
	case s.Open != nil:
		return r.open(ctx, *s.Open)
	case s.Rotate != nil:
		rotation := engine.Rotation{ID: s.Rotate.ID, By: operator}
		if rotation.TTL, err = duration(s.Rotate.TTL); err == nil {
			_, err = r.engine.RotateTask(ctx, rotation)
		}
		return errors.Join(err, r.engine.AwaitKeys(ctx, rotation.ID, stage.Patience))
	case s.Close != "":
		_, err = r.engine.CloseTask(ctx, s.Close, operator)
		return errors.Join(err, r.engine.AwaitKeys(ctx, s.Close, stage.Patience))
	case s.Policy != "":
		return r.write(config.PolicyFileName, s.Policy)
	case s.Edit != nil:
		return r.edit(s.Edit)
	case s.Do == "stop":
		return r.engine.Stop(ctx, operator)
	case s.Do == "freeze":
		return r.Freeze(ctx)
	case s.Do == "restart":
		if err = r.engine.Close(); err == nil {
			r.engine, err = r.Open(ctx, r.cfg)
		}
	case s.Do != "":
		err = fmt.Errorf("do is %s, and must be stop, freeze or restart", literal.Quote(s.Do))
	}
	return err
}

func (r *run) open(ctx context.Context, t Task) (err error) {
	request := engine.TaskRequest{ID: t.ID, Agent: t.Agent, By: operator}
	if request.TTL, err = duration(t.TTL); err != nil {
		return err
	}
	if t.Budget != "" {
		budget, err := literal.Decimal(t.Budget)
		if err != nil {
			return err
		}
		request.Budget = &budget
	}
	_, err = r.engine.OpenTask(ctx, request)
	return err
}

func (r *run) edit(texts []string) error {
	if len(texts) != 2 {
		return errors.New("edit takes two texts")
	}
	for _, name := range []string{config.PolicyFileName, level.PassportFile} {
		content, err := os.ReadFile(filepath.Join(r.Home, name))
		if err != nil {
			return err
		}
		if before, after, found := strings.Cut(string(content), r.expand(texts[0])); found {
			return r.write(name, before+texts[1]+after)
		}
	}
	return fmt.Errorf("neither the policy nor the passport holds %s", literal.Quote(texts[0]))
}
