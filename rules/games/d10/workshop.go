package d10

import (
	"fmt"
	"strings"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

// workshopKeys are the values that the builder shows, in the order of its columns.
var workshopKeys = []string{keyAttack, keyDamage, keyThreshold, keyDeflect}

func (s *set) newWorkshop() rules.Workshop {
	w := book.Workshop(s.Weapon, func(w *weapon) bool { return w.Saber })
	w.Columns, w.Appraise, w.Slots = []string{"Attack", "Damage", "Threshold", "Deflection"}, s.appraise, names(s.Slot)
	w.Hilts = book.Map(s.Hilt, func(h hilt) rules.Option { return h.Described("", describeBonuses(h.Bonus)) })
	w.Parts = book.Map(s.Upgrade, func(p part) rules.Part {
		listed := rules.Part{Option: p.Option(p.Slot), Slot: p.Slot, Points: p.Points, Effects: book.Map(workshopKeys, p.effect)}
		if disarm := p.effect(keyDisarm); disarm != "" {
			listed.Summary = book.AsSentences(disarm+" "+bonusLabels[keyDisarm], listed.Summary)
		}
		if attack := p.Bonus.Sum(keyAttack); attack != 0 { // deflecting is an attack roll
			net := attack + p.Bonus.Sum(keyDeflect)
			listed.Effects[len(workshopKeys)-1] = book.If(net != 0, book.TrueSigned(net))
		}
		return listed
	})
	return w
}

// tally is the part of an appraisal that does not depend on the bearer.
func (s *set) tally(saber model.Saber) (a rules.Appraisal) {
	var problems book.ProblemList
	upgrades, customisations, hilt := 0, 0, s.hiltOf(saber)
	problems.AddIf(saber.Hilt != "" && saber.Hilt != hilt.Name, "the hilt %s is not in these rules.", saber.Hilt)
	for _, name := range saber.Parts {
		problems.AddIf(s.upgrades[name] == nil, "%s is not in these rules.", name)
	}
	for _, slot := range s.Slot {
		count, room, spent := 0, slot.Room, &upgrades
		if hilt.Short {
			room = slot.Short
		}
		if slot.customises() {
			spent = &customisations
		}
		for _, name := range saber.Parts {
			if part := s.upgrades[name]; part != nil && part.Slot == slot.Name {
				count, *spent = count+1, *spent+part.Points
			}
		}
		badge := rules.Badge{Text: fmt.Sprint(count) + book.If(!slot.customises(), fmt.Sprint(" of ", room))}
		if !slot.customises() && count > room {
			badge.Tone = rules.Warning
			problems = append(problems, fmt.Sprintf("too many %s, %s.", strings.ToLower(slot.Plural), badge.Text))
		}
		a.Room = append(a.Room, badge)
	}
	for _, b := range [...]budget{
		{what: "upgrade points", spent: upgrades, given: s.house.Int(houseUpgradePoints)},
		{what: "customisation points", spent: customisations, given: s.house.Int(houseCustomPoints)},
	} {
		badge := rules.Badge{Text: fmt.Sprintf("%d of %d %s left", b.given-b.spent, b.given, b.what)}
		if b.spent > b.given {
			badge = rules.Badge{Text: "No " + b.what + " left", Tone: rules.Warning}
			problems = append(problems, fmt.Sprintf("too many %s, %d of %d.", b.what, b.spent, b.given))
		}
		a.Points = append(a.Points, badge)
	}
	a.Problems = problems
	return a
}

func (s *set) appraise(c *model.Character, item string, saber model.Saber) rules.Appraisal {
	bearer := c.Fresh()
	bearer.Gear = nil
	bearer.Put(model.Stack{Name: item, Quantity: max(1, c.Quantity(item)), Particulars: model.Particulars{Saber: saber}})
	for _, other := range c.Gear {
		if other.Name != item && s.upgrades[other.Name] == nil {
			bearer.Gear = append(bearer.Gear, other)
		}
	}
	a, p, w := s.tally(saber), s.OfCharacter(bearer), s.weapons[item]
	values := p.attack(occasion{weapon: w})
	a.Stats = []rules.Stat{
		{Label: "Attack", Total: p.attackBonus(occasion{weapon: w}), Signed: true},
		{Label: "Damage", Total: values.damage, Dice: sumDice(values.dice), DiceTerms: values.dice},
		{Label: "Threshold", Total: values.threshold, Signed: true, Note: p.criticalNote(w)},
		{Label: "Deflection", Total: p.deflection(nil), Signed: true},
	}
	for i, key := range workshopKeys {
		a.Stats[i].Key = key
	}
	return a
}
