package vehicles

import (
	"cmp"
	"fmt"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

const (
	inputWeapon   = "weapon"
	houseFireStep = "vehicle_fire_step"
)

var fire = action{
	name: actionFire, station: model.Gunner, step: houseFireStep, aim: atAnyone, difficulty: attempt.shot,
	summary: "Each weapon fires once a round: its dice, less armour, come off shields and then hull. Great: if hull is lost, a system fails. " +
		"A pilot may fire one fixed weapon after flying.",
	verdicts: [3]string{"Miss", "Hit", "Great hit"},
	inputs: func(a attempt) []rules.Field {
		options := book.Map(a.built.weapons, func(w weapon) rules.Option { return rules.Option{Name: w.name, Summary: w.facts()} })
		if len(options) == 0 {
			return nil
		}
		return []rules.Field{book.ShownIf(len(options) > 1, book.Optional(book.Choice(inputWeapon, "Weapon", options), "the next"))}
	},
	unready: func(a attempt) string {
		a.Targets, a.Inputs = nil, nil
		if a.weapon = a.chooseWeapon(); a.weapon == nil {
			return a.vehicle.Name + " has no weapon"
		}
		return a.cannotFire(a.weapon)
	},
	barred: func(a attempt) string { return a.cannotFire(a.weapon) },
	dice: func(a attempt) []rules.DiceSlot {
		if a.weapon == nil {
			return nil
		}
		return book.WithDice(nil, "Damage", a.weapon.damage)
	},
	resolve: hit,
	after: func(r *rules.Resolution, a attempt, _ Degree) {
		if a.Situation.Fighting(a.Actor) {
			r.SetCount(a.vehicle, a.weapon.fired, a.Situation.Scene.Round, model.Fight)
			r.SetCount(a.Actor, tallyShot, 1, model.Turn)
		}
	},
}

// chooseWeapon is the one named, or else the first that can be fired. Failing that it is the first of the actor's station, or any.
func (a attempt) chooseWeapon() (chosen *weapon) {
	if named := a.built.weapon(a.Inputs.Text(inputWeapon)); named != nil {
		return named
	}
	for i := range a.built.weapons {
		w := &a.built.weapons[i]
		if a.cannotFire(w) == "" {
			return w
		}
		if chosen == nil || (!a.mans(chosen) && a.mans(w)) {
			chosen = w
		}
	}
	return chosen
}

func (a attempt) mans(w *weapon) bool {
	return a.unnamed() || w.turret == (a.Actor.Aboard.Station != model.Pilot)
}

func (a attempt) cannotFire(w *weapon) string {
	switch target := a.target(); {
	case !a.mans(w) && w.turret:
		return w.name + " is a turret, and takes a gunner"
	case !a.mans(w):
		return w.name + " is fixed, and only the pilot can aim it"
	case w.out:
		return w.name + " is out of action"
	case a.Situation.Fighting(a.Actor) && a.vehicle.Count(w.fired) == a.Situation.Scene.Round:
		return w.name + " has fired in this round"
	case target == nil:
		return ""
	case !w.turret && tails(target, a.vehicle):
		return target.Name + " is on " + a.vehicle.Name + "'s tail, where " + w.name + " cannot answer"
	case w.ion && !target.Vehicle:
		return w.name + " harms only vehicles"
	case a.distance() > 2*w.reach:
		return fmt.Sprintf("%s is %d away, and %s reaches %d", target.Name, a.distance(), w.name, 2*w.reach)
	default:
		return ""
	}
}

// distance is the gap to the target, or to the vehicle that they ride.
func (a attempt) distance() int {
	return a.gap(a.Situation, a.vehicle, cmp.Or(a.Situation.Carrier(a.target()), a.target()))
}

// sizeSteps is 1 if a target is much the larger, and −1 if it is much the smaller. A person is of size 0.
func (s *set) sizeSteps(shooter, target int) int {
	return min(max(-1, (target-shooter)/s.house.Int(houseSizeGap)), 1)
}

func withEvasion(d difficulty, target *rules.Figure) difficulty {
	if effect := book.EffectAbout(target.Character, evading, ""); effect != nil {
		return d.plus(evading, stepsOf(effect))
	}
	return d
}

func (a attempt) shot() difficulty {
	d, target := difficulty{{Amount: a.house.Int(houseFireStep)}}, a.target()
	if target == nil || a.weapon == nil {
		return d
	}
	if a.distance() > a.weapon.reach {
		d = d.plus("Long range", 1)
	}
	size := 0
	if target.Vehicle {
		size = a.design(target).size
	}
	d = withEvasion(d.plus("Size", -a.sizeSteps(a.built.size, size)), cmp.Or(a.Situation.Carrier(target), target))
	return d.easedBy(book.EffectAbout(a.vehicle.Character, tailing, target.ID)).easedBy(book.EffectAbout(target.Character, scanned, ""))
}

// hit does a person's armour no credit, and multiplies the damage to them by the vehicle's scale.
func hit(r *rules.Resolution, a attempt, degree Degree) {
	target, kind := a.target(), model.Hurt
	if r.Clear(target, scanned); degree == Failure {
		return
	}
	amount := r.Roll(rules.Ask{Role: model.Damage, Owner: a.Actor, Label: a.weapon.name, Dice: a.weapon.damage, Bonus: a.weapon.bonus}).Total
	if target.Vehicle {
		amount -= a.design(target).armour.Value()
	} else {
		amount *= a.scale(r, a.built)
	}
	if a.weapon.ion {
		kind = ionHit
	} else if degree == Great {
		kind = greatHit
	}
	r.Deal(amount, func(amount int) { r.ChangeHealth(a.set, target, kind, amount) })
}
