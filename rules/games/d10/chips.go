package d10

import (
	"cmp"

	"holoscreen/rules"
	"holoscreen/rules/book"
)

// rankedChips are the talents, and then the forms.
func (p profile) rankedChips() rules.Chips {
	chips := rules.Chips{Groups: []string{groupTalents, groupForms}}
	for _, talent := range p.Talent {
		if rank := p.c.Rank(talent.Name); rank > 0 {
			chip := rules.Chip{Name: talent.Name, Summary: p.house.WriteIn(talent.Rank[min(rank, len(talent.Rank))-1].Summary), Learned: true}
			if talent.ranks() > 1 {
				chip.Rank = rank
			}
			chips.Items = append(chips.Items, chip)
		}
	}
	for _, form := range p.Form {
		rank := min(p.formRank(form.Name), len(form.Rank))
		if rank == 0 {
			continue
		}
		chip := rules.Chip{Name: form.Name, Rank: rank, Learned: p.c.Knows(form.Name)}
		for _, r := range form.Rank[:rank] {
			chip.Summary = book.JoinGiven(" ", chip.Summary, r.Summary)
		}
		if p.isPadawan() && form.Name != firstForm {
			chip.Idle = p.formIdle(form.Name, 1)
		}
		chips.Items = append(chips.Items, chip)
	}
	return chips
}

// traitChips are what comes with the species and the class, and then the languages.
func (p profile) traitChips() rules.Chips {
	chips := rules.Chips{Groups: []string{groupLanguages}, Brief: true}
	if race := p.species[p.c.Choices.Text(keySpecies)]; race != nil {
		chips.Items = append(chips.Items, rules.Chip{Name: race.Name, Summary: race.Summary})
	}
	if p.class != nil {
		chip := rules.Chip{Name: p.class.Name}
		for _, special := range p.class.Special {
			chip.Summary = book.JoinGiven(" ", chip.Summary, book.If(special.Level <= p.level(), special.Summary))
		}
		chips.Items = append(chips.Items, chip)
	}
	for _, language := range p.Language {
		if rank := min(p.c.Rank(language.Name), languageRanks); rank > 0 {
			chips.Items = append(chips.Items, rules.Chip{Name: language.Name, Rank: rank, Summary: fluency[rank-1], Learned: true})
		}
	}
	return chips
}

// powerChips are the powers learned, and then those that every Jedi has.
func (p profile) powerChips() []rules.Block {
	chips, innate := rules.Chips{Groups: []string{book.GroupPowers}}, rules.Chips{Brief: true}
	for i := range p.Power {
		pw := &p.Power[i]
		if !p.knows(pw) {
			continue
		}
		chip := rules.Chip{
			Name: pw.Name, Summary: book.JoinGiven(" ", cmp.Or(p.house.WriteIn(pw.Brief), pw.Summary), book.If(pw.Side != "", pw.Side.cost().Text+".")), Learned: p.c.Knows(pw.Name),
			Facts: []string{cmp.Or(book.If(pw.Rule == reaction, "react"), fraction(pw.Time)), pw.reach(), p.rollFor(pw)},
		}
		if rank := p.c.Rank(pw.Name); rank > 1 {
			chip.Rank = rank
		}
		if pw.Innate {
			chip.Facts = chip.Facts[:1]
			innate.Items = append(innate.Items, chip)
		} else {
			chips.Items = append(chips.Items, chip)
		}
	}
	if len(innate.Items) == 0 {
		return []rules.Block{chips}
	}
	return []rules.Block{chips, innate}
}

// rollFor says in a few words what is rolled for a power.
func (p profile) rollFor(pw *power) string {
	switch {
	case pw.Rule == passive || pw.Rule == imbuing:
		return ""
	case pw.Name == deflect || pw.Name == redirect:
		return book.Signed(p.deflection(nil).Value()) + " vs the shot"
	default:
		return book.JoinGiven(" ", book.Signed(p.forceCheck(pw).Value()), pw.test())
	}
}
