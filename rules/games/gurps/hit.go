package gurps

import (
	"fmt"
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

// incomingAttack is an attack on its way to a target.
type incomingAttack struct {
	attempt
	hit outcome
	// A bare blow is unarmed. Energy can be dissipated, and a power rebuked. A blast can only be dodged.
	ranged, thrown, bare, energy, power, blast bool
	// turnedBy is whose rebuke has turned a power on its user, or nil.
	turnedBy *rules.Figure
}

// defenseResult is what became of a blow.
type defenseResult struct {
	lands, turned bool
	// absorbed is the damage that was dissipated.
	absorbed int
}

// defenseless says why the target has no active defense at all against the blow.
func (b incomingAttack) defenseless(target *rules.Figure) string {
	p, attacker := b.Of(target), b.Actor
	switch calm := p.state(emptiness); {
	case p.down() || p.c.Has(inTrance):
		return "helpless"
	case target.Barred(model.FromFight):
		return "out of the fight"
	case p.house.Unaware(target, attacker) != "":
		return target.Unaware(attacker)
	case p.c.Has(allOutAttack):
		return "attacking all-out"
	case p.c.Has(concentrating) || p.c.Has(gripping) || p.c.Has(confusing):
		return "concentrating"
	case calm != nil && book.EffectAbout(p.c, emptiness, attacker.ID) == nil:
		return "oblivious in Emptiness"
	default:
		return ""
	}
}

// expectedDefense says what the target would meet the blow with.
func (b incomingAttack) expectedDefense(target *rules.Figure) string {
	them := b.Of(target)
	if why := b.defenseless(target); why != "" {
		return "No defense: " + why
	}
	if name, _ := b.sureDefense(them); name != "" {
		return name
	}
	defenses := b.defenses(them, false)
	if i := usual(defenses[:], them.c); i >= 0 {
		return fmt.Sprintf("%s %d", defenses[i].name, defenses[i].level.Value())
	}
	return "No defense"
}

// preview adds each target's defense and DR to a plan, with the dice that they may roll.
func (b incomingAttack) preview(plan *rules.Plan) {
	reacts := false
	for _, target := range b.Targets {
		them := b.Of(target)
		dr := them.dr.Value()
		plan.Defenses = append(plan.Defenses, b.expectedDefense(target)+book.If(dr > 0, fmt.Sprintf(", DR %d", dr)))
		reacts = reacts || (b.energy && them.has(pathOfCombat)) || (b.power && them.has(forceRebuke)) || them.effectAmount(keyShield) > 0
	}
	if reacts {
		plan.Dice = append(plan.Dice, book.Slot(model.Reaction, "Reaction"))
	}
	plan.Dice = append(plan.Dice, book.Slot(model.Health, "HT 3d6"))
}

// resolveDefense settles whether the blow lands, and gives the current strike its verdict.
func (b incomingAttack) resolveDefense(r *rules.Resolution, target *rules.Figure) defenseResult {
	defer r.Lift(target, func(e model.Effect) bool { return e.Name == feinted && e.About == b.Actor.ID })
	switch b.hit.degree() {
	case criticalFailure:
		r.Verdict(model.Failed, "Critical miss")
		return defenseResult{}
	case failure:
		r.Verdict(model.Failed, "Miss")
		return defenseResult{}
	case criticalSuccess:
		r.Verdict(model.Full, "Critical hit")
	default:
		r.Verdict(model.Full, "Hit")
	}
	if target.Unaware(b.Actor) != "" {
		b.house.Decides(r, book.HouseSurprise)
	}
	if why := b.defenseless(target); why != "" && !defendsAnyway(r, target, why) {
		r.Remark(target, "no defense: "+why)
		return defenseResult{lands: true}
	}
	if met, warded := b.offerForceDefense(r, target); warded {
		return met
	}
	if b.hit.degree() != criticalSuccess {
		return defenseResult{lands: !b.defend(r, target)}
	}
	// A critical hit allows no defense, though a rebuke or a dissipation only has to beat its margin.
	if namesDefense(r, target) {
		r.Skip(rules.Ask{Role: model.Resist, Spare: model.Reaction, Owner: target, Dice: threeDice})
	}
	return defenseResult{lands: true}
}

// namesDefense reports whether the GM has chosen one of the rolled defenses for f.
func namesDefense(r *rules.Resolution, f *rules.Figure) bool {
	return r.Expects(f, dodging) || r.Expects(f, parrying) || r.Expects(f, blocking)
}

// defendsAnyway reports whether the GM has named a defense, and overruled the reason that there is none.
func defendsAnyway(r *rules.Resolution, target *rules.Figure, why string) bool {
	return slices.ContainsFunc([]string{dodging, parrying, blocking, rebuke, dissipate}, func(name string) bool {
		return r.Decline(name, target.Name+" is "+why)
	})
}
