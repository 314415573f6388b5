package rules

import (
	"fmt"
	"slices"

	"holoscreen/model"
)

// OfferKey names an offer, so that resolving again finds the same one.
type OfferKey struct {
	model.Strike
	Owner model.ID
	Name  string
	// Attempt is the number of the re-roll on offer. It is 0 for a reaction.
	Attempt int
}

// Offer is a reaction or a re-roll that the rules allow at some point of a resolution.
type Offer struct {
	Key  OfferKey
	Who  string
	Cost string
	// Chance is that of the roll on offer succeeding. It is nil for what is certain, or has nothing to beat.
	Chance *float64
	Habit  model.Habit
	// Usual offers, such as a defence, are taken unless they are declined.
	Usual bool
	Taken bool
}

// Chooser makes the decisions of a resolution.
type Chooser interface {
	Takes(Offer) bool
	// Insists is asked about a reaction that the rules bar, for the reason given.
	Insists(name, why string) (bool, error)
	// Amount may replace the damage or healing of a strike.
	Amount(strike model.Strike, proposed int) int
}

// Choices is the Chooser of a GM. Its zero value takes only the reactions that are usual, or a character's habit.
type Choices struct {
	// Decided are offers answered one by one. They outrank all else.
	Decided map[OfferKey]bool
	// Named reactions are taken whenever they are offered.
	Named []string
	// Rerolls is how many re-rolls of a roll to take.
	Rerolls int
	// NoHabits leaves out the reactions that characters always take.
	NoHabits bool
	// None leaves out the usual reactions.
	None bool
	// Anyway takes a named reaction even when the rules bar it.
	Anyway  bool
	Amounts map[model.Strike]int
}

// Takes implements Chooser.
func (c Choices) Takes(offer Offer) bool {
	if taken, decided := c.Decided[offer.Key]; decided {
		return taken
	}
	return slices.Contains(c.Named, offer.Key.Name) ||
		(offer.Key.Attempt > 0 && offer.Key.Attempt <= c.Rerolls) ||
		(offer.Habit == model.Always && !c.NoHabits) ||
		(offer.Usual && offer.Habit != model.Never && !c.None)
}

// Insists implements Chooser.
func (c Choices) Insists(name, why string) (bool, error) {
	if named := slices.Contains(c.Named, name); !named || c.Anyway {
		return named, nil
	}
	return false, Refusal(fmt.Sprintf("%s is not possible: %s", name, why))
}

// Amount implements Chooser.
func (c Choices) Amount(strike model.Strike, proposed int) int {
	if amount, ok := c.Amounts[strike]; ok {
		return amount
	}
	return proposed
}

// Refusal is an error that the GM can overrule: the rules forbid something that could be done anyway.
type Refusal string

func (r Refusal) Error() string { return string(r) }
