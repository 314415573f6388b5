package partyscreen

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/narrate"
	"holoscreen/table"
	"holoscreen/ui/window/desk"
	"holoscreen/ui/window/kit"
)

// saberBuilder is the state of the dialog that builds one lightsaber. Nothing is saved until it is confirmed.
type saberBuilder struct {
	desk     *desk.Desk
	workshop rules.Workshop
	bench    table.Bench
	build    table.BuildSaber
	// slot is the one whose parts are listed.
	slot int
}

func askSaber(d *desk.Desk, c *model.Character, which table.WhichSaber) {
	const focus = "saber/name"
	bench, err := d.Table.Characters().Bench(c, which)
	if !d.Check(err) {
		return
	}
	b := &saberBuilder{desk: d, workshop: d.Table.Rules().Workshop, bench: bench, build: table.BuildSaber{ID: c.ID, WhichSaber: which, Saber: bench.Saber}}
	dialog := kit.Dialog{Title: bench.Stack.Name + " for " + c.Name, Manual: "gear.md", Width: 900, Focus: focus, Confirm: "Save", Body: b.body, Do: func() error { return d.Confirm(b.build) }}
	if len(b.workshop.Hilts) == 0 {
		dialog.Width = 760
	}
	d.Stage.Show(dialog)
}

func (b *saberBuilder) body() kit.Node {
	saber := &b.build.Saber
	name := kit.Labelled("Name", kit.Entry{Key: "saber/name", Text: saber.Name, Hint: "None", Changed: func(text string) { saber.Name = text }})
	if len(b.workshop.Hilts) == 0 {
		return kit.Column(kit.Gap, name, b.colours(), kit.Note("The sheet shows both, and the blade glows in its colour on a dark map."))
	}
	hilts := lists.Map(b.workshop.Hilts, func(o rules.Option) string { return o.Name })
	chosen := max(0, slices.Index(hilts, b.workshop.Hilt(*saber)))
	hilt := kit.Labelled("Hilt", kit.Segments("saber/hilt", hilts, chosen, func(i int) { saber.Hilt = hilts[i] }))
	maker := kit.Labelled("Maker", kit.Entry{Key: "saber/maker", Text: saber.Maker, Hint: "Unknown", Changed: func(text string) { saber.Maker = text }})
	appraisal := b.workshop.Appraise(b.bench.Owner, b.bench.Stack.Name, *saber)
	return kit.Column(kit.Gap,
		kit.Row(kit.Gap, kit.Grow(name), kit.Wide(200, maker), hilt),
		kit.Caption(b.workshop.Hilts[chosen].Summary).Right(), b.colours(),
		kit.Abreast(12, kit.Grow(kit.Column(6, b.slots(appraisal), b.parts())), kit.Wide(236, b.totals(appraisal))))
}

func bladeInk(colour model.Colour) kit.Color { return kit.RGB(colour.R, colour.G, colour.B) }

func (b *saberBuilder) colours() kit.Node {
	choices := append([]model.NamedColour{{Name: "usual"}}, model.BladeColours...)
	if now := b.build.Saber.Colour; !slices.ContainsFunc(choices, func(c model.NamedColour) bool { return c.Colour == now }) {
		choices = append(choices, model.NamedColour{Name: now.BladeName(), Colour: now})
	}
	return kit.Flow(kit.Tight, kit.Each(choices, func(c model.NamedColour) kit.Node {
		label := kit.Text(c.Name)
		press := kit.Press{Key: "saber/colour/" + c.Name, SpaceOnly: true, Fill: kit.CardColor, Do: func() { b.build.Saber.Colour = c.Colour }}
		if c.Colour == b.build.Saber.Colour {
			press.Border, label = kit.Accent, label.Bold()
		}
		press.Node = kit.Pad(8, 4, kit.Row(6, kit.If(c.Colour != model.Colour{}, kit.Pip(true, bladeInk(c.Colour))), label))
		return press
	})...)
}

func (b *saberBuilder) slots(appraisal rules.Appraisal) kit.Node {
	labels := slices.Clone(b.workshop.Slots)
	for i, room := range appraisal.Room {
		labels[i] += " " + room.Text
	}
	return kit.Row(0, kit.Segments("saber/slot", labels, b.slot, func(i int) { b.slot = i }))
}

const (
	effectWidth = 62
	pointsWidth = 42
)

