package fight

import (
	"cmp"
	"maps"
	"slices"

	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/rules"
)

// history is the log from a corrected line on.
type history struct {
	*Fight
	lines []*model.Entry
	// edits are those of the corrected line's traces. All others stand.
	edits map[*model.Trace]traceEdit
	// amendments hold the new kind and amount of each step that is amended.
	amendments map[*model.Trace]model.HealthStep

	rewritten []*model.Entry
	newRolls  []model.Roll
	// steps counts those that have been worked out again, to keep their new rolls apart.
	steps int
}

// traceEdit is what a correction does with a trace.
type traceEdit int

const (
	unchanged traceEdit = iota
	struck
	amended
	// added traces hold what should have happened, and did not.
	added
)

// event is one thing that happened to a character.
type event struct {
	entry *model.Entry
	trace *model.Trace
	// before is the character as they then were.
	before *model.Character
	// implied is set for time that passed them by, as they had nothing to heal. The entry lacks its trace.
	implied bool
}

// tracesOf lists an entry's traces in the order in which they were made, less those that are struck.
func tracesOf(entry *model.Entry) (traces []*model.Trace) {
	if entry.Struck {
		return nil
	}
	for i := range entry.Traces {
		traces = append(traces, &entry.Traces[i])
	}
	for _, result := range entry.Results {
		for i := 0; i < len(result.Traces) && !result.Struck; i++ {
			traces = append(traces, &result.Traces[i])
		}
	}
	slices.SortStableFunc(traces, func(a, b *model.Trace) int { return a.Order - b.Order })
	return traces
}

func (h *history) concerns(who model.ID) bool {
	for trace := range h.edits {
		if trace.Who == who {
			return true
		}
	}
	return false
}

// events lists what happened to someone, oldest first. How they were at each is found by going back from today.
func (h *history) events(who *rules.Figure) (events []event) {
	for _, entry := range h.lines {
		earlier := len(events)
		for _, trace := range tracesOf(entry) {
			if trace.Who == who.ID {
				events = append(events, event{entry: entry, trace: trace})
			}
		}
		if entry.Passed != nil && len(events) == earlier && who.Kind != model.Copy && who.Presence != model.Retired {
			events = append(events, event{entry: entry, trace: &model.Trace{Who: who.ID, Step: new(*entry.Passed)}, implied: true})
		}
	}
	c, turn := who.Character, h.TurnMark(who)
	for i, e := range slices.Backward(events) {
		happened := h.edits[e.trace] != added
		if happened {
			c = e.trace.Edit.Restore(rules.WithTrace(c, rules.Inverse(*e.trace)))
		}
		if step := e.trace.Step; happened && step != nil && !step.Inferred {
			c.Tallies, c.Effects = slices.Clone(step.Tallies), slices.Clone(step.Effects)
		}
		if !happened || (!e.entry.Traced && e.trace.Turn == (model.TurnMark{})) {
			e.trace.Turn = turn
		}
		events[i].before, turn = c, e.trace.Turn
	}
	return events
}

// replay returns someone as they would be today had the line been right, and puts that in the traces of the later lines.
// It carries the diff from event to event: how the corrected character differs from the one who was played.
func (h *history) replay(who *rules.Figure) (*model.Character, error) {
	if err := h.checkOldLines(who); err != nil {
		return nil, err
	}
	var diff model.Trace
	var turn model.TurnMark
	for _, e := range h.events(who) {
		edit := h.edits[e.trace]
		diff, turn = afterTurns(diff, turn, e.trace.Turn), e.trace.Turn
		if edit == unchanged && diff.Empty() {
			continue
		}
		played, before := e.before, rules.WithTrace(e.before, diff)
		if edit != added {
			played = rules.WithTrace(played, *e.trace)
		}
		after := before
		if edit != struck {
			var err error
			if after, err = h.redo(who, e, before, played); err != nil {
				return nil, err
			}
		}
		diff = rules.Difference(played, after, func(a, b model.Effect) bool { return a.Turns != b.Turns })
	}
	return rules.WithTrace(who.Character, afterTurns(diff, turn, h.TurnMark(who))), nil
}

