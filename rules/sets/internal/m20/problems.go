package m20

import (
	"fmt"
	"maps"
	"slices"

	"holoscreen/rules"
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
	case p.c.Choices.Int(keyXP) >= p.xpNeeded():
		return "Level up"
	case p.statPointsLeft() > 0:
		return fmt.Sprintf("%d to spend", p.statPointsLeft())
	default:
		return ""
	}
}

type problemList []string

func (l *problemList) addIf(applies bool, format string, args ...any) {
	if applies {
		*l = append(*l, fmt.Sprintf(format, args...))
	}
}

func (p profile) problems() []string {
	var list problemList
	p.unknownData(&list)
	if !p.antagonist() {
		p.illegalBuild(&list)
	}
	for _, learned := range p.c.Learned {
		list.addIf(p.powers[learned.Name] != nil && !p.has(forceUser), "%s needs a Jedi.", learned.Name)
		list.addIf(p.abilities[learned.Name] != nil && !p.antagonist(), "%s does not come with this class or species.", learned.Name)
	}
	return list
}

// unknownData lists what the character holds that these rules do not know. It is kept all the same.
func (p profile) unknownData(list *problemList) {
	for _, key := range slices.Sorted(maps.Keys(p.c.Choices)) {
		i := slices.IndexFunc(p.fields, func(f rules.Field) bool { return f.Key == key })
		list.addIf(i < 0, "%s=%s means nothing in these rules.", key, p.c.Choices[key])
		if i >= 0 {
			_, err := p.fields[i].Parse(p.fields[i].Format(p.c.Choices[key]))
			list.addIf(err != nil, "%s=%s is not one of the choices.", key, p.c.Choices[key])
		}
	}
	for _, learned := range p.c.Learned {
		list.addIf(p.powers[learned.Name] == nil && p.abilities[learned.Name] == nil, "%s is not in these rules.", learned.Name)
	}
}

func (p profile) illegalBuild(list *problemList) {
	choices, level := p.c.Choices, p.level()
	list.addIf(!choices.Has(keyClass), "No class is chosen.")
	list.addIf(!choices.Has(keySpecies), "No species is chosen.")
	for _, s := range stats {
		rolled := choices.IntOr(s.key, averageScore)
		list.addIf(rolled < lowestRoll || rolled > highestRoll, "%s %d cannot be rolled on 3d6.", s.label, rolled)
	}
	rolls := choices.Int(keyHPRolls)
	list.addIf(!choices.Has(keyMaxHP) && (rolls < level || rolls > 6*level), "%d hit points cannot be rolled on %dd6.", rolls, level)
	list.addIf(p.statPointsLeft() < 0, "Stats are raised by %d more than the level allows.", -p.statPointsLeft())
	if p.class != nil {
		list.addIf(p.has(droid) && !p.class.Droids, "A droid can only be a Soldier or an Expert.")
		list.addIf(p.class.Focus > 0 && !choices.Has(keyFocus), "An Expert picks Education or Technology as a focus.")
		list.addIf(p.class.Focus > 0 && !choices.Has(keyAffinity), "An Expert picks an affinity.")
	}
	if p.race != nil && p.race.Custom {
		list.addIf(!choices.Has(keyTemplate1) || !choices.Has(keyTemplate2), "A custom species spends two template points.")
		list.addIf(p.boughtAffinity() && !choices.Has(keySpeciesAffinity), "The template's affinity needs a field.")
	}
}
