package d10

import (
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/dice"
	"holoscreen/rules/sets/internal/book"
)

const (
	inputPaces = "paces"
	inputHarm  = "harm"
	maxFall    = 100
)

type falling struct{}

func (falling) name() string { return "Falling" }

func (falling) describe(p profile) (rules.Action, bool) {
	return rules.Action{
		Aliases: []string{"Fall"}, Group: groupHazards, Summary: p.house.WriteIn("{fall_dice} for every {fall_paces} paces."),
		Inputs: []rules.Field{book.Number(inputPaces, "Paces", 1, maxFall, p.house.Int(houseFallPaces))},
	}, true
}

func (s *set) fallDice(paces int) (sum dice.Expr) {
	for range paces / s.house.Int(houseFallPaces) {
		sum = sum.Add(s.house.Dice(houseFallDice))
	}
	return sum
}

func (falling) plan(d deed) rules.Plan {
	return rules.Plan{Dice: []rules.DiceSlot{slot(model.Damage, "Damage "+d.fallDice(d.Inputs.Int(inputPaces)).String())}}
}

func (falling) resolve(r *rules.Resolution, d deed) {
	d.cite(r, houseFallDice)
	d.suffer(r, 0, d.Actor, "Falls", d.fallDice(d.Inputs.Int(inputPaces)))
}

// suffer is damage that nobody deals.
func (s *set) suffer(r *rules.Resolution, step int, f *rules.Figure, verdict string, harm dice.Expr) {
	r.Strike(step, f, func() {
		r.Verdict(model.Full, verdict)
		r.Deal(r.Roll(rules.Ask{Role: model.Damage, Owner: f, Label: "Damage", Dice: harm}).Total, func(amount int) { s.hurt(r, f, amount) })
	})
}

// affliction puts on a poison or a disease of a given strength.
type affliction struct{ label, condition string }

func (a affliction) name() string { return a.label }

func (a affliction) describe(p profile) (rules.Action, bool) {
	return rules.Action{
		Group: groupHazards, Summary: "Lasts until Aid or Purify meets its TN. It can do damage as each turn begins.",
		Barred: book.If(!living(p.c), p.c.Name+" is a droid"),
		Inputs: []rules.Field{
			book.Number(inputTN, "TN", 1, maxScore, p.conditions[a.condition].Cure),
			{Key: inputHarm, Label: "Each turn", Kind: rules.DiceField, Optional: true, Hint: "no damage"},
		},
	}, true
}

func (affliction) plan(deed) rules.Plan { return rules.Plan{} }

func (a affliction) resolve(r *rules.Resolution, d deed) {
	tn := d.Inputs.Int(inputTN)
	r.Put(d.Actor, model.Effect{Name: a.condition, Detail: d.Inputs.Text(inputHarm), Modifiers: []model.Modifier{{Key: keyCureTN, Amount: tn}}})
	r.Remark(d.Actor, r.Sprintf("TN %d to cure", tn))
}

// BeginTurn does the harm that comes each turn, and then keeps up a held power.
func (s *set) BeginTurn(r *rules.Resolution, f *rules.Figure) {
	// Steps below zero keep these dice apart from those of the held power.
	step := 0
	harm := func(verdict string, expr dice.Expr) {
		if !expr.IsZero() && !s.of(f.Character).down() {
			step--
			s.suffer(r, step, f, verdict, expr)
		}
	}
	harm("Chokes", s.choking(r, f))
	for _, e := range f.Effects {
		if condition := s.conditions[e.Name]; condition != nil {
			harm(e.Name, condition.Harm.Add(book.Dice(model.Text(e.Detail))))
		}
	}
	s.concentrate(r, f)
}

// choking counts a round without a breath mask, and returns its damage once the breath has run out.
func (s *set) choking(r *rules.Resolution, f *rules.Figure) dice.Expr {
	if !f.Choices.On(keyNoMask) {
		if f.Count(tallyBreath) > 0 {
			r.SetCount(f, tallyBreath, 0, model.Fight)
		}
		return dice.Expr{}
	}
	p := s.of(f.Character)
	harm, left := sumDice(p.withDice(nil, situation{}, keyChoking)), p.attribute(toughness).Value()-f.Count(tallyBreath)
	if harm.IsZero() || left <= 0 {
		return harm
	}
	countUse(r, f, tallyBreath, model.Fight)
	r.Remark(f, r.Sprintf("holds their breath (%d more)", left-1))
	return dice.Expr{}
}
