package table

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/fight"
	"holoscreen/rules/narrate"
	"holoscreen/table/view"
)

// ViewFor returns all that a viewer may see just now.
func (t *Table) ViewFor(viewer view.Viewer) (view.View, error) {
	if viewer != (view.Viewer{}) {
		snapshot, err := t.Snapshot(viewer)
		if err != nil {
			return view.View{}, err
		}
		return snapshot.ViewFor(viewer)
	}
	if t.room == nil {
		seen, err := t.newDraft(t.dice).view()
		if err != nil {
			return view.View{}, err
		}
		t.room = &seen
	}
	return t.withPointing(*t.room)
}

// ViewIfLive returns what the room would see if a scene went live now, and changes nothing.
func (t *Table) ViewIfLive(scene model.ID) (view.View, error) { return t.ViewAfter(GoLive{ID: scene}) }

// ViewAfter returns what the room would see after a command, and changes nothing.
func (t *Table) ViewAfter(command Command) (view.View, error) {
	d := t.newDraft(steadyDice())
	if err := command.apply(d); err != nil {
		return view.View{}, err
	}
	return d.view()
}

func (d *draft) view() (seen view.View, err error) {
	t := d.table
	seen.Campaign, seen.Handout = t.campaign.Name, d.shownHandout()
	if live := d.scene(d.campaign().Live); live != nil && !live.Played { // it is from format 1
		if err := d.look(); err != nil {
			return seen, err
		}
	}
	f, err := d.fightIn(d.campaign().Live)
	if err != nil {
		return seen, err
	}
	known := t.knowledge(f)
	seen.Clocks = d.shownClocks(known.Aliases)
	if f.Scene.ID == "" {
		err = t.showPresent(&seen, known.Aliases)
	} else {
		t.showScene(&seen, f)
		seen.Map, err = d.publicMapView(f)
	}
	tagMembers(&seen)
	return seen, cmp.Or(err, d.showLog(&seen, known))
}

func (t *Table) showPresent(seen *view.View, aliases narrate.Aliases) error {
	f := &fight.Fight{Situation: &rules.Situation{}, Rules: t.rules}
	for _, listing := range t.Roster().Present() {
		c, err := t.Character(listing.ID)
		if err != nil {
			return err
		}
		who := &rules.Figure{Character: c, Seat: model.Combatant{Side: model.Neutral}}
		if c.Kind == model.PC || c.Ours {
			who.Seat.Side = model.Party
		} else {
			who.Seat.Known = model.Known{As: cmp.Or(c.Alias, narrate.Aliased(c.Name, aliases.Names)), Nth: 1}
		}
		seen.Members = append(seen.Members, t.member(f, who))
	}
	return nil
}

func (t *Table) showScene(seen *view.View, live *fight.Fight) {
	f := live.AsSeen()
	seen.Title, seen.Picture, seen.Round, seen.Side = f.Scene.Title, f.Scene.Picture, f.Scene.Round, f.Scene.Side
	seen.Warband, seen.Victory = f.Scene.Force(f.Scene.Side).Warband, f.Scene.Victory
	seen.Track = t.publicTrack(f)
	next := f.Turns().UpNext()
	for _, who := range f.Turns().InOrder() {
		member := t.member(f, who)
		member.Up, member.Done = f.IsUp(who), who.Seat.Activation == model.Acted
		member.Next = who == next && !member.Up
		seen.Members = append(seen.Members, member)
	}
	// The order in which the GM added them is no business of the players'.
	idle := seen.Members
	if f.Scene.Running() {
		idle = idle[len(f.Fighters()):]
		for i := range idle {
			idle[i].Idle = true
		}
	}
	slices.SortStableFunc(idle, func(a, b view.Member) int {
		return cmp.Or(rank(a)-rank(b), strings.Compare(a.Name, b.Name))
	})
}

// rank puts the party first, and the fallen last.
func rank(m view.Member) int {
	switch {
	case m.Side == model.Party:
		return 0
	case !m.Out:
		return 1
	default:
		return 2
	}
}

