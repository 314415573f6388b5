package gurps

import (
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

// opposedBy adds a penalty that a target brings. Among several, each has only their own.
func (a attempt) opposedBy(d *demand, source string, penalty func(them profile) int) {
	for _, target := range a.Targets {
		switch amount := penalty(a.of(target.Character)); {
		case amount == 0:
		case len(a.Targets) == 1:
			d.modifiers = d.modifiers.Plus(source, amount)
		default:
			d.addAgainst(target, source, amount)
		}
	}
}

func (d *demand) addAgainst(target *rules.Figure, source string, amount int) {
	if amount == 0 {
		return
	}
	if d.against == nil {
		d.against = map[*rules.Figure]model.Total{}
	}
	d.against[target] = d.against[target].Plus(source, amount)
}

// towards is a roll made for all targets, as it counts against one.
func (d demand) towards(r *rules.Resolution, target *rules.Figure, made outcome) outcome {
	for _, term := range d.against[target] {
		r.Remark(target, term.Source+" "+book.Signed(term.Amount))
		made.skill += term.Amount
	}
	return made
}

// barIfGone keeps those who have given up from acting, and those who have fled out of reach.
func (a attempt) barIfGone(d *demand) {
	if d.tempo != free && a.Actor.Barred(model.FromFight) {
		d.bar(a.c.Name + " is out of the fight")
	}
	for _, target := range a.Targets {
		if target.Has(rules.Fled) {
			l := a.line()
			d.bar(book.If(l.Touch || l.sighted, target.Name+" has fled"))
		}
	}
}
