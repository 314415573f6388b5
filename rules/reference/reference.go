// Package reference lists all that a rule set has, for looking up: its entries, its actions and its reactions.
package reference

import (
	"slices"

	"holoscreen/internal/lists"
	"holoscreen/internal/match"
	"holoscreen/model"
	"holoscreen/rules"
)

// Entries is the whole reference: the topics, the choices that have a description or are the GM's own, then each catalog.
func Entries(set *rules.Set, customs []model.Custom) []rules.Option {
	var choices []rules.Option
	for _, field := range set.Fields() {
		for _, option := range field.Options {
			own := slices.ContainsFunc(customs, func(c model.Custom) bool { return c.Kind == field.Key && match.Same(c.Name, option.Name) })
			if (option.Summary != "" || own) && field.Kind == rules.ChoiceField {
				option.Group = field.Label
				choices = append(choices, option)
			}
		}
	}
	return slices.Concat(set.Catalog(rules.Topics), choices, set.Catalog(rules.Learnable), set.Catalog(rules.Conditions), set.Catalog(rules.Gear), set.Stocks(),
		set.Catalog(rules.VehicleFrames), set.Catalog(rules.VehicleParts), set.Catalog(rules.VehicleConditions))
}

// Actions lists every action, as it is for a new character. A game lists actions only for someone in particular,
// so this asks a new character with each item in turn, then one who has everything, and then a vehicle.
func Actions(set *rules.Set) (all []rules.Action) {
	actors := lists.Map(set.Catalog(rules.Gear), func(item rules.Option) *model.Character { return carrying(set, item) })
	actors = append(actors, paragon(set))
	if set.Vehicles != nil {
		actors = append(actors, wreck(set))
	}
	for _, c := range actors {
		for _, action := range actionsOf(set, c) {
			at := slices.IndexFunc(all, func(a rules.Action) bool { return a.Name == action.Name && a.Group == action.Group })
			if at < 0 {
				all = append(all, action)
			} else {
				all[at].Inputs = widened(all[at].Inputs, action.Inputs)
			}
		}
	}
	return all
}

func actionsOf(set *rules.Set, c *model.Character) []rules.Action {
	c.ID = "actor"
	actor := &rules.Figure{Character: c, Seat: model.Combatant{ID: c.ID}}
	scene := model.Scene{Things: []model.Thing{{Name: "the name of a thing on the map"}}} // without one, nothing can be picked up
	return set.Actions(&rules.Situation{Scene: scene, Order: []*rules.Figure{actor}}, actor)
}

// widened returns inputs with the further ones, and the further options, that another character has.
func widened(inputs, others []rules.Field) []rules.Field {
	inputs = slices.Clone(inputs)
	for _, other := range others {
		at := slices.IndexFunc(inputs, func(f rules.Field) bool { return f.Key == other.Key })
		if at < 0 {
			inputs = append(inputs, other)
			continue
		}
		input := &inputs[at]
		input.Max = max(input.Max, other.Max)
		if !input.Optional && input.Default != other.Default {
			input.Optional, input.Hint = true, "depends on the character"
		}
		for _, option := range other.Options {
			if !slices.ContainsFunc(input.Options, func(o rules.Option) bool { return o.Name == option.Name }) {
				input.Options = append(slices.Clip(input.Options), option)
			}
		}
	}
	return inputs
}

// Reactions names every reaction that a character can have a habit for.
func Reactions(set *rules.Set) []string { return set.Reactions(paragon(set)) }

// carrying is a new player character with some gear.
func carrying(set *rules.Set, gear ...rules.Option) *model.Character {
	return &model.Character{
		Kind: model.PC, Choices: rules.WithDefaults(set.About().Forms[0].Fields, nil),
		Gear: lists.Map(gear, func(o rules.Option) model.Item { return model.Item{Name: o.Name, Quantity: 1} }),
	}
}

// paragon carries everything and has learned everything, as only an NPC can.
func paragon(set *rules.Set) *model.Character {
	c := carrying(set, set.Catalog(rules.Gear)...)
	c.Kind = model.NPC
	c.Learned = lists.Map(set.Catalog(rules.Learnable), mastered)
	return c
}

// wreck is a vehicle with every weapon to fire and every system to patch.
func wreck(set *rules.Set) *model.Character {
	return &model.Character{
		Kind: model.NPC, Vehicle: true, Learned: lists.Map(set.Catalog(rules.VehicleParts), mastered),
		Effects: lists.Map(set.Catalog(rules.VehicleConditions), func(o rules.Option) model.Effect { return model.Effect{Name: o.Name} }),
	}
}

func mastered(o rules.Option) model.Learned {
	return model.Learned{Name: o.Name, Rank: max(1, o.Ranks)}
}
