package deploy

import (
	"context"
	"fmt"
	"strings"

	"github.com/purserhq/purser/internal/account"
	"github.com/purserhq/purser/internal/mandate"
	"github.com/purserhq/purser/internal/module"
)

func (d *doctor) checkMandate(ctx context.Context) {
	m, err := d.mandateOf(ctx, d.account.Address)
	if d.failed("mandate", err, checkNode) {
		return
	}
	all, err := d.survey(ctx, d.account.Address, withUsualModules(d.cfg.Module)...)
	if d.failed("mandate", err, checkNode) {
		return
	}
	d.all = all
	d.checkForgotten(m)
	if isActive(m) && d.isAnothers(m) {
		name, finding := "issuer", d.takenOver(m, "mandate renew")
		if m.Terms.Token != d.cfg.Token.Address {
			name = "mandate"
		}
		d.note(name, StatusProblem, finding.Remedy, "%s", finding.Detail)
		return
	}
	inForce := isLive(m, d.time)
	if isSet(m) && m.ByAllowance != (d.account.Kind == account.Allowance) {
		d.note("mandate", StatusProblem, errOtherRoute.Remedy, "%s", errOtherRoute.Detail)
	}
	findings := mandate.Review(d.policy, d.cfg.PurseName(), m, d.price, d.cfg.Token.Decimals, d.time)
	for _, finding := range findings {
		status := StatusWarning
		if !inForce {
			status = StatusProblem
		}
		d.note("mandate", status, finding.Remedy, "%s", finding.Detail)
	}
	if len(findings) == 0 {
		d.ok("mandate", "in line with the policy, with %s, until %s", count(len(m.Payees), "payee"), mandate.Date(m.ValidUntil()))
	}
	d.checkBalance(ctx)
	if !inForce {
		return
	}
	d.checkIssuer(m)
	d.checkGuardian(ctx, m)
	d.checkApproval(ctx, m)
	d.checkVouchers(ctx, m)
	if d.cfg.Bundler != nil {
		d.checkOperationGas(ctx, m)
	}
	d.checkWorstCase(ctx, m)
}

// checkForgotten looks for live mandates that this host's keys could spend, and that the home no longer uses.
func (d *doctor) checkForgotten(own module.Mandate) {
	for _, m := range except(d.all, own) {
		if !isLive(m, d.time) || !d.isOwnIssuer(m.Terms.Issuer) || d.isSiblings(m) {
			continue
		}
		which := "--module " + m.Module.Hex()
		if m.IsV2() {
			which += fmt.Sprintf(" --mandate-id %d", m.ID)
		}
		d.note("otherMandate", StatusWarning, "unless another home uses it, run `purser mandate uninstall "+which+"`",
			"%s is live under this home's issuer too, and adds to what a thief can take", enumerate([]module.Mandate{m}))
	}
}

func (d *doctor) checkWorstCase(ctx context.Context, m module.Mandate) {
	relayerWei, err := d.BalanceAt(ctx, d.cfg.Relayer, nil)
	if d.failed("worstCase", err, checkNode) {
		return
	}
	worst := d.worstCase(ctx, m, d.all, d.time, relayerWei)
	if d.report.WorstCaseTotals = worst.totals; worst.openDayMinor != nil {
		d.report.WorstCaseOpenDayMinor = worst.openDayMinor.String()
	}
	d.report.WorstCaseDayMinor, d.report.WorstCaseExpiryMinor = worst.dayMinor.String(), worst.expiryMinor.String()
	d.report.WorstCaseWei, d.report.WorstCaseUnbounded = worst.wei.String(), worst.unbounded
	status, remedy := StatusOK, ""
	if worst.paymasterCanBill {
		status, remedy = StatusWarning, "have the owner keep the paymaster's allowance to what you can afford to lose"
	}
	if worst.unbounded {
		status, remedy = StatusWarning, "in the version 1 mandate's home, run `purser mandate upgrade` or `purser mandate renew --paymaster none`; "+
			"or have the owner keep the paymaster's allowances, and its sponsorship, to what you can afford to lose"
	}
	d.note("worstCase", status, remedy, "%s", strings.Join(worst.sentences, " "))
}

func (d *doctor) checkIssuer(m module.Mandate) {
	d.mandateIssuer = m.Terms.Issuer
	switch _, trusted := d.cfg.FindIssuer(m.Terms.Issuer); {
	case !trusted:
		d.note("issuer", StatusProblem, "run `purser mandate sync`", "the mandate's issuer is %s, and this home's is %s", m.Terms.Issuer, d.cfg.Issuer.Address)
	case m.Terms.Issuer != d.cfg.Issuer.Address:
		d.note("issuer", StatusWarning, "have the owner sign the calls of `purser key rotate issuer`, which `purser mandate sync` writes again",
			"the mandate still names the former issuer %s, which keeps its authority until the owner signs", m.Terms.Issuer)
	default:
		d.ok("issuer", "%s is the mandate's", m.Terms.Issuer)
	}
}
