package table

import (
	"cmp"
	"errors"
	"maps"
	"reflect"
	"slices"
	"strings"

	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/fight"
	"holoscreen/rules/narrate"
	"holoscreen/table/view"
)

// ErrNotPlayed is the error for a viewer who is neither a player character nor a side of the game.
var ErrNotPlayed = errors.New("only a player character, or a side where sides take turns, has a view of their own")

// Snapshot is all that some viewers' views are made from. Taking one is quick, and it shares nothing that changes,
// so one other goroutine can work the views out while play goes on.
type Snapshot struct {
	room view.View
	// frozen has the campaign's record and its rules, and nothing else.
	frozen   *Table
	known    *knownScene
	handouts []view.Handout
	// asked has an entry for each viewer who has someone to play.
	asked map[view.Viewer]view.Own
	// vehicles has the one on which each has a place, if any.
	vehicles map[view.Viewer]*rules.Figure
	// sheets and menus are those worked out so far.
	sheets map[model.ID]ownSheet
	menus  map[model.ID][]view.Action
}

// ownSheet is a sheet, with the character that it is of.
type ownSheet struct {
	view.Character
	of *model.Character
}

// Snapshot takes what the viewers may see just now.
func (t *Table) Snapshot(viewers ...view.Viewer) (s *Snapshot, err error) {
	s = &Snapshot{
		frozen: &Table{revision: t.revision, records: records{campaign: t.campaign, rules: t.rules}}, handouts: t.handoutsShown(),
		asked: map[view.Viewer]view.Own{}, sheets: map[model.ID]ownSheet{}, menus: map[model.ID][]view.Action{}, vehicles: map[view.Viewer]*rules.Figure{},
	}
	if s.room, err = t.ViewFor(view.Viewer{}); err != nil {
		return nil, err
	}
	if s.known, err = t.knownScene(viewers...); err != nil {
		return nil, err
	}
	for _, viewer := range viewers {
		if t.Playable(viewer) {
			prompt, _ := t.prompt(viewer, s.known)
			s.asked[viewer] = view.Own{Prompt: prompt, Waiting: t.waiting(viewer, s.known)}
			if s.vehicles[viewer], err = t.vehicleOf(viewer.Player, s.known); err != nil {
				return nil, err
			}
		}
	}
	return s, nil
}

// Follow takes over what still holds of the work done on an earlier snapshot of the table, which may be nil and is not to be used again.
func (s *Snapshot) Follow(earlier *Snapshot) {
	if earlier == nil || earlier.frozen.rules != s.frozen.rules {
		return
	}
	if s.sheets = earlier.sheets; earlier.frozen.revision == s.frozen.revision {
		s.menus = earlier.menus
	}
	maps.DeleteFunc(s.sheets, func(id model.ID, _ ownSheet) bool { return s.known.Figure(id) == nil })
}

func (s *Snapshot) sheet(who *rules.Figure) view.Character {
	if !reflect.DeepEqual(s.sheets[who.ID].of, who.Character) {
		s.sheets[who.ID] = ownSheet{s.frozen.ownCharacter(who), who.Character}
	}
	return s.sheets[who.ID].Character
}

func (s *Snapshot) menu(who *rules.Figure) []view.Action {
	if s.menus[who.ID] == nil {
		s.menus[who.ID] = s.known.ownActions(who)
	}
	return s.menus[who.ID]
}

// Playable reports whether a viewer is a player character who has not retired, or a side where sides take turns.
func (t *Table) Playable(viewer view.Viewer) bool {
	if viewer.Side != "" {
		return viewer.Player == "" && t.rules.About().BySide
	}
	return slices.ContainsFunc(t.roster, func(l model.Listing) bool {
		return l.ID == viewer.Player && l.Kind == model.PC && l.Presence != model.Retired
	})
}

// handoutsShown goes by what the players can tell of them, since their names are the GM's.
func (t *Table) handoutsShown() []view.Handout {
	var shown []*model.Handout
	for _, handout := range t.handouts {
		if len(handout.Nights) > 0 {
			shown = append(shown, handout)
		}
	}
	slices.SortFunc(shown, func(a, b *model.Handout) int {
		return cmp.Or(b.Nights[0]-a.Nights[0], strings.Compare(a.Text, b.Text), cmp.Compare(a.Picture, b.Picture))
	})
	return lists.Map(shown, func(h *model.Handout) view.Handout { return view.Handout{Picture: h.Picture, Text: h.Text} })
}

// ViewFor returns what one of the snapshot's viewers, or the room, may see.
func (s *Snapshot) ViewFor(viewer view.Viewer) (view.View, error) {
	if viewer == (view.Viewer{}) {
		return s.room, nil
	}
	own, playable := s.asked[viewer]
	if !playable {
		return view.View{}, ErrNotPlayed
	}
	k, busy := s.known, own.Prompt != nil || own.Waiting != nil
	own.Name, own.Handouts = k.Scene.Force(viewer.Side).Title(), s.handouts
	for _, who := range k.playedBy(viewer) {
		character := s.sheet(who)
		if k.mayAct(who) && !busy {
			character.Actions, character.Moves = s.menu(who), k.onMap(who)
		}
		if k.IsUp(who) {
			own.Time = k.time(who)
		}
		if viewer.Side == "" {
			own.Name, own.Companions = who.Name, append(lists.Map(k.companions(who), figureName), s.frozen.Stash().Name)
			own.Stash, own.Funds = s.frozen.ownItems(s.frozen.Stash().Gear), s.frozen.stashedFunds()
		}
		own.Characters, own.Up = append(own.Characters, character), own.Up || k.IsUp(who) || k.CanActivate(who)
	}
	own.EndsTurn, own.Vehicle = !busy && k.endsTurn(viewer), s.vehicleSheet(s.vehicles[viewer])
	for _, who := range k.targets() {
		own.Targets = append(own.Targets, view.Target{Name: who.Name, Ally: sideOf(who) == cmp.Or(viewer.Side, model.Party), Out: k.Out(who)})
	}
	seen := s.room
	seen.Own = &own
	return seen, nil
}

