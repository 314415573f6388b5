package skirmish

import (
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

var pickUp = action{
	Name:   rules.PickUp,
	Survey: func(a attempt, site *book.Site) { a.reachDropped(site, a.isNamed, 0) },
	Describe: func(a attempt) rules.Action {
		return rules.Action{Group: book.GroupOther, Summary: "Take up a weapon or an objective from the ground.", Inputs: []rules.Field{a.weaponField("the first dropped")}}
	},
	Unready: func(a attempt) string { return a.cannotActUnless(len(a.dropped()) > 0, "has dropped nothing") },
	Demand:  func(a attempt) demand { return takesOwnTurn(a.house.Int(housePickUp)) },
	Resolve: resolves(func(r *resolution, a attempt) {
		r.house.Cite(r.Resolution, housePickUp)
		r.retrieve(a.Actor, a.isNamed)
	}),
}

var pickUpAnything = book.PickUp[attempt, usage]{
	Made: func(a attempt) *rules.Attempt { return a.Attempt },
	Own:  &pickUp, Demand: pickUp.Demand, Unready: attempt.cannotAct,
	Cite: func(r *rules.Resolution, a attempt) { a.house.Cite(r, housePickUp) },
	Lose: func(r *rules.Resolution, a attempt, owner *rules.Figure, weapon string) {
		names := a.Of(owner).dropped()
		if at := slices.Index(names, weapon); at >= 0 {
			(&resolution{set: a.set, Resolution: r}).setDropped(owner, slices.Delete(names, at, at+1))
			r.Edit(owner).Drop(weapon, 1)
		}
	},
}

// reachDropped measures to the weapon that retrieve would take.
func (a attempt) reachDropped(site *book.Site, fits func(*weapon) bool, within float64) {
	if at := a.droppedAt(fits); at >= 0 {
		site.ReachDropped(a.dropped()[at], within)
	}
}

func (s *set) droppedBy(c *model.Character) []string {
	if !c.Has(disarmed) {
		return nil
	}
	return slices.DeleteFunc(s.OfCharacter(c).dropped(), func(name string) bool { return c.Item(name) == nil })
}

func (s *set) retrieval(c *model.Character, item string) (rules.Attempt, bool) {
	return rules.Attempt{Action: rules.PickUp, Inputs: model.Values{inputWeapon: model.Text(item)}}, slices.Contains(s.droppedBy(c), item)
}
