package engine_test

import (
	"encoding/base64"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/purserhq/purser/engine"
)

// inBase64 is how text appears inside longer base64, at each of the three alignments.
func inBase64(text string) (forms []string) {
	for skip := range 3 {
		part := text[skip:]
		forms = append(forms, base64.StdEncoding.EncodeToString([]byte(part[:len(part)/3*3])))
	}
	return forms
}

func TestNoSpellingOfAConfirmationCodeIsStored(t *testing.T) {
	t.Parallel()
	const code = "open-sesame-4242"
	r := newRig(t, holdingPolicy)
	writePassport := func(code string) {
		check(t, os.WriteFile(filepath.Join(r.home.Dir, "scout.json"), passportWithCode(code), 0o600))
	}
	writePassport(code)
	r.home.WritePolicy(strings.Replace(holdingPolicy, "maxPerTask: 2.00", "maxPerTask: 20.00", 1) + "agents:\n  scout: {passport: scout.json}\n")
	_, err := r.OpenTask(r.ctx, engine.TaskRequest{ID: "t", Agent: "scout"})
	check(t, err)
	propose := func(member string) engine.Decision {
		raw := strings.TrimSuffix(string(encode(proposalTo("t", market, "1100000"))), "}") + "," + member + "}"
		d, err := r.Propose(r.ctx, operator, []byte(raw))
		check(t, err)
		return d
	}

	var escaped string
	for _, letter := range "confirmationCode" {
		escaped += fmt.Sprintf(`\u%04X`, letter)
	}
	var holds []engine.Decision
	for _, name := range []string{"confirmationCode", `confirmation\u0043ode`, `c\u006fnfirmationCode`, escaped} {
		held := propose(`"` + name + "\"\r\n\t: \"" + code + `"`)
		r.want(held, engine.StatusHeld, engine.LayerApproval, "requireApprovalAbove")
		holds = append(holds, held)
	}
	for _, value := range []string{`[ "` + code + `" ]`, `{"is": "` + code + `"}`, code, `'` + code + `'`, `"` + code + `\u0000"`, "\"\\\n" + code + `"`} {
		if d := propose(`"confirmationCode": ` + value); d.Status != engine.StatusDenied {
			t.Errorf("%s gave %+v", value, d)
		}
	}

	// An approval still holds the code to the passport of that moment.
	r.wantPaid(r.approve(holds[1].ID))
	writePassport("another")
	r.want(r.approve(holds[2].ID), engine.StatusDenied, engine.LayerPassport, "oap.confirmation_required")
	r.wantBalance(market, 1100000)
	r.wantNotStored(append(inBase64(code), "sesame-4242")...)
}

func passportWithCode(code string) []byte {
	return fmt.Appendf(nil, `{
		"passport_id": "550e8400-e29b-41d4-a716-446655440000", "kind": "template", "spec_version": "oap/1.0", "version": "1.0.0",
		"owner_id": "org_1", "owner_type": "org", "assurance_level": "L2", "status": "active", "regions": ["US"],
		"created_at": "2026-01-01T00:00:00Z", "updated_at": "2026-01-01T00:00:00Z", "capabilities": [{"id": "payments.charge"}],
		"limits": {"payments.charge": {"currency_limits": {"USD": {"max_per_tx": 1000}}, "confirmation_code": %q}}}`, code)
}

// wantNotStored looks through every byte of a SQLite home's database.
func (r *rig) wantNotStored(secrets ...string) {
	r.t.Helper()
	backup := filepath.Join(r.t.TempDir(), "backup")
	_, err := r.Books().Backup(r.ctx, backup, nil)
	check(r.t, err)
	content, err := os.ReadFile(filepath.Join(backup, r.home.Config.Database))
	check(r.t, err)
	for _, secret := range secrets {
		if strings.Contains(string(content), secret) {
			r.t.Errorf("the database holds %q", secret)
		}
	}
}
