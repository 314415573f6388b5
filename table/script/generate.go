package script

import (
	"cmp"

	"holoscreen/internal/lists"
	"holoscreen/internal/match"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/forecast"
	"holoscreen/rules/measure"
	"holoscreen/rules/npc"
	"holoscreen/table"
)

var (
	fightField = rules.Field{Key: "fight", Aliases: []string{"here"}, Label: "Join the open fight, or the scene", Kind: rules.SwitchField}
	sideField  = rules.Field{Key: "side", Label: "Side in the fight", Kind: rules.TextField}
)

func (p *parser) generateFields() []rules.Field {
	maker, err := npc.NewGenerator(p.table.Rules())
	if p.fail(err); err != nil {
		return nil
	}
	return append(maker.Fields(), measure.DifficultyField(), fightField, sideField)
}

func readGenerate(p *parser) table.Command {
	count, hidden := p.times(), p.flag("hidden")
	fields := p.generateFields()
	values := p.fieldValues(fields...)
	if role, found := lists.Find(fields, func(f rules.Field) bool { return f.Key == npc.KeyRole }); found && len(p.words) > 0 && !values.Has(role.Key) {
		values[role.Key] = model.Text(pick(p, "role", p.remainder("the role"), role.Options, rules.Option.Names).Name)
	}
	// The Force has sides too, and side=dark can mean nothing else.
	if side := rules.ForceSide(match.Fold(values.Text(sideField.Key))); (side == rules.LightSide || side == rules.DarkSide) && !values.Has(npc.KeyForce) {
		values[npc.KeyForce] = model.Text(string(side))
		delete(values, sideField.Key)
	}
	side := model.Side(values.Text(sideField.Key))
	command := table.Generate{
		Brief:    npc.BriefOf(values, count),
		Entrance: table.Entrance{Now: values.On(fightField.Key) || side != "" || hidden, Side: side, Hidden: hidden},
	}
	if values.Has(npc.KeySeed) {
		command.Seed = new(uint64(values.Int(npc.KeySeed)))
	}
	if wanted := values.Text(measure.KeyDifficulty); wanted != "" {
		want, err := forecast.ParseDifficulty(wanted)
		p.fail(err)
		return table.GenerateToMeasure{Generate: command, Want: want}
	}
	return command
}

func readRescale(p *parser) table.Command {
	return table.Rescale{Level: p.number("the level", p.last("a name or the level")), IDs: p.allCharacters()}
}

// namedSpecies are those that the verb name takes.
func (p *parser) namedSpecies() []rules.Option {
	maker, err := npc.NewGenerator(p.table.Rules())
	if p.fail(err); err != nil {
		return nil
	}
	return lists.Map(maker.NamedSpecies(), func(s rules.Species) rules.Option { return s.Option })
}

func readName(p *parser) table.Command {
	const usualCount = 6
	command := table.SuggestNames{Count: cmp.Or(p.times(), usualCount)}
	if len(p.words) > 0 {
		command.Species = pick(p, "species", p.remainder("the species"), p.namedSpecies(), rules.Option.Names).Name
	}
	return command
}
