package forecast

import (
	"cmp"
	"context"
	"maps"
	"reflect"
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
)

const (
	// caught is how many foes an area is taken to hold.
	caught = 2
	// trials is how many turns a move is tried for before the fights.
	trials = 20
	// keptMoves leaves something to fall back on when the best are used up, or too long for what is left of a turn.
	keptMoves = 4
)

// move is an action with its inputs settled.
type move struct {
	action  string
	inputs  model.Values
	targets int
	// worth is the mean harm of a turn spent on the move, less what it costs its maker.
	worth float64
}

func (m move) by(actor *rules.Figure, targets []*rules.Figure) rules.Attempt {
	return rules.Attempt{Actor: actor, Action: m.action, Inputs: m.inputs, Targets: targets}
}

// repertoire is what one combatant does in a fight.
type repertoire struct {
	// moves are the best first.
	moves []move
	// activation is the roll for actions, where sides take turns.
	activation move
}

// chooseMoves gives everyone a repertoire. Those who are alike share one.
func (c *cast) chooseMoves(ctx context.Context) error {
	b := c.newBout()
	c.repertoires = make([]*repertoire, len(c.scene.Order))
	for at, who := range c.scene.Order {
		if twin := slices.IndexFunc(c.scene.Order[:at], func(other *rules.Figure) bool { return alike(who, other) }); twin >= 0 {
			c.repertoires[at] = c.repertoires[twin]
			continue
		}
		c.repertoires[at] = &repertoire{}
		if !who.Seated() {
			continue
		}
		if err := b.rehearse(ctx, at, c.repertoires[at]); err != nil {
			return err
		}
	}
	return nil
}

func alike(a, b *rules.Figure) bool {
	if a.Seat.Group == "" || a.Seat.Group != b.Seat.Group || a.Seat.Side != b.Seat.Side || a.Seated() != b.Seated() {
		return false
	}
	first, second := *a.Character, *b.Character
	second.ID, second.Name = first.ID, first.Name
	return reflect.DeepEqual(first, second)
}

// rehearse fills in the repertoire of the fighter at a place, by trying all that they could aim at a foe.
func (b *bout) rehearse(ctx context.Context, at int, r *repertoire) error {
	who := b.stage(at)
	var moves []move
	for _, prospect := range b.Menu(&who.Figure) {
		action := prospect.Action
		if prospect.Activates && r.activation.action == "" {
			r.activation = move{action: action.Name, inputs: rules.WithDefaults(action.Inputs, nil)}
		}
		if !action.Friendly && action.MinTargets <= 1 && action.MaxTargets >= 1 && action.Beat == "" {
			moves = append(moves, ways(action)...)
		}
	}
	for i := range moves {
		if err := cmp.Or(context.Cause(ctx), b.score(at, &moves[i])); err != nil {
			return err
		}
	}
	slices.SortStableFunc(moves, func(a, b move) int { return cmp.Compare(b.worth, a.worth) })
	for _, m := range moves {
		if len(r.moves) == 0 || (m.worth > 0 && len(r.moves) < keptMoves) {
			r.moves = append(r.moves, m)
		}
	}
	return nil
}

// ways lists an action as it comes, and with each of its switches on.
func ways(action rules.Action) []move {
	plain := move{action: action.Name, inputs: rules.WithDefaults(action.Inputs, nil), targets: 1}
	moves := []move{plain}
	if action.MaxTargets > 1 {
		moves = append(moves, move{action: plain.action, inputs: plain.inputs, targets: caught})
	}
	for _, input := range action.Inputs {
		if input.Kind == rules.SwitchField && !input.Hidden && input.Tactic {
			m := plain
			m.inputs = maps.Clone(plain.inputs)
			m.inputs[input.Key] = model.Switch(true)
			moves = append(moves, m)
		}
	}
	return moves
}

// stage gives the fighter at a place a whole turn, with everyone arrived and nothing on them.
func (b *bout) stage(at int) *fighter {
	b.reset()
	for _, who := range b.Order {
		who.Seat.Due, who.Seat.Spent, who.Seat.Activation = 0, 0, model.Waiting
	}
	who := &b.fighters[at]
	who.Character = who.Fresh()
	b.Encounter.Round, b.Encounter.Turn = b.firstRound, who.Seat.ID
	if b.bySide {
		b.Encounter.Side, who.Seat.Activation, who.Seat.Won = who.Seat.Side, model.Acting, b.set.About().Budget
	}
	return who
}

// score tries a move on the same dice as every other.
func (b *bout) score(at int, m *move) error {
	b.seed.Seed(1, 1)
	for range trials {
		who := b.stage(at)
		before := b.advantage(who.Seat.Side)
		if err := b.act(who, []move{*m}); err != nil {
			return err
		}
		m.worth += (b.advantage(who.Seat.Side) - before) / trials
	}
	return nil
}

// advantage is how much more strength a side has left than the others, where each who is unhurt counts as 1.
func (b *bout) advantage(side model.Side) (sum float64) {
	for _, who := range b.Order {
		if !who.Seated() || b.Out(who) {
			continue
		}
		strength := 1.0
		if status := b.set.Status(who.Character); status.MaxHealth > 0 {
			strength = float64(status.Health) / float64(status.MaxHealth)
		}
		if who.Seat.Side != side {
			strength = -strength
		}
		sum += strength
	}
	return sum
}
