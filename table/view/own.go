package view

import (
	"holoscreen/model"
	"holoscreen/rules"
)

// Viewer is who looks. The zero Viewer is the room: all the players at once.
type Viewer struct {
	// Player is the character of the one player who looks or, where sides take turns, Side is theirs.
	Player model.ID   `json:"character,omitempty"`
	Side   model.Side `json:"side,omitempty"`
}

// Plays reports whether a figure is the viewer's to play.
func (v Viewer) Plays(who *rules.Figure) bool {
	return who != nil && ((v.Player != "" && who.ID == v.Player) || (v.Side != "" && who.Seated() && who.Side() == v.Side && !who.Concealed()))
}

// Own is all that one player knows beyond what the room does. People are in it by their public names.
type Own struct {
	// Name is that of the character, or of the side.
	Name       string
	Characters []Character
	// Vehicle is the one on which the player has a place, or nil.
	Vehicle *Character
	// Up is set while it is this player's turn, and EndsTurn if they may pass it on themselves.
	Up, EndsTurn bool
	// Time has an entry for each unit of time in the turn of a character who is up, which is set while it is unspent.
	Time []bool
	// Targets are those in sight, and Companions those to whom gear can be handed, of whom the stash is the last.
	Targets    []Target
	Companions []string
	// Stash and Funds are the gear and the money that the party holds in common.
	Stash []Item
	Funds string
	// Handouts are those shown so far.
	Handouts []Handout
	// Prompt is what the player is asked, and Waiting the roll of theirs that the GM has yet to apply. Either may be nil.
	Prompt  *Prompt
	Waiting *Waiting
}

// Character is one that the viewer plays.
type Character struct {
	Name, Summary, Notes string
	// Choices are those shown beside the name, such as a class or a stance.
	Choices  []Choice
	Attacks  []Row
	Sections []Section
	Gear     []Item
	// Actions is empty, and Moves unset, unless the character can act now.
	Actions []Action
	Moves   bool
}

// Choice is a setting on a sheet, with its value in words.
type Choice struct{ Label, Text string }

// Section is a titled part of a sheet.
type Section struct {
	Title  string
	Blocks []Block
}

// Block is a rules.Block without the means to edit it. One field is set.
type Block struct {
	Tiles   []Value
	Track   rules.Track
	Rows    []Row
	Chips   []rules.Chip
	Choices []Choice
}

// Row is a named line of values, such as a skill or a weapon.
type Row struct {
	Name, Note string
	Values     []Value
}

// Value is a number on a sheet, with its reasons.
type Value struct {
	Label, Text, Note string
	Terms             []Term
}

// Term is one reason for a value. Idle says why it does not count.
type Term struct{ Source, Amount, Idle string }

// Item is a piece of gear.
type Item struct {
	Name, Description string
	Quantity          int
	Stowed            bool
}

// Action is something that a player can attempt, with its own bonus and cost and nothing of its targets.
type Action struct {
	Name, Group, Hint, Summary string
	Facts                      []string
	Costs                      []rules.Badge
	Barred                     string
	MinTargets, MaxTargets     int
	Friendly                   bool
	Inputs                     []rules.Field
	// Owed is set if the rules call for it now, and Rolls if it may take dice.
	Owed, Rolls bool
	// Aim is zero unless it covers an area on the map, which then decides its targets.
	Aim rules.Aim
}

// AimsAtPlace reports whether the player has to say where its area lies.
func (a Action) AimsAtPlace() bool { return a.Aim.Shape == rules.Arc || a.Aim.Shape == rules.Burst }

// Target is someone whom an action can be aimed at. Ally is set on the viewer's side.
type Target struct {
	Name      string
	Ally, Out bool
}

// Prompt asks a player for a roll, or whether they take an offer.
type Prompt struct {
	// Number tells it from the player's earlier prompts.
	Number int
	// Occasion says what is going on, and Who is the player's character that it is about.
	Occasion, Who string
	// Either Offer names a reaction or a re-roll, with its Cost, or Roll names a roll, with its Dice.
	Offer, Cost string
	Roll, Dice  string
	// Totals is set for a paper sheet, whose player types totals.
	Totals bool
	// Pool is set when each die is typed, and not their sum.
	Pool bool
	// Rolled are the player's own rolls so far.
	Rolled []string
}

// Waiting is a player's roll that is with the GM.
type Waiting struct {
	Occasion string
	Rolled   []string
}
