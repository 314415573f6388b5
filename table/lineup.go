package table

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/fight"
	"holoscreen/storage"
)

// seatLineup seats a lineup in a scene. Those who have since left the roster are left out.
func (d *draft) seatLineup(scene model.ID, lineup []model.Contingent) error {
	copies := map[string]int{}
	for _, contingent := range lineup {
		if contingent.Copy != nil {
			copies[contingent.Copy.Name]++
		}
	}
	for _, contingent := range lineup {
		add := Add{ID: contingent.Character, Original: contingent.Copy, Side: contingent.Side, Hidden: contingent.Hidden, Due: contingent.Due, tokens: contingent.Tokens}
		switch {
		case contingent.Count > 1:
			add.Copies = contingent.Count
		case contingent.Copy != nil:
			add.Copies, add.called = min(1, copies[contingent.Copy.Name]-1), contingent.Called // one of several has a number
		}
		if add.Original == nil {
			if _, err := d.character(add.ID); errors.Is(err, storage.ErrNoCharacter) {
				continue
			}
		}
		if err := (Within{scene, add}).apply(d); err != nil {
			return err
		}
	}
	return d.giveObjectives(scene)
}

// asPrepared returns a scene without its cast, or anything that playing it has changed.
func asPrepared(e *model.Scene) model.Scene {
	return model.Scene{
		ID: e.ID, Name: e.Name, Notes: e.Notes, Title: e.Title, Picture: e.Picture, Text: e.Text, Order: e.Order, Rest: e.Rest, Staging: e.Staging,
		PartyChosen: e.PartyChosen || len(e.Lineup) > 0, Map: e.Map, Shown: e.Shown, Dark: e.Dark, DoorChanges: e.DoorsAtFirst, DoorsAtFirst: e.DoorsAtFirst,
		Forces: slices.Clone(e.Forces), Chase: e.Chase,
		Things: preparedThings(e), Clocks: preparedClocks(e),
	}
}

// Reset puts a scene back as it was before it first started, with fresh copies.
// Characters in the roster keep their wounds, unless they are in a warband, and what they dropped stays where it lies.
type Reset struct{ ID model.ID }

func (c Reset) apply(d *draft) error {
	if d.scene(c.ID) == nil {
		return errNoScene
	}
	var lineup []model.Contingent
	err := d.playIn(c.ID, func(f *fight.Fight) error {
		lineup = placedLineup(f)
		err := d.emptyScene(f, "is reset")
		loose := looseThings(&f.Scene)
		f.Scene = asPrepared(&f.Scene)
		f.Scene.Things = append(f.Scene.Things, loose...)
		return err
	})
	if c.ID == d.campaign().Live { // it is in preparation again
		d.editCampaign().Live = ""
	}
	if err == nil {
		err = cmp.Or(d.seatLineup(c.ID, lineup), d.prepareFog(c.ID, c.ID), d.freshenWarbands(c.ID))
	}
	d.Label = "Reset " + d.scene(c.ID).Name
	return err
}

// DuplicateScene makes a scene like another as it was prepared. Without a name, it is numbered.
type DuplicateScene struct {
	ID   model.ID
	Name string
}

func (c DuplicateScene) apply(d *draft) error {
	if d.scene(c.ID) == nil {
		return errNoScene
	}
	original, err := d.fightIn(c.ID)
	if err != nil {
		return err
	}
	c.Name = cmp.Or(c.Name, numbered(original.Scene.Name, func(name string) bool { return d.table.Scenes().Named(name) != nil }))
	if err := (NewScene{Name: c.Name}).apply(d); err != nil {
		return err
	}
	twin := d.Created
	prepared := asPrepared(&original.Scene)
	prepared.ID, prepared.Name, prepared.Order = twin, d.scene(twin).Name, d.scene(twin).Order
	d.rows.Scenes[twin] = &prepared
	err = cmp.Or(d.seatLineup(twin, placedLineup(original)), d.prepareFog(c.ID, twin), d.copySceneMarks(c.ID, &prepared))
	d.Label, d.Created = "Duplicate "+original.Scene.Name, twin
	return err
}

// Recount changes how many there are of a combatant and the copies that enter the fight with them.
type Recount struct {
	ID    model.ID
	Count int
}

func (c Recount) apply(d *draft) error {
	if err := checkRange("the number", c.Count, 0, maxCopies); err != nil {
		return err
	}
	var group []*rules.Figure
	err := d.playCombatants([]model.ID{c.ID}, func(f *fight.Fight, figures []*rules.Figure) error {
		groups := f.Contingents()
		group = groups[slices.IndexFunc(groups, func(g []*rules.Figure) bool { return slices.Contains(g, figures[0]) })]
		for _, who := range slices.Backward(group[min(c.Count, len(group)):]) {
			if name := who.Seat.Group; !f.Scene.Running() && who.Name == fmt.Sprint(name, " ", f.Scene.Copies[name]) {
				f.Scene.Copies[name]-- // nobody has seen that number yet
			}
		}
		return nil
	})
	if err != nil || c.Count == len(group) {
		return err
	}
	seat := group[0].Seat
	var change Command = Add{ID: c.ID, Copies: c.Count - len(group), Side: seat.Side, Hidden: seat.Hidden, Due: seat.Due}
	if c.Count < len(group) {
		change = Remove{IDs: lists.Map(group[c.Count:], figureID)}
	}
	return Together{Label: fmt.Sprintf("%s ×%d", cmp.Or(seat.Group, group[0].Name), c.Count), Commands: []Command{change}}.apply(d)
}

// SetDue has combatants arrive as reinforcements in a round. One that has come already lets them in at once.
type SetDue struct {
	IDs   []model.ID
	Round int
}

func (c SetDue) apply(d *draft) error {
	if err := checkRange("the round", c.Round, 0, MaxRounds); err != nil {
		return err
	}
	return d.playCombatants(c.IDs, func(f *fight.Fight, figures []*rules.Figure) error {
		d.Label = "Arrival of " + nameOrCount(figures)
		for _, who := range figures {
			if who.Seat.Due = 0; c.Round > max(1, f.Scene.Round) {
				who.Seat.Due = c.Round
			}
			if who.Seat.Due > 0 && f.IsUp(who) {
				return fmt.Errorf("%s is acting, and so has arrived", who.Name)
			}
		}
		return nil
	})
}
