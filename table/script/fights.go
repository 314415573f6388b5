package script

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"holoscreen/internal/match"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/table"
)

var fightVerbs = []Verb{
	{Name: "fight", Usage: "fight NAME, or fight [against=FOE xN] [surprised=SIDE]", Help: "Make an encounter or return to it; with no name, start a fight with whoever is present", read: readFight},
	{Name: "add", Usage: "add NAME [xN] [side=SIDE] [hidden] [round=N] [hp=rolled] [initiative=DIE]", Help: "Put someone in the open encounter", read: readAdd},
	{Name: "start", Usage: "start [NAME=DIE…] [surprised=SIDE] [anyway]", Help: "Roll initiative and begin round 1", read: readStart},
	{Name: "next", Usage: "next [all]", Help: "Pass the turn", read: readNext},
	{Name: "remove", Usage: "remove NAME…", Help: "Take combatants out",
		read: func(l *line) table.Command { return table.Remove{IDs: l.allCharacters()} }},
	{Name: "end", Usage: "end [award|night|adventure]", Help: "End the fight, the game night or the adventure", read: readEnd},
	{Name: "pause", Usage: "pause", Help: "Take the fight off the table as it stands", read: func(*line) table.Command { return table.Pause{} }},
	{Name: "discard", Usage: "discard FIGHT", Help: "Delete an encounter",
		read: func(l *line) table.Command { return table.DiscardFight{ID: l.encounter()} }},
	{Name: "reset", Usage: "reset FIGHT", Help: "Put an encounter back as it was before it started",
		read: func(l *line) table.Command { return table.Reset{ID: l.encounter()} }},
	{Name: "encounter", Usage: "encounter FIGHT [name=NEW] [notes=TEXT] [copy=NEW]", Help: "Rename an encounter, write its notes, or duplicate it", read: readEncounter},
	{Name: "count", Usage: "count NAME N", Help: "Change how many there are of some copies",
		read: func(l *line) table.Command {
			return table.Recount{Count: l.number("the number", l.last("a name or the number")), ID: l.members()[0]}
		}},
	{Name: "due", Usage: "due NAME… ROUND", Help: "Have combatants arrive in a later round",
		read: func(l *line) table.Command {
			return table.SetDue{Round: l.number("the round", l.last("a name or the round")), IDs: l.allCharacters()}
		}},
	{Name: "flee", Usage: "flee NAME…", Help: "Have combatants run from the fight",
		read: func(l *line) table.Command { return table.Yield{IDs: l.allCharacters()} }},
	{Name: "surrender", Usage: "surrender NAME…", Help: "Have combatants give up",
		read: func(l *line) table.Command { return table.Yield{IDs: l.allCharacters(), Surrender: true} }},
	{Name: "turn", Usage: "turn NAME", Help: "Give the turn to a combatant, or to a side", read: readTurn},
	{Name: "round", Usage: "round N", Help: "Set the round",
		read: func(l *line) table.Command {
			return table.SetRound{Round: l.number("the round", l.remainder("the round"))}
		}},
	{Name: "actions", Usage: "actions NAME N", Help: "Set what is left of a turn",
		read: func(l *line) table.Command {
			return table.SetActions{Left: l.number("the actions", l.last("a name or the actions")), ID: l.character(0).ID}
		}},
	{Name: "hold", Usage: "hold [NAME]", Help: "Put off a turn", read: readHold},
	{Name: "stepin", Usage: "stepin NAME", Help: "Take a held turn now",
		read: func(l *line) table.Command { return table.StepIn{ID: l.character(0).ID} }},
	{Name: "move", Usage: "move NAME before OTHER, or move NAME last", Help: "Change the turn order", read: readMove},
	{Name: "initiative", Usage: "initiative NAME [check=DIE]", Help: "Roll or type a new initiative", read: readInitiative},
	{Name: "split", Usage: "split NAME", Help: "Give each copy an initiative of its own", read: readSplit},
	{Name: "hide", Usage: "hide NAME…", Help: "Mark combatants as hidden from the players",
		read: func(l *line) table.Command { return table.Hide{IDs: l.allCharacters(), Hidden: true} }},
	{Name: "reveal", Usage: "reveal NAME…", Help: "Stop hiding combatants",
		read: func(l *line) table.Command { return table.Hide{IDs: l.allCharacters()} }},
	{Name: "side", Usage: "side NAME… SIDE", Help: "Move combatants to another side",
		read: func(l *line) table.Command {
			return table.ChangeSide{Side: model.Side(l.last("a name or the side")), IDs: l.allCharacters()}
		}},
}

// recruit is someone who can be added to a fight: a character, or else a stock antagonist.
type recruit struct {
	rules.Option
	id model.ID
}

func recruits(t *table.Table) []recruit {
	all := mapped(t.Roster(model.PC, model.NPC), func(c model.Listing) recruit { return recruit{rules.Option{Name: c.Name}, c.ID} })
	for _, stock := range t.Rules().Catalog(rules.Antagonists) {
		if !slices.ContainsFunc(all, func(r recruit) bool { return r.Name == stock.Name }) {
			all = append(all, recruit{Option: stock})
		}
	}
	return all
}