func figureName(who *rules.Figure) string { return who.Name }

// sideOf counts a player character who is in no scene with the party.
func sideOf(who *rules.Figure) model.Side {
	if who.Seat.ID == "" && who.Kind == model.PC {
		return model.Party
	}
	return who.Side()
}

// knownScene is the live scene as the players know it, under their names for everyone. With no scene live, it has those who are present.
// What the rules say in it can be told to a player, so long as no target is named: NPCs keep their numbers.
type knownScene struct {
	*fight.Fight
	// away are the viewers' characters who are not in it, and unseen those of the party whom the GM has hidden.
	away, unseen []*rules.Figure
}

func (t *Table) knownScene(viewers ...view.Viewer) (*knownScene, error) {
	live, err := t.Scenes().Fight(t.campaign.Live)
	if err != nil {
		return nil, err
	}
	sneaking := slices.DeleteFunc(live.Combatants(), func(who *rules.Figure) bool { return who.Kind != model.PC || !who.Seat.Hidden })
	for _, who := range sneaking { // their own players know where they are
		who.Seat.Hidden = false
	}
	k := &knownScene{Fight: live.AsSeen()}
	k.Scene.Things = k.Scene.ThingsSeen
	for _, who := range k.Combatants() {
		rename(who, k.PublicName(who))
	}
	for _, who := range sneaking {
		k.unseen = append(k.unseen, k.Figure(who.ID))
	}
	if live.Scene.ID == "" {
		if k.Bystanders, err = t.presentAsKnown(t.knowledge(live).Aliases); err != nil {
			return nil, err
		}
	}
	for _, viewer := range viewers {
		if viewer.Player != "" && k.Figure(viewer.Player) == nil && t.Playable(viewer) {
			c, err := t.Character(viewer.Player)
			if err != nil {
				return nil, err
			}
			k.away = append(k.away, &rules.Figure{Character: c})
		}
	}
	return k, nil
}

func (t *Table) presentAsKnown(aliases narrate.Aliases) (present []*rules.Figure, err error) {
	for _, listing := range t.Roster().Present() {
		who := &rules.Figure{}
		if who.Character, err = t.Character(listing.ID); err != nil {
			return nil, err
		}
		if who.Kind != model.PC {
			rename(who, cmp.Or(who.Alias, narrate.Aliased(who.Name, aliases.Names)))
		}
		present = append(present, who)
	}
	return present, nil
}

func rename(who *rules.Figure, name string) {
	if who.Name != name {
		who.Character = new(*who.Character)
		who.Name = name
	}
}

// people lists everyone in the scene, by name, since the order in which the GM added them is no business of the players'.
func (k *knownScene) people() []*rules.Figure {
	return slices.SortedStableFunc(slices.Values(append(k.Combatants(), k.Bystanders...)), func(a, b *rules.Figure) int { return strings.Compare(a.Name, b.Name) })
}

func (k *knownScene) playedBy(viewer view.Viewer) []*rules.Figure {
	played := slices.DeleteFunc(append(k.people(), k.away...), func(who *rules.Figure) bool { return !viewer.Plays(who) })
	return slices.Compact(played)
}

func (k *knownScene) targets() []*rules.Figure {
	return slices.DeleteFunc(k.people(), func(who *rules.Figure) bool { return who.Unseen() || slices.Contains(k.unseen, who) })
}

func (k *knownScene) companions(of *rules.Figure) []*rules.Figure {
	if k.Figure(of.ID) == nil {
		return nil
	}
	return slices.DeleteFunc(k.targets(), func(who *rules.Figure) bool { return who == of || who.Kind != model.PC })
}

// mayAct reports whether it is who's turn, or nobody takes turns.
func (k *knownScene) mayAct(who *rules.Figure) bool {
	return k.Figure(who.ID) != nil && (!k.Scene.Running() || k.IsUp(who) || k.CanActivate(who))
}

func (k *knownScene) time(who *rules.Figure) (unspent []bool) {
	for unit := range max(k.Rules.About().Budget, k.Left(who)) {
		unspent = append(unspent, unit < k.Left(who))
	}
	return unspent
}

func (k *knownScene) onMap(who *rules.Figure) bool { return who.Seat.Token.Placed && k.Scene.Map != "" }

// endsTurn is for sides only, who may be playing without a GM.
func (k *knownScene) endsTurn(viewer view.Viewer) bool {
	return viewer.Side != "" && k.Scene.Running() && k.Scene.Side == viewer.Side
}
