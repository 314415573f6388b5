// Package dice reads dice notation, rolls it, and works out its exact odds.
package dice

import (
	"math/rand/v2"
	"slices"
	"strconv"
)

// Expr is a dice expression. The zero Expr is the number 0.
type Expr struct{ root node }

// Die is one die as it fell.
type Die struct {
	Value   int
	Dropped bool
}

type node interface {
	String() string
	bounds() (low, high int)
	// roll appends each die to fallen, unless that is nil.
	roll(rng *rand.Rand, fallen *[]Die) int
	distribution(work *budget) (Distribution, error)
}

// D returns count dice with the given number of sides.
func D(count, sides int) Expr {
	if count <= 0 {
		return Expr{}
	}
	return Expr{pool{count: count, sides: sides, keep: count}}
}

func (e Expr) node() node {
	if e.root == nil {
		return number(0)
	}
	return e.root
}

// IsZero reports whether e is the zero Expr.
func (e Expr) IsZero() bool { return e.root == nil }

func (e Expr) String() string { return e.node().String() }

// Bounds returns the lowest and highest totals.
func (e Expr) Bounds() (low, high int) { return e.node().bounds() }

// Roll rolls the dice and returns the total and each die.
func (e Expr) Roll(rng *rand.Rand) (total int, fallen []Die) {
	total = e.node().roll(rng, &fallen)
	return total, fallen
}

// Total is Roll without the dice one by one.
func (e Expr) Total(rng *rand.Rand) int { return e.node().roll(rng, nil) }

// Plus returns e with n added.
func (e Expr) Plus(n int) Expr {
	switch {
	case n == 0:
		return e
	case e.root == nil:
		return Expr{number(n)}
	case n < 0:
		return Expr{binary{minus, e.root, number(-n)}}
	default:
		return Expr{binary{plus, e.root, number(n)}}
	}
}

// Split parts the dice from the numbers added after them: 2d8+2 gives 2d8 and 2.
func (e Expr) Split() (rolled Expr, bonus int) {
	switch root := e.root.(type) {
	case number:
		return Expr{}, int(root)
	case binary:
		if n, ok := root.right.(number); ok && root.op.precedence() == adding {
			rolled, bonus = Expr{root.left}.Split()
			return rolled, root.apply(bonus, int(n))
		}
	}
	return e, 0
}

// MoreDice returns e with extra dice in its first pool: one more makes 2d8+1 into 3d8+1.
func (e Expr) MoreDice(extra int) Expr {
	switch root := e.root.(type) {
	case pool:
		root.count += extra
		root.keep += extra
		return Expr{root}
	case binary:
		if left := (Expr{root.left}).MoreDice(extra).root; left != root.left {
			root.left = left
		} else {
			root.right = Expr{root.right}.MoreDice(extra).root
		}
		return Expr{root}
	}
	return e
}

// UnmarshalText lets rule data hold dice as text.
func (e *Expr) UnmarshalText(text []byte) (err error) {
	*e, err = Parse(string(text))
	return err
}

type number int

func (n number) String() string              { return strconv.Itoa(int(n)) }
func (n number) bounds() (low, high int)     { return int(n), int(n) }
func (n number) roll(*rand.Rand, *[]Die) int { return int(n) }

// pool is several like dice, summed or counted as successes.
type pool struct {
	count, sides int
	keep         int
	keepLowest   bool
	// With counted set, the total is how many kept dice show from atLeast to atMost.
	counted         bool
	atLeast, atMost int
}

func (p pool) String() string {
	text := strconv.Itoa(p.count) + "d" + strconv.Itoa(p.sides)
	switch {
	case p.keep < p.count && p.keepLowest:
		text += "kl" + strconv.Itoa(p.keep)
	case p.keep < p.count:
		text += "kh" + strconv.Itoa(p.keep)
	}
	switch {
	case p.counted && p.atMost == p.sides:
		text += ">=" + strconv.Itoa(p.atLeast)
	case p.counted:
		text += "<=" + strconv.Itoa(p.atMost)
	}
	return text
}

// worth is what one kept die adds to the total.
func (p pool) worth(face int) int {
	switch {
	case !p.counted:
		return face
	case face >= p.atLeast && face <= p.atMost:
		return 1
	default:
		return 0
	}
}

func (p pool) bounds() (low, high int) {
	first, last := p.worth(1), p.worth(p.sides)
	return p.keep * min(first, last), p.keep * max(first, last)
}

func (p pool) roll(rng *rand.Rand, fallen *[]Die) (total int) {
	if fallen == nil && p.keep == p.count {
		for range p.count {
			total += p.worth(1 + rng.IntN(p.sides))
		}
		return total
	}
	if fallen == nil {
		fallen = new([]Die)
	}
	start := len(*fallen)
	for range p.count {
		*fallen = append(*fallen, Die{Value: 1 + rng.IntN(p.sides)})
	}
	mine := (*fallen)[start:]
	if p.keep < p.count {
		p.drop(mine)
	}
	for _, die := range mine {
		if !die.Dropped {
			total += p.worth(die.Value)
		}
	}
	return total
}

func (p pool) drop(fallen []Die) {
	ranked := make([]*Die, len(fallen))
	for i := range fallen {
		ranked[i] = &fallen[i]
	}
	slices.SortStableFunc(ranked, func(a, b *Die) int { return b.Value - a.Value })
	if p.keepLowest {
		slices.Reverse(ranked)
	}
	for _, die := range ranked[p.keep:] {
		die.Dropped = true
	}
}
