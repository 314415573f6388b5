package script

import (
	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/table"
)

var goVerb = Verb{Name: "go", Usage: "go NAME X,Y… [key=value…] [own] [anyway]", Help: "Move a token by the rules, through the places given",
	Details: "react= and the typed dice are for what the move provokes. With own it is a player's move, made on what the players know.",
	read:    readGo}

// readGo takes places as readToken does. The dice are for whatever the move provokes.
func readGo(p *parser) table.Command {
	move := table.Go{Anyway: p.flag("anyway"), Own: p.flag("own")}
	given := p.options(p.pairs(), nil, diceKeys()...)
	move.Through = lists.Map(p.points(), func(at model.Point) model.Point { return at.Plus(model.Pt(0.5, 0.5)) })
	if len(move.Through) == 0 {
		p.missing("the place")
	}
	ids := p.combatants()
	if p.err != nil {
		return nil
	}
	move.ID, move.With = ids[0], ids[1:]
	return table.WithDice{Command: move, Dice: p.dice(given, ids)}
}
