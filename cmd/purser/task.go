package main

import (
	"errors"
	"iter"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/policy"
	"github.com/purserhq/purser/engine/proposal"
	"github.com/purserhq/purser/internal/literal"
)

func taskCommand() *cli.Command {
	ttl := func(usage string) cli.Flag { return &cli.StringFlag{Name: "ttl", Usage: usage} }
	mintNow := func() cli.Flag {
		return &cli.BoolFlag{Name: "mint-now", Usage: "put the key onchain now, and not with its first payment"}
	}
	wait := func() cli.Flag { return timeoutFlag("wait up to `D` for the chain") }
	return &cli.Command{
		Name: "task", Usage: "open, raise, rotate, close and list tasks", Description: examples("", "purser task open task-1"),
		Subcommands: []*cli.Command{
			{
				Name: "open", Usage: "make a task, its session key and its access token", ArgsUsage: "ID",
				Description: examples("The token is shown only now. Ids are never reused.", "purser task open task-1 --agent scout --budget 1.50 --ttl 2h"),
				Flags: []cli.Flag{
					&cli.StringFlag{Name: "agent", Usage: "apply the policy's limits for agent `A`"},
					&cli.StringFlag{Name: "team", Usage: "apply the policy's limits for team `T`"},
					&cli.StringFlag{Name: "user", Usage: "apply the policy's limits for user `U`, and report the task's spending under that name"},
					&cli.StringFlag{Name: "budget", DefaultText: "maxPerTask", Usage: "let the task spend `X` in all, in the policy's currency and at most maxPerTask"},
					ttl("let the task and its session key expire after `D` (default: 24h), at most the mandate's longest key lifetime"), mintNow(), wait(),
				},
				Action: action(1, 1, withEngine(runTaskOpen)),
			},
			{
				Name: "raise", Usage: "raise a task's budget", ArgsUsage: "ID",
				Description: examples("The task gets a session key that can spend the new budget, and keeps its access token, its expiry and its pending payments. It is safe to repeat.",
					"purser task raise task-1 --budget 2.00"),
				Flags:  []cli.Flag{&cli.StringFlag{Name: "budget", Usage: "let the task spend `X` in all, in the policy's currency and at most maxPerTask"}, wait()},
				Action: action(1, 1, withEngine(runTaskRaise)),
			},
			{
				Name: "rotate", Usage: "replace a task's session key", ArgsUsage: "ID",
				Description: examples("The old key stops at once, and is revoked onchain if it could still be used there. The task's budget is not reset.",
					"purser task rotate task-1 --new-token"),
				Flags: []cli.Flag{
					&cli.BoolFlag{Name: "new-token", Usage: "replace the access token too"},
					ttl("let the task and its new key expire after `D` (default: as long as the old key was given)"), mintNow(), wait(),
				},
				Action: action(1, 1, withEngine(runTaskRotate)),
			},
			{
				Name: "close", Usage: "end a task, with its session key, its access token and its holds", ArgsUsage: "ID",
				Description: examples("", "purser task close task-1"),
				Flags:       []cli.Flag{wait()},
				Action:      action(1, 1, withEngine(runTaskClose)),
			},
			{
				Name: "list", Usage: "list the tasks", Description: examples("", "purser task list --open"),
				Flags: []cli.Flag{
					&cli.BoolFlag{Name: "open", Usage: "leave out closed tasks"},
					&cli.StringFlag{Name: "team", Usage: "list only the tasks of team `T`"},
				},
				Action: action(0, 0, withEngine(runTaskList)),
			},
		},
	}
}

func positiveDuration(text string) (time.Duration, error) {
	d, err := literal.Duration(text)
	if err == nil && d == 0 {
		err = errors.New("it must be more than zero")
	}
	return d, err
}

// nameIn returns the name in a flag. An empty one is refused, as a script's unset variable would otherwise mean everybody.
func (s *session) nameIn(flag string) (string, error) {
	return parsed(s, flag, "", func(name string) (string, error) { return name, proposal.ValidID(name) })
}

func runTaskOpen(s *session, e *engine.Engine) error {
	p, _ := e.Policy()
	r := engine.TaskRequest{ID: s.Args().First(), Agent: s.String("agent"), User: s.String("user"), MintNow: s.Bool("mint-now"), By: operator()}
	budget, budgetErr := parsed(s, "budget", p.MaxPerTask, literal.Money(p.Currency))
	if s.IsSet("budget") {
		r.Budget = &budget
	}
	ttl, ttlErr := parsed(s, "ttl", 0, positiveDuration)
	timeout, timeoutErr := s.timeout()
	team, teamErr := s.nameIn("team")
	if err := errors.Join(budgetErr, ttlErr, timeoutErr, teamErr); err != nil {
		return err
	}
	r.TTL, r.Team = ttl, team
	task, err := e.OpenTask(s.Context.Context, r)
	if err != nil {
		return err
	}
	_, named := p.Agents[r.Agent]
	if _, byDefault := p.Agents[policy.Default]; r.Agent != "" && !named && !byDefault && len(p.Agents) > 0 {
		s.warn("the policy has no limits for agent " + literal.Quote(r.Agent) + ", so the account's apply")
	}
	return s.keyChanged(e, "Opened", task, timeout)
}

