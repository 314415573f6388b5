package vehicles

import (
	"fmt"
	"maps"
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

// The keys of a vehicle's choices and values.
const (
	keySize       = "size"
	keySpeed      = "speed"
	keyHandling   = "handling"
	keyHull       = "hull"
	keyMaxHull    = "max_hull"
	keyShields    = "shields"
	keyMaxShields = "max_shields"
	keyArmour     = "armour"
	keyWeapon     = "weapon"
	keyDamage     = "damage"
	keyRange      = "range"
	keyHyperdrive = "hyperdrive"
	keyOpen       = "open"
)

const (
	maxSize, usualSize      = 5, 2
	usualDamage, usualRange = "2d6", 2
	maxPoints               = 100_000
)

// crews are in the order of the game's numbers for them.
var crews = []string{"Green", usualCrew, "Veteran", "Ace"}

const usualCrew = "Regular"

func (s *set) buildFields() []rules.Field {
	final := func(key, label string, low, high int) rules.Field {
		return book.Optional(book.Number(key, label, low, high, 0), "auto")
	}
	armour := final(keyArmour, "Armour", 0, 100)
	armour.Aliases = []string{"armor"}
	return []rules.Field{
		book.Optional(book.Choice(rules.KeyFrame, "Frame", book.Map(s.Frame, frame.described)), "by size"),
		book.Optional(book.Choice(rules.KeyCrew, "Unnamed crew", book.Named(crews...)), "no unnamed crew"),
		final(keySize, "Size", 1, maxSize), final(keySpeed, "Speed", 0, 20), final(keyHandling, "Handling", -20, 20),
		final(keyMaxHull, "Max hull", 1, maxPoints), final(keyMaxShields, "Max shields", 0, maxPoints), armour,
		book.OptionalText(keyWeapon, "Weapon", nil),
		{Key: keyDamage, Label: "Damage", Kind: rules.DiceField, Optional: true, Hint: "none"},
		book.Optional(book.Number(keyRange, "Range", 0, 20, 0), fmt.Sprint(usualRange)),
		book.Optional(book.Switch(keyHyperdrive, "Hyperdrive"), "auto"), book.Optional(book.Switch(keyOpen, "Open to the air"), "auto"),
		book.Number(keyHull, "Hull", -maxPoints, maxPoints, 0), book.Number(keyShields, "Shields", 0, maxPoints, 0),
		final(rules.KeyPosition, "Starting position", -maxPoints, maxPoints), book.Credits(),
	}
}

func (v vehicleRules) Forms() []rules.Form {
	return []rules.Form{
		{Title: "From a frame", Summary: "Choose a frame, and then fit parts to it.", Fields: v.fields.Pick(rules.KeyFrame)},
		{
			Title: "Quick vehicle", Summary: "Whatever is left empty follows from the size. The weapon is a turret.",
			Fields: v.fields.Pick(keySize, keySpeed, keyHandling, keyMaxHull, keyMaxShields, keyArmour, keyWeapon, keyDamage, rules.KeyCrew),
		},
	}
}

func (s *set) Create(r *rules.Resolution, f *rules.Figure, choices model.Values) {
	if !f.Vehicle {
		s.Game.Create(r, f, choices)
		return
	}
	giveCrew(r.Edit(f))
	s.Assign(r, f, choices)
}

// giveCrew mans a new vehicle, unless it is the party's to fly.
func giveCrew(c *model.Character) {
	if !c.Ours {
		c.Choose(rules.KeyCrew, model.Text(usualCrew))
	}
}

func (s *set) Assign(r *rules.Resolution, f *rules.Figure, values model.Values) {
	if !f.Vehicle {
		s.Game.Assign(r, f, values)
		return
	}
	c := r.Edit(f)
	for _, key := range slices.Sorted(maps.Keys(values)) {
		if !slices.ContainsFunc(s.fields.FieldList, func(field rules.Field) bool { return field.Key == key }) {
			r.Fail(fmt.Errorf("%s is a vehicle, and has no %s", f.Name, key))
		}
	}
	book.Store(c, values, keyHull, keyShields, rules.KeyPosition)
	d := s.design(f)
	setLeft := func(key, lost string, most int, until model.Period) {
		if !values.Has(key) {
			return
		}
		if values.Int(key) > most {
			r.Fail(fmt.Errorf("%s=%d is more than %s's maximum of %d", key, values.Int(key), f.Name, most))
		}
		c.SetCount(lost, most-values.Int(key), until)
	}
	setLeft(keyHull, tallyHullLost, d.maxHull.Value(), model.Forever)
	setLeft(keyShields, tallyShieldsLost, d.maxShields.Value(), model.Fight)
	switch position := values[rules.KeyPosition]; {
	case !values.Has(rules.KeyPosition):
	case r.Situation.Fighting(f):
		s.moveTo(r, f, position.Number)
	default:
		chooseStart(r, f, position.Number)
		s.moveTo(r, f, position.Number)
	}
}

// stock is a vehicle that comes ready built.
type stock struct {
	book.Entry
	Frame string
	// Parts has a part once for each that is fitted.
	Parts []string
}

func (k *stock) fill(c *model.Character) *model.Character {
	c.Vehicle, c.Notes = true, k.Summary
	c.Choose(rules.KeyFrame, model.Text(k.Frame))
	for _, name := range k.Parts {
		book.Advance(c, name)
	}
	giveCrew(c)
	return c
}

func (s *set) Stock(r *rules.Resolution, f *rules.Figure, name string, rolled bool) {
	if k := s.stocks[name]; k != nil {
		k.fill(r.Edit(f))
		return
	}
	s.Game.Stock(r, f, name, rolled)
}

func (s *set) describeStock(k stock) rules.Option {
	d := s.derive(k.fill(&model.Character{}))
	k.Emblem, k.Price = d.frame.Emblem, d.price().Value()
	return k.Described("Stock vehicles", fmt.Sprint("Size ", d.size), fmt.Sprint("speed ", d.speed.Value()), "handling "+book.TrueSigned(d.handling.Value()),
		fmt.Sprint("hull ", d.maxHull.Value()), counted("shields", d.maxShields.Value()), counted("armour", d.armour.Value()),
		book.If(len(d.weapons) > 0, book.Plural(len(d.weapons), "weapon")), book.If(d.hyperdrive, "hyperdrive"))
}

// counted writes "shields 4", or nothing for none. added writes "speed +1".
func counted(label string, n int) string { return book.If(n != 0, fmt.Sprint(label, " ", n)) }

func added(label string, n int) string { return book.If(n != 0, label+" "+book.TrueSigned(n)) }

func (f frame) described() rules.Option {
	return f.Described("Vehicle frames", fmt.Sprint("Size ", f.Size), book.Plural(f.Slots, "slot"), counted("hull", f.Hull), counted("speed", f.Speed),
		added("handling", f.Handling), book.Plural(f.Seats, "seat"), book.If(f.Open, "open"))
}

func (p part) described() rules.Option {
	return p.Described("Vehicle parts", append([]string{p.Type}, p.facts()...)...)
}

func (p *part) facts() []string {
	facts := []string{
		book.Plural(p.Slots, "slot"), book.If(p.MinSize > 1, fmt.Sprintf("size %d or more", p.MinSize)),
		added("speed", p.Speed), added("handling", p.Handling), added("hull", p.Hull), added("shields", p.Shields), added("armour", p.Armour),
		added("seats", p.Seats), added("cargo", p.Cargo), added("hidden cargo", p.Hidden),
	}
	if !p.Damage.IsZero() {
		facts = append(facts, p.Damage.String(), (&weapon{reach: p.Range, turret: p.Turret, ion: p.Ion}).facts())
	}
	return slices.DeleteFunc(facts, func(fact string) bool { return fact == "" })
}
