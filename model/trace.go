package model

import "cmp"

// Trace is the difference that part of a resolution made to one character, kept so that its line can be corrected later.
type Trace struct {
	Who ID `json:"who"`
	// Order is the trace's place among all those of its line.
	Order int `json:"order,omitempty"`
	// Harm marks what came of a result's amount, or of someone dropping out of the fight.
	Harm bool `json:"harm,omitempty"`
	// Tallies, Numbers (among the choices) and Gear hold what was added to each.
	Tallies map[string]Tally `json:"tallies,omitempty"`
	Numbers map[string]int   `json:"numbers,omitempty"`
	Gear    map[string]int   `json:"gear,omitempty"`
	// Described holds how many of those in Gear had particulars.
	Described map[string][]Described `json:"described,omitempty"`
	// Texts holds the choices that went from one text to another, such as a grip.
	Texts map[string]TextChange `json:"texts,omitempty"`
	// Stowed holds the items that were put away or knocked away, and as false those that were taken up.
	Stowed map[string]bool `json:"stowed,omitempty"`
	// An effect that was replaced by a different one of its name is both Lost and Gained.
	Gained []Effect `json:"gained,omitempty"`
	Lost   []Effect `json:"lost,omitempty"`

	Turn TurnMark `json:"turn,omitzero"`
	// Step is set if the rules made the difference out of a change of health. Edit is set if the GM typed it on the sheet.
	Step *HealthStep `json:"step,omitempty"`
	Edit *SheetEdit  `json:"edit,omitempty"`
}

// TextChange is a choice before and after.
type TextChange struct {
	From string `json:"from"`
	To   string `json:"to"`
}

// Empty reports whether the trace holds no difference.
func (t *Trace) Empty() bool {
	return len(t.Tallies)+len(t.Numbers)+len(t.Texts)+len(t.Gear)+len(t.Stowed)+len(t.Gained)+len(t.Lost) == 0
}

// TurnMark is how far a character's own turns had got. It is zero outside a running fight.
type TurnMark struct {
	Fighting bool `json:"fighting,omitempty"`
	// Began is the last round in which their turn had begun, and Up is set if it had not ended.
	Began int  `json:"began,omitempty"`
	Up    bool `json:"up,omitempty"`
}

// HealthKind is a way in which health changes. A rule set may add its own, such as stun damage. They are stored.
type HealthKind string

// The kinds that every rule set has.
const (
	Hurt HealthKind = "hurt"
	Heal HealthKind = "heal"
	// TimePasses has its minutes as the amount.
	TimePasses HealthKind = "time"
	FightEnds  HealthKind = "fight-ends"
)

// HealthStep is one change of health, with all that the rules need to work it out again.
type HealthStep struct {
	Kind   HealthKind `json:"kind"`
	Amount int        `json:"amount,omitempty"`
	// Care, Night and Period are for time that passes.
	Care   bool   `json:"care,omitempty"`
	Night  bool   `json:"night,omitempty"`
	Period Period `json:"period,omitempty"`
	// Tallies and Effects are the character's, just before.
	Tallies Tallies  `json:"tallies,omitempty"`
	Effects []Effect `json:"effects,omitempty"`
	// Inferred is set for a step that was read out of a line from format 1. It lacks those.
	Inferred bool `json:"inferred,omitempty"`
	// Rolls are all that have been made for the step, and Taken the offers that were taken in it.
	Rolls []StepRoll `json:"rolls,omitempty"`
	Taken []string   `json:"taken,omitempty"`
}

// StepRoll is a roll that a change of health called for.
type StepRoll struct {
	Label   string `json:"label"`
	Attempt int    `json:"attempt,omitempty"`
	Sum     int    `json:"sum"`
	// Extra is what a paper sheet added to it.
	Extra int `json:"extra,omitempty"`
}

// SheetEdit holds the parts of a sheet that an edit changed, as they were before it. The others are nil.
type SheetEdit struct {
	Choices   *Values     `json:"choices,omitempty"`
	Learned   *[]Learned  `json:"learned,omitempty"`
	Gear      *[]Item     `json:"gear,omitempty"`
	Modifiers *[]Modifier `json:"modifiers,omitempty"`
	Own       *[]Custom   `json:"own,omitempty"`
}

// Restore puts the parts back on c, and returns it. A nil edit changes nothing.
func (e *SheetEdit) Restore(c *Character) *Character {
	if e != nil {
		c.Choices, c.Learned, c.Gear = *cmp.Or(e.Choices, &c.Choices), *cmp.Or(e.Learned, &c.Learned), *cmp.Or(e.Gear, &c.Gear)
		c.Modifiers, c.Own = *cmp.Or(e.Modifiers, &c.Modifiers), *cmp.Or(e.Own, &c.Own)
	}
	return c
}
