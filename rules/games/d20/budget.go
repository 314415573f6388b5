package d20

import (
	"fmt"
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

// xpFor is all the experience that it takes to reach a level.
func xpFor(level int) int { return 50 * level * (level - 1) }

// picksAt counts the picks of levels 1, 3, 5 and so on.
func picksAt(level int) int { return (level + 1) / 2 }

func (s *set) lowestStat() int  { return slices.Min(s.house.List(houseStatRange)) }
func (s *set) highestStat() int { return slices.Max(s.house.List(houseStatRange)) }

// isPC reports whether the budgets apply. An NPC has whatever the GM gives it.
func (p profile) isPC() bool { return p.c.Kind == model.PC }

type budget struct{ spent, total int }

func (b budget) left() int { return b.total - b.spent }

func (b budget) badge(unit string) rules.Badge {
	text := fmt.Sprintf("%d of %d %s", b.spent, b.total, unit) + book.If(b.total != 1, "s")
	switch {
	case b.left() > 0:
		return rules.Badge{Text: fmt.Sprintf("%s: %d to spend", text, b.left()), Tone: rules.Warning}
	case b.left() < 0:
		return rules.Badge{Text: text, Tone: rules.Danger}
	default:
		return rules.Badge{Text: text, Tone: rules.Good}
	}
}

func (p profile) statPoints() budget {
	points := budget{total: p.house.Int(houseStatPoints) + p.level() - 1}
	for _, s := range stats {
		points.spent += p.baseScore(s)
	}
	return points
}

func (p profile) gifted(name string) bool { return p.c.Choices.On(giftKey(name)) }

func (p profile) picks() budget {
	picks := budget{total: picksAt(p.level())}
	for _, learned := range p.c.Learned {
		if !p.gifted(learned.Name) {
			picks.spent++
		}
	}
	return picks
}

func (p profile) reminder() string {
	if !p.isPC() {
		return ""
	}
	if p.level() < maxLevel && p.c.Choices.Int(book.KeyXP) >= xpFor(p.level()+1) {
		return "Level up"
	}
	left := max(0, p.statPoints().left()) + max(0, p.picks().left())
	return book.If(left > 0, fmt.Sprintf("%d to spend", left))
}

func (p profile) toChoose() rules.ToChoose {
	if !p.isPC() {
		return rules.ToChoose{}
	}
	return rules.ToChoose{Gear: book.SaberOffer(p.c, p.weapons), Allowances: []rules.Allowance{
		{Unit: "stat point", Left: p.statPoints().left(), First: strength.key},
		{Unit: "pick", Left: p.picks().left(), Groups: []string{book.GroupPowers, groupTalents}},
	}}
}

func (p profile) qualifies(pw *power) bool {
	for i, least := range pw.Needs {
		if least > 0 && p.score(stats[i]).Value() < least {
			return false
		}
	}
	return true
}

func (p profile) problems() []string {
	list := book.Unknowns(p.c, p.FieldList, func(name string) bool { return p.powers[name] != nil })
	for _, learned := range p.c.Learned {
		if pw := p.powers[learned.Name]; pw != nil && !p.gifted(pw.Name) {
			list.AddIf(!p.qualifies(pw), "%s needs %s%s.", pw.Name, pw.needs(), book.If(pw.House.Needs != "", " (a house rule)"))
		}
	}
	if !p.isPC() {
		return list
	}
	points, picks, excess := p.statPoints(), p.picks(), 0
	list.AddIf(points.left() < 0, "The stats take %d points, and level %d has %d (a house rule).", points.spent, p.level(), points.total)
	for _, s := range stats {
		list.AddIf(p.baseScore(s) < p.lowestStat(), "%s is below %d (a house rule).", s.label, p.lowestStat())
		excess += max(0, p.baseScore(s)-p.highestStat())
	}
	list.AddIf(excess >= p.level(), "Only points gained with levels can take a stat above %d (a house rule).", p.highestStat())
	list.AddIf(picks.left() < 0, "%d powers and talents are picked, and level %d allows %d. Mark any that were gifts.", picks.spent, p.level(), picks.total)
	return list
}
