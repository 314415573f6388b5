package table

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"holoscreen/internal/match"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/dice"
	"holoscreen/rules/measure"
	"holoscreen/rules/npc"
)

// Entrance is how generated characters come into play. The zero Entrance leaves them in the roster.
type Entrance struct {
	// Now seats them in the open scene or, if there is none, brings them into the scene.
	Now    bool
	Side   model.Side
	Hidden bool
	// Idle keeps them out of a fight that is running.
	Idle bool
}

// Generate makes characters to a brief, and enlists them.
type Generate struct {
	Brief npc.Brief
	// Seed is nil for one that follows from the table's own.
	Seed *uint64
	Entrance
}

func (c Generate) apply(d *draft) error {
	maker, err := npc.NewGenerator(d.table.rules)
	if err != nil {
		return err
	}
	squad, err := maker.Roll(c.Brief, c.seed(d.table), npc.Squad{}, d.taken())
	if err != nil {
		return err
	}
	return AddSquad{Squad: squad, Entrance: c.Entrance}.apply(d)
}

func (c Generate) seed(t *Table) uint64 {
	if c.Seed != nil {
		return *c.Seed
	}
	return rand.New(rand.NewPCG(t.seed, t.revision)).Uint64N(npc.Seeds)
}

// SuggestNames answers with names that nobody has, and changes nothing.
type SuggestNames struct {
	// Species is empty for a mix.
	Species string
	Count   int
}

func (c SuggestNames) apply(d *draft) error {
	maker, err := npc.NewGenerator(d.table.rules)
	if err != nil {
		return err
	}
	// The table's dice move on, where its revision would not, so asking again gives other names.
	throw, err := d.dice.Throw(rules.Request{Label: "Names", Dice: dice.D(1, npc.Seeds)})
	if err != nil {
		return err
	}
	names, err := maker.Names(c.Species, c.Count, uint64(throw.Sum), d.taken().Name)
	for _, named := range names {
		if c.Species == "" {
			named.Name += " (" + named.Species + ")"
		}
		d.Lines = append(d.Lines, named.Name)
	}
	return err
}

// Taken tells the generator which names and tags are in use, in the roster and in a scene.
func (q Scenes) Taken(scene model.ID) npc.Taken {
	d := q.table.scratchDraft()
	d.within = scene
	return d.taken()
}

func (d *draft) taken() npc.Taken {
	return npc.Taken{
		Name: func(name string) bool { return d.nameTaken(name, "") },
		Tag: func(tag string) bool {
			return slices.ContainsFunc(d.table.roster, func(l model.Listing) bool {
				return slices.ContainsFunc(l.Tags, func(other string) bool { return match.Same(tag, other) })
			})
		},
	}
}

// AddSquad adds a generated squad to the roster.
type AddSquad struct {
	Squad npc.Squad
	Entrance
	// Fit is set for a squad that was made to measure.
	Fit *measure.Fit
}

func (c AddSquad) apply(d *draft) error {
	if d.open() == "" && (c.Side != "" || c.Hidden) {
		return errNoFight
	}
	if c.Side = cmp.Or(c.Side, c.Squad.Side()); c.Side == model.Neutral && c.Squad.Side() == model.Neutral {
		c.Idle = true
	}
	if c.Fit != nil {
		defer func(dice rules.Source) { d.dice = dice }(d.dice)
		d.dice, d.Log = c.Fit.Dice(), append(d.Log, model.Entry{Kind: model.EditEntry, Text: c.Fit.String(), Private: true})
	}
	var first *model.Character
	for _, member := range c.Squad.Members {
		who := fresh(member.Character)
		if _, err := d.applyDetails(who, Details{Name: &member.Character.Name, Tags: &member.Character.Tags}); err != nil {
			return err
		}
		if c.Now && d.open() == "" && who.Kind == model.NPC {
			who.Presence = model.Here
		}
		d.rows.Characters[who.ID], first = who, cmp.Or(first, who)
		text := fmt.Sprintf("is generated: %s, level %d. %s", member.Description(), member.Level, strings.ReplaceAll(who.Secrets, "\n", " "))
		if who.Vehicle {
			text = fmt.Sprintf("is generated: %s. %s", member.Role.Name, who.Secrets)
		}
		d.Log = append(d.Log, model.Entry{Kind: model.EditEntry, Subject: who.Name, Text: text, Private: true})
		if c.Now && d.open() != "" {
			if err := (Add{ID: who.ID, Side: c.Side, Hidden: c.Hidden, Idle: c.Idle}).apply(d); err != nil {
				return err
			}
		}
	}
	if first != nil {
		d.Label, d.Created = "Generate "+cmp.Or(c.Squad.Tag, first.Name), first.ID
	}
	return nil
}
