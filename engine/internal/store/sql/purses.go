package sql

import (
	"github.com/purserhq/purser/engine/internal/money"
)

type purses struct{ tx *txn }

var purseRows = newTable("purses", 1, func(p *money.Purse) []column {
	return []column{
		{"id", (*int64)(&p.ID)}, {"name", &p.Name}, {"status", (*string)(&p.Status)}, {"chain_id", &p.ChainID},
		{"account", address(&p.Account)}, {"module", address(&p.Module)}, {"token", address(&p.Token)},
		{"symbol", &p.Symbol}, {"decimals", &p.Decimals}, {"last_price", &p.LastPrice}, {"scan_started", &p.ScanStarted},
		{"start_block", &p.Start.Block}, {"start_serial", &p.Start.Serial},
		{"scan_block", &p.Scan.Block}, {"scan_serial", &p.Scan.Serial},
		{"proven_block", &p.Proven.Block}, {"proven_serial", &p.Proven.Serial},
		{"recovering", &p.Recovering}, {"quarantine_until", instant{&p.QuarantineUntil}},
		{"module_version", &p.ModuleVersion}, {"mandate_id", &p.MandateID}, {"stopped_for", &p.StoppedFor}, {"stray_windows", &p.StrayWindows},
	}
})

func (t purses) remembered() []*money.Purse {
	if len(t.tx.purses) == 0 {
		t.tx.purses = purseRows.all(t.tx, "ORDER BY id")
	}
	return t.tx.purses
}

func (t purses) Get(id money.PurseID) *money.Purse {
	for _, p := range t.remembered() {
		if p.ID == id {
			return new(*p)
		}
	}
	return nil
}

func (t purses) All() (all []*money.Purse) {
	for _, p := range t.remembered() {
		all = append(all, new(*p))
	}
	return all
}

func (t purses) Put(p *money.Purse) {
	purseRows.put(t.tx, p)
	t.tx.purses = nil
}
