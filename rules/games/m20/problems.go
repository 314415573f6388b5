package m20

import (
	"fmt"

	"holoscreen/rules"
	"holoscreen/rules/book"
)

const lowestRoll, highestRoll = 3, 18

func (p profile) statPointsEarned() int {
	if p.antagonist() || p.has(droid) {
		return 0
	}
	return p.level() / levelsPerStat
}

func (p profile) statPointsLeft() int {
	left := p.statPointsEarned()
	for _, s := range stats {
		left -= p.c.Choices.Int(s.gainKey)
	}
	return left
}

func (p profile) reminder() string {
	switch {
	case p.antagonist():
		return ""
	case p.c.Choices.Int(book.KeyXP) >= p.xpNeeded():
		return "Level up"
	case p.statPointsLeft() > 0:
		return fmt.Sprintf("%d to spend", p.statPointsLeft())
	default:
		unset := len(p.toChoose().Unset())
		return book.If(unset > 0, fmt.Sprintf("%d to choose", unset))
	}
}

func (p profile) problems() []string {
	list := book.Unknowns(p.c, p.FieldList, p.learnable)
	if !p.antagonist() {
		p.illegalBuild(&list)
	}
	for _, learned := range p.c.Learned {
		list.AddIf(p.powers[learned.Name] != nil && !p.has(forceUser), "%s needs a Jedi.", learned.Name)
		list.AddIf(p.abilities[learned.Name] != nil && !p.antagonist(), "%s does not come with this class or species.", learned.Name)
	}
	return list
}

func (s *set) learnable(name string) bool { return s.powers[name] != nil || s.abilities[name] != nil }

func (p profile) illegalBuild(list *book.ProblemList) {
	choices, level := p.c.Choices, p.level()
	list.AddIf(!choices.Has(keyClass), "No class is chosen.")
	list.AddIf(!choices.Has(keySpecies), "No species is chosen.")
	for _, s := range stats {
		rolled := choices.IntOr(s.key, averageScore)
		list.AddIf(rolled < lowestRoll || rolled > highestRoll, "%s %d cannot be rolled on 3d6.", s.label, rolled)
	}
	rolls := choices.Int(keyHPRolls)
	list.AddIf(!choices.Has(keyMaxHP) && (rolls < level || rolls > 6*level), "%d hit points cannot be rolled on %dd6.", rolls, level)
	list.AddIf(p.statPointsLeft() < 0, "Stats are raised by %d more than the level allows.", -p.statPointsLeft())
	list.AddIf(p.class != nil && p.has(droid) && !p.class.Droids, "A droid can only be a Soldier or an Expert.")
}

func (p profile) toChoose() (open rules.ToChoose) {
	if p.antagonist() {
		return open
	}
	var keys []string
	if p.class != nil && p.class.Focus > 0 {
		keys = append(keys, keyFocus, keyAffinity)
	}
	if p.race != nil && p.race.Custom {
		keys = append(keys, keyTemplate1, keyTemplate2)
		if p.boughtAffinity() {
			keys = append(keys, keySpeciesAffinity)
		}
	}
	open.Settings = p.Settings(p.c, keys...)
	if p.statPointsEarned() > 0 {
		open.Allowances = []rules.Allowance{{Unit: "stat point", Left: p.statPointsLeft(), First: strength.gainKey}}
	}
	if p.has(lightsaberTraining) {
		open.Gear = book.SaberOffer(p.c, p.weapons)
	}
	if p.has(forceUser) { // how many is up to the GM, but the book begins with one
		open.Allowances = append(open.Allowances, rules.Allowance{Unit: "power", Left: max(0, 1-len(p.c.Learned)), Groups: []string{book.GroupPowers}})
	}
	return open
}
