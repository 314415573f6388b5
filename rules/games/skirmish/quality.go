package skirmish

import (
	"slices"
	"strconv"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

const maxCheckDice = 6

// leaderField is on by default, since squads keep close. It counts only if the side has a Leader who can lead.
func leaderField(key, label string) rules.Field {
	field := book.Switch(key, label)
	field.Default = model.Switch(true)
	return field
}

var (
	nearLeader       = leaderField(inputLeader, "Within Long of a Leader")
	targetNearLeader = leaderField(inputTargetLeader, "Target within Long of its Leader")
)

func (a attempt) nearLeaderField() rules.Field {
	return book.ShownIf(a.has(leader) || a.led(a.Situation, a.Actor), nearLeader)
}

// led reports whether f's side has a Leader other than f who is fit to lead.
func (s *set) led(situation *rules.Situation, f *rules.Figure) bool {
	return f.Seated() && slices.ContainsFunc(situation.Order, func(other *rules.Figure) bool { return s.leads(other, f) })
}

func (s *set) leads(other, f *rules.Figure) bool {
	return other != f && other.Knows(leader) && s.standing(other) && other.Side() == f.Side() && !other.Has(confused)
}

// qualityNeed is the number that f's Quality dice have to meet. Whatever helps, extra included, lowers it.
func (s *set) qualityNeed(situation *rules.Situation, f *rules.Figure, nearLeader bool, extra model.Total) model.Total {
	p := s.Of(f)
	need, bonus := book.Term("Quality", p.quality.Value()), p.checkBonus
	if slices.ContainsFunc(bonus, func(t model.Term) bool { return t.Op != model.Add }) { // only sums can be turned round
		bonus = model.Total{{Source: "Quality rolls", Amount: bonus.Value()}}
	}
	if nearLeader && s.led(situation, f) {
		bonus = bonus.Plus(leader, 1)
	}
	return plusNegated(plusNegated(need, bonus), extra)
}

func plusNegated(total, terms model.Total) model.Total {
	for _, term := range terms {
		term.Amount = -term.Amount
		total = append(total, term)
	}
	return total
}

// need is for a roll that the attempt has f make, with the GM's modifier.
func (a attempt) need(f *rules.Figure) model.Total {
	return a.qualityNeed(a.Situation, f, a.InputsFor(f).On(inputLeader), a.Modified(nil))
}

// targetNeed is for a roll that a target makes against the attempt.
func (a attempt) targetNeed(target *rules.Figure, extra model.Total) model.Total {
	return a.qualityNeed(a.Situation, target, a.Inputs.On(inputTargetLeader), extra)
}

// lowestFace is the least that passes: a 1 always fails and a 6 always succeeds.
func lowestFace(need model.Total) int { return min(max(need.Value(), bestQuality), worstQuality) }

func onFace(need model.Total) string { return strconv.Itoa(lowestFace(need)) + "+" }

func (p profile) qualityHint() string {
	return onFace(model.Total{{Amount: p.quality.Value() - p.checkBonus.Value()}})
}

func qualityRoll(role model.Role, who *rules.Figure, label string, need model.Total) rules.Ask {
	lowest := lowestFace(need)
	need = need.Plus("A 1 fails, a 6 succeeds", lowest-need.Value())
	return rules.Ask{Role: role, Owner: who, Label: label, Dice: d6, Need: need, Passes: rules.AtLeast(lowest)}
}

// successes rolls count Quality dice. Panache may throw up to panacheDice of the failures again, and then a Hero one.
func (r *resolution) successes(ask rules.Ask, count, panacheDice int) (passed int) {
	if count == 0 {
		return 0
	}
	passed = r.Pool(ask, count)
	for range min(panacheDice, count-passed) {
		roll, taken := r.OfferReroll(&ask, panache)
		if !taken {
			break
		}
		r.house.Cite(r.Resolution, housePanache)
		if ask.Passes(roll.Sum) {
			passed++
		}
	}
	if passed < count {
		if roll, taken := r.heroRerolls(&ask); taken && ask.Passes(roll.Sum) {
			passed++
		}
	}
	return passed
}

func facesSlot(role model.Role, label string, count int) rules.DiceSlot {
	return rules.DiceSlot{Role: role, Label: label + " " + strconv.Itoa(count) + "d6"}
}

var qualityCheck = action{
	Name: "Quality check",
	Describe: func(a attempt) rules.Action {
		return rules.Action{
			Aliases: []string{"Quality"}, Group: book.GroupChecks, Verb: "rolls", Beat: inputNeed, Hint: a.qualityHint(),
			Summary: "Quality dice for whatever the GM asks. It takes no action.",
			Inputs: []rules.Field{
				book.Number(inputDice, "Dice", 1, maxCheckDice, maxDice), book.Number(inputNeed, "Successes needed", 1, maxCheckDice, 1), a.nearLeaderField(),
			},
		}
	},
	Unready: attempt.helpless,
	Preview: func(a attempt, _ demand, plan *rules.Plan) {
		plan.Dice = []rules.DiceSlot{facesSlot(model.Check, "Quality", a.Inputs.Int(inputDice))}
	},
	Survey:  attempt.surveyOwnLeader,
	Resolve: resolves((*resolution).check),
}

func (r *resolution) check(a attempt) {
	r.Strike(stepAction, a.Actor, func() {
		ask, needed := qualityRoll(model.Check, a.Actor, "Quality", a.need(a.Actor)), a.Inputs.Int(inputNeed)
		passed, grade := r.successes(ask, a.Inputs.Int(inputDice), 0), model.Failed
		if passed >= needed {
			grade = model.Full
		}
		r.Compare(passed, "successes needed", needed)
		r.Verdict(grade, strconv.Itoa(passed)+" success"+book.If(passed != 1, "es"))
	})
}