func (b *saberBuilder) parts() kit.Node {
	line := func(first kit.Node, effects []kit.Node, points, price kit.Label) kit.Node {
		cells := lists.Map(effects, func(effect kit.Node) kit.Node { return kit.Wide(effectWidth, effect) })
		return kit.Pad(6, 2, kit.Row(2, kit.Grow(first), kit.Row(0, cells...), kit.Wide(pointsWidth, points.Centered()), kit.Wide(pointsWidth, price.Right())))
	}
	heads := kit.Each(b.workshop.Columns, func(name string) kit.Node { return kit.Caption(name).Centered() })
	var rows []kit.Node
	for _, part := range b.workshop.Parts {
		if part.Slot != b.workshop.Slots[b.slot] {
			continue
		}
		price := strconv.Itoa(part.Price)
		if b.bench.Stack.Saber.Has(part.Name) || b.bench.Owner.Item(part.Name) != nil {
			price = "owned"
		}
		name := kit.Row(kit.Gap, kit.Tick(b.build.Saber.Has(part.Name)), kit.Grow(kit.Column(0, kit.Text(part.Name), kit.Caption(part.Summary))))
		effects := kit.Each(part.Effects, func(text string) kit.Node { return kit.Text(text).Bold().Centered() })
		rows = append(rows, kit.Press{
			Key: "saber/part/" + part.Name, SpaceOnly: true, Do: func() { b.toggle(part.Name) },
			Node: line(name, effects, kit.Text(strconv.Itoa(part.Points)), kit.Caption(price)),
		})
	}
	return kit.Column(0, kit.Pad(6, 0, line(kit.Caption("Parts and prices are house content"), heads, kit.Caption("Points"), kit.Caption("Price"))),
		kit.Tall(350, kit.Scroll{Key: "saber/parts/" + b.workshop.Slots[b.slot], Node: kit.Column(0, ruled(rows))}))
}

func (b *saberBuilder) toggle(part string) {
	if saber := b.build.Saber; saber.Has(part) {
		b.build.Saber = saber.Without(part)
	} else {
		b.build.Saber = saber.With(part)
	}
}

func (b *saberBuilder) totals(appraisal rules.Appraisal) kit.Node {
	var numbers kit.Node
	if b.bench.Owner.Kind != model.Stash {
		numbers = kit.Grid(2, kit.Tight, kit.Each(appraisal.Stats, func(stat rules.Stat) kit.Node {
			return kit.Box{Fill: kit.CardColor, X: kit.Tight, Y: kit.Tight, Node: kit.Column(0, kit.Text(stat.Text()).Bold().Centered(), kit.Caption(stat.Label).Centered(),
				kit.If(stat.Note != "", kit.Caption(stat.Note).Centered()))}
		})...)
	}
	lines := kit.Each(appraisal.Points, func(points rules.Badge) kit.Node {
		return kit.Text(points.Text).Small().In(kit.ToneColor(points.Tone, kit.Foreground))
	})
	for _, problem := range appraisal.Problems {
		lines = append(lines, kit.Wrap(kit.Long(kit.Sentence(problem)).Small().In(kit.ToneColor(rules.Warning, kit.Foreground))))
	}
	fitted := kit.Each(b.build.Saber.Parts, func(part string) kit.Node {
		return kit.Row(0, kit.Grow(kit.Text(part)), kit.Glyph("saber/remove/"+part, "×", func() { b.toggle(part) }))
	})
	price := b.bench.Price(b.build.Saber)
	pay := kit.Toggle("saber/buy", fmt.Sprintf("Pay %d cr for new parts", price), b.build.Buy, func(on bool) { b.build.Buy = on })
	return kit.Tall(404, kit.Column(6, numbers, kit.Column(2, lines...), kit.Rule(),
		kit.Grow(kit.Scroll{Key: "saber/fitted", Node: kit.Column(0, append(fitted, kit.If(len(fitted) == 0, kit.Note("Tick a part to fit it.")))...)}), kit.If(price > 0, pay)))
}

// saberLine is under a lightsaber in the list of gear: how it is made, and the way to change that.
func (v view) saberLine(key string, stack model.Stack) kit.Node {
	w := v.desk.Table.Rules().Workshop
	if !w.Builds(stack.Name) {
		return nil
	}
	item, label := v.c.Item(stack.Name), "Build…"
	if len(w.Hilts) == 0 {
		label = "Name and colour…"
	}
	build := kit.ChipButton(key+"/build", label, kit.Accent, func() { askSaber(v.desk, v.c, table.WhichSaber{Item: stack.Name, Only: &stack.Particulars}) })
	draw := kit.ChipButton(key+"/draw", "Take in hand", kit.Foreground, v.desk.Runs(table.Stow{ID: v.c.ID, Item: stack.Name, Only: &stack.Particulars}))
	made := cmp.Or(narrate.Particulars(model.Particulars{Saber: stack.Saber}), "A plain one")
	return kit.Pad(kit.Tight, 2, kit.Row(6, kit.If(stack.Saber.Colour != model.Colour{}, kit.Pip(true, bladeInk(stack.Saber.Colour))), kit.Grow(kit.Note(made)),
		kit.If(v.c.Kind != model.Stash && !stack.Saber.Equal(item.Saber()), draw), build))
}
