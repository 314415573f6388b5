package table

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"holoscreen/internal/lists"
	"holoscreen/internal/match"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/forecast"
	"holoscreen/rules/measure"
	"holoscreen/rules/npc"
)

// Slow is a command that takes seconds to work out. Do waits for it. A front end that must not can run its Task first.
type Slow interface {
	Command
	// Task refuses at once what it can.
	Task(t *Table) (Task, error)
}

// Task is the slow part of a command.
type Task struct {
	Title string
	// Run touches no table, so any goroutine may call it. It returns a quick command that does the rest.
	Run func(ctx context.Context, progress func(share float64)) (Command, error)
}

// Fitting is the search for some foes. It touches no table.
type Fitting func(ctx context.Context, progress func(share float64)) (measure.Fit, error)

// Fitting prepares to fit foes to the party of a scene or, if the ID is empty, to those who are present. The order's Taken is filled in.
// The party is taken as it is if the scene is being played, and otherwise at full health.
func (q Scenes) Fitting(scene model.ID, order measure.Order, want forecast.Difficulty) (Fitting, error) {
	return q.table.newDraft(steadyDice()).fitting(scene, order, want)
}

// fitting spoils its draft.
func (d *draft) fitting(scene model.ID, order measure.Order, want forecast.Difficulty) (Fitting, error) {
	set := d.table.rules
	maker, err := npc.NewGenerator(set)
	if err != nil {
		return nil, err
	}
	if scene == "" {
		if err := (NewScene{}).apply(d); err != nil {
			return nil, err
		}
		scene = d.Created
	} else if d.scene(scene) == nil {
		return nil, errNoScene
	}
	f, err := d.setUp(scene, false, scene != d.campaign().Live && !d.scene(scene).Running())
	if err != nil {
		return nil, err
	}
	if !slices.ContainsFunc(f.Combatants(), func(who *rules.Figure) bool { return who.Seat.Side == model.Party && !f.Out(who) }) {
		return nil, errors.New("there is no party to fit them to. Add a player character who can fight")
	}
	order.Taken = d.table.takenNow(f.Combatants())
	if err := order.Check(maker); err != nil {
		return nil, err
	}
	field, err := d.takeTheField(f)
	if field != nil && err == nil && !f.Scene.Running() {
		order.Token.Placed = true
		order.Token.At, err = field.withTheirSide(&rules.Figure{Character: &model.Character{Kind: model.NPC}, Seat: model.Combatant{Side: order.Side, Hidden: order.Hidden}})
	}
	if err != nil {
		return nil, err
	}
	return func(ctx context.Context, progress func(float64)) (measure.Fit, error) {
		return measure.Foes(ctx, set, f.Situation, order, measure.Goal{Want: want, Progress: progress})
	}, nil
}

// takenNow is a copy of the names and tags in use, for another goroutine.
func (t *Table) takenNow(cast []*rules.Figure) npc.Taken {
	names, tags := map[string]bool{}, map[string]bool{}
	for _, listing := range t.roster {
		names[match.Fold(listing.Name)] = true
		for _, tag := range listing.Tags {
			tags[match.Fold(tag)] = true
		}
	}
	for _, who := range cast {
		names[match.Fold(who.Name)] = true
	}
	return npc.Taken{Name: func(name string) bool { return names[match.Fold(name)] }, Tag: func(tag string) bool { return tags[match.Fold(tag)] }}
}

// GenerateToMeasure is Generate for foes who give the open scene's party a difficulty.
type GenerateToMeasure struct {
	Generate
	Want forecast.Difficulty
}

// Task implements Slow.
func (c GenerateToMeasure) Task(t *Table) (Task, error) { return c.task(t, t.Scenes().Open()) }

