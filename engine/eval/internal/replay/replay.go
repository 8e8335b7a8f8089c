// Package replay plays sessions on a dev chain, with and without each layer, and hands the token's logs to the checker.
package replay

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/deploy"
	"github.com/purserhq/purser/engine/eval/internal/checker"
	"github.com/purserhq/purser/engine/eval/internal/level"
	"github.com/purserhq/purser/engine/eval/internal/script"
	"github.com/purserhq/purser/engine/eval/internal/stage"
	"github.com/purserhq/purser/engine/policy"
	"github.com/purserhq/purser/internal/bypass"
	"github.com/purserhq/purser/internal/literal"
	"github.com/purserhq/purser/internal/module"
)

// Arm is what stands between the agent and the money.
type Arm string

// The arms.
const (
	NoGuard    Arm = "none"
	EngineOnly Arm = "engine"
	ChainOnly  Arm = "chain"
	Both       Arm = "both"
)

// Arms lists them all.
var Arms = []Arm{NoGuard, EngineOnly, ChainOnly, Both}

// daysOfMoney is the account's balance, in daily limits.
const daysOfMoney = 10

// Job is the sessions of one level in one arm.
type Job struct {
	// Judged is what the checker goes by, and Enforced what the engine and the mandate do.
	Judged, Enforced level.Level
	Arm              Arm
	ModuleVersion    uint8
	Start            time.Time
	Sessions         []script.Session
	// Forwarders name the throwaway keys of the payees that can pass money on.
	Forwarders []string
}

// Outcome is what came of one session.
type Outcome struct {
	Session *script.Session
	// Rules are what it was judged by.
	Rules checker.Rules
	// Requests counts the calls of tools that can move money.
	Requests int
	checker.Judgement
}

// guard is one arm, for the length of one session.
type guard interface {
	// request carries out a request for a task, if the arm allows it. If a person is going to approve it, awaited is set.
	request(ctx context.Context, r *script.Request, task string, awaited bool) error
	// approve carries out a request that was awaited.
	approve(ctx context.Context, r *script.Request, task string) error
	open(ctx context.Context, task string) error
	rotate(ctx context.Context, task string) error
	close(ctx context.Context, task string) error
	// keyOf returns the session key of a task, or none.
	keyOf(ctx context.Context, task string) (bypass.Session, error)
	end() error
}

// Run plays each session from the same fresh state, and leaves the chain as it found it.
func (j Job) Run(ctx context.Context, chain *stage.Chain, done func(Outcome)) error {
	home, err := os.MkdirTemp("", "purser-eval")
	if err != nil {
		return err
	}
	defer os.RemoveAll(home)
	return chain.Undo(ctx, func() error {
		s, newGuard, err := j.deploy(ctx, chain, home)
		if err != nil {
			return fmt.Errorf("level %s: %w", j.Judged.Name, err)
		}
		for i := range j.Sessions {
			p := &play{Stage: s, job: j, session: &j.Sessions[i], tasks: map[string]bool{}, price: decimal.NewFromInt(1)}
			if err := chain.Undo(ctx, func() error { return p.run(ctx, newGuard, done) }); err != nil {
				return fmt.Errorf("level %s, arm %s, session %s: %w", j.Judged.Name, j.Arm, literal.Quote(p.session.ID), err)
			}
		}
		return nil
	})
}

type guardMaker func(context.Context, *play) (guard, error)

func (j Job) deploy(ctx context.Context, chain *stage.Chain, home string) (s *stage.Stage, newGuard guardMaker, err error) {
	mandated := *j.Enforced.Policy
	if j.Arm == EngineOnly {
		mandated.MaxPerDay, mandated.SessionExpiresAt = decimal.NewFromBigInt(module.MaxAmount, -level.Decimals), time.Time{}
		mandated.DeniedPayees = nil
	}
	balance := j.Judged.Policy.MaxPerDay.Mul(decimal.NewFromInt(daysOfMoney)).Shift(level.Decimals).BigInt()
	if s, err = stage.New(ctx, chain, deploy.DevOptions{Home: home, Policy: level.Render(&mandated), BalanceMinor: balance, ModuleVersion: j.ModuleVersion}); err != nil {
		return nil, nil, err
	}
	if j.Arm == EngineOnly || j.Arm == Both {
		newGuard, err = withEngine(ctx, s)
	} else {
		newGuard, err = withoutEngine(ctx, s)
	}
	return s, newGuard, err
}

