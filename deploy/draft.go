package deploy

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/engine/policy"
	"github.com/purserhq/purser/internal/disk"
	"github.com/purserhq/purser/internal/textfile"
	"github.com/purserhq/purser/keys"
)

// ErrHomeExists is wrapped by the error of an init that would replace a home.
var ErrHomeExists = errors.New("a home already exists")

// homeFiles belong to one home, and mean nothing to the next.
var homeFiles = []string{
	config.FileName, config.KeystoreDir, config.HasPaidFileName, plansDir,
	config.SQLiteFileName, config.SQLiteFileName + "-wal", config.SQLiteFileName + "-shm",
}

// draft is a home that is not written yet.
type draft struct {
	dir        string
	policyText []byte
	policy     *policy.Policy
	// keepsPolicy is set if the folder has that text already.
	keepsPolicy bool
	// inTheWay lists the files that the home would replace.
	inTheWay []string
}

// newDraft checks the policy: the given one, or else the folder's, or else fallback, which may be left for the operator to finish.
func newDraft(dir string, policyText, fallback []byte) (*draft, error) {
	if dir == "" {
		return nil, errors.New("a home folder is required")
	}
	d := &draft{dir: dir, policyText: policyText}
	for _, name := range homeFiles {
		if disk.Exists(filepath.Join(dir, name)) {
			d.inTheWay = append(d.inTheWay, name)
		}
	}
	old, err := textfile.Read(filepath.Join(dir, config.PolicyFileName))
	switch {
	case errors.Is(err, fs.ErrNotExist):
		if policyText == nil {
			d.policyText = fallback
		}
	case err != nil:
		return nil, err
	case policyText == nil || bytes.Equal(old, policyText):
		d.policyText, d.keepsPolicy = old, true
	default:
		d.inTheWay = append(d.inTheWay, config.PolicyFileName)
	}
	if string(d.policyText) == starterPolicy {
		d.policy = &policy.Policy{Currency: "USD"}
	} else if d.policy, err = policy.Parse(d.policyText); err != nil {
		return nil, fmt.Errorf("the policy is not valid: %w", err)
	}
	return d, nil
}

// claim makes sure that the home can be written, before anything is deployed.
func (d *draft) claim(ctx context.Context, c chain, force bool) error {
	if len(d.inTheWay) == 0 || force {
		return os.MkdirAll(d.dir, 0o700)
	}
	advice := "choose another with --home, or pass --force to move its files aside"
	if old, err := config.Read(d.dir); err == nil && old.Chain.ID == c.id && c.wasReset(ctx, old) {
		advice = resetAdvice
	}
	return fmt.Errorf("%w in %s (it has %s): %s", ErrHomeExists, d.dir, d.inTheWay[0], advice)
}

// write saves the home, with config.yaml last, and returns the folder that the old files went to.
func (d *draft) write(cfg *config.Config, store interface {
	Save(dir, passphrase string) error
}, passphrase string, devKeys map[string]*keys.Key) (aside string, err error) {
	if _, err := config.Parse(cfg.Marshal()); err != nil {
		return "", fmt.Errorf("the configuration would not be valid: %w", err)
	}
	if len(d.inTheWay) > 0 {
		if aside, err = os.MkdirTemp(d.dir, "replaced-"+time.Now().UTC().Format("20060102T150405Z")+"-"); err != nil {
			return "", err
		}
	}
	for _, name := range d.inTheWay {
		if err := os.Rename(filepath.Join(d.dir, name), filepath.Join(aside, name)); err != nil {
			return aside, err
		}
	}
	keystore := filepath.Join(d.dir, config.KeystoreDir)
	if err := store.Save(keystore, passphrase); err != nil {
		return aside, err
	}
	for file, key := range devKeys {
		if err := keys.SaveKey(filepath.Join(keystore, file), key, ""); err != nil {
			return aside, err
		}
	}
	if !d.keepsPolicy {
		if err := disk.Replace(filepath.Join(d.dir, config.PolicyFileName), d.policyText); err != nil {
			return aside, err
		}
	}
	return aside, disk.Replace(filepath.Join(d.dir, config.FileName), cfg.Marshal())
}

// warnings says what the home's policy still lacks, such as passports that stayed behind when it was copied.
func (d *draft) warnings() (warnings []string) {
	if len(d.policy.Allowlist) == 0 {
		warnings = append(warnings, "the policy has no payees yet: edit "+filepath.Join(d.dir, config.PolicyFileName))
	}
	for _, name := range slices.Sorted(maps.Keys(d.policy.Agents)) {
		path := d.policy.Agents[name].Passport
		if _, err := os.Stat(filepath.Join(d.dir, path)); err != nil && path != "" && !filepath.IsAbs(path) {
			warnings = append(warnings, fmt.Sprintf("agent %s cannot pay until its passport is at %s", name, filepath.Join(d.dir, path)))
		}
	}
	return warnings
}
