package book

import (
	"cmp"
	"math"
	"slices"

	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/rules"
)

// PickUp makes a game's action for taking an objective, or gear that is not the actor's own, from a map.
type PickUp[A, C any] struct {
	// Made returns the attempt within the game's view of it.
	Made   func(A) *rules.Attempt
	Demand func(A) Demand[C]
	// Unready, if set, says why the actor cannot stoop for anything.
	Unready func(A) string
	// Cite names the house rule behind the time that it takes.
	Cite func(*rules.Resolution, A)
	// Lose, in a game where weapons are knocked away, takes such a one off its owner's sheet.
	Lose func(r *rules.Resolution, a A, owner *rules.Figure, weapon string)
	// Workshop, if set, is for a game whose lightsabers take their owner's loose parts with them.
	Workshop func(A) rules.Workshop
	// Own, if set, is the game's Pick Up for the actor's own weapons. It serves when no thing is named, unless it is unready.
	Own *Action[A, C]
}

// Action returns the action.
func (p PickUp[A, C]) Action() *Action[A, C] {
	return &Action[A, C]{Name: rules.PickUp, Describe: p.describe, Unready: p.unready, Demand: p.demand, Survey: p.survey, Resolve: p.resolve}
}

// lying lists, nearest first, what the actor might take.
func (p PickUp[A, C]) lying(a A) []model.Thing {
	made := p.Made(a)
	if !made.Actor.Seated() {
		return nil
	}
	return nearestFirst(made.Actor, made.Situation.Scene.Things, func(t model.Thing) bool { return t.Lying() && !t.Fixed && t.Owner != made.Actor.ID })
}

func nearestFirst(f *rules.Figure, things []model.Thing, wanted func(model.Thing) bool) []model.Thing {
	things = slices.DeleteFunc(slices.Clone(things), func(t model.Thing) bool { return !wanted(t) })
	slices.SortStableFunc(things, func(a, b model.Thing) int { return cmp.Compare(cellsTo(f, a), cellsTo(f, b)) })
	return things
}

func cellsTo(f *rules.Figure, thing model.Thing) float64 {
	return thing.At.Minus(f.Seat.Token.At).Length()
}

func (p PickUp[A, C]) takesOwn(a A) bool {
	made := p.Made(a)
	return p.Own != nil && !made.Inputs.Has(rules.InputThing) && (len(p.lying(a)) == 0 || p.Own.Unready(a) == "")
}

// chosen is the nearest of the name that is given. With none, it is the nearest that is not hidden.
func (p PickUp[A, C]) chosen(a A) (model.Thing, bool) {
	made := p.Made(a)
	name := made.Inputs.Text(rules.InputThing)
	return lists.Find(p.lying(a), func(t model.Thing) bool { return t.Name == name || (name == "" && !t.Hidden) })
}

func (p PickUp[A, C]) describe(a A) rules.Action {
	const closeBy = 3 // cells, within which it is worth listing
	listed := rules.Action{Group: GroupOther, Summary: "Take something from the ground.", Unknown: true}
	if p.Own != nil {
		listed = p.Own.Describe(a)
	}
	made := p.Made(a)
	var names []string
	for _, thing := range p.lying(a) {
		listed.Unknown = listed.Unknown && (thing.Hidden || cellsTo(made.Actor, thing) > closeBy)
		if !slices.Contains(names, thing.Name) {
			names = append(names, thing.Name)
		}
	}
	if len(names) > 0 {
		hint := cmp.Or(If(p.takesOwn(a), "their own weapon"), "the nearest")
		listed.Inputs = append(slices.Clip(listed.Inputs), Optional(Choice(rules.InputThing, "Thing", Named(names...)), hint))
	}
	return listed
}

func (p PickUp[A, C]) unready(a A) string {
	switch {
	case p.takesOwn(a):
		return p.Own.Unready(a)
	case len(p.lying(a)) == 0:
		return nothingLies
	case p.Unready != nil:
		return p.Unready(a)
	default:
		return ""
	}
}

const nothingLies = "there is nothing to pick up"

func (p PickUp[A, C]) demand(a A) Demand[C] {
	d := p.Demand(a)
	if _, found := p.chosen(a); !found && !p.takesOwn(a) {
		d.Bar(nothingLies)
	}
	return d
}

func (p PickUp[A, C]) survey(a A, site *Site) {
	if p.takesOwn(a) {
		p.Own.Survey(a, site)
	} else if thing, found := p.chosen(a); found {
		site.reachThing(thing, 0)
	}
}

func (p PickUp[A, C]) resolve(r *rules.Resolution, a A, d Demand[C]) {
	if p.takesOwn(a) {
		p.Own.Resolve(r, a, d)
		return
	}
	made := p.Made(a)
	thing, found := p.chosen(a)
	if !found {
		r.Remark(made.Actor, "finds nothing to pick up")
		return
	}
	p.Cite(r, a)
	r.Take(made.Actor, thing)
	r.Remark(made.Actor, "picks up the "+thing.Name)
	stacks := model.Item{Name: thing.Name, Quantity: thing.Quantity, Described: thing.Described}.Stacks()
	if owner := r.Situation.Figure(thing.Owner); thing.Owner != "" && owner != nil {
		if owner.Item(thing.Name) != nil {
			stacks = p.knockedAway(a, r.Edit(owner), thing.Name)
		}
		p.Lose(r, a, owner, thing.Name)
	}
	for _, stack := range stacks { // an objective has none
		if stack.Stowed = false; !stack.Saber.IsZero() {
			r.TraceEdit() // a trace does not say which lightsaber was in hand, or which loose parts left with it
		}
		r.Edit(made.Actor).Put(stack)
	}
}

// knockedAway finds the one of the owner's weapons that lies on the ground, and makes it the first to be taken from them.
func (p PickUp[A, C]) knockedAway(a A, owner *model.Character, weapon string) []model.Stack {
	if p.Workshop != nil && p.Workshop(a).Builds(weapon) {
		p.Workshop(a).Assemble(owner)
	}
	item := owner.Item(weapon)
	if item.Stowed { // it came from the main hand
		item.Draw(item.SecondSaber())
	}
	return item.First(1)
}

// ReachDropped bars an attempt to get back a weapon that lies beyond a distance or, if that is 0, out of the actor's reach.
func (s *Site) ReachDropped(weapon string, within float64) {
	actor := s.attempt.Actor
	own := nearestFirst(actor, s.situation.Scene.Things, func(t model.Thing) bool { return t.Owner == actor.ID && t.Name == weapon })
	if thing, lies := lists.Find(own, model.Thing.Lying); lies {
		s.reachThing(thing, within)
	} else if len(own) > 0 {
		s.Bar("someone else has taken the %s", weapon)
	}
}

func (s *Site) reachThing(thing model.Thing, within float64) {
	actor := s.attempt.Actor
	switch away := math.Round(10*s.DistanceTo(actor, thing.At)) / 10; {
	case within == 0 && s.Touches(actor, thing.At):
		s.Note("%s is within reach", thing.Name)
	case within == 0:
		s.Bar("the %s is out of reach, %s away", thing.Name, s.Length(int(math.Round(away))))
	case away > within:
		s.Bar("the %s is %g %s away, and %s reaches %g", thing.Name, away, s.scale.Unit, s.attempt.Action, within)
	default:
		s.Note("%s is %g %s away", thing.Name, away, s.scale.Unit)
	}
}
