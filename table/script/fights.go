package script

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"holoscreen/internal/lists"
	"holoscreen/internal/match"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/table"
)

var fightVerbs = []Verb{
	{Name: "fight", Usage: "fight NAME, or fight [against=FOE xN] [surprised=SIDE]", Help: "Open or make a scene, and pause any other fight; with no name, start a fight with whoever is present",
		Details: "A scene that it makes by name has only those whom you add. With no name, the NPCs who are there are the foes, or neutral if against= brings others. That fight stays in the live scene if that is open and between fights, and otherwise makes a new one. It also makes one after a scene that was only a fight, with no title, text, picture or map.",
		read:    readFight},
	{Name: "add", Usage: "add NAME [xN] [side=SIDE] [hidden] [round=N] [hp=rolled] [initiative=DIE]", Help: "Put someone in the open scene",
		Details: "NAME is a character, a stock antagonist or a stock vehicle. xN seats numbered copies and leaves the original alone. The side is party for a player character, and otherwise foes. With round= they are reinforcements, unseen until then. Stock health is the mean, unless hp=rolled.",
		read:    readAdd},
	{Name: "start", Usage: "start [met] [NAME=DIE…] [surprised=SIDE] [anyway]", Help: "Roll initiative and begin round 1: for everyone, or only for the party and those whom it has met",
		Details: "It makes the scene live. met takes reinforcements too. A surprised side loses its turns in round 1, and anyway restarts a running fight. Ties go to the higher bonus, then to player characters, then to whoever was added first. Where sides take turns, start party=6 foes=1 types a die for each, and hold, stepin, initiative and split do not apply.",
		read:    readStart},
	{Name: "next", Usage: "next [all]", Help: "Pass the turn",
		Details: "It skips those who are down. Where sides take turns, it ends an activation or, with nobody acting, the side's turn, and next all ends those of a whole group.",
		read:    readNext},
	{Name: "suggest", Usage: "suggest", Help: "Say what the tactics of whoever is up would do next",
		read: func(*parser) table.Command { return table.SuggestMove{} }},
	{Name: "remove", Usage: "remove NAME…", Help: "Take combatants out",
		Details: "If one of them is acting, the turn passes.",
		read:    func(p *parser) table.Command { return table.Remove{IDs: p.allCharacters()} }},
	{Name: "end", Usage: "end [award] [loot] | night | adventure", Help: "End the fight, the game night or the adventure",
		Details: "After a fight the scene goes on. It tells the rounds, who is down, dark side points gained and the experience for beaten foes, even removed ones. award shares that among the party, and loot takes what the beaten have. night and adventure reset what is limited to one, and night begins the next game night in the log.",
		read:    readEnd},
	{Name: "pause", Usage: "pause", Help: "Take the fight off the table as it stands", read: func(*parser) table.Command { return table.Pause{} }},
	{Name: "count", Usage: "count NAME N", Help: "Change how many there are of some copies",
		read: func(p *parser) table.Command {
			return table.Recount{Count: p.number("the number", p.last("a name or the number")), ID: p.members()[0]}
		}},
	{Name: "due", Usage: "due NAME… ROUND", Help: "Have combatants arrive in a later round",
		read: func(p *parser) table.Command {
			return table.SetDue{Round: p.number("the round", p.last("a name or the round")), IDs: p.allCharacters()}
		}},
	{Name: "flee", Usage: "flee NAME…", Help: "Have combatants run from the fight",
		Details: "clear NAME Fled brings one back.",
		read:    func(p *parser) table.Command { return table.Yield{IDs: p.allCharacters()} }},
	{Name: "surrender", Usage: "surrender NAME…", Help: "Have combatants give up",
		Details: "clear NAME Surrendered brings one back.",
		read:    func(p *parser) table.Command { return table.Yield{IDs: p.allCharacters(), Surrender: true} }},
	{Name: "turn", Usage: "turn NAME", Help: "Give the turn to a combatant, or to a side",
		Details: "The turns between are not passed.",
		read:    readTurn},
	{Name: "round", Usage: "round N", Help: "Set the round",
		Details: "The turns between are not passed.",
		read: func(p *parser) table.Command {
			return table.SetRound{Round: p.number("the round", p.remainder("the round"))}
		}},
	{Name: "actions", Usage: "actions NAME N", Help: "Set what is left of a turn",
		Details: "For one who is not up, it sets their next turn.",
		read: func(p *parser) table.Command {
			return table.SetActions{Left: p.number("the actions", p.last("a name or the actions")), ID: p.character(0).ID}
		}},
	{Name: "hold", Usage: "hold [NAME]", Help: "Put off a turn",
		Details: "That is the current turn, or NAME's next. It lapses when their place comes round again.",
		read:    readHold},
	{Name: "stepin", Usage: "stepin NAME", Help: "Take a held turn now",
		Details: "They keep that place, and whoever was interrupted goes on afterwards. Before the held turn has come, it only cancels the hold.",
		read:    func(p *parser) table.Command { return table.StepIn{ID: p.character(0).ID} }},
	{Name: "move", Usage: "move NAME before OTHER, or move NAME last", Help: "Change the turn order",
		Details: "The turn stays with whoever has it, and play goes on from their place.",
		read:    readMove},
	{Name: "initiative", Usage: "initiative NAME [check=DIE]", Help: "Roll or type a new initiative",
		Details: "Copies that share it get the new one too. One who was left out of the fight enters it.",
		read:    readInitiative},
	{Name: "split", Usage: "split NAME", Help: "Give each copy an initiative of its own", read: readSplit},
	{Name: "hide", Usage: "hide NAME…", Help: "Mark combatants as hidden from the players",
		Details: "The log's lines about them are secret too.",
		read:    func(p *parser) table.Command { return table.Hide{IDs: p.allCharacters(), Hidden: true} }},
	{Name: "reveal", Usage: "reveal NAME…", Help: "Stop hiding combatants",
		read: func(p *parser) table.Command { return table.Hide{IDs: p.allCharacters()} }},
	{Name: "side", Usage: "side NAME… SIDE", Help: "Move combatants to another side",
		Details: "Any side but party and neutral counts as foes.",
		read: func(p *parser) table.Command {
			return table.ChangeSide{Side: model.Side(p.last("a name or the side")), IDs: p.allCharacters()}
		}},
}

