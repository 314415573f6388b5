package gurps

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

// action is one rule: how it is listed, what it would take, and what it does.
type action interface {
	name() string
	describe(p profile) rules.Action
	// unready is the Barred of its description.
	unready(p profile) string
	demand(a attempt) demand
	// preview adds the dice and the defenses, which only a plan needs.
	preview(a attempt, d demand, plan *rules.Plan)
	resolve(r *rules.Resolution, a attempt, d demand)
}

// attempt has the actor's profile as it was before anything was paid or changed.
type attempt struct {
	profile
	rules.Attempt
	scene *rules.Scene
}

func (a attempt) fighting() bool { return a.scene.Fighting(a.Actor) }

// dropped reports whether the actor has gone down in the course of the attempt.
func (a attempt) dropped() bool { return a.of(a.Actor.Character).down() }

// demand is what an attempt takes. Plan shows it and Resolve pays it, so the two cannot disagree.
type demand struct {
	tempo tempo
	roll  rollKind
	// shot marks a ranged attack, for which an All-Out Attack does less.
	shot bool
	// points are Force Points. Unlike the fatigue of a further attack, they are not added by the tempo.
	points, dark, fatigue int
	// modifiers go on the actor's roll.
	modifiers model.Total
	// against go on it only for one of several targets.
	against map[*rules.Figure]model.Total
	// credit is the change in the prepaid uses that creditKey counts.
	credit    int
	creditKey string
	shared    rules.Points
	barred    string
	// notes are costs and figures in words, and house the keys of the house rules that were used.
	notes, warnings, house []string
}

// bar keeps the first reason that is given.
func (d *demand) bar(reason string) { d.barred = cmp.Or(d.barred, reason) }

func (d *demand) warn(warning string) { d.warnings = append(d.warnings, warning) }

func (d *demand) cite(key string) {
	if key != "" {
		d.house = append(d.house, key)
	}
}

// share has the inputs share out a budget, and bars spending more.
func (d *demand) share(label string, spent, budget int) {
	d.shared = rules.Points{Label: label, Spent: spent, Budget: budget}
	if spent > budget {
		d.bar(fmt.Sprintf("that shares out %d, and there are only %d", spent, budget))
	}
}

func (s *set) commonActions() (actions []action) {
	scripts := allScripts()
	for _, feats := range [][]feat{s.Power, s.Manoeuvre} {
		for i := range feats {
			actions = append(actions, scripted{&feats[i], scripts[feats[i].Name]})
		}
	}
	for _, a := range attributes {
		actions = append(actions, check{title: a.checkName(), attribute: a})
	}
	for _, sk := range s.Skill {
		actions = append(actions, check{title: sk.Name + book.If(s.weapons[sk.Name] != nil, " skill"), skill: sk.Name})
	}
	return actions
}

// attackWith gives way to a common action of the same name, as skillCheck does to both.
func (s *set) attackWith(w *weapon) attack {
	return attack{weapon: w, title: w.Name + book.If(s.named[w.Name] != nil, " attack")}
}

func (p profile) skillCheck(t training) check {
	taken := p.weapons[t.Name] != nil
	if p.skills[t.Name] == nil {
		taken = taken || p.named[t.Name] != nil || p.c.Choices.Text(keyWeapon) == t.Name
	}
	return check{title: t.Name + book.If(taken, " skill"), skill: t.Name}
}

func (p profile) attacks() (all []action) {
	for _, w := range p.arsenal() {
		all = append(all, p.attackWith(w))
	}
	return all
}

func (p profile) ownChecks() (all []action) {
	for _, entry := range p.c.Own {
		if entry.Kind == kindSkill && p.listedSkill(entry.Name) == nil {
			all = append(all, p.skillCheck(p.training(entry.Name)))
		}
	}
	return all
}

var keptActions = book.KeepBy[string, action]()

// action returns nil for a name that Actions does not list.
func (p profile) action(name string) action {
	return keptActions.Of(p.c.Memo, name, func() action {
		if common := p.named[name]; common != nil {
			return common
		}
		for _, a := range append(p.attacks(), p.ownChecks()...) {
			if a.name() == name {
				return a
			}
		}
		return nil
	})
}

func (s *set) Actions(_ *rules.Scene, actor *rules.Figure) []rules.Action {
	p := s.of(actor.Character)
	all := append(append(p.attacks(), s.common...), p.ownChecks()...)
	listed := make([]rules.Action, len(all))
	for i, a := range all {
		listed[i] = a.describe(p)
		listed[i].Name = a.name()
	}
	return listed
}

