package table

import (
	"math/rand/v2"
	"slices"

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

// bringParty seats the player characters who are present, unless the scene has one already.
func (d *draft) bringParty(scene model.ID) error {
	f, err := d.fightIn(scene)
	if err != nil || slices.ContainsFunc(f.Combatants(), func(who *rules.Figure) bool { return who.Kind == model.PC }) {
		return err
	}
	for _, listing := range d.table.Roster().List(model.PC) {
		if !listing.Present() {
			continue
		}
		if err := (Within{scene, Add{ID: listing.ID}}).apply(d); err != nil {
			return err
		}
	}
	return nil
}

// steadyDice fall the same way each time, and leave the table's own as they were.
func steadyDice() rules.Source { return rules.Random{Rand: rand.New(rand.NewPCG(1, 1))} }
