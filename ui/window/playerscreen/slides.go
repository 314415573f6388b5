package playerscreen

import (
	"strings"

	"holoscreen/model"
	"holoscreen/table/notes"
	"holoscreen/ui/window/kit"
	"holoscreen/ui/window/pageview"
)

// black fills its place, corners and all.
func black() kit.Node {
	return kit.Surface{Key: "black", Paint: func(pen *kit.Pen) { pen.Box(0, 0, pen.Width, pen.Height, kit.Style{Fill: kit.Backdrop}) }}
}

// slide shows a picture whole, as large as it fits.
func (s screen) slide(name model.Picture) kit.Node {
	return kit.Surface{Key: "slide", Paint: func(pen *kit.Pen) {
		slide := s.painter.Pictures.Slide(name, s.painter.Stage)
		if slide.Levels == nil {
			return
		}
		size := slide.Levels[0].Rect.Size()
		scale := min(pen.Width/float64(size.X), pen.Height/float64(size.Y))
		width, height := float64(size.X)*scale, float64(size.Y)*scale
		pen.Image((pen.Width-width)/2, (pen.Height-height)/2, width, height, slide.Covering(int(width*pen.Density())), false)
	}}
}

// glow fills its place with a picture's colours, blurred and dim.
func (s screen) glow(name model.Picture) kit.Node {
	return kit.Surface{Key: "glow", Paint: func(pen *kit.Pen) {
		if blurred := s.painter.Pictures.Slide(name, s.painter.Stage).Covering(0); blurred != nil {
			pen.Image(0, 0, pen.Width, pen.Height, blurred, false)
			pen.Box(0, 0, pen.Width, pen.Height, kit.Style{Fill: kit.Backdrop.Translucent(0.22)})
		}
	}}
}

func (s screen) handout() kit.Node {
	const narrowest = 360 // at which the text of a short page is a sixteenth of the screen's height
	shown := s.view.Handout
	if strings.TrimSpace(shown.Text) == "" {
		return kit.If(shown.Picture != "", s.slide(shown.Picture))
	}
	page := func(width float32) kit.Node {
		text := pageview.Node("page", notes.Read(shown.Text, &notes.Index{}), pageview.Controls{})
		return kit.Box{Fill: kit.PaneColor, X: 40, Y: 24, Node: kit.Fitted("page", width, text)}
	}
	if shown.Picture == "" {
		return kit.Pad(margin, margin, page(narrowest))
	}
	return kit.Pad(margin, margin, kit.Abreast(margin, kit.Share(4, s.slide(shown.Picture)), kit.Share(5, page(narrowest*0.6))))
}
