package book

import (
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
