// Package fight is the pure engine: turns, budgets, effects ticking and outcomes applied.
// It changes the scene that it is given, and nothing else.
package fight

import (
	"errors"
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
)

// Fight runs a rule set on a scene. The scene need not have a scene.
type Fight struct {
	*rules.Situation
	Rules   *rules.Set
	Dice    rules.Source
	Chooser rules.Chooser
	// Look, if set, brings up to date whom the players can see, before they are told of an arrival.
	Look func() error
	// FindGround, if set, supplies the Ground for what follows from a loss that no attempt caused.
	FindGround func() error

	// Log, Offers and Facts gather what happens, the choices that were on offer, and what the ground said of the attempts.
	Log    []model.Entry
	Offers []rules.Offer
	Facts  []string

	// simulation, if set, resolves the rules, and nothing is gathered.
	simulation *rules.Simulation
	memo       memo
	// given is the place in the order at which the turn was last given.
	given int
	// aboutRules is read from the rule set when first needed.
	aboutRules *rules.About
}

func (f *Fight) about() *rules.About {
	if f.aboutRules == nil {
		f.readAbout()
	}
	return f.aboutRules
}

// readAbout is kept out of line, so that about can be inlined.
//
//go:noinline
func (f *Fight) readAbout() { f.aboutRules = new(f.Rules.About()) }

func (f *Fight) logging() bool { return f.simulation == nil }

func (f *Fight) log(entry model.Entry) {
	if f.logging() {
		f.Log = append(f.Log, entry)
	}
}

// apply is Resolve for what nobody does, such as an effect running out.
func (f *Fight) apply(rule func(r *rules.Resolution)) error { return f.resolve(nil, rule) }

// Resolve runs a rule and logs its outcome under entry. An entry without text is logged only if something happens.
func (f *Fight) Resolve(entry model.Entry, rule func(r *rules.Resolution)) error {
	return f.resolve(&entry, rule)
}

// resolve takes nil for a plain entry, which a simulation is spared the making of.
func (f *Fight) resolve(entry *model.Entry, rule func(r *rules.Resolution)) error {
	switch {
	case !f.logging():
		return f.simulate(rule)
	case entry == nil:
		return f.record(model.Entry{Kind: model.PlayEntry}, rule)
	default:
		return f.record(*entry, rule)
	}
}

func (f *Fight) record(entry model.Entry, rule func(r *rules.Resolution)) error {
	r := rules.NewResolution(f.Situation, f.Dice, f.Chooser)
	if entry.Kind != model.EditEntry {
		r.Trace()
	}
	rule(r)
	f.endHolds(r)
	outcome, offers, err := r.Finish(f.Rules)
	if awaited, ok := errors.AsType[*rules.Awaited](err); ok { // a preview shows how far it has got
		entry.Outcome = awaited.Outcome
		f.Log, f.Offers = append(f.Log, entry), append(f.Offers, awaited.Offers...)
	}
	if err != nil {
		return err
	}
	f.Offers = append(f.Offers, offers...)
	entry.Outcome = outcome
	for _, roll := range outcome.Rolls {
		f.keepSecret(&entry, roll.Key.Owner)
	}
	for _, result := range outcome.Results {
		f.keepSecret(&entry, result.Target)
	}
	for _, change := range outcome.AllChanges() {
		f.keepSecret(&entry, change.Who)
		if who := f.Figure(change.Who); who != nil && f.Fighting(who) && (change.Kind == model.DarkChange || change.Kind == model.LightChange) {
			f.noteGain(change)
		}
	}
	if entry.Text != "" || !outcome.Empty() {
		f.Log = append(f.Log, entry)
	}
	return nil
}

// keepSecret keeps from the players an NPC's numbers in an entry, and all that it says of someone whom they cannot see.
func (f *Fight) keepSecret(entry *model.Entry, id model.ID) {
	who := f.Figure(id)
	if who == nil {
		return
	}
	if who.Unseen() && !slices.Contains(entry.Unseen, id) {
		entry.Unseen = append(entry.Unseen, id)
	}
	if !who.Kind.OfParty() && !who.PartyVehicle() && !f.about().Open && !slices.Contains(entry.Covert, id) {
		entry.Covert = append(entry.Covert, id)
	}
}

func (f *Fight) noteGain(change model.Change) {
	i := slices.IndexFunc(f.Scene.Gains, func(c model.Change) bool { return c.Who == change.Who && c.Label == change.Label })
	if i < 0 {
		f.Scene.Gains = append(f.Scene.Gains, change)
		return
	}
	f.Scene.Gains[i].To += change.To - change.From
}

// About starts a log entry about someone.
func About(who *rules.Figure, kind model.EntryKind, text string) model.Entry {
	return model.Entry{Kind: kind, Subject: who.Name, Text: text, Private: who.Unseen()}
}

// Say logs a line about someone.
func (f *Fight) Say(who *rules.Figure, kind model.EntryKind, text string) {
	if f.logging() {
		f.Log = append(f.Log, About(who, kind, text))
	}
}

// canAct reports whether someone's turn is worth stopping for.
func (f *Fight) canAct(who *rules.Figure) bool {
	return !f.Out(who) && who.Seat.Due == 0 && !who.Seat.Idle && !who.Barred(model.FromTurns) && !who.Turnless() && !f.inTransit(who)
}

// Decided reports whether a side has been beaten and only one is left standing.
func (f *Fight) Decided() bool {
	present, standing := map[model.Side]bool{}, map[model.Side]bool{}
	for _, who := range f.Combatants() {
		if who.Seat.Side != model.Neutral && !who.Seat.Idle {
			present[who.Seat.Side] = true
			if !f.Out(who) && !f.Stranded(who) {
				standing[who.Side()] = true
			}
		}
	}
	return len(standing) <= 1 && len(present) > len(standing)
}
