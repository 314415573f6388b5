package measure

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/fight"
	"holoscreen/rules/npc"
)

// cut is one way to make the foes of an order. More of anything but the variant is harder.
type cut struct {
	// variant picks builds and gear.
	variant int
	// dark makes them users of the dark side, where those who were rolled cannot touch the party.
	dark bool
	// count are those of the brief, and rank is an index into the grades. veterans of them are a rank higher, or if negative lower.
	count, rank, veterans int
	// health is in steps from their own.
	health int
	// escort are a boss's minions, and escortRank moves them from the level that goes with the boss's.
	escort, escortRank int
}

// grade is a level with the gear for it.
type grade struct {
	level int
	kit   rules.Threat
}

// tailor fits one order.
type tailor struct {
	search[cut]
	Order
	maker     *npc.Generator
	situation *rules.Situation
	// rolled is the first of the brief, and dark is they as a user of the dark side, if the brief allows that.
	rolled npc.Member
	dark   *npc.Member
	// party is how many they face, and shapes how many other numbers of foes have been begun with.
	party, shapes int
	built         map[model.Design]npc.Member
	// pace is the health that the party takes from a boss in a round, or 0 while that is not known.
	pace float64
}

func (t *tailor) boss() bool { return t.rolled.Threat == rules.Boss && !t.rolled.Character.Vehicle }

func (t *tailor) first(c cut) npc.Member {
	if c.dark {
		return *t.dark
	}
	return t.rolled
}

func (t *tailor) brief(c cut) npc.Brief {
	brief := t.Brief
	if brief.Count, brief.Escort = c.count, c.escort; c.dark {
		brief.Side = rules.DarkSide
	}
	return brief
}

// locked is how many members it takes to keep all that have a lock.
func (t *tailor) locked() (count int) {
	for i, m := range t.Last.Members {
		if m.Locked != 0 {
			count = i + 1
		}
	}
	return count
}

// grades lists the levels with their gear, the weakest first. Where the level is given, only the gear differs.
func (t *tailor) grades(c cut) []grade {
	level := t.Brief.Level
	switch {
	case t.rolled.Character.Vehicle:
		return []grade{{}}
	case level > 0:
		return []grade{{level, rules.Minion}, {level, rules.Elite}, {level, rules.Boss}}
	}
	var grades []grade
	if t.rolled.Threat > rules.Minion {
		grades = []grade{{1, rules.Minion}}
	}
	for level := 1; level <= t.maker.Highest(t.first(c).Design()); level++ {
		grades = append(grades, grade{level, t.kit(t.rolled.Threat, level, c.variant)})
	}
	return grades
}

// kit lies between the threat and the one that the level is usual for, so that a boss of level 2 has no battlesuit. The variant rounds it.
func (t *tailor) kit(threat rules.Threat, level, variant int) rules.Threat {
	usual := rules.Boss
	for usual > rules.Minion && level < t.maker.Levels().Usual[usual][0] {
		usual--
	}
	return (threat + usual + rules.Threat(variant/2%2)) / 2
}

// escortLevel is the level of the minions who go with a boss of some level.
func escortLevel(boss int) int { return max(1, boss/3) }

// ownHealth is that of the first foe's build. It is 0 where it cannot be tuned.
func (t *tailor) ownHealth(c cut) int {
	g := t.grades(c)[c.rank]
	m, err := t.build(t.first(c).Fitted(g.level, g.kit, 0, c.variant))
	if err != nil || m.Character.Vehicle {
		return 0
	}
	return t.set.Status(m.Character).MaxHealth
}

// squad makes the foes of a cut.
func (t *tailor) squad(c cut) (npc.Squad, error) {
	grades := t.grades(c)
	squad, err := t.maker.Sketch(t.brief(c), t.Seed, t.Last, t.Taken)
	for i := 0; err == nil && i < len(squad.Members); i++ {
		m, g, health := squad.Members[i], grades[c.rank], 0
		switch {
		case i >= c.count:
			level := max(1, escortLevel(g.level)+c.escortRank)
			if c.rank < len(grades)-1 {
				level = min(level, g.level)
			}
			g = grade{level, t.kit(m.Threat, level, c.variant)}
		case i < c.veterans:
			g = grades[c.rank+1]
		case i >= c.count+c.veterans:
			g = grades[c.rank-1]
		}
		if i < c.count && c.health != 0 {
			health = healthPercent(c.health)
		}
		squad.Members[i], err = t.build(m.Fitted(g.level, g.kit, health, c.variant))
	}
	return squad, err
}

// build remembers its work, since most members are the same from one cut to the next.
func (t *tailor) build(m npc.Member) (npc.Member, error) {
	design := m.Design()
	twin, known := t.built[design]
	if known && twin.Character.Name == m.Character.Name && slices.Equal(twin.Character.Tags, m.Character.Tags) && twin.Quirk == m.Quirk && twin.Motive == m.Motive {
		twin.Locked = m.Locked
		return twin, nil
	}
	m, err := t.maker.Build(m)
	if err == nil && !m.Character.Vehicle {
		t.built[design] = m
	}
	return m, err
}

func (t *tailor) stage(c cut) (*rules.Situation, error) {
	squad, err := t.squad(c)
	if err != nil {
		return nil, err
	}
	return t.seat(t.situation, squad.Members)
}

// seat returns a scene with some members in it.
func (t *tailor) seat(situation *rules.Situation, members []npc.Member) (*rules.Situation, error) {
	f := scratchFight(t.set, situation, t.Seed)
	for i, m := range members {
		who := &rules.Figure{Character: m.Character.Fresh(), Seat: model.Combatant{Side: cmp.Or(t.Side, model.Foes), Hidden: t.Hidden}}
		if who.ID = model.NewID(); i == 0 {
			who.Seat.Token = t.Token
		}
		if err := f.Join(who, rules.Call{}); err != nil {
			return nil, err
		}
	}
	return f.Situation, nil
}

// scratchFight is a copy of a scene to change.
func scratchFight(set *rules.Set, situation *rules.Situation, seed uint64) *fight.Fight {
	return &fight.Fight{Situation: situation.Copy(), Rules: set, Dice: seededDice(seed), Chooser: rules.Choices{}}
}

func seededDice(seed uint64) rules.Source { return rules.Random{Rand: rand.New(rand.NewPCG(seed, 1))} }
