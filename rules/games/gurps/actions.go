package gurps

import (
	"fmt"
	"slices"
	"strconv"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

type (
	action = book.Action[attempt, cost]
	demand = book.Demand[cost]
)

// attempt has the actor's profile as it was before anything was paid or changed.
type attempt struct {
	profile
	*rules.Attempt
}

func (a attempt) fighting() bool { return a.Situation.Fighting(a.Actor) }

// actorIsDown reports whether the actor has gone down in the course of the attempt.
func (a attempt) actorIsDown() bool { return a.Of(a.Actor).down() }

// cost is what an attempt takes besides time, and what bears on its roll.
type cost struct {
	timing timing
	roll   rollKind
	// shot marks a ranged attack, for which an All-Out Attack does less.
	shot bool
	// points are Force Points. Unlike the fatigue of a further attack, they are not added by the timing.
	points, dark, fatigue int
	// modifiers go on the actor's roll.
	modifiers model.Total
	// against go on it only for one of several targets.
	against map[*rules.Figure]model.Total
	// credit is the change in the prepaid uses that creditKey counts.
	credit    int
	creditKey string
	shared    rules.Points
	// notes are costs and figures in words, and house the keys of the house rules that were used.
	notes, warnings, house []string
}

func (c *cost) warn(warning string) { c.warnings = append(c.warnings, warning) }

func (c *cost) note(note string) { c.notes = append(c.notes, note) }

func (c *cost) modify(source string, amount int) { c.modifiers = c.modifiers.Plus(source, amount) }

func (c *cost) cite(key string) {
	if key != "" {
		c.house = append(c.house, key)
	}
}

// share has the inputs share out a budget, and bars spending more.
func share(d *demand, label string, spent, budget int) {
	d.Cost.shared = rules.Points{Label: label, Spent: spent, Budget: budget}
	if spent > budget {
		d.Bar(fmt.Sprintf("that shares out %d, and there are only %d", spent, budget))
	}
}

func (s *set) commonActions() []*action {
	actions := append(book.Map(s.abilities(), (*ability).action), pickUp.Action())
	for _, a := range attributes {
		actions = append(actions, check{title: a.checkName(), attribute: a}.action())
	}
	for _, sk := range s.Skill {
		actions = append(actions, check{title: sk.Name + book.If(s.weapons[sk.Name] != nil, " skill"), skill: sk.Name}.action())
	}
	return actions
}

func (s *set) isCommon(name string) bool {
	return slices.ContainsFunc(s.common, func(a *action) bool { return a.Name == name })
}

func (p profile) skillCheck(t training) check {
	taken := p.weapons[t.Name] != nil
	if p.skills[t.Name] == nil {
		taken = taken || p.isCommon(t.Name) || p.c.Choices.Text(keyWeapon) == t.Name
	}
	return check{title: t.Name + book.If(taken, " skill"), skill: t.Name}
}

func (p profile) actions() (all []*action) {
	var grenades []*action
	for _, w := range p.arsenal() {
		if w.Grenade {
			grenades = append(grenades, grenade{w}.action(p.attackName(w.weapon)))
		} else {
			all = append(all, w.action(p.attackName(w.weapon)))
		}
	}
	all = slices.Concat(all, grenades, p.common)
	for _, t := range p.ownTrainings() {
		all = append(all, p.skillCheck(t).action())
	}
	return all
}

func (a attempt) addCommonCosts(d demand) demand {
	d.Time, d.OwnTurn = a.time(d.Cost.timing)
	a.addTurnCosts(&d)
	if d.Cost.roll != noRoll {
		a.addBoosts(&d)
	}
	if d.Cost.points > a.forcePoints {
		d.Bar(fmt.Sprintf("that takes %s, and %s has %d", book.Plural(d.Cost.points, "Force Point"), a.c.Name, a.forcePoints))
	}
	if d.Cost.dark > 0 && a.cannotFall() != "" {
		d.Cost.dark = 0
	}
	return d
}

func (a attempt) showCost(d demand, plan *rules.Plan) {
	plan.Points, plan.Warnings = d.Cost.shared, d.Cost.warnings
	if d.Cost.dark > 0 {
		plan.Costs = append(plan.Costs, rules.Badge{Text: "+" + book.Plural(d.Cost.dark, "Dark Side Point"), Tone: rules.Danger})
		if a.fallsWith(d.Cost.dark) {
			plan.Warnings = append(plan.Warnings, a.c.Name+" will fall to the dark side.")
		}
	}
	if d.Cost.points > 0 {
		plan.Costs = append(plan.Costs, rules.Badge{Text: book.Plural(d.Cost.points, "Force Point"), Tone: rules.Info})
	}
	if d.Cost.fatigue > 0 {
		plan.Costs = append(plan.Costs, rules.Badge{Text: strconv.Itoa(d.Cost.fatigue) + " FP", Tone: rules.Warning})
	}
	for _, note := range d.Cost.notes {
		plan.Costs = append(plan.Costs, rules.Badge{Text: note})
	}
	if kept := a.keptUp(); kept != "" && a.beginsManoeuvre(d.Cost.timing) {
		plan.Warnings = append(plan.Warnings, "This ends "+kept+".")
	}
}

func pay(r *rules.Resolution, a attempt, d demand) {
	a.house.Cite(r, d.Cost.house...)
	a.takeTime(r, d.Cost.timing)
	a.spendForcePoints(r, a.Actor, d.Cost.points)
	a.gainDark(r, a.Actor, d.Cost.dark)
	if d.Cost.credit != 0 {
		tally(r, a.Actor, d.Cost.creditKey, d.Cost.credit, model.Fight)
	}
	a.spendFatigue(r, a.Actor, d.Cost.fatigue)
}

// tally adds to one of a character's counts.
func tally(r *rules.Resolution, f *rules.Figure, key string, by int, until model.Period) {
	r.SetCount(f, key, max(0, f.Count(key)+by), until)
}

// resetCounts returns some of a character's counts to zero.
func resetCounts(r *rules.Resolution, f *rules.Figure, keys ...string) {
	for _, key := range keys {
		if f.Count(key) != 0 {
			r.SetCount(f, key, 0, model.Forever)
		}
	}
}

// tallyTurn adds to a count that means something only while there are turns.
func tallyTurn(r *rules.Resolution, f *rules.Figure, key string, by int) {
	if r.Situation.Fighting(f) {
		tally(r, f, key, by, model.Turn)
	}
}

// opposedBy adds a penalty that a target brings. Among several, each has only their own.
func (a attempt) opposedBy(d *demand, source string, penalty func(them profile) int) {
	for _, target := range a.Targets {
		switch amount := penalty(a.Of(target)); {
		case amount == 0:
		case len(a.Targets) == 1:
			d.Cost.modify(source, amount)
		default:
			d.Cost.addAgainst(target, source, amount)
		}
	}
}

func (c *cost) addAgainst(target *rules.Figure, source string, amount int) {
	if amount == 0 {
		return
	}
	if c.against == nil {
		c.against = map[*rules.Figure]model.Total{}
	}
	c.against[target] = c.against[target].Plus(source, amount)
}

// towards is a roll made for all targets, as it counts against one.
func (c cost) towards(r *rules.Resolution, target *rules.Figure, made outcome) outcome {
	for _, term := range c.against[target] {
		r.Remark(target, term.Source+" "+book.Signed(term.Amount))
		made.skill += term.Amount
	}
	return made
}

// barIfFled keeps those who have fled out of reach.
func (a attempt) barIfFled(d *demand, reach func(attempt) book.Reach) {
	for _, target := range a.Targets {
		if target.Has(rules.Fled) && (reach(a).Touch || reach(a).Sighted) {
			d.Bar(target.Name + " has fled")
		}
	}
}
