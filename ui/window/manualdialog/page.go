package manualdialog

import (
	"fmt"
	"image"

	"github.com/disintegration/imaging"

	"holoscreen/internal/picture"
	"holoscreen/table/notes"
	"holoscreen/ui/manual"
	"holoscreen/ui/window/kit"
	"holoscreen/ui/window/pageview"
)

// place is a page, and how far it has been read. Its nodes are kept, since they remember their sizes.
type place struct {
	page  *manual.Page
	parts []kit.Node
	at    kit.Bookmark
}

func (d *Dialog) placeOf(page *manual.Page, block int) *place {
	return &place{page, d.parts(page, page.Blocks), kit.Bookmark{Part: block}}
}

// placeOfHit keeps the heading in sight of a passage that comes soon after it.
func (d *Dialog) placeOfHit(hit manual.Hit) *place {
	at := kit.Bookmark{Part: hit.Block, Seek: true}
	if hit.Block == hit.Section.From+1 {
		at.Part--
	}
	return &place{hit.Page, d.parts(hit.Page, hit.Blocks()), at}
}

// parts gives pageview no way to roll, so the manual's dice stay text.
func (d *Dialog) parts(page *manual.Page, blocks []notes.Block) []kit.Node {
	return pageview.Parts("manual/"+page.File, blocks, pageview.Controls{Follow: d.follow, Picture: func(key, name string) kit.Node {
		small := d.picture(key, name)
		if small == nil {
			return nil
		}
		return kit.Press{Key: key, Node: kit.Pad(2, 2, small), Do: func() {
			const frame = 125 // with which a picture of the window just fits
			large := d.picture("manual/enlarged", name)
			d.Stage.Show(kit.Dialog{Title: page.Title, Width: min(widest, (d.Stage.Height()-frame)*16/9), Body: func() kit.Node { return large }})
		}}
	}})
}

// picture is as wide as its place allows, and is not decoded until it comes into sight. It is nil for one that is missing.
func (d *Dialog) picture(key, name string) kit.Node {
	data, err := d.manual.Picture(name)
	if err != nil {
		return nil
	}
	size, err := picture.Measure(data)
	if err != nil {
		return nil
	}
	var scaled image.Image
	return kit.ByWidth(func(width float32) kit.Node {
		width = min(width, float32(size.X))
		return kit.Tall(width*float32(size.Y)/float32(size.X), kit.ByHeight(func(float32) kit.Node {
			pixels := max(1, min(size.X, d.Stage.Pixels(width)))
			if scaled == nil || scaled.Bounds().Dx() != pixels {
				whole, err := picture.Decode(data)
				if err != nil {
					return kit.Problem(err)
				}
				scaled = imaging.Resize(whole, pixels, 0, imaging.CatmullRom)
			}
			return kit.Row(0, kit.Layers(kit.Sheet(fmt.Sprint(key, "/", pixels), scaled, width), kit.Box{Border: kit.Muted.Faded(), Node: kit.Space(0, 0)}))
		}))
	})
}
