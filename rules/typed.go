package rules

import (
	"fmt"
	"slices"

	"holoscreen/model"
	"holoscreen/rules/dice"
)

// Calls are all the real dice typed for one command.
type Calls struct {
	ByRole  map[model.Role]Call
	Rerolls Call
	// ByRoll are for one roll each, and outrank the others.
	ByRoll map[RollKey]Call
	// InOrder has a list go roll by roll, even when it is as long as the targets.
	InOrder bool
}

// Over returns a source for one command that gives the typed dice, and takes the others from rest.
// Each roll takes the next value of its role. A single value also serves the same roll for each other target,
// and a list as long as the targets goes target by target, even when some target does not roll.
func (c Calls) Over(rest Source, targets []model.ID) Source {
	return &typed{calls: c, rest: rest, targets: targets, queues: map[model.Role]*queue{}}
}

type typed struct {
	calls   Calls
	rest    Source
	targets []model.ID
	queues  map[model.Role]*queue
	// pool holds the faces that were typed for the pool being thrown.
	pool Call
}

// queue deals out the values typed for one role.
type queue struct {
	call Call
	// used counts the values that have been dealt in order.
	used int
	// first is the roll that came first, and served are the targets who have had a value.
	first  *Request
	served []model.ID
}

const rerollRole model.Role = "reroll"

func (t *typed) queue(role model.Role) *queue {
	if t.queues[role] == nil {
		t.queues[role] = &queue{call: t.calls.ByRole[role]}
		if role == rerollRole {
			t.queues[role].call = t.calls.Rerolls
		}
	}
	return t.queues[role]
}

func (t *typed) Throw(request Request) (Throw, error) {
	role, call := request.Key.Role, t.pool
	if request.Die <= 1 {
		role, call = t.deal(request)
		t.pool = call
	}
	call, err := call.added(request.Dice)
	if err != nil {
		return Throw{}, err
	}
	index := max(0, request.Die-1)
	if index >= len(call.Values) {
		return t.rest.Throw(request)
	}
	return request.read(role, call.Values[index], call.Totals)
}

// Skip passes over what was typed for a roll that turns out not to be made, so that the next roll gets its own value.
func (r *Resolution) Skip(ask Ask) {
	if t, ok := r.source.(*typed); ok {
		t.deal(Request{Key: r.key(&ask), Label: ask.Label, Dice: ask.Dice, Spare: ask.Spare})
	}
}

// deal returns what was typed for a roll, which may be nothing, and the role that it was typed under.
func (t *typed) deal(request Request) (model.Role, Call) {
	role := request.Key.Role
	switch {
	case request.Key.Attempt > 0:
		role = rerollRole
	case request.Spare != "" && len(t.calls.ByRole[role].Values) == 0:
		role = request.Spare
	}
	call := t.take(t.queue(role), request)
	if len(t.calls.ByRoll) > 0 {
		if own := t.calls.ByRoll[request.RollKey()]; len(own.Values) > 0 {
			return role, own
		}
	}
	return role, call
}

func (t *typed) take(q *queue, request Request) Call {
	if len(q.call.Values) == 0 {
		return Call{}
	}
	target := request.Key.Target
	place := slices.Index(t.targets, target)
	unserved := place >= 0 && !slices.Contains(q.served, target)
	rolls := q.call.split(request)
	switch {
	case q.first == nil:
		q.first = &request
	case len(rolls) == 1 && unserved && request.repeats(*q.first):
		q.served = append(q.served, target)
		return rolls[0]
	}
	if len(rolls) > 1 && len(rolls) == len(t.targets) && place >= 0 && !t.calls.InOrder {
		if !unserved {
			return Call{}
		}
		q.served = append(q.served, target)
		return rolls[place]
	}
	remaining := q.call.after(q.used).split(request)
	if len(remaining) == 0 {
		return Call{}
	}
	q.used, q.served = q.used+len(remaining[0].Values), append(q.served, target)
	return remaining[0]
}

// repeats reports whether r is the roll that was made first, for another target: their own, or the actor's against them.
func (r Request) repeats(first Request) bool {
	if r.Dice != first.Dice || r.Pool != first.Pool || r.Key.Role != first.Key.Role {
		return false
	}
	ownedByTargets := r.Key.Owner == r.Key.Target && first.Key.Owner == first.Key.Target
	return ownedByTargets || (r.Key.Owner == first.Key.Owner && r.Label == first.Label)
}

// read makes a throw of a typed value, unless the dice cannot give it.
func (r Request) read(role model.Role, value int, total bool) (Throw, error) {
	bonus := 0
	if total {
		role, bonus = role+"_total", r.Bonus
	}
	if low, high := r.Dice.Bounds(); total && r.onPaper && (value-bonus <= low || value-bonus >= high) {
		middle := (low + high) / 2 // nothing shows that the dice fell at either end, where they may count for more
		return Throw{Sum: middle, Extra: value - bonus - middle}, nil
	}
	if !possible(r.Dice, value-bonus) {
		return Throw{}, &ImpossibleDice{Key: string(role), Value: value, Dice: r.Dice.Plus(bonus)}
	}
	return Throw{Sum: value - bonus}, nil
}

// ImpossibleDice is the error for a typed value that the dice cannot give.
type ImpossibleDice struct {
	Key   string
	Value int
	Dice  dice.Expr
}

func (e *ImpossibleDice) Error() string {
	low, high := e.Dice.Bounds()
	return fmt.Sprintf("%s=%d is not possible on %s, which gives %d to %d", e.Key, e.Value, e.Dice, low, high)
}

func possible(expr dice.Expr, sum int) bool {
	if low, high := expr.Bounds(); sum < low || sum > high {
		return false
	}
	outcomes, err := expr.Distribution()
	return err != nil || slices.ContainsFunc(outcomes, func(o dice.Outcome) bool { return o.Total == sum })
}
