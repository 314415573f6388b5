package rules

import (
	"maps"

	"holoscreen/model"
)

// Action is something that a character can attempt: an attack, a power or a check.
type Action struct {
	Name    string
	Aliases []string
	// Group heads the action in lists.
	Group string
	// Verb tells the log how to say it, if not "uses".
	Verb string
	// Hint is a word or a figure beside the name, such as "+5".
	Hint    string
	Summary string
	// Facts are short notes such as a range.
	Facts                  []string
	MinTargets, MaxTargets int
	// Friendly actions are usually aimed at allies.
	Friendly bool
	Inputs   []Field
	// Beat marks a plain check, which several can roll at once. It is the key of the input that takes the number to beat.
	// Given that input, the check's result has a Contest whose Score is higher for a better roll.
	Beat string
	// Risk, if set, names what every Failed result has in common, so that their chances are also shown added up.
	Risk string
	// Barred says why the actor cannot do this just now, whatever the targets.
	Barred string
	// Unless, if set, is the key of a switch that lifts Barred, as for a saving throw.
	Unless string
	// Indoors is set on what cannot be seen from outside the vehicle that it is done in.
	Indoors bool
	// Owed is set when the rules call for this before anything else, such as a roll for morale.
	Owed bool
	// Unknown actions have not been learned. They are left out of lists, and can only be used anyway.
	Unknown bool
}

// AnyNumber as MaxTargets sets no limit worth stating.
const AnyNumber = 1000

// Names returns every name that the action answers to.
func (a Action) Names() []string { return append([]string{a.Name}, a.Aliases...) }

// BarredWith is Barred, for an attempt with these inputs.
func (a Action) BarredWith(inputs model.Values) string {
	if a.Unless != "" && inputs.On(a.Unless) {
		return ""
	}
	return a.Barred
}

// Attempt is an action, with who makes it, on whom and how.
type Attempt struct {
	Actor   *Figure
	Action  string
	Targets []*Figure
	Inputs  model.Values
	// Modifier is the GM's addition to the actor's check.
	Modifier int
	// StayHidden keeps an attack from giving a hidden actor away.
	StayHidden bool
	// Toward is the place on a map that an area was aimed at, or zero.
	Toward model.Point
	// GroundTerms add to that check too. They and ByTarget come from a map, and are nil without one. See Survey.
	GroundTerms model.Total
	ByTarget    map[model.ID]model.Values
	// Situation is filled in by the referee. With it here, a game's view of an attempt is four words, which Go keeps in registers.
	Situation *Situation
}

// Modified returns the bonus of the actor's check with what the GM and the ground add to it.
func (a *Attempt) Modified(bonus model.Total) model.Total {
	return append(bonus.Plus("Modifier", a.Modifier), a.GroundTerms...)
}

// InputsFor returns the inputs as they are for one character whom the attempt strikes.
func (a *Attempt) InputsFor(target *Figure) model.Values {
	own := a.ByTarget[target.ID]
	if len(own) == 0 {
		return a.Inputs
	}
	inputs := model.Values{}
	maps.Copy(inputs, a.Inputs)
	maps.Copy(inputs, own)
	return inputs
}

// Untargeted returns a copy without its targets.
func (a *Attempt) Untargeted() *Attempt {
	bare := *a
	bare.Targets = nil
	return &bare
}

// Struck returns those whom the attempt has a result for: its targets, or else its actor.
func (a *Attempt) Struck() []*Figure {
	if len(a.Targets) == 0 {
		return []*Figure{a.Actor}
	}
	return a.Targets
}

// Plan is what can be known of an attempt before any die is rolled.
type Plan struct {
	Ruling
	Costs []Badge
	// Points are what the inputs that have a Cost share out.
	Points Points
	// Warnings are consequences to be told beforehand.
	Warnings []string
	// Dice are the rolls that it may call for.
	Dice []DiceSlot
	// Defenses says, for each target in turn, what the attempt is up against.
	Defenses []string
}

// Ruling says whether an attempt is allowed, and how long it takes.
type Ruling struct {
	// Time is the share of the turn's budget that it takes. An attempt that takes none can be made out of turn.
	Time int
	// OwnTurn keeps to the actor's turn an attempt that takes no time, such as a further attack.
	OwnTurn bool
	// Activates marks the roll for a combatant's actions, where sides take turns.
	Activates bool
	// Barred says why the rules forbid the attempt. The GM may go ahead anyway.
	Barred string
}

// Points are a budget to share out among an action's inputs.
type Points struct {
	// Label is a plural, such as "Levels".
	Label         string
	Spent, Budget int
}

// DiceSlot is a roll that can be typed instead.
type DiceSlot struct {
	Role  model.Role
	Label string
}
