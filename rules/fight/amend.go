package fight

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"holoscreen/model"
	"holoscreen/rules"
)

// Correction changes an earlier line of the log. The health and the conditions of those whom it concerns are
// worked out again from there on. Later lines keep their hits and their amounts.
type Correction struct {
	Entry *model.Entry
	// Later are the lines since then, oldest first. Those that say nothing of anyone in Entry, and pass no time, may be left out.
	Later []*model.Entry
	// Results are places among the entry's. Without any, the whole line is struck, with its costs.
	Results []int
	// Amount replaces the results' damage or healing, and Target takes them over. With neither, they are struck.
	Amount *int
	Target *rules.Figure
}

// Correct makes a correction, and logs what it changes. It writes in the entries, and returns those of Later that it wrote in.
func (f *Fight) Correct(c Correction) (rewritten []*model.Entry, err error) {
	h := &history{Fight: f, lines: append([]*model.Entry{c.Entry}, c.Later...)}
	h.edits, h.amendments = map[*model.Trace]traceEdit{}, map[*model.Trace]model.HealthStep{}
	for _, entry := range h.lines {
		h.upgrade(entry)
	}
	text, err := h.plan(c)
	if err != nil {
		return nil, err
	}
	corrected := f.Copy()
	for _, who := range slices.Concat(corrected.Order, corrected.Bystanders) {
		if !who.Seat.Left && h.concerns(who.ID) {
			if who.Character, err = h.replay(who); err != nil {
				return nil, err
			}
		}
	}
	if err := h.undoConsequences(c, corrected); err != nil {
		return nil, err
	}
	h.record(c)
	if c.Target != nil {
		f.keepSecret(c.Entry, c.Target.ID)
	}
	// The line's number counts the private ones, and its amount may be past an NPC's armour.
	entry := model.Entry{Kind: model.PlayEntry, Text: text, Told: "A correction", Private: c.Entry.Private}
	return h.rewritten, f.applyCorrection(entry, corrected, h.newRolls)
}

// plan decides what becomes of each trace of the corrected line, and returns what to log.
func (h *history) plan(c Correction) (text string, err error) {
	entry := c.Entry
	if len(c.Results) == 0 {
		for _, trace := range tracesOf(entry) {
			h.edits[trace] = struck
		}
		return fmt.Sprintf("Line %d is struck", entry.Seq), nil
	}
	first := entry.Results[c.Results[0]]
	if c.Amount == nil && c.Target == nil {
		for _, i := range c.Results {
			for j := range entry.Results[i].Traces {
				h.edits[&entry.Results[i].Traces[j]] = struck
			}
		}
		return fmt.Sprintf("Line %d is struck for %s", entry.Seq, first.Name), nil
	}
	if c.Target == nil && h.Figure(first.Target) == nil {
		return "", fmt.Errorf("%s is no longer in the campaign", first.Name)
	}
	for _, i := range c.Results {
		h.amend(&entry.Results[i], c)
	}
	switch {
	case c.Target == nil:
		return fmt.Sprintf("Line %d is amended: %d on %s becomes %d", entry.Seq, first.Amount, first.Name, *c.Amount), nil
	case c.Amount == nil:
		return fmt.Sprintf("Line %d is amended: it was on %s, not %s", entry.Seq, c.Target.Name, first.Name), nil
	default:
		return fmt.Sprintf("Line %d is amended: %d on %s becomes %d on %s", entry.Seq, first.Amount, first.Name, *c.Amount, c.Target.Name), nil
	}
}

// amend gives a result's step its new amount, or moves to another target all that the result did.
func (h *history) amend(result *model.Result, c Correction) {
	dealt := slices.IndexFunc(result.Traces, func(t model.Trace) bool {
		return t.Who == result.Target && t.Step != nil && (t.Harm || !result.HasAmount)
	})
	step := model.HealthStep{Kind: kindOf(result), Amount: *cmp.Or(c.Amount, &result.Amount)}
	if dealt >= 0 && result.HasAmount {
		step.Kind = result.Traces[dealt].Step.Kind
	}
	if dealt >= 0 && c.Target == nil {
		h.edits[&result.Traces[dealt]], h.amendments[&result.Traces[dealt]] = amended, step
		return
	}

	target, old, hasAmount := result.Target, len(result.Traces), result.HasAmount || c.Amount != nil
	if c.Target != nil {
		target = c.Target.ID
	}
	if hasAmount {
		result.Traces = append(result.Traces, model.Trace{Who: target, Order: len(tracesOf(c.Entry)) + 1, Harm: true, Step: &step})
	}
	moves := func(i int) bool { return c.Target != nil && i < old && result.Traces[i].Who == result.Target }
	for i, trace := range result.Traces[:old] {
		if !moves(i) || (i == dealt && hasAmount) {
			continue
		}
		result.Traces = append(result.Traces, movedTo(target, trace, len(tracesOf(c.Entry))+1))
	}
	for i := range result.Traces {
		if i >= old {
			h.edits[&result.Traces[i]] = added
		} else if moves(i) {
			h.edits[&result.Traces[i]] = struck
		}
	}
}

// movedTo returns a trace that does to someone else what another did.
func movedTo(target model.ID, trace model.Trace, order int) model.Trace {
	moved := model.Trace{Who: target, Order: order, Harm: trace.Harm}
	if trace.Step != nil {
		moved.Step = &model.HealthStep{Kind: trace.Step.Kind, Amount: trace.Step.Amount}
	} else {
		moved.Gained = trace.Gained
	}
	return moved
}

