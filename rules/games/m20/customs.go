package m20

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

var (
	skillBonuses = book.BonusForm{
		book.BonusField(physical.key, physical.label), book.BonusField(subterfuge.key, subterfuge.label),
		book.BonusField(technology.key, technology.label), book.BonusField(education.key, education.label), book.BonusField(force.key, force.label),
	}
	speciesBonuses = slices.Concat(book.BonusForm{
		book.BonusField(strength.key, strength.label), book.BonusField(dexterity.key, dexterity.label), book.BonusField(mind.key, mind.label),
	}, skillBonuses, book.BonusForm{book.BonusField(keyAC, "AC")})
	conditionBonuses = append(book.BonusForm{
		book.BonusField(keyAC, "AC"), book.BonusField(keyAttack, "Attack"), book.BonusField(keyDamage, "Damage"),
	}, skillBonuses...)
)

var modifiables = book.Modifiables{
	"AC": {keyAC}, "Attack": {keyAttack}, "Damage": {keyDamage}, "Speed": {keySpeed},
	"Attack and damage": {keyAttack, keyDamage}, "Attack, damage and AC": {keyAttack, keyDamage, keyAC},
	physical.label: {physical.key}, subterfuge.label: {subterfuge.key}, technology.label: {technology.key},
	education.label: {education.key}, force.label: {force.key},
}

var resistLabels = map[string]string{physical.key: physical.label, force.key: force.label, resistMind: "Mind"}

func (s *set) addCustoms(customs []model.Custom) {
	s.Species = book.Kind[species]{
		Name: "species", Bonuses: speciesBonuses,
		Options: map[string][]rules.Option{"affinity": book.Options("", s.Affinity), "ability": book.Options("", s.Ability)},
		Finish:  func(race *species) { race.Summary = book.JoinGiven(" · ", race.describe(), race.Summary) },
		Copy:    func(race *species) bool { return !race.Custom && len(race.Abilities) <= 1 },
	}.Merge(s.Species, customs, &s.Templates)
	s.Weapon = book.Kind[weapon]{Name: "weapon", Priced: true, Copy: func(w *weapon) bool { return !w.House }}.Merge(s.Weapon, customs, &s.Templates)
	s.Armor = book.Kind[armor]{Name: "armour", Priced: true}.Merge(s.Armor, customs, &s.Templates)
	s.Condition = book.Kind[condition]{
		Name: "condition", Bonuses: conditionBonuses, Finish: finishCondition,
		// The rules ask for these by name, so a copy would not do what they do.
		Copy: func(c *condition) bool {
			return !slices.Contains([]string{ballForm, negating, inCare, shutDown}, c.Name)
		},
	}.Merge(s.Condition, customs, &s.Templates)
	s.Power = book.Kind[power]{
		Name: "power", Finish: finishPower,
		Options: map[string][]rules.Option{"condition": book.Options("", s.Condition), "modifies": modifiables.Options()},
		Copy:    func(pw *power) bool { return pw.Kind == contestPower || pw.Kind == taskPower },
	}.Merge(s.Power, customs, &s.Templates)
	s.Item = book.Kind[item]{Name: "gear", Priced: true}.Merge(s.Item, customs, &s.Templates)
}

func finishCondition(c *condition) {
	const fullSpeed = 100
	if c.Speed == fullSpeed {
		c.Speed = 0
	}
	speed := book.If(c.Speed != 0, fmt.Sprintf("Moves at %d%% of the speed", c.Speed))
	c.Summary = book.AsSentences(c.Summary, conditionBonuses.Describe(c.Bonus), speed, c.State())
}

// finishPower makes a contest of a power that is resisted, and a task of any other.
func finishPower(pw *power) {
	pw.Kind, pw.Resist = contestPower, strings.ToLower(pw.Resist)
	if pw.Resist == "" {
		pw.Kind, pw.Resist, pw.DC = taskPower, resistNone, cmp.Or(pw.DC, averageDC)
	}
	pw.Summary = book.AsSentences(pw.Summary, pw.explain())
}

func (pw *power) explain() string {
	damage := book.If(pw.Die > 0, fmt.Sprintf("1d%d a level", pw.Die))
	if !pw.Damage.IsZero() {
		damage = pw.Damage.String() + " damage"
	}
	against := "Force against " + cmp.Or(resistLabels[pw.Resist], fmt.Sprintf("DC %d", pw.DC))
	return book.JoinGiven("; ", against, book.JoinGiven(", ", damage, book.If(pw.Energy, "as energy"), pw.Outline(" to ")))
}
