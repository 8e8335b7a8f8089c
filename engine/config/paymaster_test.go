package config

import (
	"encoding/json"
	"strings"
	"testing"
)

func parseContext(context string) (*Config, error) {
	return Parse([]byte(minimal + "bundler:\n  url: https://bundler.example\n  entryPoint: " + at(7).Hex() + "\n  entryPointVersion: 0.9\n  paymasterContext: " + context + "\n"))
}

func TestPaymasterContextIsSentAsWrittenAndSurvivesARewrite(t *testing.T) {
	const token = "0x833589fCD6eDb6E08f4c7C32D4f71b54bdA02913"
	for context, want := range map[string]string{
		// The first release read these, and sent strings.
		`{policyId: 123, sponsor: true, token: ` + token + `}`: `{"policyId":"123","sponsor":"true","token":"` + token + `"}`,
		`{}`:                             `{}`,
		`{id: !!str 123, sponsor: true}`: `{"id":"123","sponsor":"true"}`,

		`{seconds: !!int 60, sponsor: true, id: "7", rate: 1.50}`:            `{"id":"7","rate":1.50,"seconds":60,"sponsor":true}`,
		`{id: !!int 7, padded: " a "}`:                                       `{"id":7,"padded":" a "}`,
		`{mode: SPONSORED, seconds: 300, info: {tags: [a, 1, null], x: {}}}`: `{"info":{"tags":["a",1,null],"x":{}},"mode":"SPONSORED","seconds":300}`,
		`{a: [` + token + `, 007, 2027-01-05, no, False, 1e3, -0.1]}`:        `{"a":["` + token + `","007","2027-01-05","no",false,1e3,-0.1]}`,
		`{wei: 123456789012345678901234567890123456789, none: null}`:         `{"none":null,"wei":123456789012345678901234567890123456789}`,
		`{wei: !!int 123456789012345678901234567890123456789}`:               `{"wei":123456789012345678901234567890123456789}`,
		`{empty: "", "<<": "null"}`:                                          `{"\u003c\u003c":"null","empty":""}`,
		`{a: &shared {b: "\u00a0\x7f\n"}, c: *shared}`:                       "{\"a\":{\"b\":\"\u00a0\x7f\\n\"},\"c\":{\"b\":\"\u00a0\x7f\\n\"}}",
	} {
		c, err := parseContext(context)
		for range 2 {
			if err != nil {
				t.Fatalf("%s: %v", context, err)
			}
			got := c.Bundler.PaymasterContextJSON
			if got == nil {
				got = json.RawMessage("{}")
			}
			if len(c.Bundler.PaymasterContext) > 0 {
				got, _ = json.Marshal(c.Bundler.PaymasterContext)
			}
			if string(got) != want {
				t.Errorf("%s: got %s, want %s", context, got, want)
			}
			c, err = Parse(c.Marshal())
		}
	}
}

func TestPaymasterContextMustBeAJSONObject(t *testing.T) {
	for context, want := range map[string]string{
		`[a]`:               "paymasterContext: must be keys with values",
		`text`:              "paymasterContext: must be keys with values",
		`{a: }`:             "paymasterContext.a: is empty",
		`{a: {b: 1, b: 2}}`: "paymasterContext.a.b: is repeated",
		`{a: [!env HOME]}`:  "paymasterContext.a[0]: has the YAML tag",
		`{a: !!int seven}`:  "paymasterContext.a: is not a JSON value",
		`{a: {[b]: c}}`:     "a key must be a plain name",
	} {
		if _, err := parseContext(context); err == nil || strings.Count(err.Error(), want) != 1 {
			t.Errorf("%s: got %v, want %q once", context, err, want)
		}
	}
}
