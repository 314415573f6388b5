package table

import (
	"errors"
	"fmt"
	"slices"

	"holoscreen/internal/lists"
	"holoscreen/internal/match"
	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/fight"
	"holoscreen/rules/narrate"
)

// Spoils are what can be taken from some characters, all together.
type Spoils struct {
	model.Goods
	// From are those of them who have anything.
	From []*model.Character
}

// Spoils lists what can be taken from characters. It has the weapons that only a stat line names, and not claws or a hide.
func (q Characters) Spoils(from ...*model.Character) (spoils Spoils) {
	var heap model.Character
	catalog := q.table.rules.Catalog(rules.Gear)
	for _, c := range from {
		assembled := c.Clone()
		q.table.rules.Workshop.Assemble(assembled)
		stacks := slices.DeleteFunc(assembled.Stacks(), func(s model.Stack) bool { return q.table.rules.Innate(c, s.Name) })
		for _, attack := range q.table.rules.Sheet(c).Attacks {
			if c.Item(attack.Name) == nil && !c.Lacks(attack.Name) && listed(catalog, attack.Name) {
				stacks = append(stacks, model.Stack{Name: attack.Name, Quantity: 1})
			}
		}
		for _, stack := range stacks {
			stack.Stowed = false
			heap.Put(stack)
		}
		if credits := q.Goods(c).Credits; credits+len(stacks) > 0 {
			spoils.From, spoils.Credits = append(spoils.From, c), spoils.Credits+credits
		}
	}
	spoils.Gear = heap.Gear
	return spoils
}

// Spoils lists what the beaten foes of the open scene still have. A game of warbands has none: its models keep their weapons.
func (q Scenes) Spoils() (Spoils, error) {
	f, err := q.OpenFight()
	if err != nil {
		return Spoils{}, err
	}
	return q.table.Characters().Spoils(beatenFoes(f)...), nil
}

// beatenFoes leaves out those whom the party does not know of, and has those who were taken off the table when they fell.
func beatenFoes(f *fight.Fight) (foes []*model.Character) {
	if f.Rules.About().Warbands != nil {
		return nil
	}
	for _, who := range f.Order {
		rejoined := who.Seat.Left && f.Figure(who.ID) != nil
		counted := slices.ContainsFunc(foes, func(c *model.Character) bool { return c.ID == who.ID })
		if who.Seat.Character != "" && who.Seat.Side.Hostile() && !who.Unknown() && !rejoined && !counted && whyNotLoot(f, who) == "" {
			foes = append(foes, who.Character)
		}
	}
	return foes
}

// whyNotLoot is empty for an NPC who is at the party's mercy.
func whyNotLoot(f *fight.Fight, who *rules.Figure) string {
	switch {
	case who.Kind == model.PC:
		return "is a player character"
	case who.Has(rules.Fled) || who.Has(rules.Escaped) || (who.Seat.Beaten && who.Seat.Hidden && !f.Out(who)):
		return "has fled"
	case !who.Seat.Beaten && !who.Has(rules.Surrendered) && !f.Health(who).Down:
		return "has not been beaten"
	default:
		return ""
	}
}

// Loot moves what characters have to the stash. With no IDs, they are the beaten foes of the open scene.
type Loot struct {
	IDs []model.ID
	// Leave names the items that stay where they are.
	Leave        []string
	LeaveCredits bool
	// Anyway also robs one who has not been beaten.
	Anyway bool
}

func (c Loot) apply(d *draft) error {
	return d.play(append([]model.ID{model.StashID}, c.IDs...), func(f *fight.Fight, figures []*rules.Figure) (err error) {
		stash, victims := figures[0], figures[1:]
		for _, who := range victims {
			if d.table.Characters().Spoils(who.Character).Empty() {
				return fmt.Errorf("%s has nothing left to take", who.Name)
			}
			if why := whyNotLoot(f, who); why != "" && !c.Anyway {
				return rules.Refusal(who.Name + " " + why)
			}
		}
		if len(victims) == 0 {
			if victims, err = d.figures(f, lists.Map(d.table.Characters().Spoils(beatenFoes(f)...).From, characterID)...); err != nil {
				return err
			}
		}
		if len(victims) == 0 {
			return errors.New("no beaten foe here has anything left to take")
		}
		d.Label = "Loot " + nameOrCount(victims)
		return c.take(d, f, stash, victims)
	})
}

func characterID(c *model.Character) model.ID { return c.ID }

// take tells the players what was found, and not on whom: they may not know all of them.
func (c Loot) take(d *draft, f *fight.Fight, stash *rules.Figure, victims []*rules.Figure) error {
	var heap model.Character
	credits := 0
	err := f.Resolve(model.Entry{Kind: model.StoryEntry, Subject: "The party", Text: "loots"}, func(r *rules.Resolution) {
		r.TraceEdit()
		for _, who := range victims {
			d.table.rules.Workshop.Assemble(r.Edit(who))
			spoils := d.table.Characters().Spoils(who.Character)
			for _, stack := range spoils.Stacks() {
				if !slices.Contains(c.Leave, stack.Name) {
					d.takeFrom(r.Edit(who), stack)
					r.Edit(stash).Put(stack)
					heap.Put(stack)
				}
			}
			if !c.LeaveCredits {
				d.addFunds(r, who, -spoils.Credits)
				credits += spoils.Credits
			}
		}
		d.addFunds(r, stash, credits)
	})
	if err != nil {
		return err
	}
	taken := model.Goods{Credits: credits, Gear: heap.Gear}
	if taken.Empty() {
		return errors.New("nothing is chosen to take")
	}
	logged := &f.Log[0]
	logged.Told = "takes " + narrate.Goods(taken)
	logged.Text = logged.Told + " from " + match.And(lists.Map(victims, func(who *rules.Figure) string { return who.Name }))
	return nil
}

// lootAfter takes the spoils of a fight that has just ended, or says what they are.
func (d *draft) lootAfter(spoils Spoils, loot *Loot) error {
	if spoils.Empty() {
		return nil
	}
	if loot == nil {
		d.Lines = append(d.Lines, "To loot: "+narrate.Goods(spoils.Goods))
		return nil
	}
	ids := lists.Map(spoils.From, characterID)
	gone := slices.DeleteFunc(slices.Clone(ids), func(id model.ID) bool {
		c, written := d.rows.Characters[id]
		return c != nil || !written
	})
	err := Loot{IDs: ids, Leave: loot.Leave, LeaveCredits: loot.LeaveCredits, Anyway: true}.apply(d)
	for _, id := range gone { // a copy that was taken off the table ends with the fight
		d.rows.Characters[id] = nil
	}
	return err
}
