package rules

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"holoscreen/model"
	"holoscreen/rules/dice"
)

// Source supplies the dice of a resolution.
type Source interface {
	Throw(Request) (Throw, error)
}

// Request is a roll as a Source sees it.
type Request struct {
	Key   model.DieKey
	Label string
	// Die numbers the dice of a pool, from 1.
	Die    int
	Dice   dice.Expr
	Bonus  int
	Passes func(total int) bool
	Sorts  func(total int) int
	Spare  model.Role
	// onPaper is set when the player's own sheet may hold bonuses that are not known here.
	onPaper bool
}

// Throw is how the dice fell. Typed dice have no faces.
type Throw struct {
	Sum   int
	Faces []model.Face
	// Extra is the part of a total called out from a paper sheet that the dice and the known bonus do not explain.
	Extra int
}

// Random rolls every die afresh.
type Random struct{ *rand.Rand }

// Throw implements Source.
func (r Random) Throw(request Request) (Throw, error) {
	sum, fallen := request.Dice.Roll(r.Rand)
	faces := make([]model.Face, len(fallen))
	for i, die := range fallen {
		faces[i] = model.Face(die)
	}
	return Throw{Sum: sum, Faces: faces}, nil
}

// Sums is Random for a rehearsal, which has no use for the faces.
type Sums struct{ *rand.Rand }

// Throw implements Source.
func (s Sums) Throw(request Request) (Throw, error) {
	return Throw{Sum: request.Dice.Total(s.Rand)}, nil
}

// Cup remembers each roll by its key, so that resolving again after a new choice meets the same dice.
type Cup struct {
	source Source
	thrown map[cupKey]Throw
}

type cupKey struct {
	model.DieKey
	label string
	die   int
	dice  dice.Expr
}

func (r Request) cupKey() cupKey { return cupKey{r.Key, r.Label, r.Die, r.Dice} }

// NewCup returns an empty cup that gets its dice from source.
func NewCup(source Source) *Cup { return &Cup{source: source, thrown: map[cupKey]Throw{}} }

// Throw implements Source.
func (c *Cup) Throw(request Request) (Throw, error) {
	key := request.cupKey()
	if throw, ok := c.thrown[key]; ok {
		return throw, nil
	}
	throw, err := c.source.Throw(request)
	if err == nil {
		c.thrown[key] = throw
	}
	return throw, err
}

// Calls are all the real dice typed for one command.
type Calls struct {
	ByRole  map[model.Role]Call
	Rerolls Call
}

// Over returns a source for one resolution that gives the typed dice, and takes the others from rest.
// A list as long as targets goes target by target, even when some target does not roll.
func (c Calls) Over(rest Source, targets []model.ID) Source {
	return &typed{calls: c, rest: rest, targets: targets, fed: map[model.Role][]model.ID{}}
}

type typed struct {
	calls   Calls
	rest    Source
	targets []model.ID
	// fed lists, for each role, the target of every roll asked for so far.
	fed map[model.Role][]model.ID
}

const rerollRole model.Role = "reroll"

func (t *typed) Throw(request Request) (Throw, error) {
	role, call := request.Key.Role, t.calls.ByRole[request.Key.Role]
	if request.Key.Attempt > 0 {
		role, call = rerollRole, t.calls.Rerolls
	} else if spare := t.calls.ByRole[request.Spare]; len(call.Values) == 0 && len(t.fed[request.Spare]) < spare.Rolls() {
		role, call = request.Spare, spare
	}
	call, err := call.added(request.Dice)
	if err != nil {
		return Throw{}, err
	}
	index := t.index(role, call, request.Key.Target)
	if index >= len(call.Values) {
		return t.rest.Throw(request)
	}
	value, bonus := call.Values[index], 0
	if call.Totals {
		role, bonus = role+"_total", request.Bonus
	}
	if low, high := request.Dice.Bounds(); call.Totals && request.onPaper && (value-bonus <= low || value-bonus >= high) {
		middle := (low + high) / 2 // nothing shows that the dice fell at either end, where they may count for more
		return Throw{Sum: middle, Extra: value - bonus - middle}, nil
	}
	if !possible(request.Dice, value-bonus) {
		return Throw{}, &ImpossibleDice{Key: string(role), Value: value, Dice: request.Dice.Plus(bonus)}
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

func (t *typed) index(role model.Role, call Call, target model.ID) int {
	earlier := t.fed[role]
	t.fed[role] = append(earlier, target)
	place := slices.Index(t.targets, target)
	switch {
	case len(call.Values) == 1:
		return 0
	case len(call.Values) == len(t.targets) && place >= 0 && !slices.Contains(earlier, target):
		return place
	default:
		return len(earlier)
	}
}

func possible(expr dice.Expr, sum int) bool {
	if low, high := expr.Bounds(); sum < low || sum > high {
		return false
	}
	outcomes, err := expr.Distribution()
	return err != nil || slices.ContainsFunc(outcomes, func(o dice.Outcome) bool { return o.Total == sum })
}
