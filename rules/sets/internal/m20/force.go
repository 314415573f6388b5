package m20

import (
	"cmp"
	"fmt"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/dice"
	"holoscreen/rules/sets/internal/book"
)

const (
	powerCost         = 4
	extraTargetMalus  = -2
	battlemindPerStep = 10
	negateEnergy      = "Negate Energy"
	willField         = "Will"
)

// forcePower is the use of a power.
type forcePower struct{ *power }

func (pw forcePower) name() string { return pw.Name }

func (pw forcePower) describe(p profile) (rules.Action, bool) {
	known := p.knowsPower(pw.power)
	description := rules.Action{
		Aliases: pw.Aliases, Group: groupPowers, Hint: book.Signed(p.rank(force).Value()), Summary: pw.Summary,
		Barred: cmp.Or(p.cutOff(),
			book.If(!known, p.c.Name+" has not learned "+pw.Name),
			book.If(pw.Kind == battlemindPower && p.c.Has(pw.Name), pw.Name+" is rolled only once in a fight")),
	}
	if pw.Kind == negatePower {
		description.Hint = ""
	}
	if pw.Resist != "" {
		description.MinTargets, description.MaxTargets = 1, rules.AnyNumber
		description.Facts = []string{fmt.Sprintf("%d ft", p.house.Int(houseForceRange))}
		description.Inputs = []rules.Field{distanceField()}
	}
	if pw.DC > 0 {
		description.MinTargets = 0
		description.Inputs = append(description.Inputs, book.Number(inputDC, "DC", 0, maxLevel, pw.DC))
	}
	return description, known
}

// cutOff says why the character cannot use the Force at all.
func (p profile) cutOff() string {
	switch {
	case p.has(droid):
		return "droids cannot use the Force"
	case !p.has(forceUser):
		return "only a Jedi can use Force powers"
	case p.hampered(forceUser) != "":
		return fmt.Sprintf("%s armour cuts %s off from the Force", p.armorWeight(), p.c.Name)
	default:
		return ""
	}
}

func extraTargets(a rules.Attempt) int { return max(0, len(a.Targets)-1) }

// aimed reports whether this use is against targets and not against a DC.
func (pw forcePower) aimed(a rules.Attempt) bool {
	return pw.Resist != "" && (pw.DC == 0 || len(a.Targets) > 0)
}

func (pw forcePower) damage(p profile) dice.Expr {
	if pw.Die == 0 {
		return dice.Expr{}
	}
	return dice.D(p.level(), pw.Die)
}

func (pw forcePower) resistance(target profile) (label string, bonus model.Total) {
	switch pw.Resist {
	case physical.key:
		return physical.label, target.check(physical, strength)
	case force.key:
		return force.label, target.check(force, stat{})
	default:
		return "Mind", target.withBonus(target.levelTerm(), mind)
	}
}

func (pw forcePower) immune(target profile) string {
	switch isDroid := target.has(droid); {
	case pw.Resist == resistMind && isDroid:
		return target.c.Name + " is a droid, and immune to " + pw.Name
	case pw.Kind == ionPower && !isDroid:
		return target.c.Name + " is not a droid"
	default:
		return ""
	}
}

func (pw forcePower) plan(p profile, a rules.Attempt) rules.Plan {
	plan := rules.Plan{Time: 1}
	pw.planCost(p, powerCost+extraTargets(a), &plan)
	if pw.Kind != negatePower {
		plan.Dice = []rules.DiceSlot{{Role: model.Check, Label: "Force d20"}}
	}
	plan.Barred = cmp.Or(plan.Barred, outOfRange(a, p.house.Int(houseForceRange)))
	if !pw.aimed(a) {
		return plan
	}
	plan.Dice = append(plan.Dice, rules.DiceSlot{Role: model.Resist, Label: "Resist d20"})
	if damage := pw.damage(p); !damage.IsZero() {
		plan.Dice = append(plan.Dice, rules.DiceSlot{Role: model.Damage, Label: "Damage " + damage.String()})
	}
	if extra := extraTargets(a); extra > 0 {
		plan.Costs = append(plan.Costs, rules.Badge{Text: fmt.Sprintf("%d for %d targets", extra*extraTargetMalus, extra+1), Tone: rules.Warning})
	}
	plan.Defenses = defenses(a, func(target *model.Character) string {
		label, bonus := pw.resistance(p.of(target))
		return label + " " + book.Signed(bonus.Value())
	})
	for _, target := range a.Targets {
		plan.Barred = cmp.Or(plan.Barred, pw.immune(p.of(target.Character)))
	}
	return plan
}

func (pw forcePower) planCost(p profile, cost int, plan *rules.Plan) {
	plan.Costs = []rules.Badge{{Text: fmt.Sprintf("%d HP", cost), Tone: rules.Warning}}
	hp, name := p.hp(), p.c.Name
	switch over := cost - hp; {
	case over > 0 && (pw.Kind == negatePower || !p.house.On(houseOverspend)):
		plan.Barred = fmt.Sprintf("%s costs %d HP, and %s has %d", pw.Name, cost, name, hp)
	case over == 0 || (over > 0 && p.antagonist() && p.house.On(houseOutAtZero)):
		plan.Warnings = append(plan.Warnings, "Paying for this knocks "+name+" out.")
	case over >= p.score(strength).Value():
		plan.Warnings = append(plan.Warnings, "Paying for this kills "+name+".")
	case over > 0:
		plan.Warnings = append(plan.Warnings, fmt.Sprintf("Paying for this knocks %s out and costs %d STR.", name, over))
	}
	if !pw.Dark {
		return
	}
	plan.Costs = append(plan.Costs, rules.Badge{Text: "Dark side +1", Tone: rules.Danger})
	if !p.fallen() && p.c.Choices.Int(keyDarkSide)+1 >= p.score(mind).Value() {
		plan.Warnings = append(plan.Warnings, "With this point "+name+" falls to the dark side.")
	}
}

