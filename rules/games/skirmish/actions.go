package skirmish

import (
	"cmp"
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

// action is one rule: how it is listed, what it would take, and what it does.
type action struct {
	// Action is the part of the listing that is the same for every model.
	rules.Action
	// needs is the special rule that it takes, if any.
	needs string
	// attack marks what counts as the activation's attack, and melee what Combat Fiend can repeat.
	attack, melee bool
	// strikes marks the other blows, which a Shaken model cannot make either. anytime marks what need not wait for morale.
	strikes, anytime bool
	// burst marks what can catch its own thrower.
	burst bool
	// hint and barred may be nil.
	hint, barred func(p profile) string
	plan         func(scene *rules.Scene, a rules.Attempt) rules.Plan
	resolve      func(g *ruling, a rules.Attempt)
	// opposition, if set, gives each target's entry in the plan's Defenses, which Vet does without.
	opposition func(a rules.Attempt, target *rules.Figure) string
}

// The keys of the actions' inputs.
const (
	inputDice         = "dice"
	inputFor          = "for"
	inputNeed         = "successes"
	inputLeader       = "leader"
	inputTargetLeader = "target_leader"
	inputBand         = "band"
	inputCover        = "cover"
	inputAimed        = "aimed"
	inputEngaged      = "engaged"
	inputDeflectAt    = "deflect_at"
	inputReturnBand   = "return_band"
	inputReturnCover  = "return_cover"
	inputFoes         = "foes"
	inputAllies       = "allies"
	inputHigher       = "higher"
	inputPowerBlow    = "power_blow"
	inputRunning      = "running"
	inputPower        = "power"
	inputContact      = "contact"
	inputWeapon       = "weapon"
)

// tallyAttacks counts the attacks of this activation.
const tallyAttacks = "attacks"

func (s *set) buildActions() {
	s.common = []*action{s.activateAction(), s.groupOrderAction(), s.saberCombatAction(), s.freeHackAction()}
	for i := range s.Power {
		s.common = append(s.common, s.powerAction(&s.Power[i]))
	}
	s.common = slices.Concat(s.common, s.movementActions(), s.recoveryActions(), []*action{s.checkAction(), s.moraleAction()})
	s.actions = map[string]*action{}
	for i := range s.Weapon {
		w, build := &s.Weapon[i], s.meleeAction
		if w.ranged() {
			build = s.shotAction
		}
		a := build(w)
		a.Name, a.Aliases, a.Group, a.Facts, a.attack = w.Name, w.Aliases, groupAttacks, []string{s.weaponNote(w)}, true
		a.burst = w.Blast
		a.hint = func(p profile) string { return book.Signed(p.attackBonus(w).Value()) }
		a.barred = func(p profile) string { return p.unready(w) }
		s.actions[w.Name] = a
	}
	for _, a := range s.common {
		s.actions[a.Name] = a
	}
}

// Actions lists the weapons between the ways to activate and all the rest.
func (s *set) Actions(scene *rules.Scene, actor *rules.Figure) []rules.Action {
	p := s.of(actor.Character)
	arsenal, idle := p.arsenal(), p.idleInputs(scene, actor)
	listed := make([]rules.Action, 0, len(s.common)+len(arsenal))
	for _, a := range s.common {
		if a.Group != groupActivation {
			for _, w := range arsenal {
				listed = append(listed, s.actions[w.Name].listedFor(p, idle))
			}
			arsenal = nil
		}
		listed = append(listed, a.listedFor(p, idle))
		listed[len(listed)-1].Owed = (a.Name == morale && actor.Has(moraleDue)) || (a.Name == recovering && p.mustRecover() != "")
	}
	return listed
}

// idleInputs are those that would change nothing for this actor, and only crowd the panel.
func (p profile) idleInputs(scene *rules.Scene, actor *rules.Figure) (keys []string) {
	if !p.has(theForce) {
		keys = append(keys, inputFor)
	}
	if !p.has(runningBlow) {
		keys = append(keys, inputRunning)
	}
	if !p.led(scene, actor) && !p.has(leader) {
		keys = append(keys, inputLeader)
	}
	return keys
}

func (a *action) listedFor(p profile, idle []string) rules.Action {
	listed := a.Action
	if listed.Barred = a.unready(p); a.needs != "" && !p.has(a.needs) {
		listed.Unknown = true
		return listed
	}
	if a.hint != nil {
		listed.Hint = a.hint(p)
	}
	isIdle := func(f rules.Field) bool { return slices.Contains(idle, f.Key) }
	if slices.ContainsFunc(listed.Inputs, isIdle) {
		listed.Inputs = slices.Clone(listed.Inputs)
		for i, input := range listed.Inputs {
			listed.Inputs[i].Hidden = input.Hidden || isIdle(input)
		}
	}
	return listed
}

// unready says why the model cannot do this, whatever the targets.
func (a *action) unready(p profile) string {
	if a.needs != "" && !p.has(a.needs) {
		return p.c.Name + " does not have " + a.needs
	}
	switch why := p.helpless(); {
	case why != "":
		return why
	case !a.anytime && p.has(moraleDue):
		return owesMorale(p.c)
	case (a.attack || a.strikes) && p.mustRecover() != "":
		return p.mustRecover()
	case a.barred != nil:
		return a.barred(p)
	default:
		return ""
	}
}

// mustRecover says that the model is too shaken to attack, or is empty.
func (p profile) mustRecover() string {
	if p.has(shaken) && p.house.On(houseRecoverFirst) {
		return p.c.Name + " is Shaken, and has to recover first (a house rule)"
	}
	return ""
}

// cannotStrikeBack says why f has no Riposte, Return Shot or Free Hack against a foe, or is empty.
func (g *ruling) cannotStrikeBack(f, foe *rules.Figure) string {
	p := g.of(f.Character)
	if p.has(shaken) {
		g.decides(houseRecoverFirst)
	}
	return cmp.Or(p.helpless(), g.house.NoReaction(g.Resolution, f, foe), p.mustRecover())
}

func (s *set) Vet(scene *rules.Scene, a rules.Attempt) rules.Ruling {
	chosen := s.actions[a.Action]
	if why := chosen.unready(s.of(a.Actor.Character)); why != "" {
		return rules.Ruling{Barred: why}
	}
	return s.judge(scene, a, chosen).Ruling()
}

// Tactics has nobody stand where a dropped grenade goes off.
func (*set) Tactics() rules.Tactics {
	return rules.Tactics{Shunned: []string{caughtInBlast}, Remedies: []rules.Remedy{
		{Effect: moraleDue, Action: morale}, {Effect: confused, Action: regainSenses},
		{Effect: shaken, Action: recovering}, {Effect: prone, Action: standUp}, {Effect: grounded, Action: standUp},
	}}
}

func (s *set) Plan(scene *rules.Scene, a rules.Attempt) rules.Plan {
	chosen := s.actions[a.Action]
	plan := s.judge(scene, a, chosen)
	for _, target := range a.Targets {
		if chosen.opposition != nil {
			plan.Defenses = append(plan.Defenses, chosen.opposition(a, target))
		}
	}
	if chosen.melee || a.Action == freeHack || a.Action == leaveMelee || a.Inputs.On(inputContact) {
		plan.Warnings = append(plan.Warnings, s.goryWarnings(a)...)
	}
	return plan
}

// judge is the action's own plan, with what bars any action.
func (s *set) judge(scene *rules.Scene, a rules.Attempt, chosen *action) rules.Plan {
	plan := chosen.plan(scene, a)
	for _, target := range a.Targets {
		if rules.Out(s, target) {
			plan.Barred = cmp.Or(plan.Barred, target.Name+" is no longer in the fight")
		}
		if target == a.Actor && !chosen.Friendly && !chosen.burst {
			plan.Barred = cmp.Or(plan.Barred, target.Name+" cannot be their own target")
		}
	}
	if chosen.attack {
		plan.Barred = cmp.Or(plan.Barred, s.cannotAttack(scene, a.Actor, chosen))
	}
	return plan
}

func (s *set) cannotAttack(scene *rules.Scene, actor *rules.Figure, chosen *action) string {
	made := actor.Count(tallyAttacks)
	switch {
	case made == 0 || !scene.Fighting(actor):
		return ""
	case chosen.melee && made < s.house.Int(houseFiend) && s.of(actor.Character).has(combatFiend):
		return ""
	default:
		return actor.Name + " has already attacked in this activation"
	}
}

func (s *set) Resolve(r *rules.Resolution, a rules.Attempt) {
	g, chosen := s.rule(r), s.actions[a.Action]
	g.ground = r.Scene.Ground
	if chosen.attack && r.Scene.Fighting(a.Actor) {
		made := a.Actor.Count(tallyAttacks)
		if made > 0 && chosen.melee && s.of(a.Actor.Character).has(combatFiend) {
			g.cite(houseFiend)
		}
		r.SetCount(a.Actor, tallyAttacks, made+1, model.Turn)
	}
	chosen.resolve(g, a)
	g.settleMorale()
}

func (s *set) Reactions(c *model.Character) []string {
	p, names := s.of(c), []string{morale}
	for _, name := range []string{hero, panache, riposte} {
		if p.has(name) {
			names = append(names, name)
		}
	}
	if p.has(deflection) {
		names = append(names, returnShot)
	}
	return names
}

// takes returns the plan of an action that needs only time.
func takes(actions int) func(*rules.Scene, rules.Attempt) rules.Plan {
	return func(*rules.Scene, rules.Attempt) rules.Plan { return rules.Plan{Time: actions, OwnTurn: true} }
}

func hidden(field rules.Field) rules.Field {
	field.Hidden = true
	return field
}
