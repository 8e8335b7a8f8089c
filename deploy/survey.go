package deploy

import (
	"bytes"
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"golang.org/x/sync/errgroup"

	"github.com/purserhq/purser/internal/mandate"
	"github.com/purserhq/purser/internal/module"
	"github.com/purserhq/purser/internal/modulev2"
)

// readsAtOnce is gentle enough for a free provider.
const readsAtOnce = 4

// withUsualModules lists first, unless it is zero, and the usual address of each version.
func withUsualModules(first common.Address) []common.Address {
	all := []common.Address{ModuleAddressV2(), ModuleAddress()}
	if first == (common.Address{}) || slices.Contains(all, first) {
		return all
	}
	return slices.Insert(all, 0, first)
}

// versionAt tells the version of a module by its code. It is zero if there is none.
func (c chain) versionAt(ctx context.Context, address common.Address) (uint8, error) {
	code, err := c.CodeAt(ctx, address, nil)
	switch {
	case err != nil || len(code) == 0:
		return 0, err
	case bytes.Contains(code, modulev2.Binding.GetABI().Methods["freezeAll"].ID):
		return module.V2, nil
	}
	return module.V1, nil
}

// survey reads every place in which modules can keep a mandate of account, used or not.
func (c chain) survey(ctx context.Context, account common.Address, modules ...common.Address) ([]module.Mandate, error) {
	var readers []module.Reader
	for _, address := range modules {
		version, err := c.versionAt(ctx, address)
		if err != nil {
			return nil, fmt.Errorf("read module %s: %w", address, err)
		}
		for id := range map[uint8]uint8{module.V1: 1, module.V2: modulev2.MaxMandates}[version] {
			readers = append(readers, module.Reader{Chain: c, Module: address, Account: account, Version: version, ID: id})
		}
	}
	all := make([]module.Mandate, len(readers))
	var reads errgroup.Group
	reads.SetLimit(readsAtOnce)
	for i, reader := range readers {
		reads.Go(func() (err error) {
			all[i], err = reader.Mandate(ctx, nil)
			return err
		})
	}
	return all, reads.Wait()
}

func where(all []module.Mandate, keep func(module.Mandate) bool) []module.Mandate {
	return slices.DeleteFunc(slices.Clone(all), func(m module.Mandate) bool { return !keep(m) })
}

// except leaves out of all whatever is in the place of one of some.
func except(all []module.Mandate, some ...module.Mandate) []module.Mandate {
	return where(all, func(m module.Mandate) bool {
		return !slices.ContainsFunc(some, func(s module.Mandate) bool { return s.Module == m.Module && s.ID == m.ID })
	})
}

func in(address common.Address) func(module.Mandate) bool {
	return func(m module.Mandate) bool { return m.Module == address }
}

// isSet is true of a frozen or expired mandate too.
func isSet(m module.Mandate) bool    { return m.Status != module.MandateNone }
func isActive(m module.Mandate) bool { return m.Status == module.MandateActive }
func isFrozen(m module.Mandate) bool { return m.Status == module.MandateFrozen }

func isLive(m module.Mandate, now time.Time) bool {
	return isActive(m) && now.Unix() <= m.ValidUntil().Unix()
}

// nameOf tells a mandate from the account's others.
func nameOf(m module.Mandate) string {
	if m.IsV2() {
		return fmt.Sprintf("mandate %d", m.ID)
	}
	return "the version 1 mandate"
}

func identify(m module.Mandate) string {
	return fmt.Sprintf("issuer %s, token %s, %s, until %s", m.Terms.Issuer, m.Terms.Token, count(len(m.Payees), "payee"), mandate.Date(m.ValidUntil()))
}

func enumerate(all []module.Mandate) (text string) {
	for i, m := range all {
		if i > 0 {
			text += "; "
		}
		text += fmt.Sprintf("%s (%s)", nameOf(m), identify(m))
	}
	return text
}
