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

func (w *weapon) action() *action {
	return &action{Name: w.Name, Describe: w.describe, Unready: w.unready, Demand: w.demand, Preview: w.preview, Reach: w.onMap, Resolve: w.resolve}
}

func (w *weapon) canStun(p profile) bool {
	return w.Stuns || (w.Name == unarmed && p.martialArts() != nil)
}

func (w *weapon) describe(a attempt) rules.Action {
	in, trades := occasion{weapon: w}, len(a.talents[powerAttack].Rank)
	values := a.attack(in)
	description := rules.Action{
		Aliases: w.Aliases, Group: book.GroupAttacks, Hint: book.Signed(a.attackBonus(in).Value()),
		Summary:    fmt.Sprintf("Meet the Defense for %s damage; %s.", sumDice(values.dice).Plus(values.damage.Value()), a.criticalNote(w)),
		MinTargets: 1, MaxTargets: 1 + a.perk(flurryAttacks),
		Inputs: []rules.Field{
			book.ShownIf(a.has(flurryAttacks), book.Tactic(book.Switch(inputFlurry, flurry))),
			book.ShownIf(a.partner(w) != nil, book.Tactic(book.Switch(inputBoth, "Both weapons"))),
			book.ShownIf(a.has(tradeDamage), book.Tactic(book.Number(inputTrade, powerAttack, 0, cmp.Or(min(a.c.Rank(powerAttack), trades), trades), 0))),
			book.ShownIf(a.has(strikeThreshold), book.Tactic(book.Switch(inputCritical, criticalStrike))),
			book.ShownIf(a.has(smites), book.Tactic(book.Switch(inputSmite, "Smite the fallen"))),
			book.ShownIf(w.canStun(a.profile), book.Switch(inputStun, "Stun")),
			book.ShownIf(false, book.Switch(inputPrompt, promptAttack)),
			distanceField(),
		},
	}
	if a.partner(w) != nil {
		description.MaxTargets++
	}
	if !w.melee() {
		description.Facts = []string{w.reach()}
	}
	return description
}

func (w *weapon) time(a attempt) int {
	time := a.house.Int(houseAttackTime)
	switch {
	case a.Inputs.On(inputPrompt):
		return 0
	case a.Inputs.On(inputFlurry):
		time = half
	case w.Saber:
		time = a.shortened(time, saberTime)
	}
	if a.c.Has(feinted) && !a.Inputs.On(inputFlurry) {
		time = a.shortened(time, trickTime)
	}
	if a.Inputs.On(inputBoth) && !a.has(paired) {
		time = min(whole, 2*time)
	}
	return time
}

func (w *weapon) unready(a attempt) string {
	if a.wields(w) {
		return ""
	}
	return "the " + w.Name + " is not in hand"
}

func (w *weapon) demand(a attempt) demand { return takes(w.time(a), w.barred(a)) }

func (w *weapon) barred(a attempt) string {
	lacks := func(what string) string { return a.c.Name + " does not have " + what }
	switch on := a.Inputs.On; {
	case on(inputFlurry) && !a.has(flurryAttacks):
		return lacks(flurry)
	case on(inputTrade) && !a.has(tradeDamage):
		return lacks(powerAttack)
	case on(inputCritical) && !a.has(strikeThreshold):
		return lacks(criticalStrike)
	case on(inputBoth) && a.partner(w) == nil:
		return lacks("a weapon in each hand")
	case on(inputStun) && !w.canStun(a.profile):
		return lacks("a way to stun with this")
	case on(inputSmite) && a.usesLeft(smites) <= 0:
		return lacks("a smite left in this fight")
	case on(inputSmite) && len(a.Targets) > 0 && !a.Of(a.Targets[0]).fallen:
		return "only the fallen can be smitten"
	case len(a.Targets) > 1 && len(a.Targets) > len(w.blows(a)):
		return fmt.Sprintf("%d targets need Flurry or both weapons", len(a.Targets))
	default:
		return a.outOfRange(max(1, w.shortest(a).Paces))
	}
}

// shortest is whichever of the weapons that strike has the least reach.
func (w *weapon) shortest(a attempt) *weapon {
	if a.Inputs.On(inputBoth) {
		if other := a.partner(w); other != nil && other.Paces < w.Paces {
			return other
		}
	}
	return w
}

