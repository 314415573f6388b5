package fight

import (
	"cmp"
	"fmt"
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
)

// Sides lists the sides of those in the encounter, in their order of play. One that came late goes last.
func (f *Fight) Sides() []model.Side {
	sides := slices.Clone(f.Encounter.Sides)
	for _, who := range f.Order {
		if side := who.Side(); who.Seated() && !slices.Contains(sides, side) {
			sides = append(sides, side)
		}
	}
	return sides
}

// OnSide lists those who fight for a side just now.
func (f *Fight) OnSide(side model.Side) []*rules.Figure {
	return slices.DeleteFunc(f.Combatants(), func(who *rules.Figure) bool { return who.Side() != side })
}

// startSides rolls a die for each side. A side's real die is the one typed for any of its combatants.
func (f *Fight) startSides(typed map[model.ID]rules.Call) error {
	sides := f.Sides()
	if len(sides) == 0 {
		return fmt.Errorf("nobody is in %s yet", f.Encounter.Name)
	}
	ordered, err := f.rankSides(sides, typed)
	if err != nil {
		return err
	}
	f.Encounter.Sides = ordered
	f.beginRound(1)
	return f.passPlay(0)
}

// rankSides puts the highest roll first. Sides that tie roll again.
func (f *Fight) rankSides(sides []model.Side, typed map[model.ID]rules.Call) (ordered []model.Side, err error) {
	rolled := map[int][]model.Side{}
	var totals []int
	for _, side := range sides {
		members := f.OnSide(side)
		roller := members[max(0, slices.IndexFunc(members, func(who *rules.Figure) bool { return len(typed[who.ID].Values) > 0 }))]
		entry := model.Entry{Kind: model.PlayEntry, Subject: side.Title(), Text: "roll to start"}
		if err := f.rollFor(entry, string(side), roller, typed[roller.ID]); err != nil {
			return nil, err
		}
		total := roller.Seat.Initiative
		roller.Seat.Initiative, rolled[total], totals = 0, append(rolled[total], side), append(totals, total)
	}
	slices.SortFunc(totals, func(a, b int) int { return cmp.Compare(b, a) })
	for _, total := range slices.Compact(totals) {
		tied := rolled[total]
		if len(tied) > 1 {
			if tied, err = f.rankSides(tied, nil); err != nil {
				return nil, err
			}
		}
		ordered = append(ordered, tied...)
	}
	return ordered, nil
}

// CanActivate reports whether who may be the next of their side to roll for actions.
func (f *Fight) CanActivate(who *rules.Figure) bool {
	return f.Encounter.Side != "" && who.Seated() && f.cannotActivate(who) == ""
}

func (f *Fight) cannotActivate(who *rules.Figure) string {
	switch active := f.Active(); {
	case who.Side() != f.Encounter.Side:
		return fmt.Sprintf("it is the turn of the %s, and %s is with the %s", f.Encounter.Side, who.Name, who.Side())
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

// Waiting lists those of the playing side who have yet to activate.
func (f *Fight) Waiting() []*rules.Figure {
	return slices.DeleteFunc(slices.Clone(f.Order), func(who *rules.Figure) bool { return !f.waits(who) })
}

func (f *Fight) waits(who *rules.Figure) bool {
	return who.Seat.Activation == model.Waiting && who.Seated() && who.Side() == f.Encounter.Side && f.canAct(who)
}

// endActivations clears the way for one that the GM forces.
func (f *Fight) endActivations() {
	for _, who := range f.Order {
		if who.Seat.Activation == model.Acting {
			finishActivation(&who.Seat)
		}
	}
	if f.Encounter.Side != "" {
		f.Encounter.Turn = ""
	}
}

func finishActivation(seat *model.Combatant) {
	seat.Activation, seat.Won, seat.Spent = model.Acted, 0, 0
}

// turnToActing gives the turn to one who is still acting, and reports whether there is one.
// Those who went down while they waited to spend their actions lose them.
func (f *Fight) turnToActing() bool {
	f.Encounter.Turn = ""
	for _, who := range f.Order {
		switch {
		case who.Seat.Activation != model.Acting || !who.Seated():
		case !f.canAct(who):
			finishActivation(&who.Seat)
		default:
			f.Encounter.Turn = who.Seat.ID
			return true
		}
	}
	return false
}

// nextInSide ends an activation. With nobody acting, the side gives up the rest of its turn.
func (f *Fight) nextInSide() error {
	if active := f.Active(); active != nil {
		finishActivation(&active.Seat)
		if f.turnToActing() || (!f.Encounter.Turnover && slices.ContainsFunc(f.Order, f.waits)) {
			if active.Seated() {
				f.Say(active, model.TurnEntry, "is done")
			}
			f.tidy()
			return nil
		}
	}
	if err := f.eachPlace(f.closePlace); err != nil {
		return err
	}
	f.Encounter.Sides = f.Sides()
	return f.passPlay(slices.Index(f.Encounter.Sides, f.Encounter.Side) + 1)
}

// passPlay begins the turn of the first side that has anyone standing, from position from on.
// The sides that it passes over still count for effects.
func (f *Fight) passPlay(from int) error {
	defer f.tidy()
	sides := f.Encounter.Sides
	f.clearActivations()
	for at := from; at < from+len(sides); at++ {
		if at == len(sides) {
			f.beginRound(f.Encounter.Round + 1)
		}
		f.Encounter.Side = sides[at%len(sides)]
		if err := f.eachPlace(f.openPlace); err != nil {
			return err
		}
		if slices.ContainsFunc(f.Order, f.waits) {
			f.log(model.Entry{Kind: model.TurnEntry, Subject: f.Encounter.Side.Title(), Text: "to play"})
			return nil
		}
		if err := f.eachPlace(f.closePlace); err != nil {
			return err
		}
	}
	f.log(model.Entry{Kind: model.PlayEntry, Text: "Nobody can act"})
	return nil
}

func (f *Fight) clearActivations() {
	f.Encounter.Turn, f.Encounter.Turnover = "", false
	for _, who := range f.Order {
		who.Seat.Activation, who.Seat.Won, who.Seat.Spent = model.Waiting, 0, 0
	}
}

// eachPlace visits the places of the playing side, including those left behind to time an effect.
// A place stays with its own side while its combatant fights for another, so that no effect gains or loses a turn.
func (f *Fight) eachPlace(visit func(*rules.Figure) error) error {
	for _, who := range f.Order {
		if who.Seat.Side == f.Encounter.Side {
			if err := visit(who); err != nil {
				return err
			}
		}
	}
	return nil
}
