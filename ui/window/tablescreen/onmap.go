package tablescreen

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"fyne.io/fyne/v2"

	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/narrate"
	"holoscreen/table"
	"holoscreen/ui/window/kit"
	"holoscreen/ui/window/mapscreen"
	"holoscreen/ui/window/parts"
)

// MapScreen is the Table with the map in the middle. All its state but the map's own is the Table's.
type MapScreen struct {
	*Screen
	Board *mapscreen.Board
}

// OnMap returns the Map screen that goes with the Table.
func (s *Screen) OnMap() *MapScreen {
	m := &MapScreen{Screen: s}
	m.Board = mapscreen.New(s.desk, m)
	return m
}

// Build implements kit.Content.
func (m *MapScreen) Build() kit.Node {
	m.narrow = true
	m.follow()
	m.followGround()
	tracker, board := m.tracker(), m.Board.Node()
	if m.noScene() {
		return kit.Abreast(kit.Gap, kit.Wide(260, tracker), kit.Grow(m.withMonitor(board)))
	}
	panel := m.narrowPanel()
	return kit.ByWidth(func(width float32) kit.Node {
		middle, side := m.withLastLines(board), kit.Column(kit.Gap, kit.Grow(panel), m.quickHarm())
		if width > 1600 {
			middle, side = m.withMonitor(board), kit.Column(kit.Gap, kit.Share(3, panel), m.quickHarm(), kit.Grow(m.logPane()))
		}
		return kit.Abreast(kit.Gap, kit.Wide(max(270, min(320, width/6)), tracker), kit.Grow(m.withRule(middle)), kit.Wide(max(350, min(460, width*0.29)), side))
	})
}

// narrowPanel is the resolution panel with its list of actions folded away until it is searched.
func (s *Screen) narrowPanel() kit.Node {
	if page := s.insteadOfPanel(); page != nil {
		return page
	}
	actor := s.desk.Find(s.actor)
	name, stances, turn := s.headParts(actor)
	filter := kit.Entry{Key: filterKey, Text: s.filter, Hint: "Type an action", Changed: s.setFilter}
	const listRow, mostRows = 25, 5
	list := s.actionList()
	return kit.Pane(kit.Tall(28, kit.Row(kit.Gap, kit.Shrink(name), kit.Spring(), s.togetherSwitch(), turn)),
		kit.If(len(stances) > 0, kit.Flow(kit.Gap, stances...)),
		kit.Row(6, kit.Grow(filter), kit.Dropdown("play/action", "Actions", s.pickAction), s.suggestButton()),
		kit.If(s.filter != "" && list.Count > 2, kit.Tall(listRow*float32(min(mostRows, list.Count)), list)), kit.Grow(s.detail()))
}

func (s *Screen) pickAction() {
	s.filter = ""
	picker := &kit.Picker{Width: 300, Height: 520}
	for _, action := range s.matchingActions() {
		picker.Options = append(picker.Options, kit.Option{Group: action.Group, Label: action.Name, Hint: action.Hint, Current: action.Name == s.attempt.action, Do: func() { s.choose(action.Name) }})
	}
	s.desk.Stage.Pick(picker)
}

// quickHarm is as much of the inspector as there is room for beside the map.
func (s *Screen) quickHarm() kit.Node {
	ids := slices.Clone(s.Subjects())
	return kit.If(len(ids) > 0, kit.Box{Fill: kit.PaneColor, X: 10, Y: 6, Node: kit.Row(6,
		kit.Grow(kit.Row(0, kit.Shrink(kit.Dropdown("play/more", parts.Names(s.desk, ids), s.PickMore)))), s.amount.Node(s.desk, ids))})
}

// Key implements kit.Content.
func (m *MapScreen) Key(key fyne.KeyName) {
	switch {
	case key == fyne.KeyEscape && m.rule != nil:
		m.back()
	case m.Board.Key(key):
	case m.noScene() && key == fyne.KeyReturn:
		mapscreen.PickMap(m.desk, "")
	case !m.noScene():
		m.Screen.Key(key)
	}
}

// Rune implements kit.Content.
func (m *MapScreen) Rune(r rune) {
	if !m.Board.Rune(r) && !m.noScene() {
		m.Screen.Rune(r)
	}
}

