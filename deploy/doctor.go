package deploy

import (
	"context"
	"fmt"
	"time"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/engine/price"
	"github.com/purserhq/purser/internal/account"
	"github.com/purserhq/purser/internal/mandate"
	"github.com/purserhq/purser/internal/module"
)

// The values of a Check's Status.
const (
	StatusOK = "ok"
	// StatusWarning needs attention, while payments still work.
	StatusWarning = "warning"
	// StatusProblem stops payments, or makes them unsafe.
	StatusProblem = "problem"
)

const (
	maxChainAhead  = 30 * time.Second
	maxChainBehind = time.Minute
)

// Check is one finding of Doctor.
type Check struct {
	// Purse is set if the home has several, unless the check is about them all.
	Purse string `json:"purse,omitempty"`
	// Name is stable, and Detail is for people. A name may appear more than once.
	Name   string `json:"name"`
	Status string `json:"status"`
	Detail string `json:"detail"`
	// Remedy is set unless the status is ok.
	Remedy string `json:"remedy,omitempty"`
}

// Report is what Doctor found. A figure that could not be read is empty.
// With several purses, the figures in one token or on one chain are the main purse's, and Purses has each one's.
type Report struct {
	// Healthy is set when no check is a problem.
	Healthy bool    `json:"healthy"`
	Checks  []Check `json:"checks"`

	BalanceMinor string `json:"balanceMinor,omitempty"`
	// The worst cases bound what a thief with every engine key could pay to payees under this mandate, whatever the balance.
	WorstCaseDayMinor    string `json:"worstCaseDayMinor,omitempty"`
	WorstCaseExpiryMinor string `json:"worstCaseExpiryMinor,omitempty"`
	// WorstCaseOpenDayMinor is the part of a day's worst case that the open allowance lets go to any address.
	WorstCaseOpenDayMinor string `json:"worstCaseOpenDayMinor,omitempty"`
	// WorstCaseTotals is what the owner can lose: the live mandates of every purse's account, summed by chain and token.
	WorstCaseTotals []Exposure `json:"worstCaseTotals,omitempty"`
	// WorstCaseValue is those totals together, in the policy's currency.
	WorstCaseValue *TotalExposure `json:"worstCaseValue,omitempty"`
	// WorstCaseWei is the ETH that the thief could take too: the relayer's, and the gas budget.
	WorstCaseWei string `json:"worstCaseWei,omitempty"`
	// WorstCaseUnbounded is set when a live mandate in version 1 has a paymaster, whose charges come on top and have no limit.
	WorstCaseUnbounded bool `json:"worstCaseUnbounded,omitempty"`
	// RunwayPayments is how many payments the relayer can afford at present fees.
	RunwayPayments string `json:"runwayPayments,omitempty"`

	// Purses is set if several were checked.
	Purses []PurseReport `json:"purses,omitempty"`
}

// Doctor compares each of a home's purses with its chain, and has each signer sign. It sends nothing, and never asks for
// the passphrase: it tries the keys on disk only if PURSER_PASSPHRASE or PURSER_PASSPHRASE_FILE is set. The error is for a
// home, or the chain of its only purse, that cannot be opened at all. With several purses, such a chain is a problem in the report.
func Doctor(ctx context.Context, homeDir string) (*Report, error) {
	whole, err := config.Load(homeDir)
	if err != nil {
		return nil, err
	}
	if len(whole.Purses) > 0 {
		return examineAll(ctx, homeDir, whole)
	}
	return DoctorPurse(ctx, homeDir, "")
}

// DoctorPurse is Doctor for one purse. Its worst case covers only that purse's account.
func DoctorPurse(ctx context.Context, homeDir, purse string) (*Report, error) {
	d, err := examine(ctx, homeDir, purse)
	if err != nil {
		return nil, err
	}
	if len(d.stakes) > 0 {
		d.report.WorstCaseValue = sumStakes([]*doctor{d}, d.policy.Currency).value
	}
	d.report.checkKeys(ctx, homeDir, d)
	d.report.Checks = append(d.report.Checks, unknownPurses(d.policy, append(d.siblings, d.cfg))...)
	return &d.report, nil
}

// examine checks one purse, and closes its chain.
func examine(ctx context.Context, homeDir, purse string) (*doctor, error) {
	h, err := openHome(ctx, homeDir, purse)
	if err != nil {
		return nil, err
	}
	defer h.Close()
	d := &doctor{home: h, report: Report{Healthy: true}}
	if d.time, err = h.now(ctx); err != nil {
		return nil, err
	}
	d.checkClock(ctx)
	d.checkPrice(ctx)
	tokenWorks := d.checkToken(ctx)
	if d.checkModule(ctx) && d.checkAccount(ctx) && tokenWorks {
		d.checkMandate(ctx)
	}
	if h.cfg.Upgrade != nil {
		d.note("upgrade", StatusWarning, "have the owner sign the calls from `purser mandate upgrade`, or remove `upgrade` from "+config.FileName,
			"the move to version 2 of the module waits for the owner")
	}
	d.checkRunway(ctx)
	if h.cfg.Bundler != nil {
		d.checkBundler(ctx)
	}
	d.stakes, d.stakesErr = d.findStakes(ctx)
	return d, nil
}

type doctor struct {
	*home
	report  Report
	time    time.Time
	price   price.Quote
	account account.Account
	// mandateIssuer is the one that the mandate names, if that is in force.
	mandateIssuer common.Address
	// all is every mandate that the account has or could have.
	all []module.Mandate
	// stakes are the live ones, unless stakesErr kept them from being read.
	stakes    []stake
	stakesErr error
}

func (d *doctor) ok(name, format string, args ...any) {
	d.note(name, StatusOK, "", format, args...)
}

func (d *doctor) note(name, status, remedy, format string, args ...any) {
	purse := d.label()
	d.report.Checks = append(d.report.Checks, Check{
		Purse: purse, Name: name, Status: status, Detail: mandate.Aim(fmt.Sprintf(format, args...), purse), Remedy: mandate.Aim(remedy, purse),
	})
	d.report.Healthy = d.report.Healthy && status != StatusProblem
}

// failed reports whether err is set, and if so notes it as a problem.
func (d *doctor) failed(name string, err error, remedy string) bool {
	if err != nil {
		d.note(name, StatusProblem, remedy, "%v", err)
	}
	return err != nil
}
