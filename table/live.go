package table

import (
	"cmp"
	"errors"
	"slices"

	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/fight"
)

// Open is the scene that commands address, if any.
func (q Scenes) Open() model.ID {
	if browsed := q.table.browsed; browsed != nil && (*browsed == "" || q.table.scenes[*browsed] != nil) {
		return *browsed
	}
	return q.table.campaign.Open
}

// Live is the scene that the players see, if any.
func (q Scenes) Live() model.ID { return q.table.campaign.Live }

// Browse opens a scene, or none, without a step, since looking is nothing to undo. The next change stores it as the open one.
func (t *Table) Browse(scene model.ID) {
	if (scene == "" || t.scenes[scene] != nil) && scene != t.Scenes().Open() {
		t.browsed, t.cast, t.castNames = &scene, nil, nil
		t.campaignChanged()
	}
}

// Unfinished reports whether a scene has yet to be played out: it has not been played, or its fight is not over.
func Unfinished(scene *model.Scene) bool { return scene.Running() || (!scene.Played && !scene.Ended) }

// Next is the first unfinished scene after the live one or, with none live, the first of all such. It may be nil.
func (q Scenes) Next() *model.Scene {
	all := q.All()
	for _, scene := range all[slices.IndexFunc(all, func(s *model.Scene) bool { return s.ID == q.Live() })+1:] {
		if Unfinished(scene) {
			return scene
		}
	}
	return nil
}

// OpenScene opens the named scene for the GM, making it if it is new. The players see no change.
type OpenScene struct {
	Name string
	// Edit is made to it at once.
	Edit EditScene
}

func (c OpenScene) apply(d *draft) error {
	scene, label := d.table.Scenes().Named(c.Name), ""
	if scene == nil {
		if err := (NewScene{Name: c.Name}).apply(d); err != nil {
			return err
		}
		scene, label = d.scene(d.Created), d.Label
	} else if c.Edit.changesNothing() {
		label = "Open " + scene.Name
	}
	d.setOpen(scene.ID)
	c.Edit.ID = scene.ID
	err := c.Edit.apply(d)
	d.Label = cmp.Or(label, d.Label)
	return err
}

// OpenFight is OpenScene that also pauses any other fight, and takes up this scene's own. A scene that it makes has only whoever is added.
type OpenFight struct{ Name string }

func (c OpenFight) apply(d *draft) error {
	scene, wasOpen := d.table.Scenes().Named(c.Name), d.open()
	if err := (OpenScene{Name: c.Name}).apply(d); err != nil {
		return err
	}
	switch {
	case scene == nil:
		d.rows.Scenes[d.Created].PartyChosen = true
	case scene.Running():
		return d.goLive(scene.ID)
	case scene.ID != wasOpen:
		d.Log = append(d.Log, model.Entry{Kind: model.EditEntry, Subject: scene.Name, Fight: scene.Name, Text: "is opened", Private: true})
	}
	if live := d.scene(d.campaign().Live); live != nil && live.Running() {
		return d.lookAway()
	}
	return nil
}

// wentLive is what the log says of a scene that is put before the players.
const wentLive = "is live"

// GoLive opens a scene and puts it before the players: the open one, if ID is empty. A fight elsewhere is paused.
type GoLive struct{ ID model.ID }

func (c GoLive) apply(d *draft) error {
	scene := d.scene(cmp.Or(c.ID, d.open()))
	switch {
	case scene == nil && c.ID == "":
		return errNoFight
	case scene == nil:
		return errNoScene
	case scene.ID != d.campaign().Live:
		if err := d.leaveBehind(scene.ID); err != nil {
			return err
		}
		if !scene.Running() {
			d.say(model.EditEntry, scene.Name, wentLive)
		}
	}
	err := d.goLive(scene.ID)
	d.Label = "Show " + scene.Name
	return err
}

func (d *draft) goLive(id model.ID) error {
	d.setOpen(id)
	if id == d.campaign().Live {
		return nil
	}
	if err := cmp.Or(d.lookAway(), d.placeParty(id), d.freshenWarbands(id)); err != nil {
		return err
	}
	d.editCampaign().Live = id
	d.show(model.Shown{})
	switch scene := d.scene(id); {
	case scene.Running():
		d.Log = append(d.Log, model.Entry{Kind: model.PlayEntry, Subject: scene.Name, Fight: scene.Name, Text: "is back on the table"})
	case !scene.Played && scene.Title != "":
		d.Log = append(d.Log, model.Entry{Kind: model.StoryEntry, Text: scene.Title})
	}
	return d.look()
}

