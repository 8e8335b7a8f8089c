// Command library uses the engine in a program of its own: it opens a task, pays, and closes the task.
//
//	purser init --dev --rpc http://127.0.0.1:8545
//	go run ./examples/library
package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"os"
	"time"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/engine/proposal"
)

func main() {
	if err := run(context.Background()); err != nil {
		log.Fatal(err)
	}
}

func run(ctx context.Context) (err error) {
	e, err := engine.Open(ctx, cmp.Or(os.Getenv("PURSER_HOME"), config.DefaultHome()), engine.Options{})
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, e.Close()) }()

	task, err := e.OpenTask(ctx, engine.TaskRequest{ID: fmt.Sprint("example-", time.Now().UnixMilli()), By: "example"})
	if err != nil {
		return err
	}

	// In a real program, these bytes are the arguments of the model's tool call.
	policy, _ := e.Policy()
	raw, err := json.Marshal(proposal.Proposal{
		To: policy.Allowlist[0].Address.Hex(), AmountMinor: "250000", Token: e.Config().Token.Symbol, Reason: "price snapshot",
	})
	if err != nil {
		return err
	}
	// A refusal is a decision, not an error. The Caller keeps the model to its own task.
	d, err := e.Pay(ctx, engine.Caller{Name: "example", TaskID: task.ID}, raw, time.Minute)
	if err == nil && d.Status == engine.StatusHeld {
		fmt.Printf("held: %s\nAnswer with `purser approve %s`.\n", d.Message, d.ID)
		for err == nil && d.Status == engine.StatusHeld {
			time.Sleep(time.Second)
			d, err = e.Decision(ctx, d.ID)
		}
		if err == nil {
			d, err = e.Wait(ctx, d.ID, time.Minute)
		}
	}
	if err != nil {
		return err
	}
	fmt.Printf("%s: %s\n", d.Status, d.Message)

	if _, err := e.CloseTask(ctx, task.ID, "example"); err != nil {
		return err
	}
	return e.AwaitKeys(ctx, task.ID, time.Minute)
}
