package fight

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"holoscreen/model"
	"holoscreen/rules"
)

// Prospect is what the GM is told of an attempt before the roll.
type Prospect struct {
	Action rules.Action
	rules.Plan
	// Incomplete says what is wrong with the targets. Unlike Barred, it cannot be overruled.
	Incomplete string
}

// Consider completes an attempt's inputs with their defaults, and says what it would take.
func (f *Fight) Consider(attempt *rules.Attempt) (Prospect, error) {
	actions := f.Rules.Actions(f.Scene, attempt.Actor)
	i := slices.IndexFunc(actions, func(a rules.Action) bool { return a.Name == attempt.Action })
	if i < 0 {
		return Prospect{}, fmt.Errorf("%s has no action %q", attempt.Actor.Name, attempt.Action)
	}
	attempt.Inputs = rules.WithDefaults(actions[i].Inputs, attempt.Inputs)
	prospect := Prospect{Action: actions[i], Plan: f.Rules.Plan(f.Scene, *attempt), Incomplete: wrongTargets(actions[i], attempt.Targets)}
	prospect.Barred = cmp.Or(actions[i].Barred, prospect.Barred, f.untimely(attempt.Actor, prospect.Time))
	return prospect, nil
}

// Menu considers, without targets, every action that the actor knows. One that is too long for
// what is left of their turn is barred; being out of turn is not, since that would bar them all.
func (f *Fight) Menu(actor *rules.Figure) (menu []Prospect) {
	for _, action := range f.Rules.Actions(f.Scene, actor) {
		if action.Unknown {
			continue
		}
		plan := f.Rules.Plan(f.Scene, rules.Attempt{Actor: actor, Action: action.Name, Inputs: rules.WithDefaults(action.Inputs, nil)})
		if actor == f.Active() {
			action.Barred = cmp.Or(action.Barred, f.untimely(actor, plan.Time))
		}
		menu = append(menu, Prospect{Action: action, Plan: plan})
	}
	return menu
}

func wrongTargets(action rules.Action, targets []*rules.Figure) string {
	for i, target := range targets {
		if slices.Contains(targets[:i], target) {
			return target.Name + " is named twice as a target"
		}
	}
	switch {
	case len(targets) < action.MinTargets:
		return action.Name + " needs a target"
	case len(targets) <= action.MaxTargets:
		return ""
	case action.MaxTargets == 0:
		return action.Name + " takes no target"
	case action.MaxTargets == 1:
		return action.Name + " takes one target"
	default:
		return fmt.Sprintf("%s takes at most %d targets", action.Name, action.MaxTargets)
	}
}

// untimely says why the actor cannot spend this much of a turn now.
func (f *Fight) untimely(actor *rules.Figure, time int) string {
	switch active := f.Active(); {
	case time == 0 || !f.Fighting(actor):
		return ""
	case active == nil:
		return "it is not " + actor.Name + "'s turn"
	case active != actor:
		return "it is " + active.Name + "'s turn, not " + actor.Name + "'s"
	case actor.Seat.Spent+time > f.Rules.About().Budget:
		return actor.Name + " has too little of this turn left"
	default:
		return ""
	}
}

// Use resolves an attempt and spends its time. What the rules forbid is a rules.Refusal, unless anyway is set.
func (f *Fight) Use(attempt rules.Attempt, anyway bool) error {
	prospect, err := f.Consider(&attempt)
	switch {
	case err != nil:
		return err
	case prospect.Incomplete != "":
		return errors.New(prospect.Incomplete)
	case prospect.Barred != "" && !anyway:
		return rules.Refusal(prospect.Barred)
	}
	if attempt.Actor == f.Active() {
		attempt.Actor.Seat.Spent += prospect.Time
	}
	entry := About(attempt.Actor, model.PlayEntry, cmp.Or(prospect.Action.Verb, "uses")+" "+attempt.Action+onTargets(attempt.Targets))
	entry.Private = entry.Private || attempt.Actor.Kind != model.PC ||
		slices.ContainsFunc(attempt.Targets, func(target *rules.Figure) bool { return target.Seat.Hidden })
	return f.Resolve(entry, func(r *rules.Resolution) { f.Rules.Resolve(r, attempt) })
}

func onTargets(targets []*rules.Figure) string {
	switch len(targets) {
	case 0:
		return ""
	case 1, 2:
		names := make([]string, len(targets))
		for i, target := range targets {
			names[i] = target.Name
		}
		return " on " + strings.Join(names, " and ")
	default:
		return fmt.Sprintf(" on %d targets", len(targets))
	}
}
