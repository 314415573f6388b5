package layout

import (
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
)

// AddPowers adds a card for each power of each character, nine to a page.
func (d *Document) AddPowers(characters []*model.Character) {
	const largest = 1.12
	var cards []card
	for _, c := range characters {
		for _, power := range d.job.Rules.PowerCards(c.Fresh()) { // a card outlasts a wound or a bonus
			cards = append(cards, card{name: power.Name, largest: largest, fill: func(width float64) []strip { return powerFace(power, c.Name, width) }})
		}
	}
	d.addCards(3, 3, 1, cards)
}

func powerFace(power rules.PowerCard, owner string, width float64) []strip {
	head := stacked(slices.Concat(paragraph(width, cell{power.Name, figureStyle}), paragraph(width, cell{owner, smallStyle})))
	head.height += inset
	head.underline(width, plainPen)
	var facts [][]cell
	for _, fact := range power.Facts {
		if fact.Text != "" {
			facts = append(facts, []cell{{fact.Label, asideStyle}, {fact.Text, strongStyle}})
		}
	}
	strips := append([]strip{head}, closeGrid(facts, width)...)
	for _, words := range power.Text {
		strips = append(strips, spaced(2*inset, indented(inset, paragraph(width-2*inset, cell{words, bodyStyle})))...)
	}
	return strips
}
