package tablescreen

import (
	"cmp"
	"fmt"
	"slices"

	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/ui/window/kit"
	"holoscreen/ui/window/parts"
)

// section is a part of the tracker. All but the first are listed compactly, under a heading.
type section int

const (
	inPlay section = iota
	lookingOn
	hidden
	notMet
	beaten
)

var sectionNames = [...]string{lookingOn: "Not in the fight", hidden: "Hidden", notMet: "Not met", beaten: "Beaten"}

func (s *Screen) section(who *rules.Figure) section {
	switch f := s.desk.Fight(); {
	case f.Fighting(who):
		return inPlay
	case who.Seat.Beaten:
		return beaten
	case who.Kind != model.PC && s.unmet(who) && who.Seat.Hidden:
		return hidden
	case who.Kind != model.PC && s.unmet(who):
		return notMet
	case who.Seat.Idle:
		return lookingOn
	default:
		return inPlay
	}
}

// unmet is Unknown in a scene that has been live. Before that, nobody has had the chance.
func (s *Screen) unmet(who *rules.Figure) bool { return s.desk.Fight().Scene.Played && who.Unknown() }

// rows are those in the tracker: the scene's cast or, with no scene, whoever is present.
func (s *Screen) rows() []*rules.Figure {
	f := s.desk.Fight()
	if s.noScene() {
		return lists.Map(s.desk.Present(model.PC, model.NPC), func(c *model.Character) *rules.Figure {
			side := model.Neutral
			if c.Kind == model.PC {
				side = model.Party
			}
			return &rules.Figure{Character: c, Seat: model.Combatant{Side: side}}
		})
	}
	rows := f.Turns().InOrder()
	if !f.Scene.Running() && !s.bySide() {
		castOrder(rows)
	}
	slices.SortStableFunc(rows, func(a, b *rules.Figure) int { return cmp.Compare(s.section(a), s.section(b)) })
	return s.withCrewsTogether(rows)
}

// castOrder sorts figures as they were added, the players' first, whatever the last fight made of them.
func castOrder(figures []*rules.Figure) []*rules.Figure {
	npc := func(who *rules.Figure) int { return model.Switch(who.Kind != model.PC).Number }
	slices.SortStableFunc(figures, func(a, b *rules.Figure) int { return cmp.Or(npc(a)-npc(b), a.Seat.Joined-b.Seat.Joined) })
	return figures
}

// withHeadings puts a nil before each section and, where sides take turns, before each side.
func (s *Screen) withHeadings(figures []*rules.Figure) (rows []*rules.Figure) {
	for i, who := range figures {
		if s.section(who) != inPlay {
			if i == 0 || s.section(who) != s.section(figures[i-1]) {
				rows = append(rows, nil)
			}
		} else if s.bySide() && (i == 0 || who.Side() != figures[i-1].Side()) {
			rows = append(rows, nil)
		}
		rows = append(rows, who)
	}
	return rows
}

// heading stands over some rows, of which the first says what they are.
func (s *Screen) heading(rows []*rules.Figure) kit.Node {
	part := s.section(rows[0])
	if part == inPlay {
		return s.sideHeading(rows[0].Side())
	}
	count := slices.Index(rows, nil)
	if count < 0 {
		count = len(rows)
	}
	return kit.Pad(2, 0, kit.Row(6, kit.Grow(kit.Heading(sectionNames[part])), kit.Caption(fmt.Sprint(count))))
}

// knowledge says why the players do not see someone. It is empty if they do.
func (s *Screen) knowledge(who *rules.Figure) rules.Badge {
	switch {
	case who.Seat.Hidden:
		return hiddenBadge
	case who.Seat.Due > 0:
		return rules.Badge{}
	case s.unmet(who):
		return unmetBadge
	case who.Seat.LastSeen != nil:
		return rules.Badge{Text: "Out of sight", Tone: rules.House}
	default:
		return rules.Badge{}
	}
}

// letter is the players' for one of several alike. An alias carries its own.
func (s *Screen) letter(who *rules.Figure) kit.Node {
	letter := s.desk.Fight().Letter(who)
	return kit.If(letter != "" && who.Alias == "", kit.Chip(letter, kit.Foreground))
}

