package d10

import (
	"fmt"
	"slices"
	"time"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
	"holoscreen/rules/dice"
)

const (
	maxImbuing = 10
	// closedMind is added to telepathy's TN for someone who is not receptive.
	closedMind = 3
)

var scales = []string{"room", "building", "city", "planet", "system"}

// benefit is the strike of a power that nobody resists.
func (c casting) benefit(f *rules.Figure) {
	pw, r := c.power, c.r
	r.Verdict(model.Full, "Succeeds")
	if tn := c.tnFor(f); tn > 0 && !meets(r, c.total, tn) {
		return
	}
	put := func(amounts map[string]int) { r.Put(f, timedEffect(pw.Name, pw.Rounds, amounts)) }
	switch pw.Rule {
	case healing:
		c.heal(f)
	case purifying:
		c.cure(r, f, c.total)
	case enhancing:
		c.enhance(f, valueOf(c.Inputs.Text(keyAttribute)))
	case awareness:
		put(map[string]int{notice.key: c.half()})
	case surging:
		put(map[string]int{keySpeedTimes: c.house.Int(houseSurgeSpeed), keyJump: c.house.Int(houseSurgeJump)})
	case entrancing:
		restartRest(r, f)
		r.Put(f, model.Effect{Name: trance})
	case raging:
		if step, ok := c.step(houseRageTN); ok {
			bonus := c.house.List(houseRageBonus)[step]
			put(map[string]int{keyMeleeAttack: bonus, keyMeleeDamage: bonus, defense.key: c.house.List(houseRageDefense)[step]})
			r.Verdict(model.Full, book.TrueSigned(bonus)+" in melee")
		}
	case striking:
		if step, ok := c.step(houseStrikeTN); ok {
			bonus, extra := c.house.List(houseStrikeAttack)[step], dice.D(c.house.List(houseStrikeDice)[step], 6).MoreDice(c.perk(powerDice))
			effect := untilUsed(timedEffect(pw.Name, 0, map[string]int{keyNextAttack: bonus}))
			effect.Detail = extra.String()
			r.Put(f, effect)
			r.Verdict(model.Full, fmt.Sprintf("%s and +%s", book.TrueSigned(bonus), extra))
		}
	case senseLife:
		r.Verdict(model.Full, fmt.Sprintf("Senses life within %d paces", c.total*c.house.Int(houseSenseLifePaces)))
	default:
		if !pw.Damage.IsZero() {
			c.rollHealing(f, 0, pw.Damage.MoreDice(c.perk(powerDice)))
		}
		c.applyEffects(f, c.Actor)
	}
}

// enhance renews one attribute's bonus, and lets those of the others run their course.
func (c casting) enhance(f *rules.Figure, v *value) {
	others := filter(f.Effects, func(e model.Effect) bool { return e.Name == c.power.Name && book.ModifierOf(&e, v.key) == 0 })
	c.r.Put(f, timedEffect(c.power.Name, c.power.Rounds, map[string]int{v.key: c.power.Amount}))
	c.r.Rework(f, func(effects []model.Effect) []model.Effect { return append(effects, others...) })
}

func (c casting) half() int { return max(0, c.total/2) }

// step settles the strike by a house table, and returns the row that the check reaches.
func (c casting) step(table string) (int, bool) {
	step := c.stepMet(table, c.total)
	c.house.Cite(c.r, table)
	return step, meets(c.r, c.total, c.house.List(table)[max(0, step)])
}

func (c casting) tnFor(f *rules.Figure) int {
	tn := c.power.TN
	if c.power.Rule != telepathy {
		return tn
	}
	if !c.Of(f).has(receptive) {
		tn += closedMind
	}
	for km := c.house.Int(houseTelepathyKm); km < c.Inputs.Int(inputKm); km *= 10 {
		tn += c.house.Int(houseTelepathyStep)
		c.house.Cite(c.r, houseTelepathyStep)
	}
	return tn
}

func (p profile) healingDice(pw *power) dice.Expr {
	return sumDice(p.withDice(nil, occasion{subject: pw.Name}, keyHealing))
}

func (c casting) heal(f *rules.Figure) {
	c.r.Expend(f, c.power.Name, 1)
	countUse(c.r, f, c.power.Name, model.Day)
	c.rollHealing(f, c.half(), c.healingDice(c.power))
}

func (c casting) rollHealing(f *rules.Figure, amount int, rolled dice.Expr) {
	if c.has(powerTwice) {
		rolled = rolled.BestOfTwo()
	}
	if !rolled.IsZero() {
		amount += c.r.Roll(rules.Ask{Role: model.Damage, Owner: c.Actor, Label: "Healing", Dice: rolled, Shared: true}).Total
	}
	c.r.Verdict(model.Full, "Healed")
	c.r.Heal(amount, func(amount int) { c.r.ChangeHealth(c.set, f, model.Heal, amount) })
}

