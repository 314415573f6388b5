package tablescreen

import (
	"cmp"
	"fmt"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/narrate"
	"holoscreen/table"
	"holoscreen/ui/window/kit"
	"holoscreen/ui/window/parts"
)

// couldJoin lists the actor and the copies that could act together with them now.
func (s *Screen) couldJoin() []*rules.Figure {
	if who := s.desk.Fight().Figure(s.actor); who != nil && !s.sent() {
		return s.desk.Fight().Squad(who)
	}
	return nil
}

// squad is couldJoin while the GM has those copies act together, and otherwise empty.
func (s *Screen) squad() []*rules.Figure {
	if who := s.desk.Fight().Figure(s.actor); who != nil && s.together[who.Seat.Group] {
		return s.couldJoin()
	}
	return nil
}

// CanActTogether reports whether the actor has copies to act with.
func (s *Screen) CanActTogether() bool { return len(s.couldJoin()) > 1 && !s.Rolled() }

// ToggleTogether has the actor's copies act as one from now on, or apart again.
func (s *Screen) ToggleTogether() {
	if !s.CanActTogether() {
		return
	}
	group := s.couldJoin()[0].Seat.Group
	if s.together[group] = !s.together[group]; s.assess().Activates {
		s.setActor(s.actor)
	}
	s.aim()
}

func (s *Screen) togetherSwitch() kit.Node {
	count := len(s.couldJoin())
	return kit.If(count > 1, kit.Toggle("play/together", fmt.Sprintf("All %d", count), len(s.squad()) > 1, func(bool) { s.ToggleTogether() }))
}

// assessSquad has the first copy's prospect, and each copy's odds on their own target.
func (s *Screen) assessSquad(use table.Use, unreadable error) (found assessment) {
	const weighedApart = 12 // beyond that, copies are taken to be alike
	volley, known := table.Volley{Use: use, Aims: s.attempt.aims}, map[string]rules.Odds{}
	for i, who := range s.squad() {
		use.Actor, use.Targets = who.ID, volley.Aim(i, who.ID)
		if i == 0 {
			prospect, err := s.desk.Table.Actions().Consider(use)
			if found.Assessment, found.err = prospect, cmp.Or(unreadable, err); s.desk.Fight().CanActivate(who) {
				found.Barred, found.Warnings = prospect.Action.Barred, append(found.Warnings, "Each rolls to activate first, and a turnover stops the rest.")
			}
		}
		if found.err != nil || found.Incomplete != "" {
			return found
		}
		odds, ok := known[fmt.Sprint(use.Targets)]
		if !ok || i < weighedApart {
			result, err := s.desk.Table.Preview(table.Odds{Use: use})
			if found.err = err; err != nil {
				return found
			}
			odds = result.Odds[0]
		}
		found.odds, known[fmt.Sprint(use.Targets)] = append(found.odds, odds), odds
	}
	return found
}

// squadCard has a row for each copy, with the target that it has been given.
func (s *Screen) squadCard(action rules.Action, found assessment) kit.Node {
	if s.Rolled() {
		return nil
	}
	rows := []kit.Node{kit.Tall(22, kit.Row(kit.Gap, kit.Shrink(kit.Caption("Ticked targets are shared out")),
		kit.If(action.MaxTargets > 0, kit.ChipButton("play/target", "Choose…", kit.Foreground, s.pickTarget)), kit.Spring()))}
	for i, odds := range found.odds {
		who := s.squad()[i]
		pick := func() {
			parts.PickCharacter(s.desk, who.Name+" aims at whom?", func(l model.Listing) bool { return l.ID != who.ID }, nil, func(id model.ID) { s.attempt.aims[who.ID] = id })
		}
		rows = append(rows, kit.Rule(), kit.Tall(21, kit.Row(kit.Gap, kit.Shrink(kit.Text(who.Name)),
			kit.If(action.MaxTargets > 0, kit.Shrink(kit.ChipButton("play/aim/"+string(who.ID), "→ "+odds.Name, kit.Accent, pick))), kit.Spring(),
			kit.If(len(odds.Results) > 0, kit.Wide(40, kit.Text(narrate.Percent(odds.Chance)).Bold().Right())),
			kit.If(odds.MeanDamage > 0, kit.Wide(30, kit.Text(fmt.Sprintf("%.1f", odds.MeanDamage)).In(kit.Muted).Right())))))
	}
	return kit.Card(kit.Column(2, rows...))
}
