package d10

import (
	"cmp"
	"fmt"
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
	"holoscreen/rules/dice"
)

const (
	inputTN         = "tn"
	inputDifficulty = "difficulty"
	inputTake       = "take"
	tendTN          = 10
)

// check is a roll of a skill or an attribute.
type check struct{ *value }

func (c check) name() string { return c.label }

func (c check) takes(p profile) int {
	if c.value == athletics || c.value == acrobatics {
		return p.perk(sureFooting)
	}
	return 0
}

// sureOf takes Sokan's number in place of a resistance roll, if that is enough to meet the score.
func (p profile) sureOf(r *rules.Resolution, f *rules.Figure, v *value, score int) bool {
	taken := check{v}.takes(p)
	if taken == 0 {
		return false
	}
	ask := taking(rules.Ask{Role: model.Resist, Owner: f, Label: v.label, Bonus: p.check(v, situation{})}, taken)
	if ask.Bonus.Value() < score {
		return false
	}
	r.Compare(score, v.label, r.Roll(ask).Total)
	return true
}

func taking(ask rules.Ask, number int) rules.Ask {
	ask.Dice, ask.Bonus = dice.Expr{}, nested(ask.Label, ask.Bonus).Plus("Sokan, in place of the die", number)
	return ask
}

// spendTrick adds a Mind Trick on the target to a Persuade check, and ends it.
func (d deed) spendTrick(r *rules.Resolution, bonus model.Total) model.Total {
	target := d.patient()
	trick := d.effectOn(mindTrick, target.ID)
	if trick == nil {
		return bonus
	}
	bonus = nested(persuade.label, bonus).Plus(mindTrick, carried(trick, keyTricked))
	r.Lift(d.Actor, func(e model.Effect) bool { return e.Name == mindTrick && e.About == target.ID })
	return bonus
}

func (c check) describe(p profile) (rules.Action, bool) {
	description := rules.Action{
		Group: groupChecks, Hint: book.Signed(p.check(c.value, situation{}).Value()), Summary: "Roll a d10, and meet the TN.", Beat: inputTN,
		Inputs: []rules.Field{
			book.Optional(book.Number(inputTN, "TN", 1, maxScore, 0), "none"),
			optionalChoice(inputDifficulty, "Difficulty", "none", names(p.Difficulty)...),
			offered(book.Switch(inputTake, fmt.Sprintf("Take %d", c.takes(p))), c.takes(p) > 0),
		},
	}
	switch c.value {
	case athletics:
		description.Inputs = append(description.Inputs,
			offered(book.Switch(string(whenClimbing), "Climbing"), p.needs(whenClimbing)), offered(book.Switch(keyJump, "Jumping"), p.c.Has(surge)))
	case persuade:
		description.MaxTargets = 1
		description.Inputs = append(description.Inputs, offered(book.Switch(string(whenIntimidating), "Intimidating"), p.needs(whenIntimidating)))
	}
	return description, true
}

// tn is 0 for a roll that is only to be read out.
func (check) tn(d deed) int {
	if i := slices.IndexFunc(d.Difficulty, func(rung difficulty) bool { return rung.Name == d.Inputs.Text(inputDifficulty) }); i >= 0 {
		return d.Inputs.IntOr(inputTN, d.Difficulty[i].TN)
	}
	return d.Inputs.Int(inputTN)
}

func (c check) plan(d deed) rules.Plan {
	plan := rules.Plan{Barred: d.lacks(inputTake, c.takes(d.profile) > 0, "Sokan for this check")}
	if !d.Inputs.On(inputTake) {
		plan.Dice = []rules.DiceSlot{slot(model.Check, c.label+" d10")}
	}
	if c.value == persuade && d.scene.Fighting(d.Actor) {
		plan.Time = d.shortened(whole, persuadeTime)
	}
	return plan
}

func (c check) resolve(r *rules.Resolution, d deed) {
	bonus, target := rules.Adjusted(d.Actor.Character, d.check(c.value, situation{switches: d.Inputs}), rules.AllChecks), d.patient()
	if c.value == persuade {
		bonus = d.spendTrick(r, bonus)
	}
	ask := d.ask(c.label, bonus)
	if taken := c.takes(d.profile); d.Inputs.On(inputTake) && taken > 0 {
		ask = taking(ask, taken)
	}
	r.Strike(0, target, func() {
		if total := r.Roll(ask).Total; c.tn(d) > 0 {
			meets(r, total, c.tn(d))
		} else {
			r.Verdict(model.Ungraded, fmt.Sprint(total))
		}
	})
}

// tend is Aid for a night's rest.
type tend struct{}

func (tend) name() string { return "Tend Wounds" }

func (tend) describe(p profile) (rules.Action, bool) {
	return rules.Action{
		Group: groupOther, Hint: book.Signed(p.check(aid, situation{}).Value()), MaxTargets: 1, Friendly: true,
		Summary: fmt.Sprintf("Aid at TN %d: the patient's next night heals ×%d.", tendTN, p.house.Int(houseCareTimes)),
	}, true
}

func (tend) plan(deed) rules.Plan {
	return rules.Plan{Time: whole, Dice: []rules.DiceSlot{slot(model.Check, "Aid d10")}}
}

func (tend) resolve(r *rules.Resolution, d deed) {
	r.Strike(0, d.patient(), func() {
		if meets(r, r.Roll(d.ask(aid.label, d.check(aid, situation{}))).Total, tendTN) {
			r.Put(d.patient(), model.Effect{Name: tended})
		}
	})
}

// treat is Aid against poison and disease.
type treat struct{}

func (treat) name() string { return "Treat" }

func (treat) describe(p profile) (rules.Action, bool) {
	return rules.Action{
		Group: groupOther, Hint: book.Signed(p.check(aid, situation{}).Value()), MaxTargets: 1, Friendly: true,
		Summary: "Aid ends a poison or a disease whose TN it meets.",
	}, true
}

func (treat) plan(d deed) rules.Plan {
	return rules.Plan{Time: whole, Barred: d.nothingToCure(), Dice: []rules.DiceSlot{slot(model.Check, "Aid d10")}}
}

func (treat) resolve(r *rules.Resolution, d deed) {
	r.Strike(0, d.patient(), func() { d.cure(r, d.patient(), r.Roll(d.ask(aid.label, d.check(aid, situation{}))).Total) })
}

// cureTN is 0 for an effect that cannot be treated.
func (s *set) cureTN(e model.Effect) int {
	if condition := s.conditions[e.Name]; condition != nil {
		return cmp.Or(carried(&e, keyCureTN), condition.Cure)
	}
	return 0
}

// easiestCure is 0 if the character has nothing to treat.
func (s *set) easiestCure(c *model.Character) (lowest int) {
	for _, e := range c.Effects {
		if tn := s.cureTN(e); tn > 0 && (lowest == 0 || tn < lowest) {
			lowest = tn
		}
	}
	return lowest
}

func (d deed) nothingToCure() string {
	return book.If(d.easiestCure(d.patient().Character) == 0, d.patient().Name+" has no poison or disease")
}

func (s *set) cure(r *rules.Resolution, f *rules.Figure, total int) {
	if meets(r, total, s.easiestCure(f.Character)) {
		r.Lift(f, func(e model.Effect) bool { return s.cureTN(e) > 0 && s.cureTN(e) <= total })
	}
}
