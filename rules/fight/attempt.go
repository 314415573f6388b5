package fight

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/rules"
)

// Assessment is what the GM is told of an attempt before the roll.
type Assessment struct {
	Action rules.Action
	rules.Plan
	// Incomplete says what is wrong with the targets. Unlike Barred, it cannot be overruled.
	Incomplete string
	// Survey is what the ground fills in, and Aim how far the attempt reaches. Both are zero for an actor who is not on one.
	Survey rules.Survey
	Aim    rules.Aim
}

// Consider completes an attempt from the ground and with its defaults, and says what it would take.
func (f *Fight) Consider(attempt *rules.Attempt) (Assessment, error) {
	action, found := lists.Find(f.Rules.Actions(f.Situation, attempt.Actor), func(a rules.Action) bool { return a.Name == attempt.Action })
	if !found {
		return Assessment{}, fmt.Errorf("%s has no action %q", attempt.Actor.Name, attempt.Action)
	}
	p := Assessment{Action: action, Incomplete: wrongTargets(action, attempt.Targets)}
	given := attempt.Inputs
	attempt.Inputs = rules.WithDefaults(p.Action.Inputs, given)
	if f.onGround(f.mounted(attempt.Actor)) {
		p.Aim = f.Rules.Aim(f.Situation, attempt)
		if p.Aim.Shape == rules.Burst && attempt.Toward != (model.Point{}) && len(attempt.Targets) == 0 { // refusing would tell the players that nobody hides there
			p.Incomplete = ""
		}
		p.Survey = f.survey(attempt, given)
		attempt.Inputs = rules.WithDefaults(p.Action.Inputs, attempt.Inputs)
	}
	p.Plan = f.Rules.Plan(f.Situation, attempt)
	p.Action.Barred = p.Action.BarredWith(attempt.Inputs)
	p.Barred = cmp.Or(p.Action.Barred, p.Barred, f.whyNotNow(attempt.Actor, p.Ruling), p.Survey.Barred)
	return p, nil
}

