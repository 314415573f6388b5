package parts

import (
	"fmt"

	"holoscreen/model"
	"holoscreen/table"
	"holoscreen/table/notes"
	"holoscreen/ui/window/desk"
	"holoscreen/ui/window/kit"
	"holoscreen/ui/window/pageview"
)

// Notes shows a text of the GM's, with all that can be pressed in it. It reads the text again only when the campaign has changed.
type Notes struct {
	memo desk.Memo[*reading]
	// typed is a roll that is being typed, and typedFor the key of its table.
	typed, typedFor string
}

type reading struct {
	blocks []notes.Block
	tables []notes.RandomTable
	// faults has, for each table, why it cannot be rolled.
	faults []error
}

func (n *Notes) read(d *desk.Desk, text string) *reading {
	return n.memo.Get(d, text, func() *reading {
		r := &reading{blocks: d.Read(text)}
		r.tables = notes.RandomTables(r.blocks)
		for _, table := range r.tables {
			_, err := table.ByRoll()
			r.faults = append(r.faults, err)
		}
		return r
	})
}

// Blocks is a text as it was read.
func (n *Notes) Blocks(d *desk.Desk, text string) []notes.Block { return n.read(d, text).blocks }

// Page shows a page of notes.
func (n *Notes) Page(d *desk.Desk, key string, page *model.Page) kit.Node {
	controls := n.controls(d, key, page.Text, notes.Link{Kind: notes.ToPage, ID: page.ID}, func(text string) table.Command {
		return table.WritePage{ID: page.ID, Text: &text}
	})
	controls.Picture = func(key, name string) kit.Node { return illustration(d, key, page.Pictures[name]) }
	return pageview.Node(key, n.Blocks(d, page.Text), controls)
}

// Scene shows a scene's notes.
func (n *Notes) Scene(d *desk.Desk, key string, scene *model.Scene) kit.Node {
	return pageview.Node(key, n.Blocks(d, scene.Notes), n.controls(d, key, scene.Notes, notes.Link{Kind: notes.ToScene, ID: scene.ID}, func(text string) table.Command {
		return table.EditScene{ID: scene.ID, Notes: &text}
	}))
}

// Text shows any other text, which has links and rolls alone.
func (n *Notes) Text(d *desk.Desk, key, text string) kit.Node {
	return pageview.Node(key, n.Blocks(d, text), linksAndRolls(d))
}

func linksAndRolls(d *desk.Desk) pageview.Controls {
	return pageview.Controls{Follow: func(link notes.Link) { Follow(d, link) }, Roll: func(roll notes.Roll) {
		if roll.Check == "" {
			rollInPrivate(d, roll.Dice)
		} else {
			askCheckFor(d, roll)
		}
	}}
}

func (n *Notes) controls(d *desk.Desk, key, text string, source notes.Link, write func(text string) table.Command) pageview.Controls {
	r, controls := n.read(d, text), linksAndRolls(d)
	controls.Tick = func(box notes.Box) { d.Run(write(box.Set(text, !box.Ticked))) }
	controls.Above = map[int]kit.Node{}
	for i, random := range r.tables {
		bar := n.drawBar(d, fmt.Sprint(key, "/draw/", source.ID, i), random.Notation, table.RollTable{From: source, Only: i + 1})
		if r.faults[i] != nil {
			bar = kit.Wrap(kit.Long("This cannot be rolled yet: " + r.faults[i].Error() + ".").In(kit.Warning))
		}
		controls.Above[random.Block] = bar
	}
	return controls
}

// illustration is nil for a picture that the page lacks.
func illustration(d *desk.Desk, key string, name model.Picture) kit.Node {
	if name == "" {
		return nil
	}
	const tallest = 340
	slide := d.Pictures().Illustration(name, d.Stage, tallest)
	level := slide.Covering(0)
	if level == nil {
		return kit.Column(0, kit.Problem(slide.Err))
	}
	return kit.ByWidth(func(width float32) kit.Node {
		across, down := float32(level.Rect.Dx()), float32(level.Rect.Dy())
		return kit.Row(0, kit.Sheet(key+string(name), level, min(width, across, tallest*across/down)), kit.Spring())
	})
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
	case notes.ToSection:
	}
}
