package skirmish

import (
	"cmp"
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

func shotOf(a rules.Attempt, bonus model.Total, bolt bool) shot {
	return shot{
		shooter: a.Actor, role: model.Check, bonus: bonus.Plus(termModifier, a.Modifier), bolt: bolt,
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

// saberAgainst returns the lightsaber that counts for the target against the shot, or nil.
func (s *set) saberAgainst(sh shot, target *rules.Figure) *weapon {
	if (!sh.bolt && !s.house.On(houseSaberAlways)) || s.house.Unaware(target, sh.shooter) != "" {
		return nil
	}
	return s.of(target.Character).deflector()
}

// defense is the target's bonus against the shot.
func (sh shot) defense(target profile, saber *weapon) model.Total {
	total := target.rangedDefense(saber)
	if sh.aimed {
		total = total.Plus("Aimed shot", -1)
	}
	return total
}

func (s *set) planShot(a rules.Attempt, actions int) rules.Plan {
	plan := rules.Plan{Time: actions, Dice: combatDice}
	if a.Inputs.On(inputEngaged) && !s.house.On(houseIntoMelee) {
		plan.Barred = "there is no shooting into melee (a house rule)"
	}
	return plan
}

func (s *set) shotOpposition(bolt bool) func(rules.Attempt, *rules.Figure) string {
	return func(a rules.Attempt, target *rules.Figure) string {
		sh := shotOf(a, nil, bolt)
		saber := s.saberAgainst(sh, target)
		return "Defense " + book.Signed(sh.defense(s.of(target.Character), saber).Value()) + book.If(bolt && saber != nil, ", deflects")
	}
}

func (s *set) shotAction(w *weapon) *action {
	listed := rules.Action{
		MinTargets: 1, MaxTargets: 1, Summary: "Both roll d6 + Combat, and the shooter adds the weapon. Each range band is the weapon's length.",
		Inputs: append(shotFields(maxWeaponBands), book.Tactic(book.Switch(inputAimed, "Aimed (2 actions)"))),
	}
	if w.Blast {
		listed.MaxTargets, listed.Summary = rules.AnyNumber, "Pick everyone within Short of where it lands. Each has a combat roll of their own."
	} else {
		listed.Inputs = append(listed.Inputs,
			hidden(book.OptionalText(inputDeflectAt, "Deflect at", nil)),
			hidden(book.Optional(book.Number(inputReturnBand, "Range band of a deflected shot", 1, maxWeaponBands, 1), "the same")),
			hidden(book.Switch(inputReturnCover, "Cover against a deflected shot")))
	}
	return &action{
		Action: listed, opposition: s.shotOpposition(!w.Blast),
		plan: func(scene *rules.Scene, a rules.Attempt) rules.Plan {
			plan := s.planShot(a, 1)
			if a.Inputs.On(inputAimed) {
				plan.Time = carefulActions
			}
			if a.Inputs.Has(inputDeflectAt) {
				plan.Barred = cmp.Or(plan.Barred, s.cannotDeflectAt(scene, a))
			}
			return plan
		},
		resolve: func(g *ruling, a rules.Attempt) {
			sh := shotOf(a, g.of(a.Actor.Character).attackBonus(w), !w.Blast)
			if sh.band > 1 {
				g.cite(w.House.Range)
			}
			if times := g.shootAll(a, sh); times >= returnsAt {
				g.deflect(a, w, times >= redirectsAt)
			}
		},
	}
}

// shootAll fires at each of an attempt's targets, and returns what shoot does for the last.
func (g *ruling) shootAll(a rules.Attempt, sh shot) (times int) {
	if a.Inputs.On(inputEngaged) {
		g.decides(houseIntoMelee)
	}
	for _, target := range a.Targets {
		sh.cover = a.InputsFor(target).On(inputCover)
		times = g.shoot(stepAction, sh, target)
	}
	return times
}

// shoot is one ranged strike. If it is deflected, it returns how many times the Jedi's total holds the shooter's.
func (g *ruling) shoot(step int, sh shot, target *rules.Figure) (times int) {
	g.Strike(step, target, func() {
		them := g.of(target.Character)
		if them.deflector() != nil && !g.caughtOut(target, sh.shooter) && !sh.bolt {
			g.decides(houseSaberAlways)
		}
		saber := g.saberAgainst(sh, target)
		attack, defense := g.contest(attackRoll(sh.role, sh.shooter, sh.at(them)), defenseRoll(model.Resist, target, sh.defense(them, saber)))
		switch {
		case attack.total > defense.total:
			g.Verdict(model.Full, g.land(blow{sh.shooter, target, attack, defense, false}))
		case attack.total == defense.total:
			g.Verdict(model.Failed, tie)
		case saber == nil || !sh.bolt:
			g.Verdict(model.Failed, "Miss")
		case step != stepAction || !defense.reaches(returnsAt, attack): // a shot is turned back only once
			g.Verdict(model.Failed, "Deflected")
		case !g.mayReturn(target, sh.shooter):
			g.Verdict(model.Failed, "Deflected")
		case defense.reaches(redirectsAt, attack):
			times = redirectsAt
			g.Verdict(model.Failed, "Deflected at any target")
		default:
			times = returnsAt
			g.Verdict(model.Failed, "Deflected at the shooter")
		}
	})
	return times
}

func (g *ruling) mayReturn(jedi, shooter *rules.Figure) bool {
	why := g.cannotStrikeBack(jedi, shooter)
	return why == "" || g.Decline(returnShot, why)
}

// deflect offers the Jedi who was shot at a shot with the same weapon.
func (g *ruling) deflect(a rules.Attempt, w *weapon, anywhere bool) {
	jedi := a.Targets[0]
	victim := g.deflectionVictim(a, anywhere)
	if victim == nil {
		return
	}
	p, inputs := g.of(jedi.Character), a.InputsFor(victim)
	g.shoot(stepReply, shot{
		shooter: jedi, role: model.Reaction, bonus: p.attacking(plusWeapon(p.combatScore(), w)), bolt: true,
		band: inputs.IntOr(inputReturnBand, inputs.Int(inputBand)), cover: inputs.On(inputReturnCover),
	}, victim)
}

func (g *ruling) deflectionVictim(a rules.Attempt, anywhere bool) *rules.Figure {
	jedi := a.Targets[0]
	if chosen := deflectedAt(g.Scene, a); chosen != nil && (anywhere || chosen == a.Actor) {
		return chosen
	}
	if g.Offer(jedi, returnShot, "free") {
		return a.Actor
	}
	if !anywhere {
		return nil
	}
	for _, f := range g.Scene.Combatants() {
		if f == a.Actor || f.Side() == jedi.Side() || f.Seat.Hidden || !g.standing(f) {
			continue
		}
		if (!g.measures(jedi, f) || g.ground.Sight(jedi, f) != rules.Blocked) && g.Offer(jedi, returnShot+" at "+f.Name, "free") {
			return f
		}
	}
	return nil
}

func (s *set) cannotDeflectAt(scene *rules.Scene, a rules.Attempt) string {
	switch victim := deflectedAt(scene, a); {
	case victim == nil:
		return "nobody in the fight is called " + a.Inputs.Text(inputDeflectAt)
	case victim.Seat.Due > 0:
		return victim.Name + " has not arrived"
	case rules.Out(s, victim):
		return victim.Name + " is no longer in the fight"
	default:
		return book.If(slices.Contains(a.Targets, victim), victim.Name+" cannot be their own target")
	}
}

// deflectedAt returns the combatant named beforehand for a deflected shot, or nil.
func deflectedAt(scene *rules.Scene, a rules.Attempt) *rules.Figure {
	if !a.Inputs.Has(inputDeflectAt) {
		return nil
	}
	chosen, err := match.Find("combatant", a.Inputs.Text(inputDeflectAt), scene.Combatants(), func(f *rules.Figure) []string { return []string{f.Name} })
	if err != nil {
		return nil
	}
	return chosen
}
