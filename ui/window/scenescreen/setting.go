package scenescreen

import (
	"path/filepath"
	"slices"

	"holoscreen/internal/picture"
	"holoscreen/model"
	"holoscreen/rules/fight"
	"holoscreen/rules/narrate"
	"holoscreen/table"
	"holoscreen/ui/window/kit"
	"holoscreen/ui/window/mapscreen"
	"holoscreen/ui/window/parts"
	"holoscreen/ui/window/vehicledialog"
	"holoscreen/ui/window/warbanddialog"
)

// setting is what the players get of a scene: its title, its picture and its map.
func (s *Screen) setting(f *fight.Fight) kit.Node {
	id := f.Scene.ID
	title := kit.Entry{Key: s.key("title"), Text: f.Scene.Title, Hint: "What the players call it, if anything", Commit: func(text string) {
		s.desk.Run(table.EditScene{ID: id, Title: &text})
	}}
	line := func(label string, node kit.Node) kit.Node {
		return kit.Row(kit.Gap, kit.Wide(46, kit.Caption(label)), kit.Grow(node))
	}
	return kit.Column(kit.Gap, line("Title", title), line("Picture", s.pictureRow(&f.Scene)), line("Map", s.mapRow(f)), line("Party", s.party(f)), line("Clocks", s.clocks(id)),
		kit.If(f.HasVehicles(), line("Chase", vehicledialog.Chase(s.desk, "scenes/chase/"))),
		kit.If(s.desk.Table.Warbands().Offered(), line("Sides", warbanddialog.Sides(s.desk, "scenes/warband/"))))
}

// clocks keeps to one line: the scene's, each of which opens to be changed, or a list of them if they are many.
func (s *Screen) clocks(scene model.ID) kit.Node {
	const place, most = "scenes/clock/", 2
	clocks := slices.DeleteFunc(s.desk.Table.Clocks(scene), func(c table.ListedClock) bool { return c.Scene == "" })
	faces := kit.Each(clocks, func(c table.ListedClock) kit.Node {
		return kit.Shrink(kit.Press{Key: place + c.Name, Do: func() { parts.EditClock(s.desk, c) }, Node: kit.Pad(2, 2, parts.ClockFace(place, c))})
	})
	all := kit.Dropdown("scenes/clocks", narrate.Count(len(clocks), "clock"), func() {
		kit.PickFrom(s.desk.Stage, clocks, func(c table.ListedClock) kit.Option {
			return kit.Option{Label: c.Name, Hint: c.Standing(), Do: func() { parts.EditClock(s.desk, c) }}
		})
	})
	if len(clocks) > most {
		faces = []kit.Node{all}
	}
	return kit.Row(6, append(faces, kit.Button{Key: "scenes/new-clock", Label: "Add…", Do: func() { parts.AskClock(s.desk) }})...)
}

func (s *Screen) pictureRow(e *model.Scene) kit.Node {
	id := e.ID
	choose := kit.Button{Key: "scenes/picture", Label: "Choose…", Do: func() {
		parts.AskFile(s.desk, "A picture of the scene", parts.PictureEndings, func(path string) { s.setPicture(id, path) })
	}}
	if e.Picture == "" {
		return kit.Row(kit.Gap, choose, kit.Shrink(kit.Caption("or drop one on the window")))
	}
	choose.Label = "Change…"
	remove := kit.Button{Key: "scenes/no-picture", Label: "Remove", Do: s.desk.Runs(table.EditScene{ID: id, Image: new([]byte)})}
	return kit.Row(6, s.thumbnail(e.Picture), choose, remove)
}

func (s *Screen) thumbnail(name model.Picture) kit.Node {
	stage := s.desk.Stage
	return parts.SmallPicture(stage, "scenes/thumbnail/"+string(name), s.desk.Pictures().Slide(name, stage))
}

func (s *Screen) setPicture(scene model.ID, path string) {
	parts.ReadSlides(s.desk, []string{path}, func(slides []picture.Slide) { s.desk.Run(table.EditScene{ID: scene, Image: &slides[0].Whole}) })
}

// TakePicture asks what a dropped picture is to the scene in view, since nothing in the file tells.
func (s *Screen) TakePicture(path string) {
	id := s.open()
	s.desk.Stage.Pick(&kit.Picker{Width: 380, Options: []kit.Option{
		{Group: filepath.Base(path), Label: "The scene’s picture", Detail: "The players see it while there is no map", Do: func() { s.setPicture(id, path) }},
		{Group: filepath.Base(path), Label: "The scene’s map", Detail: "To place tokens on", Do: func() { mapscreen.Import(s.desk, id, path) }},
	}})
}

func (s *Screen) mapRow(f *fight.Fight) kit.Node {
	name, place := "No map", kit.Node(nil)
	if m := s.desk.Table.Maps().Get(f.Scene.Map); m != nil {
		name, place = m.Name, kit.Button{Key: "scenes/tokens", Label: "Place tokens", Do: s.placeTokens}
	}
	return kit.Row(6, kit.Shrink(kit.Dropdown("scenes/map", name, func() { mapscreen.PickMap(s.desk, f.Scene.ID) })), place)
}

// WorkOnMap asks for a map for the scene in view or, if it has one, goes there.
func (s *Screen) WorkOnMap() {
	if s.desk.Fight().Scene.Map == "" {
		mapscreen.PickMap(s.desk, s.open())
		return
	}
	s.placeTokens()
}

// placeTokens goes to the map, where everyone in a scene that is yet to be played gets a token to drag.
func (s *Screen) placeTokens() {
	if e := s.desk.Fight().Scene; e.Played || s.desk.Run(table.Together{Label: "Place tokens", Commands: append(s.seatParty(), table.Deploy{})}) {
		s.desk.ShowMap()
	}
}