func (s *set) prepare(scene *rules.Scene, made rules.Attempt) (action, attempt, demand) {
	a := attempt{profile: s.of(made.Actor.Character), Attempt: made, scene: scene}
	chosen := a.action(made.Action)
	d := chosen.demand(a)
	a.pace(&d)
	a.barIfGone(&d)
	if d.roll != noRoll {
		a.boost(&d)
	}
	if have := a.forcePoints(); d.points > have {
		d.bar(fmt.Sprintf("that takes %s, and %s has %d", count(d.points, "Force Point"), a.c.Name, have))
	}
	if d.dark > 0 && a.cannotFall() != "" {
		d.dark = 0
	}
	return chosen, a, d
}

func (s *set) Plan(scene *rules.Scene, made rules.Attempt) rules.Plan {
	chosen, a, d := s.prepare(scene, made)
	plan := rules.Plan{Points: d.shared, Warnings: d.warnings, Barred: d.barred}
	plan.Time, plan.OwnTurn = a.time(d.tempo)
	if d.dark > 0 {
		plan.Costs = append(plan.Costs, rules.Badge{Text: "+" + count(d.dark, "Dark Side Point"), Tone: rules.Danger})
		if a.fallsWith(d.dark) {
			plan.Warnings = append(plan.Warnings, a.c.Name+" will fall to the dark side.")
		}
	}
	if d.points > 0 {
		plan.Costs = append(plan.Costs, rules.Badge{Text: count(d.points, "Force Point"), Tone: rules.Info})
	}
	if d.fatigue > 0 {
		plan.Costs = append(plan.Costs, rules.Badge{Text: strconv.Itoa(d.fatigue) + " FP", Tone: rules.Warning})
	}
	for _, note := range d.notes {
		plan.Costs = append(plan.Costs, rules.Badge{Text: note})
	}
	if kept := a.keptUp(); kept != "" && a.beginsManoeuvre(d.tempo) {
		plan.Warnings = append(plan.Warnings, "This ends "+kept+".")
	}
	chosen.preview(a, d, &plan)
	return plan
}

func (s *set) Vet(scene *rules.Scene, made rules.Attempt) rules.Ruling {
	if s.of(made.Actor.Character).action(made.Action) == nil {
		return book.Gone(made)
	}
	chosen, a, d := s.prepare(scene, made)
	ruling := rules.Ruling{Barred: cmp.Or(chosen.unready(a.profile), d.barred)}
	ruling.Time, ruling.OwnTurn = a.time(d.tempo)
	return ruling
}

// Tactics keeps to the best defense, saves Force Points for staying alive, and never calls on the dark side.
func (*set) Tactics() rules.Tactics {
	shunned := []string{
		dodging, parrying, blocking, dissipate, pointOnFatigue, rerollPaid, rerollDamage.point,
		darkOnDefense, darkOnResistance, darkOnSurvival, darkOnFatigue, darkOnDamage, rerollDark, rerollDamage.dark, rerollGuard.dark, rerollHealth.dark,
	}
	shunned = slices.Concat(shunned, pointsOnResistance, pointsOnDamage[1:], pointsOnSurvival[1:])
	return rules.Tactics{Shunned: shunned, Remedies: []rules.Remedy{{Effect: prone, Action: "Stand Up"}}}
}

func (s *set) Resolve(r *rules.Resolution, made rules.Attempt) {
	chosen, a, d := s.prepare(r.Scene, made)
	s.cite(r, d.house...)
	a.takeTime(r, d.tempo)
	s.spend(r, a.Actor, d.points)
	s.gainDark(r, a.Actor, d.dark)
	if d.credit != 0 {
		tally(r, a.Actor, d.creditKey, d.credit, model.Fight)
	}
	s.exert(r, a.Actor, d.fatigue)
	chosen.resolve(r, a, d)
}

// tally adds to one of a character's counts.
func tally(r *rules.Resolution, f *rules.Figure, key string, by int, until model.Period) {
	r.SetCount(f, key, max(0, f.Count(key)+by), until)
}

// forget returns some of a character's counts to zero.
func forget(r *rules.Resolution, f *rules.Figure, keys ...string) {
	for _, key := range keys {
		if f.Count(key) != 0 {
			r.SetCount(f, key, 0, model.Forever)
		}
	}
}

// tallyTurn adds to a count that means something only while there are turns.
func tallyTurn(r *rules.Resolution, f *rules.Figure, key string, by int) {
	if r.Scene.Fighting(f) {
		tally(r, f, key, by, model.Turn)
	}
}

func slot(role model.Role, label string) rules.DiceSlot {
	return rules.DiceSlot{Role: role, Label: label}
}
