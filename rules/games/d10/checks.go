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

// action is a roll of a skill or an attribute. Even the helpless roll an attribute, since it takes no will.
func (v *value) action() *action {
	return &action{Name: v.label, Reflex: v.base == nil, Describe: v.describe, Demand: v.demand, Preview: v.preview, Reach: book.Anywhere[attempt], Resolve: v.resolve}
}

// sureNumber is what Sokan lets the character take in place of the die, or 0.
func (p profile) sureNumber(v *value) int {
	if v == athletics || v == acrobatics {
		return p.perk(sureFooting)
	}
	return 0
}

// resistsWithSokan takes Sokan's number in place of a resistance roll, if that is enough to meet the score.
func (p profile) resistsWithSokan(r *rules.Resolution, f *rules.Figure, v *value, score int) bool {
	taken := p.sureNumber(v)
	if taken == 0 {
		return false
	}
	ask := taking(rules.Ask{Role: model.Resist, Owner: f, Label: v.label, Bonus: p.check(v, occasion{})}, taken)
	if ask.Bonus.Value() < score {
		return false
	}
	r.Compare(score, v.label, r.Roll(ask).Total)
	return true
}

func taking(ask rules.Ask, number int) rules.Ask {
	ask.Dice, ask.Bonus = dice.Expr{}, extendable(ask.Label, ask.Bonus).Plus("Sokan, in place of the die", number)
	return ask
}

// spendTrick adds a Mind Trick on the target to a Persuade check, and ends it.
func (a attempt) spendTrick(r *rules.Resolution, bonus model.Total) model.Total {
	target := a.targetOrSelf()
	trick := book.EffectAbout(a.c, mindTrick, target.ID)
	if trick == nil {
		return bonus
	}
	bonus = extendable(persuade.label, bonus).Plus(mindTrick, book.ModifierOf(trick, keyTricked))
	r.Lift(a.Actor, func(e model.Effect) bool { return e.Name == mindTrick && e.About == target.ID })
	return bonus
}

func (v *value) describe(a attempt) rules.Action {
	description := rules.Action{
		Group: book.GroupChecks, Verb: "rolls", Hint: book.Signed(a.check(v, occasion{}).Value()), Summary: "Roll a d10, and meet the TN.", Beat: inputTN,
		Inputs: []rules.Field{
			book.Optional(book.Number(inputTN, "TN", 1, maxScore, 0), "none"),
			optionalChoice(inputDifficulty, "Difficulty", "none", names(a.Difficulty)...),
			book.ShownIf(a.sureNumber(v) > 0, book.Switch(inputTake, cmp.Or(book.If(a.sureNumber(v) == 0, "Take Sokan's number"), fmt.Sprintf("Take %d", a.sureNumber(v))))),
		},
	}
	switch v {
	case athletics:
		description.Inputs = append(description.Inputs,
			book.ShownIf(a.needs(whenClimbing), book.Switch(string(whenClimbing), "Climbing")), book.ShownIf(a.c.Has(surge), book.Switch(keyJump, "Jumping")))
	case persuade:
		description.MaxTargets = 1
		description.Inputs = append(description.Inputs, book.ShownIf(a.needs(whenIntimidating), book.Switch(string(whenIntimidating), "Intimidating")))
	}
	return description
}

// tn is 0 for a roll that is only to be read out.
func (a attempt) tn() int {
	if i := slices.IndexFunc(a.Difficulty, func(rung difficulty) bool { return rung.Name == a.Inputs.Text(inputDifficulty) }); i >= 0 {
		return a.Inputs.IntOr(inputTN, a.Difficulty[i].TN)
	}
	return a.Inputs.Int(inputTN)
}

func (v *value) demand(a attempt) (d demand) {
	if a.Inputs.On(inputTake) && a.sureNumber(v) == 0 {
		d.Bar(a.c.Name + " does not have Sokan for this check")
	}
	if v == persuade && a.Situation.Fighting(a.Actor) {
		d.Time = a.shortened(whole, persuadeTime)
	}
	return d
}

