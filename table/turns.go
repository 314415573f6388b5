package table

import (
	"cmp"
	"fmt"
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/fight"
)

// Start rolls initiative and begins round 1. Initiatives holds the real dice, by character.
type Start struct {
	Initiatives map[model.ID]rules.Call
	// Surprised is the side that loses its turns in round 1, or Nobody. Without it, the scene's staging decides.
	Surprised model.Side
	// Met leaves out those whom the party has not met, and those beaten before. Idle leaves out those listed. They can enter later.
	Met    bool
	Idle   []model.ID
	Anyway bool
}

// LeftOut reports whether someone is not in a fight that starts with the party and those whom it has met.
func LeftOut(who *rules.Figure) bool {
	return who.Seat.Beaten || (who.Kind != model.PC && who.Unknown() && who.Seat.Due == 0)
}

func (c Start) apply(d *draft) error {
	scene := d.scene(d.open())
	switch {
	case scene == nil:
		return errNoFight
	case scene.Running() && !c.Anyway:
		return rules.Refusal(fmt.Sprintf("%s is already in round %d", scene.Name, scene.Round))
	}
	if err := cmp.Or(d.goLive(scene.ID), d.look()); err != nil {
		return err
	}
	return d.playCombatants(nil, func(f *fight.Fight, _ []*rules.Figure) error {
		for _, who := range f.Combatants() {
			typed := len(c.Initiatives[who.ID].Values) > 0 && who.Seat.Group == "" && f.Turns().HasInitiative()
			who.Seat.Idle = slices.Contains(c.Idle, who.ID) || (c.Met && LeftOut(who) && !typed)
			if vehicle := f.Carrier(who); vehicle != nil && who.Unknown() && !who.Seat.Beaten { // they cannot be met in there
				who.Seat.Idle = slices.Contains(c.Idle, vehicle.ID) || (c.Met && LeftOut(vehicle))
			}
			if who.Seat.Idle {
				who.Seat.Initiative = 0
			}
			if len(f.Scene.Forces) > 0 && !f.Scene.Begun() { // deploying before the players is still preparation
				who.Seat.Opening.Token = who.Seat.Token
			}
		}
		d.Label = "Start " + f.Scene.Name
		return f.Start(c.Initiatives, surprisedSide(cmp.Or(c.Surprised, f.Surprised())))
	})
}

// Enter brings those who are idle into the running fight. Copies share the roll.
type Enter struct {
	IDs  []model.ID
	Call rules.Call
}

func (c Enter) apply(d *draft) error {
	return d.playCombatants(c.IDs, func(f *fight.Fight, figures []*rules.Figure) error {
		d.Label = "Initiative of " + nameOrCount(figures)
		for _, who := range figures {
			if !who.Seat.Idle {
				return fmt.Errorf("%s is already in the fight", who.Name)
			}
		}
		f.SayAll(figures, model.PlayEntry, "joins the fight", "join the fight")
		for _, who := range figures {
			if err := f.Enter(who, c.Call); err != nil {
				return err
			}
		}
		return nil
	})
}

// Next passes the turn. Where several have activated together, All ends the turn of each.
type Next struct{ All bool }

func (c Next) apply(d *draft) error {
	d.Label = "Next turn"
	return d.playCombatants(nil, func(f *fight.Fight, _ []*rules.Figure) error {
		if c.All {
			return f.NextAll()
		}
		return f.Next()
	})
}

// End ends the fight in the open scene, which goes on. With Award set, the party gets its experience.
type End struct {
	Award bool
	// Loot, if set, takes what the beaten have, but for what it leaves.
	Loot *Loot
}

func (c End) apply(d *draft) error {
	var name string
	var spoils Spoils
	err := d.playCombatants(nil, func(f *fight.Fight, _ []*rules.Figure) error {
		spoils = d.table.Characters().Spoils(beatenFoes(f)...)
		summary, err := f.End()
		if d.Summary, name = &summary, f.Scene.Name; summary.Victory != nil {
			declare(f, summary.Victory)
		}
		return err
	})
	if err == nil && c.Award && d.Summary.Share > 0 {
		share := map[string]int{d.table.rules.About().Experience: d.Summary.Share}
		err = Award{IDs: d.Summary.Earners, Amounts: share, Reason: "a fight"}.apply(d)
	}
	if err == nil {
		err = d.lootAfter(spoils, c.Loot)
	}
	d.Label = "End " + name
	return err
}

