// Package partyscreen is the Party and NPCs screens: a list, a sheet that is edited in place, and the reasons for a number.
package partyscreen

import (
	"slices"

	"fyne.io/fyne/v2"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/ui/window/desk"
	"holoscreen/ui/window/kit"
	"holoscreen/ui/window/parts"
	"holoscreen/ui/window/vehicledialog"
)

// choice is what the list has chosen: a character, a stock antagonist, or with neither the whole party.
type choice struct {
	id    model.ID
	stock string
}

// Screen shows the characters of one kind.
type Screen struct {
	desk *desk.Desk
	kind model.Kind
	// key keeps the two screens' controls apart.
	key string

	query, tag string
	chosen     choice
	overview   bool
	renaming   bool
	// inFull shows all of a sheet that its player keeps on paper, and allHabits a long list of reactions.
	inFull, allHabits bool
	// explained is the number or the chip in the right-hand pane.
	explained explained
	checklist checklist
	rows      desk.Memo[[]listRow]
	tags      desk.Memo[[]string]
	listings  desk.Memo[[]model.Listing]
	amount    parts.HurtOrHeal
	crew      vehicledialog.Crew
}

// explained is a value or a chip of one character.
type explained struct {
	of         model.ID
	stat, chip string
}

// New returns the screen for the player characters, or for the NPCs.
func New(d *desk.Desk, kind model.Kind) *Screen {
	key := string(kind) + "/"
	return &Screen{desk: d, kind: kind, key: key, amount: parts.HurtOrHeal{Key: key + "amount"}}
}

// Show opens a character's sheet.
func (s *Screen) Show(id model.ID) {
	s.query, s.tag = "", ""
	s.choose(choice{id: id})
}

func (s *Screen) choose(c choice) {
	s.chosen, s.overview, s.renaming = c, c == choice{}, false
	s.explained.of, s.explained.chip = c.id, ""
	s.checklist = checklist{}
	s.amount.Clear()
}

// Subjects are the characters in view.
func (s *Screen) Subjects() []model.ID {
	if s.overview {
		return desk.IDs(s.desk.Party())
	}
	if s.chosen.id == "" || s.chosen.id == model.StashID {
		return nil
	}
	return []model.ID{s.chosen.id}
}

// Search puts the keyboard in the search box.
func (s *Screen) Search() { s.desk.Stage.Focus(s.key + "search") }

// AskAmount puts the keyboard in the box for quick damage.
func (s *Screen) AskAmount() { s.desk.Stage.Focus(s.amount.Key) }

// PickMore lists the rarer things to do with the character in view.
func (s *Screen) PickMore() {
	if c := s.desk.Find(s.chosen.id); c != nil && c.Kind != model.Stash {
		s.view(c).pickMore()
	}
}

// Key implements kit.Content.
func (s *Screen) Key(key fyne.KeyName) {
	switch key {
	case fyne.KeyEscape:
		s.query, s.tag, s.renaming = "", "", false
		s.amount.Clear()
		s.desk.Stage.Unfocus()
	case fyne.KeyReturn:
		if s.query != "" && s.cursor() < 0 { // a slip in a search must not make or rename anyone
			return
		}
		if s.chosen == (choice{}) && !s.overview {
			s.AskNew()
			return
		}
		s.desk.Stage.Focus(s.key + "name")
	default:
		if !s.desk.Stage.Steer(key) {
			s.list().Step(key)
		}
	}
}

// Rune implements kit.Content.
func (s *Screen) Rune(r rune) { s.desk.Stage.Search(s.key+"search", &s.query, r) }

// follow moves on from a character who is gone, as after a deletion or an undo.
func (s *Screen) follow() {
	if (s.overview && len(s.desk.Party()) > 0) || s.chosen.stock != "" || s.desk.Find(s.chosen.id) != nil {
		return
	}
	s.chosen, s.overview = choice{}, false
	if at := slices.IndexFunc(s.listRows(), func(row listRow) bool { return row.id != "" }); at >= 0 {
		s.choose(s.listRows()[at].choice)
	}
}

// Build implements kit.Content.
func (s *Screen) Build() kit.Node {
	s.follow()
	var middle, side kit.Node
	switch c := s.desk.Find(s.chosen.id); {
	case s.overview:
		middle = s.wholeParty()
		if c = s.desk.Find(s.explained.of); c != nil {
			side = s.view(c).explanation()
		}
		side = kit.Column(kit.Gap, side, kit.Grow(kit.Pane(kit.Note("Select any number to see where it comes from."))))
	case s.chosen.id == model.StashID:
		middle = s.stashPane()
	case s.chosen.stock != "":
		view := s.view(s.desk.Table.Characters().Stock(s.chosen.stock))
		middle, side = view.pane(), view.side()
	case c != nil:
		view := s.view(c)
		middle, side = view.pane(), view.side()
	default:
		middle = kit.Pane(kit.Grow(s.empty()))
	}
	list := s.listPane()
	return kit.ByWidth(func(width float32) kit.Node {
		column := max(220, min(360, width*0.21))
		return kit.Abreast(kit.Gap, kit.Wide(column, list), kit.Grow(middle), kit.If(side != nil, kit.Wide(column-12, side)))
	})
}

func (s *Screen) empty() kit.Node {
	button := kit.Button{Key: s.key + "empty", Label: "New character…", Primary: true, Do: s.AskNew}
	if s.kind == model.PC {
		return kit.Empty("No party yet", "Make a character for each player. The sheet works out every number from your choices.", button)
	}
	button.Label = "New NPC…"
	return kit.Empty("No NPCs yet", "Make one from a name and a few numbers, or start from a stock antagonist in the list.", button)
}

// view is one character's sheet, being drawn.
type view struct {
	*Screen
	c      *model.Character
	sheet  rules.Sheet
	status rules.Status
	// key names this character's controls, so that an edit can never land on another.
	key string
	// shown is the key of the value whose reasons are in view.
	shown string
}

func (s *Screen) view(c *model.Character) view {
	v := view{Screen: s, c: c, sheet: s.desk.SheetOf(c), status: s.desk.Table.Status(c), key: s.key + string(c.ID) + "/"}
	v.shown = v.explainedStat()
	return v
}

// editable is false for a stock antagonist, which is not in the campaign.
func (v view) editable() bool { return v.c.ID != "" }
