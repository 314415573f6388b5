package partyscreen

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/table"
	"holoscreen/ui/window/kit"
	"holoscreen/ui/window/parts"
)

func (v view) gear() kit.Node {
	if !v.editable() {
		return nil
	}
	add := kit.ChipButton(v.key+"gear/add", "+ Add gear", kit.Foreground, v.askGear)
	if len(v.c.Gear) == 0 {
		return titled("Gear", add, kit.Note("Weapons add their attacks, and armour its protection."))
	}
	return titled("Gear", add, ruled(kit.Each(v.c.Gear, v.item)))
}

func (v view) item(item model.Item) kit.Node {
	key, name, state := v.key+"gear/"+item.Name, kit.Text(item.Name), "in use"
	if item.Stowed {
		name, state = name.In(kit.Muted), "stowed"
	}
	quantity := kit.Stepper{Key: key, Value: item.Quantity, Min: 1, Max: math.MaxInt, Set: func(n int) {
		if n < item.Quantity {
			v.desk.Run(table.Drop{ID: v.c.ID, Item: item.Name, Quantity: 1})
		} else {
			v.desk.Run(table.Give{ID: v.c.ID, Items: []string{item.Name}})
		}
	}}
	row := kit.Row(kit.Gap, kit.Grow(kit.Pad(kit.Tight, 0, name)), quantity.Around(kit.Text(strconv.Itoa(item.Quantity))),
		kit.Wide(78, kit.Toggle(key+"/stow", state, !item.Stowed, func(on bool) { v.desk.Run(table.Stow{ID: v.c.ID, Item: item.Name, Stowed: !on}) })),
		kit.Glyph(key+"/hand", "→", func() { v.handOver(item) }), kit.Glyph(key+"/drop", "×", v.desk.Runs(table.Drop{ID: v.c.ID, Item: item.Name})))
	return kit.Column(0, row, v.description(item.Name))
}

// description is the catalog's, for an item of the GM's own making, which no rulebook explains.
func (v view) description(name string) kit.Node {
	if !slices.ContainsFunc(v.desk.Table.Campaign().Customs, func(c model.Custom) bool { return c.Name == name }) {
		return nil
	}
	for _, item := range v.desk.Table.Rules().Catalog(rules.Gear) {
		if item.Name == name && pricedSummary(item) != "" {
			return kit.Pad(kit.Tight, 0, kit.Note(pricedSummary(item)))
		}
	}
	return nil
}

func pricedSummary(item rules.Option) string {
	if item.Price == 0 {
		return item.Summary
	}
	return strings.TrimPrefix(fmt.Sprintf("%s · %d cr", item.Summary, item.Price), " · ")
}

// handOver passes one of an item at a time.
func (v view) handOver(item model.Item) {
	parts.PickCharacter(v.desk, "Hand one "+item.Name+" to whom?", func(l model.Listing) bool { return l.ID != v.c.ID }, nil, func(id model.ID) {
		if result, err := v.desk.Try(table.HandOver{From: v.c.ID, To: id, Item: item.Name, Quantity: 1}); v.desk.Check(err) {
			v.desk.ShowResult(result)
		}
	})
}

func (v view) askGear() {
	var name string
	purse, answers := v.desk.Table.Characters().Field(v.desk.Table.Rules().About().Purse), parts.Answers{}
	price := rules.Field{Key: "price", Label: "Price", Kind: rules.NumberField, Max: purse.Max, Optional: true, Hint: "as listed"}
	picker := &kit.Picker{Key: "gear", Free: func(text string) kit.Option {
		return kit.Option{Label: "“" + text + "”", Group: "Your own", Do: func() { name = text }}
	}}
	for _, item := range v.desk.Table.Rules().Catalog(rules.Gear) {
		picker.Options = append(picker.Options, kit.Option{Label: item.Name, Group: item.Group, Hint: pricedSummary(item), Do: func() { name = item.Name }})
	}
	give := func(buy bool) func() error {
		return func() error {
			if !picker.Take() {
				return errors.New("choose an item, or type its name")
			}
			command := table.Give{ID: v.c.ID, Items: []string{name}, Buy: buy}
			values, err := answers.Values([]rules.Field{price})
			if err != nil {
				return err
			}
			if values.Has(price.Key) {
				command.Price = new(values.Int(price.Key))
			}
			return v.desk.Confirm(command)
		}
	}
	dialog := kit.Dialog{
		Title: "Gear for " + v.c.Name, Width: 500, Focus: picker.FilterKey(), Confirm: "Give", Do: give(false),
		Keys: func(key fyne.KeyName) { picker.Step(key) },
	}
	var funds kit.Node
	if purse.Key != "" {
		funds = kit.Caption(fmt.Sprintf("%s: %d", purse.Label, v.c.Choices.Int(purse.Key)))
		dialog.Other = []kit.Choice{{Label: "Buy", Do: give(true)}}
	}
	dialog.Body = func() kit.Node {
		input := answers.Input(v.desk.Stage, "gear/", price)
		input.Width = 80
		return kit.Column(kit.Gap, kit.Row(kit.Gap, kit.Grow(picker.Filter("An item, or any name")), funds), kit.Tall(320, picker.List()), kit.If(funds != nil, parts.Inline(input)))
	}
	v.desk.Stage.Show(dialog)
}
