package deploy

import (
	"context"
	"fmt"
	"maps"
	"math/big"
	"slices"
	"strings"

	"github.com/ethereum/go-ethereum/common"
	"github.com/shopspring/decimal"

	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/engine/policy"
	"github.com/purserhq/purser/engine/price"
	"github.com/purserhq/purser/internal/mandate"
	"github.com/purserhq/purser/internal/module"
)

// PurseReport has the figures of a Report for one of several purses.
type PurseReport struct {
	Name                  string `json:"name"`
	Healthy               bool   `json:"healthy"`
	BalanceMinor          string `json:"balanceMinor,omitempty"`
	WorstCaseDayMinor     string `json:"worstCaseDayMinor,omitempty"`
	WorstCaseExpiryMinor  string `json:"worstCaseExpiryMinor,omitempty"`
	WorstCaseOpenDayMinor string `json:"worstCaseOpenDayMinor,omitempty"`
	WorstCaseWei          string `json:"worstCaseWei,omitempty"`
	RunwayPayments        string `json:"runwayPayments,omitempty"`
}

// TotalExposure is the value of the worst cases of all live mandates, at present prices and rounded up. Gas is not in it.
type TotalExposure struct {
	Currency string `json:"currency"`
	Day      string `json:"day"`
	Expiry   string `json:"expiry"`
	// OpenDay is the part of Day that open allowances let go to any address. It is empty if there is none.
	OpenDay string `json:"openDay,omitempty"`
	// Incomplete is set if it leaves out a purse that could not be read, or a token that has no price.
	Incomplete bool `json:"incomplete,omitempty"`
}

func examineAll(ctx context.Context, homeDir string, whole *config.Config) (*Report, error) {
	p, err := loadPolicy(homeDir)
	if err != nil {
		return nil, err
	}
	doctors := make([]*doctor, len(whole.PurseNames()))
	eachPurse(whole, func(i int, cfg *config.Config) {
		d, err := examine(ctx, homeDir, cfg.PurseName())
		if err != nil {
			d = &doctor{home: &home{cfg: cfg, siblings: siblingsOf(whole, cfg.PurseName())}, stakesErr: err}
			d.failed("chain", err, checkNode)
		}
		doctors[i] = d
	})
	if err := ctx.Err(); err != nil {
		return nil, err
	}

	report := doctors[0].report
	report.Checks = nil
	for _, d := range doctors {
		r := d.report
		report.Checks, report.Healthy = append(report.Checks, r.Checks...), report.Healthy && r.Healthy
		report.Purses = append(report.Purses, PurseReport{
			Name: d.cfg.PurseName(), Healthy: r.Healthy, BalanceMinor: r.BalanceMinor, RunwayPayments: r.RunwayPayments, WorstCaseWei: r.WorstCaseWei,
			WorstCaseDayMinor: r.WorstCaseDayMinor, WorstCaseExpiryMinor: r.WorstCaseExpiryMinor, WorstCaseOpenDayMinor: r.WorstCaseOpenDayMinor,
		})
	}
	sum := sumStakes(doctors, p.Currency)
	report.WorstCaseTotals, report.WorstCaseValue, report.WorstCaseUnbounded = sum.totals, sum.value, sum.unbounded
	report.checkKeys(ctx, homeDir, doctors...)
	report.Checks = append(slices.Concat(report.Checks, unknownPurses(p, pursesOf(whole))), sum.check())
	return &report, nil
}

// unknownPurses warns of each name in the policy that no purse has. A share with a mistyped name limits nothing.
func unknownPurses(p *policy.Policy, purses []*config.Config) (checks []Check) {
	named := map[string]string{}
	for section, entries := range map[string]map[string]policy.Entry{"teams": p.Teams, "users": p.Users, "agents": p.Agents} {
		for who, entry := range entries {
			for _, name := range entry.Purses {
				if key := section + "." + who + ".purses"; named[name] == "" || key < named[name] {
					named[name] = key
				}
			}
		}
	}
	for name := range p.Purses {
		named[name] = "purses"
	}
	for _, name := range slices.Sorted(maps.Keys(named)) {
		if !slices.ContainsFunc(purses, func(purse *config.Config) bool { return purse.PurseName() == name }) {
			checks = append(checks, Check{
				Name: "purses", Status: StatusWarning, Remedy: "correct the name in " + config.PolicyFileName + ", or run `purser purse add " + name + "`",
				Detail: fmt.Sprintf("the policy names the purse %s in `%s`, and %s has no such purse", name, named[name], config.FileName),
			})
		}
	}
	return checks
}

// asset is a token on a chain.
type asset struct {
	chainID uint64
	token   common.Address
}

// stake is what one live mandate can lose.
type stake struct {
	place                               stakePlace
	asset                               asset
	dayMinor, expiryMinor, openDayMinor *big.Int
	unbounded                           bool
}

// stakePlace tells a mandate from every other, since purses on one account find the same ones.
type stakePlace struct {
	chainID         uint64
	account, module common.Address
	id              uint8
}

