package skirmish

import (
	"strconv"

	"holoscreen/model"
	"holoscreen/rules"
)

// ruling is one resolution under these rules. It remembers who fell, since morale comes after all else.
type ruling struct {
	*set
	*rules.Resolution
	losses []loss
	// leaving are lost to their side, though nothing on them may show it.
	leaving []*rules.Figure
	// ground is nil without a map.
	ground rules.Ground
}

// The steps of a resolution. They are fixed, so that a change of mind about one leaves the others' dice alone.
const (
	stepAction = iota
	stepReply
	stepBlast
	stepAlarm
	stepMorale
)

// tallyHero is set once a Hero has had the game's re-roll.
const tallyHero = "hero_reroll"

func (s *set) rule(r *rules.Resolution) *ruling { return &ruling{set: s, Resolution: r} }

// cite has the result name a house rule. An empty key is none.
func (g *ruling) cite(key string) {
	if key != "" {
		g.house.Cite(g.Resolution, key)
	}
}

func (g *ruling) decides(key string) bool { return g.house.Decides(g.Resolution, key) }

// citeTerms has the result name the house rules behind the terms that count.
func (g *ruling) citeTerms(total model.Total) {
	for _, term := range total {
		if term.House && term.Idle == "" {
			g.cite(g.houseOf[term.Source])
		}
	}
}

// mark puts on a condition that lasts no longer than the fight.
func (g *ruling) mark(f *rules.Figure, condition string) {
	if !f.Has(condition) {
		g.Put(f, model.Effect{Name: condition, Ends: model.WithFight})
	}
}

// heroRerolls offers a Hero the game's one re-roll.
func (g *ruling) heroRerolls(ask *rules.Ask) (model.Roll, bool) {
	if ask.Owner.Count(tallyHero) > 0 || !g.of(ask.Owner.Character).has(hero) {
		return model.Roll{}, false
	}
	roll, taken := g.OfferReroll(ask, hero)
	if taken {
		g.SetCount(ask.Owner, tallyHero, 1, model.Fight)
		g.Remark(ask.Owner, "spends the Hero's re-roll")
	}
	return roll, taken
}

// score is one side of a combat roll.
type score struct{ die, total int }

func scoreOf(roll model.Roll) score { return score{die: roll.Sum, total: max(1, roll.Total)} }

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
func (g *ruling) contest(attacker, defender rules.Ask) (attack, defense score) {
	g.citeTerms(attacker.Bonus)
	g.citeTerms(defender.Bonus)
	attack, defense = scoreOf(g.Roll(attacker)), scoreOf(g.Roll(defender))
	if attack.total <= defense.total {
		if roll, taken := g.heroRerolls(&attacker); taken {
			attack = scoreOf(roll)
		}
	}
	if defense.total <= attack.total {
		if roll, taken := g.heroRerolls(&defender); taken {
			defense = scoreOf(roll)
		}
	}
	g.Compare(attack.total, "Defense", defense.total)
	return attack, defense
}

var combatDice = []rules.DiceSlot{{Role: model.Check, Label: "Attack d6"}, {Role: model.Resist, Label: "Defense d6"}}

// counted writes "1 action" or "2 actions".
func counted(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return strconv.Itoa(n) + " " + many
}
