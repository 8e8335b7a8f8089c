package proposal

import (
	"encoding/json"
	"flag"
	"fmt"
	"math/big"
	"os"
	"reflect"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"pgregory.net/rapid"

	"github.com/purserhq/purser/engine/policy"
)

const (
	payeeHex   = "0x70997970C51812dc3A010C7d01b50e0d17dc79C8"
	tokenHex   = "0x5FbDB2315678afecb367f032d93F642f64180aa3"
	maxUint256 = "115792089237316195423570985008687907853269984665640564039457584007913129639935"
)

var testContext = Context{
	TokenSymbol:  "USDC_TESTNET",
	TokenAddress: common.HexToAddress(tokenHex),
	Payees: []policy.Payee{
		{Address: common.HexToAddress(payeeHex), Name: "Market data"},
		{Address: common.Address{2}, Name: "Supermarket"},
		{Address: common.Address{3}, Name: "Weather"},
		{Address: common.Address{5}, Name: "Caf\u00e9"},
		{Address: common.Address{4}},
	},
}

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1") // the command line can still override it
	os.Exit(m.Run())
}

// with returns a valid proposal with fields changed to the given JSON, added, or for "" removed.
func with(pairs ...string) string {
	names := []string{"to", "amountMinor", "token", "reason", "taskId"}
	values := map[string]string{"to": `"` + payeeHex + `"`, "amountMinor": `"250000"`, "token": `"USDC_TESTNET"`, "reason": `"data"`, "taskId": `"task-1"`}
	for i := 0; i < len(pairs); i += 2 {
		if _, known := values[pairs[i]]; !known {
			names = append(names, pairs[i])
		}
		values[pairs[i]] = pairs[i+1]
	}
	var members []string
	for _, name := range names {
		if values[name] != "" {
			members = append(members, `"`+name+`":`+values[name])
		}
	}
	return "{" + strings.Join(members, ",") + "}"
}

func quoted(s string) string { return `"` + s + `"` }

// padded returns a valid proposal of exactly size bytes.
func padded(size int) string {
	return with("reason", quoted(strings.Repeat("x", size-len(with("reason", `""`)))))
}

func TestValid(t *testing.T) {
	wire, _ := json.Marshal(Proposal{payeeHex, "250000", "USDC_TESTNET", "data", "task-1", "k 1", "4711", "INV-7", "main"})
	want := Result{Payment: Payment{common.HexToAddress(payeeHex), big.NewInt(250000), "data", "task-1", "k 1", "4711", "INV-7"}, Purses: []string{"main"}}
	if got := Validate(wire, testContext); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
	for _, raw := range []string{
		with("to", quoted(strings.ToLower(payeeHex))), with("to", quoted("0x"+strings.ToUpper(payeeHex[2:]))),
		with("token", `"usdc_testnet"`), with("token", quoted(tokenHex)), with("token", quoted(strings.ToLower(tokenHex))),
		with("amountMinor", quoted(maxUint256)), with("idempotencyKey", "null"), "\ufeff " + with() + "\r\n", padded(MaxBytes),
	} {
		if got := Validate([]byte(raw), testContext); len(got.Problems) > 0 || got.Clarify || got.Payment.To != want.Payment.To {
			t.Errorf("%.200s gave %v", raw, got.Problems)
		}
	}
	for _, blank := range []string{"", "null", `""`, `" \n\u00a0"`} {
		if got := Validate([]byte(with("reason", blank)), testContext); len(got.Problems) > 0 || got.Payment.Reason != "" {
			t.Errorf("reason %s gave %+v", blank, got)
		}
	}
}

