// Package tactics plays turns without a GM, by each game's priority list and each combatant's manner.
// The forecast plays whole fights with it, and the table asks it to suggest one move.
package tactics

import (
	"cmp"
	"context"
	"reflect"
	"slices"

	"holoscreen/internal/cores"
	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/rules"
)

// Plan is what everyone in a scene knows of how to fight it. Nothing changes it once it is made.
type Plan struct {
	// Set leaves out the vehicles' rules if Vehicles is unset.
	Set      *rules.Set
	Vehicles bool
	// Situation is the fight as it opens. It is a copy of the caller's, in which everyone's health is tracked.
	Situation *rules.Situation
	// Distance is between the sides as it opens, if there is no map.
	Distance float64

	book *book
	// customs are the GM's own additions to the rules.
	customs []model.Custom
	// asked, if set, picks the few whose next move is wanted. Of the others it is enough to know their threat.
	asked func(*rules.Figure) bool
	// playbooks follow the scene's order. Those who are alike share one.
	playbooks []*playbook
}

// playbook is how one kind of combatant fights.
type playbook struct {
	traits
	// kind is the place in the scene's order of the first who has it.
	kind int
	// sketch is set if they will take no turn.
	sketch bool
	speed  float64
	// opposed is how many are on other sides.
	opposed int
	// steps and mends are those of the book that they can take.
	steps, mends []ownStep
	// options are the attacks and powers, the best first. against has them by the kind of foe, for those who study.
	options []option
	against [][]option
	// threat is the strength that they take from their foes in a turn.
	threat float64
	// stride is the move that closes the distance without a map, if they have it.
	stride *move
	// activations are the ways to roll for actions where sides take turns: the usual one first, and the boldest last.
	activations []activation
}

// NewPlan has everyone try out what they can do against these foes. It changes neither the scene nor the set.
func NewPlan(ctx context.Context, set *rules.Set, situation *rules.Situation) (*Plan, error) {
	return newPlan(ctx, set, situation, nil)
}

func newPlan(ctx context.Context, set *rules.Set, situation *rules.Situation, asked func(*rules.Figure) bool) (*Plan, error) {
	p := &Plan{Set: set, customs: set.Customs, asked: asked, Situation: situation.Copy(), Vehicles: set.Vehicles != nil && situation.HasVehicles()}
	scene := &p.Situation.Scene
	switch p.placeNewcomers(); {
	case asked == nil && p.onTrack(): // the table holds a suggestion to the map
		p.Situation.Ground = nil
		for _, who := range p.Situation.Order {
			who.Seat.Token = model.Token{}
		}
	case !p.Vehicles && set.Vehicles != nil:
		p.Set = set.Vehicles.People()
	}
	if p.Situation.Ground == nil && !p.Vehicles && scene.Round <= 1 {
		p.Distance = float64(scene.Staging.Distance)
	}
	for _, who := range p.Situation.Order {
		who.Character = who.Clone()
		who.Untracked, who.Paper = false, false
	}
	var err error
	if p.book, err = readBook(set.About().ID); err != nil {
		return nil, err
	}
	if err := p.writePlaybooks(ctx); err != nil {
		return nil, err
	}
	return p, p.makeContact(ctx)
}

// MannerOf is how someone in a scene fights.
func MannerOf(scene *model.Scene, who *rules.Figure) model.Manner {
	return cmp.Or(who.Manner, scene.Staging.MannerOf(who.Seat.Side))
}

// apart reports whether anyone may have to move to get at a foe.
func (p *Plan) apart() bool { return p.Distance > 0 || p.Situation.Ground != nil }

func (p *Plan) writePlaybooks(ctx context.Context) error {
	all, err := manners()
	if err != nil {
		return err
	}
	order := p.Situation.Order
	for at, who := range order {
		own := &playbook{kind: at, sketch: true, traits: all[MannerOf(&p.Situation.Scene, who)]}
		if twin := slices.IndexFunc(order[:at], func(other *rules.Figure) bool { return alike(who, other) }); twin >= 0 {
			own = p.playbooks[twin]
		}
		own.sketch = own.sketch && p.asked != nil && !p.asked(who)
		p.playbooks = append(p.playbooks, own)
	}
	// No trial reads what another of its stage writes, and each has dice of its own, so they can be shared out.
	yards := cores.Each(p.newYard)
	forEachKind := func(write func(context.Context, *yard, *playbook) error) error {
		return cores.Share(ctx, yards, len(order), func(ctx context.Context, y *yard, at int) error {
			if own := p.playbooks[at]; own.kind == at && order[at].Seated() {
				return write(ctx, y, own)
			}
			return nil
		})
	}
	if err := forEachKind(func(ctx context.Context, y *yard, own *playbook) error { return y.writeOptions(ctx, own) }); err != nil {
		return err
	}
	for _, own := range p.playbooks {
		if len(own.options) > 0 {
			own.threat = own.options[0].harm
		}
	}
	return forEachKind(func(_ context.Context, y *yard, own *playbook) error { return y.writeSteps(own) })
}

func alike(a, b *rules.Figure) bool {
	if a.Seat.Group == "" || a.Seat.Group != b.Seat.Group || a.Seat.Side != b.Seat.Side || !b.Seated() {
		return false
	}
	first, second := *a.Character, *b.Character
	second.ID, second.Name = first.ID, first.Name
	return reflect.DeepEqual(first, second)
}

// onFoot is false for a vehicle, and for one who is inside a closed one.
func (y *yard) onFoot(who *fighter) bool {
	return !who.Vehicle && y.Set.Enclosure(y.fight.Situation, who.Figure) == nil
}

// writeOptions gives a playbook its moves.
func (y *yard) writeOptions(ctx context.Context, own *playbook) error {
	who, err := y.resetToTurn(own.kind)
	if err != nil || !y.onFoot(who) {
		return err
	}
	own.opposed = len(y.fighters) - len(y.fight.OnSide(who.Side()))
	var attacks []*move
	for _, action := range y.Set.Actions(y.fight.Situation, who.Figure) {
		if action.Unknown || action.Friendly || action.Beat != "" || action.MinTargets > 1 || action.Group == rules.GroupAboard {
			continue
		}
		switch usual := y.newMove(who, action, nil); {
		case action.Name == y.book.Move:
			own.stride, own.speed = usual, y.Set.Footprint(who.Character).Speed
		case usual.activates:
			own.activations = lists.Map(y.variants(who, action), func(m *move) activation { return activation{move: m} })
		case usual.time > 0 && action.MaxTargets > 0: // what takes no time needs an occasion, such as a foe breaking away
			attacks = append(attacks, y.variants(who, action)...)
		}
	}
	if own.sketch {
		own.options, err = y.bestMoves(ctx, own.kind, attacks, nil, fewSketched, manySketched)
		return err
	}
	return y.rank(ctx, own, attacks)
}
