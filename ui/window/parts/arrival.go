package parts

import (
	"errors"
	"slices"

	"holoscreen/model"
	"holoscreen/table"
	"holoscreen/ui/window/desk"
	"holoscreen/ui/window/kit"
)

// Arrival is how newcomers come into a scene. Every dialog that adds someone has one, so that all are as safe.
type Arrival struct {
	Side   model.Side
	Hidden bool
	// Changed is told when the GM has changed either.
	Changed func()

	desk   *desk.Desk
	scene  model.ID
	fogged bool
	// live is set if the players will be looking.
	live bool
}

// NewArrival is for a scene, or for none. Under fog they come hidden, if the players are looking or are about to.
func NewArrival(d *desk.Desk, scene model.ID, side model.Side, goingLive bool) *Arrival {
	fogged, err := d.Table.Scenes().Fogged(scene)
	live := goingLive || scene == d.Table.Scenes().Live()
	return &Arrival{Side: side, Hidden: (!d.Check(err) || fogged) && live, Changed: func() {}, desk: d, scene: scene, fogged: fogged, live: live}
}

// Sides is the choice of what they are to the party.
func (a *Arrival) Sides(prefix string) kit.Node {
	sides := []model.Side{model.Foes, model.Neutral, model.Party}
	return kit.If(a.scene != "", kit.Segments(prefix+"side", []string{"Foe", "Bystander", "Ally"}, slices.Index(sides, a.Side), func(i int) {
		a.Side = sides[i]
		a.Changed()
	}))
}

// Hiding is the switch that hides them.
func (a *Arrival) Hiding(prefix string) kit.Node {
	return kit.If(a.scene != "", kit.Toggle(prefix+"hidden", "Hidden", a.Hidden, func(on bool) {
		a.Hidden = on
		a.Changed()
	}))
}

// Note says what the players will see of them.
func (a *Arrival) Note() kit.Node {
	note, color := "", kit.Muted
	switch {
	case !a.live:
		return nil
	case a.scene == "":
		note, color = "They appear on the player screen at once.", kit.Warning
	case a.Hidden && a.fogged:
		note = "They come hidden, with tokens. Drag those into place, then Reveal them."
	case a.Hidden:
		note = "The players do not see them until they attack, or you reveal them."
	case a.fogged:
		note, color = "They appear on the player screen at once, if the party can see their tokens.", kit.Warning
	default:
		note, color = "They appear on the player screen at once, unless Hidden is ticked.", kit.Warning
	}
	return kit.Wrap(kit.Long(note).Small().In(color))
}

// Idle reports whether they keep out of a fight that is running.
func (a *Arrival) Idle() bool { return a.Side == model.Neutral }

// Of has an NPC, or some copies, arrive in this way.
func (a *Arrival) Of(add table.Add) table.Add {
	if c := a.desk.Find(add.ID); c != nil && c.Ours && add.Copies == 0 { // the party's vehicle comes as the party does
		return add
	}
	add.Side, add.Hidden, add.Idle = a.Side, a.Hidden, a.Idle()
	return add
}

// Command has a command that adds them address the scene.
func (a *Arrival) Command(add table.Command) table.Command {
	if a.scene == "" {
		return add
	}
	return table.Within{Scene: a.scene, Command: table.Arrive{Command: add}}
}

// InScene reports whether an NPC is in the open scene or, with none open, with the party.
func InScene(d *desk.Desk, l model.Listing) bool {
	if d.Fight().Scene.ID == "" {
		return l.Present()
	}
	return d.Fight().Figure(l.ID) != nil
}

// AskBring has the GM tick which of some NPCs enter the open scene.
func AskBring(d *desk.Desk, npcs []*model.Character) {
	scene := d.Fight().Scene
	who, arrival := &selection{characters: npcs, Ticked: map[model.ID]bool{}}, NewArrival(d, scene.ID, model.Neutral, false)
	d.Stage.Show(kit.Dialog{
		Title: "Who enters " + sceneName(scene) + "?", Width: 480, Confirm: "Bring in", Focus: "bring/" + string(npcs[0].ID),
		Body: func() kit.Node { return kit.Column(kit.Gap, who.Node("bring/"), kit.Rule(), arrival.node("bring/")) },
		Do: func() error {
			if len(who.Chosen()) == 0 {
				return errors.New("tick who enters")
			}
			together := table.Together{Label: "Bring in " + Names(d, who.Chosen())}
			for _, id := range who.Chosen() {
				together.Commands = append(together.Commands, arrival.entry(table.Add{ID: id}))
			}
			return d.Confirm(arrival.Command(together))
		},
	})
}

// Bring adds one NPC to the open scene. If the players are looking at that, it first asks how they come.
func Bring(d *desk.Desk, name string, add table.Add, side model.Side) {
	scene := d.Fight().Scene
	arrival := NewArrival(d, scene.ID, side, false)
	bring := func() error {
		err := d.Confirm(arrival.Command(arrival.entry(add)))
		if err == nil {
			d.Notice.Text = name + " joins " + sceneName(scene) + "."
		}
		return err
	}
	if c := d.Find(add.ID); scene.ID == "" || !arrival.live || (c != nil && c.Ours) {
		d.Check(bring())
		return
	}
	d.Stage.Show(kit.Dialog{Title: "Add " + name + " to " + scene.Name, Width: 480, Confirm: "Add", Do: bring, Body: func() kit.Node { return arrival.node("bring/") }})
}

func (a *Arrival) node(prefix string) kit.Node {
	return kit.Column(kit.Gap, kit.If(a.scene != "", kit.Flow(12, a.Sides(prefix), a.Hiding(prefix))), a.Note())
}

func (a *Arrival) entry(add table.Add) table.Command {
	if a.scene == "" {
		return table.SetPresence{IDs: []model.ID{add.ID}, Presence: model.Here}
	}
	return a.Of(add)
}

func sceneName(scene model.Scene) string {
	if scene.ID == "" {
		return "the scene"
	}
	return scene.Name
}

// Attendance says that a player character has come or gone. That is about the scene being played, whichever is open.
func Attendance(d *desk.Desk, id model.ID, presence model.Presence) table.Command {
	command := table.SetPresence{IDs: []model.ID{id}, Presence: presence}
	if live := d.Table.Scenes().Live(); live != "" {
		return table.Within{Scene: live, Command: command}
	}
	return command
}
