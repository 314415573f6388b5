package layout

import (
	"slices"
	"strings"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/board"
	"holoscreen/rules/narrate"
	"holoscreen/table/notes"
)

// Pack is the GM's pages: perhaps a page of notes, and then some scenes.
type Pack struct {
	// Title is empty if there is no page. NPCs are those whom it names.
	Title, Summary string
	Notes          []notes.Block
	NPCs           []*model.Character
	// Clocks are the campaign's.
	Clocks    []model.Clock
	Scenes    []Scene
	Portraits map[model.Picture]*Picture
	// Pictures are those in the Notes, by name.
	Pictures map[string]*Picture
	// Tables are the pages of random tables that the rest leads to.
	Tables []TablePage
}

// TablePage is a page of random tables.
type TablePage struct {
	Title  string
	Blocks []notes.Block
}

// Scene is a scene from its start, or from where it stands.
type Scene struct {
	*rules.Situation
	// Outlook is its forecast, if any.
	Outlook string
	// Picture, Map and the map's Ground may be nil.
	Picture, Ground *Picture
	Map             *board.View
}

// AddPack adds a pack, whose parts run on from one another.
func (d *Document) AddPack(pack Pack) {
	if pack.Title == "" && len(pack.Scenes) == 0 {
		return
	}
	onPage, casts := d.casts(pack)
	d.add(part{note: "for the GM only", smallest: 0.88, fill: func(f *flow) {
		if pack.Title != "" {
			f.open(pack.Title, header(pack.Title, pack.Summary, headerCorner{}, f.width), 0)
			f.stack(0, markdown(pack.Notes, pack.Pictures, f.width)...)
			placeCards(f, onPage)
		}
		f.stack(0, clockStrips("THE CAMPAIGN’S CLOCKS", pack.Clocks, f.width)...)
		for i, scene := range pack.Scenes {
			d.placeScene(f, scene, casts[i])
		}
		for _, page := range pack.Tables {
			const keptRows = 260
			rows := markdown(page.Blocks, nil, f.width)
			f.open(page.Title, header(page.Title, "", headerCorner{}, f.width), min(keptRows, heightOf(rows)))
			f.stack(0, rows...)
		}
	}})
}

// open begins a stretch of the flow under its own header, on a new page unless there is room below the header for what must follow.
func (f *flow) open(name string, header strip, following float64) {
	const gap = 20
	f.running = strip{}
	if f.at.y > 0 {
		f.at.y += gap
	}
	if header.height+following > f.room() {
		f.turnPage()
	}
	f.place(0, header)
	f.running = runningHeader(name, f.width)
}

func (d *Document) placeScene(f *flow, scene Scene, cast sceneCast) {
	d.placeOpening(f, scene, cast.others)
	// The map and the cards go in whichever order leaves less of this page blank.
	mapFirst := scene.Map != nil && cellIn(scene.Map.Plane, f, f.room()) > 0
	if mapFirst {
		placeMap(f, scene)
	}
	placeCards(f, cast.cards)
	if scene.Map != nil && !mapFirst {
		placeMap(f, scene)
	}
}

// placeOpening places a scene's header, and then its words beside its picture. The turn order is there too, unless it needs the page's width.
func (d *Document) placeOpening(f *flow, scene Scene, others []cell) {
	const pictureWidth, pictureHeight, keptWords = 170, 130, 160
	e, width := scene.Scene, f.width
	var picture []strip
	if scene.Picture != nil {
		w, h := within(scene.Picture.size, pictureWidth, pictureHeight)
		picture, width = []strip{{height: inset + h, marks: []mark{photo{0, inset, w, h, scene.Picture}}}}, width-w-columnGap
	}
	words := slices.Concat(readAloud(e.Text, width), spaced(inset, markdown(notes.Read(e.Notes, &notes.Index{}), nil, width)), spaced(inset, paragraph(width, others...)),
		clockStrips("CLOCKS", e.Clocks, width))
	var summary []string
	var corner headerCorner
	var below []strip
	if e.Title != "" {
		summary = append(summary, "“"+e.Title+"”")
	}
	if e.Running() {
		summary = append(summary, "In "+narrate.Stage(&e))
	}
	if scene.Hostile() {
		summary, corner = append(summary, scene.Outlook), roundBoxes(e.Round)
		rows := d.turnOrder(scene.Situation)
		if lines := closeGrid(rows, width); picture == nil || len(lines) == len(rows) {
			words = append(words, withHeading("TURN ORDER", lines, width)...)
		} else {
			below = withHeading("TURN ORDER", closeGrid(rows, f.width), f.width)
		}
	}
	f.open(e.Name, header(e.Name, join(" · ", summary...), corner, f.width), max(min(keptWords, heightOf(words)), heightOf(picture)))
	f.stackSideBySide(words, picture, width+columnGap)
	f.stack(0, below...)
	f.stack(0, d.trackStrips(scene.Situation, f.width)...)
}

// readAloud sets text apart with a bar, as it was typed.
func readAloud(words string, width float64) (strips []strip) {
	const indent = 10
	for typed := range strings.Lines(words) {
		strips = append(strips, spaced(rowPadding, paragraph(width-indent, cell{typed, style{italic, 10, black}}))...)
	}
	if len(strips) == 0 {
		return nil
	}
	caption := paragraph(width-indent, cell{"READ ALOUD", style{bold, 7, grey}})
	caption[0].keep = true
	strips = indented(indent, append(caption, strips...))
	for i := range strips {
		strips[i].add(line{1.5, 0, 1.5, strips[i].height, pen{3, black}})
	}
	return spaced(inset, strips)
}
