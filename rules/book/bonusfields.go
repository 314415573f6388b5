package book

import (
	"maps"
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
)

const maxBonus = 100

// BonusField returns a field for what something adds to the sheet value with the same key.
func BonusField(key, label string) rules.Field { return Number(key, label, -maxBonus, maxBonus, 0) }

// BonusFields are the sheet values that a species, a condition or the like can change.
type BonusFields []rules.Field

// Read returns the bonuses in a filled form.
func (fields BonusFields) Read(values model.Values) map[string]int {
	bonuses := map[string]int{}
	for _, field := range fields {
		if n := values.Int(field.Key); n != 0 {
			bonuses[field.Key] = n
		}
	}
	return bonuses
}

// Write is the opposite of Read.
func (fields BonusFields) Write(bonuses map[string]int) model.Values {
	values := model.Values{}
	for _, field := range fields {
		values[field.Key] = model.Number(bonuses[field.Key])
	}
	return values
}

// Describe lists bonuses, as in "+1 STR, -2 Defense".
func (fields BonusFields) Describe(bonuses map[string]int) string {
	parts := make([]string, len(fields))
	for i, field := range fields {
		parts[i] = If(bonuses[field.Key] != 0, Signed(bonuses[field.Key])+" "+field.Label)
	}
	return JoinGiven(", ", parts...)
}

// Modifiables maps each choice of what a custom power modifies to the keys of the sheet values.
type Modifiables map[string][]string

// Field returns the choice among them.
func (m Modifiables) Field(key string) rules.Field {
	return Optional(Choice(key, "Modifies", Named(slices.Sorted(maps.Keys(m))...)), "nothing")
}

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

// HindranceFields are the part of a condition's form that ReadHindrance reads.
func HindranceFields() []rules.Field {
	return []rules.Field{Choice(keyState, "The bearer", Named(stateActs, stateHelpless, stateDown)), Switch(keyGood, "Helpful")}
}

// ReadHindrance reads a filled form.
func ReadHindrance(values model.Values) Hindrance {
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

// WriteTo is the opposite of ReadHindrance.
func (h Hindrance) WriteTo(values model.Values) {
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
