package fight

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/rules"
)

// onGround reports whether the scene has a ground, and who is on it.
func (f *Fight) onGround(who *rules.Figure) bool {
	return f.Ground != nil && who != nil && f.Ground.Placed(who)
}

// survey has the ground fill in an attempt. It leaves alone the inputs that the GM has given.
func (f *Fight) survey(attempt *rules.Attempt, given model.Values) rules.Survey {
	measured := attempt
	if f.Carried(attempt.Actor) || slices.ContainsFunc(attempt.Targets, f.Carried) {
		measured = new(*attempt)
		measured.Actor, measured.Targets = f.mounted(attempt.Actor), lists.Map(attempt.Targets, f.mounted)
	}
	if len(attempt.Targets) > 0 && !slices.ContainsFunc(measured.Targets, f.onGround) {
		return rules.Survey{}
	}
	survey := f.Rules.Survey(f.Situation, measured)
	if survey.Barred == "" && len(measured.Targets) > 1 && !f.Ground.FitsArea(f.Rules.Aim(f.Situation, attempt), measured.Actor, measured.Targets) {
		survey.Barred = "the targets are too far apart for one " + attempt.Action
	}
	for key := range given {
		for _, own := range survey.ByTarget {
			delete(own, key)
		}
	}
	switch {
	case f.Scratch != nil && survey.Inputs != nil: // a simulation gives none, and has no other use for the survey's
		for key, value := range attempt.Inputs {
			if !survey.Inputs.Has(key) {
				survey.Inputs[key] = value
			}
		}
		attempt.Inputs = survey.Inputs
	case f.Scratch == nil:
		inputs := model.Values{}
		maps.Copy(inputs, attempt.Inputs)
		maps.Copy(inputs, survey.Inputs)
		maps.Copy(inputs, given)
		attempt.Inputs = inputs
	}
	attempt.ByTarget, attempt.GroundTerms = survey.ByTarget, survey.Modifier
	return survey
}

// Caught lists, nearest first, those inside an attempt's arc or burst when it is aimed toward a place.
// It leaves out the actor, unless their own burst catches them, those who are out of the fight, and for a friendly action the other sides.
func (f *Fight) Caught(attempt rules.Attempt, toward model.Point) ([]*rules.Figure, error) {
	attempt.Targets = nil
	assessment, err := f.Consider(&attempt)
	if err != nil {
		return nil, err
	}
	if assessment.Aim.Shape == rules.Single {
		return nil, fmt.Errorf("%s cannot be aimed at a place: that takes an arc or a burst, and an actor with a token", attempt.Action)
	}
	actor := attempt.Actor
	caught := slices.DeleteFunc(f.Ground.Caught(assessment.Aim, actor, toward, f.Order), func(who *rules.Figure) bool {
		return (who == actor && assessment.Aim.Shape != rules.Burst) || f.Out(who) || (assessment.Action.Friendly && who.Side() != actor.Side())
	})
	if assessment.Aim.Shape == rules.Burst && f.Scene.Played { // so that the dice of those in view come in the same order with or without the others
		seen := slices.DeleteFunc(slices.Clone(caught), (*rules.Figure).Unseen)
		caught = slices.Concat(seen, slices.DeleteFunc(caught, func(who *rules.Figure) bool { return !who.Unseen() }))
	}
	return caught[:min(len(caught), assessment.Action.MaxTargets)], nil
}

// pushes returns those of an actor's results that drive someone back over the ground.
func (f *Fight) pushes(actor *rules.Figure, results []model.Result) (found []model.Result) {
	for i := 0; i < len(results) && f.Ground != nil; i++ {
		if (results[i].Push != 0 || results[i].Recoil.Who != "") && f.onGround(actor) {
			found = append(found, results[i])
		}
	}
	return found
}

// push moves the tokens of those whom an attempt has driven back, the farthest first so that they make room.
func (f *Fight) push(actor *rules.Figure, results []model.Result) error {
	var before *rules.Situation
	if f.simulation == nil || len(f.recall().holds) > 0 {
		before = f.Copy()
	}
	distances := map[model.ID]float64{}
	for _, result := range results {
		distances[result.Target] += result.Push
		who, from := f.Figure(result.Recoil.Who), f.Figure(result.Recoil.From)
		if f.onGround(who) && f.onGround(from) {
			who.Seat.Token.At = f.Ground.Pushed(from, who, result.Recoil.Distance, f.Order)
		}
	}
	pushed := slices.DeleteFunc(f.Combatants(), func(who *rules.Figure) bool { return distances[who.ID] <= 0 || who == actor || !f.onGround(who) })
	slices.SortStableFunc(pushed, func(a, b *rules.Figure) int {
		return cmp.Compare(f.Ground.Distance(actor, b), f.Ground.Distance(actor, a))
	})
	for _, who := range pushed {
		who.Seat.Token.At = f.Ground.Pushed(actor, who, distances[who.ID], f.Order)
	}
	if before == nil {
		return nil
	}
	return f.EndDistantHolds(before)
}

// EndDistantHolds ends each held power that has gone out of range or out of sight since an earlier scene.
// One that was so already, which the GM allowed in spite of the map, goes on.
func (f *Fight) EndDistantHolds(before *rules.Situation) error {
	for _, hold := range f.Holds() {
		why := f.outOfReach(f.Situation, hold)
		if why == "" || f.outOfReach(before, hold) != "" || !slices.ContainsFunc(hold.bearer.Effects, hold.effect.Is) {
			continue
		}
		entry := About(hold.Holder, model.PlayEntry, "loses hold of "+hold.Target.Name)
		entry.Told, entry.Text = entry.Text, entry.Text+": "+why
		entry.Private = entry.Private || hold.Target.Unseen()
		if err := f.Resolve(entry, func(r *rules.Resolution) { f.release(r, hold) }); err != nil {
			return err
		}
	}
	return nil
}

// outOfReach says why a hold could not be kept up as the tokens stand in a scene, or is empty.
func (f *Fight) outOfReach(situation *rules.Situation, hold ActiveHold) string {
	ground := situation.Ground
	if ground == nil || hold.action == "" || hold.Holder == nil || hold.Target == nil || hold.Holder == hold.Target {
		return ""
	}
	holder, target := situation.Figure(hold.Holder.ID), situation.Figure(hold.Target.ID)
	if holder == nil || target == nil || !ground.Placed(holder) || !ground.Placed(target) {
		return ""
	}
	aim := f.Rules.Aim(situation, &rules.Attempt{Actor: holder, Action: hold.action, Targets: []*rules.Figure{target}})
	switch {
	case !aim.Reaches(ground.Distance(holder, target)) || (aim.Touch && !ground.Adjacent(holder, target)):
		return "out of range"
	case !hold.rule.ThroughWalls && ground.Sight(holder, target) == rules.Blocked:
		return "out of sight"
	default:
		return ""
	}
}
