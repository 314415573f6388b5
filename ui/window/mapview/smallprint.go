package mapview

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/board"
	"holoscreen/ui/window/kit"
)

// slip is a label cut close to its letters, and the part of the surface that it takes.
type slip struct {
	label kit.Label
	model.Rect
}

// slipOf returns a slip with its middle at 0, 0.
func (c Canvas) slipOf(text string, size float32, ink kit.Color) slip {
	label := kit.Text(text).Bold().Size(size).In(ink).Centered()
	width, _ := c.Measure(label)
	half := model.Pt(width/2+float64(size)*0.2, float64(size)*0.56)
	return slip{label, model.Rect{Min: half.Times(-1), Max: half}}
}

func (s slip) moved(by model.Point) slip {
	return slip{s.label, model.Rect{Min: s.Min.Plus(by), Max: s.Max.Plus(by)}}
}

func (s slip) covers(part model.Rect) bool {
	return s.Min.X < part.Max.X && part.Min.X < s.Max.X && s.Min.Y < part.Max.Y && part.Min.Y < s.Max.Y
}

func (c Canvas) stick(s slip, fill kit.Color) {
	at, size := rounded(s.Min), rounded(s.Size())
	c.Box(at.X, at.Y, size.X, size.Y, kit.Style{Fill: fill, Corner: size.Y / 4})
	c.Node(at.X-1, at.Y, size.X+2, size.Y, s.label)
}

// smallPrint writes each token's tag on its corner, and its conditions wherever they cover nobody else. It returns the room that all these take.
func (c Canvas) smallPrint(tokens []*board.Token) []model.Rect {
	taken := make([]model.Rect, 0, 3*len(tokens))
	for _, token := range tokens {
		part := widened(c.outline(*token), -0.06*c.Zoom)
		if hasBar(*token) {
			part.Max.Y = c.withBar(*token).Max.Y - 1
		}
		taken = append(taken, part)
	}
	for _, token := range tokens {
		tag := c.tagSlip(*token)
		c.stick(tag, kit.Background)
		taken = append(taken, widened(tag.Rect, -1))
		c.riders(*token)
	}
	for _, out := range []bool{false, true} { // those who still fight have the first pick
		for _, token := range tokens {
			if words := conditions(*token); token.Out == out && len(words) > 0 {
				taken = append(taken, c.writeConditions(*token, words, taken))
			}
		}
	}
	return taken
}

// riders are named on their vehicle, up from its foot, for as many as leave its top in view.
func (c Canvas) riders(token board.Token) {
	const longest = 10
	part, size := c.outline(token), c.textSize(0.26, 9, 14)
	if c.view.Public {
		size = c.textSize(0.42, 9, 22)
	}
	pitch, riders := 1.25*float64(size), token.Riders
	if room := max(1, int(0.7*part.Size().Y/pitch)); len(riders) > room {
		rest := board.Rider{Name: fmt.Sprintf("+%d", len(riders)-room+1), Up: slices.ContainsFunc(riders[room-1:], func(r board.Rider) bool { return r.Up })}
		riders = append(slices.Clip(riders[:room-1]), rest)
	}
	for i, rider := range riders {
		ink, fill, name := kit.Foreground, kit.Background, []rune(rider.Name)
		if rider.Up {
			ink, fill = kit.OnAccent, kit.Warning
		} else if rider.Out {
			ink = kit.Muted
		}
		if len(name) > longest {
			name = append(name[:longest-1], '…')
		}
		s := c.slipOf(string(name), size, ink)
		c.stick(s.moved(model.Pt(part.Min.X+s.Max.X, part.Max.Y-part.Size().Y/8-pitch*(float64(len(riders)-i)-0.5))), fill)
	}
}

