package d10

import (
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

// droppedKey is the tally of how many of a weapon have been knocked from its owner's hands in this fight.
func droppedKey(weapon string) string { return "dropped " + weapon }

// dropped names the character's weapons that lie on the ground.
func (p profile) dropped() []string { return slices.Compact(droppedBy(p.c)) }

// droppedBy names a weapon twice if both of a pair are down.
func droppedBy(c *model.Character) (weapons []string) {
	for _, item := range c.Gear {
		if len(c.Tallies) > 0 && (item.Stowed || item.Quantity > 1) {
			weapons = append(weapons, slices.Repeat([]string{item.Name}, min(item.Quantity, c.Count(droppedKey(item.Name))))...)
		}
	}
	return weapons
}

var pickUpAnything = book.PickUp[attempt, book.NoCost]{
	Made:     func(a attempt) *rules.Attempt { return a.Attempt },
	Workshop: func(a attempt) rules.Workshop { return a.workshop },
	Own:      &pickUp, Demand: pickUp.Demand,
	Cite: func(r *rules.Resolution, a attempt) { a.house.Cite(r, housePickUpTime) },
	Lose: func(r *rules.Resolution, _ attempt, owner *rules.Figure, weapon string) {
		r.SetCount(owner, droppedKey(weapon), owner.Count(droppedKey(weapon))-1, model.Fight)
		r.Edit(owner).Drop(weapon, 1)
	},
}

// pickUp takes a dropped weapon back in hand.
var pickUp = action{
	Name: rules.PickUp, Resolve: resolvePickUp,
	Survey: func(a attempt, site *book.Site) { site.ReachDropped(a.Inputs.Text(inputWeapon), 0) },
	Describe: func(a attempt) rules.Action {
		dropped := a.dropped()
		description := rules.Action{
			Group: book.GroupAttacks, Hint: fraction(a.house.Int(housePickUpTime)), Summary: "Take up a weapon that was knocked away, or a thing on the map.", Unknown: len(dropped) == 0,
		}
		if len(dropped) > 0 {
			description.Inputs = []rules.Field{book.ShownIf(len(dropped) > 1, book.Choice(inputWeapon, "Weapon", book.Named(dropped...)))}
		}
		return description
	},
	Unready: func(a attempt) string { return book.If(len(a.dropped()) == 0, a.c.Name+" has dropped no weapon") },
	Demand:  func(a attempt) demand { return takes(a.house.Int(housePickUpTime), "") },
}

func resolvePickUp(r *rules.Resolution, a attempt, _ demand) {
	f, name := a.Actor, a.Inputs.Text(inputWeapon)
	item := f.Item(name)
	if item == nil {
		return
	}
	a.house.Cite(r, housePickUpTime)
	r.SetCount(f, droppedKey(name), f.Count(droppedKey(name))-1, model.Fight)
	r.Remark(f, "takes up the "+name)
	if item.Stowed {
		r.Edit(f).Item(name).Stowed = false
	} else { // the second of a pair
		r.Choose(f, keyGrip, model.Text(twoWeapons))
	}
}

func (s *set) retrieval(c *model.Character, item string) (rules.Attempt, bool) {
	return rules.Attempt{Action: pickUp.Name, Inputs: model.Values{inputWeapon: model.Text(item)}}, slices.Contains(s.OfCharacter(c).dropped(), item)
}
