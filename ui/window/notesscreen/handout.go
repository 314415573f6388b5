package notesscreen

import (
	"fyne.io/fyne/v2"

	"holoscreen/internal/picture"
	"holoscreen/model"
	"holoscreen/table"
	"holoscreen/table/view"
	"holoscreen/ui/window/kit"
	"holoscreen/ui/window/parts"
	"holoscreen/ui/window/playerscreen"
)

// DropPictures adds the files to the page that is being edited, or else makes a handout of each.
func (s *Screen) DropPictures(paths []string) {
	if s.editing {
		s.addPictures(s.chosen.page, paths)
		return
	}
	parts.AddHandouts(s.desk, paths, s.showHandout)
}

func (s *Screen) showHandout(id model.ID) {
	s.query = ""
	s.choose(choice{handout: id})
}

func (s *Screen) newTextHandout() {
	if result, err := s.desk.Try(table.WriteHandout{Name: new("Handout"), Numbered: true}); s.desk.Check(err) {
		s.showHandout(result.Created)
		s.desk.Stage.Focus(titleKey(result.Created))
	}
}

func (s *Screen) handoutButtons() kit.Node {
	return kit.Column(kit.Tight, kit.Caption("New handout (or drop pictures here)"), kit.Row(6,
		kit.Button{Key: "notes/picture", Label: "Picture…", Do: func() { parts.AskHandout(s.desk, s.showHandout) }},
		kit.Button{Key: "notes/handout", Label: "Text", Do: s.newTextHandout}))
}

func (s *Screen) isUp(handout *model.Handout) bool {
	return s.desk.Table.Campaign().Shown.Handout == handout.ID
}

func (s *Screen) handoutRow(handout *model.Handout) kit.Node {
	record := kit.Caption(parts.ShownOn(handout))
	if s.isUp(handout) {
		record = kit.Caption("Up now").Bold().In(kit.Good)
	}
	return kit.Row(kit.Gap, parts.Thumbnail(s.desk, "notes/", handout), kit.Grow(kit.Column(0, kit.Text(handout.Name), record)))
}

// handoutPanes has a handout as the players would see it, beside what it is made of.
func (s *Screen) handoutPanes(handout *model.Handout) (middle, side kit.Node) {
	show := kit.Button{Key: "notes/show", Label: "Show the players", Hint: "Enter", Primary: true, Do: func() { parts.ToggleHandout(s.desk, handout.ID) }}
	if s.isUp(handout) {
		show.Label = "Take down"
	}
	head := kit.Row(6, kit.Grow(kit.Text(handout.Name).Size(20).Bold()),
		kit.Button{Key: "notes/delete", Label: "Delete", Do: s.desk.Runs(table.DeleteHandout{ID: handout.ID})}, show)
	var preview, problem kit.Node = kit.Note("Write its text, or choose a picture."), nil
	if shown := (view.Handout{Picture: handout.Picture, Text: handout.Text}); shown != (view.Handout{}) {
		preview = s.preview.Node(view.View{Handout: shown}, playerscreen.Settings{})
	}
	if handout.Picture != "" {
		problem = kit.Problem(s.desk.Pictures().Slide(handout.Picture, s.desk.Stage).Err)
	}
	return kit.Pane(head, kit.Caption(parts.ShownOn(handout)), problem, kit.Shrink(preview)), s.handoutEditor(handout)
}

func (s *Screen) handoutEditor(handout *model.Handout) kit.Node {
	id := handout.ID
	name := kit.Entry{Key: titleKey(id), Text: handout.Name, Short: true, Commit: func(text string) { s.desk.Run(table.WriteHandout{ID: id, Name: &text}) }}
	name.Keys = kit.OnKey(fyne.KeyReturn, func() { s.desk.Stage.Focus(textKey(id)) })
	text := kit.Entry{
		Key: textKey(id), Text: handout.Text, Lines: 4, Hint: "What the players read",
		Commit: func(text string) { s.desk.Autosave(textKey(id), table.WriteHandout{ID: id, Text: &text}) },
	}
	choose := kit.Button{Key: "notes/choose", Label: "Choose a picture…", Do: func() {
		parts.AskFile(s.desk, "A picture for "+handout.Name, parts.PictureEndings, func(path string) {
			parts.ReadSlides(s.desk, []string{path}, func(slides []picture.Slide) { s.desk.Run(table.WriteHandout{ID: id, Slide: &slides[0]}) })
		})
	}}
	remove := kit.Button{Key: "notes/remove", Label: "Remove it", Do: s.desk.Runs(table.WriteHandout{ID: id, Slide: &picture.Slide{}})}
	return kit.Pane(kit.Heading("Your name for it"), name, kit.Heading("Text"), kit.Grow(text), kit.Caption("# Heading    - list    **bold**    *italic*"),
		kit.Row(6, choose, kit.If(handout.Picture != "", remove)))
}
