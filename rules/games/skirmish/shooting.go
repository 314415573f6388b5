package skirmish

import (
	"slices"

	"holoscreen/internal/match"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

const (
	returnShot = "Return Shot"
	termBand   = "Range"
	termCover  = "Cover"

	maxWeaponBands = 9
	// A Jedi's total sends a shot back at twice the shooter's, and anywhere at three times.
	returnsAt, redirectsAt = 2, 3
)

// shot is a ranged attack before its target is known.
type shot struct {
	shooter *rules.Figure
	role    model.Role
	bonus   model.Total
	band    int
	cover   bool
	aimed   bool
	// bolt marks a shot that Jedi Deflection can turn: not a blast, and not the Force.
	bolt bool
}

func shotFields(bands int) []rules.Field {
	return []rules.Field{
		book.Number(inputBand, "Range band", 1, bands, 1), book.Switch(inputCover, "Target in cover"), book.Switch(inputEngaged, "Target in melee"),
	}
}

func (a attempt) shot(bonus model.Total, bolt bool) shot {
	return shot{
		shooter: a.Actor, role: model.Check, bonus: a.Modified(bonus), bolt: bolt,
		band: a.Inputs.Int(inputBand), cover: a.Inputs.On(inputCover), aimed: a.Inputs.On(inputAimed),
	}
}

// at is the shooter's whole bonus against a target.
func (sh shot) at(target profile) model.Total {
	total := slices.Clip(sh.bonus)
	if sh.band > 1 {
		total = append(total, model.Term{Source: termBand, Amount: (sh.band - 1) * target.house.Int(houseBand), House: true})
	}
	if sh.cover {
		total = append(total, model.Term{Source: termCover, Amount: target.house.Int(houseCover), House: true})
	}
	return target.plusTraits(total, keyTarget)
}

// saberCounts reports whether the target adds a lightsaber against the shot.
func (s *set) saberCounts(sh shot, target *rules.Figure) bool {
	return s.Of(target).deflects() && (sh.bolt || s.house.On(houseSaberAlways)) && s.house.Unaware(target, sh.shooter) == ""
}

// defense is the target's bonus against the shot.
func (sh shot) defense(target profile, saber bool) model.Total {
	total := target.defenseAgainstShots(saber)
	if sh.aimed {
		total = total.Plus("Aimed shot", -1)
	}
	return total
}

func (a attempt) shotDemand(actions int) demand {
	d := needs(actions, usage{attack: true})
	if a.Inputs.On(inputEngaged) && !a.house.On(houseIntoMelee) {
		d.Bar("there is no shooting into melee (a house rule)")
	}
	return d
}

func (a attempt) previewShot(bolt bool, plan *rules.Plan) {
	sh := a.shot(nil, bolt)
	plan.Dice = combatDice
	plan.Defenses = book.Map(a.Targets, func(target *rules.Figure) string {
		saber := a.saberCounts(sh, target)
		return "Defense " + book.Signed(sh.defense(a.Of(target), saber).Value()) + book.If(bolt && saber, ", deflects")
	})
}

func (w attack) shotAction() *action {
	return &action{
		Name: w.Name, Describe: w.describeShot, Unready: w.unready, Demand: w.shotDemand, Reach: w.shotReach,
		Preview: func(a attempt, _ demand, plan *rules.Plan) {
			if a.previewShot(!w.Blast, plan); w.Blast {
				plan.Costs = append(plan.Costs, book.OneOf(a.inHand(w.weapon)))
			}
		},
		Survey: func(a attempt, site *book.Site) {
			aim := w.shotReach(a).Aim
			a.surveyShot(site, aim)
			if !w.Blast {
				a.surveyDeflection(site, aim)
			}
		},
		Resolve: resolves(func(r *resolution, a attempt) {
			sh := a.shot(w.bonus, !w.Blast)
			if sh.band > 1 {
				r.house.Cite(r.Resolution, w.House.Range)
			}
			if w.Blast {
				r.Note(a.Actor, model.NumberChange, w.Name, a.owned(w.weapon), max(0, a.owned(w.weapon)-1))
				r.SetCount(a.Actor, tallyExploded(w.weapon), a.Actor.Count(tallyExploded(w.weapon))+1, model.Fight)
			}
			if times := r.shootAll(a, sh); times >= returnsAt {
				r.deflect(a, w.weapon, times >= redirectsAt)
			}
		}),
	}
}

func (w attack) describeShot(a attempt) rules.Action {
	listed := w.describe(a, rules.Action{
		MaxTargets: 1, Summary: "Both roll d6 + Combat, and the shooter adds the weapon. Each range band is the weapon's length.",
		Inputs: append(shotFields(maxWeaponBands), book.Tactic(book.Switch(inputAimed, "Aimed (2 actions)"))),
	})
	if w.Blast {
		listed.MaxTargets, listed.Summary = rules.AnyNumber, "Pick everyone within Short of where it lands. Each has a combat roll of their own."
		return listed
	}
	listed.Inputs = append(listed.Inputs,
		book.ShownIf(false, book.OptionalText(inputDeflectAt, "Deflect at", nil)),
		book.ShownIf(false, book.Optional(book.Number(inputReturnBand, "Range band of a deflected shot", 1, maxWeaponBands, 1), "the same")),
		book.ShownIf(false, book.Switch(inputReturnCover, "Cover against a deflected shot")))
	return listed
}

func (w attack) shotDemand(a attempt) demand {
	d := a.shotDemand(1)
	d.Cost.onSelf = w.Blast
	if a.Inputs.On(inputAimed) {
		d.Time = carefulActions
	}
	if a.Inputs.Has(inputDeflectAt) {
		d.Bar(a.cannotDeflectAt())
	}
	return d
}

func (w attack) shotReach(a attempt) book.Reach {
	reach := a.banded(w.Range, maxWeaponBands)
	reach.Darkness = a.house.Darkness()
	if w.Blast {
		reach.Shape, reach.Radius = rules.Burst, a.span(short)
	}
	return reach
}

// shootAll fires at each of an attempt's targets, and returns what shoot does for the last.
func (r *resolution) shootAll(a attempt, sh shot) (times int) {
	if a.Inputs.On(inputEngaged) {
		r.decides(houseIntoMelee)
	}
	for _, target := range a.Targets {
		sh.cover = a.InputsFor(target).On(inputCover)
		times = r.shoot(stepAction, sh, target)
	}
	return times
}

// shoot is one ranged strike. If it is deflected, it returns how many times the Jedi's total holds the shooter's.
func (r *resolution) shoot(step int, sh shot, target *rules.Figure) (times int) {
	r.Strike(step, target, func() {
		them := r.Of(target)
		if them.deflects() && !r.unaware(target, sh.shooter) && !sh.bolt {
			r.decides(houseSaberAlways)
		}
		saber := r.saberCounts(sh, target)
		attack, defense := r.contest(attackRoll(sh.role, sh.shooter, sh.at(them)), defenseRoll(model.Resist, target, sh.defense(them, saber)))
		switch {
		case attack.total > defense.total:
			r.Verdict(model.Full, r.land(blow{sh.shooter, target, attack, defense, false}))
		case attack.total == defense.total:
			r.Verdict(model.Failed, tie)
		case !saber || !sh.bolt:
			r.Verdict(model.Failed, "Miss")
		case step != stepAction || !defense.reaches(returnsAt, attack): // a shot is turned back only once
			r.Verdict(model.Failed, "Deflected")
		case !r.mayReturn(target, sh.shooter):
			r.Verdict(model.Failed, "Deflected")
		case defense.reaches(redirectsAt, attack):
			times = redirectsAt
			r.Verdict(model.Failed, "Deflected at any target")
		default:
			times = returnsAt
			r.Verdict(model.Failed, "Deflected at the shooter")
		}
	})
	return times
}

func (r *resolution) mayReturn(jedi, shooter *rules.Figure) bool {
	why := r.cannotStrikeBack(jedi, shooter)
	return why == "" || r.Decline(returnShot, why)
}

// deflect offers the Jedi who was shot at a shot with the same weapon.
func (r *resolution) deflect(a attempt, w *weapon, anywhere bool) {
	jedi := a.Targets[0]
	victim := r.deflectionVictim(a, anywhere)
	if victim == nil {
		return
	}
	p, inputs := r.Of(jedi), a.InputsFor(victim)
	r.shoot(stepReply, shot{
		shooter: jedi, role: model.Reaction, bonus: p.adjusted(plusWeapon(p.combatScore, w), keyAttack), bolt: true,
		band: inputs.IntOr(inputReturnBand, inputs.Int(inputBand)), cover: inputs.On(inputReturnCover),
	}, victim)
}

func (r *resolution) deflectionVictim(a attempt, anywhere bool) *rules.Figure {
	jedi := a.Targets[0]
	if chosen := a.deflectedAt(); chosen != nil && (anywhere || chosen == a.Actor) {
		return chosen
	}
	if r.Offer(jedi, returnShot, "free") {
		return a.Actor
	}
	if !anywhere {
		return nil
	}
	for _, f := range r.Situation.Combatants() {
		if f == a.Actor || f.Side() == jedi.Side() || f.Seat.Hidden || !r.standing(f) {
			continue
		}
		if (!r.measures(jedi, f) || r.Situation.Ground.Sight(jedi, f) != rules.Blocked) && r.Offer(jedi, returnShot+" at "+f.Name, "free") {
			return f
		}
	}
	return nil
}

func (a attempt) cannotDeflectAt() string {
	switch victim := a.deflectedAt(); {
	case victim == nil:
		return "nobody in the fight is called " + a.Inputs.Text(inputDeflectAt)
	case victim.Seat.Due > 0:
		return victim.Name + " has not arrived"
	case rules.Out(a.set, victim):
		return victim.Name + " is no longer in the fight"
	default:
		return book.If(slices.Contains(a.Targets, victim), victim.Name+" cannot be their own target")
	}
}

// deflectedAt returns the combatant named beforehand for a deflected shot, or nil.
func (a attempt) deflectedAt() *rules.Figure {
	if !a.Inputs.Has(inputDeflectAt) {
		return nil
	}
	chosen, err := match.Find("combatant", a.Inputs.Text(inputDeflectAt), a.Situation.Combatants(), func(f *rules.Figure) []string { return []string{f.Name} })
	if err != nil {
		return nil
	}
	return chosen
}