// allied goes by sides in a scene, and otherwise by who runs the characters.
func allied(a, b *rules.Figure) bool {
	if a.Seated() && b.Seated() {
		return a.Side() == b.Side()
	}
	return (a.Kind == model.PC) == (b.Kind == model.PC)
}

// affectGroup is Battle Meditation or Battle Meld. Both take in their user.
func (c casting) affectGroup() {
	all := c.Targets
	if !slices.Contains(all, c.Actor) {
		all = append([]*rules.Figure{c.Actor}, all...)
	}
	meditation := c.power.Rule == meditating
	for step, f := range all {
		if f != c.Actor && rules.Out(c.set, f) {
			c.r.Strike(step, f, func() { c.r.Verdict(model.Failed, "Out of the fight") })
			continue
		}
		if meditation && !allied(f, c.Actor) && c.stepMet(houseMeditationTN, c.total) >= 0 {
			c.sendAt(step, f)
			continue
		}
		c.r.Strike(step, f, func() {
			switch {
			case meditation:
				if _, ok := c.step(houseMeditationTN); ok {
					c.applyMeditation(f, houseMeditationBonus)
				}
			case c.Of(f).has(receptive):
				c.r.Verdict(model.Full, book.TrueSigned(c.half())+" attack and Defense")
				c.r.Put(f, timedEffect(c.power.Name, c.power.Rounds, map[string]int{keyAttack: c.half(), defense.key: c.half()}))
			default:
				c.r.Verdict(model.Failed, "Not receptive")
			}
		})
	}
}

// applyMeditation puts Battle Meditation's bonus or penalty on f.
func (c casting) applyMeditation(f *rules.Figure, table string) {
	amount := c.house.List(table)[c.stepMet(houseMeditationTN, c.total)]
	c.r.Verdict(model.Full, book.TrueSigned(amount)+" attack, damage and Defense")
	c.r.Put(f, timedEffect(c.power.Name, c.power.Rounds, map[string]int{keyAttack: amount, keyDamage: amount, defense.key: amount}))
}

// search is Sense Force. Its targets are those who hide from it.
func (c casting) search() {
	r := c.r
	if len(c.Targets) == 0 {
		r.Strike(0, c.Actor, func() { r.Verdict(model.Full, "Senses every Force user who is not hiding") })
	}
	for step, f := range c.Targets {
		r.Strike(step, f, func() {
			hider, score := c.Of(f), c.total
			if !hider.forceUser() || f.Choices.On(keyForceDead) {
				r.Verdict(model.Failed, "Nothing to sense")
				return
			}
			if c.has(sensesFallen) && hider.fallen {
				again := c.ask("Force, second roll", c.forceCheck(c.power))
				again.Shared = true
				score = max(score, r.Roll(again).Total)
			}
			width := c.house.List(houseHidingBonus)[max(0, slices.Index(scales, c.Inputs.Text(inputScale)))]
			c.house.Cite(r, houseHidingBonus)
			r.Verdict(model.Full, "Sensed")
			if oppose(r, f, force.label, extendable(force.label, hider.check(force, occasion{})).Plus("Wide search", width), score) {
				r.Verdict(model.Failed, "Stays hidden")
			}
		})
	}
}

// imbue is Force Weapon. Using it again on the same weapon adds to its hours.
func (c casting) imbue() {
	f, name := c.Actor, c.Inputs.Text(inputWeapon)
	minutes := 60 * c.Inputs.Int(inputHours)
	if e := book.EffectAbout(c.c, forceWeapon, ""); e != nil && e.Detail == name {
		minutes = min(minutes+f.Count(tallyImbued), 60*maxImbuing)
	}
	c.r.Strike(0, f, func() {
		c.r.Verdict(model.Full, fmt.Sprintf("%s imbued for %d h", name, minutes/60))
		c.r.Put(f, model.Effect{Name: forceWeapon, Detail: name})
		c.r.SetCount(f, tallyImbued, minutes, model.Forever)
	})
}

func fadeImbuing(r *rules.Resolution, f *rules.Figure, passed time.Duration) {
	if f.Count(tallyImbued) == 0 {
		return
	}
	left := max(0, f.Count(tallyImbued)-int(passed.Minutes()))
	r.SetCount(f, tallyImbued, left, model.Forever)
	if left == 0 {
		r.Clear(f, forceWeapon)
	}
}
