package script

import (
	"errors"
	"fmt"
	"slices"

	"holoscreen/internal/match"
	"holoscreen/internal/picture"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/table"
)

var sceneVerbs = []Verb{
	{Name: "check", Usage: "check CHECK [by NAME…] [dc=N | against=NAME [with=CHECK]] [check=DIE,…] [resist=DIE] [mod=N] [secret]",
		Help: "Have the party, or those named, roll one check", read: readCheck},
	{Name: "here", Usage: "here NAME…", Help: "Bring NPCs into the scene, or characters back to the party", read: presence(model.Here)},
	{Name: "absent", Usage: "absent NAME…", Help: "Take NPCs out of the scene, or mark characters absent tonight", read: presence(model.Absent)},
	{Name: "retire", Usage: "retire NAME…", Help: "Keep characters on file, but out of play", read: presence(model.Retired)},
	{Name: "befriend", Usage: "befriend COPY [name=NEW]", Help: "Make a copy a named NPC in the roster",
		read: func(l *line) table.Command {
			given := l.options(l.pairs(), nil, keyName)
			return table.Befriend{ID: l.character(0).ID, Name: given[keyName]}
		}},
	{Name: "portrait", Usage: "portrait NAME [file=PICTURE]", Help: "Give a character a portrait, or with no file take it away", read: readPortrait},
}

func presence(presence model.Presence) func(*line) table.Command {
	return func(l *line) table.Command { return table.SetPresence{IDs: l.allCharacters(), Presence: presence} }
}

func readPortrait(l *line) table.Command {
	given := l.options(l.pairs(), nil, "file")
	command := table.SetPortrait{ID: l.character(0).ID}
	if path := given["file"]; path != "" && l.err == nil {
		data, err := picture.ReadFile(path)
		if err == nil {
			command.Image, err = picture.Portrait(data)
		}
		l.fail(err)
	}
	return command
}

func readCheck(l *line) table.Command {
	check := table.GroupCheck{Secret: l.flag("secret"), Typed: map[model.ID]rules.Call{}}
	l.keyword = "by"
	fields := []rules.Field{{Key: "dc", Aliases: []string{"tn", "beat"}, Kind: rules.NumberField, Min: -1000, Max: 1000}}
	given := l.options(l.pairs(), fields, "against", "with", keyMod, keyReroll, "check", "check"+totalSuffix, "resist", "resist"+totalSuffix)
	if rollers, named := l.after("by"); named {
		check.IDs = l.characters(rollers)
	} else {
		party := slices.DeleteFunc(l.table.Present(), func(c model.Listing) bool { return c.Kind != model.PC })
		check.IDs = mapped(party, func(c model.Listing) model.ID { return c.ID })
	}
	if len(check.IDs) == 0 {
		l.fail(errors.New("nobody in the party is here to roll"))
	}
	check.Action = l.check(l.remainder("the check"), check.IDs...)
	if values := l.values(given, fields); values.Has("dc") {
		check.Number = new(values.Int("dc"))
	}
	if text, ok := given[keyMod]; ok {
		check.Modifier = l.number(keyMod, text)
	}
	if match.Same(given[keyReroll], "yes") {
		check.Choices.Rerolls = 1
	}
	l.shareDice(check, l.call(given, "check"))
	l.opposition(&check, given)
	return check
}

func (l *line) opposition(check *table.GroupCheck, given options) {
	name, opposed := given["against"]
	with, otherCheck := given["with"]
	switch {
	case opposed && check.Number != nil:
		l.fail(errors.New("give a number or an opponent, not both"))
	case opposed:
		var err error
		check.Opponent, err = l.characterFinder()(name)
		l.fail(err)
		check.Typed[check.Opponent] = l.call(given, "resist")
		if otherCheck {
			check.Against = l.check(with, check.Opponent)
		}
	case otherCheck:
		l.missing("the opponent")
	}
}

// shareDice gives each roller their part of the typed dice. One value serves all.
func (l *line) shareDice(check table.GroupCheck, call rules.Call) {
	rolls := call.Rolls()
	if rolls > len(check.IDs) && rolls%max(1, len(check.IDs)) != 0 {
		l.fail(fmt.Errorf("%d dice cannot be shared out among %d characters", rolls, len(check.IDs)))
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

func (l *line) check(name string, ids ...model.ID) string {
	if l.err != nil {
		return ""
	}
	checks, err := l.table.Checks(ids...)
	l.fail(err)
	found, err := match.Find("check", name, checks, rules.Action.Names)
	l.fail(err)
	return found.Name
}
