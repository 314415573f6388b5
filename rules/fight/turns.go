package fight

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/dice"
)

func (f *Fight) mustBeRunning() error {
	switch {
	case f.Encounter.ID == "":
		return errors.New("no fight is open")
	case !f.Encounter.Running():
		return fmt.Errorf("%s has not started", f.Encounter.Name)
	default:
		return nil
	}
}

// mustHaveOrder guards what means something only where turns belong to combatants.
func (f *Fight) mustHaveOrder() error {
	if f.turnRules().bySide {
		return errors.New("sides take turns in these rules, and a side activates its combatants in any order")
	}
	return f.mustBeRunning()
}

// Next ends the current turn and begins the next one.
func (f *Fight) Next() error {
	if err := f.mustBeRunning(); err != nil {
		return err
	}
	if f.Encounter.Side != "" {
		return f.nextInSide()
	}
	active := f.Active()
	if active == nil {
		return f.advance(len(f.Order))
	}
	if err := f.closePlace(active); err != nil {
		return err
	}
	return f.advance(slices.Index(f.Order, active) + 1)
}

// advance gives the turn to the first who can take it, from position from on.
// The places that it passes over still count for effects. If nobody can act, it stops at the end of a round.
func (f *Fight) advance(from int) error {
	defer f.tidy()
	f.dismissSquad()
	f.Encounter.Turn = ""
	for at, wholeRound := from, from == 0; ; at++ {
		if at >= len(f.Order) {
			if wholeRound {
				f.log(model.Entry{Kind: model.PlayEntry, Text: "Nobody can act"})
				return nil
			}
			f.beginRound(f.Encounter.Round + 1)
			at, wholeRound = -1, true
			continue
		}
		who := f.Order[at]
		if err := f.openPlace(who); err != nil {
			return err
		}
		if f.takesTurn(who, f.Encounter.Round) {
			f.giveTurn(who)
			return nil
		}
		if who.Seat.Holding == 0 {
			if err := f.closePlace(who); err != nil {
				return err
			}
		}
	}
}

func (f *Fight) beginRound(round int) {
	f.Encounter.Round = round
	f.log(model.Entry{Kind: model.RoundEntry, Text: "Round " + strconv.Itoa(round)})
	f.bringReinforcements()
}

func (f *Fight) takesTurn(who *rules.Figure, round int) bool {
	return who.Seated() && who.Seat.Holding < round && who.Seat.Along != round && f.canAct(who)
}

func (f *Fight) giveTurn(who *rules.Figure) {
	f.dismissSquad()
	f.Encounter.Turn, who.Seat.Holding = who.Seat.ID, 0
	if f.Left(who) == 0 {
		f.Say(who, model.TurnEntry, "is up, with no action left")
		return
	}
	f.Say(who, model.TurnEntry, "is up")
}

// UpNext returns who will act after this turn as things stand, or nil.
func (f *Fight) UpNext() *rules.Figure {
	if !f.Encounter.Running() || f.Encounter.Side != "" {
		return nil
	}
	from := slices.Index(f.Order, f.Active()) + 1
	for i := range f.Order {
		round := f.Encounter.Round
		if from == 0 || from+i >= len(f.Order) {
			round++
		}
		if who := f.Order[(from+i)%len(f.Order)]; f.takesTurn(who, round) {
			return who
		}
	}
	return nil
}

// openPlace does what happens as a combatant's turn comes up, once a round, whether or not they can take it.
func (f *Fight) openPlace(who *rules.Figure) error {
	seat := &who.Seat
	if seat.Began == f.Encounter.Round {
		return nil
	}
	if seat.Holding != 0 && seat.Holding < f.Encounter.Round { // the held turn was never taken
		seat.Holding = 0
		if err := f.closePlace(who); err != nil {
			return err
		}
	}
	if seat.Borrowed > 0 && seat.Borrowed >= f.Rules.About().Budget && who.Seated() && f.canAct(who) {
		f.Say(who, model.PlayEntry, "spent all of this turn in advance")
	}
	seat.Began, seat.Spent, seat.Borrowed = f.Encounter.Round, seat.Borrowed, 0
	err := f.apply(func(r *rules.Resolution) {
		if f.timesAny(seat.ID) {
			f.countDown(r, seat.ID)
			f.expire(r, seat.ID, model.AtTurnStart)
		}
		if !who.Seated() {
			return
		}
		r.Reset(who, model.Turn)
		f.Rules.BeginTurn(r, who)
	})
	if err != nil || !who.Seated() {
		return err
	}
	return f.sufferEffects(who)
}

// sufferEffects deals the damage of the effects that hurt each turn. Armour does not count.
func (f *Fight) sufferEffects(who *rules.Figure) error {
	for i, effect := range who.Effects {
		if effect.Damage == "" {
			continue
		}
		harm, err := dice.Parse(effect.Damage)
		if err != nil {
			return fmt.Errorf("the damage of %s on %s: %w", effect.Name, who.Name, err)
		}
		err = f.Afflict(model.Entry{Kind: model.PlayEntry}, []*rules.Figure{who}, func(r *rules.Resolution) {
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

func (f *Fight) closePlace(who *rules.Figure) error {
	if !f.timesAny(who.Seat.ID) {
		return nil
	}
	entry := model.Entry{Kind: model.PlayEntry}
	if len(who.Effects) == 1 && who.Effects[0].Name == rules.Surprised { // the fight's first line has told of it
		entry.Kind = model.TurnEntry
	}
	return f.Resolve(entry, func(r *rules.Resolution) { f.expire(r, who.Seat.ID, model.AtTurnEnd) })
}

// Hold puts off a combatant's turn: this one if they are acting, or else their next.
// If they have not stepped in when their place comes round again, they take an ordinary turn.
func (f *Fight) Hold(who *rules.Figure) error {
	if err := f.mustHaveOrder(); err != nil {
		return err
	}
	if who.Seat.Holding != 0 {
		return fmt.Errorf("%s is already holding", who.Name)
	}
	f.Say(who, model.PlayEntry, "holds")
	at, active := slices.Index(f.Order, who), slices.Index(f.Order, f.Active())
	who.Seat.Holding = f.Encounter.Round
	switch {
	case at == active:
		return f.advance(at + 1)
	case at < active || active < 0:
		who.Seat.Holding++
	}
	return nil
}

// StepIn lets one who is holding act now. Whoever was acting goes on afterwards.
func (f *Fight) StepIn(who *rules.Figure) error {
	if who.Seat.Holding == 0 {
		return fmt.Errorf("%s is not holding", who.Name)
	}
	if who.Seat.Holding > who.Seat.Began { // the turn that they put off has not come yet
		who.Seat.Holding = 0
		f.Say(who, model.PlayEntry, "stops holding")
		return nil
	}
	f.Say(who, model.PlayEntry, "steps in")
	who.Seat.Holding = 0
	f.place(who, f.Active())
	if err := f.openPlace(who); err != nil {
		return err
	}
	f.giveTurn(who)
	return nil
}
