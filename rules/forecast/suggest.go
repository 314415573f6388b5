package forecast

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/fight"
)

const (
	// maxSuggested is the most copies in a suggestion, unless there are more already.
	maxSuggested = 60
	// Numbers are first tried in a few fights, then in more if they come near to what is wanted.
	roughFights, closeFights = 200, 2000
)

// Suggestion is numbers for the opposition, and their forecast.
type Suggestion struct {
	// Reached is false if no numbers give the wanted difficulty. The suggestion is then the nearest that was found.
	Reached bool `json:"reached"`
	// Changes is empty if the numbers are best left as they are.
	Changes []Change `json:"changes"`
	Result  Result   `json:"-"`
}

// Change is a new count for one contingent.
type Change struct {
	// ID is a member's, and Name what they are all called.
	ID    model.ID `json:"id"`
	Name  string   `json:"name"`
	Was   int      `json:"was"`
	Count int      `json:"count"`
}

// Goal is what a suggestion is for.
type Goal struct {
	Want   Difficulty
	Fights int
	// Trying, if set, is told each total of copies before it is played.
	Trying func(copies int)
}

// Suggest looks for numbers of the opposition's copies that give a wanted difficulty. It keeps their proportions
// as far as it can, at least one of each kind, and everyone from the roster. If it is reached, its Result is that of Run with the goal's Fights.
func Suggest(ctx context.Context, set *rules.Set, situation *rules.Situation, goal Goal) (Suggestion, error) {
	if !slices.Contains(Difficulties(), goal.Want) {
		return Suggestion{}, fmt.Errorf("there is no difficulty %d", int(goal.Want))
	}
	s := search{Goal: goal, set: set, situation: situation}
	for _, group := range (&fight.Fight{Situation: situation}).Contingents() {
		if group[0].Kind == model.Copy && opposes(group[0]) {
			s.groups, s.present = append(s.groups, group), append(s.present, len(group))
		}
	}
	counts, result, err := s.find(ctx)
	if err == nil && result.Difficulty() == goal.Want {
		result, err = s.forecast(ctx, counts, goal.Fights)
	}
	if err != nil {
		return Suggestion{}, err
	}
	suggestion := Suggestion{Reached: result.Difficulty() == goal.Want, Changes: []Change{}, Result: result}
	for i, group := range s.groups {
		if counts[i] != len(group) {
			suggestion.Changes = append(suggestion.Changes, Change{ID: group[0].ID, Name: group[0].Seat.Group, Was: len(group), Count: counts[i]})
		}
	}
	return suggestion, nil
}

// search is for one suggestion. Counts, like present, follow its groups.
type search struct {
	Goal
	set       *rules.Set
	situation *rules.Situation
	groups    [][]*rules.Figure
	present   []int
}

func (s *search) find(ctx context.Context) (best []int, nearest Result, err error) {
	best = s.present
	nearest, err = s.forecast(ctx, best, closeFights)
	if err != nil || nearest.Difficulty() == s.Want || len(s.groups) == 0 {
		return best, nearest, err
	}
	total, err := s.threshold(ctx, nearest)
	if err != nil {
		return nil, Result{}, err
	}
	for i, counts := range s.around(total) {
		if i >= 2 && nearest.Difficulty() == s.Want { // only the first two keep the proportions
			break
		}
		result, err := s.forecast(ctx, counts, closeFights)
		if err != nil {
			return nil, Result{}, err
		}
		if s.miss(result) < s.miss(nearest) {
			best, nearest = counts, result
		}
	}
	return best, nearest, nil
}

// miss is how far a result is from the aim. It is below 1 for any that has the wanted difficulty.
func (s *search) miss(r Result) float64 {
	const narrowly, unsure = 0.02, 0.25
	miss := math.Abs(r.PartyWins-float64(r.band(s.Want).aim)/100) + math.Abs(float64(r.Difficulty()-s.Want))
	if !r.Warbands && r.ByWins() < Deadly && math.Abs(r.HeroesDown-costlyPercent/100.0) < narrowly { // more fights could tip it
		miss += unsure
	}
	return miss
}

// threshold finds the least total at which the party does worse than the aim, by its wins or by the cost, or else the most that is allowed.
func (s *search) threshold(ctx context.Context, asItIs Result) (int, error) {
	tooHard := func(r Result) bool {
		if d := r.Difficulty(); d != s.Want {
			return d > s.Want
		}
		return r.Costly() || Percent(r.PartyWins) < r.band(s.Want).aim
	}
	total := sum(s.present)
	low, high := len(s.groups), total
	if !tooHard(asItIs) {
		low, high = total, max(total, maxSuggested)
	}
	for low < high {
		total = min((low+high)/2, 2*low) // large fights are slow, so it climbs to them
		result, err := s.forecast(ctx, s.apportion(total), roughFights)
		if err != nil {
			return 0, err
		}
		if tooHard(result) {
			high = total
		} else {
			low = total + 1
		}
	}
	return low, nil
}

func sum(counts []int) (total int) {
	for _, count := range counts {
		total += count
	}
	return total
}

// apportion shares out a total by Sainte-Laguë's method, under which no count falls as the total grows.
func (s *search) apportion(total int) []int {
	counts := slices.Repeat([]int{1}, len(s.groups))
	for range total - len(counts) {
		next := 0
		for i, count := range counts {
			if s.present[i]*(2*counts[next]+1) > s.present[next]*(2*count+1) {
				next = i
			}
		}
		counts[next]++
	}
	return counts
}

// around lists the counts on both sides of a threshold, and then those that differ from either by one of a kind.
func (s *search) around(total int) [][]int {
	below, above := s.apportion(total-1), s.apportion(total)
	all := [][]int{below, above}
	for i := range s.groups {
		more, fewer := slices.Clone(below), slices.Clone(above)
		more[i]++
		fewer[i]--
		for _, counts := range [][]int{more, fewer} {
			if counts[i] > 0 && !slices.ContainsFunc(all, func(other []int) bool { return slices.Equal(other, counts) }) {
				all = append(all, counts)
			}
		}
	}
	return all
}

// forecast plays the scene with other counts. The last of a group leave, or fresh copies of its first join.
func (s *search) forecast(ctx context.Context, counts []int, fights int) (Result, error) {
	if s.Trying != nil {
		s.Trying(sum(counts))
	}
	f := &fight.Fight{Situation: s.situation.Copy(), Rules: s.set, Dice: rules.Random{Rand: rand.New(rand.NewPCG(1, 1))}, Chooser: rules.Choices{}}
	for i, group := range s.groups {
		for _, who := range group[min(counts[i], len(group)):] {
			if err := f.Remove(f.Figure(who.ID)); err != nil {
				return Result{}, err
			}
		}
		for range counts[i] - len(group) {
			seat := group[0].Seat
			who := &rules.Figure{Character: group[0].Fresh(), Seat: model.Combatant{Side: seat.Side, Hidden: seat.Hidden, Due: seat.Due, Group: seat.Group}}
			who.ID = model.NewID()
			if err := f.Join(who, rules.Call{}); err != nil {
				return Result{}, err
			}
		}
	}
	return Run(ctx, s.set, f.Situation, Options{Fights: min(fights, s.Fights)})
}
