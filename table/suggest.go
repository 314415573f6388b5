package table

import (
	"context"

	"holoscreen/rules"
	"holoscreen/rules/tactics"
)

// AsItStands returns a copy of the open scene with its ground, for tactics.Suggest.
func (q Scenes) AsItStands() (*rules.Situation, error) {
	return q.table.newDraft(steadyDice()).asItStands()
}

func (d *draft) asItStands() (*rules.Situation, error) {
	if d.scene(d.open()) == nil {
		return nil, errNoFight
	}
	f, err := d.fightIn(d.open())
	if err == nil {
		err = d.supplyGround(f)
	}
	if err != nil {
		return nil, err
	}
	return f.Copy(), nil
}

// SuggestMove answers with what the tactics of whoever is up would do next, and changes nothing.
type SuggestMove struct{}

func (SuggestMove) apply(d *draft) error {
	situation, err := d.asItStands()
	if err != nil {
		return err
	}
	suggestion, err := tactics.Suggest(context.Background(), d.table.rules, situation)
	d.Lines = append(d.Lines, suggestion.Text)
	return err
}

// SuggestedWalk opens the doors of a suggestion, locked or not, and makes its walk.
func SuggestedWalk(found tactics.Suggestion) (walk Together) {
	for _, door := range found.Doors {
		walk.Commands = append(walk.Commands, WorkDoor{At: door, Change: UnlockDoor}, WorkDoor{At: door, Change: OpenDoor})
	}
	if len(found.Through) > 0 {
		walk.Commands = append(walk.Commands, Go{ID: found.Mover, Through: found.Through, OverTheFallen: found.OverTheFallen})
	}
	return walk
}
