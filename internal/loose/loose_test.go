package loose

import (
	"strings"
	"testing"
)

func TestMendingKeepsTheMeaning(t *testing.T) {
	f := Fields{"text": Text, "minor": Minor, "money": Money, "count": Count, "body": Body, "headers": Headers}
	const accept = `{"headers":{"Accept":"a, b"}}`
	for given, want := range map[string]string{
		`{"text": 1042}`:   `{"text":"1042"}`,
		`{"text": 1042.0}`: `{"text":"1042"}`,
		`{"text": 1.10}`:   `{"text":"1.10"}`,
		`{"text": null, "count": "", "stray": null}`: `{"stray":null}`,
		`"{\"count\": \"5\"}"`:                       `{"count":5}`,
		`{"count": 5.0}`:                             `{"count":5}`,
		`{"count": " 5.0"}`:                          `{"count":5}`,
		`{"minor": 2.5e5}`:                           `{"minor":"250000"}`,
		`{"minor": 0}`:                               `{"minor":"0"}`,
		`{"minor": 9007199254740991}`:                `{"minor":"9007199254740991"}`,
		`{"money": 5e-05}`:                           `{"money":"0.00005"}`,
		`{"body": {"n": 12345678901234567890.10}}`:   `{"body":"{\"n\":12345678901234567890.10}"}`,
		`{"body": "{ }"}`:                            `{"body":"{ }"}`,

		`{"headers": "{\"Accept\": \"a, b\"}"}`:                 accept,
		`{"headers": {"Accept": ["a", "b"], "Range": null}}`:    accept,
		`{"headers": "Accept: a\r\nAccept: b\n"}`:               accept,
		`{"headers": ["Accept: a", ["Accept", "b"]]}`:           accept,
		`{"headers": [{"name": "Accept", "value": "a, b"}]}`:    accept,
		`{"headers": {"Api-Version": 2.0, "X-Dry-Run": false}}`: `{"headers":{"Api-Version":"2.0","X-Dry-Run":"false"}}`,
		`{"headers": ""}`: `{"headers":{}}`,

		// These are left for the field's reader to refuse.
		`{"minor":0.25}`: "", `{"minor":-1}`: "", `{"minor":9007199254740992}`: "", `{"minor":1e99}`: "", `{"minor":1e999999999}`: "",
		`{"minor":"5","minor":null}`: "", `{"money":-1}`: "", `{"text":[1]}`: "", `[1]`: "", `{"count":1} 2`: "",
	} {
		if want == "" {
			want = given
		}
		if got, err := f.Mend([]byte(given)); err != nil || string(got) != want {
			t.Errorf("%s became %s (%v), want %s", given, got, err, want)
		}
	}
	for _, given := range []string{
		`{"count": 5.5}`, `{"count": -1}`, `{"count": "soon"}`, `{"count": true}`,
		`{"headers": 7}`, `{"headers": "{'A': 'b'}"}`, `{"headers": "Accept"}`, `{"headers": {"A": {}}}`, `{"headers": [["A"]]}`,
	} {
		if _, err := f.Mend([]byte(given)); err == nil || !strings.HasPrefix(given[2:], strings.Fields(err.Error())[0]) {
			t.Errorf("%s gave %v, want its field named", given, err)
		}
	}
}
