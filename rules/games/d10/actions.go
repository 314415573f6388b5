package d10

import (
	"cmp"
	"fmt"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

// action is one rule: how it is listed, what it would take, and what it does.
type action interface {
	name() string
	// describe reports false for an action that is of no use to this character.
	describe(p profile) (rules.Action, bool)
	plan(d deed) rules.Plan
	resolve(r *rules.Resolution, d deed)
}

// vetter is an action that fights are made of. It can be ruled on without being described or planned in full.
type vetter interface {
	// unready is the Barred of its description.
	unready(p profile) string
	ruling(d deed) rules.Ruling
}

// deed is an attempt, with its maker as they were when it began.
type deed struct {
	profile
	rules.Attempt
	scene *rules.Scene
}

// The lengths of actions, in eighths.
const (
	eighth  = 1
	quarter = 2
	half    = 4
	whole   = 8
)

// followUp is added to a strike's step for what comes of it, so that each keeps its dice whatever else is chosen.
const followUp = rules.AnyNumber

const inputDistance = "distance"

var verbs = map[string]string{groupChecks: "rolls", groupHazards: "faces"}

func (s *set) commonActions() []action {
	actions := []action{pickUp{}, disarm{}, feint{}, designate{}, mark{}, wookieeRage{&s.Rage}, release{}}
	for i := range s.Power {
		if pw := &s.Power[i]; pw.Rule != passive && pw.Rule != reaction {
			actions = append(actions, forcePower{pw})
		}
	}
	for _, group := range [...][]*value{skills, attributes} {
		for _, v := range group {
			actions = append(actions, check{v})
		}
	}
	return append(actions, move{}, standUp{}, tend{}, treat{}, falling{}, affliction{"Poison", poisoned}, affliction{"Disease", diseased})
}

func (s *set) Actions(_ *rules.Scene, actor *rules.Figure) (listed []rules.Action) {
	p := s.of(actor.Character)
	var all []action
	for _, w := range p.arsenal() {
		all = append(all, attack{w})
	}
	helpless := p.helpless()
	listed = make([]rules.Action, 0, len(all)+len(s.common))
	for _, a := range append(all, s.common...) {
		listed = append(listed, p.listing(a, helpless))
	}
	return listed
}

func (p profile) listing(a action, helpless string) rules.Action {
	description, useful := a.describe(p)
	description.Name, description.Unknown, description.Verb = a.name(), !useful, verbs[description.Group]
	if _, unwilled := a.(check); description.Group != groupHazards && (!unwilled || valueOf(a.name()).base != nil) {
		description.Barred = cmp.Or(helpless, description.Barred)
	}
	return description
}

func (s *set) action(name string) action {
	if w := s.weapons[name]; w != nil {
		return attack{w}
	}
	return s.byName[name]
}

func (s *set) Plan(scene *rules.Scene, a rules.Attempt) rules.Plan {
	d := deed{s.of(a.Actor.Character), a, scene}
	plan := s.action(a.Action).plan(d)
	if plan.Time > 0 {
		plan.Costs = append([]rules.Badge{{Text: duration(plan.Time)}}, plan.Costs...)
	}
	plan.Barred = cmp.Or(plan.Barred, d.blind())
	return plan
}

func (s *set) Vet(scene *rules.Scene, a rules.Attempt) (ruling rules.Ruling) {
	d := deed{s.of(a.Actor.Character), a, scene}
	switch chosen := s.action(a.Action).(type) {
	case vetter:
		ruling = chosen.ruling(d)
		ruling.Barred = cmp.Or(d.helpless(), chosen.unready(d.profile), ruling.Barred, d.blind())
	default:
		ruling = s.Plan(scene, a).Ruling()
		ruling.Barred = cmp.Or(d.listing(chosen, d.helpless()).Barred, ruling.Barred)
	}
	return ruling
}

func (*set) Tactics() rules.Tactics {
	return rules.Tactics{Remedies: []rules.Remedy{{Effect: prone, Action: standUp{}.name()}}}
}

func (s *set) Resolve(r *rules.Resolution, a rules.Attempt) {
	s.action(a.Action).resolve(r, deed{s.of(a.Actor.Character), a, r.Scene})
}

// blind says why someone who sees by the Force cannot find a target.
func (d deed) blind() string {
	if !d.has(forceSight) {
		return ""
	}
	for _, target := range d.Targets {
		if target != d.Actor && (d.c.Has(cutOff) || target.Has(cutOff) || target.Choices.On(keyForceDead)) {
			return d.c.Name + " cannot perceive " + target.Name + " without the Force"
		}
	}
	return ""
}

// fraction is a length of time in a glyph or two.
func fraction(eighths int) string {
	switch eighths {
	case 0:
		return ""
	case eighth:
		return "⅛"
	case quarter:
		return "¼"
	case half:
		return "½"
	case whole:
		return "whole"
	default:
		return fmt.Sprintf("%d/8", eighths)
	}
}

func duration(eighths int) string {
	switch eighths {
	case eighth:
		return "Eighth action"
	case quarter:
		return "Quarter action"
	case half:
		return "Half action"
	case whole:
		return "Whole action"
	default:
		return fmt.Sprintf("%d eighths", eighths)
	}
}

// shortened is the usual time, or a perk's if that is less.
func (p profile) shortened(usual int, by perk) int {
	return min(usual, cmp.Or(p.perk(by), usual))
}

// offered returns an input that the window shows only to those who can use it.
func offered(field rules.Field, useful bool) rules.Field {
	field.Hidden = !useful
	return field
}

// distanceField is typed only: the GM can see the table.
func distanceField() rules.Field {
	return offered(book.Optional(book.Number(inputDistance, "Paces", 0, maxHealth, 0), "in range"), false)
}

func (d deed) outOfRange(paces int) string {
	if d.Inputs.Int(inputDistance) <= paces {
		return ""
	}
	return fmt.Sprintf("%s reaches only %d paces", d.Action, paces)
}

// lacks says that the actor has switched on something that they do not have.
func (d deed) lacks(input string, has bool, what string) string {
	if has || !d.Inputs.On(input) {
		return ""
	}
	return d.c.Name + " does not have " + what
}

// ask is the actor's own d10 roll.
func (d deed) ask(label string, bonus model.Total) rules.Ask {
	if d.Modifier != 0 {
		bonus = nested(label, bonus).Plus("Modifier", d.Modifier)
	}
	return rules.Ask{Role: model.Check, Owner: d.Actor, Label: label, Dice: d10, Bonus: bonus}
}

// patient is the target, or else the actor.
func (d deed) patient() *rules.Figure {
	if len(d.Targets) > 0 {
		return d.Targets[0]
	}
	return d.Actor
}

func (d deed) defenses(describe func(target profile) string) []string {
	list := make([]string, len(d.Targets))
	for i, target := range d.Targets {
		list[i] = describe(d.of(target.Character))
	}
	return list
}

func (p profile) describeCheck(v *value) string {
	return v.label + " " + book.Signed(p.check(v, situation{}).Value())
}

func slot(role model.Role, label string) rules.DiceSlot {
	return rules.DiceSlot{Role: role, Label: label}
}

func atLeast(number int) func(int) bool { return func(total int) bool { return total >= number } }

// oppose rolls a target's side of a contest, and reports whether it meets the score.
func oppose(r *rules.Resolution, target *rules.Figure, label string, bonus model.Total, score int) bool {
	total := r.Roll(rules.Ask{Role: model.Resist, Owner: target, Label: label, Dice: d10, Bonus: bonus, Passes: atLeast(score)}).Total
	r.Compare(score, label, total)
	return total >= score
}

// meets settles the current strike by a TN, and reports whether it was met.
func meets(r *rules.Resolution, total, tn int) bool {
	r.Compare(total, "TN", tn)
	if total < tn {
		r.Verdict(model.Failed, "Fails")
		return false
	}
	r.Verdict(model.Full, "Succeeds")
	return true
}

// countUse tallies one more use. Limits by the round or the fight bind only in a fight.
func countUse(r *rules.Resolution, f *rules.Figure, key string, until model.Period) {
	if until > model.Fight || r.Scene.Fighting(f) {
		r.SetCount(f, key, f.Count(key)+1, until)
	}
}

// timed is an effect that lasts some rounds, or until time passes if that is 0.
func timed(name string, rounds int, amounts map[string]int) model.Effect {
	effect := model.Effect{Name: name, Ends: model.AtTurnStart, Turns: rounds}
	if rounds == 0 {
		effect.Ends = model.WithTime
	}
	for _, key := range sortedKeys(amounts) {
		modifier := model.Modifier{Key: key, Amount: amounts[key]}
		if key == keySpeedTimes {
			modifier = model.Modifier{Key: speed.key, Op: model.Scale, Amount: 100 * amounts[key]}
		}
		effect.Modifiers = append(effect.Modifiers, modifier)
	}
	return effect
}
