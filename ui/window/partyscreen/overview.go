package partyscreen

import (
	"slices"

	"holoscreen/internal/lists"
	"holoscreen/rules"
	"holoscreen/ui/window/desk"
	"holoscreen/ui/window/kit"
	"holoscreen/ui/window/parts"
)

const (
	labelWidth     = 84
	narrowestSheet = 110
)

// wholeParty sets the party side by side, in as many bands as the width calls for.
func (s *Screen) wholeParty() kit.Node {
	views := lists.Map(s.desk.Party(), s.view)
	bands := kit.ByWidth(func(width float32) kit.Node {
		perBand := max(1, int((width-labelWidth)/narrowestSheet))
		return kit.Column(16, kit.Each(slices.Collect(slices.Chunk(views, perBand)), s.band)...)
	})
	head := kit.Row(kit.Gap, kit.Grow(kit.Text("Whole party").Size(20).Bold()), kit.Button{Label: "Print all sheets", Do: func() { s.desk.Print(desk.IDs(s.desk.Party())) }})
	return kit.Pane(head, kit.Grow(kit.Scroll{Key: "party/overview", Paged: true, Node: bands}))
}

func (s *Screen) band(views []view) kit.Node {
	line := func(label string, cell func(view) kit.Node) kit.Node {
		cells := []kit.Node{kit.Wide(labelWidth, kit.Pad(kit.Tight, 0, kit.Text(label).In(kit.Muted)))}
		for _, v := range views {
			cells = append(cells, kit.Grow(cell(v)))
		}
		return kit.Pad(0, 1, kit.Row(kit.Gap, cells...))
	}
	rows := []kit.Node{line("", view.partyHead)}
	for _, stat := range sharedStats(views) {
		rows = append(rows, line(stat.Label, func(v view) kit.Node {
			own, ok := v.sheet.Stat(stat.Key)
			if !ok {
				return kit.Caption("–").Centered()
			}
			return v.number(own, kit.Color{}, kit.Pad(0, 1, kit.Text(own.Text()).Bold().In(v.ink(own)).Centered()))
		}))
	}
	return ruled(append(rows,
		line("Attacks", func(v view) kit.Node {
			return kit.Pad(0, 3, kit.Column(0, kit.Each(v.sheet.Attacks, func(a rules.Attack) kit.Node {
				return kit.Row(kit.Tight, kit.Grow(kit.Caption(a.Name).In(kit.Foreground)), kit.Caption(a.Bonus.Text()+" "+a.Damage.Text()))
			})...))
		}),
		line("Knows", func(v view) kit.Node {
			return kit.Pad(0, 3, kit.Wrap(kit.Long(parts.Knows(v.c)).Small()))
		})))
}

func (v view) partyHead() kit.Node {
	name := kit.Press{Key: v.key + "open", Do: func() { v.Show(v.c.ID) }, Node: kit.Column(0, kit.Text(v.c.Name).Bold().Centered(), kit.Caption(v.status.Summary).Centered())}
	return kit.Pad(0, kit.Tight, kit.Column(2, name,
		kit.Row(6, kit.If(v.status.MaxHealth > 0, kit.Grow(kit.HealthBar(v.status.Health, v.status.MaxHealth))), kit.Caption(parts.Health(v.status))),
		kit.Tall(17, kit.Middle(kit.ChipLine(parts.Badges(v.desk, v.c, v.status))))))
}

// sharedStats lists every value that any of the sheets shows, apart from attacks.
func sharedStats(views []view) (stats []rules.Stat) {
	for _, v := range views {
		for _, stat := range v.sheet.Stats() {
			is := func(other rules.Stat) bool { return other.Key == stat.Key }
			attack := slices.ContainsFunc(v.sheet.Attacks, func(a rules.Attack) bool { return is(a.Bonus) || is(a.Damage) })
			if !attack && !slices.ContainsFunc(v.sheet.Extra, is) && !slices.ContainsFunc(stats, is) {
				stats = append(stats, stat)
			}
		}
	}
	return stats
}
