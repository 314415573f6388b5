package skirmish

import (
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

func (s *set) Catalog(kind rules.CatalogKind) (options []rules.Option) {
	switch kind {
	case rules.Gear:
		return s.gearCatalog()
	case rules.Learnable:
		for _, t := range s.Special {
			group := groupSpecial
			if s.powers[t.Name] != nil {
				group = book.GroupPowers
			}
			options = append(options, t.priced(group))
		}
		for _, f := range s.Form {
			option := f.Option(groupForms)
			option.Summary = book.AsSentences(s.explainForm(&f), book.Plural(s.specials[f.Grants].Points, "point"))
			options = append(options, option)
		}
	case rules.Conditions:
		for _, t := range s.Condition {
			option := t.Option("Conditions")
			option.Summary, option.Tone = t.explain(), t.Tone()
			options = append(options, option)
		}
	case rules.Antagonists:
		for _, a := range s.Antagonist {
			a.Summary = s.OfCharacter(a.Fill(&model.Character{})).line()
			options = append(options, a.Option("Stock models"))
		}
	case rules.StockVehicles, rules.VehicleFrames, rules.VehicleParts, rules.VehicleConditions: // a vehicle is just a large model
	case rules.Topics:
		builtIn := slices.DeleteFunc(slices.Clone(s.Power), func(pw power) bool { return pw.custom })
		return slices.Concat(s.house.Reference(s.Topic), book.Options(book.GroupPowers, builtIn))
	}
	return options
}

func (s *set) gearCatalog() (options []rules.Option) {
	for _, w := range s.Weapon {
		if !w.Innate {
			options = append(options, w.Described("Weapons", book.Signed(w.Bonus), s.weaponNote(&w), book.Plural(s.weaponPoints(&w), "point")))
		}
	}
	for _, t := range s.Special {
		if t.Worn {
			options = append(options, t.priced("Armour"))
		}
	}
	return append(options, s.CustomGear...)
}

// explain is made from the trait's numbers, so that it follows the house rules.
func (t *trait) explain() string {
	return book.AsSentences(t.Summary, traitBonuses.Describe(t.Bonus), book.If(t.Summary == "" || t.Helpless, t.State()))
}

func (t *trait) priced(group string) rules.Option {
	option := t.Option(group)
	option.Summary = book.AsSentences(t.explain(), book.Plural(t.Points, "point"))
	return option
}

func (s *set) explainForm(f *form) string {
	return book.AsSentences(f.Summary, "It gives "+f.Grants, s.specials[f.Grants].explain())
}
