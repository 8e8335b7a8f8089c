package main

import (
	"errors"
	"iter"
	"time"

	"github.com/urfave/cli/v2"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/internal/literal"
)

func taskCommand() *cli.Command {
	ttl := func(usage string) cli.Flag { return &cli.StringFlag{Name: "ttl", Usage: usage} }
	mintNow := func() cli.Flag {
		return &cli.BoolFlag{Name: "mint-now", Usage: "put the key onchain now, and not with its first payment"}
	}
	wait := func() cli.Flag { return timeoutFlag("wait up to `D` for the chain") }
	return &cli.Command{
		Name: "task", Usage: "open, rotate, close and list tasks", Description: examples("", "purser task open task-1"),
		Subcommands: []*cli.Command{
			{
				Name: "open", Usage: "make a task, its session key and its access token", ArgsUsage: "ID",
				Description: examples("The token is shown only now. Ids are never reused.", "purser task open task-1 --agent scout --budget 1.50 --ttl 2h"),
				Flags: []cli.Flag{
					&cli.StringFlag{Name: "agent", Usage: "apply the policy's limits for agent `A`"},
					&cli.StringFlag{Name: "user", Usage: "meter the task to user `U`"},
					&cli.StringFlag{Name: "budget", DefaultText: "maxPerTask", Usage: "allow the task `X` in all, at most maxPerTask"},
					ttl("let the key live for `D` (default: 24h), at most the mandate's longest key lifetime"), mintNow(), wait(),
				},
				Action: action(1, 1, withEngine(runTaskOpen)),
			},
			{
				Name: "rotate", Usage: "replace a task's key", ArgsUsage: "ID",
				Description: examples("The old key stops at once, and is revoked onchain if it has a live grant. The task's budget is not reset.",
					"purser task rotate task-1 --new-token"),
				Flags: []cli.Flag{
					&cli.BoolFlag{Name: "new-token", Usage: "replace the access token too"},
					ttl("let the new key live for `D` (default: as long as the old)"), mintNow(), wait(),
				},
				Action: action(1, 1, withEngine(runTaskRotate)),
			},
			{
				Name: "close", Usage: "end a task, with its key, its token and its holds", ArgsUsage: "ID",
				Description: examples("", "purser task close task-1"),
				Flags:       []cli.Flag{wait()},
				Action:      action(1, 1, withEngine(runTaskClose)),
			},
			{
				Name: "list", Usage: "list the tasks", Description: examples("", "purser task list --open"),
				Flags:  []cli.Flag{&cli.BoolFlag{Name: "open", Usage: "leave out closed tasks"}},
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

func runTaskOpen(s *session, e *engine.Engine) error {
	p, _ := e.Policy()
	r := engine.TaskRequest{ID: s.Args().First(), Agent: s.String("agent"), User: s.String("user"), MintNow: s.Bool("mint-now"), By: operator()}
	budget, budgetErr := parsed(s, "budget", p.MaxPerTask, literal.Money(p.Currency))
	if s.IsSet("budget") {
		r.Budget = &budget
	}
	ttl, ttlErr := parsed(s, "ttl", 0, positiveDuration)
	timeout, timeoutErr := s.timeout()
	if err := errors.Join(budgetErr, ttlErr, timeoutErr); err != nil {
		return err
	}
	r.TTL = ttl
	if _, named := p.Agents[r.Agent]; r.Agent != "" && !named && len(p.Agents) > 0 {
		s.warn("the policy has no limits for agent " + literal.Quote(r.Agent) + ", so the account's apply")
	}
	task, err := e.OpenTask(s.Context.Context, r)
	if err != nil {
		return err
	}
	return s.keyChanged(e, "Opened", task, timeout)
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
		s.taskFields(task)
	})
	return err
}

func (s *session) taskFields(t engine.Task) {
	s.fields("state", t.State, "agent", t.Agent, "user", t.User,
		"budget", t.Budget+" ("+t.Spent+" spent, "+t.Reserved+" reserved, "+t.Remaining.Task+" left)",
		"key", t.Key, "capMinor", t.CapMinor+" ("+t.Remaining.KeyMinor+" left)",
		"expiresAt", timeText(t.ExpiresAt), "accessToken", t.AccessToken)
}

func runTaskList(s *session, e *engine.Engine) error {
	for page, err := range taskPages(s, e, !s.Bool("open")) {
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

func taskPages(s *session, e *engine.Engine, includeClosed bool) iter.Seq2[[]engine.Task, error] {
	return func(yield func([]engine.Task, error) bool) {
		for q := (engine.TaskQuery{IncludeClosed: includeClosed}); ; {
			page, err := e.Tasks(s.Context.Context, q)
			if len(page) == 0 && err == nil || !yield(page, err) || err != nil {
				return
			}
			q.After = page[len(page)-1].ID
		}
	}
}

func (s *session) taskTable(tasks []engine.Task) {
	rows := [][]string{{"TASK", "STATE", "AGENT", "SPENT", "LEFT", "KEY", "KEY LEFT", "EXPIRES"}}
	for _, t := range tasks {
		rows = append(rows, []string{t.ID, t.State, t.Agent, t.Spent, t.Remaining.Task, t.Key, t.Remaining.KeyMinor, timeText(t.ExpiresAt)})
	}
	s.table(rows...)
}
