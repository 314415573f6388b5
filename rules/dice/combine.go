package dice

import "math/rand/v2"

// Add returns the sum of e and other, with like dice in one pool: 2d8+1 and 1d8 make 3d8+1.
func (e Expr) Add(other Expr) Expr {
	left, leftBonus := e.Split()
	right, rightBonus := other.Split()
	sum := left
	if left.IsZero() {
		sum = right
	} else if !right.IsZero() {
		sum = Expr{join(left.root, right.root)}
	}
	return sum.Plus(leftBonus + rightBonus)
}

func join(left, right node) node {
	if extra, ok := right.(pool); ok {
		if merged, ok := merge(left, extra); ok {
			return merged
		}
	}
	return binary{plus, left, right}
}

// merge puts extra into a like pool that is added somewhere in into.
func merge(into node, extra pool) (node, bool) {
	switch into := into.(type) {
	case pool:
		if into.plain() && extra.plain() && into.sides == extra.sides {
			return D(into.count+extra.count, into.sides).root, true
		}
	case binary:
		if into.op != plus {
			break
		}
		if left, ok := merge(into.left, extra); ok {
			return binary{plus, left, into.right}, true
		}
		if right, ok := merge(into.right, extra); ok {
			return binary{plus, into.left, right}, true
		}
	}
	return into, false
}

func (p pool) plain() bool { return p.keep == p.count && !p.counted }

// BestOfTwo returns e rolled twice, keeping the higher total. Its text is for reading, and does not parse.
func (e Expr) BestOfTwo() Expr {
	if e.IsZero() {
		return e
	}
	return Expr{bestOfTwo{e.root}}
}

// Once is the opposite of BestOfTwo, and reports whether e is the better of two.
func (e Expr) Once() (Expr, bool) {
	if best, twice := e.root.(bestOfTwo); twice {
		return Expr{best.node}, true
	}
	return e, false
}

type bestOfTwo struct{ node }

func (b bestOfTwo) String() string { return b.node.String() + " (best of two)" }

func (b bestOfTwo) roll(rng *rand.Rand, fallen *[]Die) int {
	if fallen == nil {
		return max(b.node.roll(rng, nil), b.node.roll(rng, nil))
	}
	start := len(*fallen)
	first := b.node.roll(rng, fallen)
	middle := len(*fallen)
	second := b.node.roll(rng, fallen)
	lower := (*fallen)[middle:]
	if second > first {
		lower = (*fallen)[start:middle]
	}
	for i := range lower {
		lower[i].Dropped = true
	}
	return max(first, second)
}

func (b bestOfTwo) distribution(work *budget) (Distribution, error) {
	once, err := b.node.distribution(work)
	best, below := make(Distribution, len(once)), 0.0
	for i, outcome := range once {
		upTo := below + outcome.Chance
		best[i], below = Outcome{Total: outcome.Total, Chance: upTo*upTo - below*below}, upTo
	}
	return best, err
}
