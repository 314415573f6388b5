package rules

import (
	"errors"
	"slices"

	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/rules/dice"
)

// Ask describes a roll that a rule needs.
type Ask struct {
	Role  model.Role
	Owner *Figure
	Label string
	Dice  dice.Expr
	Bonus model.Total
	// Need is the number to roll, with its reasons, where modifiers change that and not the dice.
	Need model.Total
	// Shared rolls are made once for all targets.
	Shared bool
	// Spare is another role that the roll could be taken for. With no dice typed for its own, it uses any left over there.
	Spare model.Role
	// Attempt counts re-rolls.
	Attempt int
	// Passes, if set, is all that the rule will ask of the total, so that the odds need only two branches.
	Passes func(total int) bool
	// Sorts, if set, is for a rule that asks more than that. The odds try one sum for each value that it returns.
	Sorts func(total int) int
}

// AtLeast is the Passes of a roll that has to meet a number. The usual ones are made once, since each would be garbage.
func AtLeast(number int) func(total int) bool {
	if number >= 0 && number < len(usualAtLeast) {
		return usualAtLeast[number]
	}
	return atLeast(number)
}

func atLeast(number int) func(int) bool { return func(total int) bool { return total >= number } }

var usualAtLeast = func() (all [64]func(int) bool) {
	for number := range all {
		all[number] = atLeast(number)
	}
	return all
}()

func (r *Resolution) key(ask *Ask) model.DieKey {
	key := model.DieKey{Role: ask.Role, Owner: ask.Owner.ID, Attempt: ask.Attempt}
	if !ask.Shared {
		key.Strike = r.strike()
	}
	return key
}

// Rolled is how a roll came out: the dice alone, and with the bonus.
type Rolled struct{ Sum, Total int }

// thrown is as much of a roll as finds it again.
type thrown struct {
	label string
	role  model.Role
	owner *Figure
	// target is nil, and step 0, for a roll that belongs to no strike.
	target        *Figure
	step, attempt int
	Rolled
}

// Roll throws the dice, or returns the roll already made under the same key.
func (r *Resolution) Roll(ask Ask) Rolled { return r.roll(&ask) }

func (r *Resolution) roll(ask *Ask) Rolled {
	if r.quiet {
		return r.rollQuietly(ask)
	}
	key, unseen := r.key(ask), ask.Shared && r.result != nil && r.target.Unseen()
	at := slices.IndexFunc(r.outcome.Rolls, func(made model.Roll) bool { return made.Label == ask.Label && made.Key == key })
	if at < 0 {
		at = len(r.outcome.Rolls)
		r.record(ask, r.throw(ask, 0, 0)).Unseen = true
	}
	made := &r.outcome.Rolls[at]
	made.Unseen = made.Unseen && unseen
	return Rolled{made.Sum, made.Total}
}

func (r *Resolution) rollQuietly(ask *Ask) Rolled {
	var target *Figure
	var step int
	if !ask.Shared && r.result != nil {
		target, step = r.target, r.result.Step
	}
	for i := range r.thrown {
		if t := &r.thrown[i]; t.target == target && t.owner == ask.Owner && t.step == step && t.attempt == ask.Attempt && t.label == ask.Label && t.role == ask.Role {
			return t.Rolled
		}
	}
	sum := r.sum(ask, 0, 0)
	var t *thrown
	r.thrown, t = lists.Extend(r.thrown)
	t.label, t.role, t.owner, t.target, t.step, t.attempt = ask.Label, ask.Role, ask.Owner, target, step, ask.Attempt
	t.Rolled = Rolled{sum, sum + ask.Bonus.Value()}
	return t.Rolled
}

// sum is throw for one who needs only the sum.
func (r *Resolution) sum(ask *Ask, die, pool int) int {
	if r.sums != nil {
		return ask.Dice.Total(r.sums)
	}
	return r.throw(ask, die, pool).Sum
}

func (r *Resolution) throw(ask *Ask, die, pool int) Throw {
	if ask.Dice.IsZero() {
		return Throw{}
	}
	request := Request{Key: r.key(ask), Label: ask.Label, Die: die, Pool: pool, Dice: ask.Dice, Bonus: ask.Bonus.Value(), onPaper: ask.Owner.Paper, Spare: ask.Spare}
	if !ask.Shared {
		request.Passes, request.Sorts = ask.Passes, ask.Sorts
	}
	throw, err := r.source.Throw(request)
	if err != nil {
		r.stopAt(ask, err)
		throw.Sum, _ = ask.Dice.Bounds()
	}
	return throw
}

// stopAt fails the resolution at a roll. If that is only awaited, the error tells how things stand.
func (r *Resolution) stopAt(ask *Ask, err error) {
	if awaited, ok := errors.AsType[*Awaited](err); ok && r.err == nil {
		awaited.Who, awaited.Offers = ask.Owner.Name, slices.Clone(r.offers)
		awaited.Outcome = model.Outcome{Rolls: slices.Clone(r.outcome.Rolls), Results: slices.Clone(r.outcome.Results), Changes: slices.Clone(r.outcome.Changes)}
		if r.result != nil && !ask.Shared {
			awaited.TargetName = r.result.Name
		}
	}
	r.Fail(err)
}

// Pool throws ask's die count times, and returns how many pass. Real dice are typed face by face.
func (r *Resolution) Pool(ask Ask, count int) (passed int) {
	var faces []model.Face
	for i := range count {
		face := r.sum(&ask, i+1, count)
		passes := ask.Passes(face)
		if passes {
			passed++
		}
		if !r.quiet {
			faces = append(faces, model.Face{Value: face, Dropped: !passes})
		}
	}
	if !r.quiet {
		_, sides := ask.Dice.Bounds()
		ask.Dice = dice.D(count, sides)
		r.record(&ask, Throw{Sum: passed, Faces: faces}).Pool = true
	}
	return passed
}

// AtMaximum is the note on a roll that Maximum made.
const AtMaximum = "maximum"

// Maximum takes the dice at their highest without rolling them.
func (r *Resolution) Maximum(ask Ask) Rolled {
	_, high := ask.Dice.Bounds()
	if ask.Shared = false; !r.quiet {
		r.record(&ask, Throw{Sum: high}).Note = AtMaximum
	}
	return Rolled{high, high + ask.Bonus.Value()}
}

const paperSheet = "Paper sheet"

func (r *Resolution) record(ask *Ask, throw Throw) *model.Roll {
	r.outcome.Rolls = append(r.outcome.Rolls, model.Roll{})
	roll := &r.outcome.Rolls[len(r.outcome.Rolls)-1]
	roll.Key, roll.Label, roll.Sum, roll.Need = r.key(ask), ask.Label, throw.Sum, ask.Need
	roll.Bonus = slices.Clip(ask.Bonus).Plus(paperSheet, throw.Extra)
	roll.Total, roll.Who, roll.Faces = throw.Sum+roll.Bonus.Value(), ask.Owner.Name, throw.Faces
	if !ask.Dice.IsZero() {
		roll.Dice = ask.Dice.String()
	}
	return roll
}