func runTaskRaise(s *session, e *engine.Engine) error {
	if !s.IsSet("budget") {
		return usagef("--budget is required: it is the task's new total")
	}
	p, _ := e.Policy()
	budget, budgetErr := parsed(s, "budget", p.MaxPerTask, literal.Money(p.Currency))
	timeout, timeoutErr := s.timeout()
	if err := errors.Join(budgetErr, timeoutErr); err != nil {
		return err
	}
	task, err := e.RaiseBudget(s.Context.Context, s.Args().First(), budget, operator())
	if err != nil {
		return err
	}
	return s.keyChanged(e, "Raised the budget of", task, timeout)
}

func runTaskRotate(s *session, e *engine.Engine) error {
	ttl, ttlErr := parsed(s, "ttl", 0, positiveDuration)
	timeout, timeoutErr := s.timeout()
	if err := errors.Join(ttlErr, timeoutErr); err != nil {
		return err
	}
	id := s.Args().First()
	task, err := e.RotateTask(s.Context.Context, engine.Rotation{
		ID: id, TTL: ttl, NewToken: s.Bool("new-token"), MintNow: s.Bool("mint-now"), By: operator(),
	})
	if err != nil {
		// The old key may be stopped all the same, and its revocation must not wait.
		return errors.Join(err, e.AwaitKeys(s.Context.Context, id, timeout))
	}
	return s.keyChanged(e, "Rotated", task, timeout)
}

func runTaskClose(s *session, e *engine.Engine) error {
	timeout, err := s.timeout()
	if err != nil {
		return err
	}
	task, err := e.CloseTask(s.Context.Context, s.Args().First(), operator())
	if err != nil {
		return err
	}
	return s.keyChanged(e, "Closed", task, timeout)
}

// keyChanged waits for the chain, and prints the task even if that fails, or its token would be lost.
func (s *session) keyChanged(e *engine.Engine, verb string, task engine.Task, timeout time.Duration) error {
	err := e.AwaitKeys(s.Context.Context, task.ID, timeout)
	if err == nil && s.Bool("mint-now") {
		var minted engine.Task
		if minted, err = e.Task(s.Context.Context, task.ID); err == nil && !minted.Minted {
			err = errors.New("the key was not minted: see `purser doctor`")
		}
		task.Minted = minted.Minted
	}
	s.result(task, func() {
		s.line("%s task %s.", verb, task.ID)
		s.taskFields(e, task)
	})
	return err
}

func (s *session) taskFields(e *engine.Engine, t engine.Task) {
	p, _ := e.Policy()
	purse := t.Purse
	if len(e.Purses()) == 1 {
		purse = ""
	}
	if isClosed(t) {
		s.fields("state", t.State, "team", t.Team, "agent", t.Agent, "user", t.User,
			"budget", t.Budget+" "+p.Currency+" ("+t.Spent+" spent, "+t.Reserved+" reserved)", "purse", purse, "key", t.Key)
		return
	}
	s.fields("state", t.State, "team", t.Team, "agent", t.Agent, "user", t.User,
		"budget", t.Budget+" "+p.Currency+" ("+t.Spent+" spent, "+t.Reserved+" reserved, "+t.Remaining.Task+" left)",
		"purse", purse, "key", t.Key, "cap", t.Cap+" "+t.Token+" ("+t.CapLeft+" left)",
		"expiresAt", timeText(t.ExpiresAt), "accessToken", t.AccessToken)
}

// isClosed is true of a task that can spend nothing more, whatever its budget and its key had left.
func isClosed(t engine.Task) bool { return t.State == "closed" }

func runTaskList(s *session, e *engine.Engine) error {
	team, err := s.nameIn("team")
	if err != nil {
		return err
	}
	for page, err := range taskPages(s, e, engine.TaskQuery{IncludeClosed: !s.Bool("open"), Team: team}) {
		if err != nil {
			return err
		}
		if !s.json {
			s.taskTable(page)
		}
		for _, task := range page {
			s.result(task, func() {})
		}
	}
	return nil
}

func taskPages(s *session, e *engine.Engine, first engine.TaskQuery) iter.Seq2[[]engine.Task, error] {
	return func(yield func([]engine.Task, error) bool) {
		for q := first; ; {
			page, err := e.Tasks(s.Context.Context, q)
			if len(page) == 0 && err == nil || !yield(page, err) || err != nil {
				return
			}
			q.After = page[len(page)-1].ID
		}
	}
}

func (s *session) taskTable(tasks []engine.Task) {
	rows := [][]string{{"TASK", "STATE", "TEAM", "AGENT", "SPENT", "LEFT", "KEY", "KEY LEFT", "EXPIRES"}}
	for _, t := range tasks {
		left, keyLeft, expires := t.Remaining.Task, t.CapLeft+" "+t.Token, timeText(t.ExpiresAt)
		if isClosed(t) {
			left, keyLeft, expires = "", "", ""
		}
		rows = append(rows, []string{t.ID, t.State, t.Team, t.Agent, t.Spent, left, t.Key, keyLeft, expires})
	}
	s.table(rows...)
}