func (c Canvas) tagSlip(token board.Token) slip {
	size, ink, part := c.textSize(0.26, 9, 18), kit.Foreground, c.outline(token)
	if c.view.Public {
		size = c.textSize(0.5-0.045*float64(min(4, len([]rune(token.Tag)))), 9, 24)
	}
	if token.Out {
		ink = kit.Muted
	}
	tag := c.slipOf(token.Tag, size, ink)
	return tag.moved(model.Pt(part.Max.X+0.18*c.Zoom-tag.Max.X, part.Min.Y-0.22*c.Zoom+tag.Max.Y))
}

// conditions puts Prone last, since the token's shape says it too. Of one who is out it says only why.
func conditions(token board.Token) []string {
	words := slices.DeleteFunc(slices.Clone(token.Conditions), func(word string) bool { return word == rules.Prone })
	switch {
	case token.Out && token.Health == "Down":
		return []string{token.Health}
	case token.Out:
		return words[max(0, len(words)-1):]
	case token.Hidden:
		words = slices.Insert(words, 0, "Hidden")
	}
	if lying(token) {
		words = append(words, rules.Prone)
	}
	return words
}

// writeConditions says as much as there is room for beside a token, and returns the room that it took.
func (c Canvas) writeConditions(token board.Token, words []string, taken []model.Rect) model.Rect {
	size, ink, fill := c.textSize(0.26, 10, 14), kit.Background, kit.Foreground
	if c.view.Public {
		size = c.textSize(0.48, 10, 24)
	}
	if token.Out {
		ink, fill = kit.Foreground, kit.Control
	} else if token.Hidden {
		fill = kit.Secret
	}
	more := ""
	if len(words) > 1 {
		more = "…" // a count would read as a bonus
	}
	const widest = 5 // cells
	part := c.withBar(token)
	smaller := max(10, float32(math.Round(0.78*float64(size))))
	for _, whole := range []slip{c.slipOf(strings.Join(words, ", "), size, ink), c.slipOf(words[0]+more, size, ink), c.slipOf(words[0]+more, smaller, ink)} {
		if placed, ok := c.beside(part, whole, taken); ok && whole.Size().X <= max(100, widest*c.Zoom) {
			c.stick(placed, fill)
			return placed.Rect
		}
	}
	if token.Out { // the cross says enough
		return model.Rect{}
	}
	count, ok := c.beside(part, c.slipOf(fmt.Sprintf("+%d", len(words)), smaller, ink), taken)
	if !ok { // one who is hemmed in has it on their edge, under the tag
		count = count.moved(model.Pt(part.Max.X+count.Max.X/2, c.tagSlip(token).Max.Y+count.Max.Y))
	}
	c.stick(count, fill)
	return count.Rect
}

// beside finds a place for a slip against a token's edge, on the surface and clear of what is taken.
func (c Canvas) beside(token model.Rect, s slip, taken []model.Rect) (slip, bool) {
	middle, surface := token.Min.Plus(token.Max).Times(0.5), model.Rect{Max: model.Pt(c.Width, c.Height)}
	below, low, overhang := token.Max.Y+s.Max.Y, token.Max.Y-s.Max.Y, max(0, s.Max.X-token.Size().X/2)
	for _, at := range [...]model.Point{
		{X: middle.X, Y: below}, {X: middle.X + overhang, Y: below}, {X: middle.X - overhang, Y: below},
		{X: token.Max.X + s.Max.X, Y: low}, {X: token.Min.X - s.Max.X, Y: low},
		{X: token.Max.X + s.Max.X, Y: middle.Y}, {X: token.Min.X - s.Max.X, Y: middle.Y},
		{X: token.Max.X + s.Max.X, Y: token.Max.Y}, {X: token.Min.X - s.Max.X, Y: token.Max.Y}, {X: middle.X, Y: token.Min.Y - 0.22*c.Zoom - s.Max.Y},
	} {
		if placed := s.moved(at); surface.Has(placed.Min) && surface.Has(placed.Max) && !slices.ContainsFunc(taken, placed.covers) {
			return placed, true
		}
	}
	return s, false
}
