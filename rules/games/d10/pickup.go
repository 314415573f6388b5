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
func (p profile) dropped() (weapons []string) {
	for _, item := range p.c.Gear {
		if p.c.Count(droppedKey(item.Name)) > 0 && (item.Stowed || item.Quantity > 1) {
			weapons = append(weapons, item.Name)
		}
	}
	return weapons
}

// pickUp takes a dropped weapon back in hand.
type pickUp struct{}

func (pickUp) name() string { return "Pick Up" }

func (pickUp) describe(p profile) (rules.Action, bool) {
	description := rules.Action{Group: groupAttacks, Hint: fraction(p.house.Int(housePickUpTime)), Summary: "Take up a weapon that was knocked away."}
	dropped := p.dropped()
	if len(dropped) == 0 {
		description.Barred = p.c.Name + " has dropped no weapon"
		return description, false
	}
	description.Inputs = []rules.Field{offered(book.Choice(inputWeapon, "Weapon", book.Named(dropped...)), len(dropped) > 1)}
	return description, true
}

func (pickUp) plan(d deed) rules.Plan { return rules.Plan{Time: d.house.Int(housePickUpTime)} }

func (pickUp) resolve(r *rules.Resolution, d deed) {
	f, name := d.Actor, d.Inputs.Text(inputWeapon)
	item := f.Item(name)
	if item == nil {
		return
	}
	d.cite(r, housePickUpTime)
	r.SetCount(f, droppedKey(name), f.Count(droppedKey(name))-1, model.Fight)
	r.Remark(f, "takes up the "+name)
	if item.Stowed {
		r.Edit(f).Item(name).Stowed = false
	} else { // the second of a pair
		r.Choose(f, keyGrip, model.Text(twoWeapons))
	}
}

func (s *set) Retrieval(c *model.Character, item string) (rules.Attempt, bool) {
	return rules.Attempt{Action: pickUp{}.name(), Inputs: model.Values{inputWeapon: model.Text(item)}}, slices.Contains(s.of(c).dropped(), item)
}
