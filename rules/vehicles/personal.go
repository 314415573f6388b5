package vehicles

import (
	"cmp"
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

// personal is one of a game's own actions, made on a vehicle or by someone near one.
// The game resolves it on people. On a vehicle, an attack is a plain check for the damage on the sheet.
type personal struct {
	*set
	*rules.Attempt
	onPeople *rules.Attempt
	vehicles []*rules.Figure
	// attack is nil if there are no vehicles among the targets, or the action is not a weapon's.
	attack *rules.Attack
}

func (s *set) personal(situation *rules.Situation, made *rules.Attempt) personal {
	made.Situation = situation
	p := personal{set: s, Attempt: made, onPeople: made.Untargeted()}
	for _, target := range made.Targets {
		if target.Vehicle {
			p.vehicles = append(p.vehicles, target)
		} else {
			p.onPeople.Targets = append(p.onPeople.Targets, target)
		}
	}
	if len(p.vehicles) == 0 {
		return p
	}
	attacks := s.people.Attacks(made.Actor)
	if at := slices.IndexFunc(attacks, func(a rules.Attack) bool { return cmp.Or(a.Bonus.Action, a.Name) == made.Action }); at >= 0 {
		p.attack = &attacks[at]
	}
	return p
}

// sheltered says that someone is inside a closed vehicle, or is empty.
func (s *set) sheltered(situation *rules.Situation, f *rules.Figure) string {
	if vehicle := situation.Carrier(f); vehicle != nil && !s.design(vehicle).open {
		return f.Name + " is inside " + vehicle.Name
	}
	return ""
}

func (p personal) barred() string {
	for _, target := range p.Targets {
		if own := p.Situation.Carrier(p.Actor); own != p.Situation.Carrier(target) && own != target {
			if why := cmp.Or(p.sheltered(p.Situation, p.Actor), p.sheltered(p.Situation, target)); why != "" {
				return why
			}
		}
	}
	return book.If(p.attack == nil && len(p.vehicles) > 0 && len(p.onPeople.Targets) == 0, p.Action+" does nothing to a vehicle")
}

func (p personal) difficulty(vehicle *rules.Figure) difficulty {
	d := difficulty{{Amount: p.house.Int(houseAttackStep)}}.plus("Larger target", -p.sizeSteps(0, p.design(vehicle).size))
	return withEvasion(d, vehicle)
}

func (p personal) plan() rules.Plan {
	plan := p.Referee.Plan(p.Situation, p.onPeople)
	plan.Barred = cmp.Or(plan.Barred, p.barred())
	if len(p.vehicles) == 0 {
		return plan
	}
	if p.attack != nil && len(p.onPeople.Targets) == 0 {
		plan.Dice = book.WithDice([]rules.DiceSlot{book.Slot(model.Check, "Attack "+p.game.Dice.String())}, "Damage", p.attack.Damage.Dice)
	}
	plan.Defenses = append(plan.Defenses, make([]string, max(0, len(p.onPeople.Targets)-len(plan.Defenses)))...)
	for i, target := range p.Targets {
		switch {
		case !target.Vehicle:
		case p.attack == nil:
			plan.Defenses = slices.Insert(plan.Defenses, i, "a vehicle")
		default:
			plan.Defenses = slices.Insert(plan.Defenses, i, p.sayWhy(p.difficulty(target)))
		}
	}
	return plan
}

func (p personal) resolve(r *rules.Resolution) {
	extra := p.Modified(nil)
	if len(p.onPeople.Targets) > 0 || len(p.vehicles) == 0 {
		p.Referee.Resolve(r, p.onPeople)
	} else {
		extra = p.pay(r, p.Attempt)
	}
	for _, vehicle := range p.vehicles {
		r.Strike(0, vehicle, func() { p.strike(r, vehicle, extra) })
	}
}

func (p personal) strike(r *rules.Resolution, vehicle *rules.Figure, extra model.Total) {
	if p.attack == nil {
		r.Verdict(model.Ungraded, "No effect")
		return
	}
	check := p.check(p.Actor, "Attack", append(extendable("Attack", p.attack.Bonus.Total), extra...), p.difficulty(vehicle))
	check.Guard = guard(vehicle)
	p.house.Cite(r, houseAttackStep)
	if p.game.Roll(r, check) == Failure {
		r.Verdict(model.Failed, "Miss")
		return
	}
	r.Verdict(model.Full, "Hit")
	d := p.design(vehicle)
	damage := r.Roll(rules.Ask{Role: model.Damage, Owner: p.Actor, Label: "Damage", Dice: p.attack.Damage.Dice, Bonus: p.attack.Damage.Total})
	r.Deal(damage.Total/p.scale(r, d)-d.armour.Value(), func(amount int) { r.ChangeHealth(p.set, vehicle, model.Hurt, amount) })
}

// scale is how much more a point of a vehicle's damage is than one of a person's.
func (s *set) scale(r *rules.Resolution, d *design) int {
	s.game.House.Cite(r, houseScale)
	return s.game.House.List(houseScale)[d.size-1]
}
