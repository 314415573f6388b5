package vehicles

import (
	"cmp"
	"slices"
	"strings"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

// aim is what an action is done to.
type aim int

const (
	atNothing aim = iota
	atVehicle
	atAnyone
	atShipmate
)

// action is one thing to do aboard. Only the name, the summary and resolve are needed.
type action struct {
	name string
	// summary may name house rules, as a topic does.
	summary string
	// station is empty for what anyone aboard can do.
	station model.Station
	// step is the key of the house rule that sets the check's. With neither it nor difficulty, nothing is rolled.
	step       string
	difficulty func(attempt) difficulty
	aim        aim
	indoors    bool
	// verdicts are by degree.
	verdicts [3]string
	inputs   func(attempt) []rules.Field
	// unready says why it cannot be done just now, and barred why not to this target or with these inputs.
	unready, barred func(attempt) string
	// dice are the rolls that may follow the check.
	dice func(attempt) []rules.DiceSlot
	// resolve is part of the check's strike. after, if set, may make strikes of its own.
	resolve, after func(*rules.Resolution, attempt, Degree)
}

func (a *action) rolled() bool { return a.step != "" || a.difficulty != nil }

// attempt is an action aboard a vehicle, which is the actor too if its crew is unnamed.
type attempt struct {
	*set
	rules.Attempt
	action  *action
	vehicle *rules.Figure
	// built is the vehicle's design as the attempt begins.
	built *design
	// weapon is the one to fire, or nil.
	weapon *weapon
}

// aboard returns the attempt that an actor makes with their vehicle. Its action is nil if they have none, or make some other.
func (s *set) aboard(situation *rules.Situation, made *rules.Attempt) (a attempt) {
	if a.vehicle = made.Actor; !a.vehicle.Vehicle {
		if a.vehicle = situation.Carrier(made.Actor); a.vehicle == nil {
			return a
		}
	}
	a.set, a.Attempt, a.built = s, *made, s.design(a.vehicle)
	a.Situation = situation
	if at := slices.IndexFunc(actions, func(listed *action) bool { return listed.name == made.Action }); at >= 0 {
		return a.with(actions[at])
	}
	return a
}

func (a attempt) with(chosen *action) attempt {
	if a.action, a.Action = chosen, chosen.name; chosen.aim == atAnyone {
		a.weapon = a.chooseWeapon()
	}
	return a
}

func (a attempt) unnamed() bool { return a.Actor == a.vehicle }

// target is nil until one is chosen.
func (a attempt) target() *rules.Figure {
	if len(a.Targets) == 0 {
		return nil
	}
	return a.Targets[0]
}

// opens reports whether an action belongs to a station. A pilot also has the fixed weapons, and plots where no navigator fits.
func (d *design) opens(a *action, station model.Station) bool {
	switch {
	case (a.name == actionPlot || a.name == actionJump) && !d.hyperdrive:
		return false
	case a.station == station || station != model.Pilot:
		return a.station == station
	case a.station == model.Gunner:
		return slices.ContainsFunc(d.weapons, func(w weapon) bool { return !w.turret })
	default:
		return a.name == actionJump || (a.name == actionPlot && d.stations[model.Navigator] == 0)
	}
}

// misplaced says why the actor's station does not have the action. An unnamed crew mans them all.
func (a attempt) misplaced() string {
	switch station := a.Actor.Aboard.Station; {
	case a.unnamed() && a.action.station == "":
		return a.Action + " is for someone named"
	case a.unnamed():
		return book.If(a.vehicle.Turnless(), a.vehicle.Name+" has no crew of its own")
	case a.action.station == "" || a.action.station == station || a.built.opens(a.action, station):
		return ""
	default:
		return a.Action + " is for the " + string(a.action.station) + ", and " + a.Actor.Name + " is " + withArticle(station)
	}
}

func (a attempt) unready() string {
	wrecked := a.wrecked(a.vehicle)
	if a.action.station == "" || (a.Action == actionPatch && a.built.state(a.vehicle.Character) == disabled) {
		wrecked = ""
	}
	if why := cmp.Or(a.misplaced(), wrecked); why != "" || a.action.unready == nil {
		return why
	}
	return a.action.unready(a)
}

func (a attempt) misaimed() string {
	switch target := a.target(); {
	case target == nil:
		return ""
	case a.action.aim == atShipmate:
		return book.If(target == a.Actor || a.Situation.Carrier(target) != a.vehicle, "that takes someone else aboard")
	case target == a.vehicle || a.Situation.Carrier(target) == a.vehicle:
		return a.vehicle.Name + " cannot do that to itself"
	case !target.Seated():
		return target.Name + " is not in the scene"
	case target.Has(rules.Escaped):
		return target.Name + " has escaped"
	case a.action.aim == atVehicle && !target.Vehicle:
		return target.Name + " is not a vehicle"
	default:
		return a.sheltered(a.Situation, target)
	}
}

func (a attempt) plan() (plan rules.Plan) {
	if !a.unnamed() {
		plan = a.game.Plan(&a.Attempt)
	}
	plan.Time = a.about.Budget
	if a.Action == actionFire && (a.unnamed() || a.Actor.Count(tallyFlown) > a.Actor.Count(tallyShot)) {
		plan.Time, plan.OwnTurn = 0, true
	}
	plan.Barred = cmp.Or(plan.Barred, a.unready(), a.misaimed())
	if plan.Barred == "" && a.action.barred != nil {
		plan.Barred = a.action.barred(a)
	}
	return plan
}

func (a attempt) preview() rules.Plan {
	plan := a.plan()
	if !a.action.rolled() {
		return plan
	}
	label, _ := a.level()
	plan.Dice = []rules.DiceSlot{book.Slot(model.Check, label+" "+a.game.Dice.String())}
	if a.action.dice != nil {
		plan.Dice = append(plan.Dice, a.action.dice(a)...)
	}
	if a.target() != nil {
		plan.Defenses = []string{a.sayWhy(a.difficulty())}
	}
	return plan
}

func (a attempt) describe() rules.Action {
	described := rules.Action{Name: a.Action, Group: rules.GroupAboard, Summary: a.house.WriteIn(a.action.summary), Friendly: a.action.aim == atShipmate, Indoors: a.action.indoors}
	needless := (a.Action == actionPlot || a.Action == actionJump) && !a.built.hyperdrive
	described.Barred, described.Unknown = a.unready(), a.misplaced() != "" || needless
	if !a.unnamed() {
		described.Barred = cmp.Or(a.game.Plan(&a.Attempt).Barred, described.Barred)
	}
	if a.action.aim != atNothing {
		described.MinTargets, described.MaxTargets = 1, 1
	}
	if a.action.inputs != nil {
		described.Inputs = a.action.inputs(a)
	}
	if !a.action.rolled() {
		return described
	}
	_, level := a.level()
	described.Hint, described.Facts = a.hint(level), []string{a.sayWhy(a.difficulty())}
	if a.weapon != nil {
		described.Facts = append(described.Facts, a.weapon.name+" "+a.weapon.damage.Plus(a.weapon.bonus.Value()).String(), a.weapon.facts())
	}
	if a.game.Inputs != nil && !a.unnamed() {
		described.Inputs = append(described.Inputs, a.game.Inputs(a.Actor)...)
	}
	return described
}

// explain is an action for the reference.
func (s *set) explain(a *action) string {
	who := "Anyone aboard"
	if a.station != "" {
		who = a.station.Title()
	}
	if a.step != "" {
		who += " (" + s.say(difficulty{{Amount: s.house.Int(a.step)}}) + ")"
	}
	return who + ". " + s.house.WriteIn(a.summary)
}

// skill is the station whose check is rolled.
func (a attempt) skill() model.Station {
	if a.action.station != "" || a.unnamed() {
		return a.action.station
	}
	if chosen := a.Inputs.Text(inputSkill); chosen != "" {
		return model.Station(strings.ToLower(chosen))
	}
	return slices.MaxFunc(working, func(x, y model.Station) int {
		_, first := a.game.Skill(a.Actor, x)
		_, second := a.game.Skill(a.Actor, y)
		return first.Value() - second.Value()
	})
}

// working are the stations that have a check.
var working = []model.Station{model.Pilot, model.Gunner, model.Engineer, model.Navigator}

// level is what the actor and the vehicle bring to the check.
func (a attempt) level() (label string, level model.Total) {
	if a.unnamed() {
		label, level = a.Action, a.crewLevel(a.vehicle.Character)
	} else {
		label, level = a.game.Skill(a.Actor, a.skill())
		level = extendable(label, level)
	}
	switch {
	case a.weapon != nil:
		return label, rules.Adjusted(a.vehicle.Character, level, rules.AllAttacks, a.weapon.name+".bonus")
	case a.action.station == model.Pilot:
		level = level.Plus("Handling", a.built.handling.Value())
	}
	return label, rules.Adjusted(a.vehicle.Character, level, rules.AllChecks)
}

func (a attempt) difficulty() difficulty {
	d := difficulty{{Amount: a.house.Int(a.action.step)}}
	if a.action.difficulty != nil {
		d = a.action.difficulty(a)
	}
	return d.easedBy(book.EffectAbout(a.Actor.Character, assisted, ""))
}

func (s *set) pay(r *rules.Resolution, made *rules.Attempt) model.Total {
	if s.game.Pay == nil || made.Actor.Vehicle {
		return made.Modified(nil)
	}
	return s.game.Pay(r, made)
}

func (a attempt) resolve(r *rules.Resolution) {
	if a.action.aim != atNothing && a.target() == nil {
		r.Fail(rules.Refusal(a.Action + " needs a target"))
		return
	}
	if a.action.aim == atAnyone && a.weapon == nil {
		r.Fail(rules.Refusal(a.vehicle.Name + " has no weapon to fire"))
		return
	}
	if !a.action.rolled() {
		a.pay(r, &a.Attempt)
		a.action.resolve(r, a, Success)
		return
	}
	label, level := a.level()
	check := a.check(a.Actor, label, level, a.difficulty())
	check.Station, check.Level = a.skill(), append(check.Level, a.pay(r, &a.Attempt)...)
	if a.weapon != nil {
		check.Guard = guard(a.target())
	}
	a.house.Cite(r, a.action.step)
	a.game.House.Cite(r, houseSteps)
	r.Clear(a.Actor, assisted)
	if a.action.station == model.Pilot {
		noteFlight(r, a.Actor)
	}
	degree := Failure
	r.Strike(0, cmp.Or(a.target(), a.Actor), func() {
		degree = a.game.Roll(r, check)
		r.Verdict(grade(degree), a.action.verdicts[degree])
		a.action.resolve(r, a, degree)
	})
	if a.action.after != nil {
		a.action.after(r, a, degree)
	}
}

func grade(degree Degree) model.Grade {
	if degree == Failure {
		return model.Failed
	}
	return model.Full
}

func guard(target *rules.Figure) int {
	return rules.Adjusted(target.Character, nil, rules.AllDefenses).Value()
}
