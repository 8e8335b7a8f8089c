package engine

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/purserhq/purser/engine/internal/chain"
	"github.com/purserhq/purser/engine/internal/chain/evm"
	"github.com/purserhq/purser/engine/internal/core"
	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/relay"
	"github.com/purserhq/purser/engine/policy"
	"github.com/purserhq/purser/engine/price"
	"github.com/purserhq/purser/internal/mandate"
)

// PurseOverview is how one purse stands.
type PurseOverview struct {
	Purse
	// Onchain is nil if the chain could not be read.
	Onchain *Onchain `json:"onchain"`
	// Stopped is set if reconciling has stopped this purse alone.
	Stopped bool `json:"stopped"`
	// Warnings are among the Overview's too.
	Warnings []string `json:"warnings"`

	// late is set if Onchain is from an earlier reading.
	late bool
}

// Onchain is what the chain says of the account.
type Onchain struct {
	Block        uint64 `json:"block"`
	BalanceMinor string `json:"balanceMinor"`
	// Mandate is "active", "frozen" or "none".
	Mandate           string    `json:"mandate"`
	MandateExpiresAt  time.Time `json:"mandateExpiresAt,omitzero"`
	CeilingMinor      string    `json:"ceilingMinor"`
	CeilingLeftMinor  string    `json:"ceilingLeftMinor"`
	MaxKeyCapMinor    string    `json:"maxKeyCapMinor"`
	Relayer           string    `json:"relayer"`
	RelayerBalanceWei string    `json:"relayerBalanceWei"`
	// OpenAllowanceMinor is the mandate's allowance for unlisted payees. It and OpenLeftMinor are empty if there is none.
	OpenAllowanceMinor string `json:"openAllowanceMinor,omitempty"`
	OpenLeftMinor      string `json:"openLeftMinor,omitempty"`
	// InForce is set if the mandate is this home's, and neither frozen nor expired. If not, a warning says why.
	InForce bool `json:"-"`
	// LowGas is set if the relayer needs ETH soon, and Priced if the token has a fresh price.
	LowGas bool `json:"-"`
	Priced bool `json:"-"`
}

var mandateStates = map[money.MandateStatus]string{money.MandateNone: "none", money.MandateActive: "active", money.MandateFrozen: "frozen"}

type purseReader func(context.Context, *policy.Policy) []PurseOverview

// readPurses gives up on a node that hangs, as the console's stop button is on a page that must come all the same.
func (e *Engine) readPurses(ctx context.Context, p *policy.Policy) []PurseOverview {
	read := make(chan []chain.Answer[PurseOverview], 1)
	go func() {
		read <- chain.Ask(ctx, e.core.Purses, func(ctx context.Context, purse *core.Purse) (PurseOverview, error) {
			o := readPurse(ctx, purse, p)
			if o.Onchain == nil {
				return o, ErrUnavailable
			}
			return o, nil
		})
	}()
	var answers []chain.Answer[PurseOverview]
	select {
	case answers = <-read:
	case <-time.After(chainPatience):
	}
	purses := make([]PurseOverview, len(e.core.Purses))
	for i, purse := range e.core.Purses {
		switch {
		case answers == nil:
			purses[i].Warnings = []string{fmt.Sprintf("nothing can be paid: the chain or the price has not answered in %s", chainPatience)}
		case answers[i].Err == nil || errors.Is(answers[i].Err, ErrUnavailable):
			purses[i] = answers[i].Value
		default:
			purses[i].Warnings = []string{"nothing can be paid: " + answers[i].Err.Error()}
		}
		purses[i].Purse, purses[i].Warnings = purseOf(purse.Setup), append([]string{}, purses[i].Warnings...)
	}
	return purses
}

func readPurse(ctx context.Context, purse *core.Purse, p *policy.Policy) (o PurseOverview) {
	v, err := purse.Recent(ctx)
	if err != nil {
		o.Warnings = append(o.Warnings, "nothing can be paid: "+err.Error())
		return o
	}
	m := &v.Mandate
	o.Onchain = &Onchain{
		Block: v.Moment.Head.Number, BalanceMinor: v.BalanceMinor.String(), Mandate: mandateStates[m.Status],
		CeilingMinor: m.Ceiling.String(), CeilingLeftMinor: m.CeilingLeft.String(), MaxKeyCapMinor: m.MaxKeyCap.String(),
		Relayer: v.Relayer.Hex(), RelayerBalanceWei: v.RelayerWei.String(), InForce: v.MandateRefusal() == nil,
	}
	if m.Status != money.MandateNone {
		o.Onchain.MandateExpiresAt = m.ValidUntil
	}
	if open := m.Open(); open.Ceiling.Sign() > 0 {
		o.Onchain.OpenAllowanceMinor, o.Onchain.OpenLeftMinor = open.Ceiling.String(), open.FreeCeiling(v.Moment.Vouched(v.Moment.Now())).String()
	}
	quote, err := purse.Quote(ctx, p)
	if o.Onchain.Priced = err == nil; err != nil {
		quote = &price.Quote{}
		o.Warnings = append(o.Warnings, "nothing can be paid: "+err.Error())
	}
	// The advice for our own mandate, to sync it, would overwrite another home's.
	if foreign := core.ForeignMandate(v); foreign != "" {
		o.Warnings = append(o.Warnings, foreign)
	} else {
		o.Warnings = append(o.Warnings, mandate.PurseWarnings(p, v.Name, evm.OwnersMandate(v), *quote, v.Token.Decimals, v.Moment.Now())...)
	}
	if low := core.LowGasWarning(v); low != "" {
		if retired, _ := ledger.Read(ctx, purse.Sender.Ledger, func(tx *ledger.Tx) bool { return relay.IsRetired(tx, v.Relayer) }); retired {
			low = relay.Replaced(v.Relayer).Error()
		}
		o.Warnings, o.Onchain.LowGas = append(o.Warnings, low), true
	}
	return o
}

// addPurses completes o.Purses from the books, and adds their warnings to o's.
func (e *Engine) addPurses(tx *ledger.Tx, o *Overview) {
	var stops []string
	for i, p := range e.core.Purses {
		shown, row := &o.Purses[i], tx.Purses.Get(p.Setup.Purse)
		shown.Stopped = row.StoppedFor != ""
		if o.Stopped = o.Stopped || shown.Stopped; shown.Onchain != nil && row.ScanStarted {
			o.Backlog.UnreadBlocks += int64(shown.Onchain.Block - min(shown.Onchain.Block, row.Scan.Block))
		}
		switch stopped := tx.StopRefusal(row.ID); {
		case stopped == nil:
		case tx.Head().StoppedBy != "" || tx.Head().Restored:
			stops = []string{stopped.Message}
		default:
			shown.Warnings = append(shown.Warnings, stopped.Message)
		}
		for _, warning := range shown.Warnings {
			o.Warnings = append(o.Warnings, e.core.Blame(p.Setup, errors.New(warning)).Error())
		}
	}
	o.Warnings = append(o.Warnings, stops...)
	for _, name := range e.config.PurseNames() {
		if e.core.Purse(name) == nil {
			o.Warnings = append(o.Warnings, fmt.Sprintf("purse %s pays nothing until it has a module and an account: run `purser attach --purse %[1]s`", name))
		}
	}
}