// leaveBehind parts the party from the NPCs who were with it, unless they are in the scene that it goes on to.
func (d *draft) leaveBehind(next model.ID) error {
	f, err := d.fightIn(next)
	if err != nil {
		return err
	}
	for _, listing := range d.table.Roster().Present() {
		if listing.Kind == model.PC || f.Figure(listing.ID) != nil {
			continue
		}
		c, err := d.character(listing.ID)
		if err != nil {
			return err
		}
		c = c.Clone()
		c.Presence = model.Usual
		d.keepCharacter(c)
	}
	return nil
}

// LiveOff puts no scene before the players.
type LiveOff struct{}

func (LiveOff) apply(d *draft) error {
	live := d.scene(d.campaign().Live)
	if live == nil {
		return errors.New("no scene is live")
	}
	d.Label = "Stop showing " + live.Name
	d.say(model.EditEntry, live.Name, "is no longer live")
	return d.lookAway()
}

// Pause takes the open scene off the table, as it stands.
type Pause struct{}

func (Pause) apply(d *draft) error {
	open := d.scene(d.open())
	if open == nil {
		return errNoFight
	}
	shown := open.ID == d.campaign().Live && open.Running()
	d.Log = append(d.Log, model.Entry{Kind: model.PlayEntry, Subject: open.Name, Fight: open.Name, Text: "is paused", Private: !shown})
	d.Label = "Pause " + open.Name
	return d.close(open.ID)
}

// close has a scene neither live nor open. The GM is back at the live one, if that is another.
func (d *draft) close(scene model.ID) (err error) {
	if scene == d.campaign().Live {
		err = d.lookAway()
	}
	if scene == d.open() || scene == d.campaign().Open {
		d.setOpen(d.campaign().Live)
	}
	return err
}

// awaitedParty lists those who will play a scene whose party has not been chosen: the player characters who are present.
func (d *draft) awaitedParty(id model.ID) []model.Listing {
	if scene := d.scene(id); scene == nil || scene.PartyChosen || len(scene.Lineup) > 0 {
		return nil
	}
	if f, err := d.fightIn(id); err != nil || hasParty(f) { // a command that needs the scene reports the error
		return nil
	}
	return d.table.presentParty()
}

// AwaitedParty lists the player characters who are not yet in a scene, and will join it as it goes live.
func (q Scenes) AwaitedParty(scene model.ID) []model.Listing {
	return q.table.newDraft(q.table.dice).awaitedParty(scene)
}

// OpenWithParty is OpenFight with the party that will play the scene.
func (q Scenes) OpenWithParty() (*fight.Fight, error) {
	d := q.table.newDraft(steadyDice())
	if len(d.awaitedParty(q.Open())) > 0 {
		if err := d.bringParty(q.Open()); err != nil {
			return nil, err
		}
	}
	return d.fightIn(q.Open())
}

func (t *Table) presentParty() []model.Listing {
	return slices.DeleteFunc(t.Roster().Present(), func(l model.Listing) bool { return l.Kind != model.PC })
}

func hasParty(f *fight.Fight) bool {
	return slices.ContainsFunc(f.Order, func(who *rules.Figure) bool { return who.Seated() && who.Kind == model.PC })
}

// bringParty seats the player characters who are present, unless the scene has one already, or a warband in their place.
func (d *draft) bringParty(scene model.ID) error {
	f, err := d.fightIn(scene)
	if err != nil || hasParty(f) || f.Scene.Force(model.Party).Warband != "" {
		return err
	}
	label := d.Label
	for _, listing := range d.table.presentParty() {
		if err := (Within{scene, Add{ID: listing.ID}}).apply(d); err != nil {
			return err
		}
	}
	d.Label = label
	return nil
}

// placeParty brings the awaited party into a scene, and onto its map.
func (d *draft) placeParty(scene model.ID) error {
	party := d.awaitedParty(scene)
	if len(party) == 0 {
		return nil
	}
	if err := d.bringParty(scene); err != nil || d.scene(scene).Map == "" {
		return err
	}
	return Within{scene, Deploy{IDs: lists.Map(party, func(l model.Listing) model.ID { return l.ID })}}.apply(d)
}
