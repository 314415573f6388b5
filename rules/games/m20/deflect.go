package m20

import (
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
	"holoscreen/rules/dice"
)

// noteShot lets a Jedi send this shot back, until the end of their next turn.
func (s *set) noteShot(r *rules.Resolution, shooter, target *rules.Figure, w *weapon) {
	if !s.of(target.Character).has(lightsaberTraining) || s.house.NoReaction(r, target, shooter) != "" {
		return
	}
	r.Put(target, model.Effect{
		Name: canDeflect, About: shooter.ID, Detail: s.of(shooter.Character).prowess(w).dice.String(),
		Ends: model.AtTurnEnd, Turns: 1, Anchor: target.Seat.ID,
	})
}

// deflect sends a shot back at the one who fired it, as a ranged attack made with a lightsaber.
type deflect struct{}

func (deflect) name() string { return "Deflect" }

func (deflect) bonus(p profile) model.Total {
	return p.adjusted(p.baseAttack(gun, lightsaber), keyAttack, reachKey(gun))
}

func (d deflect) describe(p profile) (rules.Action, bool) {
	return rules.Action{
		Group: groupAttacks, Hint: book.Signed(d.bonus(p).Value()), MinTargets: 1, MaxTargets: 1,
		Summary: "Send a bolt back at someone who fired since your last turn: a ranged attack, with the dice of their weapon.",
		Barred:  d.unready(p),
	}, p.has(lightsaberTraining)
}

func (deflect) unready(p profile) string {
	switch lacking := p.lacks(lightsaberTraining); {
	case lacking != "":
		return lacking
	case !p.holdsSaber():
		return p.c.Name + " has no lightsaber in hand"
	case !p.c.Has(canDeflect):
		return "nobody has shot at " + p.c.Name + " with an energy weapon since their last turn"
	default:
		return ""
	}
}

// bolt returns the dice of the target's shot. If the GM deflects anyway, any other shot serves, or a pistol's.
func (deflect) bolt(p profile, a rules.Attempt) (expr dice.Expr, fromTarget bool) {
	shots := slices.DeleteFunc(slices.Clone(p.c.Effects), func(e model.Effect) bool { return e.Name != canDeflect })
	expr = p.weapons["Blaster Pistol"].Damage
	for _, shot := range shots {
		if parsed, err := dice.Parse(shot.Detail); err == nil && !fromTarget {
			expr, fromTarget = parsed, len(a.Targets) > 0 && shot.About == a.Targets[0].ID
		}
	}
	return expr, fromTarget
}

func (d deflect) ruling(p profile, a rules.Attempt) rules.Ruling {
	ruling := rules.Ruling{Time: 1}
	if _, fromTarget := d.bolt(p, a); len(a.Targets) > 0 && !fromTarget {
		ruling.Barred = a.Targets[0].Name + " has not shot at " + p.c.Name + " since their last turn"
	}
	return ruling
}

func (d deflect) plan(p profile, a rules.Attempt) rules.Plan {
	expr, _ := d.bolt(p, a)
	plan := d.ruling(p, a).Plan()
	plan.Defenses = defenses(a, p.describeAC)
	plan.Dice = []rules.DiceSlot{{Role: model.Check, Label: "Attack d20"}, {Role: model.Damage, Label: "Damage " + expr.String()}}
	return plan
}

func (d deflect) resolve(r *rules.Resolution, p profile, a rules.Attempt) {
	expr, _ := d.bolt(p, a)
	r.Strike(0, a.Targets[0], func() {
		p.strike(r, blow{
			target: a.Targets[0], harm: energy,
			toHit: rules.Ask{Role: model.Check, Owner: a.Actor, Label: "Attack", Dice: d20, Bonus: withModifier(d.bonus(p), a)},
			effect: rules.Ask{
				Role: model.Damage, Owner: a.Actor, Label: "Damage", Dice: expr,
				Bonus: p.adjusted(p.withCombatBonus(nil, lightsaber), keyDamage),
			},
		})
	})
	r.Clear(a.Actor, canDeflect)
}
