package fight

import (
	"fmt"
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
)

// Strike takes back some results of an earlier entry, and marks them in it. With none named, it takes back
// all of the entry, a power's cost too. Whatever has happened since stands.
func (f *Fight) Strike(entry *model.Entry, results []int) error {
	var traces []model.Trace
	for i := range entry.Results {
		if result := &entry.Results[i]; !result.Struck && (len(results) == 0 || slices.Contains(results, i)) {
			traces, result.Struck = append(traces, result.Traces...), true
		}
	}
	text := fmt.Sprintf("Line %d is struck", entry.Seq)
	if entry.Struck = len(results) == 0; entry.Struck {
		traces = append(slices.Clone(entry.Traces), traces...)
	} else {
		text += " for " + entry.Results[results[0]].Name
	}
	return f.become(entry, text, f.reversed(traces))
}

// reversed returns the characters as they would be without the traces. Tallies may have gone below zero.
func (f *Fight) reversed(traces []model.Trace) map[model.ID]*model.Character {
	mended := map[model.ID]*model.Character{}
	for _, trace := range slices.Backward(traces) {
		who := f.Figure(trace.Who)
		if who == nil {
			continue
		}
		if mended[who.ID] == nil {
			mended[who.ID] = who.Clone()
		}
		c := mended[who.ID]
		for key, added := range trace.Tallies {
			if added.Count > 0 || added.Until == model.Forever { // what was reset by time stays so
				c.SetCount(key, c.Count(key)-added.Count, added.Until)
			}
		}
		for key, added := range trace.Numbers {
			c.Choose(key, model.Number(max(0, c.Choices.Int(key)-added)))
		}
		for name, added := range trace.Gear {
			c.Add(name, 0)
			c.Drop(name, added)
		}
		c.Effects = rules.EffectsNotIn(c.Effects, trace.Gained)
		for _, effect := range rules.EffectsNotIn(trace.Lost, c.Effects) {
			if effect.Anchor == "" || (f.Encounter.Running() && who.Seated() && f.times(effect)) { // otherwise its time is over
				c.Effects = append(c.Effects, effect)
			}
		}
	}
	return mended
}

// become gives characters their mended state, and logs how it differs.
func (f *Fight) become(about *model.Entry, text string, mended map[model.ID]*model.Character) error {
	err := f.Resolve(model.Entry{Kind: model.PlayEntry, Text: text, Private: about.Private}, func(r *rules.Resolution) {
		for _, who := range slices.Concat(f.Order, f.Bystanders) {
			if c := mended[who.ID]; c != nil && !who.Seat.Left {
				f.adopt(r, who, c)
			}
		}
	})
	if err == nil { // a correction is taken back by undo, and is not itself corrected
		f.Log[len(f.Log)-1].Traces = nil
	}
	return err
}

func (f *Fight) adopt(r *rules.Resolution, who *rules.Figure, mended *model.Character) {
	numbers := model.Values{}
	for key, value := range mended.Choices {
		if value.Number != who.Choices.Int(key) {
			numbers[key] = value
		}
	}
	if len(numbers) > 0 {
		f.Rules.Assign(r, who, numbers)
	}
	health, c := f.Rules.Status(who.Character).Health, r.Edit(who)
	mended.Tallies = slices.DeleteFunc(mended.Tallies, func(t model.KeyedTally) bool { return t.Count < 0 })
	for _, effect := range rules.EffectsNotIn(c.Effects, mended.Effects) {
		r.Note(who, model.Lost, effect.Name, 0, 0)
	}
	for _, effect := range rules.EffectsNotIn(mended.Effects, c.Effects) {
		r.Note(who, model.Gained, effect.Name, 0, effect.Turns)
	}
	c.Tallies, c.Gear, c.Effects = mended.Tallies, mended.Gear, mended.Effects
	r.Note(who, model.HealthChange, "Health", health, f.Rules.Status(c).Health)
}

