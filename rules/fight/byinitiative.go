package fight

import (
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
)

// byInitiative is the turn order in which each combatant has a turn a round, the highest initiative first.
type byInitiative struct{ *Fight }

func (byInitiative) HasInitiative() bool { return true }

func (f byInitiative) InOrder() []*rules.Figure { return append(f.Fighters(), f.Idlers()...) }

func (byInitiative) RollsWith(a, b *rules.Figure) bool { return sharesRoll(a, b) }

func (f byInitiative) UpNext() *rules.Figure {
	if !f.Scene.Running() {
		return nil
	}
	from := slices.Index(f.Order, f.Active()) + 1
	for i := range f.Order {
		round := f.Scene.Round
		if from == 0 || from+i >= len(f.Order) {
			round++
		}
		if who := f.Order[(from+i)%len(f.Order)]; f.takesTurn(who, round) {
			return who
		}
	}
	return nil
}

func (f byInitiative) JumpTo(who *rules.Figure) { f.Scene.Turn = who.Seat.ID }

func (f byInitiative) start(typed map[model.ID]rules.Call) error {
	combatants := f.Fighters()
	if len(typed) > 0 {
		splitByDice(combatants, typed)
	}
	for i, who := range combatants {
		if twin := slices.IndexFunc(combatants[:i], func(other *rules.Figure) bool { return sharesRoll(who, other) }); twin >= 0 {
			who.Seat.Initiative = combatants[twin].Seat.Initiative
		} else if err := f.rollInitiative(who, typed[who.ID]); err != nil {
			return err
		}
	}
	slices.SortStableFunc(f.Order, f.compareInitiative)
	if err := f.beginRound(1); err != nil {
		return err
	}
	if err := f.launch(combatants, false); err != nil {
		return err
	}
	f.orderChase()
	return f.advance(0)
}

func (f byInitiative) next(bool) error {
	at := f.activeAt()
	if at < 0 {
		return f.advance(len(f.Order))
	}
	if err := f.runTurnEnd(f.Order[at]); err != nil {
		return err
	}
	return f.advance(at + 1)
}

// advance gives the turn to the first who can take it, from position from on.
// The places that it passes over still count for effects. If nobody can act, it stops at the end of a round.
func (f byInitiative) advance(from int) error {
	defer f.compactOrder()
	f.endSquadTurns()
	f.Scene.Turn = ""
	for at, wholeRound := from, from == 0; ; at++ {
		if at >= len(f.Order) {
			if wholeRound {
				f.log(model.Entry{Kind: model.PlayEntry, Text: "Nobody can act"})
				return nil
			}
			if err := f.endChaseRound(); err != nil {
				return err
			}
			if err := f.beginRound(f.Scene.Round + 1); err != nil {
				return err
			}
			f.orderChase()
			at, wholeRound = -1, true
			continue
		}
		who := f.Order[at]
		if err := f.runTurnStart(who); err != nil {
			return err
		}
		if f.takesTurn(who, f.Scene.Round) {
			f.given = at
			f.giveTurn(who)
			return nil
		}
		if who.Seat.Holding == 0 {
			if err := f.runTurnEnd(who); err != nil {
				return err
			}
		}
	}
}

func (f byInitiative) takesTurn(who *rules.Figure, round int) bool {
	return who.Seated() && who.Seat.Holding < round && who.Seat.Along != round && f.canAct(who)
}

func (f byInitiative) giveTurn(who *rules.Figure) {
	f.Scene.Turn, who.Seat.Holding = who.Seat.ID, 0
	if f.Left(who) == 0 {
		f.Say(who, model.TurnEntry, "is up, with no action left")
		return
	}
	f.Say(who, model.TurnEntry, "is up")
}

// endSquadTurns ends the turns of the copies who were up along with another.
func (f byInitiative) endSquadTurns() {
	for i := 0; i < len(f.Order) && !f.memo.noSquads; i++ {
		f.Order[i].Seat.Activation = model.Waiting
	}
}

func (f byInitiative) join(who *rules.Figure, call rules.Call) error {
	twin := slices.IndexFunc(f.Order, func(other *rules.Figure) bool { return other != who && sharesRoll(who, other) })
	if twin >= 0 && len(call.Values) == 0 {
		who.Seat.Initiative = f.Order[twin].Seat.Initiative
	} else if err := f.rollInitiative(who, call); err != nil {
		return err
	}
	who.Seat.Split = twin >= 0 && who.Seat.Initiative != f.Order[twin].Seat.Initiative
	f.sortIn(who)
	if f.Active() == nil && f.takesTurn(who, f.Scene.Round) {
		return f.advance(slices.Index(f.Order, who))
	}
	return nil
}

func (f byInitiative) setTurn(who *rules.Figure) error {
	f.Say(who, model.PlayEntry, "is given the turn")
	return f.beginTurn(who)
}

// beginTurn gives who the turn out of order.
func (f byInitiative) beginTurn(who *rules.Figure) error {
	who.Seat.Holding, who.Seat.Idle = 0, false
	if err := f.runTurnStart(who); err != nil {
		return err
	}
	f.endSquadTurns()
	f.giveTurn(who)
	return nil
}

func (f byInitiative) setLeft(who *rules.Figure, left int) {
	if f.IsUp(who) {
		who.Seat.Spent = f.about().Budget - left
	} else {
		who.Seat.Borrowed = f.about().Budget - left
	}
}

func (f byInitiative) whyNotUp(who *rules.Figure) string {
	if active := f.Active(); active != nil {
		return "it is " + active.Name + "'s turn, not " + who.Name + "'s"
	}
	return "it is not " + who.Name + "'s turn"
}

func (byInitiative) acted(*rules.Figure) {}

func (f byInitiative) canActWith(who, leader *rules.Figure) bool {
	return !f.IsUp(leader) || f.IsUp(who) || (who.Seat.Began != f.Scene.Round && who.Seat.Holding == 0)
}

func (f byInitiative) bringUp(who *rules.Figure) (rolled bool, err error) {
	who.Seat.Along, who.Seat.Activation = f.Scene.Round, model.Acting
	return false, f.runTurnStart(who)
}

func (f byInitiative) dropUnknown() {
	if active := f.Active(); active != nil && active.Unknown() {
		f.Scene.Turn = f.front(active).Seat.ID
	}
	if at := slices.Index(f.Order, f.Active()); at >= 0 && f.Order[at].Unknown() {
		f.Scene.Turn = ""
		for i := at + 1; i <= at+len(f.Order); i++ {
			who, round := f.Order[i%len(f.Order)], f.Scene.Round+i/len(f.Order)
			if !who.Unknown() && f.takesTurn(who, round) {
				f.Scene.Turn, f.Scene.Round = who.Seat.ID, round
				break
			}
		}
	}
	f.Order = slices.DeleteFunc(f.Order, (*rules.Figure).Unknown)
}
