// Package scenescreen is the Scenes screen: the night in order, with each scene's setting, cast and forecast.
package scenescreen

import (
	"slices"

	"fyne.io/fyne/v2"

	"holoscreen/model"
	"holoscreen/rules/forecast"
	"holoscreen/table"
	"holoscreen/ui/window/desk"
	"holoscreen/ui/window/keys"
	"holoscreen/ui/window/kit"
)

const searchKey = "scenes/search"

// Screen is the Scenes screen.
type Screen struct {
	desk     *desk.Desk
	query    string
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
	return &Screen{desk: d, fights: fights, wanted: forecast.Fair, forecaster: forecaster{stage: d.Stage}}
}

// Show opens a scene.
func (s *Screen) Show(id model.ID) {
	s.query = ""
	s.choose(id)
}

func (s *Screen) choose(id model.ID) {
	s.renaming = false
	s.desk.Table.Browse(id)
}

func (s *Screen) open() model.ID { return s.desk.Table.Scenes().Open() }

// HasScene reports whether the open scene is in view, as it is unless there is none or the search finds none.
func (s *Screen) HasScene() bool { return s.cursor(s.listed()) >= 0 }

// Outlook is the forecast of a fight that has yet to start, as far as it has been worked out.
func (s *Screen) Outlook(id model.ID) forecast.Result {
	if f := s.desk.FightIn(id); !desk.Prepared(&f.Scene) || !f.Hostile() {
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
	case key == fyne.KeyReturn && !s.HasScene() && s.query != "": // a slip in a search must not make a scene
	case key == fyne.KeyReturn && !s.HasScene():
		s.NewScene()
	case key == fyne.KeyReturn:
		s.AskAdd()
	case !s.desk.Stage.Steer(key):
		s.list().Step(key)
	}
}

// Rune implements kit.Content.
func (s *Screen) Rune(r rune) { s.desk.Stage.Search(searchKey, &s.query, r) }

// Build implements kit.Content.
func (s *Screen) Build() kit.Node {
	listed := s.listed()
	if !s.HasScene() && len(listed) > 0 {
		next := slices.Index(listed, s.desk.Table.Scenes().Next())
		s.choose(listed[max(0, next)].ID)
	}
	middle, side := s.empty(), kit.Node(nil)
	if len(listed) > 0 {
		f := s.desk.Fight()
		s.forecaster.workOn(s.queue(listed))
		if middle = s.editor(f); mayFight(f) {
			side = s.forecastPane(f)
		}
	}
	search := kit.Entry{Key: searchKey, Text: s.query, Hint: "Search", Changed: func(text string) { s.query = text }}
	list := kit.Pane(kit.Row(6, kit.Grow(search), kit.Button{Key: "scenes/new", Label: "New", Primary: true, Do: s.NewScene}), kit.Grow(s.list()),
		kit.If(len(listed) > 1, kit.Button{Key: "scenes/night", Label: "The whole night…", Do: s.forecastNight}),
		kit.If(len(listed) > 1, kit.Caption(s.orderHint())))
	if s.open() != s.desk.Table.Scenes().Live() { // the live scene's own preview is the same picture
		list = kit.Column(kit.Gap, kit.Grow(list), s.desk.Monitor())
	}
	return kit.ByWidth(func(width float32) kit.Node {
		return kit.Abreast(kit.Gap, kit.Wide(max(220, min(360, width*0.21)), list), kit.Grow(middle), kit.If(side != nil, kit.Wide(max(290, min(520, width*0.27)), side)))
	})
}

func (s *Screen) empty() kit.Node {
	if s.query != "" {
		return kit.Pane(kit.Grow(kit.Note("No scene matches.")))
	}
	button := kit.Button{Key: "scenes/empty", Label: "New scene", Hint: "Enter", Primary: true, Do: s.NewScene}
	return kit.Pane(kit.Grow(kit.Empty("No scenes yet", "Lay out the night here: a cantina, a chase, a fight. The players see a scene only once you show it.", button)))
}

func (s *Screen) orderHint() string {
	earlier, later := s.desk.Stage.Keys.Chord(keys.SceneEarlier), s.desk.Stage.Keys.Chord(keys.SceneLater)
	if earlier.Key == "" || later.Key == "" {
		return "Drag into order"
	}
	if later.Held == earlier.Held { // there is little room
		later.Held = 0
	}
	return "Drag into order, or " + earlier.String() + " and " + later.String()
}
