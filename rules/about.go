package rules

import (
	"strings"
	"time"

	"holoscreen/model"
)

// About is what does not vary from one character to the next.
type About struct {
	ID, Name string
	// Budget is the number of units of time in a turn.
	Budget int
	// BySide is set where sides take turns, and each combatant wins up to Budget units by an activation.
	BySide bool
	// Open is set for a game without secrets of its own: all dice and numbers are open, and a new map has no fog.
	Open bool
	// InitiativeParts is the Parts of an initiative.
	InitiativeParts Parts
	// Warbands is set where each character has a Status.Cost, sides are built to a total, and a game has a winner.
	Warbands *Warbands
	// Rest is how long a night's rest lasts.
	Rest time.Duration
	// Forms are the ways to make a character, the fullest first.
	Forms []Form
	// Awards are the keys of the numbers that the GM can hand out.
	Awards []string
	// Pools are the keys of health and the like: each is a field, and a value on the sheet whose most is max_KEY.
	Pools []string
	// Purse and Experience are the keys of the money that buys gear, and of what a fight earns.
	Purse, Experience string
	// ReactionAliases are the other names that a reaction answers to.
	ReactionAliases map[string][]string
	// Holds are the powers that last only while both ends are in the fight.
	Holds []Hold
	// States name what anyone can see of a character, beyond the catalogs: the states of a Status, and effects that the rules put on.
	States []string
	// HouseRules are the defaults that the GM can change.
	HouseRules []HouseRule
	// Templates are the kinds of thing that the GM can add to the rules.
	Templates []Template
	// OwnKinds are the kinds of free entry that can be written on one sheet.
	OwnKinds []Template
}

// CatalogKind is one of a rule set's catalogs.
type CatalogKind int

// The catalogs.
const (
	Gear CatalogKind = iota
	Learnable
	Conditions
	Antagonists
	// Topics are the rules that belong to no other catalog, for the reference.
	Topics
	// These four are empty in a set without Vehicles.
	StockVehicles
	VehicleFrames
	VehicleParts
	VehicleConditions
)

// Span is time that passes outside a fight.
type Span struct {
	Length time.Duration
	// Care is set when the hurt are being looked after.
	Care bool
	// Night is set for a night's rest, which counts as one however soon it follows the last.
	Night bool
}

// Tone is how good or bad something looks.
type Tone int

// The tones.
const (
	Plain Tone = iota
	Good
	Warning
	Danger
	Info
	House
)

// Badge is a short label with a tone.
type Badge struct {
	Text string
	Tone Tone
	// Counter follows the text on display, but is no part of a state's name: "Wounded" and "−1".
	Counter string
}

func (b Badge) String() string { return strings.TrimSpace(b.Text + " " + b.Counter) }

// Health is how much harm a character can still take.
type Health struct {
	// Max is 0 where harm is told only by states.
	Left, Max int
	// Down characters are out of the fight.
	Down bool
}

// Fallen is the state of one who has fallen to the dark side.
const Fallen = "Fallen"

// Prone is every game's name for the condition of one who lies on the ground.
const Prone = "Prone"

// Status is a character at a glance.
type Status struct {
	// Summary is a few words, such as "Human Jedi 3".
	Summary string
	// MaxHealth is 0 where harm is told only by states.
	Health, MaxHealth int
	// Cost is what the character adds to a squad's total.
	Cost int
	// States are the conditions that follow from the numbers, such as Unconscious.
	States []Badge
	// Down characters are skipped in the turn order.
	Down bool
	// Vehicle is set where the health is a hull.
	Vehicle bool
	// Reminder points out something to do on the sheet, such as a level to take.
	Reminder string
}

// HouseRule is a default of ours that the GM can change for a campaign.
type HouseRule struct {
	Field
	Group, Reason string
}

// Template is the form for one kind of custom thing, such as a weapon.
type Template struct {
	// Kind is one lower-case word.
	Kind string
	// Fields begin with the description, unless the form is for a free entry.
	Fields []Field
	// Examples are the built-in ones that the form can express, to copy from.
	Examples []model.Custom
}

// Hold is a power that one character keeps up on another, as an effect on either or both.
// It ends when one of them is out of the fight, and when either effect is cleared.
type Hold struct {
	// Holder is the effect on the one who keeps it up. It is about the other, or about nobody if there may be several.
	Holder string
	// Held is the effect on the other, about the holder. One that is timed runs its course.
	Held string
	// A Ranged hold also ends, on a map, out of sight or out of the range of Action.
	// Without an Action, the holder's effect names it in its Detail.
	Ranged bool
	Action string
	// ThroughWalls is for a Ranged hold that needs no sight.
	ThroughWalls bool
}
