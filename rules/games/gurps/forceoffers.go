package gurps

import (
	"math"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

// The offers of Force Points and of the dark side.
const (
	pointOnDefense   = "Force Point on defense"
	pointOnFatigue   = "Force Point on fatigue"
	darkOnDefense    = "Dark side on defense"
	darkOnResistance = "Dark side on resistance"
	darkOnSurvival   = "Dark side on survival"
	darkOnFatigue    = "Dark side on fatigue"
	darkOnDamage     = "Dark side on damage"
)

// These have an offer for each multiple of the effect.
var pointsOnDamage, pointsOnResistance, pointsOnSurvival = multiplesOn("damage"), multiplesOn("resistance"), multiplesOn("survival")

func multiplesOn(what string) []string {
	return []string{"Force Point on " + what, "Force Points on " + what + " x2", "Force Points on " + what + " x3", "Force Points on " + what + " x4"}
}

// offerBoost lets someone other than the actor put a point into a roll that they are about to make.
func (s *set) offerBoost(r *rules.Resolution, f *rules.Figure, need model.Total, points []string, dark string) model.Total {
	p := s.Of(f)
	need = need.Plus(labelForcePoints, s.offerMultiples(r, f, points, p.pointEffect(rollBonus), math.MaxInt))
	if bonus := darkFactor * rollBonus; s.offerDark(r, f, dark, r.Sprintf("%+d before the roll", bonus)) {
		s.gainDark(r, f, 1)
		need = need.Plus(book.LabelDarkSide, bonus)
	}
	return need
}

// offerToSaveDefense offers what would turn a failed defense into a success, and reports whether it has.
func (s *set) offerToSaveDefense(r *rules.Resolution, f *rules.Figure, failed outcome) bool {
	p := s.Of(f)
	if p.rank(pathOfSpeed) >= sureDefenseLevel {
		return s.offerSureDefense(r, f)
	}
	if failed.roll >= alwaysFails {
		return false
	}
	short, each := failed.roll-failed.skill, p.pointEffect(defenseBonus)
	affordable, darkBonus := s.multiple(p.forcePoints), darkFactor*defenseBonus
	dark := short <= darkBonus+affordable*each && s.offerDark(r, f, darkOnDefense, book.Signed(darkBonus))
	if dark {
		short -= darkBonus
	}
	if times := (short + each - 1) / each; short > 0 && times <= affordable &&
		r.Offer(f, pointOnDefense, s.describeOffer(r, times, each)) {
		s.spendFor(r, f, times)
		short = 0
	}
	if dark { // last, since a fall takes away the Force Points
		s.gainDark(r, f, 1)
	}
	return short <= 0
}

// offerSureDefense needs one point however badly the defense failed. The dark side's pays for the next failure too.
func (s *set) offerSureDefense(r *rules.Resolution, f *rules.Figure) bool {
	p, credit := s.Of(f), darkFactor-1
	switch {
	case p.prepaid(pointOnDefense):
		r.Remark(f, "saved by the dark side again")
		credit = -1
	case p.forcePoints > 0 && r.Offer(f, pointOnDefense, "succeeds for 1 point"):
		s.spendForcePoints(r, f, 1)
		credit = p.pointEffect(1) - 1
	case s.offerDark(r, f, darkOnDefense, "succeeds, and so does the next"):
		s.gainDark(r, f, 1)
	default:
		return false
	}
	tally(r, f, tallyPrepaid(pointOnDefense), credit, model.Fight)
	return true
}

// offerMultiples offers each multiple of an effect once the one below it is taken, until there is enough. It returns what was bought.
func (s *set) offerMultiples(r *rules.Resolution, f *rules.Figure, names []string, each, enough int) int {
	times := 0
	for i, name := range names[:s.multiple(s.Of(f).forcePoints)] {
		if i*max(each, -each) < enough && (i == times || r.Expects(f, name)) && r.Offer(f, name, s.describeOffer(r, i+1, each)) {
			times = i + 1
		}
	}
	if times > 0 {
		s.spendFor(r, f, times)
	}
	return times * each
}

// offerToReduceInjury offers to lessen an injury, and returns what is left.
func (s *set) offerToReduceInjury(r *rules.Resolution, f *rules.Figure, injury int) int {
	p := s.Of(f)
	injury += s.offerMultiples(r, f, pointsOnDamage, -p.pointEffect(injurySaved), injury)
	if saved := darkFactor * injurySaved; injury > 0 && s.offerDark(r, f, darkOnDamage, r.Sprintf("−%d", saved)) {
		s.gainDark(r, f, 1)
		injury -= saved
	}
	return max(0, injury)
}

// describeOffer says what a multiple of an effect gives and costs.
func (s *set) describeOffer(r *rules.Resolution, times, each int) string {
	price := s.priceOf(times)
	return r.Sprintf("%+d for %d point%s", times*each, price, book.If(price != 1, "s"))
}
