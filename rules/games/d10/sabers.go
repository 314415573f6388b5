package d10

import (
	"slices"
	"strings"

	"holoscreen/internal/lists"
	"holoscreen/internal/match"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
	"holoscreen/rules/narrate"
)

type hilt struct {
	trait
	// A Short hilt takes only one hand, and a Double one always both.
	Short, Double bool
}

type slot struct {
	book.Entry
	Plural string
	// Room is how many parts fit, and Short how many in a short hilt. Customisations have none: only their own points limit them.
	Room, Short int
}

func (s slot) customises() bool { return s.Room == 0 }

type part struct {
	trait
	Slot   string `form:"slot" empty:"by its name"`
	Points int    `form:"points" range:"0,99" empty:"none"`
}

// finishPart puts a "Blue Lens" among the lenses, and what names no slot among the crystals.
func (s *set) finishPart(p *part) {
	if p.Slot != "" {
		return
	}
	p.Slot = s.Slot[0].Name
	for _, slot := range s.Slot {
		if match.Contains(p.Name, slot.Name[strings.LastIndex(slot.Name, " ")+1:]) {
			p.Slot = slot.Name
		}
	}
}

// fitsForm is false of a part that does what the GM's form has no field for.
func (p *part) fitsForm() bool {
	return !slices.ContainsFunc(p.Bonus, func(b book.Bonus) bool { return b.When != "" || !b.Dice.IsZero() || b.To[0] == keyDisarm })
}

// effect is what the part adds to a value when it counts: "+2", "+2d6" or nothing.
func (p *part) effect(key string) string {
	for _, b := range p.Bonus {
		if slices.Contains(b.To, key) && !b.Dice.IsZero() {
			return "+" + b.Dice.String()
		} else if slices.Contains(b.To, key) {
			return book.TrueSigned(b.Add)
		}
	}
	return ""
}

// effects lists them all: "+2 attack, −3 damage".
func (p *part) effects() string {
	return book.JoinGiven(", ", book.Map(p.Bonus, func(b book.Bonus) string { return p.effect(b.To[0]) + " " + bonusLabels[b.To[0]] })...)
}

func (p *part) facts() string {
	return book.JoinGiven(", ", p.Slot, book.Plural(p.Points, "point"), p.effects())
}

// blade is one lightsaber as its bearer has it, with their loose parts.
type blade struct {
	model.Saber
	weapon *weapon
	hilt   *hilt
	// own is set if the bearer made it.
	own bool
}

func (s *set) hiltOf(saber model.Saber) *hilt {
	return &s.Hilt[max(0, slices.IndexFunc(s.Hilt, func(h hilt) bool { return h.Name == saber.Hilt }))]
}

func (p profile) holdSabers(w *weapon, item model.Item) {
	loose := p.workshop.Loose(p.c)
	hold := func(saber model.Saber) *blade {
		b := &blade{Saber: saber.With(loose...), weapon: w, hilt: p.hiltOf(saber), own: saber.MadeBy(p.c)}
		p.hold(&trait{Entry: book.Entry{Name: b.hilt.Name + " hilt"}, Bonus: b.hilt.Bonus}, heldBonus{times: 1, in: b})
		for _, name := range b.Parts {
			if part := p.upgrades[name]; part != nil {
				p.hold(&part.trait, heldBonus{times: 1, in: b})
			}
		}
		return b
	}
	first := hold(item.Saber())
	if second := item.SecondSaber(); first.hilt.Double || second.Equal(item.Saber()) {
		p.blades = append(p.blades, first, first)
	} else {
		p.blades = append(p.blades, first, hold(second))
	}
}

// blade is the lightsaber that is used on an occasion, or nil.
func (p profile) blade(in occasion) *blade {
	for i, b := range p.blades {
		if b.weapon == in.weapon && in.offHand && in.weapon == p.mainWeapon {
			return p.blades[i+1]
		} else if b.weapon == in.weapon {
			return b
		}
	}
	return nil
}

// mainHilt is the usual one unless the main weapon is a lightsaber with another.
func (p profile) mainHilt() *hilt {
	if b := p.blade(occasion{weapon: p.mainWeapon}); b != nil {
		return b.hilt
	}
	return &p.Hilt[0]
}

// saberName is what a lightsaber is called, in quotes, or empty.
func (p profile) saberName(w *weapon) string {
	if b := p.blade(occasion{weapon: w}); b != nil {
		return narrate.SaberLooks(model.Saber{Name: b.Name})
	}
	return ""
}

// carriedSabers calls each for every different lightsaber that is more than plain.
func (p profile) carriedSabers(each func(title string, saber model.Saber)) {
	for _, item := range p.c.Gear {
		if !p.workshop.Builds(item.Name) {
			continue
		}
		for _, saber := range slices.CompactFunc(lists.Map(item.Stacks(), func(s model.Stack) model.Saber { return s.Saber }), model.Saber.Equal) {
			if saber = saber.With(p.workshop.Loose(p.c)...); !saber.IsZero() {
				each(book.JoinGiven(" ", item.Name, narrate.SaberLooks(model.Saber{Name: saber.Name})), saber)
			}
		}
	}
}

func (p profile) saberProblems() (problems []string) {
	p.carriedSabers(func(title string, saber model.Saber) {
		for _, problem := range p.tally(saber).Problems {
			problems = append(problems, title+": "+problem)
		}
	})
	return problems
}

// saberSection says what each hilt and part of the character's lightsabers does. There is none for plain ones.
func (p profile) saberSection() []rules.Section {
	var titles, used []string
	p.carriedSabers(func(title string, saber model.Saber) {
		titles, used = append(titles, title), slices.Concat(used, saber.Parts, []string{saber.Hilt})
	})
	var chips []rules.Chip
	for _, hilt := range p.Hilt[1:] {
		if slices.Contains(used, hilt.Name) {
			chips = append(chips, rules.Chip{Name: hilt.Name + " hilt", Summary: book.AsSentences(describeBonuses(hilt.Bonus), hilt.Summary)})
		}
	}
	for _, part := range p.Upgrade {
		if slices.Contains(used, part.Name) {
			chips = append(chips, rules.Chip{Name: part.Name, Summary: book.AsSentences(part.effects(), part.Summary), Facts: []string{part.Slot, book.Plural(part.Points, "point")}})
		}
	}
	if len(chips) == 0 {
		return nil
	}
	section := rules.Section{Title: titles[0], Badge: rules.Badge{Text: "house rule", Tone: rules.House}, Blocks: []rules.Block{rules.Chips{Items: chips}}}
	if len(titles) > 1 {
		section.Title = "Lightsaber parts"
	}
	return []rules.Section{section}
}