func kindOf(result *model.Result) model.HealthKind {
	if result.Healing {
		return model.Heal
	}
	return model.Hurt
}

// undoConsequences gives back what others lost because of the corrected harm, such as their end of a hold.
// What should have ended all the same ends again. What they gained, such as a call for morale, goes only if its cause is back in the fight.
func (h *history) undoConsequences(c Correction, corrected *rules.Situation) error {
	if len(c.Results) > 0 {
		revived := slices.ContainsFunc(c.Results, func(i int) bool {
			was := h.Figure(c.Entry.Results[i].Target)
			return was != nil && h.Out(was) && !rules.Out(h.Rules, corrected.Figure(was.ID))
		})
		for _, trace := range tracesOf(c.Entry) {
			who := corrected.Figure(trace.Who)
			if who == nil || !trace.Harm || trace.Step != nil || h.edits[trace] != unchanged {
				continue
			}
			undone := rules.Inverse(*trace)
			if !revived {
				undone = model.Trace{Gained: slices.DeleteFunc(undone.Gained, func(e model.Effect) bool { return e.About == "" })}
			}
			who.Character = rules.WithTrace(who.Character, afterTurns(undone, trace.Turn, h.TurnMark(who)))
		}
	}
	scratch := &Fight{Situation: corrected, Rules: h.Rules, Dice: h.Dice, Chooser: h.Chooser}
	return scratch.apply(func(*rules.Resolution) {})
}

// record writes the correction into its line.
func (h *history) record(c Correction) {
	entry := c.Entry
	entry.Struck = len(c.Results) == 0
	for i := range entry.Results {
		result := &entry.Results[i]
		switch {
		case !entry.Struck && !slices.Contains(c.Results, i):
		case c.Amount == nil && c.Target == nil:
			result.Struck = true
		default:
			h.recordAmendment(entry, result, c)
		}
	}
}

func (h *history) recordAmendment(entry *model.Entry, result *model.Result, c Correction) {
	var traces []model.Trace
	for i := range result.Traces {
		if h.edits[&result.Traces[i]] != struck {
			traces = append(traces, result.Traces[i])
		}
	}
	result.Traces, result.Changes = traces, nil
	if c.Amount != nil {
		result.Amount, result.HasAmount, result.Edited = *c.Amount, true, true
	}
	if c.Target == nil {
		return
	}
	was := result.Strike
	entry.Rolls = slices.DeleteFunc(entry.Rolls, func(roll model.Roll) bool { return roll.Key.Strike == was && roll.Key.Owner == was.Target })
	if before, found := strings.CutSuffix(entry.Text, " on "+result.Name); found {
		entry.Text = before + " on " + c.Target.Name
	} else {
		entry.Text = strings.Replace(entry.Text, " on "+result.Name+" and ", " on "+c.Target.Name+" and ", 1)
		if before, found := strings.CutSuffix(entry.Text, " and "+result.Name); found {
			entry.Text = before + " and " + c.Target.Name
		}
	}
	result.Target, result.Name, result.Contest = c.Target.ID, c.Target.Name, nil
	for i := range entry.Rolls {
		if entry.Rolls[i].Key.Strike == was {
			entry.Rolls[i].Key.Strike = result.Strike
		}
	}
	h.keepSecret(entry, result.Target)
}

// applyCorrection gives the characters their corrected state, and logs how it differs, with the rolls that were made for it.
func (f *Fight) applyCorrection(entry model.Entry, corrected *rules.Situation, rolls []model.Roll) error {
	figures := slices.DeleteFunc(slices.Concat(f.Order, f.Bystanders), func(who *rules.Figure) bool {
		return who.Seat.Left || corrected.Figure(who.ID).Character == who.Character
	})
	err := f.ResolveHarm(entry, figures, func(r *rules.Resolution) {
		for _, who := range figures {
			f.setCharacter(r, who, corrected.Figure(who.ID).Character)
		}
	})
	if err != nil {
		return err
	}
	logged := &f.Log[len(f.Log)-1]
	logged.Traces = nil // the earlier lines now hold them, and a correction is taken back by undo
	logged.Rolls = append(rolls, logged.Rolls...)
	for _, roll := range rolls {
		f.keepSecret(logged, roll.Key.Owner)
	}
	return nil
}

func (f *Fight) setCharacter(r *rules.Resolution, who *rules.Figure, corrected *model.Character) {
	choices := model.Values{}
	for key, value := range corrected.Choices {
		if value != who.Choices[key] {
			choices[key] = value
		}
	}
	if len(choices) > 0 {
		f.Rules.Assign(r, who, choices)
	}
	health, c := f.Rules.Status(who.Character).Health, r.Edit(who)
	for _, effect := range rules.EffectsNotIn(c.Effects, corrected.Effects) {
		r.Note(who, model.Lost, effect.Name, 0, 0)
	}
	for _, effect := range rules.EffectsNotIn(corrected.Effects, c.Effects) {
		r.Note(who, model.Gained, effect.Name, 0, effect.Turns)
	}
	c.Tallies, c.Gear, c.Effects = corrected.Tallies, corrected.Gear, corrected.Effects
	r.Note(who, model.HealthChange, "Health", health, f.Rules.Status(c).Health)
}
