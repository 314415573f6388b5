package gurps

import (
	"fmt"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/sets/internal/book"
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

// The offers of Force Points and of the dark side.
const (
	pointOnDefense    = "Force Point on defense"
	pointOnResistance = "Force Point on resistance"
	pointOnSurvival   = "Force Point on survival"
	pointOnFatigue    = "Force Point on fatigue"
	darkOnDefense     = "Dark side on defense"
	darkOnResistance  = "Dark side on resistance"
	darkOnSurvival    = "Dark side on survival"
	darkOnDamage      = "Dark side on damage"
)

// pointsOnDamage has an offer for each multiple of the effect.
var pointsOnDamage = []string{"Force Point on damage", "Force Points on damage x2", "Force Points on damage x3", "Force Points on damage x4"}

func (p profile) forcePoints() int { return p.c.Choices.IntOr(keyForcePoints, startingForcePoints) }

// worth is what one of this character's Force Points does, given the usual effect.
func (p profile) worth(usual int) int {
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
	was := s.of(f.Character).forcePoints()
	now := min(max(0, was+by), maxForcePoints)
	r.Edit(f).Choose(keyForcePoints, model.Number(now))
	r.Note(f, model.NumberChange, labelForcePoints, was, now)
}

func (s *set) spend(r *rules.Resolution, f *rules.Figure, points int) {
	if points = min(points, s.of(f.Character).forcePoints()); points > 0 {
		s.changeForcePoints(r, f, -points)
		tally(r, f, tallySpent, points, model.GameNight)
	}
}

// spendFor pays for a multiple of a point's effect.
func (s *set) spendFor(r *rules.Resolution, f *rules.Figure, times int) {
	s.cite(r, book.If(times > 1, housePointCosts))
	s.spend(r, f, s.priceOf(times))
}

// boostInputs are offered before every roll of the actor's.
func (p profile) boostInputs() []rules.Field {
	spend := book.Number(inputSpend, labelForcePoints, 0, maxForcePoints, 0)
	dark := book.Switch(inputDark, "Call on the dark side")
	return []rules.Field{hiddenUnless(p.forcePoints() > 0, spend), hiddenUnless(p.cannotCallOnDark() == "", dark)}
}

// boost adds to a demand what the actor puts into the roll.
func (a attempt) boost(d *demand) {
	d.modifiers = d.modifiers.Plus("Modifier", a.Modifier)
	if points := a.Inputs.Int(inputSpend); points > 0 {
		times := a.multiple(points)
		d.points += points
		d.modifiers = append(d.modifiers, model.Term{Source: labelForcePoints, Amount: times * a.worth(rollBonus), House: points > 1})
		d.cite(book.If(points > 1, housePointCosts))
		if times == 0 || a.priceOf(times) < points {
			d.warn(a.house.WriteIn("Some of these Force Points buy nothing: the steps are {point_costs}."))
		}
	}
	if a.Inputs.On(inputDark) {
		d.bar(a.cannotCallOnDark())
		d.dark++
		d.modifiers = d.modifiers.Plus(labelDarkSide, darkFactor*rollBonus)
	}
}

// offerBoost lets someone other than the actor put a point into a roll that they are about to make.
func (s *set) offerBoost(r *rules.Resolution, f *rules.Figure, need model.Total, point, dark string) model.Total {
	p := s.of(f.Character)
	if bonus := p.worth(rollBonus); p.forcePoints() >= s.priceOf(1) && r.Offer(f, point, book.Signed(bonus)+" before the roll") {
		s.spendFor(r, f, 1)
		need = need.Plus(labelForcePoints, bonus)
	}
	if bonus := darkFactor * rollBonus; p.cannotCallOnDark() == "" && r.Offer(f, dark, book.Signed(bonus)+" before the roll") {
		s.gainDark(r, f, 1)
		need = need.Plus(labelDarkSide, bonus)
	}
	return need
}

// rescue offers what would turn a failed defense into a success, and reports whether it has.
func (s *set) rescue(r *rules.Resolution, f *rules.Figure, failed outcome) bool {
	p := s.of(f.Character)
	if p.rank(pathOfSpeed) >= sureDefenseLevel {
		return s.rescueBySpeed(r, f)
	}
	if failed.roll >= alwaysFails {
		return false
	}
	short, each := failed.roll-failed.skill, p.worth(defenseBonus)
	affordable, darkBonus := s.multiple(p.forcePoints()), darkFactor*defenseBonus
	dark := p.cannotCallOnDark() == "" && short <= darkBonus+affordable*each && r.Offer(f, darkOnDefense, book.Signed(darkBonus))
	if dark {
		short -= darkBonus
	}
	if times := (short + each - 1) / each; short > 0 && times <= affordable &&
		r.Offer(f, pointOnDefense, fmt.Sprintf("%+d for %s", times*each, count(s.priceOf(times), "point"))) {
		s.spendFor(r, f, times)
		short = 0
	}
	if dark { // last, since a fall takes away the Force Points
		s.gainDark(r, f, 1)
	}
	return short <= 0
}

func (s *set) rescueBySpeed(r *rules.Resolution, f *rules.Figure) bool {
	switch p := s.of(f.Character); {
	case p.forcePoints() > 0 && r.Offer(f, pointOnDefense, "succeeds for 1 point"):
		s.spend(r, f, 1)
	case p.cannotCallOnDark() == "" && r.Offer(f, darkOnDefense, "succeeds"):
		s.gainDark(r, f, 1)
	default:
		return false
	}
	return true
}

// soak offers to lessen an injury, and returns what is left. Each multiple is offered once the one below it is taken.
func (s *set) soak(r *rules.Resolution, f *rules.Figure, injury int) int {
	p := s.of(f.Character)
	each, times := p.worth(injurySaved), 0
	for i, name := range pointsOnDamage[:s.multiple(p.forcePoints())] {
		if i*each < injury && (i == times || r.Expects(f, name)) && r.Offer(f, name, fmt.Sprintf("−%d for %s", (i+1)*each, count(s.priceOf(i+1), "point"))) {
			times = i + 1
		}
	}
	if times > 0 {
		s.spendFor(r, f, times)
		injury -= times * each
	}
	if saved := darkFactor * injurySaved; injury > 0 && p.cannotCallOnDark() == "" && r.Offer(f, darkOnDamage, fmt.Sprintf("−%d", saved)) {
		s.gainDark(r, f, 1)
		injury -= saved
	}
	return max(0, injury)
}

// EndPeriod applies Force Recovery.
func (s *set) EndPeriod(r *rules.Resolution, f *rules.Figure, period model.Period) {
	if back := min(f.Count(tallySpent), s.of(f.Character).rank(forceRecovery)); period >= model.GameNight && back > 0 {
		s.changeForcePoints(r, f, back)
	}
}
