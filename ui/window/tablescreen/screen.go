// Package tablescreen is the Table screen: the tracker, the resolution panel, the selected combatant and the log.
package tablescreen

import (
	"fmt"
	"slices"
	"unicode"

	"fyne.io/fyne/v2"

	"holoscreen/model"
	"holoscreen/rules/fight"
	"holoscreen/table"
	"holoscreen/table/view"
	"holoscreen/ui/window/desk"
	"holoscreen/ui/window/kit"
	"holoscreen/ui/window/parts"
)

// The keys of the controls that the keyboard flow moves between.
const (
	filterKey  = "play/filter"
	trackerKey = "play/tracker"
	anywayKey  = "play/anyway"
	amountKey  = "play/amount"
	dieKey     = "play/die"
)

// Screen is the Table.
type Screen struct {
	desk *desk.Desk

	// turn identifies the turn that the panel was set up for.
	turn  string
	actor model.ID
	// selected are those whom the inspector shows, and cursor the one whom the arrow keys move from.
	selected []model.ID
	cursor   model.ID
	// pinned is set once the selection has been added to, after which the arrow keys leave it alone.
	pinned bool

	// acting is set while the resolution panel is wanted between fights.
	acting bool
	// narrow is set while the panel stands beside the map.
	narrow bool
	// together holds the groups of copies that act as one.
	together map[string]bool
	offer    offer
	// onTonight is set while tonight's notes cover the page of the scene that was last in view.
	onTonight    bool
	scene        model.ID
	notes, aloud parts.Notes

	filter  string
	attempt attempt
	// lastAttempts remembers each actor's last action and targets, which are likely to be the next.
	lastAttempts map[model.ID]attempt
	// shown are the players' rolls that have been in the panel this turn, and do not come back unasked.
	shown []*table.PendingRoll

	menus      desk.Memo[[]fight.Assessment]
	assessment desk.Memo[assessment]
	survey     desk.Memo[ground]
	log        desk.Memo[[]*model.Entry]
	track      desk.Memo[*view.Track]
	grip       grip
	logLength  int
	logInFull  bool
	amount     parts.HurtOrHeal
	// rule is the one that is open beside the fight, if any.
	rule *openRule
}

// New returns the Table screen of a campaign.
func New(d *desk.Desk) *Screen {
	return &Screen{desk: d, lastAttempts: map[model.ID]attempt{}, together: map[string]bool{}, logLength: logPage, amount: parts.HurtOrHeal{Key: amountKey}}
}

// Build implements kit.Content.
func (s *Screen) Build() kit.Node {
	s.narrow = false
	s.follow()
	tracker, panel, inspector, log := s.tracker(), s.withTrack(s.panel()), s.inspector(), s.logPane()
	return kit.ByWidth(func(width float32) kit.Node {
		side := max(260, min(420, width/4-10))
		return kit.Abreast(kit.Gap, kit.Wide(side, tracker), kit.Grow(panel), kit.Wide(side+10, s.withRule(kit.Column(kit.Gap, inspector, kit.Grow(log), s.desk.Monitor()))))
	})
}

// follow keeps the screen's own state in step with the campaign, however that was changed.
func (s *Screen) follow() {
	s.followPhones()
	gone := func(id model.ID) bool { return s.desk.Find(id) == nil }
	s.selected, s.attempt.targets = slices.DeleteFunc(s.selected, gone), slices.DeleteFunc(s.attempt.targets, gone)
	f := s.desk.Fight()
	s.offer.follow(f)
	s.onTonight, s.scene = s.onTonight && s.scene == f.Scene.ID, f.Scene.ID
	turn := fmt.Sprint(f.Scene.ID, f.Scene.Round, f.Scene.Side, f.Scene.Turn)
	if s.desk.FromPhone && !s.Rolled() && s.attempt.halfTyped() { // a side has ended its turn
		s.turn = turn
	}
	if turn == s.turn && !gone(s.actor) {
		switch _, listed := s.action(); {
		case s.sent():
		case !listed && (s.attempt.action != "" || (s.filter == "" && s.idle() == "")):
			s.setActor(s.actor)
		case s.attempt.roll != nil && !s.Rolled(): // the table has ended it
			s.Discard()
		}
		return
	}
	s.acting = s.acting && turn == s.turn
	s.turn, s.selected, s.pinned, s.shown = turn, nil, false, nil
	switch rows := s.rows(); {
	case f.Active() != nil:
		s.setActor(f.Active().ID)
	case len(f.Waiting()) > 0:
		s.setActor(f.Waiting()[0].ID)
	case len(rows) > 0:
		s.setActor(rows[0].ID)
	default:
		s.Discard()
		s.actor, s.attempt = "", attempt{}
	}
}

// Subjects are those whom quick damage, effects and printing apply to: the selection, or else the actor.
func (s *Screen) Subjects() []model.ID {
	if len(s.selected) > 0 || s.actor == "" {
		return s.selected
	}
	return []model.ID{s.actor}
}

