package gurps

import (
	"fmt"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

const (
	inputWords = "words"
	// tallyMessages counts the mindsent messages since the sender last had a pause.
	tallyMessages = "messages"

	wordsInAMessage = 3
	// kmPerLevel is how far each level of Force Use carries a thought.
	kmPerLevel     = 5000
	identityMargin = 10
)

var searchFeelings = script{
	resolve: func(r *rules.Resolution, a attempt, d demand) {
		r.Strike(0, a.Actor, func() {
			ask := successRoll(a.Actor, model.Check, iq.label, append(check{attribute: iq}.level(a.profile), d.Cost.modifiers...))
			r.Verdict(model.Failed, "Feels nothing")
			if a.try(r, ask, outcome.succeeded).succeeded() {
				r.Verdict(model.Full, "Gets an answer")
				r.Remark(a.Actor, "good for them, bad for them, or neither")
			}
		})
	},
}

func (p profile) gaugeMetres() int {
	if p.house.On(houseGaugeTimesTen) {
		return 10 * p.forceUse
	}
	return max(1, p.forceUse-10)
}

func (p profile) gaugeRange() string { return fmt.Sprintf("within %d m", p.gaugeMetres()) }

var gaugePotential = script{
	facts: profile.gaugeRange,
	reach: func(a attempt) book.Reach {
		return book.Reach{Aim: rules.Aim{Shape: rules.Around, Range: float64(a.gaugeMetres())}}
	},
	effect: func(u use) {
		u.house.Decides(u.r, houseGaugeTimesTen)
		u.remark("%s", u.gaugeRange())
		for _, other := range u.Situation.Combatants() {
			them := u.Of(other)
			present := other.Seat.Due == 0 && !other.Has(rules.Fled) && !them.dead()
			if other != u.Actor && present && them.has(forceSensitivity) && them.shielding() <= u.margin {
				u.r.Remark(other, "is felt, if that close")
			}
		}
	},
}

func (a attempt) messages() int {
	return (a.Inputs.Int(inputWords) + wordsInAMessage - 1) / wordsInAMessage
}

func (p profile) mindsendingRange() string {
	return fmt.Sprintf("up to %d km", max(0, p.forceUse-10)*kmPerLevel)
}

var mindsending = script{
	inputs: func(profile) []rules.Field {
		return []rules.Field{book.Number(inputWords, "Words", 1, maxLevel, wordsInAMessage)}
	},
	facts: profile.mindsendingRange,
	demand: func(a attempt, d *demand) {
		d.Cost.fatigue = a.messages()
		if a.c.Count(tallyMessages) == 0 {
			d.Cost.fatigue--
		}
	},
	effect: func(u use) {
		tally(u.r, u.Actor, tallyMessages, u.messages(), model.Fight)
		u.remark("%s", u.mindsendingRange())
	},
}

var senseDisturbance = script{
	facts: func(p profile) string { return book.If(p.has(pathOfSensing), "with a hint of the cause") },
}

var forceTrance = script{effect: func(u use) { u.r.Put(u.Actor, model.Effect{Name: inTrance, Ends: model.WithTime}) }}

var senseForce = script{
	effect: func(u use) {
		them := u.Of(u.target)
		u.remark("%s, %s, %sfallen", book.Plural(them.forcePoints, "Force Point"), book.Plural(them.darkSide(), "Dark Side Point"), book.If(!them.fallen(), "not "))
	},
}

var senseLife = script{
	graded: true,
	effect: func(u use) {
		if len(u.Targets) == 0 {
			u.remark("everyone with Will %d or less%s", average+u.margin-1, book.If(u.margin >= identityMargin, ", and who they are"))
			return
		}
		them := u.Of(u.target)
		hiding := them.resistance().Value() - average
		u.r.Compare(u.margin, "Will − 10", hiding)
		if u.margin <= hiding || them.has(droid) || them.dead() {
			u.r.Verdict(model.Failed, "Not sensed")
		} else if u.margin >= identityMargin {
			u.r.Verdict(model.Full, "Sensed and known")
		}
	},
}

var vision = script{graded: true, effect: func(u use) { u.remark("with a margin of %d", u.margin) }}

// writtenByGM is a level whose text is a choice on the sheet.
func writtenByGM(key string) script {
	return script{facts: func(p profile) string { return p.c.Choices.Text(key) }}
}