// member is someone as the players see them, or last saw them.
func (t *Table) member(f *fight.Fight, who *rules.Figure) view.Member {
	glimpse := who.Seat.LastSeen
	if glimpse == nil {
		glimpse = new(t.glimpser(f)(who))
	}
	member := view.Member{Name: f.PublicName(who), Letter: f.Letter(who), Emblem: model.Person, Side: glimpse.Side, Health: glimpse.Health, Share: glimpse.Share, Out: glimpse.Out, OutOfSight: who.Seat.LastSeen != nil}
	t.showLooks(&member, f, who)
	if t.rules.About().Open && !member.OutOfSight {
		member.Profile = t.Status(who.Character).Summary
	}
	switch fights := f.Fighting(who) || who.Seat.Beaten || f.Scene.Force(member.Side).Warband != ""; {
	case who.Kind == model.PC || (who.PartyVehicle() && !member.OutOfSight):
		status := t.Status(who.Character)
		if member.Conditions = slices.Clone(status.States); status.MaxHealth > 0 {
			member.Health, member.Share = fmt.Sprintf("%d/%d", status.Health, status.MaxHealth), float64(max(0, status.Health))/float64(status.MaxHealth)
		}
	case !fights && member.Side != model.Party: // nobody knows yet who will draw
		if member.Side = model.Neutral; member.Share == 1 {
			member.Health, member.Share = "", 0
		}
	case member.Side.Hostile() && f.Turns().HasInitiative(): // the GM's name for a side may be a secret
		member.Side = model.Foes
	}
	for _, name := range glimpse.Conditions {
		badge := rules.Badge{Text: name}
		if badge.Tone, _ = t.conditionTone(name); !slices.Contains(member.Conditions, badge) {
			member.Conditions = append(member.Conditions, badge)
		}
	}
	return member
}

func (t *Table) showLooks(member *view.Member, f *fight.Fight, who *rules.Figure) {
	if member.Vehicle = who.Vehicle; who.Vehicle { // anyone can see what it is
		member.Emblem = t.Emblems().Public(who.Character)
	}
	if vehicle := f.Carrier(who); vehicle != nil && !vehicle.Unknown() {
		member.Aboard, member.Station = f.PublicName(vehicle), who.Aboard.Station
	}
	if who.Alias == "" && (who.Seat.Known.Nth == 0 || who.Seat.Known.As == fight.CommonName(who)) { // a face would give away what an alias keeps
		member.Portrait, member.Emblem = who.Portrait, t.Emblems().Public(who.Character)
	}
}

// showLog looks through tonight's log, however many private lines have come since the last public ones.
// Turns and rounds are left out, since those of the unknown would show as gaps.
func (d *draft) showLog(seen *view.View, known narrate.Knowledge) error {
	const lines = 6
	t := d.table
	query := LogQuery{Night: t.campaign.Night(), Without: []model.EntryKind{model.TurnEntry, model.EditEntry, model.RoundEntry}}
	for query.Limit = 2 * lines; ; query.Limit *= 8 {
		entries, err := t.Log().Search(query)
		if err != nil {
			return err
		}
		public := narrate.Public(entries, known)
		if len(public) < lines && len(entries) == query.Limit {
			continue
		}
		var rolled *model.Entry
		for _, entry := range slices.Backward(public[:min(lines, len(public))]) {
			seen.Log = append(seen.Log, narrate.Headlines(entry))
			switch {
			case entry.Kind == model.StoryEntry: // play has moved on
				rolled = nil
			case entry.Kind == model.PlayEntry && (len(entry.Rolls) > 0 || (entry.Text != "" && len(entry.Results) > 0)):
				rolled = entry
			}
		}
		return d.showRoll(seen, rolled)
	}
}

// showRoll shows the last roll, if there is one, unless it was made in an earlier scene.
func (d *draft) showRoll(seen *view.View, rolled *model.Entry) error {
	if rolled == nil {
		return nil
	}
	since, err := d.table.Log().Search(LogQuery{
		First: rolled.Seq, Last: math.MaxInt64,
		Without: []model.EntryKind{model.PlayEntry, model.RoundEntry, model.TurnEntry, model.NoteEntry, model.StoryEntry},
	})
	for i := range d.Log {
		since = append(since, &d.Log[i])
	}
	if !slices.ContainsFunc(since, func(e *model.Entry) bool { return e.Kind == model.EditEntry && e.Text == wentLive }) {
		seen.Roll = publicRoll(rolled)
	}
	return err
}

func publicRoll(entry *model.Entry) *view.Roll {
	roll := &view.Roll{Text: strings.TrimSpace(entry.Subject + " " + entry.Text)}
	for _, made := range entry.Rolls {
		throw := view.Throw{Total: made.Total, Working: narrate.Sum(made)}
		if made.Label != "" && throw.Working == fmt.Sprint(made.Label, " ", made.Total) { // the total is beside it already
			throw.Working = made.Label + " " + made.Dice
		}
		if made.Who != entry.Subject {
			throw.Who = made.Who
		}
		roll.Dice = append(roll.Dice, throw)
	}
	for _, result := range entry.Results {
		verdict := narrate.Verdict(result)
		if result.HasAmount {
			verdict.Text += fmt.Sprint(" for ", result.Amount)
		}
		roll.Results = append(roll.Results, rules.Badge{Text: result.Name + ": " + verdict.Text, Tone: verdict.Tone})
	}
	return roll
}
