package fight

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
)

// splitByDice splits off the copies that were given a die of their own. The group goes on with those
// who were given none, or else with the most who were given the same.
func splitByDice(combatants []*rules.Figure, typed map[model.ID]rules.Call) {
	common, best := map[string]rules.Call{}, map[string]int{}
	for _, who := range combatants {
		call, alike := typed[who.ID], 0
		for _, other := range combatants {
			if sharesRoll(who, other) && (len(call.Values) == 0 || call.Same(typed[other.ID])) {
				alike++
			}
		}
		if group := who.Seat.Group; alike > best[group] {
			common[group], best[group] = call, alike
		}
	}
	for _, who := range combatants {
		if call, grouped := common[who.Seat.Group]; grouped && !call.Same(typed[who.ID]) {
			who.Seat.Split = true
		}
	}
}

func sharesRoll(a, b *rules.Figure) bool {
	return a.Seat.Group != "" && a.Seat.Group == b.Seat.Group && !a.Seat.Split && !b.Seat.Split && !b.Seat.Left && a.Seat.Idle == b.Seat.Idle
}

func (f *Fight) rollInitiative(who *rules.Figure, call rules.Call) error {
	entry := About(who, model.TurnEntry, "rolls initiative")
	return f.rollFor(&entry, cmp.Or(who.Seat.Group, who.Name), who, call, 0)
}

// rollFor gives who an initiative. key is the name under which its dice are typed, and ties counts the rolls before that settled nothing.
func (f *Fight) rollFor(entry *model.Entry, key string, who *rules.Figure, call rules.Call, ties int) error {
	ask := rules.Ask{Role: model.Check, Owner: who, Label: "Initiative", Attempt: ties}
	ask.Dice, ask.Bonus = f.Rules.Initiative(who)
	if ask.Dice.IsZero() {
		who.Seat.Initiative = ask.Bonus.Value()
		return nil
	}
	roll := func(r *rules.Resolution) { who.Seat.Initiative = r.Roll(ask).Total }
	if len(call.Values) == 0 {
		return f.resolve(entry, roll)
	}
	untyped := f.Dice
	f.Dice = rules.Calls{ByRole: map[model.Role]rules.Call{model.Check: call}}.Over(untyped, nil)
	defer func() { f.Dice = untyped }()
	err := f.resolve(entry, roll)
	if impossible := new(rules.ImpossibleDice); errors.As(err, &impossible) {
		impossible.Key = key
	}
	return err
}

// compareInitiative puts the higher initiative first, then the higher bonus, then player characters, then as added.
func (f *Fight) compareInitiative(a, b *rules.Figure) int {
	if order := cmp.Compare(b.Seat.Initiative, a.Seat.Initiative); order != 0 {
		return order
	}
	npc := func(who *rules.Figure) int { return model.Switch(who.Kind != model.PC).Number }
	return cmp.Or(cmp.Compare(f.Rules.TieBreak(b), f.Rules.TieBreak(a)), cmp.Compare(npc(a), npc(b)), cmp.Compare(a.Seat.Joined, b.Seat.Joined))
}

// sortIn moves who to before the first combatant that they outrank.
func (f *Fight) sortIn(who *rules.Figure) {
	f.Order = slices.DeleteFunc(f.Order, func(other *rules.Figure) bool { return other == who })
	at := slices.IndexFunc(f.Order, func(other *rules.Figure) bool { return f.compareInitiative(who, other) < 0 })
	if at < 0 {
		at = len(f.Order)
	}
	f.Order = slices.Insert(f.Order, at, who)
}

var errNoInitiative = errors.New("sides take turns in these rules, and a side activates its combatants in any order")

func (f *Fight) mustHaveInitiative() error {
	if !f.Turns().HasInitiative() {
		return errNoInitiative
	}
	return f.mustBeRunning()
}

// Reroll gives a new initiative to a combatant and to the copies that share their roll.
func (f *Fight) Reroll(who *rules.Figure, call rules.Call) error {
	if who.Seat.Idle {
		return f.Enter(who, call)
	}
	if err := f.mustHaveInitiative(); err != nil {
		return err
	}
	if err := f.rollInitiative(who, call); err != nil {
		return err
	}
	// They all leave the order first, so that none is sorted against another's old place.
	group := slices.DeleteFunc(f.Combatants(), func(other *rules.Figure) bool { return other != who && !sharesRoll(who, other) })
	f.Order = slices.DeleteFunc(f.Order, func(other *rules.Figure) bool { return slices.Contains(group, other) })
	for _, member := range group {
		member.Seat.Initiative = who.Seat.Initiative
		f.sortIn(member)
	}
	f.compactOrder()
	return nil
}

// Split gives each copy of who's group an initiative of its own. The one who is acting keeps their place.
func (f *Fight) Split(who *rules.Figure) error {
	if !f.Turns().HasInitiative() {
		return errNoInitiative
	}
	if who.Seat.Group == "" {
		return fmt.Errorf("%s is not a copy", who.Name)
	}
	f.Log = append(f.Log, model.Entry{Kind: model.EditEntry, Subject: who.Seat.Group, Text: "copies now act apart", Private: who.Seat.Hidden})
	for _, other := range f.Combatants() {
		if other.Seat.Group != who.Seat.Group {
			continue
		}
		other.Seat.Split = true
		if f.Fighting(other) && other != f.Active() {
			if err := f.Reroll(other, rules.Call{}); err != nil {
				return err
			}
		}
	}
	return nil
}

// Hold puts off a combatant's turn: this one if they are acting, or else their next.
// If they have not stepped in when their place comes round again, they take an ordinary turn.
func (f *Fight) Hold(who *rules.Figure) error {
	if err := f.mustHaveInitiative(); err != nil {
		return err
	}
	if who.Seat.Holding != 0 {
		return fmt.Errorf("%s is already holding", who.Name)
	}
	f.Say(who, model.PlayEntry, "holds")
	at, active := slices.Index(f.Order, who), slices.Index(f.Order, f.Active())
	who.Seat.Holding = f.Scene.Round
	switch {
	case at == active:
		return byInitiative{f}.advance(at + 1)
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
	f.moveBefore(who, f.Active())
	return byInitiative{f}.beginTurn(who)
}
