package gurps

import (
	"cmp"
	"slices"
	"strings"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

const (
	inputSkill   = "skill"
	keyFuryBonus = "fury"

	// instantSkill is the Force Use at which Emptiness and Fury take no time to enter.
	instantSkill    = 25
	emptinessBonus  = 4
	furyBonus       = 2
	furyAllOutBonus = 4
	furyTenacity    = 4
)

// state returns Emptiness or Fury, once it has been entered. It has an effect for each target, and all are alike.
func (p profile) state(name string) *model.Effect {
	if effect := p.effect(name); effect != nil && !p.c.Has(gathering) {
		return effect
	}
	return nil
}

// withEmptiness adds its bonus to a roll of the chosen skill, if the roll concerns what the character is fixed on.
func (a attempt) withEmptiness(total model.Total, skill string) model.Total {
	state := a.state(emptiness)
	if state == nil || skill == "" || !strings.EqualFold(state.Detail, skill) {
		return total
	}
	astray := slices.ContainsFunc(a.Targets, func(target *rules.Figure) bool { return book.EffectAbout(a.c, emptiness, target.ID) == nil })
	return total.PlusUnless(emptiness, emptinessBonus, book.If(astray, "not its target"))
}

// turnsToEnter takes the penalty to Force Use, as a positive number.
func (p profile) turnsToEnter(penalty int) int { return max(0, instantSkill-p.forceUse+penalty) }

func enteringIn(turns int) string {
	if turns == 0 {
		return "at once"
	}
	return book.Plural(turns, "turn") + " to enter"
}

func (a attempt) furtherTargets() int { return max(0, len(a.Targets)-1) }

func demandEntry(d *demand, turns int) {
	d.Cost.note(enteringIn(turns))
	if turns == 0 {
		d.Cost.timing = free
	}
}

// enter starts a state on the actor. In a fight it does nothing until the turns have passed.
func (u use) enter(state model.Effect, turns int) {
	u.r.Lift(u.Actor, func(e model.Effect) bool { return e.Name == emptiness || e.Name == fury })
	state.Ends = model.WithFight
	u.r.Put(u.Actor, state)
	if len(u.Targets) > 0 { // one effect for each target, under the one line in the log
		u.r.Rework(u.Actor, func(effects []model.Effect) []model.Effect {
			effects = effects[:len(effects)-1]
			for _, target := range u.Targets {
				state.About = target.ID
				effects = append(effects, state)
			}
			return effects
		})
	}
	if turns > 0 && u.fighting() {
		wait := untilNextTurn(u.Actor, gathering)
		wait.Turns = turns
		u.r.Put(u.Actor, wait)
		return
	}
	u.r.Remark(u.Actor, enteringIn(turns))
	u.r.Clear(u.Actor, shock)
}

func (a attempt) emptinessTurns() int { return a.turnsToEnter(a.darkSide() + a.furtherTargets()) }

var emptying = script{
	inputs: func(p profile) []rules.Field {
		skills := book.Map(p.trainings(), func(t training) rules.Option { return rules.Option{Name: t.Name} })
		field := book.Choice(inputSkill, "+4 to", skills)
		for _, option := range skills {
			if arsenal := p.arsenal(); len(arsenal) > 0 && strings.EqualFold(option.Name, arsenal[0].Skill) {
				field.Default = model.Text(option.Name)
			}
		}
		return []rules.Field{field}
	},
	facts:  func(p profile) string { return enteringIn(p.turnsToEnter(p.darkSide())) },
	once:   true,
	demand: func(a attempt, d *demand) { demandEntry(d, a.emptinessTurns()) },
	effect: func(u use) {
		u.enter(model.Effect{Name: emptiness, Detail: u.Inputs.Text(inputSkill)}, u.emptinessTurns())
	},
}

var enraging = script{
	graded: true,
	facts:  func(p profile) string { return enteringIn(p.turnsToEnter(0)) },
	once:   true,
	demand: func(a attempt, d *demand) {
		d.Cost.modify("Further targets", -a.furtherTargets())
		demandEntry(d, a.turnsToEnter(a.furtherTargets()))
	},
	effect: func(u use) {
		bonus := furyBonus + u.margin/marginPerAttack*u.house.Int(houseFuryStep)
		u.house.Cite(u.r, book.If(u.margin >= marginPerAttack, houseFuryStep))
		u.enter(model.Effect{Name: fury, Modifiers: []model.Modifier{{Key: keyFuryBonus, Amount: bonus}}}, u.turnsToEnter(u.furtherTargets()))
		u.r.Remark(u.Actor, book.Signed(bonus)+" to attack")
	},
}

// focus names the state that the character has entered, or is empty.
func (p profile) focus() string {
	return cmp.Or(book.If(p.state(emptiness) != nil, emptiness), book.If(p.state(fury) != nil, fury))
}

// keepingFocus is the Will roll against anything but a wound, which makes its own.
var keepingFocus = script{
	hidden: func(p profile) bool { return p.focus() == "" },
	demand: func(a attempt, d *demand) {
		d.Bar(book.If(a.focus() == "", a.c.Name+" is in neither Emptiness nor Fury"))
	},
	resolve: func(r *rules.Resolution, a attempt, d demand) {
		r.Strike(0, a.Actor, func() {
			ask := successRoll(a.Actor, model.Check, will.label, append(check{attribute: will}.level(a.profile), d.Cost.modifiers...))
			r.Verdict(model.Full, "Keeps it")
			if !a.try(r, ask, outcome.succeeded).succeeded() {
				r.Verdict(model.Failed, "Loses it")
				r.Clear(a.Actor, a.focus())
			}
		})
	},
}
