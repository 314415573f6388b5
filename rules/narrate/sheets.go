package narrate

import (
	"slices"
	"strings"

	"holoscreen/model"
	"holoscreen/rules"
)

// Conditions names a character's states and effects, each once and without its counter.
func Conditions(status rules.Status, c *model.Character) (names []string) {
	for _, state := range status.States {
		names = append(names, state.Text)
	}
	for _, effect := range c.Effects {
		if !slices.Contains(names, effect.Name) {
			names = append(names, effect.Name)
		}
	}
	return names
}

// VisibleConditions is Conditions for the players, without the effects whose labels they may not see.
func VisibleConditions(status rules.Status, c *model.Character, visible func(label string) bool) []string {
	seen := *c
	seen.Effects = slices.DeleteFunc(slices.Clone(c.Effects), func(e model.Effect) bool { return !visible(e.Name) })
	return Conditions(status, &seen)
}

// Difference lists the values that differ between two sheets, such as "Defense +1, Melee -2".
func Difference(before, after rules.Sheet) string {
	old := map[string]rules.Stat{}
	for _, stat := range before.Stats() {
		old[stat.Key] = stat
	}
	var changes []string
	for _, stat := range after.Stats() {
		switch was, had := old[stat.Key]; {
		case !had || was.Text() == stat.Text():
		case was.Dice != stat.Dice:
			changes = append(changes, stat.Label+" "+stat.Text())
		default:
			changes = append(changes, stat.Label+" "+stat.Parts.Signed(stat.Total.Value()-was.Total.Value()))
		}
	}
	return strings.Join(changes, ", ")
}

// LearnedLabel heads what a character has learned, unless those are a vehicle's parts.
func LearnedLabel(c *model.Character, ofPerson string) string {
	if c.Vehicle {
		return "Parts"
	}
	return ofPerson
}
