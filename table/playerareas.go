package table

import (
	"slices"

	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/table/view"
)

// area is the ground that an action covers, or zero if its targets are picked one by one.
func (k *knownScene) area(who *rules.Figure, action rules.Action, inputs model.Values) rules.Aim {
	if !k.onMap(who) || action.MaxTargets < 2 {
		return rules.Aim{}
	}
	aim := k.Rules.Aim(k.Situation, &rules.Attempt{Actor: who, Action: action.Name, Inputs: rules.WithDefaults(action.Inputs, inputs)})
	if aim.Shape == rules.Single {
		return rules.Aim{}
	}
	return aim
}

// aim turns an attempt toward a place, and makes targets of those whom the player sees in its area.
func (p Player) aim(k *knownScene, attempt *rules.Attempt, area rules.Aim, toward *model.Point) error {
	switch area.Shape {
	case rules.Single:
		return Denial("that is not aimed at a place")
	case rules.Around:
		attempt.Toward = attempt.Actor.Seat.Token.At
	default:
		room, err := p.table.ViewFor(view.Viewer{})
		if err != nil {
			return err
		}
		if !onSeenGround(room.Map, *toward) {
			return Denial("you cannot see that place")
		}
		attempt.Toward = *toward
	}
	caught, err := k.Caught(*attempt, attempt.Toward)
	attempt.Targets = slices.DeleteFunc(caught, (*rules.Figure).Unseen)
	return err
}

// catchAll makes targets of all who are really in a use's area in the live scene.
func (t *Table) catchAll(use Use, toward model.Point) (Use, error) {
	d := t.newDraft(t.dice)
	f, err := d.fightIn(t.campaign.Live)
	if err == nil {
		err = d.supplyGround(f)
	}
	if err != nil {
		return use, err
	}
	caught, err := f.Caught(rules.Attempt{Actor: f.Figure(use.Actor), Action: use.Action, Inputs: use.Inputs}, toward)
	use.Targets, use.Toward = lists.Map(caught, figureID), toward
	return use, err
}

// blind reports whether a player has aimed an area where they see nobody. Dice are only rolled if someone hides there,
// so the player is neither asked for any nor shown them.
func (p *PendingRoll) blind() bool {
	return p.from != nil && p.use != nil && p.use.Toward != (model.Point{}) && !slices.ContainsFunc(p.use.Targets, func(id model.ID) bool { return !p.table.unseen(id) })
}
