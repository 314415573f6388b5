package gurps

import (
	"fmt"
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

const (
	inputWeapon = "weapon"
	inputSure   = "sure"

	keyAimTurns = "aim_turns"
	longestAim  = 3
)

// weaponInput offers the weapons that suit, or all of them if none does.
func (p profile) weaponInput(suits func(*attack) bool) rules.Field {
	var fitting, all []rules.Option
	for _, w := range p.arsenal() {
		all = append(all, w.Option(""))
		if suits(w) {
			fitting = append(fitting, w.Option(""))
		}
	}
	if len(fitting) == 0 {
		fitting = all
	}
	if len(fitting) == 0 {
		fitting = book.Named("None")
	}
	return book.Choice(inputWeapon, "Weapon", fitting)
}

func (a attempt) chosenWeapon() *attack { return a.weaponCalled(a.Inputs.Text(inputWeapon)) }

func ranged(w *attack) bool { return w.Ranged && !w.Grenade }
func melee(w *attack) bool  { return !w.Ranged }

var defendAllOut = script{
	inputs: func(p profile) []rules.Field {
		learned := p.rank(pathOfSpeed) >= sureTurnLevel
		return []rules.Field{book.ShownIf(learned, book.Switch(inputSure, "Never fail, for a Force Point")), p.darkPriceInput(learned, "Never fail, in two turns,")}
	},
	demand: func(a attempt, d *demand) {
		if a.buys(inputSure) {
			a.chargeForcePoint(d, allOutDefense)
			d.Bar(a.lacks(pathOfSpeed, sureTurnLevel))
		}
	},
	effect: func(u use) {
		effect := untilNextTurn(u.Actor, allOutDefense)
		if u.buys(inputSure) {
			effect.Modifiers = []model.Modifier{{Key: keySureAllOut, Amount: 1}}
		}
		u.r.Put(u.Actor, effect)
	},
}

var takeAim = script{
	inputs: func(p profile) []rules.Field { return []rules.Field{p.weaponInput(ranged)} },
	hidden: func(p profile) bool { return !slices.ContainsFunc(p.arsenal(), ranged) },
	demand: func(a attempt, d *demand) {
		w := a.chosenWeapon()
		d.Bar(book.If(!w.Ranged, "only a ranged weapon can be aimed"))
		d.Bar(w.unready)
	},
	effect: func(u use) {
		w, turns := u.chosenWeapon(), 1
		if earlier := u.effect(aiming); earlier != nil && earlier.Detail == w.Name {
			turns = min(book.ModifierOf(earlier, keyAimTurns)+1, longestAim)
		}
		u.r.Put(u.Actor, model.Effect{Name: aiming, Detail: w.Name, Ends: model.WithFight, Modifiers: []model.Modifier{{Key: keyAimTurns, Amount: turns}}})
		u.house.Cite(u.r, w.House.Accuracy)
		u.remark("%+d to the next shot", w.Accuracy+turns-1)
	},
}

func (a attempt) barIfHeld(d *demand) {
	d.Bar(book.If(a.c.Has(gripped), heldFast(a.c)))
}

func (p profile) upToMove() string {
	return "up to " + book.Plural(max(0, p.usualMove().Value()), "yard")
}

var moving = script{
	facts:  profile.upToMove,
	demand: attempt.barIfHeld,
	effect: func(u use) {
		u.r.Remark(u.Actor, u.upToMove())
		u.r.PayFor(u.Actor, float64(u.usualMove().Value()))
	},
}

var ready = script{
	inputs: func(p profile) []rules.Field {
		return []rules.Field{p.weaponInput(func(w *attack) bool { return w.unready != "" })}
	},
	survey: func(a attempt, site *book.Site) { site.ReachDropped(a.chosenWeapon().Name, 0) },
	effect: func(u use) {
		w := u.chosenWeapon()
		u.r.Lift(u.Actor, func(e model.Effect) bool { return e.Name == disarmed && e.Detail == w.Name })
		if item := (character{u.set, u.r.Edit(u.Actor)}).item(w.weapon); item != nil {
			item.Stowed = false
		}
		u.remark("%s is ready", w.Name)
	},
}

var standUp = script{
	hidden: func(p profile) bool { return !p.c.Has(prone) },
	demand: func(a attempt, d *demand) { d.Bar(book.If(!a.c.Has(prone), a.c.Name+" is not prone")) },
	effect: func(u use) { u.r.Clear(u.Actor, prone) },
}

var wait = script{effect: func(u use) { u.r.Put(u.Actor, untilNextTurn(u.Actor, waiting)) }}

// sustained are the effects that last for as long as their bearer wants.
var sustained = []string{gripping, confusing, meditating, gathering, emptiness, fury, enduring, inTrance, hibernating, painSuppressed}

func isSustained(e model.Effect) bool { return slices.Contains(sustained, e.Name) }

var lettingGo = script{
	hidden: func(p profile) bool { return !slices.ContainsFunc(p.c.Effects, isSustained) },
	demand: func(a attempt, d *demand) {
		d.Bar(book.If(!slices.ContainsFunc(a.c.Effects, isSustained), a.c.Name+" is keeping nothing up"))
	},
	effect: func(u use) {
		release(u.r, u.Actor)
		u.r.Lift(u.Actor, isSustained)
	},
}

// letGo ends all that one who is down cannot keep up.
func (s *set) letGo(r *rules.Resolution, f *rules.Figure) {
	s.dropManoeuvre(r, f)
	r.Lift(f, func(e model.Effect) bool { return e.Name == shock || (isSustained(e) && e.Name != hibernating) })
}

// rollReaction returns a place in reactionNames.
func (a attempt) rollReaction(r *rules.Resolution, role model.Role, bonus model.Total) int {
	a.house.Cite(r, houseReactionBands)
	ask := rules.Ask{Role: role, Owner: a.Actor, Label: "Reaction", Dice: threeDice, Bonus: bonus}
	return a.reactionTo(r.Roll(ask).Total)
}

var reactionRoll = script{
	preview: func(_ attempt, plan *rules.Plan) {
		plan.Dice = []rules.DiceSlot{book.Slot(model.Check, "Reaction 3d6")}
	},
	resolve: func(r *rules.Resolution, a attempt, _ demand) {
		r.Strike(0, a.Actor, func() {
			r.Verdict(model.Ungraded, fmt.Sprintf("%s reaction", reactionNames[a.rollReaction(r, model.Check, a.Modified(nil))].name))
		})
	},
}
