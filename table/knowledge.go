package table

import (
	"cmp"
	"slices"

	"holoscreen/model"
	"holoscreen/rules"
	"holoscreen/rules/fight"
	"holoscreen/rules/narrate"
)

// look brings up to date what the players know of the live scene. Every step ends with it.
func (d *draft) look() error {
	live := d.campaign().Live
	if live == "" {
		return nil
	}
	return d.playIn(live, func(f *fight.Fight) error {
		if !f.Scene.Played {
			f.Scene.Played = true
			for _, who := range f.Combatants() {
				who.Seat.Opening = model.Opening{Token: who.Seat.Token, Hidden: who.Seat.Hidden}
			}
		}
		return d.lookAround(f)
	})
}

// lookAround records all that the party sees from where it stands.
func (d *draft) lookAround(f *fight.Fight) error {
	if err := d.observe(f); err != nil {
		return err
	}
	return cmp.Or(d.revealGround(f), d.findSecretDoors(f), d.watchDoors(f), d.watchThings(f))
}

// observe has the players meet those whom they can see. An ally who is met adds a pair of eyes.
func (d *draft) observe(f *fight.Fight) error {
	for allies := -1; allies != knownAllies(f); {
		allies = knownAllies(f)
		inSight, err := d.sight(f)
		if err != nil {
			return err
		}
		f.Observe(d.eyes(f, withRiders(f, inSight)))
	}
	return nil
}

func (d *draft) eyes(f *fight.Fight, inSight func(*rules.Figure) bool) fight.Eyes {
	aliases := d.aliases(f).Names
	return fight.Eyes{InSight: inSight, Glimpse: d.table.glimpser(f), Aliased: func(name string) string { return narrate.Aliased(name, aliases) }}
}

func knownAllies(f *fight.Fight) (count int) {
	for _, who := range f.Order {
		if who.Seat.Side == model.Party && !who.Unknown() {
			count++
		}
	}
	return count
}

// lookAway has the players lose sight of everyone in the live scene, which is about to be so no longer.
func (d *draft) lookAway() error {
	live := d.campaign().Live
	if live == "" {
		return nil
	}
	err := d.playIn(live, func(f *fight.Fight) error {
		f.Observe(d.eyes(f, func(*rules.Figure) bool { return false }))
		return nil
	})
	d.editCampaign().Live = ""
	return err
}

// glimpser returns how an NPC looks to anyone who can see them.
func (t *Table) glimpser(f *fight.Fight) func(*rules.Figure) model.Glimpse {
	return func(who *rules.Figure) model.Glimpse {
		glimpse := model.Glimpse{Out: f.Out(who), Barred: who.Barred(model.FromTurns), Side: who.Side(), Conditions: t.visibleEffects(who.Character), Aboard: who.Aboard}
		glimpse.Health, glimpse.Share = narrate.Health(t.Status(who.Character))
		return glimpse
	}
}

// visibleEffects are the rule set's conditions, and giving up. A label of the GM's may be a secret, and so may what follows from an NPC's numbers.
func (t *Table) visibleEffects(c *model.Character) (names []string) {
	for _, effect := range c.Effects {
		_, listed := t.conditionTone(effect.Name)
		if (listed || effect.Bars != model.NoBar) && !slices.Contains(names, effect.Name) {
			names = append(names, effect.Name)
		}
	}
	return names
}

func (t *Table) conditionTone(name string) (tone rules.Tone, listed bool) {
	catalog := slices.Concat(t.rules.Catalog(rules.Conditions), t.rules.Catalog(rules.VehicleConditions))
	if at := slices.IndexFunc(catalog, func(o rules.Option) bool { return o.Name == name }); at >= 0 {
		return catalog[at].Tone, true
	}
	return rules.Warning, false
}
