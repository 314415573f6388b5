package parts

import (
	"holoscreen/table/notes"
	"holoscreen/ui/window/desk"
	"holoscreen/ui/window/kit"
	"holoscreen/ui/window/pageview"
)

// Markdown shows a page of notes, with its names as links.
func Markdown(d *desk.Desk, key string, blocks []notes.Block) kit.Node {
	return pageview.Node(key, blocks, func(link notes.Link) { Follow(d, link) })
}

// Follow goes to what a link stands for.
func Follow(d *desk.Desk, link notes.Link) {
	switch link.Kind {
	case notes.ToCharacter:
		d.ShowCharacter(link.ID)
	case notes.ToScene:
		d.ShowScene(link.ID)
	case notes.ToPage:
		d.ShowPage(link.ID)
	}
}
