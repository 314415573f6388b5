package script

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"holoscreen/internal/match"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/dice"
	"holoscreen/table"
)

func characterID(c *model.Character) model.ID { return c.ID }

func readEffect(l *line) table.Command {
	fields := []rules.Field{
		{Key: "rounds", Kind: rules.NumberField, Min: 1, Max: table.MaxRounds},
		{Key: "ends", Kind: rules.ChoiceField, Options: []rules.Option{{Name: "start"}, {Name: "end"}}},
		{Key: "of", Kind: rules.TextField},
		{Key: "modifies", Kind: rules.TextField},
		{Key: "by", Kind: rules.TextField},
		{Key: "damage", Kind: rules.DiceField},
	}
	values := l.form(fields...)
	bearers := l.charactersBeforeLabel()
	effect := table.PutEffect{
		IDs: mapped(bearers, characterID), Name: l.remainder("the label"),
		Rounds: values.Int("rounds"), AtTurnEnd: values.Text("ends") == "end",
	}
	if values.Has("damage") && l.err == nil {
		var err error
		effect.Damage, err = dice.Parse(values.Text("damage"))
		l.fail(err)
	}
	effect.Modifiers = l.modifiers(bearers[0], values)
	if values.Has("of") {
		var err error
		effect.Anchor, err = l.characterFinder()(values.Text("of"))
		l.fail(err)
	}
	if values.Has("of") || values.Has("ends") {
		effect.Rounds = cmp.Or(effect.Rounds, 1)
	}
	return effect
}

func readClear(l *line) table.Command {
	bearers := l.charactersBeforeLabel()
	var names []string
	for _, c := range bearers {
		names = append(names, mapped(c.Effects, func(e model.Effect) string { return e.Name })...)
		for _, state := range l.table.Rules().Status(c).States {
			if l.err == nil && !c.Has(state.Text) && match.Same(state.Text, join(l.words)) {
				l.fail(fmt.Errorf("%s follows from %s's numbers. Change those instead", state.Text, c.Name))
			}
		}
	}
	slices.Sort(names)
	return table.ClearEffect{IDs: mapped(bearers, characterID), Name: l.oneOf("effect on them called", slices.Compact(names))}
}

// modifiers reads modifies=attack,checks by=-2.
func (l *line) modifiers(c *model.Character, values model.Values) (modifiers []model.Modifier) {
	if values.Has("modifies") != values.Has("by") {
		l.fail(errors.New("give both what it modifies and by how much, as in: modifies=attack by=-2"))
	}
	if !values.Has("by") || l.err != nil {
		return nil
	}
	amount := l.number("by", values.Text("by"))
	for name := range strings.SplitSeq(values.Text("modifies"), ",") {
		option, err := match.Find("number to modify called", name, l.table.Modifiable(c), func(o rules.Option) []string { return []string{o.Name, o.Summary} })
		l.fail(err)
		modifiers = append(modifiers, model.Modifier{Key: option.Name, Amount: amount})
	}
	return modifiers
}

func readDuration(l *line) table.Command {
	rounds := l.number("the rounds", l.last("the rounds"))
	c := l.character(1)
	names := mapped(c.Effects, func(e model.Effect) string { return e.Name })
	slices.Sort(names)
	return table.SetDuration{ID: c.ID, Name: l.oneOf("effect on them called", slices.Compact(names)), Rounds: rounds}
}
