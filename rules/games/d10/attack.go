package d10

import (
	"cmp"
	"fmt"
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

const (
	inputStun     = "stun"
	inputFlurry   = "flurry"
	inputBoth     = "both"
	inputTrade    = "power_attack"
	inputCritical = "critical_strike"
	inputSmite    = string(whenSmiting)
	inputPrompt   = "prompt"

	flurry         = "Flurry"
	criticalStrike = "Critical Strike"
)

// attack is the use of a weapon.
type attack struct{ *weapon }

func (w attack) name() string { return w.Name }

func (w attack) canStun(p profile) bool {
	return w.Stuns || (w.Name == unarmed && p.martialArts() != nil)
}

func (w attack) describe(p profile) (rules.Action, bool) {
	in, trades := situation{weapon: w.weapon}, len(p.talents[powerAttack].Rank)
	rolled, bonus := p.damage(in)
	description := rules.Action{
		Aliases: w.Aliases, Group: groupAttacks, Hint: book.Signed(p.attackBonus(in).Value()),
		Summary:    fmt.Sprintf("Meet the Defense for %s damage; %s.", sumDice(rolled).Plus(bonus.Value()), p.criticalNote(w.weapon)),
		MinTargets: 1, MaxTargets: 1 + p.perk(flurryAttacks),
		Barred: w.unready(p),
		Inputs: []rules.Field{
			offered(book.Tactic(book.Switch(inputFlurry, flurry)), p.has(flurryAttacks)),
			offered(book.Tactic(book.Switch(inputBoth, "Both weapons")), p.partner(w.weapon) != nil),
			offered(book.Tactic(book.Number(inputTrade, powerAttack, 0, cmp.Or(min(p.c.Rank(powerAttack), trades), trades), 0)), p.has(tradeDamage)),
			offered(book.Tactic(book.Switch(inputCritical, criticalStrike)), p.has(strikeThreshold)),
			offered(book.Tactic(book.Switch(inputSmite, "Smite the fallen")), p.has(smites)),
			offered(book.Switch(inputStun, "Stun"), w.canStun(p)),
			offered(book.Switch(inputPrompt, promptAttack), false),
			distanceField(),
		},
	}
	if p.partner(w.weapon) != nil {
		description.MaxTargets++
	}
	if !w.melee() {
		description.Facts = []string{w.reach()}
	}
	return description, true
}

func (w attack) time(d deed) int {
	time := d.house.Int(houseAttackTime)
	switch {
	case d.Inputs.On(inputPrompt):
		return 0
	case d.Inputs.On(inputFlurry):
		time = half
	case w.Saber:
		time = d.shortened(time, saberTime)
	}
	if d.c.Has(feinted) && !d.Inputs.On(inputFlurry) {
		time = d.shortened(time, trickTime)
	}
	if d.Inputs.On(inputBoth) && !d.has(paired) {
		time = min(whole, 2*time)
	}
	return time
}

func (w attack) unready(p profile) string {
	if p.wields(w.weapon) {
		return ""
	}
	return "the " + w.Name + " is not in hand"
}

func (w attack) ruling(d deed) rules.Ruling {
	return rules.Ruling{Time: w.time(d), Barred: w.barred(d)}
}

func (w attack) barred(d deed) string {
	lacks := func(what string) string { return d.c.Name + " does not have " + what }
	switch on := d.Inputs.On; {
	case on(inputFlurry) && !d.has(flurryAttacks):
		return lacks(flurry)
	case on(inputTrade) && !d.has(tradeDamage):
		return lacks(powerAttack)
	case on(inputCritical) && !d.has(strikeThreshold):
		return lacks(criticalStrike)
	case on(inputBoth) && d.partner(w.weapon) == nil:
		return lacks("a weapon in each hand")
	case on(inputStun) && !w.canStun(d.profile):
		return lacks("a way to stun with this")
	case on(inputSmite) && d.usesLeft(smites) <= 0:
		return lacks("a smite left in this fight")
	case on(inputSmite) && len(d.Targets) > 0 && !d.fallen(d.Targets[0].Character):
		return "only the fallen can be smitten"
	case len(d.Targets) > 1 && len(d.Targets) > len(w.blows(d)):
		return fmt.Sprintf("%d targets need Flurry or both weapons", len(d.Targets))
	default:
		return d.outOfRange(max(1, w.shortest(d).Paces))
	}
}

// shortest is whichever of the weapons that strike has the least reach.
func (w attack) shortest(d deed) *weapon {
	if d.Inputs.On(inputBoth) {
		if other := d.partner(w.weapon); other != nil && other.Paces < w.Paces {
			return other
		}
	}
	return w.weapon
}

func (w attack) plan(d deed) rules.Plan {
	rolled, _ := d.damage(w.blows(d)[0].situation(d.scene))
	plan := w.ruling(d).Plan()
	plan.Dice = []rules.DiceSlot{slot(model.Check, "Attack d10"), slot(model.Damage, "Damage "+sumDice(rolled).String())}
	plan.Defenses = d.defenses(func(target profile) string {
		return fmt.Sprintf("Defense %d", target.defense(situation{foe: d.c, shotAt: !w.melee()}).Value())
	})
	if d.Inputs.On(inputCritical) {
		plan.Dice = append(plan.Dice, slot(model.Resist, "Toughness d10"))
	}
	for _, opening := range openings(d) {
		plan.Costs = append(plan.Costs, rules.Badge{Text: signed(carried(&opening, defense.key)) + " Defense", Tone: rules.Warning})
	}
	if d.provokes(w.weapon) {
		plan.Warnings = []string{"Attacking unarmed gives the target a Prompt Attack."}
	}
	return plan
}

// openings are the penalties to Defense that this way of attacking leaves until the next turn.
func openings(d deed) (effects []model.Effect) {
	if d.Inputs.On(inputFlurry) && d.has(flurryPenalty) {
		effects = append(effects, timed(flurry, 1, map[string]int{defense.key: d.perk(flurryPenalty)}))
	}
	if d.Inputs.On(inputCritical) && d.has(strikeDefense) {
		effects = append(effects, timed(criticalStrike, 1, map[string]int{defense.key: d.perk(strikeDefense)}))
	}
	return effects
}

// blows are the attempt's attacks. Only the first has its target yet.
func (w attack) blows(d deed) []blow {
	first := blow{attacker: d.Actor, weapon: w.weapon, role: model.Check, stun: d.Inputs.On(inputStun), critical: d.Inputs.On(inputCritical)}
	first.offHand = d.partner(w.weapon) != nil && w.weapon != d.mainWeapon()
	first.toHit = first.toHit.Plus("Modifier", d.Modifier)
	if rank := d.Inputs.Int(inputTrade); rank > 0 {
		trade := d.talents[powerAttack].Rank[rank-1].Gives
		first.toHit, first.harm = first.toHit.Plus(powerAttack, trade[string(tradeAttack)]), terms(powerAttack, trade[string(tradeDamage)])
	}
	count, other := 1, d.partner(w.weapon)
	if d.Inputs.On(inputFlurry) {
		count, first.toHit = 1+d.perk(flurryAttacks), first.toHit.Plus(flurry, d.perk(flurryPenalty))
	}
	both := d.Inputs.On(inputBoth) && other != nil
	if both && d.has(paired) {
		first.toHit = first.toHit.Plus("Two weapons", max(d.perk(pairedPenalty), d.house.Int(houseTwoWeapons)))
	} else if both {
		first.toHit = d.houseTerm(first.toHit, "Two weapons", houseTwoWeapons)
	}
	blows := slices.Repeat([]blow{first}, count)
	if both {
		first.weapon, first.offHand = other, !first.offHand
		blows = append(blows, first)
	}
	blows[0].switches, blows[0].provokes = d.Inputs, d.provokes(w.weapon)
	if len(d.Targets) > 0 {
		blows[0].target = d.Targets[0]
	}
	return blows
}

func (p profile) provokes(w *weapon) bool {
	return w.Name == unarmed && p.martialArts() == nil && p.house.On(housePromptAttacks)
}

func (w attack) resolve(r *rules.Resolution, d deed) {
	for _, opening := range openings(d) {
		r.Put(d.Actor, opening)
	}
	if d.Inputs.On(inputSmite) {
		countUse(r, d.Actor, string(smites), model.Fight)
	}
	if d.Inputs.On(inputBoth) && !d.has(paired) {
		d.cite(r, houseTwoWeapons)
	}
	blows := w.blows(d)
	targets := book.NewBlows(d.set, d.Targets, len(blows))
	for step, b := range blows {
		if step > 0 && !d.down() && d.of(d.Actor.Character).down() { // felled by an answer to an earlier blow
			return
		}
		if b.target = targets.Target(step); b.target == nil {
			r.Remark(d.Actor, book.NoTargetLeft)
			return
		}
		b.toHit = book.WithCover(b.toHit, d.Attempt, b.target)
		d.swing(r, step, b)
	}
}
