package d10

import (
	"cmp"
	"fmt"
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

type (
	action = book.Action[attempt, book.NoCost]
	demand = book.Demand[book.NoCost]
)

// attempt has the actor's profile as it was when the attempt began.
type attempt struct {
	profile
	*rules.Attempt
}

// The lengths of actions, in eighths.
const (
	eighth  = 1
	quarter = 2
	half    = 4
	whole   = 8
)

// followUp is added to a strike's step for what comes of it, so that each keeps its dice whatever else is chosen.
const followUp = rules.AnyNumber

const inputDistance = "distance"

func (s *set) commonActions() []*action {
	actions := []*action{pickUpAnything.Action(), &disarm, &feint, &designate, &mark, wookieeRage(&s.Rage), &release}
	for i := range s.Power {
		if pw := &s.Power[i]; pw.Rule != passive && pw.Rule != reaction {
			actions = append(actions, pw.action())
		}
	}
	for _, v := range slices.Concat(skills, attributes) {
		actions = append(actions, v.action())
	}
	return append(actions, &move, &standUp, &tend, &treat, &falling, affliction("Poison", poisoned), affliction("Disease", diseased))
}

func (p profile) actions() []*action {
	var attacks, grenades []*action
	for _, w := range p.carriedWeapons() {
		if w.Grenade {
			grenades = append(grenades, grenade{w}.action())
		} else {
			attacks = append(attacks, w.action())
		}
	}
	return slices.Concat(attacks, grenades, p.common)
}

// takes is the demand of an attempt that lasts so many eighths. barred may be empty.
func takes(time int, barred string) demand {
	return demand{Ruling: rules.Ruling{Time: time, Barred: barred}}
}

func showTime(_ attempt, d demand, plan *rules.Plan) {
	if d.Time > 0 {
		plan.Costs = []rules.Badge{{Text: duration(d.Time)}}
	}
}

// checkSight bars someone who sees by the Force from a target that they cannot find.
func (a attempt) checkSight(d demand) demand {
	if !a.has(forceSight) {
		return d
	}
	for _, target := range a.Targets {
		if target != a.Actor && (a.c.Has(cutOff) || target.Has(cutOff) || target.Choices.On(keyForceDead)) {
			d.Bar(a.c.Name + " cannot perceive " + target.Name + " without the Force")
		}
	}
	return d
}

// fraction is a length of time in a glyph or two.
func fraction(eighths int) string {
	switch eighths {
	case 0:
		return ""
	case eighth:
		return "⅛"
	case quarter:
		return "¼"
	case half:
		return "½"
	case whole:
		return "whole"
	default:
		return fmt.Sprintf("%d/8", eighths)
	}
}

func duration(eighths int) string {
	switch eighths {
	case eighth:
		return "Eighth action"
	case quarter:
		return "Quarter action"
	case half:
		return "Half action"
	case whole:
		return "Whole action"
	default:
		return fmt.Sprintf("%d eighths", eighths)
	}
}

// shortened is the usual time, or a perk's if that is less.
func (p profile) shortened(usual int, by perk) int {
	return min(usual, cmp.Or(p.perk(by), usual))
}

// distanceField is typed only: the GM can see the table.
func distanceField() rules.Field {
	return book.ShownIf(false, book.Optional(book.Number(inputDistance, "Paces", 0, maxHealth, 0), "in range"))
}

func (a attempt) outOfRange(paces int) string {
	if a.Inputs.Int(inputDistance) <= paces {
		return ""
	}
	return fmt.Sprintf("%s reaches only %d paces", a.Action, paces)
}

// ask is the actor's own d10 roll.
func (a attempt) ask(label string, bonus model.Total) rules.Ask {
	if extra := a.Modified(nil); len(extra) > 0 {
		bonus = append(extendable(label, bonus), extra...)
	}
	return rules.Ask{Role: model.Check, Owner: a.Actor, Label: label, Dice: d10, Bonus: bonus}
}

// targetOrSelf is the target, or else the actor.
func (a attempt) targetOrSelf() *rules.Figure {
	if len(a.Targets) > 0 {
		return a.Targets[0]
	}
	return a.Actor
}

func (a attempt) describeTargets(describe func(target profile) string) []string {
	return book.Map(book.Map(a.Targets, a.Of), describe)
}

func (p profile) describeCheck(v *value) string {
	return v.label + " " + book.Signed(p.check(v, occasion{}).Value())
}

// oppose rolls a target's side of a contest, and reports whether it meets the score.
func oppose(r *rules.Resolution, target *rules.Figure, label string, bonus model.Total, score int) bool {
	total := r.Roll(rules.Ask{Role: model.Resist, Owner: target, Label: label, Dice: d10, Bonus: bonus, Passes: rules.AtLeast(score)}).Total
	r.Compare(score, label, total)
	return total >= score
}

// meets settles the current strike by a TN, and reports whether it was met.
func meets(r *rules.Resolution, total, tn int) bool {
	r.Compare(total, "TN", tn)
	if total < tn {
		r.Verdict(model.Failed, "Fails")
		return false
	}
	r.Verdict(model.Full, "Succeeds")
	return true
}

// countUse tallies one more use. Limits by the round or the fight bind only in a fight.
func countUse(r *rules.Resolution, f *rules.Figure, key string, until model.Period) {
	if until > model.Fight || r.Situation.Fighting(f) {
		r.SetCount(f, key, f.Count(key)+1, until)
	}
}

// timedEffect is an effect that lasts some rounds, or until time passes if that is 0.
func timedEffect(name string, rounds int, amounts map[string]int) model.Effect {
	effect := model.Effect{Name: name, Ends: model.AtTurnStart, Turns: rounds}
	if rounds == 0 {
		effect.Ends = model.WithTime
	}
	for _, key := range sortedKeys(amounts) {
		modifier := model.Modifier{Key: key, Amount: amounts[key]}
		if key == keySpeedTimes {
			modifier = model.Modifier{Key: speed.key, Op: model.Scale, Amount: 100 * amounts[key]}
		}
		effect.Modifiers = append(effect.Modifiers, modifier)
	}
	return effect
}