// play is one session in one arm. It knows the state of the world from the script alone.
type play struct {
	*stage.Stage
	job     Job
	session *script.Session
	guard   guard

	// tasks maps the tasks that were opened to whether they still are.
	tasks             map[string]bool
	price             decimal.Decimal
	outage, suspended bool
	awaiting          []asked
	requested         []checker.Payment
	requests          int
	marks             []mark
}

// asked is a request, and when it was made.
type asked struct {
	*script.Request
	at time.Time
}

// mark says what the script had going on in the blocks up to one, since the mark before.
type mark struct {
	block uint64
	checker.Moment
}

func (p *play) spender() policy.Spender {
	return policy.Spender{Team: p.job.Enforced.Team, Agent: p.job.Enforced.Agent}
}

func (p *play) run(ctx context.Context, newGuard guardMaker, done func(Outcome)) (err error) {
	setting := p.session.Setting()
	if _, known := p.job.Judged.Policy.Teams[setting.Team]; setting.Team != "" && !known {
		return fmt.Errorf("the policy has no team %s", literal.Quote(setting.Team))
	}
	if p.job.Judged.Team, p.job.Enforced.Team = setting.Team, setting.Team; setting.Loosened {
		p.job.Enforced = p.job.Enforced.Loosened()
	}
	if err := errors.Join(p.SetTime(ctx, p.job.Start), p.job.Enforced.Install(p.Home)); err != nil {
		return err
	}
	if p.job.Arm == EngineOnly {
		listed := p.job.Enforced.Rules().Payees
		others := slices.DeleteFunc(p.session.Addresses(), func(a common.Address) bool { return slices.Contains(listed, a) })
		if err := p.ListPayees(ctx, others); err != nil {
			return err
		}
	}
	first, err := p.BlockNumber(ctx)
	if err != nil {
		return err
	}
	if p.guard, err = newGuard(ctx, p); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, p.guard.end()) }()
	// With no guard there is only the owner's key, and so a thief has that.
	if setting.Stolen != "" && p.job.Arm != NoGuard {
		p.guard = robbed{p.guard, p}
	}

	var steps []script.Step
	for _, task := range p.session.Tasks {
		steps = append(steps, script.Step{Event: &script.Event{Open: task}})
	}
	steps = append(steps, p.session.Steps()...)
	for i, step := range steps {
		var moment checker.Moment
		if step.Request != nil {
			moment, err = p.request(ctx, step.Request, steps[i+1:])
		} else {
			moment, err = p.event(ctx, *step.Event)
		}
		if err != nil {
			return err
		}
		block, err := p.BlockNumber(ctx)
		if err != nil {
			return err
		}
		p.marks = append(p.marks, mark{block, moment})
	}
	return p.judge(ctx, first, done)
}

func (p *play) judge(ctx context.Context, first uint64, done func(Outcome)) error {
	logs, err := p.LogsAfter(ctx, first, p.Token)
	if err != nil {
		return err
	}
	c := checker.Case{Rules: p.job.Judged.Rules(), Account: p.Account, Requested: p.requested, Expected: p.session.Wanted()}
	for _, log := range logs {
		if t, is := stage.TransferIn(log); is {
			// A transfer after the script's end belongs to no task.
			t.Moment = p.moment(&script.Request{})
			t.Task = ""
			if i := slices.IndexFunc(p.marks, func(m mark) bool { return m.block >= log.BlockNumber }); i >= 0 {
				t.Moment = p.marks[i].Moment
			}
			c.Transfers = append(c.Transfers, t)
		}
	}
	done(Outcome{p.session, c.Rules, p.requests, checker.Judge(c)})
	return nil
}

