package dice

import (
	"errors"
	"maps"
	"math"
	"slices"
)

// Outcome is one total and its chance.
type Outcome struct {
	Total  int     `json:"total"`
	Chance float64 `json:"chance"`
}

// Distribution lists the totals that can come up, lowest first.
type Distribution []Outcome

// Distribution works out the exact odds. It refuses an expression that would take more than a moment.
func (e Expr) Distribution() (Distribution, error) {
	work := budget(200_000_000)
	return e.node().distribution(&work)
}

// Mean returns the average total.
func (d Distribution) Mean() float64 {
	mean := 0.0
	for _, outcome := range d {
		mean += float64(outcome.Total) * outcome.Chance
	}
	return mean
}

// budget is the number of arithmetic steps that may still be taken.
type budget int64

func (b *budget) spend(steps int64) error {
	if *b -= budget(steps); *b < 0 {
		return errors.New("there are too many outcomes to work out the exact odds: use fewer or smaller dice")
	}
	return nil
}

func (n number) distribution(*budget) (Distribution, error) {
	return Distribution{{Total: int(n), Chance: 1}}, nil
}

func (b binary) distribution(work *budget) (Distribution, error) {
	left, err := b.left.distribution(work)
	if err != nil {
		return nil, err
	}
	right, err := b.right.distribution(work)
	if err != nil {
		return nil, err
	}
	const stepsPerMapWrite = 100
	if err := work.spend(int64(len(left)) * int64(len(right)) * stepsPerMapWrite); err != nil {
		return nil, err
	}
	chances := map[int]float64{}
	for _, l := range left {
		for _, r := range right {
			chances[b.apply(l.Total, r.Total)] += l.Chance * r.Chance
		}
	}
	result := make(Distribution, 0, len(chances))
	for _, total := range slices.Sorted(maps.Keys(chances)) {
		result = append(result, Outcome{Total: total, Chance: chances[total]})
	}
	return result, nil
}

func (p pool) distribution(work *budget) (Distribution, error) {
	low, high := p.bounds()
	steps, chances := int64(p.keep)*int64(p.sides)*int64(high), p.summed
	if p.keep < p.count {
		const stepsPerLogarithm = 10
		binomials := int64(p.keep) * int64(p.sides) * int64(p.count) * stepsPerLogarithm
		steps, chances = steps*int64(p.keep)+binomials, p.kept
	}
	if err := work.spend(steps); err != nil {
		return nil, err
	}
	result := make(Distribution, 0, high-low+1)
	for i, chance := range chances(high)[low:] {
		result = append(result, Outcome{Total: low + i, Chance: chance})
	}
	return result, nil
}

// summed returns the chance of each total from 0 to high when every die counts.
func (p pool) summed(high int) []float64 {
	chances, next := make([]float64, high+1), make([]float64, high+1)
	chances[0] = 1
	for range p.count {
		clear(next)
		for total, chance := range chances {
			if chance == 0 {
				continue
			}
			share := chance / float64(p.sides)
			for face := 1; face <= p.sides; face++ {
				next[total+p.worth(face)] += share
			}
		}
		chances, next = next, chances
	}
	return chances
}

// kept is summed for a pool that keeps only some dice. It deals the faces out best first:
// of the dice still undecided, each shows the best remaining face with chance 1/remaining.
func (p pool) kept(high int) []float64 {
	// byKept[k][t] is the chance that k dice are kept so far, and total t.
	byKept := make([][]float64, p.keep+1)
	for k := range byKept {
		byKept[k] = make([]float64, high+1)
	}
	byKept[0][0] = 1
	for remaining := p.sides; remaining >= 1; remaining-- {
		worth := p.worth(remaining)
		if p.keepLowest {
			worth = p.worth(p.sides - remaining + 1)
		}
		for k := p.keep - 1; k >= 0; k-- {
			showing := binomialUpTo(p.count-k, 1/float64(remaining), p.keep-k)
			for total, chance := range byKept[k] {
				if chance == 0 {
					continue
				}
				byKept[k][total] = chance * showing[0]
				for n := 1; n < len(showing); n++ {
					byKept[k+n][total+n*worth] += chance * showing[n]
				}
			}
		}
	}
	return byKept[p.keep]
}

// binomialUpTo returns the chances of 0, 1, ... successes in n tries. The last is that of limit or more.
func binomialUpTo(n int, chance float64, limit int) []float64 {
	chances := make([]float64, limit+1)
	if chance == 1 {
		chances[limit] = 1
		return chances
	}
	logChance := float64(n) * math.Log1p(-chance)
	for k := 0; k <= n; k++ {
		chances[min(k, limit)] += math.Exp(logChance)
		logChance += math.Log(float64(n-k) / float64(k+1) * chance / (1 - chance))
	}
	return chances
}
