package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

// inSight leaves out the texts and shapes that are scrolled away, all of which Fyne would shape, upload and paint.
// Controls stay, for Tab to reach.
func (v *view) inSight() []fyne.CanvasObject {
	if v.scroll == nil || v.height == 0 {
		return v.objects
	}
	const overhang = 16 // letters reach a little beyond their place
	top, bottom := v.scroll.Offset.Y-overhang*v.zoom, v.scroll.Offset.Y+v.scroll.Size().Height+overhang*v.zoom
	seen := make([]fyne.CanvasObject, 0, len(v.objects))
	for _, object := range v.objects {
		switch object.(type) {
		case *canvas.Text, *canvas.Rectangle, *canvas.Line:
			if y := object.Position().Y; y > bottom || y+object.Size().Height < top {
				continue
			}
		}
		seen = append(seen, object)
	}
	return seen
}

// Drawn is all that the view holds, in sight or not.
func (v *view) Drawn() []fyne.CanvasObject { return v.objects }
