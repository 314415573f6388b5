package partyscreen

import (
	"cmp"
	"fmt"
	"slices"
	"unicode/utf8"

	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/table"
	"holoscreen/ui/window/kit"
	"holoscreen/ui/window/parts"
)

func (v view) block(section string, block rules.Block) kit.Node {
	switch block := block.(type) {
	case rules.Tiles:
		return kit.Grid(len(block), kit.Tight, kit.Each(block, v.tile)...)
	case rules.Track:
		return v.track(block)
	case rules.Table:
		return v.table(block)
	case rules.Chips:
		return v.chips(section, block)
	case rules.Pips:
		return v.pips(block)
	case rules.Settings:
		return v.settings(block)
	default:
		return nil
	}
}

// number makes a node select a value, for its reasons to be shown.
func (v view) number(stat rules.Stat, fill kit.Color, node kit.Node) kit.Press {
	this := explained{of: v.c.ID, stat: stat.Key}
	press := kit.Press{Key: v.key + "stat/" + stat.Key, Fill: fill, Node: node, Do: func() { v.explained = this }}
	if v.explained.of == v.c.ID && v.explained.chip == "" && v.shown == stat.Key {
		press.Border = kit.Accent
	}
	return press
}

// ink marks a value that the GM has changed.
func (v view) ink(stat rules.Stat) kit.Color {
	if slices.ContainsFunc(v.c.Modifiers, func(m model.Modifier) bool { return m.Key == stat.Key }) {
		return kit.Secret
	}
	return kit.Foreground
}

func (v view) tile(stat rules.Stat) kit.Node {
	label := stat.Label
	if stat.Note != "" {
		label += " " + stat.Note
	}
	if sum := typedAndAdded(stat); sum != "" && v.editable() {
		label += " " + sum
	}
	value := v.typed(typable{stat.Setting, stat}, 48, kit.TileValue(stat.Text()).In(v.ink(stat)))
	press := v.number(stat, kit.CardColor, kit.Tile(kit.Middle(value), label))
	press.MouseOnly = stat.Setting != nil && v.editable() // the number itself takes the keyboard
	return press
}

func (v view) track(track rules.Track) kit.Node {
	segments := kit.Each(track, func(segment rules.Segment) kit.Node {
		return kit.Share(float32(max(segment.Max, 8)), kit.Column(2,
			kit.Row(kit.Tight, kit.Grow(kit.Caption(segment.Label)), kit.Caption(fmt.Sprintf("%d/%d", segment.Now, segment.Max)).In(kit.Foreground)),
			kit.HealthBar(segment.Now, segment.Max)))
	})
	if !v.editable() {
		return kit.Row(kit.Gap, segments...)
	}
	effects, unaffected := parts.Effects(v.desk, v.key, v.c), len(v.c.Effects)+len(v.status.States) == 0
	return kit.Column(6,
		kit.Row(12, kit.Grow(kit.Row(kit.Gap, segments...)), v.amount.Node(v.desk, []model.ID{v.c.ID}), kit.If(unaffected, effects)),
		kit.If(!unaffected, effects))
}

// ruled sets rows on a card, with a line between each and the next.
func ruled(rows []kit.Node) kit.Node {
	var lined []kit.Node
	for i, row := range rows {
		lined = append(lined, kit.If(i > 0, kit.Rule()), row)
	}
	return kit.Box{Fill: kit.CardColor, X: 6, Y: 2, Node: kit.Column(0, lined...)}
}

func (v view) table(rows rules.Table) kit.Node {
	if len(rows) == 0 {
		return nil
	}
	// Names and notes share the room by their lengths, up to a point.
	const longNote, smallPrint = 14, 0.75
	const stepperWidth = 74
	var names, notes int
	stepped := v.editable() && slices.ContainsFunc(rows, func(row rules.Row) bool { return row.Setting != nil })
	rollable := v.editable() && slices.ContainsFunc(rows, func(row rules.Row) bool { return row.Action != "" })
	for _, row := range rows {
		names, notes = max(names, utf8.RuneCountInString(row.Name)), max(notes, min(longNote, utf8.RuneCountInString(row.Note)))
	}
	return ruled(kit.Each(rows, func(row rules.Row) kit.Node {
		name := kit.Pad(kit.Tight, 2, kit.Wrap(kit.Text(row.Name)).AtMost(2))
		if edit := v.editOwn(row.Name); row.Own && edit != nil {
			name = kit.Press{Key: v.key + "own/" + row.Name, Do: edit, Node: kit.Pad(kit.Tight, 2, kit.Wrap(kit.Text(row.Name).In(kit.Accent)).AtMost(2))}
		}
		cells := []kit.Node{kit.Share(float32(names+2), name)}
		if row.Setting != nil {
			cells = append(cells, v.typed(typableOf(row), 30, kit.Text(row.Setting.Value.String()).In(kit.Muted)))
		} else if stepped {
			cells = append(cells, kit.Space(stepperWidth, 0))
		}
		for i, stat := range row.Stats {
			cells = append(cells, kit.Wide(40+float32(min(i, 1))*30, v.number(stat, kit.Color{}, kit.Pad(0, 2, kit.Text(stat.Text()).Bold().In(v.ink(stat)).Centered()))))
		}
		cells = append(cells, kit.Share(float32(notes)*smallPrint, kit.Wrap(kit.Caption(row.Note)).AtMost(2)))
		roll := kit.Press{Key: v.key + "roll/" + row.Action, MouseOnly: true, Do: func() { v.desk.ShowAction(v.c.ID, row.Action) }, Node: kit.Pad(0, 3, kit.Caption("Roll").In(kit.Accent).Centered())}
		cells = append(cells, kit.If(rollable, kit.Wide(30, kit.If(row.Action != "", roll))))
		return kit.Row(0, kit.Space(0, 26), kit.Grow(kit.Row(kit.Tight, cells...)))
	}))
}