func readAdd(l *line) table.Command {
	add := table.Add{Copies: l.times(), Hidden: l.flag("hidden")}
	fields := []rules.Field{
		{Key: "side", Kind: rules.TextField},
		{Key: "round", Kind: rules.NumberField, Min: 1, Max: table.MaxRounds},
		{Key: "hp", Kind: rules.ChoiceField, Options: []rules.Option{{Name: "mean"}, {Name: "rolled"}}},
	}
	given := l.options(l.pairs(), fields, "initiative", "initiative"+totalSuffix)
	values := l.values(given, fields)
	add.Side, add.RolledHealth, add.Initiative = model.Side(values.Text("side")), values.Text("hp") == "rolled", l.call(given, "initiative")
	add.Due = values.Int("round")
	return l.recruited(add, l.remainder("the name"))
}

// recruited completes add with whom a name stands for.
func (l *line) recruited(add table.Add, typed string) table.Add {
	found, err := match.Find("character or stock antagonist", typed, recruits(l.table), recruit.Names)
	l.fail(err)
	if add.ID = found.id; add.ID != "" {
		return add
	}
	add.Stock = found.Name
	if i := slices.IndexFunc(found.Aliases, func(alias string) bool { return match.Same(alias, typed) }); i >= 0 {
		add.Name = found.Aliases[i]
	}
	return add
}

const keySurprised = "surprised"

func readFight(l *line) table.Command {
	if len(l.words) > 0 && !strings.Contains(l.words[0].text, "=") {
		return table.OpenFight{Name: l.remainder("the name")}
	}
	copies := l.times()
	given := l.options(l.pairs(), nil, "against", keySurprised)
	var gather table.Gather
	if foe, ok := given["against"]; ok {
		gather.Also = []table.Add{l.recruited(table.Add{Copies: copies}, foe)}
	} else if copies > 0 {
		l.missing("whom the fight is against")
	}
	return table.Together{Commands: []table.Command{gather, table.Start{Surprised: model.Side(given[keySurprised])}}}
}

func readTurn(l *line) table.Command {
	named := l.group(l.remainder("the name"), l.rollers())
	if named.side {
		return table.SetTurn{Side: model.Side(named.name)}
	}
	return table.SetTurn{ID: named.members[0]}
}

func readStart(l *line) table.Command {
	start := table.Start{Anyway: l.flag("anyway"), Initiatives: map[model.ID]rules.Call{}}
	groups, given, single := l.rollers(), map[string]bool{}, map[model.ID]bool{}
	for {
		at := slices.IndexFunc(l.words, func(w word) bool { return strings.Contains(w.text, "=") })
		if at < 0 {
			return start
		}
		name, die, _ := strings.Cut(join(l.words[:at+1]), "=")
		l.words = l.words[at+1:]
		if match.Same(name, keySurprised) {
			start.Surprised = model.Side(die)
			continue
		}
		named := l.group(name, groups)
		if given[named.name] {
			l.fail(fmt.Errorf("%s is given twice", named.name))
		}
		given[named.name] = true
		for _, id := range named.members {
			if !single[id] {
				start.Initiatives[id], single[id] = l.call(options{name: die}, name), len(named.members) == 1
			}
		}
	}
}

func readNext(l *line) table.Command {
	given := l.options(l.pairs(), nil, diceKeys()...)
	cast, err := l.table.Cast()
	l.fail(err)
	return table.Next{All: l.flag("all"), Dice: l.dice(given, mapped(cast, func(c model.Listing) model.ID { return c.ID }))}
}

func readEnd(l *line) table.Command {
	if len(l.words) == 0 {
		return table.End{}
	}
	switch l.oneOf("thing to end called", []string{"fight", "award", "night", "adventure"}) {
	case "night":
		return table.EndNight{}
	case "adventure":
		return table.EndAdventure{}
	case "award":
		return table.End{Award: true}
	default:
		return table.End{}
	}
}

// encounter takes the rest of the line as an encounter's name.
func (l *line) encounter() model.ID {
	found, err := match.Find("fight", l.remainder("the name"), l.table.Encounters(), func(e *model.Encounter) []string { return []string{e.Name} })
	if l.fail(err); err != nil {
		return ""
	}
	return found.ID
}

func readEncounter(l *line) table.Command {
	given := l.options(l.pairs(), nil, keyName, keyNotes, "copy")
	if len(given) == 0 {
		l.missing("what to change")
	}
	id, details := l.encounter(), l.details(given)
	commands := []table.Command{table.EditEncounter{ID: id, Name: details.Name, Notes: details.Notes}}
	if name, ok := given["copy"]; ok {
		commands = append(commands, table.DuplicateFight{ID: id, Name: name})
	}
	return table.Together{Commands: commands}
}

func readHold(l *line) table.Command {
	if len(l.words) > 0 {
		return table.Hold{ID: l.character(0).ID}
	}
	f, err := l.table.View()
	if err == nil && f.Active() == nil {
		err = errors.New("it is nobody's turn")
	}
	if l.fail(err); err != nil {
		return nil
	}
	return table.Hold{ID: f.Active().ID}
}

func readMove(l *line) table.Command {
	other, found := l.after("before")
	if !found && !l.flag("last") {
		l.fail(fmt.Errorf("say where to: %s", l.verb.Usage))
	}
	move := table.Move{ID: l.character(0).ID}
	if found {
		l.words = other
		move.Before = l.character(0).ID
	}
	return move
}

func readInitiative(l *line) table.Command {
	key := string(model.Check)
	call := l.call(l.options(l.pairs(), nil, key, key+totalSuffix), key)
	return table.Reroll{ID: l.members()[0], Call: call}
}

func readSplit(l *line) table.Command {
	members := l.members()
	return table.Split{ID: members[len(members)-1]} // the first may be the original
}
