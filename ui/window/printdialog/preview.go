package printdialog

import (
	"fmt"
	"image"

	"holoscreen/paper"
	"holoscreen/ui/window/kit"
)

// preview shows one page of a printout: whole, or as wide as there is room for.
type preview struct {
	page   int
	zoomed bool

	drawn   drawing
	picture image.Image
	err     error
	// drawings counts the pictures drawn, so that each has a key of its own.
	drawings int
}

// drawing is all that a picture depends on.
type drawing struct {
	printout     *paper.Printout
	page, pixels int
}

func (p *preview) node(stage *kit.Stage, l layoutResult, height float32) kit.Node {
	const padding, pagerHeight = 8, 36
	if l.err != nil {
		return kit.Box{Fill: kit.Background, X: padding, Y: padding, Node: kit.Middle(kit.Wide(260, kit.Note(kit.Sentence(l.err.Error()))))}
	}
	p.page = max(0, min(p.page, l.printout.Pages()-1))
	turn := func(to int) func() {
		if to < 0 || to >= l.printout.Pages() {
			return nil
		}
		return func() { p.page = to }
	}
	pager := kit.Row(kit.Gap, kit.Button{Key: "print/back", Label: "‹", Do: turn(p.page - 1)}, kit.Button{Key: "print/forward", Label: "›", Do: turn(p.page + 1)},
		kit.Grow(kit.Text(fmt.Sprintf("Page %d of %d", p.page+1, l.printout.Pages()))),
		kit.Either("print/zoom", "Whole page", "Close up", &p.zoomed))
	sheet := kit.ByWidth(func(width float32) kit.Node {
		proportion := float32(l.printout.AspectRatio())
		if !p.zoomed {
			width = min(width, (height-pagerHeight-2*padding)/proportion)
		}
		width = float32(int(width))
		if p.draw(drawing{l.printout, p.page, stage.Pixels(width)}); p.err != nil {
			return kit.Problem(p.err)
		}
		picture := kit.Sheet(fmt.Sprint("print/picture/", p.drawings), p.picture, width)
		if p.zoomed {
			return kit.Scroll{Key: fmt.Sprint("print/page/", p.page), Paged: true, Node: picture}
		}
		return kit.Middle(picture)
	})
	warning := kit.If(l.warning != "", kit.Wrap(kit.Long(l.warning).In(kit.Warning)).AtMost(2))
	return kit.Column(6, kit.Grow(kit.Box{Fill: kit.Background, X: padding, Y: padding, Node: sheet}), warning, pager)
}

func (p *preview) draw(wanted drawing) {
	if wanted != p.drawn {
		p.picture, p.err = wanted.printout.Picture(wanted.page, wanted.pixels)
		p.drawn, p.drawings = wanted, p.drawings+1
	}
}
