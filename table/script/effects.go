package script

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"holoscreen/internal/lists"
	"holoscreen/internal/match"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/dice"
	"holoscreen/table"
)

func characterID(c *model.Character) model.ID { return c.ID }

func readEffect(p *parser) table.Command {
	fields := []rules.Field{
		{Key: "rounds", Kind: rules.NumberField, Min: 1, Max: table.MaxRounds},
		{Key: "ends", Kind: rules.ChoiceField, Options: []rules.Option{{Name: "start"}, {Name: "end"}}},
		{Key: "of", Kind: rules.TextField},
		{Key: "modifies", Kind: rules.TextField},
		{Key: "by", Kind: rules.TextField},
		{Key: "damage", Kind: rules.DiceField},
	}
	values := p.fieldValues(fields...)
	bearers := p.charactersBeforeLabel()
	effect := table.PutEffect{
		IDs: lists.Map(bearers, characterID), Name: p.remainder("the label"),
		Rounds: values.Int("rounds"), AtTurnEnd: values.Text("ends") == "end",
	}
	if values.Has("damage") && p.err == nil {
		var err error
		effect.Damage, err = dice.Parse(values.Text("damage"))
		p.fail(err)
	}
	effect.Modifiers = p.modifiers(bearers[0], values)
	if values.Has("of") {
		effect.Anchor = p.characterCalled(values.Text("of"))
	}
	if values.Has("of") || values.Has("ends") {
		effect.Rounds = cmp.Or(effect.Rounds, 1)
	}
	return effect
}

func readClear(p *parser) table.Command {
	bearers := p.charactersBeforeLabel()
	for _, c := range bearers {
		for _, state := range p.table.Rules().Status(c).States {
			if p.err == nil && !c.Has(state.Text) && match.Same(state.Text, join(p.words)) {
				p.fail(fmt.Errorf("%s follows from %s's numbers. Change those instead", state.Text, c.Name))
			}
		}
	}
	return table.ClearEffect{IDs: lists.Map(bearers, characterID), Name: p.effectOn(bearers...)}
}

// effectOn takes the rest of the line as an effect that any of the bearers has.
func (p *parser) effectOn(bearers ...*model.Character) string {
	var names []string
	for _, c := range bearers {
		names = append(names, lists.Map(c.Effects, func(e model.Effect) string { return e.Name })...)
	}
	slices.Sort(names)
	return p.oneOf("effect on them called", slices.Compact(names))
}

// modifiers reads modifies=attack,checks by=-2.
func (p *parser) modifiers(c *model.Character, values model.Values) (modifiers []model.Modifier) {
	if values.Has("modifies") != values.Has("by") {
		p.fail(errors.New("give both what it modifies and by how much, as in: modifies=attack by=-2"))
	}
	if !values.Has("by") || p.err != nil {
		return nil
	}
	amount := p.number("by", values.Text("by"))
	for name := range strings.SplitSeq(values.Text("modifies"), ",") {
		option := pick(p, "number to modify called", name, p.table.Characters().Modifiable(c), func(o rules.Option) []string { return []string{o.Name, o.Summary} })
		modifiers = append(modifiers, model.Modifier{Key: option.Name, Amount: amount})
	}
	return modifiers
}

func readDuration(p *parser) table.Command {
	rounds := p.number("the rounds", p.last("the rounds"))
	c := p.character(1)
	return table.SetDuration{ID: c.ID, Name: p.effectOn(c), Rounds: rounds}
}
