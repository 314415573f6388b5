package layout

import (
	"slices"

	"holoscreen/internal/lists"
)

const (
	cardPadding = 7
	// smallestCard is how far a card's contents shrink before the card grows.
	smallestCard = 0.84
)

// card is something to cut out.
type card struct {
	name string
	// largest is the scale of its contents, where there is room.
	largest float64
	fill    func(width float64) []strip
	// dense, if set, is a closer setting, to keep the card to one place of a grid.
	dense func(width float64) []strip
}

// cutOut frames a card at the first of the heights that holds it. With none given, it is as tall as its contents.
// Only contents that are too long for tallest go on to further cards.
func (c card) cutOut(width, tallest float64, heights ...float64) (cards []strip) {
	inner := width - 2*cardPadding
	if len(heights) == 0 {
		heights = []float64{min(tallest, heightOf(c.fill(inner))+2*cardPadding)}
	}
	for i, height := range heights {
		fills := []func(float64) []strip{c.fill}
		if i == 0 && len(heights) > 1 && c.dense != nil {
			fills = append(fills, c.dense)
		}
		for _, fill := range fills {
			for scale := c.largest; scale > smallestCard-shrinkStep/2; scale -= shrinkStep {
				if strips := fill(inner / scale); heightOf(strips)*scale+2*cardPadding <= height+rounding {
					return []strip{cutLines(strips, scale, width, height)}
				}
			}
		}
	}
	for strips := c.fill(inner); ; {
		taken, room := 0, tallest-2*cardPadding
		for taken < len(strips) && (strips[taken].height <= room || taken < 2) {
			taken, room = taken+1, room-strips[taken].height
		}
		cards = append(cards, cutLines(strips[:taken], 1, width, tallest))
		if taken == len(strips) {
			return cards
		}
		strips = slices.Concat([]strip{stacked(paragraph(inner, cell{c.name + ", continued", strongStyle}))}, strips[taken:])
	}
}

func cutLines(contents []strip, scale, width, height float64) strip {
	s := strip{height: height, marks: page(nil).withScaled(stacked(contents).marks, scale, cardPadding, cardPadding)}
	s.dash(0, 0, width, height)
	return s
}

// addCards fills pages with a grid of cards. One may take up to span rows.
func (d *Document) addCards(columns, rows, span int, cards []card) {
	if len(cards) == 0 {
		return
	}
	d.add(part{fill: func(f *flow) {
		heights := make([]float64, span)
		for i := range heights {
			heights[i] = f.height * float64(i+1) / float64(rows)
		}
		cut := lists.Map(cards, func(c card) []strip { return c.cutOut(f.width/float64(columns), heights[span-1], heights...) })
		f.packCards(columns, slices.Concat(cut...))
	}})
}

// placeCards sets cards two abreast below what is on the page, each as tall as it needs.
// One that would leave much of the other column blank goes across the page.
func placeCards(f *flow, cards []card) {
	const tallShare = 0.4
	if len(cards) == 0 {
		return
	}
	var wide, narrow []strip
	for _, c := range cards {
		if cut := c.cutOut(f.width/2, f.pageHeight()); heightOf(cut) > tallShare*f.pageHeight() {
			wide = append(wide, c.cutOut(f.width, f.pageHeight())...)
		} else {
			narrow = append(narrow, cut...)
		}
	}
	f.at.y += sectionGap
	if len(wide) > 0 && wide[0].height > f.room() { // the others may fill this page
		f.packCards(2, narrow)
		narrow = nil
	}
	f.stack(0, wide...)
	f.packCards(2, narrow)
}
