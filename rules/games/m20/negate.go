package m20

import (
	"cmp"
	"fmt"
	"strconv"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

const negateEnergy = "Negate Energy"

func (s *set) reactions(c *model.Character) []string {
	if s.OfCharacter(c).knowsPower(s.powers[negateEnergy]) {
		return []string{negateEnergy}
	}
	return nil
}

// negates gives a Jedi the chance to cancel energy damage that is about to be done. The attacker may be nil.
func (s *set) negates(r *rules.Resolution, target, attacker *rules.Figure) bool {
	if target.Has(negating) {
		r.Verdict(model.Partial, "Negated")
		r.Clear(target, negating)
		return true
	}
	p := s.Of(target)
	if !p.knowsPower(s.powers[negateEnergy]) {
		return false
	}
	cost := strconv.Itoa(powerCost) + " HP" + book.If(r.Situation.Fighting(target), " and the next turn")
	why := cmp.Or(p.helpless(), p.cannotUseForce())
	if why == "" && p.hp() < powerCost {
		why = fmt.Sprintf("%s has fewer than %d HP", target.Name, powerCost)
	}
	if why == "" {
		why = s.house.NoReaction(r, target, attacker)
	}
	if (why == "" && !r.Offer(target, negateEnergy, cost)) || (why != "" && !r.Decline(negateEnergy, why)) {
		return false
	}
	r.Verdict(model.Partial, "Negated")
	r.Expend(target, rules.HealthForPowers, powerCost)
	r.ChangeHealth(s, target, model.Hurt, powerCost)
	if r.Situation.Fighting(target) {
		r.Borrow(target, 1)
		r.Remark(target, "loses the next turn")
	}
	return true
}
