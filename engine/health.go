package engine

import (
	"context"
	"fmt"
	"time"

	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/settle"
	"github.com/purserhq/purser/internal/module"
)

// Ready returns ErrStorage if the database does not answer or has no room to write, ErrUnavailable if the chain does
// not answer, and ErrConflict if the account has no mandate, or another home's. A frozen or expired one is no error.
func (e *Engine) Ready(ctx context.Context) error {
	if err := e.ledger.Probe(ctx); err != nil {
		return err
	}
	chain, err := e.readChain(ctx).state()
	if err != nil {
		return errorf(ErrUnavailable, "%w", err)
	}
	if m := chain.Mandate; m.Status == module.MandateNone || e.foreignMandate(m) != "" {
		_, message := e.mandateNews(chain.View)
		return errorf(ErrConflict, "%s", message)
	}
	return nil
}

// CheckDatabase returns an error if home's database does not answer or has no room to write.
// It creates and changes nothing, and a database that no engine has used yet passes.
func CheckDatabase(ctx context.Context, home string) error {
	cfg, err := config.Load(home)
	if err != nil {
		return err
	}
	return ledger.ProbeAt(ctx, databaseIn(home, cfg))
}

// foreignMandate says why m is not this home's. It is empty if it is, or if there is no mandate.
func (e *Engine) foreignMandate(m module.Mandate) string {
	const format = "the mandate onchain is not this home's, so nothing can be paid: its %s is %s, and config.yaml names %s"
	switch {
	case m.Status == module.MandateNone:
	case m.Terms.Token != e.config.Token.Address:
		return fmt.Sprintf(format, "token", m.Terms.Token, e.config.Token.Address)
	case m.Terms.Issuer != e.config.Issuer.Address:
		return fmt.Sprintf(format, "issuer", m.Terms.Issuer, e.config.Issuer.Address)
	}
	return ""
}

// mandateNews says how the mandate stands, in words that change only when that does.
func (e *Engine) mandateNews(v *settle.View) (ledger.Event, string) {
	m := v.Mandate
	switch foreign := e.foreignMandate(m); {
	case m.Status == module.MandateNone:
		return ledger.EventMandateLost, "the account has no mandate, so nothing can be paid"
	case foreign != "":
		return ledger.EventMandateLost, foreign
	case m.Status == module.MandateFrozen:
		return ledger.EventFrozen, fmt.Sprintf("the mandate is frozen, in epoch %#x", m.Epoch)
	case !v.Now.Before(m.ValidUntil()):
		return ledger.EventMandateLost, fmt.Sprintf("the mandate expired at %s, so nothing can be paid", m.ValidUntil().Format(time.RFC3339))
	}
	return ledger.EventMandate, fmt.Sprintf("the mandate is in force, in epoch %#x", m.Epoch)
}
