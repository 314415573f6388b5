package rules

import (
	"math/rand/v2"
)

// Threat is how dangerous an NPC is meant to be.
type Threat int

// The threats, mildest first.
const (
	Minion Threat = iota
	Elite
	Boss
)

// ThreatNames are in the order of the threats.
var ThreatNames = [...]string{"minion", "elite", "boss"}

func (t Threat) String() string { return ThreatNames[t] }

// KeyMaxHealth is the choice that sets someone's full health, in every game that has health.
const KeyMaxHealth = "max_hp"

// ForceSide is the side of the Force that a character draws on.
type ForceSide string

// The sides of the Force.
const (
	NoForce   ForceSide = "none"
	LightSide ForceSide = "light"
	DarkSide  ForceSide = "dark"
)

// Repertoire is what a generator can make.
type Repertoire struct {
	Roles   []Role
	Species []Species
	// Trades are the roles of those who do not fight, and TradeSpecies are further species that only they can be.
	Trades       []Role
	TradeSpecies []Species
	// AnySpecies is set where a species that the rules do not list is merely a description.
	AnySpecies bool
	Levels     Levels
}

// Role is a job that a character can be built for. Those of one Group serve together.
type Role struct {
	Option
	// Class is the rule set's class, if the role has one.
	Class string
	// Typical are species that often take the role.
	Typical []string
	// Leader roles head a squad. Living ones are closed to droids, as are all that use the Force.
	Force, Leader, Living, NPCOnly bool
	// Trade is set for one of a Repertoire's Trades.
	Trade bool
	// Beyond is how many levels past the highest an NPC of each threat can be built, to match a strong party.
	Beyond [len(ThreatNames)]int
}

// Species is a people, or a make of droid.
type Species struct {
	Option
	Droid bool
}

// Levels is a rule set's scale of experience, from 1 to Max.
type Levels struct {
	// Usual are the lowest and highest level of each threat.
	Usual [len(ThreatNames)][2]int
	// Hero is where a player character starts.
	Hero, Max int
	// Note says what a level stands for, in a game that has none.
	Note string
}

// Recipe is all that has been decided about a character before the rules build it.
type Recipe struct {
	Role, Species string
	Level         int
	Threat        Threat
	Side          ForceSide
	// Kit is the threat that the gear suits.
	Kit Threat
	// Build and Gear are separate dice, so that either can be rolled again without the other.
	Build, Gear *rand.Rand
}
