package m20

import (
	"fmt"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
	"holoscreen/rules/dice"
)

const (
	powerCost          = 4
	extraTargetPenalty = -2
	battlemindPerStep  = 10
	willField          = "Will"
)

func (pw *power) action() *action {
	use := &action{Name: pw.Name, Describe: pw.describe, Unready: pw.unready, Demand: pw.demand, Preview: pw.preview, Resolve: pw.resolve}
	if pw.Resist != "" {
		use.Reach = func(a attempt) book.Reach { return a.within(a.house.Int(houseForceRange), 0) }
	}
	return use
}

func (pw *power) describe(a attempt) rules.Action {
	description := rules.Action{
		Aliases: pw.Aliases, Group: book.GroupPowers, Hint: book.Signed(a.rank(force).Value()), Summary: pw.Summary, Unknown: !a.knowsPower(pw),
	}
	if pw.Kind == negatePower {
		description.Hint = ""
	}
	if pw.Resist != "" {
		description.MinTargets, description.MaxTargets = 1, rules.AnyNumber
		description.Facts = []string{fmt.Sprintf("%d ft", a.house.Int(houseForceRange))}
		description.Inputs = []rules.Field{distanceField()}
	}
	if pw.DC > 0 {
		description.MinTargets = 0
		description.Inputs = append(description.Inputs, dcField(pw.DC))
	}
	return description
}

func (pw *power) unready(a attempt) string {
	switch cutOff := a.cannotUseForce(); {
	case cutOff != "":
		return cutOff
	case !a.knowsPower(pw):
		return a.c.Name + " has not learned " + pw.Name
	case pw.Kind == battlemindPower && a.c.Has(pw.Name):
		return pw.Name + " is rolled only once in a fight"
	default:
		return ""
	}
}

// cannotUseForce says why the character cannot use the Force at all.
func (p profile) cannotUseForce() string {
	switch {
	case p.has(droid):
		return "droids cannot use the Force"
	case !p.has(forceUser):
		return "only a Jedi can use Force powers"
	case p.armorBlocks(forceUser) != "":
		return fmt.Sprintf("%s armour cuts %s off from the Force", p.armorWeight(), p.c.Name)
	default:
		return ""
	}
}

func (a attempt) extraTargets() int { return max(0, len(a.Targets)-1) }

// aimed reports whether this use is against targets and not against a DC.
func (pw *power) aimed(a attempt) bool {
	return pw.Resist != "" && (pw.DC == 0 || len(a.Targets) > 0)
}

func (pw *power) damage(p profile) dice.Expr {
	if pw.Die == 0 || !pw.Damage.IsZero() {
		return pw.Damage
	}
	return dice.D(p.level(), pw.Die)
}

func (pw *power) resistance(target profile) (label string, bonus model.Total) {
	switch pw.Resist {
	case physical.key:
		return physical.label, target.check(physical, strength)
	case force.key:
		return force.label, target.check(force, stat{})
	default:
		return "Mind", target.withBonus(target.levelTerm(), mind)
	}
}

func (pw *power) immune(target profile) string {
	switch isDroid := target.has(droid); {
	case pw.Resist == resistMind && isDroid:
		return target.c.Name + " is a droid, and immune to " + pw.Name
	case pw.Kind == ionPower && !isDroid:
		return target.c.Name + " is not a droid"
	default:
		return ""
	}
}

func (pw *power) demand(a attempt) demand {
	d := a.turnWithin(a.house.Int(houseForceRange))
	d.Cost = pw.Cost + a.extraTargets()
	if pw.unaffordable(a.profile, d.Cost) {
		d.Barred = fmt.Sprintf("%s costs %d HP, and %s has %d", pw.Name, d.Cost, a.c.Name, a.hp())
	}
	if pw.aimed(a) {
		for _, target := range a.Targets {
			d.Bar(pw.immune(a.Of(target)))
		}
	}
	return d
}

func (pw *power) unaffordable(p profile, cost int) bool {
	return cost > p.hp() && (pw.Kind == negatePower || !p.house.On(houseOverspend))
}

