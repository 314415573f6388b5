package script

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"holoscreen/internal/match"
	"holoscreen/internal/table"
	"holoscreen/model"
	"holoscreen/rules"
)

var fightVerbs = []Verb{
	{Name: "fight", Usage: "fight NAME", Help: "Make an encounter, or return to it",
		read: func(l *line) table.Command { return table.OpenFight{Name: l.remainder("the name")} }},
	{Name: "add", Usage: "add NAME [xN] [side=SIDE] [hidden] [hp=rolled] [initiative=DIE]", Help: "Put someone in the open encounter", read: readAdd},
	{Name: "start", Usage: "start [NAME=DIE…] [anyway]", Help: "Roll initiative and begin round 1", read: readStart},
	{Name: "next", Usage: "next", Help: "Pass the turn", read: readNext},
	{Name: "remove", Usage: "remove NAME…", Help: "Take combatants out",
		read: func(l *line) table.Command { return table.Remove{IDs: l.allCharacters()} }},
	{Name: "end", Usage: "end [award|night|adventure]", Help: "End the fight, the game night or the adventure", read: readEnd},
	{Name: "pause", Usage: "pause", Help: "Take the fight off the table as it stands", read: func(*line) table.Command { return table.Pause{} }},
	{Name: "discard", Usage: "discard FIGHT", Help: "Delete an encounter", read: readDiscard},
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
		{Key: "hp", Kind: rules.ChoiceField, Options: []rules.Option{{Name: "mean"}, {Name: "rolled"}}},
	}
	given := l.options(l.pairs(), fields, "initiative", "initiative"+totalSuffix)
	values := l.values(given, fields)
	add.Side, add.RolledHealth, add.Initiative = model.Side(values.Text("side")), values.Text("hp") == "rolled", l.call(given, "initiative")
	typed := l.remainder("the name")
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

// party is one combatant, or a group of copies under their common name.
type party struct {
	name    string
	members []model.ID
}

// parties lists the groups first, so that a common name means all its copies even if one copy has no number.
func (l *line) parties() (parties []party) {
	f, err := l.table.View()
	if l.fail(err); err != nil {
		return nil
	}
	var singles []party
	for _, who := range f.Combatants() {
		singles = append(singles, party{who.Name, []model.ID{who.ID}})
		i := slices.IndexFunc(parties, func(p party) bool { return p.name == who.Seat.Group })
		if i >= 0 {
			parties[i].members = append(parties[i].members, who.ID)
		} else if who.Seat.Group != "" {
			parties = append(parties, party{who.Seat.Group, []model.ID{who.ID}})
		}
	}
	for i, group := range parties { // an original who fights beside their copies keeps the name
		if at := slices.IndexFunc(singles, func(p party) bool { return p.name == group.name }); at >= 0 && !slices.Contains(group.members, singles[at].members[0]) {
			parties[i].members = append(group.members, singles[at].members...)
		}
	}
	return append(parties, singles...)
}

func (l *line) party(name string, parties []party) party {
	names := func(p party) []string { return []string{p.name} }
	found, err := match.Find("combatant", name, parties, names)
	if err != nil { // a beginning fits a group and each of its copies alike
		groups := slices.DeleteFunc(slices.Clone(parties), func(p party) bool {
			return slices.ContainsFunc(parties, func(g party) bool { return len(g.name) < len(p.name) && slices.Contains(g.members, p.members[0]) })
		})
		found, err = match.Find("combatant", name, groups, names)
	}
	l.fail(err)
	return found
}

func readStart(l *line) table.Command {
	start := table.Start{Anyway: l.flag("anyway"), Initiatives: map[model.ID]rules.Call{}}
	parties, single := l.parties(), map[model.ID]bool{}
	for {
		at := slices.IndexFunc(l.words, func(w word) bool { return strings.Contains(w.text, "=") })
		if at < 0 {
			return start
		}
		name, die, _ := strings.Cut(join(l.words[:at+1]), "=")
		l.words = l.words[at+1:]
		named := l.party(name, parties)
		for _, id := range named.members {
			if !single[id] {
				start.Initiatives[id], single[id] = l.call(options{name: die}, name), len(named.members) == 1
			}
		}
	}
}

func readNext(l *line) table.Command {
	given := l.options(l.pairs(), nil, diceKeys()...)
	return table.Next{Dice: l.dice(given, mapped(l.cast(), func(c model.Listing) model.ID { return c.ID }))}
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

func readDiscard(l *line) table.Command {
	found, err := match.Find("fight", l.remainder("the name"), l.table.Encounters(), func(e *model.Encounter) []string { return []string{e.Name} })
	if l.fail(err); err != nil {
		return nil
	}
	return table.DiscardFight{ID: found.ID}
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

// member takes the rest of the line as a combatant, or as a group that any of its copies stands for.
func (l *line) member() model.ID {
	if named := l.party(l.remainder("the name"), l.parties()); len(named.members) > 0 {
		return named.members[0]
	}
	return ""
}

func readInitiative(l *line) table.Command {
	key := string(model.Check)
	call := l.call(l.options(l.pairs(), nil, key, key+totalSuffix), key)
	return table.Reroll{ID: l.member(), Call: call}
}

func readSplit(l *line) table.Command { return table.Split{ID: l.member()} }
