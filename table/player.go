package table

import (
	"slices"

	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/table/view"
)

// Denial is an error that can be shown to a player. Any other may tell a secret.
type Denial string

func (d Denial) Error() string { return string(d) }

const (
	errNotAsked   Denial = "that is no longer being asked"
	errNotYours   Denial = "that is not your character"
	errNotUp      Denial = "it is not your turn"
	errAnswer     Denial = "answer the question first"
	errRollWaits  Denial = "your roll is with the GM"
	errNoSuchGear Denial = "you do not have that"
	errGMRolls    Denial = "wait until the GM has settled the roll"
	errManySteps  Denial = "you have made many changes in a row. Wait for the GM"
)

// Player does the few things that one player may, in the live scene whichever the GM has open. It takes people by their public names.
type Player struct {
	table  *Table
	viewer view.Viewer
}

// As returns the table as one player can use it.
func (t *Table) As(viewer view.Viewer) Player { return Player{t, viewer} }

// scene is the live one as the player knows it, if they have anyone to play.
func (p Player) scene() (*knownScene, error) {
	if !p.table.Playable(p.viewer) {
		return nil, errNotYours
	}
	return p.table.knownScene(p.viewer)
}

// character finds one of the player's.
func (p Player) character(name string) (*knownScene, *rules.Figure, error) {
	k, err := p.scene()
	if err != nil {
		return nil, nil, err
	}
	who, found := lists.Find(k.playedBy(p.viewer), func(who *rules.Figure) bool { return who.Name == name })
	if !found {
		return nil, nil, errNotYours
	}
	return k, who, nil
}

// own is character for one who must have nothing to answer, and no part in a roll that waits.
func (p Player) own(name string) (*knownScene, *rules.Figure, error) {
	k, who, err := p.character(name)
	if err != nil {
		return nil, nil, err
	}
	switch prompt, _ := p.table.prompt(p.viewer, k); {
	case prompt != nil:
		return nil, nil, errAnswer
	case p.table.waiting(p.viewer, k) != nil:
		return nil, nil, errRollWaits
	case p.table.rollsOver(who.ID):
		return nil, nil, errGMRolls
	}
	return k, who, nil
}

// acting is own for one whose turn it has to be.
func (p Player) acting(name string) (*knownScene, *rules.Figure, error) {
	k, who, err := p.own(name)
	if err == nil && !k.mayAct(who) {
		return nil, nil, errNotUp
	}
	return k, who, err
}

// rollsOver reports whether a character has a part in a pending roll that the players may know of.
// A move or a change of gear would then alter it, or end it and so bring new dice.
func (t *Table) rollsOver(id model.ID) bool {
	return slices.ContainsFunc(t.PendingRolls(), func(p *PendingRoll) bool {
		named := p.use != nil && (p.use.Actor == id || slices.Contains(p.use.Targets, id))
		return p.inView() && (named || slices.ContainsFunc(p.state.Outcome().Rolls, func(roll model.Roll) bool { return roll.Key.Owner == id }))
	})
}

// EndTurn passes the turn on for a side.
func (p Player) EndTurn() error {
	k, err := p.scene()
	switch {
	case err != nil:
		return err
	case !k.endsTurn(p.viewer):
		return errNotUp
	case slices.ContainsFunc(p.table.pending, (*PendingRoll).inView):
		return errRollWaits
	}
	return p.do(Next{})
}

// Go moves a character's token by the rules. The move waits for the GM only if it calls for a roll or a ruling.
func (p Player) Go(name string, to model.Point) error {
	_, who, err := p.acting(name)
	if err != nil {
		return err
	}
	move := Go{ID: who.ID, Through: []model.Point{to}, Own: true}
	if !p.table.early(who.ID) {
		result, err := p.table.Preview(onStage{move})
		if err != nil {
			return err
		}
		if len(result.Offers) == 0 && !slices.ContainsFunc(result.Log, func(e model.Entry) bool { return len(e.Rolls) > 0 }) {
			return p.do(move)
		}
	}
	return p.send(who, move, false, who.Name+" moves")
}

// Ping draws the table's eyes to a place on the map.
func (p Player) Ping(at model.Point) error {
	if !p.table.Playable(p.viewer) {
		return errNotYours
	}
	_, err := p.table.Do(Ping{At: at, By: p.viewer})
	return err
}

// WriteNotes replaces the notes on a character's sheet.
func (p Player) WriteNotes(name, notes string) error {
	_, who, err := p.character(name)
	if err != nil {
		return err
	}
	if err := checkNote(notes); err != nil {
		return Denial(err.Error())
	}
	return p.do(Edit{ID: who.ID, Details: Details{Notes: &notes}})
}

// maxPlayerSteps is how many steps one player can take after the GM's last. A dozen players then cannot push that out of the undo history.
const maxPlayerSteps = 60

func (p Player) do(command Command) error {
	all := &p.table.players
	if all.steps == nil || all.revision != p.table.revision {
		all.steps = map[view.Viewer]int{}
	}
	if all.steps[p.viewer] >= maxPlayerSteps {
		return errManySteps
	}
	result, err := p.table.Do(onStage{command})
	if all.revision = p.table.revision; result.Changed {
		all.steps[p.viewer]++
	}
	return err
}

// onStage is Within the live scene or, if there is none, outside any.
type onStage struct{ Command }

func (c onStage) apply(d *draft) error {
	if live := d.campaign().Live; live != "" {
		return Within{live, c.Command}.apply(d)
	}
	d.sceneless = true
	defer func() { d.sceneless = false }()
	return c.Command.apply(d)
}
