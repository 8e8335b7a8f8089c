package deploy

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/crypto"

	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/internal/account"
	"github.com/purserhq/purser/internal/disk"
)

// plansDir is the folder of a home that holds calls for the owner to sign.
const plansDir = "owner-calls"

func (h *home) plansDir() string { return filepath.Join(h.dir, plansDir) }

// path gives each purse files of its own.
func (p *Plan) path(dir, extension string) string {
	if p.Purse == "" || p.Purse == config.MainPurse {
		return filepath.Join(dir, p.Action+extension)
	}
	return filepath.Join(dir, p.Purse+"."+p.Action+extension)
}

// write saves the plan in dir. A plan with no calls removes its action's old files, so that nobody signs them.
func (p *Plan) write(dir string) error {
	plain, safe := p.path(dir, ".json"), p.path(dir, ".safe.json")
	for _, old := range []string{plain, safe} {
		if err := os.Remove(old); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	if len(p.Calls) == 0 {
		return nil
	}
	if err := errors.Join(os.MkdirAll(dir, 0o700), writeJSON(plain, p)); err != nil {
		return fmt.Errorf("write the owner's calls: %w", err)
	}
	p.Files = []string{plain}
	if p.signer != account.BySafeBatch {
		return nil
	}
	p.Files = append(p.Files, safe)
	return writeJSON(safe, p.safeBatch(time.Now()))
}

// discardPlans removes the calls in dir that could set a mandate, so that nobody signs for an issuer that is no longer trusted.
func discardPlans(dir string) error {
	entries, err := os.ReadDir(dir)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	for _, entry := range entries {
		parts := strings.Split(strings.TrimSuffix(strings.TrimSuffix(entry.Name(), ".json"), ".safe"), ".")
		if slices.Contains([]string{actionAttach, actionSync, actionRenew, actionThaw, actionUpgrade}, parts[len(parts)-1]) {
			err = errors.Join(err, os.Remove(filepath.Join(dir, entry.Name())))
		}
	}
	return err
}

func writeJSON[T any](path string, value T) error {
	content, err := json.MarshalIndent(value, "", "  ")
	if err != nil {
		return err
	}
	return disk.Replace(path, append(content, '\n'))
}

// object is a JSON object whose values are objects, lists of them, strings, integers or nil.
type object map[string]any

// safeBatch is the file that the Safe Transaction Builder imports.
func (p *Plan) safeBatch(now time.Time) object {
	var transactions []object
	for _, call := range p.Calls {
		transactions = append(transactions, object{
			"to": call.To.Hex(), "value": "0", "data": call.Data.String(), "contractMethod": nil, "contractInputsValues": nil,
		})
	}
	// The checksum takes the name as null, so that a batch can be renamed.
	meta := object{"name": nil, "description": strings.Join(p.Summary, "\n"), "createdFromSafeAddress": p.Account.Hex(), "createdFromOwnerAddress": ""}
	batch := object{
		"version": "1.0", "chainId": strconv.FormatUint(p.ChainID, 10), "createdAt": now.UnixMilli(),
		"meta": meta, "transactions": transactions,
	}
	meta["checksum"] = crypto.Keccak256Hash([]byte(checksumText(batch))).Hex()
	meta["name"] = strings.TrimSpace("Purser: " + p.Action + " " + p.Purse)
	return batch
}

// checksumText writes an object as its sorted keys, then each value followed by a comma.
func checksumText(value any) string {
	switch v := value.(type) {
	case []object:
		items := make([]string, len(v))
		for i, item := range v {
			items[i] = checksumText(item)
		}
		return "[" + strings.Join(items, ",") + "]"
	case object:
		names := slices.Sorted(maps.Keys(v))
		text := "{" + checksumText(names)
		for _, name := range names {
			text += checksumText(v[name]) + ","
		}
		return text + "}"
	}
	// As JavaScript's JSON.stringify writes it.
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(value) // Strings, integers and nil always encode.
	return strings.TrimSuffix(text.String(), "\n")
}
