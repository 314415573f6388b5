package gurps

import (
	"fmt"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
	"holoscreen/rules/dice"
)

const (
	inputLevel     = "level"
	inputDivisor   = "divisor"
	inputKnockback = "knockback"
	inputFatigue   = "fatigue"
	inputIon       = "ion"

	divisorPerLevel = 5
	// specialDice are what a level gives as fatigue, or as damage to electronics.
	specialDice = 2
)

// bolt is how one use of Force Lightning shares out its levels.
type bolt struct{ level, targets, divisor, knockback, fatigue, ion int }

func (a attempt) bolt() bolt {
	in := a.Inputs
	return bolt{in.Int(inputLevel), a.furtherTargets(), in.Int(inputDivisor), in.Int(inputKnockback), in.Int(inputFatigue), in.Int(inputIon)}
}

func (b bolt) shared() int { return b.targets + b.divisor + b.knockback + b.fatigue + b.ion }

func (b bolt) burn() int { return max(0, b.level-b.shared()) }

func sixSided(count int) dice.Expr {
	if count == 0 {
		return dice.Expr{}
	}
	return dice.D(count, 6)
}

func (b bolt) String() string {
	return book.JoinGiven(", ",
		book.If(b.burn() > 0, fmt.Sprintf("%dd burning", b.burn())),
		book.If(b.fatigue > 0, fmt.Sprintf("%dd fatigue", specialDice*b.fatigue)),
		book.If(b.ion > 0, fmt.Sprintf("%dd to electronics", specialDice*b.ion)),
		book.If(b.divisor > 0, fmt.Sprintf("DR ÷ %d", divisorPerLevel*b.divisor)))
}

func (a attempt) boltDamage(them profile) hitDamage {
	b := a.bolt()
	burn := b.burn()
	if them.has(droid) {
		burn += specialDice * b.ion
	}
	return hitDamage{
		dice: sixSided(burn), bonus: a.adjusted(nil, keyDamage), kind: burning, wounding: a.house.Int(houseBoltWounding),
		divisor: divisorPerLevel * b.divisor, push: b.knockback * a.house.Int(houseBoltKnockback), fatigue: sixSided(specialDice * b.fatigue),
	}
}

func (a attempt) incomingBolt() incomingAttack {
	return incomingAttack{attempt: a, ranged: true, energy: true, power: true}
}

var lightning = script{
	reach: attempt.shotReach, survey: attempt.measureShot,
	inputs: func(p profile) []rules.Field {
		level := book.Number(inputLevel, "Level", 1, maxPathLevel, max(1, p.rank(pathOfLightning)))
		return []rules.Field{
			level, allocation(inputDivisor, "+5 to the DR divisor", 1, maxPathLevel), allocation(inputKnockback, "Knockback", 1, maxPathLevel),
			allocation(inputFatigue, "2d fatigue", 1, maxPathLevel), allocation(inputIon, "2d to electronics", 1, maxPathLevel), distanceInput(),
		}
	},
	facts: func(p profile) string { return fmt.Sprintf("up to %dd", p.rank(pathOfLightning)) },
	demand: func(a attempt, d *demand) {
		b := a.bolt()
		d.Bar(a.lacks(pathOfLightning, b.level))
		share(d, "Levels", b.shared(), b.level)
		d.Bar(book.If(b.burn()+b.fatigue+b.ion == 0, "no level is left for damage"))
		d.Cost.dark += a.darkPointsFor(b.level)
		if b.String() != "" {
			d.Cost.note(b.String())
		}
		d.Cost.shot = true
		a.addAttackModifiers(d)
		for _, target := range a.Targets {
			own := a.ByTarget[target.ID]
			d.Cost.addAgainst(target, "Range", rangePenalty(own.Int(inputDistance)))
			for _, term := range book.DarknessFor(a.Attempt, target) {
				d.Cost.addAgainst(target, term.Source, term.Amount)
			}
			if own.On(houseCover) {
				d.Cost.addAgainst(target, "Cover", -a.house.Int(houseCover))
				d.Cost.cite(houseCover)
			}
		}
	},
	preview: func(a attempt, plan *rules.Plan) {
		plan.Dice = []rules.DiceSlot{book.Slot(model.Check, "Force Use 3d6"), book.Slot(model.Resist, "Dodge 3d6"), book.Slot(model.Damage, "Damage")}
		a.incomingBolt().preview(plan)
	},
	resolve: func(r *rules.Resolution, a attempt, d demand) {
		b := a.incomingBolt()
		b.hit = a.aimBolt(r, d)
		for i, target := range a.Targets {
			b, turned := b, false
			r.Strike(0, target, func() {
				if a.house.On(houseBoltRolls) {
					b.hit = d.Cost.towards(r, target, b.hit)
				}
				turned = b.strikeWithBolt(r, target).turned
			})
			if turned && !a.actorIsDown() {
				b.turnedBy = target
				r.Strike(1+i, a.Actor, func() { b.strikeWithBolt(r, a.Actor) })
			}
		}
	},
}

// aimBolt rolls once for every target.
func (a attempt) aimBolt(r *rules.Resolution, d demand) outcome {
	need := append(a.adjusted(terms(forceUse, a.forceUse), keyAttack), d.Cost.modifiers...)
	if !a.house.Decides(r, houseBoltRolls) { // it hits as an average roll would, and never misses
		return outcome{roll: average, skill: max(average, need.Value())}
	}
	ask := successRoll(a.Actor, model.Check, forceUse, need)
	for _, target := range a.Targets {
		if them := a.Of(target); them.has(forceRebuke) || them.has(pathOfCombat) || d.Cost.against != nil {
			return a.rollToHit(r, ask)
		}
	}
	return a.rollToHit(r, byDegree(ask))
}

// strikeWithBolt settles the current strike of a bolt.
func (b incomingAttack) strikeWithBolt(r *rules.Resolution, target *rules.Figure) defenseResult {
	met := b.resolveDefense(r, target)
	if met.lands {
		h := b.boltDamage(b.Of(target))
		h.absorbed, h.turnedBy = met.absorbed, b.turnedBy
		b.house.Cite(r, houseBoltWounding, book.If(b.Inputs.Int(inputKnockback) > 0, houseBoltKnockback))
		b.injure(r, target, h)
	}
	return met
}
