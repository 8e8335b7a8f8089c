package core

import (
	"cmp"
	"context"
	"fmt"
	"strconv"
	"sync/atomic"
	"time"

	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/engine/internal/ledger"
	"github.com/purserhq/purser/engine/internal/money"
	"github.com/purserhq/purser/engine/internal/relay"
	"github.com/purserhq/purser/engine/internal/store"
)

const (
	upkeepEvery = 10 * time.Second
	// lowGasPayments is the runway, in payments, below which the relayer is low on gas.
	lowGasPayments = 100
)

// monitor is a server's lane for changes that nobody tells the engine of: to the policy file, the mandate
// and the relayer's gas, and holds that run out. It reads no chain, but looks at what others have read.
type monitor struct {
	core *Core
	// unseen has, for each purse, the newest view that was read since the last pass.
	unseen []*atomic.Pointer[money.View]
	keptAt time.Time
}

// watch returns the function that is to be shown one more purse's views.
func (m *monitor) watch() func(*money.View) {
	unseen := new(atomic.Pointer[money.View])
	m.unseen = append(m.unseen, unseen)
	return func(v *money.View) {
		// A slow reading must not replace a newer one.
		for other := unseen.Swap(v); other != nil && other.Moment.Head.Number > v.Moment.Head.Number; other = unseen.Swap(v) {
			v = other
		}
	}
}

func (m *monitor) run(ctx context.Context) error {
	c := m.core
	if !c.Serving.Load() {
		return nil
	}
	for _, unseen := range m.unseen {
		if v := unseen.Swap(nil); v != nil {
			if err := m.noteChain(ctx, v); err != nil {
				unseen.CompareAndSwap(nil, v)
				return err
			}
		}
	}
	now := c.Ledger.Clock.Now()
	if now.Sub(m.keptAt).Abs() < upkeepEvery {
		return nil
	}
	m.keptAt = now
	_, policyErr := c.Screener.Policies.InForce(ctx)
	if _, broken := c.Screener.Policies.Current(); broken != nil && policyErr == nil {
		policyErr = m.note(ctx, notice{"brokenPolicy", "", ledger.EventPolicy, "policy.yaml is broken, and the last good policy stays in force: " + store.Storable(broken.Error())})
	}
	return cmp.Or(policyErr, c.beginRestore(ctx), c.Screener.SweepHolds(ctx), c.Screener.FreeDue(ctx))
}

// notice is audited when its message differs from the one under its mark.
type notice struct {
	mark, purse string
	kind        store.Kind
	message     string
}

func (n notice) isNew(tx *ledger.Tx) bool { return tx.Marks.Get(n.mark) != n.message }

func (n notice) record(tx *ledger.Tx) {
	if tx.Marks.Set(n.mark, n.message) && n.message != "" {
		r := ledger.Says(n.message)
		r.Purse = n.purse
		tx.Audit(n.kind, "", r)
	}
}

func (m *monitor) note(ctx context.Context, n notice) error {
	return m.updateIf(ctx, n.isNew, n.record)
}

func (m *monitor) noteChain(ctx context.Context, v *money.View) error {
	kind, message := MandateNews(v)
	mandate, gas, blockMark := notice{"mandate", v.Name, kind, message}, notice{"gas", v.Name, ledger.EventLowGas, LowGasWarning(v)}, "mandateBlock"
	if v.Name != config.MainPurse {
		mandate.mark, mandate.message, blockMark = "mandate:"+v.Name, "purse "+v.Name+": "+message, "mandateBlock:"+strconv.FormatInt(int64(v.Purse), 10)
	}
	// The purses of one chain share the relayer's gas.
	if v.ChainID != m.core.Purses[0].Setup.ChainID {
		if gas.mark = fmt.Sprint("gas:", v.ChainID); gas.message != "" {
			gas.message += fmt.Sprint(" on chain ", v.ChainID)
		}
	}
	// A replica whose node is behind must not take a change back, only to have it announced again.
	isNews := func(tx *ledger.Tx) bool {
		changedAt, _ := strconv.ParseUint(tx.Marks.Get(blockMark), 10, 64) // No mark means none.
		return v.Moment.Head.Number >= changedAt && mandate.isNew(tx) && tx.Purses.Get(v.Purse).Status == money.PurseCurrent
	}
	return cmp.Or(m.updateIf(ctx, isNews, func(tx *ledger.Tx) {
		tx.Marks.Set(blockMark, strconv.FormatUint(v.Moment.Head.Number, 10))
		mandate.record(tx)
	}), m.updateIf(ctx, func(tx *ledger.Tx) bool { return gas.isNew(tx) && !relay.IsRetired(tx, v.Relayer) }, gas.record))
}

// updateIf spares the database a write while nothing has changed.
func (m *monitor) updateIf(ctx context.Context, needed func(*ledger.Tx) bool, change func(*ledger.Tx)) error {
	if needed, err := ledger.Read(ctx, m.core.Ledger, needed); err != nil || !needed {
		return err
	}
	return m.core.Ledger.Update(ctx, func(tx *ledger.Tx) error {
		if needed(tx) {
			change(tx)
		}
		return nil
	})
}

// LowGasWarning says that the relayer needs ETH soon, or is empty.
func LowGasWarning(v *money.View) string {
	if v.RelayerCanPay(lowGasPayments) {
		return ""
	}
	return fmt.Sprintf("the relayer is low on gas: send ETH to %s", v.Relayer)
}

// ForeignMandate says why the mandate is not this home's. It is empty if it is, or if there is no mandate.
func ForeignMandate(v *money.View) string {
	const format = "the mandate onchain is not this home's, so nothing can be paid: its %s is %s, and config.yaml names %s"
	switch m := &v.Mandate; {
	case m.Status == money.MandateNone:
	case m.Token != v.Token.Address:
		return fmt.Sprintf(format, "token", m.Token, v.Token.Address)
	case !v.OwnsIssuer(m.Issuer):
		return fmt.Sprintf(format, "issuer", m.Issuer, v.Issuer)
	}
	return ""
}

// MandateNews says how the mandate stands, in words that change only when that does.
func MandateNews(v *money.View) (store.Kind, string) {
	switch m, foreign := &v.Mandate, ForeignMandate(v); {
	case m.Status == money.MandateNone:
		return ledger.EventMandateLost, "the account has no mandate, so nothing can be paid"
	case foreign != "":
		return ledger.EventMandateLost, foreign
	case m.Status == money.MandateFrozen:
		return ledger.EventFrozen, fmt.Sprintf("the mandate is frozen, in epoch %#x", m.Epoch)
	case !v.Moment.Now().Before(m.ValidUntil):
		return ledger.EventMandateLost, fmt.Sprintf("the mandate expired at %s, so nothing can be paid", m.ValidUntil.Format(time.RFC3339))
	default:
		return ledger.EventMandate, fmt.Sprintf("the mandate is in force, in epoch %#x", m.Epoch)
	}
}
