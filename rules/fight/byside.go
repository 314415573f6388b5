package fight

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
)

// bySide is the turn order in which sides take turns, and a side activates its combatants one by one, in any order.
type bySide struct{ *Fight }

func (bySide) HasInitiative() bool { return false }

func (f bySide) InOrder() (order []*rules.Figure) {
	for _, side := range f.Sides() {
		order = append(order, f.OnSide(side)...)
	}
	return append(order, f.Idlers()...)
}

func (bySide) RollsWith(a, b *rules.Figure) bool { return a.Side() == b.Side() }

func (bySide) UpNext() *rules.Figure { return nil }

func (f bySide) JumpTo(who *rules.Figure) {
	f.Scene.Side, f.Scene.Turn = who.Seat.Side, who.Seat.ID
	who.Seat.Activation, who.Seat.Won = model.Acting, f.about().Budget
}

// start rolls a die for each side. A side's real die is the one typed for any of its combatants.
func (f bySide) start(typed map[model.ID]rules.Call) error {
	sides := f.Sides()
	if len(sides) == 0 {
		return fmt.Errorf("nobody is in %s yet", f.Scene.Name)
	}
	ordered, err := f.rankSides(sides, typed, 0)
	if err != nil {
		return err
	}
	f.Scene.Sides = ordered
	if err := f.beginRound(1); err != nil {
		return err
	}
	return f.passPlay(0)
}

// rankSides puts the highest roll first. Sides that tie roll again.
func (f bySide) rankSides(sides []model.Side, typed map[model.ID]rules.Call, ties int) (ordered []model.Side, err error) {
	rolled := map[int][]model.Side{}
	for _, side := range sides {
		members := f.OnSide(side)
		if seen := slices.DeleteFunc(slices.Clone(members), func(who *rules.Figure) bool { return who.Unseen() && len(typed[who.ID].Values) == 0 }); len(seen) > 0 {
			members = seen
		}
		roller := members[max(0, slices.IndexFunc(members, func(who *rules.Figure) bool { return len(typed[who.ID].Values) > 0 }))]
		entry := model.Entry{Kind: model.PlayEntry, Subject: f.Scene.Force(side).Title(), Text: "roll to start", Private: roller.Unseen()}
		if err := f.rollFor(&entry, string(side), roller, typed[roller.ID], ties); err != nil {
			return nil, err
		}
		rolled[roller.Seat.Initiative] = append(rolled[roller.Seat.Initiative], side)
		roller.Seat.Initiative = 0
	}
	for _, total := range slices.Backward(slices.Sorted(maps.Keys(rolled))) {
		tied := rolled[total]
		if len(tied) > 1 {
			if tied, err = f.rankSides(tied, nil, ties+1); err != nil {
				return nil, err
			}
		}
		ordered = append(ordered, tied...)
	}
	return ordered, nil
}

// next ends an activation. With nobody acting, the side gives up the rest of its turn.
func (f bySide) next(all bool) error {
	for _, who := range f.Order {
		if all && who.Seat.Activation == model.Acting && who.Seat.ID != f.Scene.Turn {
			finishActivation(&who.Seat)
		}
	}
	if active := f.Active(); active != nil {
		finishActivation(&active.Seat)
		if f.turnToActing() || (!f.Scene.Turnover && slices.ContainsFunc(f.Order, f.Waits)) {
			if active.Seated() {
				f.Say(active, model.TurnEntry, "is done")
			}
			f.compactOrder()
			return nil
		}
	}
	if err := f.eachPlace(f.runTurnEnd); err != nil {
		return err
	}
	f.Scene.Sides = f.Sides()
	return f.passPlay(slices.Index(f.Scene.Sides, f.Scene.Side) + 1)
}

// turnToActing gives the turn to one who is still acting, and reports whether there is one.
// Those who went down while they waited to spend their actions lose them.
func (f bySide) turnToActing() bool {
	f.Scene.Turn = ""
	for at, who := range f.Order {
		switch {
		case who.Seat.Activation != model.Acting || !who.Seated():
		case !f.canAct(who):
			finishActivation(&who.Seat)
		default:
			f.Scene.Turn, f.given = who.Seat.ID, at
			return true
		}
	}
	return false
}

// passPlay begins the turn of the first side that has anyone standing, from position from on.
// The sides that it passes over still count for effects.
func (f bySide) passPlay(from int) error {
	defer f.compactOrder()
	sides := f.Scene.Sides
	f.clearActivations()
	for at := from; at < from+len(sides); at++ {
		if at == len(sides) {
			if err := f.beginRound(f.Scene.Round + 1); err != nil {
				return err
			}
		}
		f.Scene.Side = sides[at%len(sides)]
		if err := f.eachPlace(f.runTurnStart); err != nil {
			return err
		}
		if slices.ContainsFunc(f.Order, f.Waits) {
			if f.logging() {
				f.log(model.Entry{Kind: model.TurnEntry, Subject: f.Scene.Force(f.Scene.Side).Title(), Text: "to play"})
			}
			return nil
		}
		if err := f.eachPlace(f.runTurnEnd); err != nil {
			return err
		}
	}
	f.log(model.Entry{Kind: model.PlayEntry, Text: "Nobody can act"})
	return nil
}

func (f bySide) clearActivations() {
	f.Scene.Turn, f.Scene.Turnover = "", false
	for _, who := range f.Order {
		who.Seat.Activation, who.Seat.Won, who.Seat.Spent, who.Seat.Stride = model.Waiting, 0, 0, model.Stride{}
	}
}

