package gurps

import (
	"cmp"
	"fmt"
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/book"
)

func (p profile) lightAndDark() []rules.Block {
	dark := p.counter(book.KeyDarkSide, p.darkSide())
	dark.Note = book.If(p.fallsWith(1), book.NearFall)
	blocks := []rules.Block{
		rules.Pips{Stat: p.counter(keyForcePoints, p.forcePoints), Max: maxForcePoints, Tone: rules.Info},
		rules.Pips{Stat: dark, Max: max(p.darkLimit()+1, p.darkSide()), Tone: rules.Danger},
	}
	if p.fallen() {
		blocks = append(blocks, p.Settings(p.c, keyFallen, keyDarkTrait))
	}
	return blocks
}

func (p profile) forceBlocks() []rules.Block {
	chips := rules.Chips{Groups: []string{groupPaths, groupTechniques}}
	for _, t := range slices.Concat(p.Path, p.Technique) {
		if p.c.Knows(t.Name) {
			chips.Items = append(chips.Items, p.learnedChip(&t))
		}
	}
	blocks := []rules.Block{chips}
	if powers := p.powerChips(); len(powers) > 0 {
		blocks = append(blocks, rules.Chips{Items: powers, Brief: true})
	}
	var asked []string
	for level, key := range []string{keySensing5, keySensing6} {
		if p.rank(pathOfSensing) >= 5+level {
			asked = append(asked, key)
		}
	}
	if len(asked) > 0 {
		blocks = append(blocks, p.Settings(p.c, asked...))
	}
	return blocks
}

func (p profile) learnedChip(t *trait) rules.Chip {
	chip := rules.Chip{Name: t.Name, Summary: t.Summary, Learned: true, Facts: []string{book.Plural(t.Cost*p.rank(t.Name), "point")}}
	if t.Ranks > 0 {
		chip.Rank = p.rank(t.Name)
	}
	switch t.Name {
	case pathOfSpeed:
		chip.Facts = append(chip.Facts, book.Plural(p.dodgesLeft(), "automatic dodge")+" left")
	case pathOfCombat:
		chip.Facts = append(chip.Facts, fmt.Sprintf("dissipates %dd", chip.Rank))
	case forceStrength:
		chip.Facts = append(chip.Facts, cmp.Or(book.If(p.rerollIsFree(), "free re-roll ready"), "free re-roll used"))
	}
	return chip
}

// powerChips are what the character's skill, paths and techniques let them do, with their own figures.
func (p profile) powerChips() (chips []rules.Chip) {
	for _, f := range p.knownPowers() {
		chip := rules.Chip{Name: f.Name, Summary: f.Summary}
		if figure := f.facts(p); figure != "" {
			chip.Facts = []string{figure}
		}
		chips = append(chips, chip)
	}
	return chips
}

// traitChips also lists what the rules do not have, so that it can be taken off.
func (p profile) traitChips() rules.Chips {
	chips := rules.Chips{Groups: []string{groupTraits}}
	for i := range p.Trait {
		if p.c.Knows(p.Trait[i].Name) {
			chips.Items = append(chips.Items, p.learnedChip(&p.Trait[i]))
		}
	}
	for _, learned := range p.c.Learned {
		if p.traits[learned.Name] == nil {
			chips.Items = append(chips.Items, rules.Chip{Name: learned.Name, Learned: true, Idle: "not in these rules"})
		}
	}
	for _, entry := range p.c.Own {
		if entry.Kind == kindTrait {
			chips.Items = append(chips.Items, p.ownChip(entry))
		}
	}
	if p.fallen() {
		chips.Items = append(chips.Items, rules.Chip{Name: "Machiavellian", Summary: "The fallen scheme, and must give in to their worst impulses daily."})
	}
	return chips
}

func (p profile) ownChip(entry model.Custom) rules.Chip {
	chip := rules.Chip{
		Name: entry.Name, Summary: entry.Values.Text(formNote), Rank: entry.Values.Int(formLevel), Own: true,
		Facts: []string{book.Plural(p.ownTraitCost(entry), "point")},
	}
	if t := p.listedTrait(entry.Name); t != nil {
		chip.Summary = book.AsSentences(chip.Summary, t.Summary)
	}
	return chip
}