func (v *value) preview(a attempt, _ demand, plan *rules.Plan) {
	if !a.Inputs.On(inputTake) {
		plan.Dice = []rules.DiceSlot{book.Slot(model.Check, v.label+" d10")}
	}
}

func (v *value) resolve(r *rules.Resolution, a attempt, _ demand) {
	in := occasion{climbing: a.Inputs.On(string(whenClimbing)), jumping: a.Inputs.On(keyJump), intimidating: a.Inputs.On(string(whenIntimidating))}
	bonus, target := rules.Adjusted(a.Actor.Character, a.check(v, in), rules.AllChecks), a.targetOrSelf()
	if v == persuade {
		bonus = a.spendTrick(r, bonus)
	}
	ask := a.ask(v.label, bonus)
	if taken := a.sureNumber(v); a.Inputs.On(inputTake) && taken > 0 {
		ask = taking(ask, taken)
	}
	r.Strike(0, target, func() {
		if total := r.Roll(ask).Total; a.tn() > 0 {
			meets(r, total, a.tn())
		} else {
			r.Verdict(model.Ungraded, fmt.Sprint(total))
		}
	})
}

// tend is Aid for a night's rest.
var tend = action{
	Name: "Tend Wounds", Reach: adjacent, Preview: previewAid,
	Describe: func(a attempt) rules.Action {
		return a.describeAid(fmt.Sprintf("Aid at TN %d: the patient's next night heals ×%d.", tendTN, a.house.Int(houseCareTimes)))
	},
	Demand: func(attempt) demand { return takes(whole, "") },
	Resolve: func(r *rules.Resolution, a attempt, _ demand) {
		r.Strike(0, a.targetOrSelf(), func() {
			if meets(r, a.rollAid(r), tendTN) {
				r.Put(a.targetOrSelf(), model.Effect{Name: tended})
			}
		})
	},
}

// treat is Aid against poison and disease.
var treat = action{
	Name: "Treat", Reach: adjacent, Preview: previewAid,
	Describe: func(a attempt) rules.Action {
		return a.describeAid("Aid ends a poison or a disease whose TN it meets.")
	},
	Demand: func(a attempt) demand { return takes(whole, a.nothingToCure()) },
	Resolve: func(r *rules.Resolution, a attempt, _ demand) {
		r.Strike(0, a.targetOrSelf(), func() { a.cure(r, a.targetOrSelf(), a.rollAid(r)) })
	},
}

func (a attempt) describeAid(summary string) rules.Action {
	return rules.Action{Group: book.GroupOther, Hint: book.Signed(a.check(aid, occasion{}).Value()), MaxTargets: 1, Friendly: true, Summary: summary}
}

func previewAid(_ attempt, _ demand, plan *rules.Plan) {
	plan.Dice = []rules.DiceSlot{book.Slot(model.Check, "Aid d10")}
}

func (a attempt) rollAid(r *rules.Resolution) int {
	return r.Roll(a.ask(aid.label, a.check(aid, occasion{}))).Total
}

// cureTN is 0 for an effect that cannot be treated.
func (s *set) cureTN(e model.Effect) int {
	if condition := s.conditions[e.Name]; condition != nil {
		return cmp.Or(book.ModifierOf(&e, keyCureTN), condition.Cure)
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

func (a attempt) nothingToCure() string {
	return book.If(a.easiestCure(a.targetOrSelf().Character) == 0, a.targetOrSelf().Name+" has no poison or disease")
}

func (s *set) cure(r *rules.Resolution, f *rules.Figure, total int) {
	if meets(r, total, s.easiestCure(f.Character)) {
		r.Lift(f, func(e model.Effect) bool { return s.cureTN(e) > 0 && s.cureTN(e) <= total })
	}
}
