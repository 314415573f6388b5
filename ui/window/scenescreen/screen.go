// Package scenescreen is the Scenes screen: prepared fights, their opposition and their forecast.
package scenescreen

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"holoscreen/internal/match"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/fight"
	"holoscreen/rules/forecast"
	"holoscreen/rules/narrate"
	"holoscreen/table"
	"holoscreen/ui/window/desk"
	"holoscreen/ui/window/kit"
	"holoscreen/ui/window/parts"
)

const searchKey = "scenes/search"

// Screen is the Scenes screen.
type Screen struct {
	desk     *desk.Desk
	query    string
	chosen   model.ID
	renaming bool

	// asTheyAre forecasts a fight that has not started with the party's wounds.
	asTheyAre  bool
	fights     int
	wanted     forecast.Difficulty
	forecaster forecaster
	questions  desk.Memo[map[model.ID]question]
}

// New returns the Scenes screen of a campaign, whose forecasts play so many fights.
func New(d *desk.Desk, fights int) *Screen {
	return &Screen{desk: d, fights: fights, chosen: d.Table.Scenes().Open(), wanted: forecast.Fair, forecaster: forecaster{stage: d.Stage}}
}

// Show opens a scene.
func (s *Screen) Show(id model.ID) { s.query, s.chosen, s.renaming = "", id, false }

// Chosen is the scene in view, if any.
func (s *Screen) Chosen() model.ID { return s.chosen }

// Outlook is the forecast of a fight that has yet to start, as far as it has been worked out.
func (s *Screen) Outlook(id model.ID) forecast.Result {
	if s.desk.FightIn(id).Scene.Running() {
		return forecast.Result{}
	}
	return s.forecaster.answers[s.question(id).key].result
}

// Stop ends the forecasts that are being worked out.
func (s *Screen) Stop() { s.forecaster.stop() }

// Search puts the keyboard in the search box.
func (s *Screen) Search() { s.desk.Stage.Focus(searchKey) }

// NewScene makes a scene, with its name ready to be typed over.
func (s *Screen) NewScene() { s.create(table.NewScene{}) }

func (s *Screen) create(command table.Command) {
	if result, err := s.desk.Try(command); s.desk.Check(err) {
		s.Show(result.Created)
		s.rename()
	}
}

// Key implements kit.Content.
func (s *Screen) Key(key fyne.KeyName) {
	switch {
	case key == fyne.KeyEscape:
		s.query, s.renaming = "", false
		s.desk.Stage.Unfocus()
	case key == fyne.KeyReturn && s.chosen == "":
		s.NewScene()
	case key == fyne.KeyReturn:
		parts.AskAddNPCs(s.desk, s.chosen)
	case !s.desk.Stage.Steer(key):
		s.list().Step(key)
	}
}

// Rune implements kit.Content.
func (s *Screen) Rune(r rune) { s.desk.Stage.Search(searchKey, &s.query, r) }

// listed has the scenes that match the search, those that are over last.
func (s *Screen) listed() []*model.Scene {
	listed := slices.DeleteFunc(s.desk.Table.Scenes().All(), func(e *model.Scene) bool { return s.query != "" && !match.Contains(e.Name+" "+e.Notes, s.query) })
	over := slices.DeleteFunc(slices.Clone(listed), func(e *model.Scene) bool { return !e.Ended })
	return append(slices.DeleteFunc(listed, func(e *model.Scene) bool { return e.Ended }), over...)
}

// Build implements kit.Content.
func (s *Screen) Build() kit.Node {
	listed := s.listed()
	if !slices.ContainsFunc(listed, func(e *model.Scene) bool { return e.ID == s.chosen }) {
		if s.chosen = ""; len(listed) > 0 {
			s.chosen = listed[0].ID
		}
	}
	middle, side := s.empty(), kit.Node(nil)
	if s.chosen != "" {
		s.forecaster.workOn(s.queue(listed))
		middle, side = s.editor(s.desk.FightIn(s.chosen)), s.forecastPane(s.desk.FightIn(s.chosen))
	}
	search := kit.Entry{Key: searchKey, Text: s.query, Hint: "Search", Changed: func(text string) { s.query = text }}
	list := kit.Pane(kit.Row(6, kit.Grow(search), kit.Button{Key: "scenes/new", Label: "New", Primary: true, Do: s.NewScene}), kit.Grow(s.list()))
	return kit.ByWidth(func(width float32) kit.Node {
		return kit.Abreast(kit.Gap, kit.Wide(max(220, min(360, width*0.21)), list), kit.Grow(middle), kit.If(side != nil, kit.Wide(max(300, min(520, width*0.29)), side)))
	})
}

func (s *Screen) empty() kit.Node {
	if s.query != "" {
		return kit.Pane(kit.Grow(kit.Note("No encounter matches.")))
	}
	button := kit.Button{Key: "scenes/empty", Label: "New encounter", Hint: "Enter", Primary: true, Do: s.NewScene}
	return kit.Pane(kit.Grow(kit.Empty("No encounters yet", "Prepare a fight here, and see how it is likely to go before you run it.", button)))
}

func (s *Screen) list() kit.List {
	listed := s.listed()
	cursor := slices.IndexFunc(listed, func(e *model.Scene) bool { return e.ID == s.chosen })
	return kit.List{
		Key: "scenes/list", Count: len(listed), Cursor: cursor, Height: kit.Even(52),
		Choose: func(i int) { s.chosen, s.renaming = listed[i].ID, false },
		Row:    func(i int) kit.Node { return s.listRow(listed[i], i == cursor) },
	}
}

func (s *Screen) listRow(e *model.Scene, chosen bool) kit.Node {
	detail, badge := narrate.Count(foes(s.desk.FightIn(e.ID)), "foe"), rules.Badge{}
	switch {
	case e.Ended:
		badge.Text = "Over"
	case e.Running() && e.ID == s.desk.Table.Scenes().Open():
		detail, badge = fmt.Sprintf("On the table, round %d", e.Round), rules.Badge{Text: "Running", Tone: rules.Info}
	case e.Running():
		detail, badge = fmt.Sprintf("Paused in round %d", e.Round), rules.Badge{Text: "Paused", Tone: rules.Info}
	default:
		if result := s.Outlook(e.ID); result.Fights > 0 {
			badge = verdict(result)
		}
	}
	return kit.ItemCard(kit.Color{}, chosen, kit.Row(6, kit.Grow(kit.Column(0, kit.Text(e.Name).Bold(), kit.Caption(detail))), kit.Badge(badge)))
}

func foes(f *fight.Fight) (count int) {
	for _, who := range f.Combatants() {
		if who.Seat.Side != model.Party && who.Seat.Side != model.Neutral {
			count++
		}
	}
	return count
}