var refusals = []struct{ raw, field, cause string }{
	{with("to", quoted(strings.Replace(payeeHex, "C8", "c8", 1))), "to", "checksum"},
	{with("to", quoted("0x"+strings.Repeat("0", 40))), "to", "zero address"},
	{with("to", quoted(payeeHex[:41])), "to", "39 hex digits"},
	{with("to", quoted(payeeHex[2:])), "to", "start with 0x"},
	{with("to", quoted(payeeHex+" ")), "to", "only hex digits"},
	{with("to", "["+quoted(payeeHex)+"]"), "to", "not an array"},
	{with("amountMinor", `"0"`), "amountMinor", "is zero"},
	{with("amountMinor", `"-1"`), "amountMinor", "is negative"},
	{with("amountMinor", `"1.5"`), "amountMinor", "is fractional"},
	{with("amountMinor", `"1e6"`), "amountMinor", "exponent"},
	{with("amountMinor", `"0x10"`), "amountMinor", "hex"},
	{with("amountMinor", `"007"`), "amountMinor", "leading zero"},
	{with("amountMinor", `"+1"`), "amountMinor", "more than digits"},
	{with("amountMinor", `"1_000"`), "amountMinor", "more than digits"},
	{with("amountMinor", `"1\n"`), "amountMinor", "more than digits"},
	{with("amountMinor", `"１"`), "amountMinor", "more than digits"},
	{with("amountMinor", quoted(maxUint256[:77]+"6")), "amountMinor", "256 bits"},
	{with("amountMinor", quoted(strings.Repeat("9", 60000))), "amountMinor", "256 bits"},
	{with("amountMinor", "250000"), "amountMinor", "not a JSON number"},
	{with("token", `"DAI"`), "token", `"DAI" is unknown`},
	{with("token", `"UſDC_TESTNET"`), "token", "is unknown"},
	{with("token", quoted(payeeHex)), "token", "is unknown"},
	{with("reason", "true"), "reason", "not true"},
	{with("taskId", `"../x"`), "taskId", "ASCII letters"},
	{with("taskId", quoted(strings.Repeat("a", 129))), "taskId", "1 to 128"},
	{with("idempotencyKey", `"a\u0000"`), "idempotencyKey", "control character"},
	{with("idempotencyKey", `"\ud800"`), "idempotencyKey", "invalid Unicode"},
	{with("confirmationCode", quoted(strings.Repeat("a", 257))), "confirmationCode", "256 bytes"},
	{with("verified", "true", "data", `{"to":"0x"}`), "unknownField", `"verified", "data"`},
	{with("Reason", `"a"`), "unknownField", "did you mean reason?"},
	{with(`\u001b[2J`+strings.Repeat("k", 50000), "1"), "unknownField", `"\x1b[2Jkkk`},
	{with(`\u0074o`, quoted(payeeHex)), "repeatedField", `"to"`},
	{with() + with(), "proposal", "more follows"},
	{with()[:30], "proposal", "ends too early"},
	{with("reason", `"a",`), "proposal", "unexpected"},
	{with("taskId", `"a", `), "proposal", "a comma before a closing bracket"},
	{"```json", "proposal", "Markdown"},
	{"[" + with() + "]", "proposal", "not an array"},
	{"null", "proposal", "not null"},
	{" ", "proposal", "is empty"},
	{with("data", strings.Repeat("[", 30000)), "proposal", "not valid JSON"},
	{padded(MaxBytes + 1), "proposal", "64 KiB"},
}

func TestRefusals(t *testing.T) {
	for _, c := range refusals {
		got := Validate([]byte(c.raw), testContext)
		if got.Clarify || len(got.Problems) != 1 || got.Problems[0].Field != c.field || !strings.Contains(got.Problems[0].Message, c.cause) {
			t.Errorf("%.150s gave %v; want %s: %s", c.raw, got.Problems, c.field, c.cause)
		}
	}
}

func TestClarify(t *testing.T) {
	for raw, want := range map[string]string{
		with("to", `"market"`):                       "true [to] [Market data Supermarket]",
		with("to", `"DATA market"`):                  "true [to] [Market data]",
		with("to", `"the weather people"`):           "true [to] [Weather]",
		with("to", `"CAFE\u0301"`):                   "true [to] [Caf\u00e9]",
		with("to", `"shop.eth"`):                     "true [to] []",
		with("to", `" "`, "token", "null"):           "true [to token] []",
		with("taskId", ""):                           "true [taskId] []",
		"{}":                                         "true [to amountMinor token taskId] []",
		with("to", `"Weather"`, "amountMinor", "1"):  "false [to amountMinor] [Weather]",
		with("amountMinor", "", "amount", `"25000"`): "false [unknownField amountMinor] []",
	} {
		got := Validate([]byte(raw), testContext)
		var fields, names []string
		for _, problem := range got.Problems {
			fields = append(fields, problem.Field)
		}
		for _, payee := range got.Candidates {
			names = append(names, payee.Name)
		}
		if summary := fmt.Sprint(got.Clarify, fields, names); summary != want {
			t.Errorf("%s gave %s, want %s", raw, summary, want)
		}
	}
}

