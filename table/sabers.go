package table

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/rules"
)

// maxSaberParts is far more than any hilt has room for.
const maxSaberParts = 100

// Bench is one lightsaber, as the builder first shows it.
type Bench struct {
	// Owner is a copy of its bearer, whose loose parts have been fitted.
	Owner *model.Character
	// Stack is the one lightsaber among their gear. Its Quantity is 0 if it is yet to be made.
	Stack model.Stack
	// Saber is what to start from: the stack's, with a player character as the maker of a plain one.
	Saber model.Saber

	workshop rules.Workshop
}

// WhichSaber picks one lightsaber. The zero WhichSaber is the one in hand or, if there is none, a new one.
type WhichSaber struct {
	Item string
	Only *model.Particulars
	New  bool
}

// Bench finds one of a character's lightsabers.
func (q Characters) Bench(c *model.Character, which WhichSaber) (Bench, error) {
	w := q.table.rules.Workshop
	if which.Item == "" {
		carried := slices.DeleteFunc(slices.Clone(c.Gear), func(item model.Item) bool { return !w.Builds(item.Name) })
		inHand, _ := lists.Find(carried, func(item model.Item) bool { return !item.Stowed })
		which.Item = cmp.Or(inHand.Name, append(carried, model.Item{})[0].Name, q.statLineSaber(c), w.Items[0])
	}
	if !w.Builds(which.Item) {
		return Bench{}, fmt.Errorf("%s is not a lightsaber", which.Item)
	}
	b := Bench{Owner: c.Clone(), Stack: model.Stack{Name: which.Item}, workshop: w}
	item, became := c.Item(which.Item), w.Assemble(b.Owner)
	if which.Only != nil || (item != nil && !which.New) {
		item = cmp.Or(item, &model.Item{})
		stack, found := lists.Find(item.Stacks(), func(s model.Stack) bool {
			return (which.Only == nil && s.Saber.Equal(item.Saber())) || (which.Only != nil && s.Equal(*which.Only))
		})
		if !found {
			return Bench{}, fmt.Errorf("%s no longer has that %s", c.Name, which.Item)
		}
		b.Stack.Quantity, b.Stack.Particulars = 1, became(stack.Particulars)
	}
	b.Saber = w.Signed(c, b.Stack.Saber)
	if b.Stack.Quantity == 0 {
		b.Saber = b.Saber.With(w.Loose(b.Owner)...)
	}
	return b, nil
}

// statLineSaber names a lightsaber among a character's attacks, or is empty.
func (q Characters) statLineSaber(c *model.Character) string {
	if c.Kind == model.Stash {
		return ""
	}
	attack, _ := lists.Find(q.table.rules.Sheet(c).Attacks, func(a rules.Attack) bool { return q.table.rules.Workshop.Builds(a.Name) })
	return attack.Name
}

// Wanting lists the parts of a design that are neither in the lightsaber nor among its owner's gear.
func (b Bench) Wanting(saber model.Saber) (parts []rules.Part) {
	for _, name := range saber.Parts {
		if part, listed := b.workshop.Part(name); listed && !b.Stack.Saber.Has(name) && b.Owner.Item(name) == nil {
			parts = append(parts, part)
		}
	}
	return parts
}

// Price is what those parts cost.
func (b Bench) Price(saber model.Saber) (sum int) {
	for _, part := range b.Wanting(saber) {
		sum += part.Price
	}
	return sum
}

// BuildSaber makes a lightsaber, or rebuilds one. New parts come out of its owner's gear, and old ones go there, stowed.
// Those that the owner lacks are free, unless Buy is set.
type BuildSaber struct {
	ID model.ID
	WhichSaber
	Saber model.Saber
	Buy   bool
}

