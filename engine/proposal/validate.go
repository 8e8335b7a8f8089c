package proposal

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/ethereum/go-ethereum/common"
	"github.com/holiman/uint256"
	"golang.org/x/text/unicode/norm"

	"github.com/purserhq/purser/engine/policy"
	"github.com/purserhq/purser/internal/literal"
)

// Validate checks one proposal and reports every problem with it. Whether it
// needs a reason is for the policy to say, and what the reason says changes nothing.
func Validate(raw []byte, c Context) Result {
	o, err := readObject(raw)
	if err != nil {
		return Result{
			Payment:  Payment{TaskID: c.DefaultTaskID},
			Problems: []Problem{{FieldProposal, "the proposal " + err.Error()}},
		}
	}
	if len(c.Purses) == 0 {
		c.Purses = []Purse{{"main", c.TokenSymbol, c.TokenAddress}}
	}
	v := validation{object: o, context: c}
	if len(o.unknown) > 0 {
		v.refuse(FieldUnknown, "unknown field "+quoteSome(o.unknown)+hint(o.unknown[0]))
	}
	if len(o.repeated) > 0 {
		v.refuse(FieldRepeated, "repeated field "+quoteSome(o.repeated))
	}
	v.read(FieldTo, v.to, v.ask)
	v.read(FieldAmountMinor, v.amount, v.ask)
	v.read(FieldToken, v.token, v.ask)
	v.read(FieldPurse, v.purse, optional)
	v.read(FieldReason, v.reason, optional)
	v.read(FieldTaskID, v.taskID, v.defaultTask)
	v.read(FieldIdempotencyKey, textInto(&v.Payment.IdempotencyKey), optional)
	v.read(FieldConfirmationCode, textInto(&v.Payment.ConfirmationCode), optional)
	v.read(FieldReference, textInto(&v.Payment.Reference), optional)
	v.Clarify = len(v.Problems) > 0 && !v.refused
	return v.Result
}

type validation struct {
	Result
	object  object
	context Context
	// refused is set by any problem that is more than a question.
	refused bool
}

func (v *validation) refuse(field, message string) {
	v.Problems = append(v.Problems, Problem{field, message})
	v.refused = true
}

// read passes a field's text to accept, or calls absent if it has none.
func (v *validation) read(field string, accept func(text string) error, absent func(field string)) {
	m, present := v.object.members[field]
	switch {
	case m.repeated:
		// Already refused, and neither value can be believed.
	case present && m.kind != '"' && m.kind != 'n':
		v.refuse(field, fmt.Sprintf("%s must be a string in quotes, not %s", field, describe(m.kind)))
	case strings.TrimSpace(m.text) == "":
		absent(field)
	default:
		if err := accept(m.text); err != nil {
			v.refuse(field, field+" "+err.Error())
		}
	}
}

func optional(string) {}

func (v *validation) ask(field string) {
	v.Problems = append(v.Problems, Problem{field, field + " is missing or blank"})
}

func (v *validation) defaultTask(field string) {
	if v.Payment.TaskID = v.context.DefaultTaskID; v.Payment.TaskID == "" {
		v.ask(field)
	}
}

func (v *validation) to(text string) (err error) {
	if trimmed := strings.TrimSpace(text); literal.HasHexPrefix(trimmed) || common.IsHexAddress(trimmed) {
		v.Payment.To, err = literal.Address(text)
		return err
	}
	v.Candidates = matchPayees(text, v.context.Payees)
	advice := "no listed payee has such a name"
	if len(v.Candidates) > 0 {
		advice = "propose again with the address of the candidate that is meant"
	}
	v.Problems = append(v.Problems, Problem{FieldTo, fmt.Sprintf("to is %s, a name and not an address: %s", literal.Quote(text), advice)})
	return nil
}

// matchPayees returns the payees whose name holds every word of the query, or is held in it.
func matchPayees(query string, payees []policy.Payee) []policy.Payee {
	if _, err := literal.Text(strings.TrimSpace(query)); err != nil {
		return nil
	}
	query = strings.ToLower(norm.NFC.String(query))
	words := strings.Fields(query)
	var matches []policy.Payee
	for _, payee := range payees {
		name := strings.ToLower(payee.Name)
		holdsAll := true
		for _, word := range words {
			holdsAll = holdsAll && strings.Contains(name, word)
		}
		if name != "" && (holdsAll || strings.Contains(query, name)) {
			matches = append(matches, payee)
		}
	}
	return matches
}

var (
	positiveInteger = regexp.MustCompile(`^[1-9]\d*$`)

	// amountFaults are tried in order on text that is not a positive integer.
	amountFaults = []struct {
		pattern *regexp.Regexp
		cause   string
	}{
		{regexp.MustCompile(`^0+$`), "is zero"},
		{regexp.MustCompile(`^-`), "is negative"},
		{regexp.MustCompile(`^0[xX]`), "is in hex"},
		{regexp.MustCompile(`^[\d.]+[eE][-+]?\d+$`), "has an exponent"},
		{regexp.MustCompile(`^\d*\.\d*$`), "is fractional"},
		{regexp.MustCompile(`^0\d+$`), "has a leading zero"},
	}
)

func (v *validation) amount(text string) error {
	if !positiveInteger.MatchString(text) {
		cause := "holds more than digits"
		for _, fault := range amountFaults {
			if fault.pattern.MatchString(text) {
				cause = fault.cause
				break
			}
		}
		return fmt.Errorf("%s %s: it must be a positive whole number of the token's minor units, in decimal digits", literal.Quote(text), cause)
	}
	amount, err := uint256.FromDecimal(text)
	if err != nil {
		return errors.New("is too large: it does not fit in 256 bits")
	}
	v.Payment.AmountMinor = amount.ToBig()
	return nil
}

func (v *validation) reason(text string) error {
	v.Payment.Reason = strings.ReplaceAll(text, "\x00", "\ufffd")
	return nil
}

func (v *validation) taskID(text string) error {
	if err := ValidID(text); err != nil {
		return err
	}
	v.Payment.TaskID = text
	return nil
}

func textInto(dst *string) func(string) error {
	return func(text string) (err error) {
		*dst, err = literal.Text(text)
		return err
	}
}

func quoteSome(names []string) string {
	const most = 3
	var quoted []string
	for _, name := range names[:min(len(names), most)] {
		quoted = append(quoted, literal.Quote(name))
	}
	list := strings.Join(quoted, ", ")
	if len(names) > most {
		list += fmt.Sprintf(" and %d more", len(names)-most)
	}
	return list
}

func hint(unknown string) string {
	if nearest, isClose := literal.Nearest(unknown, knownFields); isClose {
		return "; did you mean " + nearest + "?"
	}
	return "; the fields are " + strings.Join(knownFields, ", ")
}