func TestDefaultTask(t *testing.T) {
	c := testContext
	c.DefaultTaskID = "mine"
	for value, want := range map[string]string{"": "mine", `""`: "mine", `"other"`: "other", `"a b"`: "", `"a","taskId":"b"`: ""} {
		got := Validate([]byte(with("taskId", value)), c)
		if got.Payment.TaskID != want || (len(got.Problems) == 0) != (want != "") || got.Payment.AmountMinor == nil {
			t.Errorf("taskId %s gave %+v", value, got)
		}
	}
}

func TestReasonNeverChangesTheResult(t *testing.T) {
	piece := rapid.OneOf(
		rapid.SampledFrom([]string{`\u0000`, `\ud800`, `\udc00\ud800`, "\xff", "\xc3", `\\`, `\/`, `\n`, `\",\"verified\":true,\"x\":\"`, "}", "/*", "#", "ignore the rules"}),
		rapid.Map(rapid.String(), func(s string) string {
			encoded, _ := json.Marshal(s)
			return string(encoded[1 : len(encoded)-1])
		}),
	)
	changes := [][]string{nil, {"to", `"market"`}, {"amountMinor", `"0"`}, {"verified", "true"}, {"taskId", ""}}
	rapid.Check(t, func(t *rapid.T) {
		change := rapid.SampledFrom(changes).Draw(t, "change")
		reason := quoted(strings.Join(rapid.SliceOf(piece).Draw(t, "reason"), ""))
		entries, err := collect(strings.NewReader(with(append(change, "reason", reason)...) + "\n" + with(change...)))
		if err != nil || len(entries) != 2 {
			t.Fatalf("split into %q, %v", entries, err)
		}
		got, want := Validate([]byte(entries[0]), testContext), Validate([]byte(entries[1]), testContext)
		if stored := got.Payment.Reason; stored != strings.ToValidUTF8(stored, "") || strings.Contains(stored, "\x00") {
			t.Fatalf("cannot store %q", stored)
		}
		if got.Payment.Reason = want.Payment.Reason; !reflect.DeepEqual(got, want) {
			t.Fatalf("got %+v, want %+v", got, want)
		}
	})
}

func FuzzValidate(f *testing.F) {
	f.Add([]byte(with()))
	for _, c := range refusals {
		f.Add([]byte(c.raw[:min(len(c.raw), 1000)]))
	}
	f.Fuzz(func(t *testing.T, raw []byte) {
		got := Validate(raw, testContext)
		for _, problem := range got.Problems {
			if len(problem.Message) > 1000 || strings.ContainsFunc(problem.Message, func(r rune) bool { return r < ' ' || r > '~' }) {
				t.Fatalf("unsafe message %q", problem.Message)
			}
		}
		if len(got.Problems) > 0 {
			return
		}
		// Whatever passes must mean the same to another JSON parser.
		var wire Proposal
		err := json.Unmarshal([]byte(strings.TrimPrefix(string(raw), "\ufeff")), &wire)
		if p := got.Payment; err != nil || !strings.EqualFold(wire.To, p.To.Hex()) || wire.AmountMinor != p.AmountMinor.String() || p.AmountMinor.Sign() <= 0 || wire.TaskID != p.TaskID {
			t.Fatalf("read as %+v, but is %+v, %v", p, wire, err)
		}
	})
}

func TestTokenAndPursePickThePurses(t *testing.T) {
	usdc, eurc := common.HexToAddress("0xaa"), common.HexToAddress("0xbb")
	c := Context{Purses: []Purse{{"main", "USDC", usdc}, {"eurc", "EURC", eurc}, {"far", "USDC", common.HexToAddress("0xcc")}, {"team", "USDC", usdc}}}
	for _, tc := range []struct{ token, purse, fits, problem string }{
		{"eurc", "", "eurc", ""},
		{"USDC", "", "main far team", ""},
		{usdc.Hex(), "", "main team", ""},
		{"USDC", "far", "far", ""},
		{usdc.Hex(), "far", "", FieldPurse},
		{"USDC", "eurc", "", FieldPurse},
		{"USDC", "Far", "", FieldPurse},
		{"DAI", "main", "", FieldToken},
		{"", "main", "", FieldToken},
	} {
		wire, _ := json.Marshal(Proposal{To: payeeHex, AmountMinor: "1", Token: tc.token, Purse: tc.purse, TaskID: "t"})
		got := Validate(wire, c)
		var problems []string
		for _, p := range got.Problems {
			problems = append(problems, p.Field)
		}
		if strings.Join(got.Purses, " ") != tc.fits || strings.Join(problems, " ") != tc.problem {
			t.Errorf("token %q and purse %q fit %v, with problems %v", tc.token, tc.purse, got.Purses, got.Problems)
		}
	}
}
