package layout

import (
	"slices"
	"strings"

	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/rules"
)

// AddReference adds the GM's page: the party at a glance, the rules that come up in play, and the house rules that have been changed.
func (d *Document) AddReference(party []*model.Character, house model.Values) {
	const title, columns = "GM reference", 3
	crib, glances := d.job.Rules.Crib(), d.partyRows(party)
	var changed []rules.Option
	for _, rule := range d.about.HouseRules {
		if house.Has(rule.Key) {
			summary := rule.Format(house[rule.Key]) + " (usually " + rule.Format(rule.Default) + ")"
			changed = append(changed, rules.Option{Group: "Changed house rules", Name: rule.Label, Summary: summary})
		}
	}
	d.add(part{title: title, smallest: 0.76, fill: func(f *flow) {
		f.stack(0, header(title, d.about.Name, headerCorner{}, f.width))
		f.stack(0, withHeading("THE PARTY", grid(glances, f.width), f.width)...)
		f.at.y += inset
		width := (f.width+columnGap)/columns - columnGap
		strips := topics(changed, width)
		for _, c := range crib.Tables {
			strips = append(strips, withHeading(strings.ToUpper(c.Title), ruleTable(c, width), width)...)
		}
		f.stackInColumns(columns, append(strips, topics(crib.Topics, width)...))
	}})
}

// partyRows has a column for each value that anyone has at a glance, under a row of labels.
func (d *Document) partyRows(party []*model.Character) [][]cell {
	if len(party) == 0 {
		return nil
	}
	var columns []rules.Stat
	sheets := lists.Map(party, d.job.Viewer.Sheet)
	for _, sheet := range sheets {
		for _, stat := range glanceStats(sheet) {
			if !slices.ContainsFunc(columns, func(other rules.Stat) bool { return other.Key == stat.Key }) {
				columns = append(columns, stat)
			}
		}
	}
	rows := [][]cell{slices.Repeat([]cell{{"", smallStyle}}, 3)}
	for _, column := range columns {
		rows[0] = append(rows[0], cell{column.Label, smallStyle})
	}
	for i, c := range party {
		status, health := d.job.Viewer.Status(c), ""
		if status.MaxHealth > 0 {
			rows[0][2].words, health = "Health", counter{now: status.Health, max: status.MaxHealth}.text()
		}
		row := []cell{{c.Name, strongStyle}, {status.Summary, smallStyle}, {health, bodyStyle}}
		for _, column := range columns {
			stat, _ := sheets[i].Stat(column.Key)
			row = append(row, cell{stat.Text(), bodyStyle})
		}
		rows = append(rows, row)
	}
	return rows
}

// ruleTable is a table in small type, kept in one column.
func ruleTable(c rules.RuleTable, width float64) []strip {
	const keptRows = 32 // a campaign's own weapons can make a chart longer than a column
	var rows [][]cell
	if len(c.Head) > 0 {
		rows = append(rows, padded(c.Head, len(c.Head), smallStyle))
	}
	for _, row := range c.Rows {
		rows = append(rows, padded(row, len(row), summaryStyle))
	}
	strips := rowSpacing{summaryStyle, 0.6, widestGap}.grid(rows, width)
	for i := range len(strips) - 1 {
		strips[i].keep = (i+1)%keptRows != 0
	}
	return strips
}

// topics sets each run of a group under its heading.
func topics(options []rules.Option, width float64) (strips []strip) {
	for len(options) > 0 {
		group := options[0].Group
		var entries []strip
		for ; len(options) > 0 && options[0].Group == group; options = options[1:] {
			lines := paragraph(width, cell{options[0].Name + ". ", leadStyle}, cell{options[0].Summary, summaryStyle})
			entries = append(entries, spaced(rowPadding, keepTogether(lines))...)
		}
		strips = append(strips, withHeading(strings.ToUpper(group), entries, width)...)
	}
	return strips
}
