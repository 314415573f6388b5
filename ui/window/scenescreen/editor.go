package scenescreen

import (
	"holoscreen/model"
	"holoscreen/rules/fight"
	"holoscreen/table"
	"holoscreen/ui/window/desk"
	"holoscreen/ui/window/kit"
)

// key names a control of the scene in view, so that an edit can never land on another.
func (s *Screen) key(part string) string { return "scenes/" + string(s.open()) + "/" + part }

func (s *Screen) rename() {
	s.renaming = true
	s.desk.Stage.Focus(s.key("rename"))
}

// editor has the cast over the texts or, where there is room, beside them.
func (s *Screen) editor(f *fight.Fight) kit.Node {
	const wide, textsHeight = 800, 124
	head, setting, showing, cast := s.head(f), s.setting(f), s.showing(f), s.cast(f)
	aloud, notes := s.texts(&f.Scene)
	return kit.ByWidth(func(width float32) kit.Node {
		top := kit.Abreast(16, kit.Grow(setting), kit.Wide(max(200, min(400, width*0.37)), showing))
		if width < wide {
			return kit.Pane(head, top, kit.Rule(), kit.Grow(cast), kit.Tall(textsHeight, kit.Abreast(kit.Gap, kit.Grow(aloud), kit.Grow(notes))))
		}
		return kit.Pane(head, top, kit.Rule(), kit.Grow(kit.Abreast(16, kit.Grow(cast), kit.Grow(kit.Column(kit.Gap, kit.Grow(aloud), kit.Grow(notes))))))
	})
}

func (s *Screen) texts(e *model.Scene) (aloud, notes kit.Node) {
	id := e.ID
	box := func(heading, text, hint string, edit func(text *string) table.EditScene) kit.Node {
		key := s.key(heading)
		entry := kit.Entry{Key: key, Text: text, Lines: 3, Hint: hint, Commit: func(text string) { s.desk.Autosave(key, edit(&text)) }}
		return kit.Column(kit.Tight, kit.Heading(heading), kit.Grow(entry))
	}
	return box("Read aloud", e.Text, "What you tell the players", func(text *string) table.EditScene { return table.EditScene{ID: id, Text: text} }),
		box("Notes", e.Notes, "Tactics and secrets, for you alone", func(text *string) table.EditScene { return table.EditScene{ID: id, Notes: text} })
}

func (s *Screen) head(f *fight.Fight) kit.Node {
	id := f.Scene.ID
	var name kit.Node = kit.Press{Key: "scenes/name", Do: s.rename, Node: kit.Text(f.Scene.Name).Size(20).Bold()}
	if s.renaming && s.desk.Stage.Focused(s.key("rename")) {
		name = kit.Entry{Key: s.key("rename"), Text: f.Scene.Name, Width: 280, Short: true, Commit: func(text string) {
			s.renaming = false
			s.desk.Run(table.EditScene{ID: id, Name: &text})
		}}
	}
	start := kit.Button{Key: "scenes/start", Label: "Start its fight", Do: func() { s.desk.StartFight(id) }}
	return kit.Row(6, kit.Grow(kit.Row(kit.Gap, kit.Shrink(name), s.standingChip(s.desk.Table.Scenes().Get(id)))),
		kit.Dropdown("scenes/more", "More", s.PickMore), kit.Button{Label: "Print pack", Do: s.desk.PrintInView}, kit.If(mayFight(f) && !f.Scene.Running(), start))
}

// showing is the scene as the players get it, and the button that gives it to them.
func (s *Screen) showing(f *fight.Fight) kit.Node {
	id := f.Scene.ID
	caption, show := "As they will see it", kit.Button{Key: "scenes/show", Label: "Show to the players", Primary: true, Do: func() { s.desk.PlayScene(id) }}
	if !s.desk.Preparing() {
		caption, show.Label, show.Do = "As they see it now", "Return to it", s.desk.BackToLive
	}
	return kit.Column(kit.Tight, kit.Caption(caption), s.desk.Preview(), show, kit.If(!f.Scene.Played, s.restRow(&f.Scene)))
}

// PickMore lists the rarer things to do with the scene in view.
func (s *Screen) PickMore() {
	e := s.desk.Fight().Scene
	options := []kit.Option{
		{Label: "Rename", Do: s.rename},
		{Label: "Duplicate", Do: func() { s.create(table.DuplicateScene{ID: e.ID}) }},
	}
	if !s.desk.Preparing() {
		options = append(options, kit.Option{Label: "Stop showing", Detail: "It waits as it stands", Do: s.desk.Runs(table.LiveOff{})})
	}
	if e.Played || !desk.Prepared(&e) {
		options = append(options, kit.Option{Label: "Reset", Detail: "As it was before it was played", Do: s.desk.Runs(table.Reset{ID: e.ID})})
	}
	s.desk.Stage.Pick(&kit.Picker{Width: 300, Options: append(options, kit.Option{Label: "Delete", Hint: "can be undone", Do: s.desk.Runs(table.DiscardScene{ID: e.ID})})})
}
