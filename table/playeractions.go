package table

import (
	"cmp"
	"maps"
	"slices"

	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/rules"
)

// Intent is an action as a player asks for it.
type Intent struct {
	Actor, Action string
	Targets       []string
	// Toward is where an arc or a burst is aimed, in place of any targets.
	Toward *model.Point
	// Inputs are as typed, by key. An empty one, like one that is missing, stays as it usually is.
	Inputs map[string]string
	// OwnDice asks for each of the player's rolls, where otherwise the table makes them.
	OwnDice bool
}

// Act rolls for an action, which then waits for the GM.
func (p Player) Act(intent Intent) error {
	k, who, err := p.acting(intent.Actor)
	if err != nil {
		return err
	}
	use, err := p.vet(k, who, intent)
	if err != nil {
		return err
	}
	// What is left to forbid it is a secret, such as a target's nature or a hidden foe's turn. That is for the GM to rule on.
	use.Anyway = true
	return p.send(who, use, !intent.OwnDice, "")
}

// vet refuses, of an intent, what the player could have known to be impossible.
func (p Player) vet(k *knownScene, who *rules.Figure, intent Intent) (use Use, err error) {
	action, found := lists.Find(k.Rules.Actions(k.Situation, who), func(a rules.Action) bool { return a.Name == intent.Action && !a.Unknown })
	if !found {
		return use, Denial("you have no such action")
	}
	use = Use{Actor: who.ID, Action: action.Name}
	if use.Inputs, err = readInputs(ownInputs(action), intent.Inputs); err != nil {
		return use, err
	}
	if alone, err := k.Consider(&rules.Attempt{Actor: who, Action: use.Action, Inputs: use.Inputs}); err != nil || alone.Barred != "" {
		return use, cmp.Or(err, error(Denial(alone.Barred)))
	}
	attempt := rules.Attempt{Actor: who, Action: use.Action}
	if attempt.Targets, err = k.named(intent.Targets); err != nil {
		return use, err
	}
	use.Targets = lists.Map(attempt.Targets, figureID)
	if err := p.table.newDraft(p.table.dice).supplyGround(k.Fight); err != nil {
		return use, err
	}
	area := k.area(who, action, use.Inputs)
	byArea := intent.Toward != nil || (area.Shape == rules.Around && len(intent.Targets) == 0)
	if byArea {
		if err := p.aim(k, &attempt, area, intent.Toward); err != nil {
			return use, err
		}
	}
	aimed, err := k.Consider(&attempt)
	if why := cmp.Or(aimed.Incomplete, aimed.Survey.Barred); err != nil || why != "" {
		return use, cmp.Or(err, error(Denial(why)))
	}
	for _, measured := range append(slices.Collect(maps.Values(aimed.Survey.ByTarget)), aimed.Survey.Inputs) {
		maps.DeleteFunc(use.Inputs, func(key string, _ model.Value) bool { return measured.Has(key) })
	}
	if byArea {
		return p.table.catchAll(use, attempt.Toward)
	}
	return use, nil
}

func (k *knownScene) named(names []string) (targets []*rules.Figure, err error) {
	for _, name := range names {
		target, found := lists.Find(k.targets(), func(who *rules.Figure) bool { return who.Name == name })
		if !found {
			return nil, Denial("you cannot see that target")
		}
		targets = append(targets, target)
	}
	return targets, nil
}

func readInputs(fields []rules.Field, typed map[string]string) (model.Values, error) {
	inputs := model.Values{}
	for key, text := range typed {
		field, found := lists.Find(fields, func(f rules.Field) bool { return f.Key == key })
		if !found {
			return nil, Denial("that action has no such choice")
		}
		if text == "" {
			continue
		}
		field.Key = field.Label // for the message
		value, err := field.Parse(text)
		if err != nil {
			return nil, Denial(err.Error())
		}
		if field.Optional || value != field.Default {
			inputs[key] = value
		}
	}
	return inputs, nil
}
