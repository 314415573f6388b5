package table

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"holoscreen/internal/lists"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/fight"
)

// Field puts a warband on a side of the open scene, unhurt and in its zone, in place of any warband that was there.
// A scene is made if none is open, and reset if its game is over.
type Field struct {
	ID model.ID
	// Side is by default the party's if nobody is on it, and otherwise the foes'.
	Side model.Side
	// Anyway fields one that has problems.
	Anyway bool
}

func (c Field) apply(d *draft) error {
	m, err := d.muster(c.ID)
	switch {
	case err != nil:
		return err
	case m.Models == 0:
		return fmt.Errorf("%s has no models yet", m.Name)
	case len(m.Problems) > 0 && !c.Anyway:
		return rules.Refusal(m.Name + " breaks the rules. " + strings.TrimSuffix(strings.Join(m.Problems, " "), "."))
	}
	if err := d.readyForAGame(); err != nil {
		return err
	}
	if c.Side, err = d.takeSide(c.Side, m.Name); err != nil {
		return err
	}
	for _, line := range m.Lines {
		if err := d.seatLine(line, c.Side); err != nil {
			return err
		}
	}
	if err := cmp.Or(d.freshenWarbands(d.open()), d.deployForces(c.Side)); err != nil {
		return err
	}
	d.Label = "Field " + m.Name
	d.say(model.EditEntry, m.Name, fmt.Sprintf("is fielded as the %s: %s", c.Side, m.Total()))
	return nil
}

func (d *draft) readyForAGame() error {
	switch scene := d.scene(d.open()); {
	case scene == nil:
		return OpenScene{Name: d.table.Scenes().freeName("Game")}.apply(d)
	case scene.Running():
		return fmt.Errorf("%s is under way. End it first, or open another scene", scene.Name)
	case scene.Begun():
		return Replay{}.apply(d)
	default:
		return nil
	}
}

func fightingSide(side model.Side) (model.Side, error) {
	side, err := cleanSide(side)
	if side == model.Neutral {
		err = errors.New("the neutral side has no warband or zone")
	}
	return side, err
}

// takeSide records a warband as a side's, and clears away the one before.
func (d *draft) takeSide(wanted model.Side, warband string) (side model.Side, err error) {
	err = d.playCombatants(nil, func(f *fight.Fight, _ []*rules.Figure) (err error) {
		if wanted == "" && len(f.OnSide(model.Party)) == 0 {
			wanted = model.Party
		}
		if side, err = fightingSide(cmp.Or(wanted, model.Foes)); err != nil {
			return err
		}
		force := f.Scene.Force(side)
		for _, who := range f.Combatants() {
			if force.Warband != "" && who.Seat.Side == side {
				err = cmp.Or(err, f.Remove(who))
			}
		}
		for group := range f.Scene.Copies { // so that the newcomers are numbered from 1
			if !slices.ContainsFunc(f.Combatants(), func(who *rules.Figure) bool { return who.Seat.Group == group }) {
				delete(f.Scene.Copies, group)
				delete(f.Scene.Met, group)
			}
		}
		force.Warband, f.Scene.PartyChosen, f.Log = warband, f.Scene.PartyChosen || side == model.Party, nil
		f.Scene.SetForce(force)
		return err
	})
	return side, err
}

// seatLine brings a character of the roster as themselves, unless several are taken or another side has them.
func (d *draft) seatLine(line MusterLine, side model.Side) error {
	f, err := d.fightIn(d.open())
	if err != nil {
		return err
	}
	add, seated := Add{ID: line.Character, Stock: line.Stock, Side: side}, f.Figure(line.Character)
	if line.Character == "" {
		seated = nil
	}
	switch {
	case seated != nil && seated.Seat.Side == side:
		if add.Copies = line.Count - 1; add.Copies == 0 {
			return nil
		}
	case seated != nil || line.Count > 1:
		add.Copies = line.Count
	}
	logged := len(d.Log)
	err = add.apply(d)
	d.Log = d.Log[:logged]
	return err
}

// freshenWarbands mends a scene's warbands before its game. One who is in a fight elsewhere stays as that has them.
func (d *draft) freshenWarbands(id model.ID) error {
	if scene := d.scene(id); !scene.Fielded() || scene.Begun() {
		return nil
	}
	f, err := d.fightIn(id)
	if err != nil {
		return err
	}
	for _, who := range f.Combatants() {
		if who.Kind == model.Copy || f.Scene.Force(who.Seat.Side).Warband == "" || len(who.Effects)+len(who.Tallies) == 0 {
			continue
		}
		seats, err := d.table.file.Appearances(who.ID)
		if err != nil {
			return err
		}
		if busy, found := lists.Find(seats, func(seat *model.Combatant) bool { return !seat.Left && d.scene(seat.Scene).Running() }); found {
			d.Lines = append(d.Lines, fmt.Sprintf("%s is not fresh while %s is under way.", who.Name, d.scene(busy.Scene).Name))
			continue
		}
		d.keepCharacter(who.Fresh())
	}
	return nil
}

// Replay sets the open scene up for another game. It stays live if it was.
type Replay struct{}

func (Replay) apply(d *draft) error {
	id := d.open()
	live := id == d.campaign().Live
	if err := (Reset{ID: id}).apply(d); err != nil || !live {
		return err
	}
	label := d.Label
	err := d.goLive(id)
	d.Label = label
	return err
}
