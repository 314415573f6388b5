package skirmish

import (
	"holoscreen/model"
	"holoscreen/rules"
)

// resolution is a rules.Resolution that remembers who fell, since morale comes after all else.
type resolution struct {
	*set
	*rules.Resolution
	losses []loss
	// leaving are lost to their side, though nothing on them may show it.
	leaving []*rules.Figure
}

// The steps of a resolution. They are fixed, so that a change of mind about one leaves the others' dice alone.
const (
	stepAction = iota
	stepReply
	stepBlast
	stepMoraleDue
	stepMorale
	// stepFlight comes last, since each Free Hack at one who flees takes a step after it.
	stepFlight
)

// tallyHero is set once a Hero has had the game's re-roll.
const tallyHero = "hero_reroll"

// resolves makes an action's Resolve from its rule, and calls for morale afterwards.
func resolves(rule func(*resolution, attempt)) func(*rules.Resolution, attempt, demand) {
	return func(base *rules.Resolution, a attempt, _ demand) {
		r := &resolution{set: a.set, Resolution: base}
		rule(r, a)
		r.settleMorale()
	}
}

func (r *resolution) decides(key string) bool { return r.house.Decides(r.Resolution, key) }

// mark puts on a condition that lasts no longer than the fight.
func (r *resolution) mark(f *rules.Figure, condition string) {
	if !f.Has(condition) {
		r.Put(f, model.Effect{Name: condition, Ends: model.WithFight})
	}
}

// heroRerolls offers a Hero the game's one re-roll.
func (r *resolution) heroRerolls(ask *rules.Ask) (rules.Rolled, bool) {
	if ask.Owner.Count(tallyHero) > 0 || !r.Of(ask.Owner).has(hero) {
		return rules.Rolled{}, false
	}
	roll, taken := r.OfferReroll(ask, hero)
	if taken {
		r.Expend(ask.Owner, "Hero's re-roll", 1)
		r.SetCount(ask.Owner, tallyHero, 1, model.Fight)
		r.Remark(ask.Owner, "spends the Hero's re-roll")
	}
	return roll, taken
}

// score is one side of a combat roll.
type score struct{ die, total int }

func scoreOf(roll rules.Rolled) score { return score{die: roll.Sum, total: max(1, roll.Total)} }

// reaches reports whether the score is at least so many times the other.
func (s score) reaches(times int, other score) bool { return s.total >= times*other.total }

func attackRoll(role model.Role, who *rules.Figure, bonus model.Total) rules.Ask {
	ask := rules.Ask{Role: role, Owner: who, Label: "Attack", Dice: d6, Bonus: bonus}
	if role == model.Reaction {
		ask.Spare = model.Check
	}
	return ask
}

func defenseRoll(role model.Role, who *rules.Figure, bonus model.Total) rules.Ask {
	return rules.Ask{Role: role, Owner: who, Label: "Defense", Dice: d6, Bonus: bonus}
}

// contest makes the combat roll of the current strike. A Hero who is not winning may roll again.
func (r *resolution) contest(attacker, defender rules.Ask) (attack, defense score) {
	r.house.CiteTerms(r.Resolution, attacker.Bonus, r.houseOf)
	r.house.CiteTerms(r.Resolution, defender.Bonus, r.houseOf)
	attack, defense = scoreOf(r.Roll(attacker)), scoreOf(r.Roll(defender))
	if attack.total <= defense.total {
		if roll, taken := r.heroRerolls(&attacker); taken {
			attack = scoreOf(roll)
		}
	}
	if defense.total <= attack.total {
		if roll, taken := r.heroRerolls(&defender); taken {
			defense = scoreOf(roll)
		}
	}
	r.Compare(attack.total, "Defense", defense.total)
	return attack, defense
}

var combatDice = []rules.DiceSlot{{Role: model.Check, Label: "Attack d6"}, {Role: model.Resist, Label: "Defense d6"}}
