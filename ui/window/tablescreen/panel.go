package tablescreen

import (
	"slices"

	"holoscreen/internal/match"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/ui/window/kit"
	"holoscreen/ui/window/parts"
	"holoscreen/ui/window/warbanddialog"
)

func (s *Screen) panel() kit.Node {
	if page := s.insteadOfPanel(); page != nil {
		return page
	}
	actor := s.desk.Find(s.actor)
	filter := kit.Entry{Key: filterKey, Text: s.filter, Hint: "Filter actions", Changed: s.setFilter}
	list, detail := kit.Column(kit.Tight, filter, kit.Grow(s.actionList()), s.suggestButton()), s.detail()
	return kit.Pane(s.panelHead(actor), kit.Grow(kit.ByWidth(func(width float32) kit.Node {
		return kit.Abreast(10, kit.Wide(max(150, min(240, width*0.27)), list), kit.Grow(detail))
	})))
}

// insteadOfPanel is what stands in the resolution panel's place, or nil while someone acts.
func (s *Screen) insteadOfPanel() kit.Node {
	switch {
	case s.showsPage():
		return s.page()
	case s.actor == "":
		return kit.Pane(kit.Grow(s.emptyPanel()), kit.Row(0, kit.Spring(), s.nextScene()))
	default:
		return nil
	}
}

// emptyAction is the thing to do while there is nobody to act.
func (s *Screen) emptyAction() kit.Button {
	button := kit.Button{Key: "play/empty", Label: "New character…", Hint: "Enter", Primary: true, Do: s.desk.NewCharacter}
	if s.desk.Fight().Scene.ID != "" {
		button.Label, button.Do = "Add to the scene…", s.AskAdd
	}
	return button
}

func (s *Screen) emptyPanel() kit.Node {
	if s.desk.Fight().Scene.ID != "" {
		return kit.Empty("Who is here?", "Add bystanders and foes. In a fight, whoever is up shows here with all they can do.", s.emptyAction())
	}
	if s.desk.Table.Warbands().Offered() {
		return kit.Empty("Begin with two warbands", "Build them from stock models, or from characters of your own, and field one on each side.",
			warbanddialog.Button(s.desk, "play/empty-warbands"), s.emptyAction())
	}
	return kit.Empty("Begin with the party", "Make a character for each player, then set up a scene.",
		s.emptyAction(), kit.Button{Key: "play/empty-fight", Label: "New scene…", Do: s.askFight})
}

func (s *Screen) panelHead(actor *model.Character) kit.Node {
	name, stances, turn := s.headParts(actor)
	return kit.Tall(28, kit.Row(kit.Gap, kit.Shrink(name), kit.Grow(kit.Text(s.desk.Table.Status(actor).Summary).In(kit.Muted).Spare()), kit.Row(kit.Gap, stances...), s.togetherSwitch(), turn))
}

func (s *Screen) headParts(actor *model.Character) (name kit.Node, stances []kit.Node, turn kit.Node) {
	name = kit.Press{Key: "play/actor", Do: s.PickActor, Node: kit.Pad(2, 2, kit.Row(6, kit.Shrink(kit.Text(actor.Name).Size(17).Bold()), kit.Chevron()))}
	stances = kit.Each(s.desk.SheetOf(actor).Stances, func(stance rules.Setting) kit.Node {
		return parts.Inline(parts.SettingInput(s.desk, "play/stance/", actor, stance))
	})
	if f := s.desk.Fight(); f.Figure(actor.ID) != nil && f.IsUp(f.Figure(actor.ID)) {
		turn = s.budget(f.Figure(actor.ID))
	} else if f.Active() != nil {
		turn = kit.AtMost(150, kit.Button{Key: "play/return", Label: "Back to " + f.Active().Name, Do: func() { s.setActor(f.Active().ID) }})
	} else if !f.Scene.Running() {
		turn = kit.Button{Key: "play/return", Label: "Notes", Hint: "Esc", Do: func() {
			s.acting = false
			s.attempt.discard()
		}}
	}
	return name, stances, turn
}