// Selected implements mapscreen.Play.
func (m *MapScreen) Selected() []model.ID { return m.selected }

// Pick implements mapscreen.Play.
func (m *MapScreen) Pick(id model.ID, adding bool) {
	if who := m.desk.Fight().Figure(id); adding {
		m.toggle(id)
	} else if who != nil {
		m.pick(who)
	}
}

// Select implements mapscreen.Play.
func (s *Screen) Select(ids []model.ID) {
	if s.selected, s.pinned = ids, len(ids) > 1; len(ids) > 0 {
		s.cursor = ids[0]
	}
	s.aim()
}

// Aiming implements mapscreen.Play.
func (m *MapScreen) Aiming() mapscreen.Aiming {
	if m.showsPage() {
		return mapscreen.Aiming{}
	}
	aiming := mapscreen.Aiming{Actor: m.actor, Aim: m.ground().aim, Toward: m.attempt.toward, Targets: m.attempt.targets, Route: m.suggestedRoute(), Rolled: m.Rolled(), Odds: map[model.ID]string{}}
	if aiming.Route != nil { // a pilot has no token but their vehicle's
		aiming.Actor = m.suggested().Mover
	}
	if len(m.squad()) > 1 { // each copy has a reach and odds of their own, which the panel lists
		aiming.Aim = rules.Aim{}
		return aiming
	}
	if found := m.suggested(); found != nil && found.Action == "" { // the panel's action is no part of it
		return mapscreen.Aiming{Actor: aiming.Actor, Route: aiming.Route}
	}
	for i, odds := range m.assess().odds {
		if aiming.Route == nil && i < len(aiming.Targets) && len(odds.Results) > 0 {
			aiming.Odds[aiming.Targets[i]] = narrate.Percent(odds.Chance)
		}
	}
	return aiming
}

// Declared implements mapscreen.Play. What the panel only suggests is left out: it may go by secrets, or be no more than a look.
func (s *Screen) Declared() table.Gesture {
	gesture, a := table.Gesture{Scene: s.desk.Fight().Scene.ID}, &s.attempt
	if s.showsPage() || a.noMap || (!a.declared && !s.Rolled()) || len(s.squad()) > 1 {
		return gesture
	}
	gesture.Actor, gesture.Aim, gesture.Toward, gesture.Targets = s.actor, s.ground().aim, a.toward, slices.Clone(a.targets)
	return gesture
}

// AimToward implements mapscreen.Play.
func (m *MapScreen) AimToward(at model.Point) (changed bool) {
	m.attempt.declared = true
	return m.aimToward(at)
}

// aimToward makes targets of those in the chosen action's area.
func (s *Screen) aimToward(at model.Point) (changed bool) {
	use, _ := s.use() // the panel says what cannot be read
	caught, err := s.desk.Table.Actions().Caught(use, at)
	cell := func(p model.Point) model.Point { return model.Pt(math.Floor(p.X), math.Floor(p.Y)) }
	moved := cell(use.Toward) != cell(at) // the length of a throw can count
	s.attempt.toward, s.attempt.standing = &at, s.standing()
	if changed = !slices.Equal(caught, s.attempt.targets); s.desk.Check(err) && changed {
		s.Select(caught)
	}
	return changed || moved
}

// standing identifies all that decides who is inside an area.
func (s *Screen) standing() string {
	tokens := lists.Map(s.desk.Fight().Combatants(), func(who *rules.Figure) model.Token { return who.Seat.Token })
	return fmt.Sprint(s.ground().aim, s.desk.Fight().Scene.Swung, tokens)
}

// followGround picks an area's targets again once somebody has moved. Until then, the GM's changes to them stand.
func (s *Screen) followGround() {
	switch shape, a := s.ground().aim.Shape, &s.attempt; {
	case shape == rules.Single || s.showsPage() || s.Rolled() || len(s.squad()) > 1:
	case a.toward != nil && a.standing != s.standing():
		s.aimToward(*a.toward)
	case a.toward == nil && shape == rules.Around && !s.harmsOnlyFriends():
		s.aimToward(model.Point{})
	}
}

