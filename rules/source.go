package rules

import (
	"math/rand/v2"

	"holoscreen/internal/lists"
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
	// Die numbers the dice of a pool, from 1 to Pool.
	Die, Pool int
	Dice      dice.Expr
	Bonus     int
	Passes    func(total int) bool
	Sorts     func(total int) int
	Spare     model.Role
	// onPaper is set when the player's own sheet may hold bonuses that are not known here.
	onPaper bool
}

// RollKey tells a roll from every other of the same command.
type RollKey struct {
	model.DieKey
	Label, Dice string
}

// KeyOf returns the key under which a roll was requested.
func KeyOf(roll model.Roll) RollKey { return RollKey{roll.Key, roll.Label, roll.Dice} }

// RollKey is the same for all the dice of a pool.
func (r Request) RollKey() RollKey {
	if r.Pool > 0 {
		_, sides := r.Dice.Bounds()
		r.Dice = dice.D(r.Pool, sides)
	}
	return RollKey{r.Key, r.Label, r.Dice.String()}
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
	return Throw{Sum: sum, Faces: lists.Map(fallen, func(die dice.Die) model.Face { return model.Face(die) })}, nil
}

// Sums is Random for a simulation, which has no use for the faces.
type Sums struct{ *rand.Rand }

// Throw implements Source.
func (s Sums) Throw(request Request) (Throw, error) {
	return Throw{Sum: request.Dice.Total(s.Rand)}, nil
}