// findStakes lists the account's live mandates, whatever state the purse's own is in.
func (d *doctor) findStakes(ctx context.Context) (stakes []stake, err error) {
	account, all := d.cfg.Account.Address, d.all
	if all == nil && account != (common.Address{}) {
		if all, err = d.survey(ctx, account, withUsualModules(d.cfg.Module)...); err != nil {
			return nil, err
		}
	}
	for _, m := range where(all, func(m module.Mandate) bool { return isLive(m, d.time) }) {
		s := stake{place: stakePlace{d.id, account, m.Module, m.ID}, asset: asset{d.id, m.Terms.Token}, unbounded: isUnbounded(m)}
		s.dayMinor, s.expiryMinor = bounds(m, m.Terms.Ceiling, d.time)
		s.openDayMinor, _ = bounds(m, m.Open(), d.time)
		stakes = append(stakes, s)
	}
	return stakes, nil
}

// stakeSum is what the owners of all purses can lose.
type stakeSum struct {
	totals    []Exposure
	value     *TotalExposure
	mandates  int
	unbounded bool
	// amounts puts each total into words, and gaps says what the value leaves out.
	amounts, gaps []string
}

func sumStakes(doctors []*doctor, currency string) stakeSum {
	var sum stakeSum
	var assets []asset
	byAsset, seen := map[asset][]stake{}, map[stakePlace]bool{}
	for _, d := range doctors {
		if d.stakesErr != nil {
			sum.gaps = append(sum.gaps, "the purse "+d.cfg.PurseName()+", whose chain could not be read")
		}
		for _, s := range d.stakes {
			if seen[s.place] {
				continue
			}
			if seen[s.place] = true; byAsset[s.asset] == nil {
				assets = append(assets, s.asset)
			}
			byAsset[s.asset] = append(byAsset[s.asset], s)
			sum.mandates, sum.unbounded = sum.mandates+1, sum.unbounded || s.unbounded
		}
	}

	var dayValue, expiryValue, openValue decimal.Decimal
	for _, a := range assets {
		inADay, byExpiry, open := new(big.Int), new(big.Int), new(big.Int)
		for _, s := range byAsset[a] {
			inADay.Add(inADay, s.dayMinor)
			byExpiry.Add(byExpiry, s.expiryMinor)
			open.Add(open, s.openDayMinor)
		}
		token, quote := describeAsset(doctors, a)
		sum.totals = append(sum.totals, Exposure{
			ChainID: a.chainID, Symbol: token.Symbol, Token: a.token, Mandates: len(byAsset[a]), DayMinor: inADay.String(), ExpiryMinor: byExpiry.String(),
		})
		amount := func(minor *big.Int) string { return mandate.Tokens(minor, token.Decimals) + " " + token.Symbol }
		if token.Symbol == "" {
			amount = func(minor *big.Int) string { return fmt.Sprintf("%s minor units of %s", minor, a.token) }
		}
		words := fmt.Sprintf("On chain %d, that is %s in a day and %s in all", a.chainID, amount(inADay), amount(byExpiry))
		if open.Sign() > 0 {
			words += fmt.Sprintf(", of which %s in a day can go to any address", amount(open))
		}
		sum.amounts = append(sum.amounts, words)
		if !quote.Price.IsPositive() {
			sum.gaps = append(sum.gaps, fmt.Sprintf("token %s on chain %d, which has no price", a.token, a.chainID))
			continue
		}
		dayValue, expiryValue = dayValue.Add(quote.Value(inADay, token.Decimals)), expiryValue.Add(quote.Value(byExpiry, token.Decimals))
		openValue = openValue.Add(quote.Value(open, token.Decimals))
	}
	const cents = 2
	sum.value = &TotalExposure{
		Currency: currency, Day: policy.FormatAmount(dayValue.RoundCeil(cents)), Expiry: policy.FormatAmount(expiryValue.RoundCeil(cents)), Incomplete: len(sum.gaps) > 0,
	}
	if openValue.IsPositive() {
		sum.value.OpenDay = policy.FormatAmount(openValue.RoundCeil(cents))
	}
	return sum
}

// describeAsset returns what the purses know of a token, with the highest of their prices. It is zero for another home's token.
func describeAsset(doctors []*doctor, a asset) (token config.Token, quote price.Quote) {
	for _, d := range doctors {
		if a != (asset{d.cfg.Chain.ID, d.cfg.Token.Address}) {
			continue
		}
		if token = d.cfg.Token; d.price.Price.GreaterThan(quote.Price) {
			quote = d.price
		}
	}
	return token, quote
}

func (s stakeSum) check() Check {
	c := Check{Name: "totalLoss", Status: StatusOK, Detail: "No live mandate was found, so a thief can take only what the relayer holds."}
	if s.mandates > 0 {
		c.Detail = fmt.Sprintf("Over all purses and their accounts' %s, a thief can take %s %s in a day, and %s %[3]s by the time they expire. %[5]s. "+
			"The gas budgets, and what the relayer holds on each chain, come on top.",
			count(s.mandates, "live mandate"), s.value.Day, s.value.Currency, s.value.Expiry, strings.Join(s.amounts, ". "))
	}
	if s.unbounded {
		c.Status, c.Remedy = StatusWarning, "see the worst case of the purse that has the paymaster"
		c.Detail += " So do the charges of a paymaster in version 1, which have no limit."
	}
	if s.value.OpenDay != "" {
		c.Detail += fmt.Sprintf(" The open allowances let %s %s of a day's loss go to the thief's own address.", s.value.OpenDay, s.value.Currency)
	}
	if len(s.gaps) > 0 {
		c.Status, c.Remedy = StatusWarning, "fix any problem above and run this again, or add the missing part by hand"
		c.Detail = "This sum leaves out " + strings.Join(s.gaps, "; and ") + ". " + c.Detail
	}
	return c
}
