package fight

import (
	"fmt"
	"slices"
	"strconv"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/dice"
)

func (f *Fight) beginRound(round int) error {
	f.Scene.Round = round
	if f.logging() {
		f.log(model.Entry{Kind: model.RoundEntry, Text: "Round " + strconv.Itoa(round)})
	}
	return f.bringReinforcements()
}

// runTurnStart does what happens as a combatant's turn comes up, once a round, whether or not they can take it.
func (f *Fight) runTurnStart(who *rules.Figure) error {
	seat := &who.Seat
	if seat.Began == f.Scene.Round {
		return nil
	}
	if seat.Holding != 0 && seat.Holding < f.Scene.Round { // the held turn was never taken
		seat.Holding = 0
		if err := f.runTurnEnd(who); err != nil {
			return err
		}
	}
	if seat.Borrowed > 0 && seat.Borrowed >= f.about().Budget && who.Seated() && f.canAct(who) {
		f.Say(who, model.PlayEntry, "spent all of this turn in advance")
	}
	seat.Began, seat.Spent, seat.Borrowed = f.Scene.Round, seat.Borrowed, 0
	seat.Stride = model.Stride{}
	err := f.apply(func(r *rules.Resolution) {
		for _, bearer := range f.timedBy(who) {
			r.CountDown(bearer, seat.ID)
			r.Expire(bearer, seat.ID, model.AtTurnStart)
		}
		if !who.Seated() {
			return
		}
		r.Reset(who, model.Turn)
		f.Rules.BeginTurn(r, who)
	})
	if err != nil || len(who.Effects) == 0 || !who.Seated() {
		return err
	}
	return f.dealOngoingDamage(who)
}

// dealOngoingDamage deals the damage of the effects that hurt each turn. Armour does not count.
func (f *Fight) dealOngoingDamage(who *rules.Figure) error {
	effects := who.Effects
	for i := range effects {
		effect := &effects[i]
		if effect.Damage == "" {
			continue
		}
		harm, err := dice.Parse(effect.Damage)
		if err != nil {
			return fmt.Errorf("the damage of %s on %s: %w", effect.Name, who.Name, err)
		}
		err = f.ResolveHarm(model.Entry{Kind: model.PlayEntry}, []*rules.Figure{who}, func(r *rules.Resolution) {
			r.Strike(i, who, func() {
				r.Verdict(model.Ungraded, effect.Name)
				amount, most := harm.Bounds()
				if amount < most {
					amount = r.Roll(rules.Ask{Role: model.Damage, Owner: who, Label: effect.Name, Dice: harm}).Total
				}
				r.Deal(amount, func(amount int) { r.ChangeHealth(f.Rules, who, model.Hurt, amount) })
			})
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func (f *Fight) runTurnEnd(who *rules.Figure) error {
	bearers := f.timedBy(who)
	if len(bearers) == 0 {
		return nil
	}
	var entry *model.Entry
	if len(who.Effects) == 1 && who.Effects[0].Name == rules.Surprised { // the fight's first line has told of it
		entry = &model.Entry{Kind: model.TurnEntry}
	}
	return f.resolve(entry, func(r *rules.Resolution) {
		for _, bearer := range bearers {
			r.Expire(bearer, who.Seat.ID, model.AtTurnEnd)
		}
	})
}

// timedBy lists the combatants who bear an effect that is counted on the turns of anchor.
func (f *Fight) timedBy(anchor *rules.Figure) []*rules.Figure {
	if f.simulation != nil {
		return f.recall().timed[anchor.Number()]
	}
	return slices.DeleteFunc(f.Combatants(), func(bearer *rules.Figure) bool {
		return !slices.ContainsFunc(bearer.Effects, func(e model.Effect) bool { return e.Anchor == anchor.Seat.ID })
	})
}
