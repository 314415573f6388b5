package forecast

import (
	"context"
	"maps"
	"reflect"
	"slices"

	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/rules"
)

// areaTargets is how many foes an area is taken to hold.
const areaTargets = 2

// move is an action with its inputs settled.
type move struct {
	action  string
	inputs  model.Values
	targets int
	// costsHealth marks a power that is paid for in health.
	costsHealth bool
}

func (m *move) attempt(actor *rules.Figure, targets []*rules.Figure) rules.Attempt {
	return rules.Attempt{Actor: actor, Action: m.action, Inputs: m.inputs, Targets: targets}
}

func (m *move) is(other move) bool {
	return m.action == other.action && m.targets == other.targets && maps.Equal(m.inputs, other.inputs)
}

// remedy is the move that ends an effect.
type remedy struct {
	move
	effect string
}

// moveSet is what one combatant does in a fight.
type moveSet struct {
	// moves are the attacks and powers, the best first.
	moves    []move
	remedies []remedy
	// activations are the ways to roll for actions where sides take turns: the usual one first, and the boldest last.
	activations []move
}

// chooseMoves gives everyone a move set. Those who are alike share one.
func (c *setup) chooseMoves(ctx context.Context) (err error) {
	s := c.newSimulator()
	c.moveSets = make([]*moveSet, len(c.situation.Order))
	for at, who := range c.situation.Order {
		twin := slices.IndexFunc(c.situation.Order[:at], func(other *rules.Figure) bool { return alike(who, other) })
		switch {
		case !who.Seated():
		case twin >= 0:
			c.moveSets[at] = c.moveSets[twin]
		default:
			if c.moveSets[at], err = s.buildMoveSet(ctx, at); err != nil {
				return err
			}
		}
	}
	return nil
}

func alike(a, b *rules.Figure) bool {
	if a.Seat.Group == "" || a.Seat.Group != b.Seat.Group || a.Seat.Side != b.Seat.Side || !b.Seated() {
		return false
	}
	first, second := *a.Character, *b.Character
	second.ID, second.Name = first.ID, first.Name
	return reflect.DeepEqual(first, second)
}

// buildMoveSet makes the move set of the fighter at an index.
func (s *simulator) buildMoveSet(ctx context.Context, at int) (r *moveSet, err error) {
	who, err := s.resetToTurn(at)
	if err != nil {
		return nil, err
	}
	r = &moveSet{}
	if who.Vehicle || s.set.Enclosure(s.Situation, who.Figure) != nil {
		return r, nil
	}
	actions := s.set.Actions(s.Situation, who.Figure)
	for _, action := range actions {
		if action.Unknown || action.Friendly || action.Beat != "" || action.MinTargets > 1 || action.Group == rules.GroupAboard {
			continue
		}
		switch plan := s.set.Plan(s.Situation, new(defaultMove(action)).attempt(who.Figure, nil)); {
		case plan.Activates:
			r.activations = variants(action)
		case plan.Time > 0 && action.MaxTargets > 0: // what takes no time needs an occasion, such as a foe breaking away
			r.moves = append(r.moves, variants(action)...)
		}
	}
	for _, known := range s.set.Tactics.Remedies {
		if action, ok := lists.Find(actions, func(a rules.Action) bool { return a.Name == known.Action }); ok {
			r.remedies = append(r.remedies, remedy{defaultMove(action), known.Effect})
		}
	}
	r.moves, err = s.bestMoves(ctx, at, r.moves)
	return r, err
}

// defaultMove leaves out the inputs that are zero, since the rules look each up many times and an empty map answers fastest.
func defaultMove(action rules.Action) move {
	inputs := rules.WithDefaults(action.Inputs, nil)
	maps.DeleteFunc(inputs, func(_ string, value model.Value) bool { return value == model.Value{} })
	return move{action: action.Name, inputs: inputs, targets: 1}
}

// variants lists an action as it comes, then on an area, and then with each value of each tactic by itself.
func variants(action rules.Action) []move {
	usual := defaultMove(action)
	moves := []move{usual}
	if action.MaxTargets > 1 {
		moves = append(moves, move{action: usual.action, inputs: usual.inputs, targets: areaTargets})
	}
	for _, input := range action.Inputs {
		if input.Kind == rules.SwitchField {
			input.Max = 1
		}
		for value := input.Min; input.Tactic && !input.Hidden && value <= input.Max; value++ {
			if value != input.Default.Number {
				m := usual
				m.inputs = maps.Clone(usual.inputs)
				m.inputs[input.Key] = model.Number(value)
				moves = append(moves, m)
			}
		}
	}
	return moves
}
