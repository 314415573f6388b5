package fight

import (
	"maps"
	"slices"
	"strings"

	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/rules"
)

// Join seats a figure. Unless its seat is Idle, it enters any running fight, and is for the next one otherwise.
func (f *Fight) Join(who *rules.Figure, call rules.Call) error {
	f.Scene.Joined++
	f.Scene.Ended = f.Scene.Ended && who.Seat.Idle
	who.Seat.ID, who.Seat.Scene, who.Seat.Character = model.NewID(), f.Scene.ID, who.ID
	who.Seat.Joined = f.Scene.Joined
	f.Bystanders = slices.DeleteFunc(f.Bystanders, func(other *rules.Figure) bool { return other == who })
	f.Order = append(f.Order, who)
	if f.Fighting(who) {
		return f.Enter(who, call)
	}
	who.Seat.Idle = who.Seat.Idle && f.Scene.Running()
	if who.Seat.Idle {
		f.sortIn(who)
	}
	f.compactOrder()
	return nil
}

// Enter brings a combatant into the running fight. They get an initiative, but not the turn unless nobody has it.
func (f *Fight) Enter(who *rules.Figure, call rules.Call) error {
	if err := f.mustBeRunning(); err != nil {
		return err
	}
	defer f.compactOrder()
	who.Seat.Idle, who.Seat.Beaten = false, who.Seat.Beaten && f.Out(who)
	if err := f.Resolve(model.Entry{Kind: model.PlayEntry}, func(r *rules.Resolution) { anchorWaitingEffects(r, who) }); err != nil {
		return err
	}
	if err := f.launch([]*rules.Figure{who}, true); err != nil {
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
	text := "leaves the scene"
	if f.Fighting(who) {
		text = "leaves the fight"
	}
	err := f.Resolve(About(who, model.PlayEntry, text), func(r *rules.Resolution) {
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
	if f.simulation != nil { // nobody leaves, and no position is stored
		return
	}
	needless := func(who *rules.Figure) bool { return who.Seat.Character == "" && len(f.timedBy(who)) == 0 }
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
func (f *Fight) Contingents() [][]*rules.Figure {
	return f.contingents(func(a, b *rules.Figure) bool {
		return a.Seat.Hidden == b.Seat.Hidden && a.Seat.Opening.Hidden == b.Seat.Opening.Hidden
	})
}

func (f *Fight) contingents(hiddenAlike func(a, b *rules.Figure) bool) (groups [][]*rules.Figure) {
	combatants := f.Combatants()
	slices.SortFunc(combatants, func(a, b *rules.Figure) int { return a.Seat.Joined - b.Seat.Joined })
	for _, who := range combatants {
		at := slices.IndexFunc(groups, func(group []*rules.Figure) bool {
			a, b := &group[0].Seat, &who.Seat
			return a.Group != "" && a.Group == b.Group && a.Side == b.Side && hiddenAlike(group[0], who) && a.Due == b.Due &&
				group[0].Aboard == who.Aboard && (!who.Vehicle || maps.Equal(group[0].Choices, who.Choices))
		})
		if at < 0 {
			at, groups = len(groups), append(groups, nil)
		}
		groups[at] = append(groups[at], who)
	}
	return groups
}

// Lineup is the scene as it was prepared: its cast at the first start, or else now, placed and hidden as they were when it went live.
func (f *Fight) Lineup() (lineup []model.Contingent) {
	if len(f.Scene.Lineup) > 0 {
		return f.Scene.Lineup
	}
	preparedAlike := func(a, b *rules.Figure) bool { return preparedHidden(a) == preparedHidden(b) }
	for _, group := range runsOfTwins(f.contingents(preparedAlike)) {
		seat := group[0].Seat
		contingent := model.Contingent{Character: group[0].ID, Count: len(group), Side: seat.Side, Hidden: preparedHidden(group[0]), Due: seat.Due}
		if group[0].Kind == model.Copy {
			contingent.Character, contingent.Copy, contingent.Called = "", pattern(group[0]), ownName(group[0])
		}
		if slices.ContainsFunc(group, func(who *rules.Figure) bool { return who.Seat.Token.Placed }) {
			contingent.Tokens = lists.Map(group, preparedToken)
		}
		lineup = append(lineup, contingent)
	}
	return lineup
}

// runsOfTwins parts groups wherever a copy has been given something of their own, such as a key or a name.
func runsOfTwins(groups [][]*rules.Figure) (runs [][]*rules.Figure) {
	for _, group := range groups {
		from := 0
		for i := 1; i <= len(group); i++ {
			if i == len(group) || ownName(group[i])+ownName(group[from]) != "" || !pattern(group[i]).Equal(pattern(group[from])) {
				runs, from = append(runs, group[from:i]), i
			}
		}
	}
	return runs
}

// pattern is what a copy can be made from again.
func pattern(who *rules.Figure) *model.Character {
	c := who.Fresh()
	c.ID, c.Name, c.Awards, c.Presence = "", who.Seat.Group, nil, model.Usual
	return c
}

// ownName is empty for a copy who still goes by their group's name and a number.
func ownName(who *rules.Figure) string {
	if number, found := strings.CutPrefix(who.Name, who.Seat.Group); found && strings.TrimLeft(number, " 0123456789") == "" {
		return ""
	}
	return who.Name
}

func preparedHidden(who *rules.Figure) bool { return who.Seat.Hidden || who.Seat.Opening.Hidden }

func preparedToken(who *rules.Figure) model.Token {
	if who.Seat.Opening.Token.Placed {
		return who.Seat.Opening.Token
	}
	return who.Seat.Token
}
