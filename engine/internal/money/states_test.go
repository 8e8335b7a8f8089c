package money

import (
	"cmp"
	"fmt"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
)

func TestTheManualsDiagramIsTheTable(t *testing.T) {
	manual, err := os.ReadFile("../../../docs/architecture.md")
	if err != nil {
		t.Fatal(err)
	}
	var drawn, table []string
	for line := range strings.Lines(string(manual)) {
		if strings.Contains(line, " --> ") {
			drawn = append(drawn, strings.TrimSpace(line))
		}
	}
	for event, row := range Transitions {
		for _, from := range row.From {
			table = append(table, fmt.Sprintf("%s --> %s: %s", cmp.Or(from, "[*]"), row.To, event))
		}
	}
	slices.Sort(drawn)
	if slices.Sort(table); !slices.Equal(drawn, table) {
		t.Errorf("the diagram has\n%s\n\nand the table\n%s", strings.Join(drawn, "\n"), strings.Join(table, "\n"))
	}
}

func TestOnlyTheChainsProofMovesASignedPayment(t *testing.T) {
	for event := range Transitions {
		signed := Payment{State: Signed, Block: 7}
		p := signed
		err := p.Apply(event)
		if proof := event == Confirm || event == Release; proof != (err == nil) || !proof && !reflect.DeepEqual(p, signed) {
			t.Errorf("%q leaves it %q: %v", event, p.State, err)
		}
	}
}
