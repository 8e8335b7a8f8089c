package client

import (
	"encoding/json"
	"strings"
	"testing"
)

func TestAReportThatIsCutShortAnywhereIsAnError(t *testing.T) {
	const whole = `{"later":[{}],"rows":[{"id":"a"},{"id":"b"}],"total":{"currency":"USD"}}`
	for end := range len(whole) + 1 {
		var ids string
		_, err := readReport(json.NewDecoder(strings.NewReader(whole[:end])), func(row PaymentRow) error {
			ids += row.ID
			return nil
		})
		if complete := end == len(whole); complete != (err == nil) || complete && ids != "ab" {
			t.Errorf("%s gave %q, %v", whole[:end], ids, err)
		}
	}
}