// secrets are the badges for what the players do not know of someone.
func (s *Screen) secrets(who *rules.Figure) (badges []rules.Badge) {
	if badge := s.knowledge(who); badge.Text != "" {
		badges = append(badges, badge)
	}
	if who.Seat.Due > 0 {
		badges = append(badges, rules.Badge{Text: fmt.Sprintf("Due in round %d", who.Seat.Due), Tone: rules.House})
	}
	if who.Alias != "" {
		badges = append(badges, rules.Badge{Text: "as " + s.desk.Fight().PublicName(who), Tone: rules.House})
	}
	return badges
}

func (s *Screen) tick(who *rules.Figure, room float32) kit.Node {
	ticked := s.selected
	if s.Rolled() { // others can be looked at meanwhile, but the roll keeps its targets
		ticked = s.attempt.targets
	}
	return kit.Press{
		Key: "play/tick/" + string(who.ID), MouseOnly: true, Do: func() { s.toggle(who.ID) },
		Node: kit.Pad(5, room, kit.Tick(slices.Contains(ticked, who.ID))),
	}
}

// compactRow is for one who takes no part just now.
func (s *Screen) compactRow(who *rules.Figure) kit.Node {
	return kit.ItemCard(kit.SideColor(who.Side()).Faded(), false, kit.Row(kit.Tight, parts.Avatar(s.desk, "play/", who.Character, 18),
		kit.Shrink(kit.Text(who.Name).Small()), s.letter(who), kit.Grow(kit.ChipLine(s.secrets(who))), s.tick(who, 1)))
}

func (s *Screen) trackerRow(who *rules.Figure) kit.Node {
	f, status := s.desk.Fight(), s.desk.Table.Status(who.Character)
	badges := s.secrets(who)
	if who.Seat.Holding != 0 {
		badges = append(badges, rules.Badge{Text: "Holding"})
	}
	badges = append(badges, parts.Badges(s.desk, who.Character, status)...)
	ink, edge := kit.Foreground, kit.SideColor(who.Side())
	if f.Out(who) || who.Seat.Due > 0 {
		ink, edge = kit.Muted.Faded(), edge.Faded()
	}
	lead := parts.Avatar(s.desk, "play/", who.Character, 28)
	side := kit.If(!s.bySide() && (f.Scene.Running() || f.Hostile()), kit.Caption(string(who.Side())).Size(10))
	switch {
	case f.Scene.Running() && s.bySide():
		lead = kit.Wide(28, s.activationMark(who, f.Out(who)))
	case f.Scene.Running() && !who.Turnless():
		initiative := s.ruleSet().InitiativeParts.Format(who.Seat.Initiative)
		number := kit.Text(initiative).Size(min(16, 52/float32(len(initiative)))).Bold().In(ink).Centered()
		lead = kit.Wide(28, kit.Column(0, kit.Tall(20, number), kit.Middle(parts.Avatar(s.desk, "play/", who.Character, 20))))
	}
	if f.Carrier(who) != nil {
		side = kit.Caption(string(who.Aboard.Station)).Size(10).In(kit.Accent)
	} else if who.Vehicle && len(badges) == 0 {
		side = nil
	}
	if side == nil && len(badges) == 0 {
		side = kit.Shrink(kit.Caption(status.Summary).Size(10))
	}
	lit := f.IsUp(who) || (who.ID == s.actor && f.CanActivate(who))
	return kit.ItemCard(edge, lit, kit.Row(6, lead, kit.Grow(kit.Column(0,
		kit.Row(6, kit.Shrink(kit.Text(who.Name).Bold().In(ink)), s.letter(who), kit.Spring(), kit.Text(parts.Health(status)).In(kit.Muted)),
		kit.Tall(17, kit.Row(6, side, kit.Shrink(kit.ChipLine(badges)))),
		kit.If(status.MaxHealth > 0, kit.Pad(0, 2, kit.Tall(4, kit.HealthBar(status.Health, status.MaxHealth)))))), s.tick(who, 12)))
}
