package gurps

import (
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

// pickUp is the Ready manoeuvre for what is not the character's own.
var pickUp = book.PickUp[attempt, cost]{
	Made:    func(a attempt) *rules.Attempt { return a.Attempt },
	Unready: attempt.helpless, Demand: func(attempt) demand { return demand{} },
	Cite: func(*rules.Resolution, attempt) {}, Lose: loseWeapon,
}

// dropped names the weapon that was knocked away, if one was.
func dropped(c *model.Character) []string {
	if at := slices.IndexFunc(c.Effects, func(e model.Effect) bool { return e.Name == disarmed && e.Detail != "" }); at >= 0 {
		return []string{c.Effects[at].Detail}
	}
	return nil
}

func retrieval(c *model.Character, item string) (rules.Attempt, bool) {
	return rules.Attempt{Action: "Ready", Inputs: model.Values{inputWeapon: model.Text(item)}}, slices.Contains(dropped(c), item)
}

// loseWeapon leaves disarmed one whose weapon is part of a stat line or a free entry, and so cannot go with the gear.
func loseWeapon(r *rules.Resolution, a attempt, owner *rules.Figure, name string) {
	if w := a.Of(owner).weaponCalled(name); w.weapon == a.weapons[name] {
		r.Clear(owner, disarmed)
	}
	r.Edit(owner).Drop(name, 1)
}
