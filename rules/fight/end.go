package fight

import (
	"errors"
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
)

// Summary is how a fight went.
type Summary struct {
	Rounds int
	// Yielded are those who fled or surrendered.
	Down, Yielded []string
	// Escaped are the vehicles that got away, and those aboard.
	Escaped []string
	Gains   []model.Change
	// Experience is for the whole party. Each of Earners gets an even Share, rounded down.
	Experience model.Total
	Earners    []model.ID
	Share      int
	// Victory is nil for a game without a winner.
	Victory *model.Victory
}

func (f *Fight) beaten(who *rules.Figure) bool {
	return who.Seat.Side.Hostile() && who.Seat.Character != "" && (who.Barred(model.FromFight) || f.Health(who).Down)
}

// Summarize says how the fight stands.
func (f *Fight) Summarize() Summary {
	summary := Summary{Rounds: f.Scene.Round, Gains: f.Scene.Gains, Victory: f.Victory()}
	var beaten []*model.Character
	counted := map[model.ID]bool{} // one who left twice has two places
	for _, who := range f.Order {
		rejoined := who.Seat.Left && f.Figure(who.ID) != nil && f.Figure(who.ID).Seated()
		if who.Seat.Character == "" || rejoined || counted[who.ID] || who.Seat.Beaten {
			continue
		}
		counted[who.ID] = true
		switch {
		case who.Has(rules.Escaped):
			summary.Escaped = append(summary.Escaped, who.Name)
		case who.Barred(model.FromFight):
			summary.Yielded = append(summary.Yielded, who.Name)
		case f.Health(who).Down:
			summary.Down = append(summary.Down, who.Name)
		}
		if f.beaten(who) {
			beaten = append(beaten, who.Character)
		}
		if who.Kind == model.PC && who.Seat.Side == model.Party {
			summary.Earners = append(summary.Earners, who.ID)
		}
	}
	summary.Experience = f.Rules.Experience(beaten)
	if len(summary.Earners) > 0 {
		summary.Share = summary.Experience.Value() / len(summary.Earners)
	}
	return summary
}

// End stops the fight, and clears the effects that were timed in rounds or lasted only for it.
func (f *Fight) End() (Summary, error) {
	if f.Scene.ID == "" {
		return Summary{}, errors.New("no fight is open")
	}
	summary := f.Summarize()
	entry := model.Entry{Kind: model.StoryEntry, Subject: f.Scene.Name, Fight: f.Scene.Name, Text: f.endText(), Private: f.withoutParty()}
	if summary.Rounds == 0 {
		entry.Kind, entry.Text = model.EditEntry, "ends before it began"
	}
	var fled []*rules.Figure
	for _, who := range f.Combatants() {
		who.Seat.Beaten = who.Seat.Beaten || f.beaten(who)
		if who.Kind != model.PC && (who.Has(rules.Fled) || (who.Has(rules.Escaped) && who.Seat.Side != model.Party)) {
			fled = append(fled, who)
		}
	}
	err := f.Resolve(entry, func(r *rules.Resolution) {
		for _, who := range f.Combatants() {
			f.applyHealthStep(r, who, model.HealthStep{Kind: model.FightEnds})
		}
	})
	for _, who := range fled { // the scene goes on, and they are not in it for anyone to see
		who.Seat.Hidden, who.Seat.Token = true, model.Token{}
	}
	for _, who := range f.Order {
		seat := &who.Seat
		resetTurn(seat)
		seat.Initiative, seat.Idle = 0, false
		if seat.Left && seat.Character != "" && who.Barred(model.FromFight) { // they kept it so as to count among the beaten
			if f.Figure(who.ID) == nil {
				f.Bystanders = append(f.Bystanders, &rules.Figure{Character: who.Character})
			}
			clearYield(f.Figure(who.ID))
		}
		if seat.Left {
			seat.Character = ""
		}
	}
	f.compactOrder()
	f.Scene.Round, f.Scene.Turn, f.Scene.Ended, f.Scene.Gains = 0, "", true, nil
	f.Scene.Sides, f.Scene.Side, f.Scene.Turnover = nil, "", false
	return summary, err
}

// clearYield frees one who fled or surrendered, and has no more part in the fight.
func clearYield(who *rules.Figure) {
	if who.Barred(model.FromFight) {
		who.Character = who.Clone()
		who.Effects = slices.DeleteFunc(who.Effects, func(e model.Effect) bool { return e.Bars == model.FromFight })
	}
}

// Disband empties the order for good, and ends the effects that were counted on its turns.
// Unlike End, it leaves alone what its combatants may have from another fight.
func (f *Fight) Disband(text string) error {
	err := f.Resolve(model.Entry{Kind: model.EditEntry, Subject: f.Scene.Name, Text: text}, func(r *rules.Resolution) {
		for _, who := range f.Combatants() {
			r.Lift(who, f.isTimedHere)
		}
	})
	f.Bystanders, f.Order = append(f.Bystanders, f.Combatants()...), nil
	return err
}
