package vehicledialog

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/table"
	"holoscreen/ui/window/desk"
	"holoscreen/ui/window/kit"
	"holoscreen/ui/window/parts"
)

// keyPrice is the value on a vehicle's sheet whose section sums up its design.
const keyPrice = "price"

// AskBuild sets out every part beside what the vehicle adds up to. Each change is made at once, and can be undone.
func AskBuild(d *desk.Desk, id model.ID) {
	d.Stage.Show(kit.Dialog{Title: "Build " + d.Find(id).Name, Manual: "vehicles.md", Width: 1120, Body: func() kit.Node {
		c := d.Find(id)
		if c == nil {
			return nil
		}
		catalog := kit.Scroll{Key: "build/parts", Paged: true, Node: partList(d, c)}
		return kit.Tall(min(640, d.Stage.Height()-170), kit.Abreast(16, kit.Grow(catalog), kit.Wide(330, design(d, c))))
	}})
}

// partList puts the parts of each type together, in whichever of two columns is the shorter.
func partList(d *desk.Desk, c *model.Character) kit.Node {
	all := d.Table.Rules().Catalog(rules.VehicleParts)
	var columns [2][]kit.Node
	for i, first := range all {
		alike := func(part rules.Option) bool { return part.Group == first.Group }
		if slices.IndexFunc(all, alike) < i {
			continue
		}
		group := slices.DeleteFunc(slices.Clone(all), func(part rules.Option) bool { return !alike(part) })
		column := &columns[0]
		if len(columns[1]) < len(columns[0]) {
			column = &columns[1]
		}
		*column = append(*column, kit.Pad(0, 2, kit.Heading(strings.TrimPrefix(first.Group, "Vehicle parts: "))))
		*column = append(*column, kit.Each(group, func(part rules.Option) kit.Node { return partRow(d, c, part) })...)
	}
	return kit.Abreast(12, kit.Grow(kit.Column(2, columns[0]...)), kit.Grow(kit.Column(2, columns[1]...)))
}

func partRow(d *desk.Desk, c *model.Character, part rules.Option) kit.Node {
	const most = 99
	count := c.Rank(part.Name)
	stepper := kit.Stepper{Key: "build/part/" + part.Name, Value: count, Max: most, Set: func(n int) { d.Run(table.Fit{ID: c.ID, Part: part.Name, Count: n - count}) }}
	name, number, fill := kit.Text(part.Name), kit.Text(strconv.Itoa(count)).In(kit.Muted), kit.CardColor
	if count > 0 {
		name, number, fill = name.Bold(), number.Bold().In(kit.Foreground), kit.Accent.Tint()
	}
	words := kit.Column(0, kit.Row(kit.Gap, kit.Grow(name), kit.Caption(fmt.Sprintf("%d cr", part.Price))), kit.Wrap(kit.Long(part.Summary).Small().In(kit.Muted)).AtMost(2))
	return kit.Box{Fill: fill, X: 6, Y: 1, Node: kit.Row(kit.Gap, stepper.Around(kit.Wide(18, number.Centered())), kit.Grow(words))}
}

// design keeps the slots, the price and the problems in view, however long the rest is.
func design(d *desk.Desk, c *model.Character) kit.Node {
	sheet := d.SheetOf(c)
	frame, _ := lists.Find(sheet.Identity, func(s rules.Setting) bool { return s.Key == rules.KeyFrame })
	price, _ := sheet.Stat(keyPrice)
	summary, _ := lists.Find(sheet.Sections, func(s rules.Section) bool {
		_, priced := rules.Sheet{Sections: []rules.Section{s}}.Stat(keyPrice)
		return priced
	})
	verdict, color := "A legal design.", kit.Good
	if len(sheet.Problems) > 0 {
		verdict, color = strings.Join(sheet.Problems, " "), kit.Warning
	}
	slots := kit.Text(summary.Badge.Text).Size(18).Bold().In(kit.ToneColor(summary.Badge.Tone, kit.Foreground))
	return kit.Column(kit.Gap, parts.Captioned(parts.SettingInput(d, "build/", c, frame)),
		kit.Row(kit.Gap, kit.Grow(slots), kit.Text(price.Text()+" cr").Size(18).Bold()),
		kit.Grow(kit.Scroll{Key: "build/numbers", Node: kit.Column(0, numbers(sheet, 3))}),
		kit.Box{Fill: color.Tint(), X: 10, Y: 6, Node: kit.Wrap(kit.Long(verdict).In(color)).AtMost(6)}, failure(d))
}

// numbers are a vehicle's first row of values as tiles, its weapons, and then the other values in brief.
func numbers(sheet rules.Sheet, columns int) kit.Node {
	var tiles []kit.Node
	var facts []string
	for _, block := range sheet.Blocks() {
		stats, _ := block.(rules.Tiles)
		if len(tiles) == 0 {
			tiles, stats = kit.Each(stats, func(stat rules.Stat) kit.Node {
				return kit.Box{Fill: kit.CardColor, Node: kit.Tile(kit.TileValue(stat.Text()), stat.Label)}
			}), nil
		}
		for _, stat := range stats {
			if stat.Setting == nil && stat.Key != keyPrice {
				facts = append(facts, stat.Label+": "+stat.Text())
			}
		}
	}
	weapons := kit.Each(sheet.Attacks, func(a rules.Attack) kit.Node {
		return kit.Row(kit.Gap, kit.Grow(kit.Text(a.Name)), kit.Text(a.Damage.Text()).Bold(), kit.Caption(a.Note))
	})
	return kit.Column(kit.Gap, kit.Grid(columns, kit.Tight, tiles...), kit.Column(0, weapons...), kit.Note(strings.Join(facts, " · ")))
}
