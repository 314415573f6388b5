package prefs

const keyGuided = "guided_"

// Guided reports whether the GM has finished or closed the guided first turn in a rule set.
func (p Prefs) Guided(ruleSet string) bool { return p.store.Bool(keyGuided + ruleSet) }

// SetGuided records that they have.
func (p Prefs) SetGuided(ruleSet string) { p.store.SetBool(keyGuided+ruleSet, true) }
