package model

// Outcome is what happened when something was resolved. Text is made from it on display.
type Outcome struct {
	Rolls   []Roll   `json:"rolls,omitempty"`
	Results []Result `json:"results,omitempty"`
	// Changes are those that belong to no one result, such as a power's cost.
	Changes []Change `json:"changes,omitempty"`
	// House names the house rules that decided anything.
	House []string `json:"house,omitempty"`
	// Traces are for what belongs to no one result.
	Traces []Trace `json:"traces,omitempty"`
	// Shift is set if a thing on the map was taken or moved.
	Shift *Shift `json:"shift,omitempty"`
}

// Empty reports whether nothing was rolled and nothing changed.
func (o *Outcome) Empty() bool { return len(o.Rolls)+len(o.Results)+len(o.Changes) == 0 }

// AllChanges returns the general changes, then those of each result.
func (o *Outcome) AllChanges() []Change {
	all := append([]Change(nil), o.Changes...)
	for _, result := range o.Results {
		all = append(all, result.Changes...)
	}
	return all
}

// Role is the part that a roll plays, and the key under which real dice are typed for it.
type Role string

// The roles.
const (
	Check    Role = "check"
	Resist   Role = "resist"
	Damage   Role = "damage"
	Reaction Role = "reaction"
	// Health is a roll that a wound calls for, such as one to stay conscious.
	Health Role = "health"
)

// Strike is one step of an action against one target.
type Strike struct {
	Step   int `json:"step,omitempty"`
	Target ID  `json:"target,omitempty"`
}

// DieKey names a roll, so that resolving again with another choice finds the same dice.
// A roll that serves every target has no Strike.
type DieKey struct {
	Strike
	Role    Role `json:"role"`
	Owner   ID   `json:"owner,omitempty"`
	Attempt int  `json:"attempt,omitempty"`
}

// Roll is one throw of dice, and what was added to it.
type Roll struct {
	Key   DieKey `json:"key"`
	Who   string `json:"who,omitempty"`
	Label string `json:"label,omitempty"`
	Dice  string `json:"dice,omitempty"`
	// Faces is empty for dice that were typed in.
	Faces []Face `json:"faces,omitempty"`
	Sum   int    `json:"sum"`
	Bonus Total  `json:"bonus,omitempty"`
	Total int    `json:"total"`
	// Need is the number to roll, such as a skill to stay under.
	Need Total `json:"need,omitempty"`
	// Pool is set when each die passes or fails by itself. Sum then counts the passes, and the failures are Dropped.
	Pool bool `json:"pool,omitempty"`
	// Unseen is set on a roll for several targets that only those whom the players could not see have needed.
	Unseen bool `json:"unseen,omitempty"`
	// Note says what is unusual about the roll, such as that it was replaced by a re-roll.
	Note string `json:"note,omitempty"`
}

// Face is one die as it fell.
type Face struct {
	Value   int  `json:"value"`
	Dropped bool `json:"dropped,omitempty"`
}

// Grade is how well a strike went for the one who made it.
type Grade string

// The grades.
const (
	Ungraded Grade = ""
	Failed   Grade = "failed"
	Partial  Grade = "partial"
	Full     Grade = "full"
)

// Result is what one strike meant for its target.
type Result struct {
	Strike
	Name    string `json:"name"`
	Verdict string `json:"verdict"`
	Grade   Grade  `json:"grade,omitempty"`
	// Contest is the comparison that decided the verdict, if there was one.
	Contest *Contest `json:"contest,omitempty"`
	// Amount is the damage or healing, after armour. The GM may change it if HasAmount is set.
	Amount    int      `json:"amount,omitempty"`
	HasAmount bool     `json:"has_amount,omitempty"`
	Healing   bool     `json:"healing,omitempty"`
	Edited    bool     `json:"edited,omitempty"`
	Changes   []Change `json:"changes,omitempty"`
	// Push is how far the target is driven from the actor, in the rule set's unit.
	Push float64 `json:"push,omitempty"`
	// Recoil is any other push. It only moves a token, and is not stored.
	Recoil Recoil `json:"-"`
	// Declared is set when the GM gave the verdict without a roll.
	Declared bool `json:"declared,omitempty"`
	// Struck is set once the GM has taken the result back.
	Struck bool    `json:"struck,omitempty"`
	Traces []Trace `json:"traces,omitempty"`
}

// Recoil drives one character straight away from another.
type Recoil struct {
	Who, From ID
	Distance  float64
}

// Contest is a score set against a number, such as 19 against AC 16.
type Contest struct {
	Score   int    `json:"score"`
	Against string `json:"against"`
	Number  int    `json:"number"`
}

// ChangeKind sorts changes for display.
type ChangeKind string

// The kinds of change.
const (
	HealthChange ChangeKind = "health"
	NumberChange ChangeKind = "number"
	// DarkChange and LightChange are changes of dark and light side points.
	DarkChange  ChangeKind = "dark"
	LightChange ChangeKind = "light"
	Gained      ChangeKind = "gained"
	Lost        ChangeKind = "lost"
	// Remark is a change that its label tells in full.
	Remark ChangeKind = "remark"
)

// Change is one thing that became different about a character.
type Change struct {
	Who   ID         `json:"who"`
	Name  string     `json:"name"`
	Kind  ChangeKind `json:"kind"`
	Label string     `json:"label"`
	// From and To are a number's old and new values. For an effect gained, To is its rounds.
	From int `json:"from,omitempty"`
	To   int `json:"to,omitempty"`
	// Inward is set for a state that follows from the character's numbers, and tells more of them than a look would.
	Inward bool `json:"inward,omitempty"`
}
