package table

import (
	"math/rand/v2"

	"holoscreen/model"
	"holoscreen/rules"
)

// ToForecast returns the scene to forecast for a scene, and changes nothing. One that has ended is set up again.
// If no player character is in it, those who are present join. With rested set, the party's side is at full health.
func (q Scenes) ToForecast(scene model.ID, rested bool) (*rules.Situation, error) {
	d := q.table.newDraft(steadyDice())
	if d.scene(scene) == nil {
		return nil, errNoScene
	}
	if d.scene(scene).Ended {
		if err := (Reset{ID: scene}).apply(d); err != nil {
			return nil, err
		}
	}
	if err := d.bringParty(scene); err != nil {
		return nil, err
	}
	f, err := d.fightIn(scene)
	if err != nil {
		return nil, err
	}
	for _, who := range f.Combatants() {
		if rested && who.Seat.Side == model.Party {
			who.Character = who.Fresh()
		}
	}
	return f.Situation, nil
}

// steadyDice fall the same way each time, and leave the table's own as they were.
func steadyDice() rules.Source { return rules.Random{Rand: rand.New(rand.NewPCG(1, 1))} }
