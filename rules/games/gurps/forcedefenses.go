package gurps

import (
	"fmt"
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
	"holoscreen/rules/dice"
)

// The reactions that the Force gives in place of a rolled defense.
const (
	rebuke           = "Rebuke"
	dissipate        = "Dissipate"
	automaticDodge   = "Automatic Dodge"
	automaticDefense = "Automatic Defense"
)

const (
	tallyDodges       = "automatic_dodges"
	tallySureDefenses = "sure_defenses"

	dodgesPerLevel = 2
	dissipateStep  = 3
	turningMargin  = 5
)

var reactionAliases = map[string][]string{rebuke: {forceRebuke}, dissipate: {"Dissipate Energy"}}

func (s *set) reactions(c *model.Character) []string {
	p := character{s, c}
	names := slices.Concat([]string{dodging, parrying, blocking, retreat, pointOnDefense, pointOnFatigue}, pointsOnDamage, pointsOnResistance, pointsOnSurvival)
	for _, group := range []struct {
		trait string
		names []string
	}{
		{pathOfSpeed, []string{automaticDodge, automaticDefense}},
		{pathOfCombat, []string{dissipate}},
		{forceRebuke, []string{rebuke}},
		{forceSensitivity, []string{darkOnDefense, darkOnDamage, darkOnResistance, darkOnSurvival, darkOnFatigue, rerollDark}},
		{forceStrength, []string{rerollDamage.point, rerollGuard.point, rerollHealth.point, rerollDamage.dark, rerollGuard.dark, rerollHealth.dark}},
	} {
		if p.has(group.trait) {
			names = append(names, group.names...)
		}
	}
	if p.has(pathOfRage) && !p.has(pathOfSpeed) {
		names = append(names, automaticDefense)
	}
	return names
}

func (p profile) dodgesLeft() int {
	return max(0, dodgesPerLevel*p.rank(pathOfSpeed)-p.c.Count(tallyDodges))
}

// sureDefense names the defense, if any, that needs no roll, and the tally that it uses up.
func (b incomingAttack) sureDefense(them profile) (name, uses string) {
	switch {
	case b.power && !b.house.On(houseBoltDodge):
		return "", ""
	case them.c.Has(allOutDefense) && them.effectAmount(keySureAllOut) > 0:
		return automaticDefense, ""
	case them.effectAmount(keySureDefenses) > them.c.Count(tallySureDefenses):
		return automaticDefense, tallySureDefenses
	case b.ranged && them.dodgesLeft() > 0:
		return automaticDodge, tallyDodges
	default:
		return "", ""
	}
}

// defendSurely takes a defense that needs no roll, unless a rolled one has been chosen instead.
func (b incomingAttack) defendSurely(r *rules.Resolution, target *rules.Figure) bool {
	them := b.Of(target)
	name, uses := b.sureDefense(them)
	if name == "" || namesDefense(r, target) {
		return false
	}
	cost := ""
	if uses == tallyDodges {
		cost = fmt.Sprintf("%d left", them.dodgesLeft())
	}
	if !r.OfferCertain(target, name, cost) {
		return false
	}
	r.Verdict(model.Failed, "Avoided without a roll")
	switch uses {
	case tallyDodges:
		period := model.Turn
		if b.house.Decides(r, houseDodgesPerFight) {
			period = model.Fight
			r.Expend(target, automaticDodge, 1)
		}
		tally(r, target, uses, 1, period)
		r.Remark(target, book.Plural(them.dodgesLeft()-1, "automatic dodge")+" left")
	case tallySureDefenses:
		tally(r, target, uses, 1, model.Turn)
	}
	return true
}

// offerForceDefense offers a rebuke or a dissipation. Either takes the place of the defense.
func (b incomingAttack) offerForceDefense(r *rules.Resolution, target *rules.Figure) (met defenseResult, taken bool) {
	if b.power {
		met, taken = b.offerRebuke(r, target, b.hit.margin(), b.turnedBy != nil)
		if taken {
			return met, true
		}
	}
	them := b.Of(target)
	level := them.rank(pathOfCombat)
	if level == 0 || (!b.energy && !r.Decline(dissipate, "only shots and bolts of energy can be dissipated")) {
		return defenseResult{}, false
	}
	made, taken := b.offerCounter(r, target, dissipate, dissipateStep, b.hit.margin())
	met.lands = true
	if taken && made.beats(b.hit.margin()) {
		ask := rules.Ask{Role: model.Resist, Spare: model.Reaction, Owner: target, Label: "Dissipated", Dice: dice.D(level, 6)}
		if len(b.Targets) > 1 { // what was typed as a defense is for the others' dodges
			ask.Role = model.Reaction
		}
		met.absorbed = r.Roll(ask).Total
	}
	return met, taken
}

// offerRebuke lets the target contest a power's margin. A power that has been turned back once cannot be again.
func (s *set) offerRebuke(r *rules.Resolution, target *rules.Figure, margin int, returned bool) (met defenseResult, taken bool) {
	them := s.Of(target)
	if !them.has(forceRebuke) || them.down() {
		return defenseResult{lands: true}, false
	}
	made, taken := s.offerCounter(r, target, rebuke, them.step(attackStep, keyEasyAttacks), margin)
	switch {
	case !taken || !made.beats(margin):
		return defenseResult{lands: true}, taken
	case !returned && made.margin() >= margin+turningMargin:
		r.Verdict(model.Failed, "Turned back")
		return defenseResult{turned: true}, true
	default:
		r.Verdict(model.Failed, "Rebuked")
		return defenseResult{}, true
	}
}

// offerCounter offers a Force Use roll to beat a margin, at a penalty for each rebuke or dissipation since the character's last turn.
func (s *set) offerCounter(r *rules.Resolution, f *rules.Figure, name string, step, margin int) (made outcome, taken bool) {
	ask := successRoll(f, model.Reaction, name, s.Of(f).forceRoll().Plus("Repeated", -step*f.Count(tallyWards)))
	skill := ask.Need.Value()
	ask.Passes = func(roll int) bool { return outcome{roll, skill}.beats(margin) }
	if name == dissipate {
		ask = passOrFail(ask)
	}
	roll, taken := r.OfferRoll(ask, name, "counts as an attack")
	if !taken {
		return outcome{}, false
	}
	made = (outcome{roll.Total, skill})
	if !made.beats(margin) {
		made = s.betterOf(r, ask, made, rerollGuard)
	}
	r.Compare(margin, name+" margin", made.margin())
	if r.Situation.Fighting(f) {
		tally(r, f, tallyWards, 1, model.Fight)
	}
	return made, true
}
