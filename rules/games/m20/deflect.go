package m20

import (
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
	"holoscreen/rules/dice"
)

// noteShot lets a Jedi send this shot back, until the end of their next turn.
func (s *set) noteShot(r *rules.Resolution, shooter, target *rules.Figure, bolt dice.Expr) {
	if !s.Of(target).has(lightsaberTraining) || s.house.NoReaction(r, target, shooter) != "" {
		return
	}
	r.Put(target, model.Effect{
		Name: canDeflect, About: shooter.ID, Detail: bolt.String(),
		Ends: model.AtTurnEnd, Turns: 1, Anchor: target.Seat.ID,
	})
}

// deflect sends a shot back at the one who fired it, as a ranged attack made with a lightsaber.
var deflect = action{
	Name: "Deflect",
	Describe: func(a attempt) rules.Action {
		return rules.Action{
			Group: book.GroupAttacks, Hint: book.Signed(a.deflectBonus().Value()), MinTargets: 1, MaxTargets: 1, Unknown: !a.has(lightsaberTraining),
			Summary: "Send a bolt back at someone who fired since your last turn: a ranged attack, with the dice of their weapon.",
		}
	},
	Unready: func(a attempt) string {
		switch lacking := a.cannotUse(lightsaberTraining); {
		case lacking != "":
			return lacking
		case !a.holdsSaber():
			return a.c.Name + " has no lightsaber in hand"
		case !a.c.Has(canDeflect):
			return "nobody has shot at " + a.c.Name + " with an energy weapon since their last turn"
		}
		return ""
	},
	Demand: func(a attempt) demand {
		d := takesTheTurn(a)
		if _, fromTarget := a.bolt(); len(a.Targets) > 0 && !fromTarget {
			d.Bar(a.Targets[0].Name + " has not shot at " + a.c.Name + " since their last turn")
		}
		return d
	},
	Reach: func(a attempt) book.Reach { return a.within(a.house.Int(houseGunRange), a.house.Int(houseCover)) },
	Preview: func(a attempt, _ demand, plan *rules.Plan) {
		bolt, _ := a.bolt()
		plan.Defenses, plan.Dice = a.targetACs(), book.WithDice(checkSlot("Attack"), "Damage", bolt)
	},
	Resolve: func(r *rules.Resolution, a attempt, _ demand) {
		bolt, _ := a.bolt()
		bonus := a.adjusted(a.withCombatBonus(nil, lightsaber), keyDamage)
		r.Strike(0, a.Targets[0], func() {
			a.strike(r, blow{
				target: a.Targets[0], harm: energy, toHit: a.ownRoll("Attack", a.deflectBonus()),
				effect: rules.Ask{Role: model.Damage, Owner: a.Actor, Label: "Damage", Dice: bolt, Bonus: bonus},
			})
		})
		r.Clear(a.Actor, canDeflect)
	},
}

func (p profile) deflectBonus() model.Total {
	return p.adjusted(p.baseAttack(gun, lightsaber), keyAttack, reachKey(gun))
}

// bolt returns the dice of the target's shot. If the GM deflects anyway, any other shot serves, or a pistol's.
func (a attempt) bolt() (expr dice.Expr, fromTarget bool) {
	expr = a.weapons["Blaster Pistol"].Damage
	for _, shot := range a.c.Effects {
		if shot.Name != canDeflect || fromTarget {
			continue
		}
		if parsed, err := dice.Parse(shot.Detail); err == nil {
			expr, fromTarget = parsed, len(a.Targets) > 0 && shot.About == a.Targets[0].ID
		}
	}
	return expr, fromTarget
}
