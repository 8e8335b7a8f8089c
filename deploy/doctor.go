package deploy

import (
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/rpc"

	"github.com/purserhq/purser/bindings/devfeed"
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
	// WorstCaseValue is those totals together, in the valuation currency.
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

const checkNode = "check the node at chain.rpc"

func (d *doctor) checkClock(ctx context.Context) {
	head, err := d.Block(ctx, rpc.LatestBlockNumber)
	if d.failed("clock", err, checkNode) {
		return
	}
	const remedy = "set this machine's clock (NTP); if it is right, the node is not in sync: use another"
	switch age := time.Since(time.Unix(int64(head.Time), 0)).Round(time.Second); {
	case d.cfg.Chain.Dev:
		d.ok("clock", "dev chain %d keeps its own time, and is at block %d", d.id, head.Number)
	case age < -maxChainAhead:
		d.note("clock", StatusProblem, remedy, "the newest block is dated %s ahead of this machine's clock", -age)
	case age > maxChainBehind:
		d.note("clock", StatusProblem, remedy, "the newest block is %s old by this machine's clock", age)
	default:
		d.ok("clock", "chain %d is at block %d, within %s of this machine's clock", d.id, head.Number, age.Abs())
	}
}

func (d *doctor) checkPrice(ctx context.Context) {
	const remedy = "check `prices` in " + config.FileName + " against the source's own documentation"
	for _, source := range d.cfg.Prices.Sources {
		if source.Chainlink == nil {
			continue
		}
		if d.isDevFeed(ctx, source.Chainlink.Feed) {
			d.ok("feed", "%s is a test feed, which anyone can set", source.Chainlink.Feed)
			continue
		}
		description, err := d.checkFeed(ctx, source.Chainlink.Feed, d.cfg.Token.Symbol, d.cfg.Prices.Currency)
		if !d.failed("feed", err, remedy) {
			d.ok("feed", "%s is %q", source.Chainlink.Feed, description)
		}
	}
	var err error
	if d.price, err = d.quote(ctx); !d.failed("price", err, remedy) {
		d.ok("price", "%s %s from %s, set %s ago", d.price.Market, d.price.Currency, d.price.Source, max(0, d.time.Sub(d.price.UpdatedAt)).Round(time.Second))
	}
}

// isDevFeed is true of the feed of an added dev purse, which calls itself USDC's whatever the token is.
func (d *doctor) isDevFeed(ctx context.Context, feed common.Address) bool {
	if !d.cfg.Chain.Dev || d.cfg.PurseName() == config.MainPurse {
		return false
	}
	code, err := d.CodeAt(ctx, feed, nil)
	return err == nil && build{code: common.FromHex(devfeed.DevPriceFeedMetaData.Bin)}.holds(code)
}

func (d *doctor) checkToken(ctx context.Context) bool {
	const remedy = "correct `token` in " + config.FileName
	want := d.cfg.Token
	actual, err := d.readToken(ctx, want.Address)
	switch {
	case d.failed("token", err, remedy):
		return false
	case actual.Decimals != want.Decimals:
		d.note("token", StatusProblem, remedy, "%s has %d decimals, not %d", want.Address, actual.Decimals, want.Decimals)
		return false
	case actual.Symbol != want.Symbol:
		d.note("token", StatusWarning, remedy, "%s calls itself %.40q, not %q", want.Address, actual.Symbol, want.Symbol)
	default:
		d.ok("token", "%s is %s, with %d decimals", want.Address, want.Symbol, want.Decimals)
	}
	return true
}

func (d *doctor) checkModule(ctx context.Context) bool {
	code, err := d.CodeAt(ctx, d.cfg.Module, nil)
	if d.failed("module", err, checkNode) {
		return false
	}
	if len(code) == 0 {
		d.note("module", StatusProblem, "run `purser deploy`", "there is no contract at %s", d.cfg.Module)
		return false
	}
	b := buildOf(d.cfg.ModuleVersion)
	same, err := d.isBuild(ctx, b, d.cfg.Module, code)
	if d.failed("module", err, checkNode) {
		return false
	}
	if !same {
		d.note("module", StatusProblem, fmt.Sprintf("check `moduleVersion` in %s, or use the release that deployed it; or run `purser mandate uninstall`, "+
			"set `module` to %s, and run `purser deploy` and `purser attach`", config.FileName, b.address()),
			"the code at %s is not this build's module, version %d", d.cfg.Module, b.version)
		return false
	}
	d.ok("module", "%s holds this build's code, version %d", d.cfg.Module, b.version)
	return true
}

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
