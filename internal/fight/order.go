package fight

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
)

// Start rolls initiative and begins round 1. typed holds the real dice, by character.
func (f *Fight) Start(typed map[model.ID]rules.Call) error {
	f.Encounter.Turn, f.Encounter.Ended, f.Encounter.Gains = "", false, nil
	f.Encounter.Round = 1
	combatants := f.Combatants()
	err := f.Resolve(model.Entry{Kind: model.PlayEntry, Subject: f.Encounter.Name, Text: "begins"}, func(r *rules.Resolution) {
		for _, who := range combatants {
			anchorWaitingEffects(r, who)
		}
	})
	if err != nil {
		return err
	}
	shared := map[string]int{}
	for _, who := range combatants {
		seat := &who.Seat
		seat.Holding, seat.Began, seat.Spent, seat.Borrowed = 0, 0, 0, 0
		call := typed[who.ID]
		if slices.ContainsFunc(combatants, func(other *rules.Figure) bool { return sharesRoll(who, other) && !call.Same(typed[other.ID]) }) {
			seat.Split = len(call.Values) > 0
		}
		if initiative, rolled := shared[seat.Group]; rolled && !seat.Split {
			seat.Initiative = initiative
			continue
		}
		if err := f.rollInitiative(who, call); err != nil {
			return err
		}
		if seat.Group != "" && !seat.Split {
			shared[seat.Group] = seat.Initiative
		}
	}
	slices.SortStableFunc(f.Order, f.compare)
	f.beginRound(1)
	return f.advance(0)
}

func sharesRoll(a, b *rules.Figure) bool {
	return a.Seat.Group != "" && a.Seat.Group == b.Seat.Group && !a.Seat.Split && !b.Seat.Split && b.Seated()
}

// anchorWaitingEffects starts the count of the effects that were put on outside a fight.
func anchorWaitingEffects(r *rules.Resolution, who *rules.Figure) {
	for i, effect := range who.Effects {
		if effect.Timed() && effect.Anchor == "" {
			waiting := &r.Edit(who).Effects[i]
			waiting.Anchor = who.Seat.ID
			if effect.Ends == model.AtTurnStart { // the bearer's first turn begins its first round
				waiting.Turns++
			}
		}
	}
}

func (f *Fight) rollInitiative(who *rules.Figure, call rules.Call) error {
	untyped := f.Dice
	f.Dice = rules.Calls{ByRole: map[model.Role]rules.Call{model.Check: call}}.Over(untyped, nil)
	defer func() { f.Dice = untyped }()
	entry := About(who, model.TurnEntry, "rolls initiative")
	entry.Private = entry.Private || who.Kind != model.PC
	err := f.Resolve(entry, func(r *rules.Resolution) {
		ask := rules.Ask{Role: model.Check, Owner: who, Label: "Initiative"}
		ask.Dice, ask.Bonus = f.Rules.Initiative(who.Character)
		who.Seat.Initiative = r.Roll(ask).Total
	})
	if impossible := new(rules.ImpossibleDice); errors.As(err, &impossible) {
		impossible.Key = cmp.Or(who.Seat.Group, who.Name)
	}
	return err
}

// compare puts the higher initiative first, then the higher bonus, then player characters, then as added.
func (f *Fight) compare(a, b *rules.Figure) int {
	if order := cmp.Compare(b.Seat.Initiative, a.Seat.Initiative); order != 0 {
		return order
	}
	rank := func(who *rules.Figure) (bonus, npc int) {
		_, total := f.Rules.Initiative(who.Character)
		if who.Kind != model.PC {
			npc = 1
		}
		return total.Value(), npc
	}
	aBonus, aNPC := rank(a)
	bBonus, bNPC := rank(b)
	return cmp.Or(cmp.Compare(bBonus, aBonus), cmp.Compare(aNPC, bNPC), cmp.Compare(a.Seat.Joined, b.Seat.Joined))
}