func (pw *power) preview(a attempt, d demand, plan *rules.Plan) {
	pw.planCost(a.profile, d.Cost, plan)
	if pw.Kind != negatePower {
		plan.Dice = checkSlot(force.label)
	}
	if !pw.aimed(a) {
		return
	}
	if pw.Resist != resistNone {
		plan.Dice = append(plan.Dice, rules.DiceSlot{Role: model.Resist, Label: "Resist d20"})
		plan.Defenses = a.targetRolls(pw.resistance)
	}
	damage, _ := pw.damage(a.profile).Split()
	plan.Dice = book.WithDice(plan.Dice, "Damage", damage)
	if extra := a.extraTargets(); extra > 0 {
		plan.Costs = append(plan.Costs, rules.Badge{Text: fmt.Sprintf("%d for %d targets", extra*extraTargetPenalty, extra+1), Tone: rules.Warning})
	}
}

func (pw *power) planCost(p profile, cost int, plan *rules.Plan) {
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

func (pw *power) resolve(r *rules.Resolution, a attempt, d demand) {
	check := a.ownRoll(force.label, a.check(force, stat{}).Plus("Extra targets", extraTargetPenalty*a.extraTargets()))
	pw.pay(r, a, d.Cost)
	if !pw.aimed(a) {
		r.Strike(0, a.Actor, func() { pw.onSelf(r, a, check) })
		return
	}
	for i, target := range a.Targets {
		r.Strike(i, target, func() { pw.onTarget(r, a, check, target) })
	}
}

func (pw *power) pay(r *rules.Resolution, a attempt, cost hitPoints) {
	if cost > a.hp() {
		a.house.Decides(r, houseOverspend)
	}
	r.Expend(a.Actor, rules.HealthForPowers, cost)
	r.ChangeHealth(a.set, a.Actor, model.Hurt, cost)
	if pw.Dark {
		book.AddDarkSide(r, a.Actor, 1)
	}
}

func (pw *power) onSelf(r *rules.Resolution, a attempt, check rules.Ask) {
	switch pw.Kind {
	case negatePower:
		r.Verdict(model.Full, "Ready")
		r.Put(a.Actor, model.Effect{Name: negating, Ends: model.AtTurnStart, Turns: 1})
	case battlemindPower:
		battlemind(r, a.Actor, pw.Name, max(0, r.Roll(check).Total/battlemindPerStep))
	default:
		if a.succeeds(r, check, a.Inputs.Int(inputDC)) && pw.Kind == taskPower {
			pw.Apply(r, a.Actor, pw.Name, modifiables)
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

func (pw *power) onTarget(r *rules.Resolution, a attempt, check rules.Ask, target *rules.Figure) {
	if pw.Kind == ionPower {
		a.ionize(r, target, r.Roll(check).Total)
		return
	}
	if !pw.beatsTarget(r, a, check, target) {
		return
	}
	r.Verdict(model.Full, "Lands")
	if pw.Pushes {
		r.Push(float64(a.house.Int(housePush)))
	}
	if pw.Throws {
		r.Carry(target, model.Carry{Action: pw.Name, Distance: float64(a.house.Int(housePush)), Flies: true})
	}
	if pw.Energy && a.negates(r, target, a.Actor) {
		return
	}
	if damage := pw.damage(a.profile); !damage.IsZero() {
		shared := len(a.Targets) > 1 && a.house.Decides(r, houseOneDamageRoll)
		rolled, fixed := damage.Split()
		ask := rules.Ask{Role: model.Damage, Owner: a.Actor, Label: "Damage", Dice: rolled, Bonus: model.Total{}.Plus(pw.Name, fixed), Shared: shared}
		a.deal(r, target, r.Roll(ask).Total)
	}
	pw.Apply(r, target, pw.Name, modifiables)
}

// beatsTarget rolls the check against one target, and gives the verdict if it fails.
func (pw *power) beatsTarget(r *rules.Resolution, a attempt, check rules.Ask, target *rules.Figure) bool {
	if pw.Resist == resistNone {
		return a.succeeds(r, check, a.Inputs.Int(inputDC))
	}
	resist := rules.Ask{Owner: target}
	resist.Label, resist.Bonus = pw.resistance(a.Of(target))
	r.Verdict(model.Failed, "Resists")
	field := noField
	if pw.Resist == resistMind {
		field = willField
	}
	return !a.resists(r, resist, r.Roll(check).Total, field)
}
