package tablescreen

import (
	"holoscreen/model"
	"holoscreen/table"
	"holoscreen/table/notes"
	"holoscreen/ui/window/kit"
	"holoscreen/ui/window/parts"
)

// betweenFights reports whether the Table shows the scene and not a scene.
func (s *Screen) betweenFights() bool { return s.desk.Fight().Scene.ID == "" }

// showsTonight reports whether tonight's notes are in the place of the resolution panel.
func (s *Screen) showsTonight() bool { return s.betweenFights() && !s.acting && s.actor != "" }

// tonight is what the GM needs between fights: the things to do with the whole party, over the notes.
func (s *Screen) tonight() kit.Node {
	buttons := kit.Flow(6,
		kit.Button{Key: "play/everyone", Label: "Everyone roll…", Color: kit.Accent, Do: func() { parts.AskCheck(s.desk, s.selected) }},
		kit.Button{Key: "play/act", Label: "Act as " + s.desk.Find(s.Subjects()[0]).Name, Do: func() { s.Prepare(s.Subjects()[0], "") }},
		kit.Button{Key: "play/rest", Label: "Time passes…", Do: func() { parts.AskRest(s.desk) }},
		kit.Button{Key: "play/award", Label: "Award…", Do: func() { parts.AskAward(s.desk, s.selected) }},
		kit.Button{Key: "play/update", Label: "Update party…", Do: func() { parts.AskPartyUpdate(s.desk) }})
	page := s.desk.Table.Pages().Get(s.desk.Table.Campaign().Tonight)
	if page == nil {
		write := kit.Button{Key: "play/write", Label: "Write tonight’s notes", Do: func() { s.desk.ShowPage("") }}
		return kit.Pane(buttons, kit.Rule(), kit.Grow(kit.Empty("No notes for tonight", "Your plan shows here, with each character’s and encounter’s name as a link.", write)))
	}
	blocks := s.notes.Get(s.desk, string(page.ID), func() []notes.Block { return s.desk.Read(page.Text) })
	title := kit.Press{Key: "play/page", Do: s.pickPage, Node: kit.Pad(2, 2, kit.Row(6, kit.Shrink(kit.Text(page.Title).Size(17).Bold()), kit.Chevron()))}
	return kit.Pane(buttons, kit.Rule(),
		kit.Row(kit.Gap, kit.Shrink(title), kit.Spring(), kit.Button{Key: "play/write", Label: "Edit", Do: func() { s.desk.ShowPage(page.ID) }}),
		kit.Grow(kit.Scroll{Key: "play/tonight", Node: parts.Markdown(s.desk, "play/link", blocks)}))
}

func (s *Screen) pickPage() {
	kit.PickFrom(s.desk.Stage, s.desk.Table.Pages().All(), func(page *model.Page) kit.Option {
		return kit.Option{Label: page.Title, Current: page.ID == s.desk.Table.Campaign().Tonight, Do: s.desk.Runs(table.WritePage{ID: page.ID, Tonight: true})}
	})
}

// bringIn offers those who are not in the scene.
func (s *Screen) bringIn() {
	parts.PickCharacter(s.desk, "Who enters the scene?", func(l model.Listing) bool { return !l.Present() }, nil, func(id model.ID) {
		s.desk.Run(table.SetPresence{IDs: []model.ID{id}, Presence: model.Here})
	})
}
