package tactics

import (
	"maps"
	"math"
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
)

// Without a map an area is taken to hold a pair of foes. On one a crowd is looked for too, and those who study try one with any power that picks its targets.
const pair, crowd = 2, 4

// move is an action with its inputs settled.
type move struct {
	action string
	inputs model.Values
	// targets is how many foes it is meant for, and most is how many it can take.
	targets, most int
	time          int
	activates     bool
	aim           rules.Aim
	// byBand has the inputs for each of the aim's bands and for beyond the last, if they differ without a map.
	byBand []model.Values
	// effective is as far as it does half of the harm that it does from close by.
	effective float64
	// scarce marks what uses up a resource, and costsHealth a power that is paid for in health.
	scarce, costsHealth bool
}

// option is a move with the strength that it takes from the foes in a turn, and that less what it costs the mover's side.
type option struct {
	*move
	harm, worth float64
	// lastResort marks a blow at poor odds. It is made only on one who is in contact and would not strike either.
	lastResort bool
}

func (o *option) worthAWalk() bool { return o.targets == 1 && !o.lastResort }

// newMove leaves out the inputs that are zero, since the rules look each up many times and an empty map answers fastest.
func (y *yard) newMove(who *fighter, action rules.Action, given model.Values) *move {
	m := &move{action: action.Name, inputs: rules.WithDefaults(action.Inputs, given), targets: 1, most: action.MaxTargets, effective: math.Inf(1)}
	maps.DeleteFunc(m.inputs, func(_ string, value model.Value) bool { return value == model.Value{} })
	attempt := y.prepare(who, m, nil)
	ruling := y.Set.Vet(y.fight.Situation, attempt)
	m.time, m.activates = ruling.Time, ruling.Activates
	m.aim = y.Set.Aim(y.fight.Situation, attempt)
	for band := 0; y.apart() && len(m.aim.Bands) > 0 && band <= len(m.aim.Bands); band++ {
		inputs := maps.Clone(m.inputs)
		if y.book.BandInput != "" {
			inputs[y.book.BandInput] = model.Number(band + 1)
		}
		if y.book.DistanceInput != "" {
			inputs[y.book.DistanceInput] = model.Number(int(m.bandEnd(band)))
		}
		m.byBand = append(m.byBand, inputs)
	}
	return m
}

// bandEnd is the far end of a band, counted from 0. The one past the last is taken to be half as long again.
func (m *move) bandEnd(band int) float64 {
	if band < len(m.aim.Bands) {
		return m.aim.Bands[band]
	}
	return 1.5 * m.aim.Bands[band-1]
}

// inputsAt are the inputs for a target at a distance, where no map fills that in.
func (m *move) inputsAt(distance float64) model.Values {
	if len(m.byBand) == 0 || distance == 0 {
		return m.inputs
	}
	band, _ := slices.BinarySearch(m.aim.Bands, distance)
	return m.byBand[band]
}

// within is the distance from which the move is made by choice, or if need be. It is 0 for one that needs an adjacent target.
func (m *move) within(byChoice bool) float64 {
	furthest := m.aim.Range
	switch {
	case m.aim.Touch:
		return 0
	case furthest == 0:
		furthest = math.Inf(1)
	}
	if byChoice {
		return min(furthest, m.effective)
	}
	return furthest
}

// variants lists an action as it comes, then on several foes, and then with each value of each tactic by itself.
func (y *yard) variants(who *fighter, action rules.Action) []*move {
	usual := y.newMove(who, action, nil)
	moves := []*move{usual}
	for _, targets := range [...]int{pair, crowd} {
		crowds := (usual.aim.Shape == rules.Single && who.Studies) || (usual.aim.Shape != rules.Single && y.Situation.Ground != nil)
		if targets <= action.MaxTargets && (targets == pair || crowds) {
			several := *usual
			several.targets = targets
			moves = append(moves, &several)
		}
	}
	for _, input := range action.Inputs {
		if input.Kind == rules.SwitchField {
			input.Max = 1
		}
		for value := input.Min; input.Tactic && !input.Hidden && value <= input.Max; value++ {
			if value != input.Default.Number {
				moves = append(moves, y.newMove(who, action, model.Values{input.Key: model.Number(value)}))
			}
		}
	}
	return moves
}
