package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
)

// wheelCover lies unseen over an entry and takes only the wheel, which Fyne's entry would keep even with nothing to scroll.
type wheelCover struct {
	widget.BaseWidget
	view *view
	// notes scrolls the text of an entry with several lines.
	notes *container.Scroll
}

func newWheelCover(v *view) *wheelCover {
	cover := &wheelCover{view: v}
	cover.ExtendBaseWidget(cover)
	return cover
}

func (*wheelCover) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(container.NewWithoutLayout())
}

// Scrolled moves the notes as far as they go, and then what the entry is in.
func (c *wheelCover) Scrolled(e *fyne.ScrollEvent) {
	if c.notes != nil {
		before := c.notes.Offset
		if c.notes.Scrolled(e); c.notes.Offset != before {
			return
		}
	}
	c.view.wheel(e)
}
