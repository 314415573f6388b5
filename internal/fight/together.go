package fight

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"holoscreen/model"
	"holoscreen/rules"
)

// stepsPerAttempt is more strikes than one attempt makes.
const stepsPerAttempt = 10_000

// Squad lists who, and the copies that can act together with them now, in the order that they would.
func (f *Fight) Squad(who *rules.Figure) []*rules.Figure {
	if !who.Seated() || who.Seat.Group == "" {
		return []*rules.Figure{who}
	}
	alike := func(other *rules.Figure) bool {
		return other.Seat.Group == who.Seat.Group && other.Side() == who.Side()
	}
	order := f.Combatants()
	at, squad := slices.Index(order, who), []*rules.Figure{who}
	inTurn := f.Encounter.Side == "" && f.IsUp(who)
	for i, other := range order {
		switch {
		case other == who || !f.canAct(other) || (inTurn && (i < at || other.Seat.Holding != 0)):
		case alike(other) && other.Seat.Activation != model.Acted:
			squad = append(squad, other)
		case inTurn: // someone else's turn comes between
			return squad
		}
	}
	return squad
}

// Volley has a squad make one attempt each, with use. In their own turn each takes theirs, and the last is left with it.
// Where sides take turns, each rolls to activate first, and a turnover stops the rest.
// One who cannot is passed over, unless none can. between holds the dice for what is not an attempt.
func (f *Fight) Volley(attempts []rules.Attempt, between rules.Source, use func(rules.Attempt) error) error {
	if f.Rules.Plan(f.Scene, attempts[0]).Activates {
		return errors.New("name what they do once activated: each rolls to activate first")
	}
	defer func() { f.FirstStep = 0 }()
	inTurn, made := f.IsUp(attempts[0].Actor) || f.CanActivate(attempts[0].Actor), 0
	var refused error
	for i, attempt := range attempts {
		f.FirstStep = i * stepsPerAttempt
		if inTurn {
			ready, err := f.bringUp(attempt.Actor, between, i > 0)
			if err != nil {
				return err
			}
			if !ready {
				continue
			}
			if f.Encounter.Side != "" {
				made++ // the activation stands, whatever it won
			}
		}
		switch err := use(attempt); {
		case errors.As(err, new(rules.Refusal)):
			refused = cmp.Or(refused, err)
			f.Say(attempt.Actor, model.PlayEntry, "does not join in: "+err.Error())
		case err != nil:
			return err
		default:
			made++
		}
	}
	if made == 0 {
		return refused
	}
	return nil
}

// bringUp makes it who's turn if it is theirs next, and reports whether it then is.
func (f *Fight) bringUp(who *rules.Figure, dice rules.Source, later bool) (ready bool, err error) {
	typed := f.Dice
	f.Dice = dice
	defer func() { f.Dice = typed }()
	switch {
	case f.IsUp(who):
		return true, nil
	case f.Encounter.Side == "" && f.UpNext() == who:
		err = f.Next()
		return f.IsUp(who), err
	case f.Encounter.Side == "" || f.Encounter.Turnover || !slices.Contains(f.Waiting(), who):
		return false, nil
	case later:
		f.endActivations()
	}
	menu := f.Menu(who)
	at := slices.IndexFunc(menu, func(p Prospect) bool { return p.Activates && p.Action.Barred == "" })
	if at < 0 {
		return false, nil
	}
	return true, f.Use(rules.Attempt{Actor: who, Action: menu[at].Action.Name}, false)
}

// Check is one plain check that several roll at once. It takes nobody's time.
type Check struct {
	Action string
	// Number is what there is to beat, if anything. An Opponent's roll of Against sets it.
	Number   *int
	Opponent *rules.Figure
	Against  string
	Modifier int
	Secret   bool
	// Dice gives each roller's source.
	Dice func(who *rules.Figure) rules.Source
}

// CheckAll logs a check as one entry, with a result for each roller.
func (f *Fight) CheckAll(rollers []*rules.Figure, check Check) error {
	entry := model.Entry{Kind: model.PlayEntry, Subject: rollCall(rollers), Text: "roll " + check.Action, Private: check.Secret}
	if len(rollers) == 1 {
		entry.Text = "rolls " + check.Action
	}
	if check.Opponent != nil {
		opposing := Check{Action: cmp.Or(check.Against, check.Action), Number: new(0), Dice: check.Dice}
		if err := f.checkOne(&entry, check.Opponent, opposing); err != nil {
			return err
		}
		if len(entry.Results) == 0 || entry.Results[0].Contest == nil {
			return fmt.Errorf("%s cannot roll %s", check.Opponent.Name, opposing.Action)
		}
		check.Number, entry.Results = &entry.Results[0].Contest.Score, nil
		for i := range entry.Rolls {
			entry.Rolls[i].Key.Strike = model.Strike{}
		}
		entry.Text += fmt.Sprintf(" against %s’s %s", check.Opponent.Name, opposing.Action)
	}
	for _, who := range rollers {
		if err := f.checkOne(&entry, who, check); err != nil {
			return err
		}
	}
	f.Log = append(f.Log, entry)
	return nil
}

// checkOne adds one roller's part to entry.
func (f *Fight) checkOne(entry *model.Entry, who *rules.Figure, check Check) error {
	result := model.Result{Strike: model.Strike{Target: who.ID}, Name: who.Name}
	actions := f.Rules.Actions(f.Scene, who)
	at := slices.IndexFunc(actions, func(a rules.Action) bool { return a.Name == check.Action && a.Beat != "" })
	if at < 0 || actions[at].Barred != "" || actions[at].Unknown {
		if result.Verdict = "Cannot roll it"; at >= 0 && actions[at].Barred != "" {
			result.Verdict += ": " + actions[at].Barred
		}
		f.cover(entry, who.ID)
		entry.Results = append(entry.Results, result)
		return nil
	}
	action, inputs := actions[at], model.Values{}
	if i := slices.IndexFunc(action.Inputs, func(field rules.Field) bool { return field.Key == action.Beat }); check.Number != nil {
		inputs[action.Beat] = model.Number(max(*check.Number, action.Inputs[i].Min))
	}
	own := &Fight{Scene: f.Scene, Rules: f.Rules, Dice: check.Dice(who), Chooser: f.Chooser}
	err := own.Resolve(About(who, model.PlayEntry, "rolls"), func(r *rules.Resolution) {
		f.Rules.Resolve(r, rules.Attempt{Actor: who, Action: action.Name, Inputs: rules.WithDefaults(action.Inputs, inputs), Modifier: check.Modifier})
	})
	if err != nil {
		return err
	}
	f.Offers = append(f.Offers, own.Offers...)
	merge(entry, own.Log[0], result)
	return nil
}

// merge adds one roller's entry to that of the whole check. A bare roll gets its total as a result.
func merge(entry *model.Entry, own model.Entry, bare model.Result) {
	for _, roll := range own.Rolls {
		roll.Key.Strike, bare.Verdict = bare.Strike, strconv.Itoa(roll.Total)
		entry.Rolls = append(entry.Rolls, roll)
	}
	if len(own.Results) > 0 {
		own.Results[0].Strike = bare.Strike
		bare = own.Results[0]
	}
	bare.Changes, bare.Traces = append(bare.Changes, own.Changes...), append(bare.Traces, own.Traces...)
	entry.Results, entry.Covert = append(entry.Results, bare), append(entry.Covert, own.Covert...)
	entry.Private = entry.Private || own.Private
	for _, rule := range own.House {
		if !slices.Contains(entry.House, rule) {
			entry.House = append(entry.House, rule)
		}
	}
}