// turnOrder runs a change to one combatant's place in the order.
func (d *draft) turnOrder(verb string, id model.ID, change func(*fight.Fight, *rules.Figure) error) error {
	return d.playCombatants([]model.ID{id}, func(f *fight.Fight, figures []*rules.Figure) error {
		d.Label = verb + " " + figures[0].Name
		return change(f, figures[0])
	})
}

// Hold puts off a combatant's turn.
type Hold struct{ ID model.ID }

func (c Hold) apply(d *draft) error { return d.turnOrder("Hold", c.ID, (*fight.Fight).Hold) }

// StepIn lets a combatant who is holding act now.
type StepIn struct{ ID model.ID }

func (c StepIn) apply(d *draft) error { return d.turnOrder("Step in", c.ID, (*fight.Fight).StepIn) }

// Split gives each copy in a combatant's group an initiative of its own.
type Split struct{ ID model.ID }

func (c Split) apply(d *draft) error { return d.turnOrder("Split", c.ID, (*fight.Fight).Split) }

// Reroll gives a combatant a new initiative, typed or rolled.
type Reroll struct {
	ID   model.ID
	Call rules.Call
}

func (c Reroll) apply(d *draft) error {
	return d.turnOrder("Initiative of", c.ID, func(f *fight.Fight, who *rules.Figure) error { return f.Reroll(who, c.Call) })
}

// Move puts a combatant just before another, or last if Before is empty.
type Move struct{ ID, Before model.ID }

func (c Move) apply(d *draft) error {
	ids := []model.ID{c.ID}
	if c.Before != "" {
		ids = append(ids, c.Before)
	}
	return d.playCombatants(ids, func(f *fight.Fight, figures []*rules.Figure) error {
		d.Label = "Move " + figures[0].Name
		f.Move(figures[0], append(figures, nil)[1])
		return nil
	})
}

// Yield has combatants flee, or surrender.
type Yield struct {
	IDs       []model.ID
	Surrender bool
}

func (c Yield) apply(d *draft) error {
	return d.playCombatants(c.IDs, func(f *fight.Fight, figures []*rules.Figure) error {
		how := rules.Fled
		if c.Surrender {
			how = rules.Surrendered
		}
		d.Label = how + ": " + nameOrCount(figures)
		return f.Yield(figures, how)
	})
}

// SetTurn gives the turn to a combatant or, where sides take turns, to a side.
type SetTurn struct {
	ID   model.ID
	Side model.Side
}

func (c SetTurn) apply(d *draft) error {
	if c.Side == "" {
		return d.turnOrder("Turn to", c.ID, (*fight.Fight).SetTurn)
	}
	d.Label = "Turn to the " + string(c.Side)
	return d.playCombatants(nil, func(f *fight.Fight, _ []*rules.Figure) error { return f.SetSide(c.Side) })
}

// SetRound renumbers the round.
type SetRound struct{ Round int }

func (c SetRound) apply(d *draft) error {
	if err := checkRange("the round", c.Round, 1, MaxRounds); err != nil {
		return err
	}
	d.Label = fmt.Sprintf("Round %d", c.Round)
	return d.playCombatants(nil, func(f *fight.Fight, _ []*rules.Figure) error { return f.SetRound(c.Round) })
}

// SetActions says how much is left of a combatant's turn or, if they are not up, of their next.
type SetActions struct {
	ID   model.ID
	Left int
}

func (c SetActions) apply(d *draft) error {
	const most = 100
	if err := checkRange("the actions left", c.Left, 0, most); err != nil {
		return err
	}
	return d.turnOrder("Actions of", c.ID, func(f *fight.Fight, who *rules.Figure) error { return f.SetLeft(who, c.Left) })
}