// Menu considers, without targets, every action that the actor knows. One that is too long for
// what is left of their turn is barred; being out of turn is not, since that would bar them all.
func (f *Fight) Menu(actor *rules.Figure) []Assessment {
	known := slices.DeleteFunc(f.Rules.Actions(f.Situation, actor), func(a rules.Action) bool { return a.Unknown })
	return lists.Map(known, func(action rules.Action) Assessment {
		plan := f.Rules.Plan(f.Situation, &rules.Attempt{Actor: actor, Action: action.Name, Inputs: rules.WithDefaults(action.Inputs, nil)})
		if f.IsUp(actor) || f.CanActivate(actor) {
			action.Barred = cmp.Or(action.Barred, f.whyNotNow(actor, plan.Ruling))
		}
		return Assessment{Action: action, Plan: plan}
	})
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

// whyNotNow says why the actor cannot spend this much of a turn now.
func (f *Fight) whyNotNow(actor *rules.Figure, plan rules.Ruling) string {
	switch {
	case !f.Fighting(actor):
		return ""
	case plan.Activates:
		return f.cannotActivate(actor)
	case plan.Time == 0 && !plan.OwnTurn:
		return ""
	case f.IsUp(actor) && plan.Time > f.Left(actor):
		return actor.Name + " has too little of this turn left"
	case f.IsUp(actor):
		return ""
	default:
		return f.Turns().whyNotUp(actor)
	}
}

// Use resolves an attempt and spends its time. What the rules forbid is a rules.Refusal, unless anyway is set.
func (f *Fight) Use(attempt rules.Attempt, anyway bool) error {
	assessment, err := f.permit(&attempt, anyway)
	if err != nil {
		return err
	}
	defer f.giveAway(attempt, assessment.Action)
	return f.perform(f.announce(attempt, assessment), &attempt, assessment.Ruling)
}

// Declare is Use with the grade given by the GM in place of the deciding dice. No reaction or modifier overturns it.
func (f *Fight) Declare(attempt rules.Attempt, grade model.Grade, anyway bool) error {
	assessment, err := f.permit(&attempt, anyway)
	if err != nil {
		return err
	}
	if key := assessment.Action.Beat; key != "" && !attempt.Inputs.Has(key) {
		attempt.Inputs[key] = model.Number(1)
	}
	attempt.GroundTerms = nil
	declaration, err := rules.Declare(f.Rules, f.Situation, attempt, grade)
	if err != nil {
		return err
	}
	dice := f.Dice
	defer func() { f.Dice = dice }()
	f.Dice, attempt.Modifier = declaration.Over(dice), declaration.Modifier
	defer f.giveAway(attempt, assessment.Action)
	logged := len(f.Log)
	err = f.perform(f.announce(attempt, assessment), &attempt, assessment.Ruling)
	if len(f.Log) > logged { // as it is, too, while a roll is awaited
		declaration.Conceal(&f.Log[logged].Outcome)
	}
	return err
}

// Try is Use for the tactics. The attempt comes with its defaults, which the ground outranks, and with targets that suit it.
// It is completed from the ground. What the rules forbid is simply not done.
func (f *Fight) Try(attempt *rules.Attempt) (done bool, err error) {
	if f.Ground != nil && f.onGround(f.mounted(attempt.Actor)) && f.survey(attempt, nil).Barred != "" {
		return false, nil
	}
	if f.simulation != nil {
		return f.trySimulated(attempt)
	}
	ruling := f.Rules.Vet(f.Situation, attempt)
	if ruling.Barred != "" || f.whyNotNow(attempt.Actor, ruling) != "" {
		return false, nil
	}
	action, _ := lists.Find(f.Rules.Actions(f.Situation, attempt.Actor), func(a rules.Action) bool { return a.Name == attempt.Action })
	return true, f.perform(f.announce(*attempt, Assessment{Action: action, Plan: rules.Plan{Ruling: ruling}}), attempt, ruling)
}

// permit is Consider, with an error for an attempt that cannot go ahead.
func (f *Fight) permit(attempt *rules.Attempt, anyway bool) (Assessment, error) {
	assessment, err := f.Consider(attempt)
	switch {
	case err != nil:
		return assessment, err
	case assessment.Survey.Barred != "" && !anyway:
		return assessment, rules.Refusal(assessment.Survey.Barred)
	case assessment.Incomplete != "":
		return assessment, errors.New(assessment.Incomplete)
	case assessment.Barred != "" && !anyway:
		return assessment, rules.Refusal(assessment.Barred)
	}
	f.Facts = append(f.Facts, assessment.Survey.Facts...)
	return assessment, nil
}

// perform spends an attempt's time and resolves it.
func (f *Fight) perform(entry model.Entry, attempt *rules.Attempt, ruling rules.Ruling) error {
	f.spend(attempt.Actor, ruling)
	var pushed []model.Result
	err := f.Resolve(entry, func(r *rules.Resolution) {
		f.Rules.Resolve(r, attempt)
		pushed = f.pushes(attempt.Actor, r.Results())
	})
	return f.followUp(attempt.Actor, pushed, err)
}

func (f *Fight) spend(actor *rules.Figure, ruling rules.Ruling) {
	if f.IsUp(actor) {
		actor.Seat.Spent += ruling.Time
	}
	if ruling.Activates {
		f.endActivations()
	}
}

// followUp does what is left once an attempt has been resolved, or has failed with an error.
func (f *Fight) followUp(actor *rules.Figure, pushed []model.Result, err error) error {
	f.Turns().acted(actor)
	if err != nil || len(pushed) == 0 {
		return err
	}
	return f.push(actor, pushed)
}

// hostile reports whether an attempt is an attack, or a power that is used against another side.
func hostile(attempt rules.Attempt, action rules.Action) bool {
	return !action.Friendly && action.Beat == "" && slices.ContainsFunc(attempt.Targets, func(target *rules.Figure) bool { return target.Side() != attempt.Actor.Side() })
}

// giveAway reveals a hidden attacker, with their vehicle, once the attack has had the good of their hiding.
func (f *Fight) giveAway(attempt rules.Attempt, action rules.Action) {
	if !attempt.StayHidden && hostile(attempt, action) {
		attempt.Actor.Seat.Hidden = false
		if vehicle := f.Carrier(attempt.Actor); vehicle != nil {
			vehicle.Seat.Hidden = false
		}
	}
}

// announce starts an attempt's entry in the log. The players are told of it as if its unseen targets were not there,
// and not at all if it has no others and is no burst. Of an unseen actor they learn only what is done to those whom they can see.
func (f *Fight) announce(attempt rules.Attempt, assessment Assessment) model.Entry {
	actor, text := attempt.Actor, cmp.Or(assessment.Action.Verb, "uses")+" "+attempt.Action
	entry := model.Entry{Kind: model.PlayEntry, Actor: actor.ID, Subject: actor.Name, Text: text + onTargets(attempt.Targets)}
	if assessment.Activates {
		entry.Text = cmp.Or(assessment.Action.Verb, entry.Text)
	}
	if front := f.front(actor); front != actor && assessment.Action.Group == rules.GroupAboard && !assessment.Action.Indoors {
		entry.Actor, entry.Subject, entry.Told, entry.Text = front.ID, front.Name, entry.Text, entry.Text+" ("+actor.Name+")"
		actor = front
	}
	var seen []*rules.Figure
	for _, target := range attempt.Targets {
		if target.Unseen() {
			entry.Unseen = append(entry.Unseen, target.ID)
		} else {
			seen = append(seen, target)
		}
	}
	if len(entry.Unseen) > 0 {
		entry.Told, entry.Private = text+onTargets(seen), len(seen) == 0 && assessment.Aim.Shape != rules.Burst
	}
	if actor.Unseen() {
		entry.Unseen = append(entry.Unseen, actor.ID)
		entry.Private = entry.Private || !hostile(attempt, assessment.Action)
	}
	return entry
}

func onTargets(targets []*rules.Figure) string {
	switch len(targets) {
	case 0:
		return ""
	case 1:
		return " on " + targets[0].Name
	case 2:
		return " on " + targets[0].Name + " and " + targets[1].Name
	default:
		return fmt.Sprintf(" on %d targets", len(targets))
	}
}
