package partyscreen

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/table"
	"holoscreen/ui/window/kit"
	"holoscreen/ui/window/parts"
	"holoscreen/ui/window/shopdialog"
)

func (v view) gear() kit.Node {
	if !v.editable() {
		return nil
	}
	open := func(t shopdialog.Trade) kit.Node {
		return kit.ChipButton(v.key+"shop/"+t.String(), t.String()+"…", kit.Foreground, func() { shopdialog.Ask(v.desk, v.c.ID, t) })
	}
	trades := kit.Row(6, open(shopdialog.Buying), open(shopdialog.Giving), kit.If(len(v.c.Gear) > 0, open(shopdialog.Selling)))
	switch {
	case v.c.Vehicle && len(v.c.Gear) > 0:
		return titled("Cargo", trades, ruled(kit.Each(v.c.Stacks(), v.stack)))
	case v.c.Vehicle:
		return titled("Cargo", trades, kit.Note("→ beside an item on any sheet can put it here."))
	case len(v.c.Gear) > 0:
		return titled("Gear", trades, ruled(kit.Each(v.c.Stacks(), v.stack)))
	case v.c.Kind == model.Stash:
		return titled("Gear", trades, kit.Note("What you loot after a fight lands here, and → on any sheet can put an item here."))
	default:
		return titled("Gear", trades, kit.Note("Weapons add their attacks, and armour its protection."))
	}
}

func (v view) stack(stack model.Stack) kit.Node {
	key, name, state := v.key+"gear/"+stack.Name, kit.Text(stack.Name), "in use"
	if !stack.Plain() {
		key += fmt.Sprintf("/%#v", stack.Particulars)
	}
	if stack.Stowed {
		name, state = name.In(kit.Muted), "stowed"
	}
	quantity := kit.Stepper{Key: key, Value: stack.Quantity, Min: 1, Max: math.MaxInt, Set: func(n int) {
		if n < stack.Quantity {
			v.desk.Run(table.Drop{ID: v.c.ID, Some: table.SomeOf(stack, 1)})
		} else {
			v.desk.Run(table.Give{ID: v.c.ID, Items: []string{stack.Name}, Particulars: stack.Particulars})
		}
	}}
	stow := kit.Toggle(key+"/stow", state, !stack.Stowed, func(on bool) { v.desk.Run(table.Stow{ID: v.c.ID, Item: stack.Name, Stowed: !on}) })
	describe := kit.Press{Key: key + "/describe", Do: func() { v.askDescribe(stack) }, Node: kit.Pad(kit.Tight, 2, kit.Row(6, kit.Shrink(name), kit.Chevron()))}
	row := kit.Row(kit.Gap, kit.Grow(kit.Row(0, kit.Shrink(describe))), quantity.Around(kit.Text(strconv.Itoa(stack.Quantity))),
		kit.If(v.c.Kind != model.Stash && !v.c.Vehicle, kit.Wide(78, stow)),
		kit.Glyph(key+"/hand", "→", func() { v.handOver(stack) }), kit.Glyph(key+"/drop", "×", v.desk.Runs(table.Drop{ID: v.c.ID, Some: table.SomeOf(stack, 0)})))
	return kit.Column(0, row, v.customSummary(stack.Name), v.saberLine(key, stack),
		kit.If(stack.Description != "", kit.Pad(kit.Tight, 0, kit.Note(stack.Description))),
		kit.If(stack.Secret != "", kit.Pad(kit.Tight, 0, kit.Wrap(kit.Long("Secret: "+stack.Secret).Small().In(kit.Secret)))))
}

// customSummary is the catalog's, for an item of the GM's own making, which no rulebook explains.
func (v view) customSummary(name string) kit.Node {
	if !slices.ContainsFunc(v.desk.Table.Campaign().Customs, func(c model.Custom) bool { return c.Name == name }) {
		return nil
	}
	for _, item := range v.desk.Table.Rules().Catalog(rules.Gear) {
		if item.Name == name && shopdialog.Priced(item.Summary, item.Price) != "" {
			return kit.Pad(kit.Tight, 0, kit.Note(shopdialog.Priced(item.Summary, item.Price)))
		}
	}
	return nil
}

// handOver passes one of an item at a time.
func (v view) handOver(stack model.Stack) {
	parts.PickReceiver(v.desk, "Hand one "+stack.Name+" to whom?", v.c.ID, func(id model.ID) {
		if result, err := v.desk.Try(table.HandOver{From: v.c.ID, To: id, Some: table.SomeOf(stack, 1)}); v.desk.Check(err) {
			v.desk.ShowResult(result)
		}
	})
}

func (v view) askDescribe(stack model.Stack) {
	const focus = "describe/description"
	now, answers := stack.Particulars, parts.Answers{}
	count := rules.Field{Key: "count", Label: fmt.Sprintf("How many of the %d", stack.Quantity), Kind: rules.NumberField, Min: 1, Max: stack.Quantity, Default: model.Number(stack.Quantity)}
	v.desk.Stage.Show(kit.Dialog{
		Title: stack.Name, Width: 560, Focus: focus, Confirm: "Save",
		Body: func() kit.Node {
			some := answers.Input(v.desk.Stage, "describe/", count)
			some.Width = 60
			return kit.Column(kit.Gap,
				kit.Labelled("Description", kit.Entry{Key: focus, Text: now.Description, Hint: "Printed on the sheet", Changed: func(text string) { now.Description = text }}),
				kit.Labelled("GM’s secret", kit.Entry{Key: "describe/secret", Text: now.Secret, Hint: "Never on a player’s page", Changed: func(text string) { now.Secret = text }}),
				kit.If(stack.Quantity > 1, parts.Inline(some)))
		},
		Do: func() error {
			values, err := answers.Values([]rules.Field{count})
			if err != nil {
				return err
			}
			return v.desk.Confirm(table.Describe{ID: v.c.ID, Some: table.SomeOf(stack, values.Int(count.Key)), Description: &now.Description, Secret: &now.Secret})
		},
	})
}