// eachPlace visits the places of the playing side, including those left behind to time an effect.
// A place stays with its own side while its combatant fights for another, so that no effect gains or loses a turn.
func (f bySide) eachPlace(visit func(*rules.Figure) error) error {
	for _, who := range f.Order {
		if who.Seat.Side == f.Scene.Side {
			if err := visit(who); err != nil {
				return err
			}
		}
	}
	return nil
}

func (bySide) join(*rules.Figure, rules.Call) error { return nil }

// setTurn gives who's side its turn afresh.
func (f bySide) setTurn(who *rules.Figure) error {
	f.Scene.Sides, f.Scene.Side = f.Sides(), who.Side()
	f.log(model.Entry{Kind: model.PlayEntry, Subject: who.Side().Title(), Text: "are given the turn"})
	f.clearActivations()
	return f.eachPlace(f.runTurnStart)
}

func (f bySide) setLeft(who *rules.Figure, left int) {
	who.Seat.Won, who.Seat.Spent, who.Seat.Activation = left, 0, model.Acting
	if f.Active() == nil {
		f.Scene.Turn = who.Seat.ID
	}
}

func (f bySide) whyNotUp(who *rules.Figure) string {
	return cmp.Or(f.cannotActivate(who), who.Name+" has to activate first")
}

func (f bySide) acted(who *rules.Figure) {
	switch {
	case !f.Scene.Running():
	case who.Seat.Activation == model.Acting:
		f.Scene.Turn = who.Seat.ID
	case f.Active() == nil:
		f.turnToActing()
	}
}

func (bySide) canActWith(who, _ *rules.Figure) bool { return who.Seat.Activation != model.Acted }

func (f bySide) bringUp(who *rules.Figure) (rolled bool, err error) {
	if f.Scene.Turnover || !f.Waits(who) {
		return false, nil
	}
	for _, option := range f.Menu(who) {
		if option.Action.Owed && option.Time == 0 && option.Action.Barred == "" { // such as morale
			if err := f.Use(rules.Attempt{Actor: who, Action: option.Action.Name}, false); err != nil {
				return false, err
			}
		}
	}
	for _, option := range f.Menu(who) {
		if option.Activates && option.Action.Barred == "" {
			attempt := rules.Attempt{Actor: who, Action: option.Action.Name}
			if _, err := f.Consider(&attempt); err != nil {
				return false, err
			}
			err := f.Resolve(About(who, model.PlayEntry, option.Action.Verb), func(r *rules.Resolution) { f.Rules.Resolve(r, &attempt) })
			if f.Active() == nil {
				f.turnToActing()
			}
			return true, err
		}
	}
	return false, nil
}

func (f bySide) dropUnknown() {
	if active := f.Active(); active != nil && active.Unknown() {
		f.Scene.Turn, f.Scene.Turnover = "", false
	}
	f.Order = slices.DeleteFunc(f.Order, (*rules.Figure).Unknown)
	sides := f.Sides()
	at := slices.Index(sides, f.Scene.Side)
	for range sides {
		if !f.Scene.Running() || len(f.Waiting()) > 0 || slices.ContainsFunc(f.Order, f.IsUp) {
			return
		}
		f.clearActivations()
		at = (at + 1) % len(sides)
		if at == 0 {
			f.Scene.Round++
		}
		f.Scene.Side = sides[at]
	}
}

// Sides lists the sides of those in the scene, in their order of play. One that came late goes last.
func (f *Fight) Sides() []model.Side {
	sides := slices.Clone(f.Scene.Sides)
	for _, who := range f.Order {
		if side := who.Side(); who.Seated() && !who.Seat.Idle && !slices.Contains(sides, side) {
			sides = append(sides, side)
		}
	}
	return sides
}

// OnSide lists those who fight for a side just now.
func (f *Fight) OnSide(side model.Side) []*rules.Figure {
	return slices.DeleteFunc(f.Fighters(), func(who *rules.Figure) bool { return who.Side() != side })
}

// CanActivate reports whether who may be the next of their side to roll for actions.
func (f *Fight) CanActivate(who *rules.Figure) bool {
	return f.Waits(who) && f.Active() == nil
}

func (f *Fight) cannotActivate(who *rules.Figure) string {
	switch active := f.Active(); {
	case who.Side() != f.Scene.Side:
		return fmt.Sprintf("it is the turn of the %s, and %s is with the %s", f.Scene.Side, who.Name, who.Side())
	case who.Seat.Activation != model.Waiting:
		return who.Name + " has already activated this turn"
	case active != nil:
		return active.Name + "'s activation has not ended"
	case !f.canAct(who):
		return who.Name + " cannot act"
	default:
		return ""
	}
}

// Waiting lists those of the playing side who have yet to activate: nobody, where no side is playing.
func (f *Fight) Waiting() []*rules.Figure {
	return slices.DeleteFunc(slices.Clone(f.Order), func(who *rules.Figure) bool { return !f.Waits(who) })
}

// Waits reports whether who is among the Waiting.
func (f *Fight) Waits(who *rules.Figure) bool {
	return who.Seat.Activation == model.Waiting && who.Seated() && who.Side() == f.Scene.Side && f.canAct(who)
}

// endActivations clears the way for one that the GM forces.
func (f *Fight) endActivations() {
	for _, who := range f.Order {
		if who.Seat.Activation == model.Acting {
			finishActivation(&who.Seat)
		}
	}
	f.Scene.Turn = ""
}

func finishActivation(seat *model.Combatant) {
	seat.Activation, seat.Won, seat.Spent = model.Acted, 0, 0
}
