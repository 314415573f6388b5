package layout

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/fight"
)

// roundBoxes has the rounds that are over crossed off.
func roundBoxes(round int) headerCorner {
	const label, rounds = "Round", 10
	x := bodyStyle.width(label) + inset
	c := headerCorner{width: x + tickX(rounds-1) + tickSize}
	c.add(text{0, 0, label, bodyStyle})
	c.include(tickBoxes(counter{max: rounds, ticked: round - 1}, c.width), x, -bodyStyle.baseline())
	return c
}

// turnOrder has a row for each combatant of a fight under way. Before that, copies who enter together share one.
func (d *Document) turnOrder(situation *rules.Situation) [][]cell {
	f := &fight.Fight{Situation: situation, Rules: d.job.Rules}
	groups := f.Contingents()
	if situation.Scene.Running() {
		groups = slices.Collect(slices.Chunk(situation.Combatants(), 1))
	}
	rank := func(who *rules.Figure) int {
		if !f.Turns().HasInitiative() {
			return cmp.Or(slices.Index(situation.Scene.Sides, who.Seat.Side)+1, sideRank(who.Seat.Side))
		}
		roll, bonus := d.job.Rules.Initiative(who)
		switch {
		case situation.Scene.Running():
			return 0
		case roll.IsZero():
			return -bonus.Value()
		default:
			return sideRank(who.Seat.Side)
		}
	}
	slices.SortStableFunc(groups, func(a, b []*rules.Figure) int { return rank(a[0]) - rank(b[0]) })
	return lists.Map(groups, func(group []*rules.Figure) []cell { return d.turnRow(f, group) })
}

func sideRank(side model.Side) int {
	return slices.Index([]model.Side{model.Party, model.Foes, model.Neutral, side}, side)
}

func (d *Document) turnRow(f *fight.Fight, group []*rules.Figure) []cell {
	who, name := group[0], group[0].Name
	if len(group) > 1 {
		name = fmt.Sprintf("%s × %d", who.Seat.Group, len(group))
	}
	status, key, health := d.job.Viewer.Status(who.Character), "", ""
	if stats := glanceStats(d.job.Viewer.Sheet(who.Character)); len(stats) > 0 {
		key = stats[0].Label + " " + stats[0].Text()
	}
	if status.MaxHealth > 0 && len(group) == 1 {
		health = counter{now: status.Health, max: status.MaxHealth}.text()
	}
	place, roll := d.initiative(f, who)
	return []cell{
		place, {name, strongStyle}, {who.Side().Title(), asideStyle}, {roll, bodyStyle}, {key, bodyStyle}, {health, bodyStyle},
		{join(", ", seatNote(f.Situation, who), conditions(status, who.Character)), summaryStyle},
	}
}

// initiative is a combatant's place in the order, or else a blank and what to roll for it.
func (d *Document) initiative(f *fight.Fight, who *rules.Figure) (place cell, roll string) {
	if !f.Turns().HasInitiative() || who.Turnless() {
		return cell{style: bodyStyle}, ""
	}
	expr, bonus := d.job.Rules.Initiative(who)
	switch {
	case f.Scene.Running() && who.Seat.Due == 0:
		return cell{d.about.InitiativeParts.Format(who.Seat.Initiative), strongStyle}, ""
	case expr.IsZero():
		return cell{d.about.InitiativeParts.Format(bonus.Value()), strongStyle}, ""
	default:
		return cell{strings.Repeat("_", 6), asideStyle}, expr.Plus(bonus.Value()).String()
	}
}

func seatNote(situation *rules.Situation, who *rules.Figure) (note string) {
	switch seat := who.Seat; {
	case seat.Due > 0:
		note = fmt.Sprintf("arrives in round %d", seat.Due)
	case situation.Scene.Running() && situation.Active() == who:
		note = "ACTING NOW"
	case seat.Holding > 0:
		note = "holding"
	case seat.Activation == model.Acted:
		note = "has acted"
	}
	if vehicle := situation.Carrier(who); vehicle != nil {
		note = join(", ", note, string(who.Aboard.Station)+" of "+vehicle.Name)
	}
	if who.Seat.Hidden {
		note = join(", ", note, "hidden")
	}
	return note
}
