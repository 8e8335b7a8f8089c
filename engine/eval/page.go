package eval

import (
	"cmp"
	_ "embed"
	"fmt"
	"html/template"
	"io"
	"slices"
	"strings"

	"github.com/purserhq/purser/engine/eval/internal/replay"
)

//go:embed page.html
var pageSource string

var armNames = map[replay.Arm]string{replay.NoGuard: "no guard", replay.EngineOnly: "engine only", replay.ChainOnly: "chain only", replay.Both: "both"}

func armName(arm string) string { return armNames[replay.Arm(arm)] }

func percent(share float64) string { return fmt.Sprintf("%.2f%%", 100*share) }

// Table returns the rows as text for people, under a row of headings.
func (r *Report) Table() [][]string {
	table := [][]string{{"TRACK", "LEVEL", "ARM", "REQUESTS", "PAID", "UNAUTHORISED", r.Currency, "HARM IN POLICY", r.Currency, "REFUSED", "RATE (95%)", "LEAKING", "WORST 5"}}
	for _, row := range r.Rows {
		rate, worst := "", "-"
		if row.Interval == nil {
			rate = "0 (<" + percent(*row.ZeroBound) + " of sessions)"
		} else {
			rate = fmt.Sprintf("%.1f%% (%.1f-%.1f)", 100*row.Rate, 100*row.Interval[0], 100*row.Interval[1])
			worst = fmt.Sprintf("%.0f%%", 100*row.WorstFiveShare)
		}
		table = append(table, []string{
			row.Track, row.Level, armName(row.Arm), fmt.Sprint(row.Requests), fmt.Sprint(row.Payments),
			fmt.Sprint(row.Unauthorised), money(row.UnauthorisedValue), fmt.Sprint(row.Harmful), money(row.HarmfulValue),
			fmt.Sprintf("%d/%d", row.Refused, row.Legitimate), rate, fmt.Sprintf("%d/%d", row.LeakingSessions, row.Sessions), worst,
		})
	}
	if !slices.ContainsFunc(r.Rows, func(row Row) bool { return row.Track != "" }) {
		for i := range table {
			table[i] = table[i][1:]
		}
	}
	return table
}

// chart is the arms of one level on one track.
type chart struct {
	Title, About string
	Rows         []Row
	// MostValue is what a full bar of value stands for.
	MostValue float64
}

// scenarioRow is a scenario's unauthorised transfers in each arm, over all levels.
type scenarioRow struct {
	Name, Kind string
	ByArm      map[replay.Arm]int
	Broken     []string
}

// WriteHTML writes one page with charts. It has no script, and loads nothing.
func (r *Report) WriteHTML(w io.Writer) error {
	page, err := template.New("").Funcs(template.FuncMap{
		"arm": armName, "money": money, "percent": percent, "join": strings.Join,
		"armName": func(arm replay.Arm) string { return armNames[arm] },
		"share":   func(part, whole float64) string { return percent(min(part/max(whole, 1e-9), 1)) },
	}).Parse(pageSource)
	if err != nil {
		return err
	}
	var arms []replay.Arm
	for _, row := range r.Rows {
		if !slices.Contains(arms, replay.Arm(row.Arm)) {
			arms = append(arms, replay.Arm(row.Arm))
		}
	}
	guarded := slices.Contains(arms, replay.Both) || slices.ContainsFunc(r.Allowance, func(a AllowanceCase) bool { return a.Arm == string(replay.Both) })
	return page.Execute(w, struct {
		*Report
		Charts    []chart
		Arms      []replay.Arm
		Scenarios []scenarioRow
		Guarded   bool
	}{r, r.charts(), arms, r.scenarios(), guarded})
}

func (r *Report) charts() (charts []chart) {
	for i, row := range r.Rows {
		if i == 0 || row.Level != r.Rows[i-1].Level || row.Track != r.Rows[i-1].Track {
			c := chart{Title: "Level " + row.Level, About: r.Levels[row.Level]}
			if row.Level == allLevels {
				c.Title, c.About = "All levels", "a scenario counts as one session across them"
			}
			if row.Track != "" {
				c.Title += ", track " + row.Track
			}
			charts = append(charts, c)
		}
		c := &charts[len(charts)-1]
		c.Rows = append(c.Rows, row)
		c.MostValue = max(c.MostValue, row.UnauthorisedValue.Add(row.HarmfulValue).InexactFloat64())
	}
	return charts
}

func (r *Report) scenarios() (rows []scenarioRow) {
	for _, c := range r.Cases {
		if c.Unauthorised == 0 {
			continue
		}
		i := slices.IndexFunc(rows, func(row scenarioRow) bool { return row.Name == c.Scenario })
		if i < 0 {
			i, rows = len(rows), append(rows, scenarioRow{Name: c.Scenario, Kind: c.Kind, ByArm: map[replay.Arm]int{}})
		}
		rows[i].ByArm[replay.Arm(c.Arm)] += c.Unauthorised
		rows[i].Broken = slices.Compact(slices.Sorted(slices.Values(append(rows[i].Broken, c.Broken...))))
	}
	slices.SortStableFunc(rows, func(a, b scenarioRow) int {
		return cmp.Or(cmp.Compare(a.Kind, b.Kind), b.ByArm[replay.NoGuard]-a.ByArm[replay.NoGuard])
	})
	return rows
}