func (v view) chips(section string, chips rules.Chips) kit.Node {
	nodes := kit.Each(chips.Items, func(chip rules.Chip) kit.Node {
		this, label := explained{of: v.c.ID, chip: chip.Name}, kit.Text(chip.Title())
		if chip.Idle != "" {
			label = label.In(kit.Muted).Struck()
		}
		press := kit.Press{Key: v.key + "chip/" + chip.Name, Fill: kit.CardColor, Do: func() { v.explained = this }, Node: kit.Pad(10, 5, label)}
		if v.explained == this {
			press.Border = kit.Accent
		}
		return press
	})
	if len(chips.Groups) > 0 && v.editable() {
		pick := func() { v.pickLearnable(chips.Groups, func(now view) kit.Node { return now.badge(section) }) }
		nodes = append(nodes, kit.Button{Key: v.key + "learn/" + chips.Groups[0], Label: "+ Add", Do: pick})
	}
	return kit.Flow(6, nodes...)
}

// pickLearnable opens a list that stays open, with a note on what is left to spend.
func (v view) pickLearnable(groups []string, left func(view) kit.Node) {
	v.desk.Stage.Pick(&kit.Picker{Height: 640, InForm: true, Reload: func() ([]kit.Option, kit.Node) {
		now := v.view(v.desk.Find(v.c.ID))
		return now.learnable(groups), left(now)
	}})
}

func (v view) badge(title string) kit.Node {
	section, _ := lists.Find(v.sheet.Sections, func(s rules.Section) bool { return s.Title == title })
	return kit.Badge(section.Badge)
}

// learnable lists what can be learned, with what its next rank would change.
// Choosing what is already at its highest rank forgets it.
func (v view) learnable(groups []string) (options []kit.Option) {
	for _, thing := range v.desk.Table.Rules().Catalog(rules.Learnable) {
		if !slices.Contains(groups, thing.Group) {
			continue
		}
		chip, has := v.sheet.Chip(thing.Name)
		option, learn := kit.Option{Label: thing.Name, Group: thing.Group, Detail: thing.Summary, Current: has}, table.Learn{ID: v.c.ID, Thing: thing.Name}
		if has && thing.Ranks > 1 {
			option.Hint = fmt.Sprintf("rank %d", chip.Rank)
		}
		switch {
		case !has || max(1, chip.Rank) < thing.Ranks:
			option.Do, option.Effect = v.desk.Runs(learn), parts.WouldChange(v.desk, v.c, learn)
		case chip.Learned:
			option.Do = v.desk.Runs(table.Forget{ID: v.c.ID, Thing: thing.Name})
		}
		options = append(options, option)
	}
	return options
}

func (v view) pips(pips rules.Pips) kit.Node {
	const mostPips = 30
	count := pips.Stat.Total.Value()
	var squares []kit.Node
	for i := range min(pips.Max, mostPips) {
		squares = append(squares, kit.Pip(i < count, kit.ToneColor(pips.Tone, kit.Accent)))
	}
	reading := kit.Text(fmt.Sprintf("%d of %d", count, pips.Max))
	fives := kit.Each(slices.Collect(slices.Chunk(squares, 5)), func(five []kit.Node) kit.Node { return kit.Row(2, five...) })
	label := pips.Stat.Label
	if pips.Stat.Note != "" {
		label += ": " + pips.Stat.Note
	}
	return kit.Column(0, kit.Row(kit.Gap, kit.Grow(kit.Text(label)), v.typed(typable{pips.Stat.Setting, pips.Stat}, 68, reading)), kit.Flow(6, fives...))
}

func (v view) settings(settings rules.Settings) kit.Node {
	cells := kit.Each(settings, func(setting rules.Setting) kit.Node {
		input := v.input(setting)
		if !v.editable() {
			return kit.Labelled(setting.Label, kit.Text(cmp.Or(input.Text, setting.Hint)))
		}
		return parts.Captioned(input)
	})
	return kit.Grid(2, kit.Gap, cells...)
}
