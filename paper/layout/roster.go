package layout

import (
	"slices"
	"strconv"
	"strings"

	"holoscreen/internal/lists"
	"holoscreen/rules"
	"holoscreen/rules/narrate"
)

// AddRoster adds a warband's page: a row for each kind of model, and then what their rules do.
func (d *Document) AddRoster(roster narrate.Roster) {
	var explained []rules.Option
	for _, line := range roster.Lines {
		for _, rule := range line.Rules {
			if option := (rules.Option{Group: "Weapons and special rules", Name: rule.Label, Summary: rule.Text}); !slices.ContainsFunc(explained, func(o rules.Option) bool { return o.Name == option.Name }) {
				explained = append(explained, option)
			}
		}
	}
	slices.SortFunc(explained, func(a, b rules.Option) int { return strings.Compare(a.Name, b.Name) })
	d.add(part{title: roster.Name, smallest: 0.8, fill: func(f *flow) {
		f.stack(0, header(roster.Name, roster.Total, headerCorner{}, f.width))
		f.stack(0, withHeading("MODELS", grid(rosterRows(roster.Lines), f.width), f.width)...)
		for _, problem := range roster.Problems {
			f.stack(0, spaced(inset, paragraph(f.width, cell{"Problem: ", strongStyle}, cell{problem, bodyStyle}))...)
		}
		f.at.y += inset
		f.stackInColumns(2, topics(explained, (f.width-columnGap)/2))
	}})
}

func rosterRows(lines []narrate.RosterLine) [][]cell {
	if len(lines) == 0 {
		return [][]cell{{{"None yet", bodyStyle}}}
	}
	head := slices.Concat([]string{"", ""}, lists.Map(lines[0].Glance, func(s rules.Stat) string { return s.Label }), []string{"Has", "Points"})
	rows := [][]cell{padded(head, len(head), smallStyle)}
	for _, line := range lines {
		numbers := lists.Map(line.Glance, func(s rules.Stat) cell { return cell{s.Text(), bodyStyle} })
		rows = append(rows, slices.Concat([]cell{{line.Name, strongStyle}, {line.Profile, smallStyle}}, numbers,
			[]cell{{strings.Join(slices.Concat(line.Has, line.Granted), ", "), summaryStyle}, {strconv.Itoa(line.Points), strongStyle}}))
	}
	return rows
}
