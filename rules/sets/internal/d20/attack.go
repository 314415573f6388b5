package d20

import (
	"cmp"
	"fmt"
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/dice"
	"holoscreen/rules/sets/internal/book"
)

const inputPowerStrike = "power_strike"

// attack is the use of a weapon.
type attack struct {
	*weapon
	// mighty makes it a Power Strike.
	mighty bool
}

func (w attack) name() string { return cmp.Or(book.If(w.mighty, powerStrike), w.Name) }

// as returns the attack as this attempt's inputs set it.
func (w attack) as(a rules.Attempt) attack {
	w.mighty = w.mighty || a.Inputs.On(inputPowerStrike)
	return w
}

// harm is dice, and what is added to them.
type harm struct {
	dice  dice.Expr
	bonus model.Total
}

var (
	keptToHit = book.KeepBy[attack, model.Total]()
	keptHarm  = book.KeepBy[attack, harm]()
)

func (w attack) toHit(p profile) model.Total {
	return keptToHit.Of(p.c.Memo, w, func() model.Total { return w.deriveToHit(p) })
}

func (w attack) deriveToHit(p profile) model.Total {
	total := p.attackBonus(w.weapon)
	if w.mighty {
		total = append(total, model.Term{Source: powerStrike, Amount: -p.powers[powerStrike].Amount, House: true})
	}
	return total
}

func (w attack) harm(p profile) (dice.Expr, model.Total) {
	kept := keptHarm.Of(p.c.Memo, w, func() harm {
		rolled, bonus := w.deriveHarm(p)
		return harm{rolled, slices.Clip(bonus)}
	})
	return kept.dice, kept.bonus
}

// deriveHarm rolls a Power Strike's dice together with the weapon's, so that one typed sum covers both.
func (w attack) deriveHarm(p profile) (dice.Expr, model.Total) {
	rolled, bonus := p.damage(w.weapon)
	if !w.mighty {
		return rolled, bonus
	}
	extra, fixed := split("Extra damage", p.powers[powerStrike].Dice, true)
	if both, err := dice.Parse(rolled.String() + "+" + extra.String()); err == nil && !rolled.IsZero() && !extra.IsZero() {
		rolled = both
	}
	return cmp.Or(rolled, extra), append(bonus, fixed...)
}

func (w attack) describe(p profile) rules.Action {
	rolled, bonus := w.harm(p)
	description := rules.Action{
		Group: groupAttacks, Hint: book.Signed(w.toHit(p).Value()), Facts: []string{p.weaponNote(w.weapon)}, MinTargets: 1, MaxTargets: 1,
		Summary: fmt.Sprintf("Meet the Defense for %s damage%s.", rolled.Plus(bonus.Value()), book.If(!w.Pierces, ", less DR")),
		Barred:  w.unready(p),
	}
	if w.mighty {
		description.Facts, description.Unknown = []string{w.Name}, !p.c.Knows(powerStrike)
		return description
	}
	mighty := book.Tactic(book.Switch(inputPowerStrike, powerStrike))
	mighty.Hidden = w.Ranged || !p.c.Knows(powerStrike)
	description.Aliases, description.Inputs = w.Aliases, []rules.Field{mighty}
	if w.Ranged {
		description.Inputs = append(description.Inputs, distanceField())
	}
	return description
}

func (w attack) unready(p profile) string {
	switch {
	case w.mighty:
		return p.unlearned(powerStrike)
	case p.stowed(w.weapon):
		return "the " + w.Name + " is stowed"
	default:
		return ""
	}
}

func (w attack) ruling(_ *rules.Scene, p profile, a rules.Attempt) rules.Ruling {
	ruling := rules.Ruling{Time: 1}
	if w.as(a).mighty {
		ruling.Barred = cmp.Or(p.unlearned(powerStrike), book.If(w.Ranged, powerStrike+" takes a melee weapon"))
	}
	return ruling
}

func (w attack) plan(scene *rules.Scene, p profile, a rules.Attempt) rules.Plan {
	rolled, _ := w.as(a).harm(p)
	plan := w.ruling(scene, p, a).Plan()
	plan.Dice = withDice([]rules.DiceSlot{{Role: model.Check, Label: "Attack d20"}}, "Damage", rolled)
	for _, target := range a.Targets {
		them := p.of(target.Character)
		dr := them.dr().Value()
		plan.Defenses = append(plan.Defenses, fmt.Sprintf("Defense %d", w.defense(p, a.Actor, target).Value())+book.If(dr > 0, fmt.Sprintf(", DR %d", dr)))
	}
	plan.Dice = withConcentration(plan.Dice, a.Targets...)
	return plan
}

// defense is the target's against this attack. Nobody deflects a shot that they do not see coming.
func (w attack) defense(p profile, attacker, target *rules.Figure) model.Total {
	total := p.of(target.Character).defense(w.Ranged)
	if why := p.house.Unaware(target, attacker); why != "" {
		total = slices.Clone(total)
		for i := range total {
			if total[i].Source == deflect {
				total[i].Idle = why
			}
		}
	}
	return total
}

func (w attack) resolve(r *rules.Resolution, p profile, a rules.Attempt) {
	w = w.as(a)
	target := a.Targets[0]
	r.Strike(0, target, func() {
		if w.Ranged && target.Knows(deflect) && target.Unaware(a.Actor) != "" {
			p.decides(r, book.HouseSurprise)
		}
		defense := p.cited(r, w.defense(p, a.Actor, target)).Value()
		if !p.meets(r, actorRoll(a, "Attack", w.toHit(p)), "Defense", defense) {
			r.Verdict(model.Failed, "Miss")
			return
		}
		r.Verdict(model.Full, "Hit")
		p.cite(r, w.House, book.If(w.mighty, p.powers[powerStrike].House.Dice))
		damage := rules.Ask{Role: model.Damage, Owner: a.Actor, Label: "Damage"}
		damage.Dice, damage.Bonus = w.harm(p)
		p.wound(r, target, r.Roll(damage).Total, w.Pierces)
	})
}

// wound deals the current strike's damage, less the target's DR unless it pierces.
func (s *set) wound(r *rules.Resolution, target *rules.Figure, amount int, pierces bool) {
	if !pierces {
		if stopped := min(amount, s.cited(r, s.of(target.Character).dr()).Value()); stopped > 0 {
			amount -= stopped
			r.Remark(target, r.Sprintf("DR stops %d", stopped))
		}
	}
	r.Deal(amount, func(amount int) { s.hurt(r, target, amount) })
}
