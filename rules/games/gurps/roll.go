package gurps

import (
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/dice"
)

var threeDice = dice.D(3, 6)

const (
	lowestRoll     = 3
	alwaysSucceeds = 4
	alwaysFails    = 17
	fumbleMargin   = 10
)

// outcome is a success roll that has been made.
type outcome struct{ roll, skill int }

func (o outcome) succeeded() bool {
	return o.roll <= alwaysSucceeds || (o.roll <= o.skill && o.roll < alwaysFails)
}

// margin is negative for every failure, and for no success.
func (o outcome) margin() int {
	if o.succeeded() {
		return max(0, o.skill-o.roll)
	}
	return min(-1, o.skill-o.roll)
}

func (o outcome) beats(margin int) bool { return o.succeeded() && o.margin() > margin }

// degree is how a roll went, leaving its margin aside.
type degree int

const (
	criticalFailure degree = iota
	failure
	success
	criticalSuccess
)

func (o outcome) degree() degree {
	switch {
	case o.roll <= alwaysSucceeds || (o.roll <= 6 && o.skill >= o.roll+10):
		return criticalSuccess
	case o.succeeded():
		return success
	case o.roll > alwaysFails || (o.roll == alwaysFails && o.skill <= 15) || o.roll >= o.skill+fumbleMargin:
		return criticalFailure
	default:
		return failure
	}
}

// successRoll asks for a success roll whose margin may matter.
func successRoll(owner *rules.Figure, role model.Role, label string, need model.Total) rules.Ask {
	return rules.Ask{
		Role: role, Owner: owner, Label: label, Dice: threeDice, Need: need,
		Passes: rollTestAt(need.Value()).passes, Sorts: func(roll int) int { return roll },
	}
}

// rollTest reads rolls against one skill. They are made once, since a closure for every roll slows a forecast.
type rollTest struct {
	passes func(roll int) bool
	degree func(roll int) int
}

// Skills beyond these are judged no differently.
const lowestTested, highestTested = alwaysSucceeds - fumbleMargin, alwaysFails

var rollTests = func() (all []rollTest) {
	for skill := lowestTested; skill <= highestTested; skill++ {
		all = append(all, rollTest{
			passes: func(roll int) bool { return outcome{roll, skill}.succeeded() },
			degree: func(roll int) int { return int(outcome{roll, skill}.degree()) },
		})
	}
	return all
}()

func rollTestAt(skill int) rollTest {
	return rollTests[min(max(skill, lowestTested), highestTested)-lowestTested]
}

// byDegree spares the odds from trying every margin.
func byDegree(ask rules.Ask) rules.Ask {
	ask.Sorts = rollTestAt(ask.Need.Value()).degree
	return ask
}

// passOrFail is byDegree where not even a critical matters.
func passOrFail(ask rules.Ask) rules.Ask {
	ask.Sorts = nil
	return ask
}

func makeRoll(r *rules.Resolution, ask rules.Ask) outcome {
	return outcome{r.Roll(ask).Total, ask.Need.Value()}
}
