package gurps

import (
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

const (
	startingForcePoints = 5
	maxForcePoints      = 10
	labelForcePoints    = "Force Points"

	// What one Force Point does. The dark side does darkFactor times as much.
	rollBonus    = 4
	defenseBonus = 2
	injurySaved  = 5
	darkFactor   = 2

	inputSpend = "spend"
	inputDark  = "dark"

	// tallySpent counts the Force Points spent this game night, for Force Recovery.
	tallySpent = "spent_force_points"
)

// giveForcePoints is for a new character, once they have their traits. Force Sensitivity adds one.
func (p character) giveForcePoints(points int) {
	if p.has(forceSensitivity) {
		p.c.Choose(keyAwakened, model.Switch(true))
		points++
	}
	p.c.Choose(keyForcePoints, model.Number(points))
}

// pointEffect is what one of this character's Force Points does, given the usual effect.
func (p profile) pointEffect(usual int) int {
	if p.fallen() {
		return darkFactor * usual
	}
	return usual
}

// multiple is how many times the effect so many points buy.
func (s *set) multiple(points int) (times int) {
	for i, cost := range s.house.List(housePointCosts) {
		if points >= cost {
			times = i + 1
		}
	}
	return times
}

func (s *set) priceOf(times int) int { return s.house.List(housePointCosts)[times-1] }

func (s *set) changeForcePoints(r *rules.Resolution, f *rules.Figure, by int) {
	was := s.Of(f).forcePoints
	now := min(max(0, was+by), maxForcePoints)
	r.Choose(f, keyForcePoints, model.Number(now))
	r.Note(f, model.NumberChange, labelForcePoints, was, now)
}

func (s *set) spendForcePoints(r *rules.Resolution, f *rules.Figure, points int) {
	points = min(points, s.Of(f).forcePoints)
	if points > 0 {
		s.changeForcePoints(r, f, -points)
		r.Expend(f, labelForcePoints, points)
		tally(r, f, tallySpent, points, model.GameNight)
	}
}

// spendFor pays for a multiple of a point's effect.
func (s *set) spendFor(r *rules.Resolution, f *rules.Figure, times int) {
	s.house.Cite(r, book.If(times > 1, housePointCosts))
	s.spendForcePoints(r, f, s.priceOf(times))
}

// boostInputs are offered before every roll of the actor's.
func (p profile) boostInputs() []rules.Field {
	spend := book.Number(inputSpend, labelForcePoints, 0, maxForcePoints, 0)
	dark := book.Switch(inputDark, "Call on the dark side")
	return []rules.Field{book.ShownIf(p.forcePoints > 0, spend), book.ShownIf(p.cannotCallOnDark() == "", dark)}
}

// addBoosts adds to a demand what the actor puts into the roll.
func (a attempt) addBoosts(d *demand) {
	d.Cost.modifiers = a.Modified(d.Cost.modifiers)
	if points := a.Inputs.Int(inputSpend); points > 0 {
		times := a.multiple(points)
		d.Cost.points += points
		d.Cost.modifiers = append(d.Cost.modifiers, model.Term{Source: labelForcePoints, Amount: times * a.pointEffect(rollBonus), House: points > 1})
		d.Cost.cite(book.If(points > 1, housePointCosts))
		if times == 0 || a.priceOf(times) < points {
			d.Cost.warn(a.house.WriteIn("Some of these Force Points buy nothing: the steps are {point_costs}."))
		}
	}
	if a.Inputs.On(inputDark) {
		d.Bar(a.cannotCallOnDark())
		d.Cost.dark++
		d.Cost.modify(book.LabelDarkSide, darkFactor*rollBonus)
	}
}

// endPeriod applies Force Recovery.
func (s *set) endPeriod(r *rules.Resolution, f *rules.Figure, period model.Period) {
	if back := min(f.Count(tallySpent), s.Of(f).rank(forceRecovery)); period >= model.GameNight && back > 0 {
		s.changeForcePoints(r, f, back)
	}
}

const inputPayDark = "pay_dark"

// tallyPrepaid counts the uses of a power that are paid for already.
func tallyPrepaid(power string) string { return "prepaid " + power }

func (p profile) darkPriceInput(learned bool, benefit string) rules.Field {
	return book.ShownIf(learned && p.cannotCallOnDark() == "", book.Switch(inputPayDark, benefit+" for a Dark Side Point"))
}

// buys reports whether an option that costs a Force Point is taken, whichever way it is paid for.
func (a attempt) buys(input string) bool { return a.Inputs.On(input) || a.Inputs.On(inputPayDark) }

func (p profile) prepaid(power string) bool { return p.c.Count(tallyPrepaid(power)) > 0 }

// chargeForcePoint adds the Force Point that a power costs. The dark side's twice the benefit is that it pays for the next use too.
func (a attempt) chargeForcePoint(d *demand, power string) {
	d.Cost.creditKey = tallyPrepaid(power)
	switch {
	case a.prepaid(power):
		d.Cost.credit, d.Cost.notes = -1, append(d.Cost.notes, "Already paid for")
	case a.Inputs.On(inputPayDark):
		d.Bar(a.cannotCallOnDark())
		d.Cost.credit, d.Cost.dark = 1, d.Cost.dark+1
	default:
		d.Cost.credit, d.Cost.points = a.pointEffect(1)-1, d.Cost.points+1
	}
}
