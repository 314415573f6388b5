package d20

import (
	"cmp"
	"fmt"
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/dice"
	"holoscreen/rules/sets/internal/book"
)

// action is one rule: how it is listed, what it would take, and what it does.
type action interface {
	name() string
	describe(p profile) rules.Action
	plan(scene *rules.Scene, p profile, a rules.Attempt) rules.Plan
	resolve(r *rules.Resolution, p profile, a rules.Attempt)
}

// vetter is an action that fights are made of. It can be ruled on without being described or planned in full.
type vetter interface {
	// unready is the Barred of its description.
	unready(p profile) string
	ruling(scene *rules.Scene, p profile, a rules.Attempt) rules.Ruling
}

// The keys of the inputs that several actions share.
const (
	inputDC       = "dc"
	inputDistance = "distance"
)

func (s *set) commonActions() (actions []action) {
	for i, pw := range s.Power {
		if pw.Target != passive {
			actions = append(actions, use{&s.Power[i]})
		}
	}
	for _, stat := range stats {
		actions = append(actions, statCheck{stat})
	}
	return append(actions, savingThrow{will}, savingThrow{agility}, move{}, letGo{})
}

var keptActions = book.Keep[[]action]()

func (p profile) actions() []action {
	return keptActions.Of(p.c.Memo, func() (all []action) {
		for _, w := range p.arsenal() {
			all = append(all, attack{weapon: w})
		}
		return append(append(all, attack{weapon: p.firstMelee(), mighty: true}), p.common...)
	})
}

// action returns nil for a name that the character has no action by.
func (p profile) action(name string) action {
	all := p.actions()
	if i := slices.IndexFunc(all, func(a action) bool { return a.name() == name }); i >= 0 {
		return all[i]
	}
	return nil
}

func (s *set) Actions(_ *rules.Scene, actor *rules.Figure) (listed []rules.Action) {
	p := s.of(actor.Character)
	for _, a := range p.actions() {
		listed = append(listed, p.listing(a))
	}
	return listed
}

func (p profile) listing(a action) rules.Action {
	description := a.describe(p)
	description.Name = a.name()
	if description.Group != groupSaves {
		description.Barred = cmp.Or(p.helpless(), description.Barred)
	}
	return description
}

func (s *set) Plan(scene *rules.Scene, a rules.Attempt) rules.Plan {
	p := s.of(a.Actor.Character)
	plan := p.action(a.Action).plan(scene, p, a)
	plan.Barred = cmp.Or(plan.Barred, s.outOfRange(a))
	if plan.Time > 0 && a.Actor.Has(concentrating) {
		plan.Warnings = append(plan.Warnings, "This ends "+a.Actor.Name+"'s concentration.")
	}
	return plan
}

func (s *set) Vet(scene *rules.Scene, a rules.Attempt) (ruling rules.Ruling) {
	p := s.of(a.Actor.Character)
	switch chosen := p.action(a.Action).(type) {
	case nil:
		return book.Gone(a)
	case vetter:
		ruling = chosen.ruling(scene, p, a)
		ruling.Barred = cmp.Or(p.helpless(), chosen.unready(p), ruling.Barred, s.outOfRange(a))
	default:
		ruling = s.Plan(scene, a).Ruling()
		ruling.Barred = cmp.Or(p.listing(chosen).Barred, ruling.Barred)
	}
	return ruling
}

func (s *set) outOfRange(a rules.Attempt) string {
	if distance := a.Inputs.Int(inputDistance); distance > 0 && distance > s.house.Int(houseRange) {
		return fmt.Sprintf("%s reaches only %d feet (a house rule)", a.Action, s.house.Int(houseRange))
	}
	return ""
}

func (s *set) Resolve(r *rules.Resolution, a rules.Attempt) {
	p := s.of(a.Actor.Character)
	chosen := p.action(a.Action)
	if a.Actor.Has(concentrating) && chosen.plan(r.Scene, p, a).Time > 0 {
		release(r, a.Actor)
	}
	if a.Inputs.Has(inputDistance) {
		s.cite(r, houseRange)
	}
	chosen.resolve(r, p, a)
}

func (*set) Reactions(*model.Character) []string { return nil }

func distanceField() rules.Field {
	return book.Optional(book.Number(inputDistance, "Feet", 0, maxHealth, 0), "in range")
}

func (p profile) unlearned(name string) string {
	if p.c.Knows(name) {
		return ""
	}
	return p.c.Name + " has not learned " + name
}

// roll throws a d20 that has only to meet a number, and returns the total.
func (s *set) roll(r *rules.Resolution, ask rules.Ask, number int) int {
	ask.Dice, ask.Bonus = d20, s.cited(r, ask.Bonus)
	ask.Passes = func(total int) bool { return total >= number }
	return r.Roll(ask).Total
}

// meets is roll for the throw that decides the current strike.
func (s *set) meets(r *rules.Resolution, ask rules.Ask, what string, number int) bool {
	total := s.roll(r, ask, number)
	r.Compare(total, what, number)
	return total >= number
}

// actorRoll is the actor's own d20, with the GM's modifier.
func actorRoll(a rules.Attempt, label string, bonus model.Total) rules.Ask {
	return rules.Ask{Role: model.Check, Owner: a.Actor, Label: label, Dice: d20, Bonus: bonus.Plus("Modifier", a.Modifier)}
}

// withDice adds a slot for dice, unless there are none to roll.
func withDice(slots []rules.DiceSlot, label string, rolled dice.Expr) []rules.DiceSlot {
	if rolled.IsZero() {
		return slots
	}
	return append(slots, rules.DiceSlot{Role: model.Damage, Label: label + " " + rolled.String()})
}

type move struct{}

func (move) name() string { return "Move" }

func (move) describe(p profile) rules.Action {
	return rules.Action{Group: groupOther, Hint: fmt.Sprintf("%d ft", max(0, p.speed().Value())), Summary: "Spend the turn moving."}
}

func (move) plan(*rules.Scene, profile, rules.Attempt) rules.Plan { return rules.Plan{Time: 1} }

func (move) resolve(r *rules.Resolution, p profile, a rules.Attempt) {
	p.cite(r, houseMove)
	r.Remark(a.Actor, r.Sprintf("moves up to %d feet", max(0, p.speed().Value())))
}