// candidate is someone who can be added to a fight: a character, or else a stock antagonist.
type candidate struct {
	rules.Option
	id model.ID
}

func candidates(t *table.Table, catalogs ...rules.CatalogKind) []candidate {
	all := lists.Map(t.Roster().List(model.PC, model.NPC), func(c model.Listing) candidate { return candidate{rules.Option{Name: c.Name}, c.ID} })
	for _, stock := range slices.Concat(lists.Map(catalogs, t.Rules().Catalog)...) {
		if !slices.ContainsFunc(all, func(c candidate) bool { return c.Name == stock.Name }) {
			all = append(all, candidate{Option: stock})
		}
	}
	return all
}

func readAdd(p *parser) table.Command {
	add := table.Add{Copies: p.times(), Hidden: p.flag("hidden")}
	fields := []rules.Field{
		{Key: "side", Kind: rules.TextField},
		{Key: "round", Kind: rules.NumberField, Min: 1, Max: table.MaxRounds},
		{Key: "hp", Kind: rules.ChoiceField, Options: []rules.Option{{Name: "mean"}, {Name: "rolled"}}},
	}
	given := p.options(p.pairs(), fields, "initiative", "initiative"+totalSuffix)
	values := p.values(given, fields)
	add.Side, add.RolledHealth, add.Initiative = model.Side(values.Text("side")), values.Text("hp") == "rolled", p.call(given, "initiative")
	add.Due = values.Int("round")
	return p.withCandidate(add, p.remainder("the name"))
}

