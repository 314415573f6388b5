package m20

import (
	"cmp"
	"fmt"
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

// action is one rule: how it is listed, what it would take, and what it does.
type action interface {
	name() string
	// describe reports false for an action that is of no use to this character.
	describe(p profile) (rules.Action, bool)
	plan(p profile, a rules.Attempt) rules.Plan
	resolve(r *rules.Resolution, p profile, a rules.Attempt)
}

// vetter is an action that fights are made of. It can be ruled on without being described or planned in full.
type vetter interface {
	// unready is the Barred of its description.
	unready(p profile) string
	ruling(p profile, a rules.Attempt) rules.Ruling
}

// The keys of the inputs that several actions share.
const (
	inputDC       = "dc"
	inputDistance = "distance"
)

var verbs = map[string]string{groupChecks: "rolls", groupHazards: "faces"}

func (s *set) commonActions() []action {
	actions := []action{deflect{}}
	for i := range s.Power {
		actions = append(actions, forcePower{&s.Power[i]})
	}
	for _, skill := range skills {
		actions = append(actions, skillCheck{skill})
	}
	return append(actions, swim{}, move{}, standUp{}, secondWind{}, medicalCare{}, reactivate{}, changeForm{},
		falling{}, poison{}, weather{"Extreme Heat", true}, weather{"Extreme Cold", false})
}

func (s *set) Actions(_ *rules.Scene, actor *rules.Figure) []rules.Action {
	p := s.of(actor.Character)
	var all []action
	for _, w := range p.arsenal() {
		all = append(all, attack{w})
	}
	listed := make([]rules.Action, 0, len(all)+len(s.common))
	for _, a := range append(all, s.common...) {
		listed = append(listed, p.listing(a))
	}
	return listed
}

func (p profile) listing(a action) rules.Action {
	description, useful := a.describe(p)
	description.Name, description.Unknown = a.name(), !useful
	description.Verb = verbs[description.Group]
	if _, isCheck := a.(skillCheck); isCheck && description.Barred == "" && !p.dead() {
		description.Unless = inputSave
	}
	if description.Group != groupHazards {
		description.Barred = cmp.Or(p.helpless(), description.Barred)
	}
	return description
}

func (p profile) action(name string) action {
	if own := p.ownWeapon(); own != nil && own.Name == name {
		return attack{own}
	}
	if w := p.weapons[name]; w != nil {
		return attack{w}
	}
	return p.byName[name]
}

func (s *set) Plan(_ *rules.Scene, a rules.Attempt) rules.Plan {
	p := s.of(a.Actor.Character)
	return p.action(a.Action).plan(p, a)
}

func (s *set) Vet(_ *rules.Scene, a rules.Attempt) (ruling rules.Ruling) {
	p := s.of(a.Actor.Character)
	switch chosen := p.action(a.Action).(type) {
	case nil:
		return book.Gone(a)
	case vetter:
		if ruling.Barred = cmp.Or(p.helpless(), chosen.unready(p)); ruling.Barred == "" {
			ruling = chosen.ruling(p, a)
		}
	default:
		ruling = chosen.plan(p, a).Ruling()
		ruling.Barred = cmp.Or(p.listing(chosen).BarredWith(a.Inputs), ruling.Barred)
	}
	return ruling
}

// Tactics leaves out Negate Energy, which costs hit points and a turn to stop one shot.
func (*set) Tactics() rules.Tactics {
	return rules.Tactics{Shunned: []string{negateEnergy}, Remedies: []rules.Remedy{{Effect: prone, Action: standUp{}.name()}}}
}

func (s *set) Resolve(r *rules.Resolution, a rules.Attempt) {
	p := s.of(a.Actor.Character)
	p.action(a.Action).resolve(r, p, a)
}

func distanceField() rules.Field {
	return book.Optional(book.Number(inputDistance, "Feet", 0, maxHealth, 0), "in range")
}

func outOfRange(a rules.Attempt, feet int) string {
	if a.Inputs.Int(inputDistance) <= feet {
		return ""
	}
	return fmt.Sprintf("%s reaches only %d feet (a house rule)", a.Action, feet)
}

// beats reports whether a total gets past a DC or an AC.
func (s *set) beats(total, number int) bool {
	return total > number || (total == number && !s.house.On(houseTiesFail))
}

// against is beats for the roll that decides the current strike.
func (s *set) against(r *rules.Resolution, total int, what string, number int) bool {
	r.Compare(total, what, number)
	if total == number {
		s.house.Decides(r, houseTiesFail)
	}
	return s.beats(total, number)
}

// save rolls a check against a DC, with any re-roll that an affinity gives.
func (s *set) save(r *rules.Resolution, ask rules.Ask, dc int) bool {
	ask.Dice, ask.Passes = d20, func(total int) bool { return s.beats(total, dc) }
	return s.against(r, s.rollWithAffinities(r, ask, anyField, ask.Passes), "DC", dc)
}

// defends reports whether the defender's total stands up to a score.
func (s *set) defends(total, score int) bool {
	return total > score || (total == score && s.house.On(houseTiesDefend))
}

// holdsOut rolls the defender's side of an opposed check. Only an affinity for field gives a re-roll.
func (s *set) holdsOut(r *rules.Resolution, ask rules.Ask, score int, field string) bool {
	ask.Role, ask.Dice = model.Resist, d20
	ask.Passes = func(total int) bool { return s.defends(total, score) }
	total := s.rollWithAffinities(r, ask, field, ask.Passes)
	r.Compare(score, ask.Label, total)
	if total == score {
		s.house.Decides(r, houseTiesDefend)
	}
	return ask.Passes(total)
}

const (
	// anyField leaves it to the GM to judge whether a check lies in an affinity's field.
	anyField = ""
	// noField matches no affinity, for rolls that are not a matter of expertise.
	noField = "-"
)

// rollWithAffinities offers a re-roll for each affinity in field until the total is enough, and returns the last total.
func (s *set) rollWithAffinities(r *rules.Resolution, ask rules.Ask, field string, enough func(total int) bool) int {
	roll, owner := r.Roll(ask), ask.Owner
	if field == noField || enough(roll.Total) {
		return roll.Total
	}
	usable := slices.DeleteFunc(s.of(owner.Character).affinitiesHeld(), func(a affinity) bool {
		return a.idle != "" || (field != anyField && a.field != field) || (a.onceATurn && owner.Count(tallyAffinity) > 0)
	})
	for i := 0; i < len(usable) && !enough(roll.Total); i++ {
		if i > 0 && usable[i].field == usable[i-1].field {
			continue
		}
		again, taken := r.OfferReroll(&ask, usable[i].field+" affinity")
		if !taken {
			continue
		}
		if usable[i].onceATurn && r.Scene.Fighting(owner) {
			r.SetCount(owner, tallyAffinity, 1, model.Turn)
		}
		roll, usable, i = again, slices.Delete(usable, i, i+1), -1
	}
	return roll.Total
}

func withModifier(total model.Total, a rules.Attempt) model.Total {
	return total.Plus("Modifier", a.Modifier)
}

func defenses(a rules.Attempt, describe func(target *model.Character) string) []string {
	list := make([]string, len(a.Targets))
	for i, target := range a.Targets {
		list[i] = describe(target.Character)
	}
	return list
}

func (s *set) describeAC(target *model.Character) string {
	return fmt.Sprintf("AC %d", s.of(target).ac().Value())
}