// redo has an event happen to the corrected character, and rewrites its trace.
func (h *history) redo(who *rules.Figure, e event, before, played *model.Character) (after *model.Character, err error) {
	trace := e.trace
	after = rules.WithTrace(before, *trace)
	switch {
	case trace.Step != nil && !who.Untracked:
		if err := h.checkOldStep(who, e); err != nil {
			return nil, err
		}
		if amendment, ok := h.amendments[trace]; ok {
			trace.Harm, trace.Step.Kind, trace.Step.Amount = true, amendment.Kind, amendment.Amount
		}
		if after, err = h.redoStep(who, trace, before, h.Dice); err != nil {
			return nil, err
		}
	case trace.Edit != nil: // what the GM typed on the sheet stands as typed
		for key, tally := range trace.Tallies {
			after.SetCount(key, played.Count(key), tally.Until)
		}
	}

	redone := rules.Difference(before, after, rules.Outlasts)
	redone.Order, redone.Harm, redone.Turn, redone.Step, redone.Edit = trace.Order, trace.Harm, trace.Turn, trace.Step, trace.Edit
	if redone.Step != nil {
		redone.Step.Tallies, redone.Step.Effects, redone.Step.Inferred = before.Tallies, before.Effects, false
	}
	*trace = redone
	if e.implied {
		e.entry.Traces = append(e.entry.Traces, redone)
	}
	if e.entry != h.lines[0] && !slices.Contains(h.rewritten, e.entry) {
		h.rewritten = append(h.rewritten, e.entry)
	}
	return after, nil
}

// redoStep works a change of health out again, for the character alone. Any roll that it has had before falls the same way.
func (h *history) redoStep(who *rules.Figure, trace *model.Trace, before *model.Character, fresh rules.Source) (*model.Character, error) {
	step, alone := trace.Step, &rules.Figure{Character: before}
	scratch := &Fight{Situation: &rules.Situation{Bystanders: []*rules.Figure{alone}}, Rules: h.Rules, Dice: stepDice{step, fresh}, Chooser: stepChoices{h.Chooser, step}}
	if trace.Turn.Fighting {
		alone.Seat = model.Combatant{ID: cmp.Or(who.Seat.ID, who.ID), Character: who.ID, Side: who.Seat.Side}
		scratch.Situation = &rules.Situation{Scene: model.Scene{Round: 1}, Order: []*rules.Figure{alone}}
	}
	h.steps++
	r := rules.NewResolution(scratch.Situation, scratch.Dice, scratch.Chooser)
	r.Strike(h.steps, alone, func() { scratch.applyHealthStep(r, alone, *step) })
	outcome, offers, err := r.Finish(h.Rules)
	if err != nil {
		return nil, err
	}
	for _, roll := range outcome.Rolls {
		if _, made := rollIn(step, roll.Label, roll.Key.Attempt); !made {
			step.Rolls = append(slices.Clip(step.Rolls), model.StepRoll{Label: roll.Label, Attempt: roll.Key.Attempt, Sum: roll.Sum})
			roll.Key.Strike = model.Strike{}
			h.newRolls = append(h.newRolls, roll)
		}
	}
	for _, offer := range offers {
		if offer.Taken && !slices.Contains(step.Taken, offer.Key.Name) {
			step.Taken = append(slices.Clip(step.Taken), offer.Key.Name)
		}
	}
	return alone.Clone(), nil
}

func rollIn(step *model.HealthStep, label string, attempt int) (model.StepRoll, bool) {
	return lists.Find(step.Rolls, func(roll model.StepRoll) bool { return roll.Label == label && roll.Attempt == attempt })
}

// stepDice gives the dice that were rolled for a step, and takes any others from rest.
type stepDice struct {
	step *model.HealthStep
	rest rules.Source
}

func (s stepDice) Throw(request rules.Request) (rules.Throw, error) {
	if roll, made := rollIn(s.step, request.Label, request.Key.Attempt); made {
		return rules.Throw{Sum: roll.Sum, Extra: roll.Extra}, nil
	}
	return s.rest.Throw(request)
}

// stepChoices takes again what was taken in a step.
type stepChoices struct {
	rules.Chooser
	step *model.HealthStep
}

func (s stepChoices) Takes(offer rules.Offer) bool {
	return slices.Contains(s.step.Taken, offer.Key.Name) || s.Chooser.Takes(offer)
}

// afterTurns returns what is left of a diff once a character's turns have gone on from one mark to another.
// An effect that only the corrected character has is counted down on their own turns.
func afterTurns(diff model.Trace, from, to model.TurnMark) model.Trace {
	if from == to {
		return diff
	}
	turns := to.Began - from.Began
	over := from.Fighting && (!to.Fighting || turns < 0)
	if over || turns > 0 {
		diff.Tallies = maps.Clone(diff.Tallies)
		maps.DeleteFunc(diff.Tallies, func(_ string, t model.Tally) bool { return t.Until == model.Turn })
	}
	var left []model.Effect
	for _, effect := range diff.Gained {
		ended := (over || turns > 0) && effect.About != "" && !effect.Timed() // a hold is not taken up again turns later
		if effect.Timed() && effect.Anchor != "" {
			effect.Turns -= turns
			ended = over || effect.Turns < 0 || (effect.Turns == 0 && (effect.Ends == model.AtTurnStart || !to.Up))
		}
		if !ended {
			left = append(left, effect)
		}
	}
	diff.Gained = left
	return diff
}
