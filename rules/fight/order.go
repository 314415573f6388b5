package fight

import (
	"slices"

	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/rules"
)

// Join seats a figure. In a running fight it gets an initiative, but not the turn unless nobody has it.
func (f *Fight) Join(who *rules.Figure, call rules.Call) error {
	f.Scene.Joined++
	f.Scene.Ended = false
	who.Seat.ID, who.Seat.Scene, who.Seat.Character = model.NewID(), f.Scene.ID, who.ID
	who.Seat.Joined = f.Scene.Joined
	f.Bystanders = slices.DeleteFunc(f.Bystanders, func(other *rules.Figure) bool { return other == who })
	f.Order = append(f.Order, who)
	defer f.compactOrder()
	if !f.Scene.Running() {
		return nil
	}
	if err := f.Resolve(model.Entry{}, func(r *rules.Resolution) { anchorWaitingEffects(r, who) }); err != nil {
		return err
	}
	return f.Turns().join(who, call)
}

// Move puts who just before another combatant, or last if before is nil.
func (f *Fight) Move(who, before *rules.Figure) {
	if who == before {
		return
	}
	entry := About(who, model.EditEntry, "moves to the end of the order")
	if before != nil {
		entry.Text, entry.Private = "moves before "+before.Name, entry.Private || before.Seat.Hidden
	}
	f.Log = append(f.Log, entry)
	f.moveBefore(who, before)
}

// moveBefore also bends who's initiative to fit, so that the order still reads from high to low.
func (f *Fight) moveBefore(who, before *rules.Figure) {
	f.Order = slices.DeleteFunc(f.Order, func(other *rules.Figure) bool { return other == who })
	at, was := len(f.Order), who.Seat.Initiative
	if before != nil {
		at = slices.Index(f.Order, before)
		who.Seat.Initiative = max(who.Seat.Initiative, before.Seat.Initiative)
	}
	if at > 0 {
		who.Seat.Initiative = min(who.Seat.Initiative, f.Order[at-1].Seat.Initiative)
	}
	who.Seat.Split = who.Seat.Group != "" && (who.Seat.Split || who.Seat.Initiative != was)
	f.Order = slices.Insert(f.Order, at, who)
	f.compactOrder()
}

// Remove takes a combatant out, and passes the turn on if it was theirs. They stay in the scene as a bystander.
func (f *Fight) Remove(who *rules.Figure) error {
	err := f.Resolve(About(who, model.PlayEntry, "leaves the fight"), func(r *rules.Resolution) {
		for i, effect := range who.Effects {
			if f.isTimedHere(effect) {
				r.Edit(who).Effects[i].Anchor = ""
			}
		}
		for _, hold := range f.Holds() {
			if hold.Holder == who || hold.Target == who {
				f.release(r, hold)
			}
		}
		if f.Scene.Running() && rules.Standing(f.Rules, who) {
			f.countLosses(r, []*rules.Figure{who})
		}
	})
	if err != nil {
		return err
	}
	outside := &rules.Figure{Character: who.Character}
	f.Bystanders, who.Seat.Left = append(f.Bystanders, outside), true
	if !f.Scene.Running() || !f.beaten(who) {
		who.Seat.Character = ""
		clearYield(outside)
	}
	if who == f.Active() {
		return f.Next()
	}
	f.compactOrder()
	return nil
}

// isTimedHere reports whether an effect is counted on a turn of this fight.
func (f *Fight) isTimedHere(effect model.Effect) bool {
	return slices.ContainsFunc(f.Order, func(who *rules.Figure) bool { return who.Seat.ID == effect.Anchor })
}

// compactOrder drops the places of those who have left once nothing needs them, and renumbers the rest.
func (f *Fight) compactOrder() {
	needless := func(who *rules.Figure) bool { return who.Seat.Character == "" && !f.anchorsEffects(who.Seat.ID) }
	if slices.ContainsFunc(f.Order, needless) {
		f.Order = slices.DeleteFunc(slices.Clone(f.Order), needless)
	}
	for i, who := range f.Order {
		who.Seat.Position = i
	}
}

// Forget removes every trace of a character who is about to be deleted.
func (f *Fight) Forget(character model.ID) error {
	if who := f.Figure(character); who != nil && who.Seated() {
		if err := f.Remove(who); err != nil {
			return err
		}
	}
	for _, who := range f.Order {
		if who.Seat.Character == character {
			who.Seat.Character = ""
		}
	}
	f.compactOrder()
	return nil
}

// Contingents groups the combatants: each of the roster alone, and copies with those that enter the fight alike.
func (f *Fight) Contingents() (groups [][]*rules.Figure) {
	combatants := f.Combatants()
	slices.SortFunc(combatants, func(a, b *rules.Figure) int { return a.Seat.Joined - b.Seat.Joined })
	for _, who := range combatants {
		at := slices.IndexFunc(groups, func(group []*rules.Figure) bool {
			a, b := &group[0].Seat, &who.Seat
			return a.Group != "" && a.Group == b.Group && a.Side == b.Side && a.Hidden == b.Hidden && a.Due == b.Due
		})
		if at < 0 {
			at, groups = len(groups), append(groups, nil)
		}
		groups[at] = append(groups[at], who)
	}
	return groups
}

// Lineup is the scene as it was prepared: as it first started, or else as it stands.
func (f *Fight) Lineup() (lineup []model.Contingent) {
	if len(f.Scene.Lineup) > 0 {
		return f.Scene.Lineup
	}
	for _, group := range f.Contingents() {
		seat := group[0].Seat
		contingent := model.Contingent{Character: group[0].ID, Count: len(group), Side: seat.Side, Hidden: seat.Hidden, Due: seat.Due}
		if group[0].Kind == model.Copy {
			contingent.Character, contingent.Copy = "", group[0].Fresh()
			contingent.Copy.ID, contingent.Copy.Name = "", seat.Group
		}
		if slices.ContainsFunc(group, func(who *rules.Figure) bool { return who.Seat.Token.Placed }) {
			contingent.Tokens = lists.Map(group, func(who *rules.Figure) model.Token { return who.Seat.Token })
		}
		lineup = append(lineup, contingent)
	}
	return lineup
}
