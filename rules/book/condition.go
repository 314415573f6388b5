package book

import (
	"cmp"
	"iter"

	"holoscreen/model"
	"holoscreen/rules"
)

const (
	stateActs     = "Can act"
	stateHelpless = "Cannot act"
	stateDown     = "Out of the fight"
	keyState      = "state"
	keyGood       = "good"
)

// Hindrance is what a condition does to its bearer's turns.
type Hindrance struct {
	// A helpless character can take no action. One who is down also loses their turns.
	Helpless, Down bool
	// Good marks a condition that its bearer is glad of.
	Good bool
}

// hindranceFields are the part of a condition's form that readHindrance reads.
func hindranceFields() []rules.Field {
	return []rules.Field{Choice(keyState, "The bearer", Named(stateActs, stateHelpless, stateDown)), Switch(keyGood, "Helpful")}
}

// readHindrance reads a filled form.
func readHindrance(values model.Values) Hindrance {
	state := values.Text(keyState)
	return Hindrance{Helpless: state == stateHelpless, Down: state == stateDown, Good: values.On(keyGood)}
}

// State says how the condition hinders, or is empty.
func (h Hindrance) State() string {
	if h.Down {
		return stateDown
	}
	return If(h.Helpless, stateHelpless)
}

// writeTo is the opposite of readHindrance.
func (h Hindrance) writeTo(values model.Values) {
	values[keyState], values[keyGood] = model.Text(h.State()), model.Switch(h.Good)
}

// Tone colours the condition.
func (h Hindrance) Tone() rules.Tone {
	switch {
	case h.Good:
		return rules.Info
	case h.Down:
		return rules.Danger
	default:
		return rules.Warning
	}
}

// Condition is something that a character can suffer.
type Condition struct {
	Trait
	Hindrance
}

// ConditionOptions is the catalog of conditions, with what each does.
func ConditionOptions(conditions []Condition, bonuses BonusForm) []rules.Option {
	return Map(conditions, func(c Condition) rules.Option {
		option := c.Option("Conditions")
		option.Summary, option.Tone = AsSentences(c.Summary, bonuses.Describe(c.Bonus), c.State()), c.Tone()
		return option
	})
}

// Borne yields the rows that are named by c's effects.
func Borne[T any](rows map[string]*T, c *model.Character) iter.Seq[*T] {
	return func(yield func(*T) bool) {
		for i := range c.Effects {
			if row := rows[c.Effects[i].Name]; row != nil && !yield(row) {
				return
			}
		}
	}
}

// Conditions are a game's conditions by name.
type Conditions map[string]*Condition

// Adjusted adds what c's conditions, their other effects and the GM put on any of the keys.
func (all Conditions) Adjusted(c *model.Character, total model.Total, keys ...string) model.Total {
	for condition := range Borne(all, c) {
		for _, key := range keys {
			total = condition.AddTo(total, key)
		}
	}
	return rules.Adjusted(c, total, keys...)
}

// Hindering names the first of c's conditions that puts them down, and the first that keeps them from acting.
func (all Conditions) Hindering(c *model.Character) (downedBy, heldBy string) {
	for condition := range Borne(all, c) {
		downedBy = cmp.Or(downedBy, If(condition.Down, condition.Name))
		heldBy = cmp.Or(heldBy, If(condition.Down || condition.Helpless, condition.Name))
	}
	return downedBy, heldBy
}
