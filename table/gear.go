package table

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/fight"
	"holoscreen/rules/narrate"
)

// Give adds gear and equips it. If Buy is set, the character pays the listed price.
type Give struct {
	ID       model.ID
	Items    []string
	Quantity int
	Buy      bool
	// Price, if set, is what each item costs in place of that.
	Price *int
}

func (c Give) apply(d *draft) error {
	quantity := max(1, c.Quantity)
	if err := checkRange("the quantity", quantity, 1, maxAmount); err != nil {
		return err
	}
	return d.edit(c.ID, func(r *rules.Resolution, who *rules.Figure) (string, error) {
		for _, name := range c.Items {
			name, err := cleanName("an item's name", name)
			if err != nil {
				return "", err
			}
			who.Add(name, quantity)
			who.Item(name).Stowed = false
			d.table.rules.Equip(who.Character, name)
		}
		list := strings.Join(c.Items, ", ")
		if quantity > 1 {
			list += fmt.Sprintf(" ×%d", quantity)
		}
		if !c.Buy {
			d.Label = "Give " + list
			return "is given " + list, nil
		}
		d.Label = "Buy " + list
		return "buys " + list, c.pay(d, r, who, quantity)
	})
}

func (c Give) pay(d *draft, r *rules.Resolution, who *rules.Figure, quantity int) error {
	set, cost := d.table.rules, 0
	catalog, purse := set.Catalog(rules.Gear), d.table.Characters().Field(set.About().Purse)
	for _, name := range c.Items {
		switch i := slices.IndexFunc(catalog, func(o rules.Option) bool { return o.Name == name }); {
		case c.Price != nil:
			if err := checkRange("the price", *c.Price, 0, purse.Max); err != nil {
				return err
			}
			cost += *c.Price * quantity
		case i < 0 || catalog[i].Price == 0:
			return fmt.Errorf("%s has no price in the rules. Name one, or give it instead", name)
		default:
			cost += catalog[i].Price * quantity
		}
	}
	funds := who.Choices.Int(purse.Key)
	if cost > funds {
		return fmt.Errorf("that costs %d %s, and %s has %d", cost, purse.Key, who.Name, funds)
	}
	set.Assign(r, who, model.Values{purse.Key: model.Number(funds - cost)})
	r.Note(who, model.NumberChange, purse.Label, funds, funds-cost)
	return nil
}

// Drop takes gear away: all of it, unless Quantity says how many.
type Drop struct {
	ID       model.ID
	Item     string
	Quantity int
}

func (c Drop) apply(d *draft) error {
	d.Label = "Drop " + c.Item
	return d.editItem(c.ID, c.Item, func(who *rules.Figure, item *model.Item) string {
		if c.Quantity <= 0 {
			c.Quantity = item.Quantity
		}
		who.Drop(c.Item, c.Quantity)
		return "drops " + c.Item
	})
}

// HandOver passes gear from one character to another: all of it, unless Quantity says how many.
type HandOver struct {
	From, To model.ID
	Item     string
	Quantity int
}

func (c HandOver) apply(d *draft) error {
	d.Label = "Hand over " + c.Item
	return d.play([]model.ID{c.From, c.To}, func(f *fight.Fight, figures []*rules.Figure) error {
		from, to := figures[0], figures[1]
		has := from.Quantity(c.Item)
		switch handed := (model.Item{Name: c.Item, Quantity: cmp.Or(c.Quantity, has)}); {
		case from == to:
			return fmt.Errorf("%s already has it", from.Name)
		case has == 0 || handed.Quantity > has || handed.Quantity < 0:
			return fmt.Errorf("%s has %d of %s", from.Name, has, c.Item)
		default:
			entry := fight.About(from, model.PlayEntry, "hands "+narrate.Item(handed)+" to "+to.Name)
			entry.Private = entry.Private || to.Unseen()
			return f.Resolve(entry, func(r *rules.Resolution) {
				r.Edit(from).Drop(c.Item, handed.Quantity)
				r.Edit(to).Add(c.Item, handed.Quantity)
				if to.Quantity(c.Item) == handed.Quantity {
					f.Rules.Equip(to.Character, c.Item)
				}
			})
		}
	})
}

// Stow puts gear away, or takes it up again.
type Stow struct {
	ID     model.ID
	Item   string
	Stowed bool
	// Anyway takes up a dropped weapon even when there is no time for it.
	Anyway bool
}

func (c Stow) apply(d *draft) error {
	if !c.Stowed {
		who, err := d.character(c.ID)
		if err != nil {
			return err
		}
		if attempt, costs := d.table.rules.Retrieval(who, c.Item); costs {
			return Use{Actor: c.ID, Action: attempt.Action, Inputs: attempt.Inputs, Anyway: c.Anyway}.apply(d)
		}
	}
	return d.editItem(c.ID, c.Item, func(who *rules.Figure, item *model.Item) string {
		if item.Stowed = c.Stowed; c.Stowed {
			d.Label = "Stow " + c.Item
			return "stows " + c.Item
		}
		d.Label = "Wield " + c.Item
		d.table.rules.Equip(who.Character, c.Item)
		return "takes up " + c.Item
	})
}

func (d *draft) editItem(id model.ID, name string, change func(*rules.Figure, *model.Item) string) error {
	return d.edit(id, func(_ *rules.Resolution, who *rules.Figure) (string, error) {
		item := who.Item(name)
		if item == nil {
			return "", fmt.Errorf("%s has no %s", who.Name, name)
		}
		return change(who, item), nil
	})
}