func (c BuildSaber) apply(d *draft) error {
	d.Label = "Build a lightsaber"
	return d.edit(c.ID, func(r *rules.Resolution, who *rules.Figure) (string, error) {
		bench, err := d.table.Characters().Bench(who.Character, c.WhichSaber)
		saber, textErr := cleanSaber(c.Saber)
		if err = cmp.Or(err, textErr, bench.check(saber)); err != nil {
			return "", err
		}
		if saber.Hilt == bench.workshop.Hilt(model.Saber{}) {
			saber.Hilt = ""
		}
		if price := bench.Price(saber); c.Buy && price > 0 {
			d.addFunds(r, who, -price)
		}
		who.Gear = bench.build(saber)
		if bench.Stack.Quantity == 0 {
			d.equip(who.Character, bench.Stack.Name)
			return "builds a lightsaber", nil
		}
		d.Label = "Rebuild a lightsaber"
		return "rebuilds a lightsaber", nil
	})
}

// check refuses what the rules do not have, unless it was there already.
func (b Bench) check(saber model.Saber) error {
	if saber.Hilt != "" && saber.Hilt != b.Stack.Saber.Hilt && !listed(b.workshop.Hilts, saber.Hilt) {
		return fmt.Errorf("these rules have no hilt called %s", saber.Hilt)
	}
	for _, name := range saber.Parts {
		if _, listed := b.workshop.Part(name); !listed && !b.Stack.Saber.Has(name) {
			return fmt.Errorf("these rules have no lightsaber part called %s", name)
		}
	}
	return nil
}

// build returns the owner's gear, with the lightsaber made to a design.
func (b Bench) build(saber model.Saber) []model.Item {
	owner, was, now := b.Owner.Clone(), b.Stack, b.Stack
	now.Quantity, now.Saber = 1, saber
	for _, name := range saber.Without(was.Saber.Parts...).Parts {
		if spare := owner.Item(name); spare != nil {
			now.Particulars = rules.Fitted(now.Particulars, spare.First(1)[0])
			owner.Drop(name, 1)
		}
	}
	for _, name := range was.Saber.Without(saber.Parts...).Parts {
		owner.Put(model.Stack{Name: name, Quantity: 1, Stowed: owner.Kind != model.Stash})
	}
	for _, name := range b.workshop.Loose(owner) { // or they would count, though the design leaves them out
		owner.Item(name).Stowed = true
	}
	drawn := owner.Item(was.Name) == nil || (was.Quantity > 0 && owner.Item(was.Name).Saber().Equal(was.Saber))
	if owner.Put(now); was.Quantity > 0 {
		owner.Take(was)
	}
	if drawn {
		owner.Item(was.Name).Draw(saber)
	}
	return owner.Gear
}

func cleanSaber(s model.Saber) (_ model.Saber, err error) {
	if len(s.Parts) > maxSaberParts {
		return s, fmt.Errorf("a lightsaber can have at most %d parts", maxSaberParts)
	}
	tidy := func(what, text string) string {
		text, textErr := cleanText(what, text)
		err = cmp.Or(err, textErr)
		return text
	}
	for what, text := range map[string]*string{"name": &s.Name, "hilt": &s.Hilt, "maker": &s.Maker} {
		if *text = strings.TrimSpace(*text); *text != "" {
			*text = tidy("a lightsaber's "+what, *text)
		}
	}
	s.Parts = lists.Map(s.Parts, func(part string) string { return tidy("a lightsaber's part", part) })
	return s.With(), err
}

// whole fits c's loose parts if some names a lightsaber, so that they leave with it. It returns what names the same ones then.
func (d *draft) whole(c *model.Character, some Some) Some {
	if w := d.table.rules.Workshop; w.Builds(some.Item) {
		if became := w.Assemble(c); some.Only != nil {
			some.Only = new(became(*some.Only))
		}
	}
	return some
}

// followMaker carries a character's new name onto the lightsabers that they made. An NPC's may be a secret, so it goes only on those that they carry.
func (d *draft) followMaker(maker *model.Character, from string) error {
	to := maker.Name
	if maker.RenameMaker(from, to); maker.Kind != model.PC || from == "" || from == to {
		return nil
	}
	if stash := stashOf(d.campaign()).Clone(); stash.RenameMaker(from, to) {
		d.editCampaign().Stash = stash
	}
	bearers, err := d.table.file.CharactersMentioning([]string{from})
	for _, c := range bearers {
		if c = cmp.Or(d.rows.Characters[c.ID], c).Clone(); c.ID != maker.ID && c.RenameMaker(from, to) {
			d.rows.Characters[c.ID] = c
		}
	}
	return err
}
