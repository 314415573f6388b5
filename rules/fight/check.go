package fight

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/rules"
)

// Check is one plain check that several roll at once. It takes nobody's time.
type Check struct {
	Action string
	// Number is what there is to beat, if anything. An Opponent's roll of Against sets it.
	Number   *int
	Opponent *rules.Figure
	Against  string
	// Inputs are for the rollers, and not the Opponent.
	Inputs   model.Values
	Modifier int
	Secret   bool
	// Dice gives each roller's source.
	Dice func(who *rules.Figure) rules.Source
}

// CheckAll logs a check as one entry, with a result for each roller.
func (f *Fight) CheckAll(rollers []*rules.Figure, check Check) error {
	entry := aboutAll(rollers, model.PlayEntry, "rolls "+check.Action, "roll "+check.Action)
	entry.Private = entry.Private || check.Secret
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
		if check.Opponent.Unseen() {
			entry.Told = entry.Text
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
	action, found := lists.Find(f.Rules.Actions(f.Situation, who), func(a rules.Action) bool { return a.Name == check.Action && a.Beat != "" })
	if !found || action.Barred != "" || action.Unknown {
		result.Verdict = "Cannot roll it"
		if action.Barred != "" {
			result.Verdict += ": " + action.Barred
		}
		f.keepSecret(entry, who.ID)
		entry.Results = append(entry.Results, result)
		return nil
	}
	inputs := model.Values{}
	maps.Copy(inputs, check.Inputs)
	if i := slices.IndexFunc(action.Inputs, func(field rules.Field) bool { return field.Key == action.Beat }); check.Number != nil {
		inputs[action.Beat] = model.Number(max(*check.Number, action.Inputs[i].Min))
	}
	own := &Fight{Situation: f.Situation, Rules: f.Rules, Dice: check.Dice(who), Chooser: f.Chooser}
	err := own.Resolve(About(who, model.PlayEntry, "rolls"), func(r *rules.Resolution) {
		f.Rules.Resolve(r, &rules.Attempt{Actor: who, Action: action.Name, Inputs: rules.WithDefaults(action.Inputs, inputs), Modifier: check.Modifier})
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
	entry.Unseen = append(entry.Unseen, own.Unseen...)
	for _, rule := range own.House {
		if !slices.Contains(entry.House, rule) {
			entry.House = append(entry.House, rule)
		}
	}
}
