package config

import (
	"cmp"

	"github.com/purserhq/purser/internal/yamlfile"
)

// pursesReader keeps where each purse was written, since purses are compared only when all are read.
type pursesReader struct {
	currency string
	entries  []purseEntry
}

type purseEntry struct {
	name  string
	purse Purse
	at    yamlfile.Value
	// onlyID marks a chain section with nothing but an id, which stands for that chain as it is described elsewhere.
	onlyID bool
}

func (r *pursesReader) read(v yamlfile.Value) {
	v.Each(func(name string, at yamlfile.Value) {
		entry := purseEntry{name: name, at: at, purse: Purse{Prices: defaultPrices(r.currency)}}
		fields := entry.purse.fields()
		fields["chain"] = func(v yamlfile.Value) {
			chain := Default().Chain
			chain.read(v, r.currency)
			entry.purse.Chain, entry.onlyID = &chain, v.IsMapping()
			if quiet, ok := at.Peek("chain"); ok {
				quiet.Each(func(key string, _ yamlfile.Value) { entry.onlyID = entry.onlyID && key == "id" })
			}
		}
		at.Decode(fields, "token", "prices")
		r.entries = append(r.entries, entry)
	})
}

func (r *pursesReader) addTo(c *Config) {
	chains := map[uint64]*Chain{c.Chain.ID: &c.Chain}
	for _, entry := range r.entries {
		if chain := entry.purse.Chain; chain != nil && !entry.onlyID && chains[chain.ID] == nil {
			chains[chain.ID] = chain
		}
	}
	for _, entry := range r.entries {
		if entry.onlyID {
			entry.purse.Chain = cmp.Or(chains[entry.purse.Chain.ID], entry.purse.Chain)
		}
		if err := c.add(entry.name, entry.purse); err != nil {
			entry.at.Errorf("%v", err)
		}
	}
}
