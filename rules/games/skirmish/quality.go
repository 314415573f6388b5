package skirmish

import (
	"slices"
	"strconv"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

const (
	qualityCheck = "Quality check"
	termModifier = "Modifier"
	maxCheckDice = 6
)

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

// led reports whether f's side has a Leader other than f who is fit to lead.
func (s *set) led(scene *rules.Scene, f *rules.Figure) bool {
	return f.Seated() && slices.ContainsFunc(scene.Order, func(other *rules.Figure) bool { return s.leads(other, f) })
}

func (s *set) leads(other, f *rules.Figure) bool {
	return other != f && s.standing(other) && other.Knows(leader) && other.Side() == f.Side() && !other.Has(confused)
}

// need is the number that f's Quality dice have to meet. Whatever helps, extra included, lowers it.
func (s *set) need(scene *rules.Scene, f *rules.Figure, nearLeader bool, extra model.Total) model.Total {
	p := s.of(f.Character)
	need, bonus := model.Total{{Source: "Quality", Amount: p.quality().Value()}}, p.checkBonus()
	if slices.ContainsFunc(bonus, func(t model.Term) bool { return t.Op != model.Add }) { // only sums can be turned round
		bonus = model.Total{{Source: "Quality rolls", Amount: bonus.Value()}}
	}
	if nearLeader && s.led(scene, f) {
		bonus = bonus.Plus(leader, 1)
	}
	for _, term := range append(bonus, extra...) {
		term.Amount = -term.Amount
		need = append(need, term)
	}
	return need
}

// ownNeed is need for a roll that an attempt has f make, with the GM's modifier.
func (s *set) ownNeed(scene *rules.Scene, f *rules.Figure, a rules.Attempt) model.Total {
	return s.need(scene, f, a.InputsFor(f).On(inputLeader), model.Total{}.Plus(termModifier, a.Modifier))
}

// lowestFace is the least that passes: a 1 always fails and a 6 always succeeds.
func lowestFace(need model.Total) int { return min(max(need.Value(), bestQuality), worstQuality) }

func onFace(need model.Total) string { return strconv.Itoa(lowestFace(need)) + "+" }

func qualityHint(p profile) string {
	return onFace(model.Total{{Amount: p.quality().Value() - p.checkBonus().Value()}})
}

func qualityRoll(role model.Role, who *rules.Figure, label string, need model.Total) rules.Ask {
	lowest := lowestFace(need)
	need = need.Plus("A 1 fails, a 6 succeeds", lowest-need.Value())
	return rules.Ask{Role: role, Owner: who, Label: label, Dice: d6, Need: need, Passes: func(face int) bool { return face >= lowest }}
}

// successes rolls count Quality dice. Panache may throw up to flourishes of the failures again, and then a Hero one.
func (g *ruling) successes(ask rules.Ask, count, flourishes int) (passed int) {
	if count == 0 {
		return 0
	}
	passed = g.Pool(ask, count)
	for range min(flourishes, count-passed) {
		roll, taken := g.OfferReroll(&ask, panache)
		if !taken {
			break
		}
		if g.cite(housePanache); ask.Passes(roll.Sum) {
			passed++
		}
	}
	if passed < count {
		if roll, taken := g.heroRerolls(&ask); taken && ask.Passes(roll.Sum) {
			passed++
		}
	}
	return passed
}

func facesSlot(role model.Role, label string, count int) rules.DiceSlot {
	return rules.DiceSlot{Role: role, Label: label + " " + strconv.Itoa(count) + "d6"}
}

func (s *set) checkAction() *action {
	return &action{
		Action: rules.Action{
			Name: qualityCheck, Aliases: []string{"Quality"}, Group: groupChecks, Verb: "rolls", Beat: inputNeed,
			Summary: "Quality dice for whatever the GM asks. It takes no action.",
			Inputs: []rules.Field{
				book.Number(inputDice, "Dice", 1, maxCheckDice, maxDice), book.Number(inputNeed, "Successes needed", 1, maxCheckDice, 1), nearLeader,
			},
		},
		hint: qualityHint, anytime: true,
		plan: func(_ *rules.Scene, a rules.Attempt) rules.Plan {
			return rules.Plan{Dice: []rules.DiceSlot{facesSlot(model.Check, "Quality", a.Inputs.Int(inputDice))}}
		},
		resolve: (*ruling).check,
	}
}

func (g *ruling) check(a rules.Attempt) {
	g.Strike(stepAction, a.Actor, func() {
		ask, needed := qualityRoll(model.Check, a.Actor, "Quality", g.ownNeed(g.Scene, a.Actor, a)), a.Inputs.Int(inputNeed)
		passed, grade := g.successes(ask, a.Inputs.Int(inputDice), 0), model.Failed
		if passed >= needed {
			grade = model.Full
		}
		g.Compare(passed, "successes needed", needed)
		g.Verdict(grade, counted(passed, "success", "successes"))
	})
}
