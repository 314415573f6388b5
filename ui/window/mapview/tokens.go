package mapview

import (
	"math"
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/board"
	"holoscreen/ui/window/kit"
)

// lettered is the width of a token, as drawn, from which it has room for an emblem and words.
const lettered = 16

// TokenRadius is how many cells a token reaches from its middle.
func TokenRadius(token board.Token) float64 { return token.Size/2 - 0.07 }

// Tokens draws tokens: those who are out first, and all their small print last, so that none of it is covered.
// It returns the parts of the surface that are to be read, which a later label should keep off.
func (c Canvas) Tokens(all []board.Token) []model.Rect {
	c.things(false)
	defer c.things(true)
	tokens := make([]*board.Token, 0, len(all))
	for i := range all {
		if at := c.Drawn(all[i].At); c.near(at, at, all[i].Size*c.Zoom) {
			tokens = append(tokens, &all[i])
		}
	}
	for _, token := range tokens {
		if token.Out {
			c.token(*token)
		}
	}
	for _, token := range tokens {
		if token.Up {
			c.spotlight(*token)
		}
	}
	for _, token := range tokens {
		if !token.Out {
			c.token(*token)
		}
	}
	taken := c.smallPrint(slices.DeleteFunc(slices.Clone(tokens), func(token *board.Token) bool { return token.Size*c.Zoom < lettered }))
	for _, token := range tokens {
		if token.Lamp.Radius > 0 {
			c.Lamp(token.At.Plus(model.Pt(-0.95, 0.3).Times(TokenRadius(*token))), token.Lamp)
		}
		if token.Unseen {
			c.struckEye(token.At.Plus(model.Pt(-0.85, -0.75).Times(TokenRadius(*token))))
		}
	}
	return taken
}

func lying(token board.Token) bool {
	return !token.Out && slices.Contains(token.Conditions, rules.Prone)
}

// outline is the part of the surface that a token covers. One who lies is flatter, and one who is out is smaller.
func (c Canvas) outline(token board.Token) model.Rect {
	size := model.Pt(1, 1)
	if token.Out {
		size = model.Pt(0.8, 0.8)
	} else if lying(token) {
		size = model.Pt(1.08, 0.64)
	}
	size = size.Times(2 * TokenRadius(token) * c.Zoom)
	corner := rounded(c.Drawn(token.At).Minus(size.Times(0.5)))
	return model.Rect{Min: corner, Max: corner.Plus(rounded(size))}
}

func rounded(p model.Point) model.Point { return model.Pt(math.Round(p.X), math.Round(p.Y)) }

// Halo draws a token's shape behind it, some units larger all round. Those who are hostile are square, and the rest round.
func (c Canvas) Halo(token board.Token, by float64, style kit.Style) {
	part := widened(c.outline(token), by)
	if style.Corner = part.Size().Y / 2; token.Side.Hostile() {
		style.Corner = part.Size().Y/8 + by/2
	}
	c.Box(part.Min.X, part.Min.Y, part.Size().X, part.Size().Y, style)
}

// spotlight marks whose turn it is. It lies under the neighbours, so that it hides none of them.
func (c Canvas) spotlight(token board.Token) {
	ring := math.Round(max(4, min(16, 0.16*c.Zoom)))
	c.Halo(token, 2.5*ring, kit.Style{Fill: kit.Warning.Translucent(0.6)})
	c.Halo(token, ring, kit.Style{Fill: kit.Warning})
}

// paints are a token's colours. The party and its foes are solid and other sides hollow, so that colour need not tell them apart.
func paints(token board.Token, width float64) (style kit.Style, ink kit.Color) {
	side := kit.SideColor(token.Side)
	style, ink = kit.Style{Fill: side, Border: kit.Background, Width: math.Round(max(1, width/28))}, kit.OnAccent
	switch {
	case token.Out:
		style.Fill, style.Border, ink = kit.Control, side.Faded(), kit.Muted
	case token.Side != model.Party && token.Side != model.Foes:
		style, ink = kit.Style{Fill: kit.PaneColor, Border: side, Width: math.Round(max(1.5, width/16))}, kit.Foreground
	}
	if token.Unseen {
		style.Fill = style.Fill.Translucent(0.35)
	}
	return style, ink
}

// barOverhang is the share of a health bar that hangs below its token.
const barOverhang = 0.3

func hasBar(token board.Token) bool { return !token.Out && token.Health != "" && token.Share < 1 }

func (c Canvas) barHeight(outline model.Rect) float64 {
	return math.Round(max(3, min(outline.Size().X, 2*c.Zoom)/6))
}

// withBar is a token's outline, down to the foot of its health bar.
func (c Canvas) withBar(token board.Token) model.Rect {
	part := c.outline(token)
	if hasBar(token) {
		part.Max.Y += math.Ceil(barOverhang*c.barHeight(part)) + 1
	}
	return part
}

func (c Canvas) token(token board.Token) {
	part := c.outline(token)
	size := part.Size()
	style, ink := paints(token, size.X)
	c.Halo(token, 0, style)
	c.face(token, part, ink)
	switch bar := c.barHeight(part); {
	case token.Out:
		arm := 0.7 * TokenRadius(token)
		c.Path(bar*0.55, kit.Foreground, token.At.Plus(model.Pt(-arm, -arm)), token.At.Plus(model.Pt(arm, arm)))
		c.Path(bar*0.55, kit.Foreground, token.At.Plus(model.Pt(arm, -arm)), token.At.Plus(model.Pt(-arm, arm)))
	case hasBar(token):
		x, y, width := part.Min.X+1, part.Max.Y-bar*(1-barOverhang), size.X-2
		c.Box(x-1, y-1, width+2, bar+2, kit.Style{Fill: kit.Background, Corner: bar})
		c.Node(x, y, width, bar, kit.HealthBar(int(math.Ceil(100*token.Share)), 100))
	}
}

// face draws the portrait or else the emblem, which also stands in for a portrait that cannot be read.
func (c Canvas) face(token board.Token, part model.Rect, ink kit.Color) {
	square := func(share float64) (x, y, side float64) {
		side = math.Round(share * part.Size().Y)
		return part.Min.X + (part.Size().X-side)/2, part.Min.Y + (part.Size().Y-side)/2, side
	}
	share := 0.66
	if token.Side.Hostile() || lying(token) {
		share = 0.76
	}
	if portrait, _ := c.pictures.Portrait(token.Portrait); portrait != nil {
		x, y, side := square(0.8)
		c.Square(x, y, side, portrait)
	} else if token.Size*c.Zoom >= lettered {
		x, y, side := square(share)
		c.Emblem(x, y, side, token.Emblem, ink, lying(token))
	}
}

// struckEye marks what the players cannot see.
func (c Canvas) struckEye(place model.Point) {
	at, half := c.Drawn(place), math.Round(max(5, min(11, c.Zoom/5)))
	if !c.near(at, at, half) {
		return
	}
	c.Box(at.X-half, at.Y-0.7*half, 2*half, 1.4*half, kit.Style{Fill: kit.Secret, Corner: half})
	c.Disc(place, 0.4*half/c.Zoom, kit.Style{Fill: kit.OnAccent})
	c.Line(at.X-0.8*half, at.Y+0.8*half, at.X+0.8*half, at.Y-0.8*half, 1.5, kit.Foreground)
}
