package table

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/narrate"
)

// Give adds gear and equips it. If Buy is set, the character pays the listed price.
type Give struct {
	ID       model.ID
	Items    []string
	Quantity int
	model.Particulars
	Buy bool
	// Price, if set, is what each item costs in place of that.
	Price *int
}

func (c Give) apply(d *draft) error {
	quantity := max(1, c.Quantity)
	particulars, err := cleanParticulars(c.Particulars)
	if err = cmp.Or(err, checkRange("the quantity", quantity, 1, maxAmount)); err != nil {
		return err
	}
	return d.edit(c.ID, func(r *rules.Resolution, who *rules.Figure) (string, error) {
		for _, name := range c.Items {
			name, err := cleanName("an item's name", name)
			if err != nil {
				return "", err
			}
			who.Put(model.Stack{Name: name, Quantity: quantity, Particulars: particulars})
			who.Item(name).Stowed = false
			d.equip(who.Character, name)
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
		cost := 0
		for _, name := range c.Items {
			price, err := d.price(name, c.Price, d.table.Characters().Price(name), "give")
			if cost += price * quantity; err != nil {
				return "", err
			}
		}
		d.addFunds(r, who, -cost)
		return "buys " + list, nil
	})
}

// equip leaves alone what is in the stash, which wears nothing.
func (d *draft) equip(c *model.Character, item string) {
	if c.Kind != model.Stash {
		d.table.rules.Equip(c, item)
	}
}

// Price is what the rules list an item at, or 0.
func (q Characters) Price(item string) int {
	option, _ := lists.Find(q.table.rules.Catalog(rules.Gear), func(o rules.Option) bool { return o.Name == item })
	return option.Price
}

// ResalePrice is what a dealer pays for what is listed at a price: half, rounded up.
func ResalePrice(listed int) int { return (listed + 1) / 2 }

// price is the one that the GM named, or else the usual one. instead is what can be done with an item that has neither.
func (d *draft) price(item string, named *int, usual int, instead string) (int, error) {
	if named != nil {
		return *named, checkRange("the price", *named, 0, d.table.Characters().Purse().Max)
	}
	if usual == 0 {
		return 0, fmt.Errorf("%s has no price in the rules. Name one, or %s it instead", item, instead)
	}
	return usual, nil
}

// Some is some of the gear of one name that a character has.
type Some struct {
	Item string
	// Only, if set, narrows it to one stack. Otherwise the plain ones go first.
	Only *model.Particulars
	// Quantity is 0 for all.
	Quantity int
}

// SomeOf is a quantity out of one stack.
func SomeOf(stack model.Stack, quantity int) Some {
	return Some{Item: stack.Name, Only: &stack.Particulars, Quantity: quantity}
}

// of finds them on a character, and counts them.
func (s Some) of(c *model.Character) (stacks []model.Stack, all model.Item, err error) {
	item := *cmp.Or(c.Item(s.Item), &model.Item{})
	if s.Only != nil {
		stack, _ := lists.Find(item.Stacks(), func(stack model.Stack) bool { return stack.Equal(*s.Only) })
		item.Quantity, item.Described = stack.Quantity, []model.Described{{Quantity: stack.Quantity, Particulars: *s.Only}}
	}
	all = model.Item{Name: s.Item, Quantity: cmp.Or(s.Quantity, item.Quantity)}
	if item.Quantity == 0 {
		return nil, all, fmt.Errorf("%s has no %s", c.Name, s.Item)
	}
	if all.Quantity < 0 || all.Quantity > item.Quantity {
		return nil, all, fmt.Errorf("%s has %d of %s", c.Name, item.Quantity, s.Item)
	}
	return item.First(all.Quantity), all, nil
}

// takeFrom takes gear from a character, who can then no longer use it by way of their stat line either.
func (d *draft) takeFrom(c *model.Character, stacks ...model.Stack) {
	for _, stack := range stacks {
		if c.Item(stack.Name) != nil {
			c.Take(stack)
		}
		if c.Kind == model.Stash || c.Item(stack.Name) != nil || c.Lacks(stack.Name) {
			continue
		}
		if d.table.isGear(stack.Name) && slices.ContainsFunc(d.table.rules.Sheet(c).Attacks, func(a rules.Attack) bool { return a.Name == stack.Name }) {
			c.Disarmed = append(slices.Clip(c.Disarmed), stack.Name)
		}
	}
}

// Drop takes gear away. A quantity above what there is takes it all.
type Drop struct {
	ID model.ID
	Some
}

func (c Drop) apply(d *draft) error {
	d.Label = "Drop " + c.Item
	return d.edit(c.ID, func(_ *rules.Resolution, who *rules.Figure) (string, error) {
		c.Some = d.whole(who.Character, c.Some)
		c.Quantity = min(c.Quantity, who.Quantity(c.Item))
		stacks, _, err := c.of(who.Character)
		d.takeFrom(who.Character, stacks...)
		return "drops " + c.Item, err
	})
}

// Sell turns gear into money, at its ResalePrice.
type Sell struct {
	ID model.ID
	Some
	// Price, if set, is what each fetches in place of that.
	Price *int
}

func (c Sell) apply(d *draft) error {
	return d.edit(c.ID, func(r *rules.Resolution, who *rules.Figure) (string, error) {
		stacks, sold, err := d.whole(who.Character, c.Some).of(who.Character)
		price, priceErr := d.price(c.Item, c.Price, ResalePrice(d.table.Characters().Price(c.Item)), "drop")
		if err = cmp.Or(err, priceErr); err != nil {
			return "", err
		}
		d.Label = "Sell " + narrate.Item(sold)
		d.takeFrom(who.Character, stacks...)
		d.addFunds(r, who, price*sold.Quantity)
		return "sells " + narrate.Item(sold), nil
	})
}

// HandOver passes gear from one character to another.
type HandOver struct {
	From, To model.ID
	Some
}

func (c HandOver) apply(d *draft) error {
	d.Label = "Hand over " + c.Item
	return d.handOver(c.From, c.To, func(r *rules.Resolution, from, to *rules.Figure) string {
		giver := from.Clone()
		stacks, handed, err := d.whole(giver, c.Some).of(giver)
		if r.Fail(err); err != nil {
			return ""
		}
		if slices.ContainsFunc(giver.Item(c.Item).Described, func(some model.Described) bool { return !some.Saber.IsZero() }) {
			r.TraceEdit() // a trace does not say which lightsaber was in hand, or which loose parts left with it
		}
		r.Edit(from).Gear = giver.Gear
		d.takeFrom(from.Character, stacks...)
		for _, stack := range stacks {
			stack.Stowed = false
			r.Edit(to).Put(stack)
		}
		if to.Quantity(c.Item) == handed.Quantity {
			d.equip(to.Character, c.Item)
		}
		return narrate.Item(handed)
	})
}

// Describe writes on some gear. What is nil stays as it is.
type Describe struct {
	ID model.ID
	Some
	Description, Secret *string
}

func (c Describe) apply(d *draft) error {
	d.Label = "Describe " + c.Item
	return d.edit(c.ID, func(_ *rules.Resolution, who *rules.Figure) (string, error) {
		stacks, _, err := c.of(who.Character)
		if err == nil && len(stacks) > 1 {
			err = fmt.Errorf("%s has %d kinds of %s. Say which, as in #2", who.Name, len(who.Item(c.Item).Stacks()), c.Item)
		}
		if err != nil {
			return "", err
		}
		was := stacks[0]
		now, err := cleanParticulars(model.Particulars{Description: *cmp.Or(c.Description, &was.Description), Secret: *cmp.Or(c.Secret, &was.Secret), Saber: was.Saber})
		rewrite(who.Character, was, now)
		return "has " + c.Item + " described", err
	})
}

// rewrite gives a stack other particulars, and leaves the item in its place.
func rewrite(c *model.Character, stack model.Stack, now model.Particulars) {
	c.Put(model.Stack{Name: stack.Name, Quantity: stack.Quantity, Particulars: now})
	c.Take(stack)
}

// cleanParticulars makes one line of each text.
func cleanParticulars(p model.Particulars) (_ model.Particulars, err error) {
	for _, text := range []*string{&p.Description, &p.Secret} {
		if *text = strings.Join(strings.Fields(*text), " "); !utf8.ValidString(*text) || strings.ContainsFunc(*text, unicode.IsControl) {
			return p, errors.New("an item's description or secret has a character that is not text")
		}
		if utf8.RuneCountInString(*text) > model.MaxItemText {
			return p, fmt.Errorf("an item's description or secret can be at most %d characters long", model.MaxItemText)
		}
	}
	p.Saber, err = cleanSaber(p.Saber)
	return p, err
}

// Stow puts gear away, or takes it up again.
type Stow struct {
	ID     model.ID
	Item   string
	Stowed bool
	// Only, if set, is the lightsaber to take in the main hand.
	Only *model.Particulars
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
		if d.Label = "Wield " + c.Item; c.Only != nil {
			item.Draw(c.Only.Saber)
		}
		d.equip(who.Character, c.Item)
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
