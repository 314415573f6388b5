package script

import (
	"errors"
	"fmt"
	"slices"

	"holoscreen/internal/lists"
	"holoscreen/internal/match"
	"holoscreen/internal/picture"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/table"
)

var peopleVerbs = []Verb{
	{Name: "check", Usage: "check CHECK [by NAME…] [dc=N | against=NAME [with=CHECK]] [stat=STAT] [check=DIE,…] [resist=DIE] [mod=N] [secret]",
		Help:    "Have the party, or those named, roll one check",
		Details: "With no names, the party that is here rolls. check=12,7,15 types their dice in the order named, which for the party is alphabetical. With against=, a tie goes as it does against a number. stat= is for Microlite20.",
		read:    readCheck},
	{Name: "here", Usage: "here NAME…", Help: "Bring NPCs into the scene, or characters back to the party",
		Details: "An NPC comes as a neutral. With no scene open, NPCs stay with the party until one is made live.",
		read:    presence(model.Here)},
	{Name: "absent", Usage: "absent NAME…", Help: "Take NPCs out of the scene, or mark characters absent tonight",
		Details: "A player character is absent until you bring them here, or until the game night ends.",
		read:    presence(model.Absent)},
	{Name: "retire", Usage: "retire NAME…", Help: "Keep characters on file, but out of play",
		Details: "here brings them back.",
		read:    presence(model.Retired)},
	{Name: "befriend", Usage: "befriend COPY [name=NEW]", Help: "Make a copy a named NPC in the roster",
		Details: "They stay in the scene, and one who can still fight joins the party's side.",
		read: func(p *parser) table.Command {
			given := p.options(p.pairs(), nil, keyName)
			return table.Befriend{ID: p.character(0).ID, Name: given[keyName]}
		}},
	{Name: "portrait", Usage: "portrait NAME [file=PICTURE]", Help: "Give a character a portrait, or with no file take it away",
		Details: "The file is a PNG, JPEG or WebP picture.",
		read:    readPortrait},
}

func presence(presence model.Presence) func(*parser) table.Command {
	return func(p *parser) table.Command { return table.SetPresence{IDs: p.allCharacters(), Presence: presence} }
}

func readPortrait(p *parser) table.Command {
	given := p.options(p.pairs(), nil, "file")
	command := table.SetPortrait{ID: p.character(0).ID}
	if path := given["file"]; path != "" && p.err == nil {
		data, err := p.files.bytes(path)
		if err == nil {
			command.Image, err = picture.Portrait(data)
		}
		p.fail(err)
	}
	return command
}

func readCheck(p *parser) table.Command {
	check := table.GroupCheck{Secret: p.flag("secret"), Typed: map[model.ID]rules.Call{}}
	p.keyword = "by"
	fields := []rules.Field{{Key: "dc", Aliases: []string{"tn", "beat"}, Kind: rules.NumberField, Min: -1000, Max: 1000}}
	given := p.options(p.pairs(), fields, "against", "with", "stat", keyMod, keyReroll, "check", "check"+totalSuffix, "resist", "resist"+totalSuffix)
	if rollers, named := p.after("by"); named {
		check.IDs = p.characters(rollers)
	} else {
		party := slices.DeleteFunc(p.table.Roster().Present(), func(c model.Listing) bool { return c.Kind != model.PC })
		check.IDs = lists.Map(party, func(c model.Listing) model.ID { return c.ID })
	}
	if len(check.IDs) == 0 {
		p.fail(errors.New("nobody in the party is here to roll"))
	}
	check.Action = p.check(p.remainder("the check"), check.IDs...)
	if name, ok := given["stat"]; ok {
		check.Stat = p.statFor(check, name)
	}
	if values := p.values(given, fields); values.Has("dc") {
		check.Number = new(values.Int("dc"))
	}
	if text, ok := given[keyMod]; ok {
		check.Modifier = p.number(keyMod, text)
	}
	p.shareDice(check, p.call(given, "check"))
	p.opposition(&check, given)
	if match.Same(given[keyReroll], "yes") {
		return table.WithDice{Command: check, Dice: table.Dice{Choices: rules.Choices{Rerolls: 1}}}
	}
	return check
}

func (p *parser) statFor(check table.GroupCheck, name string) string {
	checks, err := p.table.Actions().Checks(check.IDs...)
	p.fail(err)
	action, _ := lists.Find(checks, func(a rules.Action) bool { return a.Name == check.Action })
	stats := table.StatOf(action).Options
	if len(stats) == 0 {
		p.fail(fmt.Errorf("%s takes no choice of stat", check.Action))
	}
	return pick(p, "stat", name, stats, rules.Option.Names).Name
}

func (p *parser) opposition(check *table.GroupCheck, given options) {
	name, opposed := given["against"]
	with, otherCheck := given["with"]
	switch {
	case opposed && check.Number != nil:
		p.fail(errors.New("give a number or an opponent, not both"))
	case opposed:
		check.Opponent = p.characterCalled(name)
		check.Typed[check.Opponent] = p.call(given, "resist")
		if otherCheck {
			check.Against = p.check(with, check.Opponent)
		}
	case otherCheck:
		p.missing("the opponent")
	}
}

// shareDice gives each roller their part of the typed dice. One value serves all.
func (p *parser) shareDice(check table.GroupCheck, call rules.Call) {
	rolls := call.Rolls()
	if rolls > len(check.IDs) && rolls%max(1, len(check.IDs)) != 0 {
		p.fail(fmt.Errorf("%d dice cannot be shared out among %d characters", rolls, len(check.IDs)))
		return
	}
	each := max(1, rolls/max(1, len(check.IDs)))
	for i, id := range check.IDs {
		if rolls == 1 {
			check.Typed[id] = call
		} else if (i+1)*each <= rolls {
			check.Typed[id] = call.Part(i*each, (i+1)*each)
		}
	}
}

func (p *parser) check(name string, ids ...model.ID) string {
	if p.err != nil {
		return ""
	}
	checks, err := p.table.Actions().Checks(ids...)
	p.fail(err)
	return pick(p, "check", name, checks, rules.Action.Names).Name
}
