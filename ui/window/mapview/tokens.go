package mapview

import (
	"math"

	"holoscreen/model"
	"holoscreen/rules/board"
	"holoscreen/ui/window/kit"
)

// The widths of a token, as drawn, from which it has room for its initials, and for its conditions in words.
const (
	lettered = 16
	detailed = 44
)

// TokenRadius is how many cells a token reaches from its middle.
func TokenRadius(token board.Token) float64 { return token.Size/2 - 0.07 }

// Tokens draws tokens: those who are out first, and all their small print last, so that none of it is covered.
func (c Canvas) Tokens(tokens []board.Token) {
	for _, out := range []bool{true, false} {
		for _, token := range tokens {
			if at := c.Drawn(token.At); token.Out == out && c.near(at, at, token.Size*c.Zoom) {
				c.token(token)
			}
		}
	}
	for _, token := range tokens {
		if at := c.Drawn(token.At); token.Size*c.Zoom >= lettered && c.near(at, at, token.Size*c.Zoom) {
			c.badges(token)
		}
		if token.Unseen {
			c.struckEye(token.At.Plus(model.Pt(-0.85, 0.6).Times(TokenRadius(token))))
		}
	}
}

// rounding is the share of a token's width that its corners take. Foes are square, so that colour need not tell the sides apart.
func rounding(token board.Token) float64 {
	if token.Side == model.Foes {
		return 0.22
	}
	return 0.5
}

// Halo draws a token's shape behind it, some units larger all round.
func (c Canvas) Halo(token board.Token, by float64, style kit.Style) {
	side := math.Round(2 * TokenRadius(token) * c.Zoom)
	corner := c.Drawn(token.At).Minus(model.Pt(side/2, side/2))
	style.Corner = rounding(token)*side + by
	c.Box(math.Round(corner.X)-by, math.Round(corner.Y)-by, side+2*by, side+2*by, style)
}

func (c Canvas) token(token board.Token) {
	radius, edge, ink := TokenRadius(token), kit.SideColor(token.Side), kit.Foreground
	side := math.Round(2 * radius * c.Zoom)
	corner, rim := c.Drawn(token.At).Minus(model.Pt(side/2, side/2)), math.Round(max(2, side/14))
	x, y, fill := math.Round(corner.X), math.Round(corner.Y), kit.PaneColor
	if token.Out || token.Unseen {
		fill, edge, ink = fill.Translucent(0.3), edge.Faded(), kit.Muted
	}
	if token.Up {
		c.Halo(token, rim+1, kit.Style{Fill: kit.Warning})
	}
	c.Halo(token, 0, kit.Style{Fill: fill, Border: edge, Width: rim})
	portrait, _ := c.pictures.Portrait(token.Portrait) // initials stand in for one that cannot be read
	if portrait != nil {
		c.Image(x+rim, y+rim, side-2*rim, side-2*rim, portrait, false)
	} else if token.Size*c.Zoom >= lettered {
		c.Node(x-side, y, 3*side, side, kit.Text(token.Initials).Bold().Size(c.textSize(0.36*token.Size, 9, 64)).In(ink).Centered())
	}
	if arm := 0.6 * radius; token.Out {
		c.Path(rim, kit.Danger.Faded(), token.At.Plus(model.Pt(-arm, -arm)), token.At.Plus(model.Pt(arm, arm)))
		c.Path(rim, kit.Danger.Faded(), token.At.Plus(model.Pt(arm, -arm)), token.At.Plus(model.Pt(-arm, arm)))
	} else if token.Health != "" {
		c.Node(x+side/4, y+side*0.86-rim-1, side/2, max(2, rim), kit.HealthBar(int(math.Ceil(100*token.Share)), 100))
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

func (c Canvas) badges(token board.Token) {
	radius, size := TokenRadius(token), c.textSize(0.2, 9, 18)
	code, codeSize := token.Number+token.Letter, size
	if c.view.Public && token.Letter != "" {
		code, codeSize = token.Letter, c.textSize(0.38, 11, 40)
	}
	if code != "" {
		c.Tag(token.At.Plus(model.Pt(0.8*radius, -0.75*radius)), 0, kit.Text(code).Bold().Size(codeSize).In(kit.OnAccent), kit.SideColor(token.Side))
	}
	words, ink := token.Conditions, kit.Warning
	if token.Hidden {
		words, ink = append([]string{"Hidden"}, words...), kit.Secret
	}
	switch {
	case len(words) == 0 || token.Out:
	case token.Size*c.Zoom < detailed:
		c.Disc(token.At.Plus(model.Pt(-0.75*radius, -0.75*radius)), 4/c.Zoom, kit.Style{Fill: ink})
	default:
		text := words[0]
		if len(words) > 1 {
			text += "…"
		}
		// It keeps to the token's own cells, clear of the neighbours' words.
		c.tag(token.At.Plus(model.Pt(0, radius)), 0.35, 1.1*token.Size*c.Zoom, kit.Text(text).Size(size).In(ink), kit.PaneColor.Translucent(0.1))
	}
}
