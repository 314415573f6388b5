package skirmish

import (
	"cmp"
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

type (
	action = book.Action[attempt, usage]
	demand = book.Demand[usage]
)

// usage is how an attempt counts under the rules that hold for every action.
type usage struct {
	// attack marks the activation's attack, and melee one that Combat Fiend can repeat.
	attack, melee bool
	// onSelf lets the actor be among the targets.
	onSelf bool
}

// attempt has the actor's profile as it was before anything changed.
type attempt struct {
	profile
	*rules.Attempt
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

func (s *set) commonActions() []*action {
	actions := []*action{requiring(saberCombat, saberCombatAction), &freeHackAction}
	for i := range s.Power {
		actions = append(actions, s.Power[i].action())
	}
	return append(actions, &move, &leaveMelee, pickUpAnything.Action(), standUp, recovering, regainSenses, requiring(theForce, letGo), &qualityCheck, &moraleCheck)
}

func (p profile) actions() []*action {
	all := slices.Clone(p.activations)
	for _, w := range p.arsenal() {
		if with := (attack{w, p.attackBonus(w)}); w.ranged() {
			all = append(all, with.shotAction())
		} else {
			all = append(all, with.meleeAction())
		}
	}
	return append(all, p.common...)
}

// lacks says that the model does not have a special rule, or is empty.
func (p profile) lacks(special string) string {
	if p.has(special) {
		return ""
	}
	return p.c.Name + " does not have " + special
}

// requiring keeps an action to the models that have a special rule.
func requiring(special string, rule action) *action {
	limited := rule
	limited.Unready = func(a attempt) string { return cmp.Or(a.lacks(special), rule.Unready(a)) }
	limited.Describe = func(a attempt) rules.Action {
		listed := rule.Describe(a)
		if !a.has(special) {
			listed.Unknown, listed.Hint = true, ""
		}
		return listed
	}
	return &limited
}

// cannotAct says what keeps the model from all but the actions that can come at any time, or is empty.
func (p profile) cannotAct() string {
	if why := p.helpless(); why != "" || !p.has(moraleDue) {
		return why
	}
	return owesMorale(p.c)
}

// cannotActUnless is cannotAct with one more requirement. The failing follows the model's name.
func (p profile) cannotActUnless(met bool, failing string) string {
	if why := p.cannotAct(); why != "" || met {
		return why
	}
	return p.c.Name + " " + failing
}

func (p profile) cannotStrike() string { return cmp.Or(p.cannotAct(), p.mustRecover()) }

// mustRecover says that the model is too shaken to attack, or is empty.
func (p profile) mustRecover() string {
	if p.has(shaken) && p.house.On(houseRecoverFirst) {
		return p.c.Name + " is Shaken, and has to recover first (a house rule)"
	}
	return ""
}

// cannotStrikeBack says why f has no Riposte, Return Shot or Free Hack against a foe, or is empty.
func (r *resolution) cannotStrikeBack(f, foe *rules.Figure) string {
	p := r.Of(f)
	if p.has(shaken) {
		r.decides(houseRecoverFirst)
	}
	return cmp.Or(p.helpless(), r.house.NoReaction(r.Resolution, f, foe), p.mustRecover())
}

func (a attempt) checkUsage(d demand) demand {
	for _, target := range a.Targets {
		if rules.Out(a.set, target) {
			d.Bar(target.Name + " is no longer in the fight")
		}
		if target == a.Actor && !d.Cost.onSelf {
			d.Bar(target.Name + " cannot be their own target")
		}
	}
	if !d.Cost.attack || !a.Situation.Fighting(a.Actor) {
		return d
	}
	made := a.Actor.Count(tallyAttacks)
	if made > 0 && (!a.repeats(d) || made >= a.house.Int(houseFiend)) {
		d.Bar(a.Actor.Name + " has already attacked in this activation")
	}
	return d
}

func (a attempt) repeats(d demand) bool { return d.Cost.melee && a.has(combatFiend) }

func countAttack(r *rules.Resolution, a attempt, d demand) {
	if !d.Cost.attack || !r.Situation.Fighting(a.Actor) {
		return
	}
	made := a.Actor.Count(tallyAttacks)
	if made > 0 && a.repeats(d) {
		a.house.Cite(r, houseFiend)
	}
	r.SetCount(a.Actor, tallyAttacks, made+1, model.Turn)
}

func (s *set) reactions(c *model.Character) []string {
	p, names := s.OfCharacter(c), []string{morale}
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

// always describes an action that is the same for every model.
func always(listed rules.Action) func(attempt) rules.Action {
	return func(attempt) rules.Action { return listed }
}

// needs is the demand for so many actions.
func needs(actions int, use usage) demand {
	return demand{Ruling: rules.Ruling{Time: actions}, Cost: use}
}

var takes = book.Takes[attempt, usage]

// takesOwnTurn is a demand that keeps to the model's activation, even if a house rule makes it free.
func takesOwnTurn(actions int) demand {
	return demand{Ruling: rules.Ruling{Time: actions, OwnTurn: true}}
}
