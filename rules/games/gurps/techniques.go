package gurps

import (
	"fmt"
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

const (
	inputBonus = "bonus"
	// tallyMeditated is the minutes before another battle meditation.
	tallyMeditated = "meditated"

	minutesInAnHour  = 60
	marginPerAttack  = 3
	marginPerDefense = 6
)

// shielding is the penalty on powers that are used on the character.
func (p profile) shielding() int {
	if !p.c.Has(forceShielding) {
		return 0
	}
	return p.rank(forceShielding)
}

var shielding = script{
	facts: func(p profile) string { return book.Signed(-p.rank(forceShielding)) + " to powers" },
	effect: func(u use) {
		if u.c.Has(forceShielding) {
			u.r.Clear(u.Actor, forceShielding)
			return
		}
		u.r.Put(u.Actor, model.Effect{Name: forceShielding})
	},
}

var foreseeReaction = script{
	inputs: func(profile) []rules.Field {
		return []rules.Field{book.Number(inputBonus, "Reaction modifier", -maxLevel, maxLevel, 0)}
	},
	preview: func(_ attempt, plan *rules.Plan) {
		plan.Dice = []rules.DiceSlot{book.Slot(model.Reaction, "Reaction 3d6"), book.Slot(model.Check, "Force Use 3d6")}
	},
	resolve: func(r *rules.Resolution, a attempt, d demand) {
		r.Strike(0, a.Actor, func() {
			reaction := reactionNames[a.rollReaction(r, model.Reaction, model.Total{}.Plus("Modifier", a.Inputs.Int(inputBonus)))]
			need := append(a.forceRoll(), d.Cost.modifiers...).Plus("Strength of feeling", reaction.penalty)
			r.Verdict(model.Failed, "Cannot tell")
			if a.try(r, passOrFail(successRoll(a.Actor, model.Check, forceUse, need)), outcome.succeeded).succeeded() {
				r.Verdict(model.Full, "Foresees it")
				r.Remark(a.Actor, "the reaction will be "+reaction.name)
			}
		})
	},
}

// allies are the targets, or else the rest of the actor's side, less those who are out of the fight.
func (a attempt) allies() []*rules.Figure {
	allies := slices.Clone(a.Targets)
	if len(allies) == 0 && a.Actor.Seated() {
		allies = slices.DeleteFunc(a.Situation.Combatants(), func(other *rules.Figure) bool {
			return other == a.Actor || other.Vehicle || other.Side() != a.Actor.Side()
		})
	}
	return slices.DeleteFunc(allies, func(ally *rules.Figure) bool { return rules.Out(a.set, ally) })
}

var battleMeditation = script{
	graded: true,
	facts:  profile.thoughtRange,
	once:   true,
	demand: func(a attempt, d *demand) {
		wait := a.c.Count(tallyMeditated)
		d.Bar(book.If(wait > 0, fmt.Sprintf("%s must wait %s to meditate again", a.c.Name, book.Plural(wait, "minute"))))
	},
	effect: func(u use) {
		attack, defense := u.margin/marginPerAttack, u.margin/marginPerDefense
		u.r.Put(u.Actor, model.Effect{Name: meditating, Ends: model.WithFight})
		u.Actor.SetCount(tallyMeditated, minutesInAnHour, model.Forever)
		u.r.Remarkf(u.Actor, "allies get %+d to attack and %+d to defend", attack, defense)
		for _, ally := range u.allies() {
			margin := max(0, u.margin-u.Of(ally).shielding())
			bonuses := []model.Modifier{{Key: keyAttack, Amount: margin / marginPerAttack}, {Key: keyDefense, Amount: margin / marginPerDefense}}
			u.r.Put(ally, model.Effect{Name: guided, About: u.Actor.ID, Ends: model.WithFight, Modifiers: bonuses})
		}
	},
}
