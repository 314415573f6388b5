// Package rules says what a rule set is, and holds what all of them share:
// fields, sheets, actions, the resolution of an action, and its odds.
package rules

import (
	"holoscreen/model"
	"holoscreen/rules/dice"
)

// Set is one game's rules, with a campaign's house rules applied.
// It describes and resolves; it draws nothing and stores nothing.
type Set struct {
	Game
	Referee
	Hooks
	// Customs are the campaign's. games.Open sets them.
	Customs []model.Custom
}

// Game is what each game writes out for itself.
type Game interface {
	About() About
	// Fields lists every key that a character can be given.
	Fields() []Field
	// Catalog lists what can be carried, learned, suffered or fought.
	Catalog(CatalogKind) []Option
	// Create gives a new character its choices, and defaults for the rest.
	Create(r *Resolution, f *Figure, choices model.Values)
	// Assign changes choices or current state.
	Assign(r *Resolution, f *Figure, values model.Values)
	// Stock makes f the named stock antagonist, with average health unless rolled is set.
	Stock(r *Resolution, f *Figure, name string, rolled bool)
	// ChangeHealth hurts or heals f, or makes a change of the game's own kind. It is called only by Resolution.ChangeHealth,
	// and must depend on nothing but f, since it may be worked out again without the rest of the scene.
	ChangeHealth(r *Resolution, f *Figure, kind model.HealthKind, amount int)
	// PassTime heals f. Ending effects and limits is not the game's job.
	PassTime(r *Resolution, f *Figure, span Span)
}

// Referee answers for characters and their actions. No game writes one: book.Core makes it from a profile and a list of actions.
// Of an attempt, it sets the Situation field and changes nothing else.
type Referee interface {
	Status(c *model.Character) Status
	Sheet(c *model.Character) Sheet
	// Attacks are those of a figure's Sheet, and must not be changed.
	Attacks(f *Figure) []Attack
	Health(f *Figure) Health
	// Initiative is the roll for turn order. Its bonus also breaks ties.
	Initiative(f *Figure) (dice.Expr, model.Total)

	// Actions lists what the actor might do, including what is barred just now.
	Actions(situation *Situation, actor *Figure) []Action
	// Plan says what an attempt would cost and whether the rules allow it.
	Plan(situation *Situation, attempt *Attempt) Plan
	// Vet is as much of Actions and Plan as says whether an attempt is allowed and how long it takes.
	// Its Barred also covers that of the Action.
	Vet(situation *Situation, attempt *Attempt) Ruling
	// Resolve carries out an attempt, allowed or not.
	Resolve(r *Resolution, attempt *Attempt)
	// Try is Vet and then, unless that or the turn forbids it, Resolve. It works the attempt out only once.
	Try(r *Resolution, attempt *Attempt, turn Turn) (done bool)

	// Scale gives the unit of every distance.
	Scale() Scale
	Footprint(c *model.Character) Footprint
	// Aim says how far an attempt reaches and what it covers. Its targets do not matter.
	Aim(situation *Situation, attempt *Attempt) Aim
	// Survey works out what the scene's Ground, which it must have, means for an attempt on its targets.
	Survey(situation *Situation, attempt *Attempt) Survey
}

// Turn is what an attempt's time is taken from.
type Turn interface {
	// Spend reports false, and takes nothing, if the actor cannot spend that much now.
	Spend(actor *Figure, ruling Ruling) bool
}
