// Package fight is the pure engine: turns, budgets, effects ticking and outcomes applied.
// It changes the scene that it is given, and nothing else.
package fight

import (
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
)

// Fight runs a rule set on a scene. The scene need not have an encounter.
type Fight struct {
	*rules.Scene
	Rules   rules.Set
	Dice    rules.Source
	Chooser rules.Chooser

	// Log and Offers gather what happens, and the choices that were on offer.
	Log    []model.Entry
	Offers []rules.Offer
}

// Resolve runs a rule and logs its outcome under entry. An entry without text is logged only if something happens.
func (f *Fight) Resolve(entry model.Entry, rule func(r *rules.Resolution)) error {
	r := rules.NewResolution(f.Scene, f.Dice, f.Chooser)
	rule(r)
	outcome, offers, err := r.Finish(f.Rules)
	if err != nil {
		return err
	}
	f.Offers = append(f.Offers, offers...)
	entry.Outcome = outcome
	for _, change := range outcome.AllChanges() {
		if who := f.Figure(change.Who); who != nil {
			entry.Private = entry.Private || who.Seat.Hidden
			if (change.Kind == model.DarkChange || change.Kind == model.LightChange) && f.Fighting(who) {
				f.noteGain(change)
			}
		}
	}
	if entry.Text != "" || !outcome.Empty() {
		f.Log = append(f.Log, entry)
	}
	return nil
}

func (f *Fight) noteGain(change model.Change) {
	i := slices.IndexFunc(f.Encounter.Gains, func(c model.Change) bool { return c.Who == change.Who && c.Label == change.Label })
	if i < 0 {
		f.Encounter.Gains = append(f.Encounter.Gains, change)
		return
	}
	f.Encounter.Gains[i].To += change.To - change.From
}

// About starts a log entry about someone.
func About(who *rules.Figure, kind model.EntryKind, text string) model.Entry {
	return model.Entry{Kind: kind, Subject: who.Name, Text: text, Private: who.Seat.Hidden}
}

// Say logs a line about someone.
func (f *Fight) Say(who *rules.Figure, kind model.EntryKind, text string) {
	f.Log = append(f.Log, About(who, kind, text))
}

// PassTime heals everyone in the scene, ends the effects that do not last, and resets limits up to period.
func (f *Fight) PassTime(text string, span rules.Span, period model.Period) error {
	return f.Resolve(model.Entry{Kind: model.PlayEntry, Text: text}, func(r *rules.Resolution) {
		for _, who := range append(f.Combatants(), f.Bystanders...) {
			if span.Length > 0 {
				f.Rules.PassTime(r, who, span)
			}
			r.Lift(who, func(e model.Effect) bool { return e.Ends != model.WhenCleared })
			f.endPeriod(r, who, period)
		}
	})
}

func (f *Fight) endPeriod(r *rules.Resolution, who *rules.Figure, period model.Period) {
	if set, ok := f.Rules.(rules.PeriodEnder); ok {
		set.EndPeriod(r, who, period)
	}
	r.Reset(who, period)
}