// Join seats a figure. In a running fight it gets an initiative, but not the turn unless nobody has it.
func (f *Fight) Join(who *rules.Figure, call rules.Call) error {
	f.Encounter.Joined++
	f.Encounter.Ended = false
	who.Seat.ID, who.Seat.Encounter, who.Seat.Character = model.NewID(), f.Encounter.ID, who.ID
	who.Seat.Joined = f.Encounter.Joined
	f.Bystanders = slices.DeleteFunc(f.Bystanders, func(other *rules.Figure) bool { return other == who })
	twin := slices.IndexFunc(f.Order, func(other *rules.Figure) bool { return sharesRoll(who, other) })
	f.Order = append(f.Order, who)
	defer f.tidy()
	if !f.Encounter.Running() {
		return nil
	}
	if twin >= 0 && len(call.Values) == 0 {
		who.Seat.Initiative = f.Order[twin].Seat.Initiative
	} else if err := f.rollInitiative(who, call); err != nil {
		return err
	}
	who.Seat.Split = twin >= 0 && who.Seat.Initiative != f.Order[twin].Seat.Initiative
	f.sortIn(who)
	if err := f.Resolve(model.Entry{}, func(r *rules.Resolution) { anchorWaitingEffects(r, who) }); err != nil {
		return err
	}
	if f.Active() == nil {
		return f.advance(slices.Index(f.Order, who))
	}
	return nil
}

// sortIn moves who to before the first combatant that they outrank.
func (f *Fight) sortIn(who *rules.Figure) {
	f.Order = slices.DeleteFunc(f.Order, func(other *rules.Figure) bool { return other == who })
	at := slices.IndexFunc(f.Order, func(other *rules.Figure) bool { return f.compare(who, other) < 0 })
	if at < 0 {
		at = len(f.Order)
	}
	f.Order = slices.Insert(f.Order, at, who)
}

// Reroll gives a new initiative to a combatant and to the copies that share their roll.
func (f *Fight) Reroll(who *rules.Figure, call rules.Call) error {
	if err := f.mustBeRunning(); err != nil {
		return err
	}
	if err := f.rollInitiative(who, call); err != nil {
		return err
	}
	for _, other := range f.Combatants() {
		if other == who || sharesRoll(who, other) {
			other.Seat.Initiative = who.Seat.Initiative
			f.sortIn(other)
		}
	}
	f.tidy()
	return nil
}

// Split gives each copy of who's group an initiative of its own. The one who is acting keeps their place.
func (f *Fight) Split(who *rules.Figure) error {
	if who.Seat.Group == "" {
		return fmt.Errorf("%s is not a copy", who.Name)
	}
	f.Log = append(f.Log, model.Entry{Kind: model.EditEntry, Subject: who.Seat.Group, Text: "copies now act apart"})
	for _, other := range f.Combatants() {
		if other.Seat.Group != who.Seat.Group {
			continue
		}
		other.Seat.Split = true
		if f.Encounter.Running() && other != f.Active() {
			if err := f.Reroll(other, rules.Call{}); err != nil {
				return err
			}
		}
	}
	return nil
}

// Move puts who just before another combatant, or last if before is nil.
func (f *Fight) Move(who, before *rules.Figure) {
	if before == nil {
		f.Say(who, model.EditEntry, "moves to the end of the order")
	} else {
		f.Say(who, model.EditEntry, "moves before "+before.Name)
	}
	f.place(who, before)
}

// place also bends who's initiative to fit, so that the order still reads from high to low.
func (f *Fight) place(who, before *rules.Figure) {
	if who == before {
		return
	}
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
	f.tidy()
}

// Remove takes a combatant out, and passes the turn on if it was theirs. They stay in the scene as a bystander.
func (f *Fight) Remove(who *rules.Figure) error {
	err := f.Resolve(About(who, model.PlayEntry, "leaves the fight"), func(r *rules.Resolution) {
		for i, effect := range who.Effects {
			if f.times(effect) {
				r.Edit(who).Effects[i].Anchor = ""
			}
		}
	})
	if err != nil {
		return err
	}
	f.Bystanders = append(f.Bystanders, &rules.Figure{Character: who.Character})
	who.Seat.Left = true
	if !f.Encounter.Running() || !f.beaten(who) {
		who.Seat.Character = ""
	}
	if who == f.Active() {
		return f.Next()
	}
	f.tidy()
	return nil
}

// times reports whether an effect is counted on a turn of this fight.
func (f *Fight) times(effect model.Effect) bool {
	return slices.ContainsFunc(f.Order, func(who *rules.Figure) bool { return who.Seat.ID == effect.Anchor })
}

// tidy drops the places of those who have left once nothing needs them, and renumbers the rest.
func (f *Fight) tidy() {
	anchors := map[model.ID]bool{}
	for _, bearer := range f.Combatants() {
		for _, effect := range bearer.Effects {
			anchors[effect.Anchor] = true
		}
	}
	f.Order = slices.DeleteFunc(f.Order, func(who *rules.Figure) bool { return who.Seat.Character == "" && !anchors[who.Seat.ID] })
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
	f.tidy()
	return nil
}