// budget shows the turn's time: what is left, what the chosen action would take of it, and what is spent.
func (s *Screen) budget(active *rules.Figure) kit.Node {
	total, left, planned := s.ruleSet().Budget, s.desk.Fight().Left(active), s.assess().Time
	pips := []kit.Node{kit.Pad(3, 0, kit.Caption("Actions"))}
	for unit := range total {
		if unit < left && unit >= left-planned && total > 1 {
			pips = append(pips, kit.PlannedPip(kit.Accent))
		} else {
			pips = append(pips, kit.Pip(unit < left, kit.Accent))
		}
	}
	return kit.Press{Key: "play/budget", MouseOnly: true, Do: func() { s.askActions(active) }, Node: kit.Pad(2, 4, kit.Row(2, pips...))}
}

// PickActor asks who acts in the panel.
func (s *Screen) PickActor() {
	parts.PickCharacter(s.desk, "Who acts?", func(model.Listing) bool { return true }, []model.ID{s.actor}, func(id model.ID) { s.Prepare(id, "") })
}

func (s *Screen) pickTarget() {
	action, _ := s.action()
	offered := func(l model.Listing) bool { return l.ID != s.actor || action.Friendly }
	parts.PickCharacter(s.desk, action.Name+" on whom?", offered, s.attempt.targets, func(id model.ID) {
		if targets := s.attempt.targets; !slices.Contains(targets, id) {
			targets = append(targets, id)
			s.attempt.targets = targets[max(0, len(targets)-action.MaxTargets):]
			s.selected = slices.Clone(s.attempt.targets)
		}
	})
}

func (s *Screen) matchingActions() []rules.Action {
	menu, query := s.menu(), match.NewQuery(s.filter)
	actions := make([]rules.Action, 0, len(menu))
	for _, prospect := range menu {
		if query.In(prospect.Action.Name) {
			actions = append(actions, prospect.Action)
		}
	}
	first := map[string]int{}
	for i, action := range slices.Backward(actions) {
		first[action.Group] = i
	}
	slices.SortStableFunc(actions, func(a, b rules.Action) int { return first[a.Group] - first[b.Group] })
	return actions
}

// setFilter chooses the action that fits the text best.
func (s *Screen) setFilter(text string) {
	s.filter = text
	if actions := s.matchingActions(); len(actions) == 0 {
		s.choose("")
	} else if text != "" {
		query := match.NewQuery(text)
		s.choose(slices.MaxFunc(actions, func(a, b rules.Action) int { return query.Compare(a.Name, b.Name) }).Name)
	}
}

func (s *Screen) actionList() kit.List {
	// A row without a name is the heading of its group.
	var rows []*rules.Action
	actions := s.matchingActions()
	for i := range actions {
		if i == 0 || actions[i-1].Group != actions[i].Group {
			rows = append(rows, &rules.Action{Group: actions[i].Group})
		}
		rows = append(rows, &actions[i])
	}
	cursor := slices.IndexFunc(rows, func(a *rules.Action) bool { return a.Name != "" && a.Name == s.attempt.action })
	return kit.List{
		Key: "play/actions", Count: len(rows), Cursor: cursor, Height: kit.Even(25),
		Skip:   func(i int) bool { return rows[i].Name == "" },
		Choose: func(i int) { s.choose(rows[i].Name) },
		Row: func(i int) kit.Node {
			if rows[i].Name == "" {
				return kit.Column(0, kit.Space(0, 7), kit.Heading(rows[i].Group))
			}
			name := kit.Text(rows[i].Name)
			if i == cursor {
				name = name.Bold()
			}
			if rows[i].Barred != "" {
				name = name.In(kit.Muted.Faded())
			}
			return kit.Item(i == cursor, kit.Row(kit.Tight, kit.Grow(name), kit.Caption(rows[i].Hint)))
		},
	}
}
