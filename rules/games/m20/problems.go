package m20

import (
	"fmt"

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
		return ""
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
	if p.class != nil {
		list.AddIf(p.has(droid) && !p.class.Droids, "A droid can only be a Soldier or an Expert.")
		list.AddIf(p.class.Focus > 0 && !choices.Has(keyFocus), "An Expert picks Education or Technology as a focus.")
		list.AddIf(p.class.Focus > 0 && !choices.Has(keyAffinity), "An Expert picks an affinity.")
	}
	if p.race != nil && p.race.Custom {
		list.AddIf(!choices.Has(keyTemplate1) || !choices.Has(keyTemplate2), "A custom species spends two template points.")
		list.AddIf(p.boughtAffinity() && !choices.Has(keySpeciesAffinity), "The template's affinity needs a field.")
	}
}
