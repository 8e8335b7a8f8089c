package main

import (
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
	// If only some chains answer, there are figures beside the error.
	r, err := e.Reconcile(s.Context.Context, timeout)
	if len(r.Purses) == 0 {
		return err
	}
	s.result(r, func() {
		for _, p := range r.Purses {
			tokens := func(minor string) string { return tokensText(minor, p.Decimals, p.Symbol) }
			s.line("Purse %s, up to block %d of chain %d:", p.Name, p.Block, p.ChainID)
			s.fields("booked", tokens(p.BookedMinor), "paid by session keys onchain", tokens(p.OnchainMinor), "  of that, without the engine", tokens(p.ForeignMinor),
				"refunded by payees", tokens(p.RefundedMinor), "moved by the owner", tokens(p.OwnerMinor), "not read further", p.Error)
		}
		s.line("Payments pending: %d.", r.Pending)
		for _, d := range r.Discrepancies {
			s.line("%s %s (transaction %s)", s.paint(red, "discrepancy:"), plaintext.Terminal(d.Message), d.TxHash)
		}
		if len(r.Discrepancies) == 0 && err == nil {
			s.line("No discrepancies.")
		}
	})
	s.warn(r.Notes...)
	if err == nil && len(r.Discrepancies) > 0 {
		return errReported
	}
	return err
}
