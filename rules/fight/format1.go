package fight

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"holoscreen/model"
	"holoscreen/rules"
)

// Lines that were stored in format 1 hold the differences that blows made, but not the blows as health steps.
// They hold nothing of what time, edits and corrections did.

// upgrade gives an old line a step for each amount that it dealt.
func (h *history) upgrade(entry *model.Entry) {
	for i := 0; i < len(entry.Results) && !entry.Traced; i++ {
		result := &entry.Results[i]
		if !result.HasAmount || slices.ContainsFunc(result.Traces, func(t model.Trace) bool { return t.Step != nil }) {
			continue
		}
		at := slices.IndexFunc(result.Traces, func(t model.Trace) bool { return t.Harm && t.Who == result.Target })
		if at < 0 {
			at, result.Traces = len(result.Traces), append(result.Traces, model.Trace{Who: result.Target, Harm: true})
		}
		step := &model.HealthStep{Kind: kindOf(result), Amount: result.Amount, Inferred: true}
		for _, roll := range entry.Rolls {
			if roll.Key.Strike == result.Strike && roll.Key.Owner == result.Target && !roll.Pool {
				step.Rolls = append(step.Rolls, model.StepRoll{Label: roll.Label, Attempt: roll.Key.Attempt, Sum: roll.Sum})
			}
		}
		result.Traces[at].Step = step
	}
}

// checkOldLines refuses to work someone's health out again past an old line that changed it without saying how.
func (h *history) checkOldLines(who *rules.Figure) error {
	health := false
	for trace := range h.edits {
		health = health || (trace.Who == who.ID && (trace.Step != nil || len(trace.Tallies) > 0))
	}
	for _, entry := range h.lines[1:] {
		if what := missingFromOldLine(entry, who); health && what != "" {
			return oldLineError(who, entry, what)
		}
	}
	return nil
}

func missingFromOldLine(entry *model.Entry, who *rules.Figure) string {
	hurts := func(c model.Change) bool { return c.Who == who.ID && c.Kind == model.HealthChange }
	begins := func(words ...string) bool {
		return slices.ContainsFunc(words, func(word string) bool { return strings.HasPrefix(entry.Text, word) })
	}
	switch {
	case entry.Traced || entry.Struck:
		return ""
	case entry.Kind == model.StoryEntry && entry.Subject == "" && begins("Time passes", "Everyone rests"):
		return "what the time that passed would have healed"
	case entry.Subject == who.Name && begins("is changed", "reaches level"):
		return "how the sheet was before it"
	case slices.ContainsFunc(entry.Changes, hurts):
		return "how it changed their health"
	}
	for _, result := range entry.Results {
		if !result.Struck && slices.ContainsFunc(result.Changes, hurts) && (!result.HasAmount || result.Target != who.ID) {
			return "how it changed their health"
		}
	}
	return ""
}

// checkOldStep refuses an old blow that does not come out as it did then, such as one that only stunned.
func (h *history) checkOldStep(who *rules.Figure, e event) error {
	old := e.trace
	if !old.Step.Inferred {
		return nil
	}
	trial, rolled := *old, len(h.newRolls)
	trial.Step = new(*old.Step)
	after, err := h.redoStep(who, &trial, e.before, rules.Random{Rand: rand.New(rand.NewPCG(1, 1))})
	h.newRolls = h.newRolls[:rolled]
	if err == nil && !slices.Equal(after.Tallies, rules.WithTrace(e.before, *old).Tallies) {
		return oldLineError(who, e.entry, "what kind of harm it dealt")
	}
	return err
}

func oldLineError(who *rules.Figure, entry *model.Entry, lacking string) error {
	return fmt.Errorf("%s's health cannot be worked out again: line %d is from an earlier Holoscreen, which did not record %s. Use hurt or heal instead",
		who.Name, entry.Seq, lacking)
}
