package d10

import (
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
	"holoscreen/rules/dice"
)

const (
	inputPaces = "paces"
	inputHarm  = "harm"
	maxFall    = 100
)

var falling = action{
	Name: "Falling", Reflex: true,
	Describe: func(a attempt) rules.Action {
		return rules.Action{
			Aliases: []string{"Fall"}, Group: groupHazards, Verb: "faces", Summary: a.house.WriteIn("{fall_dice} for every {fall_paces} paces."),
			Inputs: []rules.Field{book.Number(inputPaces, "Paces", 1, maxFall, a.house.Int(houseFallPaces))},
		}
	},
	Preview: func(a attempt, _ demand, plan *rules.Plan) {
		plan.Dice = []rules.DiceSlot{book.Slot(model.Damage, "Damage "+a.fallDice(a.Inputs.Int(inputPaces)).String())}
	},
	Resolve: func(r *rules.Resolution, a attempt, _ demand) {
		a.house.Cite(r, houseFallDice)
		a.takeDamage(r, 0, a.Actor, "Falls", a.fallDice(a.Inputs.Int(inputPaces)))
	},
}

func (s *set) fallDice(paces int) dice.Expr {
	return repeated(s.house.Dice(houseFallDice), paces/s.house.Int(houseFallPaces))
}

// takeDamage is damage that nobody deals.
func (s *set) takeDamage(r *rules.Resolution, step int, f *rules.Figure, verdict string, harm dice.Expr) {
	r.Strike(step, f, func() {
		r.Verdict(model.Full, verdict)
		r.Deal(r.Roll(rules.Ask{Role: model.Damage, Owner: f, Label: "Damage", Dice: harm}).Total, func(amount int) { r.ChangeHealth(s, f, model.Hurt, amount) })
	})
}

// affliction puts on a poison or a disease of a given strength.
func affliction(name, condition string) *action {
	return &action{
		Name: name, Reflex: true,
		Describe: func(a attempt) rules.Action {
			return rules.Action{
				Group: groupHazards, Verb: "faces", Summary: "Lasts until Aid or Purify meets its TN. It can do damage as each turn begins.",
				Inputs: []rules.Field{
					book.Number(inputTN, "TN", 1, maxScore, a.conditions[condition].Cure),
					{Key: inputHarm, Label: "Each turn", Kind: rules.DiceField, Optional: true, Hint: "no damage"},
				},
			}
		},
		Unready: func(a attempt) string { return notLiving(a.c) },
		Resolve: func(r *rules.Resolution, a attempt, _ demand) {
			tn := a.Inputs.Int(inputTN)
			r.Put(a.Actor, model.Effect{Name: condition, Detail: a.Inputs.Text(inputHarm), Modifiers: []model.Modifier{{Key: keyCureTN, Amount: tn}}})
			r.Remarkf(a.Actor, "TN %d to cure", tn)
		},
	}
}

// beginTurn does the harm that comes each turn, and then keeps up a held power.
func (s *set) beginTurn(r *rules.Resolution, f *rules.Figure) {
	if f.Seat.Due > 0 { // not here yet
		return
	}
	s.noteFirstRound(r, f)
	// Steps below zero keep these dice apart from those of the held power.
	step := 0
	harm := func(verdict string, expr dice.Expr) {
		if !expr.IsZero() && !s.Of(f).down() {
			step--
			s.takeDamage(r, step, f, verdict, expr)
		}
	}
	choking, breaths := s.holdBreath(r, f, 1)
	if breaths > 0 {
		r.Remarkf(f, "holds their breath (%d more)", s.Of(f).breathLeft())
	} else {
		harm("Chokes", choking)
	}
	for _, e := range f.Effects {
		harm(e.Name, s.harmOf(e))
	}
	s.concentrate(r, f)
}

// harmOf is the damage that an effect does each round, if any.
func (s *set) harmOf(e model.Effect) dice.Expr {
	if condition := s.conditions[e.Name]; condition != nil {
		return condition.Harm.Add(book.Dice(model.Text(e.Detail)))
	}
	return dice.Expr{}
}

func (p profile) breathLeft() int {
	return max(0, p.attribute(toughness).Value()-p.c.Count(tallyBreath))
}

// holdBreath counts some rounds without a breath mask. It returns the damage of each, and for how many of them the breath lasts.
func (s *set) holdBreath(r *rules.Resolution, f *rules.Figure, rounds int) (harm dice.Expr, held int) {
	if !f.Choices.On(keyNoMask) {
		return harm, 0
	}
	p := s.Of(f)
	if harm = sumDice(p.withDice(nil, occasion{}, keyChoking)); !harm.IsZero() {
		held = min(rounds, p.breathLeft())
		r.SetCount(f, tallyBreath, f.Count(tallyBreath)+held, model.Adventure) // until the mask is on again
	}
	return harm, held
}

// harmOverTime does the harm that comes each round while time passes, as one roll a minute, until f is down.
// It reports whether there is any such harm.
func (s *set) harmOverTime(r *rules.Resolution, f *rules.Figure, minutes int) bool {
	rounds, hp, taken := s.house.Int(houseMinuteRounds), s.Of(f).hp(), 0
	for minute := 1; minute <= min(minutes, book.MinutesInDay); minute++ {
		choking, held := s.holdBreath(r, f, rounds)
		harm := repeated(choking, rounds-held)
		for _, e := range f.Effects {
			harm = harm.Add(repeated(s.harmOf(e), rounds))
		}
		if choking.IsZero() && harm.IsZero() {
			return false
		}
		if taken >= hp {
			break
		}
		if !harm.IsZero() {
			s.house.Cite(r, houseMinuteRounds)
			taken += max(0, r.Roll(rules.Ask{Role: model.Health, Owner: f, Label: r.Sprintf("Harm in minute %d", minute), Dice: harm}).Total)
		}
	}
	if taken > 0 {
		r.ChangeHealth(s, f, model.Hurt, taken)
	}
	return true
}

// repeated is the dice of so many rolls together.
func repeated(rolled dice.Expr, count int) (sum dice.Expr) {
	for range count {
		sum = sum.Add(rolled)
	}
	return sum
}