// withCandidate completes add with whom a name stands for.
func (p *parser) withCandidate(add table.Add, typed string) table.Add {
	found := pick(p, "character or stock antagonist", typed, candidatesFor(p.table, typed), candidate.Names)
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

func readFight(p *parser) table.Command {
	if len(p.words) > 0 && !strings.Contains(p.words[0].text, "=") {
		return table.OpenFight{Name: p.remainder("the name")}
	}
	copies := p.times()
	given := p.options(p.pairs(), nil, "against", keySurprised)
	var gather table.QuickFight
	if foe, ok := given["against"]; ok {
		gather.Also = []table.Add{p.withCandidate(table.Add{Copies: copies}, foe)}
	} else if copies > 0 {
		p.missing("whom the fight is against")
	}
	return table.Together{Commands: []table.Command{gather, table.Start{Met: true, Surprised: model.Side(given[keySurprised])}}}
}

func readTurn(p *parser) table.Command {
	named := p.group(p.remainder("the name"), p.initiativeGroups())
	if named.side {
		return table.SetTurn{Side: model.Side(named.name)}
	}
	return table.SetTurn{ID: named.members[0]}
}

func readStart(p *parser) table.Command {
	start := table.Start{Anyway: p.flag("anyway"), Initiatives: map[model.ID]rules.Call{}}
	if len(p.words) > 0 && !p.words[0].quoted && match.Same(p.words[0].text, "met") {
		start.Met, p.words = true, p.words[1:]
	}
	groups, given, single := p.initiativeGroups(), map[string]bool{}, map[model.ID]bool{}
	for {
		at := slices.IndexFunc(p.words, func(w word) bool { return strings.Contains(w.text, "=") })
		if at < 0 {
			return start
		}
		name, die, _ := strings.Cut(join(p.words[:at+1]), "=")
		p.words = p.words[at+1:]
		if match.Same(name, keySurprised) {
			start.Surprised = model.Side(die)
			continue
		}
		named := p.group(name, groups)
		if given[named.name] {
			p.fail(fmt.Errorf("%s is given twice", named.name))
		}
		given[named.name] = true
		for _, id := range named.members {
			if !single[id] {
				start.Initiatives[id], single[id] = p.call(options{name: die}, name), len(named.members) == 1
			}
		}
	}
}

func readNext(p *parser) table.Command {
	given := p.options(p.pairs(), nil, diceKeys()...)
	cast, err := p.table.Roster().Cast()
	p.fail(err)
	return table.WithDice{Command: table.Next{All: p.flag("all")}, Dice: p.dice(given, lists.Map(cast, func(c model.Listing) model.ID { return c.ID }))}
}

func readEnd(p *parser) table.Command {
	var end table.End
	if p.flag("loot") {
		end.Loot = &table.Loot{}
	}
	if len(p.words) == 0 {
		return end
	}
	ends := append([]string{"fight", "award"}, onlyIf(end.Loot == nil, []string{"night", "adventure"})...)
	switch p.oneOf("thing to end called", ends) {
	case "night":
		return table.EndNight{}
	case "adventure":
		return table.EndAdventure{}
	case "award":
		end.Award = true
	}
	return end
}

func readHold(p *parser) table.Command {
	if len(p.words) > 0 {
		return table.Hold{ID: p.character(0).ID}
	}
	f, err := p.table.Scenes().OpenFight()
	if err == nil && f.Active() == nil {
		err = errors.New("it is nobody's turn")
	}
	if p.fail(err); err != nil {
		return nil
	}
	return table.Hold{ID: f.Active().ID}
}

func readMove(p *parser) table.Command {
	other, found := p.after("before")
	if !found && !p.flag("last") {
		p.fail(fmt.Errorf("say where to: %s", p.verb.Usage))
	}
	move := table.Move{ID: p.character(0).ID}
	if found {
		p.words = other
		move.Before = p.character(0).ID
	}
	return move
}

func readInitiative(p *parser) table.Command {
	key := string(model.Check)
	call := p.call(p.options(p.pairs(), nil, key, key+totalSuffix), key)
	members := p.members()
	f, err := p.table.Scenes().OpenFight()
	if p.fail(err); p.err != nil {
		return nil
	}
	// Of copies who are not in the fight, those who have been met enter it, or else all.
	idle := slices.DeleteFunc(f.Idlers(), func(who *rules.Figure) bool { return !slices.Contains(members, who.ID) })
	if met := slices.DeleteFunc(slices.Clone(idle), (*rules.Figure).Unknown); len(met) > 0 || len(idle) < len(members) {
		idle = met
	}
	if len(idle) > 0 {
		return table.Enter{IDs: lists.Map(idle, func(who *rules.Figure) model.ID { return who.ID }), Call: call}
	}
	at := slices.IndexFunc(members, func(id model.ID) bool { return f.Figure(id) == nil || !f.Figure(id).Seat.Idle })
	return table.Reroll{ID: members[at], Call: call}
}

func readSplit(p *parser) table.Command {
	members := p.members()
	return table.Split{ID: members[len(members)-1]} // the first may be the original
}