// Prepare chooses an actor and, unless it is empty, one of their actions.
func (s *Screen) Prepare(actor model.ID, action string) {
	s.follow()
	s.acting = true
	s.setActor(actor)
	if action != "" {
		s.choose(action)
	}
}

// Search puts the keyboard in the action filter.
func (s *Screen) Search() {
	s.act()
	s.desk.Stage.Focus(filterKey)
}

// act brings up the resolution panel between fights, for whoever is selected.
func (s *Screen) act() {
	if s.showsPage() && s.actor != "" {
		s.Prepare(s.Subjects()[0], "")
	}
}

// FocusTracker puts the keyboard in the tracker.
func (s *Screen) FocusTracker() {
	if len(s.selected) == 0 && s.cursor != "" {
		s.selectOnly(s.cursor)
	}
	s.desk.Stage.Focus(trackerKey)
}

// Rolled reports whether a roll is waiting to be applied.
func (s *Screen) Rolled() bool { return s.attempt.roll != nil && s.attempt.roll.Pending() }

// Discard forgets the roll that is in the panel, or rejects a player's.
func (s *Screen) Discard() {
	if s.sent() {
		s.attempt.roll.Discard()
		s.putBack()
		return
	}
	s.attempt.discard()
}

// AskAmount puts the keyboard in the box for quick damage.
func (s *Screen) AskAmount() { s.desk.Stage.Focus(amountKey) }

// NextTurn passes the turn, or asks to start a fight that has not started.
func (s *Screen) NextTurn() {
	switch scene := s.desk.Fight().Scene; {
	case s.Rolled():
		s.desk.Check(errUnsettled)
	case scene.Running() && s.unsettled() != nil:
		s.desk.Check(s.unsettled())
	case scene.ID == "" && len(s.rows()) == 0:
		s.askFight()
	case !scene.Running():
		s.askStart()
	default:
		s.changeTurn(table.Next{All: len(s.squad()) > 1})
	}
}

// changeTurn asks for real dice if a turn begins with a roll that a player makes, as when concentrating.
func (s *Screen) changeTurn(command table.Command) {
	parts.RunAsking(s.desk, "As the turn begins", command)
}

// Key implements kit.Content.
func (s *Screen) Key(key fyne.KeyName) {
	switch key {
	case fyne.KeyReturn:
		if s.actor == "" {
			s.emptyAction().Do()
		} else if !s.amount.Submit(s.desk, s.Subjects()) && !s.showsPage() {
			s.proceed()
		}
	case fyne.KeyDelete:
		if ids := slices.Clone(s.selected); len(ids) > 0 && s.noScene() {
			s.desk.Run(table.SetPresence{IDs: ids, Presence: model.Absent})
		} else if len(ids) > 0 {
			s.desk.Run(table.Remove{IDs: ids})
		}
	case fyne.KeyLeft:
		s.stepCompared(-1)
	case fyne.KeyRight:
		s.stepCompared(1)
	case fyne.KeyEscape:
		s.back()
	default:
		s.step(key)
	}
}

// step moves through whichever list is in play.
func (s *Screen) step(key fyne.KeyName) {
	switch {
	case s.showsPage():
		s.trackerList(s.rows()).Step(key)
	case s.Rolled():
		s.stepOutcome(key)
	default:
		s.actionList().Step(key)
	}
}

// Rune implements kit.Content. A digit is the start of a real roll, and a letter of an action's name.
func (s *Screen) Rune(r rune) {
	switch slots, digit := s.assess().Dice, unicode.IsDigit(r) || r == '='; {
	case s.sent() && s.desk.Lull.Holds():
	case digit && s.Rolled():
		s.typeDie(r)
	case digit && len(slots) > 0 && !s.showsPage() && s.suggestedStep().Do == nil:
		s.desk.Stage.Type(diceKey(slots[0].Role), r)
	case unicode.IsLetter(r) && !s.Rolled():
		s.act()
		s.filter = ""
		s.desk.Stage.Type(filterKey, r)
	}
}

// back undoes one step of the flow: an open rule, the roll, then the filter and the targets.
func (s *Screen) back() {
	if s.rule != nil {
		s.rule = nil
		return
	}
	if s.sent() && s.desk.Lull.Holds() {
		return
	}
	s.desk.Stage.Unfocus()
	s.amount.Clear()
	if s.Rolled() && s.attempt.die.Picked() {
		s.attempt.die.Unpick()
		return
	}
	if s.Rolled() {
		s.Discard()
		return
	}
	s.attempt.suggested = nil
	s.acting = s.acting && (s.filter != "" || len(s.attempt.targets) > 0)
	s.filter, s.selected, s.pinned, s.attempt.targets, s.attempt.toward = "", nil, false, nil, nil
	s.attempt.discard()
}
