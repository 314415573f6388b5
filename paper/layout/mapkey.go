package layout

import (
	"fmt"
	"math"
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/board"
)

var labelStyle = style{bold, 7, black}

// keyColumn is the least width of a column of the key, and keySymbol that of a symbol in it.
const keyColumn, keySymbol = 125, 11

// keyEntry explains something on a map. Its symbol is drawn around 0, 0.
type keyEntry struct {
	symbol     strip
	name, note string
}

func key(entries []keyEntry, width float64) (strips []strip) {
	const indent = keySymbol + 7
	columns := int(width / keyColumn)
	pitch := width / float64(columns)
	for row := range slices.Chunk(entries, columns) {
		var s strip
		for i, e := range row {
			words := stacked(paragraph(pitch-indent-inset, cell{e.name + " ", summaryStyle}, cell{e.note, smallStyle}))
			s.include(e.symbol, float64(i)*pitch+indent/2-1, 2*rowPadding+smallStyle.leading()/2)
			s.include(words, float64(i)*pitch+indent, 2*rowPadding)
			s.height = max(s.height, 2*rowPadding+words.height)
		}
		strips = append(strips, s)
	}
	return strips
}

// legend gives the scale, and explains the kinds of line that the map has.
func (c *chart) legend() []keyEntry {
	const half = keySymbol / 2.0
	entries := []keyEntry{{symbol: strip{marks: []mark{box{-half, -half, keySymbol, keySymbol, 0, gridPen}}}, name: c.Scale.Say(c.Scale.Cell)}}
	entries = append(entries, c.explainMarks()...)
	return entries
}

func (c *chart) drawTokens(situation *rules.Situation) (entries []keyEntry) {
	const smallest, share = 9, 0.86
	for _, token := range c.Tokens {
		who, at, across := situation.Figure(token.Character), c.at(token.At), max(smallest, token.Size*c.cell*share)
		c.include(tokenSymbol(token, across, who.Concealed()), at.x, at.y)
		c.taken = append(c.taken, box{x: at.x - across/2, y: at.y - across/2, width: across, height: across})
		note := join(", ", placeNote(token.At), seatNote(situation, who))
		if token.Out {
			note += ", out"
		}
		entries = append(entries, keyEntry{tokenSymbol(token, keySymbol, who.Concealed()), token.Name, note})
	}
	return entries
}

func (c *chart) drawLabels() (entries []keyEntry) {
	const dot = 1.5
	labels := slices.DeleteFunc(slices.Clone(c.Marks), func(mark model.Mark) bool { return mark.Kind != model.Label })
	for _, mark := range labels {
		at := c.at(c.Bounds().Clamp(mark.Points[0]))
		c.add(solid{box{at.x - dot, at.y - dot, 2 * dot, 2 * dot, dot, tickPen}, black})
	}
	for _, mark := range labels {
		c.drawLabel(mark)
		note := placeNote(mark.Points[0])
		if mark.Secret {
			note += ", GM only"
		}
		entries = append(entries, keyEntry{labelFrame(box{x: -5, y: -3, width: 10, height: 6}, mark.Secret), mark.Text, note})
	}
	return entries
}

// placeNote gives a place by the numbers along the map's edges.
func placeNote(at model.Point) string {
	return unbroken(fmt.Sprintf("at %.0f,%.0f", math.Floor(at.X), math.Floor(at.Y)))
}

// tokenSymbol is white for the party, black for a foe and grey for a neutral, around 0, 0. A hidden one has a dashed frame.
func tokenSymbol(token board.Token, across float64, hidden bool) (s strip) {
	fill, letters := white, style{bold, min(10, across*0.6), black}
	switch {
	case token.Side.Hostile():
		fill, letters.shade = black, white
	case token.Side == model.Neutral:
		fill = faint
	}
	if hidden {
		s = labelFrame(box{x: -across/2 - 1, y: -across/2 - 1, width: across + 2, height: across + 2}, true)
	}
	s.add(solid{box{-across / 2, -across / 2, across, across, across / 2, plainPen}, fill})
	words := cleanText(token.Initials + token.Number)
	letters.size *= min(1, across*0.85/letters.width(words))
	s.centre(words, letters, point{})
	return s
}

// labelFrame clears a patch of the map. Its edge is dashed for what the players do not see.
func labelFrame(frame box, secret bool) (s strip) {
	if frame.pen = tickPen; secret {
		frame.pen.shade = white
	}
	if s.add(solid{frame, white}); secret {
		s.dash(frame.x, frame.y, frame.width, frame.height)
	}
	return s
}

// drawLabel writes a label at or near its place. Where there is no room, it leaves the words to the key.
func (c *chart) drawLabel(mark model.Mark) {
	const padding = 2.5
	at, words := c.at(c.Bounds().Clamp(mark.Points[0])), cleanText(mark.Text)
	first, last := c.at(model.Point{}), c.at(c.Bounds().Max)
	frame := box{width: labelStyle.width(words) + 2*padding, height: labelStyle.leading() + 1}
	frame.x = max(first.x, min(last.x-frame.width, at.x-frame.width/2))
	for _, rows := range []float64{0, -1, 1, -2, 2} {
		frame.y = max(first.y, min(last.y-frame.height, at.y+(rows*1.1-0.5)*frame.height))
		if frame.width <= last.x-first.x && !slices.ContainsFunc(c.taken, frame.overlaps) {
			c.include(labelFrame(frame, mark.Secret), 0, 0)
			c.centre(words, labelStyle, point{frame.x + frame.width/2, frame.y + frame.height/2})
			c.taken = append(c.taken, frame)
			return
		}
	}
}

func (b box) overlaps(other box) bool {
	return b.x < other.x+other.width && other.x < b.x+b.width && b.y < other.y+other.height && other.y < b.y+b.height
}