func (pw forcePower) resolve(r *rules.Resolution, p profile, a rules.Attempt) {
	check := rules.Ask{
		Role: model.Check, Owner: a.Actor, Label: force.label, Dice: d20,
		Bonus: withModifier(p.check(force, stat{}).Plus("Extra targets", extraTargetMalus*extraTargets(a)), a),
	}
	pw.pay(r, p, a)
	if !pw.aimed(a) {
		r.Strike(0, a.Actor, func() { pw.onSelf(r, p, a, check) })
		return
	}
	for i, target := range a.Targets {
		r.Strike(i, target, func() { pw.onTarget(r, p, a, check, target) })
	}
}

func (pw forcePower) pay(r *rules.Resolution, p profile, a rules.Attempt) {
	cost := powerCost + extraTargets(a)
	if cost > p.hp() {
		p.house.Decides(r, houseOverspend)
	}
	p.Hurt(r, a.Actor, cost)
	if pw.Dark {
		points := a.Actor.Choices.Int(keyDarkSide)
		raised := min(points+1, maxDarkSide)
		r.Edit(a.Actor).Choose(keyDarkSide, model.Number(raised))
		r.Note(a.Actor, model.DarkChange, "Dark side", points, raised)
	}
}

func (pw forcePower) onSelf(r *rules.Resolution, p profile, a rules.Attempt, check rules.Ask) {
	forARound := model.Effect{Name: pw.Effect, Ends: model.AtTurnStart, Turns: 1}
	switch pw.Kind {
	case negatePower:
		r.Verdict(model.Full, "Ready")
		forARound.Name = negating
		r.Put(a.Actor, forARound)
	case battlemindPower:
		battlemind(r, a.Actor, pw.Name, max(0, r.Roll(check).Total/battlemindPerStep))
	default:
		if p.succeeds(r, check, a.Inputs.Int(inputDC)) && pw.Kind == taskPower && pw.Effect != "" {
			forARound.Ends = model.AtTurnEnd // it has to last through the move that follows
			r.Put(a.Actor, forARound)
		}
	}
}

// battlemind leaves its effect even for no bonus, because the check cannot be tried again.
func battlemind(r *rules.Resolution, jedi *rules.Figure, name string, bonus int) {
	effect := model.Effect{Name: name, Ends: model.WithFight}
	r.Verdict(model.Failed, "No bonus")
	if bonus > 0 {
		r.Verdict(model.Full, fmt.Sprintf("+%d attack, damage and AC", bonus))
		effect.Modifiers = []model.Modifier{{Key: keyAttack, Amount: bonus}, {Key: keyDamage, Amount: bonus}, {Key: keyAC, Amount: bonus}}
	}
	r.Put(jedi, effect)
}

func (pw forcePower) onTarget(r *rules.Resolution, p profile, a rules.Attempt, check rules.Ask, target *rules.Figure) {
	score := r.Roll(check).Total
	if pw.Kind == ionPower {
		p.ionize(r, target, score)
		return
	}
	resist := rules.Ask{Owner: target}
	resist.Label, resist.Bonus = pw.resistance(p.of(target.Character))
	if p.holdsOut(r, resist, score, cmp.Or(book.If(pw.Resist == resistMind, willField), noField)) {
		r.Verdict(model.Failed, "Resists")
		return
	}
	r.Verdict(model.Full, "Lands")
	if pw.Energy && p.negates(r, target) {
		return
	}
	if damage := pw.damage(p); !damage.IsZero() {
		shared := len(a.Targets) > 1 && p.house.Decides(r, houseOneDamageRoll)
		p.deal(r, target, r.Roll(rules.Ask{Role: model.Damage, Owner: a.Actor, Label: "Damage", Dice: damage, Shared: shared}).Total)
	}
	if pw.Effect != "" {
		r.Put(target, model.Effect{Name: pw.Effect, Ends: model.WithFight})
	}
}

func (s *set) Reactions(c *model.Character) []string {
	if s.of(c).knowsPower(s.powers[negateEnergy]) {
		return []string{negateEnergy}
	}
	return nil
}

// negates gives a Jedi the chance to cancel energy damage that is about to be done.
func (s *set) negates(r *rules.Resolution, target *rules.Figure) bool {
	if target.Has(negating) {
		r.Verdict(model.Partial, "Negated")
		r.Clear(target, negating)
		return true
	}
	p := s.of(target.Character)
	if !p.knowsPower(s.powers[negateEnergy]) {
		return false
	}
	cost := fmt.Sprintf("%d HP", powerCost) + book.If(r.Scene.Fighting(target), " and the next turn")
	why := cmp.Or(p.helpless(), p.cutOff(), book.If(p.hp() < powerCost, fmt.Sprintf("%s has fewer than %d HP", target.Name, powerCost)))
	if taken := why == "" && r.Offer(target, negateEnergy, cost) || why != "" && r.Decline(negateEnergy, why); !taken {
		return false
	}
	r.Verdict(model.Partial, "Negated")
	s.Hurt(r, target, powerCost)
	if r.Scene.Fighting(target) {
		r.Borrow(target, 1)
		r.Remark(target, "loses the next turn")
	}
	return true
}
