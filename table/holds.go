package table

import (
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/fight"
)

// endDistantHolds ends each held power that this command has put out of range or out of sight.
// One that the GM allowed in spite of the map goes on.
func (d *draft) endDistantHolds() error {
	open := d.encounter(d.open())
	if open == nil || open.Map == "" || len(d.rows.Combatants)+len(d.rows.Encounters)+len(d.rows.Marks)+len(d.rows.Maps) == 0 {
		return nil
	}
	return d.playIn(open.ID, func(f *fight.Fight) error {
		for _, grip := range f.Holds() {
			if grip.Action == "" || grip.Holder == nil || grip.Target == nil || grip.Holder == grip.Target {
				continue
			}
			why, err := d.outOfReach(open.ID, grip)
			if err != nil {
				return err
			}
			if why == "" {
				continue
			}
			before, err := d.table.newDraft(d.dice).outOfReach(open.ID, grip)
			if err == nil && before == "" {
				err = f.Release(grip, why)
			}
			if err != nil {
				return err
			}
		}
		return nil
	})
}

// outOfReach says why a hold could not be kept up as the tokens stand in this draft, or nothing.
func (d *draft) outOfReach(encounter model.ID, grip fight.Held) (why string, err error) {
	f, err := d.scene(encounter)
	if err != nil {
		return "", err
	}
	ground, err := d.site(&f.Encounter)
	holder, target := f.Figure(grip.Holder.ID), f.Figure(grip.Target.ID)
	if err != nil || ground == nil || holder == nil || target == nil || !ground.Placed(holder) || !ground.Placed(target) {
		return "", err
	}
	aim := f.Rules.Aim(f.Scene, rules.Attempt{Actor: holder, Action: grip.Action, Targets: []*rules.Figure{target}})
	switch {
	case !aim.Reaches(ground.Distance(holder, target)) || (aim.Touch && !ground.Adjacent(holder, target)):
		return "out of range", nil
	case !grip.ThroughWalls && ground.Sight(holder, target) == rules.Blocked:
		return "out of sight", nil
	default:
		return "", nil
	}
}
