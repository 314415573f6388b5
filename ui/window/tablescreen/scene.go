package tablescreen

import (
	"cmp"
	"strings"

	"holoscreen/model"
	"holoscreen/table"
	"holoscreen/ui/window/kit"
	"holoscreen/ui/window/parts"
	"holoscreen/ui/window/shopdialog"
)

func (s *Screen) noScene() bool { return s.desk.Fight().Scene.ID == "" }

// showsPage reports whether the scene's page, or tonight's, is in the place of the resolution panel.
func (s *Screen) showsPage() bool {
	if s.actor == "" {
		return hasPage(s.desk.Fight().Scene)
	}
	return !s.desk.Fight().Scene.Running() && !s.acting
}

func hasPage(scene model.Scene) bool {
	return scene.Title != "" || scene.Text != "" || scene.Notes != "" || scene.Picture != ""
}

// page is what the GM needs while no fight runs: the things to do with the whole party, over what there is to read.
func (s *Screen) page() kit.Node {
	scene := s.desk.Fight().Scene
	var tabs kit.Node
	if hasPage(scene) {
		tabs = kit.Either("play/tonight", "Scene", "Tonight’s notes", &s.onTonight)
	}
	body := s.tonight
	if hasPage(scene) && !s.onTonight {
		body = s.scenePage
	}
	return kit.Pane(s.partyButtons(), kit.Rule(), kit.Grow(body()), kit.Row(kit.Gap, tabs, kit.Spring(), kit.If(!s.narrow, s.nextScene())), kit.If(s.narrow, kit.Row(0, s.nextScene())))
}

func (s *Screen) partyButtons() kit.Node {
	var act kit.Node
	if ids := s.Subjects(); len(ids) > 0 {
		act = kit.AtMost(200, kit.Button{Key: "play/act", Label: "Act as " + s.desk.Find(ids[0]).Name, Do: s.act})
	}
	return kit.Flow(6,
		kit.Button{Key: "play/everyone", Label: "Everyone roll…", Color: kit.Accent, Do: func() { parts.AskCheck(s.desk, s.selected) }}, act, parts.LootButton(s.desk, "play/loot"),
		kit.Button{Key: "play/draw", Label: "Random table…", Do: func() { parts.PickDraw(s.desk) }},
		kit.If(shopdialog.Offered(s.desk), kit.Button{Key: "play/shop", Label: "Shop…", Do: func() { shopdialog.AskForParty(s.desk, s.Subjects()) }}),
		kit.Button{Key: "play/rest", Label: "Time passes…", Do: func() { parts.AskRest(s.desk) }},
		kit.Button{Key: "play/award", Label: "Award…", Do: func() { parts.AskAward(s.desk, s.selected) }},
		kit.Button{Key: "play/clock", Label: "Clock…", Do: func() { parts.AskClock(s.desk) }},
		kit.Button{Key: "play/update", Label: "Update party…", Do: func() { parts.AskPartyUpdate(s.desk) }})
}

// nextScene is the button that moves the night on, if there is anywhere to go.
func (s *Screen) nextScene() kit.Node {
	scenes := s.desk.Table.Scenes()
	next, label := scenes.Next(), "Next scene: "
	if next == nil || scenes.Open() != scenes.Live() {
		return nil
	}
	if next == scenes.All()[0] {
		label = "First scene: "
	}
	return kit.Shrink(kit.Button{Key: "play/next-scene", Label: label + next.Name, Color: kit.Accent, Do: func() { s.desk.NextScene() }})
}

func (s *Screen) scenePage() kit.Node {
	scene := s.desk.Fight().Scene
	aloud := kit.Box{Fill: kit.Warning.Tint(), X: 12, Y: 8, Node: kit.Column(kit.Tight, kit.Heading("Read aloud").In(kit.Warning), s.aloud.Text(s.desk, "play/aloud", scene.Text))}
	words := kit.Column(12, kit.If(strings.TrimSpace(scene.Text) != "", aloud),
		kit.If(strings.TrimSpace(scene.Notes) != "", kit.Column(kit.Tight, kit.Heading("GM’s notes").In(kit.Secret), s.notes.Scene(s.desk, "play/link", &scene))))
	if scene.Picture != "" {
		text := words
		words = kit.ByWidth(func(width float32) kit.Node {
			const roomForBoth, pictureWidth = 560, 220
			picture := kit.Wide(pictureWidth, kit.Column(0, s.picture(scene.Picture, pictureWidth)))
			if width < roomForBoth {
				return kit.Column(12, text, kit.Row(0, picture))
			}
			return kit.Abreast(12, kit.Grow(text), picture)
		})
	}
	return reading(kit.Text(cmp.Or(scene.Title, scene.Name)).Size(17).Bold(), func() { s.desk.ShowScene(scene.ID) }, scene.ID, words)
}

func (s *Screen) tonight() kit.Node {
	page := s.desk.Table.Pages().Get(s.desk.Table.Campaign().Tonight)
	if page == nil {
		write := kit.Button{Key: "play/write", Label: "Write tonight’s notes", Do: func() { s.desk.ShowPage("") }}
		return kit.Empty("No notes for tonight", "Your plan shows here, with each character’s and scene’s name as a link.", write)
	}
	title := kit.Press{Key: "play/page", Do: s.pickPage, Node: kit.Pad(2, 2, kit.Row(6, kit.Shrink(kit.Text(page.Title).Size(17).Bold()), kit.Chevron()))}
	return reading(title, func() { s.desk.ShowPage(page.ID) }, page.ID, s.notes.Page(s.desk, "play/link", page))
}

func reading(title kit.Node, edit func(), id model.ID, text kit.Node) kit.Node {
	return kit.Column(kit.Gap, kit.Row(kit.Gap, kit.Shrink(title), kit.Spring(), kit.Button{Key: "play/write", Label: "Edit", Do: edit}),
		kit.Grow(kit.Scroll{Key: "play/reading/" + string(id), Node: text}))
}

func (s *Screen) pickPage() {
	kit.PickFrom(s.desk.Stage, s.desk.Table.Pages().All(), func(page *model.Page) kit.Option {
		return kit.Option{Label: page.Title, Hint: page.Folder, Current: page.ID == s.desk.Table.Campaign().Tonight, Do: s.desk.Runs(table.WritePage{ID: page.ID, Tonight: true})}
	})
}

// bringIn offers those who are not with the party, while there is no scene.
func (s *Screen) bringIn() {
	parts.PickCharacter(s.desk, "Who enters the scene?", func(l model.Listing) bool { return !l.Present() }, nil, func(id model.ID) {
		s.desk.Run(table.SetPresence{IDs: []model.ID{id}, Presence: model.Here})
	})
}

// picture is empty while it is being decoded.
func (s *Screen) picture(name model.Picture, width float32) kit.Node {
	slide := s.desk.Pictures().Slide(name, s.desk.Stage)
	if level := slide.Covering(s.desk.Stage.Pixels(width)); level != nil {
		return kit.Sheet("play/picture/"+string(name), level, width)
	}
	return kit.Problem(slide.Err)
}
