// Package rules says what a rule set is, and holds what all of them share:
// fields, sheets, actions, the resolution of an action, and its odds.
package rules

import (
	"strings"
	"time"

	"holoscreen/model"
	"holoscreen/rules/dice"
)

// Set is one game's rules, with a campaign's house rules applied.
// It describes and resolves; it draws nothing and stores nothing.
type Set interface {
	About() About
	Builder
	Describer
	Referee
}

// Builder makes and changes characters.
type Builder interface {
	// Fields lists every key that a character can be given.
	Fields() []Field
	// Catalog lists what can be carried, learned, suffered or fought.
	Catalog(Shelf) []Option
	// Create gives a new character its choices, and defaults for the rest.
	Create(r *Resolution, f *Figure, choices model.Values)
	// Assign changes choices or current state.
	Assign(r *Resolution, f *Figure, values model.Values)
	// Stock makes f the named stock antagonist, with average health unless rolled is set.
	Stock(r *Resolution, f *Figure, name string, rolled bool)
	// Equip is told when an item is taken up, so that it can stow what the item replaces.
	Equip(c *model.Character, item string)
}

// Describer derives what is shown of a character.
type Describer interface {
	Status(c *model.Character) Status
	Sheet(c *model.Character) Sheet
	// Reactions names the reactions that the character can be offered.
	Reactions(c *model.Character) []string
}

// Referee runs the game.
type Referee interface {
	// Initiative is the roll for turn order. Its bonus also breaks ties.
	Initiative(c *model.Character) (dice.Expr, model.Total)
	// Actions lists what the actor might do, including what is barred just now.
	Actions(scene *Scene, actor *Figure) []Action
	// Plan says what an attempt would cost and whether the rules allow it.
	Plan(scene *Scene, attempt Attempt) Plan
	// Vet is as much of Actions and Plan as says whether an attempt is allowed and how long it takes, for a fraction
	// of the work. It may be asked about an action that the actor had earlier in the fight, and has no longer.
	Vet(scene *Scene, attempt Attempt) Ruling
	// Resolve carries out an attempt, allowed or not.
	Resolve(r *Resolution, attempt Attempt)
	// Vitals is the part of Status that is cheap enough to ask for after every blow.
	Vitals(c *model.Character) Vitals
	// ChangeHealth hurts or heals f, or makes a change of the set's own kind. It is called only by Resolution.ChangeHealth,
	// and must depend on nothing but f, since it may be worked out again without the rest of the scene.
	ChangeHealth(r *Resolution, f *Figure, kind model.HealthKind, amount int)
	// PassTime heals f. Ending effects and limits is not the rule set's job.
	PassTime(r *Resolution, f *Figure, span Span)
	// Experience is what beating these foes is worth to the whole party.
	Experience(beaten []*model.Character) model.Total
}

// Leveller is a Set whose characters gain levels.
type Leveller interface {
	// NextLevel describes the next level and asks for its choices. Its title is empty if there is none.
	NextLevel(c *model.Character) Form
	LevelUp(r *Resolution, f *Figure, choices model.Values)
}

// Settler is a Set in which an edit can have lasting consequences, such as a point that comes with something learned.
type Settler interface {
	// Settle is called after each edit of a sheet. It must change nothing when called again.
	Settle(r *Resolution, f *Figure)
}

// AwardLimiter is a Set in which some characters cannot gain one of its Awards.
type AwardLimiter interface {
	// CannotGain says why c gains none of a key, as a remark on them, or is empty.
	CannotGain(c *model.Character, key string) string
}

// Retriever is a Set in which taking up a dropped weapon is an action.
type Retriever interface {
	// Retrieval is the action, with its inputs, by which c takes up an item. It reports false if that costs nothing.
	Retrieval(c *model.Character, item string) (Attempt, bool)
}

// TurnBeginner is a Set in which something happens as a turn begins.
type TurnBeginner interface {
	BeginTurn(r *Resolution, f *Figure)
}

// LossCounter is a Set in which a side feels its losses.
type LossCounter interface {
	// CountLosses is told of those who have gone out of the fight other than by one of the set's own actions.
	// One who is being removed is still seated.
	CountLosses(r *Resolution, lost []*Figure)
}

// TieBreaker is a Set in which equal initiatives are settled by something other than their bonus.
type TieBreaker interface {
	// TieBreak is higher for the one who goes first.
	TieBreak(c *model.Character) int
}

// PeriodEnder is a Set in which something happens as a period ends, before its tallies return to zero.
// Ending a period ends the shorter ones too.
type PeriodEnder interface {
	EndPeriod(r *Resolution, f *Figure, period model.Period)
}

// Tactician is a Set with advice for those who play it without a GM, as a forecast does.
type Tactician interface {
	Tactics() Tactics
}

// Tactics is what every sensible player of a game knows.
type Tactics struct {
	// Shunned are the reactions that seldom pay, or that are not taken lightly.
	Shunned []string
	// Remedies come before any attack, in this order.
	Remedies []Remedy
}

// Remedy is the action that ends an effect.
type Remedy struct{ Effect, Action string }

// About is what does not vary from one character to the next.
type About struct {
	ID, Name string
	// Budget is the number of units of time in a turn.
	Budget int
	// BySide is set where sides take turns, and each combatant wins up to Budget units by an activation.
	BySide bool
	// InitiativeParts is the Parts of an initiative.
	InitiativeParts Parts
	// Costed is set where each character has a Status.Cost, and squads are measured by their total.
	Costed bool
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

// Shelf is one of a rule set's catalogs.
type Shelf int

// The catalogs.
const (
	Gear Shelf = iota
	Learnable
	Conditions
	Antagonists
	// Topics are the rules that belong to no other catalog, for the reference.
	Topics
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

// Vitals are the fields of the same names in Status.
type Vitals struct {
	Health, MaxHealth int
	Down              bool
}

// Fallen is the state of one who has fallen to the dark side.
const Fallen = "Fallen"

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
	Kind   string
	Fields []Field
	// Examples are the built-in ones that the form can express, to copy from.
	Examples []model.Custom
}