// Amend changes the damage or healing of a result of an earlier entry, and writes that into it.
// What follows from the new amount follows now, with the dice that were rolled then.
func (f *Fight) Amend(entry *model.Entry, index, amount int) error {
	result := &entry.Results[index]
	target := f.Figure(result.Target)
	switch {
	case result.Struck:
		return fmt.Errorf("that result on %s is struck", result.Name)
	case target == nil:
		return fmt.Errorf("%s is no longer in the campaign", result.Name)
	}
	old := slices.DeleteFunc(slices.Clone(result.Traces), func(t model.Trace) bool { return !t.Harm })
	mended, harm, err := f.redone(entry, result, old, amount)
	if err != nil {
		return err
	}
	text := fmt.Sprintf("Line %d is amended: %d on %s becomes %d", entry.Seq, result.Amount, result.Name, amount)
	result.Traces = append(slices.DeleteFunc(slices.Clone(result.Traces), func(t model.Trace) bool { return t.Harm }), harm...)
	result.Amount, result.HasAmount, result.Edited, result.Changes = amount, true, true, nil
	return f.become(entry, text, mended)
}

// redone deals a result's new amount to a copy of the scene from which the old one has been taken back.
func (f *Fight) redone(entry *model.Entry, result *model.Result, old []model.Trace, amount int) (map[model.ID]*model.Character, []model.Trace, error) {
	mended := f.reversed(old)
	scratch := &Fight{Scene: f.Copy(), Rules: f.Rules, Dice: replay{entry.Rolls, f.Dice}, Chooser: rules.Choices{NoHabits: true}}
	for id, c := range mended {
		scratch.Figure(id).Character = c
	}
	target, apply := scratch.Figure(result.Target), f.Rules.Hurt
	if result.Healing {
		apply = f.Rules.Heal
	}
	err := scratch.Resolve(model.Entry{Kind: model.PlayEntry}, func(r *rules.Resolution) {
		r.Strike(result.Step, target, func() { r.Deal(amount, func(amount int) { apply(r, target, amount) }) })
	})
	if err != nil {
		return nil, nil, err
	}
	harm := scratch.Log[0].Results[0].Traces
	was, now := traceOn(old, target.ID), traceOn(harm, target.ID)
	if key, ok := otherTrack(was, now); ok {
		c, tally := mended[target.ID], model.Tally{Count: amount, Until: was.Tallies[key].Until}
		c.SetCount(key, c.Count(key)+amount, tally.Until)
		c.Effects, was.Tallies = f.Figure(target.ID).Effects, map[string]model.Tally{key: tally}
		return map[model.ID]*model.Character{target.ID: c}, []model.Trace{was}, nil
	}
	for _, trace := range harm {
		mended[trace.Who] = scratch.Figure(trace.Who).Character
	}
	for id, c := range mended {
		c.Effects = standingEffects(f.Figure(id).Effects, c.Effects, traceOn(old, id), traceOn(harm, id), scratch.Out(target))
	}
	return mended, harm, nil
}

func traceOn(traces []model.Trace, who model.ID) model.Trace {
	if i := slices.IndexFunc(traces, func(t model.Trace) bool { return t.Who == who }); i >= 0 {
		return traces[i]
	}
	return model.Trace{}
}

// otherTrack finds the tally that took the old amount, if it was not ordinary damage but stun or fatigue.
func otherTrack(was, now model.Trace) (key string, found bool) {
	for key, tally := range was.Tallies {
		_, alike := now.Tallies[key]
		return key, len(was.Tallies) == 1 && tally.Count > 0 && len(now.Tallies) > 0 && !alike
	}
	return "", false
}

// standingEffects lets the later turns stand: an effect that both amounts bring is as those turns have left it,
// and one that has begun since ends only if the target is now out.
func standingEffects(present, redone []model.Effect, was, now model.Trace, out bool) []model.Effect {
	both := rules.EffectsNotIn(now.Gained, rules.EffectsNotIn(now.Gained, was.Gained))
	effects := rules.EffectsNotIn(redone, both)
	for _, effect := range present {
		kept := slices.ContainsFunc(both, effect.Is) || (!out && slices.ContainsFunc(now.Lost, effect.Is))
		if kept && !slices.ContainsFunc(effects, effect.Is) {
			effects = append(effects, effect)
		}
	}
	return effects
}

// replay gives the dice that were rolled before, and takes any others from rest.
type replay struct {
	rolls []model.Roll
	rest  rules.Source
}

func (p replay) Throw(request rules.Request) (rules.Throw, error) {
	for _, roll := range p.rolls {
		if roll.Key == request.Key && roll.Label == request.Label && !roll.Pool {
			return rules.Throw{Sum: roll.Sum, Faces: roll.Faces}, nil
		}
	}
	return p.rest.Throw(request)
}
