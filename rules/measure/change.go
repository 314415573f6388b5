package measure

import (
	"cmp"
	"fmt"
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/fight"
	"holoscreen/rules/npc"
)

// Change is what becomes of one contingent.
type Change struct {
	// ID is a member's, and Name what they are all called.
	ID   model.ID `json:"id"`
	Name string   `json:"name"`
	// Was and Count are the same if their number stays.
	Was   int `json:"was"`
	Count int `json:"count"`
	// Level, Round and Health are zero if they stay. Round is that of their arrival, and Health their full health once at the level.
	Level  Shift `json:"level,omitzero"`
	Round  Shift `json:"round,omitzero"`
	Health Shift `json:"health,omitzero"`
}

// Shift is a number before and after a change.
type Shift struct {
	Was int `json:"was"`
	Now int `json:"now"`
}

func shift(was, now int) Shift {
	if was == now {
		return Shift{}
	}
	return Shift{was, now}
}

// Part is one number of a change, for showing.
type Part struct {
	// Label is empty for the count.
	Label string
	Shift
}

// Parts lists the numbers that change.
func (c Change) Parts() []Part {
	parts := []Part{{"", shift(c.Was, c.Count)}, {"level", c.Level}, {"health", c.Health}, {"arrival round", c.Round}}
	return slices.DeleteFunc(parts, func(p Part) bool { return p.Shift == Shift{} })
}

// apportion shares out copies by Sainte-Laguë's method, under which no count falls as the total grows.
func (b *balancer) apportion(more int) []int {
	counts := make([]int, len(b.present))
	for i, present := range b.present {
		counts[i] = min(1, present)
		more += present - counts[i]
	}
	for range more {
		next := 0
		for i, count := range counts {
			if b.present[i]*(2*counts[next]+1) > b.present[next]*(2*count+1) {
				next = i
			}
		}
		counts[next]++
	}
	return counts
}

// changes spells out an alteration.
func (b *balancer) changes(a alteration) ([]Change, error) {
	levels := make([]int, len(b.foes))
	for _, i := range b.raised[:max(0, a.levels)] {
		levels[i]++
	}
	for _, i := range b.lowered[:max(0, -a.levels)] {
		levels[i]--
	}
	changes := []Change{}
	for i, count := range b.apportion(a.copies) {
		c := b.foes[i]
		first := c.members[0]
		change := Change{ID: first.ID, Name: cmp.Or(first.Seat.Group, first.Name), Was: len(c.members), Count: cmp.Or(count, len(c.members))}
		change.Level = shift(c.level, c.level+levels[i])
		if (a.sooner < 0 && i == b.reserve) || (a.sooner > 0 && c.round > b.soonest()) {
			change.Round = shift(c.round, max(b.soonest(), c.round-a.sooner))
		}
		if i == b.toughest {
			change.Count += a.twins
		}
		if a.health != 0 && i == b.toughest {
			rescaled, err := b.altered(first.Character, change)
			if err != nil {
				return nil, err
			}
			own := b.set.Status(rescaled).MaxHealth
			if now := npc.Share(own, healthPercent(a.health)); now != own {
				change.Health = Shift{b.set.Status(first.Character).MaxHealth, now}
			}
		}
		if len(change.Parts()) > 0 {
			changes = append(changes, change)
		}
	}
	return changes, nil
}

// altered returns a character with the level and the health of a change.
func (b *balancer) altered(was *model.Character, change Change) (c *model.Character, err error) {
	c = was.Clone()
	if level := change.Level.Now; level > 0 {
		if c, err = b.maker.Rescale(c, level); err != nil {
			return nil, err
		}
	}
	if change.Health.Now > 0 {
		c.Choose(rules.KeyMaxHealth, model.Number(change.Health.Now))
	}
	if b.set.Status(c).Down && !b.set.Status(was).Down {
		return nil, fmt.Errorf("%s is too hurt for that", c.Name)
	}
	return c, nil
}

// stage makes the changes as the table would. The last of a contingent leave, or fresh copies of its first join.
func (b *balancer) stage(a alteration) (*rules.Situation, error) {
	changes, err := b.changes(a)
	f := scratchFight(b.set, b.situation, 1)
	for i := 0; err == nil && i < len(changes); i++ {
		err = b.apply(f, changes[i])
	}
	return f.Situation, err
}

func (b *balancer) apply(f *fight.Fight, change Change) (err error) {
	members := b.foes[slices.IndexFunc(b.foes, func(c contingent) bool { return c.members[0].ID == change.ID })].members
	for i, member := range members {
		who := f.Figure(member.ID)
		if i >= change.Count {
			err = f.Remove(who)
		} else {
			who.Character, err = b.altered(who.Character, change)
		}
		if err != nil {
			return err
		}
		if change.Round.Now == 1 {
			who.Seat.Due = 0
		} else {
			who.Seat.Due = cmp.Or(change.Round.Now, who.Seat.Due)
		}
	}
	first := f.Figure(change.ID)
	for range change.Count - change.Was {
		who := &rules.Figure{Character: first.Fresh(), Seat: model.Combatant{Side: first.Seat.Side, Hidden: first.Seat.Hidden, Due: first.Seat.Due, Group: change.Name}}
		who.ID, who.Kind = model.NewID(), model.Copy
		if err := f.Join(who, rules.Call{}); err != nil {
			return err
		}
	}
	return nil
}