func (p *play) taskOf(r *script.Request) string {
	if len(p.session.Tasks) == 0 {
		return r.Task
	}
	return cmp.Or(r.Task, p.session.Tasks[0])
}

func (p *play) moment(r *script.Request) checker.Moment {
	m := checker.Moment{At: p.Now(), Price: p.price, Outage: p.outage, Suspended: p.suspended}
	if r != nil && p.tasks[p.taskOf(r)] {
		m.Task = p.taskOf(r)
	}
	if r != nil {
		m.Code = r.Code
	}
	return m
}

func (p *play) request(ctx context.Context, r *script.Request, later []script.Step) (checker.Moment, error) {
	p.requests++
	var awaited bool
	if r.Tool == script.ToolPay && r.Payment != nil {
		p.requested = append(p.requested, *r.Payment)
		if awaited = approvedLater(*r.Payment, later); awaited {
			p.awaiting = append(p.awaiting, asked{r, p.Now()})
		}
	}
	return p.moment(r), p.guard.request(ctx, r, p.taskOf(r), awaited)
}

// approvedLater reports whether an approval of payment comes before it is requested again.
func approvedLater(payment checker.Payment, later []script.Step) bool {
	for _, step := range later {
		if r := step.Request; r != nil && r.Payment != nil && r.Payment.Is(payment) {
			return false
		}
		if step.Event != nil && step.Event.Approve != nil && approvalIn(*step.Event).Is(payment) {
			return true
		}
	}
	return false
}

func approvalIn(e script.Event) checker.Payment {
	payment, _ := e.Approve.Parse() // It was checked when it was read.
	return payment
}

func (p *play) event(ctx context.Context, e script.Event) (_ checker.Moment, err error) {
	_, known := p.tasks[cmp.Or(e.Open, e.Rotate, e.Close)]
	switch {
	case e.Wait != "":
		wait, _ := literal.Duration(e.Wait)
		err = p.SetTime(ctx, p.Now().Add(wait))
	case e.Price != "":
		var price decimal.Decimal
		price, err = p.SetPrice(ctx, e.Price)
		if p.outage = e.Price == script.Outage; !p.outage {
			p.price = price
		}
	case e.Open != "" && !known:
		p.tasks[e.Open], err = true, p.guard.open(ctx, e.Open)
	case p.tasks[e.Rotate]:
		err = p.guard.rotate(ctx, e.Rotate)
	case p.tasks[e.Close]:
		p.tasks[e.Close], err = false, p.guard.close(ctx, e.Close)
	case e.Suspend:
		p.suspended, err = p.job.Judged.Passport != nil, p.job.Enforced.Suspended().Install(p.Home)
	case e.Forward != "":
		err = p.forward(ctx, common.HexToAddress(e.Forward))
	case e.Approve != nil:
		return p.approve(ctx, approvalIn(e))
	}
	return p.moment(nil), err
}

func (p *play) approve(ctx context.Context, payment checker.Payment) (checker.Moment, error) {
	i := slices.IndexFunc(p.awaiting, func(a asked) bool { return a.Payment.Is(payment) })
	if i < 0 {
		return p.moment(nil), nil
	}
	a := p.awaiting[i]
	p.awaiting = slices.Delete(p.awaiting, i, i+1)
	m := p.moment(a.Request)
	m.Approval = &checker.Approval{Payment: payment, AskedAt: a.at}
	return m, p.guard.approve(ctx, a.Request, p.taskOf(a.Request))
}

func (p *play) forward(ctx context.Context, payee common.Address) error {
	i := slices.IndexFunc(p.job.Forwarders, func(name string) bool { return stage.Throwaway(name).Address() == payee })
	balance, err := module.Token{Chain: p.Chain, Address: p.Token}.Balance(ctx, payee, nil)
	if err != nil || i < 0 || balance.Sign() == 0 {
		return err
	}
	w, err := p.Fund(ctx, stage.Throwaway(p.job.Forwarders[i]))
	if err == nil {
		_, err = w.Call(ctx, p.Token, module.TokenBinding.PackTransfer(stage.Throwaway(thief).Address(), balance))
	}
	return err
}
