package skirmish

import (
	"slices"

	"holoscreen/model"
	"holoscreen/rules/book"
)

var traitBonuses = book.BonusForm{
	book.BonusField(keyAttack, "when attacking"), book.BonusField(keyDefense, "when attacked"), book.BonusField(keyChecks, "on Quality rolls"),
	book.BonusField(keyTarget, "to shots at it"), book.BonusField(keyExposed, "to its foes in melee"), book.BonusField(keyFooting, "against Push and Disarm"),
}

func (s *set) addCustoms(customs []model.Custom) {
	bonuses := slices.Clone(traitBonuses)
	for i := range bonuses {
		bonuses[i].Label = "Bonus " + bonuses[i].Label
	}
	s.Weapon = book.Kind[weapon]{
		Name: "weapon", Priced: true, Finish: func(w *weapon) { w.Blast = w.Blast && w.ranged() }, Copy: func(w *weapon) bool { return !w.Innate },
	}.Merge(s.Weapon, customs, &s.Templates)
	s.Special = book.Kind[trait]{Name: "rule", Bonuses: bonuses, Without: []string{"state"}, Copy: isAllData}.Merge(s.Special, customs, &s.Templates)
	s.Condition = book.Kind[trait]{Name: "condition", Bonuses: bonuses, Without: []string{"points", "size"}, Copy: isAllData}.Merge(s.Condition, customs, &s.Templates)
	s.Power = book.Kind[power]{Name: "power", Finish: finishPower, Copy: copyPower}.Merge(s.Power, customs, &s.Templates)
	s.CustomGear = book.CustomGear(customs, &s.Templates)

	for _, pw := range s.Power {
		if pw.custom { // it is learned and paid for as a special rule is
			s.Special = append(s.Special, trait{Entry: pw.Entry, Points: pw.Points})
		}
	}
}

// isAllData reports whether a form can say what a trait does. Code does the work of the others.
func isAllData(t *trait) bool { return len(t.Bonus) > 0 || t.Down }

func finishPower(pw *power) {
	if pw.Like == leap || pw.Like == recall {
		pw.Bonus = 0
	}
	pw.custom = true
	pw.Summary = book.AsSentences(pw.Summary, "Works like "+string(pw.Like)+book.If(pw.Bonus != 0, ", with "+book.Signed(pw.Bonus)+" against its target"),
		book.If(pw.Dark, "Declare it on activating: three failures earn a dark side point"))
}

// copyPower gives a copy the price of a new power, since the original comes with The Force.
func copyPower(pw *power) bool {
	pw.Points = 5
	return true
}
