package fight

import (
	"fmt"
	"slices"
	"strings"

	"holoscreen/internal/lists"
	"holoscreen/internal/match"
	"holoscreen/model"
	"holoscreen/rules"
)

// listNames is countNames for those whom the players can see.
func listNames(figures []*rules.Figure) string {
	return countNames(slices.DeleteFunc(slices.Clone(figures), (*rules.Figure).Unseen))
}

// countNames lists some figures, with copies counted under their common name.
func countNames(figures []*rules.Figure) string {
	counts := map[string]int{}
	for _, who := range figures {
		counts[who.Seat.Group]++
	}
	var names []string
	for _, who := range figures {
		name := who.Name
		if group := who.Seat.Group; group != "" && counts[group] > 1 {
			name = fmt.Sprintf("%s ×%d", group, counts[group])
		}
		if !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return match.And(names)
}

// SayAll logs one line about some figures. It names those whom the players can see or, for the GM alone, all.
func (f *Fight) SayAll(figures []*rules.Figure, kind model.EntryKind, ofOne, ofSeveral string) {
	f.Log = append(f.Log, aboutAll(figures, kind, ofOne, ofSeveral))
}

func aboutAll(figures []*rules.Figure, kind model.EntryKind, ofOne, ofSeveral string) model.Entry {
	entry, seen := model.Entry{Kind: kind, Text: ofSeveral}, slices.DeleteFunc(slices.Clone(figures), (*rules.Figure).Unseen)
	if len(seen) == 0 {
		entry.Private, seen = true, figures
	}
	if entry.Subject = countNames(seen); len(seen) == 1 {
		entry.Text = ofOne
	}
	return entry
}

// withoutParty reports whether the party has no part in the fight.
func (f *Fight) withoutParty() bool {
	return !slices.ContainsFunc(f.Order, func(who *rules.Figure) bool { return who.Seat.Side == model.Party })
}

// startText tells who fights whom, as the players see it.
func (f *Fight) startText(surprised model.Side) string {
	if !f.logging() {
		return ""
	}
	var sides []model.Side
	for _, who := range f.Fighters() {
		if side := who.Side(); !who.Unseen() && side != model.Neutral && !slices.Contains(sides, side) {
			sides = append(sides, side)
		}
	}
	if len(sides) == 0 {
		return "begins"
	}
	teams := lists.Map(sides, func(side model.Side) string {
		if side == surprised {
			return listNames(f.OnSide(side)) + ", taken by surprise,"
		}
		return listNames(f.OnSide(side))
	})
	return "begins: " + strings.TrimSuffix(strings.Join(teams, " against "), ",")
}

// endText tells who is down, as the players see it.
func (f *Fight) endText() string {
	text := fmt.Sprintf("ends in round %d", f.Scene.Round)
	down := slices.DeleteFunc(slices.Clone(f.Order), func(who *rules.Figure) bool {
		return who.Seat.Character == "" || who.Seat.Beaten || who.Barred(model.FromFight) || !f.Rules.Status(who.Character).Down
	})
	if names := listNames(down); names != "" {
		text += ", with " + names + " down"
	}
	return text
}

// bringReinforcements lets in those who are due.
func (f *Fight) bringReinforcements() error {
	var arriving []*rules.Figure
	for _, who := range f.Order {
		if who.Seated() && who.Seat.Due > 0 && who.Seat.Due <= f.Scene.Round {
			who.Seat.Due, arriving = 0, append(arriving, who)
		}
	}
	if len(arriving) == 0 {
		return nil
	}
	if f.simulation != nil {
		f.simulation.Change(arriving...)
	}
	if err := f.launch(arriving, true); err != nil || !f.logging() {
		return err
	}
	if f.Look != nil {
		if err := f.Look(); err != nil {
			return err
		}
	}
	entry := model.Entry{Kind: model.StoryEntry, Text: "Reinforcements arrive: " + listNames(arriving)}
	if listNames(arriving) == "" {
		entry.Text, entry.Private = "Hidden reinforcements arrive", true
	}
	f.Log = append(f.Log, entry)
	return nil
}

// Yield takes combatants out of the turn order until the effect is cleared. They count as beaten.
func (f *Fight) Yield(figures []*rules.Figure, how string) error {
	verb := map[string]string{rules.Fled: "flee", rules.Surrendered: "surrender"}[how]
	entry := aboutAll(figures, model.StoryEntry, verb+"s", verb)
	err := f.ResolveHarm(entry, figures, func(r *rules.Resolution) {
		for _, who := range figures {
			r.Rework(who, func(effects []model.Effect) []model.Effect {
				effects = slices.DeleteFunc(effects, func(e model.Effect) bool { return e.Bars == model.FromFight || e.Name == how })
				return append(effects, model.Effect{Name: how, Bars: model.FromFight, Ends: model.WithFight})
			})
		}
	})
	if err == nil && slices.Contains(figures, f.Active()) {
		return f.Next()
	}
	return err
}
