package rules

import (
	"math/rand/v2"
	"slices"

	"holoscreen/model"
	"holoscreen/rules/dice"
)

// maxBranches is where exact odds give way to sampling, and the size of the sample.
const maxBranches = 20_000

// Odds are the chances of one strike on one target, up to the injury.
type Odds struct {
	Name string `json:"name"`
	// Chance is that of the full effect.
	Chance float64 `json:"chance"`
	// MeanDamage is after armour, and not capped by the health left.
	MeanDamage float64       `json:"mean_damage"`
	Results    []Possibility `json:"results"`
	// About is set when the figures are sampled and not exact.
	About bool `json:"about,omitempty"`
}

// ChanceOf adds up the chances of the results of one grade.
func (o *Odds) ChanceOf(grade model.Grade) (chance float64) {
	for _, result := range o.Results {
		if result.Grade == grade {
			chance += result.Chance
		}
	}
	return chance
}

// Possibility is one named result and its chance.
type Possibility struct {
	Verdict string      `json:"name"`
	Grade   model.Grade `json:"-"`
	Chance  float64     `json:"chance"`
}

// Weigh works out the odds of an attempt for each target, or for the actor if it has none,
// by resolving it once for every way that the dice can fall. It leaves the scene as it was.
func Weigh(set Referee, situation *Situation, attempt Attempt, chooser Chooser) ([]Odds, error) {
	targets := attempt.Struck()
	all := make([]Odds, len(targets))
	for _, f := range append([]*Figure{attempt.Actor}, attempt.Targets...) {
		defer func(was Figure) { *f = was }(*f)
		profile := f.Cached()
		*f = f.simulated()
		f.Cache(profile)
	}
	for i, target := range targets {
		r := &Resolution{Situation: situation, chooser: chooser, focus: target, quiet: true}
		all[i] = r.weigh(set, &attempt)
		if r.err != nil {
			return nil, r.err
		}
		all[i].Name = target.Name
	}
	return all, nil
}

func (r *Resolution) weigh(set Referee, attempt *Attempt) Odds {
	var odds Odds
	tree := &branches{known: map[dice.Expr]dice.Distribution{}}
	r.source = tree
	for range maxBranches {
		set.Resolve(r, attempt)
		odds.count(r.outcome.Results, tree.chance())
		r.rewind()
		if r.err != nil || !tree.advance() {
			return odds
		}
	}
	odds = Odds{About: true}
	r.source = Sums{rand.New(rand.NewPCG(1, 1))}
	for range maxBranches {
		set.Resolve(r, attempt)
		odds.count(r.outcome.Results, 1.0/maxBranches)
		r.rewind()
	}
	return odds
}

func (o *Odds) count(results []model.Result, chance float64) {
	if len(results) == 0 {
		return
	}
	result := &results[0]
	if result.Grade == model.Full {
		o.Chance += chance
	}
	if !result.Healing {
		o.MeanDamage += chance * float64(result.Amount)
	}
	i := slices.IndexFunc(o.Results, func(p Possibility) bool { return p.Verdict == result.Verdict })
	if i < 0 {
		i = len(o.Results)
		o.Results = append(o.Results, Possibility{Verdict: result.Verdict, Grade: result.Grade})
	}
	o.Results[i].Chance += chance
}

// branches is a Source that walks the tree of all rolls depth first, one path for each resolution.
type branches struct {
	path  []fork
	depth int
	known map[dice.Expr]dice.Distribution
}

type fork struct {
	ways  dice.Distribution
	taken int
}

func (b *branches) Throw(request Request) (Throw, error) {
	if b.depth == len(b.path) {
		ways, err := b.ways(request)
		if err != nil {
			return Throw{}, err
		}
		b.path = append(b.path, fork{ways: ways})
	}
	at := b.path[b.depth]
	b.depth++
	return Throw{Sum: at.ways[at.taken].Total}, nil
}

// ways lists the sums worth trying. One sum stands for all that pass, and one for all that fail.
func (b *branches) ways(request Request) (dice.Distribution, error) {
	all, ok := b.known[request.Dice]
	if !ok {
		var err error
		if all, err = request.Dice.Distribution(); err != nil {
			return nil, err
		}
		b.known[request.Dice] = all
	}
	if request.Sorts != nil {
		return sorted(all, request), nil
	}
	if request.Passes == nil {
		return all, nil
	}
	ways := make(dice.Distribution, 2)
	for _, outcome := range all {
		way := &ways[0]
		if request.Passes(outcome.Total + request.Bonus) {
			way = &ways[1]
		}
		way.Total, way.Chance = outcome.Total, way.Chance+outcome.Chance
	}
	return slices.DeleteFunc(ways, func(o dice.Outcome) bool { return o.Chance == 0 }), nil
}

// sorted keeps one sum of each sort, with the chance of them all.
func sorted(all dice.Distribution, request Request) (ways dice.Distribution) {
	var sorts []int
	for _, outcome := range all {
		sort := request.Sorts(outcome.Total + request.Bonus)
		if i := slices.Index(sorts, sort); i >= 0 {
			ways[i].Chance += outcome.Chance
		} else {
			sorts, ways = append(sorts, sort), append(ways, outcome)
		}
	}
	return ways
}

func (b *branches) chance() float64 {
	chance := 1.0
	for _, at := range b.path {
		chance *= at.ways[at.taken].Chance
	}
	return chance
}

// advance moves to the next path, and reports whether there was one.
func (b *branches) advance() bool {
	b.depth = 0
	for len(b.path) > 0 {
		last := &b.path[len(b.path)-1]
		if last.taken++; last.taken < len(last.ways) {
			return true
		}
		b.path = b.path[:len(b.path)-1]
	}
	return false
}
