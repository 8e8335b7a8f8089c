package deploy

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"sync"

	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/internal/disk"
)

// editingConfig keeps purses that are opened side by side from undoing each other's edits.
var editingConfig sync.Mutex

// saveIdentity writes the purse's account and mandate into config.yaml, if they changed.
func (h *home) saveIdentity() error { return editConfig(h.dir, h.putIdentity) }

// editConfig rewrites config.yaml if edit changes it. That loses the operator's comments, so a file that had any is kept beside it.
func editConfig(dir string, edit func(saved *config.Config) (changed bool, err error)) error {
	editingConfig.Lock()
	defer editingConfig.Unlock()
	saved, err := config.Read(dir)
	if err != nil {
		return err
	}
	before := saved.Marshal()
	if changed, err := edit(saved); err != nil || !changed {
		return err
	}
	if _, err := config.Parse(saved.Marshal()); err != nil {
		return fmt.Errorf("the configuration would not be valid: %w", err)
	}
	path := filepath.Join(dir, config.FileName)
	old, err := os.ReadFile(path)
	if err == nil && !bytes.Equal(old, before) {
		err = disk.Replace(path+".bak", old)
	}
	if err != nil {
		return err
	}
	return disk.Replace(path, saved.Marshal())
}

// putIdentity edits saved, which is config.yaml without what the environment overrides.
func (h *home) putIdentity(saved *config.Config) (changed bool, err error) {
	if h.adding {
		return true, addPurse(saved, h.cfg)
	}
	name := h.cfg.PurseName()
	purse, err := saved.Purse(name)
	if err != nil {
		return false, err
	}
	before := purse.Marshal()
	purse.Account, purse.Upgrade = h.cfg.Account, h.cfg.Upgrade
	purse.Module, purse.ModuleVersion, purse.MandateID = h.cfg.Module, h.cfg.ModuleVersion, h.cfg.MandateID
	return !bytes.Equal(before, purse.Marshal()), saved.SetPurse(name, purse)
}