func (w *weapon) preview(a attempt, _ demand, plan *rules.Plan) {
	first := w.blows(a)[0]
	rolled := a.attack(a.against(first.target, first.occasion(a.Situation))).dice
	plan.Dice = []rules.DiceSlot{book.Slot(model.Check, "Attack d10"), book.Slot(model.Damage, "Damage "+sumDice(rolled).String())}
	plan.Defenses = a.describeTargets(func(target profile) string {
		return fmt.Sprintf("Defense %d", target.defenseAgainst(a.Actor, !w.melee()).Value())
	})
	if a.Inputs.On(inputCritical) {
		plan.Dice = append(plan.Dice, book.Slot(model.Resist, "Toughness d10"))
	}
	for _, opening := range defensePenalties(a) {
		plan.Costs = append(plan.Costs, rules.Badge{Text: book.TrueSigned(book.ModifierOf(&opening, defense.key)) + " Defense", Tone: rules.Warning})
	}
	if a.provokes(w) {
		plan.Warnings = []string{"Attacking unarmed gives the target a Prompt Attack."}
	}
}

// defensePenalties are the penalties to Defense that this way of attacking leaves until the next turn.
func defensePenalties(a attempt) (effects []model.Effect) {
	if a.Inputs.On(inputFlurry) && a.has(flurryPenalty) {
		effects = append(effects, timedEffect(flurry, 1, map[string]int{defense.key: a.perk(flurryPenalty)}))
	}
	if a.Inputs.On(inputCritical) && a.has(strikeDefense) {
		effects = append(effects, timedEffect(criticalStrike, 1, map[string]int{defense.key: a.perk(strikeDefense)}))
	}
	return effects
}

// blows are the attempt's attacks. Only the first has its target yet.
func (w *weapon) blows(a attempt) []blow {
	first := blow{attacker: a.Actor, weapon: w, role: model.Check, stun: a.Inputs.On(inputStun), critical: a.Inputs.On(inputCritical)}
	first.offHand = a.partner(w) != nil && w != a.mainWeapon
	first.toHit = a.Modified(nil)
	if rank := a.Inputs.Int(inputTrade); rank > 0 {
		trade := a.talents[powerAttack].Rank[rank-1].Bonus
		first.toHit, first.harm = first.toHit.Plus(powerAttack, trade.Sum(string(tradeAttack))), book.Term(powerAttack, trade.Sum(string(tradeDamage)))
	}
	count, other := 1, a.partner(w)
	if a.Inputs.On(inputFlurry) {
		count, first.toHit = 1+a.perk(flurryAttacks), first.toHit.Plus(flurry, a.perk(flurryPenalty))
	}
	both := a.Inputs.On(inputBoth) && other != nil
	if both && a.has(paired) {
		first.toHit = first.toHit.Plus("Two weapons", max(a.perk(pairedPenalty), a.house.Int(houseTwoWeapons)))
	} else if both {
		first.toHit = a.houseTerm(first.toHit, "Two weapons", houseTwoWeapons)
	}
	blows := slices.Repeat([]blow{first}, count)
	if both {
		first.weapon, first.offHand = other, !first.offHand
		blows = append(blows, first)
	}
	blows[0].smite, blows[0].provokes = a.Inputs.On(inputSmite), a.provokes(w)
	if len(a.Targets) > 0 {
		blows[0].target = a.Targets[0]
	}
	return blows
}

func (p profile) provokes(w *weapon) bool {
	return w.Name == unarmed && p.martialArts() == nil && p.house.On(housePromptAttacks)
}

func (w *weapon) resolve(r *rules.Resolution, a attempt, _ demand) {
	for _, opening := range defensePenalties(a) {
		r.Put(a.Actor, opening)
	}
	if a.Inputs.On(inputSmite) {
		r.Expend(a.Actor, "Smite", 1)
		countUse(r, a.Actor, string(smites), model.Fight)
	}
	if a.Inputs.On(inputBoth) && !a.has(paired) {
		a.house.Cite(r, houseTwoWeapons)
	}
	blows := w.blows(a)
	targets := book.NewBlows(a.set, a.Targets, len(blows))
	for step, b := range blows {
		if step > 0 && !a.down() && a.Of(a.Actor).down() { // felled by an answer to an earlier blow
			return
		}
		if b.target = targets.Target(step); b.target == nil {
			r.Remark(a.Actor, book.NoTargetLeft)
			return
		}
		b.toHit = book.WithCover(b.toHit, a.Attempt, b.target)
		a.resolveBlow(r, step, b)
	}
}
