package tactics

import (
	"slices"

	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/rules"
)

// ownStep is a step with the move that it comes to for one fighter. A deed has none.
type ownStep struct {
	*step
	move *move
	// help is set if the move is one of the GM's own powers.
	help *help
	// always is set on a deed without conditions.
	always bool
}

// writeSteps gives a playbook the steps of the book that it can take. It needs everyone's options.
func (y *yard) writeSteps(own *playbook) error {
	who, err := y.resetToTurn(own.kind)
	if err != nil || own.sketch || !y.onFoot(who) {
		return err
	}
	actions := y.Set.Actions(y.fight.Situation, who.Figure)
	own.steps, own.mends = y.ownSteps(who, actions, y.book.Step), y.ownSteps(who, actions, y.book.Mend)
	helps, err := y.studyHelps(own.kind, actions)
	if err != nil {
		return err
	}
	own.steps, own.mends = withHelps(own.steps, helps), withHelps(own.mends, helps)
	return y.studyActivations(own)
}

// ownSteps leaves out the steps that are for another manner, or for an action that who has not learned.
func (y *yard) ownSteps(who *fighter, actions []rules.Action, steps []step) (own []ownStep) {
	named := func(name string) (rules.Action, bool) {
		return lists.Find(actions, func(a rules.Action) bool { return a.Name == name })
	}
	for i := range steps {
		s := &steps[i]
		names := []string{s.Do}
		switch {
		case !s.suits(MannerOf(&y.Situation.Scene, who.Figure)):
			continue
		case s.Catches >= len(y.fight.OnSide(who.Side())):
			continue
		case s.Do == doFlee && (who.Kind == model.PC || len(who.Flees) == 0):
			continue
		case slices.Contains(deeds, s.Do):
			own = append(own, ownStep{step: s, always: s.When == condition{}})
			continue
		case s.Do == doWeapon:
			names = lists.Map(who.options, func(o option) string { return o.action })
		}
		for _, name := range names {
			// A remedy is not listed until its condition is there.
			if action, found := named(name); found && (!action.Unknown || s.When.Has != "") {
				if inputs, takes := typed(action, s.With); takes {
					own = append(own, ownStep{step: s, move: y.newMove(who, action, inputs)})
					break
				}
			}
		}
	}
	return own
}

// typed reads a step's inputs, and reports whether the action offers them all.
func typed(action rules.Action, texts map[string]string) (model.Values, bool) {
	inputs := model.Values{}
	for key, text := range texts {
		field, found := lists.Find(action.Inputs, func(f rules.Field) bool { return f.Key == key && !f.Hidden })
		if !found {
			return nil, false
		}
		value, err := field.Parse(text)
		if err != nil {
			return nil, false
		}
		inputs[key] = value
	}
	return inputs, true
}
