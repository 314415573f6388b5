package d20

import (
	"fmt"
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
	"holoscreen/rules/dice"
)

const inputPowerStrike = "power_strike"

// attack is one character's use of a weapon.
type attack struct {
	*weapon
	isPowerStrike bool
	toHit, bonus  model.Total
	dice          dice.Expr
}

func (p profile) attackWith(w *weapon) *attack {
	rolled, bonus := p.damage(w)
	return &attack{weapon: w, toHit: slices.Clip(p.attackBonus(w)), dice: rolled, bonus: slices.Clip(bonus)}
}

// powerStrikeWith rolls a Power Strike's dice together with the weapon's, so that one typed sum covers both.
func (p profile) powerStrikeWith(with *weapon) *attack {
	w, talent := p.attackWith(with), p.powers[powerStrike]
	extra, fixed := splitDice("Extra damage", talent.Dice, true)
	w.isPowerStrike, w.bonus = true, slices.Clip(append(w.bonus, fixed...))
	w.toHit = slices.Clip(append(w.toHit, model.Term{Source: powerStrike, Amount: -talent.Amount, House: true}))
	if w.dice.IsZero() {
		w.dice = extra
	} else if both, err := dice.Parse(w.dice.String() + "+" + extra.String()); err == nil && !extra.IsZero() {
		w.dice = both
	}
	return w
}

// action registers the attack. The Power Strike input turns it into strike, the same weapon's Power Strike.
func (w *attack) action(strike *attack) *action {
	chosen := func(a attempt) *attack {
		if a.Inputs.On(inputPowerStrike) {
			return strike
		}
		return w
	}
	name := w.Name
	if w.isPowerStrike {
		name = powerStrike
	}
	return &action{
		Name: name, Describe: w.describe, Unready: w.unready, Reach: w.reach,
		Demand:  func(a attempt) demand { return chosen(a).demand(a) },
		Preview: func(a attempt, _ demand, plan *rules.Plan) { chosen(a).preview(a, plan) },
		Resolve: func(r *rules.Resolution, a attempt, _ demand) { chosen(a).resolve(r, a) },
	}
}

func (w *attack) describe(a attempt) rules.Action {
	description := rules.Action{
		Group: book.GroupAttacks, Hint: book.Signed(w.toHit.Value()), Facts: []string{a.weaponNote(w.weapon)}, MinTargets: 1, MaxTargets: 1,
		Summary: fmt.Sprintf("Meet the Defense for %s damage%s.", w.dice.Plus(w.bonus.Value()), book.If(!w.Pierces, ", less DR")),
	}
	if w.isPowerStrike {
		description.Facts, description.Unknown = []string{w.Name}, !a.c.Knows(powerStrike)
		return description
	}
	strike := book.ShownIf(!w.Ranged && a.c.Knows(powerStrike), book.Tactic(book.Switch(inputPowerStrike, powerStrike)))
	description.Aliases, description.Inputs = w.Aliases, []rules.Field{strike}
	if w.Ranged {
		description.Inputs = append(description.Inputs, distanceField())
	}
	return description
}

func (w *attack) unready(a attempt) string {
	switch {
	case w.isPowerStrike:
		return a.unlearned(powerStrike)
	case a.stowed(w.weapon):
		return "the " + w.Name + " is stowed"
	default:
		return ""
	}
}

func (w *attack) demand(a attempt) demand {
	d := takesTheTurn(a)
	if w.isPowerStrike {
		d.Bar(a.unlearned(powerStrike))
	}
	if w.isPowerStrike && w.Ranged {
		d.Bar(powerStrike + " takes a melee weapon")
	}
	return d
}

func (w *attack) reach(a attempt) book.Reach {
	reach := a.inRange()
	reach.Sighted = true
	if w.Ranged {
		reach.Cover, reach.Darkness = a.house.Int(houseCover), a.house.Darkness()
	} else {
		reach.Aim = rules.Aim{Touch: true}
	}
	return reach
}

func (w *attack) preview(a attempt, plan *rules.Plan) {
	plan.Dice = book.WithDice([]rules.DiceSlot{{Role: model.Check, Label: "Attack d20"}}, "Damage", w.dice)
	for _, target := range a.Targets {
		defense := fmt.Sprintf("Defense %d", w.defense(a, target).Value())
		if dr := a.Of(target).dr.Value(); dr > 0 {
			defense += fmt.Sprintf(", DR %d", dr)
		}
		plan.Defenses = append(plan.Defenses, defense)
	}
	plan.Dice = withConcentration(plan.Dice, a.Targets...)
}

// defense is the target's against this attack. Nobody deflects a shot that they do not see coming.
func (w *attack) defense(a attempt, target *rules.Figure) model.Total {
	total := a.Of(target).defense(w.Ranged && !w.Grenade)
	if why := a.house.Unaware(target, a.Actor); why != "" {
		total = slices.Clone(total)
		for i := range total {
			if total[i].Source == deflect {
				total[i].Idle = why
			}
		}
	}
	return total
}

func (w *attack) resolve(r *rules.Resolution, a attempt) {
	target := a.Targets[0]
	r.Strike(0, target, func() {
		if w.Ranged && target.Knows(deflect) && target.Unaware(a.Actor) != "" {
			a.house.Decides(r, book.HouseSurprise)
		}
		defense := a.cited(r, w.defense(a, target)).Value()
		if !a.meets(r, a.actorRoll("Attack", w.toHit), "Defense", defense) {
			r.Verdict(model.Failed, "Miss")
			return
		}
		r.Verdict(model.Full, "Hit")
		a.house.Cite(r, w.House)
		if w.isPowerStrike {
			a.house.Cite(r, a.powers[powerStrike].House.Dice)
		}
		damage := r.Roll(rules.Ask{Role: model.Damage, Owner: a.Actor, Label: "Damage", Dice: w.dice, Bonus: w.bonus})
		a.dealDamage(r, target, damage.Total, w.Pierces)
	})
}

// dealDamage deals the current strike's damage, less the target's DR unless it pierces.
func (s *set) dealDamage(r *rules.Resolution, target *rules.Figure, amount int, pierces bool) {
	if !pierces {
		if stopped := min(amount, s.cited(r, s.Of(target).dr).Value()); stopped > 0 {
			amount -= stopped
			r.Remarkf(target, "DR stops %d", stopped)
		}
	}
	r.Deal(amount, func(amount int) { r.ChangeHealth(s, target, model.Hurt, amount) })
}
