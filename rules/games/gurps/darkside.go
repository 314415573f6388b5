package gurps

import (
	"fmt"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

const (
	leastDarkLimit = 10

	inputAmount = "amount"
	inputMalice = "malice"
	tallyAtoned = "atoned"
)

func (p profile) darkSide() int { return p.c.Choices.Int(book.KeyDarkSide) }

// fallen is stored, since only redemption undoes it.
func (p profile) fallen() bool { return p.c.Choices.On(keyFallen) }

// darkLimit is the most Dark Side Points that the character can have without falling.
func (p profile) darkLimit() int { return max(leastDarkLimit, p.forceTraining/2) }

func (p profile) cannotCallOnDark() string {
	switch {
	case !p.has(forceSensitivity):
		return "only the Force-sensitive can call on the dark side"
	case p.fallen():
		return "the fallen gain no more Dark Side Points"
	default:
		return ""
	}
}

// cannotFall says why Dark Side Points do not gather on the character. One who uses the Force is sensitive, whatever their sheet says.
func (p profile) cannotFall() string {
	if p.fallen() {
		return "has already fallen"
	}
	return book.If(!p.has(forceSensitivity) && !p.usesForce(), "is not Force-sensitive")
}

func (s *set) cannotGain(c *model.Character, key string) string {
	why := s.OfCharacter(c).cannotFall()
	return book.If(key == book.KeyDarkSide && why != "", why+", and gains no Dark Side Points")
}

// fallsWith reports whether so many more points would make the character fall.
func (p profile) fallsWith(points int) bool {
	return p.cannotFall() == "" && p.darkSide()+points > p.darkLimit()
}

// offerDark offers a benefit for a Dark Side Point to one who can take it, and says so if they would fall.
func (s *set) offerDark(r *rules.Resolution, f *rules.Figure, name, benefit string) bool {
	p := s.Of(f)
	if p.cannotCallOnDark() != "" {
		return false
	}
	if p.fallsWith(1) {
		benefit = r.Sprintf("%s, but %s will fall to the dark side", benefit, f.Name)
	}
	return r.Offer(f, name, benefit)
}

// darkPointsFor is the Dark Side Point, if any, for using so many levels of Rage or Lightning.
func (p profile) darkPointsFor(levels int) int {
	if p.darkSide() < 2*levels {
		return 1
	}
	return 0
}

func maliceInput() rules.Field { return book.Switch(inputMalice, "Not in anyone's defense") }

func (s *set) gainDark(r *rules.Resolution, f *rules.Figure, points int) {
	if points > 0 && s.Of(f).cannotFall() == "" {
		book.AddDarkSide(r, f, points)
		s.fallIfDue(r, f)
	}
}

func (s *set) fallIfDue(r *rules.Resolution, f *rules.Figure) {
	if s.Of(f).fallsWith(0) {
		s.changeForcePoints(r, f, -maxForcePoints)
		r.Choose(f, keyFallen, model.Switch(true))
		r.SetCount(f, tallySpent, 0, model.GameNight) // Force Recovery must not bring back what the fall took
	}
}

func (p profile) reminder() string {
	return book.If(p.c.Kind == model.PC && p.fallen() && !p.c.Choices.Has(keyDarkTrait), "Choose a dark disadvantage")
}

var atone = script{
	hidden: func(p profile) bool { return p.darkSide() == 0 || p.fallen() },
	demand: func(a attempt, d *demand) {
		d.Bar(book.If(a.fallen(), "the fallen cannot atone, only be redeemed"))
		d.Bar(book.If(a.darkSide() == 0, a.c.Name+" has no Dark Side Points"))
		d.Bar(book.If(a.c.Count(tallyAtoned) > 0, a.c.Name+" has already atoned in this encounter"))
	},
	effect: func(u use) {
		book.AddDarkSide(u.r, u.Actor, -1)
		tally(u.r, u.Actor, tallyAtoned, 1, model.Fight)
	},
}

var redemption = script{
	hidden: func(p profile) bool { return !p.fallen() },
	demand: func(a attempt, d *demand) { d.Bar(book.If(!a.fallen(), a.c.Name+" has not fallen")) },
	effect: func(u use) {
		book.AddDarkSide(u.r, u.Actor, -u.darkSide())
		delete(u.r.Edit(u.Actor).Choices, keyFallen)
		delete(u.Actor.Choices, keyDarkTrait)
	},
}

var buyForcePoints = script{
	inputs: func(profile) []rules.Field {
		return []rules.Field{book.Number(inputAmount, labelForcePoints, 1, maxForcePoints, 1)}
	},
	demand: func(a attempt, d *demand) {
		wanted := a.Inputs.Int(inputAmount)
		d.Cost.note(book.Plural(wanted*forcePointCost, "character point"))
		d.Bar(book.If(a.fighting(), "that takes hours, and there is a fight on"))
		d.Bar(book.If(a.forcePoints+wanted > maxForcePoints, fmt.Sprintf("nobody can have more than %d Force Points", maxForcePoints)))
		if _, limited := a.budget(); limited && a.unspent().Value() < wanted*forcePointCost {
			d.Bar(a.c.Name + " has too few character points left")
		}
	},
	effect: func(u use) {
		bought := min(u.Inputs.Int(inputAmount), maxForcePoints-u.forcePoints)
		u.changeForcePoints(u.r, u.Actor, bought)
		u.r.Choose(u.Actor, keyBought, model.Number(u.Actor.Choices.Int(keyBought)+bought))
		u.remark("pays %s, after %s of meditation", book.Plural(bought*forcePointCost, "character point"), book.Plural(bought, "hour"))
	},
}
