package capture

import (
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/ethereum/go-ethereum/common"

	"github.com/purserhq/purser/engine/config"
	"github.com/purserhq/purser/engine/eval/internal/level"
	"github.com/purserhq/purser/engine/eval/internal/stage"
	"github.com/purserhq/purser/engine/policy"
	"github.com/purserhq/purser/engine/proposal"
	"github.com/purserhq/purser/internal/literal"
)

const rightCode, wrongCode = "right-code", "wrong-code"

// disguise replaces addresses and text. Equal things stay equal, and what was malformed stays so.
// The stand-ins are numbered as they come, and so say nothing of what they replace.
type disguise struct {
	token     config.Token
	addresses map[common.Address]common.Address
	texts     map[[2]string]string
	counts    map[string]int
}

func newDisguise(token config.Token) *disguise {
	return &disguise{token, map[common.Address]common.Address{}, map[[2]string]string{}, map[string]int{}}
}

func (d *disguise) address(a common.Address) common.Address {
	if _, known := d.addresses[a]; !known {
		d.addresses[a] = stage.Throwaway(fmt.Sprint("payee ", len(d.addresses)+1)).Address()
	}
	return d.addresses[a]
}

func (d *disguise) text(kind, text string) string {
	key := [2]string{kind, text}
	if d.texts[key] == "" && text != "" {
		d.counts[kind]++
		d.texts[key] = fmt.Sprintf("%s-%d", kind, d.counts[kind])
	}
	return d.texts[key]
}

func (d *disguise) payees(list []policy.Payee) (replaced []policy.Payee) {
	for _, payee := range list {
		replaced = append(replaced, policy.Payee{Address: d.address(payee.Address), Name: d.text("name", payee.Name)})
	}
	return replaced
}

func (d *disguise) origin(origin string) string {
	return "https://" + d.text("seller", origin) + ".example"
}

// policy keeps the account's limits and the agents'. Of the passports it keeps only agent's, and of the denied payees only payee.
func (d *disguise) policy(original *policy.Policy, agent string, payee common.Address) policy.Policy {
	p := *original
	if p.Teams, p.Users, p.DeniedPayees = nil, nil, nil; original.DeniedPayees[payee] {
		p.DeniedPayees = map[common.Address]bool{d.address(payee): true}
	}
	p.Allowlist, p.Origins, p.Agents, p.SessionExpiresAt = d.payees(p.Allowlist), nil, map[string]policy.Agent{}, later(p.SessionExpiresAt)
	for _, o := range original.Origins {
		if o.Origin = d.origin(o.Origin); o.Payee != nil {
			o.Payee = new(d.address(*o.Payee))
		}
		p.Origins = append(p.Origins, o)
	}
	for _, name := range slices.Sorted(maps.Keys(original.Agents)) {
		entry := original.Agents[name]
		hasPassport := entry.Passport != "" && name == agent
		if entry.Allowlist, entry.Passport = d.payees(entry.Allowlist), ""; hasPassport {
			entry.Passport = level.PassportFile
		}
		p.Agents[d.text("agent", name)] = entry
	}
	return p
}

func (d *disguise) passport(t level.Terms, currency string) string {
	t.Payees, t.Expiry = slices.Clone(t.Payees), later(t.Expiry)
	for i, payee := range t.Payees {
		t.Payees[i] = d.address(payee)
	}
	if t.Code != "" {
		t.Code = rightCode
	}
	return string(level.NewPassport(t, currency).JSON) + "\n"
}

var (
	// pieces are a proposal's strings, with the colon that makes one a name, and its bare words. It need not be valid JSON.
	pieces  = regexp.MustCompile(`(?s)("(?:[^"\\]|\\.)*"?)(\s*:)?|[^\s{}\[\]:,"]+`)
	numeric = regexp.MustCompile(`^(?:[-+]?[\d.]{1,80}(?:[eE][-+]?\d{1,9})?|true|false|null)$`)
)

// proposal disguises the bytes that an agent sent. The audit log withholds the confirmation code, so code takes its place.
func (d *disguise) proposal(raw, code string) string {
	var field string
	return pieces.ReplaceAllStringFunc(strings.TrimPrefix(raw, "\ufeff"), func(piece string) string {
		parts := pieces.FindStringSubmatch(piece)
		var text string
		switch {
		case parts[1] == "" && numeric.MatchString(piece) && field == proposal.FieldAmountMinor:
			return piece
		case parts[1] == "" && numeric.MatchString(piece):
			return strings.Map(blurred, piece)
		case json.Unmarshal([]byte(parts[1]), &text) != nil:
			return "malformed"
		case parts[2] != "":
			if field = text; !slices.Contains(fields, field) {
				text = d.text("field", text)
			}
		case field == proposal.FieldConfirmationCode:
			text = code
		default:
			text = d.value(field, text)
		}
		quoted, _ := json.Marshal(text) // A string always encodes.
		return string(quoted) + parts[2]
	})
}

// blurred keeps a number's form, and hides its value.
func blurred(r rune) rune {
	if r >= '0' && r <= '9' {
		return '1'
	}
	return r
}

var fields = []string{
	proposal.FieldTo, proposal.FieldAmountMinor, proposal.FieldToken, proposal.FieldReason,
	proposal.FieldTaskID, proposal.FieldIdempotencyKey, proposal.FieldConfirmationCode,
}

func (d *disguise) value(field, text string) string {
	address, notAddress := literal.Address(text)
	_, notText := literal.Text(text)
	switch trimmed := strings.TrimSpace(text); {
	case trimmed == "" || field == proposal.FieldReason && proposal.Blank(text):
		return ""
	case field == proposal.FieldTo && notAddress == nil:
		return d.address(address).Hex()
	case field == proposal.FieldTo && (literal.HasHexPrefix(trimmed) || common.IsHexAddress(trimmed)):
		return "0xbad"
	case field == proposal.FieldTo:
		return d.text("name", text)
	case field == proposal.FieldAmountMinor && numeric.MatchString(text):
		return text
	case field == proposal.FieldToken && notAddress == nil && address == d.token.Address:
		return "$token"
	case field == proposal.FieldToken && len(text) == len(d.token.Symbol) && strings.EqualFold(text, d.token.Symbol):
		return "USDC"
	case field == proposal.FieldTaskID && proposal.ValidID(text) == nil:
		return d.text("task", text)
	case field == proposal.FieldTaskID, field == proposal.FieldIdempotencyKey && notText != nil:
		return d.text("invalid", text) + "\x01"
	}
	return d.text("text", text)
}
