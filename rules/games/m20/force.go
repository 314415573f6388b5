package m20

import (
	"cmp"
	"fmt"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
	"holoscreen/rules/dice"
)

const (
	powerCost         = 4
	extraTargetMalus  = -2
	battlemindPerStep = 10
	willField         = "Will"
)

// forcePower is the use of a power.
type forcePower struct{ *power }

func (pw forcePower) name() string { return pw.Name }

func (pw forcePower) describe(p profile) (rules.Action, bool) {
	known := p.knowsPower(pw.power)
	description := rules.Action{
		Aliases: pw.Aliases, Group: groupPowers, Hint: book.Signed(p.rank(force).Value()), Summary: pw.Summary,
		Barred: pw.unready(p),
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

func (pw forcePower) unready(p profile) string {
	switch cutOff := p.cutOff(); {
	case cutOff != "":
		return cutOff
	case !p.knowsPower(pw.power):
		return p.c.Name + " has not learned " + pw.Name
	case pw.Kind == battlemindPower && p.c.Has(pw.Name):
		return pw.Name + " is rolled only once in a fight"
	default:
		return ""
	}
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
	if pw.Die == 0 || !pw.Damage.IsZero() {
		return pw.Damage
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

func (pw forcePower) ruling(p profile, a rules.Attempt) rules.Ruling {
	ruling := rules.Ruling{Time: 1, Barred: outOfRange(a, p.house.Int(houseForceRange))}
	if cost := pw.Cost + extraTargets(a); pw.unaffordable(p, cost) {
		ruling.Barred = fmt.Sprintf("%s costs %d HP, and %s has %d", pw.Name, cost, p.c.Name, p.hp())
	}
	for _, target := range a.Targets {
		if pw.aimed(a) {
			ruling.Barred = cmp.Or(ruling.Barred, pw.immune(p.of(target.Character)))
		}
	}
	return ruling
}

func (pw forcePower) unaffordable(p profile, cost int) bool {
	return cost > p.hp() && (pw.Kind == negatePower || !p.house.On(houseOverspend))
}

func (pw forcePower) plan(p profile, a rules.Attempt) rules.Plan {
	plan := pw.ruling(p, a).Plan()
	pw.planCost(p, pw.Cost+extraTargets(a), &plan)
	if pw.Kind != negatePower {
		plan.Dice = []rules.DiceSlot{{Role: model.Check, Label: "Force d20"}}
	}
	if !pw.aimed(a) {
		return plan
	}
	if pw.Resist != resistNone {
		plan.Dice = append(plan.Dice, rules.DiceSlot{Role: model.Resist, Label: "Resist d20"})
		plan.Defenses = defenses(a, func(target *model.Character) string {
			label, bonus := pw.resistance(p.of(target))
			return label + " " + book.Signed(bonus.Value())
		})
	}
	if damage, _ := pw.damage(p).Split(); !damage.IsZero() {
		plan.Dice = append(plan.Dice, rules.DiceSlot{Role: model.Damage, Label: "Damage " + damage.String()})
	}
	if extra := extraTargets(a); extra > 0 {
		plan.Costs = append(plan.Costs, rules.Badge{Text: fmt.Sprintf("%d for %d targets", extra*extraTargetMalus, extra+1), Tone: rules.Warning})
	}
	return plan
}

func (pw forcePower) planCost(p profile, cost int, plan *rules.Plan) {
	plan.Costs = []rules.Badge{{Text: fmt.Sprintf("%d HP", cost), Tone: rules.Warning}}
	hp, name := p.hp(), p.c.Name
	switch over := cost - hp; {
	case pw.unaffordable(p, cost):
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
	if p.nearFall() {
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
	cost := pw.Cost + extraTargets(a)
	if cost > p.hp() {
		p.house.Decides(r, houseOverspend)
	}
	p.hurt(r, a.Actor, cost)
	if pw.Dark {
		points := a.Actor.Choices.Int(keyDarkSide)
		raised := min(points+1, maxDarkSide)
		r.Choose(a.Actor, keyDarkSide, model.Number(raised))
		r.Note(a.Actor, model.DarkChange, "Dark side", points, raised)
	}
}

func (pw forcePower) onSelf(r *rules.Resolution, p profile, a rules.Attempt, check rules.Ask) {
	switch pw.Kind {
	case negatePower:
		r.Verdict(model.Full, "Ready")
		r.Put(a.Actor, model.Effect{Name: negating, Ends: model.AtTurnStart, Turns: 1})
	case battlemindPower:
		battlemind(r, a.Actor, pw.Name, max(0, r.Roll(check).Total/battlemindPerStep))
	default:
		if p.succeeds(r, check, a.Inputs.Int(inputDC)) && pw.Kind == taskPower {
			pw.linger(r, a.Actor)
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
	if pw.Kind == ionPower {
		p.ionize(r, target, r.Roll(check).Total)
		return
	}
	if !pw.prevails(r, p, a, check, target) {
		return
	}
	r.Verdict(model.Full, "Lands")
	pw.push(r, p)
	if pw.Energy && p.negates(r, target, a.Actor) {
		return
	}
	if damage := pw.damage(p); !damage.IsZero() {
		shared := len(a.Targets) > 1 && p.house.Decides(r, houseOneDamageRoll)
		rolled, fixed := damage.Split()
		ask := rules.Ask{Role: model.Damage, Owner: a.Actor, Label: "Damage", Dice: rolled, Bonus: model.Total{}.Plus(pw.Name, fixed), Shared: shared}
		p.deal(r, target, r.Roll(ask).Total)
	}
	pw.linger(r, target)
}

// prevails rolls the check against one target, and gives the verdict if it fails.
func (pw forcePower) prevails(r *rules.Resolution, p profile, a rules.Attempt, check rules.Ask, target *rules.Figure) bool {
	if pw.Resist == resistNone {
		return p.succeeds(r, check, a.Inputs.Int(inputDC))
	}
	resist := rules.Ask{Owner: target}
	resist.Label, resist.Bonus = pw.resistance(p.of(target.Character))
	r.Verdict(model.Failed, "Resists")
	return !p.holdsOut(r, resist, r.Roll(check).Total, cmp.Or(book.If(pw.Resist == resistMind, willField), noField))
}

// linger puts on the power's condition and its modifier. Rounds run to the end of the bearer's turn, so that each can be used.
func (pw forcePower) linger(r *rules.Resolution, bearer *rules.Figure) {
	effect := model.Effect{Name: pw.Effect, Ends: model.WithFight}
	if pw.Rounds > 0 {
		effect.Ends, effect.Turns, effect.Anchor = model.AtTurnEnd, pw.Rounds, bearer.Seat.ID
	}
	if pw.Effect != "" {
		r.Put(bearer, effect)
	}
	for _, key := range modifiables[pw.Modifies] {
		effect.Modifiers = append(effect.Modifiers, model.Modifier{Key: key, Amount: pw.Amount})
	}
	if effect.Name = pw.Name; len(effect.Modifiers) > 0 {
		r.Put(bearer, effect)
	}
}
