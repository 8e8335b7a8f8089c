// Command goclient pays through `purser serve`, as an agent with no key.
//
//	PURSER_TOKEN=purser_task_... go run ./examples/goclient
package main

import (
	"cmp"
	"context"
	"fmt"
	"log"
	"os"
	"time"

	"github.com/purserhq/purser/client"
)

func main() {
	if err := run(context.Background()); err != nil {
		log.Fatal(err)
	}
}

func run(ctx context.Context) error {
	purser, err := client.New(cmp.Or(os.Getenv("PURSER_URL"), "http://127.0.0.1:8402"), os.Getenv("PURSER_TOKEN"), nil)
	if err != nil {
		return err
	}
	budget, err := purser.Budget(ctx)
	if err != nil {
		return err
	}
	d, err := purser.Propose(ctx, client.Proposal{
		To: budget.Payees[0].Address, AmountMinor: "250000", Token: budget.Token, Reason: "price snapshot",
		IdempotencyKey: "go-snapshot-1", // Running this again pays nothing more.
	}, 10*time.Second)
	if err == nil && (d.Status == client.Held || d.Status == client.Pending) {
		fmt.Printf("%s: %s\n", d.Status, d.Message)
		d, err = purser.Wait(ctx, d.ID)
	}
	if err != nil {
		return err
	}
	fmt.Printf("%s: %s\n", d.Status, d.Message)
	return nil
}
