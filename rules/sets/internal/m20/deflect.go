package m20

import (
	"cmp"
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/dice"
	"holoscreen/rules/sets/internal/book"
)

// noteShot lets a Jedi send this shot back, until the end of their next turn.
func (s *set) noteShot(r *rules.Resolution, shooter, target *rules.Figure, w *weapon) {
	if !s.of(target.Character).has(lightsaberTraining) {
		return
	}
	rolled, _ := s.of(shooter.Character).damage(w)
	r.Put(target, model.Effect{
		Name: canDeflect, About: shooter.ID, Detail: rolled.String(),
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
		Barred: cmp.Or(p.lacks(lightsaberTraining),
			book.If(!p.holdsSaber(), p.c.Name+" has no lightsaber in hand"),
			book.If(!p.c.Has(canDeflect), "nobody has shot at "+p.c.Name+" with an energy weapon since their last turn")),
	}, p.has(lightsaberTraining)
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

func (d deflect) plan(p profile, a rules.Attempt) rules.Plan {
	expr, fromTarget := d.bolt(p, a)
	plan := rules.Plan{Time: 1, Defenses: defenses(a, p.describeAC), Dice: []rules.DiceSlot{
		{Role: model.Check, Label: "Attack d20"}, {Role: model.Damage, Label: "Damage " + expr.String()},
	}}
	if len(a.Targets) > 0 && !fromTarget {
		plan.Barred = a.Targets[0].Name + " has not shot at " + p.c.Name + " since their last turn"
	}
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
