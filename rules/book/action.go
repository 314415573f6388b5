package book

import (
	"cmp"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/dice"
)

// The groups of actions that most games have.
const (
	GroupAttacks = "Attacks"
	GroupPowers  = "Force powers"
	GroupChecks  = "Checks"
	GroupOther   = "Other actions"
)

// Action is one thing that a character can attempt. A is the game's view of an attempt, and C what else it costs in that game.
// Only Name, Describe and Resolve are needed.
type Action[A, C any] struct {
	Name string
	// Describe lists the action. Its attempt has an actor, but no targets or inputs. The core fills in Name and Barred.
	Describe func(A) rules.Action
	// Unready says why the actor cannot do this just now, whatever the targets and inputs.
	Unready func(A) string
	// Reflex actions, such as a saving throw, are open even to one who is helpless.
	Reflex bool
	// Demand says what an attempt takes. Without it, the attempt is free and can come at any time.
	Demand func(A) Demand[C]
	// Preview adds what only the GM needs before the roll: the dice, the defences and any warnings.
	Preview func(A, Demand[C], *rules.Plan)
	// Reach says how the attempt gets to its targets on a map, and Survey fills in whatever else the ground settles.
	Reach  func(A) Reach
	Survey func(A, *Site)
	// Resolve carries the attempt out, allowed or not, once it has been paid for.
	Resolve func(*rules.Resolution, A, Demand[C])
}

// Demand is what an attempt takes. The plan shows it and the resolution pays it, so the two cannot disagree.
type Demand[C any] struct {
	Cost C // first, since an empty last field would be padded
	rules.Ruling
}

// Bar forbids the attempt, unless the reason is empty or there is one already.
func (d *Demand[C]) Bar(reason string) { d.Barred = cmp.Or(d.Barred, reason) }

// Takes returns the Demand of an action that costs only time.
func Takes[A, C any](time int) func(A) Demand[C] {
	return func(A) Demand[C] { return Demand[C]{Ruling: rules.Ruling{Time: time}} }
}

// Reach is how an attempt gets to its targets on a map.
type Reach struct {
	rules.Aim
	// Unmeasured is set when the range is judged elsewhere, as when the GM has typed a distance.
	Unmeasured bool
	// Sighted attempts need a line of sight.
	Sighted bool
	// Cover is taken off a shot at a target who is partly behind a wall.
	Cover int
	// Darkness is for a shot. An area is aimed at a place, and so needs no light.
	Darkness Darkness
}

// NoCost is the cost in a game whose actions take only time, or pay for themselves.
type NoCost struct{}

// Slot is a box for the dice of one roll.
func Slot(role model.Role, label string) rules.DiceSlot {
	return rules.DiceSlot{Role: role, Label: label}
}

// WithDice adds a slot for damage or healing, unless there are no dice to roll.
func WithDice(slots []rules.DiceSlot, label string, rolled dice.Expr) []rules.DiceSlot {
	if rolled.IsZero() {
		return slots
	}
	return append(slots, Slot(model.Damage, label+" "+rolled.String()))
}

// Anywhere is the reach of an action that works at any distance, which a map still tells.
func Anywhere[A any](A) Reach { return Reach{} }