func (c GenerateToMeasure) task(t *Table, scene model.ID) (Task, error) {
	d := t.newDraft(steadyDice())
	d.within = scene
	if scene == "" && (c.Side != "" || c.Hidden) {
		return Task{}, errNoFight
	}
	side, err := cleanSide(cmp.Or(c.Side, model.Foes))
	if err == nil && c.Brief.Name != "" && c.Brief.Count <= 1 {
		_, err = d.freeName(c.Brief.Name, "")
	}
	if err != nil {
		return Task{}, err
	}
	fitting, err := d.fitting(scene, measure.Order{Brief: c.Brief, Seed: c.seed(t), Side: side, Hidden: c.Hidden}, c.Want)
	run := func(ctx context.Context, progress func(float64)) (Command, error) {
		fit, err := fitting(ctx, progress)
		add := AddSquad{Squad: fit.Squad, Entrance: c.Entrance, Fit: &fit}
		if scene == "" {
			return add, err
		}
		return Within{scene, add}, err
	}
	return Task{Title: fmt.Sprintf("Fit foes to the party: %s", c.Want), Run: run}, err
}

func (c GenerateToMeasure) apply(d *draft) error {
	task, err := c.task(d.table, d.open())
	if err != nil {
		return err
	}
	add, err := task.Run(context.Background(), nil)
	if err != nil {
		return err
	}
	return add.apply(d)
}

// Rescale takes NPCs to another level, with the numbers that follow from it.
type Rescale struct {
	IDs   []model.ID
	Level int
}

func (c Rescale) apply(d *draft) error {
	maker, err := npc.NewGenerator(d.table.rules)
	for i := 0; err == nil && i < len(c.IDs); i++ {
		err = d.edit(c.IDs[i], func(_ *rules.Resolution, who *rules.Figure) (string, error) {
			rescaled, err := maker.Rescale(who.Character, c.Level)
			if err == nil {
				rescaled.Origin = d.table.Emblems().Origin(who.Character) // the new sheet may no longer tell it
				*who.Character = *rescaled
			}
			d.Label = fmt.Sprintf("%s: Level %d", who.Name, c.Level)
			return fmt.Sprintf("is rescaled to level %d", c.Level), err
		})
	}
	if len(c.IDs) > 1 {
		d.Label = fmt.Sprintf("Rescale %d to level %d", len(c.IDs), c.Level)
	}
	return err
}

// Balance makes the changes of a suggestion in the open scene.
type Balance struct{ Changes []measure.Change }

func (c Balance) apply(d *draft) error {
	var arrivals []Command // these come last, since they can make two contingents into one
	for _, change := range c.Changes {
		ids, err := d.changeContingent(change)
		if err != nil {
			return err
		}
		if change.Round.Now > 0 {
			arrivals = append(arrivals, SetDue{IDs: ids, Round: change.Round.Now})
		}
	}
	if d.scene(d.open()) == nil {
		return errNoFight
	}
	return Together{Label: "Balance " + d.scene(d.open()).Name, Commands: arrivals}.apply(d)
}

// changeContingent makes all of a change but the arrival, and returns the members that it leaves.
func (d *draft) changeContingent(change measure.Change) ([]model.ID, error) {
	before, err := d.fightIn(d.open())
	if err != nil {
		return nil, err
	}
	group, _ := lists.Find(before.Contingents(), func(group []*rules.Figure) bool { return slices.Contains(group, before.Figure(change.ID)) })
	ids := lists.Map(group[:min(len(group), change.Count)], figureID)
	var steps []Command
	if change.Level.Now > 0 {
		steps = append(steps, Rescale{IDs: ids, Level: change.Level.Now})
	}
	if change.Health.Now > 0 {
		steps = append(steps, Edit{ID: change.ID, Values: model.Values{rules.KeyMaxHealth: model.Number(change.Health.Now)}})
	}
	if err := (Together{Commands: append(steps, Recount{ID: change.ID, Count: change.Count})}).apply(d); err != nil {
		return nil, err
	}
	after, err := d.fightIn(d.open())
	if err != nil {
		return nil, err
	}
	for _, who := range after.Combatants() {
		if who.Seat.Joined > before.Scene.Joined {
			ids = append(ids, who.ID)
		}
	}
	return ids, nil
}
