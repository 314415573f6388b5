package gurps

import (
	"holoscreen/rules"
	"holoscreen/rules/book"
)

const inputPayDark = "pay_dark"

// tallyPrepaid counts the uses of a power that are paid for already.
func tallyPrepaid(power string) string { return "prepaid " + power }

func (p profile) darkPriceInput(learned bool, benefit string) rules.Field {
	return hiddenUnless(learned && p.cannotCallOnDark() == "", book.Switch(inputPayDark, benefit+" for a Dark Side Point"))
}

// buys reports whether an option that costs a Force Point is taken, whichever way it is paid for.
func (a attempt) buys(input string) bool { return a.Inputs.On(input) || a.Inputs.On(inputPayDark) }

func (p profile) prepaid(power string) bool { return p.c.Count(tallyPrepaid(power)) > 0 }

// charge adds the Force Point that a power costs. The dark side's twice the benefit is that it pays for the next use too.
func (a attempt) charge(d *demand, power string) {
	d.Cost.creditKey = tallyPrepaid(power)
	switch {
	case a.prepaid(power):
		d.Cost.credit, d.Cost.notes = -1, append(d.Cost.notes, "Already paid for")
	case a.Inputs.On(inputPayDark):
		d.Bar(a.cannotCallOnDark())
		d.Cost.credit, d.Cost.dark = 1, d.Cost.dark+1
	default:
		d.Cost.credit, d.Cost.points = a.worth(1)-1, d.Cost.points+1
	}
}