// harmsOnlyFriends reports whether an attack on all around the actor would catch their own side and nobody else.
func (s *Screen) harmsOnlyFriends() bool {
	action, _ := s.action()
	f := s.desk.Fight()
	actor := f.Figure(s.actor)
	if actor == nil || action.Friendly || action.MinTargets == 0 {
		return false
	}
	use, _ := s.use()                                              // the panel says what cannot be read
	caught, _ := s.desk.Table.Actions().Caught(use, model.Point{}) // and aimToward what fails
	return len(caught) > 0 && !slices.ContainsFunc(caught, func(id model.ID) bool { return f.Figure(id).Side() != actor.Side() })
}

// ground is what the map says of the attempt.
type ground struct {
	rules.Survey
	aim rules.Aim
}

func (s *Screen) ground() ground {
	if _, listed := s.action(); !listed || s.desk.Fight().Scene.Map == "" {
		return ground{}
	}
	use, _ := s.use() // the panel says what cannot be read
	return s.survey.Get(s.desk, fmt.Sprint(use, len(s.squad())), func() ground {
		if len(s.squad()) > 1 {
			use.Targets = nil // each copy is surveyed for their own target
		}
		prospect, _ := s.desk.Table.Actions().Consider(use) // and assess reports what fails
		return ground{prospect.Survey, prospect.Aim}
	})
}

// groundFacts shows what the map has filled in, with the switch to do without it.
func (s *Screen) groundFacts() kit.Node {
	found := s.ground()
	if !s.attempt.noMap && len(found.Facts)+len(found.Inputs)+len(found.Modifier) == 0 && found.Barred == "" {
		return nil
	}
	toggle := kit.Tall(20, kit.Toggle("play/map", "From the map", !s.attempt.noMap, func(on bool) {
		s.attempt.noMap = !on
		s.adjust()
	}))
	return kit.Flow(kit.Tight, append([]kit.Node{toggle}, kit.Each(found.Facts, func(fact string) kit.Node { return kit.Chip(fact, kit.Accent) })...)...)
}

// nearestFirst sorts combatants by how far their tokens are from the actor's. Without tokens they keep their order.
func (s *Screen) nearestFirst(figures []*rules.Figure) {
	actor := s.desk.Fight().Figure(s.actor)
	away := func(who *rules.Figure) float64 {
		if actor == nil || !actor.Seat.Token.Placed || !who.Seat.Token.Placed {
			return math.Inf(1)
		}
		return who.Seat.Token.At.Minus(actor.Seat.Token.At).Length()
	}
	slices.SortStableFunc(figures, func(a, b *rules.Figure) int { return cmp.Compare(away(a), away(b)) })
}

// aimAtLikely turns an area on the target, or else on the nearest like them whom it reaches, so that it takes in those beside them.
// If it reaches none it is left unaimed, since it could catch only others, and the panel says that the target is out of reach.
func (s *Screen) aimAtLikely(action rules.Action) {
	shape := s.ground().aim.Shape
	if len(s.attempt.targets) == 0 || shape == rules.Single || len(s.squad()) > 1 {
		return
	}
	use, _ := s.use() // the panel says what cannot be read
	for _, id := range slices.Concat(s.attempt.targets[:1], s.sensibleTargets(action)) {
		who := s.desk.Fight().Figure(id)
		if who == nil || !who.Seat.Token.Placed {
			continue
		}
		if caught, err := s.desk.Table.Actions().Caught(use, who.Seat.Token.At); s.desk.Check(err) && slices.Contains(caught, id) {
			s.aimToward(who.Seat.Token.At)
			return
		}
	}
	if shape != rules.Around { // which is never aimed
		s.attempt.toward = nil
	}
}

// withMonitor lays the small picture of the player screen over a corner of the map.
func (m *MapScreen) withMonitor(board kit.Node) kit.Node {
	const aboveFoot = 40
	monitor := m.desk.Monitor()
	return kit.Layers(board, kit.ByWidth(func(width float32) kit.Node {
		inset := kit.Wide(max(164, width*0.24), kit.Shielded("map/monitor", monitor))
		return kit.Column(0, kit.Spring(), kit.Row(0, kit.Spring(), inset, kit.Space(6, 0)), kit.Space(0, aboveFoot))
	}))
}
