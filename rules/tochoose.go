package rules

import (
	"fmt"
	"slices"
)

// ToChoose is what making a character, or a new level, leaves to the player. None of it is against the rules.
type ToChoose struct {
	// Settings and Allowances include those that have been dealt with.
	Settings   []Setting
	Allowances []Allowance
	// Learn and Gear are on offer: what such a character is expected to have, and has not.
	Learn, Gear []string
}

// Allowance is something to spend.
type Allowance struct {
	// Unit is one of it, such as "skill point".
	Unit string
	// Left is below 0 when too much is spent.
	Left int
	// It is spent on the numbers from the setting First onwards, or else on Groups of the Learnable catalog.
	First  string
	Groups []string
}

// String says how much is left.
func (a Allowance) String() string {
	if a.Left == 1 || a.Left == -1 {
		return fmt.Sprintf("%d %s", a.Left, a.Unit)
	}
	return fmt.Sprintf("%d %ss", a.Left, a.Unit)
}

// Unset are the settings that have no value yet.
func (t ToChoose) Unset() []Setting {
	return slices.DeleteFunc(slices.Clone(t.Settings), func(s Setting) bool { return s.Chosen })
}

// Left names all that has not been dealt with.
func (t ToChoose) Left() (left []string) {
	for _, setting := range t.Unset() {
		left = append(left, setting.Label)
	}
	for _, allowance := range t.Allowances {
		if allowance.Left > 0 {
			left = append(left, allowance.String())
		}
	}
	return slices.Concat(left, t.Learn, t.Gear)
}
