package main

import (
	"fmt"

	"github.com/urfave/cli/v2"

	"github.com/purserhq/purser/engine"
	"github.com/purserhq/purser/internal/plaintext"
)

func reconcileCommand() *cli.Command {
	return &cli.Command{
		Name: "reconcile", Usage: "finish pending payments, then compare the books with the chain",
		Description: examples("A key that spent without the engine is stopped and revoked. Exits with 1 if there are discrepancies.", "purser reconcile"),
		Flags: []cli.Flag{
			timeoutFlag("wait up to `D` for pending payments"),
			&cli.BoolFlag{Name: "acknowledge", Usage: "first mark the discrepancies already reported as seen"},
		},
		Action: action(0, 0, withEngine(runReconcile)),
	}
}

func runReconcile(s *session, e *engine.Engine) error {
	timeout, err := s.timeout()
	if err != nil {
		return err
	}
	if s.Bool("acknowledge") {
		count, err := e.Acknowledge(s.Context.Context, operator())
		if err != nil {
			return err
		}
		s.note("Discrepancies acknowledged: %d.", count)
	}
	r, err := e.Reconcile(s.Context.Context, timeout)
	if err != nil {
		return err
	}
	s.result(r, func() {
		s.line("Up to block %d, in minor units:", r.Block)
		s.fields("booked", r.BookedMinor, "paid by session keys onchain", r.OnchainMinor, "  of that, without the engine", r.ForeignMinor,
			"moved by the owner", r.OwnerMinor, "payments pending", fmt.Sprint(r.Pending))
		for _, d := range r.Discrepancies {
			s.line("%s %s (transaction %s)", s.paint(red, "discrepancy:"), plaintext.Terminal(d.Message), d.TxHash)
		}
		if len(r.Discrepancies) == 0 {
			s.line("No discrepancies.")
		}
	})
	s.warn(r.Notes...)
	if len(r.Discrepancies) > 0 {
		return errReported
	}
	return nil
}
