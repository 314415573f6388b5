package rules

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"holoscreen/model"
	"holoscreen/rules/dice"
)

// maxNudge is the largest modifier tried when the dice alone cannot give a declared grade.
const maxNudge = 128

// Declaration is dice that give an attempt the grade that the GM has declared. All else follows by the rules.
type Declaration struct {
	// Modifier is what the attempt's has to be.
	Modifier int
	throws   map[cupKey]Throw
}

// Declare finds an ordinary way for an attempt to get a grade on all its targets, with no reaction taken.
func Declare(set Referee, situation *Situation, attempt Attempt, grade model.Grade) (Declaration, error) {
	for nudge := 0; nudge <= maxNudge; nudge = max(2, nudge*2) {
		declaration := Declaration{Modifier: nudge, throws: map[cupKey]Throw{}}
		if grade == model.Failed {
			declaration.Modifier = -nudge
		}
		attempt.Modifier = declaration.Modifier
		unsettled := func(target *Figure) bool { return !declaration.settle(set, situation, attempt, target, grade) }
		if !slices.ContainsFunc(attempt.Struck(), unsettled) {
			return declaration, nil
		}
	}
	return Declaration{}, fmt.Errorf("no roll gives %s that result here. Use hurt, heal or effect instead", attempt.Action)
}

// settle adds the dice for one target: of all the ways to the likeliest verdict of the grade, the middle one.
func (d Declaration) settle(set Referee, situation *Situation, attempt Attempt, target *Figure, grade model.Grade) bool {
	search := &search{Declaration: d, tree: &branches{known: map[dice.Expr]dice.Distribution{}}}
	r := &Resolution{Situation: situation, source: search, chooser: Choices{NoHabits: true, None: true}, focus: target, quiet: true}
	var odds Odds
	ways := map[string][]map[cupKey]Throw{}
	for more, n := true, 0; more && n < maxBranches; more, n = search.tree.advance(), n+1 {
		search.tried = map[cupKey]Throw{}
		set.Resolve(r, &attempt)
		if results := r.outcome.Results; len(results) > 0 && results[0].Grade == grade {
			odds.count(results, search.tree.chance())
			ways[results[0].Verdict] = append(ways[results[0].Verdict], search.tried)
		}
		r.rewind()
	}
	const freak = 0.1 // such as a critical hit, when that is the only way to hit
	if len(odds.Results) == 0 || (odds.ChanceOf(grade) < freak && max(d.Modifier, -d.Modifier) < maxNudge) {
		return false
	}
	likeliest := slices.MaxFunc(odds.Results, func(a, b Possibility) int { return cmp.Compare(a.Chance, b.Chance) })
	found := ways[likeliest.Verdict]
	maps.Copy(d.throws, found[len(found)/2])
	return true
}

// search tries every way for the deciding dice that are not settled yet.
type search struct {
	Declaration
	tree  *branches
	tried map[cupKey]Throw
}

func (s *search) Throw(request Request) (throw Throw, err error) {
	if settled, ok := s.throws[request.cupKey()]; ok {
		return settled, nil
	}
	if role := request.Key.Role; role != model.Check && role != model.Resist {
		throw.Sum, _ = request.Dice.Bounds()
		return throw, nil
	}
	throw, err = s.tree.Throw(request)
	s.tried[request.cupKey()] = throw
	return throw, err
}

// Over returns a source that gives the declared dice, and takes the others from rest.
func (d Declaration) Over(rest Source) Source {
	return &Cup{source: rest, thrown: maps.Clone(d.throws)}
}

// Conceal takes the declared dice out of an outcome, since nobody rolled them.
func (d Declaration) Conceal(outcome *model.Outcome) {
	declared, strikes := map[model.DieKey]bool{}, map[model.ID]bool{}
	for key := range d.throws {
		declared[key.DieKey] = true
	}
	outcome.Rolls = slices.DeleteFunc(outcome.Rolls, func(roll model.Roll) bool { return declared[roll.Key] })
	for i := range outcome.Results {
		if result := &outcome.Results[i]; !strikes[result.Target] {
			result.Contest, result.Declared, strikes[result.Target] = nil, true, true
		}
	}
}
